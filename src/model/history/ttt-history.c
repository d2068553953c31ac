#include "model/history/ttt-history.h"

struct _TttHistory
{
  GObject parent_instance;

  GHashTable *files; /* an entry for each: it owns all that the next three borrow */
  GPtrArray *listed; /* of several files that hold one match, only one */
  GHashTable *ids;   /* those listed, by id */
  GHashTable *found; /* those that the load under way has confirmed */
  gboolean has_gaps; /* some wait for the end of the load to be listed */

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
  return TTT_HISTORY (model)->listed->len;
}

static gpointer
ttt_history_get_item (GListModel *model, guint position)
{
  GPtrArray *listed = TTT_HISTORY (model)->listed;

  return position < listed->len ? g_object_ref (listed->pdata[position]) : NULL;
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
  g_hash_table_unref (self->found);
  g_ptr_array_unref (self->listed);
  g_hash_table_unref (self->files);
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
  self->files =
      g_hash_table_new_full (ttt_history_entry_hash, ttt_history_entry_equal, g_object_unref, NULL);
  self->listed = g_ptr_array_new ();
  self->ids = g_hash_table_new (g_str_hash, g_str_equal);
  self->found = g_hash_table_new (NULL, NULL);
}

TttHistory *
ttt_history_new (void)
{
  return g_object_new (TTT_TYPE_HISTORY, NULL);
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
  g_hash_table_remove_all (self->found);
  set_state (self, TRUE, 0, NULL);
  g_signal_emit (self, signals[LOAD], 0);
}

void
ttt_history_ensure_loaded (TttHistory *self)
{
  g_return_if_fail (TTT_IS_HISTORY (self));

  if (!self->was_asked)
    ttt_history_load (self);
}

static int
compare_entry_pointers (gconstpointer a, gconstpointer b)
{
  return ttt_history_entry_compare (*(const gpointer *) a, *(const gpointer *) b, NULL);
}

/* Takes out every file for which @func is true, and returns them, the newest first. The caller must
 * take them off the list before it lets them go. */
static GPtrArray *
take_files (TttHistory *self, GEqualFunc func, gconstpointer data)
{
  GPtrArray *taken = g_ptr_array_new_with_free_func (g_object_unref);
  GHashTableIter iter;
  gpointer entry;

  g_hash_table_iter_init (&iter, self->files);
  while (g_hash_table_iter_next (&iter, &entry, NULL))
    if (func (entry, data))
      {
        g_hash_table_iter_steal (&iter);
        g_hash_table_remove (self->found, entry);
        g_ptr_array_add (taken, entry);
      }

  g_ptr_array_sort (taken, compare_entry_pointers);
  return taken;
}

/* Of a match's copies, the one that the game named is listed, or else the first in order. */
static gboolean
is_better_copy (TttHistoryEntry *entry, TttHistoryEntry *other)
{
  const char *id = ttt_history_entry_get_id (entry);

  return !g_str_equal (ttt_history_entry_get_file (other), id) &&
         (g_str_equal (ttt_history_entry_get_file (entry), id) ||
          ttt_history_entry_compare (entry, other, NULL) < 0);
}

/* Makes the list afresh from the files, and announces the stretch that differs as one change. */
static void
relist (TttHistory *self)
{
  g_autoptr (GPtrArray) old = self->listed;
  GPtrArray *new = g_ptr_array_sized_new (g_hash_table_size (self->files));
  guint head = 0;
  guint tail = 0;
  GHashTableIter iter;
  gpointer entry;

  g_hash_table_remove_all (self->ids);
  g_hash_table_iter_init (&iter, self->files);
  while (g_hash_table_iter_next (&iter, &entry, NULL))
    {
      const char *id = ttt_history_entry_get_id (entry);
      TttHistoryEntry *copy = g_hash_table_lookup (self->ids, id);

      if (copy == NULL || is_better_copy (entry, copy))
        g_hash_table_replace (self->ids, (gpointer) id, entry);
    }

  g_hash_table_iter_init (&iter, self->ids);
  while (g_hash_table_iter_next (&iter, NULL, &entry))
    g_ptr_array_add (new, entry);
  g_ptr_array_sort (new, compare_entry_pointers);
  self->listed = new;
  self->has_gaps = FALSE;

  while (head < MIN (old->len, new->len) && old->pdata[head] == new->pdata[head])
    head++;
  while (head + tail < MIN (old->len, new->len) &&
         old->pdata[old->len - 1 - tail] == new->pdata[new->len - 1 - tail])
    tail++;
  if (head + tail < MAX (old->len, new->len))
    g_list_model_items_changed (G_LIST_MODEL (self), head, old->len - head - tail,
                                new->len - head - tail);
}

static gboolean
is_not_in (gconstpointer entry, gconstpointer set)
{
  return !g_hash_table_contains ((GHashTable *) set, entry);
}

void
ttt_history_end_load (TttHistory *self, guint n_damaged, const char *problem)
{
  g_autoptr (GPtrArray) gone = NULL;

  g_return_if_fail (TTT_IS_HISTORY (self));

  gone = take_files (self, is_not_in, self->found);
  g_hash_table_remove_all (self->found);
  if (gone->len > 0 || self->has_gaps)
    relist (self);
  set_state (self, FALSE, n_damaged, problem);
}

