#include "ui/widgets/ttt-stage.h"

#include "ui/widgets/ttt-layout.h"

/* Above and below a small board, the column stays this wide if the window allows. */
#define MIN_COLUMN 380

struct _TttStage
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (TttStage, ttt_stage, GTK_TYPE_WIDGET)

static int
get_minimum (GtkWidget *child, GtkOrientation orientation)
{
  int minimum;

  gtk_widget_measure (child, orientation, -1, &minimum, NULL, NULL, NULL);
  return minimum;
}

static void
ttt_stage_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  int total = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int size = get_minimum (child, orientation);

      total = orientation == GTK_ORIENTATION_VERTICAL ? total + size : MAX (total, size);
    }

  *minimum = *natural = total;
}

static void
ttt_stage_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *top = gtk_widget_get_first_child (widget);
  GtkWidget *board = gtk_widget_get_next_sibling (top);
  GtkWidget *bottom = gtk_widget_get_last_child (widget);
  int top_height = get_minimum (top, GTK_ORIENTATION_VERTICAL);
  int bottom_height = get_minimum (bottom, GTK_ORIENTATION_VERTICAL);
  int side = MIN (width, height - top_height - bottom_height);
  int y = (height - top_height - side - bottom_height) / 2;
  int column = MAX (side, MIN_COLUMN);

  column = MAX (column, get_minimum (top, GTK_ORIENTATION_HORIZONTAL));
  column = MAX (column, get_minimum (bottom, GTK_ORIENTATION_HORIZONTAL));
  column = MIN (column, width);

  ttt_widget_place (top, (width - column) / 2, y, column, top_height);
  ttt_widget_place (board, (width - side) / 2, y + top_height, side, side);
  ttt_widget_place (bottom, (width - column) / 2, y + top_height + side, column, bottom_height);
}

static void
ttt_stage_dispose (GObject *object)
{
  ttt_widget_unparent_children (object);

  G_OBJECT_CLASS (ttt_stage_parent_class)->dispose (object);
}

static void
ttt_stage_class_init (TttStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_stage_dispose;
  widget_class->measure = ttt_stage_measure;
  widget_class->size_allocate = ttt_stage_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "stage");
}

static void
ttt_stage_init (TttStage *self)
{
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
}
