#include "ui/layout/ttt-zoom.h"

#include <math.h>

#include "ui/layout/ttt-layout.h"

#define LEAST_SCALE 0.5
#define SCALE_STEP 0.02

struct _TttZoom
{
  GtkWidget parent_instance;

  double scale;
  GtkRequisition limit;
};

G_DEFINE_FINAL_TYPE (TttZoom, ttt_zoom, GTK_TYPE_WIDGET)

static GtkRequestedSize
measure_child (TttZoom *self, GtkOrientation orientation, int for_size)
{
  GtkRequestedSize size = { 0 };

  gtk_widget_measure (gtk_widget_get_first_child (GTK_WIDGET (self)), orientation, for_size,
                      &size.minimum_size, &size.natural_size, NULL, NULL);
  return size;
}

static int
get_least_width (TttZoom *self)
{
  return measure_child (self, GTK_ORIENTATION_HORIZONTAL, -1).minimum_size;
}

static double
get_scale_for (TttZoom *self, int width)
{
  return CLAMP ((double) width / MAX (get_least_width (self), 1), LEAST_SCALE, self->scale);
}

static int
get_child_width (TttZoom *self, int width, double scale)
{
  return MAX ((int) (width / scale), get_least_width (self));
}

static GtkRequestedSize
measure_height (TttZoom *self, int width, double scale)
{
  return measure_child (self, GTK_ORIENTATION_VERTICAL,
                        width < 0 ? -1 : get_child_width (self, width, scale));
}

static GtkSizeRequestMode
ttt_zoom_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
ttt_zoom_measure (GtkWidget *widget,
                  GtkOrientation orientation,
                  int for_size,
                  int *minimum,
                  int *natural,
                  int *minimum_baseline,
                  int *natural_baseline)
{
  TttZoom *self = TTT_ZOOM (widget);
  gboolean is_height = orientation == GTK_ORIENTATION_VERTICAL;
  double scale = is_height && for_size >= 0 ? get_scale_for (self, for_size) : self->scale;
  GtkRequestedSize size =
      is_height ? measure_height (self, for_size, scale) : measure_child (self, orientation, -1);
  int limit = is_height ? self->limit.height : self->limit.width;

  *minimum = (int) ceil (CLAMP (limit, LEAST_SCALE * size.minimum_size, scale * size.minimum_size));
  *natural = (int) ceil (scale * size.natural_size);
}

static void
ttt_zoom_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TttZoom *self = TTT_ZOOM (widget);
  double scale = get_scale_for (self, width);

  while (scale > LEAST_SCALE && scale * measure_height (self, width, scale).minimum_size > height)
    scale -= SCALE_STEP;

  gtk_widget_allocate (
      gtk_widget_get_first_child (widget), get_child_width (self, width, scale),
      MAX ((int) (height / scale), measure_height (self, width, scale).minimum_size), -1,
      gsk_transform_scale (NULL, (float) scale, (float) scale));
}

static void
ttt_zoom_dispose (GObject *object)
{
  ttt_widget_unparent_children (object);

  G_OBJECT_CLASS (ttt_zoom_parent_class)->dispose (object);
}

static void
ttt_zoom_class_init (TttZoomClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_zoom_dispose;
  widget_class->get_request_mode = ttt_zoom_get_request_mode;
  widget_class->measure = ttt_zoom_measure;
  widget_class->size_allocate = ttt_zoom_size_allocate;
}

static void
ttt_zoom_init (TttZoom *self)
{
  self->scale = 1;
  self->limit = (GtkRequisition){ G_MAXINT, G_MAXINT };
}

GtkWidget *
ttt_zoom_new (GtkWidget *child)
{
  GtkWidget *self = g_object_new (TTT_TYPE_ZOOM, NULL);

  gtk_widget_set_parent (child, self);
  return self;
}

void
ttt_zoom_set (TttZoom *self, double scale, GtkRequisition limit)
{
  g_return_if_fail (TTT_IS_ZOOM (self));

  self->scale = MAX (scale, LEAST_SCALE);
  self->limit = limit;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
