#include "sitting.h"

#include <string.h>

#include "storage/ttt-players-file.h"
#include "storage/ttt-waiting-files.h"

static void
save (TttGame *game, TttStore *store)
{
  ttt_store_save (store, ttt_game_get_match (game));
}

Sitting *
sitting_launch (const char *folder)
{
  Sitting *self = g_new0 (Sitting, 1);
  g_autoptr (TttMatch) match = NULL;

  self->store = ttt_store_new (folder);
  match = ttt_store_resume (self->store);
  self->people = ttt_players_file_load (self->store, match);
  self->game = ttt_series_game_new (g_rand_new_with_seed (1), self->people);
  if (match != NULL)
    ttt_series_game_resume (TTT_SERIES_GAME (self->game), match);

  ttt_waiting_files_attach (self->store, TTT_SERIES_GAME (self->game));
  g_signal_connect (self->game, "changed", G_CALLBACK (save), self->store);
  ttt_store_flush (self->store);
  return self;
}

void
sitting_quit (Sitting *self)
{
  ttt_store_close (self->store);
  g_assert_finalize_object (self->game);
  g_object_unref (self->people);
  g_assert_finalize_object (self->store);
  g_free (self);
}

static TttPlayer *
new_person (char letter)
{
  return ttt_player_new_person ((char[]){ letter, '\0' }, NULL);
}

void
sitting_look (Sitting *self)
{
  TttWaiting *waiting = ttt_series_game_get_waiting (TTT_SERIES_GAME (self->game));

  ttt_waiting_want (waiting);
  ttt_store_flush (self->store);
  g_assert_false (ttt_waiting_is_loading (waiting));
}

void
sitting_start (Sitting *self, const char *pair)
{
  g_autoptr (TttPlayer) x = new_person (pair[0]);
  g_autoptr (TttPlayer) o = new_person (pair[1]);

  sitting_look (self);
  ttt_series_game_begin (TTT_SERIES_GAME (self->game),
                         &(TttSetup){ .x = x, .o = o, .starter = TTT_STARTER_TURNS, .goal = 3 });
}

void
sitting_continue (Sitting *self, const char *pair)
{
  g_autoptr (TttPlayer) one = new_person (pair[0]);
  g_autoptr (TttPlayer) other = new_person (pair[1]);
  g_autoptr (TttMatch) match = NULL;

  sitting_look (self);
  match = ttt_series_game_find (TTT_SERIES_GAME (self->game), one, other);
  g_assert_nonnull (match);
  ttt_series_game_continue (TTT_SERIES_GAME (self->game), match);
}

void
sitting_play (Sitting *self, const char *moves)
{
  for (; *moves != '\0'; moves++)
    g_assert_true (ttt_game_play (self->game, *moves - '0', NULL));
}

static int
compare_texts (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

const char *
sitting_list (Sitting *self)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  char *list;

  sitting_look (self);
  for (const char *letter = "ABCDEF"; *letter != '\0'; letter++)
    {
      g_autoptr (TttPlayer) person = new_person (*letter);
      g_autoptr (GPtrArray) theirs = ttt_series_game_list (TTT_SERIES_GAME (self->game), person);

      for (guint i = 0; i < theirs->len; i++)
        {
          g_autoptr (TttMatch) shown = ttt_people_resolve_match (self->people, theirs->pdata[i]);
          const TttSetup *setup = ttt_match_get_setup (shown);

          g_assert_false (ttt_match_is_over (shown));
          if (ttt_player_equal (setup->x, person))
            g_ptr_array_add (texts,
                             g_strdup_printf ("%c%s %d-%d %d", *letter,
                                              ttt_player_get_name (setup->o), setup->score.x,
                                              setup->score.o, ttt_match_get_n_moves (shown)));
        }
    }

  g_ptr_array_sort (texts, compare_texts);
  list = g_strjoinv (", ", (char **) texts->pdata);
  g_test_queue_free (list);
  return list;
}
