#include "engine/search/ttt-playout.h"

/* Chances, out of 256. A playout that always did the obvious thing would repeat its mistakes. */
#define CAPTURE_CHANCE 180
#define CAUTION_CHANCE 200

void
ttt_playout_init (TttPlayout *self, guint32 seed)
{
  *self = (TttPlayout){ .random = seed };

  for (guint set = 0; set <= TTT_ALL_NINE; set++)
    for (guint8 place = 0; place < 9; place++)
      if (set >> place & 1)
        self->members[set][self->sizes[set]++] = place;
}

/* SplitMix64. One roll has bits enough for all the choices of a move, which GRand's has not. */
static inline guint64
roll (TttPlayout *self)
{
  guint64 bits = self->random += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  bits = (bits ^ bits >> 30) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ bits >> 27) * G_GUINT64_CONSTANT (0x94d049bb133111eb);

  return bits ^ bits >> 31;
}

static inline int
pick (const TttPlayout *self, guint set, guint16 dice)
{
  return self->members[set][dice * self->sizes[set] >> 16];
}

/* Narrows @set to @wanted, unless that leaves nothing. */
static inline guint
prefer (guint set, guint wanted)
{
  return (set & wanted) != 0 ? set & wanted : set;
}

/* All places, @chance times out of 256, and otherwise none. */
static inline guint
sometimes (guint8 dice, int chance)
{
  return dice < chance ? TTT_ALL_NINE : 0;
}

float
ttt_playout_run (TttPlayout *self, const TttUltimate *start, int player)
{
  TttUltimate board = *start;
  guint mine = 0; /* the blocks that the mover could win with one mark */
  guint theirs = 0;
  int mover = player;

  for (int block = 0; block < 9; block++)
    {
      mine |= (guint) (ttt_ultimate_get_captures (&board, mover, block) != 0) << block;
      theirs |= (guint) (ttt_ultimate_get_captures (&board, !mover, block) != 0) << block;
    }

  while (board.open != 0)
    {
      guint closed = TTT_ALL_NINE ^ board.open;
      guint fatal = ttt_ultimate_completions[board.won[!mover]] & theirs & board.open;
      guint64 dice = roll (self);
      guint squares;
      guint others;
      guint waiting;
      int block;

      if (ttt_ultimate_completions[board.won[mover]] & mine & board.playable)
        return mover == player ? 1.0f : 0.0f;

      block = pick (self, prefer (board.playable, mine), (guint16) dice);

      /* A square names the block that it sends the opponent to, so a set of blocks to keep them
       * out of is also the set of squares to avoid. */
      squares = ttt_ultimate_get_empty (&board, block);
      squares = prefer (squares, fatal != 0 ? ~(fatal | closed) : 0);
      squares = prefer (squares, ttt_ultimate_get_captures (&board, mover, block) &
                                     sometimes ((guint8) (dice >> 32), CAPTURE_CHANCE));
      squares = prefer (squares, ~closed & sometimes ((guint8) (dice >> 40), CAUTION_CHANCE));

      ttt_ultimate_play (&board, mover, block, pick (self, squares, (guint16) (dice >> 16)));

      others = ~(1u << block);
      waiting = (mine & others) | (guint) (ttt_ultimate_get_captures (&board, mover, block) != 0)
                                      << block;
      mover = !mover;
      mine = (theirs & others) | (guint) (ttt_ultimate_get_captures (&board, mover, block) != 0)
                                     << block;
      theirs = waiting;
    }

  return 0.5f;
}
