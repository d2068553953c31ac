/* What is 0, false or empty is left out. */

#include "storage/ttt-players-json.h"

#include <json-glib/json-glib.h>
#include <string.h>

#include "model/ttt-keywords.h"

static void
put_number (JsonObject *object, const char *key, gint64 number)
{
  if (number != 0)
    json_object_set_int_member (object, key, MIN (number, TTT_PLAYERS_MAX_TIME));
}

static void
put_name (JsonObject *object, const char *key, TttPlayer *name)
{
  if (name != NULL)
    json_object_set_string_member (object, key, ttt_player_get_stored_name (name));
}

static void
put_object (JsonObject *object, const char *key, JsonObject *member)
{
  if (json_object_get_size (member) > 0)
    json_object_set_object_member (object, key, json_object_ref (member));
}

static void
put_choices (JsonObject *object, const TttChosen *choices)
{
  g_autoptr (JsonObject) stamps = json_object_new ();

  for (int i = 0; i < TTT_N_PREFERENCES; i++)
    {
      const TttPreferenceKind *kind = &ttt_preference_kinds[i];

      if (kind->keywords != NULL && *kind->keywords[choices[i].value] != '\0')
        json_object_set_string_member (object, kind->key, kind->keywords[choices[i].value]);
      else if (choices[i].value)
        json_object_set_boolean_member (object, kind->key, TRUE);
      put_number (stamps, kind->key, choices[i].stamp);
    }

  put_object (object, "chosen", stamps);
}

static void
put_ladder (JsonObject *boards, const char *board, const TttLadder *ladder)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (JsonArray) falls = json_array_new ();

  put_number (object, "step", ladder->step);
  put_number (object, "highest", ladder->highest);
  put_number (object, "draws", ladder->draws);
  put_number (object, "match", ladder->match);
  put_number (object, "moved", ladder->stamp);

  for (int i = 0; i < TTT_MAX_FALLS && ladder->falls[i] != TTT_STAMP_NEVER; i++)
    json_array_add_int_element (falls, ladder->falls[i]);
  if (json_array_get_length (falls) > 0)
    json_object_set_array_member (object, "falls", json_array_ref (falls));

  put_object (boards, board, object);
}

static void
put_bests (JsonObject *object, const TttGains *progress, TttBest best)
{
  g_autoptr (JsonObject) member = json_object_new ();
  g_autoptr (GList) ids = g_hash_table_get_keys (progress->bests[best]);

  ids = g_list_sort (ids, (GCompareFunc) g_strcmp0);
  for (GList *id = ids; id != NULL; id = id->next)
    put_number (member, id->data, ttt_gains_get_best (progress, best, id->data));

  put_object (object, ttt_best_kinds[best].key, member);
}

static void
put_album (JsonObject *object, const TttAlbum *album)
{
  g_autoptr (JsonObject) stickers = json_object_new ();

  for (TttSticker sticker = 0; sticker < TTT_N_STICKERS; sticker++)
    if (ttt_album_has (album, sticker))
      {
        JsonObject *moment = json_object_new ();

        put_number (moment, "match", ttt_album_get_moment (album, sticker).match);
        put_number (moment, "move", ttt_album_get_moment (album, sticker).move);
        json_object_set_object_member (stickers, ttt_sticker_keywords[sticker], moment);
      }

  put_object (object, "stickers", stickers);
  put_number (object, "counted", album->counted);
  put_number (object, "losses", album->losses);
}

static void
put_progress (JsonObject *object, const TttGains *progress, gboolean lean)
{
  g_autoptr (JsonObject) boards = json_object_new ();

  put_number (object, "reset", progress->reset);
  for (int i = 0; i < TTT_N_VARIANTS; i++)
    if (progress->ladders[i].stamp != TTT_STAMP_NEVER)
      put_ladder (boards, ttt_variant_keywords[i], &progress->ladders[i]);
  put_object (object, "buddy", boards);

  for (TttBest best = 0; best < TTT_N_BESTS; best++)
    if (progress->bests[best] != NULL && !(lean && best == TTT_BEST_PUZZLES))
      put_bests (object, progress, best);
  put_album (object, &progress->album);
}

static void
put_restart (JsonObject *object, TttRestart restart)
{
  g_autoptr (JsonObject) member = json_object_new ();

  put_number (member, "progress", restart.progress);
  put_number (member, "player", restart.player);
  put_number (member, "chosen", restart.stamp);
  put_object (object, "restart", member);
}

static gboolean
has_only_played (JsonObject *person)
{
  /* A name and a face are always there. */
  return json_object_get_size (person) == 2 + (guint) json_object_has_member (person, "added") +
                                              (guint) json_object_has_member (person, "played");
}

static void
add_person (JsonArray *array, const TttPerson *person, gboolean lean)
{
  g_autoptr (JsonObject) object = json_object_new ();

  put_name (object, "name", person->name);
  put_name (object, "became", person->became);
  if (person->link != TTT_LINK_UNKNOWN)
    json_object_set_string_member (object, "how", ttt_link_keywords[person->link]);
  put_number (object, "named", person->name_stamp);
  put_number (object, "added", person->added);
  put_number (object, "played", person->played);
  put_restart (object, person->restart);
  put_choices (object, person->choices);
  put_progress (object, &person->progress, lean);

  if (!lean || !has_only_played (object))
    json_array_add_object_element (array, json_object_ref (object));
}

static JsonNode *
build (const TttRoster *roster, gboolean lean)
{
  g_autoptr (JsonObject) top = json_object_new ();
  g_autoptr (JsonObject) solo = json_object_new ();
  JsonArray *players = json_array_new ();

  put_number (top, "version", TTT_PLAYERS_VERSION);
  put_name (solo, "name", roster->solo);
  put_number (solo, "chosen", roster->solo_stamp);
  put_object (top, "solo", solo);

  for (guint i = 0; i < roster->persons->len; i++)
    add_person (players, g_ptr_array_index (roster->persons, i), lean);
  json_object_set_array_member (top, "players", players);

  return json_node_init_object (json_node_alloc (), top);
}

static char *
write_text (const TttRoster *roster, gboolean indented, gboolean lean)
{
  g_autoptr (JsonNode) root = build (roster, lean);
  g_autofree char *text = json_to_string (root, indented);

  return g_strconcat (text, "\n", NULL);
}

char *
ttt_players_json_write (const TttRoster *roster, gsize limit)
{
  for (int indented = TRUE; indented >= FALSE; indented--)
    {
      g_autofree char *text = write_text (roster, indented, FALSE);

      if (strlen (text) <= limit)
        return g_steal_pointer (&text);
    }

  return write_text (roster, FALSE, TRUE);
}
