#include "ui/grown-ups/ttt-grown-ups-page.h"

#include <glib/gi18n.h>

#include "model/play/ttt-erasure.h"
#include "model/play/ttt-series-game.h"
#include "text/ttt-phrases.h"
#include "ui/frame/ttt-dialog.h"
#include "ui/frame/ttt-narrator.h"
#include "ui/grown-ups/ttt-erasure-question.h"
#include "ui/grown-ups/ttt-player-list.h"
#include "ui/grown-ups/ttt-task-button.h"
#include "ui/layout/ttt-clamp.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-follow.h"
#include "ui/platform/ttt-input.h"
#include "ui/platform/ttt-resources.h"
#include "ui/players/ttt-edit-player-dialog.h"
#include "ui/widgets/ttt-button.h"
#include "ui/widgets/ttt-fit-label.h"

typedef struct
{
  GObject *deed; /* a TttPeopleEdit or a TttErasure */
  TttPlayer *person;
  char *message;
} Change;

struct _TttGrownUpsPage
{
  TttPage parent_instance;

  TttGame *game;
  TttPeople *people;
  TttHistory *history;
  TttWaiting *waiting;
  GFile *folder;
  GAppLaunchContext *launcher;

  TttPlayer *asked_about; /* in the dialog that is open, or was last */
  GQueue changes;         /* the latest at the head */

  TttPlayerList *players;
  GtkWidget *player_section;
  GtkLabel *player_name;
  GtkWidget *change_button;
  GtkWidget *reset_button;
  GtkWidget *remove_button;
  GtkWidget *history_button;
  GtkWidget *undo_bar;
  TttFitLabel *message;
  GtkWidget *undo_button;
};

G_DEFINE_FINAL_TYPE (TttGrownUpsPage, ttt_grown_ups_page, TTT_TYPE_PAGE)

static guint edit_history_signal;

static void
on_player_changed (TttGrownUpsPage *self)
{
  TttPlayer *chosen = ttt_player_list_get_chosen (self->players);

  gtk_widget_set_visible (self->player_section, chosen != NULL);
  if (chosen != NULL)
    ttt_label_set_phrase (self->player_name, ttt_player_get_name (chosen));
}

/* A question says how many matches would go, so it waits until all are known. So does a new name,
 * which may be that of somebody whom only the history knows. */
static void
on_loading_changed (TttGrownUpsPage *self)
{
  gboolean knows_waiting = !ttt_waiting_is_loading (self->waiting);
  gboolean knows_history = !ttt_history_get_loading (self->history);

  gtk_widget_set_sensitive (self->change_button, knows_history);
  gtk_widget_set_sensitive (self->reset_button, knows_waiting);
  gtk_widget_set_sensitive (self->remove_button, knows_waiting && knows_history);
}

/* Undo */

static void
change_free (gpointer data)
{
  Change *change = data;

  g_object_unref (change->deed);
  g_object_unref (change->person);
  g_free (change->message);
  g_free (change);
}

static void
offer_undo (TttGrownUpsPage *self)
{
  Change *latest = g_queue_peek_head (&self->changes);

  ttt_page_enable_action (TTT_PAGE (self), "undo", latest != NULL);
  gtk_widget_set_visible (self->undo_bar, latest != NULL);
  ttt_fit_label_set_phrase (self->message, latest != NULL ? latest->message : NULL);
}

static void
remember_change (TttGrownUpsPage *self, const char *message, gpointer deed)
{
  Change *change = g_new (Change, 1);

  *change = (Change){ g_object_ref (deed), g_object_ref (self->asked_about), g_strdup (message) };
  g_queue_push_head (&self->changes, change);
  offer_undo (self);
  ttt_narrate (self, &(TttNews){ .words = message });
}

