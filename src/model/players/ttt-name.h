/* Names as people type and read them. A file may hold a name that shows nothing, or two that look
 * the same; typing one is refused. */

#pragma once

#include "model/ttt-player.h"

G_BEGIN_DECLS

/* As ttt_player_new_person(), but also refuses a name with nothing to see. */
TttPlayer *ttt_name_parse (const char *typed, GError **error);

/* @text without letter case, invisible characters or extra spaces; owned by the caller. */
char *ttt_name_simplify (const char *text);
/* Whether a reader would take the two for one player. */
gboolean ttt_name_looks_like (TttPlayer *player, TttPlayer *other);
/* Whether a @search finds @player: by any part of the name as it is spelt, or by the beginnings of
 * its words without accents. An empty one finds everybody. */
gboolean ttt_name_is_found_by (TttPlayer *player, const char *search);

G_END_DECLS
