#include "text/ttt-lesson-text.h"

#include <glib/gi18n.h>

#include "text/ttt-phrases.h"

static const struct
{
  const char *title;
  const char *idea;
} lessons[TTT_N_LESSONS] = {
  [TTT_LESSON_THREE_IN_A_ROW] = { N_ ("Three in a Row"), N_ ("Three in a row wins.") },
  /* Translators: a lesson about stopping the other player's line. */
  [TTT_LESSON_BLOCK] = { N_ ("Block"), N_ ("When O has two in a row, take the third square.") },
  [TTT_LESSON_TWO_WAYS] = { N_ ("Two Ways to Win"), N_ ("O cannot block two lines at once.") },
  [TTT_LESSON_SPOT_THE_TRAP] = { N_ ("Spot the Trap"),
                                 N_ ("Where two of O’s lines cross, there is a trap.") },
  /* Translators: Hard is the strongest computer player. */
  [TTT_LESSON_HOLD_HARD] = { N_ ("Hold Hard to a Draw"),
                             N_ ("If you take care, even Hard cannot beat you.") },
  [TTT_LESSON_FOUR_IN_A_ROW] = { N_ ("Four in a Row"), N_ ("On this board, four in a row wins.") },
  [TTT_LESSON_OPEN_ENDS] = { N_ ("Open Both Ends"), N_ ("O cannot block both ends at once.") },
  /* Translators: in three moves. */
  [TTT_LESSON_WIN_IN_THREE] = { N_ ("Win in Three"),
                                N_ ("Make O block, and then make two ways to win.") },
  /* Translators: on the Ultimate board, a move sends the other player to a small board. */
  [TTT_LESSON_WHERE_TO] = { N_ ("Where Does It Send Them"),
                            N_ ("A top right square sends O to the top right board.") },
  [TTT_LESSON_SMALL_BOARD] = { N_ ("Win a Small Board"),
                               N_ ("Three in a row wins a small board.") },
  [TTT_LESSON_SEND_SAFELY] = { N_ ("Send Them Safely"),
                               N_ ("Keep O away from the boards that O could win.") },
  [TTT_LESSON_WIN_THE_MATCH] = { N_ ("Win the Match"),
                                 N_ ("Three small boards in a row win the match.") },
};

const char *
ttt_lesson_get_title (TttLesson lesson)
{
  return _ (lessons[lesson].title);
}

const char *
ttt_lesson_get_idea (TttLesson lesson)
{
  return _ (lessons[lesson].idea);
}

char *
ttt_lesson_describe (TttLesson lesson, int stars)
{
  /* Translators: %s is the title of a lesson. */
  return g_strdup_printf (ngettext ("%s, %d of 3 stars", "%s, %d of 3 stars", stars),
                          ttt_lesson_get_title (lesson), stars);
}

const char *
ttt_course_get_title (TttCourse *course)
{
  TttLesson lesson;

  if (ttt_course_get_lesson (course, &lesson))
    return ttt_lesson_get_title (lesson);

  return _ (TTT_COURSE_GET_CLASS (course)->title);
}

const char *
ttt_phase_get_status (TttPhase phase)
{
  switch (phase)
    {
    case TTT_PHASE_DEMONSTRATING:
      /* Translators: said while a lesson's idea is shown on the board. */
      return _ ("Watch");
    case TTT_PHASE_ASKING:
      return _ ("Your move");
    case TTT_PHASE_ASKING_AGAIN:
      return _ ("Try again");
    case TTT_PHASE_JUDGING:
    case TTT_PHASE_REFUTING:
      /* Translators: said while the board shows what a move leads to. */
      return _ ("Let’s see…");
    case TTT_PHASE_ANSWERING:
      return _ ("Good move!");
    case TTT_PHASE_SOLVED:
      return _ ("You found it!");
    }

  g_return_val_if_reached (NULL);
}

