#include "ui/learn/ttt-prompt.h"

#include <glib/gi18n.h>

#include "text/ttt-coaching.h"
#include "text/ttt-lesson-text.h"
#include "text/ttt-phrases.h"
#include "ui/board/ttt-mark.h"
#include "ui/board/ttt-story-scene.h"
#include "ui/board/ttt-thumbnail.h"
#include "ui/frame/ttt-bubble.h"
#include "ui/layout/ttt-flex-box.h"
#include "ui/learn/ttt-progress.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-clock.h"
#include "ui/platform/ttt-follow.h"
#include "ui/platform/ttt-resources.h"
#include "ui/players/ttt-player-face.h"
#include "ui/players/ttt-prize-button.h"
#include "ui/widgets/ttt-fit-label.h"
#include "ui/widgets/ttt-icon.h"

#define REMARK_MS 2500

static const char *const signs[TTT_PHASE_SOLVED + 1] = {
  [TTT_PHASE_REWINDING] = "undo",  [TTT_PHASE_ASKING] = "hand",  [TTT_PHASE_ASKING_AGAIN] = "again",
  [TTT_PHASE_ANSWERING] = "check", [TTT_PHASE_SOLVED] = "check",
};

/* For the goals that a move of a match can have. A lesson has a picture of its own. */
static const char *const goal_icons[TTT_GOAL_IMPROVE + 1] = {
  [TTT_GOAL_WIN] = "trophy",
  [TTT_GOAL_BLOCK] = "shield",
  [TTT_GOAL_DODGE] = "stop-trap",
  [TTT_GOAL_CAPTURE] = "win-board",
  [TTT_GOAL_SEND_SAFELY] = "guard-board",
  [TTT_GOAL_IMPROVE] = "search",
};

struct _TttPrompt
{
  GtkBox parent_instance;

  TttTutor *tutor;
  char *moves; /* those that a screen reader has yet to hear of */
  guint remark_id;
  TttClock *clock; /* only where the matches are named */

  TttProgress *progress;
  GtkWidget *origin;
  TttPlayerFace *opponent;
  TttFitLabel *origin_label;
  TttPrizeButton *prize;
  GtkWidget *solver;
  TttPlayerFace *face;
  TttMark *mark;
  TttIcon *sign;
  TttThumbnail *picture;
  TttBubble *bubble;
};

G_DEFINE_FINAL_TYPE (TttPrompt, ttt_prompt, GTK_TYPE_BOX)

static TttExercise *
get_exercise (TttPrompt *self)
{
  return ttt_course_get_exercise (ttt_tutor_get_course (self->tutor));
}

static char *
describe_places (TttExercise *exercise)
{
  g_autofree char *flag = ttt_exercise_describe_target (exercise);
  g_autofree char *where =
      ttt_coaching_where_to_play (ttt_exercise_get_puzzle (exercise)->position);
  g_autofree char *places = ttt_phrases_join (flag, where);
  g_autofree char *hint =
      ttt_exercise_get_hint (exercise) != NULL ? ttt_exercise_describe_hint (exercise) : NULL;

  return ttt_phrases_join (places, hint);
}

static void
show_words (TttPrompt *self)
{
  g_autofree char *note = ttt_tutor_describe (self->tutor);
  g_autofree char *where = NULL;

  if (ttt_tutor_can_try (self->tutor))
    where = describe_places (get_exercise (self));

  g_clear_handle_id (&self->remark_id, g_source_remove);
  ttt_bubble_show (self->bubble,
                   &(TttNews){
                       .headline = ttt_phase_get_status (ttt_tutor_get_phase (self->tutor)),
                       .words = note,
                       .detail = where,
                   });
}

