#include "storage/ttt-waiting-files.h"

/* What a job that reads is given. */
typedef struct
{
  TttStore *store;
  GWeakRef owner;     /* the TttWaiting, or for the replaced match the game */
  GPtrArray *matches; /* that wait */
  gboolean is_whole;  /* every file could be opened */
  TttMatch *board;
  TttMatch *replaced;
} Reading;

static Reading *
reading_new (TttStore *store, gpointer owner)
{
  Reading *reading = g_new0 (Reading, 1);

  reading->store = store;
  g_weak_ref_init (&reading->owner, owner);
  return reading;
}

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  g_weak_ref_clear (&reading->owner);
  g_clear_pointer (&reading->matches, g_ptr_array_unref);
  g_clear_object (&reading->board);
  g_clear_object (&reading->replaced);
  g_free (reading);
}

static gboolean
read_all (gpointer data, GError **error)
{
  Reading *reading = data;
  g_autoptr (GError) cause = NULL;

  g_clear_pointer (&reading->matches, g_ptr_array_unref);
  reading->matches = ttt_folder_read_waiting (ttt_store_get_folder (reading->store), &cause);
  reading->is_whole = cause == NULL;
  if (cause != NULL)
    g_propagate_error (error, g_steal_pointer (&cause));

  return reading->is_whole;
}

static gboolean
read_what_opens (gpointer data, GError **error)
{
  read_all (data, NULL);
  return TRUE;
}

static void
deliver (Reading *reading, TttWaiting *waiting)
{
  ttt_handover_apply (ttt_store_get_handover (reading->store), reading->matches);
  ttt_waiting_end_loading (waiting, reading->matches);
}

static void
on_read_again (gpointer data)
{
  g_autoptr (TttWaiting) waiting = g_weak_ref_get (&((Reading *) data)->owner);

  if (waiting != NULL)
    {
      ttt_waiting_begin_loading (waiting);
      deliver (data, waiting);
    }
}

/* Nobody is kept waiting for a file that cannot be opened: a job of its own goes on trying. */
static void
on_read (gpointer data)
{
  static const TttJobKind reading_again = { read_all, on_read_again, reading_free,
                                            TTT_TROUBLE_WAITING, TTT_FOLDER_WAITING };
  Reading *reading = data;
  g_autoptr (TttWaiting) waiting = g_weak_ref_get (&reading->owner);

  if (waiting == NULL)
    return;

  if (!reading->is_whole)
    ttt_queue_push (ttt_store_get_queue (reading->store), &reading_again,
                    reading_new (reading->store, waiting));
  deliver (reading, waiting);
}

static void
on_wanted (TttWaiting *waiting, TttStore *store)
{
  static const TttJobKind reading = { read_what_opens, on_read, reading_free };

  ttt_waiting_begin_loading (waiting);
  ttt_queue_push (ttt_store_get_queue (store), &reading, reading_new (store, waiting));
}

static void
on_added (TttWaiting *waiting, TttMatch *match, TttStore *store)
{
  ttt_handover_keep (ttt_store_get_handover (store), match);
  ttt_store_save_handover (store);
}

static void
on_removed (TttWaiting *waiting, TttMatch *match, TttStore *store)
{
  ttt_handover_drop (ttt_store_get_handover (store), match);
  ttt_store_save_handover (store);
}

static void
on_replaced (TttSeriesGame *game, GParamSpec *pspec, TttStore *store)
{
  if (g_set_object (&ttt_store_get_handover (store)->replaced, ttt_series_game_get_replaced (game)))
    ttt_store_save_handover (store);
}

static gboolean
read_replaced (gpointer data, GError **error)
{
  Reading *reading = data;

  reading->replaced =
      ttt_folder_read_replaced (ttt_store_get_folder (reading->store), reading->board);
  return TRUE;
}

static void
on_replaced_read (gpointer data)
{
  Reading *reading = data;
  g_autoptr (TttGame) game = g_weak_ref_get (&reading->owner);

  if (game == NULL || reading->replaced == NULL || ttt_match_is_over (reading->replaced) ||
      !ttt_match_is_version_of (ttt_game_get_match (game), reading->board))
    return;

  /* The disk says so already. */
  g_set_object (&ttt_store_get_handover (reading->store)->replaced, reading->replaced);
  ttt_series_game_recall_replaced (TTT_SERIES_GAME (game), reading->replaced);
}

void
ttt_waiting_files_attach (TttStore *store, TttSeriesGame *game)
{
  static const TttJobKind recalling = { read_replaced, on_replaced_read, reading_free };
  TttWaiting *waiting = ttt_series_game_get_waiting (game);
  TttMatch *board = ttt_game_get_match (TTT_GAME (game));

  g_signal_connect_object (waiting, "wanted", G_CALLBACK (on_wanted), store, G_CONNECT_DEFAULT);
  g_signal_connect_object (waiting, "added", G_CALLBACK (on_added), store, G_CONNECT_DEFAULT);
  g_signal_connect_object (waiting, "removed", G_CALLBACK (on_removed), store, G_CONNECT_DEFAULT);
  g_signal_connect_object (game, "notify::replaced", G_CALLBACK (on_replaced), store,
                           G_CONNECT_DEFAULT);

  if (board != NULL)
    {
      Reading *reading = reading_new (store, game);

      reading->board = ttt_match_copy (board);
      ttt_queue_push (ttt_store_get_queue (store), &recalling, reading);
    }
}
