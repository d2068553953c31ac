#include "ui/play/ttt-play-words.h"

#include <glib/gi18n.h>

#include "model/ttt-keywords.h"
#include "text/ttt-news.h"
#include "ui/frame/ttt-bubble.h"
#include "ui/layout/ttt-flex-box.h"
#include "ui/layout/ttt-size-class.h"
#include "ui/paint/ttt-style.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-follow.h"
#include "ui/platform/ttt-resources.h"
#include "ui/play/ttt-announcer.h"
#include "ui/play/ttt-coin.h"
#include "ui/players/ttt-player-face.h"
#include "ui/widgets/ttt-button.h"
#include "ui/widgets/ttt-fit-label.h"
#include "ui/widgets/ttt-icon.h"
#include "ui/widgets/ttt-pips.h"

struct _TttPlayWords
{
  GtkBox parent_instance;

  TttOffers *offers;
  TttAnnouncer *announcer;
  gboolean is_wide;

  TttPlayerFace *face;
  TttCoin *coin;
  GtkWidget *trophy;
  GtkWidget *row;
  TttBubble *bubble;
  GtkWidget *stars_box;
  TttPips *stars;
  GtkWidget *level_button;
  GtkWidget *buddy_button;
};

G_DEFINE_FINAL_TYPE (TttPlayWords, ttt_play_words, GTK_TYPE_BOX)

enum
{
  PROP_OFFERS = 1,
};

static void
update_opponents (TttPlayWords *self)
{
  static const char *const texts[TTT_N_LEVELS] = {
    N_ ("Try Easy"),
    N_ ("Try Medium"),
    N_ ("Try Hard"),
  };
  /* Three offers fit in one row only if two of them are faces. */
  gboolean faces_only = ttt_offers_count (self->offers) > 2 && !self->is_wide;
  TttLevel level;

  if (ttt_offers_get_level (self->offers, &level))
    g_object_set (self->level_button, "text", _ (texts[level]), "face", ttt_level_keywords[level],
                  "icon-only", faces_only, NULL);
  g_object_set (self->buddy_button, "icon-only", faces_only, NULL);
}

static void
update_stars (TttPlayWords *self)
{
  int stars = ttt_offers_get_n_stars (self->offers);
  g_autofree char *name = ttt_news_stars (stars);

  g_object_set (self->stars, "total", TTT_BUDDY_LAST_STEP, "count", stars, NULL);
  ttt_widget_set_accessible_name (self->stars_box, name);
}

static void
fit_bubble (TttPlayWords *self, TttMatch *match)
{
  int n_offers = ttt_offers_count (self->offers);
  gboolean fits = n_offers <= (self->is_wide ? 2 : 1);
  gboolean has_words = fits && ttt_bubble_get_news (self->bubble).words != NULL;
  gboolean has_stars = gtk_widget_get_visible (self->stars_box);

  g_object_set (self->bubble, "folded", !fits, NULL);

  /* Beside a button, a bubble would look like another. */
  ttt_widget_set_class (self->bubble, "plain", n_offers > 0);

  /* An ending's bubble hugs its words, which leaves the confetti its room. */
  gtk_widget_set_halign (GTK_WIDGET (self->bubble), (ttt_match_is_over (match) && n_offers == 0) ||
                                                            (self->is_wide && !has_words)
                                                        ? GTK_ALIGN_CENTER
                                                        : GTK_ALIGN_FILL);
  gtk_widget_set_halign (self->row, self->is_wide || (n_offers == 0 && !has_stars)
                                        ? GTK_ALIGN_FILL
                                        : GTK_ALIGN_CENTER);
}

/* In a wide window the words stand under one card, whichever player they are about. */
static void
update_face (TttPlayWords *self, TttMatch *match)
{
  TttSide winner = ttt_match_get_winner (match);
  TttPlayer *player = winner != TTT_SIDE_NONE ? ttt_match_get_player (match, winner)
                                              : ttt_match_get_player_to_move (match);

  g_object_set (self->face, "player", player, "glad", ttt_match_is_won_by_person (match), "visible",
                self->is_wide && player != NULL && !gtk_widget_get_visible (self->trophy) &&
                    !gtk_widget_get_visible (GTK_WIDGET (self->coin)),
                NULL);
}

