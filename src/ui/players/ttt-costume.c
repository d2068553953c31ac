#include "ui/players/ttt-costume.h"

const char *
ttt_hat_get_picture (TttHat hat)
{
  static const char *const pictures[TTT_N_HATS] = {
    NULL, "+hat-party", "+hat-cap", "+hat-wizard", "+hat-crown",
  };

  return pictures[hat];
}

const char *
ttt_animal_get_picture (TttAnimal animal, TttHat hat)
{
  g_autofree char *name =
      g_strconcat (ttt_animal_keywords[animal], ttt_hat_get_picture (hat), NULL);

  return g_intern_string (name);
}

const char *
ttt_growth_get_picture (TttGrowth growth)
{
  static const char *const pictures[TTT_N_GROWTHS] = {
    "buddy",
    "buddy+buddy-bow",
    "buddy+buddy-bow+buddy-glasses",
    "buddy+buddy-bow+buddy-glasses+buddy-cape",
    "buddy+buddy-bow+buddy-glasses+buddy-cape+hat-crown",
  };

  return pictures[growth];
}
