/* Reading and writing one file, safely. Errors are TTT_FILE_ERROR. All of these block, and
 * are for any thread. */

#pragma once

#include <gio/gio.h>

#include "storage/ttt-file-error.h"

G_BEGIN_DECLS

/* Reads at most @limit bytes. Refuses at once whatever is not a regular file. */
GBytes *ttt_file_read (const char *path, gsize limit, GError **error);
/* Replaces the file in one step, which outlasts a power cut. A failure leaves the old one whole. */
gboolean ttt_file_write (const char *path, const char *text, GError **error);
/* The same for a file that may have no local path. */
gboolean ttt_file_save (GFile *file, const char *text, GCancellable *cancellable, GError **error);
/* FALSE where the disk cannot say. */
gboolean ttt_file_is_missing (const char *path);
/* A file that is not there counts as removed. */
gboolean ttt_file_remove (const char *path, GError **error);
gboolean ttt_file_make_folder (const char *path, GError **error);

/* Words the refusal of a folder, a device or a pipe. */
gboolean ttt_file_require_regular (gboolean is_regular, gboolean is_folder, GError **error);

G_END_DECLS
