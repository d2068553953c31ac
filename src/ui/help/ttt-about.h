/* The About dialog. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Its links open in a browser that is launched with @browser_context. */
GtkWindow *
ttt_about_new (GtkWindow *parent, const char *version, GAppLaunchContext *browser_context);

G_END_DECLS
