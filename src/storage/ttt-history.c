#include "storage/ttt-history.h"

#include "storage/ttt-folder.h"
#include "storage/ttt-history-entry-private.h"
#include "storage/ttt-store-private.h"
#include "storage/ttt-tally.h"

/* The first batch fills a window. The others are small enough to add between two frames. */
#define FIRST_BATCH_SIZE 32
#define BATCH_SIZE 128

/* The files still to be read. It passes from one batch's task to the next. */
typedef struct
{
  TttListing *listing;
  guint next;
  GHashTable *players;
  guint n_damaged;
} Loader;

struct _TttHistory
{
  GObject parent_instance;

  TttStore *store;
  GSequence *entries; /* the newest first */
  GHashTable *places; /* an entry's name → its GSequenceIter */
  TttTally *tally;
  guint n_damaged;

  GCancellable *loading; /* NULL once everything has been read */
  GHashTable *deleted;   /* names deleted while loading, which a batch may still bring */
};

static void ttt_history_list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (TttHistory,
                               ttt_history,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL,
                                                      ttt_history_list_model_init))

enum
{
  PROP_LOADING = 1,
  PROP_N_DAMAGED,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static GType
ttt_history_get_item_type (GListModel *model)
{
  return TTT_TYPE_HISTORY_ENTRY;
}

static guint
ttt_history_get_n_items (GListModel *model)
{
  return g_sequence_get_length (TTT_HISTORY (model)->entries);
}

static gpointer
ttt_history_get_item (GListModel *model, guint position)
{
  if (position >= ttt_history_get_n_items (model))
    return NULL;

  return g_object_ref (
      g_sequence_get (g_sequence_get_iter_at_pos (TTT_HISTORY (model)->entries, (int) position)));
}

static void
ttt_history_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = ttt_history_get_item_type;
  iface->get_n_items = ttt_history_get_n_items;
  iface->get_item = ttt_history_get_item;
}

/* @entries are in order. Those that land side by side are announced together. */
static void
add_entries (TttHistory *self, TttHistoryEntry **entries, guint n_entries)
{
  GSequenceIter *run_end = NULL;
  guint run_start = 0;
  guint run_length = 0;

  for (guint i = 0; i < n_entries; i++)
    {
      const char *name = ttt_history_entry_get_name (entries[i]);
      GSequenceIter *before;

      if (g_hash_table_contains (self->places, name) || g_hash_table_contains (self->deleted, name))
        continue;

      before = g_sequence_search (self->entries, entries[i], ttt_history_entry_compare, NULL);
      if (before != run_end)
        {
          if (run_length > 0)
            g_list_model_items_changed (G_LIST_MODEL (self), run_start, 0, run_length);
          run_end = before;
          run_start = g_sequence_iter_get_position (before);
          run_length = 0;
        }

      g_hash_table_insert (self->places, (gpointer) name,
                           g_sequence_insert_before (before, g_object_ref (entries[i])));
      ttt_tally_add (self->tally, entries[i]);
      run_length++;
    }

  if (run_length > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), run_start, 0, run_length);
}

static void
loader_clear (gpointer data)
{
  Loader *loader = data;

  ttt_listing_free (loader->listing);
  g_hash_table_unref (loader->players);
}

static void
loader_unref (gpointer loader)
{
  g_atomic_rc_box_release_full (loader, loader_clear);
}

static int
compare_entry_pointers (gconstpointer a, gconstpointer b)
{
  return ttt_history_entry_compare (*(const gpointer *) a, *(const gpointer *) b, NULL);
}

static void
read_batch_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Loader *loader = data;
  TttListing *listing = loader->listing;
  GPtrArray *batch = g_ptr_array_new_with_free_func (g_object_unref);
  guint end =
      MIN (listing->names->len, loader->next + (loader->next == 0 ? FIRST_BATCH_SIZE : BATCH_SIZE));
  GHashTableIter iter;
  gpointer unwritten_name;
  gpointer unwritten;

  g_hash_table_iter_init (&iter, listing->unwritten);
  while (g_hash_table_iter_next (&iter, &unwritten_name, &unwritten))
    {
      g_ptr_array_add (batch, ttt_history_entry_new (unwritten_name, unwritten, loader->players));
      g_hash_table_iter_remove (&iter);
    }

  for (; loader->next < end && !g_cancellable_is_cancelled (cancellable); loader->next++)
    {
      const char *name = listing->names->pdata[loader->next];
      g_autofree char *file = g_build_filename (TTT_FOLDER_MATCHES, name, NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (TttMatch) match = ttt_folder_read (listing->folder, file, &error);

      if (match != NULL)
        g_ptr_array_add (batch, ttt_history_entry_new (name, match, loader->players));
      else if (!g_error_matches (error, TTT_FILE_ERROR, TTT_FILE_ERROR_MISSING))
        loader->n_damaged++;
    }

  g_ptr_array_sort (batch, compare_entry_pointers);
  g_task_return_pointer (task, batch, (GDestroyNotify) g_ptr_array_unref);
}

