/* Joins the players to the store. */

#pragma once

#include "model/players/ttt-people.h"
#include "storage/ttt-store.h"

G_BEGIN_DECLS

/* Returns the players of players.json, owned by the caller. From then on each change to them is
 * saved, and whoever turns up in the history joins them, for as long as @store lasts.
 *
 * Takes the same time however many there are: a large file is read in the background, and its
 * players are there by the end of ttt_store_flush(). The people of @resumed, which may be NULL,
 * join them at once, but loading writes nothing. */
TttPeople *ttt_players_file_load (TttStore *store, TttMatch *resumed);

G_END_DECLS
