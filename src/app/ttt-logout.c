#include "app/ttt-logout.h"

#include <gmodule.h>

/* Xlib's XIOErrorHandler. */
typedef int (*XlibHandler) (gpointer display);

static TttStore *protected_store; /* weak */
static XlibHandler gdk_handler;

static int
on_x_server_lost (gpointer display)
{
  if (protected_store != NULL)
    ttt_store_wait (protected_store);

  return gdk_handler (display);
}

/* Wayland has no such handler, but GDK logs a message, as it otherwise hardly does, on its way out.
 */
static GLogWriterOutput
on_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer user_data)
{
  if ((level & G_LOG_LEVEL_MESSAGE) && g_main_context_is_owner (NULL) && protected_store != NULL)
    ttt_store_wait (protected_store);

  return g_log_writer_default (level, fields, n_fields, user_data);
}

void
ttt_logout_protect (TttStore *store)
{
  static gboolean is_hooked;
  GModule *program;
  XlibHandler (*set_handler) (XlibHandler handler);

  g_set_weak_pointer (&protected_store, store);
  if (is_hooked)
    return;

  is_hooked = TRUE;
  program = g_module_open (NULL, G_MODULE_BIND_LAZY);
  g_log_set_writer_func (on_log, NULL, NULL);

  /* Xlib is there only if GTK was built with it. */
  if (g_module_symbol (program, "XSetIOErrorHandler", (gpointer *) &set_handler))
    gdk_handler = set_handler (on_x_server_lost);

  g_module_close (program);
}
