/* The check of fit: no word is broken, none but a name is cut short, and every control is in reach.
 *
 * A setting is a screen, the window's buttons, a font and a size of text. There are 32, of which
 * two are used unless the tests run with -m thorough. A window is laid out for each at once, with
 * no turn of the main loop, so that it is not drawn and what it shows cannot move on meanwhile.
 *
 * A tour speaks whatever language it is started in. So it finds widgets by their ids in the
 * templates, or by type.
 */

#pragma once

#include "harness.h"

/* The people of the tours. Only a label that holds nothing but one of these may be cut short. */
#define CHILD "Alexandria"
#define FRIEND "Christopher"
#define LONGEST "Maximiliana Wolfeschlegelsteinhausenberg"

/* Finding: misfits.c */

/* What is wrong with a window or a menu as it is laid out, were its corner that of a screen of
 * @width by @height. The caller owns the array of sentences. */
GPtrArray *find_misfits (GtkWidget *native, int width, int height);

/* Checking: fit.c. Each finding is printed once, at the end of the tour, which then fails. */

#define TOUR(name)                                                                                 \
  static void walk_##name (void);                                                                  \
  UI_TEST (name) { run_tour (walk_##name); }                                                       \
  static void walk_##name (void)

void run_tour (void (*walk) (void));

/* Checks the main window, and any open menu, in every setting. */
void check_page (const char *name);
/* The same for each new set of words that it shows, until @condition holds. */
#define CHECK_PAGES_UNTIL(name, condition)                                                         \
  while (check_if_new (name), !(condition))                                                        \
  WAIT_FOR ((condition) || shows_new_words (), #condition)
void check_if_new (const char *name);
gboolean shows_new_words (void);

/* A dialog takes its size as it opens, so @visit opens it anew in every setting, and calls
 * check_dialog() for each of its states. Whatever is then still open is closed. */
void visit_dialogs (void (*visit) (void));
void check_dialog (const char *name);

/* Puts in force the first setting that matches, as in "360x640 3-buttons DejaVu 150%", and lays the
 * main window out for it. */
void use_setting (const char *pattern);
/* Lays the newest window out for that setting, and returns its misfits, a line each. */
const char *misfits (void);
/* Within its window, with no wait for a frame. */
graphene_rect_t place_now (gpointer widget);

/* In the newest window. */
gpointer find_id (const char *id);
gpointer see_id (const char *id);
void press (gpointer button);
/* Presses the option at @index of a TttChoice. */
void choose (const char *id, int index);

/* Three players, with stickers, stars and a few past matches. CHILD plays alone. */
void store_household (void);
