#include "ui/history/ttt-history-row.h"

#include "text/ttt-phrases.h"
#include "ui/board/ttt-thumbnail.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-resources.h"
#include "ui/players/ttt-player-face.h"
#include "ui/widgets/ttt-icon.h"

struct _TttHistoryRow
{
  GtkBox parent_instance;

  TttPeople *people;
  GTimeZone *zone;
  TttHistoryEntry *entry;

  TttThumbnail *thumbnail;
  GtkLabel *result;
  GtkLabel *details;
  TttPlayerFace *winner;
};

G_DEFINE_FINAL_TYPE (TttHistoryRow, ttt_history_row, GTK_TYPE_BOX)

static guint delete_signal;

static void
on_delete_clicked (TttHistoryRow *self)
{
  g_signal_emit (self, delete_signal, 0);
}

static void
ttt_history_row_dispose (GObject *object)
{
  TttHistoryRow *self = TTT_HISTORY_ROW (object);

  g_clear_object (&self->entry);
  g_clear_object (&self->people);
  g_clear_pointer (&self->zone, g_time_zone_unref);

  G_OBJECT_CLASS (ttt_history_row_parent_class)->dispose (object);
}

static void
ttt_history_row_class_init (TttHistoryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_history_row_dispose;

  delete_signal = g_signal_new ("delete", TTT_TYPE_HISTORY_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  g_type_ensure (TTT_TYPE_ICON);
  g_type_ensure (TTT_TYPE_PLAYER_FACE);
  g_type_ensure (TTT_TYPE_THUMBNAIL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("history/ttt-history-row"));
  gtk_widget_class_set_css_name (widget_class, "match");
  gtk_widget_class_bind_template_child (widget_class, TttHistoryRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, TttHistoryRow, result);
  gtk_widget_class_bind_template_child (widget_class, TttHistoryRow, details);
  gtk_widget_class_bind_template_child (widget_class, TttHistoryRow, winner);
  gtk_widget_class_bind_template_callback (widget_class, on_delete_clicked);
}

static void
ttt_history_row_init (TttHistoryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
update (TttHistoryRow *self)
{
  g_autoptr (TttMatch) played = ttt_history_entry_dup_match (self->entry);
  g_autoptr (TttMatch) match = ttt_people_resolve_match (self->people, played);
  g_autoptr (GDateTime) now = g_date_time_new_now (self->zone);
  const TttSetup *setup = ttt_match_get_setup (played);
  TttSide winner = ttt_history_entry_get_winner (self->entry);
  const char *board = ttt_variant_get_traits (setup->variant)->is_usual
                          ? NULL
                          : ttt_phrases_variant (setup->variant);
  g_autofree char *result = ttt_phrases_result (match);
  g_autofree char *when = ttt_phrases_when (setup->started, now);
  g_autofree char *details = g_strjoin (" · ", when, board, NULL);
  g_autofree char *name = g_strjoin (", ", result, when, board, NULL);

  ttt_thumbnail_set_position (self->thumbnail, ttt_match_get_position (match));
  ttt_label_set_phrase (self->result, result);
  ttt_label_set_phrase (self->details, details);
  ttt_player_face_set_player (
      self->winner, winner != TTT_SIDE_NONE ? ttt_match_get_player (match, winner) : NULL);
  ttt_widget_set_accessible_name (gtk_widget_get_parent (GTK_WIDGET (self)), name);
}

GtkWidget *
ttt_history_row_new (TttPeople *people, GTimeZone *zone)
{
  TttHistoryRow *self = g_object_new (TTT_TYPE_HISTORY_ROW, NULL);

  self->people = g_object_ref (people);
  self->zone = g_time_zone_ref (zone);
  ttt_player_face_set_people (self->winner, people);
  g_signal_connect_object (people, "renamed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
ttt_history_row_set_entry (TttHistoryRow *self, TttHistoryEntry *entry)
{
  g_set_object (&self->entry, entry);
  update (self);
}

TttHistoryEntry *
ttt_history_row_get_entry (TttHistoryRow *self)
{
  g_return_val_if_fail (TTT_IS_HISTORY_ROW (self), NULL);

  return self->entry;
}
