/* The game's own files. Writes are queued, and happen in order off the main thread.
 *
 * Signals, on the main context:
 *   notice (const char *text)  something to tell the player once, such as a file set aside
 *
 * Read-only properties:
 *   problem  why matches are not being saved, as a translated sentence; NULL while they are
 */

#pragma once

#include <gio/gio.h>

#include "model/ttt-match.h"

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
/* Blocks until every queued write has been tried. */
void ttt_store_flush (TttStore *self);

const char *ttt_store_get_problem (TttStore *self);
/* Borrowed, and NULL where no match has been finished. Up to date even before it is written. */
TttMatch *ttt_store_get_last_match (TttStore *self);

/* For --print: reads the last finished match without resuming, and writes nothing. Where there is
 * none, returns NULL with no error. An error's message is "FILE: cause". */
TttMatch *ttt_store_peek_last_match (TttStore *self, GError **error);

G_END_DECLS
