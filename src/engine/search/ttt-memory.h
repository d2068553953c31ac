/* What one search of Ultimate leaves for the next: at most 4 MiB, and nothing until then.
 *
 * A memory is reference-counted, and safe to share between threads. It never needs clearing, since
 * a search that finds nothing there about its position starts afresh.
 */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct _TttMemory TttMemory;

TttMemory *ttt_memory_new (void);
TttMemory *ttt_memory_ref (TttMemory *self);
void ttt_memory_unref (TttMemory *self);

struct _TttTree;

/* For the search. Takes @tree, and returns the one that it held. Either may be NULL. */
struct _TttTree *ttt_memory_exchange (TttMemory *self, struct _TttTree *tree);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttMemory, ttt_memory_unref)

G_END_DECLS
