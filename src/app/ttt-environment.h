/* What the game finds out about the machine, and about where it was put, before it starts. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* In the build folder when the game runs from there, else where it was installed. */
char *ttt_environment_find_locale_dir (void);
char *ttt_environment_find_schema_dir (void);
char *ttt_environment_find_speaker (void);

/* Skips GL where there is no GPU, since emulating one costs most of the launch time and memory; the
 * user's own GSK_RENDERER always wins. Also hides GTK_THEME from GTK, for the game to follow it in
 * its own way. Sets variables, so call it before any thread starts. */
void ttt_environment_prepare (void);

/* A variable as the user had it. */
const char *ttt_environment_get_original (const char *variable);
/* Gives the programs that @context launches the user's variables, and not the game's. */
void ttt_environment_restore (GAppLaunchContext *context);

G_END_DECLS
