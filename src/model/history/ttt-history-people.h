/* Anyone who is named in the history is a player. */

#pragma once

#include "model/history/ttt-history.h"
#include "model/players/ttt-people.h"

G_BEGIN_DECLS

/* From now on @people meets whoever turns up in @history, and has it loaded once everyone is
 * wanted. Neither keeps the other alive. */
void ttt_history_introduce_people (TttHistory *history, TttPeople *people);

G_END_DECLS
