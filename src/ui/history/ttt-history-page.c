#include "ui/history/ttt-history-page.h"

#include <glib/gi18n.h>

#include "model/history/ttt-record.h"
#include "ui/frame/ttt-confirm-dialog.h"
#include "ui/frame/ttt-dialog.h"
#include "ui/history/ttt-history-slot.h"
#include "ui/history/ttt-list-culling.h"
#include "ui/history/ttt-record-row.h"
#include "ui/layout/ttt-clamp.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-follow.h"
#include "ui/platform/ttt-input.h"
#include "ui/platform/ttt-resources.h"
#include "ui/players/ttt-player-face.h"
#include "ui/widgets/ttt-button.h"
#include "ui/widgets/ttt-face.h"

/* Until all are asked for, so that the matches begin within sight. */
#define RECORDS_OF_EVERYONE 3
#define RECORDS_OF_ONE 6
/* Enough to fill a window. A list that grew with every batch would be laid out again each time. */
#define MATCHES_WHILE_LOADING 16
/* The list's first items are needed for its first frame. */
#define ITEMS_IN_SIGHT 16

struct _TttHistoryPage
{
  TttPage parent_instance;

  TttHistory *history;
  TttPeople *people;
  GtkFilterListModel *matches; /* those of the chosen player */
  GtkSliceListModel *shown_matches;
  GListStore *records;
  gboolean has_bins;
  GPtrArray *deleted;     /* each a TttHistoryEntry */
  GtkWidget *opened_item; /* weak: where the focus returns after a replay */
  TttClock *clock;

  TttFaceRow *faces;
  GtkLabel *damaged_note;
  GtkWidget *empty_page;
  GtkWidget *empty_note;
  TttFace *empty_face;
  GtkLabel *empty_title;
  GtkWidget *empty_text;
  GtkWidget *list_page;
  GtkScrolledWindow *scroller;
  GtkListView *list;
  /* These two are items of the list, so that everything scrolls as one. */
  GtkWidget *records_heading;
  GtkWidget *matches_heading;
  GtkWidget *clear_button;
  GtkToggleButton *all_records_button;
};

G_DEFINE_FINAL_TYPE (TttHistoryPage, ttt_history_page, TTT_TYPE_PAGE)

static guint replay_signal;

/* What is shown */

static void
update_records (TttHistoryPage *self)
{
  TttPlayer *chosen = ttt_face_row_get_chosen (self->faces);
  guint few = chosen != NULL ? RECORDS_OF_ONE : RECORDS_OF_EVERYONE;
  gboolean shows_all = gtk_toggle_button_get_active (self->all_records_button);
  /* Counts that changed with every batch of a load would only flicker, and keep the view busy. */
  g_autoptr (GPtrArray) records =
      ttt_history_get_loading (self->history)
          ? g_ptr_array_new ()
          : ttt_record_count (G_LIST_MODEL (self->matches), self->people, chosen);

  gtk_widget_set_visible (GTK_WIDGET (self->all_records_button), records->len > few);
  g_list_store_splice (self->records, 0, g_list_model_get_n_items (G_LIST_MODEL (self->records)),
                       records->pdata, shows_all ? records->len : MIN (records->len, few));
}

static void
update_notes (TttHistoryPage *self, gboolean is_empty)
{
  const char *problem = ttt_history_get_problem (self->history);
  guint n_damaged = ttt_history_get_n_damaged (self->history);
  TttPlayer *chosen = ttt_face_row_get_chosen (self->faces);
  gboolean has_others = g_list_model_get_n_items (G_LIST_MODEL (self->history)) > 0;
  g_autofree char *note = NULL;

  if (problem != NULL && has_others)
    /* Translators: %s is a cause, such as "permission was denied". */
    note = g_strdup_printf (_ ("Some saved matches could not be read: %s."), problem);
  else if (problem != NULL)
    /* Translators: %s is a cause, such as "permission was denied". */
    note = g_strdup_printf (_ ("The saved matches could not be read: %s."), problem);
  else
    note = g_strdup_printf (
        ngettext ("%u damaged file was skipped.", "%u damaged files were skipped.", n_damaged),
        n_damaged);

  gtk_label_set_text (self->damaged_note, note);
  gtk_widget_set_visible (GTK_WIDGET (self->damaged_note),
                          problem != NULL ? !is_empty : n_damaged > 0);
  gtk_label_set_text (self->empty_title, problem != NULL ? note : _ ("No matches yet"));
  gtk_widget_set_visible (self->empty_text, problem == NULL);
  if (is_empty)
    ttt_face_set_face (self->empty_face,
                       chosen != NULL ? ttt_player_face_lookup (self->people, chosen) : "buddy");
}

