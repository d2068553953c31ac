#include "text/ttt-coaching.h"

#include <glib/gi18n.h>

#include "text/ttt-phrases.h"

/* One move to talk about. */
typedef struct
{
  const TttJudgement *judgement;
  const TttPosition *after;
  const char *mover;
  const char *opponent;
} Move;

const char *
ttt_coaching_hint (const TttAdvice *hint)
{
  /* A lost position gets no sentence that could be taken as a promise. */
  if (hint->outlook == TTT_OUTLOOK_LOSS)
    return hint->reason == TTT_REASON_BLOCK
               ? _ ("Block this line. They can still win, but it’s worth a try.")
               : _ ("No square is safe now, but this one is worth a try.");

  switch (hint->reason)
    {
    case TTT_REASON_WIN:
      return _ ("You can win here!");
    case TTT_REASON_BLOCK:
      return _ ("Block their line here.");
    case TTT_REASON_FORK:
      return _ ("This makes two ways to win.");
    case TTT_REASON_STOP_FORK:
      return _ ("This stops a trap.");
    case TTT_REASON_CENTRE:
      return _ ("The centre is part of the most lines.");
    case TTT_REASON_CORNER:
      return _ ("A corner is part of three lines.");
    case TTT_REASON_EDGE:
    case TTT_REASON_STRONG:
      break;
    }

  if (hint->outlook == TTT_OUTLOOK_WIN)
    return _ ("This square leads to a win.");
  if (hint->wins_block)
    return _ ("This wins a small board.");
  if (hint->outlook == TTT_OUTLOOK_DRAW)
    return _ ("This square keeps you safe.");
  return _ ("This looks like the strongest square.");
}

gboolean
ttt_coaching_hint_is_about_lines (const TttAdvice *hint)
{
  if (hint->outlook == TTT_OUTLOOK_LOSS)
    return hint->reason == TTT_REASON_BLOCK;

  return hint->reason != TTT_REASON_EDGE && hint->reason != TTT_REASON_STRONG;
}

static char *
comment_on_loss (const Move *move)
{
  const TttAdvice *played = &move->judgement->played;
  TttReason better = move->judgement->better.reason;

  if (better == TTT_REASON_WIN)
    /* Translators: %s is the other player's name. */
    return g_strdup_printf (_ ("So close! The dashed square would have won. Now %s can win."),
                            move->opponent);
  if (played->allows_win && better == TTT_REASON_BLOCK)
    /* Translators: %s is the other player's name. */
    return g_strdup_printf (
        _ ("Now %s can finish a line. The dashed square would have blocked it."), move->opponent);
  if (played->allows_win)
    /* Translators: %s is the other player's name. */
    return g_strdup_printf (_ ("This lets %s finish a line. The dashed square was safe."),
                            move->opponent);
  if (played->allows_fork)
    /* Translators: %s is the other player's name. A trap is two ways to win at once. */
    return g_strdup_printf (_ ("This lets %s set a trap. The dashed square was safe."),
                            move->opponent);
  /* Translators: %s is the other player's name. */
  return g_strdup_printf (_ ("This opens a way for %s to win. The dashed square was safe."),
                          move->opponent);
}

static const char *
comment_on_missed_win (const Move *move)
{
  switch (move->judgement->better.reason)
    {
    case TTT_REASON_WIN:
      return _ ("So close! The dashed square would have won the match.");
    case TTT_REASON_FORK:
      return _ ("A chance slips by. The dashed square would have made two ways to win.");
    default:
      return _ ("A chance slips by. The dashed square was the start of a sure win.");
    }
}

/* The move is no known mistake, and yet the match is lost after it. */
static char *
comment_when_lost (const Move *move)
{
  const TttAdvice *played = &move->judgement->played;

  if (played->reason == TTT_REASON_BLOCK && played->allows_win)
    /* Translators: the mover's name, then the other player's. */
    return g_strdup_printf (_ ("%s blocks one line, but %s has another."), move->mover,
                            move->opponent);
  if (played->reason == TTT_REASON_BLOCK)
    /* Translators: the mover's name, then the other player's. */
    return g_strdup_printf (_ ("%s blocks a line, but %s still has a way to win."), move->mover,
                            move->opponent);
  if (move->judgement->before == TTT_OUTLOOK_LOSS && played->allows_win)
    /* Translators: %s is the other player's name. */
    return g_strdup_printf (_ ("Now %s can finish a line. But no square was safe here."),
                            move->opponent);
  if (move->judgement->before == TTT_OUTLOOK_LOSS)
    /* Translators: %s is the other player's name. */
    return g_strdup_printf (_ ("No square was safe here: %s already had a way to win."),
                            move->opponent);
  /* Translators: %s is the other player's name. */
  return g_strdup_printf (_ ("After this move, %s has a sure way to win."), move->opponent);
}

