#include "ui/ttt-window-layout.h"

#include "ui/layout/ttt-layout.h"
#include "ui/layout/ttt-size-class.h"

struct _TttWindowLayout
{
  GtkLayoutManager parent_instance;

  int width;
  int height;
  double em;
  GtkRequisition needed; /* by the content, when it was last laid out */
  gboolean has_new_need;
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
  TttWindowLayout *self = TTT_WINDOW_LAYOUT (manager);
  gboolean is_height = orientation == GTK_ORIENTATION_VERTICAL;
  int least = ttt_size_class_get_least (GTK_WINDOW (window), orientation);
  int needed = is_height ? self->needed.height : self->needed.width;

  /* GTK may ask between two frames, when whatever has just been shown still has the sizes of the
   * class in which it was hidden. So the content is asked only before its first layout. */
  if (self->width == 0)
    needed = measure_content (window, orientation,
                              is_height && for_size >= 0 ? widen_to_fit (window, for_size) : -1)
                 .minimum_size;

  *minimum = !self->is_restyling && needed > least ? needed : 0;
  *natural = needed;
}

/* Runs until a frame has passed with no change of class. */
static gboolean
update_class (GtkWidget *window, GdkFrameClock *clock, gpointer user_data)
{
  TttWindowLayout *self = user_data;
  graphene_rect_t bounds;
  gboolean changed =
      gtk_widget_compute_bounds (window, window, &bounds) &&
      ttt_size_class_apply (GTK_WINDOW (window), (int) bounds.size.width, (int) bounds.size.height);

  if (changed != self->is_restyling || self->has_new_need)
    gtk_layout_manager_layout_changed (GTK_LAYOUT_MANAGER (self));

  self->has_new_need = FALSE;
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
  double em = ttt_widget_get_em (window);
  GtkRequisition needed = { .width = widen_to_fit (window, 0) };
  int wide_enough = MAX (width, needed.width);

  needed.height = measure_content (window, GTK_ORIENTATION_VERTICAL, wide_enough).minimum_size;

  /* For the one frame before the class or the size follows, the content may be larger than the
   * window. */
  GTK_WIDGET_GET_CLASS (window)->size_allocate (window, wide_enough, MAX (height, needed.height),
                                                baseline);

  self->has_new_need |= needed.width != self->needed.width || needed.height != self->needed.height;
  if ((self->has_new_need || width != self->width || height != self->height || em != self->em) &&
      !self->is_ticking)
    {
      self->is_ticking = TRUE;
      gtk_widget_add_tick_callback (window, update_class, g_object_ref (self), g_object_unref);
    }

  self->needed = needed;
  self->width = width;
  self->height = height;
  self->em = em;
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
