/* The best puzzles among those on offer: slips before other mistakes, from as many matches as can
 * be, and each shape once. They stand in order, the simplest first. */

#pragma once

#include "engine/lessons/ttt-lesson.h"
#include "model/learn/ttt-retry.h"

G_BEGIN_DECLS

typedef struct _TttShortlist TttShortlist;

TttShortlist *ttt_shortlist_new (void);
void ttt_shortlist_free (TttShortlist *self);

/* Offers a move of @match. @age tells the matches apart, and of two equal moves the younger wins.
 */
void ttt_shortlist_offer (TttShortlist *self, TttMatch *match, guint age, const TttTeaching *move);

/* At most TTT_MAX_PUZZLES. */
int ttt_shortlist_count (TttShortlist *self);
int ttt_shortlist_count_slips (TttShortlist *self);
/* How many different matches those slips are from. */
int ttt_shortlist_count_matches_with_slips (TttShortlist *self);
/* Borrowed until the next offer. */
const TttRetry *ttt_shortlist_get (TttShortlist *self, int index);

G_END_DECLS
