#include "ui/players/ttt-edit-player-dialog.h"

#include <glib/gi18n.h>

#include "text/ttt-phrases.h"
#include "text/ttt-sticker-text.h"
#include "ui/frame/ttt-narrator.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-compat.h"
#include "ui/platform/ttt-resources.h"
#include "ui/players/ttt-columns.h"
#include "ui/players/ttt-hat-row.h"
#include "ui/players/ttt-player-face.h"
#include "ui/players/ttt-player-form.h"
#include "ui/widgets/ttt-button.h"
#include "ui/widgets/ttt-fit-label.h"
#include "ui/widgets/ttt-icon.h"

struct _TttEditPlayerDialog
{
  TttDialog parent_instance;

  TttPeople *people;
  TttPlayer *person;
  gboolean for_grown_up;
  TttHat hat;
  GPtrArray *earlier_names; /* in the order of their check buttons */
  TttPlayer *other;         /* whom the question is about */

  GtkWidget *editing;
  TttPlayerForm *form;
  TttHatRow *hats;
  TttFitLabel *hat_note;
  GtkCheckButton *hidden;
  GtkWidget *earlier_section;
  GtkBox *earlier_box;
  GtkWidget *save_button;

  GtkWidget *asking;
  TttPlayerFace *own_face;
  TttPlayerFace *other_face;
  GtkLabel *question;
  GtkWidget *back_button;
};

G_DEFINE_FINAL_TYPE (TttEditPlayerDialog, ttt_edit_player_dialog, TTT_TYPE_DIALOG)

static guint saved_signal;

static void
show_hat (TttEditPlayerDialog *self, int hat)
{
  self->hat = hat;
  ttt_hat_row_show (self->hats, self->people, self->person, hat);
  ttt_fit_label_set_phrase (self->hat_note, ttt_hat_text_name (hat));
}

static void
on_hat_wanted (TttEditPlayerDialog *self, int hat)
{
  g_autofree char *how = ttt_hat_text_how (hat);

  ttt_fit_label_set_phrase (self->hat_note, how);
  ttt_narrate (self, &(TttNews){ .words = how });
}

/* Returns whether there were any. */
static gboolean
separate_unticked_names (TttEditPlayerDialog *self, TttPeopleEdit *edit, TttPlayer *name)
{
  GtkWidget *check = gtk_widget_get_first_child (GTK_WIDGET (self->earlier_box));
  gboolean any = FALSE;

  for (guint i = 0; check != NULL; i++, check = gtk_widget_get_next_sibling (check))
    {
      TttPlayer *earlier = g_ptr_array_index (self->earlier_names, i);

      if (!gtk_check_button_get_active (GTK_CHECK_BUTTON (check)) &&
          !ttt_player_equal (earlier, name))
        {
          ttt_people_edit_separate (edit, earlier);
          any = TRUE;
        }
    }

  return any;
}

/* Makes the changes and closes. @name is the person's own if that stays. */
static void
save (TttEditPlayerDialog *self, TttPlayer *name)
{
  g_autoptr (TttPeopleEdit) edit = ttt_people_edit_new (self->people);
  g_autofree char *shown = ttt_phrases_name (name);
  g_autofree char *former = ttt_phrases_name (self->person);
  g_autofree char *message = NULL;
  TttAnimal animal = ttt_player_form_get_animal (self->form);
  gboolean hidden = gtk_check_button_get_active (self->hidden);
  gboolean was_hidden = ttt_people_get_hidden (self->people, self->person);
  gboolean has_new_face = animal != ttt_people_get_animal (self->people, self->person);
  gboolean has_new_hat = gtk_widget_get_visible (GTK_WIDGET (self->hats)) &&
                         self->hat != ttt_people_get_hat (self->people, self->person);
  gboolean has_parted = separate_unticked_names (self, edit, name);

  if (name != self->person)
    ttt_people_edit_rename (edit, self->person, name);
  if (has_new_face)
    ttt_people_edit_set_animal (edit, name, animal);
  if (has_new_hat)
    ttt_people_edit_set_hat (edit, name, self->hat);
  if (hidden != ttt_people_get_hidden (self->people, name))
    ttt_people_edit_set_hidden (edit, name, hidden);

  if (self->other != NULL)
    /* Translators: two players' names, after they were merged. */
    message = g_strdup_printf (_ ("%s and %s are now one player"), former, shown);
  else if (name != self->person)
    /* Translators: a player's old name, then the new one. */
    message = g_strdup_printf (_ ("%s is now called %s"), former, shown);
  else if (hidden && !was_hidden)
    /* Translators: %s is one player's name. You do not know their gender: "Hidden until the next
     * match: %s" would do. */
    message = g_strdup_printf (_ ("%s is hidden until they play again"), shown);
  else if (was_hidden && !hidden)
    /* Translators: %s is a player who was hidden, and is now in the lists again. */
    message = g_strdup_printf (_ ("No longer hidden: %s"), shown);
  else if (has_parted)
    /* Translators: %s is a player, one of whose other names is now a separate player. */
    message = g_strdup_printf (_ ("Other names changed: %s"), shown);
  else if (has_new_face || has_new_hat)
    /* Translators: %s is a player's name. */
    message = g_strdup_printf (_ ("%s has a new picture"), shown);

  if (message != NULL)
    g_signal_emit (self, saved_signal, 0, message, edit);
  gtk_window_destroy (GTK_WINDOW (self));
}

