#include "app/ttt-logout.h"

#include <gmodule.h>
#include <string.h>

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

static const char *
find_text (const GLogField *fields, gsize n_fields, const char *key)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, key) && fields[i].length < 0)
      return fields[i].value;

  return "";
}

/* Wayland has no such handler. GDK's last act there is an untranslated message, such as "Lost
 * connection to Wayland compositor." or "Error flushing display: Broken pipe". */
static gboolean
tells_of_lost_display (GLogLevelFlags level, const GLogField *fields, gsize n_fields)
{
  const char *message = find_text (fields, n_fields, "MESSAGE");

  return (level & G_LOG_LEVEL_MESSAGE) &&
         g_str_equal (find_text (fields, n_fields, "GLIB_DOMAIN"), "Gdk") &&
         (g_str_has_prefix (message, "Lost connection") ||
          (g_str_has_prefix (message, "Error") && strstr (message, "display") != NULL));
}

static GLogWriterOutput
on_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer user_data)
{
  if (tells_of_lost_display (level, fields, n_fields) && g_main_context_is_owner (NULL) &&
      protected_store != NULL)
    ttt_store_wait (protected_store);

  return g_log_writer_default (level, fields, n_fields, user_data);
}

static gpointer
install_hooks (gpointer data)
{
  GModule *program = g_module_open (NULL, G_MODULE_BIND_LAZY);
  XlibHandler (*set_handler) (XlibHandler handler);

  g_log_set_writer_func (on_log, NULL, NULL);

  /* Xlib is there only if GTK was built with it. */
  if (g_module_symbol (program, "XSetIOErrorHandler", (gpointer *) &set_handler))
    gdk_handler = set_handler (on_x_server_lost);

  g_module_close (program);
  return NULL;
}

void
ttt_logout_protect (TttStore *store)
{
  static GOnce once = G_ONCE_INIT;

  g_set_weak_pointer (&protected_store, store);
  g_once (&once, install_hooks, NULL);
}
