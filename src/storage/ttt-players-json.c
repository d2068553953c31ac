#include "storage/ttt-players-json.h"

#include <glib/gi18n.h>

#include "model/ttt-keywords.h"
#include "storage/ttt-json.h"

/* The largest whole number that every reader of JSON holds exactly. */
#define MAX_TIME ((G_GINT64_CONSTANT (1) << 53) - 1)

/* Reading */

static gboolean
read_time (TttSection section, const char *key, gint64 *time, GError **error)
{
  JsonNode *node;

  if (!ttt_json_find (section, key, TTT_OPTIONAL, &node, error))
    return FALSE;
  if (node == NULL)
    return TRUE;

  *time = ttt_json_holds (node, G_TYPE_INT64) ? json_node_get_int (node) : -1;
  return (*time >= 0 && *time <= MAX_TIME) ||
         ttt_json_refuse (section, key, error, _ ("this must be a time in milliseconds"));
}

static gboolean
read_flag (TttSection section, const char *key, gboolean *flag, GError **error)
{
  JsonNode *node;

  if (!ttt_json_find (section, key, TTT_OPTIONAL, &node, error))
    return FALSE;
  if (node != NULL && !ttt_json_holds (node, G_TYPE_BOOLEAN))
    /* Translators: keep "true" and "false" as they are. */
    return ttt_json_refuse (section, key, error, _ ("this must be true or false"));

  *flag = node != NULL && json_node_get_boolean (node);
  return TRUE;
}

static gboolean
read_profile (TttSection section, TttProfile *profile, GError **error)
{
  int animal = (int) profile->animal;

  if (!ttt_json_read_keyword (section, "face", TTT_OPTIONAL, ttt_animal_keywords, &animal, error))
    return FALSE;

  profile->animal = animal;
  return read_flag (section, "helper", &profile->helper, error) &&
         read_flag (section, "hidden", &profile->hidden, error) &&
         read_time (section, "chosen", &profile->stamp, error);
}

static gboolean
read_ladder (TttSection parent, const char *board, TttLadder *ladder, GError **error)
{
  g_autofree char *path = g_strconcat (parent.path, board, ".", NULL);
  TttSection section = { .path = path };

  if (!ttt_json_read_object (parent, board, TTT_OPTIONAL, &section.object, error))
    return FALSE;
  if (section.object == NULL)
    return TRUE;

  if (!ttt_json_read_int (section, "step", TTT_REQUIRED, 1, TTT_BUDDY_LAST_STEP, &ladder->step,
                          error) ||
      !ttt_json_read_int (section, "highest", TTT_OPTIONAL, 1, TTT_BUDDY_LAST_STEP,
                          &ladder->highest, error) ||
      !ttt_json_read_int (section, "draws", TTT_OPTIONAL, 0, 1, &ladder->draws, error) ||
      !ttt_json_read_int (section, "draws-before", TTT_OPTIONAL, 0, 1, &ladder->draws_before,
                          error) ||
      !read_time (section, "match", &ladder->match, error) ||
      !read_time (section, "moved", &ladder->stamp, error))
    return FALSE;

  ladder->highest = MAX (ladder->highest, ladder->step);
  ladder->stamp = MAX (ladder->stamp, 1);
  return TRUE;
}

static gboolean
read_ladders (TttSection parent, TttLadder *ladders, GError **error)
{
  g_autofree char *path = g_strconcat (parent.path, "buddy.", NULL);
  TttSection section = { .path = path };

  if (!ttt_json_read_object (parent, "buddy", TTT_OPTIONAL, &section.object, error))
    return FALSE;

  for (int i = 0; i < TTT_N_VARIANTS && section.object != NULL; i++)
    if (!read_ladder (section, ttt_variant_keywords[i], &ladders[i], error))
      return FALSE;

  return TRUE;
}

static gboolean
read_bests (TttSection section, const char *key, int max, GHashTable **bests, GError **error)
{
  JsonObject *object;
  JsonObjectIter iter;
  const char *id;
  JsonNode *node;
  int number;

  if (!ttt_json_read_object (section, key, TTT_OPTIONAL, &object, error))
    return FALSE;
  if (object == NULL)
    return TRUE;

  json_object_iter_init (&iter, object);
  while (json_object_iter_next (&iter, &id, &node))
    {
      if (!ttt_bests_is_id (id) || !ttt_json_get_int (node, &number) || number < 0 || number > max)
        return ttt_json_refuse (section, key, error,
                                _ ("each entry must be a short word and a number from 0 to %d"),
                                max);
      ttt_bests_raise (bests, id, number);
    }

  return TRUE;
}

static TttPerson *
read_person (TttSection section, GError **error)
{
  g_autoptr (TttPlayer) name = NULL;
  g_autoptr (TttPerson) person = NULL;

  if (!ttt_json_read_name (section, "name", TTT_REQUIRED, &name, error))
    return NULL;

  person = ttt_person_new (name);
  if (!ttt_json_read_name (section, "became", TTT_OPTIONAL, &person->became, error) ||
      !read_time (section, "named", &person->name_stamp, error) ||
      !read_time (section, "played", &person->played, error) ||
      !read_profile (section, &person->profile, error) ||
      !read_ladders (section, person->ladders, error) ||
      !read_bests (section, "stars", TTT_MAX_STARS, &person->stars, error) ||
      !read_bests (section, "puzzles", TTT_PUZZLE_FOUND, &person->puzzles, error))
    return NULL;

  return g_steal_pointer (&person);
}

