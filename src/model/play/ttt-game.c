#include "model/play/ttt-game-private.h"

#include <glib/gi18n.h>

#include "engine/coach/ttt-dead-match.h"
#include "model/play/ttt-opponent.h"

enum
{
  PROP_RECORD = 1,
  PROP_OVER, /* from here on, all are booleans */
  PROP_DEAD,
  PROP_THINKING,
  PROP_CAN_PLAY,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_PAUSED,
  N_PROPS
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_STARTED,
  SIGNAL_RENAMED,
  SIGNAL_REFUSED,
  SIGNAL_ENDED,
  SIGNAL_CLIMBED,
  N_SIGNALS
};

typedef struct
{
  GRand *rand;
  TttPeople *people;
  TttOpponent *opponent;
  TttAdviser *adviser;

  TttMatch *match;
  TttMatch *shown;
  TttMatch *undone; /* the match as it was before any undo, or NULL */
  int first_step;   /* where undo stops */
  gboolean finishing;
  gboolean climbed;

  gboolean flags[N_PROPS]; /* the boolean properties, as last notified */
} TttGamePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TttGame, ttt_game, G_TYPE_OBJECT)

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
  TttGamePrivate *priv = ttt_game_get_instance_private (self);

  for (int step = ttt_match_get_n_moves (priv->match); step > priv->first_step; step--)
    if (is_persons_move (priv->match, step))
      return step - 1;

  return -1;
}

static gboolean
has_undo (TttGame *self)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);

  return !ttt_match_is_over (priv->match) && !priv->finishing &&
         (find_undo_step (self) >= 0 || TTT_GAME_GET_CLASS (self)->can_go_back (self));
}

/* The number of moves that redo can bring back. */
static int
count_undone (TttGame *self)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);

  if (priv->undone == NULL)
    return 0;

  return ttt_match_get_n_moves (priv->undone) - ttt_match_get_n_moves (priv->match);
}

static void
set_flag (TttGame *self, int prop_id, gboolean value)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);

  if (priv->flags[prop_id] == value)
    return;

  priv->flags[prop_id] = value;
  g_object_notify_by_pspec (G_OBJECT (self), props[prop_id]);
}

/* Drops any reply that was on its way, starts one if it is due, and says what can be done now. */
static void
update_turn (TttGame *self)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);
  TttPlayer *player = ttt_match_get_player_to_move (priv->match);
  gboolean is_open = player != NULL && !priv->finishing;

  if (priv->flags[PROP_PAUSED] || player == NULL || (is_open && is_person (player)))
    ttt_opponent_cancel (priv->opponent);
  else if (priv->finishing)
    ttt_opponent_hurry (priv->opponent, priv->match);
  else
    ttt_opponent_reply (priv->opponent, priv->match, g_rand_int (priv->rand));

  set_flag (self, PROP_THINKING, ttt_opponent_is_thinking (priv->opponent));
  set_flag (self, PROP_CAN_PLAY, is_open && is_person (player));
  set_flag (self, PROP_CAN_UNDO, has_undo (self));
  set_flag (self, PROP_CAN_REDO, is_open && count_undone (self) > 0);
}

static void
update_shown (TttGame *self)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);

  g_clear_object (&priv->shown);
  priv->shown = ttt_people_resolve_match (priv->people, priv->match);
}

static void
on_renamed (TttGame *self)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);

  if (priv->match == NULL)
    return;

  update_shown (self);
  g_signal_emit (self, signals[SIGNAL_RENAMED], 0);
}

/* Every change to the match ends here, so nothing thought about an older position survives it. */
static void
tell_change (TttGame *self, const char *detail)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);
  TttPosition *position = ttt_match_get_position (priv->match);

  g_object_freeze_notify (G_OBJECT (self));

  set_flag (self, PROP_OVER, ttt_position_is_over (position));
  set_flag (self, PROP_DEAD, ttt_position_is_dead (position));
  update_shown (self);
  update_turn (self);
  ttt_adviser_set_position (priv->adviser, priv->flags[PROP_CAN_PLAY] ? position : NULL);

  g_object_thaw_notify (G_OBJECT (self));
  g_signal_emit (self, signals[SIGNAL_CHANGED], g_quark_from_static_string (detail));
}

