#include "ui/history/ttt-history-row.h"

#include "ui/board/ttt-thumbnail.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-resources.h"
#include "ui/players/ttt-player-face.h"
#include "ui/widgets/ttt-fit-label.h"
#include "ui/widgets/ttt-icon.h"

struct _TttHistoryRow
{
  GtkBox parent_instance;

  TttThumbnail *thumbnail;
  TttFitLabel *result;
  TttFitLabel *details;
  GtkWidget *trophy;
  TttPlayerFace *winner;
  GtkWidget *bin;
};

G_DEFINE_FINAL_TYPE (TttHistoryRow, ttt_history_row, GTK_TYPE_BOX)

static guint delete_signal;

static void
on_delete_clicked (TttHistoryRow *self)
{
  g_signal_emit (self, delete_signal, 0);
}

static void
ttt_history_row_class_init (TttHistoryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  delete_signal = g_signal_new ("delete", TTT_TYPE_HISTORY_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  g_type_ensure (TTT_TYPE_FIT_LABEL);
  g_type_ensure (TTT_TYPE_ICON);
  g_type_ensure (TTT_TYPE_PLAYER_FACE);
  g_type_ensure (TTT_TYPE_THUMBNAIL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("history/ttt-history-row"));
  gtk_widget_class_bind_template_child (widget_class, TttHistoryRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, TttHistoryRow, result);
  gtk_widget_class_bind_template_child (widget_class, TttHistoryRow, details);
  gtk_widget_class_bind_template_child (widget_class, TttHistoryRow, trophy);
  gtk_widget_class_bind_template_child (widget_class, TttHistoryRow, winner);
  gtk_widget_class_bind_template_child (widget_class, TttHistoryRow, bin);
  gtk_widget_class_bind_template_callback (widget_class, on_delete_clicked);
}

static void
ttt_history_row_init (TttHistoryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
ttt_history_row_new (TttPeople *people, gboolean has_bin)
{
  TttHistoryRow *self = g_object_new (TTT_TYPE_HISTORY_ROW, NULL);

  ttt_player_face_set_people (self->winner, people);
  gtk_widget_set_visible (self->bin, has_bin);
  return GTK_WIDGET (self);
}

void
ttt_history_row_show (TttHistoryRow *self, TttMatch *match, const char *result, const char *details)
{
  TttSide winner = ttt_match_get_winner (match);

  ttt_thumbnail_set_position (self->thumbnail, ttt_match_get_position (match));
  ttt_fit_label_set_phrase (self->result, result);
  ttt_fit_label_set_phrase (self->details, details);
  gtk_widget_set_visible (self->trophy, ttt_match_get_series_winner (match) != TTT_SIDE_NONE);
  if (winner != TTT_SIDE_NONE)
    ttt_player_face_set_side (self->winner, ttt_match_get_setup (match), winner);
  else
    ttt_player_face_set_player (self->winner, NULL);
}