static void read_batch (TttHistory *self, Loader *loader);

static void
on_batch_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GPtrArray) batch = g_task_propagate_pointer (G_TASK (result), NULL);
  Loader *loader = g_task_get_task_data (G_TASK (result));
  g_autoptr (TttHistory) self = NULL;
  gboolean is_last;
  guint n_damaged;

  /* Cancelled, so the history may be gone. */
  if (batch == NULL)
    return;

  self = g_object_ref (user_data);
  is_last = loader->next == loader->listing->names->len;
  n_damaged = loader->n_damaged;
  if (!is_last)
    read_batch (self, loader);

  add_entries (self, (TttHistoryEntry **) batch->pdata, batch->len);

  /* Counts that changed with every batch would only flicker, and keep the view busy. */
  if (is_last)
    ttt_tally_publish (self->tally);

  /* Counting afresh after a clear, the number holds still until it is known. */
  if (n_damaged > self->n_damaged || (is_last && n_damaged < self->n_damaged))
    {
      self->n_damaged = n_damaged;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_N_DAMAGED]);
    }

  if (is_last && self->loading == g_task_get_cancellable (G_TASK (result)))
    {
      g_clear_object (&self->loading);
      g_hash_table_remove_all (self->deleted);
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LOADING]);
    }
}

static void
read_batch (TttHistory *self, Loader *loader)
{
  g_autoptr (GTask) task = g_task_new (NULL, self->loading, on_batch_read, self);

  g_task_set_source_tag (task, read_batch);
  /* After the first rows, input and drawing come first. */
  g_task_set_priority (task, loader->next == 0 ? G_PRIORITY_DEFAULT : G_PRIORITY_DEFAULT_IDLE);
  g_task_set_task_data (task, g_atomic_rc_box_acquire (loader), loader_unref);
  g_task_run_in_thread (task, read_batch_in_thread);
}

static void
on_listed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  TttListing *listing = ttt_store_list_finish (result, NULL);
  Loader *loader;

  /* Cancelled, so the history may be gone. */
  if (listing == NULL)
    return;

  loader = g_atomic_rc_box_new0 (Loader);
  loader->listing = listing;
  loader->players = ttt_history_entry_new_player_table ();
  read_batch (user_data, loader);
  loader_unref (loader);
}

static void
stop_loading (TttHistory *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
}

static void
start_loading (TttHistory *self)
{
  self->loading = g_cancellable_new ();
  ttt_store_list_async (self->store, self->loading, on_listed, self);
}

static void
on_recorded (TttHistory *self, const char *name, TttMatch *match)
{
  g_autoptr (TttHistoryEntry) entry = ttt_history_entry_new (name, match, NULL);

  g_hash_table_remove (self->deleted, name);
  add_entries (self, &entry, 1);
  ttt_tally_publish (self->tally);
}

static void
on_deleted (TttHistory *self, const char *name)
{
  GSequenceIter *place = g_hash_table_lookup (self->places, name);
  guint position;

  if (self->loading != NULL)
    g_hash_table_add (self->deleted, g_strdup (name));
  if (place == NULL)
    return;

  position = g_sequence_iter_get_position (place);
  ttt_tally_remove (self->tally, g_sequence_get (place));
  g_hash_table_remove (self->places, name);
  g_sequence_remove (place);

  g_list_model_items_changed (G_LIST_MODEL (self), position, 1, 0);
  ttt_tally_publish (self->tally);
}

static void
on_cleared (TttHistory *self)
{
  g_autoptr (GSequence) old = g_steal_pointer (&self->entries);

  /* What is on its way is out of date, but the damaged files have still to be counted. */
  if (self->loading != NULL)
    {
      stop_loading (self);
      start_loading (self);
    }

  self->entries = g_sequence_new (g_object_unref);
  g_hash_table_remove_all (self->places);
  if (!g_sequence_is_empty (old))
    g_list_model_items_changed (G_LIST_MODEL (self), 0, g_sequence_get_length (old), 0);
  ttt_tally_clear (self->tally);
}