/* While a move is judged, or a right one is answered, the news waits for its end. */
static void
tell_words (TttPrompt *self)
{
  TttPhase phase = ttt_tutor_get_phase (self->tutor);
  TttNews news = ttt_bubble_get_news (self->bubble);
  g_autofree char *moves = NULL;

  if (phase == TTT_PHASE_JUDGING || phase == TTT_PHASE_ANSWERING)
    {
      ttt_narrate (self->bubble, &(TttNews){ .voicing = TTT_VOICING_HUSH });
      return;
    }

  news.event = moves = g_steal_pointer (&self->moves);
  ttt_bubble_tell (self->bubble, &news);
}

static void
on_frame_changed (TttPrompt *self)
{
  if (!ttt_tutor_is_commenting (self->tutor))
    return;

  show_words (self);
  ttt_narrate (self->bubble, &(TttNews){ .event = self->moves,
                                         .words = ttt_bubble_get_news (self->bubble).words });
  g_clear_pointer (&self->moves, g_free);
}

static void
show_origin (TttPrompt *self)
{
  TttCourse *course = ttt_tutor_get_course (self->tutor);
  TttMatch *match = ttt_course_get_retry (course)->match;
  g_autofree char *when = ttt_clock_describe (self->clock, ttt_match_get_setup (match)->started);
  g_autofree char *origin = ttt_course_describe_origin (course, when);

  ttt_player_face_set_player (self->opponent, ttt_course_get_opponent (course));
  ttt_fit_label_set_phrase (self->origin_label, origin);
}

static void
on_hinted (TttPrompt *self)
{
  g_autofree char *hint = ttt_exercise_describe_hint (get_exercise (self));

  show_words (self);
  ttt_narrate (self->bubble,
               &(TttNews){ .words = ttt_bubble_get_news (self->bubble).words, .detail = hint });
}

static void
on_remark_read (gpointer user_data)
{
  TttPrompt *self = user_data;

  self->remark_id = 0;
  show_words (self);
}

/* The reason takes the place of the goal for a moment. */
static void
on_refused (TttPrompt *self, int cell, const GError *error)
{
  TttNews news = ttt_bubble_get_news (self->bubble);

  news.words = error->message;
  ttt_bubble_show (self->bubble, &news);
  ttt_narrate (self->bubble, &(TttNews){ .words = error->message });

  g_clear_handle_id (&self->remark_id, g_source_remove);
  self->remark_id = g_timeout_add_once (REMARK_MS, on_remark_read, self);
}

static void
update (TttPrompt *self)
{
  TttCourse *course = ttt_tutor_get_course (self->tutor);
  TttPhase phase = ttt_tutor_get_phase (self->tutor);
  TttSide side = ttt_exercise_get_side (ttt_course_get_exercise (course));

  ttt_widget_set_accessible_name (self->solver,
                                  /* Translators: for a screen reader. X and O stay as they are. */
                                  side == TTT_SIDE_X ? _ ("You are X") : _ ("You are O"));
  ttt_player_face_set_glad (self->face, phase == TTT_PHASE_SOLVED);
  g_object_set (self->mark, "side", side, NULL);
  ttt_icon_set_icon (self->sign, signs[phase]);
  show_words (self);
  tell_words (self);

  if (ttt_course_get_retry (course) != NULL)
    g_object_set (self->bubble, "icon", goal_icons[ttt_course_get_retry (course)->puzzle.goal],
                  NULL);
  if (self->clock != NULL)
    show_origin (self);

  /* A puzzle counts once its last answer has been seen. */
  if (phase != TTT_PHASE_ANSWERING)
    ttt_progress_show (self->progress, course);

  if (phase == TTT_PHASE_SOLVED && ttt_course_is_finished (course))
    ttt_prize_button_open (self->prize, ttt_course_get_player (course), NULL);
}

/* It stays beside the note, for a player who cannot read that. */
static void
show_picture (TttPrompt *self, TttLesson lesson)
{
  g_auto (TttStory) idea = ttt_story_of_lesson (lesson);
  TttScene picture = ttt_scene_of_frame (&idea, idea.key_frame);

  ttt_thumbnail_show (self->picture, &picture);
  gtk_widget_set_visible (GTK_WIDGET (self->picture), TRUE);
}

