/* A row of dots or stars, of which the first few are earned. It says nothing to a screen reader, so
 * whatever holds it has to give the count in words.
 *
 * Write-only properties:
 *   stars  whether they are stars
 *   total  how many there are
 *   count  how many are earned
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TTT_TYPE_PIPS (ttt_pips_get_type ())
G_DECLARE_FINAL_TYPE (TttPips, ttt_pips, TTT, PIPS, GtkWidget)

/* Shows the last one earned as new: it pops up, and stays larger until the count changes. */
void ttt_pips_climb (TttPips *self);

G_END_DECLS
