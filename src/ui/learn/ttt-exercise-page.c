#include "ui/learn/ttt-exercise-page.h"

#include "model/learn/ttt-tutor.h"
#include "text/ttt-lesson-text.h"
#include "ui/board/ttt-story-board.h"
#include "ui/board/ttt-story-scene.h"
#include "ui/frame/ttt-narrator.h"
#include "ui/frame/ttt-stage.h"
#include "ui/layout/ttt-flex-box.h"
#include "ui/layout/ttt-size-class.h"
#include "ui/learn/ttt-prompt.h"
#include "ui/paint/ttt-style.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-follow.h"
#include "ui/platform/ttt-input.h"
#include "ui/platform/ttt-resources.h"
#include "ui/widgets/ttt-button.h"

struct _TttExercisePage
{
  TttPage parent_instance;

  TttTutor *tutor;
  TttAwards *awards;
  TttSound *sound;
  TttInput *input;
  TttNarrator *narrator;
  gboolean story_is_told; /* and waits for the voice */
  gboolean is_wide;
  guint lull_id; /* keeps the focus from Next */

  TttStage *stage;
  TttPrompt *prompt;
  TttStoryBoard *board;
  GtkWidget *skip_button;
  GtkWidget *hint_button;
  GtkWidget *lesson_button;
  GtkWidget *next_button;
  GtkWidget *play_on_button;
};

G_DEFINE_FINAL_TYPE (TttExercisePage, ttt_exercise_page, TTT_TYPE_PAGE)

