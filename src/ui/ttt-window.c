#include "ui/ttt-window.h"

#include "model/play/ttt-offers.h"
#include "model/play/ttt-options.h"
#include "ui/frame/ttt-dialog-stack.h"
#include "ui/frame/ttt-dialog.h"
#include "ui/frame/ttt-narrator.h"
#include "ui/help/ttt-about.h"
#include "ui/help/ttt-rules-window.h"
#include "ui/help/ttt-shortcuts-window.h"
#include "ui/help/ttt-shortcuts.h"
#include "ui/new-game/ttt-new-game-dialog.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-input.h"
#include "ui/platform/ttt-keys.h"
#include "ui/platform/ttt-resources.h"
#include "ui/ttt-header.h"
#include "ui/ttt-navigation.h"
#include "ui/ttt-quitting.h"
#include "ui/ttt-sharing.h"
#include "ui/ttt-window-size.h"

#define TOAST_MARGIN 10
#define TOAST_MAX_WIDTH 660

struct _TttWindow
{
  GtkApplicationWindow parent_instance;

  const TttContext *context;
  gboolean needs_new_game;

  TttNavigation *navigation;
  TttInput *input;
  TttQuitting *quitting;
  TttSharing *sharing;
  GSignalGroup *page_signals;
  TttDialogStack *dialogs;

  TttHeader *header;
  TttPageStack *stack;
  TttToast *toast;
};

G_DEFINE_FINAL_TYPE (TttWindow, ttt_window, GTK_TYPE_APPLICATION_WINDOW)

static gboolean
shows_backdrop (TttWindow *self)
{
  return self->needs_new_game && ttt_page_stack_is_home (self->stack);
}

static void
update (TttWindow *self)
{
  TttPage *page = ttt_page_stack_get_top (self->stack);
  gboolean can_go_back = !ttt_page_stack_is_home (self->stack);

  g_signal_group_set_target (self->page_signals, page);
  g_object_set (g_action_map_lookup_action (G_ACTION_MAP (self), "back"), "enabled", can_go_back,
                NULL);
  ttt_header_show_page (self->header, page, can_go_back);
  ttt_sharing_set_match (self->sharing, ttt_page_get_match (page));
  ttt_page_stack_set_held (self->stack,
                           !ttt_dialog_stack_is_empty (self->dialogs) || shows_backdrop (self));
}

static GtkWindow *
find_new_game_dialog (TttWindow *self)
{
  return ttt_dialog_stack_find (self->dialogs, TTT_TYPE_NEW_GAME_DIALOG);
}

static void
ask_new_game_if_needed (TttWindow *self)
{
  if (shows_backdrop (self) && ttt_dialog_stack_is_empty (self->dialogs))
    ttt_window_ask_new_game (self);
}

static void
on_dialogs_changed (TttWindow *self)
{
  update (self);
  ask_new_game_if_needed (self);
}

/* No dialog outlives its page. New Game has none, and itself leads to the first. */
static void
on_page_changed (TttWindow *self)
{
  if (find_new_game_dialog (self) == NULL)
    ttt_dialog_stack_clear (self->dialogs);

  update (self);
}

static gboolean
on_new_game_cancelled (TttWindow *self)
{
  if (self->needs_new_game)
    {
      g_auto (TttOptions) options =
          ttt_options_load (self->context->settings, self->context->people);

      ttt_options_go_on (&options, self->context->game);
    }

  return FALSE;
}

static void
on_game_started (TttWindow *self)
{
  self->needs_new_game = FALSE;
  ttt_page_stack_go_home (self->stack);
  update (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->stack));
}

static void
on_file_opened (TttWindow *self, TttMatch *match)
{
  ttt_navigation_show_replay (self->navigation, match);
  ttt_dialog_stack_clear (self->dialogs);
}

/* The dialog of a first launch would hide the message, so the backdrop is played instead. */
static void
on_file_failed (TttWindow *self)
{
  if (shows_backdrop (self) && ttt_dialog_stack_is_empty (self->dialogs))
    {
      self->needs_new_game = FALSE;
      update (self);
    }
}

