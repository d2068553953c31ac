#include "ui/ttt-window-layout.h"

#include "ui/layout/ttt-size-class.h"

struct _TttWindowLayout
{
  GtkLayoutManager parent_instance;

  int width;
  int height;
  gboolean is_ticking;
  gboolean is_restyling; /* the class has changed, and GTK may not have applied its styles yet */
};

G_DEFINE_FINAL_TYPE (TttWindowLayout, ttt_window_layout, GTK_TYPE_LAYOUT_MANAGER)

static GtkSizeRequestMode
ttt_window_layout_get_request_mode (GtkLayoutManager *manager, GtkWidget *window)
{
  return GTK_WIDGET_GET_CLASS (window)->get_request_mode (window);
}

static GtkRequestedSize
measure_content (GtkWidget *window, GtkOrientation orientation, int for_size)
{
  GtkRequestedSize size = { 0 };
  int baseline = -1;

  GTK_WIDGET_GET_CLASS (window)->measure (window, orientation, for_size, &size.minimum_size,
                                          &size.natural_size, &baseline, &baseline);
  return size;
}

static int
widen_to_fit (GtkWidget *window, int width)
{
  int needed = measure_content (window, GTK_ORIENTATION_HORIZONTAL, -1).minimum_size;

  return MAX (width, needed);
}

static void
ttt_window_layout_measure (GtkLayoutManager *manager,
                           GtkWidget *window,
                           GtkOrientation orientation,
                           int for_size,
                           int *minimum,
                           int *natural,
                           int *minimum_baseline,
                           int *natural_baseline)
{
  gboolean for_width = orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0;
  int least = ttt_size_class_get_least (GTK_WINDOW (window), orientation);
  GtkRequestedSize size = { 0 };

  /* Measuring then would mix the old class's sizes with the new one's. */
  if (!TTT_WINDOW_LAYOUT (manager)->is_restyling)
    size = measure_content (window, orientation, for_width ? widen_to_fit (window, for_size) : -1);

  *minimum = size.minimum_size > least ? size.minimum_size : 0;
  *natural = size.natural_size;
}

/* Runs until a frame has passed with no change of class. */
static gboolean
update_class (GtkWidget *window, GdkFrameClock *clock, gpointer user_data)
{
  TttWindowLayout *self = user_data;
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  gboolean changed = ttt_size_class_apply (GTK_WINDOW (window), gdk_surface_get_width (surface),
                                           gdk_surface_get_height (surface));

  if (changed != self->is_restyling)
    gtk_layout_manager_layout_changed (GTK_LAYOUT_MANAGER (self));

  self->is_restyling = changed;
  self->is_ticking = changed;
  return changed ? G_SOURCE_CONTINUE : G_SOURCE_REMOVE;
}

static void
ttt_window_layout_allocate (GtkLayoutManager *manager,
                            GtkWidget *window,
                            int width,
                            int height,
                            int baseline)
{
  TttWindowLayout *self = TTT_WINDOW_LAYOUT (manager);
  int wide_enough = widen_to_fit (window, width);
  int needed = measure_content (window, GTK_ORIENTATION_VERTICAL, wide_enough).minimum_size;

  /* For the one frame before the class follows, the content may be larger than the window. */
  GTK_WIDGET_GET_CLASS (window)->size_allocate (window, wide_enough, MAX (height, needed),
                                                baseline);

  if ((width != self->width || height != self->height) && !self->is_ticking)
    {
      self->is_ticking = TRUE;
      gtk_widget_add_tick_callback (window, update_class, g_object_ref (self), g_object_unref);
    }

  self->width = width;
  self->height = height;
}

static void
ttt_window_layout_class_init (TttWindowLayoutClass *klass)
{
  GtkLayoutManagerClass *manager_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  manager_class->get_request_mode = ttt_window_layout_get_request_mode;
  manager_class->measure = ttt_window_layout_measure;
  manager_class->allocate = ttt_window_layout_allocate;
}

static void
ttt_window_layout_init (TttWindowLayout *self)
{
}

GtkLayoutManager *
ttt_window_layout_new (void)
{
  return g_object_new (TTT_TYPE_WINDOW_LAYOUT, NULL);
}
