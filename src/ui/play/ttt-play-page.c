#include "ui/play/ttt-play-page.h"

#include "text/ttt-phrases.h"
#include "ui/frame/ttt-stage.h"
#include "ui/layout/ttt-flex-box.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-follow.h"
#include "ui/platform/ttt-resources.h"
#include "ui/play/ttt-director.h"
#include "ui/play/ttt-play-board.h"
#include "ui/play/ttt-play-sounds.h"
#include "ui/play/ttt-play-words.h"
#include "ui/play/ttt-player-card.h"
#include "ui/widgets/ttt-button.h"

struct _TttPlayPage
{
  TttPage parent_instance;

  TttGame *game;
  TttOffers *offers;
  TttPlayBoard *play_board;
  TttDirector *director;

  TttStage *stage;
  TttPlayerCard *x_card;
  TttPlayerCard *o_card;
  GtkWidget *score;
  GtkLabel *draws;
  TttPlayHeading *heading;
  TttPlayWords *words;
  TttPrizeButton *prize;
  TttBoard *board;
  GtkWidget *play_again_button;
};

G_DEFINE_FINAL_TYPE (TttPlayPage, ttt_play_page, TTT_TYPE_PAGE)

enum
{
  PROP_GAME = 1,
};

enum
{
  SIGNAL_REPLAY,
  SIGNAL_TURNING_POINT,
  SIGNAL_FIND_BETTER_MOVE,
  SIGNAL_LESSON,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
update_score (TttPlayPage *self)
{
  TttMatch *match = ttt_game_get_shown (self->game);
  TttScore tally = ttt_match_get_score (match);
  const TttScore *score = ttt_game_get_record (self->game) != NULL ? &tally : NULL;
  g_autofree char *draws = g_strdup_printf ("%d", tally.draws);
  g_autofree char *name = score != NULL ? ttt_phrases_score (match) : ttt_phrases_marks (match);

  ttt_player_card_show (self->x_card, self->game, TTT_SIDE_X, score);
  ttt_player_card_show (self->o_card, self->game, TTT_SIDE_O, score);
  ttt_label_set_phrase (self->draws, draws);
  ttt_widget_set_accessible_name (self->score, name);
}

/* The computer plays only where it can be seen. */
static void
on_active_changed (TttPlayPage *self)
{
  ttt_game_set_paused (self->game, !ttt_page_get_active (TTT_PAGE (self)));
}

static void
undo_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ttt_game_undo (TTT_PLAY_PAGE (self)->game);
}

static void
redo_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ttt_game_redo (TTT_PLAY_PAGE (self)->game);
}

static void
hint_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ttt_adviser_request_hint (ttt_game_get_adviser (TTT_PLAY_PAGE (self)->game));
}

static void
finish_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ttt_game_finish (TTT_PLAY_PAGE (self)->game);
}

static void
play_again_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  TttGame *game = TTT_PLAY_PAGE (self)->game;

  if (ttt_game_lacks_opponent (game))
    gtk_widget_activate_action (self, "app.new-game", NULL);
  else
    ttt_game_play_again (game);
}

static void
change_level_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ttt_offers_accept_level (TTT_PLAY_PAGE (self)->offers);
}

static void
try_buddy_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ttt_offers_accept_buddy (TTT_PLAY_PAGE (self)->offers);
}

static void
turn_on_helper_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ttt_offers_accept_helper (TTT_PLAY_PAGE (self)->offers);
}

static void
replay_match_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_signal_emit (self, signals[SIGNAL_REPLAY], 0, ttt_page_get_match (self));
}

static void
turning_point_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_signal_emit (self, signals[SIGNAL_TURNING_POINT], 0, ttt_page_get_match (self));
}

static void
find_better_move_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  TttReview *review = ttt_offers_get_review (TTT_PLAY_PAGE (self)->offers);
  TttTeachings chosen = ttt_review_choose_teachings (review);

  g_signal_emit (self, signals[SIGNAL_FIND_BETTER_MOVE], 0, ttt_page_get_match (self),
                 chosen.teachings, chosen.count);
}

static void
first_lesson_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_signal_emit (self, signals[SIGNAL_LESSON], 0,
                 ttt_position_get_variant (ttt_game_get_position (TTT_PLAY_PAGE (self)->game)));
}

static gboolean
exists (TttPlayPage *self, gpointer object)
{
  return object != NULL;
}

static gboolean
invert (TttPlayPage *self, gboolean value)
{
  return !value;
}

static GtkAlign
align_controls (TttPlayPage *self, gboolean wide)
{
  return wide ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER;
}

static GtkOrientation
orient_draws (TttPlayPage *self, gboolean wide)
{
  return wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;
}

static gboolean
ttt_play_page_key_pressed (TttPage *page, char key)
{
  return key >= '1' && key <= '9' &&
         ttt_board_activate_digit (TTT_PLAY_PAGE (page)->board, key - '0');
}

static gboolean
ttt_play_page_grab_focus (GtkWidget *widget)
{
  return ttt_play_board_grab_focus (TTT_PLAY_PAGE (widget)->play_board);
}

static void
ttt_play_page_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, TTT_PLAY_PAGE (object)->game);
}

static void
ttt_play_page_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  TTT_PLAY_PAGE (object)->game = g_value_dup_object (value);
}

static void
ttt_play_page_dispose (GObject *object)
{
  TttPlayPage *self = TTT_PLAY_PAGE (object);

  g_clear_object (&self->director);
  g_clear_object (&self->play_board);
  g_clear_object (&self->offers);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (ttt_play_page_parent_class)->dispose (object);
}

