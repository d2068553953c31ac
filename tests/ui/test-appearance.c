/* Following the desktop's wish for no motion. */

#include "desktop.h"
#include "harness.h"
#include "ui/platform/ttt-compat.h"
#include "ui/ttt-appearance.h"

#define PORTAL "org.freedesktop.portal.Desktop"
/* Longer than the coin's toss. */
#define TOSS_MS 1000

UI_TEST (the_portals_reduced_motion_turns_animations_off)
{
  g_autofree char *address = start_program ("dbus-daemon --session --nofork --print-address");
  g_autoptr (GDBusConnection) bus =
      g_dbus_connection_new_for_address_sync (address,
                                              G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                  G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                              NULL, NULL, NULL);
  g_autoptr (GVariant) named = g_dbus_connection_call_sync (
      bus, "org.freedesktop.DBus", "/", "org.freedesktop.DBus", "RequestName",
      g_variant_new ("(su)", PORTAL, 0), NULL, G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL);
  g_autoptr (TttAppearance) appearance = ttt_appearance_new (bus, NULL);

  set_gtk_settings ("gtk-enable-animations", TRUE);
  g_assert_true (ttt_compat_wants_animation (gtk_settings_get_default ()));
  g_dbus_connection_emit_signal (
      bus, NULL, "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings",
      "SettingChanged",
      g_variant_new_parsed ("('org.freedesktop.appearance', 'reduced-motion', <uint32 1>)"), NULL);
  WAIT_UNTIL (!ttt_compat_wants_animation (gtk_settings_get_default ()));
}

UI_TEST (with_animations_off_the_coin_does_not_turn)
{
  graphene_rect_t page;
  const char *first;

  RESUME (X_WINS, .more = "`starter`:`coin`");
  page = bounds_of (gtk_window_get_child (get_window ()));
  click ("Play Again");
  see ("* goes first");
  first = digest_of (page);
  outlast_timers (TOSS_MS);
  g_assert_cmpstr (digest_of (page), ==, first);
}