/* Returns whether @entry is news. If it is not, the one that is known stays, and no view stirs. */
static gboolean
keep_file (TttHistory *self, TttHistoryEntry *entry)
{
  TttHistoryEntry *known = g_hash_table_lookup (self->files, entry);

  if (known == NULL)
    g_hash_table_add (self->files, g_object_ref (entry));
  if (self->loading)
    g_hash_table_add (self->found, known != NULL ? known : entry);

  return known == NULL;
}

static gboolean
is_listed (TttHistory *self, TttHistoryEntry *entry)
{
  return g_hash_table_contains (self->ids, ttt_history_entry_get_id (entry));
}

static void
insert (TttHistory *self, guint position, TttHistoryEntry *entry)
{
  g_ptr_array_insert (self->listed, (int) position, entry);
  g_hash_table_insert (self->ids, (gpointer) ttt_history_entry_get_id (entry), entry);
}

static gboolean
comes_after (TttHistory *self, TttHistoryEntry *entry, guint position)
{
  return ttt_history_entry_compare (self->listed->pdata[position], entry, NULL) < 0;
}

void
ttt_history_add (TttHistory *self, TttHistoryEntry **entries, guint n_entries)
{
  g_return_if_fail (TTT_IS_HISTORY (self));

  for (guint i = 0; i < n_entries; i++)
    {
      guint position = 0;

      if (!keep_file (self, entries[i]) || is_listed (self, entries[i]))
        continue;

      while (position < self->listed->len && comes_after (self, entries[i], position))
        position++;
      insert (self, position, entries[i]);
      g_list_model_items_changed (G_LIST_MODEL (self), position, 0, 1);
    }
}

void
ttt_history_receive (TttHistory *self, GPtrArray *entries)
{
  g_autoptr (GPtrArray) news = g_ptr_array_new ();
  guint n_before;

  g_return_if_fail (TTT_IS_HISTORY (self));

  n_before = self->listed->len;
  for (guint i = 0; i < entries->len; i++)
    if (keep_file (self, entries->pdata[i]))
      g_ptr_array_add (news, entries->pdata[i]);
  g_ptr_array_sort (news, compare_entry_pointers);

  /* Only what belongs at the end is listed now. To fit each of the others in would be a change of
   * its own for every view, so they wait to be sorted together. */
  for (guint i = 0; i < news->len; i++)
    {
      TttHistoryEntry *entry = news->pdata[i];
      guint end = self->listed->len;

      if (!is_listed (self, entry) && (end == 0 || comes_after (self, entry, end - 1)))
        insert (self, end, entry);
      else
        self->has_gaps = TRUE;
    }

  if (self->listed->len > n_before)
    g_list_model_items_changed (G_LIST_MODEL (self), n_before, 0, self->listed->len - n_before);
}

GPtrArray *
ttt_history_list_matches_of (TttHistory *self, TttPeople *people, TttPlayer *player, guint limit)
{
  GPtrArray *entries;

  g_return_val_if_fail (TTT_IS_HISTORY (self), NULL);

  entries = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < self->listed->len && entries->len < limit; i++)
    {
      TttHistoryEntry *entry = self->listed->pdata[i];

      if (ttt_history_entry_has_player (entry, TTT_SIDE_X, people, player) ||
          ttt_history_entry_has_player (entry, TTT_SIDE_O, people, player))
        g_ptr_array_add (entries, g_object_ref (entry));
    }

  return entries;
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

static gboolean
has_id (gconstpointer entry, gconstpointer id)
{
  return g_str_equal (ttt_history_entry_get_id ((TttHistoryEntry *) entry), id);
}

void
ttt_history_delete (TttHistory *self, TttHistoryEntry *entry)
{
  g_autoptr (GPtrArray) deleted = NULL;
  const char *id = ttt_history_entry_get_id (entry);
  guint position;

  if (!g_ptr_array_find (self->listed, g_hash_table_lookup (self->ids, id), &position))
    return;

  deleted = take_files (self, has_id, id);
  g_hash_table_remove (self->ids, id);
  g_ptr_array_remove_index (self->listed, position);
  g_list_model_items_changed (G_LIST_MODEL (self), position, 1, 0);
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

static gboolean
has_id_in (gconstpointer entry, gconstpointer ids)
{
  return g_hash_table_contains ((GHashTable *) ids,
                                ttt_history_entry_get_id ((TttHistoryEntry *) entry));
}

void
ttt_history_delete_all (TttHistory *self, GPtrArray *entries)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) deleted = NULL;

  if (entries->len == 0)
    return;

  for (guint i = 0; i < entries->len; i++)
    g_hash_table_add (ids, (gpointer) ttt_history_entry_get_id (entries->pdata[i]));

  deleted = take_files (self, has_id_in, ids);
  relist (self);
  g_signal_emit (self, signals[DELETED], 0, deleted);
}

void
ttt_history_restore_all (TttHistory *self, GPtrArray *entries)
{
  for (guint i = 0; i < entries->len; i++)
    keep_file (self, entries->pdata[i]);

  relist (self);
  for (guint i = 0; i < entries->len; i++)
    g_signal_emit (self, signals[RESTORED], 0, entries->pdata[i]);
}

static gboolean
is_any (gconstpointer entry, gconstpointer unused)
{
  return TRUE;
}

void
ttt_history_clear (TttHistory *self)
{
  g_autoptr (GPtrArray) deleted = NULL;

  g_return_if_fail (TTT_IS_HISTORY (self));

  deleted = take_files (self, is_any, NULL);
  relist (self);
  g_signal_emit (self, signals[DELETED], 0, deleted);
  g_signal_emit (self, signals[CLEARED], 0);
}
