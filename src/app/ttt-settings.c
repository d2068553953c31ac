#include "config.h"

#include "app/ttt-settings.h"

#include <glib/gstdio.h>

#include "app/ttt-environment.h"
#include "ui/platform/ttt-resources.h"

static GSettingsSchema *
load_schema (const char *folder, GError **error)
{
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, FALSE, error);

  return source != NULL ? g_settings_schema_source_lookup (source, APP_ID, FALSE) : NULL;
}

/* The game must work where its schema is not installed, and GLib reads schemas only from a folder.
 * It keeps the file mapped once that is deleted. */
static GSettingsSchema *
unpack_schema (GError **error)
{
  g_autoptr (GBytes) bytes =
      g_resources_lookup_data (TTT_RESOURCE_PATH "/gschemas.compiled", 0, NULL);
  g_autofree char *folder = g_dir_make_tmp (NULL, error);
  g_autofree char *path = NULL;
  GSettingsSchema *schema = NULL;

  if (folder == NULL)
    return NULL;

  path = g_build_filename (folder, "gschemas.compiled", NULL);
  if (g_file_set_contents (path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes),
                           error))
    schema = load_schema (folder, error);

  g_unlink (path);
  g_rmdir (folder);
  return schema;
}

GSettings *
ttt_settings_new (GError **error)
{
  g_autofree char *folder = ttt_environment_find_schema_dir ();
  g_autoptr (GSettingsSchema) schema = load_schema (folder, NULL);

  if (schema == NULL)
    schema = unpack_schema (error);

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : NULL;
}
