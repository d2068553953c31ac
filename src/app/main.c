#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "app/ttt-application.h"
#include "app/ttt-environment.h"

int
main (int argc, char **argv)
{
  g_autofree char *locale_dir = ttt_environment_find_locale_dir ();
  g_autoptr (TttApplication) application = NULL;

  ttt_environment_prepare ();

  /* Where the user's locale is not installed, the game goes on in English. */
  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, locale_dir);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_application_name (_ ("Tic-Tac-Toe"));

  application = ttt_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
