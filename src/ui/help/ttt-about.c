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

static gboolean
on_link (GtkAboutDialog *about, const char *uri, GAppLaunchContext *context)
{
  g_app_info_launch_default_for_uri_async (uri, context, NULL, NULL, NULL);
  return TRUE;
}

GtkWindow *
ttt_about_new (GtkWindow *parent, const char *version, GAppLaunchContext *browser_context)
{
  GtkAboutDialog *about = GTK_ABOUT_DIALOG (gtk_about_dialog_new ());

  gtk_about_dialog_set_logo_icon_name (
      about, g_application_get_application_id (g_application_get_default ()));
  gtk_about_dialog_set_version (about, version);
  gtk_about_dialog_set_comments (about, _ ("Play three in a row, and learn not to lose"));
  gtk_about_dialog_set_copyright (about, _ ("© 2026 The Tic-Tac-Toe contributors"));
  gtk_about_dialog_set_license_type (about, GTK_LICENSE_MIT_X11);
  /* Translators: say who or what made this translation. */
  gtk_about_dialog_set_translator_credits (about, _ ("translator-credits"));

  g_object_set (about, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  g_signal_connect_after (about, "show", G_CALLBACK (on_shown), NULL);
  g_object_set_data_full (G_OBJECT (about), "browser-context", g_object_ref (browser_context),
                          g_object_unref);
  g_signal_connect (about, "activate-link", G_CALLBACK (on_link), browser_context);
  return GTK_WINDOW (about);
}
