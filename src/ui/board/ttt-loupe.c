#include "ui/board/ttt-loupe.h"

#include "ui/board/ttt-geometry.h"
#include "ui/board/ttt-mark.h"
#include "ui/layout/ttt-layout.h"
#include "ui/paint/ttt-drawing.h"
#include "ui/paint/ttt-palette.h"

/* In pixels, since a finger is no larger in a larger window. */
#define CLEARANCE 40
#define LEAST_CLEARANCE 22
#define PADDING 6
#define RADIUS 12
#define EDGE 2
#define ARROW 20
#define TILE 20
#define TILE_GAP 2
#define TILE_RADIUS 3

#define ACROSS 3
#define PANEL (ACROSS * (TILE + TILE_GAP) + TILE_GAP)
#define HEIGHT (PANEL + 2 * PADDING)

struct _TttLoupe
{
  GtkWidget parent_instance;

  TttPosition *after; /* the move */
};

G_DEFINE_FINAL_TYPE (TttLoupe, ttt_loupe, GTK_TYPE_WIDGET)

static void
fill_rounded (cairo_t *cr, GdkRectangle area, double radius, const char *color)
{
  ttt_drawing_trace_rounded (cr, area.x, area.y, area.width, area.height, radius);
  gdk_cairo_set_source_rgba (cr, ttt_palette_get (color));
  cairo_fill (cr);
}

static const char *
get_color (TttSide side)
{
  return side == TTT_SIDE_O ? "o" : "x";
}

/* One of a panel's nine, framed in its mark's colour if it is @chosen. */
static void
paint_tile (cairo_t *cr, int index, TttSide side, TttMarkStyle style, gboolean chosen)
{
  const GdkRectangle area = { TILE_GAP + index % ACROSS * (TILE + TILE_GAP),
                              TILE_GAP + index / ACROSS * (TILE + TILE_GAP), TILE, TILE };

  if (chosen)
    fill_rounded (cr,
                  (GdkRectangle){ area.x - EDGE, area.y - EDGE, TILE + 2 * EDGE, TILE + 2 * EDGE },
                  TILE_RADIUS + EDGE, get_color (side));

  fill_rounded (cr, area, TILE_RADIUS, "square");
  if (side != TTT_SIDE_NONE)
    ttt_mark_paint (cr, side, style, ttt_geometry_get_mark (area));
}

static void
paint_small_board (cairo_t *cr, const TttPosition *after)
{
  TttGeometry geometry = ttt_geometry_new (after, 0);
  int move = ttt_position_get_last_move (after);
  int middle = ttt_geometry_get_middle_cell (&geometry, ttt_position_get_block_of (after, move));

  fill_rounded (cr, (GdkRectangle){ 0, 0, PANEL, PANEL }, TILE_RADIUS + TILE_GAP, "tray");
  for (int i = 0; i < ACROSS * ACROSS; i++)
    {
      int cell = middle + (i / ACROSS - 1) * geometry.size + i % ACROSS - 1;

      paint_tile (cr, i, ttt_position_get_cell (after, cell), TTT_MARK_PLAYED, cell == move);
    }
}

static void
paint_destinations (cairo_t *cr, const TttPosition *after)
{
  fill_rounded (cr, (GdkRectangle){ 0, 0, PANEL, PANEL }, TILE_RADIUS + TILE_GAP, "tray");
  for (int block = 0; block < ACROSS * ACROSS; block++)
    if (ttt_position_is_block_playable (after, block))
      paint_tile (cr, block, ttt_position_get_turn (after), TTT_MARK_FAINT, TRUE);
    else
      paint_tile (cr, block, ttt_position_get_block_winner (after, block), TTT_MARK_PLAYED, FALSE);
}

static int
get_width (TttLoupe *self)
{
  return ttt_position_has_many_blocks (self->after) ? HEIGHT + ARROW + PANEL : HEIGHT;
}

static void
ttt_loupe_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const TttPosition *after = TTT_LOUPE (widget)->after;
  TttSide mover = ttt_position_get_cell (after, ttt_position_get_last_move (after));
  int width = get_width (TTT_LOUPE (widget));
  /* A lone mark in a square would look played. */
  double radius = width > HEIGHT ? RADIUS : HEIGHT / 2.0;
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, HEIGHT));

  fill_rounded (cr, (GdkRectangle){ 0, 0, width, HEIGHT }, radius, get_color (mover));
  fill_rounded (cr, (GdkRectangle){ EDGE, EDGE, width - 2 * EDGE, HEIGHT - 2 * EDGE },
                radius - EDGE, "square");
  cairo_translate (cr, PADDING, PADDING);

  if (ttt_position_has_many_blocks (after))
    {
      paint_small_board (cr, after);
      cairo_translate (cr, PANEL + ARROW, 0);
      paint_destinations (cr, after);
      cairo_translate (cr, -ARROW, (PANEL - ARROW) / 2.0);
      ttt_drawing_paint (cr, "icons/actions/next", ARROW, ttt_palette_get ("ink"));
    }
  else
    {
      ttt_mark_paint (cr, mover, TTT_MARK_PLAYED,
                      ttt_geometry_get_mark ((GdkRectangle){ 0, 0, PANEL, PANEL }));
    }

  cairo_destroy (cr);
}

static void
ttt_loupe_finalize (GObject *object)
{
  g_clear_pointer (&TTT_LOUPE (object)->after, ttt_position_unref);

  G_OBJECT_CLASS (ttt_loupe_parent_class)->finalize (object);
}

static void
ttt_loupe_class_init (TttLoupeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_loupe_finalize;
  widget_class->snapshot = ttt_loupe_snapshot;

  gtk_widget_class_set_css_name (widget_class, "loupe");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ttt_loupe_init (TttLoupe *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_widget_set_child_visible (GTK_WIDGET (self), FALSE);
}

GtkWidget *
ttt_loupe_new (void)
{
  return g_object_new (TTT_TYPE_LOUPE, NULL);
}

void
ttt_loupe_show (TttLoupe *self, const TttPosition *position, int cell)
{
  g_return_if_fail (TTT_IS_LOUPE (self));

  g_clear_pointer (&self->after, ttt_position_unref);
  if (cell != TTT_NO_CELL)
    self->after = ttt_position_play (position, cell);

  gtk_widget_set_child_visible (GTK_WIDGET (self), self->after != NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ttt_loupe_place (TttLoupe *self, graphene_point_t finger, const graphene_rect_t *room)
{
  int width;
  int left = (int) room->origin.x;
  int top = (int) room->origin.y;
  int right = left + (int) room->size.width;
  int x = (int) finger.x;
  int y = (int) finger.y - CLEARANCE - HEIGHT;

  g_return_if_fail (TTT_IS_LOUPE (self));

  if (self->after == NULL)
    return;

  width = get_width (self);
  if (y + CLEARANCE - LEAST_CLEARANCE >= top)
    x -= width / 2;
  else if (x - left > right - x)
    x -= CLEARANCE + width;
  else
    x += CLEARANCE;

  ttt_widget_place (GTK_WIDGET (self), CLAMP (x, left, right - width), MAX (y, top), width, HEIGHT);
}
