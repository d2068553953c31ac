/* Single operations on the game's data folder, each of which a kill leaves done or not done.
 *
 * @folder is that folder's path, and @file a path within it. Errors are TTT_FILE_ERROR. All of
 * these block, and are safe on any thread.
 */

#pragma once

#include "model/ttt-match.h"
#include "storage/ttt-file-error.h"

G_BEGIN_DECLS

#define TTT_FOLDER_CURRENT "current-match.json"
#define TTT_FOLDER_LAST "last-match.json"
#define TTT_FOLDER_MATCHES "matches"
/* Holds the id of the finished match in TTT_FOLDER_CURRENT, once it has left the history. */
#define TTT_FOLDER_DELETED "deleted-match"

gboolean ttt_folder_has (const char *folder, const char *file);

/* Refuses an unfinished match, except in TTT_FOLDER_CURRENT. */
TttMatch *ttt_folder_read (const char *folder, const char *file, GError **error);
/* Makes the folders that it needs. */
gboolean ttt_folder_write (const char *folder, const char *file, TttMatch *match, GError **error);
/* A file that is not there counts as removed. */
gboolean ttt_folder_remove (const char *folder, const char *file, GError **error);
/* Moves @file to a name in @folder that nothing has had, and returns that name. */
char *ttt_folder_set_aside (const char *folder, const char *file, GError **error);

gboolean ttt_folder_is_marked_deleted (const char *folder, const char *id);
gboolean ttt_folder_mark_deleted (const char *folder, const char *id, GError **error);

/* Removes the temporary files that a kill left in the folder or else in its history, unless
 * another copy of the game is writing. */
void ttt_folder_sweep (const char *folder, gboolean in_matches);

/* The rest take and give names within TTT_FOLDER_MATCHES. */

/* Those that the store named come first, the newest first; then any others, in falling order. */
GPtrArray *ttt_folder_list_matches (const char *folder);
TttMatch *ttt_folder_read_match (const char *folder, const char *name);
/* Whether the match with @id is there, under that name or among the last few named by hand. */
gboolean ttt_folder_has_match (const char *folder, const char *id);
/* Passes over the names in @skip, which may be NULL. Returns NULL where no file can be read. */
TttMatch *ttt_folder_find_newest (const char *folder, GHashTable *skip);

G_END_DECLS
