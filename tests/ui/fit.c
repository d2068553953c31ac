#include "fit.h"

#include <glib/gi18n.h>

#define N_SETTINGS 32
#define PAPER 0xfd / 255.0, 0xf7 / 255.0, 0xec / 255.0

typedef struct
{
  GtkRequisition window;
  GtkRequisition screen;
  int n_buttons;
  const char *font;
  int percent;
} Setting;

typedef struct
{
  const char *text;
  int first_setting;
  guint32 settings;
} Finding;

static int in_force = -1;
static GArray *findings;
static GHashTable *checked; /* the words of each page so far */

/* In this order the dearest changes are the rarest. */
static Setting
get_setting (int index)
{
  static const GtkRequisition windows[] = {
    { 360, 640 }, { 400, 640 }, { 800, 480 }, { 1920, 1080 }
  };
  static const GtkRequisition screens[] = {
    { 360, 640 }, { 1366, 768 }, { 800, 480 }, { 1920, 1080 }
  };

  return (Setting){
    .n_buttons = index % 2 == 0 ? 3 : 1,
    .window = windows[index / 2 % 4],
    .screen = screens[index / 2 % 4],
    .font = index / 8 % 2 == 0 ? "Cantarell" : "DejaVu Sans",
    .percent = index / 16 == 0 ? 100 : 150,
  };
}

static const char *
describe_setting (int index)
{
  Setting setting = get_setting (index);

  return keep (g_strdup_printf ("%dx%d %d-buttons %.*s %d%%", setting.window.width,
                                setting.window.height, setting.n_buttons,
                                (int) strcspn (setting.font, " "), setting.font, setting.percent));
}

static gboolean
is_wanted (int index)
{
  const char *only = g_getenv ("TTT_FIT_ONLY");
  const char *name = describe_setting (index);

  if (g_test_thorough ())
    return only == NULL || g_pattern_match_simple (only, name);

  return g_str_equal (name, "360x640 3-buttons DejaVu 150%") ||
         g_str_equal (name, "800x480 3-buttons DejaVu 150%");
}

/* The linker sends the game's question about its screen here. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
void __real_gdk_monitor_get_geometry (GdkMonitor *monitor, GdkRectangle *geometry);
void __wrap_gdk_monitor_get_geometry (GdkMonitor *monitor, GdkRectangle *geometry);

void
__wrap_gdk_monitor_get_geometry (GdkMonitor *monitor, GdkRectangle *geometry)
{
  __real_gdk_monitor_get_geometry (monitor, geometry);
  if (in_force >= 0)
    {
      geometry->width = get_setting (in_force).screen.width;
      geometry->height = get_setting (in_force).screen.height;
    }
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

/* Runs the window's tick callbacks, and applies its styles. */
static void
tick (GtkWidget *native)
{
  g_signal_emit_by_name (gtk_widget_get_frame_clock (native), "update");
}

static GtkRequestedSize
measure (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  GtkRequestedSize size = { 0 };

  gtk_widget_measure (widget, orientation, for_size, &size.minimum_size, &size.natural_size, NULL,
                      NULL);
  return size;
}

/* As a window manager would: the size that is wanted, or with -1 the natural size as far as the
 * screen allows, but never less than the least. */
static int
grant (GtkRequestedSize size, int wanted, int screen)
{
  return MAX (size.minimum_size, wanted > 0 ? wanted : MIN (size.natural_size, screen));
}

static void
allocate (GtkWidget *native, GtkRequisition wanted)
{
  GtkRequisition screen = get_setting (in_force).screen;
  GtkRequisition size = wanted;

  /* The main window is held to its size. */
  if (native != GTK_WIDGET (get_window ()))
    {
      size.width =
          grant (measure (native, GTK_ORIENTATION_HORIZONTAL, -1), wanted.width, screen.width);
      size.height = grant (measure (native, GTK_ORIENTATION_VERTICAL, size.width), wanted.height,
                           screen.height);
    }

  gtk_widget_allocate (native, size.width, size.height, -1, NULL);
}

static void
lay_out (GtkWidget *native, GtkRequisition wanted)
{
  /* A window that cannot be seen is not drawn when the main loop runs again. */
  gtk_widget_set_opacity (native, 0);

  /* The first layout may bring new rows or classes. */
  for (int i = 0; i < 2; i++)
    {
      tick (native);
      allocate (native, wanted);
    }
}

static void
set_if_new (const char *property, const char *value)
{
  g_autofree char *old = NULL;

  g_object_get (gtk_settings_get_default (), property, &old, NULL);
  if (!g_str_equal (old, value))
    set_gtk_settings (property, value);
}

