#include "model/play/ttt-waiting.h"

struct _TttWaiting
{
  GObject parent_instance;

  GPtrArray *matches;
  int n_loads; /* under way */
};

G_DEFINE_FINAL_TYPE (TttWaiting, ttt_waiting, G_TYPE_OBJECT)

enum
{
  CHANGED,
  ADDED,
  REMOVED,
  WANTED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
ttt_waiting_finalize (GObject *object)
{
  g_ptr_array_unref (TTT_WAITING (object)->matches);

  G_OBJECT_CLASS (ttt_waiting_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, guint n_matches)
{
  return g_signal_new (name, TTT_TYPE_WAITING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       n_matches, TTT_TYPE_MATCH);
}

static void
ttt_waiting_class_init (TttWaitingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_waiting_finalize;

  signals[CHANGED] = add_signal ("changed", 0);
  signals[ADDED] = add_signal ("added", 1);
  signals[REMOVED] = add_signal ("removed", 1);
  signals[WANTED] = add_signal ("wanted", 0);
}

static void
ttt_waiting_init (TttWaiting *self)
{
  self->matches = g_ptr_array_new_with_free_func (g_object_unref);
}

TttWaiting *
ttt_waiting_new (void)
{
  return g_object_new (TTT_TYPE_WAITING, NULL);
}

void
ttt_waiting_want (TttWaiting *self)
{
  g_signal_emit (self, signals[WANTED], 0);
}

gboolean
ttt_waiting_is_loading (TttWaiting *self)
{
  return self->n_loads > 0;
}

GPtrArray *
ttt_waiting_get_matches (TttWaiting *self)
{
  return self->matches;
}

static void
insert (TttWaiting *self, TttMatch *match)
{
  for (guint i = 0; i < self->matches->len; i++)
    if (ttt_match_supersedes (self->matches->pdata[i], match) &&
        !ttt_match_supersedes (match, self->matches->pdata[i]))
      return;

  ttt_match_drop_superseded (match, self->matches);
  g_ptr_array_add (self->matches, g_object_ref (match));
}

void
ttt_waiting_add (TttWaiting *self, TttMatch *match)
{
  g_return_if_fail (!ttt_match_is_over (match));

  insert (self, match);
  g_signal_emit (self, signals[ADDED], 0, match);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
ttt_waiting_remove (TttWaiting *self, TttMatch *match)
{
  g_autoptr (TttMatch) copy = ttt_match_copy (match);

  ttt_match_drop_superseded (copy, self->matches);
  g_signal_emit (self, signals[REMOVED], 0, copy);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
ttt_waiting_begin_loading (TttWaiting *self)
{
  self->n_loads++;
}

void
ttt_waiting_end_loading (TttWaiting *self, GPtrArray *matches)
{
  g_return_if_fail (self->n_loads > 0);

  g_ptr_array_set_size (self->matches, 0);
  for (guint i = 0; i < matches->len; i++)
    insert (self, matches->pdata[i]);

  self->n_loads--;
  g_signal_emit (self, signals[CHANGED], 0);
}

/* One match beside another */

static gboolean
has_score (TttScore score)
{
  return score.x > 0 || score.o > 0 || score.draws > 0;
}

gboolean
ttt_match_is_under_way (TttMatch *match)
{
  const TttSetup *setup = ttt_match_get_setup (match);

  if (ttt_player_is_computer (setup->x) && ttt_player_is_computer (setup->o))
    return FALSE;
  if (ttt_match_is_over (match))
    return ttt_match_get_series_winner (match) == TTT_SIDE_NONE;

  return ttt_match_has_person_moved (match) || has_score (setup->score);
}

static gboolean
has_same_players (const TttSetup *setup, const TttSetup *other)
{
  return ttt_player_equal (setup->x, other->x) && ttt_player_equal (setup->o, other->o);
}

static gboolean
has_same_score (const TttSetup *setup, const TttSetup *other)
{
  return setup->score.x == other->score.x && setup->score.o == other->score.o &&
         setup->score.draws == other->score.draws;
}

/* Whether the last position of the shorter was reached in the longer. */
static gboolean
moves_agree (TttMatch *match, TttMatch *other)
{
  for (int step = MIN (ttt_match_get_n_moves (match), ttt_match_get_n_moves (other)); step > 0;
       step--)
    if (ttt_position_get_last_move (ttt_match_get_position_at (match, step)) !=
        ttt_position_get_last_move (ttt_match_get_position_at (other, step)))
      return FALSE;

  return ttt_match_get_setup (match)->variant == ttt_match_get_setup (other)->variant;
}

gboolean
ttt_match_is_version_of (TttMatch *match, TttMatch *other)
{
  const TttSetup *ours = ttt_match_get_setup (match);
  const TttSetup *theirs = ttt_match_get_setup (other);

  if (!has_same_players (ours, theirs))
    return FALSE;
  /* Files that were written by hand need not say when they started. */
  if (ours->started == NULL || theirs->started == NULL)
    return ours->started == theirs->started && has_same_score (ours, theirs) &&
           moves_agree (match, other);

  return g_date_time_equal (ours->started, theirs->started);
}

static gboolean
takes_up (TttMatch *match, TttMatch *empty)
{
  const TttSetup *ours = ttt_match_get_setup (match);
  const TttSetup *theirs = ttt_match_get_setup (empty);

  return ttt_match_get_n_moves (empty) == 0 && has_same_players (ours, theirs) &&
         ours->variant == theirs->variant && ours->goal == theirs->goal &&
         has_same_score (ours, theirs) && ttt_match_compare_starts (match, empty) >= 0;
}

gboolean
ttt_match_supersedes (TttMatch *match, TttMatch *other)
{
  if (ttt_match_is_version_of (match, other))
    return ttt_match_is_over (match) ||
           ttt_match_get_n_moves (match) >= ttt_match_get_n_moves (other);

  return takes_up (match, other);
}

void
ttt_match_drop_superseded (TttMatch *match, GPtrArray *matches)
{
  for (guint i = matches->len; i-- > 0;)
    if (ttt_match_supersedes (match, matches->pdata[i]))
      g_ptr_array_remove_index (matches, i);
}
