#include "model/play/ttt-game.h"

#include <glib/gi18n.h>

#include "engine/coach/ttt-dead-match.h"
#include "model/play/ttt-opponent.h"
#include "model/play/ttt-practice.h"
#include "model/play/ttt-series.h"

enum
{
  PROP_MATCH = 1,
  PROP_POSITION,
  PROP_SHOWN,
  PROP_OVER, /* from here on, all are booleans */
  PROP_DEAD,
  PROP_THINKING,
  PROP_CAN_PLAY,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  N_PROPS
};

enum
{
  SIGNAL_STARTED,
  SIGNAL_MOVED,
  SIGNAL_UNDONE,
  SIGNAL_REDONE,
  SIGNAL_REFUSED,
  SIGNAL_ENDED,
  SIGNAL_CLIMBED,
  N_SIGNALS
};

struct _TttGame
{
  GObject parent_instance;

  GRand *rand;
  TttPeople *people;
  TttSeries *series; /* NULL in practice */
  TttOpponent *opponent;
  TttAdviser *adviser;

  TttMatch *match;
  TttMatch *shown;
  TttMatch *undone; /* the match as it was before any undo, or NULL */
  int first_step;   /* where undo stops */
  gboolean finishing;
  gboolean paused;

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

static gboolean
is_persons_move (TttMatch *match, int step)
{
  return is_person (ttt_match_get_player (match, ttt_match_get_mover (match, step)));
}

/* The step before a person's last move, or -1 where there is nothing to take back. */
static int
find_undo_step (TttGame *self)
{
  for (int step = ttt_match_get_n_moves (self->match); step > self->first_step; step--)
    if (is_persons_move (self->match, step))
      return step - 1;

  return -1;
}

/* The number of moves that redo can bring back. */
static int
count_undone (TttGame *self)
{
  if (self->undone == NULL)
    return 0;

  return ttt_match_get_n_moves (self->undone) - ttt_match_get_n_moves (self->match);
}

static void
set_flag (TttGame *self, int prop_id, gboolean value)
{
  if (self->flags[prop_id] == value)
    return;

  self->flags[prop_id] = value;
  g_object_notify_by_pspec (G_OBJECT (self), props[prop_id]);
}

/* Drops any reply that was on its way, starts one if it is due, and says what can be done now. */
static void
update_turn (TttGame *self)
{
  TttPlayer *player = ttt_match_get_player_to_move (self->match);
  gboolean is_open = player != NULL && !self->finishing;

  if (self->paused || player == NULL || (is_open && is_person (player)))
    ttt_opponent_cancel (self->opponent);
  else if (self->finishing)
    ttt_opponent_hurry (self->opponent, self->match);
  else
    ttt_opponent_reply (self->opponent, self->match, g_rand_int (self->rand));

  set_flag (self, PROP_THINKING, ttt_opponent_is_thinking (self->opponent));
  set_flag (self, PROP_CAN_PLAY, is_open && is_person (player));
  set_flag (self, PROP_CAN_UNDO, is_open && find_undo_step (self) >= 0);
  set_flag (self, PROP_CAN_REDO, is_open && count_undone (self) > 0);
}

static void
update_shown (TttGame *self)
{
  if (self->match == NULL)
    return;

  g_clear_object (&self->shown);
  self->shown = ttt_people_resolve_match (self->people, self->match);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SHOWN]);
}

/* Every change to the match ends here, so nothing thought about an older position survives it. */
static void
position_changed (TttGame *self)
{
  TttPosition *position = ttt_match_get_position (self->match);

  g_object_freeze_notify (G_OBJECT (self));

  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_POSITION]);
  set_flag (self, PROP_OVER, ttt_position_is_over (position));
  set_flag (self, PROP_DEAD, ttt_position_is_dead (position));
  update_shown (self);
  update_turn (self);
  ttt_adviser_set_position (self->adviser, self->flags[PROP_CAN_PLAY] ? position : NULL);

  g_object_thaw_notify (G_OBJECT (self));
}

static void
take_match (TttGame *self, TttMatch *match)
{
  g_object_freeze_notify (G_OBJECT (self));

  g_clear_object (&self->match);
  g_clear_object (&self->undone);
  self->match = match;
  self->finishing = FALSE;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_MATCH]);
  position_changed (self);

  g_object_thaw_notify (G_OBJECT (self));
}

