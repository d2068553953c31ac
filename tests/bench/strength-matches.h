/* Matches of Ultimate between the levels, and against Hard as release 1.0 had it. */

#pragma once

#include "engine/search/ttt-computer.h"

G_BEGIN_DECLS

/* A contestant is one of the fixed levels, or this. */
#define RELEASE_HARD (-1)

typedef struct
{
  int contestants[2];
  int n_openings; /* of two random moves; each is played from both sides */
  int think_ms;   /* of CPU time on one thread, and of real time on more */
  int n_threads;  /* for each contestant */
} Pairing;

/* The first contestant's results. */
typedef struct
{
  int won;
  int drawn;
  int lost;
  double score;      /* in per cent, with a draw as half */
  double margin;     /* half the width of the score's 95% interval */
  double mean_ms[2]; /* for a move, by contestant */
} Standing;

/* @path is the module that strength-release builds. */
gboolean load_release (const char *path, GError **error);

Standing play_pairing (const Pairing *pairing, guint32 seed);

G_END_DECLS
