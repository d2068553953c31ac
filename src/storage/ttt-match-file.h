/* One match file, anywhere on disk. Errors are one translated line that names the cause, and not
 * the file: the caller shows it as "FILE: cause". */

#pragma once

#include <gio/gio.h>

#include "model/ttt-match.h"
#include "storage/ttt-file-error.h"

G_BEGIN_DECLS

/* Refuses at once whatever is not a regular file within the size limit. The first two block,
 * and are safe on any thread. */
TttMatch *ttt_match_file_load (GFile *file, GError **error);
TttMatch *ttt_match_file_load_path (const char *path, GError **error);
void ttt_match_file_load_async (GFile *file,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
/* The callback's source object is the file. */
TttMatch *ttt_match_file_load_finish (GFile *file, GAsyncResult *result, GError **error);

/* Writes @match as it is now. A failure leaves an older file whole. */
void ttt_match_file_save_async (GFile *file,
                                TttMatch *match,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
gboolean ttt_match_file_save_finish (GFile *file, GAsyncResult *result, GError **error);

/* A name to offer for a copy: one visible path component, whatever the players are called. */
char *ttt_match_file_suggest_name (TttMatch *match);

G_END_DECLS
