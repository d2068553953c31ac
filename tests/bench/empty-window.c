/* A GTK application with nothing in it, the size of the game. */

#include <gtk/gtk.h>

static void
on_activate (GtkApplication *application)
{
  GtkWindow *window = GTK_WINDOW (gtk_application_window_new (application));

  gtk_window_set_default_size (window, 400, 600);
  gtk_window_present (window);
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkApplication) application =
      gtk_application_new ("io.github.tictactoe_gtk.EmptyWindow", G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
