#include "ui/players/ttt-columns.h"

#include "ui/frame/ttt-dialog.h"

/* In heights of a line of text. */
#define COLUMN_WIDTH 22
/* In pixels: what GTK draws around a window where it can draw no shadow. */
#define FRAME_WIDTH 10

static int
get_line_height (GtkWidget *widget)
{
  PangoFontMetrics *metrics =
      pango_context_get_metrics (gtk_widget_get_pango_context (widget), NULL, NULL);
  int height = PANGO_PIXELS (pango_font_metrics_get_height (metrics));

  pango_font_metrics_unref (metrics);
  return height;
}

static int
measure_height (GtkWidget *widget, int width)
{
  int min_width;
  int height;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &min_width, NULL, NULL, NULL);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, MAX (width, min_width), NULL, &height, NULL,
                      NULL);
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
  gtk_box_set_homogeneous (GTK_BOX (halves), columns > 1);

  gtk_widget_measure (GTK_WIDGET (dialog), GTK_ORIENTATION_HORIZONTAL, -1, &size.width, NULL, NULL,
                      NULL);
  size.width = MAX (size.width, width);

  /* In older GTK a scrolled window asks for the height that its child would have with every label
   * wrapped, so the child's own height takes the place of that. */
  size.height = measure_height (GTK_WIDGET (dialog), size.width) -
                measure_height (scroller, size.width) +
                measure_height (halves, size.width - FRAME_WIDTH);
  return size;
}

void
ttt_columns_fit (GtkWindow *dialog, GtkWidget *halves)
{
  GtkRequisition room = ttt_dialog_get_room (dialog);
  GtkRequisition size = arrange (dialog, halves, 1, room.width);

  if (size.height > room.height)
    size = arrange (dialog, halves, 2, room.width);
  if (size.width > room.width)
    size = arrange (dialog, halves, 1, room.width);

  /* One that is already in the middle of the screen can only grow downwards. */
  if (gtk_widget_get_mapped (GTK_WIDGET (dialog)))
    room.height = (room.height + gtk_widget_get_height (GTK_WIDGET (dialog))) / 2;

  gtk_window_set_default_size (dialog, size.width, MIN (size.height, room.height));
}
