/* Bytes to a match and back, in the format of docs/file-format.md. Safe on any thread. */

#pragma once

#include "model/ttt-match.h"
#include "storage/ttt-file-error.h"

G_BEGIN_DECLS

/* The version that is written. Every older one is read too. */
#define TTT_FORMAT_VERSION 2
#define TTT_MAX_FILE_SIZE ((gsize) 64 * 1024)

/* Takes any bytes at all. Returns the match, owned by the caller, or a TTT_FILE_ERROR. */
TttMatch *ttt_match_json_read (const char *bytes, gsize length, GError **error);
/* Returns UTF-8, owned by the caller, and the same in every language. */
char *ttt_match_json_write (TttMatch *match);

G_END_DECLS
