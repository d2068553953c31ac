#include "model/ttt-game.h"

#include <glib/gi18n.h>

#include "model/ttt-opponent.h"
#include "model/ttt-series.h"
#include "model/ttt-thinker.h"

enum
{
  PROP_MATCH = 1,
  PROP_POSITION,
  PROP_HINT,
  PROP_OVER, /* from here on, all are booleans */
  PROP_CAN_PLAY,
  PROP_CAN_UNDO,
  PROP_THINKING,
  N_PROPS
};

enum
{
  SIGNAL_STARTED,
  SIGNAL_MOVED,
  SIGNAL_UNDONE,
  SIGNAL_REFUSED,
  SIGNAL_HINTED,
  SIGNAL_ENDED,
  SIGNAL_CHANGED,
  N_SIGNALS
};

struct _TttGame
{
  GObject parent_instance;

  GRand *rand;
  TttSeries *series; /* NULL in practice */
  TttOpponent *opponent;
  TttMatch *match;
  int first_step; /* where undo stops */
  gboolean paused;

  GCancellable *hinting;
  TttAdvice *hint;

  gboolean flags[N_PROPS]; /* the boolean properties, as last notified */
};

G_DEFINE_FINAL_TYPE (TttGame, ttt_game, G_TYPE_OBJECT)

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

static gboolean
is_person (TttPlayer *player)
{
  return player != NULL && !ttt_player_is_computer (player);
}

/* The step before a person's last move, or -1 where there is nothing to take back. */
static int
find_undo_step (TttGame *self)
{
  if (ttt_match_is_over (self->match))
    return -1;

  for (int step = ttt_match_get_n_moves (self->match); step > self->first_step; step--)
    if (is_person (ttt_match_get_player (self->match, ttt_match_get_mover (self->match, step))))
      return step - 1;

  return -1;
}

static void
set_flag (TttGame *self, int prop_id, gboolean value)
{
  if (self->flags[prop_id] == value)
    return;

  self->flags[prop_id] = value;
  g_object_notify_by_pspec (G_OBJECT (self), props[prop_id]);
}

static void
update_thinking (TttGame *self)
{
  set_flag (self, PROP_THINKING,
            self->hinting != NULL || ttt_opponent_is_thinking (self->opponent));
}

/* Drops whatever was being thought about, and starts the computer's reply if one is due. */
static void
think_afresh (TttGame *self)
{
  TttPlayer *player = ttt_match_get_player_to_move (self->match);

  ttt_thinker_cancel (&self->hinting);
  ttt_opponent_cancel (self->opponent);
  if (!self->paused && player != NULL && ttt_player_is_computer (player))
    ttt_opponent_reply (self->opponent, self->match, g_rand_int (self->rand));

  update_thinking (self);
}

/* Every change to the match ends here, so nothing thought about an older position survives it. */
static void
position_changed (TttGame *self)
{
  g_object_freeze_notify (G_OBJECT (self));

  if (self->hint != NULL)
    {
      g_clear_pointer (&self->hint, g_free);
      g_object_notify_by_pspec (G_OBJECT (self), props[PROP_HINT]);
    }

  think_afresh (self);
  set_flag (self, PROP_OVER, ttt_match_is_over (self->match));
  set_flag (self, PROP_CAN_PLAY, is_person (ttt_match_get_player_to_move (self->match)));
  set_flag (self, PROP_CAN_UNDO, find_undo_step (self) >= 0);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_POSITION]);

  g_object_thaw_notify (G_OBJECT (self));
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
take_match (TttGame *self, TttMatch *match)
{
  g_object_freeze_notify (G_OBJECT (self));

  g_clear_object (&self->match);
  self->match = match;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_MATCH]);
  position_changed (self);

  g_object_thaw_notify (G_OBJECT (self));
}

static void
start_match (TttGame *self, TttMatch *match)
{
  take_match (self, match);
  g_signal_emit (self, signals[SIGNAL_STARTED], 0);
}

static gboolean
make_move (TttGame *self, int cell, GError **error)
{
  if (!ttt_match_play (self->match, cell, error))
    return FALSE;

  position_changed (self);
  g_signal_emit (self, signals[SIGNAL_MOVED], 0);
  if (ttt_match_is_over (self->match))
    g_signal_emit (self, signals[SIGNAL_ENDED], 0);

  return TRUE;
}

