/* The words for a record, translated. All are plain text, and belong to the caller. */

#pragma once

#include "model/history/ttt-record.h"

G_BEGIN_DECLS

/* "Record: Ann 4, Ben 6, draws 3, Classic", for a screen reader. */
char *ttt_record_phrases_whole (TttRecord *record);
/* "Classic · 3 draws", or the board alone where there were none. */
char *ttt_record_phrases_details (TttRecord *record);

G_END_DECLS