static void
update (TttPlayWords *self)
{
  TttGame *game = ttt_offers_get_game (self->offers);
  TttMatch *match = ttt_game_get_shown (game);
  const TttSetup *setup = ttt_match_get_setup (match);

  gtk_widget_set_visible (self->trophy, ttt_match_get_series_winner (match) != TTT_SIDE_NONE);
  ttt_coin_set_side (self->coin, setup->first);
  gtk_widget_set_visible (GTK_WIDGET (self->coin),
                          setup->starter == TTT_STARTER_COIN && ttt_match_get_n_moves (match) == 0);
  update_face (self, match);
  fit_bubble (self, match);
  update_stars (self);
  update_opponents (self);
}

static void
on_shape_changed (GtkWidget *widget, gboolean wide)
{
  TttPlayWords *self = TTT_PLAY_WORDS (widget);

  self->is_wide = wide;
  if (self->offers != NULL)
    update (self);
}

static void
ttt_play_words_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, TTT_PLAY_WORDS (object)->offers);
}

static void
ttt_play_words_dispose (GObject *object)
{
  g_clear_object (&TTT_PLAY_WORDS (object)->announcer);
  g_clear_object (&TTT_PLAY_WORDS (object)->offers);

  G_OBJECT_CLASS (ttt_play_words_parent_class)->dispose (object);
}

static void
ttt_play_words_class_init (TttPlayWordsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ttt_play_words_get_property;
  object_class->dispose = ttt_play_words_dispose;

  g_object_class_install_property (object_class, PROP_OFFERS,
                                   g_param_spec_object ("offers", NULL, NULL, TTT_TYPE_OFFERS,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (TTT_TYPE_BUBBLE);
  g_type_ensure (TTT_TYPE_BUTTON);
  g_type_ensure (TTT_TYPE_COIN);
  g_type_ensure (TTT_TYPE_FIT_LABEL);
  g_type_ensure (TTT_TYPE_FLEX_BOX);
  g_type_ensure (TTT_TYPE_ICON);
  g_type_ensure (TTT_TYPE_PIPS);
  g_type_ensure (TTT_TYPE_PLAYER_FACE);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("play/ttt-play-words"));
  gtk_widget_class_set_css_name (widget_class, "playwords");
  gtk_widget_class_bind_template_child (widget_class, TttPlayWords, face);
  gtk_widget_class_bind_template_child (widget_class, TttPlayWords, coin);
  gtk_widget_class_bind_template_child (widget_class, TttPlayWords, trophy);
  gtk_widget_class_bind_template_child (widget_class, TttPlayWords, row);
  gtk_widget_class_bind_template_child (widget_class, TttPlayWords, bubble);
  gtk_widget_class_bind_template_child (widget_class, TttPlayWords, stars_box);
  gtk_widget_class_bind_template_child (widget_class, TttPlayWords, stars);
  gtk_widget_class_bind_template_child (widget_class, TttPlayWords, level_button);
  gtk_widget_class_bind_template_child (widget_class, TttPlayWords, buddy_button);
}

static void
ttt_play_words_init (TttPlayWords *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ttt_size_class_watch (GTK_WIDGET (self), on_shape_changed);
}

void
ttt_play_words_follow (TttPlayWords *self, TttOffers *offers)
{
  TttGame *game = ttt_offers_get_game (offers);

  g_return_if_fail (TTT_IS_PLAY_WORDS (self) && self->offers == NULL);

  self->offers = g_object_ref (offers);
  self->announcer = ttt_announcer_new (offers, self->bubble);
  g_object_notify (G_OBJECT (self), "offers");
  ttt_player_face_set_people (self->face, ttt_game_get_people (game));

  ttt_follow (self, offers, "changed", G_CALLBACK (update));
  ttt_follow (self->coin, game, "started", G_CALLBACK (ttt_coin_flip));
  ttt_follow (self->stars, game, "climbed", G_CALLBACK (ttt_pips_climb));
  update (self);
}
