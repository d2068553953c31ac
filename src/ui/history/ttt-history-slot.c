#include "ui/history/ttt-history-slot.h"

#include <glib/gi18n.h>

#include "text/ttt-phrases.h"
#include "ui/history/ttt-history-row.h"
#include "ui/platform/ttt-access.h"

struct _TttHistorySlot
{
  GtkWidget parent_instance;

  TttPeople *people;
  TttClock *clock;
  gboolean has_bin;
  TttHistoryEntry *entry;
  GtkWidget *row; /* NULL while it is blank */
};

G_DEFINE_FINAL_TYPE (TttHistorySlot, ttt_history_slot, GTK_TYPE_WIDGET)

static guint delete_signal;

/* What is shown has a dot between its parts, in any language. */
static char *
join_shown (const char *first, const char *second)
{
  return first != NULL ? g_strjoin (" · ", first, second, NULL) : g_strdup (second);
}

static char *
join_details (char *(*join) (const char *, const char *), TttMatch *match, const char *when)
{
  TttVariant variant = ttt_match_get_setup (match)->variant;
  const char *board = variant != TTT_VARIANT_CLASSIC ? ttt_phrases_variant (variant) : NULL;
  /* Translators: in History, under the match that decided a series. */
  const char *series =
      ttt_match_get_series_winner (match) != TTT_SIDE_NONE ? _ ("Series won") : NULL;
  g_autofree char *start = join (series, when);

  return join (start, board);
}

static void
update (TttHistorySlot *self)
{
  g_autoptr (TttMatch) played = ttt_history_entry_dup_match (self->entry);
  g_autoptr (TttMatch) match = ttt_people_resolve_match (self->people, played);
  const TttSetup *setup = ttt_match_get_setup (played);
  g_autofree char *result = ttt_phrases_result (match);
  g_autofree char *when = ttt_clock_describe (self->clock, setup->started);
  g_autofree char *details = join_details (join_shown, match, when);
  g_autofree char *spoken = join_details (ttt_phrases_list, match, when);
  g_autofree char *name = ttt_phrases_list (result, spoken);

  ttt_widget_set_accessible_name (gtk_widget_get_parent (GTK_WIDGET (self)), name);
  if (self->row != NULL)
    ttt_history_row_show (TTT_HISTORY_ROW (self->row), match, result, details);
}

static void
on_delete (TttHistorySlot *self)
{
  g_signal_emit (self, delete_signal, 0);
}

static void
ttt_history_slot_dispose (GObject *object)
{
  TttHistorySlot *self = TTT_HISTORY_SLOT (object);

  g_clear_pointer (&self->row, gtk_widget_unparent);
  g_clear_object (&self->entry);
  g_clear_object (&self->people);
  g_clear_object (&self->clock);

  G_OBJECT_CLASS (ttt_history_slot_parent_class)->dispose (object);
}

static void
ttt_history_slot_class_init (TttHistorySlotClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_history_slot_dispose;

  delete_signal = g_signal_new ("delete", TTT_TYPE_HISTORY_SLOT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "match");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ttt_history_slot_init (TttHistorySlot *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
}

GtkWidget *
ttt_history_slot_new (TttPeople *people, TttClock *clock, gboolean has_bin)
{
  TttHistorySlot *self = g_object_new (TTT_TYPE_HISTORY_SLOT, NULL);

  self->people = g_object_ref (people);
  self->clock = g_object_ref (clock);
  self->has_bin = has_bin;
  g_signal_connect_object (people, "renamed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (clock, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

void
ttt_history_slot_set_entry (TttHistorySlot *self, TttHistoryEntry *entry)
{
  g_set_object (&self->entry, entry);
  update (self);
}

TttHistoryEntry *
ttt_history_slot_get_entry (TttHistorySlot *self)
{
  g_return_val_if_fail (TTT_IS_HISTORY_SLOT (self), NULL);

  return self->entry;
}

void
ttt_history_slot_fill (TttHistorySlot *self)
{
  if (self->row != NULL)
    return;

  self->row = ttt_history_row_new (self->people, self->has_bin);
  g_signal_connect_swapped (self->row, "delete", G_CALLBACK (on_delete), self);
  gtk_widget_set_parent (self->row, GTK_WIDGET (self));
  update (self);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  ttt_history_slot_fill (TTT_HISTORY_SLOT (widget));
  return G_SOURCE_REMOVE;
}

void
ttt_history_slot_queue_fill (TttHistorySlot *self)
{
  if (self->row == NULL)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}
