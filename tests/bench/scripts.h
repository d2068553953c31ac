/* Scripted players, which stand in for people of three abilities. */

#pragma once

#include "engine/rules/ttt-position.h"

G_BEGIN_DECLS

typedef struct
{
  const char *name;

  /* On the grids, the chances of noticing each of these. */
  double win;
  double block;
  double fork;
  double open_lines; /* the square that lies on the most of them */

  int n_playouts; /* of UCT, on Ultimate */
} Script;

extern const Script script_beginner;
extern const Script script_learner;
extern const Script script_careful;

int script_choose (const Script *self, const TttPosition *position, GRand *rand);
/* When the Helper holds its move back, it takes any move that the Helper lets pass. */
int script_choose_with_helper (const Script *self, const TttPosition *position, GRand *rand);

G_END_DECLS
