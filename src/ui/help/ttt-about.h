/* The About dialog. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

GtkWindow *ttt_about_new (GtkWindow *parent, const char *icon_name, const char *version);

G_END_DECLS
