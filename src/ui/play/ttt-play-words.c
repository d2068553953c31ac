#include "ui/play/ttt-play-words.h"

#include <glib/gi18n.h>

#include "model/play/ttt-series.h"
#include "model/ttt-keywords.h"
#include "text/ttt-coaching.h"
#include "text/ttt-news.h"
#include "ui/layout/ttt-flex-box.h"
#include "ui/layout/ttt-size-class.h"
#include "ui/paint/ttt-style.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-follow.h"
#include "ui/platform/ttt-resources.h"
#include "ui/play/ttt-coin.h"
#include "ui/players/ttt-player-face.h"
#include "ui/widgets/ttt-button.h"
#include "ui/widgets/ttt-fit-label.h"
#include "ui/widgets/ttt-icon.h"
#include "ui/widgets/ttt-pips.h"

struct _TttPlayWords
{
  GtkBox parent_instance;

  TttGame *game;
  GSettings *settings;
  TttReview *review;
  gboolean is_wide;
  gboolean is_new_board; /* as of when the match began */
  GError *refusal;       /* shown until anything else happens */

  TttPlayerFace *face;
  TttCoin *coin;
  GtkWidget *trophy;
  TttFitLabel *status;
  GtkWidget *row;
  TttFitLabel *note;
  GtkWidget *stars_box;
  TttPips *stars;
  GtkWidget *rules_button;
  GtkWidget *lesson_button;
  GtkWidget *finish_button;
  GtkWidget *better_move_button;
  GtkWidget *turning_point_button;
  GtkWidget *level_button;
  GtkWidget *buddy_button;
};

G_DEFINE_FINAL_TYPE (TttPlayWords, ttt_play_words, GTK_TYPE_BOX)

static const char *
get_known_key (TttPlayWords *self)
{
  return ttt_variant_known_keys[ttt_position_get_variant (ttt_game_get_position (self->game))];
}

/* A board's rules are offered until they are read, or a match on it has been played out. */
static gboolean
offers_rules (TttPlayWords *self)
{
  return get_known_key (self) != NULL && !ttt_game_is_practice (self->game) &&
         !g_settings_get_boolean (self->settings, get_known_key (self));
}

/* Buddy's side in a match that can earn a star, else TTT_SIDE_NONE. */
static TttSide
find_buddy (TttPlayWords *self)
{
  TttMatch *match = ttt_game_get_match (self->game);
  TttSide side = ttt_match_get_computer_side (match);

  if (ttt_game_is_practice (self->game))
    return TTT_SIDE_NONE;

  return side != TTT_SIDE_NONE && ttt_player_is_buddy (ttt_match_get_player (match, side))
             ? side
             : TTT_SIDE_NONE;
}

/* The sentence that is most worth saying now, or NULL. */
static char *
choose_note (TttPlayWords *self)
{
  TttMatch *match = ttt_game_get_shown (self->game);
  TttAdviser *adviser = ttt_game_get_adviser (self->game);
  gboolean is_practice = ttt_game_is_practice (self->game);

  if (g_error_matches (self->refusal, TTT_MOVE_ERROR, TTT_MOVE_ERROR_WRONG_BLOCK))
    return ttt_news_where_to_play (match);
  if (ttt_game_is_dead (self->game))
    return g_strdup (ttt_news_dead_match ());
  if (ttt_adviser_get_slip (adviser) != NULL)
    return ttt_news_slip (match, ttt_adviser_get_slip (adviser));
  if (ttt_adviser_get_hint (adviser) != NULL)
    return g_strdup (ttt_coaching_hint (ttt_adviser_get_hint (adviser)));

  /* Against Buddy the stars have the row, but for a kind word after a loss. */
  if (find_buddy (self) != TTT_SIDE_NONE && find_buddy (self) != ttt_match_get_winner (match))
    return NULL;
  if (ttt_match_is_over (match))
    return ttt_news_ending (match, is_practice);

  /* A small board's answers come at once. */
  if (ttt_game_get_thinking (self->game) &&
      !ttt_position_get_traits (ttt_match_get_position (match))->is_small)
    return g_strdup (_ ("Thinking…"));
  if (is_practice)
    return g_strdup (ttt_match_get_computer_side (match) == TTT_SIDE_O
                         ? _ ("You are X. This is practice, so nothing is counted.")
                         : _ ("You are O. This is practice, so nothing is counted."));

  return NULL;
}