static gboolean
make_move (TttGame *self, int cell, GError **error)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);

  if (!ttt_match_play (priv->match, cell, error))
    return FALSE;

  priv->climbed = ttt_match_is_over (priv->match) && TTT_GAME_GET_CLASS (self)->count (self);
  g_clear_object (&priv->undone);
  tell_change (self, "moved");

  if (priv->flags[PROP_OVER])
    g_signal_emit (self, signals[SIGNAL_ENDED], 0);
  if (priv->climbed)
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

static gboolean
say_no (TttGame *self)
{
  return FALSE;
}

static TttMatch *
keep_no_record (TttGame *self)
{
  return NULL;
}

static TttEnding
ttt_game_real_get_ending (TttGame *self)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);
  TttSide winner = ttt_match_get_winner (priv->match);
  TttSide computer = ttt_match_get_computer_side (priv->match);

  if (winner == TTT_SIDE_NONE)
    return TTT_ENDING_NONE;
  if (computer == TTT_SIDE_NONE)
    return TTT_ENDING_LOST_TO_PERSON;

  return winner == computer ? TTT_ENDING_LOST_TO_COMPUTER : TTT_ENDING_BEAT_COMPUTER;
}

static void
ttt_game_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  TttGame *self = TTT_GAME (object);
  TttGamePrivate *priv = ttt_game_get_instance_private (self);

  if (prop_id == PROP_RECORD)
    g_value_set_object (value, ttt_game_get_record (self));
  else
    g_value_set_boolean (value, priv->flags[prop_id]);
}

static void
ttt_game_finalize (GObject *object)
{
  TttGame *self = TTT_GAME (object);
  TttGamePrivate *priv = ttt_game_get_instance_private (self);

  g_clear_pointer (&priv->rand, g_rand_free);
  g_clear_object (&priv->people);
  g_clear_object (&priv->opponent);
  g_clear_object (&priv->adviser);
  g_clear_object (&priv->match);
  g_clear_object (&priv->shown);
  g_clear_object (&priv->undone);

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
  klass->count = say_no;
  klass->can_go_back = say_no;
  klass->get_record = keep_no_record;
  klass->get_ending = ttt_game_real_get_ending;

  props[PROP_RECORD] = g_param_spec_object ("record", NULL, NULL, TTT_TYPE_MATCH, flags);
  props[PROP_OVER] = g_param_spec_boolean ("over", NULL, NULL, FALSE, flags);
  props[PROP_DEAD] = g_param_spec_boolean ("dead", NULL, NULL, FALSE, flags);
  props[PROP_THINKING] = g_param_spec_boolean ("thinking", NULL, NULL, FALSE, flags);
  props[PROP_CAN_PLAY] = g_param_spec_boolean ("can-play", NULL, NULL, FALSE, flags);
  props[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  props[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  props[PROP_PAUSED] = g_param_spec_boolean ("paused", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_CHANGED] =
      g_signal_new ("changed", TTT_TYPE_GAME, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_STARTED] = add_event ("started");
  signals[SIGNAL_RENAMED] = add_event ("renamed");
  signals[SIGNAL_ENDED] = add_event ("ended");
  signals[SIGNAL_CLIMBED] = add_event ("climbed");
  signals[SIGNAL_REFUSED] = g_signal_new ("refused", TTT_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_ERROR);
}

static void
ttt_game_init (TttGame *self)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);

  priv->adviser = ttt_adviser_new ();
  priv->opponent = ttt_opponent_new ();
  g_signal_connect_swapped (priv->opponent, "replied", G_CALLBACK (on_replied), self);
}

gpointer
ttt_game_create (GType type, GRand *rand, TttPeople *people)
{
  TttGame *self = g_object_new (type, NULL);
  TttGamePrivate *priv = ttt_game_get_instance_private (self);

  priv->rand = rand;
  priv->people = g_object_ref (people);
  g_signal_connect_object (people, "renamed", G_CALLBACK (on_renamed), self, G_CONNECT_SWAPPED);
  return self;
}

