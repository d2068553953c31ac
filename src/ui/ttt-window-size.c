#include "ui/ttt-window-size.h"

#include "ui/widgets/ttt-style.h"

/* Well above the smallest size of a roomy window, so that the class cannot hold the size up. */
#define ROOMY_WIDTH 640
#define ROOMY_HEIGHT 860

static void
on_surface_resized (GtkWindow *window, GParamSpec *pspec, GdkSurface *surface)
{
  ttt_widget_set_class (window, "roomy",
                        gdk_surface_get_width (surface) >= ROOMY_WIDTH &&
                            gdk_surface_get_height (surface) >= ROOMY_HEIGHT);
}

static void
on_realize (GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

  g_signal_connect_object (surface, "notify::width", G_CALLBACK (on_surface_resized), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (surface, "notify::height", G_CALLBACK (on_surface_resized), window,
                           G_CONNECT_SWAPPED);
}

static void
save (GtkWindow *window, GSettings *settings)
{
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set_int (settings, "window-width", width);
  g_settings_set_int (settings, "window-height", height);
  g_settings_set_boolean (settings, "window-maximized", gtk_window_is_maximized (window));
}

void
ttt_window_size_manage (GtkWindow *window, GSettings *settings)
{
  gtk_window_set_default_size (window, g_settings_get_int (settings, "window-width"),
                               g_settings_get_int (settings, "window-height"));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (window);

  g_signal_connect (window, "realize", G_CALLBACK (on_realize), NULL);
  g_signal_connect_object (window, "unmap", G_CALLBACK (save), settings, 0);
}
