#include "ui/help/ttt-about.h"

#include <glib/gi18n.h>

#include "ui/frame/ttt-dialog.h"
#include "ui/layout/ttt-layout.h"
#include "ui/widgets/ttt-button.h"

#define WIDTH_EM 24
#define LOGO_SIZE 112
#define LICENSE_URI "https://opensource.org/license/mit"

static void
add_words (GtkBox *box, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify",
                                   GTK_JUSTIFY_CENTER, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  gtk_box_append (box, label);
}

static void
show_license (GAppLaunchContext *context)
{
  g_app_info_launch_default_for_uri (LICENSE_URI, context, NULL);
}

static GtkWidget *
create_content (const char *version, GAppLaunchContext *browser_context)
{
  const char *id = g_application_get_application_id (g_application_get_default ());
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                              "valign", GTK_ALIGN_CENTER, NULL);
  /* Translators: say who or what made this translation. */
  const char *translators = _ ("translator-credits");
  /* Translators: a link in About. “MIT” is the licence's name, and stays as it is. */
  const char *license = _ ("MIT License");
  GtkWidget *link =
      g_object_new (TTT_TYPE_BUTTON, "text", license, "halign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (box), "sheet");
  gtk_box_append (box, g_object_new (GTK_TYPE_IMAGE, "icon-name", id, "pixel-size", LOGO_SIZE,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  add_words (box, g_get_application_name (), "status");
  add_words (box, version, "quiet");
  add_words (box, _ ("Play three in a row, and learn not to lose"), NULL);
  add_words (box, _ ("© 2026 The Tic-Tac-Toe contributors"), "quiet");
  if (!g_str_equal (translators, "translator-credits"))
    add_words (box, translators, "quiet");

  gtk_widget_add_css_class (link, "link");
  g_signal_connect_object (link, "clicked", G_CALLBACK (show_license), browser_context,
                           G_CONNECT_SWAPPED);
  gtk_box_append (box, link);
  return GTK_WIDGET (box);
}

GtkWindow *
ttt_about_new (GtkWindow *parent, const char *version, GAppLaunchContext *browser_context)
{
  GtkWindow *about = g_object_new (
      TTT_TYPE_DIALOG, "title", _ ("About Tic-Tac-Toe"), "transient-for", parent, "titlebar",
      g_object_new (GTK_TYPE_HEADER_BAR, "decoration-layout", ":close", NULL), "child",
      create_content (version, browser_context), NULL);

  ttt_dialog_fit_to_screen (about, (int) (WIDTH_EM * ttt_widget_get_em (parent)));
  return about;
}
