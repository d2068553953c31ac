#include "ui/play/ttt-play-heading.h"

#include "ui/platform/ttt-follow.h"
#include "ui/platform/ttt-resources.h"
#include "ui/play/ttt-coin.h"
#include "ui/widgets/ttt-fit-label.h"
#include "ui/widgets/ttt-icon.h"

struct _TttPlayHeading
{
  GtkBox parent_instance;

  TttCoin *coin;
  GtkWidget *trophy;
  TttFitLabel *status;
};

G_DEFINE_FINAL_TYPE (TttPlayHeading, ttt_play_heading, GTK_TYPE_BOX)

static void
update (TttPlayHeading *self, TttGame *game)
{
  TttMatch *match = ttt_game_get_match (game);
  const TttSetup *setup = ttt_match_get_setup (match);

  gtk_widget_set_visible (self->trophy, ttt_match_get_series_winner (match) != TTT_SIDE_NONE);
  ttt_coin_set_side (self->coin, setup->first);
  gtk_widget_set_visible (GTK_WIDGET (self->coin),
                          setup->starter == TTT_STARTER_COIN && ttt_match_get_n_moves (match) == 0);
}

static void
ttt_play_heading_class_init (TttPlayHeadingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TTT_TYPE_COIN);
  g_type_ensure (TTT_TYPE_FIT_LABEL);
  g_type_ensure (TTT_TYPE_ICON);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("play/ttt-play-heading"));
  gtk_widget_class_set_css_name (widget_class, "playheading");
  gtk_widget_class_bind_template_child (widget_class, TttPlayHeading, coin);
  gtk_widget_class_bind_template_child (widget_class, TttPlayHeading, trophy);
  gtk_widget_class_bind_template_child (widget_class, TttPlayHeading, status);
}

static void
ttt_play_heading_init (TttPlayHeading *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ttt_play_heading_follow (TttPlayHeading *self, TttGame *game, TttBubble *bubble)
{
  g_return_if_fail (TTT_IS_PLAY_HEADING (self));

  g_object_set (bubble, "heading", self, NULL);
  g_object_bind_property (bubble, "headline", self->status, "phrase", G_BINDING_SYNC_CREATE);
  ttt_follow (self, game, "changed", G_CALLBACK (update));
  ttt_follow (self->coin, game, "started", G_CALLBACK (ttt_coin_flip));
  update (self, game);
}
