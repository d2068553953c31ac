#include "model/learn/ttt-puzzle-id.h"

#include "engine/rules/ttt-shape.h"

#define ID_LENGTH 16

/* players.json holds these, so what goes into the digest must never change. */
static char *
identify (const TttPosition *position, int symmetry, gboolean swaps_sides)
{
  const char *free_cells = swaps_sides ? ".ox" : ".xo";
  const char *marks = swaps_sides ? ".OX" : ".XO";
  int size = ttt_position_get_size (position);
  guchar cells[TTT_MAX_CELLS];
  char *digest;

  /* A cell that can be played holds whose turn it is. */
  for (int cell = 0; cell < size * size; cell++)
    cells[ttt_position_map_cell (position, symmetry, cell)] =
        ttt_position_check_move (position, cell) == TTT_MOVE_LEGAL
            ? free_cells[ttt_position_get_turn (position)]
            : marks[ttt_position_get_cell (position, cell)];

  digest = g_compute_checksum_for_data (G_CHECKSUM_SHA1, cells, size * size);
  digest[ID_LENGTH] = '\0';
  return digest;
}

char *
ttt_puzzle_id_new (const TttPosition *position)
{
  return identify (position, 0, FALSE);
}

gboolean
ttt_puzzle_id_is_due (const TttPosition *position, TttPeople *people, TttPlayer *player, int today)
{
  for (int i = 0; i < 2 * TTT_N_SYMMETRIES; i++)
    {
      g_autofree char *id = identify (position, i / 2, i % 2);

      if (!ttt_people_is_puzzle_due (people, player, id, today))
        return FALSE;
    }

  return TRUE;
}
