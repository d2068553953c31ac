#include "harness.h"

cairo_surface_t *
take_picture (void)
{
  GtkWidget *window = GTK_WIDGET (get_window ());
  GtkWidget *content = gtk_window_get_child (GTK_WINDOW (window));
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  cairo_surface_t *picture;
  cairo_t *cr;

  wait_for_frame ();
  gtk_widget_snapshot_child (window, content, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);

  picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, gtk_widget_get_width (window),
                                        gtk_widget_get_height (window));
  cr = cairo_create (picture);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (picture);
  return picture;
}

static const guint32 *
find_pixel (cairo_surface_t *picture, int x, int y)
{
  const guchar *data = cairo_image_surface_get_data (picture);

  return (const guint32 *) (data + y * cairo_image_surface_get_stride (picture)) + x;
}

guint32
colour_at (float x, float y)
{
  cairo_surface_t *picture = take_picture ();
  guint32 colour = *find_pixel (picture, (int) x, (int) y) & 0xffffff;

  cairo_surface_destroy (picture);
  return colour;
}

const char *
digest_of (graphene_rect_t area)
{
  cairo_surface_t *picture = take_picture ();
  g_autoptr (GChecksum) digest = g_checksum_new (G_CHECKSUM_MD5);

  for (int row = 0; row < (int) area.size.height; row++)
    g_checksum_update (
        digest,
        (const guchar *) find_pixel (picture, (int) area.origin.x, (int) area.origin.y + row),
        (gssize) area.size.width * 4);

  cairo_surface_destroy (picture);
  return keep (g_strdup (g_checksum_get_string (digest)));
}