static void
on_replied (TttGame *self, int cell)
{
  g_autoptr (GError) error = NULL;

  if (!make_move (self, cell, &error))
    g_critical ("The computer's move was refused: %s", error->message);
}

static void
on_hint_found (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree TttAnswer *answer = ttt_thinker_ask_finish (result);
  TttGame *self = user_data;

  if (answer == NULL)
    return;

  self->hint = g_memdup2 (&answer->hint, sizeof answer->hint);
  g_clear_object (&self->hinting);
  update_thinking (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_HINT]);
  g_signal_emit (self, signals[SIGNAL_HINTED], 0);
}

static void
ttt_game_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  TttGame *self = TTT_GAME (object);

  switch (prop_id)
    {
    case PROP_MATCH:
      g_value_set_object (value, self->match);
      break;
    case PROP_POSITION:
      g_value_set_pointer (value, ttt_game_get_position (self));
      break;
    case PROP_HINT:
      g_value_set_pointer (value, self->hint);
      break;
    default:
      g_value_set_boolean (value, self->flags[prop_id]);
    }
}

static void
ttt_game_finalize (GObject *object)
{
  TttGame *self = TTT_GAME (object);

  ttt_thinker_cancel (&self->hinting);
  g_clear_object (&self->opponent);
  g_clear_object (&self->series);
  g_clear_object (&self->match);
  g_clear_pointer (&self->rand, g_rand_free);
  g_free (self->hint);

  G_OBJECT_CLASS (ttt_game_parent_class)->finalize (object);
}

