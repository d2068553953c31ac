#include "ui/ttt-window-size.h"

#include "ui/layout/ttt-layout.h"
#include "ui/layout/ttt-size-class.h"
#include "ui/ttt-window-layout.h"

#define ROOM_FOR_PANEL 40
/* Below this height, the board is larger with everything else beside it. */
#define NARROW_MIN_EMS 41
#define WIDE_RATIO 1.8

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

/* Which screen the window will open on is not known, so this goes by the highest. */
static GdkRectangle
find_room (GtkWindow *window)
{
  GListModel *monitors = gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (window)));
  GdkRectangle room = { 0, 0, G_MAXINT, G_MAXINT };

  for (guint i = 0; i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);
      GdkRectangle screen;

      gdk_monitor_get_geometry (monitor, &screen);
      screen.height -= ROOM_FOR_PANEL;
      if (i == 0 || screen.height > room.height)
        room = screen;
    }

  return room;
}

void
ttt_window_size_manage (GtkWindow *window, GSettings *settings)
{
  GdkRectangle room = find_room (window);
  int width = g_settings_get_int (settings, "window-width");
  int height = g_settings_get_int (settings, "window-height");

  if (height > room.height && room.height < NARROW_MIN_EMS * ttt_widget_get_em (window))
    {
      height = room.height;
      width = MIN (room.width, (int) (WIDE_RATIO * height));
    }

  gtk_window_set_default_size (window, width, height);
  if (g_settings_get_boolean (settings, "window-maximized"))
    {
      gtk_window_maximize (window);
      ttt_size_class_apply (window, room.width, room.height);
    }
  else
    {
      ttt_size_class_apply (window, width, height);
    }

  gtk_widget_set_layout_manager (GTK_WIDGET (window), ttt_window_layout_new ());
  g_signal_connect_object (window, "unmap", G_CALLBACK (save), settings, 0);
}