static void
on_store_notice (TttWindow *self, const char *text)
{
  ttt_toast_show (self->toast, TTT_TOAST_LASTING, text);
}

static void
on_save_problem_changed (TttWindow *self)
{
  ttt_toast_replace (self->toast, "saving", TTT_TOAST_LASTING,
                     ttt_store_get_problem (self->context->store));
}

/* A dialog would hide the message, and has a bubble to show it. */
static void
on_voice_failed (TttWindow *self, const char *advice)
{
  if (ttt_dialog_stack_is_empty (self->dialogs))
    ttt_toast_replace (self->toast, "voice", TTT_TOAST_LONG, advice);
}

/* Where the page has no place for a message, it lies at the foot. */
static gboolean
on_place_toast (TttWindow *self, GtkWidget *toast, GdkRectangle *place, GtkWidget *overlay)
{
  int width = gtk_widget_get_width (overlay);

  if (ttt_page_get_message_area (ttt_page_stack_get_top (self->stack), overlay, place))
    return TRUE;

  place->width = MIN (width - 2 * TOAST_MARGIN, TOAST_MAX_WIDTH);
  place->height = gtk_widget_get_height (overlay) - 2 * TOAST_MARGIN;
  place->x = (width - place->width) / 2;
  place->y = TOAST_MARGIN;
  return TRUE;
}

static void
on_toast_hidden (TttWindow *self)
{
  if (self->navigation != NULL)
    ttt_widget_rescue_focus (self->stack);
}

static void
on_back_pressed (TttWindow *self, GtkWidget *native)
{
  if (native == GTK_WIDGET (self) && ttt_dialog_stack_is_empty (self->dialogs))
    g_action_group_activate_action (G_ACTION_GROUP (self), "back", NULL);
}

static void
back_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TttWindow *self = user_data;

  ttt_page_stack_pop (self->stack);
  ask_new_game_if_needed (self);
}

static void
rules_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TttWindow *self = user_data;
  TttVariant variant = ttt_position_get_variant (ttt_page_stack_find_position (self->stack));

  ttt_offers_note_rules_read (self->context->settings, variant);
  ttt_dialog_present (ttt_rules_window_new (GTK_WINDOW (self), variant));
}

static void
shortcuts_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ttt_dialog_present (ttt_shortcuts_window_new (user_data));
}

static gboolean
on_key (GtkWidget *window, GdkEvent *event)
{
  const char *action = ttt_shortcuts_find_action (event);
  char key = ttt_keys_get_plain (event);

  if (action != NULL)
    return gtk_widget_activate_action (window, action, NULL);

  return key != '\0' &&
         ttt_page_press_key (ttt_page_stack_get_top (TTT_WINDOW (window)->stack), key);
}

static void
ttt_window_unrealize (GtkWidget *widget)
{
  TttWindow *self = TTT_WINDOW (widget);

  /* Closed, though a file chooser may hold a reference for a while yet. */
  g_signal_handlers_disconnect_by_data (self->context->game, self);
  g_signal_handlers_disconnect_by_data (self->context->store, self);
  g_signal_handlers_disconnect_by_data (self->sharing, self);
  g_signal_handlers_disconnect_by_data (self->dialogs, self);
  g_clear_object (&self->page_signals);
  g_clear_object (&self->navigation);
  g_clear_object (&self->quitting);
  ttt_page_stack_set_held (self->stack, TRUE);
  ttt_dialog_stack_clear (self->dialogs);

  GTK_WIDGET_CLASS (ttt_window_parent_class)->unrealize (widget);
}

