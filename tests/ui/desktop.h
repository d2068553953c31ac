#pragma once

/* Starts an X server and a window manager that end with this process, and points the environment at
 * them and at @home, so that nothing of the user's own desktop is seen or touched. Call it first.
 */
void start_desktop (const char *home);

/* Starts another such program, and returns the first line that it prints. */
char *start_program (const char *command);
