#include "ui/play/ttt-play-page.h"

#include <glib/gi18n.h>

#include "model/ttt-keywords.h"
#include "model/ttt-series.h"
#include "text/ttt-coaching.h"
#include "text/ttt-phrases.h"
#include "ui/board/ttt-board.h"
#include "ui/play/ttt-coin.h"
#include "ui/play/ttt-scoreboard.h"
#include "ui/widgets/ttt-access.h"
#include "ui/widgets/ttt-compat.h"
#include "ui/widgets/ttt-fit-label.h"
#include "ui/widgets/ttt-resources.h"
#include "ui/widgets/ttt-stage.h"
#include "ui/widgets/ttt-style.h"

/* The width at which a kind word still fits beside two offers. */
#define ROOM_FOR_ALL 380

struct _TttPlayPage
{
  TttPage parent_instance;

  TttGame *game;
  GSettings *settings;

  TttScoreboard *scoreboard;
  TttFitLabel *status;
  TttCoin *coin;
  GtkWidget *spinner;
  TttFitLabel *note;
  GtkWidget *rules_button;
  GtkWidget *turning_point_button;
  GtkWidget *level_button;
  GtkLabel *level_label;
  TttBoard *board;
  GtkWidget *replay_button;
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
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* A board's rules are offered until they are read, or a match on it has been played out. */
static gboolean
offers_rules (TttPlayPage *self)
{
  TttVariant variant = ttt_match_get_setup (ttt_game_get_match (self->game))->variant;
  const char *key = ttt_variant_known_keys[variant];

  return key != NULL && !ttt_game_is_practice (self->game) &&
         !g_settings_get_boolean (self->settings, key);
}

static gboolean
suggest_level (TttPlayPage *self, TttLevel *level)
{
  return !ttt_game_is_practice (self->game) &&
         ttt_series_suggest_level (ttt_game_get_match (self->game), level);
}

static void
update_actions (TttPlayPage *self)
{
  TttPage *page = TTT_PAGE (self);
  gboolean is_over = ttt_match_is_over (ttt_game_get_match (self->game));
  gboolean is_practice = ttt_game_is_practice (self->game);
  TttLevel level;

  ttt_page_enable_action (page, "replay-match", is_over && !is_practice);
  ttt_page_enable_action (page, "turning-point", is_over && !is_practice);
  ttt_page_enable_action (page, "change-level", suggest_level (self, &level));
}

static void
update_board (TttPlayPage *self)
{
  TttPosition *position = ttt_match_get_position (ttt_game_get_match (self->game));
  const TttAdvice *hint = ttt_adviser_get_hint (ttt_game_get_adviser (self->game));
  TttScene scene = {
    .position = position,
    .playable = ttt_game_can_play (self->game),
    /* Among many marks, the newest is easy to miss. */
    .show_last_move = ttt_position_get_variant (position) != TTT_VARIANT_CLASSIC &&
                      !ttt_position_is_over (position),
  };

  if (hint != NULL)
    {
      scene.suggested_side = ttt_position_get_turn (position);
      scene.suggested_cell = hint->cell;
      scene.guides = hint->lines;
    }

  ttt_board_show (self->board, &scene);
}

/* Returns how many offers there are. */
static int
update_ending_offers (TttPlayPage *self)
{
  static const char *const level_offers[TTT_N_LEVELS] = {
    N_ ("Try Easy"),
    N_ ("Try Medium"),
    N_ ("Try Hard"),
  };
  TttMatch *match = ttt_game_get_match (self->game);
  TttSide winner = ttt_position_get_winner (ttt_match_get_position (match));
  gboolean person_lost =
      winner != TTT_SIDE_NONE && !ttt_game_is_practice (self->game) &&
      !ttt_player_is_computer (ttt_match_get_player (match, ttt_side_other (winner)));
  TttLevel level;
  gboolean has_level = suggest_level (self, &level);

  if (has_level)
    {
      gtk_label_set_text (self->level_label, _ (level_offers[level]));
      ttt_widget_set_accessible_name (self->level_button, _ (level_offers[level]));
    }

  gtk_widget_set_visible (self->level_button, has_level);
  gtk_widget_set_visible (self->turning_point_button, person_lost);
  return (has_level ? 1 : 0) + (person_lost ? 1 : 0);
}

/* The row under the status, which holds whatever is most worth saying or offering.
 * @reason says why a click was just refused, and is otherwise NULL. */
static void
update_note (TttPlayPage *self, const char *reason)
{
  TttMatch *match = ttt_game_get_match (self->game);
  const TttSetup *setup = ttt_match_get_setup (match);
  const TttAdvice *hint = ttt_adviser_get_hint (ttt_game_get_adviser (self->game));
  gboolean is_practice = ttt_game_is_practice (self->game);
  gboolean is_over = ttt_match_is_over (match);
  gboolean tossed = setup->starter == TTT_STARTER_COIN && ttt_match_get_n_moves (match) == 0 &&
                    !is_practice && hint == NULL;
  /* The classic board's answers come at once. */
  gboolean thinking = ttt_game_get_thinking (self->game) && setup->variant != TTT_VARIANT_CLASSIC;
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  int n_offers = update_ending_offers (self);
  const char *note = NULL;

  if (reason != NULL)
    note = reason;
  else if (hint != NULL)
    note = ttt_coaching_hint (hint);
  else if (is_over)
    note = n_offers > 1 && width > 0 && width < ROOM_FOR_ALL
               ? NULL
               : ttt_coaching_ending (match, is_practice);
  else if (thinking)
    note = _ ("Thinking…");
  else if (is_practice)
    note = ttt_match_get_computer_side (match) == TTT_SIDE_O
               ? _ ("You are X. This is practice, so nothing is counted.")
               : _ ("You are O. This is practice, so nothing is counted.");

  ttt_fit_label_set_phrase (self->note, note != NULL ? note : "");
  ttt_coin_set_side (self->coin, setup->first);
  gtk_widget_set_visible (GTK_WIDGET (self->coin), tossed);
  gtk_widget_set_visible (self->spinner, thinking && !tossed);
  gtk_widget_set_visible (self->rules_button, offers_rules (self) && !is_over && note == NULL);
}

static void
update (TttPlayPage *self)
{
  TttMatch *match = ttt_game_get_match (self->game);
  gboolean is_practice = ttt_game_is_practice (self->game);
  g_autofree char *status = ttt_phrases_status (match, ttt_match_get_n_moves (match));

  if (ttt_match_is_over (match) && offers_rules (self))
    g_settings_set_boolean (self->settings,
                            ttt_variant_known_keys[ttt_match_get_setup (match)->variant], TRUE);

  g_object_set (self, "title", is_practice ? _ ("Practice") : _ ("Tic-Tac-Toe"), "match",
                is_practice ? NULL : match, NULL);
  update_actions (self);
  ttt_widget_set_class (self, "practice", is_practice);
  ttt_scoreboard_show (self->scoreboard, match, !is_practice);
  ttt_fit_label_set_phrase (self->status, status);
  update_note (self, NULL);
  update_board (self);
  gtk_widget_set_visible (self->replay_button, !is_practice);
}

/* Tells a screen reader of @event, and then how things stand. */
static void
announce (TttPlayPage *self, const char *event)
{
  TttMatch *match = ttt_game_get_match (self->game);
  const char *ending = ttt_coaching_ending (match, ttt_game_is_practice (self->game));
  g_autofree char *status = ttt_phrases_status (match, ttt_match_get_n_moves (match));
  g_autofree char *where = ttt_game_can_play (self->game)
                               ? ttt_coaching_where_to_play (ttt_match_get_position (match))
                               : NULL;
  g_autofree char *news = g_strjoin (" ", event, status, where != NULL ? where : ending, NULL);

  ttt_widget_rescue_focus (self);
  ttt_compat_announce (GTK_WIDGET (self), g_strchug (news));
}

static void
on_started (TttPlayPage *self)
{
  ttt_coin_flip (self->coin);
  announce (self, "");
}

static void
on_moved (TttPlayPage *self)
{
  TttMatch *match = ttt_game_get_match (self->game);
  g_autofree char *move = ttt_phrases_move (match, ttt_match_get_n_moves (match));

  announce (self, move);
}

static void
on_undone (TttPlayPage *self)
{
  announce (self, _ ("Move taken back."));
}

static void
on_thinking_changed (TttPlayPage *self)
{
  update_note (self, NULL);
}

static void
on_hinted (TttPlayPage *self)
{
  const TttAdvice *hint = ttt_adviser_get_hint (ttt_game_get_adviser (self->game));
  g_autofree char *square = NULL;
  g_autofree char *news = NULL;

  square =
      ttt_phrases_square (ttt_match_get_position (ttt_game_get_match (self->game)), hint->cell);
  news = g_strjoin (" ", ttt_coaching_hint (hint), square, NULL);
  update (self);
  ttt_compat_announce (GTK_WIDGET (self), news);
}

static void
on_cell_activated (TttPlayPage *self, int cell)
{
  ttt_game_play (self->game, cell, NULL);
}

static void
on_refused (TttPlayPage *self, const GError *error)
{
  g_autofree char *reason = NULL;
  g_autofree char *news = NULL;

  /* A click during the computer's turn, or on a finished board, is not worth a telling-off. */
  if (!ttt_game_can_play (self->game))
    return;

  if (error->code == TTT_MOVE_ERROR_WRONG_BLOCK)
    reason = ttt_coaching_where_to_play (ttt_match_get_position (ttt_game_get_match (self->game)));

  ttt_fit_label_set_phrase (self->status, error->message);
  update_note (self, reason);

  news = g_strjoin (". ", error->message, reason, NULL);
  ttt_compat_announce (GTK_WIDGET (self), news);
}

static void
on_settings_changed (TttPlayPage *self)
{
  update_note (self, NULL);
  ttt_widget_rescue_focus (self);
}

static void
undo_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ttt_game_undo (TTT_PLAY_PAGE (self)->game);
}

