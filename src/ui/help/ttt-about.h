/* The About dialog. GTK's own is wider than a phone's screen. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Its link opens in a browser that is launched with @browser_context. */
GtkWindow *
ttt_about_new (GtkWindow *parent, const char *version, GAppLaunchContext *browser_context);

G_END_DECLS