static void
update (TttHistoryPage *self)
{
  gboolean has_matches = g_list_model_get_n_items (G_LIST_MODEL (self->matches)) > 0;
  gboolean is_loading = ttt_history_get_loading (self->history);
  gboolean is_empty = !has_matches && !is_loading;

  gtk_slice_list_model_set_size (self->shown_matches,
                                 is_loading ? MATCHES_WHILE_LOADING : G_MAXINT);
  update_records (self);
  update_notes (self, is_empty);
  gtk_widget_set_visible (self->clear_button,
                          self->has_bins && ttt_face_row_get_chosen (self->faces) == NULL);

  if (gtk_widget_get_visible (self->list_page) == has_matches &&
      gtk_widget_get_visible (self->empty_page) == is_empty)
    return;

  gtk_widget_set_visible (self->list_page, has_matches);
  gtk_widget_set_visible (self->empty_page, is_empty);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      gtk_widget_get_focus_child (GTK_WIDGET (self->faces)) == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* Once a load has brought some rows, the rest changes nothing until its end. */
static void
on_matches_changed (TttHistoryPage *self, guint position, guint removed)
{
  if (!ttt_history_get_loading (self->history) || position == 0 || removed > 0)
    update (self);
}

static gboolean
is_of_chosen_player (gpointer entry, gpointer user_data)
{
  TttHistoryPage *self = user_data;
  TttPlayer *chosen = ttt_face_row_get_chosen (self->faces);

  return chosen == NULL || ttt_history_entry_has_player (entry, TTT_SIDE_X, self->people, chosen) ||
         ttt_history_entry_has_player (entry, TTT_SIDE_O, self->people, chosen);
}

static void
refilter (TttHistoryPage *self)
{
  gtk_filter_changed (gtk_filter_list_model_get_filter (self->matches),
                      GTK_FILTER_CHANGE_DIFFERENT);
  update (self);
}

static void
on_player_changed (TttHistoryPage *self)
{
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  refilter (self);
}

/* Deletions, which can be undone, the latest first, until the page is left */

static void
offer_undo (TttHistoryPage *self)
{
  gboolean can_undo = self->deleted->len > 0;

  ttt_page_enable_action (TTT_PAGE (self), "undo", can_undo);
  ttt_toast_replace (ttt_page_get_toast (TTT_PAGE (self)), "history", TTT_TOAST_UNDOABLE,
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
on_delete (TttHistoryPage *self, TttHistorySlot *row)
{
  g_autoptr (TttInput) input = ttt_input_dup ();
  TttHistoryEntry *entry = ttt_history_slot_get_entry (row);

  /* The next match moves into this one's place, under the pointer or the focus. */
  ttt_input_spend_press (input);
  g_ptr_array_add (self->deleted, g_object_ref (entry));
  offer_undo (self);
  ttt_history_delete (self->history, entry);
}

static gboolean
on_key_pressed (TttHistoryPage *self, guint key)
{
  GtkWidget *item = gtk_widget_get_focus_child (GTK_WIDGET (self->list));
  GtkWidget *row = item != NULL ? gtk_widget_get_first_child (item) : NULL;

  if ((key != GDK_KEY_Delete && key != GDK_KEY_KP_Delete) || !TTT_IS_HISTORY_SLOT (row))
    return GDK_EVENT_PROPAGATE;

  on_delete (self, TTT_HISTORY_SLOT (row));
  return GDK_EVENT_STOP;
}

static GtkWindow *
get_window (TttHistoryPage *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static void
on_clear_confirmed (TttHistoryPage *self)
{
  /* GTK 4.8 leaks a heading that leaves the list while it holds the focus. */
  gtk_window_set_focus (get_window (self), NULL);
  forget_deletions (self);
  ttt_history_clear (self->history);
}

static void
on_clear_clicked (TttHistoryPage *self)
{
  GtkWindow *dialog = ttt_confirm_dialog_new (
      get_window (self), _ ("Every past match and record will be deleted. This cannot be undone."));

  gtk_window_set_title (dialog, _ ("Clear History?"));
  /* Translators: a button that deletes the whole history. */
  ttt_confirm_dialog_set_answer (TTT_CONFIRM_DIALOG (dialog), _ ("Clear"), "delete");
  ttt_follow (self, dialog, "confirmed", G_CALLBACK (on_clear_confirmed));
  ttt_dialog_present (dialog);
}

/* The list */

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
      if (!TTT_IS_HISTORY_SLOT (row))
        {
          row = ttt_history_slot_new (self->people, self->clock, self->has_bins);
          g_signal_connect_swapped (row, "delete", G_CALLBACK (on_delete), self);
          gtk_list_item_set_child (list_item, row);
        }
      ttt_history_slot_set_entry (TTT_HISTORY_SLOT (row), item);
      /* After a jump, on_near() would be a frame late. */
      if (gtk_list_item_get_position (list_item) < ITEMS_IN_SIGHT ||
          gtk_adjustment_get_value (gtk_scrolled_window_get_vadjustment (self->scroller)) > 0)
        ttt_history_slot_fill (TTT_HISTORY_SLOT (row));
    }
  else if (TTT_IS_RECORD (item))
    {
      if (!TTT_IS_RECORD_ROW (row))
        gtk_list_item_set_child (list_item, ttt_record_row_new (self->people));
      ttt_record_row_set_record (TTT_RECORD_ROW (gtk_list_item_get_child (list_item)), item);
    }
  else
    {
      gtk_list_item_set_child (list_item, item);
      gtk_widget_add_css_class (gtk_widget_get_parent (item), "heading-row");
      ttt_widget_set_accessible_name (gtk_widget_get_parent (item), item == self->records_heading
                                                                        ? _ ("Head to head")
                                                                        : _ ("Matches"));
    }
}

static void
on_near (GtkWidget *item)
{
  GtkWidget *row = gtk_widget_get_first_child (item);

  if (TTT_IS_HISTORY_SLOT (row))
    ttt_history_slot_queue_fill (TTT_HISTORY_SLOT (row));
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
  self->matches = gtk_filter_list_model_new (
      G_LIST_MODEL (g_object_ref (self->history)),
      GTK_FILTER (gtk_custom_filter_new (is_of_chosen_player, self, NULL)));
  self->shown_matches = gtk_slice_list_model_new (G_LIST_MODEL (g_object_ref (self->matches)), 0,
                                                  MATCHES_WHILE_LOADING);

  append_heading (sections, self->records_heading);
  g_list_store_append (sections, self->records);
  append_heading (sections, self->matches_heading);
  g_list_store_append (sections, self->shown_matches);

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
}

static gboolean
ttt_history_page_grab_focus (GtkWidget *widget)
{
  TttHistoryPage *self = TTT_HISTORY_PAGE (widget);
  GtkWidget *item =
      self->opened_item != NULL ? self->opened_item : gtk_widget_get_parent (self->records_heading);

  if (gtk_widget_get_visible (self->list_page))
    return gtk_widget_grab_focus (item != NULL ? item : GTK_WIDGET (self->list));

  return gtk_widget_get_visible (self->empty_page) && gtk_widget_grab_focus (self->empty_note);
}

static void
ttt_history_page_dispose (GObject *object)
{
  TttHistoryPage *self = TTT_HISTORY_PAGE (object);

  if (self->history != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->history, self);
      g_signal_handlers_disconnect_by_data (self->matches, self);
      g_signal_handlers_disconnect_by_data (self->people, self);
      gtk_list_view_set_model (self->list, NULL);
    }

  g_clear_weak_pointer (&self->opened_item);
  g_clear_object (&self->records);
  g_clear_object (&self->shown_matches);
  g_clear_object (&self->matches);
  g_clear_object (&self->people);
  g_clear_object (&self->history);
  g_clear_object (&self->clock);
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

  g_type_ensure (TTT_TYPE_BUTTON);
  g_type_ensure (TTT_TYPE_CLAMP);
  g_type_ensure (TTT_TYPE_FACE_ROW);
  g_type_ensure (TTT_TYPE_FACE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("history/ttt-history-page"));
  gtk_widget_class_set_css_name (widget_class, "history");
  gtk_widget_class_bind_template_child (widget_class, TttHistoryPage, damaged_note);
  gtk_widget_class_bind_template_child (widget_class, TttHistoryPage, empty_page);
  gtk_widget_class_bind_template_child (widget_class, TttHistoryPage, empty_note);
  gtk_widget_class_bind_template_child (widget_class, TttHistoryPage, empty_face);
  gtk_widget_class_bind_template_child (widget_class, TttHistoryPage, empty_title);
  gtk_widget_class_bind_template_child (widget_class, TttHistoryPage, empty_text);
  gtk_widget_class_bind_template_child (widget_class, TttHistoryPage, faces);
  gtk_widget_class_bind_template_child (widget_class, TttHistoryPage, clear_button);
  gtk_widget_class_bind_template_child (widget_class, TttHistoryPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, TttHistoryPage, list_page);
  gtk_widget_class_bind_template_child (widget_class, TttHistoryPage, list);
  gtk_widget_class_bind_template_child (widget_class, TttHistoryPage, records_heading);
  gtk_widget_class_bind_template_child (widget_class, TttHistoryPage, matches_heading);
  gtk_widget_class_bind_template_child (widget_class, TttHistoryPage, all_records_button);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_player_changed);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_clear_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
}

