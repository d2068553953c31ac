#include "ui/ttt-window.h"

#include <glib/gi18n.h>

#include "model/ttt-keywords.h"
#include "ui/help/ttt-about.h"
#include "ui/help/ttt-rules-window.h"
#include "ui/help/ttt-shortcuts-window.h"
#include "ui/new-game/ttt-new-game-dialog.h"
#include "ui/new-game/ttt-options.h"
#include "ui/ttt-header.h"
#include "ui/ttt-navigation.h"
#include "ui/ttt-sharing.h"
#include "ui/ttt-window-size.h"
#include "ui/widgets/ttt-access.h"
#include "ui/widgets/ttt-click-guard.h"
#include "ui/widgets/ttt-dialog.h"
#include "ui/widgets/ttt-resources.h"

struct _TttWindow
{
  GtkApplicationWindow parent_instance;

  TttGame *game;
  TttStore *store;
  TttPreferences *preferences;
  gboolean needs_new_game;
  /* The messages last shown, to take back once they no longer hold. */
  char *save_problem;
  char *file_problem;

  TttHeader *header;
  GtkOverlay *overlay;
  TttToast *toast;
  TttPages *pages;   /* NULL once the window is closed */
  GtkWindow *dialog; /* at most one is open */
};

G_DEFINE_FINAL_TYPE (TttWindow, ttt_window, GTK_TYPE_APPLICATION_WINDOW)

/* The classic board needs no introduction. */
static const char *const rules_known_keys[TTT_N_VARIANTS] = {
  [TTT_VARIANT_FIVE] = "knows-five",
  [TTT_VARIANT_ULTIMATE] = "knows-ultimate",
};

static TttVariant
get_variant (TttWindow *self)
{
  TttGame *game = ttt_pages_get_game (self->pages);
  TttMatch *match = ttt_pages_get_match (self->pages);

  if (match == NULL)
    match = ttt_game_get_match (game != NULL ? game : self->game);

  return ttt_match_get_setup (match)->variant;
}

/* A board's rules are offered until they are read, or a match on it has been played out. */
static void
update_rules_offer (TttWindow *self, gboolean just_read)
{
  TttMatch *match = ttt_game_get_match (self->game);
  TttVariant variant = ttt_match_get_setup (match)->variant;
  const char *key = rules_known_keys[variant];

  if (key != NULL && (ttt_match_is_over (match) || (just_read && variant == get_variant (self))))
    ttt_preferences_set (self->preferences, key, g_variant_new_boolean (TRUE));

  ttt_pages_set_offer_rules (self->pages,
                             key != NULL && !ttt_preferences_get_boolean (self->preferences, key));
}

static void
enable (TttWindow *self, const char *name, gboolean enabled)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), name);

  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), enabled);
}

static void
update_actions (TttWindow *self)
{
  TttPage page = ttt_pages_get_page (self->pages);
  TttGame *game = ttt_pages_get_game (self->pages);
  gboolean is_over = game != NULL && ttt_match_is_over (ttt_game_get_match (game));
  TttLevel level;

  enable (self, "undo", ttt_pages_can_undo (self->pages));
  enable (self, "hint", game != NULL && ttt_game_can_play (game));
  enable (self, "play-again", is_over);
  enable (self, "replay-match", is_over && page == TTT_PAGE_PLAY);
  enable (self, "turning-point", is_over && page == TTT_PAGE_PLAY);
  enable (self, "change-level", game != NULL && ttt_game_suggest_level (game, &level));
  enable (self, "back", page != TTT_PAGE_PLAY);
  enable (self, "save-copy", ttt_pages_get_match (self->pages) != NULL);
  enable (self, "copy-text", ttt_pages_get_match (self->pages) != NULL);
}

static gboolean
shows_backdrop (TttWindow *self)
{
  return self->needs_new_game && ttt_pages_get_page (self->pages) == TTT_PAGE_PLAY;
}

static void
update (TttWindow *self)
{
  switch (ttt_pages_get_page (self->pages))
    {
    case TTT_PAGE_PLAY:
      ttt_header_show_title (self->header, _ ("Tic-Tac-Toe"), FALSE);
      break;
    case TTT_PAGE_REPLAY:
      ttt_header_show_players (self->header, ttt_pages_get_match (self->pages));
      break;
    case TTT_PAGE_PRACTICE:
      ttt_header_show_title (self->header, _ ("Practice"), TRUE);
      break;
    case TTT_PAGE_HISTORY:
      ttt_header_show_title (self->header, _ ("History"), TRUE);
      break;
    }

  update_actions (self);
  update_rules_offer (self, FALSE);
  ttt_pages_set_held (self->pages, self->dialog != NULL || shows_backdrop (self));
}

static void
release_dialog (TttWindow *self)
{
  g_signal_handlers_disconnect_by_data (self->dialog, self);
  self->dialog = NULL;
}

