#include "model/play/ttt-series.h"

#define STREAK_TO_MOVE_ON 3

struct _TttSeries
{
  GObject parent_instance;

  TttPeople *people;
  GRand *coin;
};

G_DEFINE_FINAL_TYPE (TttSeries, ttt_series, G_TYPE_OBJECT)

/* NULL unless @setup has a person play against Buddy. */
static TttPlayer **
find_buddy (TttSetup *setup)
{
  if (ttt_player_is_buddy (setup->x) && !ttt_player_is_computer (setup->o))
    return &setup->x;
  if (ttt_player_is_buddy (setup->o) && !ttt_player_is_computer (setup->x))
    return &setup->o;

  return NULL;
}

static TttPlayer *
get_person (const TttSetup *setup)
{
  return ttt_player_is_computer (setup->x) ? setup->o : setup->x;
}

/* @ended is NULL for the first match of a series. */
static TttSide
choose_opener (TttSeries *self, const TttSetup *setup, TttMatch *ended)
{
  gboolean x_is_computer = ttt_player_is_computer (setup->x);
  gboolean o_is_computer = ttt_player_is_computer (setup->o);

  if (setup->starter == TTT_STARTER_COIN)
    return g_rand_boolean (self->coin) ? TTT_SIDE_X : TTT_SIDE_O;
  if (setup->starter == TTT_STARTER_PERSON && x_is_computer != o_is_computer)
    return x_is_computer ? TTT_SIDE_O : TTT_SIDE_X;
  if (ended == NULL)
    return o_is_computer ? TTT_SIDE_O : TTT_SIDE_X;
  if (setup->starter == TTT_STARTER_LOSER && ttt_match_get_winner (ended) != TTT_SIDE_NONE)
    return ttt_side_other (ttt_match_get_winner (ended));

  return ttt_side_other (ttt_match_get_setup (ended)->first);
}

/* Settles what is left of @setup: the time, who opens, and Buddy's step. */
static TttMatch *
create_match (TttSeries *self, TttSetup setup, TttMatch *ended)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (TttPlayer) stepped = NULL;
  TttPlayer **buddy = find_buddy (&setup);

  if (buddy != NULL)
    {
      int step =
          ended != NULL
              ? ttt_people_count_buddy_match (self->people, ended, ttt_player_get_step (*buddy))
              : ttt_people_get_step (self->people, get_person (&setup), setup.variant);

      *buddy = stepped = ttt_player_new_buddy (step);
    }

  setup.first = choose_opener (self, &setup, ended);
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
  TttSeries *self = TTT_SERIES (object);

  g_object_unref (self->people);
  g_rand_free (self->coin);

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
ttt_series_new (TttPeople *people, guint32 seed)
{
  TttSeries *self = g_object_new (TTT_TYPE_SERIES, NULL);

  self->people = g_object_ref (people);
  self->coin = g_rand_new_with_seed (seed);
  return self;
}

TttMatch *
ttt_series_begin (TttSeries *self, const TttSetup *choices, TttMatch *previous)
{
  TttSetup setup = *choices;

  g_return_val_if_fail (TTT_IS_SERIES (self), NULL);

  setup.score = (TttScore){ 0 };
  setup.streak = previous != NULL ? carry_streak (&setup, previous) : 0;
  return create_match (self, setup, NULL);
}

TttMatch *
ttt_series_follow (TttSeries *self, TttMatch *ended)
{
  TttSetup setup = *ttt_match_get_setup (ended);

  g_return_val_if_fail (TTT_IS_SERIES (self), NULL);

  setup.score = ttt_match_get_series_winner (ended) == TTT_SIDE_NONE ? ttt_match_get_score (ended)
                                                                     : (TttScore){ 0 };
  setup.streak = ttt_match_get_streak (ended);
  return create_match (self, setup, ended);
}

gboolean
ttt_series_count (TttSeries *self, TttMatch *match)
{
  TttSetup setup = *ttt_match_get_setup (match);
  TttPlayer **buddy = find_buddy (&setup);
  int stars;

  g_return_val_if_fail (TTT_IS_SERIES (self), FALSE);

  ttt_people_meet (self->people, match);
  if (buddy == NULL || !ttt_match_is_over (match))
    return FALSE;

  stars = ttt_people_get_highest_step (self->people, get_person (&setup), setup.variant);
  return ttt_people_count_buddy_match (self->people, match, ttt_player_get_step (*buddy)) >
         MAX (stars, ttt_player_get_step (*buddy));
}

/* A person's wins in a row against a fixed level, or their losses as a negative number. It is 0 for
 * any other match, and for one that goes on. */
static int
get_run (TttMatch *match, TttLevel *level)
{
  TttSide side = ttt_match_get_computer_side (match);

  if (side == TTT_SIDE_NONE || !ttt_match_is_over (match))
    return 0;

  *level = ttt_player_get_level (ttt_match_get_player (match, side));
  if (*level == TTT_LEVEL_BUDDY)
    return 0;

  return ttt_match_get_streak (match) * (side == TTT_SIDE_O ? 1 : -1);
}

gboolean
ttt_series_suggest_level (TttMatch *match, TttLevel *level)
{
  TttLevel current = TTT_LEVEL_EASY;
  int run = get_run (match, &current);

  if (run >= STREAK_TO_MOVE_ON && current < TTT_LEVEL_HARD)
    *level = current + 1;
  else if (run <= -STREAK_TO_MOVE_ON && current > TTT_LEVEL_EASY)
    *level = current - 1;
  else
    return FALSE;

  return TRUE;
}

gboolean
ttt_series_suggests_buddy (TttMatch *match)
{
  TttLevel level;

  return get_run (match, &level) <= -STREAK_TO_MOVE_ON;
}
