/* The one function of the module that holds the engine of release 1.0. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Returns Hard's move on Ultimate after @moves, of which X made the first. */
__attribute__ ((visibility ("default"))) int
release_choose (const int *moves, int n_moves, int think_ms, int n_threads, GRand *rand);

G_END_DECLS
