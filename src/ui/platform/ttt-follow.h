/* The way in which a page or a widget listens to another object. */

#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

/* Calls @callback at each @signal of @source for as long as both objects live, with @listener as
 * its first argument. */
static inline void
ttt_follow (gpointer listener, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, listener, G_CONNECT_SWAPPED);
}

G_END_DECLS
