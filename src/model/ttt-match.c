#include "model/ttt-match.h"

#include <glib/gi18n.h>

struct _TttMatch
{
  GObject parent_instance;

  TttSetup setup;
  GPtrArray *positions;
};

G_DEFINE_FINAL_TYPE (TttMatch, ttt_match, G_TYPE_OBJECT)

GQuark
ttt_move_error_quark (void)
{
  return g_quark_from_static_string ("ttt-move-error");
}

static void
ttt_match_finalize (GObject *object)
{
  TttMatch *self = TTT_MATCH (object);

  g_clear_object (&self->setup.x);
  g_clear_object (&self->setup.o);
  g_clear_pointer (&self->setup.started, g_date_time_unref);
  g_ptr_array_unref (self->positions);

  G_OBJECT_CLASS (ttt_match_parent_class)->finalize (object);
}

static void
ttt_match_class_init (TttMatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_match_finalize;
}

static void
ttt_match_init (TttMatch *self)
{
  self->positions = g_ptr_array_new_with_free_func ((GDestroyNotify) ttt_position_unref);
}

TttMatch *
ttt_match_new (const TttSetup *setup)
{
  TttMatch *self;

  g_return_val_if_fail (TTT_IS_PLAYER (setup->x) && TTT_IS_PLAYER (setup->o), NULL);
  g_return_val_if_fail (setup->first != TTT_SIDE_NONE, NULL);

  self = g_object_new (TTT_TYPE_MATCH, NULL);
  self->setup = *setup;
  g_object_ref (self->setup.x);
  g_object_ref (self->setup.o);
  if (self->setup.started != NULL)
    g_date_time_ref (self->setup.started);

  g_ptr_array_add (self->positions, ttt_position_new (setup->variant, setup->first));
  return self;
}

TttMatch *
ttt_match_branch (TttMatch *self, const TttSetup *setup, int n_moves)
{
  TttMatch *branch;

  g_return_val_if_fail (n_moves >= 0 && n_moves <= ttt_match_get_n_moves (self), NULL);
  g_return_val_if_fail (setup->variant == self->setup.variant, NULL);
  g_return_val_if_fail (setup->first == self->setup.first, NULL);

  branch = ttt_match_new (setup);
  for (int i = 1; i <= n_moves; i++)
    g_ptr_array_add (branch->positions, ttt_position_ref (g_ptr_array_index (self->positions, i)));

  return branch;
}

TttMatch *
ttt_match_copy (TttMatch *self)
{
  return ttt_match_branch (self, ttt_match_get_setup (self), ttt_match_get_n_moves (self));
}

const TttSetup *
ttt_match_get_setup (TttMatch *self)
{
  g_return_val_if_fail (TTT_IS_MATCH (self), NULL);

  return &self->setup;
}

TttPlayer *
ttt_match_get_player (TttMatch *self, TttSide side)
{
  g_return_val_if_fail (TTT_IS_MATCH (self), NULL);
  g_return_val_if_fail (side != TTT_SIDE_NONE, NULL);

  return side == TTT_SIDE_X ? self->setup.x : self->setup.o;
}

TttPlayer *
ttt_match_get_player_to_move (TttMatch *self)
{
  TttSide turn = ttt_position_get_turn (ttt_match_get_position (self));

  return turn != TTT_SIDE_NONE ? ttt_match_get_player (self, turn) : NULL;
}

TttSide
ttt_match_get_computer_side (TttMatch *self)
{
  g_return_val_if_fail (TTT_IS_MATCH (self), TTT_SIDE_NONE);

  if (ttt_player_is_computer (self->setup.x) == ttt_player_is_computer (self->setup.o))
    return TTT_SIDE_NONE;

  return ttt_player_is_computer (self->setup.x) ? TTT_SIDE_X : TTT_SIDE_O;
}

int
ttt_match_compare_starts (TttMatch *self, TttMatch *other)
{
  if (self->setup.started == NULL || other->setup.started == NULL)
    return (self->setup.started != NULL) - (other->setup.started != NULL);

  return g_date_time_compare (self->setup.started, other->setup.started);
}

int
ttt_match_get_n_moves (TttMatch *self)
{
  g_return_val_if_fail (TTT_IS_MATCH (self), 0);

  return (int) self->positions->len - 1;
}

TttPosition *
ttt_match_get_position_at (TttMatch *self, int step)
{
  g_return_val_if_fail (step >= 0 && step <= ttt_match_get_n_moves (self), NULL);

  return g_ptr_array_index (self->positions, step);
}

TttPosition *
ttt_match_get_position (TttMatch *self)
{
  return ttt_match_get_position_at (self, ttt_match_get_n_moves (self));
}

TttSide
ttt_match_get_mover (TttMatch *self, int step)
{
  return ttt_position_get_turn (ttt_match_get_position_at (self, step - 1));
}

