#include "text/ttt-commentary.h"

#include <glib/gi18n.h>

#include "text/ttt-phrases.h"

/* Chances this far from even are a lead. */
#define LEAD 10

/* One move to talk about, and what has been said of it so far. */
typedef struct
{
  const TttJudgement *judgement;
  const TttTeaching *teaching;
  const TttAdvice *played;
  const TttPosition *after;
  TttSide side;
  char *mover;
  char *opponent;

  TttComment comment;
} Move;

/* Adds a sentence to @text, which may be NULL at first. */
G_GNUC_PRINTF (2, 3)
static void
say (char **text, const char *format, ...)
{
  g_autofree char *earlier = *text;
  g_autofree char *sentence = NULL;
  va_list arguments;

  va_start (arguments, format);
  sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  *text = ttt_phrases_join (earlier, sentence);
}

/* The last sentence to show lines has its way. */
static void
show_lines (Move *move, TttLines lines, TttSide side)
{
  move->comment.lines = lines;
  move->comment.lines_side = side;
  move->comment.role = TTT_LINES_CHANCES;
}

static void
show_reason (Move *move, const TttAdvice *advice)
{
  show_lines (move, advice->lines, advice->lines_side);
  if (advice->lines_side == ttt_side_other (move->side))
    move->comment.role = TTT_LINES_STOPPED;
}

static void
show_danger (Move *move)
{
  show_lines (move, move->played->danger, ttt_side_other (move->side));
  if (move->played->danger.count > 1)
    move->comment.role = TTT_LINES_WAYS;
}

static gboolean
is_ultimate (const Move *move)
{
  return ttt_position_has_many_blocks (move->after);
}

static void
name_mistake (Move *move)
{
  const TttAdvice *better = &move->judgement->better;
  char **text = &move->comment.text;

  if (move->played->outlook == TTT_OUTLOOK_LOSS)
    /* Translators: in the replay, of a poor move. %s is the other player's name. */
    say (text, _ ("Now %s has a way to win."), move->opponent);
  else if (better->outlook == TTT_OUTLOOK_WIN)
    /* Translators: in the replay, of a poor move. %s is the mover's name. You do not know their
     * gender, so the present tense may serve better. */
    say (text, _ ("%s had a way to win here."), move->mover);
  else if (move->played->gives_choice && !better->gives_choice)
    /* Translators: in the replay of Ultimate. %s is the other player's name. */
    say (text, _ ("Now %s may pick any board."), move->opponent);
  else
    /* Translators: in the replay, of a poor move. %s is the other player's name. */
    say (text, _ ("Now %s has a better chance."), move->opponent);
}

/* It shows what the move allowed. A chance that it missed would give the answer away. */
static void
name_fault (Move *move)
{
  const TttSlip *slip = &move->teaching->slip;
  char **text = &move->comment.text;

  if (slip->kind != TTT_SLIP_NONE && slip->side != move->side)
    show_lines (move, slip->lines, slip->side);

  switch (slip->kind)
    {
    case TTT_SLIP_MISSED_WIN:
      /* Translators: in the replay. %s is the mover's name. You do not know their gender, so the
       * present tense may serve better: "%s misses a win!" */
      say (text, _ ("%s could have won here!"), move->mover);
      break;
    case TTT_SLIP_MISSED_BLOCK:
      if (is_ultimate (move))
        /* Translators: in the replay. %s is the other player's name. */
        say (text, _ ("Now %s can win the match."), move->opponent);
      else
        /* Translators: in the replay. To block is to stop a line. %s is the mover's name. You do
         * not know their gender, so the present tense may serve better: "%s forgets to block." */
        say (text, _ ("%s forgot to block."), move->mover);
      break;
    case TTT_SLIP_TRAP:
      /* Translators: in the replay. A trap is two ways to win at once. %s is the other player's
       * name. */
      say (text, _ ("Now %s can set a trap."), move->opponent);
      break;
    case TTT_SLIP_MISSED_BOARD:
      /* Translators: in the replay of Ultimate. %s is the mover's name. You do not know their
       * gender, so the present tense may serve better. */
      say (text, _ ("%s could have won a small board."), move->mover);
      break;
    case TTT_SLIP_GAVE_BOARD:
      /* Translators: in the replay of Ultimate. %s is the other player's name. */
      say (text, _ ("Now %s can win a small board."), move->opponent);
      break;
    case TTT_SLIP_NONE:
      name_mistake (move);
      break;
    }
}

