/* Keeps a TttHistory and the folder of finished matches in step: it loads the one from the other,
 * and takes each new match, deletion and undoing to the disk. */

#pragma once

#include "model/history/ttt-history.h"
#include "storage/ttt-folder.h"
#include "storage/ttt-queue.h"

G_BEGIN_DECLS

typedef struct _TttArchive TttArchive;

/* Borrows all three. Free the queue before the archive, and the others after it. */
TttArchive *ttt_archive_new (TttHistory *history, TttFolder *folder, TttQueue *queue);
void ttt_archive_free (TttArchive *self);

/* Adds a match that has just finished. */
void ttt_archive_record (TttArchive *self, TttMatch *match);
/* These queue the change on disk for what the history has already restored or deleted. @entries is
 * an array of TttHistoryEntry. */
void ttt_archive_write (TttArchive *self, TttHistoryEntry *entry);
void ttt_archive_delete (TttArchive *self, GPtrArray *entries);
/* Gives up a load, unless it may still find files of a match that was deleted during it. */
void ttt_archive_stop_loading (TttArchive *self);
/* The same, but the load begins again if the main loop goes on. */
void ttt_archive_interrupt_loading (TttArchive *self);

G_END_DECLS
