#include "ui/learn/ttt-exercise-page.h"

#include <glib/gi18n.h>

#include "model/learn/ttt-better-move.h"
#include "model/learn/ttt-lesson-run.h"
#include "text/ttt-coaching.h"
#include "text/ttt-lesson-text.h"
#include "text/ttt-phrases.h"
#include "ui/frame/ttt-stage.h"
#include "ui/layout/ttt-flex-box.h"
#include "ui/learn/ttt-prompt.h"
#include "ui/learn/ttt-story-board.h"
#include "ui/learn/ttt-story-scene.h"
#include "ui/paint/ttt-style.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-compat.h"
#include "ui/platform/ttt-follow.h"
#include "ui/platform/ttt-lull.h"
#include "ui/platform/ttt-resources.h"
#include "ui/widgets/ttt-button.h"

/* How long the reason for a refusal stands in place of the goal. */
#define REFUSAL_MS 2500

struct _TttExercisePage
{
  TttPage parent_instance;

  TttCourse *course;
  TttSound *sound;
  TttPhase phase;
  gboolean click_skipped; /* whether the last press of the pointer ended the demonstration */
  GString *news;          /* the moves that a screen reader has yet to hear of */
  TttLull *celebration;   /* keeps the focus from Next */
  guint refusal_id;

  TttStage *stage;
  TttPrompt *prompt;
  TttStoryBoard *board;
  GtkWidget *skip_button;
  GtkWidget *hint_button;
  GtkWidget *next_button;
  GtkWidget *play_on_button;
};

G_DEFINE_FINAL_TYPE (TttExercisePage, ttt_exercise_page, TTT_TYPE_PAGE)