static gboolean
read_persons (TttSection top, JsonNode *list, GPtrArray *persons, GError **error)
{
  JsonArray *array = JSON_NODE_HOLDS_ARRAY (list) ? json_node_get_array (list) : NULL;
  gboolean is_list = array != NULL;

  for (guint i = 0; is_list && i < json_array_get_length (array); i++)
    {
      g_autofree char *path = g_strdup_printf ("players.%u.", i + 1);
      JsonNode *node = json_array_get_element (array, i);
      TttPerson *person;

      is_list = JSON_NODE_HOLDS_OBJECT (node);
      if (!is_list)
        break;

      person = read_person ((TttSection){ json_node_get_object (node), path }, error);
      if (person == NULL)
        return FALSE;
      g_ptr_array_add (persons, person);
    }

  return is_list || ttt_json_refuse (top, "players", error, _ ("this must be a list of players"));
}

GPtrArray *
ttt_players_json_read (const char *bytes, gsize length, GError **error)
{
  g_autoptr (JsonObject) object = ttt_json_parse (bytes, length, error);
  g_autoptr (GPtrArray) persons = ttt_persons_new ();
  TttSection top = { object, "" };
  GPtrArray *joined;
  JsonNode *list;
  int version;

  if (object == NULL || !ttt_json_read_version (top, TTT_PLAYERS_VERSION, &version, error) ||
      !ttt_json_find (top, "players", TTT_REQUIRED, &list, error) ||
      !read_persons (top, list, persons, error))
    return NULL;

  /* A name that is there twice is one person. */
  joined = ttt_persons_new ();
  ttt_persons_join (joined, persons);
  return joined;
}

/* Writing. What is 0, false or empty is left out. */

static void
put_number (JsonObject *object, const char *key, gint64 number)
{
  if (number != 0)
    json_object_set_int_member (object, key, MIN (number, MAX_TIME));
}

static void
put_flag (JsonObject *object, const char *key, gboolean flag)
{
  if (flag)
    json_object_set_boolean_member (object, key, TRUE);
}

static void
put_object (JsonObject *object, const char *key, JsonObject *member)
{
  if (json_object_get_size (member) > 0)
    json_object_set_object_member (object, key, json_object_ref (member));
}

static void
put_ladders (JsonObject *object, const TttLadder *ladders)
{
  g_autoptr (JsonObject) boards = json_object_new ();

  for (int i = 0; i < TTT_N_VARIANTS; i++)
    if (ladders[i].stamp != 0)
      {
        g_autoptr (JsonObject) ladder = json_object_new ();

        put_number (ladder, "step", ladders[i].step);
        put_number (ladder, "highest", ladders[i].highest);
        put_number (ladder, "draws", ladders[i].draws);
        put_number (ladder, "draws-before", ladders[i].draws_before);
        put_number (ladder, "match", ladders[i].match);
        put_number (ladder, "moved", ladders[i].stamp);
        put_object (boards, ttt_variant_keywords[i], ladder);
      }

  put_object (object, "buddy", boards);
}

static void
put_bests (JsonObject *object, const char *key, GHashTable *bests)
{
  g_autoptr (JsonObject) member = json_object_new ();
  g_autoptr (GList) ids = bests != NULL ? g_hash_table_get_keys (bests) : NULL;

  ids = g_list_sort (ids, (GCompareFunc) g_strcmp0);
  for (GList *id = ids; id != NULL; id = id->next)
    put_number (member, id->data, ttt_bests_get (bests, id->data));

  put_object (object, key, member);
}

/* When @lean, returns NULL for somebody who has only played. */
static char *
write_person (const TttPerson *person, gboolean lean)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  guint n_plain_members;

  json_object_set_string_member (object, "name", ttt_player_get_stored_name (person->name));
  json_object_set_string_member (object, "face", ttt_animal_keywords[person->profile.animal]);
  put_number (object, "played", person->played);
  n_plain_members = json_object_get_size (object);

  if (person->became != NULL)
    json_object_set_string_member (object, "became", ttt_player_get_stored_name (person->became));
  put_number (object, "named", person->name_stamp);
  put_flag (object, "helper", person->profile.helper);
  put_flag (object, "hidden", person->profile.hidden);
  put_number (object, "chosen", person->profile.stamp);
  put_ladders (object, person->ladders);
  put_bests (object, "stars", person->stars);
  put_bests (object, "puzzles", lean ? NULL : person->puzzles);

  if (lean && json_object_get_size (object) == n_plain_members)
    return NULL;
  return json_to_string (node, FALSE);
}

/* A line for each person. */
static char *
write_persons (GPtrArray *persons, gboolean lean)
{
  GString *text = g_string_new (NULL);
  const char *separator = "";

  g_string_printf (text, "{\n  \"version\": %d,\n  \"players\": [", TTT_PLAYERS_VERSION);
  for (guint i = 0; i < persons->len; i++)
    {
      g_autofree char *line = write_person (g_ptr_array_index (persons, i), lean);

      if (line != NULL)
        {
          g_string_append_printf (text, "%s\n    %s", separator, line);
          separator = ",";
        }
    }
  g_string_append (text, "\n  ]\n}\n");

  return g_string_free (text, FALSE);
}

char *
ttt_players_json_write (GPtrArray *persons, gsize limit)
{
  g_autofree char *text = write_persons (persons, FALSE);

  return strlen (text) <= limit ? g_steal_pointer (&text) : write_persons (persons, TRUE);
}
