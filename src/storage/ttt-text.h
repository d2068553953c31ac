/* A file's bytes as text, however an editor saved them. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Reads UTF-8 with or without a byte-order mark, UTF-16 with one, and otherwise Windows-1252.
 * Returns valid UTF-8 whose lines end with "\n", owned by the caller, or a TTT_FILE_ERROR. */
char *ttt_text_decode (const char *bytes, gsize length, GError **error);

G_END_DECLS