/* With NULL, goes back to the form. */
static void
ask_about_merging (TttEditPlayerDialog *self, TttPlayer *other)
{
  g_set_object (&self->other, other);
  gtk_widget_set_visible (self->editing, other == NULL);
  gtk_widget_set_visible (self->asking, other != NULL);

  /* Merge is no default, so that a repeated Enter cannot answer the question. */
  gtk_window_set_default_widget (GTK_WINDOW (self), other == NULL ? self->save_button : NULL);
  gtk_widget_grab_focus (other == NULL ? GTK_WIDGET (self->form) : self->back_button);

  if (other != NULL)
    {
      g_autofree char *own = ttt_phrases_short_name (self->person);
      g_autofree char *theirs = ttt_phrases_short_name (other);
      g_autofree char *question =
          /* Translators: two names, of which the second is kept. */
          g_strdup_printf (_ ("Are %s and %s the same person? Their matches and stars will be put "
                              "together."),
                           own, theirs);

      ttt_player_face_set_player (self->other_face, other);
      ttt_label_set_phrase (self->question, question);
      ttt_compat_announce (GTK_WIDGET (self), question);
    }
}

/* Again whenever a name is refused, so that the reason does not push Save out of sight. */
static void
fit (TttEditPlayerDialog *self)
{
  ttt_columns_fit (GTK_WINDOW (self), self->editing);
}

static void
refuse_taken_name (TttEditPlayerDialog *self)
{
  ttt_player_form_refuse_name (self->form, _ ("Another player has this name"));
  fit (self);
}

static void
on_save_clicked (TttEditPlayerDialog *self)
{
  g_autoptr (TttPlayer) name = NULL;
  TttPlayer *owner;
  gboolean is_taken;

  /* Not read anew: it may be translated, or one that only a file can hold. */
  if (g_str_equal (ttt_player_form_get_text (self->form), ttt_player_get_name (self->person)))
    {
      save (self, self->person);
      return;
    }

  name = ttt_player_form_read_name (self->form);
  if (name == NULL)
    {
      fit (self);
      return;
    }

  owner = ttt_people_recognise (self->people, name);
  is_taken = owner != NULL && !ttt_player_equal (owner, self->person);
  if (is_taken && !self->for_grown_up)
    refuse_taken_name (self);
  else if (is_taken)
    ask_about_merging (self, owner);
  else if (g_str_equal (ttt_player_get_name (name), ttt_player_get_name (self->person)))
    save (self, self->person);
  else
    save (self, name);
}

static void
on_merge_clicked (TttEditPlayerDialog *self)
{
  save (self, self->other);
}

static void
on_back_clicked (TttEditPlayerDialog *self)
{
  ask_about_merging (self, NULL);
}

static void
list_earlier_names (TttEditPlayerDialog *self)
{
  self->earlier_names = ttt_people_get_earlier_names (self->people, self->person);
  gtk_widget_set_visible (self->earlier_section, self->earlier_names->len > 0);

  for (guint i = 0; i < self->earlier_names->len; i++)
    {
      const char *name = ttt_player_get_name (g_ptr_array_index (self->earlier_names, i));
      GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", TRUE, NULL);

      gtk_check_button_set_child (GTK_CHECK_BUTTON (check),
                                  g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize",
                                                PANGO_ELLIPSIZE_END, "overflow",
                                                GTK_OVERFLOW_HIDDEN, NULL));
      ttt_widget_set_accessible_name (check, name);
      gtk_box_append (self->earlier_box, check);
    }
}

