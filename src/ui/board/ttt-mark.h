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
/* With TTT_SIDE_NONE, nothing is drawn. */
void ttt_mark_set (TttMark *self, TttSide side, TttMarkStyle style);
/* A played mark draws itself in, as by a pen. */
void ttt_mark_draw_in (TttMark *self);
/* A mark on gold darkens as its band arrives. */
void ttt_mark_darken (TttMark *self);

void ttt_mark_paint (cairo_t *cr, TttSide side, TttMarkStyle style, GdkRectangle area);

G_END_DECLS