/* Returns 1 if @widget is shown, for counting. */
static int
show (GtkWidget *widget, gboolean visible)
{
  gtk_widget_set_visible (widget, visible);
  return visible ? 1 : 0;
}

/* Each of these returns how many offers it shows. */

static int
offer_help (TttPlayWords *self, gboolean has_room)
{
  gboolean is_new =
      has_room && self->is_new_board && !ttt_match_is_over (ttt_game_get_match (self->game));

  return show (self->rules_button, is_new && offers_rules (self)) +
         show (self->lesson_button, is_new) +
         show (self->finish_button, ttt_game_is_dead (self->game));
}

static int
offer_review (TttPlayWords *self)
{
  gboolean is_settled = self->review != NULL && ttt_review_is_settled (self->review);
  gboolean has_mistake = is_settled && ttt_review_get_deciding_step (self->review) > 0;

  show (self->better_move_button, has_mistake);
  show (self->turning_point_button, is_settled && !has_mistake);

  /* Its room is kept from the start. */
  return self->review != NULL ? 1 : 0;
}

static int
offer_opponents (TttPlayWords *self)
{
  static const char *const texts[TTT_N_LEVELS] = {
    N_ ("Try Easy"),
    N_ ("Try Medium"),
    N_ ("Try Hard"),
  };
  TttMatch *match = ttt_game_get_match (self->game);
  gboolean is_counted = !ttt_game_is_practice (self->game);
  TttLevel level;
  gboolean has_level = is_counted && ttt_series_suggest_level (match, &level);
  gboolean has_buddy = is_counted && ttt_series_suggests_buddy (match);
  /* Three offers fit in one row only if two of them are faces. */
  gboolean faces_only = has_level && has_buddy && !self->is_wide;

  if (has_level)
    g_object_set (self->level_button, "text", _ (texts[level]), "face", ttt_level_keywords[level],
                  "icon-only", faces_only, NULL);
  g_object_set (self->buddy_button, "icon-only", faces_only, NULL);

  return show (self->level_button, has_level) + show (self->buddy_button, has_buddy);
}

static void
update_stars (TttPlayWords *self, gboolean has_room)
{
  TttMatch *match = ttt_game_get_match (self->game);
  TttSide buddy = find_buddy (self);
  g_autofree char *name = NULL;
  int stars;

  gtk_widget_set_visible (self->stars_box, has_room && buddy != TTT_SIDE_NONE);
  if (buddy == TTT_SIDE_NONE)
    return;

  stars = ttt_people_get_highest_step (ttt_game_get_people (self->game),
                                       ttt_match_get_player (match, ttt_side_other (buddy)),
                                       ttt_match_get_setup (match)->variant);
  stars = MAX (stars, ttt_player_get_step (ttt_match_get_player (match, buddy)));
  name = ttt_news_stars (stars);
  g_object_set (self->stars, "total", TTT_BUDDY_LAST_STEP, "count", stars, NULL);
  ttt_widget_set_accessible_name (self->stars_box, name);
}

static void
update_row (TttPlayWords *self)
{
  g_autofree char *note = choose_note (self);
  int n_offers = offer_help (self, note == NULL) + offer_review (self) + offer_opponents (self);

  if (n_offers > (self->is_wide ? 2 : 1))
    g_clear_pointer (&note, g_free);

  update_stars (self, note == NULL && n_offers == 0);
  ttt_fit_label_set_phrase (self->note, note != NULL ? note : "");

  /* Beside a button, a bubble would look like another. */
  ttt_widget_set_class (self->note, "bubble", n_offers == 0);

  /* Above the board, even an empty note keeps the row's height. */
  gtk_widget_set_visible (GTK_WIDGET (self->note), note != NULL || !self->is_wide);

  /* An ending's bubble hugs its words, which leaves the confetti its room. */
  gtk_widget_set_halign (GTK_WIDGET (self->note),
                         ttt_match_is_over (ttt_game_get_match (self->game)) && n_offers == 0
                             ? GTK_ALIGN_CENTER
                             : GTK_ALIGN_FILL);
  gtk_widget_set_halign (self->row, self->is_wide || (note != NULL && n_offers == 0)
                                        ? GTK_ALIGN_FILL
                                        : GTK_ALIGN_CENTER);
}

