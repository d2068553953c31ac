/* All that a board or a thumbnail shows. Only the position is required. */

#pragma once

#include "engine/rules/ttt-position.h"

G_BEGIN_DECLS

typedef struct
{
  TttPosition *position;
  gboolean playable;       /* whether the side to move is invited to click */
  gboolean show_last_move; /* highlights it */
  gboolean gold;           /* a person has won, so the winning lines are gold */

  TttSide suggested_side; /* with a side here, its dashed mark is shown on the cell below */
  int suggested_cell;
  TttSide held_side; /* with a side here, its faint mark waits on the cell below */
  int held_cell;
  TttSide taken_back_side; /* the same, with a sign that the move was made and taken back */
  int taken_back_cell;
  TttSide danger_side; /* whose colour frames the cells below, as where it would strike */
  int n_dangers;
  int dangers[TTT_MAX_CELLS];
  TttSide link_side; /* with a side here, an arrow leads from its move to where that sends */
  int link_cell;
  int link_block;

  /* Lines that matter, shown as bands in their owner's colour. On Ultimate, one whose ends lie in
   * the same small board is a line of squares, and any other a line of small boards. */
  TttLines guides;
  TttSide guide_side;    /* whose the guides are; the side to move's if this is none */
  TttLines other_guides; /* the other side's */

  /* Empty squares that show what a winning line is, with faint marks of the side to move. */
  TttLines examples;

  /* Lines that the mark on @stopper has stopped: each ends short of it, at a shield. If it lies on
   * none of them it has kept their owner away, and the shield stands on the square that they lack.
   */
  TttLines stopped;
  int stopper;

  guint target_blocks; /* small boards that are marked as where to send O: bit N for block N */
} TttScene;

gboolean ttt_scene_is_danger (const TttScene *scene, int cell);
/* Frames the empty square of each of @side's @lines that lacks only one mark. */
void ttt_scene_frame_gaps (TttScene *scene, const TttLines *lines, TttSide side);

/* What is drawn of a scene's stopped lines. */
typedef struct
{
  TttSide side;     /* whose they were */
  TttLines remains; /* the parts that have a band */
  TttLines shields; /* each stands midway between two cells */
} TttStops;

TttStops ttt_scene_get_stops (const TttScene *scene);

/* Whether a gold band lies under the square @cell, or on Ultimate under its small board. */
gboolean ttt_scene_is_on_gold (const TttScene *scene, int cell);
/* The winner of the small board that @cell lies in, whose large mark takes the squares' place. */
TttSide ttt_scene_get_cover (const TttPosition *position, int cell);

/* A position for a picture, owned by the caller. X opens @moves, each a row and a column: "22 13".
 */
TttPosition *ttt_scene_make_sample (TttVariant variant, const char *moves);

G_END_DECLS
