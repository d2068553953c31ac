/* Each function leaves a value as it was where its key is absent or wrong. */

#include "storage/ttt-players-json.h"

#include <glib/gi18n.h>

#include "model/ttt-keywords.h"
#include "storage/ttt-json-text.h"
#include "storage/ttt-json.h"

#define MAX_FLAWS_TOLD 3
#define MAX_QUOTED 40

static const char *const flag_keywords[] = { "false", "true", NULL };

typedef struct
{
  int version;
  TttPlayer *whose; /* the entry that is being read, once it has a name */
  GError *error;    /* only until check() takes it */
  GString *flaws;
  int n_flaws;
} Reader;

/* Returns @ok. Where that is FALSE, the reader's error becomes a flaw. */
static gboolean
check (Reader *self, gboolean ok)
{
  if (!ok && self->n_flaws++ < MAX_FLAWS_TOLD)
    {
      g_string_append (self->flaws, self->flaws->len > 0 ? "; " : "");
      if (self->whose != NULL)
        /* Translators: a player's name, then a key of theirs in a file and what is wrong with it.
         */
        g_string_append_printf (self->flaws, C_ ("flaw", "%s, %s"),
                                ttt_player_get_name (self->whose), self->error->message);
      else
        g_string_append (self->flaws, self->error->message);
    }

  g_clear_error (&self->error);
  return ok;
}

static JsonNode *
find (Reader *self, TttSection section, const char *key)
{
  JsonNode *node;

  return check (self, ttt_json_find (section, key, TTT_OPTIONAL, &node, &self->error)) ? node
                                                                                       : NULL;
}

static JsonObject *
find_object (Reader *self, TttSection section, const char *key)
{
  JsonObject *object = NULL;

  check (self, ttt_json_read_object (section, key, TTT_OPTIONAL, &object, &self->error));
  return object;
}

static void
read_int (Reader *self, TttSection section, const char *key, int min, int max, int *value)
{
  int found = *value;

  if (check (self, ttt_json_read_int (section, key, TTT_OPTIONAL, min, max, &found, &self->error)))
    *value = found;
}

static void
read_keyword (Reader *self,
              TttSection section,
              const char *key,
              const char *const *keywords,
              int *index)
{
  int found = *index;

  if (check (self,
             ttt_json_read_keyword (section, key, TTT_OPTIONAL, keywords, &found, &self->error)))
    *index = found;
}

static TttPlayer *
read_name (Reader *self, TttSection section, const char *key, TttPresence presence)
{
  TttPlayer *name = NULL;

  check (self, ttt_json_read_name (section, key, presence, &name, &self->error));
  return name;
}

/* @node, which may be NULL, is at @key or within it. */
static gint64
get_time (Reader *self, TttSection section, const char *key, JsonNode *node)
{
  double time = TTT_STAMP_NEVER;

  if (node == NULL ||
      (ttt_json_get_whole (node, &time) && time >= 0 && time <= (double) TTT_PLAYERS_MAX_TIME))
    return (gint64) time;

  check (self,
         ttt_json_refuse (section, key, &self->error, _ ("this must be a time in milliseconds")));
  return TTT_STAMP_NEVER;
}

static gint64
read_time (Reader *self, TttSection section, const char *key)
{
  return get_time (self, section, key, find (self, section, key));
}

static void
read_choice (Reader *self, TttSection section, const TttPreferenceKind *kind, int *value)
{
  JsonNode *node = find (self, section, kind->key);

  if (node != NULL && kind->keywords == NULL && ttt_json_holds (node, G_TYPE_BOOLEAN))
    *value = json_node_get_boolean (node);
  else if (node != NULL)
    read_keyword (self, section, kind->key, kind->keywords != NULL ? kind->keywords : flag_keywords,
                  value);
}

static void
read_choices (Reader *self, TttSection section, TttChosen *choices)
{
  g_autofree char *path = g_strconcat (section.path, "chosen.", NULL);
  TttSection stamps = { self->version > 1 ? find_object (self, section, "chosen") : NULL, path };
  /* Version 1 has one stamp for all that it knew of. */
  gint64 shared = self->version == 1 ? read_time (self, section, "chosen") : TTT_STAMP_NEVER;

  for (int i = 0; i < TTT_N_PREFERENCES; i++)
    {
      const TttPreferenceKind *kind = &ttt_preference_kinds[i];
      int n_flaws = self->n_flaws;

      read_choice (self, section, kind, &choices[i].value);
      /* What stands in for a lost value is a default. */
      if (self->n_flaws == n_flaws && (self->version > 1 || i <= TTT_PREFERENCE_HIDDEN))
        choices[i].stamp = stamps.object != NULL ? read_time (self, stamps, kind->key) : shared;
    }
}