static void
ttt_history_page_init (TttHistoryPage *self)
{
  static const GActionEntry actions[] = { { "undo", undo_action } };

  ttt_page_add_actions (TTT_PAGE (self), actions, G_N_ELEMENTS (actions));
  ttt_page_enable_action (TTT_PAGE (self), "undo", FALSE);

  self->deleted = g_ptr_array_new_with_free_func (g_object_unref);
  self->clock = ttt_clock_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  ttt_list_culling_enable (self->list, on_near);
}

static TttPage *
create (TttHistory *history, TttPeople *people, gboolean has_bins)
{
  TttHistoryPage *self = g_object_new (TTT_TYPE_HISTORY_PAGE, NULL);

  self->has_bins = has_bins;
  self->history = g_object_ref (history);
  self->people = g_object_ref (people);
  ttt_history_load (history);
  ttt_face_row_set_people (self->faces, people);
  fill_list (self);

  g_signal_connect_swapped (history, "notify::loading", G_CALLBACK (update), self);
  g_signal_connect_swapped (people, "renamed", G_CALLBACK (refilter), self);
  g_signal_connect_swapped (self->matches, "items-changed", G_CALLBACK (on_matches_changed), self);

  update (self);
  return TTT_PAGE (self);
}

TttPage *
ttt_history_page_new (TttHistory *history, TttPeople *people)
{
  return create (history, people, FALSE);
}

TttPage *
ttt_history_page_new_for_grown_up (TttHistory *history, TttPeople *people)
{
  TttPage *page = create (history, people, TRUE);

  g_object_set (page, "title", _ ("Edit History"), NULL);
  return page;
}

TttFaceRow *
ttt_history_page_get_faces (TttHistoryPage *self)
{
  return self->faces;
}