static void
hint_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ttt_adviser_request_hint (ttt_game_get_adviser (TTT_PLAY_PAGE (self)->game));
}

static void
play_again_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ttt_game_play_again (TTT_PLAY_PAGE (self)->game);
}

static void
change_level_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TttPlayPage *self = user_data;
  TttLevel level;

  if (!suggest_level (self, &level))
    return;

  g_settings_set_enum (self->settings, "level", (int) level);
  ttt_game_change_level (self->game, level);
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

/* The computer plays only where it can be seen. */
static void
on_active_changed (TttPlayPage *self)
{
  ttt_game_set_paused (self->game, !ttt_page_get_active (TTT_PAGE (self)));
}

static gboolean
on_digit (GtkWidget *widget, GVariant *digit, gpointer user_data)
{
  return ttt_board_activate_digit (TTT_PLAY_PAGE (widget)->board, g_variant_get_int32 (digit));
}

static void
add_digit_shortcuts (TttPlayPage *self)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (int digit = 1; digit <= 9; digit++)
    {
      GtkShortcutTrigger *trigger =
          gtk_alternative_trigger_new (gtk_keyval_trigger_new (GDK_KEY_0 + digit, 0),
                                       gtk_keyval_trigger_new (GDK_KEY_KP_0 + digit, 0));
      GtkShortcutAction *action = gtk_callback_action_new (on_digit, NULL, NULL);

      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (controller),
          gtk_shortcut_new_with_arguments (trigger, action, "i", digit));
    }

  /* They work wherever in the window the focus is, as long as this view is shown. */
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (controller),
                                     GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

