/* A choice of the animals, over an entry for a name.
 *
 * Signals:
 *   animal-changed
 */

#pragma once

#include <gtk/gtk.h>

#include "model/players/ttt-people.h"

G_BEGIN_DECLS

#define TTT_TYPE_PLAYER_FORM (ttt_player_form_get_type ())
G_DECLARE_FINAL_TYPE (TttPlayerForm, ttt_player_form, TTT, PLAYER_FORM, GtkBox)

TttAnimal ttt_player_form_get_animal (TttPlayerForm *self);
void ttt_player_form_set_animal (TttPlayerForm *self, TttAnimal animal);
/* While some animal is still free, pales those of players other than @person, who may be NULL. */
void ttt_player_form_mark_taken (TttPlayerForm *self, TttPeople *people, TttPlayer *person);

const char *ttt_player_form_get_text (TttPlayerForm *self);
void ttt_player_form_set_text (TttPlayerForm *self, const char *text);
/* The name that stands in for a blank one. */
void ttt_player_form_set_placeholder (TttPlayerForm *self, const char *placeholder);
/* Says what is wrong with the name, until that is changed. */
void ttt_player_form_refuse_name (TttPlayerForm *self, const char *problem);
/* Returns the person named, owned by the caller; or says what is wrong, and returns NULL. */
TttPlayer *ttt_player_form_read_name (TttPlayerForm *self);

G_END_DECLS
