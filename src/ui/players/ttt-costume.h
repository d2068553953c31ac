/* The names under which a TttFace or a TttButton shows what is worn. They last for ever. */

#pragma once

#include "model/players/ttt-people-stickers.h"

G_BEGIN_DECLS

const char *ttt_animal_get_picture (TttAnimal animal, TttHat hat);
/* The hat by itself, or NULL for none. */
const char *ttt_hat_get_picture (TttHat hat);
/* Buddy, with all that it has gained up to @growth. */
const char *ttt_growth_get_picture (TttGrowth growth);

G_END_DECLS
