#include "model/ttt-game.h"

#include <glib/gi18n.h>

#include "model/ttt-thinker.h"

#define DEFAULT_PAUSE_MS 500
#define DEFAULT_THINK_MS 1000
/* The opening waits this many pauses, so that who goes first can be read. */
#define OPENING_PAUSES 3
#define STREAK_TO_MOVE_ON 3

struct _TttGame
{
  GObject parent_instance;

  GRand *rand;
  TttMatch *match;
  gboolean is_practice;
  int first_step; /* where undo stops */

  int pause_ms;
  int think_ms;
  gboolean paused;

  /* A reply or a hint is on its way for as long as this is set. */
  GCancellable *thinking;
  gint64 reply_due;
  guint reply_source;
  int reply;
  TttAdvice *hint;
};

G_DEFINE_FINAL_TYPE (TttGame, ttt_game, G_TYPE_OBJECT)

enum
{
  PROP_THINKING = 1,
  PROP_HINT,
  N_PROPS
};

enum
{
  SIGNAL_STARTED,
  SIGNAL_CHANGED,
  N_SIGNALS
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

static void match_changed (TttGame *self);

/* NULL once the match is over. */
static TttPlayer *
get_player_to_move (TttGame *self)
{
  if (self->match == NULL || ttt_match_is_over (self->match))
    return NULL;

  return ttt_match_get_player (self->match,
                               ttt_position_get_turn (ttt_match_get_position (self->match)));
}

static void
stop_thinking (TttGame *self)
{
  if (self->thinking == NULL)
    return;

  g_clear_handle_id (&self->reply_source, g_source_remove);
  ttt_thinker_cancel (&self->thinking);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_THINKING]);
}

static void
start_thinking (TttGame *self, TttQuestion question, GAsyncReadyCallback callback)
{
  question.position = ttt_match_get_position (self->match);
  question.think_ms = self->think_ms;
  question.seed = g_rand_int (self->rand);

  self->thinking = g_cancellable_new ();
  ttt_thinker_ask_async (&question, self->thinking, callback, self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_THINKING]);
}

static gboolean
play (TttGame *self, int cell, GError **error)
{
  if (!ttt_match_play (self->match, cell, error))
    return FALSE;

  match_changed (self);
  return TRUE;
}

static void
on_reply_due (gpointer user_data)
{
  TttGame *self = user_data;
  g_autoptr (GError) error = NULL;

  self->reply_source = 0;
  if (!play (self, self->reply, &error))
    g_critical ("The computer's move was refused: %s", error->message);
}

static void
on_reply_found (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree TttAnswer *answer = ttt_thinker_ask_finish (result);
  TttGame *self = user_data;
  gint64 wait_ms;

  if (answer == NULL)
    return;

  wait_ms = (self->reply_due - g_get_monotonic_time ()) / G_TIME_SPAN_MILLISECOND;
  self->reply = answer->move;
  self->reply_source = g_timeout_add_once (MAX (wait_ms, 0), on_reply_due, self);
}

/* The search runs during the pause, so a reply takes the longer of the two and not their sum. */
static void
reply_if_due (TttGame *self)
{
  TttPlayer *player = get_player_to_move (self);
  int pauses;

  if (self->paused || player == NULL || !ttt_player_is_computer (player))
    return;

  pauses = ttt_match_get_n_moves (self->match) == 0 ? OPENING_PAUSES : 1;
  self->reply_due = g_get_monotonic_time () + G_TIME_SPAN_MILLISECOND * pauses * self->pause_ms;
  start_thinking (self,
                  (TttQuestion){ .ask = TTT_ASK_MOVE, .level = ttt_player_get_level (player) },
                  on_reply_found);
}

static void
on_hint_found (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree TttAnswer *answer = ttt_thinker_ask_finish (result);
  TttGame *self = user_data;

  if (answer == NULL)
    return;

  self->hint = g_memdup2 (&answer->hint, sizeof answer->hint);
  stop_thinking (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_HINT]);
}

/* Every change to the match ends here, so nothing thought about an older position survives it. */
static void
match_changed (TttGame *self)
{
  g_object_freeze_notify (G_OBJECT (self));

  stop_thinking (self);
  if (self->hint != NULL)
    {
      g_clear_pointer (&self->hint, g_free);
      g_object_notify_by_pspec (G_OBJECT (self), props[PROP_HINT]);
    }
  reply_if_due (self);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);

  g_object_thaw_notify (G_OBJECT (self));
}

static void
take_match (TttGame *self, TttMatch *match)
{
  g_clear_object (&self->match);
  self->match = match;
  match_changed (self);
}