static void
on_dialog_closed (TttWindow *self)
{
  release_dialog (self);
  update (self);
}

static void
close_dialog (TttWindow *self)
{
  if (self->dialog != NULL)
    gtk_window_destroy (self->dialog);
}

static void
open_dialog (TttWindow *self, GtkWindow *dialog)
{
  close_dialog (self);

  self->dialog = dialog;
  g_signal_connect_swapped (dialog, "unrealize", G_CALLBACK (on_dialog_closed), self);
  update (self);
  ttt_dialog_present (dialog);
}

static gboolean
on_new_game_cancelled (TttWindow *self)
{
  if (self->needs_new_game)
    {
      g_auto (TttOptions) options = ttt_options_load (self->preferences);

      ttt_options_start (&options, self->game);
    }

  return FALSE;
}

static void
on_game_started (TttWindow *self)
{
  self->needs_new_game = FALSE;
  ttt_pages_show_play (self->pages);
}

static void
on_deletions_changed (TttWindow *self, gboolean can_undo)
{
  if (can_undo)
    ttt_toast_show (self->toast, TTT_TOAST_UNDOABLE, _ ("Match deleted."));
  else
    ttt_toast_withdraw (self->toast, _ ("Match deleted."));
}

static void
replace_problem (TttWindow *self, char **told, TttToastKind kind, const char *problem)
{
  if (*told != NULL)
    ttt_toast_withdraw (self->toast, *told);
  if (problem != NULL)
    ttt_toast_show (self->toast, kind, problem);

  g_free (*told);
  *told = g_strdup (problem);
}

static void
on_save_problem_changed (TttWindow *self)
{
  replace_problem (self, &self->save_problem, TTT_TOAST_LASTING,
                   ttt_store_get_problem (self->store));
}

static void
on_toast_hidden (TttWindow *self)
{
  if (self->pages != NULL)
    ttt_widget_rescue_focus (self->pages);
}

static void
undo_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ttt_pages_undo (TTT_WINDOW (user_data)->pages);
}

static void
hint_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ttt_game_request_hint (ttt_pages_get_game (TTT_WINDOW (user_data)->pages));
}

static void
play_again_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ttt_game_play_again (ttt_pages_get_game (TTT_WINDOW (user_data)->pages));
}

static void
change_level_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TttWindow *self = user_data;
  TttLevel level;

  if (!ttt_game_suggest_level (self->game, &level))
    return;

  ttt_preferences_set (self->preferences, "level",
                       g_variant_new_string (ttt_level_keywords[level]));
  ttt_game_accept_level (self->game);
}

static void
replay_match_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TttWindow *self = user_data;

  ttt_pages_show_replay (self->pages, ttt_game_get_match (self->game), FALSE);
}

static void
turning_point_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TttWindow *self = user_data;

  ttt_pages_show_replay (self->pages, ttt_game_get_match (self->game), TRUE);
}

static void
replay_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TttWindow *self = user_data;
  TttMatch *match = ttt_store_get_last_match (self->store);

  if (match != NULL)
    ttt_pages_show_replay (self->pages, match, FALSE);
  else
    ttt_toast_show (self->toast, TTT_TOAST_BRIEF, _ ("No match found."));
}

static void
history_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ttt_pages_show_history (TTT_WINDOW (user_data)->pages);
}

static void
ask_new_game_if_needed (TttWindow *self)
{
  if (shows_backdrop (self))
    ttt_window_ask_new_game (self);
}

static void
back_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TttWindow *self = user_data;

  ttt_pages_go_back (self->pages);
  ask_new_game_if_needed (self);
}

static void
rules_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TttWindow *self = user_data;

  update_rules_offer (self, TRUE);
  open_dialog (self, ttt_rules_window_new (GTK_WINDOW (self), get_variant (self)));
}

static void
shortcuts_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  open_dialog (user_data, ttt_shortcuts_window_new (user_data));
}

static void
ttt_window_unrealize (GtkWidget *widget)
{
  TttWindow *self = TTT_WINDOW (widget);

  /* Closed, though a file operation may hold a reference for a while yet. */
  g_signal_handlers_disconnect_by_data (self->game, self);
  g_signal_handlers_disconnect_by_data (self->store, self);
  g_signal_handlers_disconnect_by_data (self->pages, self);
  ttt_pages_set_held (self->pages, TRUE);
  self->pages = NULL;
  if (self->dialog != NULL)
    release_dialog (self);

  GTK_WIDGET_CLASS (ttt_window_parent_class)->unrealize (widget);
}

static void
ttt_window_finalize (GObject *object)
{
  TttWindow *self = TTT_WINDOW (object);

  g_clear_object (&self->game);
  g_clear_object (&self->store);
  g_clear_object (&self->preferences);
  g_free (self->save_problem);
  g_free (self->file_problem);

  G_OBJECT_CLASS (ttt_window_parent_class)->finalize (object);
}

