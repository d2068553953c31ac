/* Like g_strstrip(), but also for the no-break and other spaces that come with pasted text. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* @text must be valid UTF-8. Returns a copy, owned by the caller. */
char *ttt_trim (const char *text);

G_END_DECLS
