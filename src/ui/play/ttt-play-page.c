#include "ui/play/ttt-play-page.h"

#include <glib/gi18n.h>

#include "model/play/ttt-series.h"
#include "text/ttt-phrases.h"
#include "ui/frame/ttt-stage.h"
#include "ui/layout/ttt-flex-box.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-follow.h"
#include "ui/platform/ttt-resources.h"
#include "ui/play/ttt-announcer.h"
#include "ui/play/ttt-play-board.h"
#include "ui/play/ttt-play-sounds.h"
#include "ui/play/ttt-play-words.h"
#include "ui/play/ttt-player-card.h"
#include "ui/widgets/ttt-button.h"

struct _TttPlayPage
{
  TttPage parent_instance;

  TttGame *game;
  GSettings *settings;
  TttAnnouncer *announcer;
  TttPlayBoard *play_board;
  TttReview *review; /* of a person's loss, while it is on the board */

  TttStage *stage;
  TttPlayerCard *x_card;
  TttPlayerCard *o_card;
  GtkWidget *score;
  GtkWidget *draws_box;
  GtkLabel *draws;
  TttPlayWords *words;
  TttBoard *board;
  GtkWidget *replay_button;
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
  gboolean is_practice = ttt_game_is_practice (self->game);
  g_autofree char *draws = g_strdup_printf ("%d", ttt_match_get_score (match).draws);
  g_autofree char *score = is_practice ? ttt_phrases_marks (match) : ttt_phrases_score (match);

  ttt_player_card_show (self->x_card, self->game, TTT_SIDE_X);
  ttt_player_card_show (self->o_card, self->game, TTT_SIDE_O);
  ttt_label_set_phrase (self->draws, draws);
  ttt_widget_set_accessible_name (self->score, score);
}

/* Only the deciding move is wanted here, and only while the page can be seen. */
static void
pace_review (TttPlayPage *self)
{
  if (self->review != NULL)
    ttt_review_set_paused (self->review, !ttt_page_get_active (TTT_PAGE (self)) ||
                                             ttt_review_is_settled (self->review));
}

static void
on_review_changed (TttPlayPage *self)
{
  pace_review (self);
  ttt_page_enable_action (TTT_PAGE (self), "find-better-move",
                          self->review != NULL && ttt_review_get_deciding_step (self->review) > 0);
}

/* A person's loss is looked through at once, for the mistake that decided it. */
static void
update_ending (TttPlayPage *self)
{
  TttPage *page = TTT_PAGE (self);
  TttMatch *match = ttt_game_get_match (self->game);
  TttSide loser = ttt_side_other (ttt_match_get_winner (match));
  gboolean is_counted = ttt_match_is_over (match) && !ttt_game_is_practice (self->game);
  TttLevel level;

  ttt_page_enable_action (page, "replay-match", is_counted);
  ttt_page_enable_action (page, "turning-point", is_counted);
  ttt_page_enable_action (page, "try-buddy", is_counted && ttt_series_suggests_buddy (match));
  ttt_page_enable_action (page, "change-level",
                          is_counted && ttt_series_suggest_level (match, &level));

  g_clear_object (&self->review);
  if (is_counted && loser != TTT_SIDE_NONE &&
      !ttt_player_is_computer (ttt_match_get_player (match, loser)))
    {
      self->review = ttt_review_new (match);
      ttt_follow (self, self->review, "changed", G_CALLBACK (on_review_changed));
    }

  ttt_play_words_set_review (self->words, self->review);
  on_review_changed (self);
}

static void
on_started (TttPlayPage *self)
{
  ttt_stage_celebrate (self->stage, TTT_CELEBRATION_NONE);
}

static void
on_ended (TttPlayPage *self)
{
  TttMatch *match = ttt_game_get_match (self->game);

  if (ttt_match_is_won_by_person (match))
    ttt_stage_celebrate (self->stage, ttt_match_get_series_winner (match) != TTT_SIDE_NONE
                                          ? TTT_CELEBRATION_LARGE
                                          : TTT_CELEBRATION_SMALL);
}

/* The computer plays only where it can be seen. */
static void
on_active_changed (TttPlayPage *self)
{
  ttt_game_set_paused (self->game, !ttt_page_get_active (TTT_PAGE (self)));
  pace_review (self);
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

/* Two people who have since been merged are one player, who needs another to play against. */
static void
play_again_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  TttGame *game = TTT_PLAY_PAGE (self)->game;
  const TttSetup *setup = ttt_match_get_setup (ttt_game_get_match (game));
  TttPeople *people = ttt_game_get_people (game);

  if (!ttt_player_equal (setup->x, setup->o) &&
      ttt_player_equal (ttt_people_resolve (people, setup->x),
                        ttt_people_resolve (people, setup->o)))
    gtk_widget_activate_action (self, "app.new-game", NULL);
  else
    ttt_game_play_again (game);
}