static void
put_in_force (int index)
{
  Setting setting = get_setting (index);
  GtkWidget *window = GTK_WIDGET (get_window ());
  int dpi;

  in_force = index;
  set_if_new ("gtk-font-name", keep (g_strconcat (setting.font, " 11", NULL)));
  set_if_new ("gtk-decoration-layout",
              setting.n_buttons == 3 ? ":minimize,maximize,close" : ":close");
  g_object_get (gtk_settings_get_default (), "gtk-xft-dpi", &dpi, NULL);
  if (dpi != 96 * 1024 * setting.percent / 100)
    set_gtk_settings ("gtk-xft-dpi", 96 * 1024 * setting.percent / 100);

  /* The window takes its class from its last layout. */
  tick (window);
  allocate (window, setting.window);
  lay_out (window, setting.window);
}

void
use_setting (const char *pattern)
{
  int index = 0;

  while (!g_pattern_match_simple (pattern, describe_setting (index)))
    g_assert_cmpint (++index, <, N_SETTINGS);

  put_in_force (index);
}

graphene_rect_t
place_now (gpointer widget)
{
  graphene_rect_t bounds;

  g_assert_true (
      gtk_widget_compute_bounds (widget, GTK_WIDGET (gtk_widget_get_native (widget)), &bounds));
  return bounds;
}

