#include "ui/players/ttt-player-chooser.h"

#include <glib/gi18n.h>

#include "model/players/ttt-animal-name.h"
#include "model/players/ttt-name.h"
#include "ui/paint/ttt-style.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-compat.h"
#include "ui/platform/ttt-follow.h"
#include "ui/platform/ttt-resources.h"
#include "ui/players/ttt-columns.h"
#include "ui/players/ttt-name-question.h"
#include "ui/players/ttt-player-face.h"
#include "ui/players/ttt-player-form.h"
#include "ui/players/ttt-progress-question.h"
#include "ui/widgets/ttt-button.h"
#include "ui/widgets/ttt-fit-label.h"

struct _TttPlayerChooser
{
  TttDialog parent_instance;

  TttPeople *people;
  TttPlayer *current;
  TttAnimal suggested;
  gboolean offers_only_new;

  GtkWidget *columns;
  GtkWidget *known;
  GtkEditable *search;
  GtkFilterListModel *matching;
  GtkCustomFilter *filter;
  GtkLabel *nobody;
  TttPlayerForm *form;
  GtkWidget *add_button;
  TttNameQuestion *question;
};

G_DEFINE_FINAL_TYPE (TttPlayerChooser, ttt_player_chooser, TTT_TYPE_DIALOG)

static guint chosen_signal;

static void
choose (TttPlayerChooser *self, TttPlayer *player)
{
  g_signal_emit (self, chosen_signal, 0, player);
  gtk_window_destroy (GTK_WINDOW (self));
}

/* The known players */

static void
on_tile_clicked (GtkWidget *tile, GtkListItem *item)
{
  choose (TTT_PLAYER_CHOOSER (gtk_widget_get_root (tile)), gtk_list_item_get_item (item));
}

static void
on_setup (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *tile = gtk_button_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), ttt_player_face_new ());
  gtk_box_append (GTK_BOX (box), g_object_new (TTT_TYPE_FIT_LABEL, NULL));
  gtk_button_set_child (GTK_BUTTON (tile), box);
  gtk_widget_add_css_class (tile, "tile");
  g_signal_connect_object (tile, "clicked", G_CALLBACK (on_tile_clicked), item, G_CONNECT_DEFAULT);

  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, tile);
}

static void
on_bind (TttPlayerChooser *self, GtkListItem *item)
{
  TttPlayer *player = gtk_list_item_get_item (item);
  GtkWidget *tile = gtk_list_item_get_child (item);
  GtkWidget *face = gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (tile)));

  g_object_set (face, "people", self->people, "player", player, NULL);
  ttt_fit_label_set_phrase (TTT_FIT_LABEL (gtk_widget_get_next_sibling (face)),
                            ttt_player_get_name (player));
  gtk_widget_set_tooltip_text (tile, ttt_player_get_name (player));
  ttt_widget_set_accessible_name (tile, ttt_player_get_name (player));
  ttt_widget_set_class (tile, "chosen",
                        self->current != NULL && ttt_player_equal (player, self->current));
}

static gboolean
is_wanted (gpointer player, gpointer user_data)
{
  const char *search = gtk_editable_get_text (TTT_PLAYER_CHOOSER (user_data)->search);

  return *search == '\0' || ttt_name_is_found_by (player, search);
}

static void
update_nobody (TttPlayerChooser *self)
{
  gboolean is_empty = *gtk_editable_get_text (self->search) != '\0' &&
                      g_list_model_get_n_items (G_LIST_MODEL (self->matching)) == 0;

  if (is_empty && !gtk_widget_get_visible (GTK_WIDGET (self->nobody)))
    ttt_compat_announce (GTK_WIDGET (self->search), gtk_label_get_text (self->nobody));
  gtk_widget_set_visible (GTK_WIDGET (self->nobody), is_empty);
}

static void
on_search_changed (TttPlayerChooser *self)
{
  gtk_filter_changed (GTK_FILTER (self->filter), GTK_FILTER_CHANGE_DIFFERENT);
  update_nobody (self);
}

static void
on_search_activated (TttPlayerChooser *self)
{
  g_autoptr (TttPlayer) typed = ttt_name_parse (gtk_editable_get_text (self->search), NULL);
  g_autoptr (TttPlayer) first = g_list_model_get_item (G_LIST_MODEL (self->matching), 0);
  TttPlayer *named = typed != NULL ? ttt_people_recognise (self->people, typed) : NULL;

  if (named != NULL || first != NULL)
    choose (self, named != NULL ? named : first);
}

/* The entry takes Escape for itself. */
static void
on_search_stopped (TttPlayerChooser *self)
{
  gtk_window_close (GTK_WINDOW (self));
}

/* The new player */

/* A child who cannot type can still be somebody. */
static void
on_animal_changed (TttPlayerChooser *self)
{
  g_autoptr (TttPlayer) player =
      ttt_animal_name_player (ttt_player_form_get_animal (self->form), self->people);

  ttt_player_form_set_placeholder (self->form, ttt_player_get_name (player));
}

/* Adds @player, unless that is somebody's name. */
static void
choose_by_name (TttPlayerChooser *self, TttPlayer *player)
{
  TttPlayer *known = ttt_people_recognise (self->people, player);

  g_signal_handlers_disconnect_by_data (self->people, self);
  if (known == NULL)
    ttt_people_add (self->people, player, ttt_player_form_get_animal (self->form));

  choose (self, known != NULL ? known : player);
}

