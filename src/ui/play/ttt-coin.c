#include "ui/play/ttt-coin.h"

#include <math.h>

#include "ui/board/ttt-mark.h"
#include "ui/layout/ttt-layout.h"
#include "ui/paint/ttt-animation.h"
#include "ui/paint/ttt-style.h"

#define FLIP_MS 900
#define HALF_TURNS 5

struct _TttCoin
{
  GtkWidget parent_instance;

  GtkWidget *up;
  GtkWidget *down;
  TttAnimation flip;
};

G_DEFINE_FINAL_TYPE (TttCoin, ttt_coin, GTK_TYPE_WIDGET)

static void
ttt_coin_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TttCoin *self = TTT_COIN (widget);
  double angle = (1 - ttt_animation_get_value (&self->flip)) * HALF_TURNS * G_PI;
  float facing = (float) cos (angle);
  float middle = (float) gtk_widget_get_width (widget) / 2;

  /* Seen edge on, the coin still has some thickness. */
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (middle, 0));
  gtk_snapshot_scale (snapshot, MAX (fabsf (facing), 0.1F), 1);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-middle, 0));
  gtk_widget_snapshot_child (widget, facing >= 0 ? self->up : self->down, snapshot);
}

static void
ttt_coin_dispose (GObject *object)
{
  ttt_widget_unparent_children (object);

  G_OBJECT_CLASS (ttt_coin_parent_class)->dispose (object);
}

static void
ttt_coin_class_init (TttCoinClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_coin_dispose;
  widget_class->snapshot = ttt_coin_snapshot;

  gtk_widget_class_set_css_name (widget_class, "coin");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ttt_coin_init (TttCoin *self)
{
  self->up = ttt_mark_new ();
  self->down = ttt_mark_new ();
  gtk_widget_add_css_class (self->up, "card");
  gtk_widget_add_css_class (self->down, "card");
  gtk_widget_set_parent (self->up, GTK_WIDGET (self));
  gtk_widget_set_parent (self->down, GTK_WIDGET (self));
}

void
ttt_coin_set_side (TttCoin *self, TttSide side)
{
  g_return_if_fail (TTT_IS_COIN (self));

  ttt_mark_set (TTT_MARK (self->up), side, TTT_MARK_PLAYED);
  ttt_widget_set_side (self->down, side);
}

void
ttt_coin_flip (TttCoin *self)
{
  g_return_if_fail (TTT_IS_COIN (self));

  ttt_animation_start (&self->flip, GTK_WIDGET (self), 0, FLIP_MS);
}
