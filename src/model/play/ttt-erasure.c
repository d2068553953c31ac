#include "model/play/ttt-erasure.h"

#include "model/play/ttt-series-game.h"
#include "model/play/ttt-series.h"
#include "model/players/ttt-people-edit.h"

struct _TttErasure
{
  GObject parent_instance;

  TttSeriesGame *game;
  TttPeopleEdit *edit;
  GPtrArray *unfinished;
  TttMatch *board; /* what had to leave it, or NULL */

  TttHistory *history; /* both NULL for a reset */
  GPtrArray *finished;
};

G_DEFINE_FINAL_TYPE (TttErasure, ttt_erasure, G_TYPE_OBJECT)

static void
ttt_erasure_finalize (GObject *object)
{
  TttErasure *self = TTT_ERASURE (object);

  g_object_unref (self->game);
  g_object_unref (self->edit);
  g_ptr_array_unref (self->unfinished);
  g_clear_object (&self->board);
  g_clear_object (&self->history);
  g_clear_pointer (&self->finished, g_ptr_array_unref);

  G_OBJECT_CLASS (ttt_erasure_parent_class)->finalize (object);
}

static void
ttt_erasure_class_init (TttErasureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_erasure_finalize;
}

static void
ttt_erasure_init (TttErasure *self)
{
}

static GPtrArray *
list_unfinished_alone (TttGame *game, TttPlayer *person)
{
  GPtrArray *matches = ttt_series_game_list (TTT_SERIES_GAME (game), person);

  for (guint i = matches->len; i-- > 0;)
    if (ttt_match_get_computer_side (matches->pdata[i]) == TTT_SIDE_NONE)
      g_ptr_array_remove_index (matches, i);

  return matches;
}

static GPtrArray *
list_finished_alone (TttGame *game, TttHistory *history, TttPlayer *person)
{
  g_autoptr (GPtrArray) theirs =
      ttt_history_list_matches_of (history, ttt_game_get_people (game), person, G_MAXUINT);
  GPtrArray *entries = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < theirs->len; i++)
    {
      const TttSetup *setup = ttt_history_entry_get_setup (theirs->pdata[i]);

      if (ttt_player_is_computer (setup->x) || ttt_player_is_computer (setup->o))
        g_ptr_array_add (entries, g_object_ref (theirs->pdata[i]));
    }

  return entries;
}

/* The player changes first: the rest follows from that, should the game be killed on the way.
 * Takes @unfinished. */
static TttErasure *
erase (TttGame *game,
       TttPlayer *person,
       void (*change) (TttPeopleEdit *edit, TttPlayer *person),
       GPtrArray *unfinished)
{
  TttErasure *self = g_object_new (TTT_TYPE_ERASURE, NULL);
  g_autoptr (TttMatch) board = g_object_ref (ttt_game_get_match (game));

  self->game = g_object_ref (TTT_SERIES_GAME (game));
  self->edit = ttt_people_edit_new (ttt_game_get_people (game));
  self->unfinished = unfinished;

  change (self->edit, person);
  for (guint i = 0; i < unfinished->len; i++)
    ttt_series_game_end (self->game, unfinished->pdata[i]);

  if (board != ttt_game_get_match (game))
    self->board = ttt_match_is_over (board) ? ttt_series_sketch_next (board) : g_object_ref (board);

  return self;
}

TttErasure *
ttt_erasure_reset (TttGame *game, TttPlayer *person)
{
  return erase (game, person, ttt_people_edit_reset, list_unfinished_alone (game, person));
}

TttErasure *
ttt_erasure_remove (TttGame *game, TttHistory *history, TttPlayer *person)
{
  GPtrArray *finished = list_finished_alone (game, history, person);
  TttErasure *self = erase (game, person, ttt_people_edit_remove,
                            ttt_series_game_list (TTT_SERIES_GAME (game), person));

  self->history = g_object_ref (history);
  self->finished = finished;
  ttt_history_delete_all (history, finished);
  return self;
}

/* A series that is between two matches has none to speak of. */
static guint
count_begun (GPtrArray *matches)
{
  guint count = 0;

  for (guint i = 0; i < matches->len; i++)
    count += ttt_match_has_person_moved (matches->pdata[i]);

  return count;
}

TttErasureCount
ttt_erasure_count_reset (TttGame *game, TttPlayer *person)
{
  g_autoptr (GPtrArray) unfinished = list_unfinished_alone (game, person);

  return (TttErasureCount){ .unfinished = count_begun (unfinished) };
}

TttErasureCount
ttt_erasure_count_removal (TttGame *game, TttHistory *history, TttPlayer *person)
{
  g_autoptr (GPtrArray) finished = list_finished_alone (game, history, person);
  g_autoptr (GPtrArray) unfinished = ttt_series_game_list (TTT_SERIES_GAME (game), person);

  return (TttErasureCount){ finished->len, count_begun (unfinished) };
}

void
ttt_erasure_undo (TttErasure *self)
{
  TttWaiting *waiting = ttt_series_game_get_waiting (self->game);

  ttt_people_edit_undo (self->edit);
  if (self->history != NULL)
    ttt_history_restore_all (self->history, self->finished);

  for (guint i = 0; i < self->unfinished->len; i++)
    ttt_waiting_add (waiting, self->unfinished->pdata[i]);

  if (self->board != NULL)
    ttt_series_game_bring_back (self->game, self->board);
}
