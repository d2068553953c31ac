#include "ui/board/ttt-mark.h"

#include "ui/paint/ttt-animation.h"
#include "ui/paint/ttt-palette.h"
#include "ui/paint/ttt-style.h"

#define DRAW_IN_MS 220
/* It darkens as the gold band reaches it. */
#define DARKEN_DELAY_MS 200
#define DARKEN_MS 250
#define FAINT_ALPHA 0.3F

/* As fractions of the mark's size. */
#define STROKE 0.16
#define DASHED_STROKE 0.085
#define CROSS_REACH 0.36
#define RING_RADIUS 0.41

struct _TttMark
{
  GtkWidget parent_instance;

  TttSide side;
  TttMarkStyle style;
  TttAnimation draw_in;
  TttAnimation darken;
};

G_DEFINE_FINAL_TYPE (TttMark, ttt_mark, GTK_TYPE_WIDGET)

/* Traces as much of the symbol as a pen would have drawn at @progress. */
static void
trace (cairo_t *cr, TttSide side, double size, double progress)
{
  double reach = CROSS_REACH * size;

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);

  if (side == TTT_SIDE_O)
    {
      cairo_new_sub_path (cr);
      cairo_arc_negative (cr, 0, 0, RING_RADIUS * size, -G_PI_2, -G_PI_2 - 2 * G_PI * progress);
      return;
    }

  for (int stroke = 0; stroke < 2; stroke++)
    {
      double length = 2 * reach * MIN (2 * progress - stroke, 1);
      double across = stroke == 0 ? 1 : -1;

      if (length <= 0)
        break;

      cairo_move_to (cr, -across * reach, -reach);
      cairo_rel_line_to (cr, across * length, length);
    }
}

static void
set_dashes (cairo_t *cr, TttSide side, double size)
{
  /* A whole number of dashes fits the ring, and the cross is open at its middle. */
  double period = side == TTT_SIDE_O ? 2 * G_PI * RING_RADIUS * size / 10
                                     : 2 * G_SQRT2 * CROSS_REACH * size / 3.36;
  const double dashes[] = { 0.36 * period, 0.64 * period };

  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
}

static void
set_color (cairo_t *cr, TttSide side, TttMarkStyle style, double darkness)
{
  GdkRGBA color = *ttt_palette_get (side == TTT_SIDE_X ? "x" : "o");

  if (style == TTT_MARK_ON_GOLD)
    {
      const GdkRGBA *dark = ttt_palette_get (side == TTT_SIDE_X ? "x-on-gold" : "o-on-gold");

      color.red += (dark->red - color.red) * (float) darkness;
      color.green += (dark->green - color.green) * (float) darkness;
      color.blue += (dark->blue - color.blue) * (float) darkness;
    }
  else if (style == TTT_MARK_FAINT)
    {
      color.alpha *= FAINT_ALPHA;
    }

  gdk_cairo_set_source_rgba (cr, &color);
}

static void
paint (cairo_t *cr, TttSide side, TttMarkStyle style, GdkRectangle area, double progress)
{
  double size = MIN (area.width, area.height);

  cairo_save (cr);
  cairo_translate (cr, area.x + area.width / 2.0, area.y + area.height / 2.0);
  cairo_set_line_width (cr, MAX (size * (style == TTT_MARK_DASHED ? DASHED_STROKE : STROKE), 2));
  if (style == TTT_MARK_DASHED)
    set_dashes (cr, side, size);

  trace (cr, side, size, progress);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
ttt_mark_paint (cairo_t *cr, TttSide side, TttMarkStyle style, GdkRectangle area)
{
  set_color (cr, side, style, 1);
  paint (cr, side, style, area, 1);
}

static void
ttt_mark_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TttMark *self = TTT_MARK (widget);
  GdkRectangle area = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  cairo_t *cr;

  if (self->side == TTT_SIDE_NONE || area.width == 0 || area.height == 0)
    return;

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, area.width, area.height));
  set_color (cr, self->side, self->style, ttt_animation_get_value (&self->darken));
  paint (cr, self->side, self->style, area, ttt_animation_get_value (&self->draw_in));
  cairo_destroy (cr);
}

static void
ttt_mark_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  ttt_mark_set (TTT_MARK (object), g_value_get_int (value), TTT_MARK_PLAYED);
}

static void
ttt_mark_class_init (TttMarkClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ttt_mark_set_property;
  widget_class->snapshot = ttt_mark_snapshot;

  g_object_class_install_property (object_class, 1,
                                   g_param_spec_int ("side", NULL, NULL, TTT_SIDE_NONE, TTT_SIDE_O,
                                                     TTT_SIDE_NONE,
                                                     G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "symbol");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ttt_mark_init (TttMark *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

GtkWidget *
ttt_mark_new (void)
{
  return g_object_new (TTT_TYPE_MARK, NULL);
}

static gboolean
is_played (TttSide side, TttMarkStyle style)
{
  return side != TTT_SIDE_NONE && (style == TTT_MARK_PLAYED || style == TTT_MARK_ON_GOLD);
}

void
ttt_mark_set (TttMark *self, TttSide side, TttMarkStyle style)
{
  g_return_if_fail (TTT_IS_MARK (self));

  if (self->side == side && self->style == style)
    return;

  if (!is_played (side, style))
    ttt_animation_stop (&self->draw_in);

  self->side = side;
  self->style = style;
  ttt_widget_set_side (self, side);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ttt_mark_draw_in (TttMark *self)
{
  g_return_if_fail (TTT_IS_MARK (self));

  if (is_played (self->side, self->style))
    ttt_animation_start (&self->draw_in, GTK_WIDGET (self), 0, DRAW_IN_MS);
}

void
ttt_mark_darken (TttMark *self)
{
  g_return_if_fail (TTT_IS_MARK (self));

  if (self->style == TTT_MARK_ON_GOLD)
    ttt_animation_start (&self->darken, GTK_WIDGET (self), DARKEN_DELAY_MS, DARKEN_MS);
}