enum
{
  SIGNAL_DONE,
  SIGNAL_PRACTISE,
  SIGNAL_LESSON,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static TttExercise *
get_exercise (TttExercisePage *self)
{
  return ttt_course_get_exercise (ttt_tutor_get_course (self->tutor));
}

static const TttPuzzle *
get_puzzle (TttExercisePage *self)
{
  return ttt_exercise_get_puzzle (get_exercise (self));
}

static void
play_mark (TttExercisePage *self, const TttPosition *position)
{
  TttSide mover = ttt_position_get_cell (position, ttt_position_get_last_move (position));

  ttt_sound_play (self->sound, mover == TTT_SIDE_X ? TTT_CUE_MARK_X : TTT_CUE_MARK_O);
}

static void
show_puzzle (TttExercisePage *self)
{
  const TttPuzzle *puzzle = get_puzzle (self);
  const TttClue *hint = ttt_exercise_get_hint (get_exercise (self));
  TttScene scene = ttt_scene_of_position (puzzle->position, ttt_puzzle_get_target (puzzle));

  scene.playable = TRUE;
  scene.taken_back_cell = ttt_puzzle_get_mistake (puzzle);
  if (scene.taken_back_cell != TTT_NO_CELL)
    scene.taken_back_side = ttt_position_get_turn (puzzle->position);
  if (hint != NULL)
    {
      ttt_scene_add_clue (&scene, hint);
      scene.suggested_cell = hint->cell;
    }
  if (ttt_exercise_get_hint_stage (get_exercise (self)) == TTT_HINT_SQUARE)
    scene.suggested_side = ttt_position_get_turn (puzzle->position);

  ttt_story_board_show (self->board, &scene);
}

/* No press that was made before now counts. */
static void
begin_afresh (TttExercisePage *self)
{
  g_clear_handle_id (&self->lull_id, g_source_remove);
  ttt_input_spend_press (self->input);
  ttt_stage_celebrate (self->stage, TTT_CELEBRATION_NONE);
  if (ttt_page_get_active (TTT_PAGE (self)))
    ttt_widget_rescue_focus (self);
}

static void
ask (TttExercisePage *self)
{
  show_puzzle (self);
  ttt_board_begin_turn (ttt_story_board_get_board (self->board));
  begin_afresh (self);
}

/* A word about a move is heard to its end before the next move is shown. */
static void
update_pause (TttExercisePage *self)
{
  g_object_set (
      self->board, "paused",
      !ttt_page_get_active (TTT_PAGE (self)) ||
          (ttt_tutor_is_commenting (self->tutor) && ttt_narrator_is_speaking (self->narrator)),
      NULL);
}

/* The mark is there at once, however long the verdict takes. */
static void
show_attempt (TttExercisePage *self)
{
  const TttPuzzle *puzzle = get_puzzle (self);
  g_autoptr (TttPosition) tried =
      ttt_position_play (puzzle->position, ttt_tutor_get_tried_cell (self->tutor));
  TttScene scene = ttt_scene_of_position (tried, ttt_puzzle_get_target (puzzle));

  scene.gold = TRUE;
  ttt_story_board_show (self->board, &scene);
  ttt_board_animate_move (ttt_story_board_get_board (self->board));
  play_mark (self, tried);
}

static void
on_lull (gpointer user_data)
{
  TttExercisePage *self = user_data;

  self->lull_id = 0;
  if (ttt_page_get_active (TTT_PAGE (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* Where three buttons share a row, Play On gives up its words. */
static void
arrange_buttons (GtkWidget *widget, gboolean wide)
{
  TttExercisePage *self = TTT_EXERCISE_PAGE (widget);
  gboolean is_crowded = !wide && gtk_widget_get_visible (self->lesson_button);

  self->is_wide = wide;
  g_object_set (self->play_on_button, "icon-only", is_crowded, NULL);
  ttt_widget_set_class (self->play_on_button, "round", is_crowded);
}

static void
cheer (TttExercisePage *self, TttCelebration celebration, TttCue cue)
{
  ttt_stage_celebrate (self->stage, celebration);
  ttt_sound_play (self->sound, cue);
}

static void
celebrate (TttExercisePage *self)
{
  TttCourse *course = ttt_tutor_get_course (self->tutor);
  TttLesson remedy;

  arrange_buttons (GTK_WIDGET (self), self->is_wide);
  if (ttt_course_get_remedy (course, &remedy))
    {
      g_autofree char *offer = ttt_lesson_describe_offer (remedy);

      g_object_set (self->lesson_button, "text", offer, NULL);
    }

  if (ttt_course_get_stars (course) == 0)
    cheer (self, TTT_CELEBRATION_SMALL, TTT_CUE_RIGHT_ANSWER);
  else if (ttt_awards_has_graduated (self->awards))
    cheer (self, TTT_CELEBRATION_GRAND, TTT_CUE_FANFARE);
  else
    cheer (self, TTT_CELEBRATION_LARGE, TTT_CUE_WIN);

  self->lull_id = ttt_input_add_lull (self->input, on_lull, self);
}

static void
show_phase (TttExercisePage *self)
{
  const TttStory *story = ttt_tutor_get_story (self->tutor);

  self->story_is_told = FALSE;
  update_pause (self);
  switch (ttt_tutor_get_phase (self->tutor))
    {
    case TTT_PHASE_DEMONSTRATING:
      ttt_story_board_demonstrate (self->board, story);
      break;
    case TTT_PHASE_REWINDING:
      ttt_story_board_rewind (self->board, story);
      begin_afresh (self);
      break;
    case TTT_PHASE_ASKING:
      ask (self);
      break;
    case TTT_PHASE_ASKING_AGAIN:
      ttt_sound_play (self->sound, TTT_CUE_LOOK_AGAIN);
      ask (self);
      break;
    case TTT_PHASE_JUDGING:
      show_attempt (self);
      break;
    case TTT_PHASE_EXPLAINING:
    case TTT_PHASE_REFUTING:
      if (ttt_tutor_is_commenting (self->tutor))
        ttt_story_board_comment (self->board, story);
      else
        ttt_story_board_answer (self->board, story, TRUE);
      break;
    case TTT_PHASE_ANSWERING:
      ttt_story_board_answer (self->board, story, FALSE);
      break;
    case TTT_PHASE_SOLVED:
      celebrate (self);
      break;
    }
}

static void
move_on_if_quiet (TttExercisePage *self)
{
  update_pause (self);
  if (self->story_is_told && ttt_page_get_active (TTT_PAGE (self)) &&
      !ttt_narrator_is_speaking (self->narrator))
    ttt_tutor_move_on (self->tutor);
}

static void
on_active_changed (TttExercisePage *self)
{
  if (ttt_page_get_active (TTT_PAGE (self)) && ttt_tutor_can_try (self->tutor))
    ask (self);

  move_on_if_quiet (self);
}

static void
on_refused (TttExercisePage *self, int cell, const GError *error)
{
  ttt_board_refuse (ttt_story_board_get_board (self->board), cell);
  ttt_sound_play (self->sound, TTT_CUE_REFUSAL);
}

static void
on_done (TttExercisePage *self)
{
  g_signal_emit (self, signals[SIGNAL_DONE], 0);
}

static void
on_story_moved (TttExercisePage *self, const TttPosition *position)
{
  play_mark (self, position);
  if (ttt_tutor_get_phase (self->tutor) != TTT_PHASE_DEMONSTRATING)
    ttt_prompt_note_move (self->prompt, position);

  ttt_tutor_next_frame (self->tutor);
}

static void
on_story_told (TttExercisePage *self)
{
  self->story_is_told = TRUE;
  move_on_if_quiet (self);
}

static void
on_cell_activated (TttExercisePage *self, int cell)
{
  ttt_tutor_try (self->tutor, cell);
}

/* A click anywhere skips an introduction, and is no move. */
static void
on_pressed (TttExercisePage *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  if (!ttt_tutor_is_introducing (self->tutor))
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  ttt_tutor_move_on (self->tutor);
}

static void
skip_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ttt_tutor_move_on (TTT_EXERCISE_PAGE (self)->tutor);
}

/* Each step of the hint costs as much as a miss, so each takes a press of its own. */
static void
hint_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TttExercisePage *self = user_data;

  ttt_input_spend_press (self->input);
  ttt_tutor_request_hint (self->tutor);
}

static void
next_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ttt_tutor_go_on (TTT_EXERCISE_PAGE (self)->tutor);
}

static void
play_on_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TttExercisePage *self = user_data;
  TttMatch *sequel = ttt_course_get_sequel (ttt_tutor_get_course (self->tutor));

  g_signal_emit (self, signals[SIGNAL_PRACTISE], 0, sequel, ttt_match_get_n_moves (sequel),
                 ttt_exercise_get_side (get_exercise (self)));
}

static void
lesson_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  TttCourse *course = ttt_tutor_get_course (TTT_EXERCISE_PAGE (self)->tutor);
  TttLesson remedy;

