/* The game's data folder, and each change to it. docs/storage.md has the order of the writes.
 *
 * Every change is safe to repeat, and a kill in the middle of one leaves what the next launch can
 * mend. All of these block. Errors are TTT_FILE_ERROR. A file that cannot be opened is not
 * damaged: a change that needs it fails, and leaves it alone.
 */

#pragma once

#include "model/history/ttt-history-entry.h"
#include "storage/ttt-file-error.h"
#include "storage/ttt-handover.h"

G_BEGIN_DECLS

#define TTT_FOLDER_CURRENT "current-match.json"
#define TTT_FOLDER_LAST "last-match.json"
#define TTT_FOLDER_MATCHES "matches"
#define TTT_FOLDER_PLAYERS "players.json"
#define TTT_FOLDER_WAITING "waiting"

#define TTT_MAX_PLAYERS_SIZE ((gsize) 8 * 1024 * 1024)

typedef struct _TttFolder TttFolder;

/* Is given what the file holds now, or NULL where there is none. Returns the text to write in its
 * place, or NULL to write nothing. If it sets a TTT_FILE_ERROR instead, the file is set aside, the
 * player is told, and it is called again with NULL. If it sets @flaws, to what it had to leave out,
 * a copy of the file is kept, and the player is told that. */
typedef char *(*TttMergeFunc) (GBytes *stored, gpointer data, char **flaws, GError **error);

/* Touches nothing on disk. With a NULL @path, is the one in the user's data folder. */
TttFolder *ttt_folder_new (const char *path);
void ttt_folder_free (TttFolder *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttFolder, ttt_folder_free)

/* Reading changes nothing, and is for any thread. */

char *ttt_folder_build_path (TttFolder *self, const char *file);
/* The last finished match, or NULL. Where the files of the launch name none, and @search is set,
 * it is the newest in the history. An error's message is "FILE: cause". */
TttMatch *ttt_folder_find_last (TttFolder *self, gboolean search, GError **error);
/* Gives the match on the board, or NULL where its file is missing or damaged. */
gboolean ttt_folder_read_current (TttFolder *self, TttMatch **current, GError **error);
GBytes *ttt_folder_read_players (TttFolder *self, GError **error);

/* The player's wish, which may be newer than a change that is waiting: a deleted match is not
 * written, and one that is no longer deleted is not removed. For any thread. */
void ttt_folder_set_deleted (TttFolder *self, const char *id, gboolean deleted);
/* @match may be NULL. */
gboolean ttt_folder_is_deleted (TttFolder *self, TttMatch *match);

/* Says that the game has put the stored match on the board. Any other that a write finds in the
 * current file is somebody else's, and is made to wait. For any thread. */
void ttt_folder_adopt_current (TttFolder *self, TttMatch *current);

/* The next sentence to tell the player, owned by the caller, or NULL. For any thread. */
char *ttt_folder_take_notice (TttFolder *self);

/* The rest are for one thread at a time. */

/* Sets aside what is damaged, and records a finished match that a kill left on the board. Gives
 * the last match, or NULL. */
gboolean ttt_folder_recover (TttFolder *self, TttMatch **last, GError **error);
/* Brings the board and the waiting matches to where @handover has them. */
gboolean ttt_folder_hand_over (TttFolder *self, const TttHandover *handover, GError **error);
/* Before quitting: makes the game's own match wait, if another has taken its place in the current
 * file. */
gboolean ttt_folder_keep_displaced (TttFolder *self, GError **error);
/* The matches that wait, in an array that the caller owns. Sets aside what is damaged. Where a file
 * cannot be opened, it sets @error and still gives the others. */
GPtrArray *ttt_folder_read_waiting (TttFolder *self, GError **error);
/* The waiting match that @current was begun in place of, or NULL. Opens that one file at most. */
TttMatch *ttt_folder_read_replaced (TttFolder *self, TttMatch *current);
gboolean ttt_folder_write_last (TttFolder *self, TttMatch *match, GError **error);
/* Adds @match to the history, as @name if that is free. */
gboolean ttt_folder_record (TttFolder *self, const char *name, TttMatch *match, GError **error);
/* Takes an array of TttHistoryEntry. Needs no free space. */
gboolean ttt_folder_delete (TttFolder *self, GPtrArray *entries, GError **error);
/* No other copy of the game comes between the reading and the writing. Where one is at
 * work, this fails at once with TTT_FILE_ERROR_LOCKED. */
gboolean
ttt_folder_merge_players (TttFolder *self, TttMergeFunc merge, gpointer data, GError **error);

G_END_DECLS
