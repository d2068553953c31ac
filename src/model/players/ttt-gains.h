/* What has been earned under one name: a ladder on each board, tables of bests, and stickers.
 *
 * Joining two versions loses nothing of either, unless one of them was reset since the other began.
 */

#pragma once

#include "engine/rules/ttt-types.h"
#include "model/players/ttt-album.h"
#include "model/players/ttt-ladder.h"

G_BEGIN_DECLS

#define TTT_MAX_STARS 3
#define TTT_MAX_ID_LENGTH 32
/* Later than any day, for a puzzle that is not to come back. */
#define TTT_PUZZLE_FOUND 9999999

/* Each is a table from ids to numbers that only get better, with 0 for an id that it lacks. */
typedef enum
{
  TTT_BEST_STARS,   /* for each lesson */
  TTT_BEST_PUZZLES, /* the Julian day on which each was last missed, or TTT_PUZZLE_FOUND */
  TTT_N_BESTS,
} TttBest;

typedef struct
{
  const char *key; /* in the file */
  int max;
  gboolean (*is_better) (int number, int other);
} TttBestKind;

extern const TttBestKind ttt_best_kinds[TTT_N_BESTS];

typedef struct
{
  gint64 reset; /* a version that began before this no longer counts */
  gint64 began; /* when this version was empty; for one from a file, the same as @reset */
  TttLadder ladders[TTT_N_VARIANTS];
  GHashTable *bests[TTT_N_BESTS]; /* NULL while empty */
  TttAlbum album;
} TttGains;

void ttt_gains_init (TttGains *self, gint64 began);
void ttt_gains_init_copy (TttGains *self, const TttGains *other);
void ttt_gains_clear (TttGains *self);

/* Empties it, so that no other copy of the game can bring back what it held. */
void ttt_gains_reset (TttGains *self);
/* Dates it as @unreset is, a version that was never reset or has had that undone. */
void ttt_gains_withdraw_reset (TttGains *self, const TttGains *unreset);
/* Both return whether anything changed. The first takes in all of @other, whoever's it is. The
 * second is for another version of the same, and heeds resets. */
gboolean ttt_gains_add (TttGains *self, const TttGains *other);
gboolean ttt_gains_join (TttGains *self, const TttGains *other);

/* Up to TTT_MAX_ID_LENGTH of a-z, 0-9 and "-". */
gboolean ttt_gains_is_id (const char *id);
int ttt_gains_get_best (const TttGains *self, TttBest best, const char *id);
/* Returns whether @number was better. */
gboolean ttt_gains_improve (TttGains *self, TttBest best, const char *id, int number);

G_END_DECLS
