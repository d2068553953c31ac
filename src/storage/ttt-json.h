/* Text to a JSON tree that can be trusted.
 *
 * Given a stranger's text, json-glib overflows the stack, wraps and rounds numbers, cuts strings
 * short and drops repeated keys. What it accepts differs between releases, and its messages are
 * for programmers. So the text is checked first, and json-glib parses a tidied copy.
 */

#pragma once

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

#define TTT_JSON_MAX_DEPTH 16

/* Parses JSON with comments, as ttt_text_decode() returns it. A TTT_FILE_ERROR names the line.
 * In the tree, which the caller owns:
 *   - keys are trimmed and in lower case;
 *   - a whole number is an integer, held within TTT_NUMBER_HUGE, and any other is a double whose
 *     value means nothing;
 *   - strings are valid UTF-8, with a control character in place of a NUL or a lone surrogate.
 */
JsonNode *ttt_json_parse (const char *text, GError **error);

/* Whether the text gave @key more than once in @object. */
gboolean ttt_json_is_repeated (JsonObject *object, const char *key);

G_END_DECLS
