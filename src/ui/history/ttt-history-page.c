#include "ui/history/ttt-history-page.h"

#include <glib/gi18n.h>

#include "model/ttt-record.h"
#include "ui/history/ttt-clear-dialog.h"
#include "ui/history/ttt-history-row.h"
#include "ui/history/ttt-record-row.h"
#include "ui/widgets/ttt-access.h"
#include "ui/widgets/ttt-clamp.h"
#include "ui/widgets/ttt-dialog.h"
#include "ui/widgets/ttt-resources.h"

/* Until all are asked for, so that the matches begin within sight. */
#define RECORDS_AT_FIRST 3

struct _TttHistoryPage
{
  TttPage parent_instance;

  TttHistory *history;
  GListStore *records;
  GtkSliceListModel *shown_records;
  GPtrArray *deleted;
  gboolean delete_is_down;
  GtkWidget *opened_item;  /* weak: where the focus returns after a replay */
  GtkWindow *clear_dialog; /* weak */
  GTimeZone *zone;         /* too slow to look up for each row */

  GtkLabel *damaged_note;
  GtkWidget *empty_page;
  GtkWidget *list_page;
  GtkListView *list;
  /* These two are items of the list, so that everything scrolls as one. */
  GtkWidget *records_heading;
  GtkWidget *matches_heading;
  GtkToggleButton *all_records_button;
};

G_DEFINE_FINAL_TYPE (TttHistoryPage, ttt_history_page, TTT_TYPE_PAGE)

static guint replay_signal;

/* Counts that changed with every batch of a load would only flicker, and keep the view busy. */
static guint
count_records (TttHistoryPage *self)
{
  g_autoptr (GPtrArray) records = NULL;

  if (ttt_history_get_loading (self->history))
    return 0;

  records = ttt_record_count (G_LIST_MODEL (self->history));
  g_list_store_splice (self->records, 0, g_list_model_get_n_items (G_LIST_MODEL (self->records)),
                       records->pdata, records->len);
  return records->len;
}

static void
update (TttHistoryPage *self)
{
  guint n_damaged = ttt_history_get_n_damaged (self->history);
  guint n_records = count_records (self);
  gboolean has_matches = g_list_model_get_n_items (G_LIST_MODEL (self->history)) > 0;
  gboolean is_empty = !has_matches && !ttt_history_get_loading (self->history);
  g_autofree char *note = g_strdup_printf (
      ngettext ("%u damaged file was skipped.", "%u damaged files were skipped.", n_damaged),
      n_damaged);

  ttt_label_set_phrase (self->damaged_note, note);
  gtk_widget_set_visible (GTK_WIDGET (self->damaged_note), n_damaged > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->all_records_button), n_records > RECORDS_AT_FIRST);

  if (gtk_widget_get_visible (self->list_page) == has_matches &&
      gtk_widget_get_visible (self->empty_page) == is_empty)
    return;

  gtk_widget_set_visible (self->list_page, has_matches);
  gtk_widget_set_visible (self->empty_page, is_empty);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* Deletions can be undone, the latest first, until the page is left. */
static void
offer_undo (TttHistoryPage *self)
{
  gboolean can_undo = self->deleted->len > 0;

  ttt_page_enable_action (TTT_PAGE (self), "undo", can_undo);
  ttt_toast_replace (ttt_page_get_toast (TTT_PAGE (self)), "deletion", TTT_TOAST_UNDOABLE,
                     can_undo ? _ ("Match deleted.") : NULL);
}

static void
undo_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TttHistoryPage *self = user_data;
  g_autoptr (TttHistoryEntry) entry =
      g_ptr_array_steal_index (self->deleted, self->deleted->len - 1);

  ttt_history_restore (self->history, entry);
  offer_undo (self);
}

static void
forget_deletions (TttHistoryPage *self)
{
  if (self->deleted->len == 0)
    return;

  g_ptr_array_set_size (self->deleted, 0);
  offer_undo (self);
}

static void
on_delete (TttHistoryPage *self, TttHistoryRow *row)
{
  TttHistoryEntry *entry = g_object_ref (ttt_history_row_get_entry (row));

  g_ptr_array_add (self->deleted, entry);
  ttt_history_delete (self->history, entry);
  offer_undo (self);
}

