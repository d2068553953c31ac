#include "ui/help/ttt-shortcuts.h"

#include <glib/gi18n.h>

#include "ui/platform/ttt-keys.h"

const TttShortcut ttt_shortcuts[] = {
  /* Translators: a heading in Keyboard Shortcuts: the keys for playing a match. */
  { N_ ("Playing") },
  /* Translators: what the arrow keys do: they go from square to square. */
  { N_ ("Move over the board"), "← ↑ ↓ →" },
  /* Translators: what Enter does: it puts a mark on the square. */
  { N_ ("Play the square"), "Return space" },
  /* Translators: the keys 1 to 9 stand for the nine squares. */
  { N_ ("Play as on a number pad"), "1…9" },
  /* Translators: takes back a move. Keep it short: it is also a button under the board. */
  { N_ ("Undo"), "<Control>z", "win.undo" },
  /* Translators: brings back a move that was taken back. */
  { N_ ("Redo"), "<Control><Shift>z", "win.redo" },
  /* Translators: a button that shows a good move. Keep it short. */
  { N_ ("Hint"), "<Control>h", "win.hint" },
  { N_ ("New Game"), "<Control>n", "app.new-game" },
  /* Translators: a button that opens the lessons, and their page's title. Keep it short. */
  { N_ ("Learn"), "<Control>l", "win.learn" },
  /* Translators: to watch a finished match again, and not to play again. A button, and a heading in
   * Keyboard Shortcuts. Keep it short. */
  { N_ ("Replay") },
  /* Translators: to watch it again, and not to play it again. */
  { N_ ("Replay Last Match"), "<Control>r", "win.replay" },
  { N_ ("Previous or next move"), "← →" },
  { N_ ("Start or end of the match"), "Home End" },
  /* Translators: in the replay: the move at which the match was won or lost. */
  { N_ ("Go to Deciding Move"), "d" },
  /* Translators: a button that leads to the page before. */
  { N_ ("Back"), "Escape" },
  /* Translators: games that were played, each from an empty board to its end. */
  { N_ ("Matches") },
  /* Translators: the page that lists past matches. */
  { N_ ("History"), "<Control>y", "win.history" },
  { N_ ("Delete Match"), "Delete" },
  { N_ ("Open a match"), "<Control>o", "win.open" },
  { N_ ("Save a copy"), "<Control>s", "win.save-copy" },
  { N_ ("Copy as Text"), "<Control>c", "win.copy-text" },
  /* Translators: a heading in Keyboard Shortcuts. */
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
