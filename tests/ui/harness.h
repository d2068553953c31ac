/* Runs the whole game in the test's own process, on a private X server.
 *
 * Each case starts with an empty data folder and default settings. At its end the game quits, and
 * whatever it has not freed is a failure. Widgets are found as a screen reader finds them, by their
 * accessible names, in which a * stands for any text. There are no real keys or clicks here: those
 * are in tests/window. A case may as well make one widget, and launch nothing.
 */

#pragma once

#include <gtk/gtk.h>

#define CURRENT "current-match.json"
#define LAST "last-match.json"
#define PLAYERS "players.json"

/* Whole matches on the classic board, with X first. */
#define X_WINS "11 21 12 22 13"
#define O_WINS "11 21 12 22 33 23"
#define DRAW "22 11 13 31 21 23 12 32 33"
/* O's first move loses, to the trap that X sets with its third. */
#define TRAP "11 12 22 33 31 21 13"

/* Defines the case /AREA/NAME, where the file is test-AREA.c. */
#define UI_TEST(name)                                                                              \
  static void name (void);                                                                         \
  __attribute__ ((constructor)) static void add_##name (void)                                      \
  {                                                                                                \
    add_case (__FILE__, #name, name);                                                              \
  }                                                                                                \
  static void name (void)

void add_case (const char *file, const char *name, void (*run) (void));

/* Runs the main loop until @condition holds. */
#define WAIT_UNTIL(condition) WAIT_FOR (condition, #condition)
#define WAIT_FOR(condition, what)                                                                  \
  for (gint64 since = g_get_monotonic_time (); !(condition);)                                      \
  keep_waiting (since, G_STRLOC, what)

void keep_waiting (gint64 since, const char *place, const char *what);

/* For what must not happen. Returns once the game's workers have reported, and every timer that it
 * has set for the next @ms has fired. Those come first on the one main loop, however busy the
 * machine is. */
void outlast_timers (int ms);

/* Returns @text, which is freed at the end of the case. Every const text below lives as long. */
const char *keep (char *text);

/* The scene: harness.c */

/* By default Ann is X and Ben is O on the classic board, and X goes first. A player called easy,
 * medium or hard is the computer, and so is one such as buddy3. */
typedef struct
{
  const char *moves; /* as in "11 22" */
  const char *board;
  const char *x;
  const char *o;
  const char *first;
  const char *more; /* further keys, in JSON with ` for " */
} Match;

#define MATCH(...) format_match ((Match){ __VA_ARGS__ })
const char *format_match (Match match);

/* The path of @file in the game's folder. */
const char *data_path (const char *file);
/* Writes @text there, with " for each `. */
void store (const char *file, const char *text);
/* NULL where there is no such file. */
const char *stored (const char *file);
/* The same for the moves of a match, as in "11 22". */
const char *stored_moves (const char *file);
void see_stored (const char *file, const char *moves);
/* The value at a JSONPath such as "$.players.x", as compact JSON with ` for ", or "" for none. */
const char *stored_value (const char *file, const char *path);
/* The same for a player's face. NULL where the players' file has no such name. */
const char *stored_face (const char *name);
/* The moves of each match in the history's folder, with a comma between them. */
const char *stored_history (void);
/* The name and the bytes of every file, to see that none has changed. */
const char *stored_files (void);

/* The game's own, borrowed. GTK's are gtk_settings_get_default (), and are put back as well. */
GSettings *get_settings (void);
#define set_gtk_settings(...) g_object_set (gtk_settings_get_default (), __VA_ARGS__, NULL)
void set_window_size (int width, int height);
/* As in LANGUAGE: "he:pt_BR". The case sets "en" again before it ends. */
void set_languages (const char *languages);
/* Runs a command line, which must succeed. */
void run_command (const char *command);
/* Empties the data folder and resets the settings, as between two cases. */
void start_afresh (void);

void launch (void);
/* Launches with a match on the board: RESUME ("11 22", .o = "hard"). */
#define RESUME(...) (store (CURRENT, MATCH (__VA_ARGS__)), launch ())
void quit (void);
/* As `tic-tac-toe FILE` does. */
void open_file (const char *path);
/* Opens @match from a file outside the game's folder. */
void open_match (const char *match);
/* The main window, borrowed. */
GtkWindow *get_window (void);

/* Looking: look.c. Whatever is called see_ waits, but for see_no (). */

/* The newest dialog, or else the main window. */
GtkWindow *get_top_window (void);
/* The titles of the open windows, oldest first, as in "Tic-Tac-Toe, New Game". */
const char *window_titles (void);
void see_windows (const char *titles);
/* Waits until every window has been laid out and drawn as it now is. */
void wait_for_frame (void);

const char *name_of (gpointer widget);
const char *description_of (gpointer widget);
/* The widgets of @type on the screen whose names match, in an array that the caller owns. */
GPtrArray *find_all (GType type, const char *name);
/* The last of those, which is in the newest window, or NULL. */
gpointer find_a (GType type, const char *name);
gpointer see_a (GType type, const char *name);
#define find(name) find_a (GTK_TYPE_WIDGET, name)
#define see(name) see_a (GTK_TYPE_WIDGET, name)
/* See something else first. */
void see_no (const char *name);
void see_gone (const char *name);
/* Their names, as in "Easy, Medium". */
const char *names_of (GType type, const char *name);
void see_focus (const char *name);
/* Within its window, once that is laid out. */
graphene_rect_t bounds_of (gpointer widget);

gboolean is_enabled (const char *button);
gboolean is_chosen (const char *button);
/* The toggle buttons that are, as in "One Player, Easy". */
const char *chosen (void);
const char *text_of (const char *entry);
/* Of the replay's slider. */
int get_step (void);

/* Waits until an expression that gives text gives @expected. */
#define EVENTUALLY(expression, expected)                                                           \
  WAIT_FOR (g_strcmp0 (expression, expected) == 0,                                                 \
            keep (g_strdup_printf ("“%s”, not “%s”", expected, expression)))

/* The board in reading order, as in "X...O....". */
const char *marks (void);
void see_marks (const char *expected);
/* The squares whose names hold @words, as in "11 12". */
const char *squares_called (const char *words);
const char *playable_squares (void);
int count_marks (char mark);
/* What marks () gives after @moves, with X first, on a board of @size rows. */
const char *board_after (const char *moves, int size);
/* From the first square's corner to the last one's. */
graphene_rect_t board_bounds (void);

/* Pixels: pixels.c */

/* The page as it is drawn now, on black, in the coordinates of bounds_of (). The caller owns it. */
cairo_surface_t *take_picture (void);
/* As 0xRRGGBB. */
guint32 colour_at (float x, float y);
/* A digest of the pixels in @area. */
const char *digest_of (graphene_rect_t area);

/* Targets: targets.c */

/* The controls of the newest window, and of its open menu, that are under 44 px to hit, as in
 * "Hint 34×34, Back 60×32". Squares are left out. It should be "" from 360×640 up. */
const char *small_controls (void);

/* Acting: act.c */

/* Waits until the newest window has such a button and it is sensitive, and presses it. */
void click (const char *button);
void click_square (int row, int column);
/* Clicks each of "11 22" when it is playable, and waits for its mark. */
void play (const char *moves);
/* Takes the first playable square, turn after turn, until the match ends. */
void play_out (void);
/* Replaces the text of an entry. */
void type_into (const char *entry, const char *text);
/* Waits until an action such as "win.undo" is there and enabled, and activates it. */
void activate (const char *action);
/* With the replay's slider. */
void go_to_step (int step);
/* Of the main window. */
void resize (int width, int height);
