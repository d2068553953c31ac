/* What the history needs of the store. A name is that of a file in the folder of matches.
 *
 * Signals, emitted as a change is queued:
 *   recorded (const char *name, TttMatch *match)
 *   deleted (const char *name)
 *   cleared
 */

#pragma once

#include "storage/ttt-store.h"

G_BEGIN_DECLS

typedef struct
{
  char *folder;
  GPtrArray *names;      /* to read from disk, roughly the newest first */
  GHashTable *unwritten; /* name → match, for those that have not reached it */
} TttListing;

void ttt_listing_free (TttListing *listing);

/* Lists the history as every change queued so far leaves it. The callback has no source object. */
void ttt_store_list_async (TttStore *self,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);
TttListing *ttt_store_list_finish (GAsyncResult *result, GError **error);

/* These keep the matches, which must not change. If @match was the last one, @successor (or NULL)
 * stands in for it until the disk has been looked at. */
void ttt_store_delete (TttStore *self, const char *name, TttMatch *match, TttMatch *successor);
void ttt_store_restore (TttStore *self, const char *name, TttMatch *match);
void ttt_store_clear (TttStore *self);

G_END_DECLS