static gboolean
on_key_pressed (TttHistoryPage *self, guint key)
{
  GtkWidget *item = gtk_widget_get_focus_child (GTK_WIDGET (self->list));
  GtkWidget *row = item != NULL ? gtk_widget_get_first_child (item) : NULL;

  if ((key != GDK_KEY_Delete && key != GDK_KEY_KP_Delete) || !TTT_IS_HISTORY_ROW (row))
    return GDK_EVENT_PROPAGATE;

  /* A key that is held down repeats, and would empty the history unasked. */
  if (!self->delete_is_down)
    on_delete (self, TTT_HISTORY_ROW (row));

  self->delete_is_down = TRUE;
  return GDK_EVENT_STOP;
}

static void
on_key_released (TttHistoryPage *self)
{
  self->delete_is_down = FALSE;
}

static void
on_clear_confirmed (TttHistoryPage *self)
{
  forget_deletions (self);
  ttt_history_clear (self->history);
}

static void
on_clear_clicked (TttHistoryPage *self)
{
  GtkWindow *dialog = ttt_clear_dialog_new (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));

  g_signal_connect_object (dialog, "confirmed", G_CALLBACK (on_clear_confirmed), self,
                           G_CONNECT_SWAPPED);
  g_set_weak_pointer (&self->clear_dialog, dialog);
  ttt_dialog_present (dialog);
}

static void
on_all_records_toggled (TttHistoryPage *self)
{
  gboolean all = gtk_toggle_button_get_active (self->all_records_button);

  gtk_slice_list_model_set_size (self->shown_records, all ? G_MAXINT : RECORDS_AT_FIRST);
}

static void
on_activate (TttHistoryPage *self, guint position)
{
  g_autoptr (GObject) item =
      g_list_model_get_item (G_LIST_MODEL (gtk_list_view_get_model (self->list)), position);
  g_autoptr (TttMatch) match = NULL;

  if (!TTT_IS_HISTORY_ENTRY (item))
    return;

  g_set_weak_pointer (&self->opened_item, gtk_widget_get_focus_child (GTK_WIDGET (self->list)));
  match = ttt_history_entry_dup_match (TTT_HISTORY_ENTRY (item));
  g_signal_emit (self, replay_signal, 0, match);
}

/* A list item keeps its row for as long as it is given items of the same kind. */
static void
on_bind (TttHistoryPage *self, GtkListItem *list_item)
{
  gpointer item = gtk_list_item_get_item (list_item);
  GtkWidget *row = gtk_list_item_get_child (list_item);

  gtk_list_item_set_activatable (list_item, TTT_IS_HISTORY_ENTRY (item));

  if (TTT_IS_HISTORY_ENTRY (item))
    {
      g_autoptr (GDateTime) now = g_date_time_new_now (self->zone);

      if (!TTT_IS_HISTORY_ROW (row))
        {
          row = ttt_history_row_new ();
          g_signal_connect_swapped (row, "delete", G_CALLBACK (on_delete), self);
          gtk_list_item_set_child (list_item, row);
        }
      ttt_history_row_set_entry (TTT_HISTORY_ROW (row), item, now);
    }
  else if (TTT_IS_RECORD (item))
    {
      if (!TTT_IS_RECORD_ROW (row))
        gtk_list_item_set_child (list_item, ttt_record_row_new ());
      ttt_record_row_set_record (TTT_RECORD_ROW (gtk_list_item_get_child (list_item)), item);
    }
  else
    {
      GtkLabel *title = GTK_LABEL (gtk_widget_get_first_child (item));

      gtk_list_item_set_child (list_item, item);
      gtk_widget_add_css_class (gtk_widget_get_parent (item), "heading-row");
      ttt_widget_set_accessible_name (gtk_widget_get_parent (item), gtk_label_get_text (title));
    }
}

static void
on_unbind (TttHistoryPage *self, GtkListItem *list_item)
{
  GtkWidget *row = gtk_list_item_get_child (list_item);

  if (row != self->records_heading && row != self->matches_heading)
    return;

  if (gtk_widget_get_parent (row) != NULL)
    gtk_widget_remove_css_class (gtk_widget_get_parent (row), "heading-row");
  gtk_list_item_set_child (list_item, NULL);
}

static void
append_heading (GListStore *sections, GtkWidget *heading)
{
  g_autoptr (GListStore) section = g_list_store_new (GTK_TYPE_WIDGET);

  g_list_store_append (section, heading);
  g_list_store_append (sections, section);
}

