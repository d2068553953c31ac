#include "ui/grown-ups/ttt-erasure-question.h"

#include <glib/gi18n.h>

#include "ui/frame/ttt-confirm-dialog.h"
#include "ui/players/ttt-player-face.h"

/* Takes @line, and says nothing of none. */
static void
add_count (GStrvBuilder *lines, guint count, char *line)
{
  if (count > 0)
    g_strv_builder_add (lines, line);

  g_free (line);
}

static GtkWindow *
create (GtkWindow *parent, TttPeople *people, TttPlayer *person, GStrvBuilder *lines)
{
  g_auto (GStrv) sentences = NULL;
  g_autofree char *text = NULL;
  GtkWindow *dialog;

  /* Translators: to a grown-up, under what a reset or a removal will delete. */
  g_strv_builder_add (lines, _ ("You can undo this until you leave the page."));
  sentences = g_strv_builder_end (lines);
  text = g_strjoinv ("\n\n", sentences);

  dialog = ttt_confirm_dialog_new (parent, text);
  ttt_confirm_dialog_set_subject (
      TTT_CONFIRM_DIALOG (dialog),
      g_object_new (TTT_TYPE_PLAYER_FACE, "people", people, "player", person, NULL),
      ttt_player_get_name (person));
  return dialog;
}

GtkWindow *
ttt_erasure_question_new_reset (GtkWindow *parent,
                                TttPeople *people,
                                TttPlayer *person,
                                guint n_unfinished)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();
  GtkWindow *dialog;

  g_strv_builder_add (lines, _ ("This player’s stars, stickers and hats will be deleted, and Buddy "
                                "will be easy again."));
  add_count (
      lines, n_unfinished,
      g_strdup_printf (ngettext ("%u unfinished match against the computer will be deleted.",
                                 "%u unfinished matches against the computer will be deleted.",
                                 n_unfinished),
                       n_unfinished));
  g_strv_builder_add (lines, _ ("Finished matches stay in the history."));

  dialog = create (parent, people, person, lines);
  /* Translators: the title of a question to a grown-up. */
  gtk_window_set_title (dialog, _ ("Reset Progress?"));
  /* Translators: a button that deletes a player's stars and stickers. */
  ttt_confirm_dialog_set_answer (TTT_CONFIRM_DIALOG (dialog), C_ ("progress", "Reset"), "again");
  return dialog;
}

GtkWindow *
ttt_erasure_question_new_removal (GtkWindow *parent,
                                  TttPeople *people,
                                  TttPlayer *person,
                                  guint n_finished,
                                  guint n_unfinished)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();
  GtkWindow *dialog;

  g_strv_builder_add (lines, _ ("This player will be removed, with all stars and stickers."));
  add_count (lines, n_finished,
             g_strdup_printf (ngettext ("%u finished match against the computer will be deleted.",
                                        "%u finished matches against the computer will be deleted.",
                                        n_finished),
                              n_finished));
  add_count (lines, n_unfinished,
             g_strdup_printf (ngettext ("%u unfinished match will be deleted.",
                                        "%u unfinished matches will be deleted.", n_unfinished),
                              n_unfinished));
  g_strv_builder_add (lines,
                      _ ("Finished matches with another person stay in that person’s history."));

  dialog = create (parent, people, person, lines);
  gtk_window_set_title (dialog, _ ("Remove Player?"));
  /* Translators: a button that removes a player from the game. */
  ttt_confirm_dialog_set_answer (TTT_CONFIRM_DIALOG (dialog), C_ ("player", "Remove"), "delete");
  return dialog;
}