static void
change_level (TttPlayPage *self, TttLevel level)
{
  g_settings_set_enum (self->settings, "level", (int) level);
  ttt_game_change_level (self->game, level);
}

static void
change_level_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  TttLevel level;

  if (ttt_series_suggest_level (ttt_page_get_match (self), &level))
    change_level (self, level);
}

static void
try_buddy_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  change_level (self, TTT_LEVEL_BUDDY);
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
  TttReview *review = TTT_PLAY_PAGE (self)->review;
  int step = ttt_review_get_deciding_step (review);

  g_signal_emit (self, signals[SIGNAL_FIND_BETTER_MOVE], 0, ttt_page_get_match (self), step,
                 ttt_review_get_judgement (review, step)->better.cell);
}

static void
first_lesson_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_signal_emit (self, signals[SIGNAL_LESSON], 0,
                 ttt_position_get_variant (ttt_game_get_position (TTT_PLAY_PAGE (self)->game)));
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

  g_clear_object (&self->announcer);
  g_clear_object (&self->play_board);
  g_clear_object (&self->review);
  g_clear_object (&self->game);
  g_clear_object (&self->settings);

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
                    G_TYPE_NONE, 3, TTT_TYPE_MATCH, G_TYPE_INT, G_TYPE_INT);
  signals[SIGNAL_LESSON] = g_signal_new ("lesson", TTT_TYPE_PLAY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  g_type_ensure (TTT_TYPE_BOARD);
  g_type_ensure (TTT_TYPE_BUTTON);
  g_type_ensure (TTT_TYPE_FLEX_BOX);
  g_type_ensure (TTT_TYPE_PLAY_WORDS);
  g_type_ensure (TTT_TYPE_PLAYER_CARD);
  g_type_ensure (TTT_TYPE_STAGE);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("play/ttt-play-page"));
  gtk_widget_class_set_css_name (widget_class, "play");
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, stage);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, x_card);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, o_card);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, score);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, draws_box);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, draws);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, words);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, board);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, replay_button);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, play_again_button);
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
    { "replay-match", replay_match_action },
    { "turning-point", turning_point_action },
    { "find-better-move", find_better_move_action },
    { "first-lesson", first_lesson_action },
  };

  ttt_page_add_actions (TTT_PAGE (self), actions, G_N_ELEMENTS (actions));
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
bind_action (TttPlayPage *self, const char *name, const char *property)
{
  GActionMap *actions = G_ACTION_MAP (ttt_page_get_actions (TTT_PAGE (self)));

  g_object_bind_property (self->game, property, g_action_map_lookup_action (actions, name),
                          "enabled", G_BINDING_SYNC_CREATE);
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
  gboolean is_practice = ttt_game_is_practice (game);
  TttPlayPage *self = g_object_new (TTT_TYPE_PLAY_PAGE, "game", game, "title",
                                    is_practice ? _ ("Practice") : _ ("Tic-Tac-Toe"), NULL);

  self->settings = g_object_ref (settings);
  self->announcer = ttt_announcer_new (game, GTK_WIDGET (self));
  self->play_board = ttt_play_board_new (game, self->board, self->play_again_button);
  ttt_play_words_follow (self->words, game, settings);

  gtk_widget_set_visible (self->draws_box, !is_practice);
  gtk_widget_set_visible (self->replay_button, !is_practice);
  if (!is_practice)
    g_object_bind_property (game, "match", self, "match", G_BINDING_SYNC_CREATE);

  bind_action (self, "undo", "can-undo");
  bind_action (self, "redo", "can-redo");
  bind_action (self, "hint", "can-play");
  bind_action (self, "finish", "dead");
  bind_action (self, "play-again", "over");

  ttt_follow (self, game, "notify::shown", G_CALLBACK (update_score));
  ttt_follow (self, game, "notify::over", G_CALLBACK (update_ending));
  ttt_follow (self, game, "started", G_CALLBACK (on_started));
  ttt_follow (self, game, "ended", G_CALLBACK (on_ended));
  g_signal_connect (self, "notify::active", G_CALLBACK (on_active_changed), NULL);

  rescue_focus_after (self, game, "notify");
  rescue_focus_after (self, ttt_game_get_adviser (game), "hinted");
  rescue_focus_after (self, settings, "changed");

  update_score (self);
  update_ending (self);
  return TTT_PAGE (self);
}

void
ttt_play_page_set_sound (TttPlayPage *self, TttSound *sound)
{
  g_return_if_fail (TTT_IS_PLAY_PAGE (self));

  ttt_play_sounds_connect (self->game, sound);
}
