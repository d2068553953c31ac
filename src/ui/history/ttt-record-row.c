#include "ui/history/ttt-record-row.h"

#include "text/ttt-phrases.h"
#include "ui/history/ttt-record-bar.h"
#include "ui/widgets/ttt-access.h"
#include "ui/widgets/ttt-resources.h"

struct _TttRecordRow
{
  GtkBox parent_instance;

  GtkLabel *players;
  GtkLabel *board;
  TttRecordBar *bar;
  GtkLabel *counts;
};

G_DEFINE_FINAL_TYPE (TttRecordRow, ttt_record_row, GTK_TYPE_BOX)

static void
ttt_record_row_class_init (TttRecordRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TTT_TYPE_RECORD_BAR);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("ttt-record-row"));
  gtk_widget_class_set_css_name (widget_class, "record");
  gtk_widget_class_bind_template_child (widget_class, TttRecordRow, players);
  gtk_widget_class_bind_template_child (widget_class, TttRecordRow, board);
  gtk_widget_class_bind_template_child (widget_class, TttRecordRow, bar);
  gtk_widget_class_bind_template_child (widget_class, TttRecordRow, counts);
}

static void
ttt_record_row_init (TttRecordRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
ttt_record_row_new (void)
{
  return g_object_new (TTT_TYPE_RECORD_ROW, NULL);
}

void
ttt_record_row_set_record (TttRecordRow *self, TttRecord *record)
{
  guint won = ttt_record_get_won (record);
  guint drawn = ttt_record_get_drawn (record);
  guint lost = ttt_record_get_lost (record);
  const char *board = ttt_phrases_variant (ttt_record_get_variant (record));
  g_autofree char *players =
      ttt_phrases_versus (ttt_record_get_player (record), ttt_record_get_opponent (record));
  g_autofree char *counts = ttt_phrases_record (won, drawn, lost);
  g_autofree char *name = g_strjoin (", ", players, board, counts, NULL);

  ttt_label_set_phrase (self->players, players);
  ttt_label_set_phrase (self->board, board);
  ttt_label_set_phrase (self->counts, counts);
  ttt_record_bar_set_counts (self->bar, won, drawn, lost);
  ttt_widget_set_accessible_name (gtk_widget_get_parent (GTK_WIDGET (self)), name);
}