static void
start_match (TttGame *self, TttMatch *match)
{
  /* The very first is only what a launch puts on the board: nobody has sat down to it yet. */
  if (self->series != NULL && self->match != NULL)
    ttt_series_count (self->series, match);

  take_match (self, match);
  g_signal_emit (self, signals[SIGNAL_STARTED], 0);
}

static gboolean
make_move (TttGame *self, int cell, GError **error)
{
  gboolean climbed;

  if (!ttt_match_play (self->match, cell, error))
    return FALSE;

  climbed = self->series != NULL && ttt_match_is_over (self->match) &&
            ttt_series_count (self->series, self->match);
  g_clear_object (&self->undone);
  position_changed (self);

  g_signal_emit (self, signals[SIGNAL_MOVED], 0);
  if (self->flags[PROP_OVER])
    g_signal_emit (self, signals[SIGNAL_ENDED], 0);
  if (climbed)
    g_signal_emit (self, signals[SIGNAL_CLIMBED], 0);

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
    case PROP_SHOWN:
      g_value_set_object (value, self->shown);
      break;
    default:
      g_value_set_boolean (value, self->flags[prop_id]);
    }
}

static void
ttt_game_finalize (GObject *object)
{
  TttGame *self = TTT_GAME (object);

  g_clear_pointer (&self->rand, g_rand_free);
  g_clear_object (&self->people);
  g_clear_object (&self->series);
  g_clear_object (&self->opponent);
  g_clear_object (&self->adviser);
  g_clear_object (&self->match);
  g_clear_object (&self->shown);
  g_clear_object (&self->undone);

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
  props[PROP_SHOWN] = g_param_spec_object ("shown", NULL, NULL, TTT_TYPE_MATCH, flags);
  props[PROP_OVER] = g_param_spec_boolean ("over", NULL, NULL, FALSE, flags);
  props[PROP_DEAD] = g_param_spec_boolean ("dead", NULL, NULL, FALSE, flags);
  props[PROP_THINKING] = g_param_spec_boolean ("thinking", NULL, NULL, FALSE, flags);
  props[PROP_CAN_PLAY] = g_param_spec_boolean ("can-play", NULL, NULL, FALSE, flags);
  props[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  props[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_STARTED] = add_event ("started");
  signals[SIGNAL_MOVED] = add_event ("moved");
  signals[SIGNAL_UNDONE] = add_event ("undone");
  signals[SIGNAL_REDONE] = add_event ("redone");
  signals[SIGNAL_ENDED] = add_event ("ended");
  signals[SIGNAL_CLIMBED] = add_event ("climbed");
  signals[SIGNAL_REFUSED] = g_signal_new ("refused", TTT_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
ttt_game_init (TttGame *self)
{
  self->adviser = ttt_adviser_new ();
  self->opponent = ttt_opponent_new ();
  g_signal_connect_swapped (self->opponent, "replied", G_CALLBACK (on_replied), self);
}

static TttGame *
create_game (GRand *rand, TttPeople *people)
{
  TttGame *self = g_object_new (TTT_TYPE_GAME, NULL);

  self->rand = rand;
  self->people = g_object_ref (people);
  g_signal_connect_object (people, "renamed", G_CALLBACK (update_shown), self, G_CONNECT_SWAPPED);
  return self;
}

TttGame *
ttt_game_new_series (GRand *rand, TttPeople *people)
{
  TttGame *self = create_game (rand, people);

  self->series = ttt_series_new (people, g_rand_int (rand));
  return self;
}

TttGame *
ttt_game_new_practice (GRand *rand, TttPeople *people, TttMatch *match, int step, TttSide side)
{
  TttGame *self = create_game (rand, people);

  self->first_step = step;
  take_match (self, ttt_practice_new_match (match, step, side));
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
    update_turn (self);
}

void
ttt_game_begin (TttGame *self, const TttSetup *choices)
{
  g_return_if_fail (!ttt_game_is_practice (self));

  start_match (self, ttt_series_begin (self->series, choices, self->shown));
}

void
ttt_game_change_level (TttGame *self, TttLevel level)
{
  g_autoptr (TttPlayer) computer = ttt_player_new_computer (level);
  TttSetup choices = *ttt_match_get_setup (ttt_game_get_shown (self));

  if (ttt_player_is_computer (choices.x))
    choices.x = computer;
  else
    choices.o = computer;

  ttt_game_begin (self, &choices);
}

void
ttt_game_resume (TttGame *self, TttMatch *match)
{
  g_return_if_fail (!ttt_game_is_practice (self));

  take_match (self, ttt_match_copy (match));
}

void
ttt_game_play_again (TttGame *self)
{
  g_return_if_fail (TTT_IS_GAME (self));

  if (!self->flags[PROP_OVER])
    return;

  if (self->series != NULL)
    start_match (self, ttt_series_follow (self->series, self->shown));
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

TttMatch *
ttt_game_get_shown (TttGame *self)
{
  g_return_val_if_fail (TTT_IS_GAME (self), NULL);

  return self->shown;
}

TttPosition *
ttt_game_get_position (TttGame *self)
{
  g_return_val_if_fail (TTT_IS_GAME (self), NULL);

  return self->match != NULL ? ttt_match_get_position (self->match) : NULL;
}

TttPeople *
ttt_game_get_people (TttGame *self)
{
  g_return_val_if_fail (TTT_IS_GAME (self), NULL);

  return self->people;
}

TttAdviser *
ttt_game_get_adviser (TttGame *self)
{
  g_return_val_if_fail (TTT_IS_GAME (self), NULL);

  return self->adviser;
}

gboolean
ttt_game_is_practice (TttGame *self)
{
  g_return_val_if_fail (TTT_IS_GAME (self), FALSE);

  return self->series == NULL;
}

gboolean
ttt_game_is_dead (TttGame *self)
{
  g_return_val_if_fail (TTT_IS_GAME (self), FALSE);

  return self->flags[PROP_DEAD];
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
ttt_game_can_undo (TttGame *self)
{
  g_return_val_if_fail (TTT_IS_GAME (self), FALSE);

  return self->flags[PROP_CAN_UNDO];
}

gboolean
ttt_game_play (TttGame *self, int cell, GError **error)
{
  GError *refusal = NULL;

  g_return_val_if_fail (ttt_game_get_match (self) != NULL, FALSE);

  if (self->flags[PROP_CAN_PLAY] &&
      ttt_people_get_helper (self->people, ttt_match_get_player_to_move (self->match)) &&
      ttt_adviser_hold (self->adviser, cell))
    return FALSE;

  if (!self->flags[PROP_OVER] && !self->flags[PROP_CAN_PLAY])
    refusal = g_error_new_literal (TTT_MOVE_ERROR, TTT_MOVE_ERROR_OUT_OF_TURN,
                                   _ ("It’s the computer’s turn"));
  else if (make_move (self, cell, &refusal))
    return TRUE;

  g_signal_emit (self, signals[SIGNAL_REFUSED], 0, refusal);
  g_propagate_error (error, refusal);
  return FALSE;
}

void
ttt_game_undo (TttGame *self)
{
  if (!ttt_game_can_undo (self))
    return;

  if (self->undone == NULL)
    self->undone = ttt_match_copy (self->match);

  ttt_match_rewind (self->match, find_undo_step (self));
  position_changed (self);
  g_signal_emit (self, signals[SIGNAL_UNDONE], 0);
}

void
ttt_game_redo (TttGame *self)
{
  int step;

  g_return_if_fail (TTT_IS_GAME (self));

  if (!self->flags[PROP_CAN_REDO])
    return;

  step = ttt_match_get_n_moves (self->match) + 1;
  do
    {
      TttPosition *next = ttt_match_get_position_at (self->undone, step++);

      ttt_match_play (self->match, ttt_position_get_last_move (next), NULL);
    }
  while (count_undone (self) > 0 && !is_persons_move (self->undone, step));

  position_changed (self);
  g_signal_emit (self, signals[SIGNAL_REDONE], 0);
}

void
ttt_game_finish (TttGame *self)
{
  if (!ttt_game_is_dead (self) || self->finishing)
    return;

  self->finishing = TRUE;
  update_turn (self);
}