/* In a wide window the words stand under one card, whichever player they are about. */
static void
update_face (TttPlayWords *self)
{
  TttMatch *match = ttt_game_get_shown (self->game);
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
  TttMatch *match = ttt_game_get_shown (self->game);
  const TttSetup *setup = ttt_match_get_setup (match);
  g_autofree char *headline = ttt_news_headline (match);

  ttt_fit_label_set_phrase (self->status,
                            self->refusal != NULL ? self->refusal->message : headline);
  gtk_widget_set_visible (self->trophy, ttt_match_get_series_winner (match) != TTT_SIDE_NONE);
  ttt_coin_set_side (self->coin, setup->first);
  gtk_widget_set_visible (GTK_WIDGET (self->coin), setup->starter == TTT_STARTER_COIN &&
                                                       ttt_match_get_n_moves (match) == 0 &&
                                                       !ttt_game_is_practice (self->game));
  update_face (self);
  update_row (self);
}

static void
on_news (TttPlayWords *self)
{
  g_clear_error (&self->refusal);
  update (self);
}

static void
on_refused (TttPlayWords *self, const GError *error)
{
  g_clear_error (&self->refusal);
  self->refusal = g_error_copy (error);
  update (self);
}

static void
on_match_changed (TttPlayWords *self)
{
  self->is_new_board = offers_rules (self);
  update (self);
}

static void
on_ended (TttPlayWords *self)
{
  if (offers_rules (self))
    g_settings_set_boolean (self->settings, get_known_key (self), TRUE);
}

static void
on_shape_changed (GtkWidget *widget, gboolean wide)
{
  TttPlayWords *self = TTT_PLAY_WORDS (widget);

  self->is_wide = wide;
  if (self->game != NULL)
    update (self);
}

static void
ttt_play_words_dispose (GObject *object)
{
  TttPlayWords *self = TTT_PLAY_WORDS (object);

  g_clear_object (&self->game);
  g_clear_object (&self->settings);
  g_clear_object (&self->review);
  g_clear_error (&self->refusal);

  G_OBJECT_CLASS (ttt_play_words_parent_class)->dispose (object);
}

static void
ttt_play_words_class_init (TttPlayWordsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_play_words_dispose;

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
  gtk_widget_class_bind_template_child (widget_class, TttPlayWords, status);
  gtk_widget_class_bind_template_child (widget_class, TttPlayWords, row);
  gtk_widget_class_bind_template_child (widget_class, TttPlayWords, note);
  gtk_widget_class_bind_template_child (widget_class, TttPlayWords, stars_box);
  gtk_widget_class_bind_template_child (widget_class, TttPlayWords, stars);
  gtk_widget_class_bind_template_child (widget_class, TttPlayWords, rules_button);
  gtk_widget_class_bind_template_child (widget_class, TttPlayWords, lesson_button);
  gtk_widget_class_bind_template_child (widget_class, TttPlayWords, finish_button);
  gtk_widget_class_bind_template_child (widget_class, TttPlayWords, better_move_button);
  gtk_widget_class_bind_template_child (widget_class, TttPlayWords, turning_point_button);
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
ttt_play_words_follow (TttPlayWords *self, TttGame *game, GSettings *settings)
{
  g_return_if_fail (TTT_IS_PLAY_WORDS (self) && self->game == NULL);

  self->game = g_object_ref (game);
  self->settings = g_object_ref (settings);
  ttt_player_face_set_people (self->face, ttt_game_get_people (game));

  ttt_follow (self, game, "notify::match", G_CALLBACK (on_match_changed));
  ttt_follow (self, game, "notify::shown", G_CALLBACK (on_news));
  ttt_follow (self, game, "notify::thinking", G_CALLBACK (update_row));
  ttt_follow (self, game, "refused", G_CALLBACK (on_refused));
  ttt_follow (self, game, "ended", G_CALLBACK (on_ended));
  ttt_follow (self, ttt_game_get_adviser (game), "hinted", G_CALLBACK (on_news));
  ttt_follow (self, ttt_game_get_adviser (game), "held", G_CALLBACK (on_news));
  ttt_follow (self, settings, "changed", G_CALLBACK (update_row));
  ttt_follow (self->coin, game, "started", G_CALLBACK (ttt_coin_flip));
  ttt_follow (self->stars, game, "climbed", G_CALLBACK (ttt_pips_climb));
  on_match_changed (self);
}

void
ttt_play_words_set_review (TttPlayWords *self, TttReview *review)
{
  g_return_if_fail (TTT_IS_PLAY_WORDS (self));

  if (g_set_object (&self->review, review) && review != NULL)
    ttt_follow (self, review, "changed", G_CALLBACK (update_row));

  update_row (self);
}
