/* Changes to a player, which can be undone together. No match is touched: the
 * player keeps the earlier name, and matches under it stay theirs. */

#pragma once

#include "model/players/ttt-people.h"

G_BEGIN_DECLS

#define TTT_TYPE_PEOPLE_EDIT (ttt_people_edit_get_type ())
G_DECLARE_FINAL_TYPE (TttPeopleEdit, ttt_people_edit, TTT, PEOPLE_EDIT, GObject)

TttPeopleEdit *ttt_people_edit_new (TttPeople *people);

/* Gives @person another @name. Where that is another player's, the two become that player, with
 * the better of each one's progress. */
void ttt_people_edit_rename (TttPeopleEdit *self, TttPlayer *person, TttPlayer *name);
/* Makes an earlier name a player of its own again, with the matches played under it. Progress
 * stays with a person who was renamed, and is parted where two were merged. */
void ttt_people_edit_separate (TttPeopleEdit *self, TttPlayer *earlier_name);
void ttt_people_edit_set_animal (TttPeopleEdit *self, TttPlayer *person, TttAnimal animal);
void ttt_people_edit_set_hat (TttPeopleEdit *self, TttPlayer *person, TttHat hat);
/* A hidden player is left out of the list until they play again. */
void ttt_people_edit_set_hidden (TttPeopleEdit *self, TttPlayer *person, gboolean hidden);
/* Empties the progress under all their names. TttErasure also sees to their matches. */
void ttt_people_edit_reset (TttPeopleEdit *self, TttPlayer *person);
/* The same, and frees those names. Only the face stays, for other people's matches. */
void ttt_people_edit_remove (TttPeopleEdit *self, TttPlayer *person);

void ttt_people_edit_undo (TttPeopleEdit *self);

G_END_DECLS