  if (ttt_course_get_remedy (course, &remedy))
    g_signal_emit (self, signals[SIGNAL_LESSON], 0, ttt_course_get_player (course), remedy);
}

/* Not in the template: GTK 4.8 warns where a button that had the focus outlives a page that it is
 * bound to. */
static void
bind_control (TttExercisePage *self, const char *property, const char *action, GtkWidget *button)
{
  GActionMap *actions = G_ACTION_MAP (ttt_page_get_actions (TTT_PAGE (self)));

  g_object_bind_property (self->tutor, property, g_action_map_lookup_action (actions, action),
                          "enabled", G_BINDING_SYNC_CREATE);
  if (button != NULL)
    g_object_bind_property (self->tutor, property, button, "visible", G_BINDING_SYNC_CREATE);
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

  if (ttt_tutor_get_phase (self->tutor) != TTT_PHASE_SOLVED)
    return gtk_widget_grab_focus (GTK_WIDGET (ttt_story_board_get_board (self->board)));

  return gtk_widget_grab_focus (self->next_button);
}

static void
ttt_exercise_page_dispose (GObject *object)
{
  TttExercisePage *self = TTT_EXERCISE_PAGE (object);

  g_clear_handle_id (&self->lull_id, g_source_remove);
  g_clear_object (&self->tutor);
  g_clear_object (&self->awards);
  g_clear_object (&self->sound);
  g_clear_object (&self->input);
  g_clear_object (&self->narrator);

  G_OBJECT_CLASS (ttt_exercise_page_parent_class)->dispose (object);
}

static void
ttt_exercise_page_class_init (TttExercisePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_exercise_page_dispose;
  widget_class->grab_focus = ttt_exercise_page_grab_focus;
  TTT_PAGE_CLASS (klass)->key_pressed = ttt_exercise_page_key_pressed;
  TTT_PAGE_CLASS (klass)->get_position = ttt_exercise_page_get_position;

  signals[SIGNAL_DONE] = g_signal_new ("done", TTT_TYPE_EXERCISE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_PRACTISE] =
      g_signal_new ("practise", TTT_TYPE_EXERCISE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 3, TTT_TYPE_MATCH, G_TYPE_INT, G_TYPE_INT);
  signals[SIGNAL_LESSON] =
      g_signal_new ("lesson", TTT_TYPE_EXERCISE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, TTT_TYPE_PLAYER, G_TYPE_INT);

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
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, lesson_button);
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
    { "skip", skip_action },       { "hint", hint_action },     { "next", next_action },
    { "play-on", play_on_action }, { "lesson", lesson_action },
  };

  self->input = ttt_input_dup ();
  self->narrator = ttt_narrator_dup ();
  ttt_page_add_actions (TTT_PAGE (self), actions, G_N_ELEMENTS (actions));
  gtk_widget_init_template (GTK_WIDGET (self));
  ttt_size_class_watch (GTK_WIDGET (self), arrange_buttons);
}

TttPage *
ttt_exercise_page_new (TttCourse *course, TttAwards *awards, TttSound *sound)
{
  TttTutor *tutor = ttt_tutor_new (course);
  TttExercisePage *self =
      g_object_new (TTT_TYPE_EXERCISE_PAGE, "title", ttt_course_get_title (course), NULL);

  self->tutor = tutor;
  self->awards = g_object_ref (awards);
  self->sound = g_object_ref (sound);
  ttt_awards_follow_course (awards, course);
  ttt_prompt_follow (self->prompt, tutor, awards, sound);

  bind_control (self, "can-skip", "skip", self->skip_button);
  bind_control (self, "can-try", "hint", NULL);
  bind_control (self, "can-go-on", "next", self->next_button);
  bind_control (self, "can-play-on", "play-on", self->play_on_button);
  bind_control (self, "can-study", "lesson", self->lesson_button);
  g_object_bind_property (tutor, "solving", self->hint_button, "visible", G_BINDING_SYNC_CREATE);

  ttt_follow (self, tutor, "notify::phase", G_CALLBACK (show_phase));
  ttt_follow (self, tutor, "hinted", G_CALLBACK (show_puzzle));
  ttt_follow (self, tutor, "refused", G_CALLBACK (on_refused));
  ttt_follow (self, tutor, "done", G_CALLBACK (on_done));
  ttt_follow (self, self->narrator, "notify::speaking", G_CALLBACK (move_on_if_quiet));
  g_signal_connect (self, "notify::active", G_CALLBACK (on_active_changed), NULL);

  show_phase (self);
  return TTT_PAGE (self);
}
