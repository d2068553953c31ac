/* Compiled by strength-release, against the headers of release 1.0. */

#include "strength-release.h"

#include "engine/search/ttt-computer.h"

int
release_choose (const int *moves, int n_moves, int think_ms, int n_threads, GRand *rand)
{
  g_autoptr (TttPosition) position = ttt_position_new (TTT_VARIANT_ULTIMATE, TTT_SIDE_X);
  TttEffort effort = { .rand = rand, .think_ms = think_ms, .n_threads = n_threads };

  for (int i = 0; i < n_moves; i++)
    {
      g_autoptr (TttPosition) before = position;

      position = ttt_position_play (before, moves[i]);
    }

  return ttt_computer_choose (position, TTT_LEVEL_HARD, &effort);
}