static void
ttt_prompt_dispose (GObject *object)
{
  TttPrompt *self = TTT_PROMPT (object);

  g_clear_handle_id (&self->remark_id, g_source_remove);
  g_clear_object (&self->tutor);
  g_clear_object (&self->clock);
  g_clear_pointer (&self->moves, g_free);

  G_OBJECT_CLASS (ttt_prompt_parent_class)->dispose (object);
}

static void
ttt_prompt_class_init (TttPromptClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_prompt_dispose;

  g_type_ensure (TTT_TYPE_BUBBLE);
  g_type_ensure (TTT_TYPE_FIT_LABEL);
  g_type_ensure (TTT_TYPE_FLEX_BOX);
  g_type_ensure (TTT_TYPE_ICON);
  g_type_ensure (TTT_TYPE_MARK);
  g_type_ensure (TTT_TYPE_PLAYER_FACE);
  g_type_ensure (TTT_TYPE_PRIZE_BUTTON);
  g_type_ensure (TTT_TYPE_PROGRESS);
  g_type_ensure (TTT_TYPE_THUMBNAIL);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("learn/ttt-prompt"));
  gtk_widget_class_bind_template_child (widget_class, TttPrompt, progress);
  gtk_widget_class_bind_template_child (widget_class, TttPrompt, origin);
  gtk_widget_class_bind_template_child (widget_class, TttPrompt, opponent);
  gtk_widget_class_bind_template_child (widget_class, TttPrompt, origin_label);
  gtk_widget_class_bind_template_child (widget_class, TttPrompt, prize);
  gtk_widget_class_bind_template_child (widget_class, TttPrompt, solver);
  gtk_widget_class_bind_template_child (widget_class, TttPrompt, face);
  gtk_widget_class_bind_template_child (widget_class, TttPrompt, mark);
  gtk_widget_class_bind_template_child (widget_class, TttPrompt, sign);
  gtk_widget_class_bind_template_child (widget_class, TttPrompt, picture);
  gtk_widget_class_bind_template_child (widget_class, TttPrompt, bubble);
}

static void
ttt_prompt_init (TttPrompt *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ttt_prompt_follow (TttPrompt *self, TttTutor *tutor, TttAwards *awards, TttSound *sound)
{
  TttPeople *people = ttt_awards_get_people (awards);
  TttCourse *course = ttt_tutor_get_course (tutor);
  TttLesson lesson;

  self->tutor = g_object_ref (tutor);
  ttt_prize_button_follow (self->prize, awards, sound);
  ttt_player_face_set_people (self->face, people);
  ttt_player_face_set_player (self->face, ttt_course_get_player (course));
  if (ttt_course_get_lesson (course, &lesson))
    show_picture (self, lesson);

  if (TTT_COURSE_GET_CLASS (course)->names_matches)
    {
      self->clock = ttt_clock_new ();
      ttt_follow (self, self->clock, "notify", G_CALLBACK (show_origin));
      ttt_player_face_set_people (self->opponent, people);
      gtk_widget_set_visible (self->origin, TRUE);
    }

  ttt_follow (self, tutor, "notify::frame", G_CALLBACK (on_frame_changed));
  ttt_follow (self, tutor, "notify::phase", G_CALLBACK (update));
  ttt_follow (self, tutor, "hinted", G_CALLBACK (on_hinted));
  ttt_follow (self, tutor, "refused", G_CALLBACK (on_refused));
  update (self);
}

void
ttt_prompt_note_move (TttPrompt *self, const TttPosition *position)
{
  g_autofree char *square = ttt_phrases_square (position, ttt_position_get_last_move (position));
  g_autofree char *before = self->moves;

  self->moves = ttt_phrases_join_spoken (before, square);
}