static void
give_answer (Move *move)
{
  const TttSlip *slip = &move->teaching->slip;
  const TttAdvice *better = &move->judgement->better;
  gboolean is_best = better->cell == move->teaching->better;
  char **text = &move->comment.text;

  if (slip->kind != TTT_SLIP_NONE)
    show_lines (move, slip->lines, slip->side);
  else if (better->lines_side == move->side && better->outlook == TTT_OUTLOOK_WIN)
    show_reason (move, better);

  if (slip->kind == TTT_SLIP_MISSED_WIN || slip->kind == TTT_SLIP_MISSED_BOARD)
    /* Translators: in the replay. The better move is drawn with a dashed mark. */
    say (text, _ ("The dashed square makes the line."));
  else if (move->judgement->before == TTT_OUTLOOK_LOSS)
    /* Translators: in the replay, where even the better move, which is drawn with a dashed mark,
     * loses in the end. %s is the other player's name. */
    say (text, _ ("Even with the dashed square, %s can win."), move->opponent);
  else if (slip->kind != TTT_SLIP_NONE && !is_ultimate (move))
    /* Translators: in the replay, after "Ben forgot to block." or "Now Ann can set a trap." */
    say (text, _ ("The dashed square stops the danger."));
  else if (is_best && better->outlook == TTT_OUTLOOK_WIN)
    /* Translators: in the replay. The better move is drawn with a dashed mark. */
    say (text, _ ("The dashed square leads to a win."));
  else
    /* Translators: in the replay. The better move is drawn with a dashed mark. */
    say (text, _ ("The dashed square was better."));
}

static void
comment_on_grid (Move *move)
{
  const TttAdvice *played = move->played;
  char **text = &move->comment.text;

  if (played->reason == TTT_REASON_BLOCK || played->threatens ||
      played->reason == TTT_REASON_STOP_FORK)
    show_reason (move, played);

  if (played->reason == TTT_REASON_BLOCK)
    /* Translators: in the replay. To block is to stop a line. %s is the mover's name. */
    say (text, _ ("%s blocks a line."), move->mover);

  if (played->outlook == TTT_OUTLOOK_LOSS)
    {
      if (played->allows_win)
        show_danger (move);
      /* Translators: in the replay, where no move could save the match. %s is the other player's
       * name. */
      say (text, _ ("%s still has a way to win."), move->opponent);
    }
  else if (played->forks && played->outlook == TTT_OUTLOOK_WIN)
    {
      show_lines (move, ttt_position_get_threatened_lines (move->after, move->side), move->side);
      move->comment.role = TTT_LINES_WAYS;
      /* Translators: in the replay. %s is the mover's name. */
      say (text, _ ("Now %s has two ways to win!"), move->mover);
    }
  else if (played->outlook == TTT_OUTLOOK_WIN && (*text != NULL || !played->threatens))
    /* Translators: in the replay. %s is the mover's name. */
    say (text, _ ("%s has a sure way to win."), move->mover);
  else if (*text != NULL)
    return;
  else if (played->reason == TTT_REASON_STOP_FORK)
    /* Translators: in the replay. A trap is two ways to win at once. %s is the mover's name. */
    say (text, _ ("%s stops a trap."), move->mover);
  else if (played->threatens)
    /* Translators: in the replay: one more square, to make a line. %s is the mover's name. */
    say (text, _ ("%s needs just one more!"), move->mover);
  else if (played->reason == TTT_REASON_CENTRE)
    /* Translators: in the replay: the middle square. %s is the mover's name. */
    say (text, _ ("%s takes the middle."), move->mover);
  else if (played->reason == TTT_REASON_CORNER)
    /* Translators: in the replay: a corner square. %s is the mover's name. */
    say (text, _ ("%s takes a corner."), move->mover);
  else
    /* Translators: in the replay, of a move that does not lose. %s is the mover's name. */
    say (text, _ ("%s plays a safe square."), move->mover);
}

