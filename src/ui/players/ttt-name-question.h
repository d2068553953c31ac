/* Says whose earlier name a newcomer has asked for, and offers that player or a free name.
 *
 * Signals:
 *   answered (TttPlayer *player)  the known player, or the newcomer, who has yet to be added; NULL
 *                                 for Back
 */

#pragma once

#include <gtk/gtk.h>

#include "model/players/ttt-people.h"

G_BEGIN_DECLS

#define TTT_TYPE_NAME_QUESTION (ttt_name_question_get_type ())
G_DECLARE_FINAL_TYPE (TttNameQuestion, ttt_name_question, TTT, NAME_QUESTION, GtkBox)

/* @name is somebody's earlier name, and @animal the newcomer's face. Takes the focus. */
void
ttt_name_question_ask (TttNameQuestion *self, TttPeople *people, TttPlayer *name, TttAnimal animal);

G_END_DECLS
