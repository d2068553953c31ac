#include "config.h"

#include "app/ttt-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "app/ttt-environment.h"
#include "app/ttt-logout.h"
#include "app/ttt-print.h"
#include "app/ttt-settings.h"
#include "model/play/ttt-options.h"
#include "model/play/ttt-series-game.h"
#include "storage/ttt-players-file.h"
#include "storage/ttt-waiting-files.h"
#include "ui/frame/ttt-narrator.h"
#include "ui/help/ttt-shortcuts.h"
#include "ui/ttt-appearance.h"
#include "ui/ttt-window.h"

#define REGISTER_TRIES 4

/* A logout or Ctrl+C in a terminal flushes the writes like any quit, but can ask nothing. */
static const int quit_signals[] = { SIGHUP, SIGINT, SIGTERM };

struct _TttApplication
{
  GtkApplication parent_instance;

  TttAppearance *appearance;
  TttNarrator *narrator;
  TttContext context;

  guint signal_sources[G_N_ELEMENTS (quit_signals)];
};

G_DEFINE_FINAL_TYPE (TttApplication, ttt_application, GTK_TYPE_APPLICATION)

static TttWindow *
find_window (TttApplication *self)
{
  return TTT_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (self)));
}

static void
on_game_changed (TttApplication *self)
{
  ttt_store_save (self->context.store, ttt_game_get_match (self->context.game));
}

static void
on_game_ended (TttApplication *self)
{
  ttt_options_pass_to_people (self->context.settings, self->context.people);
}

static void
on_match_found (TttApplication *self, TttMatch *match)
{
  ttt_series_game_resume (TTT_SERIES_GAME (self->context.game), match);
}

/* Returns whether this is the very first launch. */
static gboolean
load_game (TttApplication *self)
{
  g_autoptr (TttMatch) match = NULL;
  gboolean is_first_launch;

  self->context.store = ttt_store_new (NULL);
  ttt_logout_protect (self->context.store);
  is_first_launch = ttt_store_is_unused (self->context.store);
  match = ttt_store_resume (self->context.store);
  self->context.people = ttt_players_file_load (self->context.store, match);
  ttt_options_keep_solo (self->context.settings, self->context.people);

  self->context.game = ttt_series_game_new (g_rand_new (), self->context.people);
  self->context.awards =
      ttt_awards_new (self->context.game, ttt_store_get_history (self->context.store));
  ttt_game_set_paused (self->context.game, TRUE);
  g_signal_connect_swapped (self->context.store, "found", G_CALLBACK (on_match_found), self);

  if (match != NULL)
    {
      ttt_series_game_resume (TTT_SERIES_GAME (self->context.game), match);
    }
  else
    {
      g_auto (TttOptions) options = { 0 };

      /* A large players' file is still being read. */
      ttt_store_flush (self->context.store);
      options = ttt_options_load (self->context.settings, self->context.people);
      if (ttt_game_get_match (self->context.game) == NULL)
        ttt_options_start (&options, self->context.game);
    }

  /* Only now, so that merely launching writes nothing. */
  g_signal_connect_swapped (self->context.game, "changed", G_CALLBACK (on_game_changed), self);
  g_signal_connect_swapped (self->context.game, "ended", G_CALLBACK (on_game_ended), self);
  ttt_waiting_files_attach (self->context.store, TTT_SERIES_GAME (self->context.game));

  return is_first_launch;
}

static void
set_icon (gpointer application)
{
  gtk_window_set_default_icon_name (APP_ID);
  if (find_window (application) != NULL)
    gtk_window_set_icon_name (GTK_WINDOW (find_window (application)), APP_ID);
}

/* X11 wants the icon as pixels, and drawing those would hold up the first frame. */
static gboolean
on_first_frame (GtkWidget *window, GdkFrameClock *clock, gpointer application)
{
  g_idle_add_once (set_icon, application);
  return G_SOURCE_REMOVE;
}

static TttWindow *
ensure_window (TttApplication *self)
{
  TttWindow *window = find_window (self);
  gboolean is_first_launch;

  if (window != NULL)
    return window;

  is_first_launch = self->context.game == NULL && load_game (self);
  window = ttt_window_new (GTK_APPLICATION (self), &self->context, is_first_launch);
  gtk_widget_add_tick_callback (GTK_WIDGET (window), on_first_frame, self, NULL);
  return window;
}

static void
new_game_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TttWindow *window = ensure_window (user_data);

  gtk_window_present (GTK_WINDOW (window));
  ttt_window_ask_new_game (window);
}

static void
about_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TttApplication *self = user_data;
  TttWindow *window = ensure_window (self);

  gtk_window_present (GTK_WINDOW (window));
  ttt_window_show_about (window, VERSION, self->context.launcher);
}

static void
quit_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TttWindow *window = find_window (user_data);

  if (window != NULL)
    gtk_window_close (GTK_WINDOW (window));
  else
    g_application_quit (user_data);
}

static gboolean
on_quit_signal (gpointer user_data)
{
  TttWindow *window = find_window (user_data);

  if (window != NULL)
    gtk_window_destroy (GTK_WINDOW (window));
  else
    g_application_quit (user_data);

  return G_SOURCE_CONTINUE;
}

static void
add_actions (TttApplication *self)
{
  static const GActionEntry actions[] = {
    { "new-game", new_game_action },
    { "about", about_action },
    { "quit", quit_action },
  };
  g_autoptr (GAction) sound = g_settings_create_action (self->context.settings, "sound");

  g_action_map_add_action (G_ACTION_MAP (self), sound);
  g_action_map_add_action (G_ACTION_MAP (self),
                           ttt_narrator_open (self->narrator, self->context.settings));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  ttt_shortcuts_install (GTK_APPLICATION (self));
}

