#include "ui/board/ttt-mark.h"

#include "ui/widgets/ttt-animation.h"
#include "ui/widgets/ttt-compat.h"
#include "ui/widgets/ttt-style.h"

#define DRAW_IN_MS 220
#define FAINT_ALPHA 0.28F

/* As fractions of the square's side. */
#define STROKE 0.11
#define DASHED_STROKE 0.045
#define CROSS_REACH 0.24
#define RING_RADIUS 0.275
#define EXTENT 0.68

struct _TttMark
{
  GtkWidget parent_instance;

  TttSide side;
  TttMarkStyle style;
  TttAnimation draw_in;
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
stroke_solid (cairo_t *cr, double size)
{
  cairo_set_line_width (cr, STROKE * size);
  cairo_stroke (cr);
}

static void
stroke_dashed (cairo_t *cr, TttSide side, double size)
{
  /* A whole number of dashes fits the ring, and the cross is open at its middle. */
  double period = side == TTT_SIDE_O ? 2 * G_PI * RING_RADIUS * size / 12
                                     : 2 * G_SQRT2 * CROSS_REACH * size / 3.4;
  const double dashes[] = { 0.4 * period, 0.6 * period };

  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_set_line_width (cr, MAX (DASHED_STROKE * size, 2));
  cairo_stroke (cr);
}

void
ttt_mark_paint (cairo_t *cr, TttSide side, double size)
{
  trace (cr, side, size, 1);
  stroke_solid (cr, size);
}

static void
ttt_mark_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TttMark *self = TTT_MARK (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  int size = MIN (width, height);
  /* Only what the symbol covers is repainted while it draws itself in. */
  int inset = (int) ((1 - EXTENT) / 2 * size);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height);
  GdkRGBA color;
  cairo_t *cr;

  if (self->side == TTT_SIDE_NONE || size == 0)
    return;

  ttt_compat_get_color (widget, &color);
  if (self->style == TTT_MARK_FAINT)
    color.alpha *= FAINT_ALPHA;

  graphene_rect_inset (&bounds, (float) inset, (float) inset);
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_translate (cr, width / 2.0, height / 2.0);
  trace (cr, self->side, size, ttt_animation_get_value (&self->draw_in));

  if (self->style == TTT_MARK_DASHED)
    stroke_dashed (cr, self->side, size);
  else
    stroke_solid (cr, size);

  cairo_destroy (cr);
}

static void
ttt_mark_class_init (TttMarkClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = ttt_mark_snapshot;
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

void
ttt_mark_set (TttMark *self, TttSide side, TttMarkStyle style, gboolean animate)
{
  g_return_if_fail (TTT_IS_MARK (self));

  if (self->side == side && self->style == style)
    return;

  self->side = side;
  self->style = style;
  ttt_widget_set_side (self, side);
  gtk_widget_queue_draw (GTK_WIDGET (self));

  if (animate && side != TTT_SIDE_NONE && style == TTT_MARK_PLAYED)
    ttt_animation_start (&self->draw_in, GTK_WIDGET (self), 0, DRAW_IN_MS);
  else
    ttt_animation_stop (&self->draw_in);
}
