#include "model/history/ttt-history.h"

struct _TttHistory
{
  GObject parent_instance;

  GListStore *entries;
  GHashTable *ids;   /* borrowed from the entries */
  GPtrArray *copies; /* further files that hold a match which is listed already */

  gboolean was_asked;
  gboolean loading;
  guint n_damaged;
  char *problem;
};

static void ttt_history_list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (TttHistory,
                               ttt_history,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL,
                                                      ttt_history_list_model_init))

enum
{
  LOAD,
  DELETED,
  RESTORED,
  CLEARED,
  N_SIGNALS,
};

static GParamSpec *loading_property;
static guint signals[N_SIGNALS];

static GType
ttt_history_get_item_type (GListModel *model)
{
  return TTT_TYPE_HISTORY_ENTRY;
}

static guint
ttt_history_get_n_items (GListModel *model)
{
  return g_list_model_get_n_items (G_LIST_MODEL (TTT_HISTORY (model)->entries));
}

static gpointer
ttt_history_get_item (GListModel *model, guint position)
{
  return g_list_model_get_item (G_LIST_MODEL (TTT_HISTORY (model)->entries), position);
}

static void
ttt_history_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = ttt_history_get_item_type;
  iface->get_n_items = ttt_history_get_n_items;
  iface->get_item = ttt_history_get_item;
}

static void
ttt_history_finalize (GObject *object)
{
  TttHistory *self = TTT_HISTORY (object);

  g_hash_table_unref (self->ids);
  g_object_unref (self->entries);
  g_ptr_array_unref (self->copies);
  g_free (self->problem);

  G_OBJECT_CLASS (ttt_history_parent_class)->finalize (object);
}

