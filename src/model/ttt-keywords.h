/* The untranslated words for the model's enums, as stored files and settings spell them.
 * Each array is indexed by its enum and ends with NULL. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

extern const char *const ttt_variant_keywords[];
extern const char *const ttt_level_keywords[];
extern const char *const ttt_starter_keywords[];
extern const char *const ttt_side_keywords[]; /* TTT_SIDE_NONE is "" */

/* The settings key that says whether a board's rules are known; NULL for the classic board. */
extern const char *const ttt_variant_known_keys[];

/* Returns the index of @word in @keywords, in any letter case, or -1. "" matches nothing. */
int ttt_keywords_find (const char *const *keywords, const char *word);

/* "X", "O", or "" for TTT_SIDE_NONE: the same in every language. */
extern const char *const ttt_side_symbols[];

G_END_DECLS
