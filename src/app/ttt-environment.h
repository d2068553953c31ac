/* What the game finds out about the machine, and about where it was put, before it starts. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* In the build folder when the game runs from there, else where it was installed. */
char *ttt_environment_find_locale_dir (void);
char *ttt_environment_find_schema_dir (void);

/* Skips GL where there is no GPU, since emulating one costs most of the launch time and memory.
 * The user's own GSK_RENDERER always wins. Sets variables, so call it before any thread starts. */
void ttt_environment_choose_renderer (void);

G_END_DECLS
