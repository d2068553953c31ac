#include "ui/home/ttt-home-page.h"

#include <glib/gi18n.h>

#include "model/history/ttt-history-stickers.h"
#include "model/play/ttt-options.h"
#include "model/play/ttt-series-game.h"
#include "text/ttt-lesson-text.h"
#include "text/ttt-phrases.h"
#include "ui/frame/ttt-dialog.h"
#include "ui/home/ttt-play-button.h"
#include "ui/home/ttt-sticker-grid.h"
#include "ui/home/ttt-sticker-words.h"
#include "ui/layout/ttt-size-class.h"
#include "ui/platform/ttt-follow.h"
#include "ui/platform/ttt-resources.h"
#include "ui/players/ttt-edit-player-dialog.h"
#include "ui/players/ttt-face-row.h"
#include "ui/players/ttt-hat-row.h"
#include "ui/players/ttt-player-face.h"
#include "ui/widgets/ttt-button.h"
#include "ui/widgets/ttt-fit-label.h"

#define NO_STICKER (-1)

struct _TttHomePage
{
  TttPage parent_instance;

  GSettings *settings;
  TttGame *game;
  TttPeople *people; /* the game's */
  TttHistory *history;
  TttNextLesson *next_lesson;
  TttPeopleEdit *edit;  /* the last one, while it can be undone */
  int sought;           /* the sticker whose match may yet be loaded, or NO_STICKER */
  GtkWidget *left_from; /* where the focus returns */

  TttFaceRow *faces;
  GtkWidget *wardrobe;
  TttPlayerFace *portrait;
  TttHatRow *hats;
  TttPlayButton *play_button;
  GtkWidget *lesson_button;
  TttStickerGrid *album;
  TttStickerWords *words;
};

G_DEFINE_FINAL_TYPE (TttHomePage, ttt_home_page, TTT_TYPE_PAGE)

enum
{
  SIGNAL_PLAY,
  SIGNAL_LESSON,
  SIGNAL_MATCHES,
  SIGNAL_MOMENT,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static TttPlayer *
get_person (TttHomePage *self)
{
  return ttt_face_row_get_chosen (self->faces);
}

/* What is shown */

static TttLesson
find_lesson (TttHomePage *self)
{
  TttLesson lesson;

  ttt_next_lesson_find (self->next_lesson, get_person (self), &lesson);
  return lesson;
}

/* It names no lesson that the rest of the history could overrule. */
static void
update_lesson (TttHomePage *self)
{
  g_autofree char *text = NULL;

  if (ttt_history_get_loading (self->history))
    /* Translators: a button, for the moment until it is known which lesson it opens. */
    text = g_strdup (_ ("Lesson"));
  else
    text = ttt_lesson_describe_offer (find_lesson (self));

  g_object_set (self->lesson_button, "text", text, NULL);
}

static void
update (TttHomePage *self)
{
  TttPlayer *person = get_person (self);
  g_autofree char *name = ttt_phrases_name (person);

  g_object_set (self, "title", name, NULL);
  ttt_player_face_set_player (self->portrait, person);
  ttt_hat_row_show (self->hats, self->people, person, ttt_people_get_hat (self->people, person));
  ttt_play_button_show (self->play_button, self->settings, self->game, person);
  ttt_sticker_grid_show (self->album, self->people, person);
  ttt_sticker_words_show (self->words, self->people, person);
  update_lesson (self);
}

/* A page that lies under another is brought up to date when it returns. */
static void
update_if_shown (TttHomePage *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    update (self);
}

static void
hop (TttHomePage *self)
{
  ttt_player_face_set_glad (self->portrait, FALSE);
  ttt_player_face_set_glad (self->portrait, TRUE);
}

static void
arrange (GtkWidget *widget, gboolean wide)
{
  TttHomePage *self = TTT_HOME_PAGE (widget);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self),
                                  wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  /* Equal halves, so that nothing moves when the lesson's title arrives. */
  gtk_box_set_homogeneous (GTK_BOX (self), wide);
  gtk_widget_set_visible (self->wardrobe, wide);
}

/* Whose page it is */

static void
follow_solo (TttHomePage *self)
{
  g_autoptr (TttPlayer) solo = ttt_options_get_solo (self->settings, self->people);

  if (get_person (self) == NULL || !ttt_player_equal (solo, get_person (self)))
    ttt_face_row_choose (self->faces, solo);
}

