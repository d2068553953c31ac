#include "model/players/ttt-animal-name.h"

#include <glib/gi18n.h>

#include "model/players/ttt-free-name.h"

const char *
ttt_animal_get_name (TttAnimal animal)
{
  static const char *const names[TTT_N_ANIMALS] = {
    /* Translators: the animals are faces, and the names of players who type none. One word each. */
    N_ ("Fox"), N_ ("Frog"), N_ ("Panda"), N_ ("Cat"),
    N_ ("Owl"), N_ ("Bear"), N_ ("Pig"),   N_ ("Penguin"),
  };

  return _ (names[animal]);
}

TttPlayer *
ttt_animal_name_player (TttAnimal animal, TttPeople *people)
{
  g_autoptr (TttPlayer) wanted = ttt_player_new_person (ttt_animal_get_name (animal), NULL);

  return ttt_free_name_find (people, wanted);
}

TttAnimal
ttt_animal_guess (TttPlayer *stranger)
{
  g_auto (GStrv) words = g_strsplit (ttt_player_get_name (stranger), " ", 2);

  for (TttAnimal animal = 0; animal < TTT_N_ANIMALS; animal++)
    if (g_str_equal (words[0], ttt_animal_get_name (animal)))
      return animal;

  return ttt_animal_for_name (stranger);
}
