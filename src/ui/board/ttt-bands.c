#include "ui/board/ttt-bands.h"

#include <math.h>

#include "ui/board/ttt-geometry.h"
#include "ui/paint/ttt-animation.h"
#include "ui/paint/ttt-drawing.h"
#include "ui/paint/ttt-palette.h"

/* The band follows the mark that earned it. */
#define DRAW_IN_DELAY_MS 160
#define DRAW_IN_MS 360

/* As a fraction of the square or the block that it runs through. */
#define BAND_WIDTH 0.84
#define STOPPED_BAND_WIDTH 0.6
#define EXAMPLE_BAND_WIDTH 0.2
#define THIN_BAND_WIDTH 0.3
#define PARTED_BAND_WIDTH 0.36
#define PARTED_BAND_OFFSET 0.22
/* So many guides at full width would flood the board. */
#define MANY_GUIDES 3
/* As a fraction of the band's width. */
#define EDGE_WIDTH 0.045F

/* As a fraction of the way to the mark that stops it. */
#define STOPPED_REACH 0.25

#define MAX_BANDS (5 * TTT_MAX_LINES)

typedef struct
{
  graphene_point_t from;
  graphene_point_t to;
  float width;
  const char *color;
} Band;

typedef struct
{
  int count;
  Band bands[MAX_BANDS];
} BandList;

struct _TttBands
{
  GtkWidget parent_instance;

  TttScene scene;
  TttAnimation draw_in;
};

G_DEFINE_FINAL_TYPE (TttBands, ttt_bands, GTK_TYPE_WIDGET)

static const char gold_band[] = "gold-band";

static const char *
get_color (TttSide side)
{
  return side == TTT_SIDE_O ? "o-band" : "x-band";
}

static void
add_bands (BandList *list,
           const TttPosition *position,
           int side,
           const TttLines *lines,
           double width,
           const char *color)
{
  TttGeometry geometry = ttt_geometry_new (position, side);

  for (int i = 0; i < lines->count; i++)
    {
      TttLine line = lines->lines[i];
      gboolean joins_blocks = ttt_position_get_block_of (position, line.from) !=
                              ttt_position_get_block_of (position, line.to);
      int unit = joins_blocks ? ttt_geometry_get_block (&geometry, 0).width : geometry.square;

      list->bands[list->count++] = (Band){
        .from = ttt_geometry_get_middle (&geometry, line.from),
        .to = ttt_geometry_get_middle (&geometry, line.to),
        .width = (float) (width * unit),
        .color = color,
      };
    }
}

/* Two lines that differ by one step along themselves, as the two fours in a row of five do. */
static gboolean
overlap (const TttPosition *position, TttLine a, TttLine b)
{
  int run = ttt_position_get_traits (position)->run;
  int stride = abs (a.to - a.from) / (run - 1);

  return run < ttt_position_get_block_size (position) && a.to - a.from == b.to - b.from &&
         abs (a.from - b.from) == stride;
}

static void
move_aside (Band *band, double offset, double width)
{
  double angle = atan2f (band->to.y - band->from.y, band->to.x - band->from.x);
  float dx = (float) (-sin (angle) * offset);
  float dy = (float) (cos (angle) * offset);

  band->from = GRAPHENE_POINT_INIT (band->from.x + dx, band->from.y + dy);
  band->to = GRAPHENE_POINT_INIT (band->to.x + dx, band->to.y + dy);
  band->width = MIN (band->width, (float) width);
}

/* Guides that overlap lie side by side, or they would look like one. */
static void
add_guides (BandList *list,
            const TttPosition *position,
            int side,
            const TttLines *lines,
            double width,
            TttSide owner)
{
  int square = ttt_geometry_new (position, side).square;
  Band *bands = &list->bands[list->count];

  add_bands (list, position, side, lines, width, get_color (owner));

  for (int i = 0; i < lines->count; i++)
    for (int j = 0; j < lines->count; j++)
      if (overlap (position, lines->lines[i], lines->lines[j]))
        move_aside (&bands[i], (i < j ? -PARTED_BAND_OFFSET : PARTED_BAND_OFFSET) * square,
                    PARTED_BAND_WIDTH * square);
}

/* A band that was cut runs on as far as its shield. */
static void
add_stopped (BandList *list, const TttScene *scene, int side)
{
  TttGeometry geometry = ttt_geometry_new (scene->position, side);
  TttStops stops = ttt_scene_get_stops (scene);
  Band *bands = &list->bands[list->count];

  add_bands (list, scene->position, side, &stops.remains, STOPPED_BAND_WIDTH,
             get_color (stops.side));
  for (int i = 0; i < stops.remains.count; i++)
    for (int j = 0; j < stops.shields.count; j++)
      if (stops.shields.lines[j].from == stops.remains.lines[i].to)
        {
          graphene_point_t beyond = ttt_geometry_get_middle (&geometry, stops.shields.lines[j].to);

          graphene_point_interpolate (&bands[i].to, &beyond, STOPPED_REACH, &bands[i].to);
        }
}

