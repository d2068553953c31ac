#include "model/ttt-series.h"

#define STREAK_TO_MOVE_ON 3

struct _TttSeries
{
  GObject parent_instance;

  GRand *coin;
};

G_DEFINE_FINAL_TYPE (TttSeries, ttt_series, G_TYPE_OBJECT)

/* @setup's first player holds only where the coin does not decide. */
static TttMatch *
create_match (TttSeries *self, TttSetup setup)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  if (setup.starter == TTT_STARTER_COIN)
    setup.first = g_rand_boolean (self->coin) ? TTT_SIDE_X : TTT_SIDE_O;
  setup.started = now;

  return ttt_match_new (&setup);
}

/* Wins in a row belong to the opponents, however the next match was asked for. */
static int
carry_streak (const TttSetup *setup, TttMatch *previous)
{
  const TttSetup *old = ttt_match_get_setup (previous);

  if (old->variant != setup->variant)
    return 0;
  if (ttt_player_equal (old->x, setup->x) && ttt_player_equal (old->o, setup->o))
    return ttt_match_get_streak (previous);
  if (ttt_player_equal (old->x, setup->o) && ttt_player_equal (old->o, setup->x))
    return -ttt_match_get_streak (previous);

  return 0;
}

static void
ttt_series_finalize (GObject *object)
{
  g_rand_free (TTT_SERIES (object)->coin);

  G_OBJECT_CLASS (ttt_series_parent_class)->finalize (object);
}

static void
ttt_series_class_init (TttSeriesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_series_finalize;
}

static void
ttt_series_init (TttSeries *self)
{
}

TttSeries *
ttt_series_new (guint32 seed)
{
  TttSeries *self = g_object_new (TTT_TYPE_SERIES, NULL);

  self->coin = g_rand_new_with_seed (seed);
  return self;
}

TttMatch *
ttt_series_begin (TttSeries *self, const TttSetup *choices, TttMatch *previous)
{
  TttSetup setup = *choices;

  g_return_val_if_fail (TTT_IS_SERIES (self), NULL);

  setup.first = ttt_player_is_computer (setup.o) ? TTT_SIDE_O : TTT_SIDE_X;
  setup.score = (TttScore){ 0 };
  setup.streak = previous != NULL ? carry_streak (&setup, previous) : 0;
  return create_match (self, setup);
}

TttMatch *
ttt_series_follow (TttSeries *self, TttMatch *ended)
{
  TttSetup setup = *ttt_match_get_setup (ended);

  g_return_val_if_fail (TTT_IS_SERIES (self), NULL);

  setup.first = ttt_side_other (setup.first);
  setup.score = ttt_match_get_score (ended);
  setup.streak = ttt_match_get_streak (ended);
  return create_match (self, setup);
}

gboolean
ttt_series_suggest_level (TttMatch *match, TttLevel *level)
{
  TttSide computer = ttt_match_get_computer_side (match);
  TttLevel current;
  int wins;

  if (computer == TTT_SIDE_NONE || !ttt_match_is_over (match))
    return FALSE;

  current = ttt_player_get_level (ttt_match_get_player (match, computer));
  wins = ttt_match_get_streak (match) * (computer == TTT_SIDE_O ? 1 : -1);

  if (wins >= STREAK_TO_MOVE_ON && current < TTT_LEVEL_HARD)
    *level = current + 1;
  else if (wins <= -STREAK_TO_MOVE_ON && current > TTT_LEVEL_EASY)
    *level = current - 1;
  else
    return FALSE;

  return TRUE;
}
