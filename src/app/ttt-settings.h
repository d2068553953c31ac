/* Opens the game's GSettings, which work even where its schema is missing. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Fails only if the schema is not installed and the built-in one cannot be unpacked. */
GSettings *ttt_settings_new (GError **error);

G_END_DECLS
