/* The style sheets' colours, for widgets that paint with several. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The colour of the rule "swatch.NAME", which lasts until the next reload. */
const GdkRGBA *ttt_palette_get (const char *name);
/* Call when the style sheets have changed. Every window is drawn again. */
void ttt_palette_reload (void);

G_END_DECLS
