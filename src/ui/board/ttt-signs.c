#include "ui/board/ttt-signs.h"

#include <math.h>

#include "ui/board/ttt-geometry.h"
#include "ui/paint/ttt-drawing.h"
#include "ui/paint/ttt-palette.h"

/* As fractions of the tray, so that a sign is as plain on small squares as on large. */
#define SHIELD_SIZE 0.125
#define BADGE_SIZE 0.075
#define STROKE 0.012

/* As fractions of a square. */
#define LARGEST_SHIELD 0.9
#define LARGEST_SHIELD_BETWEEN_MARKS 0.46
#define LARGEST_BADGE 0.55
#define CORNER_RADIUS 0.14
#define ARROW_GAP 0.6F
#define ARROW_HEAD 0.45F

#define BARB_ANGLE 0.6F

struct _TttSigns
{
  GtkWidget parent_instance;

  TttScene scene;
};

G_DEFINE_FINAL_TYPE (TttSigns, ttt_signs, GTK_TYPE_WIDGET)

static void
use_color (cairo_t *cr, const char *name)
{
  gdk_cairo_set_source_rgba (cr, ttt_palette_get (name));
}

static const char *
get_color (TttSide side)
{
  return side == TTT_SIDE_O ? "o" : "x";
}

/* On a disc, which keeps it clear of whatever lies below. */
static void
paint_badge (cairo_t *cr, const char *picture, graphene_point_t at, double size, const char *disc)
{
  double inner = 0.76 * size;

  cairo_arc (cr, at.x, at.y, size / 2, 0, 2 * G_PI);
  use_color (cr, disc);
  cairo_fill (cr);

  cairo_save (cr);
  cairo_translate (cr, (double) at.x - inner / 2, (double) at.y - inner / 2);
  ttt_drawing_paint (cr, picture, inner, ttt_palette_get ("ink"));
  cairo_restore (cr);
}

static void
paint_shields (cairo_t *cr, const TttScene *scene, const TttGeometry *geometry, int side)
{
  TttStops stops = ttt_scene_get_stops (scene);

  for (int i = 0; i < stops.shields.count; i++)
    {
      TttLine span = stops.shields.lines[i];
      graphene_point_t from = ttt_geometry_get_middle (geometry, span.from);
      graphene_point_t to = ttt_geometry_get_middle (geometry, span.to);
      double largest = span.from == span.to ? LARGEST_SHIELD : LARGEST_SHIELD_BETWEEN_MARKS;

      graphene_point_interpolate (&from, &to, 0.5, &to);
      paint_badge (cr, "icons/actions/shield", to,
                   MIN (SHIELD_SIZE * side, largest * geometry->square), "square");
    }
}

static void
paint_taken_back (cairo_t *cr, const TttScene *scene, const TttGeometry *geometry, int side)
{
  GdkRectangle area = ttt_geometry_get_square (geometry, scene->taken_back_cell);
  double size = MIN (BADGE_SIZE * side, LARGEST_BADGE * area.width);
  double inset = MIN (0.6 * size, 0.16 * area.width);

  paint_badge (
      cr, "icons/actions/undo",
      GRAPHENE_POINT_INIT ((float) (area.x + area.width - inset), (float) (area.y + inset)), size,
      "trail");
}

static void
paint_frame (cairo_t *cr, GdkRectangle area, TttSide owner, int side)
{
  ttt_drawing_trace_rounded (cr, area.x, area.y, area.width, area.height,
                             CORNER_RADIUS * area.width);
  use_color (cr, get_color (owner));
  cairo_set_line_width (cr, STROKE * side);
  cairo_stroke (cr);
}

static graphene_point_t
step_towards (graphene_point_t from, graphene_point_t to, float length)
{
  graphene_point_interpolate (&from, &to, length / graphene_point_distance (&from, &to, NULL, NULL),
                              &to);
  return to;
}

