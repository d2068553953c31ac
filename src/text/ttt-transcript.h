/* A match as text, for --print and for the clipboard. */

#pragma once

#include "model/ttt-match.h"

G_BEGIN_DECLS

/* Returns UTF-8, owned by the caller. */
char *ttt_transcript_write (TttMatch *match);

G_END_DECLS