static gboolean
ttt_play_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TTT_PLAY_PAGE (widget)->board));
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

static gboolean
invert (TttPlayPage *self, gboolean value)
{
  return !value;
}

static void
bind_action (TttPlayPage *self, const char *name, const char *property)
{
  GActionMap *actions = G_ACTION_MAP (ttt_page_get_actions (TTT_PAGE (self)));

  g_object_bind_property (self->game, property, g_action_map_lookup_action (actions, name),
                          "enabled", G_BINDING_SYNC_CREATE);
}

static void
ttt_play_page_dispose (GObject *object)
{
  TttPlayPage *self = TTT_PLAY_PAGE (object);

  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);
  g_clear_object (&self->game);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (ttt_play_page_parent_class)->dispose (object);
}

static void
ttt_play_page_class_init (TttPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_play_page_dispose;
  G_OBJECT_CLASS (klass)->get_property = ttt_play_page_get_property;
  G_OBJECT_CLASS (klass)->set_property = ttt_play_page_set_property;
  widget_class->grab_focus = ttt_play_page_grab_focus;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_GAME,
      g_param_spec_object ("game", NULL, NULL, TTT_TYPE_GAME,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  signals[SIGNAL_REPLAY] = g_signal_new ("replay", TTT_TYPE_PLAY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, TTT_TYPE_MATCH);
  signals[SIGNAL_TURNING_POINT] =
      g_signal_new ("turning-point", TTT_TYPE_PLAY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 1, TTT_TYPE_MATCH);

  g_type_ensure (TTT_TYPE_BOARD);
  g_type_ensure (TTT_TYPE_COIN);
  g_type_ensure (TTT_TYPE_FIT_LABEL);
  g_type_ensure (TTT_TYPE_SCOREBOARD);
  g_type_ensure (TTT_TYPE_STAGE);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("ttt-play-page"));
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, status);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, coin);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, spinner);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, note);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, rules_button);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, turning_point_button);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, level_button);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, level_label);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, board);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, replay_button);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_activated);
  gtk_widget_class_bind_template_callback (widget_class, invert);
}