static void
ttt_history_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (pspec == loading_property)
    g_value_set_boolean (value, TTT_HISTORY (object)->loading);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ttt_history_class_init (TttHistoryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  object_class->finalize = ttt_history_finalize;
  object_class->get_property = ttt_history_get_property;

  loading_property = g_param_spec_boolean ("loading", NULL, NULL, FALSE,
                                           G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, loading_property);

  signals[LOAD] =
      g_signal_new ("load", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[DELETED] = g_signal_new ("deleted", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_PTR_ARRAY);
  signals[RESTORED] = g_signal_new ("restored", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 1, TTT_TYPE_HISTORY_ENTRY);
  signals[CLEARED] =
      g_signal_new ("cleared", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ttt_history_init (TttHistory *self)
{
  self->entries = g_list_store_new (TTT_TYPE_HISTORY_ENTRY);
  self->ids = g_hash_table_new (g_str_hash, g_str_equal);
  self->copies = g_ptr_array_new_with_free_func (g_object_unref);

  g_signal_connect_swapped (self->entries, "items-changed", G_CALLBACK (g_list_model_items_changed),
                            self);
}

TttHistory *
ttt_history_new (void)
{
  return g_object_new (TTT_TYPE_HISTORY, NULL);
}

static void
empty (TttHistory *self)
{
  g_hash_table_remove_all (self->ids);
  g_ptr_array_set_size (self->copies, 0);
  g_list_store_remove_all (self->entries);
}

static void
set_state (TttHistory *self, gboolean loading, guint n_damaged, const char *problem)
{
  gboolean was_loading = self->loading;

  self->loading = loading;
  self->n_damaged = n_damaged;
  g_free (self->problem);
  self->problem = g_strdup (problem);

  if (loading != was_loading)
    g_object_notify_by_pspec (G_OBJECT (self), loading_property);
}

void
ttt_history_load (TttHistory *self)
{
  g_return_if_fail (TTT_IS_HISTORY (self));

  self->was_asked = TRUE;
  set_state (self, TRUE, 0, NULL);
  empty (self);
  g_signal_emit (self, signals[LOAD], 0);
}

void
ttt_history_ensure_loaded (TttHistory *self)
{
  g_return_if_fail (TTT_IS_HISTORY (self));

  if (!self->was_asked)
    ttt_history_load (self);
}

void
ttt_history_end_load (TttHistory *self, guint n_damaged, const char *problem)
{
  g_return_if_fail (TTT_IS_HISTORY (self));

  set_state (self, FALSE, n_damaged, problem);
}

static int
compare_entry_pointers (gconstpointer a, gconstpointer b)
{
  return ttt_history_entry_compare (*(const gpointer *) a, *(const gpointer *) b, NULL);
}

void
ttt_history_add (TttHistory *self, TttHistoryEntry **entries, guint n_entries)
{
  GListModel *model = G_LIST_MODEL (self);
  g_autoptr (TttHistoryEntry) oldest =
      g_list_model_get_item (model, g_list_model_get_n_items (model) - 1);
  g_autoptr (GPtrArray) older = g_ptr_array_new ();

  for (guint i = 0; i < n_entries; i++)
    {
      const char *id = ttt_history_entry_get_id (entries[i]);

      if (g_hash_table_contains (self->ids, id))
        {
          g_ptr_array_add (self->copies, g_object_ref (entries[i]));
          continue;
        }

      g_hash_table_add (self->ids, (gpointer) id);
      if (oldest == NULL || ttt_history_entry_compare (oldest, entries[i], NULL) < 0)
        g_ptr_array_add (older, entries[i]);
      else
        g_list_store_insert_sorted (self->entries, entries[i], ttt_history_entry_compare, NULL);
    }

  /* Most of a batch belongs at the end, and is announced as one change. */
  g_ptr_array_sort (older, compare_entry_pointers);
  if (older->len > 0)
    g_list_store_splice (self->entries, g_list_model_get_n_items (model), 0, older->pdata,
                         older->len);
}

gboolean
ttt_history_get_loading (TttHistory *self)
{
  g_return_val_if_fail (TTT_IS_HISTORY (self), FALSE);

  return self->loading;
}

guint
ttt_history_get_n_damaged (TttHistory *self)
{
  g_return_val_if_fail (TTT_IS_HISTORY (self), 0);

  return self->n_damaged;
}

const char *
ttt_history_get_problem (TttHistory *self)
{
  g_return_val_if_fail (TTT_IS_HISTORY (self), NULL);

  return self->problem;
}

void
ttt_history_delete (TttHistory *self, TttHistoryEntry *entry)
{
  g_autoptr (GPtrArray) deleted = g_ptr_array_new_with_free_func (g_object_unref);
  const char *id = ttt_history_entry_get_id (entry);
  guint position;

  if (!g_list_store_find (self->entries, entry, &position))
    return;

  g_ptr_array_add (deleted, g_object_ref (entry));
  for (guint i = self->copies->len; i-- > 0;)
    if (g_str_equal (ttt_history_entry_get_id (self->copies->pdata[i]), id))
      g_ptr_array_add (deleted, g_ptr_array_steal_index_fast (self->copies, i));

  g_hash_table_remove (self->ids, id);
  g_list_store_remove (self->entries, position);
  g_signal_emit (self, signals[DELETED], 0, deleted);
}

void
ttt_history_discard (TttHistory *self, GPtrArray *entries)
{
  g_return_if_fail (TTT_IS_HISTORY (self));

  if (entries->len > 0)
    g_signal_emit (self, signals[DELETED], 0, entries);
}

void
ttt_history_restore (TttHistory *self, TttHistoryEntry *entry)
{
  g_return_if_fail (TTT_IS_HISTORY (self));
  g_return_if_fail (TTT_IS_HISTORY_ENTRY (entry));

  ttt_history_add (self, &entry, 1);
  g_signal_emit (self, signals[RESTORED], 0, entry);
}

void
ttt_history_clear (TttHistory *self)
{
  g_autoptr (GPtrArray) deleted = g_ptr_array_new_with_free_func (g_object_unref);

  g_return_if_fail (TTT_IS_HISTORY (self));

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self)); i++)
    g_ptr_array_add (deleted, g_list_model_get_item (G_LIST_MODEL (self), i));
  for (guint i = 0; i < self->copies->len; i++)
    g_ptr_array_add (deleted, g_object_ref (self->copies->pdata[i]));

  empty (self);
  g_signal_emit (self, signals[DELETED], 0, deleted);
  g_signal_emit (self, signals[CLEARED], 0);
}