static void
ttt_edit_player_dialog_finalize (GObject *object)
{
  TttEditPlayerDialog *self = TTT_EDIT_PLAYER_DIALOG (object);

  g_clear_object (&self->people);
  g_clear_object (&self->person);
  g_clear_object (&self->other);
  g_clear_pointer (&self->earlier_names, g_ptr_array_unref);

  G_OBJECT_CLASS (ttt_edit_player_dialog_parent_class)->finalize (object);
}

static void
ttt_edit_player_dialog_class_init (TttEditPlayerDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_edit_player_dialog_finalize;

  saved_signal = g_signal_new ("saved", TTT_TYPE_EDIT_PLAYER_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                               NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, TTT_TYPE_PEOPLE_EDIT);

  g_type_ensure (TTT_TYPE_BUTTON);
  g_type_ensure (TTT_TYPE_FIT_LABEL);
  g_type_ensure (TTT_TYPE_HAT_ROW);
  g_type_ensure (TTT_TYPE_ICON);
  g_type_ensure (TTT_TYPE_PLAYER_FACE);
  g_type_ensure (TTT_TYPE_PLAYER_FORM);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("players/ttt-edit-player-dialog"));
  gtk_widget_class_bind_template_child (widget_class, TttEditPlayerDialog, editing);
  gtk_widget_class_bind_template_child (widget_class, TttEditPlayerDialog, form);
  gtk_widget_class_bind_template_child (widget_class, TttEditPlayerDialog, hats);
  gtk_widget_class_bind_template_child (widget_class, TttEditPlayerDialog, hat_note);
  gtk_widget_class_bind_template_child (widget_class, TttEditPlayerDialog, hidden);
  gtk_widget_class_bind_template_child (widget_class, TttEditPlayerDialog, earlier_section);
  gtk_widget_class_bind_template_child (widget_class, TttEditPlayerDialog, earlier_box);
  gtk_widget_class_bind_template_child (widget_class, TttEditPlayerDialog, save_button);
  gtk_widget_class_bind_template_child (widget_class, TttEditPlayerDialog, asking);
  gtk_widget_class_bind_template_child (widget_class, TttEditPlayerDialog, own_face);
  gtk_widget_class_bind_template_child (widget_class, TttEditPlayerDialog, other_face);
  gtk_widget_class_bind_template_child (widget_class, TttEditPlayerDialog, question);
  gtk_widget_class_bind_template_child (widget_class, TttEditPlayerDialog, back_button);
  gtk_widget_class_bind_template_callback (widget_class, on_save_clicked);
  gtk_widget_class_bind_template_callback (widget_class, show_hat);
  gtk_widget_class_bind_template_callback (widget_class, on_hat_wanted);
  gtk_widget_class_bind_template_callback (widget_class, on_merge_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_back_clicked);
}

static void
ttt_edit_player_dialog_init (TttEditPlayerDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWindow *
create (GtkWindow *parent, TttPeople *people, TttPlayer *person, gboolean for_grown_up)
{
  TttEditPlayerDialog *self =
      g_object_new (TTT_TYPE_EDIT_PLAYER_DIALOG, "transient-for", parent, NULL);

  self->people = g_object_ref (people);
  self->person = g_object_ref (ttt_people_resolve (people, person));
  self->for_grown_up = for_grown_up;

  ttt_player_form_set_animal (self->form, ttt_people_get_animal (people, person));
  ttt_player_form_mark_taken (self->form, people, person);
  ttt_player_form_set_text (self->form, ttt_player_get_name (self->person));
  show_hat (self, ttt_people_get_hat (people, person));
  gtk_widget_set_visible (GTK_WIDGET (self->hats),
                          ttt_people_has_hat (people, person, TTT_HAT_PARTY));
  gtk_check_button_set_active (self->hidden, ttt_people_get_hidden (people, person));
  gtk_widget_set_visible (GTK_WIDGET (self->hidden), for_grown_up);
  if (for_grown_up)
    list_earlier_names (self);
  g_object_set (self->own_face, "people", people, "player", person, NULL);
  ttt_player_face_set_people (self->other_face, people);

  fit (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->form));
  return GTK_WINDOW (self);
}

GtkWindow *
ttt_edit_player_dialog_new (GtkWindow *parent, TttPeople *people, TttPlayer *person)
{
  return create (parent, people, person, FALSE);
}

GtkWindow *
ttt_edit_player_dialog_new_for_grown_up (GtkWindow *parent, TttPeople *people, TttPlayer *person)
{
  return create (parent, people, person, TRUE);
}
