/* What the history and its records need of an entry. */

#pragma once

#include "storage/ttt-history-entry.h"

G_BEGIN_DECLS

/* A table in which entries share their players, so that a long history holds each only once. */
GHashTable *ttt_history_entry_new_player_table (void);
/* @name is that of the match's file. @players may be NULL. */
TttHistoryEntry *ttt_history_entry_new (const char *name, TttMatch *match, GHashTable *players);

const char *ttt_history_entry_get_name (TttHistoryEntry *self);
const TttSetup *ttt_history_entry_get_setup (TttHistoryEntry *self);
TttSide ttt_history_entry_get_winner (TttHistoryEntry *self);

/* A GCompareDataFunc that puts the newest first. Entries of different files are never equal. */
int ttt_history_entry_compare (gconstpointer a, gconstpointer b, gpointer user_data);

G_END_DECLS
