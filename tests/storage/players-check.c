#include "players-check.h"

#include "model/players/ttt-people-stickers.h"
#include "storage/ttt-file-error.h"
#include "storage/ttt-players-json.h"

static void
check_names (TttRoster *roster)
{
  g_autoptr (TttPeople) people = ttt_people_new ();
  g_autoptr (GListModel) list = NULL;
  GPtrArray *persons = roster->persons;

  ttt_people_join (people, roster);
  list = ttt_people_list (people);
  g_assert_cmpuint (g_list_model_get_n_items (list), <=, persons->len);

  for (guint i = 0; i < persons->len; i++)
    {
      const TttPerson *person = g_ptr_array_index (persons, i);
      TttPlayer *current = ttt_people_resolve (people, person->name);

      g_assert_true (ttt_people_resolve (people, current) == current);
      g_assert_false (ttt_people_is_removed (people, current) &&
                      ttt_people_knows (people, current));
      g_assert_cmpint (ttt_people_get_step (people, current, TTT_VARIANT_CLASSIC), <=,
                       ttt_people_get_highest_step (people, current, TTT_VARIANT_CLASSIC));
      g_assert_true (ttt_people_has_hat (people, current, ttt_people_get_hat (people, current)));
      g_assert_cmpint (ttt_people_count_stickers (people, person->name), ==,
                       ttt_people_count_stickers (people, current));
    }
}

static void
check_round_trip (TttRoster *roster)
{
  g_autofree char *text = ttt_players_json_write (roster, G_MAXSIZE);
  g_autoptr (GError) error = NULL;
  g_autofree char *flaws = NULL;
  g_autoptr (TttRoster) again = ttt_players_json_read (text, strlen (text), &flaws, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (flaws, ==, NULL);
  g_assert_false (ttt_roster_join (again, roster));
  g_assert_false (ttt_roster_join (roster, again));
}

gboolean
check_players_bytes (const char *bytes, gsize length)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *flaws = NULL;
  g_autoptr (TttRoster) roster = ttt_players_json_read (bytes, length, &flaws, &error);

  if (roster == NULL)
    {
      g_assert_true (error != NULL && error->domain == TTT_FILE_ERROR);
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      g_assert_null (strchr (error->message, '\n'));
      return FALSE;
    }

  g_assert_true (flaws == NULL || (g_utf8_validate (flaws, -1, NULL) && !strchr (flaws, '\n')));
  check_names (roster);
  check_round_trip (roster);
  return TRUE;
}
