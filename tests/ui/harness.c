#include "config.h"

#include "harness.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <json-glib/json-glib.h>
#include <locale.h>

#include "app/ttt-application.h"
#include "app/ttt-environment.h"
#include "desktop.h"
#include "speech.h"
#include "ui/ttt-window.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#define IGNORING_LEAKS(call) (__lsan_disable (), (call), __lsan_enable ())
#else
#define IGNORING_LEAKS(call) (call)
#endif

#define PATIENCE (20 * G_TIME_SPAN_SECOND)
/* A condition may turn true with no event, as when a worker writes a file. */
#define POLL_MS 10

typedef struct
{
  char *path;
  void (*run) (void);
} Case;

static GSList *cases;
static GPtrArray *kept;
static GSettings *settings;
static GApplication *application;

void
add_case (const char *file, const char *name, void (*run) (void))
{
  const char *area = g_strrstr (file, "test-") + strlen ("test-");
  Case *new = g_new (Case, 1);

  new->path = g_strdup_printf ("/%.*s/%s", (int) strcspn (area, "."), area, name);
  new->run = run;
  cases = g_slist_append (cases, new);
}

const char *
keep (char *text)
{
  g_ptr_array_add (kept, text);
  return text;
}

static gboolean
on_poll (gpointer user_data)
{
  return G_SOURCE_CONTINUE;
}

void
keep_waiting (gint64 since, const char *place, const char *what)
{
  guint poll = g_timeout_add (POLL_MS, on_poll, NULL);

  if (g_get_monotonic_time () - since > PATIENCE)
    g_error ("%s: gave up waiting for %s. On the screen: %s", place, what,
             names_of (GTK_TYPE_WIDGET, "?*"));

  g_main_context_iteration (NULL, TRUE);
  g_source_remove (poll);
}

/* A thread that only waits for a core counts as running. */
static gboolean
is_worker_running (void)
{
  g_autoptr (GDir) threads = g_dir_open ("/proc/self/task", 0, NULL);
  const char *thread;
  int n_running = 0;

  while ((thread = g_dir_read_name (threads)) != NULL)
    {
      g_autofree char *path = g_build_filename ("/proc/self/task", thread, "stat", NULL);
      g_autofree char *status = NULL;

      if (g_file_get_contents (path, &status, NULL, NULL))
        n_running += strstr (status, ") R ") != NULL || strstr (status, ") D ") != NULL;
    }

  return n_running > 1;
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

void
outlast_timers (int ms)
{
  gboolean has_fired = FALSE;

  WAIT_UNTIL (!is_worker_running () && !g_main_context_pending (NULL));
  g_timeout_add_once (ms, set_flag, &has_fired);
  WAIT_UNTIL (has_fired && !is_worker_running () && !g_main_context_pending (NULL));
}

static const char *
format_player (const char *name)
{
  static const char *const levels[] = { "easy", "medium", "hard", NULL };

  if (g_str_has_prefix (name, "buddy"))
    return keep (g_strdup_printf ("{\"computer\":\"buddy\",\"step\":%s}", name + strlen ("buddy")));

  return keep (g_strdup_printf ("{\"%s\":\"%s\"}",
                                g_strv_contains (levels, name) ? "computer" : "name", name));
}

const char *
format_match (Match match)
{
  g_auto (GStrv) moves = g_strsplit (match.moves != NULL ? match.moves : "", " ", -1);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "{`version`:2,`board`:`%s`,`players`:{`x`:%s,`o`:%s},`first`:`%s`,",
                   match.board != NULL ? match.board : "classic",
                   format_player (match.x != NULL ? match.x : "Ann"),
                   format_player (match.o != NULL ? match.o : "Ben"),
                   match.first != NULL ? match.first : "x");
  if (match.more != NULL)
    g_string_append_printf (text, "%s,", match.more);

  g_string_append (text, "`moves`:[");
  for (int i = 0; moves[i] != NULL; i++)
    g_string_append_printf (text, "%s[%c,%c]", i > 0 ? "," : "", moves[i][0], moves[i][1]);
  g_string_append (text, "]}");

  return keep (g_strdelimit (g_string_free (text, FALSE), "`", '"'));
}

const char *
data_path (const char *file)
{
  return keep (g_build_filename (g_get_user_data_dir (), "tic-tac-toe", file, NULL));
}

