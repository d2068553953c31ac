/* Every finished match, once each and the newest first, as a GListModel of TttHistoryEntry.
 *
 * Until somebody calls ttt_history_load() it holds only the matches finished since the launch.
 * Once loaded it stays in memory, and a later load changes only what differs.
 * It knows nothing of files: the store follows its signals, and fills it.
 *
 * Signals:
 *   load                               the stored matches are wanted
 *   deleted (GPtrArray *entries)       these have left the list: each match, and its copies
 *   restored (TttHistoryEntry *entry)  a deletion was undone
 *   cleared                            just after "deleted", for the matches still on their way
 *
 * Read-only properties:
 *   loading  whether matches are still on their way
 */

#pragma once

#include <gio/gio.h>

#include "model/history/ttt-history-entry.h"

G_BEGIN_DECLS

#define TTT_TYPE_HISTORY (ttt_history_get_type ())
G_DECLARE_FINAL_TYPE (TttHistory, ttt_history, TTT, HISTORY, GObject)

TttHistory *ttt_history_new (void);

/* Brings the list into step with what is stored, in the background. Until that ends, the list may
 * lack matches, anywhere, and may still have some that have gone. */
void ttt_history_load (TttHistory *self);
/* The same, unless a load has been asked for before. */
void ttt_history_ensure_loaded (TttHistory *self);

/* The newest @limit entries in which @player played, under any of their names. It reads no file,
 * and stops at the last that it needs. */
GPtrArray *
ttt_history_list_matches_of (TttHistory *self, TttPeople *people, TttPlayer *player, guint limit);

gboolean ttt_history_get_loading (TttHistory *self);
/* How many files the last load skipped because they hold no finished match. */
guint ttt_history_get_n_damaged (TttHistory *self);
/* Why the last load could not list the matches, or open one: "permission was denied", or NULL. */
const char *ttt_history_get_problem (TttHistory *self);

/* Keep a reference to @entry in order to restore it. */
void ttt_history_delete (TttHistory *self, TttHistoryEntry *entry);
void ttt_history_restore (TttHistory *self, TttHistoryEntry *entry);
/* The same for many at once. */
void ttt_history_delete_all (TttHistory *self, GPtrArray *entries);
void ttt_history_restore_all (TttHistory *self, GPtrArray *entries);
/* Deletes every match that the last load found, and those finished since. */
void ttt_history_clear (TttHistory *self);

/* Lists a few matches at once, such as one that has just finished. */
void ttt_history_add (TttHistory *self, TttHistoryEntry **entries, guint n_entries);

/* For whoever answers "load", who hands over every stored match, the newest first if they can. What
 * was neither received nor added by the end of the load leaves the list. */
void ttt_history_receive (TttHistory *self, GPtrArray *entries);
/* Deletes matches that arrive after they were deleted or cleared, without listing them. */
void ttt_history_discard (TttHistory *self, GPtrArray *entries);
void ttt_history_end_load (TttHistory *self, guint n_damaged, const char *problem);

G_END_DECLS
