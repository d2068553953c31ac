/* One finished match in the history, and the file that holds it. Immutable, so safe to share
 * between threads. */

#pragma once

#include "model/players/ttt-people.h"
#include "model/ttt-match.h"

G_BEGIN_DECLS

#define TTT_TYPE_HISTORY_ENTRY (ttt_history_entry_get_type ())
G_DECLARE_FINAL_TYPE (TttHistoryEntry, ttt_history_entry, TTT, HISTORY_ENTRY, GObject)

/* A table in which entries share their players, so that a long history holds each only once. */
GHashTable *ttt_history_entry_new_player_table (void);
/* @players may be NULL. */
TttHistoryEntry *
ttt_history_entry_new (TttMatch *match, const char *id, const char *file, GHashTable *players);

/* Equal for copies of one match, and for nothing else. */
const char *ttt_history_entry_get_id (TttHistoryEntry *self);
/* Its name within the folder of matches. */
const char *ttt_history_entry_get_file (TttHistoryEntry *self);
const TttSetup *ttt_history_entry_get_setup (TttHistoryEntry *self);
TttSide ttt_history_entry_get_winner (TttHistoryEntry *self);
/* Whether @player had @side, under any name that @people know them by. */
gboolean ttt_history_entry_has_player (TttHistoryEntry *self,
                                       TttSide side,
                                       TttPeople *people,
                                       TttPlayer *player);
/* Builds the whole match from memory, owned by the caller. Quick enough to call for each row. */
TttMatch *ttt_history_entry_dup_match (TttHistoryEntry *self);

/* For a hash table. Equal entries are two readings of one file that found the same in it. */
guint ttt_history_entry_hash (gconstpointer entry);
gboolean ttt_history_entry_equal (gconstpointer a, gconstpointer b);
/* A GCompareDataFunc that puts the newest first, then those with no known start, and last those
 * that a wrong clock dated in the future. */
int ttt_history_entry_compare (gconstpointer a, gconstpointer b, gpointer user_data);

G_END_DECLS