static void
ttt_history_dispose (GObject *object)
{
  TttHistory *self = TTT_HISTORY (object);

  stop_loading (self);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (ttt_history_parent_class)->dispose (object);
}

static void
ttt_history_finalize (GObject *object)
{
  TttHistory *self = TTT_HISTORY (object);

  ttt_tally_free (self->tally);
  g_hash_table_unref (self->places);
  g_hash_table_unref (self->deleted);
  g_sequence_free (self->entries);

  G_OBJECT_CLASS (ttt_history_parent_class)->finalize (object);
}

static void
ttt_history_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TttHistory *self = TTT_HISTORY (object);

  switch (id)
    {
    case PROP_LOADING:
      g_value_set_boolean (value, ttt_history_get_loading (self));
      break;
    case PROP_N_DAMAGED:
      g_value_set_uint (value, self->n_damaged);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ttt_history_class_init (TttHistoryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->dispose = ttt_history_dispose;
  object_class->finalize = ttt_history_finalize;
  object_class->get_property = ttt_history_get_property;

  properties[PROP_LOADING] = g_param_spec_boolean ("loading", NULL, NULL, FALSE, flags);
  properties[PROP_N_DAMAGED] = g_param_spec_uint ("n-damaged", NULL, NULL, 0, G_MAXUINT, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
ttt_history_init (TttHistory *self)
{
  self->entries = g_sequence_new (g_object_unref);
  self->places = g_hash_table_new (g_str_hash, g_str_equal);
  self->deleted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->tally = ttt_tally_new ();
}

TttHistory *
ttt_history_new (TttStore *store)
{
  TttHistory *self;

  g_return_val_if_fail (TTT_IS_STORE (store), NULL);

  self = g_object_new (TTT_TYPE_HISTORY, NULL);
  self->store = g_object_ref (store);
  g_signal_connect_object (store, "recorded", G_CALLBACK (on_recorded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (store, "deleted", G_CALLBACK (on_deleted), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (store, "cleared", G_CALLBACK (on_cleared), self, G_CONNECT_SWAPPED);
  start_loading (self);

  return self;
}

gboolean
ttt_history_get_loading (TttHistory *self)
{
  g_return_val_if_fail (TTT_IS_HISTORY (self), FALSE);

  return self->loading != NULL;
}

guint
ttt_history_get_n_damaged (TttHistory *self)
{
  g_return_val_if_fail (TTT_IS_HISTORY (self), 0);

  return self->n_damaged;
}

GListModel *
ttt_history_get_records (TttHistory *self)
{
  g_return_val_if_fail (TTT_IS_HISTORY (self), NULL);

  return ttt_tally_get_records (self->tally);
}

void
ttt_history_delete (TttHistory *self, TttHistoryEntry *entry)
{
  g_autofree char *name = NULL;
  g_autoptr (TttMatch) match = NULL;
  g_autoptr (TttMatch) successor = NULL;
  GSequenceIter *newest;

  g_return_if_fail (TTT_IS_HISTORY (self));
  g_return_if_fail (TTT_IS_HISTORY_ENTRY (entry));

  /* The list may hold the last reference to the entry. */
  name = g_strdup (ttt_history_entry_get_name (entry));
  match = ttt_history_entry_dup_match (entry);

  newest = g_sequence_get_begin_iter (self->entries);
  if (newest == g_hash_table_lookup (self->places, name))
    newest = g_sequence_iter_next (newest);
  if (!g_sequence_iter_is_end (newest))
    successor = ttt_history_entry_dup_match (g_sequence_get (newest));

  ttt_store_delete (self->store, name, match, successor);
}

void
ttt_history_restore (TttHistory *self, TttHistoryEntry *entry)
{
  g_autoptr (TttMatch) match = NULL;

  g_return_if_fail (TTT_IS_HISTORY (self));
  g_return_if_fail (TTT_IS_HISTORY_ENTRY (entry));

  match = ttt_history_entry_dup_match (entry);
  ttt_store_restore (self->store, ttt_history_entry_get_name (entry), match);
}

void
ttt_history_clear (TttHistory *self)
{
  g_return_if_fail (TTT_IS_HISTORY (self));

  ttt_store_clear (self->store);
}
