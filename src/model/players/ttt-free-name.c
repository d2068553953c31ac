#include "model/players/ttt-free-name.h"

#include <string.h>

/* A long name gives up its end to the number. */
static TttPlayer *
add_number (const char *name, int number)
{
  g_autofree char *suffix = g_strdup_printf (" %d", number);
  glong room = TTT_MAX_NAME_LENGTH - (glong) strlen (suffix);
  g_autofree char *stem = g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), room));
  g_autofree char *numbered = g_strconcat (g_strchomp (stem), suffix, NULL);

  return ttt_player_new_person (numbered, NULL);
}

TttPlayer *
ttt_free_name_find (TttPeople *people, TttPlayer *wanted)
{
  TttPlayer *name = g_object_ref (wanted);

  for (int number = 2; ttt_people_recognise (people, name) != NULL; number++)
    {
      g_object_unref (name);
      name = add_number (ttt_player_get_name (wanted), number);
    }

  return name;
}