/* @setup's first player holds only where the coin does not decide. */
static void
begin_match (TttGame *self, TttSetup setup)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  if (setup.starter == TTT_STARTER_COIN)
    setup.first = g_rand_boolean (self->rand) ? TTT_SIDE_X : TTT_SIDE_O;
  setup.started = now;

  self->is_practice = FALSE;
  self->first_step = 0;
  take_match (self, ttt_match_new (&setup));
  g_signal_emit (self, signals[SIGNAL_STARTED], 0);
}

/* The step before a person's last move, or -1 where there is nothing to take back. */
static int
find_undo_step (TttGame *self)
{
  if (get_player_to_move (self) == NULL)
    return -1;

  for (int step = ttt_match_get_n_moves (self->match); step > self->first_step; step--)
    {
      TttSide mover = ttt_match_get_mover (self->match, step);

      if (!ttt_player_is_computer (ttt_match_get_player (self->match, mover)))
        return step - 1;
    }

  return -1;
}

static void
ttt_game_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  TttGame *self = TTT_GAME (object);

  switch (prop_id)
    {
    case PROP_THINKING:
      g_value_set_boolean (value, ttt_game_get_thinking (self));
      break;
    case PROP_HINT:
      g_value_set_pointer (value, self->hint);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
ttt_game_finalize (GObject *object)
{
  TttGame *self = TTT_GAME (object);

  g_clear_handle_id (&self->reply_source, g_source_remove);
  ttt_thinker_cancel (&self->thinking);
  g_clear_object (&self->match);
  g_clear_pointer (&self->rand, g_rand_free);
  g_free (self->hint);

  G_OBJECT_CLASS (ttt_game_parent_class)->finalize (object);
}

static void
ttt_game_class_init (TttGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = ttt_game_get_property;
  object_class->finalize = ttt_game_finalize;

  props[PROP_THINKING] = g_param_spec_boolean ("thinking", NULL, NULL, FALSE, flags);
  props[PROP_HINT] = g_param_spec_pointer ("hint", NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_STARTED] = g_signal_new ("started", TTT_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_CHANGED] = g_signal_new ("changed", TTT_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
}

static void
ttt_game_init (TttGame *self)
{
  self->pause_ms = DEFAULT_PAUSE_MS;
  self->think_ms = DEFAULT_THINK_MS;
}

TttGame *
ttt_game_new (GRand *rand)
{
  TttGame *self = g_object_new (TTT_TYPE_GAME, NULL);

  self->rand = rand;
  return self;
}

void
ttt_game_set_pace (TttGame *self, int pause_ms, int think_ms)
{
  g_return_if_fail (TTT_IS_GAME (self));

  self->pause_ms = pause_ms;
  self->think_ms = think_ms;
}

void
ttt_game_start (TttGame *self, TttVariant variant, TttPlayer *x, TttPlayer *o, TttStarter starter)
{
  TttSetup setup = { .variant = variant, .x = x, .o = o, .starter = starter };

  g_return_if_fail (TTT_IS_GAME (self));

  setup.first = ttt_player_is_computer (o) ? TTT_SIDE_O : TTT_SIDE_X;

  /* Wins in a row belong to the opponents, however the next match was asked for. */
  if (self->match != NULL)
    {
      const TttSetup *old = ttt_match_get_setup (self->match);
      int streak = old->variant == variant ? ttt_match_get_streak (self->match) : 0;

      if (ttt_player_equal (old->x, x) && ttt_player_equal (old->o, o))
        setup.streak = streak;
      else if (ttt_player_equal (old->x, o) && ttt_player_equal (old->o, x))
        setup.streak = -streak;
    }

  begin_match (self, setup);
}

void
ttt_game_resume (TttGame *self, TttMatch *match)
{
  g_return_if_fail (TTT_IS_GAME (self));

  self->is_practice = FALSE;
  self->first_step = 0;
  take_match (self, ttt_match_copy (match));
}

void
ttt_game_practise (TttGame *self, TttMatch *match, int step)
{
  g_autoptr (TttPlayer) hard = ttt_player_new_computer (TTT_LEVEL_HARD);
  g_autoptr (TttPlayer) unnamed = ttt_player_new_unnamed (1);
  TttSide side = ttt_position_get_turn (ttt_match_get_position_at (match, step));
  TttSetup setup = *ttt_match_get_setup (match);
  TttPlayer *person;
  TttMatch *practice;

  g_return_if_fail (TTT_IS_GAME (self));
  g_return_if_fail (side != TTT_SIDE_NONE);

  person = ttt_match_get_player (match, side);
  if (ttt_player_is_computer (person))
    person = ttt_match_get_player (match, ttt_side_other (side));
  if (ttt_player_is_computer (person))
    person = unnamed;

  setup.x = side == TTT_SIDE_X ? person : hard;
  setup.o = side == TTT_SIDE_O ? person : hard;

  practice = ttt_match_new (&setup);
  for (int i = 1; i <= step; i++)
    ttt_match_play (practice, ttt_position_get_last_move (ttt_match_get_position_at (match, i)),
                    NULL);

  self->is_practice = TRUE;
  self->first_step = step;
  take_match (self, practice);
}

void
ttt_game_play_again (TttGame *self)
{
  TttSetup setup;

  g_return_if_fail (TTT_IS_GAME (self));

  if (self->match == NULL || !ttt_match_is_over (self->match))
    return;

  if (self->is_practice)
    {
      ttt_match_rewind (self->match, self->first_step);
      match_changed (self);
      return;
    }

  setup = *ttt_match_get_setup (self->match);
  setup.first = ttt_side_other (setup.first);
  setup.score = ttt_match_get_score (self->match);
  setup.streak = ttt_match_get_streak (self->match);
  begin_match (self, setup);
}

TttMatch *
ttt_game_get_match (TttGame *self)
{
  g_return_val_if_fail (TTT_IS_GAME (self), NULL);

  return self->match;
}

gboolean
ttt_game_is_practice (TttGame *self)
{
  g_return_val_if_fail (TTT_IS_GAME (self), FALSE);

  return self->is_practice;
}

gboolean
ttt_game_can_play (TttGame *self)
{
  TttPlayer *player = get_player_to_move (self);

  return player != NULL && !ttt_player_is_computer (player);
}

gboolean
ttt_game_play (TttGame *self, int cell, GError **error)
{
  g_return_val_if_fail (ttt_game_get_match (self) != NULL, FALSE);

  if (!ttt_match_is_over (self->match) && !ttt_game_can_play (self))
    {
      g_set_error_literal (error, TTT_MOVE_ERROR, TTT_MOVE_ERROR_OUT_OF_TURN,
                           _ ("It’s the computer’s turn"));
      return FALSE;
    }

  return play (self, cell, error);
}

gboolean
ttt_game_can_undo (TttGame *self)
{
  return find_undo_step (self) >= 0;
}

void
ttt_game_undo (TttGame *self)
{
  int step = find_undo_step (self);

  if (step < 0)
    return;

  ttt_match_rewind (self->match, step);
  match_changed (self);
}

void
ttt_game_set_paused (TttGame *self, gboolean paused)
{
  g_return_if_fail (TTT_IS_GAME (self));

  if (self->paused == !!paused)
    return;

  self->paused = !!paused;
  stop_thinking (self);
  reply_if_due (self);
}

gboolean
ttt_game_get_thinking (TttGame *self)
{
  g_return_val_if_fail (TTT_IS_GAME (self), FALSE);

  return self->thinking != NULL;
}

void
ttt_game_request_hint (TttGame *self)
{
  if (self->hint != NULL)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_HINT]);
  else if (ttt_game_can_play (self) && self->thinking == NULL)
    start_thinking (self, (TttQuestion){ .ask = TTT_ASK_HINT }, on_hint_found);
}

