#include "text/ttt-coaching.h"

#include <glib/gi18n.h>

#include "text/ttt-phrases.h"

/* A lost position gets no sentence that could be taken as a promise. */
static const char *
hint_when_lost (const TttAdvice *hint)
{
  switch (hint->reason)
    {
    case TTT_REASON_BLOCK:
    case TTT_REASON_SAVES_BOARD:
      return _ ("Block this line. They can still win, but it’s worth a try.");
    case TTT_REASON_WINS_BOARD:
      return _ ("No square is safe now, but this one wins a small board.");
    case TTT_REASON_TWO_IN_BOARD:
      return _ ("No square is safe now, but this one makes two in a row.");
    case TTT_REASON_THREAT:
      return _ ("No square is safe now, but this one nearly makes a line.");
    default:
      return _ ("No square is safe now, but this one is worth a try.");
    }
}

static const char *
hint_with_no_reason (const TttAdvice *hint)
{
  if (hint->gives_block != TTT_NO_BLOCK)
    return _ ("This lets them win a small board, but it still looks best.");
  if (hint->gives_choice)
    return _ ("This lets them choose any board, but it still looks best.");
  if (hint->outlook == TTT_OUTLOOK_DRAW)
    return _ ("This square keeps you safe.");

  return _ ("This looks like the strongest square.");
}

static const char *
hint_about_open_lines (const TttAdvice *hint)
{
  if (hint->reason == TTT_REASON_CORNER && hint->lines.count == 3)
    return _ ("A corner is part of three lines.");

  return hint->lines.count > 1 ? _ ("You can still make these lines.")
                               : _ ("You can still make this line.");
}

const char *
ttt_coaching_hint (const TttAdvice *hint)
{
  if (hint->outlook == TTT_OUTLOOK_LOSS && hint->reason != TTT_REASON_ONLY_MOVE)
    return hint_when_lost (hint);

  switch (hint->reason)
    {
    case TTT_REASON_WIN:
      return _ ("You can win here!");
    case TTT_REASON_BLOCK:
      return _ ("Block their line here.");
    case TTT_REASON_ONLY_MOVE:
      return _ ("This is the only square you can play.");
    case TTT_REASON_DEAD:
      return _ ("Nobody can win now, so any square will do.");
    case TTT_REASON_FORK:
      return _ ("This makes two ways to win.");
    case TTT_REASON_LEADS_TO_WIN:
      return _ ("This square leads to a win.");
    case TTT_REASON_STOP_FORK:
      return hint->threatens ? _ ("This stops a trap: they have to block you.")
                             : _ ("This stops a trap.");
    case TTT_REASON_WINS_BOARD:
      return _ ("This wins a small board.");
    case TTT_REASON_SAVES_BOARD:
      return hint->saves_block ? _ ("This saves a small board: it blocks their line.")
                               : _ ("This blocks one of their lines in a small board.");
    case TTT_REASON_TWO_IN_BOARD:
      return _ ("This makes two in a row in a small board.");
    case TTT_REASON_THREAT:
      return _ ("After this, you need just one more square.");
    case TTT_REASON_SAFE_SEND:
      return _ ("This sends them where they can’t win a small board yet.");
    case TTT_REASON_NO_CHOICE:
      return _ ("This keeps them from choosing any board they like.");
    case TTT_REASON_QUIET_SEND:
      return _ ("This sends them where they can’t make two in a row yet.");
    case TTT_REASON_CENTRE:
      return _ ("The centre is part of the most lines.");
    case TTT_REASON_CORNER:
    case TTT_REASON_OPEN_LINE:
      return hint_about_open_lines (hint);
    case TTT_REASON_LOST:
    case TTT_REASON_OTHER:
      break;
    }

  return hint_with_no_reason (hint);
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
