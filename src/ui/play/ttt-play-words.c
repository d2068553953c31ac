#include "ui/play/ttt-play-words.h"

#include <glib/gi18n.h>

#include "model/ttt-keywords.h"
#include "text/ttt-news.h"
#include "ui/frame/ttt-bubble.h"
#include "ui/layout/ttt-size-class.h"
#include "ui/paint/ttt-style.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-follow.h"
#include "ui/platform/ttt-resources.h"
#include "ui/play/ttt-announcer.h"
#include "ui/players/ttt-player-face.h"
#include "ui/widgets/ttt-button.h"
#include "ui/widgets/ttt-face.h"
#include "ui/widgets/ttt-pips.h"

struct _TttPlayWords
{
  GtkBox parent_instance;

  TttOffers *offers;
  TttAnnouncer *announcer;
  gboolean is_wide;
  gboolean gives_way;

  TttBubble *bubble;
  GtkWidget *stars_box;
  TttFace *stars_face;
  TttPips *stars;
  GtkWidget *level_button;
  GtkWidget *buddy_button;
};

G_DEFINE_FINAL_TYPE (TttPlayWords, ttt_play_words, GTK_TYPE_BOX)

enum
{
  PROP_OFFERS = 1,
};

static gboolean
is_covered (TttPlayWords *self)
{
  return self->gives_way && !self->is_wide;
}

/* As it has grown for the person who plays against the computer. */
static const char *
find_buddy_face (TttPlayWords *self)
{
  TttGame *game = ttt_offers_get_game (self->offers);
  TttMatch *match = ttt_game_get_match (game);
  TttSide side = ttt_match_get_computer_side (match) == TTT_SIDE_X ? TTT_SIDE_O : TTT_SIDE_X;

  return ttt_buddy_face_lookup (ttt_game_get_people (game), ttt_match_get_player (match, side),
                                ttt_match_get_setup (match)->variant);
}

static void
update_opponents (TttPlayWords *self)
{
  static const char *const texts[TTT_N_LEVELS] = {
    /* Translators: a short button that offers a match against Easy, a computer player. */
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
  g_object_set (self->buddy_button, "face", find_buddy_face (self), "icon-only", faces_only, NULL);
}

static void
update_stars (TttPlayWords *self)
{
  int stars = ttt_offers_get_n_stars (self->offers);
  g_autofree char *name = ttt_news_stars (stars);
  gboolean is_offered;

  g_object_get (self->offers, "stars", &is_offered, NULL);
  gtk_widget_set_visible (self->stars_box, is_offered && !is_covered (self));
  ttt_face_set_face (self->stars_face, find_buddy_face (self));
  g_object_set (self->stars, "total", TTT_BUDDY_LAST_STEP, "count", stars, NULL);
  ttt_widget_set_accessible_name (self->stars_box, name);
}

static void
fit_bubble (TttPlayWords *self, TttMatch *match)
{
  int n_offers = ttt_offers_count (self->offers);
  gboolean fits = n_offers <= (self->is_wide ? 2 : 1) && !is_covered (self);
  gboolean has_words = fits && ttt_bubble_get_news (self->bubble).words != NULL;
  gboolean has_stars = gtk_widget_get_visible (self->stars_box);

  g_object_set (self->bubble, "folded", !fits, NULL);

  /* Beside a button, a bubble would look like another. */
  ttt_widget_set_class (self->bubble, "plain", n_offers > 0);

  if (is_covered (self))
    {
      gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_END);
      return;
    }

  /* An ending's bubble hugs its words, which leaves the confetti its room. */
  gtk_widget_set_halign (GTK_WIDGET (self->bubble), (ttt_match_is_over (match) && n_offers == 0) ||
                                                            (self->is_wide && !has_words)
                                                        ? GTK_ALIGN_CENTER
                                                        : GTK_ALIGN_FILL);
  gtk_widget_set_halign (GTK_WIDGET (self), self->is_wide || (n_offers == 0 && !has_stars)
                                                ? GTK_ALIGN_FILL
                                                : GTK_ALIGN_CENTER);
}

static void
update (TttPlayWords *self)
{
  update_stars (self);
  fit_bubble (self, ttt_game_get_shown (ttt_offers_get_game (self->offers)));
  update_opponents (self);
}

static void
on_shape_changed (GtkWidget *widget, gboolean wide)
{
  TttPlayWords *self = TTT_PLAY_WORDS (widget);

  self->is_wide = wide;
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self),
                                  wide ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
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
  g_type_ensure (TTT_TYPE_FACE);
  g_type_ensure (TTT_TYPE_PIPS);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("play/ttt-play-words"));
  gtk_widget_class_set_css_name (widget_class, "playwords");
  gtk_widget_class_bind_template_child (widget_class, TttPlayWords, bubble);
  gtk_widget_class_bind_template_child (widget_class, TttPlayWords, stars_box);
  gtk_widget_class_bind_template_child (widget_class, TttPlayWords, stars_face);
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
ttt_play_words_follow (TttPlayWords *self, TttOffers *offers, TttPlayHeading *heading)
{
  TttGame *game = ttt_offers_get_game (offers);

  g_return_if_fail (TTT_IS_PLAY_WORDS (self) && self->offers == NULL);

  self->offers = g_object_ref (offers);
  self->announcer = ttt_announcer_new (offers, self->bubble);
  g_object_notify (G_OBJECT (self), "offers");
  ttt_play_heading_follow (heading, game, self->bubble);

  ttt_follow (self, offers, "changed", G_CALLBACK (update));
  ttt_follow (self, ttt_game_get_people (game), "changed", G_CALLBACK (update));
  ttt_follow (self->stars, game, "climbed", G_CALLBACK (ttt_pips_climb));
  update (self);
}

void
ttt_play_words_give_way (TttPlayWords *self, gboolean gives_way)
{
  g_return_if_fail (TTT_IS_PLAY_WORDS (self));

  if (self->gives_way == gives_way)
    return;

  self->gives_way = gives_way;
  update (self);
}
