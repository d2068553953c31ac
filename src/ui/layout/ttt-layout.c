#include "ui/layout/ttt-layout.h"

void
ttt_widget_place (gpointer child, int x, int y, int width, int height)
{
  int min_width;
  int min_height;

  if (!gtk_widget_should_layout (child))
    return;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &min_width, NULL, NULL, NULL);
  width = MAX (width, min_width);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &min_height, NULL, NULL, NULL);
  gtk_widget_size_allocate (child, &(GtkAllocation){ x, y, width, MAX (height, min_height) }, -1);
}

void
ttt_widget_unparent_children (gpointer widget)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (widget)) != NULL)
    gtk_widget_unparent (child);
}

double
ttt_widget_get_em (gpointer widget)
{
  PangoContext *context = gtk_widget_get_pango_context (widget);

  /* GTK always gives the size in pixels. */
  return pango_units_to_double (
      pango_font_description_get_size (pango_context_get_font_description (context)));
}

GtkRequisition
ttt_widget_get_screen_size (gpointer widget)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (gtk_widget_get_root (widget)));
  GdkMonitor *monitor = NULL;
  GdkRectangle screen = { 0, 0, G_MAXINT16, G_MAXINT16 };

  if (surface != NULL)
    monitor = gdk_display_get_monitor_at_surface (gdk_surface_get_display (surface), surface);
  if (monitor != NULL)
    gdk_monitor_get_geometry (monitor, &screen);

  return (GtkRequisition){ screen.width, screen.height };
}
