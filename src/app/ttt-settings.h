/* What the game remembers between launches besides matches, kept in GSettings.
 *
 * The game works without them: where the schema or a key is missing, values last until it quits.
 * A missing boolean is false and a missing string is empty.
 */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define TTT_TYPE_PREFERENCES (ttt_preferences_get_type ())
G_DECLARE_FINAL_TYPE (TttPreferences, ttt_preferences, TTT, PREFERENCES, GObject)

/* Looks for the schema in @schema_dir first. @has_bus says whether there is a session bus. */
TttPreferences *
ttt_preferences_new (const char *schema_id, const char *schema_dir, gboolean has_bus);

gboolean ttt_preferences_get_boolean (TttPreferences *self, const char *key);
int ttt_preferences_get_int (TttPreferences *self, const char *key, int fallback);
char *ttt_preferences_dup_string (TttPreferences *self, const char *key);
/* The index of the key's value in @keywords. */
int ttt_preferences_get_keyword (TttPreferences *self,
                                 const char *key,
                                 const char *const *keywords,
                                 int fallback);

/* Takes @value if it is floating. A value that the schema does not allow is dropped. */
void ttt_preferences_set (TttPreferences *self, const char *key, GVariant *value);

G_END_DECLS
