#include "ui/help/ttt-shortcuts.h"

#include <glib/gi18n.h>

#include "ui/platform/ttt-keys.h"

const TttShortcut ttt_shortcuts[] = {
  { N_ ("Playing") },
  { N_ ("Move over the board"), "← ↑ ↓ →" },
  { N_ ("Play the square"), "Return space" },
  { N_ ("Play as on a number pad"), "1…9" },
  { N_ ("Undo"), "<Control>z", "win.undo" },
  { N_ ("Redo"), "<Control><Shift>z", "win.redo" },
  { N_ ("Hint"), "<Control>h", "win.hint" },
  { N_ ("New Game"), "<Control>n", "app.new-game" },
  { N_ ("Learn"), "<Control>l", "win.learn" },
  { N_ ("Replay") },
  { N_ ("Replay Last Match"), "<Control>r", "win.replay" },
  { N_ ("Previous or next move"), "← →" },
  { N_ ("Start or end of the match"), "Home End" },
  { N_ ("Go to Deciding Move"), "d" },
  { N_ ("Back"), "Escape" },
  { N_ ("Matches") },
  { N_ ("History"), "<Control>y", "win.history" },
  { N_ ("Delete Match"), "Delete" },
  { N_ ("Open a match"), "<Control>o", "win.open" },
  { N_ ("Save a copy"), "<Control>s", "win.save-copy" },
  { N_ ("Copy as Text"), "<Control>c", "win.copy-text" },
  { N_ ("General") },
  { N_ ("How to Play"), "F1", "win.rules" },
  { N_ ("Main Menu"), "F10" },
  { N_ ("Keyboard Shortcuts"), "<Control>question", "win.shortcuts" },
  { N_ ("Close the window"), "<Control>w", "window.close" },
  { N_ ("Quit"), "<Control>q", "app.quit" },
  { NULL },
};

void
ttt_shortcuts_install (GtkApplication *application)
{
  for (const TttShortcut *shortcut = ttt_shortcuts; shortcut->title != NULL; shortcut++)
    if (shortcut->action != NULL)
      gtk_application_set_accels_for_action (application, shortcut->action,
                                             (const char *[]){ shortcut->keys, NULL });
}

const char *
ttt_shortcuts_find_action (GdkEvent *event)
{
  for (const TttShortcut *shortcut = ttt_shortcuts; shortcut->title != NULL; shortcut++)
    if (shortcut->action != NULL && ttt_keys_match (event, shortcut->keys))
      return shortcut->action;

  return NULL;
}
