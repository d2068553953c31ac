/* What the animals are called, and the players who are named after them. */

#pragma once

#include "model/players/ttt-people.h"

G_BEGIN_DECLS

/* Translated. */
const char *ttt_animal_get_name (TttAnimal animal);
/* "Fox", or else "Fox 2" and so on: somebody whom @people do not know, owned by the caller. */
TttPlayer *ttt_animal_name_player (TttAnimal animal, TttPeople *people);
/* The animal that @stranger is named after, or else the default for the name. */
TttAnimal ttt_animal_guess (TttPlayer *stranger);

G_END_DECLS