static void
ttt_application_startup (GApplication *application)
{
  TttApplication *self = TTT_APPLICATION (application);
  GDBusConnection *bus = g_application_get_dbus_connection (application);
  g_autofree char *speaker = ttt_environment_find_speaker ();
  g_autoptr (GError) error = NULL;

  /* X11 docks match a window to its desktop file by this name. */
  g_set_prgname (APP_ID);

  /* A screen reader is found through the session bus. Without one GTK warns, and 4.8 crashes. */
  if (bus == NULL)
    g_setenv ("GTK_A11Y", "none", FALSE);
  /* Nor can dconf write without one. */
  if (bus == NULL)
    g_setenv ("GSETTINGS_BACKEND", "keyfile", FALSE);

  G_APPLICATION_CLASS (ttt_application_parent_class)->startup (application);

  self->appearance = ttt_appearance_new (bus, ttt_environment_get_original ("GTK_THEME"));
  self->context.settings = ttt_settings_new (&error);
  if (self->context.settings == NULL)
    exit (ttt_print_failure (error->message));

  self->context.sound = ttt_sound_new (speaker);
  g_settings_bind (self->context.settings, "sound", self->context.sound, "enabled",
                   G_SETTINGS_BIND_GET);
  self->narrator = ttt_narrator_dup ();
  self->context.launcher =
      G_APP_LAUNCH_CONTEXT (gdk_display_get_app_launch_context (gdk_display_get_default ()));
  ttt_environment_restore (self->context.launcher);
  add_actions (self);

  for (gsize i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    self->signal_sources[i] = g_unix_signal_add (quit_signals[i], on_quit_signal, self);
}

static void
ttt_application_shutdown (GApplication *application)
{
  TttApplication *self = TTT_APPLICATION (application);

  ttt_narrator_close (self->narrator);
  if (self->context.game != NULL)
    {
      ttt_game_set_paused (self->context.game, TRUE);
      ttt_store_close (self->context.store);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    g_clear_handle_id (&self->signal_sources[i], g_source_remove);

  g_clear_object (&self->context.awards);
  g_clear_object (&self->context.game);
  g_clear_object (&self->context.people);
  g_clear_object (&self->context.store);
  g_clear_object (&self->context.launcher);
  g_clear_object (&self->context.sound);
  g_clear_object (&self->context.settings);
  g_clear_object (&self->narrator);
  g_clear_object (&self->appearance);

  G_APPLICATION_CLASS (ttt_application_parent_class)->shutdown (application);
}

static void
ttt_application_activate (GApplication *application)
{
  ttt_window_present (ensure_window (TTT_APPLICATION (application)));
}

static void
ttt_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  TttWindow *window = ensure_window (TTT_APPLICATION (application));

  gtk_window_present (GTK_WINDOW (window));
  ttt_window_open_file (window, files[0]);
}

/* A copy that is quitting keeps the game's name, and answers nothing, until its writes are done.
 * Registering waits for it and then fails, so the next try finds the name free. */
static gboolean
register_patiently (GApplication *application, GError **error)
{
  for (int i = 1; i < REGISTER_TRIES; i++)
    if (g_application_register (application, NULL, NULL))
      return TRUE;

  return g_application_register (application, NULL, error);
}

/* Hands the requests to the running copy, or becomes that copy. */
static int
send_requests (GApplication *application, gboolean new_game, const char *file_name)
{
  g_autoptr (GError) error = NULL;

  if (!register_patiently (application, &error))
    return ttt_print_failure (error->message);

  if (new_game)
    g_action_group_activate_action (G_ACTION_GROUP (application), "new-game", NULL);

  if (file_name != NULL)
    {
      g_autoptr (GFile) file = g_file_new_for_commandline_arg (file_name);

      g_application_open (application, &file, 1, "");
    }

  /* With no request, GApplication goes on to activate the game. */
  return new_game || file_name != NULL ? EXIT_SUCCESS : -1;
}

static int
ttt_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  gboolean new_game = g_variant_dict_contains (options, "new-game");
  g_autofree const char **files = NULL;
  const char *file = NULL;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("tic-tac-toe %s\n", VERSION);
      return EXIT_SUCCESS;
    }

  if (g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &files))
    file = files[0];
  if (file != NULL && files[1] != NULL)
    /* Translators: an error on the command line, after the program's name. */
    return ttt_print_failure (_ ("give one file at a time"));

  if (g_variant_dict_contains (options, "print"))
    return ttt_print_match (file);

  return send_requests (application, new_game, file);
}

static void
ttt_application_class_init (TttApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->handle_local_options = ttt_application_handle_local_options;
  application_class->startup = ttt_application_startup;
  application_class->shutdown = ttt_application_shutdown;
  application_class->activate = ttt_application_activate;
  application_class->open = ttt_application_open;
}

static void
ttt_application_init (TttApplication *self)
{
  static const GOptionEntry options[] = {
    { "new-game", .description = N_ ("Open the New Game dialog") },
    { "print", .description = N_ ("Write FILE, or the last match, as text") },
    { "version", .description = N_ ("Show the version") },
    { G_OPTION_REMAINING, .arg = G_OPTION_ARG_FILENAME_ARRAY, .arg_description = N_ ("[FILE]") },
    { NULL },
  };
  GApplication *application = G_APPLICATION (self);

  g_application_add_main_option_entries (application, options);
  g_application_set_option_context_summary (
      application, _ ("Opens the game where it was left, or the match in FILE in the replay."));
}

TttApplication *
ttt_application_new (void)
{
  return g_object_new (TTT_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