void
store (const char *file, const char *text)
{
  g_autofree char *folder = g_path_get_dirname (data_path (file));
  g_autofree char *quoted = g_strdelimit (g_strdup (text), "`", '"');
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_file_set_contents (data_path (file), quoted, -1, &error);
  g_assert_no_error (error);
}

const char *
stored (const char *file)
{
  char *text = NULL;

  g_file_get_contents (data_path (file), &text, NULL, NULL);
  return keep (text);
}

const char *
stored_moves (const char *file)
{
  const char *text = stored (file);
  g_autoptr (JsonNode) root = text != NULL ? json_from_string (text, NULL) : NULL;
  JsonArray *moves;
  GString *squares;

  if (root == NULL)
    return NULL;

  moves = json_object_get_array_member (json_node_get_object (root), "moves");
  squares = g_string_new (NULL);
  for (guint i = 0; i < json_array_get_length (moves); i++)
    {
      JsonArray *move = json_array_get_array_element (moves, i);

      g_string_append_printf (squares, "%s%d%d", i > 0 ? " " : "",
                              (int) json_array_get_int_element (move, 0),
                              (int) json_array_get_int_element (move, 1));
    }

  return keep (g_string_free (squares, FALSE));
}

void
see_stored (const char *file, const char *moves)
{
  WAIT_FOR (g_strcmp0 (stored_moves (file), moves) == 0,
            keep (g_strdup_printf ("%s to hold %s", file, moves != NULL ? moves : "nothing")));
}

const char *
stored_value (const char *file, const char *path)
{
  const char *text = stored (file);
  g_autoptr (JsonNode) root = text != NULL ? json_from_string (text, NULL) : NULL;
  g_autoptr (JsonNode) found = root != NULL ? json_path_query (path, root, NULL) : NULL;

  if (found == NULL || json_array_get_length (json_node_get_array (found)) == 0)
    return "";

  return keep (g_strdelimit (
      json_to_string (json_array_get_element (json_node_get_array (found), 0), FALSE), "\"", '`'));
}

const char *
stored_face (const char *name)
{
  g_autoptr (JsonNode) root = json_from_string (stored (PLAYERS), NULL);
  JsonArray *players = json_object_get_array_member (json_node_get_object (root), "players");

  for (guint i = 0; i < json_array_get_length (players); i++)
    if (g_str_equal (
            json_object_get_string_member (json_array_get_object_element (players, i), "name"),
            name))
      return stored_value (PLAYERS, keep (g_strdup_printf ("$.players[%u].face", i)));

  return NULL;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static void
describe_files (GString *text, const char *folder, const char *(*read) (const char *file))
{
  g_autoptr (GDir) dir = g_dir_open (data_path (folder), 0, NULL);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    g_ptr_array_add (files, g_build_filename (folder, name, NULL));
  g_ptr_array_sort (files, compare_names);

  for (guint i = 0; i < files->len; i++)
    if (g_file_test (data_path (files->pdata[i]), G_FILE_TEST_IS_DIR))
      describe_files (text, files->pdata[i], read);
    else
      g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", read (files->pdata[i]));
}

static const char *
read_moves (const char *file)
{
  const char *moves = stored_moves (file);

  return moves != NULL ? moves : "?";
}

const char *
stored_history (void)
{
  GString *text = g_string_new (NULL);

  describe_files (text, "matches", read_moves);
  return keep (g_string_free (text, FALSE));
}

static const char *
read_whole (const char *file)
{
  return keep (g_strconcat (file, ": ", stored (file), NULL));
}

const char *
stored_files (void)
{
  GString *text = g_string_new (NULL);

  describe_files (text, "", read_whole);
  return keep (g_string_free (text, FALSE));
}

GSettings *
get_settings (void)
{
  return settings;
}

void
set_window_size (int width, int height)
{
  g_settings_set_int (settings, "window-width", width);
  g_settings_set_int (settings, "window-height", height);
}

void
launch (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (application);
  application = G_APPLICATION (ttt_application_new ());
  /* GTK 4.22 loses its copy of the id at the next start-up. The window tests check this stretch. */
  IGNORING_LEAKS (g_application_register (application, NULL, &error));
  g_assert_no_error (error);

  g_application_activate (application);
  wait_for_frame ();
  WAIT_UNTIL (gtk_window_is_active (get_top_window ()));
}

static void
destroy_windows (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  while (g_list_model_get_n_items (windows) > 0)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, 0);

      gtk_window_destroy (window);
    }
}

