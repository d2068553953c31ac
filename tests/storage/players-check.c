#include "players-check.h"

#include "model/players/ttt-people.h"
#include "storage/ttt-file-error.h"
#include "storage/ttt-players-json.h"

static void
check_names (GPtrArray *persons)
{
  g_autoptr (TttPeople) people = ttt_people_new ();
  g_autoptr (GListModel) list = NULL;

  ttt_people_join (people, persons);
  list = ttt_people_list (people);
  g_assert_cmpuint (g_list_model_get_n_items (list), <=, persons->len);

  for (guint i = 0; i < persons->len; i++)
    {
      const TttPerson *person = g_ptr_array_index (persons, i);
      TttPlayer *current = ttt_people_resolve (people, person->name);

      g_assert_true (ttt_people_resolve (people, current) == current);
      g_assert_cmpint (ttt_people_get_step (people, current, TTT_VARIANT_CLASSIC), <=,
                       ttt_people_get_highest_step (people, current, TTT_VARIANT_CLASSIC));
    }
}

static void
check_round_trip (GPtrArray *persons)
{
  g_autofree char *text = ttt_players_json_write (persons, G_MAXSIZE);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) again = ttt_players_json_read (text, strlen (text), &error);

  g_assert_no_error (error);
  g_assert_false (ttt_persons_join (again, persons));
  g_assert_false (ttt_persons_join (persons, again));
}

gboolean
check_players_bytes (const char *bytes, gsize length)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) persons = ttt_players_json_read (bytes, length, &error);

  if (persons == NULL)
    {
      g_assert_true (error != NULL && error->domain == TTT_FILE_ERROR);
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      g_assert_null (strchr (error->message, '\n'));
      return FALSE;
    }

  check_names (persons);
  check_round_trip (persons);
  return TRUE;
}
