#include "model/play/ttt-options.h"

#include "model/play/ttt-series-game.h"
#include "model/players/ttt-animal-name.h"
#include "model/players/ttt-name.h"
#include "model/ttt-keywords.h"

static const char *const name_keys[TTT_N_PLACES] = { "name-solo", "name-one", "name-two" };

TttPlayer *
ttt_place_new_unnamed (TttPlace place)
{
  return ttt_player_new_unnamed (place == TTT_PLACE_TWO ? 2 : 1);
}

gboolean
ttt_options_clashes_with_level (TttPlayer *person, TttLevel level)
{
  g_autoptr (TttPlayer) computer = ttt_player_new_computer (level);

  /* Buddy is also a name that people have. */
  return level != TTT_LEVEL_BUDDY && ttt_name_looks_like (person, computer);
}

static gboolean
is_set (GSettings *settings, TttPlace place)
{
  g_autoptr (GVariant) value = g_settings_get_user_value (settings, name_keys[place]);

  return value != NULL;
}

static TttPlayer *
load_person (GSettings *settings, TttPeople *people, TttPlace place)
{
  g_autofree char *name = g_settings_get_string (settings, name_keys[place]);
  g_autoptr (TttPlayer) person = ttt_name_parse (name, NULL);

  if (person == NULL)
    person = ttt_place_new_unnamed (place);

  return g_object_ref (ttt_people_resolve (people, person));
}

static void
save_person (GSettings *settings, TttPlace place, TttPlayer *person)
{
  g_autoptr (TttPlayer) unnamed = ttt_place_new_unnamed (place);
  g_autofree char *saved = g_settings_get_string (settings, name_keys[place]);
  const char *name = ttt_player_equal (person, unnamed) ? "" : ttt_player_get_stored_name (person);

  if (!is_set (settings, place) || !g_str_equal (name, saved))
    g_settings_set_string (settings, name_keys[place], name);
}

/* Who is playing alone */

TttPlayer *
ttt_options_get_solo (GSettings *settings, TttPeople *people)
{
  TttPlayer *solo = ttt_people_get_solo (people);

  return solo != NULL ? g_object_ref (solo) : load_person (settings, people, TTT_PLACE_SOLO);
}

static void
save_solo (TttPeople *people, GParamSpec *pspec, GSettings *settings)
{
  if (ttt_people_get_solo (people) != NULL)
    save_person (settings, TTT_PLACE_SOLO, ttt_people_get_solo (people));
}

void
ttt_options_keep_solo (GSettings *settings, TttPeople *people)
{
  /* Settings that were stored without name-solo have that player in name-one. */
  if (!is_set (settings, TTT_PLACE_SOLO) && is_set (settings, TTT_PLACE_ONE))
    {
      g_autofree char *name = g_settings_get_string (settings, name_keys[TTT_PLACE_ONE]);

      g_settings_set_string (settings, name_keys[TTT_PLACE_SOLO], name);
    }

  save_solo (people, NULL, settings);
  g_signal_connect_object (people, "notify::solo", G_CALLBACK (save_solo), settings,
                           G_CONNECT_DEFAULT);
}

/* The options */

static void
unname (TttOptions *self, TttPeople *people, TttPlace place)
{
  g_autoptr (TttPlayer) unnamed = ttt_place_new_unnamed (place);

  g_set_object (&self->people[place], ttt_people_resolve (people, unnamed));
}

/* The two may have been merged since they last played, and "Player 2" with them. */
static void
tell_two_apart (TttOptions *self, TttPeople *people)
{
  TttPlayer *one = self->people[TTT_PLACE_ONE];
  TttPlayer **two = &self->people[TTT_PLACE_TWO];

  if (ttt_name_looks_like (one, *two))
    unname (self, people, TTT_PLACE_TWO);

  if (ttt_name_looks_like (one, *two))
    {
      int taken = (int) ttt_people_get_animal (people, one);

      g_object_unref (*two);
      *two = ttt_animal_name_player (ttt_people_suggest_animal (people, taken), people);
    }
}

TttOptions
ttt_options_load (GSettings *settings, TttPeople *people)
{
  g_autofree char *mark = g_settings_get_string (settings, "mark");
  TttOptions self = {
    .two_players = g_settings_get_boolean (settings, "two-players"),
    .level = g_settings_get_enum (settings, "level"),
    .variant = g_settings_get_enum (settings, "board"),
    .starter = g_settings_get_enum (settings, "starter"),
    .person_starts = g_settings_get_boolean (settings, "person-starts"),
    .loser_starts = g_settings_get_boolean (settings, "loser-starts"),
    .side = ttt_keywords_find (ttt_side_keywords, mark),
    .goal = g_settings_get_int (settings, "goal"),
  };

  self.people[TTT_PLACE_SOLO] = ttt_options_get_solo (settings, people);
  self.people[TTT_PLACE_ONE] = load_person (settings, people, TTT_PLACE_ONE);
  self.people[TTT_PLACE_TWO] = load_person (settings, people, TTT_PLACE_TWO);

  if (ttt_options_clashes_with_level (self.people[TTT_PLACE_SOLO], self.level))
    unname (&self, people, TTT_PLACE_SOLO);
  tell_two_apart (&self, people);

  return self;
}

void
ttt_options_save (const TttOptions *self, GSettings *settings, TttPeople *people)
{
  if (self->two_players)
    {
      /* Left unset, it would be taken from name-one at the next launch. */
      if (!is_set (settings, TTT_PLACE_SOLO))
        g_settings_set_string (settings, name_keys[TTT_PLACE_SOLO], "");

      save_person (settings, TTT_PLACE_ONE, self->people[TTT_PLACE_ONE]);
      save_person (settings, TTT_PLACE_TWO, self->people[TTT_PLACE_TWO]);
    }
  else
    {
      ttt_people_set_solo (people, self->people[TTT_PLACE_SOLO]);
    }

  g_settings_set_boolean (settings, "two-players", self->two_players);
  g_settings_set_enum (settings, "level", (int) self->level);
  g_settings_set_enum (settings, "board", (int) self->variant);
  g_settings_set_enum (settings, "starter", (int) self->starter);
  g_settings_set_boolean (settings, "person-starts", self->person_starts);
  g_settings_set_boolean (settings, "loser-starts", self->loser_starts);
  g_settings_set_string (settings, "mark", ttt_side_keywords[self->side]);
  g_settings_set_int (settings, "goal", self->goal);
}

void
ttt_options_clear (TttOptions *self)
{
  for (TttPlace place = 0; place < TTT_N_PLACES; place++)
    g_clear_object (&self->people[place]);
}

void
ttt_options_start (const TttOptions *self, TttGame *game)
{
  g_autoptr (TttPlayer) computer = ttt_player_new_computer (self->level);
  TttSetup setup = { .variant = self->variant, .starter = self->starter };

  if (self->two_players)
    {
      setup.x = self->people[TTT_PLACE_ONE];
      setup.o = self->people[TTT_PLACE_TWO];
      setup.goal = self->goal;
    }
  else
    {
      setup.x = self->side == TTT_SIDE_X ? self->people[TTT_PLACE_SOLO] : computer;
      setup.o = self->side == TTT_SIDE_X ? computer : self->people[TTT_PLACE_SOLO];
    }

  if (self->two_players ? self->loser_starts : self->person_starts)
    setup.starter = self->two_players ? TTT_STARTER_LOSER : TTT_STARTER_PERSON;

  ttt_series_game_begin (TTT_SERIES_GAME (game), &setup);
}
