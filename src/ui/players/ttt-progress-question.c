#include "ui/players/ttt-progress-question.h"

#include <glib/gi18n.h>

#include "model/players/ttt-people-stickers.h"
#include "ui/frame/ttt-bubble.h"
#include "ui/layout/ttt-layout.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-resources.h"
#include "ui/players/ttt-player-face.h"
#include "ui/players/ttt-sticker-view.h"
#include "ui/widgets/ttt-button.h"
#include "ui/widgets/ttt-pips.h"

#define WIDTH_EM 24
#define STICKERS_IN_A_ROW 8

struct _TttProgressQuestion
{
  TttDialog parent_instance;

  TttPlayerFace *face;
  GtkLabel *name;
  TttPips *stars;
  GtkGrid *stickers;
  TttBubble *bubble;
  GtkWidget *yes_button;
};

G_DEFINE_FINAL_TYPE (TttProgressQuestion, ttt_progress_question, TTT_TYPE_DIALOG)

static guint answered_signal;

/* The answer may lead to another question, or close the dialog that asked this one. */
static void
on_clicked (TttProgressQuestion *self, GtkWidget *button)
{
  g_autoptr (GtkWindow) dialog = g_object_ref (GTK_WINDOW (self));

  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_emit (self, answered_signal, 0, button == self->yes_button);
  gtk_window_destroy (dialog);
}

static void
ttt_progress_question_class_init (TttProgressQuestionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  answered_signal = g_signal_new ("answered", TTT_TYPE_PROGRESS_QUESTION, G_SIGNAL_RUN_LAST, 0,
                                  NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);

  g_type_ensure (TTT_TYPE_BUBBLE);
  g_type_ensure (TTT_TYPE_BUTTON);
  g_type_ensure (TTT_TYPE_PIPS);
  g_type_ensure (TTT_TYPE_PLAYER_FACE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("players/ttt-progress-question"));
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT_DIALOG);
  gtk_widget_class_bind_template_child (widget_class, TttProgressQuestion, face);
  gtk_widget_class_bind_template_child (widget_class, TttProgressQuestion, name);
  gtk_widget_class_bind_template_child (widget_class, TttProgressQuestion, stars);
  gtk_widget_class_bind_template_child (widget_class, TttProgressQuestion, stickers);
  gtk_widget_class_bind_template_child (widget_class, TttProgressQuestion, bubble);
  gtk_widget_class_bind_template_child (widget_class, TttProgressQuestion, yes_button);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
ttt_progress_question_init (TttProgressQuestion *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

gboolean
ttt_progress_question_is_due (TttPeople *people, TttPlayer *former)
{
  return ttt_people_is_unnamed_at_play (people, former) && ttt_people_has_progress (people, former);
}

static void
show_progress (TttProgressQuestion *self, TttPeople *people, TttPlayer *person)
{
  int stars = 0;
  int place = 0;

  for (TttVariant variant = 0; variant < TTT_N_VARIANTS; variant++)
    stars = MAX (stars, ttt_people_get_highest_step (people, person, variant));
  g_object_set (self->stars, "total", TTT_BUDDY_LAST_STEP, "count", stars, NULL);

  for (TttSticker sticker = 0; sticker < TTT_N_STICKERS; sticker++)
    if (ttt_people_has_sticker (people, person, sticker))
      {
        GtkWidget *view = ttt_sticker_view_new (sticker);

        ttt_sticker_view_set_earned (TTT_STICKER_VIEW (view), TRUE);
        gtk_grid_attach (self->stickers, view, place % STICKERS_IN_A_ROW, place / STICKERS_IN_A_ROW,
                         1, 1);
        place++;
      }
}

GtkWindow *
ttt_progress_question_new (GtkWindow *parent, TttPeople *people, TttPlayer *former)
{
  TttProgressQuestion *self =
      g_object_new (TTT_TYPE_PROGRESS_QUESTION, "transient-for", parent, NULL);

  g_object_set (self->face, "people", people, "player", former, NULL);
  ttt_label_set_phrase (self->name, ttt_player_get_name (former));
  show_progress (self, people, former);
  /* Translators: asked of a child, under the face and name of “Player 1”. */
  ttt_bubble_tell (self->bubble, &(TttNews){ .words = _ ("Are these stars and stickers yours?") });

  ttt_dialog_fit_to_screen (GTK_WINDOW (self), (int) (WIDTH_EM * ttt_widget_get_em (self)));
  gtk_widget_grab_focus (self->yes_button);
  return GTK_WINDOW (self);
}
