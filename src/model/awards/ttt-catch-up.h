/* One look through some of the history, for stickers that its players have yet to be given. It goes
 * a few matches at a time, the oldest first, and tells nobody what it finds. */

#pragma once

#include "model/history/ttt-history-entry.h"

G_BEGIN_DECLS

typedef struct _TttCatchUp TttCatchUp;

/* Takes @entries, which has the newest first. */
TttCatchUp *ttt_catch_up_new (TttPeople *people, GPtrArray *entries);
void ttt_catch_up_free (TttCatchUp *self);

/* Looks at up to @n_matches more, and returns whether any are left. Once none is, the players have
 * their stickers. */
gboolean ttt_catch_up_advance (TttCatchUp *self, guint n_matches);

/* Whether the match of @setup can bring a sticker to the player on @side. */
gboolean ttt_catch_up_counts (TttPeople *people, const TttSetup *setup, TttSide side);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttCatchUp, ttt_catch_up_free)

G_END_DECLS