enum
{
  SIGNAL_DONE,
  SIGNAL_PRACTISE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static TttExercise *
get_exercise (TttExercisePage *self)
{
  return ttt_course_get_exercise (self->course);
}

static const TttPuzzle *
get_puzzle (TttExercisePage *self)
{
  return ttt_exercise_get_puzzle (get_exercise (self));
}

static TttMatch *
get_sequel (TttExercisePage *self)
{
  if (!TTT_IS_BETTER_MOVE (self->course))
    return NULL;

  return ttt_better_move_get_sequel (TTT_BETTER_MOVE (self->course));
}

static gboolean
is_asking (TttExercisePage *self)
{
  return self->phase == TTT_PHASE_ASKING || self->phase == TTT_PHASE_ASKING_AGAIN;
}

static void
set_phase (TttExercisePage *self, TttPhase phase)
{
  TttPage *page = TTT_PAGE (self);
  gboolean demonstrating = phase == TTT_PHASE_DEMONSTRATING;
  gboolean solved = phase == TTT_PHASE_SOLVED;
  gboolean can_play_on = solved && get_sequel (self) != NULL;

  self->phase = phase;
  g_clear_handle_id (&self->refusal_id, g_source_remove);
  ttt_prompt_show (self->prompt, self->course, phase);

  ttt_page_enable_action (page, "skip", demonstrating);
  ttt_page_enable_action (page, "hint", is_asking (self));
  ttt_page_enable_action (page, "next", solved);
  ttt_page_enable_action (page, "play-on", can_play_on);
  gtk_widget_set_visible (self->skip_button, demonstrating);
  gtk_widget_set_visible (self->hint_button, !demonstrating && !solved);
  gtk_widget_set_visible (self->next_button, solved);
  gtk_widget_set_visible (self->play_on_button, can_play_on);
  ttt_widget_set_class (self->next_button, "primary", !can_play_on);
}

/* Tells a screen reader of the moves that were shown, the status, and then @more. */
static void
announce (TttExercisePage *self, const char *more)
{
  g_string_append_printf (self->news, "%s\n%s", ttt_phase_get_status (self->phase), more);
  ttt_compat_announce (GTK_WIDGET (self), self->news->str);
  g_string_truncate (self->news, 0);
}

static void
show_puzzle (TttExercisePage *self)
{
  const TttPuzzle *puzzle = get_puzzle (self);
  const TttClue *hint = ttt_exercise_get_hint (get_exercise (self));
  TttScene scene = ttt_scene_of_position (puzzle->position, ttt_puzzle_get_target (puzzle));
  g_autofree char *goal = ttt_exercise_describe_goal (get_exercise (self));

  scene.playable = TRUE;
  if (hint != NULL)
    {
      scene.guides = hint->lines;
      scene.guide_side = hint->side;
      scene.suggested_cell = hint->cell;
    }
  if (ttt_exercise_get_hint_stage (get_exercise (self)) == TTT_HINT_SQUARE)
    scene.suggested_side = ttt_position_get_turn (puzzle->position);

  ttt_story_board_show (self->board, &scene);
  ttt_prompt_set_note (self->prompt, goal);
}

static void
ask (TttExercisePage *self, TttPhase phase)
{
  g_autofree char *goal = ttt_exercise_describe_goal (get_exercise (self));
  g_autofree char *where = ttt_coaching_where_to_play (get_puzzle (self)->position);
  g_autofree char *task = g_strjoin (" ", goal, where, NULL);

  set_phase (self, phase);
  show_puzzle (self);
  if (ttt_page_get_active (TTT_PAGE (self)))
    ttt_widget_rescue_focus (self);
  announce (self, task);
}

static void
focus_main_button (TttExercisePage *self)
{
  if (ttt_page_get_active (TTT_PAGE (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
celebrate (TttExercisePage *self)
{
  int stars = TTT_IS_LESSON_RUN (self->course)
                  ? ttt_lesson_run_get_stars (TTT_LESSON_RUN (self->course))
                  : 0;
  g_autofree char *praise =
      stars > 0
          ? g_strdup_printf (ngettext ("You earned %d star!", "You earned %d stars!", stars), stars)
          : g_strdup (ttt_exercise_describe_success (get_exercise (self)));

  set_phase (self, TTT_PHASE_SOLVED);
  ttt_prompt_set_note (self->prompt, praise);
  ttt_stage_celebrate (self->stage, stars > 0 ? TTT_CELEBRATION_LARGE : TTT_CELEBRATION_SMALL);
  ttt_sound_play (self->sound, stars > 0 ? TTT_CUE_WIN : TTT_CUE_RIGHT_ANSWER);
  announce (self, praise);
  ttt_lull_wait (self->celebration);
}

static void
play_mark (TttExercisePage *self, const TttPosition *position)
{
  TttSide mover = ttt_position_get_cell (position, ttt_position_get_last_move (position));

  ttt_sound_play (self->sound, mover == TTT_SIDE_X ? TTT_CUE_MARK_X : TTT_CUE_MARK_O);
}

static void
on_story_moved (TttExercisePage *self, const TttPosition *position)
{
  g_autofree char *square = ttt_phrases_square (position, ttt_position_get_last_move (position));

  play_mark (self, position);
  if (self->phase != TTT_PHASE_DEMONSTRATING)
    g_string_append_printf (self->news, "%s\n", square);
}

static void
on_story_told (TttExercisePage *self)
{
  if (ttt_exercise_is_solved (get_exercise (self)))
    {
      celebrate (self);
    }
  else if (self->phase == TTT_PHASE_REFUTING)
    {
      ttt_sound_play (self->sound, TTT_CUE_LOOK_AGAIN);
      ask (self, TTT_PHASE_ASKING_AGAIN);
    }
  else
    {
      ask (self, TTT_PHASE_ASKING);
    }
}

/* The mark is there at once, however long the verdict takes. */
static void
on_tried (TttExercisePage *self, int cell)
{
  const TttPuzzle *puzzle = get_puzzle (self);
  g_autoptr (TttPosition) tried = ttt_position_play (puzzle->position, cell);
  TttScene scene = ttt_scene_of_position (tried, ttt_puzzle_get_target (puzzle));
  g_autofree char *goal = ttt_exercise_describe_goal (get_exercise (self));

  scene.gold = TRUE;
  ttt_prompt_set_note (self->prompt, goal);
  set_phase (self, TTT_PHASE_REFUTING);
  ttt_story_board_show (self->board, &scene);
  play_mark (self, tried);
}

static void
on_missed (TttExercisePage *self, const TttStory *story)
{
  ttt_story_board_answer (self->board, story, TRUE);
}

static void
on_right (TttExercisePage *self, const TttStory *story)
{
  set_phase (self, TTT_PHASE_ANSWERING);
  ttt_story_board_answer (self->board, story, FALSE);
}

static void
on_refusal_read (gpointer user_data)
{
  TttExercisePage *self = user_data;

  self->refusal_id = 0;
  show_puzzle (self);
}

static void
on_refused (TttExercisePage *self, int cell, const GError *error)
{
  ttt_board_refuse (ttt_story_board_get_board (self->board), cell);
  ttt_sound_play (self->sound, TTT_CUE_REFUSAL);
  ttt_prompt_set_note (self->prompt, error->message);
  ttt_compat_announce (GTK_WIDGET (self), error->message);

  g_clear_handle_id (&self->refusal_id, g_source_remove);
  self->refusal_id = g_timeout_add_once (REFUSAL_MS, on_refusal_read, self);
}

static void
on_hinted (TttExercisePage *self)
{
  show_puzzle (self);
}

static void
on_exercise_changed (TttExercisePage *self)
{
  TttExercise *exercise = get_exercise (self);

  ttt_follow (self, exercise, "tried", G_CALLBACK (on_tried));
  ttt_follow (self, exercise, "missed", G_CALLBACK (on_missed));
  ttt_follow (self, exercise, "advanced", G_CALLBACK (on_right));
  ttt_follow (self, exercise, "solved", G_CALLBACK (on_right));
  ttt_follow (self, exercise, "refused", G_CALLBACK (on_refused));
  ttt_follow (self, exercise, "hinted", G_CALLBACK (on_hinted));

  ttt_lull_cancel (self->celebration);
  ttt_stage_celebrate (self->stage, TTT_CELEBRATION_NONE);
  ask (self, TTT_PHASE_ASKING);
}

static void
demonstrate (TttExercisePage *self, TttLesson lesson)
{
  g_auto (TttStory) story = ttt_story_of_lesson (lesson);
  TttScene picture = ttt_scene_of_frame (&story, story.key_frame);

  ttt_prompt_set_picture (self->prompt, &picture);
  set_phase (self, TTT_PHASE_DEMONSTRATING);
  ttt_prompt_set_note (self->prompt, ttt_lesson_get_idea (lesson));
  ttt_story_board_demonstrate (self->board, &story);
}

static void
on_cell_activated (TttExercisePage *self, int cell)
{
  if (self->phase == TTT_PHASE_DEMONSTRATING)
    ask (self, TTT_PHASE_ASKING);
  else if (is_asking (self))
    ttt_exercise_try (get_exercise (self), cell);
}

/* A click anywhere skips the demonstration. Neither it nor the rest of a double click is a move. */
static void
on_pressed (TttExercisePage *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  gboolean demonstrating = self->phase == TTT_PHASE_DEMONSTRATING;

  self->click_skipped = demonstrating || (self->click_skipped && n_presses > 1);
  if (self->click_skipped)
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  if (demonstrating)
    ask (self, TTT_PHASE_ASKING);
}

static void
skip_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ask (self, TTT_PHASE_ASKING);
}

static void
hint_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *words = NULL;

  ttt_exercise_request_hint (get_exercise (self));
  words = ttt_exercise_describe_hint (get_exercise (self));
  ttt_compat_announce (self, words);
}

static void
next_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TttExercisePage *self = user_data;

  if (ttt_course_is_finished (self->course))
    g_signal_emit (self, signals[SIGNAL_DONE], 0);
  else
    ttt_course_next (self->course);
}

static void
play_on_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  TttMatch *sequel = get_sequel (self);

  g_signal_emit (self, signals[SIGNAL_PRACTISE], 0, sequel, ttt_match_get_n_moves (sequel),
                 ttt_exercise_get_side (get_exercise (self)));
}

static gboolean
ttt_exercise_page_key_pressed (TttPage *page, char key)
{
  TttBoard *board = ttt_story_board_get_board (TTT_EXERCISE_PAGE (page)->board);

  return key >= '1' && key <= '9' && ttt_board_activate_digit (board, key - '0');
}

static const TttPosition *
ttt_exercise_page_get_position (TttPage *page)
{
  return get_puzzle (TTT_EXERCISE_PAGE (page))->position;
}

static gboolean
ttt_exercise_page_grab_focus (GtkWidget *widget)
{
  TttExercisePage *self = TTT_EXERCISE_PAGE (widget);

  if (self->phase != TTT_PHASE_SOLVED)
    return gtk_widget_grab_focus (GTK_WIDGET (ttt_story_board_get_board (self->board)));

  return gtk_widget_grab_focus (get_sequel (self) != NULL ? self->play_on_button
                                                          : self->next_button);
}

/* Nothing can be announced before the page is on screen. */
static void
on_active_changed (TttExercisePage *self)
{
  if (!ttt_page_get_active (TTT_PAGE (self)))
    return;

  if (is_asking (self))
    ask (self, self->phase);
  else if (self->phase == TTT_PHASE_DEMONSTRATING)
    announce (self,
              ttt_lesson_get_idea (ttt_lesson_run_get_lesson (TTT_LESSON_RUN (self->course))));
}

static void
ttt_exercise_page_dispose (GObject *object)
{
  TttExercisePage *self = TTT_EXERCISE_PAGE (object);

  g_clear_handle_id (&self->refusal_id, g_source_remove);
  g_clear_object (&self->celebration);
  g_clear_object (&self->course);
  g_clear_object (&self->sound);

  G_OBJECT_CLASS (ttt_exercise_page_parent_class)->dispose (object);
}

static void
ttt_exercise_page_finalize (GObject *object)
{
  g_string_free (TTT_EXERCISE_PAGE (object)->news, TRUE);

  G_OBJECT_CLASS (ttt_exercise_page_parent_class)->finalize (object);
}

static void
ttt_exercise_page_class_init (TttExercisePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_exercise_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = ttt_exercise_page_finalize;
  widget_class->grab_focus = ttt_exercise_page_grab_focus;
  TTT_PAGE_CLASS (klass)->key_pressed = ttt_exercise_page_key_pressed;
  TTT_PAGE_CLASS (klass)->get_position = ttt_exercise_page_get_position;

  signals[SIGNAL_DONE] = g_signal_new ("done", TTT_TYPE_EXERCISE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_PRACTISE] =
      g_signal_new ("practise", TTT_TYPE_EXERCISE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 3, TTT_TYPE_MATCH, G_TYPE_INT, G_TYPE_INT);

  g_type_ensure (TTT_TYPE_BUTTON);
  g_type_ensure (TTT_TYPE_FLEX_BOX);
  g_type_ensure (TTT_TYPE_PROMPT);
  g_type_ensure (TTT_TYPE_STAGE);
  g_type_ensure (TTT_TYPE_STORY_BOARD);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("learn/ttt-exercise-page"));
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, stage);
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, prompt);
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, board);
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, skip_button);
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, hint_button);
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, next_button);
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, play_on_button);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_story_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_story_told);
}

