#include "storage/ttt-players-file.h"

#include "model/history/ttt-history-people.h"
#include "storage/ttt-players-json.h"
#include "storage/ttt-unsaved.h"

/* What can be parsed in a few milliseconds: a family with all its progress. */
#define SMALL_FILE ((gsize) 16 * 1024)

/* Another copy of the game holds the lock for one write. That is worth a few more tries, for as
 * long as no other job is kept waiting. */
#define LOCK_TRIES 50
#define LOCK_PAUSE (10 * G_TIME_SPAN_MILLISECOND)

/* One reading of the file, joined with the players in memory, and written back if it gained. */
typedef struct
{
  TttFolder *folder;
  TttQueue *queue;
  TttHistory *history;
  GWeakRef people;
  TttRoster *ours;
  TttRoster *joined;
  gboolean is_sound; /* the file needs no mending */
} Exchange;

static TttRoster *
parse (GBytes *bytes, char **flaws, GError **error)
{
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);

  return ttt_players_json_read (text != NULL ? text : "", length, flaws, error);
}

static char *
merge (GBytes *stored, gpointer data, char **flaws, GError **error)
{
  Exchange *exchange = data;

  g_clear_pointer (&exchange->joined, ttt_roster_free);
  exchange->joined = stored != NULL ? parse (stored, flaws, error) : ttt_roster_new ();

  if (exchange->joined == NULL ||
      (!ttt_roster_join (exchange->joined, exchange->ours) && *flaws == NULL))
    return NULL;

  return ttt_players_json_write (exchange->joined, TTT_MAX_PLAYERS_SIZE);
}

static gboolean
exchange_run (gpointer data, GError **error)
{
  Exchange *exchange = data;

  for (int tries = 1;; tries++)
    {
      g_autoptr (GError) cause = NULL;

      if (ttt_folder_merge_players (exchange->folder, merge, exchange, &cause))
        return TRUE;
      if (!g_error_matches (cause, TTT_FILE_ERROR, TTT_FILE_ERROR_LOCKED) || tries == LOCK_TRIES ||
          ttt_queue_has_waiting (exchange->queue))
        {
          g_propagate_error (error, g_steal_pointer (&cause));
          return FALSE;
        }

      g_usleep (LOCK_PAUSE);
    }
}

/* The matches that should have gone with a removed player: a kill may have left them, or a second
 * copy of the game may have finished one. */
static GPtrArray *
list_leftovers (TttHistory *history, TttPeople *people)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (history)); i++)
    {
      g_autoptr (TttHistoryEntry) entry = g_list_model_get_item (G_LIST_MODEL (history), i);

      if (ttt_people_has_removed_match (people, ttt_history_entry_get_setup (entry)))
        g_ptr_array_add (entries, g_steal_pointer (&entry));
    }

  return entries;
}

static gboolean
has_removed (const TttRoster *roster)
{
  for (guint i = 0; i < roster->persons->len; i++)
    if (((TttPerson *) roster->persons->pdata[i])->choices[TTT_PREFERENCE_REMOVED].value)
      return TRUE;

  return FALSE;
}

/* Leftovers go only when the file has just been read, since another copy may have undone the
 * removal. */
static void
exchange_done (gpointer data)
{
  Exchange *exchange = data;
  g_autoptr (TttPeople) people = g_weak_ref_get (&exchange->people);
  g_autoptr (GPtrArray) leftovers = NULL;

  if (people == NULL || exchange->joined == NULL)
    return;

  ttt_people_join (people, exchange->joined);
  if (has_removed (exchange->joined))
    {
      leftovers = list_leftovers (exchange->history, people);
      ttt_history_delete_all (exchange->history, leftovers);
    }
}

static void
exchange_free (gpointer data)
{
  Exchange *exchange = data;

  g_weak_ref_clear (&exchange->people);
  ttt_roster_free (exchange->ours);
  g_clear_pointer (&exchange->joined, ttt_roster_free);
  g_free (exchange);
}

