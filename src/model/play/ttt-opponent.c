#include "model/play/ttt-opponent.h"

#include "engine/search/ttt-buddy.h"
#include "engine/search/ttt-computer.h"
#include "model/ttt-thinker.h"

#define DEFAULT_PAUSE_MS 500
#define DEFAULT_THINK_MS 1000
/* The opening waits this many pauses, so that who goes first can be read. */
#define OPENING_PAUSES 3
/* So many hurried moves fit in one pause. */
#define HURRIED_MOVES 5

struct _TttOpponent
{
  GObject parent_instance;

  int pause_ms;
  int think_ms;
  TttMemory *memory; /* what one search leaves for the next */

  /* A reply is first searched for, and then waits until it is due. */
  GCancellable *thinking;
  gint64 due;
  guint due_source;
  int cell;
};

typedef struct
{
  TttPosition *position;
  TttLevel level;
  int step; /* Buddy's */
  int think_ms;
  guint32 seed;
  TttMemory *memory;

  int cell;
} ReplyJob;

G_DEFINE_FINAL_TYPE (TttOpponent, ttt_opponent, G_TYPE_OBJECT)

static guint replied_signal;

static void
on_due (gpointer user_data)
{
  TttOpponent *self = user_data;

  self->due_source = 0;
  g_signal_emit (self, replied_signal, 0, self->cell);
}

static void
reply_job_free (gpointer data)
{
  ReplyJob *job = data;

  ttt_position_unref (job->position);
  ttt_memory_unref (job->memory);
  g_free (job);
}

static void
find_reply (gpointer data, TttEffort *effort)
{
  ReplyJob *job = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (job->seed);

  effort->rand = rand;
  effort->n_expansions = 0;
  effort->think_ms = job->think_ms;
  effort->memory = job->memory;

  job->cell = job->level == TTT_LEVEL_BUDDY
                  ? ttt_buddy_choose (job->position, job->step, effort)
                  : ttt_computer_choose (job->position, job->level, effort);
}

static void
on_found (gpointer owner, gpointer data)
{
  TttOpponent *self = owner;
  const ReplyJob *job = data;
  gint64 wait_ms = (self->due - g_get_monotonic_time ()) / G_TIME_SPAN_MILLISECOND;

  g_clear_object (&self->thinking);
  self->cell = job->cell;
  self->due_source = g_timeout_add_once (MAX (wait_ms, 0), on_due, self);
}

static const TttSearchKind reply_kind = { find_reply, on_found, reply_job_free };

static void
ttt_opponent_finalize (GObject *object)
{
  TttOpponent *self = TTT_OPPONENT (object);

  ttt_opponent_cancel (self);
  ttt_memory_unref (self->memory);

  G_OBJECT_CLASS (ttt_opponent_parent_class)->finalize (object);
}

static void
ttt_opponent_class_init (TttOpponentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_opponent_finalize;

  replied_signal = g_signal_new ("replied", TTT_TYPE_OPPONENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
ttt_opponent_init (TttOpponent *self)
{
  self->memory = ttt_memory_new ();
  ttt_opponent_set_pace (self, DEFAULT_PAUSE_MS, DEFAULT_THINK_MS);
}

TttOpponent *
ttt_opponent_new (void)
{
  return g_object_new (TTT_TYPE_OPPONENT, NULL);
}

void
ttt_opponent_set_pace (TttOpponent *self, int pause_ms, int think_ms)
{
  g_return_if_fail (TTT_IS_OPPONENT (self));

  self->pause_ms = pause_ms;
  self->think_ms = think_ms;
}

/* The search runs during the pause, so a reply takes the longer of the two and not their sum. */
void
ttt_opponent_reply (TttOpponent *self, TttMatch *match, guint32 seed)
{
  int pauses = ttt_match_get_n_moves (match) == 0 ? OPENING_PAUSES : 1;
  TttPlayer *computer = ttt_match_get_player_to_move (match);
  const ReplyJob job = {
    .position = ttt_position_ref (ttt_match_get_position (match)),
    .level = ttt_player_get_level (computer),
    .step = ttt_player_get_step (computer),
    .memory = ttt_memory_ref (self->memory),
    .think_ms = self->think_ms,
    .seed = seed,
  };

  ttt_opponent_cancel (self);
  self->due = g_get_monotonic_time () + G_TIME_SPAN_MILLISECOND * pauses * self->pause_ms;
  self->thinking = g_cancellable_new ();
  ttt_thinker_start (&reply_kind, g_memdup2 (&job, sizeof job), self, self->thinking);
}

void
ttt_opponent_hurry (TttOpponent *self, TttMatch *match)
{
  int moves[TTT_MAX_CELLS];

  g_return_if_fail (!ttt_match_is_over (match));

  ttt_opponent_cancel (self);
  ttt_position_get_legal_moves (ttt_match_get_position (match), moves);
  self->cell = moves[0];
  self->due_source = g_timeout_add_once (self->pause_ms / HURRIED_MOVES, on_due, self);
}

void
ttt_opponent_cancel (TttOpponent *self)
{
  g_return_if_fail (TTT_IS_OPPONENT (self));

  g_clear_handle_id (&self->due_source, g_source_remove);
  ttt_thinker_cancel (&self->thinking);
}

gboolean
ttt_opponent_is_thinking (TttOpponent *self)
{
  g_return_val_if_fail (TTT_IS_OPPONENT (self), FALSE);

  return self->thinking != NULL || self->due_source != 0;
}
