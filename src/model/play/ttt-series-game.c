#include "model/play/ttt-series-game.h"

#include "model/play/ttt-game-private.h"
#include "model/play/ttt-series.h"

struct _TttSeriesGame
{
  TttGame parent_instance;

  TttSeries *series;
};

G_DEFINE_FINAL_TYPE (TttSeriesGame, ttt_series_game, TTT_TYPE_GAME)

static void
start_match (TttSeriesGame *self, TttMatch *match)
{
  /* The very first is only what a launch puts on the board: nobody has sat down to it yet. */
  if (ttt_game_get_match (TTT_GAME (self)) != NULL)
    ttt_series_count (self->series, match);

  ttt_game_start_match (TTT_GAME (self), match);
}

static void
ttt_series_game_play_again (TttGame *game)
{
  TttSeriesGame *self = TTT_SERIES_GAME (game);

  start_match (self, ttt_series_follow (self->series, ttt_game_get_shown (game)));
}

static gboolean
ttt_series_game_count (TttGame *game)
{
  return ttt_series_count (TTT_SERIES_GAME (game)->series, ttt_game_get_match (game));
}

static TttEnding
ttt_series_game_get_ending (TttGame *game)
{
  TttMatch *match = ttt_game_get_match (game);
  TttSide computer = ttt_match_get_computer_side (match);

  if (ttt_match_is_over (match) && ttt_match_get_winner (match) == TTT_SIDE_NONE &&
      computer != TTT_SIDE_NONE &&
      ttt_player_get_level (ttt_match_get_player (match, computer)) == TTT_LEVEL_HARD)
    return TTT_ENDING_HELD_HARD;

  return TTT_GAME_CLASS (ttt_series_game_parent_class)->get_ending (game);
}

/* New Game pauses the match that it is about to end. */
static void
on_paused_changed (TttSeriesGame *self)
{
  TttMatch *match = ttt_game_get_match (TTT_GAME (self));

  if (match != NULL && ttt_game_get_paused (TTT_GAME (self)))
    ttt_series_foresee (self->series, match);
}

static void
ttt_series_game_finalize (GObject *object)
{
  g_object_unref (TTT_SERIES_GAME (object)->series);

  G_OBJECT_CLASS (ttt_series_game_parent_class)->finalize (object);
}

static void
ttt_series_game_class_init (TttSeriesGameClass *klass)
{
  TttGameClass *game_class = TTT_GAME_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_series_game_finalize;
  game_class->play_again = ttt_series_game_play_again;
  game_class->count = ttt_series_game_count;
  game_class->get_record = ttt_game_get_match;
  game_class->get_ending = ttt_series_game_get_ending;
}

static void
ttt_series_game_init (TttSeriesGame *self)
{
  g_signal_connect (self, "notify::paused", G_CALLBACK (on_paused_changed), NULL);
}

TttGame *
ttt_series_game_new (GRand *rand, TttPeople *people)
{
  TttSeriesGame *self = ttt_game_create (TTT_TYPE_SERIES_GAME, rand, people);

  self->series = ttt_series_new (people, g_rand_int (rand));
  return TTT_GAME (self);
}

void
ttt_series_game_begin (TttSeriesGame *self, const TttSetup *choices)
{
  g_return_if_fail (TTT_IS_SERIES_GAME (self));

  start_match (self,
               ttt_series_begin (self->series, choices, ttt_game_get_shown (TTT_GAME (self))));
}

void
ttt_series_game_change_level (TttSeriesGame *self, TttLevel level)
{
  g_autoptr (TttPlayer) computer = ttt_player_new_computer (level);
  TttSetup choices = *ttt_match_get_setup (ttt_game_get_shown (TTT_GAME (self)));

  if (ttt_player_is_computer (choices.x))
    choices.x = computer;
  else
    choices.o = computer;

  ttt_series_game_begin (self, &choices);
}

void
ttt_series_game_resume (TttSeriesGame *self, TttMatch *match)
{
  g_return_if_fail (TTT_IS_SERIES_GAME (self));

  ttt_game_take_match (TTT_GAME (self), ttt_match_copy (match), 0);
}
