#include "ui/new-game/ttt-options.h"

#include <glib/gi18n.h>

#include "model/ttt-keywords.h"

static const char *const name_keys[] = { "name-one", "name-two" };

/* Player 0 is a person; player 1 is their opponent. */
static TttPlayer *
create_player (const TttOptions *self, int index, GError **error)
{
  g_autoptr (GError) refusal = NULL;
  TttPlayer *player;

  if (index == 1 && !self->two_players)
    return ttt_player_new_computer (self->level);

  player = ttt_player_new_person (self->names[index], &refusal);
  if (g_error_matches (refusal, TTT_NAME_ERROR, TTT_NAME_ERROR_BLANK))
    return ttt_player_new_unnamed (index + 1);
  if (refusal != NULL)
    g_propagate_error (error, g_steal_pointer (&refusal));

  return player;
}

static gboolean
look_alike (TttPlayer *a, TttPlayer *b)
{
  g_autofree char *folded_a = g_utf8_casefold (ttt_player_get_name (a), -1);
  g_autofree char *folded_b = g_utf8_casefold (ttt_player_get_name (b), -1);

  return ttt_player_equal (a, b) || g_str_equal (folded_a, folded_b);
}

char *
ttt_options_check_name (const TttOptions *self, int index)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TttPlayer) player = create_player (self, index, &error);
  g_autoptr (TttPlayer) other = create_player (self, 1 - index, NULL);
  /* A clash is told once, at the last name that can be changed. */
  int last = self->two_players ? 1 : 0;

  if (error != NULL)
    return g_strdup (error->message);
  if (index == last && other != NULL && look_alike (player, other))
    return g_strdup (_ ("The two players need different names"));

  return NULL;
}

TttOptions
ttt_options_load (TttPreferences *preferences)
{
  TttOptions self = {
    .two_players = ttt_preferences_get_boolean (preferences, "two-players"),
    .names = { ttt_preferences_dup_string (preferences, name_keys[0]),
               ttt_preferences_dup_string (preferences, name_keys[1]) },
    .level = ttt_preferences_get_keyword (preferences, "level", ttt_level_keywords, TTT_LEVEL_EASY),
    .variant = ttt_preferences_get_keyword (preferences, "board", ttt_variant_keywords,
                                            TTT_VARIANT_CLASSIC),
    .starter = ttt_preferences_get_keyword (preferences, "starter", ttt_starter_keywords,
                                            TTT_STARTER_COIN),
    .side = ttt_preferences_get_keyword (preferences, "mark", ttt_side_keywords, TTT_SIDE_X),
  };
  g_autofree char *first_problem = ttt_options_check_name (&self, 0);
  g_autofree char *second_problem = ttt_options_check_name (&self, 1);

  if (first_problem != NULL || second_problem != NULL)
    self.names[0][0] = self.names[1][0] = '\0';

  return self;
}

static void
save_string (TttPreferences *preferences, const char *key, const char *text)
{
  ttt_preferences_set (preferences, key, g_variant_new_string (text));
}

void
ttt_options_save (const TttOptions *self, TttPreferences *preferences)
{
  ttt_preferences_set (preferences, "two-players", g_variant_new_boolean (self->two_players));
  save_string (preferences, name_keys[0], self->names[0]);
  save_string (preferences, name_keys[1], self->names[1]);
  save_string (preferences, "level", ttt_level_keywords[self->level]);
  save_string (preferences, "board", ttt_variant_keywords[self->variant]);
  save_string (preferences, "starter", ttt_starter_keywords[self->starter]);
  save_string (preferences, "mark", ttt_side_keywords[self->side]);
}

void
ttt_options_clear (TttOptions *self)
{
  g_clear_pointer (&self->names[0], g_free);
  g_clear_pointer (&self->names[1], g_free);
}

void
ttt_options_start (const TttOptions *self, TttGame *game)
{
  g_autoptr (TttPlayer) person = create_player (self, 0, NULL);
  g_autoptr (TttPlayer) opponent = create_player (self, 1, NULL);
  gboolean is_x = self->two_players || self->side == TTT_SIDE_X;

  ttt_game_start (game, self->variant, is_x ? person : opponent, is_x ? opponent : person,
                  self->starter);
}