/* From back to front. The winning lines reach as far as @progress. */
static BandList
list_bands (const TttScene *scene, int side, double progress)
{
  TttLines winning = ttt_position_get_winning_lines (scene->position);
  TttSide winner = ttt_position_get_winner (scene->position);
  TttSide owner = scene->guide_side != TTT_SIDE_NONE ? scene->guide_side
                                                     : ttt_position_get_turn (scene->position);
  gboolean is_crowded = scene->guides.count + scene->other_guides.count >= MANY_GUIDES;
  double guide_width = is_crowded ? THIN_BAND_WIDTH : BAND_WIDTH;
  BandList list = { 0 };

  if (progress > 0)
    add_bands (&list, scene->position, side, &winning, BAND_WIDTH,
               scene->gold ? gold_band : get_color (winner));
  for (int i = 0; i < list.count; i++)
    graphene_point_interpolate (&list.bands[i].from, &list.bands[i].to, progress,
                                &list.bands[i].to);

  add_stopped (&list, scene, side);
  add_bands (&list, scene->position, side, &scene->examples, EXAMPLE_BAND_WIDTH, gold_band);
  add_guides (&list, scene->position, side, &scene->other_guides, guide_width,
              ttt_side_other (owner));
  add_guides (&list, scene->position, side, &scene->guides, guide_width, owner);
  return list;
}

static void
paint_band (cairo_t *cr, const Band *band)
{
  double angle = atan2f (band->to.y - band->from.y, band->to.x - band->from.x);
  const GdkRGBA *edge = ttt_palette_get (band->color == gold_band ? "gold-edge" : "band-edge");

  cairo_new_path (cr);
  cairo_arc (cr, band->from.x, band->from.y, band->width / 2, angle + G_PI_2, angle - G_PI_2);
  cairo_arc (cr, band->to.x, band->to.y, band->width / 2, angle - G_PI_2, angle + G_PI_2);
  cairo_close_path (cr);

  gdk_cairo_set_source_rgba (cr, ttt_palette_get (band->color));
  cairo_fill_preserve (cr);
  if (edge->alpha > 0)
    {
      gdk_cairo_set_source_rgba (cr, edge);
      cairo_set_line_width (cr, EDGE_WIDTH * band->width);
      cairo_stroke (cr);
    }

  cairo_new_path (cr);
}

static void
paint_flags (cairo_t *cr, const TttScene *scene, int side)
{
  TttGeometry geometry = ttt_geometry_new (scene->position, side);

  for (int i = 0; i < ttt_geometry_count_blocks (&geometry); i++)
    {
      GdkRectangle area = ttt_geometry_get_block (&geometry, i);

      if ((scene->target_blocks >> i & 1) == 0)
        continue;

      cairo_save (cr);
      cairo_translate (cr, area.x + area.width / 10.0, area.y + area.width / 10.0);
      ttt_drawing_paint (cr, "icons/actions/flag", 0.8 * area.width, ttt_palette_get ("flag"));
      cairo_restore (cr);
    }
}

void
ttt_bands_paint (cairo_t *cr, const TttScene *scene, int side)
{
  BandList list = list_bands (scene, side, 1);

  paint_flags (cr, scene, side);
  for (int i = 0; i < list.count; i++)
    paint_band (cr, &list.bands[i]);
}

static void
snapshot_band (GtkSnapshot *snapshot, const Band *band)
{
  float margin = band->width * (1 + EDGE_WIDTH) / 2;
  graphene_rect_t bounds;
  cairo_t *cr;

  graphene_rect_init (&bounds, band->from.x, band->from.y, band->to.x - band->from.x,
                      band->to.y - band->from.y);
  graphene_rect_inset (&bounds, -margin, -margin);
  graphene_rect_round_extents (&bounds, &bounds);

  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  paint_band (cr, band);
  cairo_destroy (cr);
}

static void
ttt_bands_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TttBands *self = TTT_BANDS (widget);
  int side = gtk_widget_get_width (widget);
  BandList list = list_bands (&self->scene, side, ttt_animation_get_value (&self->draw_in));

  if (self->scene.target_blocks != 0)
    {
      cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, side, side));

      paint_flags (cr, &self->scene, side);
      cairo_destroy (cr);
    }

  for (int i = 0; i < list.count; i++)
    snapshot_band (snapshot, &list.bands[i]);
}

static void
ttt_bands_finalize (GObject *object)
{
  g_clear_pointer (&TTT_BANDS (object)->scene.position, ttt_position_unref);

  G_OBJECT_CLASS (ttt_bands_parent_class)->finalize (object);
}

static void
ttt_bands_class_init (TttBandsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_bands_finalize;
  widget_class->snapshot = ttt_bands_snapshot;

  gtk_widget_class_set_css_name (widget_class, "bands");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ttt_bands_init (TttBands *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

GtkWidget *
ttt_bands_new (void)
{
  return g_object_new (TTT_TYPE_BANDS, NULL);
}

void
ttt_bands_show (TttBands *self, const TttScene *scene)
{
  g_autoptr (TttPosition) old = NULL;

  g_return_if_fail (TTT_IS_BANDS (self));

  old = self->scene.position;
  self->scene = *scene;
  ttt_position_ref (scene->position);
  gtk_widget_queue_draw (GTK_WIDGET (self));

  if (ttt_position_get_winner (scene->position) == TTT_SIDE_NONE)
    ttt_animation_stop (&self->draw_in);
}

void
ttt_bands_draw_in (TttBands *self)
{
  g_return_if_fail (TTT_IS_BANDS (self));

  if (ttt_position_get_winner (self->scene.position) != TTT_SIDE_NONE)
    ttt_animation_start (&self->draw_in, GTK_WIDGET (self), DRAW_IN_DELAY_MS, DRAW_IN_MS);
}
