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

  if (person != NULL && ttt_people_is_removed (people, person))
    g_clear_object (&person);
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

/* Each person's set-up */

static TttSoloSetup
load_solo_setup (GSettings *settings)
{
  g_autofree char *mark = g_settings_get_string (settings, "mark");

  return (TttSoloSetup){
    .level = g_settings_get_enum (settings, "level"),
    .variant = g_settings_get_enum (settings, "board"),
    .side = ttt_keywords_find (ttt_side_keywords, mark),
    .starter = g_settings_get_boolean (settings, "person-starts")
                   ? TTT_STARTER_PERSON
                   : g_settings_get_enum (settings, "starter"),
  };
}

TttSoloSetup
ttt_options_get_solo_setup (GSettings *settings, TttPeople *people, TttPlayer *person)
{
  g_autoptr (TttPlayer) named = load_person (settings, people, TTT_PLACE_SOLO);
  TttSoloSetup setup = TTT_FIRST_SOLO_SETUP;

  /* Whoever the settings name has made their choices, even if no match has made them a player. */
  if (!ttt_people_get_solo_setup (people, person, &setup) &&
      (ttt_people_knows (people, person) || ttt_player_equal (person, named)))
    setup = load_solo_setup (settings);
  if (ttt_options_clashes_with_level (person, setup.level))
    setup.level = TTT_LEVEL_BUDDY;

  return setup;
}

void
ttt_options_pass_to_people (GSettings *settings, TttPeople *people)
{
  g_autoptr (TttPlayer) named = load_person (settings, people, TTT_PLACE_SOLO);
  g_autoptr (TttPlayer) unnamed = ttt_place_new_unnamed (TTT_PLACE_SOLO);

  if (ttt_people_get_solo (people) != NULL || !is_set (settings, TTT_PLACE_SOLO))
    return;

  ttt_people_offer_solo_setup (people, load_solo_setup (settings));
  if (ttt_people_knows (people, named) && !ttt_player_equal (named, unnamed))
    ttt_people_set_solo (people, named);
}

void
ttt_options_apply_solo_setup (TttOptions *self, TttSoloSetup setup)
{
  self->level = setup.level;
  self->variant = setup.variant;
  self->side = setup.side;
  self->person_starts = setup.starter == TTT_STARTER_PERSON;
  if (!self->person_starts)
    self->starter = setup.starter;
}

void
ttt_options_apply_match (TttOptions *self, TttMatch *match)
{
  const TttSetup *setup = ttt_match_get_setup (match);
  TttSide computer = ttt_match_get_computer_side (match);

  self->two_players = computer == TTT_SIDE_NONE;
  self->variant = setup->variant;
  if (setup->starter == TTT_STARTER_COIN || setup->starter == TTT_STARTER_TURNS)
    self->starter = setup->starter;

  if (self->two_players)
    {
      self->loser_starts = setup->starter == TTT_STARTER_LOSER;
      self->goal = setup->goal;
    }
  else
    {
      self->person_starts = setup->starter == TTT_STARTER_PERSON;
      self->level = ttt_player_get_level (ttt_match_get_player (match, computer));
      self->side = ttt_side_other (computer);
    }
}

static TttSoloSetup
get_solo_setup (const TttOptions *self)
{
  return (TttSoloSetup){ self->level, self->variant, self->side,
                         self->person_starts ? TTT_STARTER_PERSON : self->starter };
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
  TttSoloSetup own;

  self.people[TTT_PLACE_SOLO] = ttt_options_get_solo (settings, people);
  self.people[TTT_PLACE_ONE] = load_person (settings, people, TTT_PLACE_ONE);
  self.people[TTT_PLACE_TWO] = load_person (settings, people, TTT_PLACE_TWO);

  if (!self.two_players && ttt_people_get_solo_setup (people, self.people[TTT_PLACE_SOLO], &own))
    ttt_options_apply_solo_setup (&self, own);
  if (ttt_options_clashes_with_level (self.people[TTT_PLACE_SOLO], self.level))
    unname (&self, people, TTT_PLACE_SOLO);
  tell_two_apart (&self, people);

  return self;
}

void
ttt_options_save (const TttOptions *self, GSettings *settings, TttPeople *people)
{
  /* Those who still start from the settings must not follow somebody else's choices. */
  ttt_people_offer_solo_setup (people, load_solo_setup (settings));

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
      ttt_people_set_solo_setup (people, self->people[TTT_PLACE_SOLO], get_solo_setup (self));
    }

  g_settings_set_boolean (settings, "two-players", self->two_players);
  g_settings_set_enum (settings, "level", (int) self->level);
  g_settings_set_enum (settings, "board", (int) self->variant);
  g_settings_set_enum (settings, "starter", (int) self->starter);
  g_settings_set_boolean (settings, "person-starts", self->person_starts);
  g_settings_set_boolean (settings, "loser-starts", self->loser_starts);
  g_settings_set_string (settings, "mark", ttt_side_keywords[self->side]);
  g_settings_set_int (settings, "goal", self->goal);
  g_settings_reset (settings, "helper-offered");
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