static void
ttt_exercise_page_init (TttExercisePage *self)
{
  static const GActionEntry actions[] = {
    { "skip", skip_action },
    { "hint", hint_action },
    { "next", next_action },
    { "play-on", play_on_action },
  };

  self->news = g_string_new (NULL);
  self->celebration = ttt_lull_new (GTK_WIDGET (self));
  ttt_follow (self, self->celebration, "reached", G_CALLBACK (focus_main_button));
  ttt_page_add_actions (TTT_PAGE (self), actions, G_N_ELEMENTS (actions));
  gtk_widget_init_template (GTK_WIDGET (self));
}

TttPage *
ttt_exercise_page_new (TttCourse *course, TttPeople *people, TttSound *sound)
{
  TttExercisePage *self =
      g_object_new (TTT_TYPE_EXERCISE_PAGE, "title", ttt_course_get_title (course), NULL);

  self->course = g_object_ref (course);
  self->sound = g_object_ref (sound);
  ttt_prompt_set_players (self->prompt, people);

  ttt_follow (self, course, "notify::exercise", G_CALLBACK (on_exercise_changed));
  g_signal_connect (self, "notify::active", G_CALLBACK (on_active_changed), NULL);
  on_exercise_changed (self);
  if (TTT_IS_LESSON_RUN (course))
    demonstrate (self, ttt_lesson_run_get_lesson (TTT_LESSON_RUN (course)));

  return TTT_PAGE (self);
}
