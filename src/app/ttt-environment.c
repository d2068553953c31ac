#include "config.h"

#include "app/ttt-environment.h"

#include "ui/platform/ttt-compat.h"

static GStrv original;

/* @installed is absolute, or starts from the program's folder. */
static char *
find_dir (const char *in_build, const char *installed)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");
  g_autofree char *build = g_path_get_dirname (folder);
  g_autofree char *schemas = g_build_filename (build, "data", "gschemas.compiled", NULL);

  if (g_file_test (schemas, G_FILE_TEST_EXISTS))
    return g_build_filename (build, in_build, NULL);

  return g_canonicalize_filename (installed, folder);
}

char *
ttt_environment_find_locale_dir (void)
{
  return find_dir ("po", LOCALE_DIR);
}

char *
ttt_environment_find_schema_dir (void)
{
  return find_dir ("data", SCHEMA_DIR);
}

char *
ttt_environment_find_speaker (void)
{
  g_autofree char *folder = find_dir ("src/ui/sound", MODULE_DIR);

  return g_build_filename (folder, "libttt-speaker.so", NULL);
}

static gboolean
has_gpu (void)
{
  g_autoptr (GDir) devices = g_dir_open ("/dev/dri", 0, NULL);
  const char *name;

  /* A bare framebuffer has a "card" here too, but only a GPU has a render node. */
  while (devices != NULL && (name = g_dir_read_name (devices)) != NULL)
    if (g_str_has_prefix (name, "renderD"))
      return TRUE;

  /* NVIDIA's own driver, and WSL. */
  return g_file_test ("/dev/nvidiactl", G_FILE_TEST_EXISTS) ||
         g_file_test ("/dev/dxg", G_FILE_TEST_EXISTS);
}

void
ttt_environment_prepare (void)
{
  original = g_get_environ ();
  g_unsetenv ("GTK_THEME");

  if (g_getenv ("GSK_RENDERER") != NULL || has_gpu ())
    return;

  g_setenv ("GSK_RENDERER", "cairo", TRUE);
  ttt_compat_disable_gl ();
}

const char *
ttt_environment_get_original (const char *variable)
{
  return g_environ_getenv (original, variable);
}

void
ttt_environment_restore (GAppLaunchContext *context)
{
  static const char *const changed[] = { "GDK_DEBUG",    "GDK_DISABLE", "GSETTINGS_BACKEND",
                                         "GSK_RENDERER", "GTK_A11Y",    "GTK_THEME" };

  for (gsize i = 0; i < G_N_ELEMENTS (changed); i++)
    {
      const char *value = ttt_environment_get_original (changed[i]);

      if (value != NULL)
        g_app_launch_context_setenv (context, changed[i], value);
      else
        g_app_launch_context_unsetenv (context, changed[i]);
    }
}