/* The coach may find no fault with passing over a small board, but a child would wonder at praise
 * for it. The hint itself may pass one over, so only a move that cost something hears regret. */
static gboolean
say_what_it_passes_over (Move *move)
{
  const TttAdvice *played = move->played;
  char **text = &move->comment.text;

  if (played->passed_block == TTT_NO_BLOCK || played->reason == TTT_REASON_BLOCK ||
      played->outlook == TTT_OUTLOOK_WIN)
    return FALSE;

  if (move->judgement->chances_before - move->judgement->chances_after >= TTT_CHANCES_IN_DOUBT)
    say (text, _ ("%s could have won a small board."), move->mover);
  else if (played->outlook != TTT_OUTLOOK_LOSS && played->gives_block != played->passed_block)
    /* Translators: in the replay of Ultimate. It is no reproach. %s is the mover's name. */
    say (text, _ ("%s leaves a small board for later."), move->mover);
  else
    return FALSE;

  show_lines (move, played->passed_lines, move->side);
  return TRUE;
}

/* Many moves of Ultimate do nothing in their own small board, and then this says nothing. */
static void
say_what_it_does (Move *move)
{
  const TttAdvice *played = move->played;
  char **text = &move->comment.text;

  if (say_what_it_passes_over (move))
    return;

  if (played->wins_block)
    /* Translators: on Ultimate. %s is the mover's name. */
    say (text, _ ("%s wins a small board!"), move->mover);
  else if (played->reason == TTT_REASON_BLOCK || played->reason == TTT_REASON_SAVES_BOARD)
    say (text, _ ("%s blocks a line."), move->mover);
  else if (played->reason == TTT_REASON_TWO_IN_BOARD)
    /* Translators: in the replay of Ultimate. %s is the mover's name. */
    say (text, _ ("%s makes two in a row."), move->mover);

  /* A small board that is won shows one large mark, and no line. */
  if (*text != NULL && !played->wins_block)
    show_reason (move, played);
}

static void
say_what_follows (Move *move)
{
  const TttAdvice *played = move->played;
  char **text = &move->comment.text;

  if (played->allows_win)
    {
      show_danger (move);
      say (text, _ ("Now %s can win the match."), move->opponent);
    }
  else if (played->outlook == TTT_OUTLOOK_WIN)
    say (text, _ ("%s has a sure way to win."), move->mover);
  else if (played->gives_block != TTT_NO_BLOCK)
    {
      show_danger (move);
      say (text, _ ("Now %s can win a small board."), move->opponent);
    }
  else if (played->gives_choice)
    say (text, _ ("Now %s may pick any board."), move->opponent);
  else if (*text == NULL)
    /* Translators: in the replay of Ultimate, where that small board is lit up. %s is the other
     * player's name. */
    say (text, _ ("Now %s must play in the lit board."), move->opponent);
}

static void
comment_on_result (TttReview *review, Move *move)
{
  TttMatch *match = ttt_review_get_match (review);
  char **text = &move->comment.text;

  *text = ttt_phrases_status (match, ttt_match_get_n_moves (match));

  if (move->played->reason == TTT_REASON_WIN && is_ultimate (move))
    /* Translators: in the replay of Ultimate, after "Ann wins!" */
    say (text, _ ("Three small boards in a row!"));
  else if (move->played->reason == TTT_REASON_WIN)
    /* Translators: in the replay, after "Ann wins!" */
    say (text, _ ("That makes a line."));
  else if (ttt_review_is_flawless (review))
    /* Translators: in the replay, after "It’s a draw!" */
    say (text, _ ("Nobody made a mistake."));
  else
    /* Translators: in the replay, after "It’s a draw!" */
    say (text, _ ("No squares are left."));
}

