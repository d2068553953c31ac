/* What the data folder should hold and does not yet, and the order in which to put that right.
 *
 * Changes are noted in memory, where they cannot fail, and ttt_backlog_settle() takes them to disk.
 * What does not get there stays for the next try, unless a later change replaces it. A backlog is
 * for one thread at a time, and the matches given to it must never change.
 */

#pragma once

#include "model/ttt-match.h"

G_BEGIN_DECLS

typedef struct _TttBacklog TttBacklog;

TttBacklog *ttt_backlog_new (const char *folder);
void ttt_backlog_free (TttBacklog *self);

/* Looks for what a crash or an editor left to mend. */
void ttt_backlog_recover (TttBacklog *self);
/* The part of that which takes longer as the history grows. */
void ttt_backlog_sweep_history (TttBacklog *self);
void ttt_backlog_set_current (TttBacklog *self, TttMatch *match);
void ttt_backlog_set_last (TttBacklog *self, TttMatch *match);
/* Adds to the history, and takes from it. @name is the file's, within the folder of matches. */
void ttt_backlog_record (TttBacklog *self, const char *name, TttMatch *match);
void ttt_backlog_delete (TttBacklog *self, const char *name, TttMatch *match);
void ttt_backlog_delete_all (TttBacklog *self);

/* Tries everything, and returns whether nothing is left. The error is the first that it met. */
gboolean ttt_backlog_settle (TttBacklog *self, GError **error);

/* Borrowed, and NULL where no match has been finished. */
TttMatch *ttt_backlog_get_last (TttBacklog *self);
/* The sentences to tell the player since the last call, owned by the caller. */
GStrv ttt_backlog_take_notices (TttBacklog *self);

/* The history's files as they will be once settled: the names to read from disk, and a table from
 * name to match of those that are not there yet. The caller owns both. */
GPtrArray *ttt_backlog_list_written (TttBacklog *self);
GHashTable *ttt_backlog_list_unwritten (TttBacklog *self);

G_END_DECLS
