/* What stands between a file's bytes and json-glib. Frozen: it keeps the files that release 1.0
 * read, and those that it refused, as they were. Nothing that a format gains belongs here.
 *
 * json-glib does not read UTF-16, Windows-1252 or every kind of comment. It overflows its stack on
 * deep brackets, wraps long numbers and cuts a string short at "\u0000"; and some of its versions
 * take 010 for 8. So the words of the text are checked here, and the grammar is left to it.
 */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Returns UTF-8 that is safe to parse, with each line where it was, or a TTT_FILE_ERROR. */
char *ttt_legacy_text_clean (const char *bytes, gsize length, GError **error);

/* Whether the whole of @text is a number as JSON writes one. */
gboolean ttt_legacy_text_is_number (const char *text);

G_END_DECLS
