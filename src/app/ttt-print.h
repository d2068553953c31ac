/* The command line's output, which needs no display and no session bus. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Prints the match in the file that @argument names or, with NULL, the last one.
 * Returns the exit status. */
int ttt_print_match (const char *argument);

/* Writes "tic-tac-toe: @message" to standard error as one line, and returns the exit status. */
int ttt_print_failure (const char *message);

G_END_DECLS
