#include "ui/help/ttt-about.h"

#include <glib/gi18n.h>

/* GTK focuses the first label, and selects all of its text. */
static void
on_shown (GtkWindow *about)
{
  GtkWidget *focus = gtk_window_get_focus (about);

  if (!GTK_IS_LABEL (focus))
    return;

  gtk_label_select_region (GTK_LABEL (focus), 0, 0);
  gtk_window_set_focus (about, NULL);
}

GtkWindow *
ttt_about_new (GtkWindow *parent, const char *icon_name, const char *version)
{
  GtkAboutDialog *about = GTK_ABOUT_DIALOG (gtk_about_dialog_new ());

  gtk_about_dialog_set_logo_icon_name (about, icon_name);
  gtk_about_dialog_set_version (about, version);
  gtk_about_dialog_set_comments (about, _ ("Play three in a row, and learn not to lose"));
  gtk_about_dialog_set_copyright (about, _ ("© 2026 The Tic-Tac-Toe contributors"));
  gtk_about_dialog_set_license_type (about, GTK_LICENSE_MIT_X11);
  /* Translators: say who or what made this translation. */
  gtk_about_dialog_set_translator_credits (about, _ ("translator-credits"));

  g_object_set (about, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  g_signal_connect_after (about, "show", G_CALLBACK (on_shown), NULL);
  return GTK_WINDOW (about);
}
