#include "desktop.h"

#include <gio/gio.h>
#include <signal.h>
#include <sys/prctl.h>

static void
end_with_parent (gpointer user_data)
{
  prctl (PR_SET_PDEATHSIG, SIGTERM);
}

char *
start_program (const char *command)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GIOChannel) channel = NULL;
  g_auto (GStrv) words = NULL;
  char *line = NULL;
  int output = -1;

  g_shell_parse_argv (command, NULL, &words, &error);
  g_assert_no_error (error);
  g_spawn_async_with_pipes (NULL, words, NULL,
                            G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                                G_SPAWN_STDERR_TO_DEV_NULL,
                            end_with_parent, NULL, NULL, NULL, &output, NULL, &error);
  g_assert_no_error (error);

  channel = g_io_channel_unix_new (output);
  g_io_channel_read_line (channel, &line, NULL, NULL, &error);
  g_assert_no_error (error);
  g_assert_nonnull (line);
  return g_strchomp (line);
}

static void
set_path (const char *variable, const char *prefix, const char *home, const char *name)
{
  g_autofree char *value = g_strconcat (prefix, home, "/", name, NULL);

  g_setenv (variable, value, TRUE);
}

void
start_desktop (const char *home)
{
  static const char *const foreign[] = {
    "WAYLAND_DISPLAY",     "GTK_THEME",     "GDK_SCALE",       "XAUTHORITY",
    "XDG_CURRENT_DESKTOP", "GTK_IM_MODULE", "SPEECHD_ADDRESS",
  };
  const char *screen = g_getenv ("TTT_TEST_SCREEN");
  g_autofree char *server =
      g_strdup_printf ("Xvfb -displayfd 1 -nolisten tcp -noreset -dpi 96 -screen 0 %sx24",
                       screen != NULL ? screen : "1400x1300");
  g_autofree char *number = NULL;
  g_autofree char *display = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (foreign); i++)
    g_unsetenv (foreign[i]);

  set_path ("XDG_DATA_HOME", "", home, "data");
  set_path ("XDG_CONFIG_HOME", "", home, "config");
  set_path ("XDG_RUNTIME_DIR", "", home, "");
  set_path ("PULSE_SERVER", "unix:", home, "no-sound");
  set_path ("SPEECHD_CMD", "", home, "no-speech");
  set_path ("DBUS_SESSION_BUS_ADDRESS", "unix:path=", home, "no-bus");
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_setenv ("GDK_BACKEND", "x11", TRUE);
  g_setenv ("GTK_A11Y", "test", TRUE);

  number = start_program (server);
  display = g_strconcat (":", number, NULL);
  g_setenv ("DISPLAY", display, TRUE);
  g_free (start_program ("openbox --sm-disable --startup 'echo ready'"));
  /* Whatever appears under the pointer would react to it. */
  g_free (start_program ("xdotool mousemove 0 0 getmouselocation"));
}
