#include "model/history/ttt-history-people.h"

/* The first matches to load hold the latest players, whom a chooser is waiting for. */
#define FIRST_MATCHES 100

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

void
ttt_history_introduce_people (TttHistory *history, TttPeople *people)
{
  g_signal_connect_object (people, "wanted", G_CALLBACK (ttt_history_ensure_loaded), history,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (history, "items-changed", G_CALLBACK (on_history_changed), people,
                           G_CONNECT_DEFAULT);
  g_signal_connect_object (history, "notify::loading", G_CALLBACK (on_loading_changed), people,
                           G_CONNECT_DEFAULT);
  /* Matches can be deleted before the load is over, and their players stay. */
  g_signal_connect_object (history, "deleted", G_CALLBACK (meet_entries), people,
                           G_CONNECT_SWAPPED);
}
