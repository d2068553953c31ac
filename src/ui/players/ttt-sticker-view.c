#include "ui/players/ttt-sticker-view.h"

#include "ui/paint/ttt-drawing.h"
#include "ui/paint/ttt-palette.h"
#include "ui/paint/ttt-portrait.h"
#include "ui/players/ttt-costume.h"

/* In hundredths of the sticker's size. */
#define RADIUS 47.0
#define RIM 4.0
#define PICTURE 66.0
#define N_DASHES 20
#define PALE 0.4

struct _TttStickerView
{
  GtkWidget parent_instance;

  TttSticker sticker;
  gboolean earned;
};

G_DEFINE_FINAL_TYPE (TttStickerView, ttt_sticker_view, GTK_TYPE_WIDGET)

/* NULL for a sticker that has a picture of its own. */
static const char *
get_portrait (TttSticker sticker)
{
  static const char *const opponents[TTT_N_STICKERS] = {
    [TTT_STICKER_BEAT_EASY] = "easy",
    [TTT_STICKER_BEAT_MEDIUM] = "medium",
    [TTT_STICKER_HELD_HARD] = "hard",
  };
  int stars = ttt_sticker_get_stars (sticker);

  return stars > 0 ? ttt_growth_get_picture (ttt_growth_for_stars (stars)) : opponents[sticker];
}

static void
paint_picture (TttStickerView *self, cairo_t *cr)
{
  g_autofree char *name = g_strconcat ("stickers/", ttt_sticker_keywords[self->sticker], NULL);
  const char *portrait = get_portrait (self->sticker);

  cairo_translate (cr, -PICTURE / 2, -PICTURE / 2);
  if (portrait != NULL)
    ttt_portrait_paint (cr, portrait, self->earned, PICTURE);
  else
    ttt_drawing_paint (cr, name, PICTURE, ttt_palette_get ("sticker-edge"));
}

static void
fill_disc (cairo_t *cr, double y, double radius, const char *swatch)
{
  cairo_arc (cr, 0, y, radius, 0, 2 * G_PI);
  gdk_cairo_set_source_rgba (cr, ttt_palette_get (swatch));
  cairo_fill (cr);
}

static void
paint_earned (TttStickerView *self, cairo_t *cr)
{
  fill_disc (cr, 1.5, RADIUS + 1.5, "sticker-edge");
  fill_disc (cr, 0, RADIUS, "sticker-rim");
  fill_disc (cr, 0, RADIUS - RIM, "sticker-paper");
  paint_picture (self, cr);
}

static void
paint_awaited (TttStickerView *self, cairo_t *cr)
{
  const double dash = G_PI * RADIUS / N_DASHES;

  cairo_save (cr);
  cairo_arc (cr, 0, 0, RADIUS, 0, 2 * G_PI);
  cairo_set_dash (cr, &dash, 1, 0);
  cairo_set_line_width (cr, 2.2);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  gdk_cairo_set_source_rgba (cr, ttt_palette_get ("sticker-place"));
  cairo_stroke (cr);
  cairo_restore (cr);

  cairo_push_group (cr);
  paint_picture (self, cr);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, PALE);
}

static void
ttt_sticker_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TttStickerView *self = TTT_STICKER_VIEW (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  double scale = MIN (width, height) / 100.0;
  cairo_t *cr;

  if (scale == 0)
    return;

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, scale, scale);
  if (self->earned)
    paint_earned (self, cr);
  else
    paint_awaited (self, cr);
  cairo_destroy (cr);
}

static void
ttt_sticker_view_class_init (TttStickerViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = ttt_sticker_view_snapshot;

  gtk_widget_class_set_css_name (widget_class, "sticker");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ttt_sticker_view_init (TttStickerView *self)
{
}

GtkWidget *
ttt_sticker_view_new (TttSticker sticker)
{
  TttStickerView *self = g_object_new (TTT_TYPE_STICKER_VIEW, NULL);

  self->sticker = sticker;
  return GTK_WIDGET (self);
}

void
ttt_sticker_view_set_sticker (TttStickerView *self, TttSticker sticker)
{
  g_return_if_fail (TTT_IS_STICKER_VIEW (self));

  self->sticker = sticker;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ttt_sticker_view_set_earned (TttStickerView *self, gboolean earned)
{
  g_return_if_fail (TTT_IS_STICKER_VIEW (self));

  if (self->earned == !!earned)
    return;

  self->earned = !!earned;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
