/* One pass over a file's bytes, for comments and for what json-glib would misread.
 *
 * json-glib ends a "//" comment at the next slash, keeps only the last of two equal keys, cuts a
 * string short at "\u0000" and wraps long numbers. Some of its versions overflow their stack on
 * deep brackets, and take 010 for 8. The grammar is left to it.
 */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Returns text that is safe to parse, with each line where it was, or a TTT_FILE_ERROR. Each key
 * gains a tag, as in "moves@57", so that one that is given twice reaches the reader twice. */
char *ttt_json_text_prepare (const char *bytes, gsize length, GError **error);
/* The length of a key of that text, without its tag. */
gsize ttt_json_text_measure_key (const char *key);

/* Whether the whole of @text is a decimal number, with no leading zero. */
gboolean ttt_json_text_is_number (const char *text);

G_END_DECLS