static void
ttt_play_page_init (TttPlayPage *self)
{
  static const GActionEntry actions[] = {
    { "undo", undo_action },
    { "hint", hint_action },
    { "play-again", play_again_action },
    { "change-level", change_level_action },
    { "replay-match", replay_match_action },
    { "turning-point", turning_point_action },
  };

  ttt_page_add_actions (TTT_PAGE (self), actions, G_N_ELEMENTS (actions));
  gtk_widget_init_template (GTK_WIDGET (self));
  add_digit_shortcuts (self);
}

TttPage *
ttt_play_page_new (TttGame *game, GSettings *settings)
{
  TttPlayPage *self = g_object_new (TTT_TYPE_PLAY_PAGE, "game", game, NULL);

  self->settings = g_object_ref (settings);

  g_signal_connect (self, "notify::active", G_CALLBACK (on_active_changed), NULL);
  g_signal_connect_object (settings, "changed", G_CALLBACK (on_settings_changed), self,
                           G_CONNECT_SWAPPED);
  bind_action (self, "undo", "can-undo");
  bind_action (self, "hint", "can-play");
  bind_action (self, "play-again", "over");
  g_signal_connect_swapped (game, "started", G_CALLBACK (on_started), self);
  g_signal_connect_swapped (game, "moved", G_CALLBACK (on_moved), self);
  g_signal_connect_swapped (game, "undone", G_CALLBACK (on_undone), self);
  g_signal_connect_swapped (game, "refused", G_CALLBACK (on_refused), self);
  g_signal_connect_object (ttt_game_get_adviser (game), "hinted", G_CALLBACK (on_hinted), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (game, "notify::position", G_CALLBACK (update), self);
  g_signal_connect_swapped (game, "notify::thinking", G_CALLBACK (on_thinking_changed), self);

  update (self);
  return TTT_PAGE (self);
}