static void
ttt_play_page_class_init (TttPlayPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ttt_play_page_get_property;
  object_class->set_property = ttt_play_page_set_property;
  object_class->dispose = ttt_play_page_dispose;
  widget_class->grab_focus = ttt_play_page_grab_focus;
  TTT_PAGE_CLASS (klass)->key_pressed = ttt_play_page_key_pressed;

  g_object_class_install_property (
      object_class, PROP_GAME,
      g_param_spec_object ("game", NULL, NULL, TTT_TYPE_GAME,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  signals[SIGNAL_REPLAY] = g_signal_new ("replay", TTT_TYPE_PLAY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, TTT_TYPE_MATCH);
  signals[SIGNAL_TURNING_POINT] =
      g_signal_new ("turning-point", TTT_TYPE_PLAY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 1, TTT_TYPE_MATCH);
  signals[SIGNAL_FIND_BETTER_MOVE] =
      g_signal_new ("find-better-move", TTT_TYPE_PLAY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 3, TTT_TYPE_MATCH, G_TYPE_POINTER, G_TYPE_INT);
  signals[SIGNAL_LESSON] = g_signal_new ("lesson", TTT_TYPE_PLAY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  g_type_ensure (TTT_TYPE_BOARD);
  g_type_ensure (TTT_TYPE_BUTTON);
  g_type_ensure (TTT_TYPE_FLEX_BOX);
  g_type_ensure (TTT_TYPE_PLAY_HEADING);
  g_type_ensure (TTT_TYPE_PLAY_WORDS);
  g_type_ensure (TTT_TYPE_PLAYER_CARD);
  g_type_ensure (TTT_TYPE_PRIZE_BUTTON);
  g_type_ensure (TTT_TYPE_STAGE);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("play/ttt-play-page"));
  gtk_widget_class_set_css_name (widget_class, "play");
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, stage);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, x_card);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, o_card);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, score);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, draws);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, heading);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, words);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, prize);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, board);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, play_again_button);
  gtk_widget_class_bind_template_callback (widget_class, exists);
  gtk_widget_class_bind_template_callback (widget_class, invert);
  gtk_widget_class_bind_template_callback (widget_class, align_controls);
  gtk_widget_class_bind_template_callback (widget_class, orient_draws);
}

static void
ttt_play_page_init (TttPlayPage *self)
{
  static const GActionEntry actions[] = {
    { "undo", undo_action },
    { "redo", redo_action },
    { "hint", hint_action },
    { "finish", finish_action },
    { "play-again", play_again_action },
    { "change-level", change_level_action },
    { "try-buddy", try_buddy_action },
    { "turn-on-helper", turn_on_helper_action },
    { "replay-match", replay_match_action },
    { "turning-point", turning_point_action },
    { "find-better-move", find_better_move_action },
    { "first-lesson", first_lesson_action },
  };

  ttt_page_add_actions (TTT_PAGE (self), actions, G_N_ELEMENTS (actions));
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
bind_action (TttPlayPage *self, const char *name, gpointer source, const char *property)
{
  GActionMap *actions = G_ACTION_MAP (ttt_page_get_actions (TTT_PAGE (self)));

  g_object_bind_property (source, property, g_action_map_lookup_action (actions, name), "enabled",
                          G_BINDING_SYNC_CREATE);
}

/* For a change that may hide or disable the button that has the focus. */
static void
rescue_focus_after (TttPlayPage *self, gpointer source, const char *signal)
{
  g_signal_connect_object (source, signal, G_CALLBACK (ttt_widget_rescue_focus), self->board,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

TttPage *
ttt_play_page_new (TttGame *game, GSettings *settings)
{
  TttPlayPage *self = g_object_new (TTT_TYPE_PLAY_PAGE, "game", game, NULL);

  self->offers = ttt_offers_new (game, settings);
  self->play_board = ttt_play_board_new (self->offers, self->board, self->play_again_button);
  ttt_play_words_follow (self->words, self->offers, self->heading);
  self->director = ttt_director_new (self->offers, self->stage, self->words, self->prize);

  bind_action (self, "undo", game, "can-undo");
  bind_action (self, "redo", game, "can-redo");
  bind_action (self, "hint", game, "can-play");
  bind_action (self, "play-again", game, "over");
  bind_action (self, "finish", self->offers, "finish");
  bind_action (self, "replay-match", self->offers, "replay");
  bind_action (self, "turning-point", self->offers, "replay");
  bind_action (self, "find-better-move", self->offers, "better-move");
  bind_action (self, "change-level", self->offers, "other-level");
  bind_action (self, "try-buddy", self->offers, "buddy");
  bind_action (self, "turn-on-helper", self->offers, "helper");

  ttt_follow (self, game, "changed", G_CALLBACK (update_score));
  ttt_follow (self, game, "renamed", G_CALLBACK (update_score));
  ttt_follow (self, ttt_game_get_people (game), "changed", G_CALLBACK (update_score));
  g_signal_connect (self, "notify::active", G_CALLBACK (on_active_changed), NULL);

  rescue_focus_after (self, game, "notify");
  rescue_focus_after (self, self->offers, "changed");

  update_score (self);
  return TTT_PAGE (self);
}

TttOffers *
ttt_play_page_get_offers (TttPlayPage *self)
{
  g_return_val_if_fail (TTT_IS_PLAY_PAGE (self), NULL);

  return self->offers;
}

void
ttt_play_page_set_sound (TttPlayPage *self, TttSound *sound)
{
  g_return_if_fail (TTT_IS_PLAY_PAGE (self));

  ttt_play_sounds_connect (self->game, sound);
}

void
ttt_play_page_set_awards (TttPlayPage *self, TttAwards *awards, TttSound *sound)
{
  g_return_if_fail (TTT_IS_PLAY_PAGE (self));

  ttt_prize_button_follow (self->prize, awards, sound);
}