static void
read_falls (Reader *self, TttSection section, TttLadder *ladder)
{
  JsonNode *node = find (self, section, "falls");

  /* Version 1 has no list, but there must have been this many by the last move. */
  for (int i = 0; self->version == 1 && i < MIN (ladder->highest - ladder->step, ladder->stamp);
       i++)
    ttt_ladder_note_fall (ladder, ladder->stamp - i);

  if (node != NULL && JSON_NODE_HOLDS_ARRAY (node))
    {
      JsonArray *falls = json_node_get_array (node);

      for (guint i = 0; i < json_array_get_length (falls); i++)
        ttt_ladder_note_fall (ladder,
                              get_time (self, section, "falls", json_array_get_element (falls, i)));
    }
  else
    {
      ttt_ladder_note_fall (ladder, get_time (self, section, "falls", node));
    }
}

static void
read_ladder (Reader *self, TttSection parent, const char *board, TttLadder *ladder)
{
  g_autofree char *path = g_strconcat (parent.path, board, ".", NULL);
  TttSection section = { find_object (self, parent, board), path };

  if (section.object == NULL)
    return;

  /* Where the step is lost, the highest is the kindest guess. */
  read_int (self, section, "highest", TTT_BUDDY_FIRST_STEP, TTT_BUDDY_LAST_STEP, &ladder->highest);
  ladder->step = ladder->highest;
  read_int (self, section, "step", TTT_BUDDY_FIRST_STEP, TTT_BUDDY_LAST_STEP, &ladder->step);
  ladder->highest = MAX (ladder->highest, ladder->step);

  read_int (self, section, "draws", 0, 1, &ladder->draws);
  ladder->match = read_time (self, section, "match");
  ladder->stamp = ttt_stamp_latest (read_time (self, section, "moved"), TTT_STAMP_LONG_AGO);
  read_falls (self, section, ladder);
}

static void
read_bests (Reader *self, TttSection parent, TttBest best, TttGains *progress)
{
  const TttBestKind *kind = &ttt_best_kinds[best];
  g_autofree char *path = g_strconcat (parent.path, kind->key, ".", NULL);
  TttSection section = { find_object (self, parent, kind->key), path };
  JsonObjectIter iter;
  const char *key;
  JsonNode *node;

  if (section.object == NULL)
    return;

  json_object_iter_init_ordered (&iter, section.object);
  while (json_object_iter_next_ordered (&iter, &key, &node))
    {
      g_autofree char *written = g_strndup (key, ttt_json_text_measure_key (key));
      g_autofree char *id = g_strstrip (g_ascii_strdown (written, -1));
      g_autofree char *quoted = NULL;
      int number;

      if (ttt_gains_is_id (id) && ttt_json_get_int (node, &number) && number >= 0 &&
          number <= kind->max)
        {
          ttt_gains_improve (progress, best, id, number);
          continue;
        }

      quoted = ttt_file_error_quote (written, MAX_QUOTED);
      check (self, ttt_json_refuse (section, quoted, &self->error,
                                    _ ("each entry must be a short word and a number from 0 to %d"),
                                    kind->max));
    }
}

static void
read_sticker (Reader *self, TttSection parent, TttSticker sticker, TttAlbum *album)
{
  const char *key = ttt_sticker_keywords[sticker];
  g_autofree char *path = g_strconcat (parent.path, key, ".", NULL);
  TttSection section = { find_object (self, parent, key), path };
  TttMoment moment = TTT_NO_MOMENT;

  if (section.object == NULL)
    return;

  moment.match = read_time (self, section, "match");
  read_int (self, section, "move", 1, TTT_MAX_CELLS, &moment.move);
  ttt_album_stick (album, sticker,
                   moment.match != TTT_STAMP_NEVER && moment.move > 0 ? moment : TTT_NO_MOMENT);
}

static void
read_album (Reader *self, TttSection section, TttAlbum *album)
{
  g_autofree char *path = g_strconcat (section.path, "stickers.", NULL);
  TttSection stickers = { find_object (self, section, "stickers"), path };

  for (TttSticker sticker = 0; sticker < TTT_N_STICKERS && stickers.object != NULL; sticker++)
    read_sticker (self, stickers, sticker, album);

  album->counted = read_time (self, section, "counted");
  read_int (self, section, "losses", 0, TTT_GOOD_SPORT_LOSSES, &album->losses);
}