static void
show_question (TttPlayerChooser *self, gboolean is_shown)
{
  gtk_widget_set_visible (self->columns, !is_shown);
  gtk_widget_set_visible (GTK_WIDGET (self->question), is_shown);
  gtk_window_set_default_widget (GTK_WINDOW (self), is_shown ? NULL : self->add_button);
}

static void
on_progress_answered (TttPlayerChooser *self, gboolean is_theirs)
{
  g_autoptr (TttPlayer) player = ttt_player_form_read_name (self->form);
  TttAnimal animal = ttt_player_form_get_animal (self->form);

  if (is_theirs && animal == self->suggested)
    animal = ttt_people_get_animal (self->people, self->current);

  g_signal_handlers_disconnect_by_data (self->people, self);
  /* The history may have brought somebody of that name meanwhile. */
  if (ttt_people_recognise (self->people, player) == NULL)
    ttt_people_add (self->people, player, animal);
  if (is_theirs)
    ttt_people_copy_progress (self->people, self->current,
                              ttt_people_recognise (self->people, player));

  choose_by_name (self, player);
}

static void
ask_about_progress (TttPlayerChooser *self)
{
  GtkWindow *question = ttt_progress_question_new (GTK_WINDOW (self), self->people, self->current);

  ttt_follow (self, question, "answered", G_CALLBACK (on_progress_answered));
  ttt_dialog_present (question);
}

static void
on_add_clicked (TttPlayerChooser *self)
{
  g_autoptr (TttPlayer) player = ttt_player_form_read_name (self->form);

  if (player == NULL)
    return;

  if (ttt_people_is_earlier_name (self->people, player))
    {
      show_question (self, TRUE);
      ttt_name_question_ask (self->question, self->people, player,
                             ttt_player_form_get_animal (self->form));
    }
  else if (*ttt_player_form_get_text (self->form) != '\0' &&
           ttt_people_recognise (self->people, player) == NULL &&
           ttt_progress_question_is_due (self->people, self->current))
    {
      ask_about_progress (self);
    }
  else
    {
      choose_by_name (self, player);
    }
}

static void
on_answered (TttPlayerChooser *self, TttPlayer *player)
{
  if (player != NULL)
    {
      choose_by_name (self, player);
    }
  else
    {
      show_question (self, FALSE);
      gtk_widget_grab_focus (GTK_WIDGET (self->form));
    }
}

/* The players of the history arrive after the dialog has opened. */
static void
on_people_changed (TttPlayerChooser *self)
{
  g_autoptr (GListModel) everyone = ttt_people_list (self->people);
  guint count = g_list_model_get_n_items (everyone);

  gtk_filter_list_model_set_model (self->matching, everyone);
  update_nobody (self);
  gtk_widget_set_visible (self->known, count > 0 && !self->offers_only_new);
  gtk_widget_set_visible (GTK_WIDGET (self->search), count > TTT_FEW_PLAYERS);

  if (ttt_player_form_get_animal (self->form) == self->suggested)
    {
      self->suggested = ttt_people_suggest_animal (self->people, -1);
      ttt_player_form_set_animal (self->form, self->suggested);
    }
  ttt_player_form_mark_taken (self->form, self->people, NULL);
  on_animal_changed (self);

  if (gtk_widget_get_visible (self->columns))
    ttt_columns_fit (GTK_WINDOW (self), self->columns);
}

static void
ttt_player_chooser_finalize (GObject *object)
{
  TttPlayerChooser *self = TTT_PLAYER_CHOOSER (object);

  g_clear_object (&self->people);
  g_clear_object (&self->current);

  G_OBJECT_CLASS (ttt_player_chooser_parent_class)->finalize (object);
}

static void
ttt_player_chooser_class_init (TttPlayerChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_player_chooser_finalize;

  chosen_signal = g_signal_new ("chosen", TTT_TYPE_PLAYER_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, TTT_TYPE_PLAYER);

  g_type_ensure (TTT_TYPE_BUTTON);
  g_type_ensure (TTT_TYPE_NAME_QUESTION);
  g_type_ensure (TTT_TYPE_PLAYER_FORM);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("players/ttt-player-chooser"));
  gtk_widget_class_bind_template_child (widget_class, TttPlayerChooser, known);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerChooser, search);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerChooser, columns);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerChooser, matching);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerChooser, filter);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerChooser, form);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerChooser, nobody);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerChooser, add_button);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerChooser, question);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback (widget_class, on_animal_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_add_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_answered);
}

static void
ttt_player_chooser_init (TttPlayerChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_custom_filter_set_filter_func (self->filter, is_wanted, self, NULL);
}

GtkWindow *
ttt_player_chooser_new (GtkWindow *parent, TttPeople *people, TttPlayer *current)
{
  TttPlayerChooser *self = g_object_new (TTT_TYPE_PLAYER_CHOOSER, "transient-for", parent, NULL);

  self->people = g_object_ref (people);
  g_set_object (&self->current, ttt_people_resolve (people, current));

  g_signal_connect_object (people, "changed", G_CALLBACK (on_people_changed), self,
                           G_CONNECT_SWAPPED);
  on_people_changed (self);
  ttt_people_want_everyone (people);

  return GTK_WINDOW (self);
}

void
ttt_player_chooser_offer_only_new (TttPlayerChooser *self)
{
  self->offers_only_new = TRUE;
  gtk_window_set_title (GTK_WINDOW (self), _ ("Add Player"));
  on_people_changed (self);
}