static void
on_face_chosen (TttHomePage *self)
{
  g_autoptr (TttPlayer) solo = ttt_options_get_solo (self->settings, self->people);

  self->sought = NO_STICKER;
  if (!ttt_player_equal (solo, get_person (self)))
    ttt_people_set_solo (self->people, get_person (self));

  update (self);
  hop (self);
}

/* Their name, animal and hat */

static void
offer_undo (TttHomePage *self, const char *message, TttPeopleEdit *edit)
{
  if (!g_set_object (&self->edit, edit))
    return;

  ttt_page_enable_action (TTT_PAGE (self), "undo", edit != NULL);
  ttt_toast_replace (ttt_page_get_toast (TTT_PAGE (self)), "home", TTT_TOAST_UNDOABLE, message);
}

static void
undo_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TttHomePage *self = user_data;

  ttt_people_edit_undo (self->edit);
  offer_undo (self, NULL, NULL);
}

static void
on_change_clicked (TttHomePage *self)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWindow *dialog = ttt_edit_player_dialog_new (window, self->people, get_person (self));

  ttt_follow (self, dialog, "saved", G_CALLBACK (offer_undo));
  ttt_dialog_present (dialog);
}

static void
on_hat_chosen (TttHomePage *self, int hat)
{
  ttt_people_set_hat (self->people, get_person (self), hat);
  hop (self);
}

/* Where it leads */

static void
open_sought_moment (TttHomePage *self)
{
  g_autoptr (TttMatch) match = NULL;
  TttHistoryEntry *entry;
  int step;

  if (self->sought == NO_STICKER)
    return;

  entry = ttt_history_find_sticker (self->history, self->people, get_person (self), self->sought,
                                    &step);
  if (entry != NULL || !ttt_history_get_loading (self->history))
    self->sought = NO_STICKER;
  if (entry == NULL)
    return;

  match = ttt_history_entry_dup_match (entry);
  g_signal_emit (self, signals[SIGNAL_MOMENT], 0, match, step);
}

static void
on_sticker_chosen (TttHomePage *self, int sticker)
{
  ttt_sticker_words_tell_sticker (self->words, sticker, TTT_VOICING_NOW);
  self->sought =
      ttt_people_has_sticker (self->people, get_person (self), sticker) ? sticker : NO_STICKER;
  open_sought_moment (self);
}

/* A screen reader has the same from the sticker's own name and description. */
static void
on_sticker_reached (TttHomePage *self, int sticker)
{
  ttt_sticker_words_tell_sticker (self->words, sticker, TTT_VOICING_ONLY);
}

static void
on_play_clicked (TttHomePage *self)
{
  g_signal_emit (self, signals[SIGNAL_PLAY], 0);
}

static void
on_lesson_clicked (TttHomePage *self)
{
  g_signal_emit (self, signals[SIGNAL_LESSON], 0, find_lesson (self));
}

static void
on_matches_clicked (TttHomePage *self)
{
  g_signal_emit (self, signals[SIGNAL_MATCHES], 0);
}

static void
on_active_changed (TttHomePage *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (ttt_page_get_active (TTT_PAGE (self)))
    return;

  self->sought = NO_STICKER;
  self->left_from =
      focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self)) ? focus : NULL;
}

static gboolean
ttt_home_page_grab_focus (GtkWidget *widget)
{
  TttHomePage *self = TTT_HOME_PAGE (widget);
  gboolean returns = self->left_from != NULL && gtk_widget_is_visible (self->left_from);

  return gtk_widget_grab_focus (returns ? self->left_from : GTK_WIDGET (self->play_button));
}

static void
ttt_home_page_show (GtkWidget *widget)
{
  update (TTT_HOME_PAGE (widget));

  GTK_WIDGET_CLASS (ttt_home_page_parent_class)->show (widget);
}

static void
ttt_home_page_hide (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ttt_home_page_parent_class)->hide (widget);

  offer_undo (TTT_HOME_PAGE (widget), NULL, NULL);
}

static void
ttt_home_page_finalize (GObject *object)
{
  TttHomePage *self = TTT_HOME_PAGE (object);

  g_object_unref (self->settings);
  g_object_unref (self->game);
  g_object_unref (self->history);
  g_object_unref (self->next_lesson);
  g_clear_object (&self->edit);

  G_OBJECT_CLASS (ttt_home_page_parent_class)->finalize (object);
}

