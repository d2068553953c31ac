#include "ui/widgets/ttt-confetti.h"

#include <math.h>

#include "ui/layout/ttt-layout.h"
#include "ui/paint/ttt-animation.h"
#include "ui/paint/ttt-drawing.h"
#include "ui/paint/ttt-palette.h"

#define DELAY_MS 200
#define MAX_PIECES 100
#define MAX_TRIES 4000
#define N_RAYS 18

/* In ems. */
#define PIECE_LENGTH 0.75
#define PIECE_WIDTH 0.36
#define MARGIN 0.25 /* that is kept around words and all else */
#define FALL 2.2
#define SWAY 0.35

/* As fractions of the whole time. */
#define BURST 0.3
#define FADE 0.2

static const struct
{
  int n_pieces;
  int duration_ms;
  double spacing; /* in ems, where there is little room */
} celebrations[] = {
  [TTT_CELEBRATION_SMALL] = { 48, 1900, 1.2 },
  [TTT_CELEBRATION_LARGE] = { MAX_PIECES, 3400, 0.9 },
  [TTT_CELEBRATION_GRAND] = { MAX_PIECES, 4600, 0.9 },
};

static const char *const colors[] = {
  "confetti-red", "confetti-blue", "confetti-yellow", "confetti-green", "confetti-purple",
};

typedef struct
{
  double x;
  double y;
} Point;

struct _TttConfetti
{
  GtkWidget parent_instance;

  TttCelebration celebration;
  GtkWidget *board;
  gboolean moving;
  TttAnimation flight;

  /* Where the pieces land, chosen at the first frame, when the words of the ending have been laid
   * out. */
  Point places[MAX_PIECES];
  int n_places;
  int width;
  int height;
  GskRenderNode *rays; /* kept, so that no frame paints them all again */
};

G_DEFINE_FINAL_TYPE (TttConfetti, ttt_confetti, GTK_TYPE_WIDGET)

/* Numbers from 0 to 1 that look random but never bunch up, for a suitably irrational @step. */
static double
scatter (int index, double step)
{
  return fmod (0.5 + index * step, 1);
}

static gboolean
is_solid (GtkWidget *widget)
{
  return gtk_widget_get_first_child (widget) == NULL || GTK_IS_BUTTON (widget) ||
         gtk_widget_has_css_class (widget, "card") || gtk_widget_has_css_class (widget, "bubble") ||
         g_str_equal (gtk_widget_get_css_name (widget), "pips") ||
         (g_str_equal (gtk_widget_get_css_name (widget), "bubble") &&
          !gtk_widget_has_css_class (widget, "plain"));
}

static void
add_text (TttConfetti *self, GtkLabel *label, GArray *obstacles)
{
  graphene_matrix_t transform;
  graphene_rect_t bounds;
  PangoRectangle text;
  int x;
  int y;

  if (!gtk_widget_compute_transform (GTK_WIDGET (label), GTK_WIDGET (self), &transform))
    return;

  gtk_label_get_layout_offsets (label, &x, &y);
  pango_layout_get_pixel_extents (gtk_label_get_layout (label), NULL, &text);
  graphene_matrix_transform_bounds (
      &transform, &GRAPHENE_RECT_INIT (x + text.x, y + text.y, text.width, text.height), &bounds);
  g_array_append_val (obstacles, bounds);
}

/* Adds the bounds of all that can be seen among @parent's descendants. */
static void
find_obstacles (TttConfetti *self, GtkWidget *parent, GArray *obstacles)
{
  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      graphene_rect_t bounds;

      if (child == GTK_WIDGET (self) || !gtk_widget_get_mapped (child) ||
          gtk_widget_has_css_class (child, "blank"))
        continue;

      if (GTK_IS_LABEL (child))
        add_text (self, GTK_LABEL (child), obstacles);
      else if (child != self->board && !is_solid (child))
        find_obstacles (self, child, obstacles);
      else if (gtk_widget_compute_bounds (child, GTK_WIDGET (self), &bounds))
        g_array_append_val (obstacles, bounds);
    }
}

