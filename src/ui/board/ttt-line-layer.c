#include "ui/board/ttt-line-layer.h"

#include <math.h>

#include "ui/board/ttt-geometry.h"
#include "ui/widgets/ttt-animation.h"
#include "ui/widgets/ttt-compat.h"

/* The strike follows the mark that earned it. */
#define STRIKE_DELAY_MS 160
#define STRIKE_MS 320

/* As fractions of a mark's square. Thin enough to leave an X whole along its own arm. */
#define STRIKE_WIDTH 0.05
#define GUIDE_WIDTH 0.04
#define OVERSHOOT 0.34

struct _TttLineLayer
{
  GtkWidget parent_instance;

  TttLineStyle style;
  TttPosition *position;
  TttLines lines;
  TttAnimation draw_in;
};

G_DEFINE_FINAL_TYPE (TttLineLayer, ttt_line_layer, GTK_TYPE_WIDGET)

static void
snapshot_line (TttLineLayer *self, GtkSnapshot *snapshot, const TttGeometry *geometry, TttLine line)
{
  /* A line of small boards runs through their large marks. */
  int unit =
      geometry->square * (ttt_position_has_many_blocks (self->position) ? geometry->block_size : 1);
  gboolean is_strike = self->style == TTT_LINE_STRIKE;
  GdkRectangle from = ttt_geometry_get_square (geometry, line.from);
  GdkRectangle to = ttt_geometry_get_square (geometry, line.to);
  double width = unit * (is_strike ? STRIKE_WIDTH : GUIDE_WIDTH);
  double angle = atan2 (to.y - from.y, to.x - from.x);
  double overshoot = unit * OVERSHOOT;
  double length = hypot (to.x - from.x, to.y - from.y) + 2 * overshoot;
  float margin = (float) ceil (overshoot + width - geometry->square / 2.0);
  graphene_rect_t bounds;
  GdkRectangle area;
  GdkRGBA color;
  cairo_t *cr;

  gdk_rectangle_union (&from, &to, &area);
  graphene_rect_init (&bounds, (float) area.x, (float) area.y, (float) area.width,
                      (float) area.height);
  graphene_rect_inset (&bounds, -margin, -margin);

  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  ttt_compat_get_color (GTK_WIDGET (self), &color);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_set_line_width (cr, width);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  if (!is_strike)
    cairo_set_dash (cr, (const double[]){ 0, 2.6 * width }, 2, 0);

  cairo_translate (cr, from.x + from.width / 2.0, from.y + from.height / 2.0);
  cairo_rotate (cr, angle);
  cairo_move_to (cr, -overshoot, 0);
  cairo_rel_line_to (cr, length * ttt_animation_get_value (&self->draw_in), 0);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

static void
ttt_line_layer_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TttLineLayer *self = TTT_LINE_LAYER (widget);
  TttGeometry geometry;

  if (self->lines.count == 0 || ttt_animation_get_value (&self->draw_in) <= 0)
    return;

  geometry = ttt_geometry_new (self->position, gtk_widget_get_width (widget));
  for (int i = 0; i < self->lines.count; i++)
    snapshot_line (self, snapshot, &geometry, self->lines.lines[i]);
}

static void
ttt_line_layer_finalize (GObject *object)
{
  g_clear_pointer (&TTT_LINE_LAYER (object)->position, ttt_position_unref);

  G_OBJECT_CLASS (ttt_line_layer_parent_class)->finalize (object);
}

static void
ttt_line_layer_class_init (TttLineLayerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_line_layer_finalize;
  widget_class->snapshot = ttt_line_layer_snapshot;

  gtk_widget_class_set_css_name (widget_class, "lines");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ttt_line_layer_init (TttLineLayer *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

GtkWidget *
ttt_line_layer_new (TttLineStyle style)
{
  TttLineLayer *self = g_object_new (TTT_TYPE_LINE_LAYER, NULL);

  self->style = style;
  gtk_widget_add_css_class (GTK_WIDGET (self), style == TTT_LINE_STRIKE ? "strike" : "guide");
  return GTK_WIDGET (self);
}

void
ttt_line_layer_set (TttLineLayer *self, TttPosition *position, const TttLines *lines)
{
  g_return_if_fail (TTT_IS_LINE_LAYER (self));

  if (lines->count == self->lines.count &&
      memcmp (lines->lines, self->lines.lines, lines->count * sizeof (TttLine)) == 0 &&
      (lines->count == 0 || position == self->position))
    return;

  g_clear_pointer (&self->position, ttt_position_unref);
  self->position = ttt_position_ref (position);
  self->lines = *lines;
  gtk_widget_queue_draw (GTK_WIDGET (self));

  if (self->style == TTT_LINE_STRIKE && lines->count > 0)
    ttt_animation_start (&self->draw_in, GTK_WIDGET (self), STRIKE_DELAY_MS, STRIKE_MS);
  else
    ttt_animation_stop (&self->draw_in);
}