static void
save_picture (GtkWidget *native, const char *name)
{
  const char *folder = g_getenv ("TTT_FIT_PICTURES");
  graphene_rect_t bounds = place_now (native);
  g_autoptr (GskRenderNode) node = NULL;
  g_autofree char *path = NULL;
  cairo_surface_t *picture;
  GtkSnapshot *snapshot;
  cairo_t *cr;

  if (folder == NULL)
    return;

  snapshot = gtk_snapshot_new ();
  GTK_WIDGET_GET_CLASS (native)->snapshot (native, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);

  picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) bounds.size.width,
                                        (int) bounds.size.height);
  cr = cairo_create (picture);
  cairo_set_source_rgb (cr, PAPER);
  cairo_paint (cr);
  cairo_translate (cr, -bounds.origin.x, -bounds.origin.y);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);

  path = g_strdup_printf ("%s/%s, %s.png", folder, describe_setting (in_force), name);
  g_assert_cmpint (cairo_surface_write_to_png (picture, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (picture);
}

/* A page has only its window, which must not grow. A dialog or a menu has the screen. */
static GPtrArray *
inspect (GtkWidget *native)
{
  Setting setting = get_setting (in_force);
  GtkRequisition size = { -1, -1 };

  if (native == GTK_WIDGET (get_window ()))
    return find_misfits (native, setting.window.width, setting.window.height);

  if (GTK_IS_WINDOW (native))
    gtk_window_get_default_size (GTK_WINDOW (native), &size.width, &size.height);

  lay_out (native, size);
  return find_misfits (native, setting.screen.width, setting.screen.height);
}

const char *
misfits (void)
{
  g_autoptr (GPtrArray) found = inspect (GTK_WIDGET (get_top_window ()));

  g_ptr_array_add (found, NULL);
  return keep (g_strjoinv ("\n", (char **) found->pdata));
}

static void
note (const char *name, const char *misfit)
{
  Finding new = { keep (g_strdup_printf ("%s: %s", name, misfit)), in_force, 1U << in_force };

  for (guint i = 0; i < findings->len; i++)
    if (g_str_has_suffix (g_array_index (findings, Finding, i).text, misfit))
      {
        g_array_index (findings, Finding, i).settings |= new.settings;
        return;
      }

  g_array_append_val (findings, new);
}

static void
check (GtkWidget *native, const char *name)
{
  g_autoptr (GPtrArray) found = inspect (native);

  for (guint i = 0; i < found->len; i++)
    note (name, found->pdata[i]);

  save_picture (native, name);
}

static char *
read_words (void)
{
  return g_strdup (names_of (GTK_TYPE_LABEL, "?*"));
}

/* A menu is fitted to the screen as it opens. */
static void
open_again (GtkWidget *menu)
{
  GtkMenuButton *button = GTK_MENU_BUTTON (gtk_widget_get_parent (menu));

  gtk_menu_button_popdown (button);
  gtk_menu_button_popup (button);
  see_a (GTK_TYPE_POPOVER, "*");
}

void
check_page (const char *name)
{
  GtkWidget *menu = find_a (GTK_TYPE_POPOVER, "*");

  g_assert_true (get_top_window () == get_window ());
  g_hash_table_add (checked, read_words ());

  for (int i = 0; i < N_SETTINGS; i++)
    if (is_wanted (i))
      {
        put_in_force (i);
        if (menu != NULL)
          open_again (menu);
        check (menu != NULL ? menu : GTK_WIDGET (get_window ()), name);
      }

  /* The words that are in sight depend on the setting. */
  g_hash_table_add (checked, read_words ());
}

gboolean
shows_new_words (void)
{
  g_autofree char *words = read_words ();

  return !g_hash_table_contains (checked, words);
}

void
check_if_new (const char *name)
{
  if (shows_new_words ())
    check_page (keep (g_strdup_printf ("%s %03u", name, g_hash_table_size (checked))));
}

void
visit_dialogs (void (*visit) (void))
{
  /* No dialog has more than one window button. */
  for (int i = 0; i < N_SETTINGS; i += 2)
    if (is_wanted (i) || is_wanted (i + 1))
      {
        put_in_force (is_wanted (i) ? i : i + 1);
        visit ();
        while (get_top_window () != get_window ())
          gtk_window_destroy (get_top_window ());
      }
}

void
check_dialog (const char *name)
{
  g_autoptr (GPtrArray) controls = find_all (GTK_TYPE_WINDOW_CONTROLS, "*");

  g_assert_true (get_top_window () != get_window ());
  for (guint i = 0; i < controls->len; i++)
    if (gtk_widget_get_root (controls->pdata[i]) != GTK_ROOT (get_window ()))
      g_assert_cmpstr (gtk_window_controls_get_decoration_layout (controls->pdata[i]), ==,
                       ":close");

  check (GTK_WIDGET (get_top_window ()), name);
}

/* Or else the tour would pass in English, or the wrong way round. */
static void
assert_language (void)
{
  const char *language = g_getenv ("LANGUAGE");

  if (language == NULL || g_str_equal (language, "en"))
    return;

  g_assert_nonnull (strstr (gettext (""), "Language:"));
  g_assert_cmpint (gtk_widget_get_default_direction (), ==,
                   g_regex_match_simple ("\\p{Arabic}|\\p{Hebrew}", _ ("New Game"), 0, 0)
                       ? GTK_TEXT_DIR_RTL
                       : GTK_TEXT_DIR_LTR);
}

void
run_tour (void (*walk) (void))
{
  findings = g_array_new (FALSE, FALSE, sizeof (Finding));
  checked = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  assert_language ();
  walk ();
  if (in_force < 0)
    g_error ("No setting matches %s", g_getenv ("TTT_FIT_ONLY"));

  for (guint i = 0; i < findings->len; i++)
    {
      const Finding *finding = &g_array_index (findings, Finding, i);

      g_test_message ("misfit: %s, in %d of the settings, such as %s", finding->text,
                      __builtin_popcount (finding->settings),
                      describe_setting (finding->first_setting));
      g_test_fail ();
    }

  in_force = -1;
  g_clear_pointer (&findings, g_array_unref);
  g_clear_pointer (&checked, g_hash_table_unref);
}

gpointer
find_id (const char *id)
{
  g_autoptr (GPtrArray) widgets = find_all (GTK_TYPE_WIDGET, "*");

  for (guint i = 0; i < widgets->len; i++)
    if (gtk_widget_get_root (widgets->pdata[i]) == GTK_ROOT (get_top_window ()) &&
        g_strcmp0 (gtk_buildable_get_buildable_id (widgets->pdata[i]), id) == 0)
      return widgets->pdata[i];

  return NULL;
}

gpointer
see_id (const char *id)
{
  WAIT_FOR (find_id (id) != NULL, id);
  return find_id (id);
}

void
press (gpointer button)
{
  g_autoptr (GtkWidget) held = g_object_ref (button);

  g_signal_emit_by_name (held, "clicked");
}

void
choose (const char *id, int index)
{
  GtkWidget *option = gtk_widget_get_first_child (see_id (id));

  for (int i = 0; i < index; i++)
    option = gtk_widget_get_next_sibling (option);

  press (option);
}

void
store_household (void)
{
  static const char *const past[][4] = {
    { TRAP, FRIEND, CHILD, "" },
    { DRAW, CHILD, FRIEND, "" },
    { X_WINS, "medium", CHILD, "" },
    { X_WINS, CHILD, "buddy3", "" },
    { O_WINS, CHILD, FRIEND, ",`goal`:3,`score`:{`x`:2,`o`:2}" },
  };

  store (PLAYERS, "{`version`:2,`solo`:{`name`:`" CHILD "`,`chosen`:1},`players`:["
                  "{`name`:`" CHILD "`,`face`:`fox`,`played`:3,`stars`:{`block`:2},`stickers`:{"
                  "`first-win`:{},`better-move`:{},`two-ways`:{},`beat-easy`:{},`good-sport`:{}}},"
                  "{`name`:`" FRIEND "`,`face`:`frog`,`played`:2},"
                  "{`name`:`" LONGEST "`,`face`:`panda`,`played`:1},"
                  "{`name`:`Alex`,`became`:`" CHILD "`}]}");

  for (guint i = 0; i < G_N_ELEMENTS (past); i++)
    store (keep (g_strdup_printf ("matches/%u.json", i)),
           MATCH (past[i][0], .x = past[i][1], .o = past[i][2],
                  .more = keep (
                      g_strdup_printf ("`started`:`2020-09-2%uT22:20:00Z`%s", i, past[i][3]))));
}