void
ttt_game_take_match (TttGame *self, TttMatch *match, int n_fixed)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);

  g_clear_object (&priv->match);
  g_clear_object (&priv->undone);
  priv->match = match;
  priv->first_step = n_fixed;
  priv->climbed = FALSE;
  priv->finishing = FALSE;

  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_RECORD]);
  tell_change (self, "replaced");
}

void
ttt_game_start_match (TttGame *self, TttMatch *match)
{
  ttt_game_take_match (self, match, ttt_match_get_n_moves (match));
  g_signal_emit (self, signals[SIGNAL_STARTED], 0);
}

void
ttt_game_update_can_undo (TttGame *self)
{
  set_flag (self, PROP_CAN_UNDO, has_undo (self));
}

void
ttt_game_set_pace (TttGame *self, int pause_ms, int think_ms)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);

  g_return_if_fail (TTT_IS_GAME (self));

  ttt_opponent_set_pace (priv->opponent, pause_ms, think_ms);
}

void
ttt_game_set_paused (TttGame *self, gboolean paused)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);

  g_return_if_fail (TTT_IS_GAME (self));

  if (priv->flags[PROP_PAUSED] == !!paused)
    return;

  g_object_freeze_notify (G_OBJECT (self));
  set_flag (self, PROP_PAUSED, !!paused);
  if (priv->match != NULL)
    update_turn (self);
  g_object_thaw_notify (G_OBJECT (self));
}

gboolean
ttt_game_get_paused (TttGame *self)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);

  g_return_val_if_fail (TTT_IS_GAME (self), FALSE);

  return priv->flags[PROP_PAUSED];
}

void
ttt_game_play_again (TttGame *self)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);

  g_return_if_fail (TTT_IS_GAME (self));

  if (priv->flags[PROP_OVER])
    TTT_GAME_GET_CLASS (self)->play_again (self);
}

gboolean
ttt_game_lacks_opponent (TttGame *self)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);
  const TttSetup *setup = ttt_match_get_setup (priv->match);

  return !ttt_player_equal (setup->x, setup->o) &&
         ttt_player_equal (ttt_people_resolve (priv->people, setup->x),
                           ttt_people_resolve (priv->people, setup->o));
}

TttMatch *
ttt_game_get_match (TttGame *self)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);

  g_return_val_if_fail (TTT_IS_GAME (self), NULL);

  return priv->match;
}

TttMatch *
ttt_game_get_record (TttGame *self)
{
  g_return_val_if_fail (TTT_IS_GAME (self), NULL);

  return TTT_GAME_GET_CLASS (self)->get_record (self);
}

TttMatch *
ttt_game_get_shown (TttGame *self)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);

  g_return_val_if_fail (TTT_IS_GAME (self), NULL);

  return priv->shown;
}

TttPosition *
ttt_game_get_position (TttGame *self)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);

  g_return_val_if_fail (TTT_IS_GAME (self), NULL);

  return priv->match != NULL ? ttt_match_get_position (priv->match) : NULL;
}

TttPeople *
ttt_game_get_people (TttGame *self)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);

  g_return_val_if_fail (TTT_IS_GAME (self), NULL);

  return priv->people;
}

TttAdviser *
ttt_game_get_adviser (TttGame *self)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);

  g_return_val_if_fail (TTT_IS_GAME (self), NULL);

  return priv->adviser;
}

TttEnding
ttt_game_get_ending (TttGame *self)
{
  g_return_val_if_fail (TTT_IS_GAME (self), TTT_ENDING_NONE);

  return TTT_GAME_GET_CLASS (self)->get_ending (self);
}

TttNote
ttt_game_get_standing_note (TttGame *self)
{
  g_return_val_if_fail (TTT_IS_GAME (self), TTT_NOTE_NONE);

  return TTT_GAME_GET_CLASS (self)->standing_note;
}

gboolean
ttt_game_has_climbed (TttGame *self)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);

  return priv->climbed;
}

