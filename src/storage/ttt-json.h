/* A file's bytes as JSON, and its values by key, whatever the case of the key.
 * Errors are TTT_FILE_ERROR, and name the line or the key. Safe on any thread. */

#pragma once

#include <json-glib/json-glib.h>

#include "model/ttt-player.h"
#include "storage/ttt-file-error.h"

G_BEGIN_DECLS

/* An object of the file, with the keys that lead to it, as in "players.x.". */
typedef struct
{
  JsonObject *object;
  const char *path;
} TttSection;

typedef enum
{
  TTT_OPTIONAL,
  TTT_REQUIRED,
} TttPresence;

/* Takes any bytes at all. Returns the top object, owned by the caller. Its strings are valid UTF-8,
 * with a control character in place of a NUL or a lone surrogate. Its keys have the tags
 * of ttt-json-text.h. */
JsonObject *ttt_json_parse (const char *bytes, gsize length, GError **error);

/* Sets @error to say what is wrong with @key, and returns FALSE. */
gboolean
ttt_json_refuse (TttSection section, const char *key, GError **error, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* Each of these refuses a key that is given twice. Where an optional key is absent, the first two
 * give NULL, and the others leave the value as it is. */
gboolean ttt_json_find (TttSection section,
                        const char *key,
                        TttPresence presence,
                        JsonNode **node,
                        GError **error);
gboolean ttt_json_read_object (TttSection section,
                               const char *key,
                               TttPresence presence,
                               JsonObject **object,
                               GError **error);
/* The caller owns @person. */
gboolean ttt_json_read_name (TttSection section,
                             const char *key,
                             TttPresence presence,
                             TttPlayer **person,
                             GError **error);
gboolean ttt_json_read_int (TttSection section,
                            const char *key,
                            TttPresence presence,
                            int min,
                            int max,
                            int *value,
                            GError **error);
gboolean ttt_json_read_keyword (TttSection section,
                                const char *key,
                                TttPresence presence,
                                const char *const *keywords,
                                int *index,
                                GError **error);
/* Reads "version". One above @newest is TTT_FILE_ERROR_NEWER. */
gboolean ttt_json_read_version (TttSection top, int newest, int *version, GError **error);

gboolean ttt_json_holds (JsonNode *node, GType type);
/* Takes 2, 2.0 and "2" alike. */
gboolean ttt_json_get_whole (JsonNode *node, double *number);
/* The same. A number beyond an int reads as the nearest int. */
gboolean ttt_json_get_int (JsonNode *node, int *value);
/* Returns NULL unless @node is a string. */
char *ttt_json_dup_trimmed (JsonNode *node);

G_END_DECLS
