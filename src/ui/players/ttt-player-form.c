#include "ui/players/ttt-player-form.h"

#include <glib/gi18n.h>

#include "model/players/ttt-animal-name.h"
#include "model/players/ttt-name.h"
#include "ui/paint/ttt-style.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-resources.h"
#include "ui/players/ttt-name-problem.h"
#include "ui/widgets/ttt-choice.h"
#include "ui/widgets/ttt-face.h"
#include "ui/widgets/ttt-fit-label.h"

struct _TttPlayerForm
{
  GtkBox parent_instance;

  TttChoice *animals;
  GtkWidget *tiles[TTT_N_ANIMALS];
  TttFitLabel *note; /* says what a tooltip would, which a finger cannot call up */
  GtkEntry *entry;
  GtkLabel *problem;
};

G_DEFINE_FINAL_TYPE (TttPlayerForm, ttt_player_form, GTK_TYPE_BOX)

static guint animal_changed_signal;

static void
update_note (TttPlayerForm *self)
{
  GtkWidget *tile = self->tiles[ttt_player_form_get_animal (self)];

  ttt_fit_label_set_phrase (self->note, tile != NULL ? gtk_widget_get_tooltip_text (tile) : NULL);
}

static void
on_animal_selected (TttPlayerForm *self)
{
  update_note (self);
  g_signal_emit (self, animal_changed_signal, 0);
}

static void
on_entry_changed (TttPlayerForm *self)
{
  ttt_name_problem_show (self->entry, self->problem, NULL);
}

/* Whoever starts typing at an empty name means it. One that is there is safe from stray keys. */
static gboolean
on_key_pressed (TttPlayerForm *self,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                GtkEventControllerKey *keys)
{
  if (*ttt_player_form_get_text (self) != '\0' ||
      !g_unichar_isalpha (gdk_keyval_to_unicode (keyval)) ||
      (state & gtk_accelerator_get_default_mod_mask () & ~GDK_SHIFT_MASK) != 0)
    return GDK_EVENT_PROPAGATE;

  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  return gtk_event_controller_key_forward (
      keys, GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (self->entry))));
}

/* Not to the name, which a stray key would change. */
static gboolean
ttt_player_form_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TTT_PLAYER_FORM (widget)->animals));
}

static void
ttt_player_form_class_init (TttPlayerFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = ttt_player_form_grab_focus;

  animal_changed_signal = g_signal_new ("animal-changed", TTT_TYPE_PLAYER_FORM, G_SIGNAL_RUN_LAST,
                                        0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (TTT_TYPE_CHOICE);

  g_type_ensure (TTT_TYPE_FIT_LABEL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("players/ttt-player-form"));
  gtk_widget_class_set_css_name (widget_class, "playerform");
  gtk_widget_class_bind_template_child (widget_class, TttPlayerForm, animals);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerForm, note);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerForm, entry);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerForm, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_animal_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
ttt_player_form_init (TttPlayerForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (TttAnimal animal = 0; animal < TTT_N_ANIMALS; animal++)
    {
      GtkWidget *tile = gtk_toggle_button_new ();

      gtk_button_set_child (GTK_BUTTON (tile), ttt_face_new (ttt_animal_keywords[animal]));
      gtk_widget_add_css_class (tile, "tile");
      gtk_widget_add_css_class (tile, "flat");
      ttt_widget_set_accessible_name (tile, ttt_animal_get_name (animal));
      ttt_choice_append (self->animals, GTK_TOGGLE_BUTTON (tile));
      self->tiles[animal] = tile;
    }
}

TttAnimal
ttt_player_form_get_animal (TttPlayerForm *self)
{
  return ttt_choice_get_selected (self->animals);
}

void
ttt_player_form_set_animal (TttPlayerForm *self, TttAnimal animal)
{
  ttt_choice_set_selected (self->animals, (int) animal);
}

void
ttt_player_form_mark_taken (TttPlayerForm *self, TttPeople *people, TttPlayer *person)
{
  gboolean any_is_free =
      ttt_people_count_animal (people, ttt_people_suggest_animal (people, -1)) == 0;

  for (TttAnimal animal = 0; animal < TTT_N_ANIMALS; animal++)
    {
      gboolean is_own = person != NULL && ttt_people_get_animal (people, person) == animal;
      gboolean is_taken = any_is_free && !is_own && ttt_people_count_animal (people, animal) > 0;

      ttt_widget_set_class (self->tiles[animal], "taken", is_taken);
      gtk_widget_set_tooltip_text (self->tiles[animal],
                                   is_taken ? _ ("Another player has this picture") : NULL);
    }

  update_note (self);
}

const char *
ttt_player_form_get_text (TttPlayerForm *self)
{
  return gtk_editable_get_text (GTK_EDITABLE (self->entry));
}

void
ttt_player_form_set_text (TttPlayerForm *self, const char *text)
{
  gtk_editable_set_text (GTK_EDITABLE (self->entry), text);
}

void
ttt_player_form_set_placeholder (TttPlayerForm *self, const char *placeholder)
{
  gtk_entry_set_placeholder_text (self->entry, placeholder);
}

void
ttt_player_form_refuse_name (TttPlayerForm *self, const char *problem)
{
  ttt_name_problem_show (self->entry, self->problem, problem);
  gtk_entry_grab_focus_without_selecting (self->entry);
}

TttPlayer *
ttt_player_form_read_name (TttPlayerForm *self)
{
  const char *placeholder = gtk_entry_get_placeholder_text (self->entry);
  g_autoptr (GError) error = NULL;
  TttPlayer *person = ttt_name_parse (ttt_player_form_get_text (self), &error);

  if (placeholder != NULL && g_error_matches (error, TTT_NAME_ERROR, TTT_NAME_ERROR_BLANK))
    return ttt_player_new_person (placeholder, NULL);

  if (error != NULL)
    ttt_player_form_refuse_name (self, error->message);

  return person;
}
