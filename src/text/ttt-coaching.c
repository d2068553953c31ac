#include "text/ttt-coaching.h"

#include <glib/gi18n.h>

#include "text/ttt-phrases.h"

/* A lost position gets no sentence that could be taken as a promise. */
static char *
hint_when_lost (const TttAdvice *hint, const char *opponent)
{
  if (hint->reason == TTT_REASON_BLOCK || hint->reason == TTT_REASON_SAVES_BOARD)
    /* Translators: a hint in a lost match. %s is the other player's name. */
    return g_strdup_printf (_ ("%s can still win. But stop this line!"), opponent);

  /* Translators: a hint in a lost match. %s is the other player's name. */
  return g_strdup_printf (_ ("%s can still win. But try this square!"), opponent);
}

/* The board links the square to the small board that it sends to. */
static char *
hint_about_sending (const TttAdvice *hint, const char *opponent)
{
  if (hint->gives_block != TTT_NO_BLOCK)
    /* Translators: a hint on Ultimate. %s is the other player's name. */
    return g_strdup_printf (_ ("%s may win a small board. This is still best."), opponent);
  if (hint->gives_choice)
    /* Translators: a hint on Ultimate. %s is the other player's name. */
    return g_strdup_printf (_ ("%s may pick any board. This is still best."), opponent);
  if (hint->reason == TTT_REASON_SAFE_SEND)
    /* Translators: a hint on Ultimate, where an arrow points at a small board. %s is the other
     * player's name, which you cannot inflect: "%s follows the arrow." would do. */
    return g_strdup_printf (_ ("Send %s along the arrow. That board is safe for now."), opponent);

  /* Translators: a hint on Ultimate, where an arrow points at a small board. %s is the other
   * player's name. */
  return g_strdup_printf (_ ("Play here. The arrow shows where %s plays next."), opponent);
}

/* NULL where the reason needs a name, or there is none. */
static const char *
find_plain_hint (const TttAdvice *hint)
{
  switch (hint->reason)
    {
    case TTT_REASON_WIN:
      /* Translators: a hint. It points at a square. */
      return _ ("You can win here!");
    case TTT_REASON_ONLY_MOVE:
      /* Translators: a hint. It points at a square. */
      return _ ("You can only play here.");
    case TTT_REASON_DEAD:
      /* Translators: a hint. */
      return _ ("Nobody can win now. Pick any square.");
    case TTT_REASON_FORK:
      /* Translators: a hint. It points at a square, where two lines cross. */
      return _ ("This makes two ways to win!");
    case TTT_REASON_LEADS_TO_WIN:
      /* Translators: a hint. It points at a square. */
      return _ ("Start here, and you can win!");
    case TTT_REASON_WINS_BOARD:
      /* Translators: a hint on Ultimate. It points at a square. */
      return _ ("Win this small board!");
    case TTT_REASON_TWO_IN_BOARD:
      /* Translators: a hint. It points at a square or a line. */
      return _ ("Make two in a row.");
    case TTT_REASON_THREAT:
      /* Translators: a hint. It points at a square, on a line that is nearly full. */
      return _ ("Play here. Then you need just one more!");
    case TTT_REASON_CENTRE:
      /* Translators: a hint. It points at the middle square, and shows its lines. */
      return _ ("Take the middle. It has the most lines.");
    case TTT_REASON_CORNER:
    case TTT_REASON_OPEN_LINE:
      /* Translators: a hint. It points at a square, and shows one line or more through it. */
      return _ ("You can make a line here.");
    case TTT_REASON_BLOCK:
    case TTT_REASON_SAVES_BOARD:
    case TTT_REASON_STOP_FORK:
    case TTT_REASON_SAFE_SEND:
    case TTT_REASON_NO_CHOICE:
    case TTT_REASON_QUIET_SEND:
    case TTT_REASON_LOST:
    case TTT_REASON_OTHER:
      break;
    }

  return NULL;
}

