/* One match: who plays, and every position so far, the empty board first. */

#pragma once

#include "engine/rules/ttt-position.h"
#include "model/ttt-player.h"

G_BEGIN_DECLS

/* Counting stops here. */
#define TTT_MAX_COUNT 1000000
#define TTT_MAX_GOAL 99

#define TTT_MOVE_ERROR (ttt_move_error_quark ())

typedef enum
{
  TTT_MOVE_ERROR_AFTER_END,
  TTT_MOVE_ERROR_OUTSIDE,
  TTT_MOVE_ERROR_TAKEN,
  TTT_MOVE_ERROR_WRONG_BLOCK,
  TTT_MOVE_ERROR_OUT_OF_TURN, /* from ttt_game_play(), while the computer is to move */
  TTT_MOVE_ERROR_HELD,        /* from the same, when the Helper holds the move back */
} TttMoveError;

GQuark ttt_move_error_quark (void);

/* Refuses with a TTT_MOVE_ERROR, whose message is a translated sentence for the player. */
gboolean ttt_move_check (const TttPosition *position, int cell, GError **error);

/* Who opens the next match of a series. */
typedef enum
{
  TTT_STARTER_COIN,
  TTT_STARTER_TURNS,
  TTT_STARTER_PERSON, /* against the computer */
  TTT_STARTER_LOSER,  /* after a draw, whoever did not open */
} TttStarter;

typedef struct
{
  int x;
  int o;
  int draws;
} TttScore;

static inline int
ttt_score_get_wins (TttScore score, TttSide side)
{
  return side == TTT_SIDE_X ? score.x : score.o;
}

/* All that is fixed when a match begins. */
typedef struct
{
  TttVariant variant;
  TttPlayer *x;
  TttPlayer *o;
  TttStarter starter;
  int goal; /* the wins that end the series, or 0 to keep playing */
  TttSide first;
  TttScore score;     /* the series before this match */
  int streak;         /* X's wins in a row before this match; O's when negative */
  GDateTime *started; /* NULL when unknown */
} TttSetup;

#define TTT_TYPE_MATCH (ttt_match_get_type ())
G_DECLARE_FINAL_TYPE (TttMatch, ttt_match, TTT, MATCH, GObject)

/* Takes its own references to what @setup points at. */
TttMatch *ttt_match_new (const TttSetup *setup);
/* A match of its own, to keep or to hand to another thread while this one goes on. */
TttMatch *ttt_match_copy (TttMatch *self);
/* A new match with the first @n_moves of this one. @setup must have the same board and opener. */
TttMatch *ttt_match_branch (TttMatch *self, const TttSetup *setup, int n_moves);

const TttSetup *ttt_match_get_setup (TttMatch *self);
TttPlayer *ttt_match_get_player (TttMatch *self, TttSide side);
/* NULL once the match is over. */
TttPlayer *ttt_match_get_player_to_move (TttMatch *self);
/* The computer's side where it plays against a person, else TTT_SIDE_NONE. */
TttSide ttt_match_get_computer_side (TttMatch *self);

/* Negative where @self started first. An unknown start is before all others. */
int ttt_match_compare_starts (TttMatch *self, TttMatch *other);

int ttt_match_get_n_moves (TttMatch *self);
/* The board after @step moves, from 0 to the number of moves. */
TttPosition *ttt_match_get_position_at (TttMatch *self, int step);
/* The board after the last move. */
TttPosition *ttt_match_get_position (TttMatch *self);
/* Who made move number @step, counted from 1. */
TttSide ttt_match_get_mover (TttMatch *self, int step);
gboolean ttt_match_has_person_moved (TttMatch *self);
gboolean ttt_match_is_over (TttMatch *self);
/* TTT_SIDE_NONE for a draw, and while the match goes on. */
TttSide ttt_match_get_winner (TttMatch *self);
gboolean ttt_match_is_won_by_person (TttMatch *self);
/* Whether the last move won a small board of Ultimate. */
gboolean ttt_match_just_won_block (TttMatch *self);

/* The setup's score and streak, with this match counted once it is over. */
TttScore ttt_match_get_score (TttMatch *self);
int ttt_match_get_streak (TttMatch *self);
/* The winner of this match if that makes them the winner of the series, else TTT_SIDE_NONE. */
TttSide ttt_match_get_series_winner (TttMatch *self);

/* Refuses as ttt_move_check() does. */
gboolean ttt_match_play (TttMatch *self, int cell, GError **error);
/* Drops every move after the first @n_moves. */
void ttt_match_rewind (TttMatch *self, int n_moves);

G_END_DECLS