static void
undo_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TttGrownUpsPage *self = user_data;
  Change *change = g_queue_pop_head (&self->changes);
  g_autoptr (TttInput) input = ttt_input_dup ();

  /* A double click must not take back two. */
  ttt_input_spend_press (input);
  if (TTT_IS_ERASURE (change->deed))
    ttt_erasure_undo (TTT_ERASURE (change->deed));
  else
    ttt_people_edit_undo (TTT_PEOPLE_EDIT (change->deed));

  ttt_player_list_choose (self->players, change->person);
  if (g_queue_is_empty (&self->changes) && gtk_widget_is_focus (self->undo_button))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  offer_undo (self);
  ttt_narrate (self, &(TttNews){ .words = _ ("The change was undone.") });
  change_free (change);
}

/* The players */

static GtkWindow *
get_window (TttGrownUpsPage *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

/* A second copy of the game may change the list while a question is open, so the answer does not
 * go by who is chosen then. */
static TttPlayer *
ask_about_chosen (TttGrownUpsPage *self)
{
  g_set_object (&self->asked_about, ttt_player_list_get_chosen (self->players));
  return self->asked_about;
}

static void
ask (TttGrownUpsPage *self, GtkWindow *dialog, const char *signal, GCallback on_answer)
{
  ttt_follow (self, dialog, signal, on_answer);
  ttt_dialog_present (dialog);
}

static void
on_change_clicked (TttGrownUpsPage *self)
{
  GtkWindow *dialog = ttt_edit_player_dialog_new_for_grown_up (get_window (self), self->people,
                                                               ask_about_chosen (self));

  ask (self, dialog, "saved", G_CALLBACK (remember_change));
}

static void
on_reset_confirmed (TttGrownUpsPage *self)
{
  g_autofree char *name = ttt_phrases_name (self->asked_about);
  /* Translators: %s is the player whose stars and stickers have just been deleted. */
  g_autofree char *message = g_strdup_printf (_ ("Progress reset: %s"), name);
  g_autoptr (TttErasure) erasure = ttt_erasure_reset (self->game, self->asked_about);

  remember_change (self, message, erasure);
}

static void
on_reset_clicked (TttGrownUpsPage *self)
{
  TttPlayer *person = ask_about_chosen (self);
  TttErasureCount count = ttt_erasure_count_reset (self->game, person);

  ask (self,
       ttt_erasure_question_new_reset (get_window (self), self->people, person, count.unfinished),
       "confirmed", G_CALLBACK (on_reset_confirmed));
}

static void
on_remove_confirmed (TttGrownUpsPage *self)
{
  g_autofree char *name = ttt_phrases_name (self->asked_about);
  /* Translators: %s is the player who has just been removed. */
  g_autofree char *message = g_strdup_printf (_ ("Player removed: %s"), name);
  g_autoptr (TttErasure) erasure =
      ttt_erasure_remove (self->game, self->history, self->asked_about);

  remember_change (self, message, erasure);
  /* Remove Player… now stands for somebody else. */
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_remove_clicked (TttGrownUpsPage *self)
{
  TttPlayer *person = ask_about_chosen (self);
  TttErasureCount count = ttt_erasure_count_removal (self->game, self->history, person);

  ask (self,
       ttt_erasure_question_new_removal (get_window (self), self->people, person, count.finished,
                                         count.unfinished),
       "confirmed", G_CALLBACK (on_remove_confirmed));
}

/* The history and the files */

static void
on_history_clicked (TttGrownUpsPage *self)
{
  g_signal_emit (self, edit_history_signal, 0);
}

/* In a sandbox, GIO asks the desktop's portal. Its asynchronous call would crash on an answer that
 * comes at once. */
static void
on_files_clicked (TttGrownUpsPage *self)
{
  g_autofree char *uri = g_file_get_uri (self->folder);
  g_autofree char *path = g_file_get_parse_name (self->folder);
  g_autofree char *message = NULL;
  g_autoptr (TttInput) input = ttt_input_dup ();

  ttt_input_spend_press (input);
  /* Until something is saved there is no folder. */
  g_mkdir_with_parents (g_file_peek_path (self->folder), 0700);
  if (g_app_info_launch_default_for_uri (uri, self->launcher, NULL))
    return;

  /* Translators: %s is the path of a folder. */
  message = g_strdup_printf (_ ("No file manager could be started. The folder is %s"), path);
  ttt_toast_show (ttt_page_get_toast (TTT_PAGE (self)), TTT_TOAST_LONG, message);
}

static gboolean
ttt_grown_ups_page_grab_focus (GtkWidget *widget)
{
  TttGrownUpsPage *self = TTT_GROWN_UPS_PAGE (widget);

  return gtk_widget_grab_focus (GTK_WIDGET (self->players)) ||
         gtk_widget_grab_focus (self->history_button);
}

static void
ttt_grown_ups_page_finalize (GObject *object)
{
  TttGrownUpsPage *self = TTT_GROWN_UPS_PAGE (object);

  g_queue_clear_full (&self->changes, change_free);
  g_clear_object (&self->asked_about);
  g_clear_object (&self->launcher);
  g_clear_object (&self->folder);
  g_clear_object (&self->history);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (ttt_grown_ups_page_parent_class)->finalize (object);
}

static void
ttt_grown_ups_page_class_init (TttGrownUpsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_grown_ups_page_finalize;
  widget_class->grab_focus = ttt_grown_ups_page_grab_focus;

  edit_history_signal = g_signal_new ("edit-history", TTT_TYPE_GROWN_UPS_PAGE, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (TTT_TYPE_BUTTON);
  g_type_ensure (TTT_TYPE_CLAMP);
  g_type_ensure (TTT_TYPE_FIT_LABEL);
  g_type_ensure (TTT_TYPE_PLAYER_LIST);
  g_type_ensure (TTT_TYPE_TASK_BUTTON);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("grown-ups/ttt-grown-ups-page"));
  gtk_widget_class_set_css_name (widget_class, "grownups");
  gtk_widget_class_bind_template_child (widget_class, TttGrownUpsPage, players);
  gtk_widget_class_bind_template_child (widget_class, TttGrownUpsPage, player_section);
  gtk_widget_class_bind_template_child (widget_class, TttGrownUpsPage, player_name);
  gtk_widget_class_bind_template_child (widget_class, TttGrownUpsPage, change_button);
  gtk_widget_class_bind_template_child (widget_class, TttGrownUpsPage, reset_button);
  gtk_widget_class_bind_template_child (widget_class, TttGrownUpsPage, remove_button);
  gtk_widget_class_bind_template_child (widget_class, TttGrownUpsPage, history_button);
  gtk_widget_class_bind_template_child (widget_class, TttGrownUpsPage, undo_bar);
  gtk_widget_class_bind_template_child (widget_class, TttGrownUpsPage, message);
  gtk_widget_class_bind_template_child (widget_class, TttGrownUpsPage, undo_button);
  gtk_widget_class_bind_template_callback (widget_class, on_player_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_change_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_reset_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_history_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_files_clicked);
}

static void
ttt_grown_ups_page_init (TttGrownUpsPage *self)
{
  static const GActionEntry actions[] = { { "undo", undo_action } };

  ttt_page_add_actions (TTT_PAGE (self), actions, G_N_ELEMENTS (actions));
  gtk_widget_init_template (GTK_WIDGET (self));
  offer_undo (self);
}

TttPage *
ttt_grown_ups_page_new (TttStore *store, TttGame *game, GAppLaunchContext *launcher)
{
  TttGrownUpsPage *self = g_object_new (TTT_TYPE_GROWN_UPS_PAGE, NULL);
  g_autofree char *path = ttt_folder_build_path (ttt_store_get_folder (store), "");

  self->game = g_object_ref (game);
  self->people = ttt_game_get_people (game);
  self->history = g_object_ref (ttt_store_get_history (store));
  self->waiting = ttt_series_game_get_waiting (TTT_SERIES_GAME (game));
  self->folder = g_file_new_for_path (path);
  self->launcher = g_object_ref (launcher);

  ttt_waiting_want (self->waiting);
  ttt_history_load (self->history);
  ttt_follow (self, self->waiting, "changed", G_CALLBACK (on_loading_changed));
  ttt_follow (self, self->history, "notify::loading", G_CALLBACK (on_loading_changed));
  on_loading_changed (self);
  ttt_player_list_set_people (self->players, self->people);

  return TTT_PAGE (self);
}
