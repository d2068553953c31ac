#include "ui/replay/ttt-timeline.h"

#include <math.h>

#include "ui/board/ttt-mark.h"
#include "ui/layout/ttt-layout.h"
#include "ui/paint/ttt-palette.h"
#include "ui/platform/ttt-resources.h"
#include "ui/players/ttt-player-face.h"
#include "ui/replay/ttt-graph.h"

/* In ems. The markers stand in a strip between the graph and the slider. */
#define STRIP_HEIGHT 1.2
#define MARKER_SIZE 0.8
#define DECIDING_MARKER_SIZE 1.3
#define SNAP_DISTANCE 0.6
#define DECIDING_BUTTON_WIDTH 2.2
#define CURSOR_WIDTH 0.14

struct _TttTimeline
{
  GtkWidget parent_instance;

  TttReview *review;
  GdkRectangle plot; /* where the graph lies */

  GtkWidget *x_key; /* a face and a mark, to say whose half of the graph it is */
  GtkWidget *o_key;
  TttPlayerFace *x_face;
  TttPlayerFace *o_face;
  GtkWidget *graph;
  GtkWidget *scale;
  GtkWidget *deciding_button;
};

G_DEFINE_FINAL_TYPE (TttTimeline, ttt_timeline, GTK_TYPE_WIDGET)

static int
from_ems (TttTimeline *self, double ems)
{
  return (int) lround (ems * ttt_widget_get_em (self));
}

static int
get_minimum (GtkWidget *child, GtkOrientation orientation)
{
  int minimum;

  gtk_widget_measure (child, orientation, -1, &minimum, NULL, NULL, NULL);

  return minimum;
}

/* To a click, the strip is as high as the slider, and reaches into the lower half of the graph. */
static int
get_strip_reach (TttTimeline *self)
{
  return get_minimum (self->scale, GTK_ORIENTATION_VERTICAL);
}

static int
get_strip_height (TttTimeline *self)
{
  int half_graph = get_minimum (self->x_key, GTK_ORIENTATION_VERTICAL);

  return MAX (from_ems (self, STRIP_HEIGHT), get_strip_reach (self) - half_graph + 1);
}

static int
get_n_moves (TttTimeline *self)
{
  return ttt_match_get_n_moves (ttt_review_get_match (self->review));
}

static double
get_step_x (TttTimeline *self, int step)
{
  return self->plot.x + (double) self->plot.width * step / MAX (get_n_moves (self), 1);
}

static const GdkRGBA *
get_step_color (TttTimeline *self, int step)
{
  TttSide mover = ttt_match_get_mover (ttt_review_get_match (self->review), step);

  return ttt_palette_get (mover == TTT_SIDE_X ? "x" : "o");
}

/* GtkScale's own marks pull the knob towards them, which skips moves when they stand close. */
static void
snapshot_markers (TttTimeline *self, GtkSnapshot *snapshot)
{
  int deciding_step = ttt_review_get_deciding_step (self->review);
  graphene_rect_t strip = GRAPHENE_RECT_INIT (0, (float) self->plot.height,
                                              (float) gtk_widget_get_width (GTK_WIDGET (self)),
                                              (float) get_strip_height (self));
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &strip);

  for (int step = 1; step <= get_n_moves (self); step++)
    if (ttt_review_get_teaching (self->review, step) != NULL)
      {
        double size = from_ems (self, step == deciding_step ? DECIDING_MARKER_SIZE : MARKER_SIZE);

        gdk_cairo_set_source_rgba (cr, get_step_color (self, step));
        cairo_move_to (cr, get_step_x (self, step), strip.origin.y + strip.size.height);
        cairo_rel_line_to (cr, -size / 2, -0.8 * size);
        cairo_rel_line_to (cr, size, 0);
        cairo_fill (cr);
      }

  cairo_destroy (cr);
}

/* It is drawn here so that a step of the slider does not draw the graph again. */
static void
snapshot_cursor (TttTimeline *self, GtkSnapshot *snapshot)
{
  int step = (int) lround (gtk_range_get_value (GTK_RANGE (self->scale)));
  int width = MAX (from_ems (self, CURSOR_WIDTH), 1);
  int x = (int) lround (get_step_x (self, step) - width / 2.0);

  gtk_snapshot_append_color (
      snapshot, step > 0 ? get_step_color (self, step) : ttt_palette_get ("quiet"),
      &GRAPHENE_RECT_INIT ((float) x, 0, (float) width, (float) self->plot.height));
}

static void
ttt_timeline_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GTK_WIDGET_CLASS (ttt_timeline_parent_class)->snapshot (widget, snapshot);

  snapshot_markers (TTT_TIMELINE (widget), snapshot);
  snapshot_cursor (TTT_TIMELINE (widget), snapshot);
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
  TttTimeline *self = TTT_TIMELINE (widget);
  int key = get_minimum (self->x_key, orientation);

  *minimum = get_minimum (self->scale, orientation) + key;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum += key + get_strip_height (self);

  *natural = *minimum;
}

/* The graph spans the places where the middle of the slider's knob can come to rest. */
static GdkRectangle
find_plot (TttTimeline *self, int height)
{
  GdkRectangle trough;
  graphene_point_t start;

  gtk_range_get_range_rect (GTK_RANGE (self->scale), &trough);
  if (!gtk_widget_compute_point (self->scale, GTK_WIDGET (self),
                                 &GRAPHENE_POINT_INIT ((float) trough.x, 0), &start))
    return (GdkRectangle){ 0 };

  return (GdkRectangle){ (int) start.x + trough.height / 2, 0, trough.width - trough.height,
                         height };
}