static void
read_progress (Reader *self, TttSection section, TttGains *progress)
{
  g_autofree char *path = g_strconcat (section.path, "buddy.", NULL);
  TttSection boards = { find_object (self, section, "buddy"), path };

  progress->began = progress->reset = read_time (self, section, "reset");
  for (int i = 0; i < TTT_N_VARIANTS && boards.object != NULL; i++)
    read_ladder (self, boards, ttt_variant_keywords[i], &progress->ladders[i]);
  for (TttBest best = 0; best < TTT_N_BESTS; best++)
    read_bests (self, section, best, progress);
  read_album (self, section, &progress->album);
}

static TttRestart
read_restart (Reader *self, TttSection parent)
{
  g_autofree char *path = g_strconcat (parent.path, "restart.", NULL);
  TttSection section = { find_object (self, parent, "restart"), path };
  TttRestart restart = { 0 };

  if (section.object != NULL)
    {
      restart.progress = read_time (self, section, "progress");
      restart.player = read_time (self, section, "player");
      restart.stamp = ttt_stamp_latest (read_time (self, section, "chosen"), TTT_STAMP_LONG_AGO);
    }

  return restart;
}

/* Returns NULL for an entry with no sound name. */
static TttPerson *
read_person (Reader *self, TttSection section)
{
  g_autoptr (TttPlayer) name = read_name (self, section, "name", TTT_REQUIRED);
  int link = TTT_LINK_UNKNOWN;
  TttPerson *person;

  if (name == NULL)
    return NULL;

  self->whose = name;
  person = ttt_person_new (name);
  person->became = read_name (self, section, "became", TTT_OPTIONAL);
  read_keyword (self, section, "how", ttt_link_keywords, &link);
  person->link = person->became != NULL ? link : TTT_LINK_UNKNOWN;
  person->name_stamp = read_time (self, section, "named");
  person->added = read_time (self, section, "added");
  person->played = read_time (self, section, "played");
  person->restart = read_restart (self, section);
  read_choices (self, section, person->choices);
  read_progress (self, section, &person->progress);
  self->whose = NULL;

  return person;
}

static void
read_persons (Reader *self, JsonArray *array, GPtrArray *persons)
{
  for (guint i = 0; i < json_array_get_length (array); i++)
    {
      g_autofree char *place = g_strdup_printf ("players.%u", i + 1);
      g_autofree char *path = g_strconcat (place, ".", NULL);
      JsonNode *node = json_array_get_element (array, i);
      TttPerson *person = NULL;

      if (JSON_NODE_HOLDS_OBJECT (node))
        person = read_person (self, (TttSection){ json_node_get_object (node), path });
      else
        check (self, ttt_json_refuse ((TttSection){ NULL, "" }, place, &self->error,
                                      _ ("this must be a group of keys between “{” and “}”")));

      if (person != NULL)
        g_ptr_array_add (persons, person);
    }
}

static void
read_solo (Reader *self, TttSection top, TttRoster *roster)
{
  TttSection section = { find_object (self, top, "solo"), "solo." };

  if (section.object != NULL)
    roster->solo = read_name (self, section, "name", TTT_REQUIRED);
  if (roster->solo != NULL)
    roster->solo_stamp = ttt_stamp_latest (read_time (self, section, "chosen"), TTT_STAMP_LONG_AGO);
}

static char *
describe_flaws (Reader *self)
{
  int n_more = self->n_flaws - MAX_FLAWS_TOLD;

  if (n_more <= 0)
    return self->n_flaws > 0 ? g_strdup (self->flaws->str) : NULL;

  /* Translators: a list of what is wrong in a file, then how many other values are wrong. */
  return g_strdup_printf (ngettext ("%s; and %d more", "%s; and %d more", n_more), self->flaws->str,
                          n_more);
}

TttRoster *
ttt_players_json_read (const char *bytes, gsize length, char **flaws, GError **error)
{
  g_autoptr (JsonObject) object = ttt_json_parse (bytes, length, error);
  g_autoptr (TttRoster) listed = ttt_roster_new ();
  g_autoptr (GString) told = g_string_new (NULL);
  TttSection top = { object, "" };
  Reader reader = { .flaws = told };
  TttRoster *roster;
  JsonNode *list;

  if (object == NULL || !ttt_json_read_version (top, TTT_PLAYERS_VERSION, &reader.version, error) ||
      !ttt_json_find (top, "players", TTT_REQUIRED, &list, error))
    return NULL;
  if (!JSON_NODE_HOLDS_ARRAY (list))
    {
      ttt_json_refuse (top, "players", error, _ ("this must be a list of players"));
      return NULL;
    }

  read_solo (&reader, top, listed);
  read_persons (&reader, json_node_get_array (list), listed->persons);
  *flaws = describe_flaws (&reader);

  /* A name that is there twice is one person. */
  roster = ttt_roster_new ();
  ttt_roster_join (roster, listed);
  return roster;
}
