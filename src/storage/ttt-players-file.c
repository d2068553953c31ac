#include "storage/ttt-players-file.h"

#include "storage/ttt-players-json.h"

/* What can be parsed in a few milliseconds: a family with all its progress. */
#define SMALL_FILE ((gsize) 16 * 1024)
/* The first matches to load hold the latest players, whom a chooser is waiting for. */
#define FIRST_MATCHES 100

/* One reading of the file, joined with the players in memory, and written back if it gained. */
typedef struct
{
  TttFolder *folder;
  GWeakRef people;
  GPtrArray *ours;
  GPtrArray *joined;
} Exchange;

static void save (TttPeople *people, TttStore *store);

static GPtrArray *
parse (GBytes *bytes, GError **error)
{
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);

  return ttt_players_json_read (text != NULL ? text : "", length, error);
}

static char *
merge (GBytes *stored, gpointer data, GError **error)
{
  Exchange *exchange = data;

  g_clear_pointer (&exchange->joined, g_ptr_array_unref);
  exchange->joined = stored != NULL ? parse (stored, error) : ttt_persons_new ();

  if (exchange->joined == NULL || !ttt_persons_join (exchange->joined, exchange->ours))
    return NULL;

  return ttt_players_json_write (exchange->joined, TTT_MAX_PLAYERS_SIZE);
}

static gboolean
exchange_run (gpointer data, GError **error)
{
  Exchange *exchange = data;

  return ttt_folder_merge_players (exchange->folder, merge, exchange, error);
}

/* Takes in what another copy of the game had written. */
static void
exchange_done (gpointer data)
{
  Exchange *exchange = data;
  g_autoptr (TttPeople) people = g_weak_ref_get (&exchange->people);

  if (people == NULL || exchange->joined == NULL)
    return;

  g_signal_handlers_block_matched (people, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, save, NULL);
  ttt_people_join (people, exchange->joined);
  g_signal_handlers_unblock_matched (people, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, save, NULL);
}

static void
exchange_free (gpointer data)
{
  Exchange *exchange = data;

  g_weak_ref_clear (&exchange->people);
  g_ptr_array_unref (exchange->ours);
  g_clear_pointer (&exchange->joined, g_ptr_array_unref);
  g_free (exchange);
}

static void
exchange_list_unsaved (gpointer data, GPtrArray *list)
{
  Exchange *exchange = data;
  g_autofree char *text = ttt_players_json_write (exchange->ours, TTT_MAX_PLAYERS_SIZE);

  if (exchange->ours->len > 0)
    ttt_unsaved_list_add (list, TTT_FOLDER_PLAYERS, text);
}

/* It takes the place of a save that is still waiting or has failed, so it holds everybody. */
static void
save (TttPeople *people, TttStore *store)
{
  static const TttJobKind exchanging = {
    exchange_run,        exchange_done,      exchange_free,
    TTT_TROUBLE_PLAYERS, TTT_FOLDER_PLAYERS, .list_unsaved = exchange_list_unsaved
  };
  Exchange *exchange = g_new0 (Exchange, 1);

  exchange->folder = ttt_store_get_folder (store);
  g_weak_ref_init (&exchange->people, people);
  exchange->ours = ttt_people_copy_persons (people);
  ttt_queue_push (ttt_store_get_queue (store), &exchanging, exchange);
}

static void
meet_entries (TttPeople *people, GPtrArray *entries)
{
  g_autoptr (GPtrArray) setups = g_ptr_array_sized_new (entries->len);

  for (guint i = 0; i < entries->len; i++)
    g_ptr_array_add (setups,
                     (gpointer) ttt_history_entry_get_setup (g_ptr_array_index (entries, i)));

  ttt_people_meet_all (people, setups);
}

static void
meet_history (TttPeople *people, GListModel *history)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (history); i++)
    g_ptr_array_add (entries, g_list_model_get_item (history, i));

  meet_entries (people, entries);
}

static void
on_history_changed (GListModel *history, guint position, guint removed, guint added, gpointer data)
{
  if (added > 0 && g_list_model_get_n_items (history) <= FIRST_MATCHES)
    meet_history (data, history);
}

static void
on_loading_changed (TttHistory *history, GParamSpec *pspec, gpointer data)
{
  if (!ttt_history_get_loading (history))
    meet_history (data, G_LIST_MODEL (history));
}

/* Returns whether there is nothing left to read. */
static gboolean
read_small_file (TttPeople *people, TttStore *store)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = ttt_folder_read_players (ttt_store_get_folder (store), &error);
  g_autoptr (GPtrArray) persons = NULL;

  if (bytes == NULL)
    return g_error_matches (error, TTT_FILE_ERROR, TTT_FILE_ERROR_MISSING);

  if (g_bytes_get_size (bytes) <= SMALL_FILE)
    persons = parse (bytes, NULL);
  if (persons != NULL)
    ttt_people_join (people, persons);

  return persons != NULL;
}

TttPeople *
ttt_players_file_load (TttStore *store, TttMatch *resumed)
{
  TttHistory *history = ttt_store_get_history (store);
  TttPeople *people = ttt_people_new ();

  /* An exchange also sets aside a file that is damaged. With no players yet, it writes nothing. */
  if (!read_small_file (people, store))
    save (people, store);
  if (resumed != NULL)
    {
      g_autoptr (GPtrArray) setups = g_ptr_array_new ();

      g_ptr_array_add (setups, (gpointer) ttt_match_get_setup (resumed));
      ttt_people_meet_all (people, setups);
    }

  g_signal_connect_object (people, "changed", G_CALLBACK (save), store, G_CONNECT_DEFAULT);
  g_signal_connect_object (people, "wanted", G_CALLBACK (ttt_history_ensure_loaded), history,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (history, "items-changed", G_CALLBACK (on_history_changed), people,
                           G_CONNECT_DEFAULT);
  g_signal_connect_object (history, "notify::loading", G_CALLBACK (on_loading_changed), people,
                           G_CONNECT_DEFAULT);
  /* Matches can be deleted before the load is over, and their players stay. */
  g_signal_connect_object (history, "deleted", G_CALLBACK (meet_entries), people,
                           G_CONNECT_SWAPPED);

  return people;
}
