#include "text/ttt-commentary.h"

#include <glib/gi18n.h>

#include "text/ttt-phrases.h"

/* Chances this far from even are a lead. */
#define LEAD 10

/* One move to talk about, and what has been said of it so far. */
typedef struct
{
  const TttJudgement *judgement;
  const TttAdvice *played;
  const TttAdvice *better;
  const TttPosition *after;
  TttSide side;
  const char *mover;
  const char *opponent;

  GString *text;
  TttLines lines;
  TttSide lines_side;
} Move;

G_GNUC_PRINTF (2, 3)
static void
say (GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0)
    g_string_append_c (text, ' ');

  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

/* The last sentence to show lines has its way. */
static void
show_reason (Move *move, const TttAdvice *advice)
{
  move->lines = advice->lines;
  move->lines_side = advice->lines_side;
}

static void
show_danger (Move *move)
{
  move->lines = move->played->danger;
  move->lines_side = ttt_side_other (move->side);
}

static gboolean
is_ultimate (const Move *move)
{
  return ttt_position_has_many_blocks (move->after);
}

static void
say_what_went_wrong (Move *move)
{
  const TttAdvice *played = move->played;
  const char *destination = ttt_phrases_destination (move->after);
  gboolean is_lost = played->outlook == TTT_OUTLOOK_LOSS;
  gboolean gives_block =
      played->gives_block != TTT_NO_BLOCK && played->gives_block != move->better->gives_block;

  if (played->allows_win || gives_block)
    show_danger (move);

  if (played->allows_win && is_ultimate (move))
    /* Translators: %s is the other player's name. */
    say (move->text, _ ("This lets %s win the match."), move->opponent);
  else if (played->allows_win)
    /* Translators: %s is the other player's name. */
    say (move->text, _ ("This lets %s finish a line."), move->opponent);
  else if (gives_block && played->wins_block)
    /* Translators: the other player's name, then a place such as "top left". */
    say (move->text, _ ("This wins a board, but lets %s win the %s board."), move->opponent,
         ttt_phrases_place (played->gives_block));
  else if (gives_block && is_lost)
    /* Translators: the other player's name, then a place such as "top left". */
    say (move->text, _ ("This lets %s win the %s board, and opens a way to win the match."),
         move->opponent, ttt_phrases_place (played->gives_block));
  else if (gives_block)
    /* Translators: the other player's name, then a place such as "top left". */
    say (move->text, _ ("This lets %s win the %s board."), move->opponent,
         ttt_phrases_place (played->gives_block));
  else if (played->allows_fork)
    /* Translators: %s is the other player's name. A trap is two ways to win at once. */
    say (move->text, _ ("This lets %s set a trap."), move->opponent);
  else if (played->gives_choice && !move->better->gives_choice)
    /* Translators: %s is the other player's name. */
    say (move->text, _ ("This lets %s choose any board."), move->opponent);
  else if (is_lost)
    /* Translators: %s is the other player's name. */
    say (move->text, _ ("This opens a way for %s to win."), move->opponent);
  else if (move->better->outlook == TTT_OUTLOOK_WIN ||
           (move->better->wins_block && !played->wins_block))
    say (move->text, _ ("A chance slips by."));
  else if (played->wins_block)
    /* Translators: %s is the other player's name. */
    say (move->text, _ ("This wins a small board, but it helps %s even more."), move->opponent);
  else if (destination != NULL)
    /* Translators: the other player's name, then a place such as "top left". */
    say (move->text, _ ("This helps %s, who now plays in the %s board."), move->opponent,
         destination);
  else
    /* Translators: %s is the other player's name. */
    say (move->text, _ ("This makes things easier for %s."), move->opponent);
}

static void
say_what_was_better (Move *move)
{
  const TttAdvice *better = move->better;
  gboolean shows_lines = TRUE;

  if (better->reason == TTT_REASON_FORK)
    say (move->text, _ ("The dashed square would have made two ways to win."));
  else if (better->outlook == TTT_OUTLOOK_WIN)
    say (move->text, _ ("The dashed square was the start of a sure win."));
  else if (better->wins_block && !move->played->wins_block)
    say (move->text, _ ("The dashed square would have won a small board."));
  else if (better->saves_block && !move->played->saves_block && !move->played->wins_block)
    say (move->text, _ ("The dashed square would have saved a small board."));
  else if (better->reason == TTT_REASON_TWO_IN_BOARD && move->played->lines.count == 0 &&
           move->lines.count == 0)
    say (move->text, _ ("The dashed square would have made two in a row."));
  else
    {
      shows_lines = FALSE;
      if (better->outlook == TTT_OUTLOOK_DRAW)
        say (move->text, _ ("The dashed square was safe."));
      else
        say (move->text, _ ("The dashed square was better."));
    }

  /* What the opponent can now do is the first thing to see. */
  if (shows_lines && move->lines.count == 0 && better->lines_side != TTT_SIDE_NONE)
    show_reason (move, better);
}

