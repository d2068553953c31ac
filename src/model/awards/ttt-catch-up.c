#include "model/awards/ttt-catch-up.h"

#include "model/players/ttt-people-stickers.h"
#include "model/players/ttt-sticker-rules.h"

struct _TttCatchUp
{
  TttPeople *people;
  GPtrArray *entries;
  guint n_left;

  GArray *finds;       /* whose names the entries own */
  GHashTable *settled; /* by the key of a name, a bit for each sticker that needs no more looking */
  GHashTable *losses;  /* in a row so far, by the key of a player's name of today */
};

TttCatchUp *
ttt_catch_up_new (TttPeople *people, GPtrArray *entries)
{
  TttCatchUp *self = g_new0 (TttCatchUp, 1);

  self->people = g_object_ref (people);
  self->entries = entries;
  self->n_left = entries->len;
  self->finds = g_array_new (FALSE, FALSE, sizeof (TttFind));
  self->settled = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->losses = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

void
ttt_catch_up_free (TttCatchUp *self)
{
  g_object_unref (self->people);
  g_ptr_array_unref (self->entries);
  g_array_unref (self->finds);
  g_hash_table_unref (self->settled);
  g_hash_table_unref (self->losses);
  g_free (self);
}

static int
look_up (GHashTable *table, TttPlayer *name)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (table, ttt_player_get_key (name)));
}

static void
note (GHashTable *table, TttPlayer *name, int number)
{
  if (number != look_up (table, name))
    g_hash_table_insert (table, g_strdup (ttt_player_get_key (name)), GINT_TO_POINTER (number));
}

gboolean
ttt_catch_up_counts (TttPeople *people, const TttSetup *setup, TttSide side)
{
  TttPlayer *name = side == TTT_SIDE_X ? setup->x : setup->o;

  return !ttt_player_is_computer (name) && ttt_people_counts_match (people, name, setup) &&
         !ttt_player_equal (ttt_people_resolve (people, setup->x),
                            ttt_people_resolve (people, setup->o));
}

/* Returns the losses in a row with which @name came to the match, and counts that. */
static int
take_losses (TttCatchUp *self, TttHistoryEntry *entry, TttSide side, TttPlayer *name)
{
  TttPlayer *player = ttt_people_resolve (self->people, name);
  int losses = look_up (self->losses, player);
  gint64 start = ttt_stamp_from_time (ttt_history_entry_get_setup (entry)->started);

  note (self->losses, player,
        ttt_sticker_count_losses (ttt_history_entry_get_winner (entry), side, losses));

  /* What was counted as it came stays so, though a win between two losses is deleted since. */
  return ttt_stamp_is_later (start, ttt_people_get_counted (self->people, name, NULL)) ? losses : 0;
}

static void
look_at (TttCatchUp *self, TttHistoryEntry *entry, TttSide side)
{
  const TttSetup *setup = ttt_history_entry_get_setup (entry);
  TttSide winner = ttt_history_entry_get_winner (entry);
  TttPlayer *name = side == TTT_SIDE_X ? setup->x : setup->o;
  int losses = take_losses (self, entry, side, name);
  int settled = look_up (self->settled, name);
  g_autoptr (TttMatch) match = NULL;

  for (TttSticker sticker = 0; sticker < TTT_N_STICKERS; sticker++)
    {
      TttFind find = { name, sticker };

      if ((settled & 1 << sticker) != 0 ||
          !ttt_sticker_is_possible (sticker, setup, winner, side, losses))
        continue;

      if (!ttt_people_keeps_moment (self->people, name, sticker))
        {
          if (match == NULL)
            match = ttt_history_entry_dup_match (entry);

          find.moment.match = ttt_stamp_from_time (setup->started);
          find.moment.move = ttt_sticker_find_move (sticker, match, side, losses);
          if (find.moment.move == 0)
            continue;
          g_array_append_val (self->finds, find);
        }

      settled |= 1 << sticker;
    }

  note (self->settled, name, settled);
}

gboolean
ttt_catch_up_advance (TttCatchUp *self, guint n_matches)
{
  for (guint i = 0; i < n_matches && self->n_left > 0; i++)
    {
      TttHistoryEntry *entry = g_ptr_array_index (self->entries, --self->n_left);

      for (TttSide side = TTT_SIDE_X; side <= TTT_SIDE_O; side++)
        if (ttt_catch_up_counts (self->people, ttt_history_entry_get_setup (entry), side))
          look_at (self, entry, side);
    }

  if (self->n_left == 0)
    ttt_people_give_finds (self->people, self->finds);

  return self->n_left > 0;
}
