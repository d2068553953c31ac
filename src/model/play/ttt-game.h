/* A match being played, with undo and redo. Its opponent makes the computer's moves, and its
 * adviser has the hint and the Helper. What the match counts for and what follows it is up to the
 * kind of game: a TttSeriesGame, or a TttPractice.
 *
 * Read-only properties:
 *   record    the TttMatch on the board where it is scored, kept and shared; else NULL
 *   over      whether it has ended
 *   dead      whether it goes on, though nobody can win
 *   thinking  whether the computer's reply is on its way
 *   can-play  whether a person is to move
 *   can-undo, can-redo, paused
 *
 * Signals, each emitted once the properties are up to date:
 *   changed  the one way in which a change to the match is told. Its detail says which:
 *     ::replaced   another match is on the board
 *     ::moved      it gained a move, by a person or the computer
 *     ::undone     it lost a person's move, and any reply to that
 *     ::redone     it has them back
 *     ::finishing  it is dead, and will now be played out
 *   started  follows the change that begins a new match; not for a resumed one
 *   ended    follows the move that ends the match
 *   climbed  follows the "ended" that earns a new star against Buddy
 *   renamed  the players may have other names now
 *   refused (int cell, GError *error)  a move cannot be played
 */

#pragma once

#include "model/play/ttt-adviser.h"
#include "model/players/ttt-people.h"

G_BEGIN_DECLS

/* What there is to say of a match's end, besides its result. */
typedef enum
{
  TTT_ENDING_NONE,
  TTT_ENDING_BEAT_COMPUTER,
  TTT_ENDING_LOST_TO_COMPUTER,
  TTT_ENDING_LOST_TO_PERSON,
  TTT_ENDING_HELD_HARD, /* to a draw, over a whole match */
} TttEnding;

/* Something to say under the status. ttt_news_note() has the words. */
typedef enum
{
  TTT_NOTE_NONE,
  TTT_NOTE_WHERE_TO_PLAY,
  TTT_NOTE_DEAD,
  TTT_NOTE_SLIP,
  TTT_NOTE_HINT,
  TTT_NOTE_RUN, /* how many in a row win */
  TTT_NOTE_ENDING,
  TTT_NOTE_THINKING,
  TTT_NOTE_PRACTICE,
} TttNote;

#define TTT_TYPE_GAME (ttt_game_get_type ())
G_DECLARE_DERIVABLE_TYPE (TttGame, ttt_game, TTT, GAME, GObject)

struct _TttGameClass
{
  GObjectClass parent_class;

  /* Starts the match that follows the ended one. Required. */
  void (*play_again) (TttGame *self);
  /* The match has just ended, and nobody is told yet. Returns whether it earned a new star. */
  gboolean (*count) (TttGame *self);
  /* By default there is none. */
  TttMatch *(*get_record) (TttGame *self);
  TttEnding (*get_ending) (TttGame *self);
  /* Whether undo, with no move to take back, brings back the match before; by default never. */
  gboolean (*can_go_back) (TttGame *self);
  void (*go_back) (TttGame *self);

  /* What to say while there is nothing else. */
  TttNote standing_note;
};

/* Sets the pause before the computer's reply, and how long a timed search may take. */
void ttt_game_set_pace (TttGame *self, int pause_ms, int think_ms);
/* While paused, the computer neither thinks nor moves. */
void ttt_game_set_paused (TttGame *self, gboolean paused);
gboolean ttt_game_get_paused (TttGame *self);

/* Once the match is over, starts the next. Else nothing. */
void ttt_game_play_again (TttGame *self);
/* Whether its two people have since been merged into one, who needs another to play against. */
gboolean ttt_game_lacks_opponent (TttGame *self);

/* NULL before the first match. The game changes it: copy it to keep it. */
TttMatch *ttt_game_get_match (TttGame *self);
/* The same match, if the game keeps a record of it. */
TttMatch *ttt_game_get_record (TttGame *self);
/* A copy of the match, under the players' names of today. */
TttMatch *ttt_game_get_shown (TttGame *self);
TttPosition *ttt_game_get_position (TttGame *self);
TttPeople *ttt_game_get_people (TttGame *self);
TttAdviser *ttt_game_get_adviser (TttGame *self);
TttEnding ttt_game_get_ending (TttGame *self);
TttNote ttt_game_get_standing_note (TttGame *self);
/* Whether the match has earned a new star against Buddy, and then how many its winner has. */
gboolean ttt_game_has_climbed (TttGame *self);
int ttt_game_count_winner_stars (TttGame *self);
/* Whether it is more than an ordinary win: it ends a series, or makes Buddy grow. */
gboolean ttt_game_is_triumph (TttGame *self);
gboolean ttt_game_is_dead (TttGame *self);
gboolean ttt_game_get_thinking (TttGame *self);
gboolean ttt_game_can_play (TttGame *self);
gboolean ttt_game_can_undo (TttGame *self);

/* Plays a person's move, or fails with a TTT_MOVE_ERROR. One that their Helper holds is not
 * "refused": the adviser emits "held", and the same move is played if it is chosen again. */
gboolean ttt_game_play (TttGame *self, int cell, GError **error);

/* Each of these does nothing where it cannot be done. */

/* Takes back a person's last move, with the computer's reply to it. Before their first, brings
 * back the match that this one is about to end. */
void ttt_game_undo (TttGame *self);
/* Brings back what the last undo took, until a new move is made. */
void ttt_game_redo (TttGame *self);
/* Plays the rest of a dead match out, quickly. */
void ttt_game_finish (TttGame *self);

G_END_DECLS
