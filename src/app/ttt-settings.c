#include "app/ttt-settings.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "model/ttt-keywords.h"

struct _TttPreferences
{
  GObject parent_instance;

  GSettingsSchema *schema; /* NULL if it is not installed */
  GSettings *settings;
  GVariantDict *changed; /* all that was set since the launch */
};

G_DEFINE_FINAL_TYPE (TttPreferences, ttt_preferences, G_TYPE_OBJECT)

static void
ttt_preferences_finalize (GObject *object)
{
  TttPreferences *self = TTT_PREFERENCES (object);

  g_clear_pointer (&self->schema, g_settings_schema_unref);
  g_clear_object (&self->settings);
  g_variant_dict_unref (self->changed);

  G_OBJECT_CLASS (ttt_preferences_parent_class)->finalize (object);
}

static void
ttt_preferences_class_init (TttPreferencesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_preferences_finalize;
}

static void
ttt_preferences_init (TttPreferences *self)
{
  self->changed = g_variant_dict_new (NULL);
}

static GSettingsSchema *
find_schema (const char *id, const char *directory)
{
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchemaSource) own =
      g_settings_schema_source_new_from_directory (directory, system, FALSE, NULL);
  GSettingsSchemaSource *source = own != NULL ? own : system;

  return source != NULL ? g_settings_schema_source_lookup (source, id, TRUE) : NULL;
}

/* dconf cannot write without a session bus. This is the file that GLib itself falls back on. */
static GSettingsBackend *
create_file_backend (void)
{
  g_autofree char *path =
      g_build_filename (g_get_user_config_dir (), "glib-2.0", "settings", "keyfile", NULL);

  return g_keyfile_settings_backend_new (path, "/", NULL);
}

TttPreferences *
ttt_preferences_new (const char *schema_id, const char *schema_dir, gboolean has_bus)
{
  TttPreferences *self = g_object_new (TTT_TYPE_PREFERENCES, NULL);
  g_autoptr (GSettingsBackend) backend = NULL;

  self->schema = find_schema (schema_id, schema_dir);
  if (self->schema == NULL)
    return self;

  if (!has_bus && g_getenv ("GSETTINGS_BACKEND") == NULL)
    backend = create_file_backend ();

  self->settings = g_settings_new_full (self->schema, backend, NULL);
  return self;
}

static gboolean
has_key (TttPreferences *self, const char *key)
{
  return self->schema != NULL && g_settings_schema_has_key (self->schema, key);
}

/* Leaves the value at @out alone where the key has none. */
static void
read_value (TttPreferences *self, const char *key, const char *type, gpointer out)
{
  if (!g_variant_dict_lookup (self->changed, key, type, out) && has_key (self, key))
    g_settings_get (self->settings, key, type, out);
}

gboolean
ttt_preferences_get_boolean (TttPreferences *self, const char *key)
{
  gboolean value = FALSE;

  read_value (self, key, "b", &value);
  return value;
}

int
ttt_preferences_get_int (TttPreferences *self, const char *key, int fallback)
{
  read_value (self, key, "i", &fallback);
  return fallback;
}

char *
ttt_preferences_dup_string (TttPreferences *self, const char *key)
{
  char *value = NULL;

  read_value (self, key, "s", &value);
  return value != NULL ? value : g_strdup ("");
}

int
ttt_preferences_get_keyword (TttPreferences *self,
                             const char *key,
                             const char *const *keywords,
                             int fallback)
{
  g_autofree char *word = ttt_preferences_dup_string (self, key);
  int index = ttt_keywords_find (keywords, word);

  return index >= 0 ? index : fallback;
}

void
ttt_preferences_set (TttPreferences *self, const char *key, GVariant *value)
{
  g_autoptr (GVariant) owned = g_variant_ref_sink (value);

  if (has_key (self, key))
    {
      g_autoptr (GSettingsSchemaKey) schema_key = g_settings_schema_get_key (self->schema, key);
      g_autoptr (GVariant) stored = g_settings_get_value (self->settings, key);

      if (!g_settings_schema_key_range_check (schema_key, owned))
        return;
      if (!g_variant_equal (stored, owned))
        g_settings_set_value (self->settings, key, owned);
    }

  g_variant_dict_insert_value (self->changed, key, owned);
}
