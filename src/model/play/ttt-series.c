#include "model/play/ttt-series.h"

#include "engine/coach/ttt-coach.h"
#include "model/ttt-thinker.h"

#define STREAK_TO_MOVE_ON 3

/* Whether an unfinished match against Buddy is lost already. */
typedef struct
{
  TttMatch *match;
  gboolean is_lost;
} Verdict;

struct _TttSeries
{
  GObject parent_instance;

  TttPeople *people;
  GRand *coin;

  Verdict foreseen;         /* its match is NULL until there is one */
  GCancellable *foreseeing; /* gives way to a newer question */
  GCancellable *counting;   /* for matches that have been given up */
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

/* Buddy's step, or 0 unless @match has a person play against Buddy. */
static int
get_buddy_step (TttMatch *match)
{
  TttSide side = ttt_match_get_computer_side (match);

  return side != TTT_SIDE_NONE ? ttt_player_get_step (ttt_match_get_player (match, side)) : 0;
}

static gboolean
could_be_lost_to_buddy (TttMatch *match)
{
  return get_buddy_step (match) > 0 && ttt_match_get_n_moves (match) > 1 &&
         !ttt_match_is_over (match);
}

static void
verdict_think (gpointer job, TttEffort *effort)
{
  Verdict *verdict = job;
  TttSide person = ttt_side_other (ttt_match_get_computer_side (verdict->match));

  verdict->is_lost = ttt_coach_is_lost (ttt_match_get_position (verdict->match), person, effort);
}

static void
verdict_free (gpointer job)
{
  g_object_unref (((Verdict *) job)->match);
  g_free (job);
}

static void
ask_verdict (TttSeries *self, const TttSearchKind *kind, TttMatch *match, GCancellable *cancellable)
{
  Verdict *verdict = g_new0 (Verdict, 1);

  verdict->match = ttt_match_copy (match);
  ttt_thinker_start (kind, verdict, self, cancellable);
}

static void
remember_verdict (gpointer owner, gpointer job)
{
  TttSeries *self = owner;
  Verdict *verdict = job;

  g_set_object (&self->foreseen.match, verdict->match);
  self->foreseen.is_lost = verdict->is_lost;
}

static void
count_verdict (gpointer owner, gpointer job)
{
  TttSeries *self = owner;
  Verdict *verdict = job;

  if (verdict->is_lost)
    ttt_people_count_buddy_match (self->people, verdict->match, get_buddy_step (verdict->match));
}

static gboolean
has_foreseen (TttSeries *self, TttMatch *match)
{
  TttMatch *known = self->foreseen.match;
  int n_moves = ttt_match_get_n_moves (match);

  if (known == NULL || ttt_match_get_n_moves (known) != n_moves ||
      ttt_match_get_setup (known)->started != ttt_match_get_setup (match)->started)
    return FALSE;

  for (int step = 1; step <= n_moves; step++)
    if (ttt_position_get_last_move (ttt_match_get_position_at (known, step)) !=
        ttt_position_get_last_move (ttt_match_get_position_at (match, step)))
      return FALSE;

  return TRUE;
}

/* @ended is NULL for the first match of a series. */
static TttSide
choose_opener (GRand *coin, const TttSetup *setup, TttMatch *ended)
{
  gboolean x_is_computer = ttt_player_is_computer (setup->x);
  gboolean o_is_computer = ttt_player_is_computer (setup->o);

  if (setup->starter == TTT_STARTER_COIN)
    return g_rand_boolean (coin) ? TTT_SIDE_X : TTT_SIDE_O;
  if (setup->starter == TTT_STARTER_PERSON && x_is_computer != o_is_computer)
    return x_is_computer ? TTT_SIDE_O : TTT_SIDE_X;
  if (ended == NULL)
    return o_is_computer ? TTT_SIDE_O : TTT_SIDE_X;
  if (setup->starter == TTT_STARTER_LOSER && ttt_match_get_winner (ended) != TTT_SIDE_NONE)
    return ttt_side_other (ttt_match_get_winner (ended));

  return ttt_side_other (ttt_match_get_setup (ended)->first);
}

/* Settles what is left of @setup: the time, and Buddy's step, which is @n_falls lower. */
static TttMatch *
create_match (TttSeries *self, TttSetup setup, int n_falls)
{
  g_autoptr (GDateTime) now = ttt_people_date_new_match (self->people, &setup);
  g_autoptr (TttPlayer) stepped = NULL;
  TttPlayer **buddy = find_buddy (&setup);

  if (buddy != NULL)
    {
      int step = ttt_people_get_step (self->people, get_person (&setup), setup.variant);

      *buddy = stepped = ttt_player_new_buddy (MAX (step - n_falls, 1));
    }

  setup.started = now;
  return ttt_match_new (&setup);
}

/* Borrows from @ended. */
static TttSetup
get_next_setup (TttMatch *ended, GRand *coin)
{
  TttSetup setup = *ttt_match_get_setup (ended);

  setup.score = ttt_match_get_series_winner (ended) == TTT_SIDE_NONE ? ttt_match_get_score (ended)
                                                                     : (TttScore){ 0 };
  setup.streak = ttt_match_get_streak (ended);
  setup.first = choose_opener (coin, &setup, ended);
  return setup;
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

  ttt_thinker_cancel (&self->foreseeing);
  ttt_thinker_cancel (&self->counting);
  g_clear_object (&self->foreseen.match);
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
  self->counting = g_cancellable_new ();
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
  gboolean will_fall;

  g_return_val_if_fail (TTT_IS_SERIES (self), NULL);

  will_fall = previous != NULL && has_foreseen (self, previous) && self->foreseen.is_lost &&
              ttt_match_get_setup (previous)->variant == setup.variant;
  setup.score = (TttScore){ 0 };
  setup.streak = previous != NULL ? carry_streak (&setup, previous) : 0;
  setup.first = choose_opener (self->coin, &setup, NULL);
  return create_match (self, setup, will_fall ? 1 : 0);
}

void
ttt_series_give_up (TttSeries *self, TttMatch *match)
{
  static const TttSearchKind counting = { verdict_think, count_verdict, verdict_free };

  g_return_if_fail (TTT_IS_SERIES (self));

  if (has_foreseen (self, match))
    count_verdict (self, &self->foreseen);
  else if (could_be_lost_to_buddy (match))
    ask_verdict (self, &counting, match, self->counting);

  ttt_thinker_cancel (&self->foreseeing);
  g_clear_object (&self->foreseen.match);
}

void
ttt_series_catch_up (TttSeries *self, TttMatch *match)
{
  g_return_if_fail (TTT_IS_SERIES (self));

  if (ttt_match_is_over (match) && get_buddy_step (match) > 0 &&
      ttt_people_missed_buddy_match (self->people, match))
    ttt_people_count_buddy_match (self->people, match, get_buddy_step (match));
}

TttMatch *
ttt_series_follow (TttSeries *self, TttMatch *ended)
{
  g_return_val_if_fail (TTT_IS_SERIES (self), NULL);

  ttt_series_catch_up (self, ended);
  return create_match (self, get_next_setup (ended, self->coin), 0);
}

TttMatch *
ttt_series_sketch_next (TttMatch *ended)
{
  GDateTime *started = ttt_match_get_setup (ended)->started;
  /* The coin falls the same way whenever, and by whichever copy of the game, this is asked. */
  GRand *coin = g_rand_new_with_seed (started != NULL ? g_date_time_hash (started) : 0);
  /* Before any match that really follows, which therefore supersedes it. */
  g_autoptr (GDateTime) just_after = started != NULL ? g_date_time_add (started, 1) : NULL;
  TttSetup setup = get_next_setup (ended, coin);

  g_rand_free (coin);
  setup.started = just_after;
  return ttt_match_new (&setup);
}

TttMatch *
ttt_series_renew (TttSeries *self, TttMatch *empty)
{
  g_return_val_if_fail (TTT_IS_SERIES (self), NULL);

  return create_match (self, *ttt_match_get_setup (empty), 0);
}

void
ttt_series_foresee (TttSeries *self, TttMatch *match)
{
  static const TttSearchKind foreseeing = { verdict_think, remember_verdict, verdict_free };

  g_return_if_fail (TTT_IS_SERIES (self));

  if (!could_be_lost_to_buddy (match) || has_foreseen (self, match))
    return;

  ttt_thinker_cancel (&self->foreseeing);
  self->foreseeing = g_cancellable_new ();
  ask_verdict (self, &foreseeing, match, self->foreseeing);
}

gboolean
ttt_series_count (TttSeries *self, TttMatch *match)
{
  const TttSetup *setup = ttt_match_get_setup (match);
  int step = get_buddy_step (match);
  int stars;

  g_return_val_if_fail (TTT_IS_SERIES (self), FALSE);

  ttt_people_meet (self->people, match);
  if (step == 0 || !ttt_match_is_over (match))
    return FALSE;

  stars = ttt_people_get_highest_step (self->people, get_person (setup), setup->variant);
  return ttt_people_count_buddy_match (self->people, match, step) > MAX (stars, step);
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
