/* A move, and what is true of it, as values. The words for them are in text/. */

#pragma once

#include "engine/rules/ttt-types.h"
#include "engine/search/ttt-outlook.h"

G_BEGIN_DECLS

#define TTT_NO_BLOCK (-1)

/* What matters most about a move: the first of these that is true of it. A line is open for a
 * player while it holds none of the other's marks. */
typedef enum
{
  TTT_REASON_WIN,          /* wins the match */
  TTT_REASON_BLOCK,        /* takes a square where the opponent would win it */
  TTT_REASON_ONLY_MOVE,    /* is the only legal one */
  TTT_REASON_DEAD,         /* is made when nobody can win any more */
  TTT_REASON_FORK,         /* grids: makes two ways to win, and is proved to win */
  TTT_REASON_LEADS_TO_WIN, /* is proved to win */
  TTT_REASON_STOP_FORK,    /* grids: spoils the opponent's forks, or leaves no time for them */
  TTT_REASON_WINS_BOARD,   /* Ultimate: wins a small board */
  TTT_REASON_SAVES_BOARD,  /* Ultimate: takes a square where the opponent would win one */
  TTT_REASON_TWO_IN_BOARD, /* Ultimate: makes a new way to win its small board */
  TTT_REASON_THREAT,       /* grids: makes a new way to win */
  TTT_REASON_LOST,         /* is proved to lose */
  TTT_REASON_SAFE_SEND,    /* Ultimate: leaves no small board to win, where another move would */
  TTT_REASON_NO_CHOICE,    /* Ultimate: gives no free choice of boards, where another move would */
  TTT_REASON_QUIET_SEND,   /* Ultimate: leaves no two in a row to make, where another move would */
  TTT_REASON_CENTRE,       /* classic: takes the centre, and no square is on more open lines */
  TTT_REASON_CORNER,       /* classic: takes a corner on one of the mover's open lines */
  TTT_REASON_OPEN_LINE,    /* grids: lies on one of the mover's open lines */
  TTT_REASON_OTHER,
} TttReason;

#define TTT_N_REASONS (TTT_REASON_OTHER + 1)

typedef struct
{
  int cell;
  TttOutlook outlook; /* for the mover, after the move */
  TttReason reason;

  /* The lines that the reason is about, which may be none. Each passes through the cell and is open
   * for @lines_side. On Ultimate they lie within the cell's small board. */
  TttLines lines;
  TttSide lines_side;

  /* The lines that the opponent can finish with their very next move: those that win the match, or
   * else those that win @gives_block. */
  TttLines danger;

  gboolean threatens;   /* the mover is left with a square that would win the match */
  gboolean forks;       /* it adds such a square, and leaves two or more */
  gboolean stops_fork;  /* the opponent has a fork ready, some move loses, and this does not */
  gboolean allows_win;  /* the opponent can win with their very next move */
  gboolean allows_fork; /* else: the opponent has a fork next move, and that fork wins */

  /* Ultimate only. */
  gboolean wins_block;   /* it wins its small board */
  gboolean saves_block;  /* the opponent had a square to win that board with, and now has none */
  gboolean gives_choice; /* the opponent may choose among several small boards */
  int gives_block;       /* one that the opponent can win at once, or TTT_NO_BLOCK */
  int passed_block; /* one that the mover could have won, where it wins none; or TTT_NO_BLOCK */
  TttLines passed_lines; /* that would have won it */
} TttAdvice;

G_END_DECLS