void
ttt_options_go_on (const TttOptions *self, TttGame *game)
{
  g_autoptr (TttMatch) match = ttt_series_game_find (
      TTT_SERIES_GAME (game), self->people[self->two_players ? TTT_PLACE_ONE : TTT_PLACE_SOLO],
      self->two_players ? self->people[TTT_PLACE_TWO] : NULL);

  if (match != NULL)
    ttt_series_game_continue (TTT_SERIES_GAME (game), match);
  else
    ttt_options_start (self, game);
}

void
ttt_options_change_level (GSettings *settings, TttGame *game, TttLevel level)
{
  TttPeople *people = ttt_game_get_people (game);
  TttMatch *match = ttt_game_get_shown (game);
  TttSide side = ttt_side_other (ttt_match_get_computer_side (match));
  TttOptions options = { 0 };

  ttt_options_apply_match (&options, match);
  options.level = level;
  ttt_people_offer_solo_setup (people, load_solo_setup (settings));
  ttt_people_set_solo_setup (people, ttt_match_get_player (match, side), get_solo_setup (&options));
  g_settings_set_enum (settings, "level", (int) level);
  ttt_series_game_change_level (TTT_SERIES_GAME (game), level);
}

/* Play, in one click */

/* Returns the match to continue, owned by the caller, or NULL. */
static TttMatch *
load_alone (TttOptions *self, GSettings *settings, TttGame *game, TttPlayer *person)
{
  TttPeople *people = ttt_game_get_people (game);
  TttMatch *match = ttt_series_game_find (TTT_SERIES_GAME (game), person, NULL);
  TttMatch *replaced = ttt_series_game_get_replaced (TTT_SERIES_GAME (game));

  /* They have just chosen to start afresh, and have yet to move. */
  if (match != NULL && replaced != NULL && ttt_match_is_version_of (match, replaced))
    {
      g_object_unref (match);
      match = ttt_match_copy (ttt_game_get_match (game));
    }

  *self = ttt_options_load (settings, people);
  self->two_players = FALSE;
  g_set_object (&self->people[TTT_PLACE_SOLO], ttt_people_resolve (people, person));
  ttt_options_apply_solo_setup (self, ttt_options_get_solo_setup (settings, people, person));
  if (match != NULL)
    ttt_options_apply_match (self, match);

  return match;
}

TttSoloSetup
ttt_options_foresee_alone (GSettings *settings, TttGame *game, TttPlayer *person)
{
  g_auto (TttOptions) options = { 0 };
  G_GNUC_UNUSED g_autoptr (TttMatch) match = load_alone (&options, settings, game, person);

  return get_solo_setup (&options);
}

gboolean
ttt_options_is_others_match (GSettings *settings, TttGame *game)
{
  TttPeople *people = ttt_game_get_people (game);
  const TttSetup *setup = ttt_match_get_setup (ttt_game_get_match (game));
  g_autoptr (TttPlayer) solo = ttt_options_get_solo (settings, people);

  return !ttt_player_equal (solo, ttt_people_resolve (people, setup->x)) &&
         !ttt_player_equal (solo, ttt_people_resolve (people, setup->o));
}

typedef struct
{
  GSettings *settings;
  TttGame *game;
  TttPlayer *person;
} Wish;

static void
wish_free (gpointer data, GClosure *closure)
{
  Wish *wish = data;

  g_object_unref (wish->settings);
  g_object_unref (wish->person);
  g_free (wish);
}

static void
on_waiting_changed (TttWaiting *waiting, Wish *wish)
{
  if (ttt_waiting_is_loading (waiting))
    return;

  g_signal_handlers_disconnect_by_data (waiting, wish);
  ttt_options_play_alone (wish->settings, wish->game, wish->person);
}

void
ttt_options_play_alone (GSettings *settings, TttGame *game, TttPlayer *person)
{
  TttWaiting *waiting = ttt_series_game_get_waiting (TTT_SERIES_GAME (game));
  g_auto (TttOptions) options = { 0 };
  g_autoptr (TttMatch) match = NULL;

  if (ttt_waiting_is_loading (waiting))
    {
      Wish wish = { g_object_ref (settings), game, g_object_ref (person) };
      GClosure *closure = g_cclosure_new (G_CALLBACK (on_waiting_changed),
                                          g_memdup2 (&wish, sizeof wish), wish_free);

      g_object_watch_closure (G_OBJECT (game), closure);
      g_signal_connect_closure (waiting, "changed", closure, FALSE);
      return;
    }

  match = load_alone (&options, settings, game, person);
  ttt_options_save (&options, settings, ttt_game_get_people (game));
  if (match == NULL)
    ttt_options_start (&options, game);
  else if (ttt_match_is_under_way (match))
    ttt_series_game_continue (TTT_SERIES_GAME (game), match);
}