static char *
name_opponent (TttMatch *match)
{
  TttSide turn = ttt_position_get_turn (ttt_match_get_position (match));

  return ttt_phrases_short_caption (ttt_match_get_player (match, ttt_side_other (turn)));
}

char *
ttt_coaching_hint (TttMatch *match, const TttAdvice *hint)
{
  g_autofree char *opponent = name_opponent (match);
  const char *plain = find_plain_hint (hint);

  if (hint->outlook == TTT_OUTLOOK_LOSS && hint->reason != TTT_REASON_ONLY_MOVE)
    return hint_when_lost (hint, opponent);
  if (plain != NULL)
    return g_strdup (plain);

  if (hint->reason == TTT_REASON_BLOCK || hint->reason == TTT_REASON_SAVES_BOARD)
    /* Translators: a hint. %s is the other player's name, which you cannot inflect: "%s has a line.
     * Stop it here." would do as well. */
    return g_strdup_printf (_ ("Stop %s’s line here."), opponent);
  if (hint->reason == TTT_REASON_STOP_FORK)
    /* Translators: a hint. A trap is two ways to win at once. %s is the other player's name, which
     * you cannot inflect: "%s wants to set a trap. Stop it here." would do as well. */
    return g_strdup_printf (_ ("Stop %s’s trap here."), opponent);
  if (ttt_position_has_many_blocks (ttt_match_get_position (match)))
    return hint_about_sending (hint, opponent);

  /* Translators: a hint. It points at a square that does not lose. */
  return g_strdup (_ ("This square keeps you safe."));
}

char *
ttt_coaching_warning (TttMatch *match, const TttSlip *slip)
{
  g_autofree char *opponent = name_opponent (match);

  if (slip->kind == TTT_SLIP_MISSED_WIN)
    /* Translators: the Helper holds a move back, so that the player can think once more. */
    return g_strdup (_ ("Look again! You can win right now."));
  if (slip->kind == TTT_SLIP_TRAP)
    /* Translators: the Helper holds a move back. A trap is two ways to win at once. %s is the other
     * player's name, which you cannot inflect: "%s could set a trap." would do as well. */
    return g_strdup_printf (_ ("Look again! Stop %s’s trap."), opponent);

  /* On Ultimate the line may lie where it cannot be blocked, and only be kept out of reach. */
  if (ttt_position_has_many_blocks (ttt_match_get_position (match)))
    /* Translators: the Helper holds a move back. %s is the other player's name. */
    return g_strdup_printf (_ ("Look again! %s could win next."), opponent);

  /* Translators: the Helper holds a move back. %s is the other player's name, which you cannot
   * inflect: "%s nearly has a line." would do as well. */
  return g_strdup_printf (_ ("Look again! Stop %s’s line."), opponent);
}

char *
ttt_coaching_where_to_play (const TttPosition *position)
{
  static const char *const sentences[] = {
    /* Translators: this and the next eight say in which small board of Ultimate one has to play. */
    N_ ("Play in the top left board."),     N_ ("Play in the top middle board."),
    N_ ("Play in the top right board."),    N_ ("Play in the middle left board."),
    N_ ("Play in the middle board."),       N_ ("Play in the middle right board."),
    N_ ("Play in the bottom left board."),  N_ ("Play in the bottom middle board."),
    N_ ("Play in the bottom right board."),
  };
  int block = ttt_coaching_find_destination (position);

  return block != TTT_NO_BLOCK ? g_strdup (_ (sentences[block])) : NULL;
}

int
ttt_coaching_find_destination (const TttPosition *position)
{
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_position_get_legal_moves (position, moves);

  if (n_moves == 0 || !ttt_position_has_many_blocks (position))
    return TTT_NO_BLOCK;

  for (int i = 1; i < n_moves; i++)
    if (ttt_position_get_block_of (position, moves[i]) !=
        ttt_position_get_block_of (position, moves[0]))
      return TTT_NO_BLOCK;

  return ttt_position_get_block_of (position, moves[0]);
}