static void
exchange_list_unsaved (gpointer data, GPtrArray *list)
{
  Exchange *exchange = data;
  g_autofree char *text = ttt_players_json_write (exchange->ours, TTT_MAX_PLAYERS_SIZE);

  if (exchange->ours->persons->len > 0)
    ttt_unsaved_list_add (list, TTT_FOLDER_PLAYERS, text);
}

static const TttJobKind exchanging = {
  .run = exchange_run,
  .done = exchange_done,
  .free = exchange_free,
  .trouble = TTT_TROUBLE_PLAYERS,
  .file = TTT_FOLDER_PLAYERS,
  .list_unsaved = exchange_list_unsaved,
};

static Exchange *
exchange_new (TttFolder *folder, TttQueue *queue, TttHistory *history, TttPeople *people)
{
  Exchange *exchange = g_new0 (Exchange, 1);

  exchange->folder = folder;
  exchange->queue = queue;
  exchange->history = history;
  g_weak_ref_init (&exchange->people, people);
  exchange->ours = ttt_people_copy_roster (people);
  return exchange;
}

/* It takes the place of a save that is still waiting or has failed, so it holds everybody. */
static void
save (TttPeople *people, TttStore *store)
{
  TttQueue *queue = ttt_store_get_queue (store);

  ttt_queue_push (
      queue, &exchanging,
      exchange_new (ttt_store_get_folder (store), queue, ttt_store_get_history (store), people));
}

/* A save reads the file, and then sees to them. */
static void
look_for_leftovers (TttHistory *history, GParamSpec *pspec, TttPeople *people)
{
  g_autoptr (GPtrArray) leftovers = NULL;

  if (ttt_history_get_loading (history))
    return;

  leftovers = list_leftovers (history, people);
  if (leftovers->len > 0)
    g_signal_emit_by_name (people, "edited");
}

/* Reading takes no lock, since the file is only ever replaced whole. Returns FALSE, and has done
 * nothing, if there are more than @limit bytes. */
static gboolean
read_file (Exchange *exchange, gsize limit)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = ttt_folder_read_players (exchange->folder, &error);
  g_autofree char *flaws = NULL;

  if (bytes != NULL && g_bytes_get_size (bytes) > limit)
    return FALSE;

  if (bytes != NULL)
    exchange->joined = parse (bytes, &flaws, NULL);
  exchange->is_sound = (exchange->joined != NULL && flaws == NULL) ||
                       g_error_matches (error, TTT_FILE_ERROR, TTT_FILE_ERROR_MISSING);
  return TRUE;
}

static gboolean
load_run (gpointer data, GError **error)
{
  return read_file (data, G_MAXSIZE);
}

/* An exchange mends a file that is flawed, and sets aside one that is damaged. */
static void
load_done (gpointer data)
{
  Exchange *load = data;
  g_autoptr (TttPeople) people = g_weak_ref_get (&load->people);

  exchange_done (load);
  if (people != NULL && !load->is_sound)
    ttt_queue_push (load->queue, &exchanging,
                    exchange_new (load->folder, load->queue, load->history, people));
}

TttPeople *
ttt_players_file_load (TttStore *store, TttMatch *resumed)
{
  static const TttJobKind loading = { load_run, load_done, exchange_free };
  TttPeople *people = ttt_people_new ();
  Exchange *load = exchange_new (ttt_store_get_folder (store), ttt_store_get_queue (store),
                                 ttt_store_get_history (store), people);

  if (read_file (load, SMALL_FILE))
    {
      load_done (load);
      exchange_free (load);
    }
  else
    {
      ttt_queue_push (load->queue, &loading, load);
    }

  if (resumed != NULL)
    ttt_people_meet_again (people, resumed);

  g_signal_connect_object (people, "edited", G_CALLBACK (save), store, G_CONNECT_DEFAULT);
  ttt_history_introduce_people (ttt_store_get_history (store), people);
  g_signal_connect_object (ttt_store_get_history (store), "notify::loading",
                           G_CALLBACK (look_for_leftovers), people, G_CONNECT_DEFAULT);
  return people;
}