static void
ttt_timeline_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TttTimeline *self = TTT_TIMELINE (widget);
  int key_width = get_minimum (self->x_key, GTK_ORIENTATION_HORIZONTAL);
  int key_height = get_minimum (self->x_key, GTK_ORIENTATION_VERTICAL);
  int scale_height = get_minimum (self->scale, GTK_ORIENTATION_VERTICAL);
  int strip_height = get_strip_height (self);
  int button_width = from_ems (self, DECIDING_BUTTON_WIDTH);
  int deciding_x;

  ttt_widget_place (self->scale, key_width, height - scale_height, width - key_width, scale_height);
  self->plot = find_plot (self, height - scale_height - strip_height);
  deciding_x = (int) get_step_x (self, ttt_review_get_deciding_step (self->review));

  ttt_widget_place (self->graph, self->plot.x, 0, self->plot.width, self->plot.height);
  ttt_widget_place (self->x_key, 0, 0, key_width, key_height);
  ttt_widget_place (self->o_key, 0, self->plot.height - key_height, key_width, key_height);
  ttt_widget_place (self->deciding_button, deciding_x - button_width / 2, self->plot.height,
                    button_width, strip_height);
}

/* A small hand that aims at a mistake may well be a few moves out. In the strip there is nothing
 * else to aim at, so the nearest wins. */
static int
find_step_to_click (TttTimeline *self, double x, double y)
{
  gboolean in_strip = y >= self->plot.height + get_strip_height (self) - get_strip_reach (self);
  double reach = in_strip ? G_MAXDOUBLE : from_ems (self, SNAP_DISTANCE);
  int found = (int) lround ((x - self->plot.x) * get_n_moves (self) / MAX (self->plot.width, 1));

  for (int step = 1; step <= get_n_moves (self); step++)
    if (ttt_review_get_teaching (self->review, step) != NULL &&
        fabs (get_step_x (self, step) - x) < reach)
      {
        reach = fabs (get_step_x (self, step) - x);
        found = step;
      }

  return found;
}

static void
on_drag_begin (TttTimeline *self, double x, double y, GtkGesture *gesture)
{
  GtkWidget *target = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  if (target == self->graph || target == GTK_WIDGET (self))
    gtk_range_set_value (GTK_RANGE (self->scale), find_step_to_click (self, x, y));
  else
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
}

static void
on_drag_update (TttTimeline *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  double start_x;
  double start_y;

  if (gtk_gesture_drag_get_start_point (gesture, &start_x, &start_y))
    gtk_range_set_value (GTK_RANGE (self->scale),
                         find_step_to_click (self, start_x + offset_x, start_y));
}

static void
on_review_changed (TttTimeline *self)
{
  gtk_widget_set_visible (self->deciding_button, ttt_review_get_deciding_step (self->review) > 0);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
ttt_timeline_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (TTT_TIMELINE (widget)->scale);
}

/* GTK's own would call grab_focus, and so keep Shift+Tab on the slider. */
static gboolean
ttt_timeline_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (TTT_TIMELINE (widget)->scale, direction);
}

static void
ttt_timeline_dispose (GObject *object)
{
  ttt_widget_unparent_children (object);
  g_clear_object (&TTT_TIMELINE (object)->review);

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
  widget_class->focus = ttt_timeline_focus;

  g_type_ensure (TTT_TYPE_GRAPH);
  g_type_ensure (TTT_TYPE_MARK);
  g_type_ensure (TTT_TYPE_PLAYER_FACE);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("replay/ttt-timeline"));
  gtk_widget_class_set_css_name (widget_class, "timeline");
  gtk_widget_class_bind_template_child (widget_class, TttTimeline, x_key);
  gtk_widget_class_bind_template_child (widget_class, TttTimeline, o_key);
  gtk_widget_class_bind_template_child (widget_class, TttTimeline, x_face);
  gtk_widget_class_bind_template_child (widget_class, TttTimeline, o_face);
  gtk_widget_class_bind_template_child (widget_class, TttTimeline, graph);
  gtk_widget_class_bind_template_child (widget_class, TttTimeline, scale);
  gtk_widget_class_bind_template_child (widget_class, TttTimeline, deciding_button);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_queue_draw);
}

/* After a long press, a GtkScale follows the pointer at a fraction of its speed. */
static void
ignore_long_presses (GtkWidget *scale)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (scale);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_GESTURE_LONG_PRESS (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

static void
ttt_timeline_init (TttTimeline *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_widget_set_direction (self->scale, GTK_TEXT_DIR_LTR);
  ignore_long_presses (self->scale);
}

GtkAdjustment *
ttt_timeline_get_adjustment (TttTimeline *self)
{
  g_return_val_if_fail (TTT_IS_TIMELINE (self), NULL);

  return gtk_range_get_adjustment (GTK_RANGE (self->scale));
}

void
ttt_timeline_set_review (TttTimeline *self, TttReview *review, TttPeople *people)
{
  TttMatch *match = ttt_review_get_match (review);

  g_return_if_fail (TTT_IS_TIMELINE (self));
  g_return_if_fail (self->review == NULL);

  self->review = g_object_ref (review);

  ttt_player_face_set_people (self->x_face, people);
  ttt_player_face_set_side (self->x_face, ttt_match_get_setup (match), TTT_SIDE_X);
  ttt_player_face_set_people (self->o_face, people);
  ttt_player_face_set_side (self->o_face, ttt_match_get_setup (match), TTT_SIDE_O);
  ttt_graph_set_review (TTT_GRAPH (self->graph), review);
  gtk_range_set_range (GTK_RANGE (self->scale), 0, get_n_moves (self));

  g_signal_connect_object (review, "changed", G_CALLBACK (on_review_changed), self,
                           G_CONNECT_SWAPPED);
  on_review_changed (self);
}