static void
ttt_home_page_class_init (TttHomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_home_page_finalize;
  widget_class->show = ttt_home_page_show;
  widget_class->hide = ttt_home_page_hide;
  widget_class->grab_focus = ttt_home_page_grab_focus;

  signals[SIGNAL_PLAY] = g_signal_new ("play", TTT_TYPE_HOME_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                       NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_LESSON] = g_signal_new ("lesson", TTT_TYPE_HOME_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  signals[SIGNAL_MATCHES] = g_signal_new ("matches", TTT_TYPE_HOME_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_MOMENT] = g_signal_new ("moment", TTT_TYPE_HOME_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 2, TTT_TYPE_MATCH, G_TYPE_INT);

  g_type_ensure (TTT_TYPE_STICKER_GRID);
  g_type_ensure (TTT_TYPE_STICKER_WORDS);
  g_type_ensure (TTT_TYPE_BUTTON);
  g_type_ensure (TTT_TYPE_FACE_ROW);
  g_type_ensure (TTT_TYPE_FIT_LABEL);
  g_type_ensure (TTT_TYPE_HAT_ROW);
  g_type_ensure (TTT_TYPE_PLAY_BUTTON);
  g_type_ensure (TTT_TYPE_PLAYER_FACE);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("home/ttt-home-page"));
  gtk_widget_class_set_css_name (widget_class, "home");
  gtk_widget_class_bind_template_child (widget_class, TttHomePage, faces);
  gtk_widget_class_bind_template_child (widget_class, TttHomePage, wardrobe);
  gtk_widget_class_bind_template_child (widget_class, TttHomePage, portrait);
  gtk_widget_class_bind_template_child (widget_class, TttHomePage, hats);
  gtk_widget_class_bind_template_child (widget_class, TttHomePage, play_button);
  gtk_widget_class_bind_template_child (widget_class, TttHomePage, lesson_button);
  gtk_widget_class_bind_template_child (widget_class, TttHomePage, album);
  gtk_widget_class_bind_template_child (widget_class, TttHomePage, words);
  gtk_widget_class_bind_template_callback (widget_class, on_change_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_face_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_hat_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_lesson_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_matches_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_play_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_sticker_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_sticker_reached);
}

static void
ttt_home_page_init (TttHomePage *self)
{
  static const GActionEntry actions[] = { { "undo", undo_action } };

  ttt_page_add_actions (TTT_PAGE (self), actions, G_N_ELEMENTS (actions));
  ttt_page_enable_action (TTT_PAGE (self), "undo", FALSE);

  self->sought = NO_STICKER;
  gtk_widget_init_template (GTK_WIDGET (self));
  ttt_follow (self->words, self->hats, "wanted", G_CALLBACK (ttt_sticker_words_tell_hat));
  ttt_size_class_watch (GTK_WIDGET (self), arrange);
}

TttPage *
ttt_home_page_new (GSettings *settings,
                   TttGame *game,
                   TttHistory *history,
                   TttNextLesson *next_lesson)
{
  TttHomePage *self = g_object_new (TTT_TYPE_HOME_PAGE, NULL);
  TttWaiting *waiting = ttt_series_game_get_waiting (TTT_SERIES_GAME (game));

  self->settings = g_object_ref (settings);
  self->game = g_object_ref (game);
  self->people = ttt_game_get_people (game);
  self->history = g_object_ref (history);
  self->next_lesson = g_object_ref (next_lesson);

  ttt_waiting_want (waiting);
  ttt_people_want_everyone (self->people);

  ttt_player_face_set_people (self->portrait, self->people);
  ttt_face_row_set_people (self->faces, self->people);
  follow_solo (self);

  ttt_follow (self, self->people, "changed", G_CALLBACK (follow_solo));
  ttt_follow (self, self->people, "changed", G_CALLBACK (update_if_shown));
  ttt_follow (self, waiting, "changed", G_CALLBACK (update_if_shown));
  ttt_follow (self, next_lesson, "changed", G_CALLBACK (update_if_shown));
  ttt_follow (self, history, "notify::loading", G_CALLBACK (open_sought_moment));
  g_signal_connect (self, "notify::active", G_CALLBACK (on_active_changed), NULL);
  return TTT_PAGE (self);
}
