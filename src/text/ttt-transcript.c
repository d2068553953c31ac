#include "text/ttt-transcript.h"

#include <glib/gi18n.h>

#include "model/ttt-keywords.h"

static const char *
get_name (TttMatch *match, TttSide side)
{
  return ttt_player_get_full_name (ttt_match_get_player (match, side));
}

/* Appends the grid, and the blank line after it. */
static void
append_grid (GString *text, TttPosition *position)
{
  int size = ttt_position_get_size (position);

  for (int cell = 0; cell < size * size; cell++)
    {
      TttSide side = ttt_position_get_cell (position, cell);

      g_string_append (text, side == TTT_SIDE_NONE ? "." : ttt_side_symbols[side]);
      g_string_append_c (text, cell % size == size - 1 ? '\n' : ' ');
    }

  g_string_append_c (text, '\n');
}

static void
append_move (GString *text, TttMatch *match, int step)
{
  TttPosition *position = ttt_match_get_position_at (match, step);
  int size = ttt_position_get_size (position);
  int cell = ttt_position_get_last_move (position);

  /* Translators: the number of a move, the player's name, and the square's row and column. */
  g_string_append_printf (text, _ ("%d. %s: row %d, column %d"), step,
                          get_name (match, ttt_match_get_mover (match, step)), cell / size + 1,
                          cell % size + 1);
  g_string_append_c (text, '\n');
  append_grid (text, position);
}

static void
append_result (GString *text, TttMatch *match)
{
  TttPosition *position = ttt_match_get_position (match);
  TttSide winner = ttt_position_get_winner (position);

  if (!ttt_position_is_over (position))
    /* Translators: %s is a player's name. */
    g_string_append_printf (text, _ ("Not finished: %s to move."),
                            get_name (match, ttt_position_get_turn (position)));
  else if (winner != TTT_SIDE_NONE)
    /* Translators: %s is a player's name. */
    g_string_append_printf (text, _ ("%s wins!"), get_name (match, winner));
  else
    /* Translators: the last line of a match that is copied as text. */
    g_string_append (text, _ ("It's a draw!"));

  g_string_append_c (text, '\n');
}

char *
ttt_transcript_write (TttMatch *match)
{
  GString *text = g_string_new (NULL);

  /* Translators: the two players' names. X and O are their marks. */
  g_string_append_printf (text, _ ("%s (X) vs %s (O)"), get_name (match, TTT_SIDE_X),
                          get_name (match, TTT_SIDE_O));
  g_string_append (text, "\n\n");
  append_grid (text, ttt_match_get_position_at (match, 0));

  for (int step = 1; step <= ttt_match_get_n_moves (match); step++)
    append_move (text, match, step);

  append_result (text, match);
  return g_string_free (text, FALSE);
}
