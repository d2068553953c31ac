/* Every keyboard shortcut: one table for the accelerators and for the window that lists them. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef struct
{
  const char *title;  /* not yet translated; NULL ends the table */
  const char *keys;   /* accelerators, or else shown as they stand; NULL in a heading */
  const char *action; /* NULL where a widget handles the keys itself */
} TttShortcut;

extern const TttShortcut ttt_shortcuts[];

/* Gives each action in the table its accelerator. */
void ttt_shortcuts_install (GtkApplication *application);
/* The action whose shortcut the key press @event is, on any layout, or NULL. It is for where the
 * accelerators fail: on a layout that lacks their letter, and in an open menu. */
const char *ttt_shortcuts_find_action (GdkEvent *event);

G_END_DECLS
