/* An entry for a player's name, under a caption that gives way to whatever is wrong with it.
 *
 * Signals:
 *   changed  the text was edited
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TTT_TYPE_NAME_FIELD (ttt_name_field_get_type ())
G_DECLARE_FINAL_TYPE (TttNameField, ttt_name_field, TTT, NAME_FIELD, GtkBox)

const char *ttt_name_field_get_text (TttNameField *self);
void ttt_name_field_set_text (TttNameField *self, const char *text);
void ttt_name_field_set_placeholder (TttNameField *self, const char *placeholder);
/* @problem is NULL while the name is good. */
void ttt_name_field_describe (TttNameField *self, const char *caption, const char *problem);

G_END_DECLS
