#include "ui/learn/ttt-prompt.h"

#include <glib/gi18n.h>

#include "ui/board/ttt-mark.h"
#include "ui/board/ttt-thumbnail.h"
#include "ui/layout/ttt-flex-box.h"
#include "ui/learn/ttt-progress.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-resources.h"
#include "ui/players/ttt-player-face.h"
#include "ui/widgets/ttt-fit-label.h"
#include "ui/widgets/ttt-icon.h"

static const struct
{
  const char *status;
  const char *icon;
} phases[] = {
  /* Translators: said while a lesson's idea is shown on the board. */
  [TTT_PHASE_DEMONSTRATING] = { N_ ("Watch"), NULL },
  [TTT_PHASE_ASKING] = { N_ ("Your move"), "hand" },
  [TTT_PHASE_ASKING_AGAIN] = { N_ ("Try again"), "again" },
  /* Translators: said while the board shows what a move leads to. */
  [TTT_PHASE_REFUTING] = { N_ ("Let’s see…"), NULL },
  [TTT_PHASE_ANSWERING] = { N_ ("Good move!"), "check" },
  [TTT_PHASE_SOLVED] = { N_ ("You found it!"), "check" },
};

struct _TttPrompt
{
  GtkBox parent_instance;

  TttProgress *progress;
  GtkWidget *solver;
  TttPlayerFace *face;
  TttMark *mark;
  TttFitLabel *status;
  TttIcon *sign;
  TttThumbnail *picture;
  TttFitLabel *note;
};

G_DEFINE_FINAL_TYPE (TttPrompt, ttt_prompt, GTK_TYPE_BOX)

static void
ttt_prompt_class_init (TttPromptClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TTT_TYPE_FIT_LABEL);
  g_type_ensure (TTT_TYPE_FLEX_BOX);
  g_type_ensure (TTT_TYPE_ICON);
  g_type_ensure (TTT_TYPE_MARK);
  g_type_ensure (TTT_TYPE_PLAYER_FACE);
  g_type_ensure (TTT_TYPE_PROGRESS);
  g_type_ensure (TTT_TYPE_THUMBNAIL);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("learn/ttt-prompt"));
  gtk_widget_class_bind_template_child (widget_class, TttPrompt, progress);
  gtk_widget_class_bind_template_child (widget_class, TttPrompt, solver);
  gtk_widget_class_bind_template_child (widget_class, TttPrompt, face);
  gtk_widget_class_bind_template_child (widget_class, TttPrompt, mark);
  gtk_widget_class_bind_template_child (widget_class, TttPrompt, status);
  gtk_widget_class_bind_template_child (widget_class, TttPrompt, sign);
  gtk_widget_class_bind_template_child (widget_class, TttPrompt, picture);
  gtk_widget_class_bind_template_child (widget_class, TttPrompt, note);
}

static void
ttt_prompt_init (TttPrompt *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

const char *
ttt_phase_get_status (TttPhase phase)
{
  return _ (phases[phase].status);
}

void
ttt_prompt_set_players (TttPrompt *self, TttPeople *people)
{
  ttt_player_face_set_people (self->face, people);
}

void
ttt_prompt_show (TttPrompt *self, TttCourse *course, TttPhase phase)
{
  TttSide side = ttt_exercise_get_side (ttt_course_get_exercise (course));

  ttt_widget_set_accessible_name (self->solver,
                                  side == TTT_SIDE_X ? _ ("You are X") : _ ("You are O"));
  ttt_player_face_set_player (self->face, ttt_course_get_player (course));
  ttt_player_face_set_glad (self->face, phase == TTT_PHASE_SOLVED);
  g_object_set (self->mark, "side", side, NULL);
  ttt_fit_label_set_phrase (self->status, ttt_phase_get_status (phase));
  ttt_icon_set_icon (self->sign, phases[phase].icon);

  /* A puzzle counts once its last answer has been seen. */
  if (phase != TTT_PHASE_ANSWERING)
    ttt_progress_show (self->progress, course);
}

void
ttt_prompt_set_note (TttPrompt *self, const char *note)
{
  ttt_fit_label_set_phrase (self->note, note);
}

void
ttt_prompt_set_picture (TttPrompt *self, const TttScene *picture)
{
  ttt_thumbnail_show (self->picture, picture);
  gtk_widget_set_visible (GTK_WIDGET (self->picture), TRUE);
}
