/* What the play page says and announces of a match as it stands, translated.
 *
 * All are plain text. A `char *` belongs to the caller.
 */

#pragma once

#include "model/play/ttt-game.h"

G_BEGIN_DECLS

/* The status, or "Ann wins the series!" where that is so. */
char *ttt_news_headline (TttMatch *match);
/* The words for @note, which is about @game as it stands. NULL for TTT_NOTE_NONE. */
char *ttt_news_note (TttGame *game, TttNote note);
/* A kind word for the end of the match, or NULL where the result says it all. */
char *ttt_news_ending (TttGame *game);
const char *ttt_news_dead_match (void);
/* "4 of 12 stars" */
char *ttt_news_stars (int stars);

/* For a screen reader: the last move, and any small board that it won. */
char *ttt_news_move (TttMatch *match);
/* For a screen reader: where a person who is to move on Ultimate may play, or else NULL. */
char *ttt_news_where_to_play (TttMatch *match);

G_END_DECLS
