#include "ui/replay/ttt-timeline.h"

#include "ui/widgets/ttt-compat.h"
#include "ui/widgets/ttt-layout.h"
#include "ui/widgets/ttt-resources.h"
#include "ui/widgets/ttt-style.h"

/* The strips above and below the slider, in pixels. */
#define MARKER_HEIGHT 22
#define TICK_HEIGHT 6
#define MISTAKE_SIZE 9
/* Where ticks stand closer than this, only every tenth has its full height. */
#define CROWDED_SPACING 8

struct _TttTimeline
{
  GtkWidget parent_instance;

  GtkWidget *scale;
  GtkWidget *deciding_button;

  int n_moves;
  int deciding_step;
  gboolean is_mistake[TTT_MAX_CELLS + 1]; /* by step */
};

G_DEFINE_FINAL_TYPE (TttTimeline, ttt_timeline, GTK_TYPE_WIDGET)

/* Where the middle of the knob comes to rest at @step. */
static double
get_step_x (TttTimeline *self, int step)
{
  GdkRectangle trough;
  graphene_point_t start;

  gtk_range_get_range_rect (GTK_RANGE (self->scale), &trough);
  if (!gtk_widget_compute_point (self->scale, GTK_WIDGET (self),
                                 &GRAPHENE_POINT_INIT ((float) trough.x, 0), &start))
    return 0;

  return (double) start.x + trough.height / 2.0 +
         (double) (trough.width - trough.height) * step / MAX (self->n_moves, 1);
}

static void
fill_pointer (cairo_t *cr, GtkWidget *widget, double x, double tip, double size)
{
  GdkRGBA color;

  ttt_compat_get_color (widget, &color);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_move_to (cr, x, tip);
  cairo_rel_line_to (cr, -size / 2, -0.8 * size);
  cairo_rel_line_to (cr, size, 0);
  cairo_fill (cr);
}

static void
draw_deciding_marker (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  fill_pointer (cr, GTK_WIDGET (area), width / 2.0, height - 2, 0.75 * height);
}

/* GtkScale's own marks pull the knob towards them, which skips moves when they stand close. */
static void
ttt_timeline_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TttTimeline *self = TTT_TIMELINE (widget);
  float width = (float) gtk_widget_get_width (widget);
  float top = (float) (gtk_widget_get_height (widget) - TICK_HEIGHT);
  double start = get_step_x (self, 0);
  double spacing = get_step_x (self, 1) - start;
  GdkRGBA color;
  cairo_t *cr;

  ttt_compat_get_color (widget, &color);
  for (int step = 0; step <= self->n_moves; step++)
    {
      int x = (int) (start + step * spacing);
      float height = spacing < CROWDED_SPACING && step % 10 != 0 ? TICK_HEIGHT / 2.0F : TICK_HEIGHT;

      gtk_snapshot_append_color (snapshot, &color, &GRAPHENE_RECT_INIT ((float) x, top, 1, height));
    }

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, MARKER_HEIGHT));
  for (int step = 1; step <= self->n_moves; step++)
    if (self->is_mistake[step] && step != self->deciding_step)
      fill_pointer (cr, widget, start + step * spacing, MARKER_HEIGHT - 2, MISTAKE_SIZE);
  cairo_destroy (cr);

  GTK_WIDGET_CLASS (ttt_timeline_parent_class)->snapshot (widget, snapshot);
}

static void
ttt_timeline_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  gtk_widget_measure (TTT_TIMELINE (widget)->scale, orientation, -1, minimum, NULL, NULL, NULL);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum += MARKER_HEIGHT + TICK_HEIGHT;
  *natural = *minimum;
}

static void
ttt_timeline_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TttTimeline *self = TTT_TIMELINE (widget);
  const int button_width = 32;

  ttt_widget_place (self->scale, 0, MARKER_HEIGHT, width, height - MARKER_HEIGHT - TICK_HEIGHT);
  ttt_widget_place (self->deciding_button,
                    (int) get_step_x (self, self->deciding_step) - button_width / 2, 0,
                    button_width, MARKER_HEIGHT);
}

static gboolean
ttt_timeline_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (TTT_TIMELINE (widget)->scale);
}

static void
ttt_timeline_dispose (GObject *object)
{
  ttt_widget_unparent_children (object);

  G_OBJECT_CLASS (ttt_timeline_parent_class)->dispose (object);
}

static void
ttt_timeline_class_init (TttTimelineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_timeline_dispose;
  widget_class->measure = ttt_timeline_measure;
  widget_class->size_allocate = ttt_timeline_size_allocate;
  widget_class->snapshot = ttt_timeline_snapshot;
  widget_class->grab_focus = ttt_timeline_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("ttt-timeline"));
  gtk_widget_class_set_css_name (widget_class, "timeline");
  gtk_widget_class_bind_template_child (widget_class, TttTimeline, scale);
  gtk_widget_class_bind_template_child (widget_class, TttTimeline, deciding_button);
}

static void
ttt_timeline_init (TttTimeline *self)
{
  GtkWidget *marker;

  gtk_widget_init_template (GTK_WIDGET (self));

  marker = gtk_button_get_child (GTK_BUTTON (self->deciding_button));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (marker), draw_deciding_marker, NULL, NULL);

  /* Like any player's, this slider runs left to right in every language. */
  gtk_widget_set_direction (self->scale, GTK_TEXT_DIR_LTR);
}

GtkAdjustment *
ttt_timeline_get_adjustment (TttTimeline *self)
{
  g_return_val_if_fail (TTT_IS_TIMELINE (self), NULL);

  return gtk_range_get_adjustment (GTK_RANGE (self->scale));
}

void
ttt_timeline_show (TttTimeline *self, TttReview *review)
{
  TttMatch *match = ttt_review_get_match (review);

  g_return_if_fail (TTT_IS_TIMELINE (self));

  self->n_moves = ttt_match_get_n_moves (match);
  self->deciding_step = ttt_review_get_deciding_step (review);

  for (int step = 1; step <= self->n_moves; step++)
    {
      const TttJudgement *judgement = ttt_review_get_judgement (review, step);

      self->is_mistake[step] = judgement != NULL && judgement->verdict != TTT_VERDICT_OK;
    }

  if (self->deciding_step > 0)
    ttt_widget_set_side (self->deciding_button, ttt_match_get_mover (match, self->deciding_step));
  gtk_widget_set_visible (self->deciding_button, self->deciding_step > 0);

  gtk_range_set_range (GTK_RANGE (self->scale), 0, self->n_moves);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
