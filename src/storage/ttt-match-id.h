/* How the store tells matches apart, names their files and puts them in order. */

#pragma once

#include "model/ttt-match.h"

G_BEGIN_DECLS

/* The UTC start, then a digest of the match, as in
 * "20261225T093000.250000Z-0123456789abcdef.json". The same match always gets the same name, so
 * recording it twice leaves one file; two matches never share one, whatever the clock does. The
 * name also serves as the match's id, and ids sort by their start. */
char *ttt_match_id_new (TttMatch *match);
/* Whether @match, which may be NULL, has @id, which may be too. */
gboolean ttt_match_id_matches (TttMatch *match, const char *id);
/* Whether two ids, or names of that shape, tell of the same start. */
gboolean ttt_match_id_has_same_start (const char *id, const char *other);
/* Whether an id, or a name of that shape, tells of a start that is too far ahead to believe. */
gboolean ttt_match_id_is_ahead (const char *id);
/* Whether @name has the shape of an id, and so tells when its match began. */
gboolean ttt_match_id_is_valid (const char *name);

G_END_DECLS
