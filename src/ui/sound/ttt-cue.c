/* Every cue is a few notes on a toy xylophone or its bells. All are in one major key, so any two
 * that overlap still agree. */

#include "ui/sound/ttt-cue.h"

#include <math.h>

#define N_PARTIALS 3
#define MAX_NOTES 14

/* Long enough not to click, and short enough to sound struck. */
#define ATTACK_SECONDS 0.004

/* By its end a note's lowest partial has fallen by this power of e. */
#define DECAY 4.0

/* In semitones from the A of 440 Hz. */
typedef enum
{
  D4 = -7,
  G4 = -2,
  A4 = 0,
  C5 = 3,
  D5 = 5,
  E5 = 7,
  G5 = 10,
  A5 = 12,
  C6 = 15,
  D6 = 17,
  E6 = 19,
  G6 = 22,
} Pitch;

typedef struct
{
  double ratio; /* to the note's frequency */
  double level;
  double haste; /* how many times faster than the note it dies away */
} Partial;

static const Partial wood[N_PARTIALS] = { { 1, 0.8, 1 }, { 4, 0.16, 4 }, { 9.2, 0.04, 10 } };
static const Partial felt[N_PARTIALS] = { { 1, 0.75, 1 }, { 2, 0.2, 1.5 }, { 3, 0.05, 3 } };
static const Partial bell[N_PARTIALS] = { { 1, 0.75, 1 }, { 2, 0.17, 2 }, { 5.4, 0.08, 6 } };

typedef struct
{
  const Partial *timbre; /* NULL after the last note */
  Pitch pitch;
  int start_ms;
  int length_ms;
  double level;
} Note;

static const Note scores[TTT_N_CUES][MAX_NOTES + 1] = {
  [TTT_CUE_MARK_X] = { { wood, G5, 0, 200, 0.26 } },
  [TTT_CUE_MARK_O] = { { wood, C5, 0, 220, 0.28 } },
  [TTT_CUE_REFUSAL] = { { felt, D4, 0, 110, 0.22 }, { felt, D4, 100, 140, 0.18 } },
  [TTT_CUE_LOOK_AGAIN] = { { felt, A4, 0, 220, 0.18 }, { felt, D5, 140, 380, 0.2 } },
  [TTT_CUE_UNDO] = {
    { wood, A5, 0, 110, 0.13 }, { wood, E5, 55, 110, 0.15 }, { wood, A4, 110, 170, 0.18 },
  },
  [TTT_CUE_SMALL_BOARD] = { { bell, C6, 120, 280, 0.16 }, { bell, E6, 210, 450, 0.16 } },
  [TTT_CUE_RIGHT_ANSWER] = {
    { bell, G5, 120, 280, 0.17 }, { bell, C6, 210, 300, 0.17 }, { bell, G6, 300, 650, 0.15 },
  },
  [TTT_CUE_PRIZE] = {
    { wood, G5, 0, 90, 0.14 },
    { bell, C6, 70, 220, 0.11 }, { bell, E6, 130, 220, 0.11 }, { bell, D6, 190, 220, 0.1 },
    { bell, G6, 250, 700, 0.12 },
  },
  [TTT_CUE_DRAW] = {
    { felt, D5, 200, 300, 0.18 }, { felt, D5, 400, 600, 0.15 }, { felt, G4, 400, 600, 0.1 },
  },
  [TTT_CUE_LOSS] = { { felt, E5, 220, 450, 0.14 }, { felt, C5, 460, 700, 0.14 } },
  [TTT_CUE_WIN] = {
    { wood, C5, 160, 300, 0.24 }, { wood, E5, 270, 300, 0.24 }, { wood, G5, 380, 300, 0.24 },
    { wood, C6, 490, 350, 0.24 }, { wood, G5, 690, 200, 0.2 },
    { felt, C5, 800, 1000, 0.12 }, { bell, C6, 800, 1100, 0.16 }, { bell, E6, 830, 1100, 0.1 },
  },
  [TTT_CUE_FANFARE] = {
    { wood, C5, 160, 300, 0.24 }, { wood, E5, 270, 300, 0.24 }, { wood, G5, 380, 300, 0.24 },
    { wood, C6, 490, 400, 0.24 },
    { wood, D5, 760, 300, 0.24 }, { wood, G5, 870, 300, 0.24 }, { wood, A5, 980, 300, 0.24 },
    { wood, D6, 1090, 400, 0.22 },
    { bell, C6, 1360, 300, 0.16 }, { bell, D6, 1470, 300, 0.16 },
    { felt, C5, 1580, 1300, 0.12 }, { bell, E6, 1580, 1400, 0.14 }, { bell, G5, 1610, 1300, 0.1 },
    { bell, G6, 1690, 1300, 0.08 },
  },
};

static int
count_samples (int ms)
{
  return ms * (TTT_CUE_RATE / 1000);
}

/* A note begins and ends at exactly nothing, since any jump is heard as a click. */
static double
get_sample (const Note *note, double frequency, int index)
{
  double seconds = (double) index / TTT_CUE_RATE;
  double progress = (double) index / count_samples (note->length_ms);
  double attack = (1 - cos (G_PI * MIN (seconds / ATTACK_SECONDS, 1))) / 2;
  double sum = 0;

  for (const Partial *partial = note->timbre; partial < note->timbre + N_PARTIALS; partial++)
    sum += partial->level * exp (-DECAY * partial->haste * progress) *
           sin (2 * G_PI * frequency * partial->ratio * seconds);

  return note->level * attack * (1 - progress * progress) * sum;
}

gboolean
ttt_cue_render (TttCue cue, int offset, float *samples, int n_samples)
{
  gboolean more_follows = FALSE;

  g_return_val_if_fail (cue < TTT_N_CUES, FALSE);

  for (const Note *note = scores[cue]; note->timbre != NULL; note++)
    {
      double frequency = 440 * exp2 (note->pitch / 12.0);
      int start = count_samples (note->start_ms) - offset;
      int end = start + count_samples (note->length_ms);

      for (int i = MAX (start, 0); i < MIN (end, n_samples); i++)
        samples[i] += (float) get_sample (note, frequency, i - start);

      more_follows |= end > n_samples;
    }

  return more_follows;
}