int
ttt_game_count_winner_stars (TttGame *self)
{
  TttMatch *match = ttt_game_get_match (self);

  return ttt_people_get_highest_step (ttt_game_get_people (self),
                                      ttt_match_get_player (match, ttt_match_get_winner (match)),
                                      ttt_match_get_setup (match)->variant);
}

gboolean
ttt_game_is_triumph (TttGame *self)
{
  TttMatch *match = ttt_game_get_match (self);

  if (ttt_game_has_climbed (self))
    return ttt_growth_comes_at (ttt_game_count_winner_stars (self));

  return ttt_match_is_won_by_person (match) && ttt_match_get_series_winner (match) != TTT_SIDE_NONE;
}

gboolean
ttt_game_is_dead (TttGame *self)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);

  g_return_val_if_fail (TTT_IS_GAME (self), FALSE);

  return priv->flags[PROP_DEAD];
}

gboolean
ttt_game_get_thinking (TttGame *self)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);

  g_return_val_if_fail (TTT_IS_GAME (self), FALSE);

  return priv->flags[PROP_THINKING];
}

gboolean
ttt_game_can_play (TttGame *self)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);

  g_return_val_if_fail (TTT_IS_GAME (self), FALSE);

  return priv->flags[PROP_CAN_PLAY];
}

gboolean
ttt_game_can_undo (TttGame *self)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);

  g_return_val_if_fail (TTT_IS_GAME (self), FALSE);

  return priv->flags[PROP_CAN_UNDO];
}

gboolean
ttt_game_play (TttGame *self, int cell, GError **error)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);
  GError *refusal = NULL;

  g_return_val_if_fail (ttt_game_get_match (self) != NULL, FALSE);

  if (priv->flags[PROP_CAN_PLAY] &&
      ttt_people_get_helper (priv->people, ttt_match_get_player_to_move (priv->match)) &&
      ttt_adviser_hold (priv->adviser, cell))
    {
      /* Translators: the Helper holds a move back, so that the player can think once more. */
      g_set_error_literal (error, TTT_MOVE_ERROR, TTT_MOVE_ERROR_HELD, _ ("Look again!"));
      return FALSE;
    }

  if (!priv->flags[PROP_OVER] && !priv->flags[PROP_CAN_PLAY])
    refusal = g_error_new_literal (TTT_MOVE_ERROR, TTT_MOVE_ERROR_OUT_OF_TURN,
                                   /* Translators: said to a child who picks a square too soon. */
                                   _ ("It’s the computer’s turn"));
  else if (make_move (self, cell, &refusal))
    return TRUE;

  g_signal_emit (self, signals[SIGNAL_REFUSED], 0, cell, refusal);
  g_propagate_error (error, refusal);
  return FALSE;
}

void
ttt_game_undo (TttGame *self)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);

  if (!ttt_game_can_undo (self))
    return;

  if (find_undo_step (self) < 0)
    {
      TTT_GAME_GET_CLASS (self)->go_back (self);
      return;
    }

  if (priv->undone == NULL)
    priv->undone = ttt_match_copy (priv->match);

  ttt_match_rewind (priv->match, find_undo_step (self));
  tell_change (self, "undone");
}

void
ttt_game_redo (TttGame *self)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);
  int step;

  g_return_if_fail (TTT_IS_GAME (self));

  if (!priv->flags[PROP_CAN_REDO])
    return;

  step = ttt_match_get_n_moves (priv->match) + 1;
  do
    {
      TttPosition *next = ttt_match_get_position_at (priv->undone, step++);

      ttt_match_play (priv->match, ttt_position_get_last_move (next), NULL);
    }
  while (count_undone (self) > 0 && !is_persons_move (priv->undone, step));

  tell_change (self, "redone");
}

void
ttt_game_finish (TttGame *self)
{
  TttGamePrivate *priv = ttt_game_get_instance_private (self);

  if (!ttt_game_is_dead (self) || priv->finishing)
    return;

  priv->finishing = TRUE;
  tell_change (self, "finishing");
}