static guint
add_event (const char *name)
{
  return g_signal_new (name, TTT_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ttt_game_class_init (TttGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = ttt_game_get_property;
  object_class->finalize = ttt_game_finalize;

  props[PROP_MATCH] = g_param_spec_object ("match", NULL, NULL, TTT_TYPE_MATCH, flags);
  props[PROP_POSITION] = g_param_spec_pointer ("position", NULL, NULL, flags);
  props[PROP_HINT] = g_param_spec_pointer ("hint", NULL, NULL, flags);
  props[PROP_OVER] = g_param_spec_boolean ("over", NULL, NULL, FALSE, flags);
  props[PROP_CAN_PLAY] = g_param_spec_boolean ("can-play", NULL, NULL, FALSE, flags);
  props[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  props[PROP_THINKING] = g_param_spec_boolean ("thinking", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_STARTED] = add_event ("started");
  signals[SIGNAL_MOVED] = add_event ("moved");
  signals[SIGNAL_UNDONE] = add_event ("undone");
  signals[SIGNAL_HINTED] = add_event ("hinted");
  signals[SIGNAL_ENDED] = add_event ("ended");
  signals[SIGNAL_CHANGED] = add_event ("changed");
  signals[SIGNAL_REFUSED] = g_signal_new ("refused", TTT_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
ttt_game_init (TttGame *self)
{
  self->opponent = ttt_opponent_new ();
  g_signal_connect_swapped (self->opponent, "replied", G_CALLBACK (on_replied), self);
}

TttGame *
ttt_game_new (GRand *rand)
{
  TttGame *self = g_object_new (TTT_TYPE_GAME, NULL);

  self->rand = rand;
  self->series = ttt_series_new (g_rand_int (rand));
  return self;
}

void
ttt_game_set_pace (TttGame *self, int pause_ms, int think_ms)
{
  g_return_if_fail (TTT_IS_GAME (self));

  ttt_opponent_set_pace (self->opponent, pause_ms, think_ms);
}

void
ttt_game_set_paused (TttGame *self, gboolean paused)
{
  g_return_if_fail (TTT_IS_GAME (self));

  if (self->paused == !!paused)
    return;

  self->paused = !!paused;
  if (self->match != NULL)
    think_afresh (self);
}

void
ttt_game_start (TttGame *self, TttVariant variant, TttPlayer *x, TttPlayer *o, TttStarter starter)
{
  const TttSetup choices = { .variant = variant, .x = x, .o = o, .starter = starter };

  g_return_if_fail (!ttt_game_is_practice (self));

  start_match (self, ttt_series_begin (self->series, &choices, self->match));
}

void
ttt_game_resume (TttGame *self, TttMatch *match)
{
  g_return_if_fail (!ttt_game_is_practice (self));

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

  g_return_if_fail (TTT_IS_GAME (self));
  g_return_if_fail (side != TTT_SIDE_NONE);

  person = ttt_match_get_player (match, side);
  if (ttt_player_is_computer (person))
    person = ttt_match_get_player (match, ttt_side_other (side));
  if (ttt_player_is_computer (person))
    person = unnamed;

  setup.x = side == TTT_SIDE_X ? person : hard;
  setup.o = side == TTT_SIDE_O ? person : hard;

  g_clear_object (&self->series);
  self->first_step = step;
  take_match (self, ttt_match_branch (match, &setup, step));
}

void
ttt_game_play_again (TttGame *self)
{
  g_return_if_fail (TTT_IS_GAME (self));

  if (!self->flags[PROP_OVER])
    return;

  if (self->series != NULL)
    start_match (self, ttt_series_follow (self->series, self->match));
  else
    start_match (
        self, ttt_match_branch (self->match, ttt_match_get_setup (self->match), self->first_step));
}

TttMatch *
ttt_game_get_match (TttGame *self)
{
  g_return_val_if_fail (TTT_IS_GAME (self), NULL);

  return self->match;
}

TttPosition *
ttt_game_get_position (TttGame *self)
{
  g_return_val_if_fail (TTT_IS_GAME (self), NULL);

  return self->match != NULL ? ttt_match_get_position (self->match) : NULL;
}

gboolean
ttt_game_is_practice (TttGame *self)
{
  g_return_val_if_fail (TTT_IS_GAME (self), FALSE);

  return self->series == NULL;
}

gboolean
ttt_game_get_thinking (TttGame *self)
{
  g_return_val_if_fail (TTT_IS_GAME (self), FALSE);

  return self->flags[PROP_THINKING];
}

gboolean
ttt_game_can_play (TttGame *self)
{
  g_return_val_if_fail (TTT_IS_GAME (self), FALSE);

  return self->flags[PROP_CAN_PLAY];
}

gboolean
ttt_game_play (TttGame *self, int cell, GError **error)
{
  GError *refusal = NULL;

  g_return_val_if_fail (ttt_game_get_match (self) != NULL, FALSE);

  if (!self->flags[PROP_OVER] && !self->flags[PROP_CAN_PLAY])
    refusal = g_error_new_literal (TTT_MOVE_ERROR, TTT_MOVE_ERROR_OUT_OF_TURN,
                                   _ ("It’s the computer’s turn"));
  else if (make_move (self, cell, &refusal))
    return TRUE;

  g_signal_emit (self, signals[SIGNAL_REFUSED], 0, refusal);
  g_propagate_error (error, refusal);
  return FALSE;
}

gboolean
ttt_game_can_undo (TttGame *self)
{
  g_return_val_if_fail (TTT_IS_GAME (self), FALSE);

  return self->flags[PROP_CAN_UNDO];
}

void
ttt_game_undo (TttGame *self)
{
  if (!ttt_game_can_undo (self))
    return;

  ttt_match_rewind (self->match, find_undo_step (self));
  position_changed (self);
  g_signal_emit (self, signals[SIGNAL_UNDONE], 0);
}

void
ttt_game_request_hint (TttGame *self)
{
  g_return_if_fail (TTT_IS_GAME (self));

  if (self->hint != NULL)
    {
      g_signal_emit (self, signals[SIGNAL_HINTED], 0);
    }
  else if (ttt_game_can_play (self) && self->hinting == NULL)
    {
      const TttQuestion question = {
        .ask = TTT_ASK_HINT,
        .position = ttt_game_get_position (self),
        .think_ms = ttt_opponent_get_think_ms (self->opponent),
        .seed = g_rand_int (self->rand),
      };

      self->hinting = g_cancellable_new ();
      ttt_thinker_ask_async (&question, self->hinting, on_hint_found, self);
      update_thinking (self);
    }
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
  return !ttt_game_is_practice (self) && ttt_series_suggest_level (self->match, level);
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
