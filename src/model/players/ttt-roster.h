/* All that is remembered about the people, as plain data: what TttPeople and their file exchange.
 * A roster shares nothing that changes, so it may be handed to another thread. */

#pragma once

#include "model/players/ttt-person.h"

G_BEGIN_DECLS

typedef struct
{
  GPtrArray *persons; /* owns a TttPerson for each name */
  TttPlayer *solo;    /* who is playing alone, or NULL */
  gint64 solo_stamp;
} TttRoster;

TttRoster *ttt_roster_new (void);
void ttt_roster_free (TttRoster *self);

/* Takes into @stored whatever @other has that is newer or better. Returns whether there was any. */
gboolean ttt_roster_join (TttRoster *stored, const TttRoster *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttRoster, ttt_roster_free)

G_END_DECLS