char *
ttt_tutor_describe (TttTutor *tutor)
{
  TttCourse *course = ttt_tutor_get_course (tutor);
  TttPhase phase = ttt_tutor_get_phase (tutor);
  int stars = ttt_course_get_stars (course);
  TttLesson lesson;

  if (phase == TTT_PHASE_DEMONSTRATING && ttt_course_get_lesson (course, &lesson))
    return g_strdup (ttt_lesson_get_idea (lesson));
  if (phase != TTT_PHASE_SOLVED)
    return ttt_exercise_describe_goal (ttt_course_get_exercise (course));
  if (stars == 0)
    return g_strdup (ttt_exercise_describe_success (ttt_course_get_exercise (course)));

  return g_strdup_printf (ngettext ("You earned %d star!", "You earned %d stars!", stars), stars);
}

char *
ttt_exercise_describe_goal (TttExercise *exercise)
{
  const TttPuzzle *puzzle = ttt_exercise_get_puzzle (exercise);
  gboolean needs_four = ttt_position_get_traits (puzzle->position)->run == 4;

  switch (puzzle->goal)
    {
    case TTT_GOAL_WIN:
      return g_strdup (needs_four ? _ ("Make four in a row.") : _ ("Make three in a row."));
    case TTT_GOAL_BLOCK:
      return g_strdup (_ ("Stop O from winning."));
    case TTT_GOAL_FORK:
      return g_strdup (needs_four ? _ ("Make three in a row, with both ends open.")
                                  : _ ("Make two ways to win."));
    case TTT_GOAL_DODGE:
      return g_strdup (_ ("Stop O from making two ways to win."));
    case TTT_GOAL_HOLD:
      return g_strdup (_ ("Play to the end, and do not let Hard win."));
    case TTT_GOAL_FORCE:
      return g_strdup_printf (ngettext ("Win in %d move.", "Win in %d moves.", puzzle->n_moves),
                              puzzle->n_moves);
    case TTT_GOAL_SEND:
      return g_strdup (_ ("Send O to the flag."));
    case TTT_GOAL_CAPTURE:
      return g_strdup (_ ("Win a small board."));
    case TTT_GOAL_SEND_SAFELY:
      return g_strdup (_ ("Send O where O cannot win a small board."));
    case TTT_GOAL_IMPROVE:
      return g_strdup (_ ("There is a better move here. Can you find it?"));
    }

  g_return_val_if_reached (NULL);
}

const char *
ttt_exercise_describe_success (TttExercise *exercise)
{
  const TttPuzzle *puzzle = ttt_exercise_get_puzzle (exercise);

  switch (puzzle->goal)
    {
    case TTT_GOAL_WIN:
    case TTT_GOAL_FORCE:
      return _ ("That wins the match!");
    case TTT_GOAL_BLOCK:
      return _ ("You blocked the line!");
    case TTT_GOAL_FORK:
      return _ ("Now you have two ways to win!");
    case TTT_GOAL_DODGE:
      return _ ("The trap cannot catch you now!");
    case TTT_GOAL_HOLD:
      return _ ("A draw! Nobody can do better against Hard.");
    case TTT_GOAL_SEND:
      return _ ("That is where O goes next!");
    case TTT_GOAL_CAPTURE:
      return _ ("The small board is yours!");
    case TTT_GOAL_SEND_SAFELY:
      return _ ("O has no small board to win there!");
    case TTT_GOAL_IMPROVE:
      return _ ("That is a better move!");
    }

  g_return_val_if_reached (NULL);
}

char *
ttt_exercise_describe_hint (TttExercise *exercise)
{
  const TttClue *hint = ttt_exercise_get_hint (exercise);
  int size = ttt_position_get_size (ttt_exercise_get_puzzle (exercise)->position);
  GString *text;

  if (ttt_exercise_get_hint_stage (exercise) == TTT_HINT_SQUARE)
    return g_strdup_printf (_ ("Try row %d, column %d."), hint->cell / size + 1,
                            hint->cell % size + 1);

  text = g_string_new (NULL);
  for (int i = 0; i < hint->lines.count; i++)
    {
      TttLine line = hint->lines.lines[i];

      if (i > 0)
        g_string_append_c (text, ' ');

      g_string_append_printf (
          text, _ ("Look at the line from row %d, column %d to row %d, column %d."),
          line.from / size + 1, line.from % size + 1, line.to / size + 1, line.to % size + 1);
    }

  return g_string_free (text, FALSE);
}
