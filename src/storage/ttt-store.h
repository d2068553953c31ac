/* The game's own files. Writes are queued, and happen in order off the main thread.
 *
 * Signals, on the main context:
 *   notice (const char *text)  something to tell the player once, such as a file set aside
 *   found (TttMatch *match)    the match for the board, which could not be opened at the launch;
 *                              emitted only if no person has moved since
 *   tried                      all that is unsaved has had the try that ttt_store_try_again() began
 *
 * Read-only properties:
 *   problem  what is not being saved or deleted and why, in translated sentences; else NULL
 */

#pragma once

#include "model/history/ttt-history.h"
#include "storage/ttt-folder.h"
#include "storage/ttt-queue.h"
#include "storage/ttt-unsaved.h"

G_BEGIN_DECLS

#define TTT_TYPE_STORE (ttt_store_get_type ())
G_DECLARE_FINAL_TYPE (TttStore, ttt_store, TTT, STORE, GObject)

/* Touches nothing on disk. With a NULL @directory, uses the one in the user's data folder. */
TttStore *ttt_store_new (const char *directory);

/* Whether no match was ever stored here, not even a damaged one. Ask before resuming. */
gboolean ttt_store_is_unused (TttStore *self);

/* Call once, at launch. Mends what a crash left, and returns the match that was on the board,
 * owned by the caller, or NULL. Takes the same time however long the history is. */
TttMatch *ttt_store_resume (TttStore *self);

/* Queues @match as the one on the board; a finished one is also recorded. */
void ttt_store_save (TttStore *self, TttMatch *match);

/* Tries the failed writes now, in the background, and then emits "tried". */
void ttt_store_try_again (TttStore *self);
/* What would be lost if the game ended now: an array of TttUnsaved, owned by the caller. */
GPtrArray *ttt_store_list_unsaved (TttStore *self);

/* Blocks until all that is queued has been tried, and emits what came of it. */
void ttt_store_flush (TttStore *self);
/* The same before quitting: it reads no more of the history than a deletion needs. */
void ttt_store_close (TttStore *self);
/* For a process that is about to be ended: waits for the writes, and emits nothing. */
void ttt_store_wait (TttStore *self);

const char *ttt_store_get_problem (TttStore *self);
/* The one history, borrowed. */
TttHistory *ttt_store_get_history (TttStore *self);
/* Borrowed, and NULL where no match has been finished. Up to date even before it is written. */
TttMatch *ttt_store_get_last_match (TttStore *self);

/* Both borrowed, for whatever keeps a file of its own beside the matches. */
TttFolder *ttt_store_get_folder (TttStore *self);
TttQueue *ttt_store_get_queue (TttStore *self);
/* The changes to the board and the waiting matches that are not yet on disk, borrowed. Call the
 * second after adding to them. */
TttHandover *ttt_store_get_handover (TttStore *self);
void ttt_store_save_handover (TttStore *self);

G_END_DECLS
