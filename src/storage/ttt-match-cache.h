/* Remembers what each file in the folder of finished matches held, so that a file is read again
 * only if it may have changed. It blocks, and is for one thread at a time. */

#pragma once

#include "model/history/ttt-history-entry.h"

G_BEGIN_DECLS

typedef struct _TttMatchCache TttMatchCache;

TttMatchCache *ttt_match_cache_new (const char *folder);
void ttt_match_cache_free (TttMatchCache *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttMatchCache, ttt_match_cache_free)

/* As ttt_matches_list(), and forgets the files that have gone. */
GPtrArray *ttt_match_cache_list (TttMatchCache *self, GError **error);
/* As ttt_matches_read(). @now is from g_get_real_time(). */
TttHistoryEntry *
ttt_match_cache_read (TttMatchCache *self, const char *name, gint64 now, GError **error);

G_END_DECLS