/* How far a point is from the margin of the nearest obstacle. */
static double
get_clearance (GArray *obstacles, double x, double y, double em)
{
  double nearest = G_MAXDOUBLE;

  for (guint i = 0; i < obstacles->len; i++)
    {
      const graphene_rect_t *rect = &g_array_index (obstacles, graphene_rect_t, i);
      double across = x - fmin (fmax (x, rect->origin.x), rect->origin.x + rect->size.width);
      double down = y - fmin (fmax (y, rect->origin.y), rect->origin.y + rect->size.height);

      nearest = fmin (nearest, hypot (across, down));
    }

  return nearest - MARGIN * em;
}

static void
choose_places (TttConfetti *self, GArray *obstacles, double em)
{
  double tries =
      fmin (self->width * self->height / pow (celebrations[self->celebration].spacing * em, 2),
            MAX_TRIES);

  for (int i = 0; i < tries && self->n_places < celebrations[self->celebration].n_pieces; i++)
    {
      double x = scatter (i, 0.7548776662) * self->width;
      double y = scatter (i, 0.5698402910) * self->height;

      if (get_clearance (obstacles, x, y, em) > PIECE_LENGTH * em / 3)
        self->places[self->n_places++] = (Point){ x, y };
    }
}

static void
snapshot_star (GtkSnapshot *snapshot, Point at, double angle, double em)
{
  double size = 1.5 * PIECE_LENGTH * em;
  int radius = (int) (size * G_SQRT2 / 2) + 2;
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot,
      &GRAPHENE_RECT_INIT ((int) at.x - radius, (int) at.y - radius, 2 * radius, 2 * radius));

  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, angle);
  cairo_translate (cr, -size / 2, -size / 2);
  ttt_drawing_paint (cr, "icons/actions/star", size, ttt_palette_get ("gold"));
  cairo_destroy (cr);
}

/* They spread from @origin over the whole of the page. */
static GskRenderNode *
draw_rays (TttConfetti *self, Point origin)
{
  GtkWidget *page = gtk_widget_get_parent (gtk_widget_get_parent (GTK_WIDGET (self)));
  graphene_rect_t bounds;
  GskRenderNode *node;
  cairo_t *cr;

  if (!gtk_widget_compute_bounds (page, GTK_WIDGET (self), &bounds))
    return NULL;

  node = gsk_cairo_node_new (&bounds);
  cr = gsk_cairo_node_get_draw_context (node);
  for (int i = 0; i < N_RAYS; i++)
    {
      cairo_move_to (cr, origin.x, origin.y);
      cairo_arc (cr, origin.x, origin.y, bounds.size.width + bounds.size.height,
                 (2 * i - 0.5) * G_PI / N_RAYS, (2 * i + 0.5) * G_PI / N_RAYS);
    }
  gdk_cairo_set_source_rgba (cr, ttt_palette_get ("rays"));
  cairo_fill (cr);
  cairo_destroy (cr);
  return node;
}

static void
snapshot_rays (TttConfetti *self, GtkSnapshot *snapshot, Point origin, gboolean is_flying)
{
  if (self->rays == NULL || !is_flying)
    {
      g_clear_pointer (&self->rays, gsk_render_node_unref);
      self->rays = draw_rays (self, origin);
    }

  if (self->rays != NULL)
    gtk_snapshot_append_node (snapshot, self->rays);
}

static void
snapshot_piece (GtkSnapshot *snapshot, int index, Point at, double angle, double em)
{
  double reach = (PIECE_LENGTH - PIECE_WIDTH) * em / 2;
  int radius = (int) (PIECE_LENGTH * em / 2) + 2;
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot,
      &GRAPHENE_RECT_INIT ((int) at.x - radius, (int) at.y - radius, 2 * radius, 2 * radius));

  gdk_cairo_set_source_rgba (cr, ttt_palette_get (colors[index % G_N_ELEMENTS (colors)]));
  cairo_set_line_width (cr, PIECE_WIDTH * em);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_move_to (cr, at.x - reach * cos (angle), at.y - reach * sin (angle));
  cairo_line_to (cr, at.x + reach * cos (angle), at.y + reach * sin (angle));
  cairo_stroke (cr);
  cairo_destroy (cr);
}

