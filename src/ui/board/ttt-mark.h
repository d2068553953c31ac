/* An X or an O that fills its room, in that side's colour.
 *
 * Write-only properties:
 *   side  a TttSide, as an int
 */

#pragma once

#include <gtk/gtk.h>

#include "engine/rules/ttt-position.h"

G_BEGIN_DECLS

typedef enum
{
  TTT_MARK_PLAYED,
  TTT_MARK_ON_GOLD, /* played, and dark enough for a gold band */
  TTT_MARK_FAINT,   /* where a click would put it */
  TTT_MARK_DASHED,  /* a suggestion */
} TttMarkStyle;

#define TTT_TYPE_MARK (ttt_mark_get_type ())
G_DECLARE_FINAL_TYPE (TttMark, ttt_mark, TTT, MARK, GtkWidget)

GtkWidget *ttt_mark_new (void);
/* With TTT_SIDE_NONE, nothing is drawn. With @animate, a newly played mark draws itself in. */
void ttt_mark_set (TttMark *self, TttSide side, TttMarkStyle style, gboolean animate);

void ttt_mark_paint (cairo_t *cr, TttSide side, TttMarkStyle style, GdkRectangle area);

G_END_DECLS
