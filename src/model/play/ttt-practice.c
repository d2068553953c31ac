#include "model/play/ttt-practice.h"

#include "model/play/ttt-game-private.h"

struct _TttPractice
{
  TttGame parent_instance;
};

G_DEFINE_FINAL_TYPE (TttPractice, ttt_practice, TTT_TYPE_GAME)

static guint done_signal;

static TttPlayer *
choose_person (TttMatch *match, TttSide side)
{
  TttPlayer *player = ttt_match_get_player (match, side);

  if (ttt_player_is_computer (player))
    player = ttt_match_get_player (match, ttt_side_other (side));

  return ttt_player_is_computer (player) ? ttt_player_new_unnamed (1) : g_object_ref (player);
}

static TttPlayer *
choose_computer (TttMatch *match, TttSide side)
{
  TttSide other = ttt_side_other (side);

  if (other != TTT_SIDE_NONE && other == ttt_match_get_computer_side (match))
    return g_object_ref (ttt_match_get_player (match, other));

  return ttt_player_new_computer (TTT_LEVEL_HARD);
}

static TttMatch *
create_match (TttMatch *match, int step, TttSide side)
{
  g_autoptr (TttPlayer) computer = choose_computer (match, side);
  g_autoptr (TttPlayer) person = NULL;
  TttSide turn = ttt_position_get_turn (ttt_match_get_position_at (match, step));
  TttSetup setup = *ttt_match_get_setup (match);

  g_return_val_if_fail (turn != TTT_SIDE_NONE, NULL);

  if (side == TTT_SIDE_NONE)
    side = turn;

  person = choose_person (match, side);
  setup.x = side == TTT_SIDE_X ? person : computer;
  setup.o = side == TTT_SIDE_O ? person : computer;
  setup.goal = 0;
  /* The match says who opened, so no coin is tossed. */
  setup.starter = TTT_STARTER_TURNS;

  return ttt_match_branch (match, &setup, step);
}

static void
ttt_practice_play_again (TttGame *game)
{
  g_signal_emit (game, done_signal, 0);
}

static void
ttt_practice_class_init (TttPracticeClass *klass)
{
  TTT_GAME_CLASS (klass)->play_again = ttt_practice_play_again;
  TTT_GAME_CLASS (klass)->standing_note = TTT_NOTE_PRACTICE;

  done_signal = g_signal_new ("done", TTT_TYPE_PRACTICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
}

static void
ttt_practice_init (TttPractice *self)
{
}

TttGame *
ttt_practice_new (GRand *rand, TttPeople *people, TttMatch *match, int step, TttSide side)
{
  TttPractice *self = ttt_game_create (TTT_TYPE_PRACTICE, rand, people);

  ttt_game_start_match (TTT_GAME (self), create_match (match, step, side));
  return TTT_GAME (self);
}