/* Shoots out from @origin, and then flutters down through its place. */
static Point
fly (Point origin, Point place, int index, double time, double em)
{
  double burst = 1 - pow (1 - fmin (time / BURST, 1), 3);
  double sway = SWAY * em * sin (index + 4 * G_PI * time);
  double fall = FALL * em * (time - 0.5);

  return (Point){ origin.x + (place.x + sway - origin.x) * burst,
                  origin.y + (place.y + fall - origin.y) * burst };
}

static void
ttt_confetti_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TttConfetti *self = TTT_CONFETTI (widget);
  double time = self->moving ? ttt_animation_get_time (&self->flight) : 0;
  double em = ttt_widget_get_em (self);
  g_autoptr (GArray) obstacles = NULL;
  graphene_rect_t board;
  Point origin;

  if (self->celebration == TTT_CELEBRATION_NONE ||
      !gtk_widget_compute_bounds (self->board, widget, &board))
    return;

  origin = (Point){ board.origin.x + board.size.width / 2, board.origin.y + board.size.height / 2 };
  if (self->celebration == TTT_CELEBRATION_GRAND)
    snapshot_rays (self, snapshot, origin, self->moving && time < 1 && self->n_places > 0);
  if (time >= 1)
    return;

  obstacles = g_array_new (FALSE, FALSE, sizeof (graphene_rect_t));
  find_obstacles (self, gtk_widget_get_parent (widget), obstacles);
  if (self->n_places == 0)
    choose_places (self, obstacles, em);

  for (int i = 0; i < self->n_places; i++)
    {
      Point place = self->places[i];
      Point at = self->moving ? fly (origin, place, i, time, em) : place;
      double angle = G_PI * scatter (i, 0.6180339887) + (i % 2 == 0 ? 3 : -2) * G_PI * time;
      /* A piece shrinks away as it nears something, and as the time runs out. */
      double size = fmin (em * fmin ((1 - time) / FADE, 1),
                          get_clearance (obstacles, at.x, at.y, em) * 2 / PIECE_LENGTH);

      if (size >= 1 && self->celebration == TTT_CELEBRATION_GRAND && i % 3 == 0)
        snapshot_star (snapshot, at, angle, size);
      else if (size >= 1)
        snapshot_piece (snapshot, i, at, angle, size);
    }
}

static void
ttt_confetti_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TttConfetti *self = TTT_CONFETTI (widget);

  if (width != self->width || height != self->height)
    self->n_places = 0;

  self->width = width;
  self->height = height;
}

static void
ttt_confetti_finalize (GObject *object)
{
  g_clear_pointer (&TTT_CONFETTI (object)->rays, gsk_render_node_unref);

  G_OBJECT_CLASS (ttt_confetti_parent_class)->finalize (object);
}

static void
ttt_confetti_class_init (TttConfettiClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_confetti_finalize;
  widget_class->size_allocate = ttt_confetti_size_allocate;
  widget_class->snapshot = ttt_confetti_snapshot;
  gtk_widget_class_set_css_name (widget_class, "confetti");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ttt_confetti_init (TttConfetti *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

GtkWidget *
ttt_confetti_new (void)
{
  return g_object_new (TTT_TYPE_CONFETTI, NULL);
}

void
ttt_confetti_throw (TttConfetti *self, TttCelebration celebration, GtkWidget *board)
{
  g_return_if_fail (TTT_IS_CONFETTI (self));

  self->celebration = celebration;
  self->board = board;
  self->n_places = 0;

  if (celebration == TTT_CELEBRATION_NONE)
    ttt_animation_stop (&self->flight);
  else
    ttt_animation_start (&self->flight, GTK_WIDGET (self), DELAY_MS,
                         celebrations[celebration].duration_ms);

  self->moving = ttt_animation_get_time (&self->flight) < 1;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
