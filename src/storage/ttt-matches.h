/* Reading the folder of finished matches, whose path is @folder. Errors are TTT_FILE_ERROR. All of
 * these block, and are for any thread. */

#pragma once

#include "model/ttt-match.h"

G_BEGIN_DECLS

/* The names of its files: those that the game gave, the newest first, and then any others.
 * A folder that was never made is empty. */
GPtrArray *ttt_matches_list (const char *folder, GError **error);
/* Refuses an unfinished match. */
TttMatch *ttt_matches_read (const char *folder, const char *name, GError **error);

/* Of the files that were named by hand, these look only at the first hundred in the list. */
gboolean ttt_matches_contain (const char *folder, const char *id);
/* The finished matches that may be versions of any in @matches, in an array that the caller owns.
 */
GPtrArray *ttt_matches_find_alike (const char *folder, GPtrArray *matches);
/* Returns NULL where no file can be read. */
TttMatch *ttt_matches_find_newest (const char *folder);

G_END_DECLS