static void
comment_on_mistake (Move *move)
{
  TttVerdict verdict = move->judgement->verdict;

  if (move->better->reason == TTT_REASON_WIN)
    {
      show_reason (move, move->better);

      if (verdict == TTT_VERDICT_DELAYS_WIN)
        /* Translators: %s is the mover's name. */
        say (move->text, _ ("%s can still win, but the dashed square would have won at once."),
             move->mover);
      else if (verdict == TTT_VERDICT_LOSES)
        /* Translators: %s is the other player's name. */
        say (move->text, _ ("So close! The dashed square would have won. Now %s can win."),
             move->opponent);
      else
        say (move->text, _ ("So close! The dashed square would have won the match."));
    }
  else if (move->better->reason == TTT_REASON_BLOCK && move->played->allows_win &&
           !is_ultimate (move))
    {
      show_danger (move);
      /* Translators: %s is the other player's name. */
      say (move->text, _ ("Now %s can finish a line. The dashed square would have blocked it."),
           move->opponent);
    }
  else
    {
      say_what_went_wrong (move);
      say_what_was_better (move);
    }
}

/* The move is no mistake, since the match on a grid was lost already. */
static void
comment_on_lost_grid (Move *move)
{
  const TttAdvice *played = move->played;

  if (played->reason == TTT_REASON_BLOCK)
    show_reason (move, played);
  else
    show_danger (move);

  if (played->reason == TTT_REASON_BLOCK)
    /* Translators: the mover's name, then the other player's. */
    say (move->text, _ ("%s blocks a line, but %s still has a way to win."), move->mover,
         move->opponent);
  else if (played->allows_win)
    /* Translators: %s is the other player's name. */
    say (move->text, _ ("Now %s can finish a line. But no square was safe here."), move->opponent);
  else
    /* Translators: %s is the other player's name. */
    say (move->text, _ ("No square was safe here: %s already had a way to win."), move->opponent);
}

static void
comment_on_sound_grid (Move *move)
{
  const TttAdvice *played = move->played;
  gboolean blocks = played->reason == TTT_REASON_BLOCK;

  if (blocks || played->threatens || played->reason == TTT_REASON_STOP_FORK)
    show_reason (move, played);

  if (blocks && played->forks)
    /* Translators: %s is the mover's name. */
    say (move->text, _ ("%s blocks a line and sets a trap: two ways to win!"), move->mover);
  else if (blocks && played->outlook == TTT_OUTLOOK_WIN)
    /* Translators: %s is the mover's name. */
    say (move->text, _ ("%s blocks a line, and has a sure way to win!"), move->mover);
  else if (blocks)
    /* Translators: %s is the mover's name. */
    say (move->text, _ ("%s blocks a line just in time."), move->mover);
  else if (played->reason == TTT_REASON_FORK)
    /* Translators: %s is the mover's name. */
    say (move->text, _ ("%s sets a trap: two ways to win!"), move->mover);
  else if (played->reason == TTT_REASON_STOP_FORK)
    /* Translators: %s is the mover's name. */
    say (move->text, _ ("%s stops a trap before it is set."), move->mover);
  else if (played->threatens)
    /* Translators: %s is the mover's name. */
    say (move->text, _ ("%s needs just one more square to win."), move->mover);
  else if (played->outlook == TTT_OUTLOOK_WIN)
    /* Translators: %s is the mover's name. */
    say (move->text, _ ("%s has a sure way to win from here."), move->mover);
  else if (played->reason == TTT_REASON_CENTRE)
    /* Translators: %s is the mover's name. */
    say (move->text, _ ("%s takes the centre, which is part of the most lines."), move->mover);
  else if (played->reason == TTT_REASON_CORNER)
    /* Translators: %s is the mover's name. */
    say (move->text, _ ("%s takes a corner. The match is still even."), move->mover);
  else
    /* Translators: %s is the mover's name. */
    say (move->text, _ ("%s plays a safe square. The match is still even."), move->mover);
}

