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
ttt_options_load (GSettings *settings)
{
  g_autofree char *mark = g_settings_get_string (settings, "mark");
  TttOptions self = {
    .two_players = g_settings_get_boolean (settings, "two-players"),
    .names = { g_settings_get_string (settings, name_keys[0]),
               g_settings_get_string (settings, name_keys[1]) },
    .level = g_settings_get_enum (settings, "level"),
    .variant = g_settings_get_enum (settings, "board"),
    .starter = g_settings_get_enum (settings, "starter"),
    .side = ttt_keywords_find (ttt_side_keywords, mark),
  };
  g_autofree char *first_problem = ttt_options_check_name (&self, 0);
  g_autofree char *second_problem = ttt_options_check_name (&self, 1);

  if (first_problem != NULL || second_problem != NULL)
    self.names[0][0] = self.names[1][0] = '\0';

  return self;
}

void
ttt_options_save (const TttOptions *self, GSettings *settings)
{
  g_settings_set_boolean (settings, "two-players", self->two_players);
  g_settings_set_string (settings, name_keys[0], self->names[0]);
  g_settings_set_string (settings, name_keys[1], self->names[1]);
  g_settings_set_enum (settings, "level", (int) self->level);
  g_settings_set_enum (settings, "board", (int) self->variant);
  g_settings_set_enum (settings, "starter", (int) self->starter);
  g_settings_set_string (settings, "mark", ttt_side_keywords[self->side]);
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