static void
ttt_window_finalize (GObject *object)
{
  TttWindow *self = TTT_WINDOW (object);

  g_clear_object (&self->input);
  g_clear_object (&self->sharing);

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
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Back, 0, "win.back", NULL);

  g_type_ensure (TTT_TYPE_HEADER);
  g_type_ensure (TTT_TYPE_PAGE_STACK);
  g_type_ensure (TTT_TYPE_TOAST);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("ttt-window"));
  gtk_widget_class_bind_template_child (widget_class, TttWindow, header);
  gtk_widget_class_bind_template_child (widget_class, TttWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, TttWindow, toast);
  gtk_widget_class_bind_template_callback (widget_class, on_place_toast);
  gtk_widget_class_bind_template_callback (widget_class, on_toast_hidden);
}

static void
ttt_window_init (TttWindow *self)
{
  static const GActionEntry actions[] = {
    { "back", back_action },
    { "rules", rules_action },
    { "shortcuts", shortcuts_action },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  ttt_keys_connect (self, on_key);
  gtk_widget_init_template (GTK_WIDGET (self));

  self->input = ttt_input_dup ();
  g_signal_connect_object (self->input, "back", G_CALLBACK (on_back_pressed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->stack, "notify::top", G_CALLBACK (ttt_input_spend_press),
                           self->input, G_CONNECT_SWAPPED);

  self->dialogs = ttt_dialog_stack_get (GTK_WINDOW (self));
  g_signal_connect_swapped (self->dialogs, "notify::empty", G_CALLBACK (on_dialogs_changed), self);

  self->sharing = ttt_sharing_new (GTK_WINDOW (self), self->toast);
  g_signal_connect_swapped (self->sharing, "opened", G_CALLBACK (on_file_opened), self);
  g_signal_connect_swapped (self->sharing, "failed", G_CALLBACK (on_file_failed), self);

  self->page_signals = g_signal_group_new (TTT_TYPE_PAGE);
  g_signal_group_connect_swapped (self->page_signals, "notify::title", G_CALLBACK (update), self);
  g_signal_group_connect_swapped (self->page_signals, "notify::owner", G_CALLBACK (update), self);
  g_signal_group_connect_swapped (self->page_signals, "notify::match", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->stack, "notify::top", G_CALLBACK (on_page_changed), self);
}

TttWindow *
ttt_window_new (GtkApplication *application, const TttContext *context, gboolean is_first_launch)
{
  TttWindow *self = g_object_new (TTT_TYPE_WINDOW, "application", application, NULL);
  g_autoptr (TttNarrator) narrator = ttt_narrator_dup ();

  self->context = context;
  self->needs_new_game = is_first_launch;
  self->navigation = ttt_navigation_new (self->stack, self->toast, context);
  ttt_header_follow_game (self->header, context->game);
  self->quitting = ttt_quitting_new (GTK_WINDOW (self), context->store);
  ttt_window_size_manage (GTK_WINDOW (self), context->settings);

  g_signal_connect_swapped (context->game, "started", G_CALLBACK (on_game_started), self);
  g_signal_connect_swapped (context->game, "continued", G_CALLBACK (on_game_started), self);
  g_signal_connect_swapped (context->store, "notice", G_CALLBACK (on_store_notice), self);
  g_signal_connect_swapped (context->store, "notify::problem", G_CALLBACK (on_save_problem_changed),
                            self);
  g_signal_connect_object (narrator, "failed", G_CALLBACK (on_voice_failed), self,
                           G_CONNECT_SWAPPED);
  on_save_problem_changed (self);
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

  if (find_new_game_dialog (self) != NULL)
    {
      gtk_window_present (find_new_game_dialog (self));
      return;
    }

  dialog = ttt_new_game_dialog_new (GTK_WINDOW (self), self->context->game, self->context->people,
                                    self->context->settings);
  g_signal_connect_swapped (dialog, "close-request", G_CALLBACK (on_new_game_cancelled), self);
  ttt_dialog_present (dialog);
}

void
ttt_window_show_about (TttWindow *self, const char *version, GAppLaunchContext *browser_context)
{
  ttt_dialog_present (ttt_about_new (GTK_WINDOW (self), version, browser_context));
}

void
ttt_window_open_file (TttWindow *self, GFile *file)
{
  g_return_if_fail (TTT_IS_WINDOW (self));

  ttt_sharing_open_file (self->sharing, file);
}