static char *
comment_on_quiet_move (const Move *move)
{
  const TttAdvice *played = &move->judgement->played;
  const char *destination = ttt_phrases_destination (move->after);

  if (played->wins_block)
    /* Translators: %s is the mover's name. */
    return g_strdup_printf (_ ("%s wins a small board."), move->mover);
  if (played->threatens)
    /* Translators: %s is the mover's name. */
    return g_strdup_printf (_ ("%s needs just one more square to win."), move->mover);
  if (played->outlook == TTT_OUTLOOK_WIN)
    /* Translators: %s is the mover's name. */
    return g_strdup_printf (_ ("%s has a sure way to win from here."), move->mover);
  if (played->reason == TTT_REASON_CENTRE)
    /* Translators: %s is the mover's name. */
    return g_strdup_printf (_ ("%s takes the centre, which is part of the most lines."),
                            move->mover);
  if (played->reason == TTT_REASON_CORNER)
    /* Translators: %s is the mover's name. */
    return g_strdup_printf (_ ("%s takes a corner. The match is still even."), move->mover);
  if (played->outlook == TTT_OUTLOOK_DRAW)
    /* Translators: %s is the mover's name. */
    return g_strdup_printf (_ ("%s plays a safe square. The match is still even."), move->mover);
  if (destination == NULL)
    /* Translators: %s is the other player's name. */
    return g_strdup_printf (_ ("Now %s may choose any open small board."), move->opponent);
  /* Translators: the other player's name, then a place such as "top left". */
  return g_strdup_printf (_ ("This sends %s to the %s board."), move->opponent, destination);
}

static char *
comment_on_sound_move (const Move *move)
{
  const TttAdvice *played = &move->judgement->played;

  if (played->outlook == TTT_OUTLOOK_LOSS)
    return comment_when_lost (move);

  switch (played->reason)
    {
    case TTT_REASON_BLOCK:
      if (played->forks)
        /* Translators: %s is the mover's name. */
        return g_strdup_printf (_ ("%s blocks a line and sets a trap: two ways to win!"),
                                move->mover);
      if (played->outlook == TTT_OUTLOOK_WIN)
        /* Translators: %s is the mover's name. */
        return g_strdup_printf (_ ("%s blocks a line, and has a sure way to win!"), move->mover);
      /* Translators: %s is the mover's name. */
      return g_strdup_printf (_ ("%s blocks a line just in time."), move->mover);
    case TTT_REASON_FORK:
      /* Translators: %s is the mover's name. */
      return g_strdup_printf (_ ("%s sets a trap: two ways to win!"), move->mover);
    case TTT_REASON_STOP_FORK:
      /* Translators: %s is the mover's name. */
      return g_strdup_printf (_ ("%s stops a trap before it is set."), move->mover);
    default:
      return comment_on_quiet_move (move);
    }
}

static char *
comment_on_move (const Move *move)
{
  switch (move->judgement->verdict)
    {
    case TTT_VERDICT_LOSES:
      return comment_on_loss (move);
    case TTT_VERDICT_MISSES_WIN:
      return g_strdup (comment_on_missed_win (move));
    case TTT_VERDICT_DELAYS_WIN:
      /* Translators: %s is the mover's name. */
      return g_strdup_printf (_ ("%s can still win, but the dashed square would have won at once."),
                              move->mover);
    default:
      return comment_on_sound_move (move);
    }
}

static char *
comment_on_result (TttReview *review, const Move *move)
{
  TttMatch *match = ttt_review_get_match (review);
  g_autofree char *result = ttt_phrases_status (match, ttt_match_get_n_moves (match));
  const char *remark;

  if (ttt_position_get_winner (move->after) != TTT_SIDE_NONE)
    remark = _ ("That move completes a line.");
  else if (move->judgement->verdict == TTT_VERDICT_MISSES_WIN)
    remark = comment_on_missed_win (move);
  else if (ttt_review_is_flawless (review))
    remark = _ ("Nobody made a single mistake. Well played!");
  else
    remark = _ ("There is nowhere left to play.");

  return g_strjoin (" ", result, remark, NULL);
}

char *
ttt_coaching_comment (TttReview *review, int step)
{
  TttMatch *match = ttt_review_get_match (review);
  g_autofree char *mover = NULL;
  g_autofree char *opponent = NULL;
  TttSide side;
  Move move;

  if (step == 0)
    return ttt_phrases_marks (match);

  side = ttt_match_get_mover (match, step);
  mover = ttt_phrases_short_name (ttt_match_get_player (match, side));
  opponent = ttt_phrases_short_name (ttt_match_get_player (match, ttt_side_other (side)));
  move = (Move){
    .judgement = ttt_review_get_judgement (review, step),
    .after = ttt_match_get_position_at (match, step),
    .mover = mover,
    .opponent = opponent,
  };

  if (move.judgement == NULL)
    return NULL;

  return ttt_position_is_over (move.after) ? comment_on_result (review, &move)
                                           : comment_on_move (&move);
}

char *
ttt_coaching_where_to_play (const TttPosition *position)
{
  const char *destination = ttt_phrases_destination (position);

  if (destination == NULL)
    return NULL;

  /* Translators: %s is a place such as "top left". */
  return g_strdup_printf (_ ("The last move sends you to the %s board."), destination);
}

const char *
ttt_coaching_ending (TttMatch *match, gboolean is_practice)
{
  TttSide winner = ttt_position_get_winner (ttt_match_get_position (match));
  TttSide computer = ttt_match_get_computer_side (match);

  if (!ttt_match_is_over (match) || computer == TTT_SIDE_NONE)
    return NULL;

  if (winner == computer)
    return _ ("Good try!");
  if (winner != TTT_SIDE_NONE)
    return _ ("Well played!");
  if (is_practice ||
      ttt_player_get_level (ttt_match_get_player (match, computer)) != TTT_LEVEL_HARD)
    return NULL;

  /* On Ultimate, Hard is strong but can be beaten. */
  return ttt_match_get_setup (match)->variant == TTT_VARIANT_ULTIMATE
             ? _ ("A draw against Hard is a fine result. Well played!")
             : _ ("A draw against Hard is the best there is. Well played!");
}
