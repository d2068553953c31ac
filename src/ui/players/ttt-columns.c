#include "ui/players/ttt-columns.h"

#include "ui/frame/ttt-dialog.h"

/* In heights of a line of text. */
#define COLUMN_WIDTH 22
/* How small two columns may be drawn, rather than one that scrolls. */
#define LEAST_SCALE 0.8

static int
get_line_height (GtkWidget *widget)
{
  PangoFontMetrics *metrics =
      pango_context_get_metrics (gtk_widget_get_pango_context (widget), NULL, NULL);
  int height = PANGO_PIXELS (pango_font_metrics_get_height (metrics));

  pango_font_metrics_unref (metrics);
  return height;
}

/* Returns the size that @dialog then wants. */
static GtkRequisition
arrange (GtkWindow *dialog, GtkWidget *halves, int columns, int max_width)
{
  int width = MIN (columns * COLUMN_WIDTH * get_line_height (halves), max_width);
  GtkWidget *scroller = gtk_widget_get_ancestor (halves, GTK_TYPE_SCROLLED_WINDOW);
  GtkRequisition size;

  gtk_orientable_set_orientation (GTK_ORIENTABLE (halves), columns == 1
                                                               ? GTK_ORIENTATION_VERTICAL
                                                               : GTK_ORIENTATION_HORIZONTAL);
  gtk_grid_set_column_homogeneous (GTK_GRID (halves), TRUE);
  g_object_set (gtk_layout_manager_get_layout_child (gtk_widget_get_layout_manager (halves),
                                                     gtk_widget_get_last_child (halves)),
                "column", columns - 1, "row", 2 - columns, NULL);

  gtk_widget_measure (GTK_WIDGET (dialog), GTK_ORIENTATION_HORIZONTAL, -1, &size.width, NULL, NULL,
                      NULL);
  size.width = MAX (size.width, width);

  /* In older GTK a scrolled window asks for the height that its child would have with every label
   * wrapped, so the child's own height takes the place of that. */
  size.height = ttt_dialog_measure_height (GTK_WIDGET (dialog), size.width) -
                ttt_dialog_measure_height (scroller, size.width) +
                ttt_dialog_measure_height (halves, size.width - TTT_DIALOG_FRAME);
  return size;
}

void
ttt_columns_fit (GtkWindow *dialog, GtkWidget *halves)
{
  GtkRequisition room = ttt_dialog_get_room (dialog);
  GtkRequisition size;

  ttt_dialog_begin_sizing (dialog);
  size = arrange (dialog, halves, 1, room.width);
  if (size.height > room.height)
    size = arrange (dialog, halves, 2, room.width);
  if (LEAST_SCALE * size.width > room.width)
    size = arrange (dialog, halves, 1, room.width);

  ttt_dialog_set_size (dialog, size);
}