static void
ttt_window_class_init (TttWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_window_finalize;
  widget_class->unrealize = ttt_window_unrealize;

  /* A binding and not an accelerator, so that an open menu has Escape first. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.back", NULL);

  g_type_ensure (TTT_TYPE_HEADER);
  g_type_ensure (TTT_TYPE_TOAST);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("ttt-window"));
  gtk_widget_class_bind_template_child (widget_class, TttWindow, header);
  gtk_widget_class_bind_template_child (widget_class, TttWindow, overlay);
  gtk_widget_class_bind_template_child (widget_class, TttWindow, toast);
  gtk_widget_class_bind_template_callback (widget_class, on_toast_hidden);
}

static void
ttt_window_init (TttWindow *self)
{
  static const GActionEntry actions[] = {
    { "undo", undo_action },
    { "hint", hint_action },
    { "play-again", play_again_action },
    { "change-level", change_level_action },
    { "replay-match", replay_match_action },
    { "turning-point", turning_point_action },
    { "replay", replay_action },
    { "history", history_action },
    { "back", back_action },
    { "rules", rules_action },
    { "shortcuts", shortcuts_action },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  ttt_sharing_install (self);
  ttt_click_guard_install (GTK_WINDOW (self));
  gtk_widget_init_template (GTK_WIDGET (self));
}

TttWindow *
ttt_window_new (GtkApplication *application,
                TttGame *game,
                TttStore *store,
                TttPreferences *preferences,
                gboolean is_first_launch)
{
  TttWindow *self = g_object_new (TTT_TYPE_WINDOW, "application", application, NULL);

  self->game = g_object_ref (game);
  self->store = g_object_ref (store);
  self->preferences = g_object_ref (preferences);
  self->needs_new_game = is_first_launch;

  self->pages = TTT_PAGES (ttt_pages_new (game, store));
  gtk_overlay_set_child (self->overlay, GTK_WIDGET (self->pages));
  ttt_window_size_manage (GTK_WINDOW (self), preferences);

  g_signal_connect_swapped (self->pages, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->pages, "deletions-changed", G_CALLBACK (on_deletions_changed),
                            self);
  g_signal_connect_swapped (game, "started", G_CALLBACK (on_game_started), self);
  g_signal_connect_swapped (store, "notify::problem", G_CALLBACK (on_save_problem_changed), self);

  on_save_problem_changed (self);
  ttt_pages_show_play (self->pages);
  return self;
}

void
ttt_window_present (TttWindow *self)
{
  g_return_if_fail (TTT_IS_WINDOW (self));

  gtk_window_present (GTK_WINDOW (self));
  ask_new_game_if_needed (self);
}

void
ttt_window_ask_new_game (TttWindow *self)
{
  GtkWindow *dialog;

  g_return_if_fail (TTT_IS_WINDOW (self));

  if (TTT_IS_NEW_GAME_DIALOG (self->dialog))
    {
      gtk_window_present (self->dialog);
      return;
    }

  dialog = ttt_new_game_dialog_new (GTK_WINDOW (self), self->game, self->preferences);
  g_signal_connect_swapped (dialog, "close-request", G_CALLBACK (on_new_game_cancelled), self);
  open_dialog (self, dialog);
}

void
ttt_window_show_about (TttWindow *self, const char *icon_name, const char *version)
{
  open_dialog (self, ttt_about_new (GTK_WINDOW (self), icon_name, version));
}

TttMatch *
ttt_window_get_match (TttWindow *self)
{
  g_return_val_if_fail (TTT_IS_WINDOW (self), NULL);

  return ttt_pages_get_match (self->pages);
}

void
ttt_window_show_file (TttWindow *self, TttMatch *match)
{
  g_return_if_fail (TTT_IS_WINDOW (self));

  if (self->pages == NULL)
    return;

  replace_problem (self, &self->file_problem, TTT_TOAST_LONG, NULL);
  ttt_pages_show_replay (self->pages, match, FALSE);
  close_dialog (self);
}

void
ttt_window_tell_file_problem (TttWindow *self, const char *problem)
{
  g_return_if_fail (TTT_IS_WINDOW (self));

  if (self->pages == NULL)
    return;

  replace_problem (self, &self->file_problem, TTT_TOAST_LONG, problem);

  /* The dialog of a first launch would hide the message, so the backdrop is played instead. */
  if (shows_backdrop (self) && self->dialog == NULL)
    {
      self->needs_new_game = FALSE;
      update (self);
    }
}

void
ttt_window_tell (TttWindow *self, TttToastKind kind, const char *text)
{
  g_return_if_fail (TTT_IS_WINDOW (self));

  if (self->pages != NULL)
    ttt_toast_show (self->toast, kind, text);
}