static void
fill_list (TttHistoryPage *self)
{
  GListStore *sections = g_list_store_new (G_TYPE_LIST_MODEL);
  g_autoptr (GtkNoSelection) model = NULL;

  self->records = g_list_store_new (TTT_TYPE_RECORD);
  self->shown_records =
      gtk_slice_list_model_new (G_LIST_MODEL (self->records), 0, RECORDS_AT_FIRST);

  append_heading (sections, self->records_heading);
  g_list_store_append (sections, self->shown_records);
  append_heading (sections, self->matches_heading);
  g_list_store_append (sections, self->history);

  model =
      gtk_no_selection_new (G_LIST_MODEL (gtk_flatten_list_model_new (G_LIST_MODEL (sections))));
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (model));
}

static void
ttt_history_page_hide (GtkWidget *widget)
{
  TttHistoryPage *self = TTT_HISTORY_PAGE (widget);

  GTK_WIDGET_CLASS (ttt_history_page_parent_class)->hide (widget);

  forget_deletions (self);
  self->delete_is_down = FALSE;
  if (self->clear_dialog != NULL)
    gtk_window_destroy (self->clear_dialog);
}

static gboolean
ttt_history_page_grab_focus (GtkWidget *widget)
{
  TttHistoryPage *self = TTT_HISTORY_PAGE (widget);
  GtkWidget *item =
      self->opened_item != NULL ? self->opened_item : gtk_widget_get_parent (self->records_heading);

  if (gtk_widget_get_visible (self->list_page))
    return gtk_widget_grab_focus (item != NULL ? item : GTK_WIDGET (self->list));

  return gtk_widget_get_visible (self->empty_page) && gtk_widget_grab_focus (self->empty_page);
}

static void
ttt_history_page_dispose (GObject *object)
{
  TttHistoryPage *self = TTT_HISTORY_PAGE (object);

  if (self->history != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->history, self);
      gtk_list_view_set_model (self->list, NULL);
    }

  g_clear_weak_pointer (&self->opened_item);
  g_clear_weak_pointer (&self->clear_dialog);
  g_clear_object (&self->shown_records);
  g_clear_object (&self->history);
  g_clear_pointer (&self->zone, g_time_zone_unref);
  g_clear_pointer (&self->deleted, g_ptr_array_unref);

  G_OBJECT_CLASS (ttt_history_page_parent_class)->dispose (object);
}

static void
ttt_history_page_class_init (TttHistoryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_history_page_dispose;
  widget_class->hide = ttt_history_page_hide;
  widget_class->grab_focus = ttt_history_page_grab_focus;

  replay_signal = g_signal_new ("replay", TTT_TYPE_HISTORY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, TTT_TYPE_MATCH);

  g_type_ensure (TTT_TYPE_CLAMP);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("ttt-history-page"));
  gtk_widget_class_set_css_name (widget_class, "history");
  gtk_widget_class_bind_template_child (widget_class, TttHistoryPage, damaged_note);
  gtk_widget_class_bind_template_child (widget_class, TttHistoryPage, empty_page);
  gtk_widget_class_bind_template_child (widget_class, TttHistoryPage, list_page);
  gtk_widget_class_bind_template_child (widget_class, TttHistoryPage, list);
  gtk_widget_class_bind_template_child (widget_class, TttHistoryPage, records_heading);
  gtk_widget_class_bind_template_child (widget_class, TttHistoryPage, matches_heading);
  gtk_widget_class_bind_template_child (widget_class, TttHistoryPage, all_records_button);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_all_records_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_clear_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_released);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
}

static void
ttt_history_page_init (TttHistoryPage *self)
{
  static const GActionEntry actions[] = { { "undo", undo_action } };

  ttt_page_add_actions (TTT_PAGE (self), actions, G_N_ELEMENTS (actions));
  ttt_page_enable_action (TTT_PAGE (self), "undo", FALSE);

  self->deleted = g_ptr_array_new_with_free_func (g_object_unref);
  self->zone = g_time_zone_new_local ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

TttPage *
ttt_history_page_new (TttHistory *history)
{
  TttHistoryPage *self = g_object_new (TTT_TYPE_HISTORY_PAGE, NULL);

  self->history = g_object_ref (history);
  ttt_history_load (history);
  fill_list (self);

  g_signal_connect_swapped (self->history, "notify", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->history, "items-changed", G_CALLBACK (update), self);

  update (self);
  return TTT_PAGE (self);
}
