#include "ui/board/ttt-thumbnail.h"

#include "ui/board/ttt-mark.h"
#include "ui/widgets/ttt-compat.h"
#include "ui/widgets/ttt-layout.h"
#include "ui/widgets/ttt-style.h"

/* With no squares around them, the marks can stand closer than on the board. */
#define MARK_SCALE 1.2

struct _TttThumbnail
{
  GtkWidget parent_instance;

  TttPosition *position;
  /* Never drawn: they bring each side's colour from the style sheet. */
  GtkWidget *x_swatch;
  GtkWidget *o_swatch;
};

G_DEFINE_FINAL_TYPE (TttThumbnail, ttt_thumbnail, GTK_TYPE_WIDGET)

static void
paint_side (TttThumbnail *self, cairo_t *cr, TttSide side, GtkWidget *swatch)
{
  int size = ttt_position_get_size (self->position);
  int block_size = ttt_position_get_block_size (self->position);
  double unit = (double) gtk_widget_get_width (GTK_WIDGET (self)) / size;
  GdkRGBA color;

  ttt_compat_get_color (swatch, &color);
  gdk_cairo_set_source_rgba (cr, &color);

  for (int cell = 0; cell < size * size; cell++)
    {
      int row = cell / size;
      int column = cell % size;
      int block = ttt_position_get_block_of (self->position, cell);
      TttSide cover = ttt_position_has_many_blocks (self->position)
                          ? ttt_position_get_block_winner (self->position, block)
                          : TTT_SIDE_NONE;
      gboolean is_middle =
          row % block_size == block_size / 2 && column % block_size == block_size / 2;

      if (cover != TTT_SIDE_NONE ? cover != side || !is_middle
                                 : ttt_position_get_cell (self->position, cell) != side)
        continue;

      cairo_save (cr);
      cairo_translate (cr, (column + 0.5) * unit, (row + 0.5) * unit);
      ttt_mark_paint (cr, side, MARK_SCALE * unit * (cover != TTT_SIDE_NONE ? block_size : 1));
      cairo_restore (cr);
    }
}

static void
ttt_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TttThumbnail *self = TTT_THUMBNAIL (widget);
  float side = (float) gtk_widget_get_width (widget);
  cairo_t *cr;

  if (self->position == NULL)
    return;

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, side, side));
  paint_side (self, cr, TTT_SIDE_X, self->x_swatch);
  paint_side (self, cr, TTT_SIDE_O, self->o_swatch);
  cairo_destroy (cr);
}

static void
ttt_thumbnail_dispose (GObject *object)
{
  g_clear_pointer (&TTT_THUMBNAIL (object)->position, ttt_position_unref);
  ttt_widget_unparent_children (object);

  G_OBJECT_CLASS (ttt_thumbnail_parent_class)->dispose (object);
}

static void
ttt_thumbnail_class_init (TttThumbnailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_thumbnail_dispose;
  widget_class->snapshot = ttt_thumbnail_snapshot;

  gtk_widget_class_set_css_name (widget_class, "thumbnail");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static GtkWidget *
add_swatch (TttThumbnail *self, TttSide side)
{
  GtkWidget *swatch = ttt_mark_new ();

  ttt_widget_set_side (swatch, side);
  gtk_widget_set_parent (swatch, GTK_WIDGET (self));
  gtk_widget_set_child_visible (swatch, FALSE);
  return swatch;
}

static void
ttt_thumbnail_init (TttThumbnail *self)
{
  self->x_swatch = add_swatch (self, TTT_SIDE_X);
  self->o_swatch = add_swatch (self, TTT_SIDE_O);
}

void
ttt_thumbnail_set_position (TttThumbnail *self, TttPosition *position)
{
  g_return_if_fail (TTT_IS_THUMBNAIL (self));

  ttt_position_ref (position);
  g_clear_pointer (&self->position, ttt_position_unref);
  self->position = position;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
