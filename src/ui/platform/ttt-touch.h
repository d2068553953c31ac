/* Takes every touch that begins on a widget, so that its children get none, and follows the one
 * finger that counts. Places are in the widget's coordinates, and may lie outside it.
 *
 * Signals:
 *   aimed                        ttt_touch_get_aim () may have changed
 *   tapped (double x, double y)  the finger has lifted there
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TTT_TYPE_TOUCH (ttt_touch_get_type ())
G_DECLARE_FINAL_TYPE (TttTouch, ttt_touch, TTT, TOUCH, GObject)

/* For @widget to own. */
TttTouch *ttt_touch_new (GtkWidget *widget);

/* Whether a finger would tap if it lifted now, and if so where. */
gboolean ttt_touch_get_aim (TttTouch *self, graphene_point_t *place);

G_END_DECLS