static int
on_options (GApplication *self, GVariantDict *options, gpointer user_data)
{
  return EXIT_SUCCESS;
}

void
quit (void)
{
  /* As a logout does, with no question about what is unsaved. */
  if (gtk_application_get_windows (GTK_APPLICATION (application)) != NULL)
    gtk_window_destroy (get_window ());
  WAIT_UNTIL (gtk_application_get_windows (GTK_APPLICATION (application)) == NULL);

  /* The case has been the main loop. With no request to handle, this only shuts down. */
  g_signal_connect (application, "handle-local-options", G_CALLBACK (on_options), NULL);
  g_assert_cmpint (g_application_run (application, 0, NULL), ==, EXIT_SUCCESS);
  g_clear_object (&application);
}

void
open_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_application_open (application, &file, 1, "");
}

void
open_match (const char *match)
{
  store ("../match.json", match);
  open_file (data_path ("../match.json"));
}

GtkWindow *
get_window (void)
{
  for (GList *each = gtk_application_get_windows (GTK_APPLICATION (application)); each != NULL;
       each = each->next)
    if (TTT_IS_WINDOW (each->data))
      return each->data;

  g_error ("The game has no window");
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }

  g_remove (path);
}

static void
reset_settings (void)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (int i = 0; keys[i] != NULL; i++)
    g_settings_reset (settings, keys[i]);

  /* Drawing the animations would be most of a test's work. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-font-name",
                "Cantarell 11", "gtk-decoration-layout", ":close", "gtk-xft-dpi", 96 * 1024,
                "gtk-xft-rgba", "none", "gtk-xft-hintstyle", "hintslight", NULL);
}

void
start_afresh (void)
{
  remove_tree (g_get_user_data_dir ());
  reset_settings ();
}

void
run_command (const char *command)
{
  int status;

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

/* gettext translates nothing in the C locale, and the machine may have no other. */
void
set_languages (const char *languages)
{
  const char *locale = keep (g_build_filename (g_get_user_config_dir (), "he_IL.UTF-8", NULL));

  g_mkdir_with_parents (g_get_user_config_dir (), 0700);
  if (!g_file_test (locale, G_FILE_TEST_EXISTS))
    run_command (keep (g_strdup_printf ("localedef -i C -f UTF-8 '%s'", locale)));

  g_setenv ("LOCPATH", g_get_user_config_dir (), TRUE);
  g_assert_nonnull (setlocale (LC_MESSAGES, g_str_equal (languages, "en") ? "C" : "he_IL.UTF-8"));
  g_unsetenv ("LOCPATH");
  g_setenv ("LANGUAGE", languages, TRUE);
  /* This makes gettext look again. */
  textdomain (GETTEXT_PACKAGE);
}

static void
run_case (gconstpointer data)
{
  const Case *self = data;

  kept = g_ptr_array_new_with_free_func (g_free);
  reset_settings ();

  self->run ();

  if (application != NULL)
    quit ();
  destroy_windows ();
  stop_speech ();
  remove_tree (g_get_user_data_dir ());
  g_clear_pointer (&kept, g_ptr_array_unref);
}

static GSettings *
load_settings (void)
{
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (BUILD_DIR "/data", NULL, FALSE, NULL);
  g_autoptr (GSettingsSchema) schema = g_settings_schema_source_lookup (source, APP_ID, FALSE);

  return g_settings_new_full (schema, NULL, NULL);
}

int
main (int argc, char **argv)
{
  g_autofree char *home = g_dir_make_tmp ("ttt-ui-XXXXXX", NULL);
  int status;

  start_desktop (home);
  g_setenv ("TZ", "UTC", TRUE);
  ttt_environment_prepare ();
  g_test_init (&argc, &argv, NULL);
  gtk_init ();
  bindtextdomain (GETTEXT_PACKAGE, BUILD_DIR "/po");
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_application_name ("Tic-Tac-Toe");
  settings = load_settings ();

  for (GSList *each = cases; each != NULL; each = each->next)
    g_test_add_data_func (((Case *) each->data)->path, each->data, run_case);
  status = g_test_run ();

  g_clear_object (&settings);
  remove_tree (home);
  return status;
}