static void
comment_on_sound_move (TttReview *review, Move *move)
{
  if (ttt_position_is_over (move->after))
    comment_on_result (review, move);
  else if (move->played->reason == TTT_REASON_BLOCK && move->played->allows_win)
    {
      show_danger (move);
      /* Translators: in the replay. The mover's name, then the other player's. */
      say (&move->comment.text, _ ("%s blocks one line. But %s has another!"), move->mover,
           move->opponent);
    }
  else if (move->played->reason == TTT_REASON_DEAD)
    say (&move->comment.text, _ ("Nobody can win now."));
  else if (is_ultimate (move))
    {
      say_what_it_does (move);
      say_what_follows (move);
    }
  else
    comment_on_grid (move);
}

void
ttt_comment_clear (TttComment *self)
{
  g_clear_pointer (&self->text, g_free);
}

static char *
name_of (TttReview *review, TttSide side)
{
  return ttt_phrases_short_name (ttt_match_get_player (ttt_review_get_match (review), side));
}

static TttComment
comment_on_step (TttReview *review, int step, gboolean with_answer)
{
  TttMatch *match = ttt_review_get_match (review);
  Move move = {
    .judgement = ttt_review_get_judgement (review, step),
    .teaching = ttt_review_get_teaching (review, step),
    .after = ttt_match_get_position_at (match, step),
  };

  if (move.judgement == NULL)
    return (TttComment){ .text = step == 0 ? ttt_phrases_marks (match) : NULL };

  move.played = &move.judgement->played;
  move.side = ttt_match_get_mover (match, step);
  move.mover = name_of (review, move.side);
  move.opponent = name_of (review, ttt_side_other (move.side));

  if (move.teaching == NULL)
    comment_on_sound_move (review, &move);
  else
    name_fault (&move);

  if (move.teaching != NULL && with_answer)
    give_answer (&move);
  else if (move.teaching != NULL)
    /* Translators: in the replay, after a word on what went wrong. */
    say (&move.comment.text, _ ("Can you find a better move?"));

  g_free (move.mover);
  g_free (move.opponent);
  return move.comment;
}

TttComment
ttt_commentary_comment (TttReview *review, int step)
{
  return comment_on_step (review, step, FALSE);
}

TttComment
ttt_commentary_answer (TttReview *review, int step)
{
  return comment_on_step (review, step, TRUE);
}

static TttSide
get_leader (TttReview *review, int step)
{
  int lead = ttt_review_get_chances (review, step) - TTT_CHANCES_EVEN;

  if (ABS (lead) < LEAD)
    return TTT_SIDE_NONE;

  return lead > 0 ? TTT_SIDE_X : TTT_SIDE_O;
}

static void
say_who_leads (char **text, TttReview *review, int step)
{
  TttSide side = get_leader (review, step);
  g_autofree char *leader = side != TTT_SIDE_NONE ? name_of (review, side) : NULL;

  if (leader == NULL)
    /* Translators: read out by a screen reader. Nobody is ahead. */
    say (text, _ ("The match is even."));
  else
    /* Translators: read out by a screen reader. %s is a player's name. */
    say (text, _ ("%s is ahead."), leader);
}

char *
ttt_commentary_summary (TttReview *review)
{
  TttMatch *match = ttt_review_get_match (review);
  char *text = NULL;

  if (!ttt_review_is_complete (review) || ttt_match_get_n_moves (match) == 0)
    return NULL;

  say_who_leads (&text, review, 0);
  for (int step = 1; step <= ttt_match_get_n_moves (match); step++)
    {
      g_autofree char *mover = name_of (review, ttt_match_get_mover (match, step));
      gboolean changes = get_leader (review, step) != get_leader (review, step - 1);

      if (ttt_review_get_teaching (review, step) != NULL)
        /* Translators: read out by a screen reader. A move's number, then who made it. */
        say (&text, _ ("Move %d: %s had a better move."), step, mover);
      else if (changes)
        /* Translators: read out by a screen reader. "Ann is ahead." follows. */
        say (&text, _ ("Move %d changes things."), step);

      if (changes)
        say_who_leads (&text, review, step);
    }

  return text;
}
