/* Loads the style sheets, and keeps them in step with the desktop's dark style, high contrast and
 * reduced motion. GTK's own theme is switched to dark along with them. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TTT_TYPE_APPEARANCE (ttt_appearance_get_type ())
G_DECLARE_FINAL_TYPE (TttAppearance, ttt_appearance, TTT, APPEARANCE, GObject)

/* @bus is the session bus, or NULL. @forced_theme, if any, stands in for the desktop's theme. GTK
 * must be initialised. */
TttAppearance *ttt_appearance_new (GDBusConnection *bus, const char *forced_theme);

G_END_DECLS