gboolean
ttt_match_has_person_moved (TttMatch *self)
{
  for (int step = MIN (ttt_match_get_n_moves (self), 2); step > 0; step--)
    if (!ttt_player_is_computer (ttt_match_get_player (self, ttt_match_get_mover (self, step))))
      return TRUE;

  return FALSE;
}

gboolean
ttt_match_is_over (TttMatch *self)
{
  return ttt_position_is_over (ttt_match_get_position (self));
}

TttSide
ttt_match_get_winner (TttMatch *self)
{
  return ttt_position_get_winner (ttt_match_get_position (self));
}

gboolean
ttt_match_is_won_by_person (TttMatch *self)
{
  TttSide winner = ttt_match_get_winner (self);

  return winner != TTT_SIDE_NONE && !ttt_player_is_computer (ttt_match_get_player (self, winner));
}

gboolean
ttt_match_just_won_block (TttMatch *self)
{
  TttPosition *position = ttt_match_get_position (self);
  int cell = ttt_position_get_last_move (position);

  /* No move can be made in a small board that was won before. */
  return cell != TTT_NO_CELL && ttt_position_has_many_blocks (position) &&
         ttt_position_get_block_winner (position, ttt_position_get_block_of (position, cell)) !=
             TTT_SIDE_NONE;
}

TttScore
ttt_match_get_score (TttMatch *self)
{
  TttScore score = self->setup.score;

  if (ttt_match_is_over (self))
    {
      TttSide winner = ttt_match_get_winner (self);
      int *count = winner == TTT_SIDE_X ? &score.x : winner == TTT_SIDE_O ? &score.o : &score.draws;

      *count = MIN (*count + 1, TTT_MAX_COUNT);
    }

  return score;
}

int
ttt_match_get_streak (TttMatch *self)
{
  int streak = self->setup.streak;

  if (!ttt_match_is_over (self))
    return streak;

  switch (ttt_match_get_winner (self))
    {
    case TTT_SIDE_X:
      return CLAMP (streak + 1, 1, TTT_MAX_COUNT);
    case TTT_SIDE_O:
      return CLAMP (streak - 1, -TTT_MAX_COUNT, -1);
    default:
      return 0;
    }
}

TttSide
ttt_match_get_series_winner (TttMatch *self)
{
  TttSide winner = ttt_match_get_winner (self);
  int goal = self->setup.goal;

  if (goal == 0 || ttt_score_get_wins (ttt_match_get_score (self), winner) < goal)
    return TTT_SIDE_NONE;

  return winner;
}

static const char *
describe_wrong_block (const TttPosition *position, int cell)
{
  int block = ttt_position_get_block_of (position, cell);

  if (ttt_position_get_block_winner (position, block) != TTT_SIDE_NONE)
    /* Translators: said to a child who picks a square there, on Ultimate. */
    return _ ("That small board is already won");

  /* Translators: said to a child, on Ultimate. The small board to play in is lit up. */
  return _ ("Play in the lit small board");
}

gboolean
ttt_move_check (const TttPosition *position, int cell, GError **error)
{
  switch (ttt_position_check_move (position, cell))
    {
    case TTT_MOVE_LEGAL:
      return TRUE;
    case TTT_MOVE_AFTER_END:
      g_set_error_literal (error, TTT_MOVE_ERROR, TTT_MOVE_ERROR_AFTER_END,
                           _ ("The match has ended"));
      break;
    case TTT_MOVE_OUTSIDE:
      g_set_error_literal (error, TTT_MOVE_ERROR, TTT_MOVE_ERROR_OUTSIDE,
                           _ ("That square is outside the board"));
      break;
    case TTT_MOVE_TAKEN:
      /* Translators: said to a child who picks a square that has a mark. */
      g_set_error_literal (error, TTT_MOVE_ERROR, TTT_MOVE_ERROR_TAKEN, _ ("That square is taken"));
      break;
    case TTT_MOVE_WRONG_BLOCK:
      g_set_error_literal (error, TTT_MOVE_ERROR, TTT_MOVE_ERROR_WRONG_BLOCK,
                           describe_wrong_block (position, cell));
      break;
    }

  return FALSE;
}

gboolean
ttt_match_play (TttMatch *self, int cell, GError **error)
{
  g_return_val_if_fail (TTT_IS_MATCH (self), FALSE);

  if (!ttt_move_check (ttt_match_get_position (self), cell, error))
    return FALSE;

  g_ptr_array_add (self->positions, ttt_position_play (ttt_match_get_position (self), cell));
  return TRUE;
}

void
ttt_match_rewind (TttMatch *self, int n_moves)
{
  g_return_if_fail (n_moves >= 0 && n_moves <= ttt_match_get_n_moves (self));

  g_ptr_array_set_size (self->positions, n_moves + 1);
}
