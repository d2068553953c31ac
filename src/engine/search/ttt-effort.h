/* What a search may spend, and how it is told to stop. */

#pragma once

#include "engine/search/ttt-memory.h"

G_BEGIN_DECLS

/* Polled at least every few milliseconds, from any of the search's threads. */
typedef gboolean (*TttStopFunc) (gpointer data);

typedef struct
{
  GRand *rand;             /* borrowed, and used only on the calling thread */
  int think_ms;            /* bounds the timed search; exact search runs to its end */
  int n_threads;           /* 0 for one a core */
  int n_expansions;        /* if not 0, bounds it instead: one thread, the same on any machine */
  TttMemory *memory;       /* borrowed; may be NULL */
  TttStopFunc should_stop; /* may be NULL */
  gpointer stop_data;
} TttEffort;

static inline gboolean
ttt_effort_should_stop (const TttEffort *self)
{
  return self->should_stop != NULL && self->should_stop (self->stop_data);
}

G_END_DECLS