/* It bows towards the middle of the tray. Over a short way it bows so far that it is a loop. */
static void
trace_arrow (cairo_t *cr, graphene_point_t from, graphene_point_t to, float square, int side)
{
  float length = graphene_point_distance (&from, &to, NULL, NULL);
  float along = length > 1 ? atan2f (to.y - from.y, to.x - from.x) : 0;
  float inwards =
      ((float) side - from.x - to.x) * sinf (along) - ((float) side - from.y - to.y) * cosf (along);
  gboolean loops = length < 1.8F * square;
  float bow = (loops ? 1.9F : 0.45F) * (inwards > 0 ? -1.0F : 1.0F);
  float reach = loops ? 2 * square : MAX (length / 3, 0.9F * square);
  graphene_point_t out = { from.x + reach * cosf (along + bow),
                           from.y + reach * sinf (along + bow) };
  graphene_point_t in = { to.x - reach * cosf (along - bow), to.y - reach * sinf (along - bow) };

  /* From a square at the rim, a loop would leave the tray. */
  out.x = CLAMP (out.x, square / 2, (float) side - square / 2);
  out.y = CLAMP (out.y, square / 2, (float) side - square / 2);

  from = step_towards (from, out, ARROW_GAP * square);
  to = step_towards (to, in, ARROW_GAP * square);
  cairo_move_to (cr, from.x, from.y);
  cairo_curve_to (cr, out.x, out.y, in.x, in.y, to.x, to.y);

  for (int barb = -1; barb <= 1; barb += 2)
    {
      float angle = along - bow + (float) barb * BARB_ANGLE;

      cairo_move_to (cr, to.x, to.y);
      cairo_rel_line_to (cr, -ARROW_HEAD * square * cosf (angle),
                         -ARROW_HEAD * square * sinf (angle));
    }
}

static void
paint_link (cairo_t *cr, const TttScene *scene, const TttGeometry *geometry, int side)
{
  /* Within one small board, an arrow to its middle would seem to say where to play. */
  int end = ttt_position_get_block_of (scene->position, scene->link_cell) == scene->link_block
                ? scene->link_cell
                : ttt_geometry_get_middle_cell (geometry, scene->link_block);

  paint_frame (cr, ttt_geometry_get_square (geometry, scene->link_cell), scene->link_side, side);
  trace_arrow (cr, ttt_geometry_get_middle (geometry, scene->link_cell),
               ttt_geometry_get_middle (geometry, end), (float) geometry->square, side);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  use_color (cr, "square");
  cairo_set_line_width (cr, 2.2 * STROKE * side);
  cairo_stroke_preserve (cr);
  use_color (cr, "ink");
  cairo_set_line_width (cr, STROKE * side);
  cairo_stroke (cr);
}

void
ttt_signs_paint (cairo_t *cr, const TttScene *scene, int side)
{
  TttGeometry geometry = ttt_geometry_new (scene->position, side);

  cairo_new_path (cr);
  for (int i = 0; i < scene->n_dangers; i++)
    paint_frame (cr, ttt_geometry_get_square (&geometry, scene->dangers[i]), scene->danger_side,
                 side);
  if (scene->link_side != TTT_SIDE_NONE)
    paint_link (cr, scene, &geometry, side);
  if (scene->taken_back_side != TTT_SIDE_NONE)
    paint_taken_back (cr, scene, &geometry, side);

  paint_shields (cr, scene, &geometry, side);
}

static gboolean
has_signs (const TttScene *scene)
{
  return scene->n_dangers > 0 || scene->link_side != TTT_SIDE_NONE ||
         scene->taken_back_side != TTT_SIDE_NONE || scene->stopped.count > 0;
}

static void
ttt_signs_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const TttScene *scene = &TTT_SIGNS (widget)->scene;
  int side = gtk_widget_get_width (widget);
  cairo_t *cr;

  if (!has_signs (scene))
    return;

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, side, side));
  ttt_signs_paint (cr, scene, side);
  cairo_destroy (cr);
}

static void
ttt_signs_finalize (GObject *object)
{
  g_clear_pointer (&TTT_SIGNS (object)->scene.position, ttt_position_unref);

  G_OBJECT_CLASS (ttt_signs_parent_class)->finalize (object);
}

static void
ttt_signs_class_init (TttSignsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_signs_finalize;
  widget_class->snapshot = ttt_signs_snapshot;

  gtk_widget_class_set_css_name (widget_class, "signs");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ttt_signs_init (TttSigns *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

GtkWidget *
ttt_signs_new (void)
{
  return g_object_new (TTT_TYPE_SIGNS, NULL);
}

void
ttt_signs_show (TttSigns *self, const TttScene *scene)
{
  g_return_if_fail (TTT_IS_SIGNS (self));

  if (has_signs (&self->scene) || has_signs (scene))
    gtk_widget_queue_draw (GTK_WIDGET (self));

  ttt_position_ref (scene->position);
  g_clear_pointer (&self->scene.position, ttt_position_unref);
  self->scene = *scene;
}