const TttAdvice *
ttt_game_get_hint (TttGame *self)
{
  g_return_val_if_fail (TTT_IS_GAME (self), NULL);

  return self->hint;
}

gboolean
ttt_game_suggest_level (TttGame *self, TttLevel *level)
{
  TttSide computer;
  TttLevel current;
  int wins;

  if (self->match == NULL || self->is_practice || !ttt_match_is_over (self->match))
    return FALSE;

  computer = ttt_match_get_computer_side (self->match);
  if (computer == TTT_SIDE_NONE)
    return FALSE;

  current = ttt_player_get_level (ttt_match_get_player (self->match, computer));
  wins = ttt_match_get_streak (self->match) * (computer == TTT_SIDE_O ? 1 : -1);

  if (wins >= STREAK_TO_MOVE_ON && current < TTT_LEVEL_HARD)
    *level = current + 1;
  else if (wins <= -STREAK_TO_MOVE_ON && current > TTT_LEVEL_EASY)
    *level = current - 1;
  else
    return FALSE;

  return TRUE;
}

void
ttt_game_accept_level (TttGame *self)
{
  g_autoptr (TttPlayer) computer = NULL;
  const TttSetup *setup;
  TttLevel level;

  if (!ttt_game_suggest_level (self, &level))
    return;

  setup = ttt_match_get_setup (self->match);
  computer = ttt_player_new_computer (level);
  ttt_game_start (self, setup->variant, ttt_player_is_computer (setup->x) ? computer : setup->x,
                  ttt_player_is_computer (setup->o) ? computer : setup->o, setup->starter);
}
