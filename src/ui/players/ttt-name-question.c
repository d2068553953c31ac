#include "ui/players/ttt-name-question.h"

#include <glib/gi18n.h>

#include "model/players/ttt-free-name.h"
#include "text/ttt-phrases.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-compat.h"
#include "ui/platform/ttt-resources.h"
#include "ui/widgets/ttt-button.h"
#include "ui/widgets/ttt-face.h"
#include "ui/widgets/ttt-fit-label.h"

struct _TttNameQuestion
{
  GtkBox parent_instance;

  TttPlayer *owner;
  TttPlayer *newcomer;

  GtkLabel *question;
  GtkButton *owner_tile;
  GtkButton *newcomer_tile;
  GtkWidget *back_button;
};

G_DEFINE_FINAL_TYPE (TttNameQuestion, ttt_name_question, GTK_TYPE_BOX)

static guint answered_signal;

static void
on_clicked (TttNameQuestion *self, GtkButton *button)
{
  TttPlayer *answer = NULL;

  if (button == self->owner_tile)
    answer = self->owner;
  else if (button == self->newcomer_tile)
    answer = self->newcomer;

  g_signal_emit (self, answered_signal, 0, answer);
}

static void
show_tile (GtkButton *tile, TttPlayer *player, TttAnimal animal)
{
  GtkWidget *face = gtk_widget_get_first_child (gtk_button_get_child (tile));
  const char *name = ttt_player_get_name (player);

  ttt_face_set_face (TTT_FACE (face), ttt_animal_keywords[animal]);
  ttt_fit_label_set_phrase (TTT_FIT_LABEL (gtk_widget_get_next_sibling (face)), name);
  gtk_widget_set_tooltip_text (GTK_WIDGET (tile), name);
  ttt_widget_set_accessible_name (tile, name);
}

static void
ttt_name_question_finalize (GObject *object)
{
  TttNameQuestion *self = TTT_NAME_QUESTION (object);

  g_clear_object (&self->owner);
  g_clear_object (&self->newcomer);

  G_OBJECT_CLASS (ttt_name_question_parent_class)->finalize (object);
}

static void
ttt_name_question_class_init (TttNameQuestionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_name_question_finalize;

  answered_signal = g_signal_new ("answered", TTT_TYPE_NAME_QUESTION, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, TTT_TYPE_PLAYER);

  g_type_ensure (TTT_TYPE_BUTTON);
  g_type_ensure (TTT_TYPE_FACE);
  g_type_ensure (TTT_TYPE_FIT_LABEL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("players/ttt-name-question"));
  gtk_widget_class_set_css_name (widget_class, "namequestion");
  gtk_widget_class_bind_template_child (widget_class, TttNameQuestion, question);
  gtk_widget_class_bind_template_child (widget_class, TttNameQuestion, owner_tile);
  gtk_widget_class_bind_template_child (widget_class, TttNameQuestion, newcomer_tile);
  gtk_widget_class_bind_template_child (widget_class, TttNameQuestion, back_button);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
ttt_name_question_init (TttNameQuestion *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ttt_name_question_ask (TttNameQuestion *self, TttPeople *people, TttPlayer *name, TttAnimal animal)
{
  TttPlayer *owner = ttt_people_recognise (people, name);
  g_autoptr (TttPlayer) newcomer = ttt_free_name_find (people, name);
  g_autofree char *today = ttt_phrases_name (owner);
  g_autofree char *earlier = ttt_phrases_name (name);
  g_autofree char *question =
      /* Translators: a player's name, then their earlier one, which a new player has just typed.
       * The answers are that player and a new one, such as "Zoe" and "Mia 2". */
      g_strdup_printf (_ ("%s used to be called %s. Who is playing?"), today, earlier);

  g_set_object (&self->owner, owner);
  g_set_object (&self->newcomer, newcomer);
  show_tile (self->owner_tile, owner, ttt_people_get_animal (people, owner));
  show_tile (self->newcomer_tile, newcomer, animal);
  ttt_label_set_phrase (self->question, question);

  /* So that a repeated Enter cannot answer. */
  gtk_widget_grab_focus (self->back_button);
  ttt_compat_announce (GTK_WIDGET (self), question);
}
