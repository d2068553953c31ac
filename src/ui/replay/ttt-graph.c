#include "ui/replay/ttt-graph.h"

#include "text/ttt-commentary.h"
#include "text/ttt-phrases.h"
#include "ui/layout/ttt-layout.h"
#include "ui/paint/ttt-palette.h"
#include "ui/platform/ttt-access.h"

/* In ems. */
#define CURVE_WIDTH 0.13
#define DOT_RADIUS 0.24
#define DASH_LENGTH 0.25
/* Keeps a sure win, and a dot on it, clear of the edge. */
#define INSET 0.35

struct _TttGraph
{
  GtkWidget parent_instance;

  TttReview *review;
};

G_DEFINE_FINAL_TYPE (TttGraph, ttt_graph, GTK_TYPE_WIDGET)

/* One drawing of the graph. */
typedef struct
{
  cairo_t *cr;
  TttReview *review;
  int n_moves;
  double width;
  double height;
  double em;
} Plot;

static gboolean
is_known (const Plot *plot, int step)
{
  return step >= 0 && step <= plot->n_moves &&
         ttt_review_get_chances (plot->review, step) != TTT_CHANCES_UNKNOWN;
}

static double
get_x (const Plot *plot, int step)
{
  return plot->width * step / MAX (plot->n_moves, 1);
}

static double
get_y (const Plot *plot, int step)
{
  double lead = ttt_review_get_chances (plot->review, step) - TTT_CHANCES_EVEN;

  return plot->height / 2 - lead / TTT_CHANCES_SURE * (plot->height - 2 * INSET * plot->em);
}

/* Traces each stretch of known steps. To @enclose is to join its ends to the middle line. */
static void
trace_curve (const Plot *plot, gboolean enclose)
{
  for (int step = 0; step <= plot->n_moves; step++)
    {
      if (!is_known (plot, step))
        continue;

      if (!is_known (plot, step - 1))
        cairo_move_to (plot->cr, get_x (plot, step),
                       enclose ? plot->height / 2 : get_y (plot, step));
      cairo_line_to (plot->cr, get_x (plot, step), get_y (plot, step));
      if (enclose && !is_known (plot, step + 1))
        cairo_line_to (plot->cr, get_x (plot, step), plot->height / 2);
    }
}

static void
fill_half (const Plot *plot, double top, const char *color)
{
  cairo_save (plot->cr);
  cairo_rectangle (plot->cr, 0, top, plot->width, plot->height / 2);
  cairo_clip (plot->cr);
  trace_curve (plot, TRUE);
  gdk_cairo_set_source_rgba (plot->cr, ttt_palette_get (color));
  cairo_fill (plot->cr);
  cairo_restore (plot->cr);
}

static void
draw_middle_line (const Plot *plot)
{
  const double dash = DASH_LENGTH * plot->em;

  cairo_save (plot->cr);
  cairo_set_dash (plot->cr, &dash, 1, 0);
  cairo_set_line_width (plot->cr, 1);
  cairo_move_to (plot->cr, 0, (int) (plot->height / 2) + 0.5);
  cairo_rel_line_to (plot->cr, plot->width, 0);
  gdk_cairo_set_source_rgba (plot->cr, ttt_palette_get ("quiet"));
  cairo_stroke (plot->cr);
  cairo_restore (plot->cr);
}

static void
draw_curve (const Plot *plot)
{
  cairo_set_line_width (plot->cr, CURVE_WIDTH * plot->em);
  cairo_set_line_join (plot->cr, CAIRO_LINE_JOIN_ROUND);
  trace_curve (plot, FALSE);
  gdk_cairo_set_source_rgba (plot->cr, ttt_palette_get ("ink"));
  cairo_stroke (plot->cr);
}

static void
draw_mistakes (const Plot *plot)
{
  TttMatch *match = ttt_review_get_match (plot->review);

  for (int step = 1; step <= plot->n_moves; step++)
    if (ttt_review_get_teaching (plot->review, step) != NULL)
      {
        gboolean is_x = ttt_match_get_mover (match, step) == TTT_SIDE_X;

        cairo_arc (plot->cr, get_x (plot, step), get_y (plot, step), DOT_RADIUS * plot->em, 0,
                   2 * G_PI);
        gdk_cairo_set_source_rgba (plot->cr, ttt_palette_get (is_x ? "x" : "o"));
        cairo_fill (plot->cr);
      }
}

static void
ttt_graph_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TttReview *review = TTT_GRAPH (widget)->review;
  Plot plot = {
    .review = review,
    .n_moves = ttt_match_get_n_moves (ttt_review_get_match (review)),
    .width = gtk_widget_get_width (widget),
    .height = gtk_widget_get_height (widget),
    .em = ttt_widget_get_em (widget),
  };
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, (float) plot.width, (float) plot.height);

  /* A dot on the last move reaches past the edge. */
  graphene_rect_inset (&bounds, (float) (-INSET * plot.em), 0);
  plot.cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  fill_half (&plot, 0, "x-band");
  fill_half (&plot, plot.height / 2, "o-band");
  draw_middle_line (&plot);
  draw_curve (&plot);
  draw_mistakes (&plot);

  cairo_destroy (plot.cr);
}

static void
on_review_changed (TttGraph *self)
{
  g_autofree char *summary = ttt_commentary_summary (self->review);
  g_autofree char *spoken = summary != NULL ? ttt_phrases_spoken (summary) : NULL;

  if (spoken != NULL)
    ttt_widget_set_accessible_description (self, spoken);

  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
ttt_graph_dispose (GObject *object)
{
  g_clear_object (&TTT_GRAPH (object)->review);

  G_OBJECT_CLASS (ttt_graph_parent_class)->dispose (object);
}

static void
ttt_graph_class_init (TttGraphClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_graph_dispose;
  widget_class->snapshot = ttt_graph_snapshot;

  gtk_widget_class_set_css_name (widget_class, "graph");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ttt_graph_init (TttGraph *self)
{
}

void
ttt_graph_set_review (TttGraph *self, TttReview *review)
{
  g_return_if_fail (TTT_IS_GRAPH (self));
  g_return_if_fail (self->review == NULL);

  self->review = g_object_ref (review);
  g_signal_connect_object (review, "changed", G_CALLBACK (on_review_changed), self,
                           G_CONNECT_SWAPPED);
  on_review_changed (self);
}
