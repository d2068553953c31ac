#include "model/history/ttt-history-stickers.h"

#include "model/players/ttt-people-stickers.h"
#include "model/players/ttt-sticker-rules.h"

/* Matches can share a start, as all do whose start is unknown. So the rule is asked again. */
static gboolean
holds_moment (TttHistoryEntry *entry, TttSide side, TttSticker sticker, int move)
{
  g_autoptr (TttMatch) match = ttt_history_entry_dup_match (entry);

  if (sticker == TTT_STICKER_BETTER_MOVE)
    return move <= ttt_match_get_n_moves (match);

  return ttt_sticker_find_move (sticker, match, side, TTT_GOOD_SPORT_LOSSES) == move;
}

TttHistoryEntry *
ttt_history_find_sticker (TttHistory *self,
                          TttPeople *people,
                          TttPlayer *person,
                          TttSticker sticker,
                          int *move)
{
  TttMoment moment = ttt_people_get_moment (people, person, sticker);
  /* The sticker may have been copied from Player 1, when the child first typed a name. */
  TttHistoryEntry *unnamed = NULL;

  *move = moment.move;
  if (moment.match == TTT_STAMP_NEVER)
    return NULL;

  for (guint i = g_list_model_get_n_items (G_LIST_MODEL (self)); i > 0; i--)
    {
      g_autoptr (TttHistoryEntry) entry = g_list_model_get_item (G_LIST_MODEL (self), i - 1);
      const TttSetup *setup = ttt_history_entry_get_setup (entry);

      if (ttt_stamp_from_time (setup->started) != moment.match)
        continue;

      for (TttSide side = TTT_SIDE_X; side <= TTT_SIDE_O; side++)
        {
          if (!holds_moment (entry, side, sticker, moment.move))
            continue;
          if (ttt_history_entry_has_player (entry, side, people,
                                            ttt_people_resolve (people, person)))
            return entry;
          if (ttt_player_is_unnamed (side == TTT_SIDE_X ? setup->x : setup->o))
            unnamed = entry;
        }
    }

  return unnamed;
}
