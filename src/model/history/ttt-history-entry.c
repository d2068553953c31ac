#include "model/history/ttt-history-entry.h"

#include <string.h>

#include "model/players/ttt-stamp.h"

/* A match holds every position. An entry holds a byte for each move, and plays them on demand. */
struct _TttHistoryEntry
{
  GObject parent_instance;

  char *id;
  char *file; /* NULL where it is the id, as it is unless named by hand */
  TttSetup setup;
  guint8 *moves;
  int n_moves;
  TttSide winner;
  gboolean is_ahead; /* of the clock when it was read, so that no sorted list changes by itself */
};

G_DEFINE_FINAL_TYPE (TttHistoryEntry, ttt_history_entry, G_TYPE_OBJECT)

static void
ttt_history_entry_finalize (GObject *object)
{
  TttHistoryEntry *self = TTT_HISTORY_ENTRY (object);

  g_free (self->id);
  g_free (self->file);
  g_free (self->moves);
  g_clear_object (&self->setup.x);
  g_clear_object (&self->setup.o);
  g_clear_pointer (&self->setup.started, g_date_time_unref);

  G_OBJECT_CLASS (ttt_history_entry_parent_class)->finalize (object);
}

static void
ttt_history_entry_class_init (TttHistoryEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_history_entry_finalize;
}

static void
ttt_history_entry_init (TttHistoryEntry *self)
{
}

static guint
hash_player (gconstpointer player)
{
  return g_str_hash (ttt_player_get_key ((TttPlayer *) player));
}

/* Stricter than ttt_player_equal(): each match keeps its spelling of a name, and Buddy's step. */
static gboolean
players_are_identical (gconstpointer a, gconstpointer b)
{
  TttPlayer *first = (TttPlayer *) a;
  TttPlayer *second = (TttPlayer *) b;

  return ttt_player_equal (first, second) &&
         ttt_player_get_step (first) == ttt_player_get_step (second) &&
         (ttt_player_is_computer (first) ||
          g_str_equal (ttt_player_get_stored_name (first), ttt_player_get_stored_name (second)));
}

GHashTable *
ttt_history_entry_new_player_table (void)
{
  return g_hash_table_new_full (hash_player, players_are_identical, g_object_unref, NULL);
}

static TttPlayer *
share_player (GHashTable *players, TttPlayer *player)
{
  TttPlayer *known = players != NULL ? g_hash_table_lookup (players, player) : player;

  if (known != NULL)
    return g_object_ref (known);

  g_hash_table_add (players, g_object_ref (player));
  return g_object_ref (player);
}

TttHistoryEntry *
ttt_history_entry_new (TttMatch *match, const char *id, const char *file, GHashTable *players)
{
  TttHistoryEntry *self = g_object_new (TTT_TYPE_HISTORY_ENTRY, NULL);

  self->id = g_strdup (id);
  self->file = g_str_equal (file, id) ? NULL : g_strdup (file);
  self->winner = ttt_position_get_winner (ttt_match_get_position (match));

  self->setup = *ttt_match_get_setup (match);
  self->setup.x = share_player (players, self->setup.x);
  self->setup.o = share_player (players, self->setup.o);
  if (self->setup.started != NULL)
    g_date_time_ref (self->setup.started);
  self->is_ahead = ttt_stamp_is_ahead (ttt_stamp_from_time (self->setup.started));

  self->n_moves = ttt_match_get_n_moves (match);
  self->moves = g_new (guint8, self->n_moves);
  for (int i = 0; i < self->n_moves; i++)
    self->moves[i] = ttt_position_get_last_move (ttt_match_get_position_at (match, i + 1));

  return self;
}

TttMatch *
ttt_history_entry_dup_match (TttHistoryEntry *self)
{
  TttMatch *match;

  g_return_val_if_fail (TTT_IS_HISTORY_ENTRY (self), NULL);

  match = ttt_match_new (&self->setup);
  for (int i = 0; i < self->n_moves; i++)
    ttt_match_play (match, self->moves[i], NULL);

  return match;
}

const char *
ttt_history_entry_get_id (TttHistoryEntry *self)
{
  return self->id;
}

const char *
ttt_history_entry_get_file (TttHistoryEntry *self)
{
  return self->file != NULL ? self->file : self->id;
}

const TttSetup *
ttt_history_entry_get_setup (TttHistoryEntry *self)
{
  return &self->setup;
}

TttSide
ttt_history_entry_get_winner (TttHistoryEntry *self)
{
  return self->winner;
}

gboolean
ttt_history_entry_has_player (TttHistoryEntry *self,
                              TttSide side,
                              TttPeople *people,
                              TttPlayer *player)
{
  TttPlayer *stored = side == TTT_SIDE_X ? self->setup.x : self->setup.o;

  return ttt_player_equal (player, ttt_people_resolve (people, stored));
}

guint
ttt_history_entry_hash (gconstpointer entry)
{
  return g_str_hash (ttt_history_entry_get_file ((TttHistoryEntry *) entry));
}

static GTimeSpan
get_utc_offset (const TttHistoryEntry *self)
{
  return self->setup.started != NULL ? g_date_time_get_utc_offset (self->setup.started) : 0;
}

gboolean
ttt_history_entry_equal (gconstpointer a, gconstpointer b)
{
  const TttHistoryEntry *first = a;
  const TttHistoryEntry *second = b;

  /* The id covers all but the goal and the time zone. */
  return first == second ||
         (g_str_equal (first->id, second->id) && g_strcmp0 (first->file, second->file) == 0 &&
          first->setup.goal == second->setup.goal &&
          get_utc_offset (first) == get_utc_offset (second));
}

int
ttt_history_entry_compare (gconstpointer a, gconstpointer b, gpointer user_data)
{
  TttHistoryEntry *first = (TttHistoryEntry *) a;
  TttHistoryEntry *second = (TttHistoryEntry *) b;
  int order = first->is_ahead - second->is_ahead;

  if (order == 0)
    order = (first->setup.started == NULL) - (second->setup.started == NULL);
  if (order == 0 && first->setup.started != NULL)
    order = g_date_time_compare (second->setup.started, first->setup.started);
  if (order != 0)
    return order;

  return strcmp (ttt_history_entry_get_file (second), ttt_history_entry_get_file (first));
}
