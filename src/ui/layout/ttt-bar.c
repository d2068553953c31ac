#include "ui/layout/ttt-bar.h"

#include "ui/layout/ttt-layout.h"

/* What a title keeps before the sides give way. No more, so that long names move no button. */
#define TITLE_EMS 8

struct _TttBar
{
  GtkWidget parent_instance;

  gboolean has_title;
};

G_DEFINE_FINAL_TYPE (TttBar, ttt_bar, GTK_TYPE_WIDGET)

static GtkRequestedSize
measure (GtkWidget *child, GtkOrientation orientation)
{
  GtkRequestedSize size = { 0 };

  gtk_widget_measure (child, orientation, -1, &size.minimum_size, &size.natural_size, NULL, NULL);
  return size;
}

static void
ttt_bar_measure (GtkWidget *widget,
                 GtkOrientation orientation,
                 int for_size,
                 int *minimum,
                 int *natural,
                 int *minimum_baseline,
                 int *natural_baseline)
{
  gboolean adds_up = orientation == GTK_ORIENTATION_HORIZONTAL;

  *minimum = *natural = 0;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkRequestedSize size = measure (child, orientation);

      *minimum = adds_up ? *minimum + size.minimum_size : MAX (*minimum, size.minimum_size);
      *natural = adds_up ? *natural + size.natural_size : MAX (*natural, size.natural_size);
    }
}

static void
place (GtkWidget *bar, GtkWidget *child, int x, int width)
{
  if (gtk_widget_get_direction (bar) == GTK_TEXT_DIR_RTL)
    x = gtk_widget_get_width (bar) - x - width;

  ttt_widget_place (child, x, 0, width, gtk_widget_get_height (bar));
}

/* Each side, the start first, has all that it wants out of @spare, or else only its least. */
static void
spare_title (GtkRequestedSize *sides, int spare)
{
  for (int i = 0; i < 2; i++)
    if (sides[i].natural_size - sides[i].minimum_size <= spare)
      spare -= sides[i].natural_size - sides[i].minimum_size;
    else
      sides[i].natural_size = sides[i].minimum_size;
}

static void
ttt_bar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *start = gtk_widget_get_first_child (widget);
  GtkWidget *middle = gtk_widget_get_next_sibling (start);
  GtkWidget *end = gtk_widget_get_next_sibling (middle);
  GtkRequestedSize sides[] = { measure (start, GTK_ORIENTATION_HORIZONTAL),
                               measure (end, GTK_ORIENTATION_HORIZONTAL) };
  GtkRequestedSize wanted = measure (middle, GTK_ORIENTATION_HORIZONTAL);
  int spare = width - sides[0].minimum_size - sides[1].minimum_size - wanted.minimum_size;
  int title_width = (int) (TITLE_EMS * ttt_widget_get_em (widget));
  int room, start_width, end_width, middle_width;

  if (TTT_BAR (widget)->has_title)
    spare_title (sides, spare + wanted.minimum_size - MIN (wanted.natural_size, title_width));

  room = wanted.minimum_size + gtk_distribute_natural_allocation (MAX (spare, 0), 2, sides);
  start_width = sides[0].minimum_size;
  end_width = sides[1].minimum_size;
  middle_width = MIN (wanted.natural_size, room);

  place (widget, start, 0, start_width);
  place (widget, middle,
         CLAMP ((width - middle_width) / 2, start_width, start_width + room - middle_width),
         middle_width);
  place (widget, end, width - end_width, end_width);
}

static void
ttt_bar_dispose (GObject *object)
{
  ttt_widget_unparent_children (object);

  G_OBJECT_CLASS (ttt_bar_parent_class)->dispose (object);
}

static void
ttt_bar_class_init (TttBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ttt_bar_dispose;
  GTK_WIDGET_CLASS (klass)->measure = ttt_bar_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = ttt_bar_size_allocate;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "box");
}

static void
ttt_bar_init (TttBar *self)
{
}

void
ttt_bar_set_has_title (TttBar *self, gboolean has_title)
{
  g_return_if_fail (TTT_IS_BAR (self));

  self->has_title = has_title;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}
