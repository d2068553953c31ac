#include "ui/board/ttt-thumbnail.h"

#include "ui/board/ttt-bands.h"
#include "ui/board/ttt-geometry.h"
#include "ui/board/ttt-mark.h"
#include "ui/board/ttt-signs.h"
#include "ui/paint/ttt-drawing.h"
#include "ui/paint/ttt-palette.h"

/* It is laid out as a board of this size, and then scaled. */
#define SIDE 240
#define LIP 8
#define TRAY_RADIUS 20
/* As a fraction of a square or a block. */
#define RADIUS 0.15

struct _TttThumbnail
{
  GtkWidget parent_instance;

  TttScene scene;
};

G_DEFINE_FINAL_TYPE (TttThumbnail, ttt_thumbnail, GTK_TYPE_WIDGET)

static void
fill (cairo_t *cr, const char *color)
{
  gdk_cairo_set_source_rgba (cr, ttt_palette_get (color));
  cairo_fill (cr);
}

static void
trace_tile (cairo_t *cr, GdkRectangle area)
{
  ttt_drawing_trace_rounded (cr, area.x, area.y, area.width, area.height, RADIUS * area.width);
}

static void
paint_tray (cairo_t *cr, const TttPosition *position, const TttGeometry *geometry)
{
  ttt_drawing_trace_rounded (cr, 0, LIP, SIDE, SIDE, TRAY_RADIUS);
  fill (cr, "tray-lip");
  ttt_drawing_trace_rounded (cr, 0, 0, SIDE, SIDE, TRAY_RADIUS);
  fill (cr, "tray");

  for (int cell = 0; cell < geometry->size * geometry->size; cell++)
    if (ttt_scene_get_cover (position, cell) == TTT_SIDE_NONE)
      trace_tile (cr, ttt_geometry_get_square (geometry, cell));
  fill (cr, "square");

  for (int block = 0; block < ttt_geometry_count_blocks (geometry); block++)
    {
      TttSide cover =
          ttt_scene_get_cover (position, ttt_geometry_get_middle_cell (geometry, block));

      if (cover == TTT_SIDE_NONE)
        continue;

      trace_tile (cr, ttt_geometry_get_block (geometry, block));
      fill (cr, cover == TTT_SIDE_X ? "x-tint" : "o-tint");
    }
}

static void
paint_mark (cairo_t *cr, TttSide side, TttMarkStyle style, GdkRectangle area)
{
  if (side != TTT_SIDE_NONE)
    ttt_mark_paint (cr, side, style, ttt_geometry_get_mark (area));
}

static TttMarkStyle
get_style (const TttScene *scene, int cell)
{
  return ttt_scene_is_on_gold (scene, cell) ? TTT_MARK_ON_GOLD : TTT_MARK_PLAYED;
}

static void
paint_marks (cairo_t *cr, const TttScene *scene, const TttGeometry *geometry)
{
  const TttPosition *position = scene->position;

  for (int cell = 0; cell < geometry->size * geometry->size; cell++)
    if (ttt_scene_get_cover (position, cell) == TTT_SIDE_NONE)
      paint_mark (cr, ttt_position_get_cell (position, cell), get_style (scene, cell),
                  ttt_geometry_get_square (geometry, cell));

  for (int block = 0; block < ttt_geometry_count_blocks (geometry); block++)
    {
      int middle = ttt_geometry_get_middle_cell (geometry, block);

      paint_mark (cr, ttt_scene_get_cover (position, middle), get_style (scene, middle),
                  ttt_geometry_get_block (geometry, block));
    }

  paint_mark (cr, scene->taken_back_side, TTT_MARK_FAINT,
              ttt_geometry_get_square (geometry, scene->taken_back_cell));
  paint_mark (cr, scene->suggested_side, TTT_MARK_DASHED,
              ttt_geometry_get_square (geometry, scene->suggested_cell));
}

static void
ttt_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const TttScene *scene = &TTT_THUMBNAIL (widget)->scene;
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  double scale = (double) MIN (width, height) / (SIDE + LIP);
  TttGeometry geometry;
  cairo_t *cr;

  if (scene->position == NULL || scale <= 0)
    return;

  geometry = ttt_geometry_new (scene->position, SIDE);
  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  cairo_translate (cr, (width - scale * SIDE) / 2, (height - scale * (SIDE + LIP)) / 2);
  cairo_scale (cr, scale, scale);

  paint_tray (cr, scene->position, &geometry);
  ttt_bands_paint (cr, scene, SIDE);
  paint_marks (cr, scene, &geometry);
  ttt_signs_paint (cr, scene, SIDE);
  cairo_destroy (cr);
}

static void
ttt_thumbnail_finalize (GObject *object)
{
  g_clear_pointer (&TTT_THUMBNAIL (object)->scene.position, ttt_position_unref);

  G_OBJECT_CLASS (ttt_thumbnail_parent_class)->finalize (object);
}

static void
ttt_thumbnail_class_init (TttThumbnailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_thumbnail_finalize;
  widget_class->snapshot = ttt_thumbnail_snapshot;

  gtk_widget_class_set_css_name (widget_class, "thumbnail");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ttt_thumbnail_init (TttThumbnail *self)
{
}

void
ttt_thumbnail_show (TttThumbnail *self, const TttScene *scene)
{
  g_return_if_fail (TTT_IS_THUMBNAIL (self));

  ttt_position_ref (scene->position);
  g_clear_pointer (&self->scene.position, ttt_position_unref);
  self->scene = *scene;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ttt_thumbnail_set_position (TttThumbnail *self, TttPosition *position)
{
  ttt_thumbnail_show (self, &(TttScene){ .position = position });
}