/* The coach may find no fault with passing over a small board, but a child would wonder at praise
 * for it. The hint itself may pass one over, so only a move that cost something hears regret. */
static gboolean
say_what_it_passes_over (Move *move)
{
  const TttAdvice *played = move->played;
  const char *place;

  if (played->passed_block == TTT_NO_BLOCK || played->reason == TTT_REASON_BLOCK ||
      played->outlook == TTT_OUTLOOK_WIN)
    return FALSE;

  place = ttt_phrases_place (played->passed_block);
  if (move->judgement->chances_before - move->judgement->chances_after >= TTT_CHANCES_IN_DOUBT)
    /* Translators: the mover's name, then a place such as "top left". */
    say (move->text, _ ("%s could have won the %s board here."), move->mover, place);
  else if (played->outlook != TTT_OUTLOOK_LOSS && played->gives_block != played->passed_block)
    /* Translators: the mover's name, then a place such as "top left". It is no reproach. */
    say (move->text, _ ("%s leaves the %s board for later."), move->mover, place);
  else
    return FALSE;

  move->lines = played->passed_lines;
  move->lines_side = move->side;
  return TRUE;
}

/* Many moves of Ultimate do nothing in their own small board, and then this says nothing. */
static void
say_what_it_does (Move *move)
{
  const TttAdvice *played = move->played;
  const char *place = ttt_phrases_place (ttt_position_get_block_of (move->after, played->cell));

  if (say_what_it_passes_over (move))
    return;

  if (played->reason == TTT_REASON_BLOCK)
    /* Translators: %s is the mover's name. */
    say (move->text, _ ("%s blocks a line that would win the match."), move->mover);
  else if (played->wins_block)
    /* Translators: the mover's name, then a place such as "top left". */
    say (move->text, _ ("%s wins the %s board."), move->mover, place);
  else if (played->saves_block)
    /* Translators: the mover's name, then a place such as "top left". */
    say (move->text, _ ("%s saves the %s board."), move->mover, place);
  else if (played->reason == TTT_REASON_SAVES_BOARD)
    /* Translators: the mover's name, then a place such as "top left". */
    say (move->text, _ ("%s blocks one line in the %s board."), move->mover, place);
  else if (played->reason == TTT_REASON_TWO_IN_BOARD)
    /* Translators: the mover's name, then a place such as "top left". */
    say (move->text, _ ("%s makes two in a row in the %s board."), move->mover, place);
  else if (played->reason == TTT_REASON_ONLY_MOVE)
    /* Translators: %s is the mover's name. */
    say (move->text, _ ("%s has only one square to play."), move->mover);

  /* A small board that is won shows one large mark, and no line. */
  if (move->text->len > 0 && !played->wins_block)
    show_reason (move, played);
}

static void
say_what_follows (Move *move)
{
  const TttAdvice *played = move->played;
  const char *destination = ttt_phrases_destination (move->after);
  gboolean is_second = move->text->len > 0;

  if (played->allows_win)
    {
      show_danger (move);
      if (move->judgement->before == TTT_OUTLOOK_LOSS && !is_second)
        say (move->text, _ ("No square was safe here."));
      /* Translators: %s is the other player's name. */
      say (move->text, _ ("Now %s can win the match."), move->opponent);
    }
  else if (played->outlook == TTT_OUTLOOK_WIN && is_second)
    say (move->text, _ ("That leads to a sure win."));
  else if (played->outlook == TTT_OUTLOOK_WIN)
    /* Translators: %s is the mover's name. */
    say (move->text, _ ("%s has a sure way to win from here."), move->mover);
  else if (played->gives_block != TTT_NO_BLOCK)
    {
      show_danger (move);
      /* Translators: the other player's name, then a place such as "top left". */
      say (move->text, _ ("Now %s can win the %s board."), move->opponent,
           ttt_phrases_place (played->gives_block));
    }
  else if (destination == NULL)
    /* Translators: %s is the other player's name. */
    say (move->text, _ ("Now %s may choose any open small board."), move->opponent);
  else if (played->reason == TTT_REASON_SAFE_SEND)
    /* Translators: the other player's name, then a place such as "top left". */
    say (move->text, _ ("This sends %s to the %s board, which they can’t win yet."), move->opponent,
         destination);
  else if (!is_second)
    /* Translators: the other player's name, then a place such as "top left". */
    say (move->text, _ ("This sends %s to the %s board."), move->opponent, destination);
}

static void
comment_on_result (TttReview *review, Move *move)
{
  TttMatch *match = ttt_review_get_match (review);
  g_autofree char *result = ttt_phrases_status (match, ttt_match_get_n_moves (match));

  say (move->text, "%s", result);

  if (move->played->reason == TTT_REASON_WIN && is_ultimate (move))
    say (move->text, _ ("That makes three small boards in a row."));
  else if (move->played->reason == TTT_REASON_WIN)
    say (move->text, _ ("That move completes a line."));
  else if (move->judgement->verdict != TTT_VERDICT_OK)
    comment_on_mistake (move);
  else if (ttt_review_is_flawless (review))
    say (move->text, _ ("Nobody made a single mistake. Well played!"));
  else
    say (move->text, _ ("There is nowhere left to play."));
}

static void
comment_on_move (TttReview *review, Move *move)
{
  if (ttt_position_is_over (move->after))
    comment_on_result (review, move);
  else if (move->judgement->verdict != TTT_VERDICT_OK)
    comment_on_mistake (move);
  else if (move->played->reason == TTT_REASON_BLOCK && move->played->allows_win)
    {
      show_danger (move);
      /* Translators: the mover's name, then the other player's. */
      say (move->text, _ ("%s blocks one line, but %s has another."), move->mover, move->opponent);
    }
  else if (move->played->reason == TTT_REASON_DEAD)
    say (move->text, _ ("Nobody can win any more."));
  else if (is_ultimate (move))
    {
      say_what_it_does (move);
      say_what_follows (move);
    }
  else if (move->played->outlook == TTT_OUTLOOK_LOSS)
    comment_on_lost_grid (move);
  else
    comment_on_sound_grid (move);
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

TttComment
ttt_commentary_comment (TttReview *review, int step)
{
  TttMatch *match = ttt_review_get_match (review);
  const TttJudgement *judgement = ttt_review_get_judgement (review, step);
  g_autofree char *mover = NULL;
  g_autofree char *opponent = NULL;
  TttSide side;
  Move move;

  if (judgement == NULL)
    return (TttComment){ .text = step == 0 ? ttt_phrases_marks (match) : NULL };

  side = ttt_match_get_mover (match, step);
  mover = name_of (review, side);
  opponent = name_of (review, ttt_side_other (side));
  move = (Move){
    .judgement = judgement,
    .played = &judgement->played,
    .better = &judgement->better,
    .after = ttt_match_get_position_at (match, step),
    .side = side,
    .mover = mover,
    .opponent = opponent,
    .text = g_string_new (NULL),
  };
  comment_on_move (review, &move);

  return (TttComment){ g_string_free (move.text, FALSE), move.lines, move.lines_side };
}

static TttSide
get_leader (TttReview *review, int step)
{
  int lead = ttt_review_get_chances (review, step) - TTT_CHANCES_EVEN;

  if (ABS (lead) < LEAD)
    return TTT_SIDE_NONE;

  return lead > 0 ? TTT_SIDE_X : TTT_SIDE_O;
}

static char *
describe_lead (TttReview *review, int step)
{
  g_autofree char *leader = NULL;

  if (get_leader (review, step) == TTT_SIDE_NONE)
    return g_strdup (_ ("The match is even."));

  leader = name_of (review, get_leader (review, step));
  /* Translators: read out by a screen reader. %s is a player's name. */
  return g_strdup_printf (_ ("%s is ahead."), leader);
}

char *
ttt_commentary_summary (TttReview *review)
{
  TttMatch *match = ttt_review_get_match (review);
  GString *text;

  if (!ttt_review_is_complete (review) || ttt_match_get_n_moves (match) == 0)
    return NULL;

  text = g_string_new (NULL);

  for (int step = 0; step <= ttt_match_get_n_moves (match); step++)
    {
      g_autofree char *lead = describe_lead (review, step);
      gboolean changes = step == 0 || get_leader (review, step) != get_leader (review, step - 1);

      if (ttt_review_is_mistake (review, step))
        {
          g_autofree char *mover = name_of (review, ttt_match_get_mover (match, step));

          /* Translators: read out by a screen reader. A move's number, then who made it. */
          say (text, _ ("Move %d: %s had a better move."), step, mover);
        }
      else if (changes && step > 0)
        {
          /* Translators: read out by a screen reader, before "Ann is ahead." */
          say (text, _ ("Move %d:"), step);
        }

      if (changes)
        say (text, "%s", lead);
    }

  return g_string_free (text, FALSE);
}
