#include "text/ttt-lesson-text.h"

#include <glib/gi18n.h>

#include "text/ttt-phrases.h"

/* In a lesson the other player is Buddy. */
static const struct
{
  const char *title;
  const char *idea;
} lessons[TTT_N_LESSONS] = {
  [TTT_LESSON_THREE_IN_A_ROW] = {
    /* Translators: a lesson's title. */
    N_ ("Three in a Row"),
    /* Translators: said to a child as the lesson shows its idea. */
    N_ ("Three in a row wins."),
  },
  [TTT_LESSON_BLOCK] = {
    /* Translators: a lesson's title: to stop the other player's line. */
    N_ ("Block"),
    /* Translators: said to a child as the lesson shows its idea. */
    N_ ("Buddy has two in a row. Take the third square!"),
  },
  [TTT_LESSON_TWO_WAYS] = {
    /* Translators: a lesson's title. */
    N_ ("Two Ways to Win"),
    /* Translators: said to a child as the lesson shows its idea. */
    N_ ("Get two in a row on two lines. Buddy can’t block both."),
  },
  [TTT_LESSON_SPOT_THE_TRAP] = {
    /* Translators: a lesson's title. A trap is a move that makes two ways to win. */
    N_ ("Spot the Trap"),
    /* Translators: said to a child as the lesson shows its idea. */
    N_ ("Two of Buddy’s lines meet. That is a trap!"),
  },
  [TTT_LESSON_HOLD_HARD] = {
    /* Translators: a lesson's title: get a draw against Hard, the strongest computer player. */
    N_ ("Hold Hard to a Draw"),
    /* Translators: said to a child as the lesson shows its idea. */
    N_ ("Take care, and even Hard can’t beat you."),
  },
  [TTT_LESSON_FOUR_IN_A_ROW] = {
    /* Translators: a lesson's title. */
    N_ ("Four in a Row"),
    /* Translators: said to a child as the lesson shows its idea. */
    N_ ("On this board, four in a row wins."),
  },
  [TTT_LESSON_OPEN_ENDS] = {
    /* Translators: a lesson's title: make three in a row, with an empty square at each end. */
    N_ ("Open Both Ends"),
    /* Translators: said to a child as the lesson shows its idea. */
    N_ ("Buddy can’t block both ends at once."),
  },
  [TTT_LESSON_WIN_IN_THREE] = {
    /* Translators: a lesson's title: in three moves. */
    N_ ("Win in Three"),
    /* Translators: said to a child as the lesson shows its idea. */
    N_ ("Make Buddy block. Then make two ways to win."),
  },
  [TTT_LESSON_WHERE_TO] = {
    /* Translators: a lesson's title. A move sends the other player to a small board. */
    N_ ("Where Does It Send Them"),
    /* Translators: said to a child as the lesson shows its idea. */
    N_ ("Play a top right square. Buddy plays in the top right board."),
  },
  [TTT_LESSON_SMALL_BOARD] = {
    /* Translators: a lesson's title. */
    N_ ("Win a Small Board"),
    /* Translators: said to a child as the lesson shows its idea. */
    N_ ("Three in a row wins a small board."),
  },
  [TTT_LESSON_SEND_SAFELY] = {
    /* Translators: a lesson's title: send the other player where they can win nothing. */
    N_ ("Send Them Safely"),
    /* Translators: said to a child as the lesson shows its idea. */
    N_ ("Keep Buddy away from boards with two in a row."),
  },
  [TTT_LESSON_WIN_THE_MATCH] = {
    /* Translators: a lesson's title. */
    N_ ("Win the Match"),
    /* Translators: said to a child as the lesson shows its idea. */
    N_ ("Three small boards in a row win the match."),
  },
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
ttt_lesson_describe_offer (TttLesson lesson)
{
  /* Translators: a button. %s is the title of a lesson, such as "Block". */
  return g_strdup_printf (_ ("Lesson: %s"), ttt_lesson_get_title (lesson));
}

char *
ttt_lesson_describe (TttLesson lesson, int stars)
{
  /* Translators: for a screen reader. %s is the title of a lesson, and %d the stars earned. */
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

static char *
name_opponent (TttCourse *course)
{
  return ttt_phrases_short_caption (ttt_course_get_opponent (course));
}

char *
ttt_course_describe_origin (TttCourse *course, const char *when)
{
  g_autofree char *name = name_opponent (course);

  /* Translators: which match a puzzle is from: the opponent’s name, then the date and time. */
  return g_strdup_printf (_ ("Against %1$s · %2$s"), name, when);
}

const char *
ttt_phase_get_status (TttPhase phase)
{
  switch (phase)
    {
    case TTT_PHASE_DEMONSTRATING:
    case TTT_PHASE_EXPLAINING:
      /* Translators: said while some moves are shown on the board. */
      return _ ("Watch");
    case TTT_PHASE_REWINDING:
      /* Translators: said while the moves of a match are taken back, one by one. */
      return _ ("Going back…");
    case TTT_PHASE_ASKING:
      /* Translators: a heading over a puzzle: it is the child's turn. */
      return _ ("Your move");
    case TTT_PHASE_ASKING_AGAIN:
      /* Translators: a heading over a puzzle, after a wrong answer. */
      return _ ("Try again");
    case TTT_PHASE_JUDGING:
    case TTT_PHASE_REFUTING:
      /* Translators: said while the board shows what a move leads to. */
      return _ ("Let’s see…");
    case TTT_PHASE_ANSWERING:
      /* Translators: a heading over a puzzle that needs another move yet. */
      return _ ("Good move!");
    case TTT_PHASE_SOLVED:
      /* Translators: a heading over a solved puzzle. You do not know the child's gender. */
      return _ ("You found it!");
    }

  g_return_val_if_reached (NULL);
}

static char *
describe_goal (const TttPuzzle *puzzle, const char *name)
{
  gboolean needs_four = ttt_position_get_traits (puzzle->position)->run == 4;

  switch (puzzle->goal)
    {
    case TTT_GOAL_WIN:
      if (puzzle->slip.kind != TTT_SLIP_NONE)
        /* Translators: the goal of a puzzle: one move wins the match. */
        return g_strdup (_ ("Win now."));

      /* Translators: the goal of a puzzle. */
      return g_strdup (needs_four ? _ ("Win now. Make four in a row.")
                                  : _ ("Win now. Make three in a row."));
    case TTT_GOAL_FORK:
      /* Translators: the goal of a puzzle on 5×5: the square at each end stays empty. */
      return g_strdup (needs_four ? _ ("Make three in a row, with both ends open.")
                                  : _ ("Make two ways to win."));
    case TTT_GOAL_FORCE:
      /* Translators: the goal of a puzzle. */
      return g_strdup_printf (ngettext ("Win in %d move.", "Win in %d moves.", puzzle->n_moves),
                              puzzle->n_moves);
    case TTT_GOAL_BLOCK:
      /* Translators: the goal of a puzzle. %s is the opponent’s name, which you cannot inflect: "%s
       * nearly has a line. Stop it!" would do. */
      return g_strdup_printf (_ ("Stop %s’s line."), name);
    case TTT_GOAL_DODGE:
      /* Translators: the goal of a puzzle. A trap is a move that makes two ways to win. %s is the
       * opponent’s name, which you cannot inflect: "%s plans a trap. Stop it!" would do. */
      return g_strdup_printf (_ ("Stop %s’s trap."), name);
    case TTT_GOAL_HOLD:
      /* Translators: Hard is the strongest computer player. */
      return g_strdup (_ ("Play to the end. Don’t let Hard win."));
    case TTT_GOAL_SEND:
      /* Translators: on the Ultimate board, a move sends the other player to a small board. */
      return g_strdup (_ ("Send Buddy to the flag."));
    case TTT_GOAL_CAPTURE:
      /* Translators: the goal of a puzzle on Ultimate. */
      return g_strdup (_ ("Win a small board."));
    case TTT_GOAL_SEND_SAFELY:
      /* Translators: %s is the opponent’s name. */
      return g_strdup_printf (_ ("Don’t let %s win a small board."), name);
    case TTT_GOAL_IMPROVE:
      /* Translators: the goal of a puzzle. */
      return g_strdup (_ ("Find a better move."));
    }

  g_return_val_if_reached (NULL);
}

/* Where a move is right without stopping anything that can be seen. */
static char *
praise_quiet_move (const TttPuzzle *puzzle, TttPoint point, const char *name)
{
  if (puzzle->goal == TTT_GOAL_DODGE && point == TTT_POINT_THREATENS)
    /* Translators: a trap is a move that makes two ways to win. %s is the opponent’s name. */
    return g_strdup_printf (_ ("Now %s has no time for the trap!"), name);
  if (puzzle->goal == TTT_GOAL_DODGE)
    /* Translators: a trap is a move that makes two ways to win. */
    return g_strdup (_ ("That trap can’t catch you now!"));
  if (ttt_position_get_traits (puzzle->position)->is_solved)
    /* Translators: %s is the opponent’s name. */
    return g_strdup_printf (_ ("Now %s has no sure way to win!"), name);

  /* Translators: %s is the opponent’s name. */
  return g_strdup_printf (_ ("Now you have a better chance against %s!"), name);
}

static char *
praise_point (const TttPuzzle *puzzle, TttPoint point, const char *name)
{
  switch (point)
    {
    case TTT_POINT_WINS:
      return g_strdup (_ ("That wins the match!"));
    case TTT_POINT_STOPS_LINE:
    case TTT_POINT_SAVES_BOARD:
      /* Translators: praise for a right answer. You do not know the child's gender, here or
       * anywhere: "The line is stopped!" would do. */
      return g_strdup (_ ("You stopped the line!"));
    case TTT_POINT_TWO_WAYS:
      return g_strdup (_ ("Now you have two ways to win!"));
    case TTT_POINT_STOPS_TRAP:
      /* Translators: a trap is a move that makes two ways to win. */
      return g_strdup (_ ("You stopped the trap!"));
    case TTT_POINT_WINS_BOARD:
      return g_strdup (_ ("The small board is yours!"));
    case TTT_POINT_KEEPS_AWAY:
      /* Translators: praise on Ultimate. %s is the opponent’s name, which you cannot inflect: "Now
       * %s can’t reach the line!" would do. */
      return g_strdup_printf (_ ("You kept %s away from the line!"), name);
    case TTT_POINT_NONE:
    case TTT_POINT_THREATENS:
    case TTT_POINT_SENDS:
    case TTT_POINT_FREES:
      break;
    }

  return praise_quiet_move (puzzle, point, name);
}

static char *
praise (const TttPuzzle *puzzle, TttPoint point, const char *name)
{
  switch (puzzle->goal)
    {
    case TTT_GOAL_WIN:
    case TTT_GOAL_FORCE:
      return g_strdup (_ ("That wins the match!"));
    case TTT_GOAL_FORK:
      return g_strdup (_ ("Now you have two ways to win!"));
    case TTT_GOAL_HOLD:
      return g_strdup (_ ("A draw! Nobody can do better against Hard."));
    case TTT_GOAL_SEND:
      /* Translators: on the Ultimate board, a move sends the other player to a small board. */
      return g_strdup (_ ("That is where Buddy goes next!"));
    case TTT_GOAL_CAPTURE:
      return g_strdup (_ ("The small board is yours!"));
    case TTT_GOAL_SEND_SAFELY:
      /* Translators: %s is the opponent’s name. */
      return g_strdup_printf (_ ("Now %s has no small board to win!"), name);
    case TTT_GOAL_BLOCK:
    case TTT_GOAL_DODGE:
    case TTT_GOAL_IMPROVE:
      break;
    }

  return praise_point (puzzle, point, name);
}

/* A right move in a match that is lost all the same is never said to save it. */
static char *
describe_success (TttExercise *exercise, const char *name)
{
  const TttPuzzle *puzzle = ttt_exercise_get_puzzle (exercise);
  g_autofree char *done = NULL;
  g_autofree char *caution = NULL;

  if (!ttt_exercise_is_lost (exercise))
    return praise (puzzle, ttt_exercise_get_point (exercise), name);

  done = puzzle->goal == TTT_GOAL_IMPROVE
             ? g_strdup (_ ("That is a better move!"))
             : praise (puzzle, ttt_exercise_get_point (exercise), name);
  /* Translators: follows praise such as "You stopped the line!". %s is the opponent’s name. */
  caution = g_strdup_printf (_ ("But %s can still win another way."), name);
  return ttt_phrases_join (done, caution);
}

static char *
describe_own_move (TttPoint point, const char *name)
{
  switch (point)
    {
    case TTT_POINT_WINS:
      /* Translators: said as a move is shown. */
      return g_strdup (_ ("You win."));
    case TTT_POINT_STOPS_LINE:
      /* Translators: said as a move is shown. */
      return g_strdup (_ ("You have to block."));
    case TTT_POINT_SAVES_BOARD:
      /* Translators: said as a move is shown. */
      return g_strdup (_ ("You block a line."));
    case TTT_POINT_TWO_WAYS:
      /* Translators: said as a move is shown. */
      return g_strdup (_ ("You make two ways to win."));
    case TTT_POINT_THREATENS:
      /* Translators: one more mark, to finish a line. */
      return g_strdup (_ ("You need just one more."));
    case TTT_POINT_WINS_BOARD:
      /* Translators: said as a move is shown. */
      return g_strdup (_ ("You win a small board."));
    case TTT_POINT_SENDS:
      /* Translators: on the Ultimate board, a move sends the other player to a small board. %s is
       * the opponent’s name, which you cannot inflect: "Now %s plays in this board." would do. */
      return g_strdup_printf (_ ("You send %s to this board."), name);
    case TTT_POINT_FREES:
      /* Translators: %s is the opponent’s name. */
      return g_strdup_printf (_ ("Now %s may pick any board."), name);
    case TTT_POINT_NONE:
    case TTT_POINT_STOPS_TRAP:
    case TTT_POINT_KEEPS_AWAY:
      /* Translators: said as a move is shown. */
      return g_strdup (_ ("You play here."));
    }

  g_return_val_if_reached (NULL);
}

static char *
describe_reply (TttPoint point, const char *name)
{
  switch (point)
    {
    case TTT_POINT_WINS:
      /* Translators: said as a move is shown. %s is the opponent’s name. */
      return g_strdup_printf (_ ("And %s wins."), name);
    case TTT_POINT_STOPS_LINE:
    case TTT_POINT_SAVES_BOARD:
      /* Translators: %s is the opponent’s name. */
      return g_strdup_printf (_ ("%s blocks your line."), name);
    case TTT_POINT_TWO_WAYS:
      /* Translators: %s is the opponent’s name. */
      return g_strdup_printf (_ ("%s makes two ways to win."), name);
    case TTT_POINT_THREATENS:
      /* Translators: one more mark, to finish a line. %s is the opponent’s name. */
      return g_strdup_printf (_ ("%s needs just one more!"), name);
    case TTT_POINT_WINS_BOARD:
      /* Translators: %s is the opponent’s name. */
      return g_strdup_printf (_ ("%s wins a small board!"), name);
    case TTT_POINT_SENDS:
      /* Translators: on the Ultimate board, a move sends the other player to a small board. %s is
       * the opponent’s name. */
      return g_strdup_printf (_ ("%s sends you to this board."), name);
    case TTT_POINT_FREES:
      /* Translators: %s is the opponent’s name. */
      return g_strdup_printf (_ ("%s lets you pick any board."), name);
    case TTT_POINT_NONE:
    case TTT_POINT_STOPS_TRAP:
    case TTT_POINT_KEEPS_AWAY:
      /* Translators: %s is the opponent’s name. */
      return g_strdup_printf (_ ("%s plays here."), name);
    }

  g_return_val_if_reached (NULL);
}

/* The player's move comes first, and then the two sides take turns. */
static char *
describe_frame (TttTutor *tutor, const char *name)
{
  const TttStory *story = ttt_tutor_get_story (tutor);
  int frame = ttt_tutor_get_frame (tutor);
  TttPoint point = story->frames[frame].clue.point;

  if (frame > 1)
    return frame % 2 == 0 ? describe_reply (point, name) : describe_own_move (point, name);
  if (ttt_tutor_get_phase (tutor) == TTT_PHASE_EXPLAINING)
    /* Translators: said as the child's own move, from a lost match, is shown again. */
    return g_strdup (_ ("This was your move. Watch what can happen next."));

  /* Translators: after an answer that is almost right. */
  return g_strdup (story->is_near_miss ? _ ("Nearly! Watch what can happen next.")
                                       : _ ("Watch what can happen next."));
}

/* What went wrong, while the board goes back to it. */
static char *
describe_slip (TttSlipKind kind, const char *name)
{
  switch (kind)
    {
    case TTT_SLIP_MISSED_WIN:
      /* Translators: while a match goes back to a move that missed a win. */
      return g_strdup (_ ("You could have won here."));
    case TTT_SLIP_MISSED_BLOCK:
      /* Translators: while a match goes back to a move that did not block. %s is the opponent. */
      return g_strdup_printf (_ ("After your move, %s could finish a line."), name);
    case TTT_SLIP_TRAP:
      /* Translators: while a match goes back to a mistake. %s is the opponent. */
      return g_strdup_printf (_ ("After your move, %s could set a trap."), name);
    case TTT_SLIP_MISSED_BOARD:
      /* Translators: while a match of Ultimate goes back to a mistake. */
      return g_strdup (_ ("You could have won a small board."));
    case TTT_SLIP_GAVE_BOARD:
      /* Translators: while a match of Ultimate goes back to a mistake. %s is the opponent. */
      return g_strdup_printf (_ ("After your move, %s could win a small board."), name);
    case TTT_SLIP_NONE:
      break;
    }

  /* Translators: said while the moves of a lost match are taken back. */
  return g_strdup (_ ("Let’s look at your move."));
}

/* What is wrong with an answer, while it is played out. */
static char *
describe_miss (TttGoal goal, const char *name)
{
  switch (goal)
    {
    case TTT_GOAL_WIN:
      /* Translators: of a wrong answer to a puzzle. */
      return g_strdup (_ ("That move does not win the match."));
    case TTT_GOAL_FORK:
      /* Translators: of a wrong answer to a puzzle. */
      return g_strdup (_ ("That move does not make two ways to win."));
    case TTT_GOAL_FORCE:
      /* Translators: of a wrong answer to a puzzle that must be won in a number of moves. */
      return g_strdup (_ ("That move does not win in time."));
    case TTT_GOAL_BLOCK:
      /* Translators: of a wrong answer to a puzzle. %s is the opponent’s name. */
      return g_strdup_printf (_ ("Now %s can finish a line."), name);
    case TTT_GOAL_DODGE:
      /* Translators: also of a wrong answer to a puzzle. */
      return g_strdup_printf (_ ("Now %s can set a trap."), name);
    case TTT_GOAL_HOLD:
      /* Translators: also of a wrong answer to a puzzle. */
      return g_strdup_printf (_ ("Now %s has a way to win."), name);
    case TTT_GOAL_SEND:
      /* Translators: of a wrong answer to a puzzle of Ultimate. */
      return g_strdup (_ ("That move does not lead to the flag."));
    case TTT_GOAL_CAPTURE:
      /* Translators: of a wrong answer to a puzzle of Ultimate. */
      return g_strdup (_ ("That move does not win a small board."));
    case TTT_GOAL_SEND_SAFELY:
      /* Translators: also of a wrong answer to a puzzle. */
      return g_strdup_printf (_ ("Now %s can win a small board."), name);
    case TTT_GOAL_IMPROVE:
      break; /* each of its moves has words of its own */
    }

  g_return_val_if_reached (NULL);
}

/* What a hint has put on the board. */
static const char *
point_to_hint (TttExercise *exercise)
{
  const TttPuzzle *puzzle = ttt_exercise_get_puzzle (exercise);
  const TttClue *hint = ttt_exercise_get_hint (exercise);

  if (hint == NULL)
    return NULL;
  if (ttt_exercise_get_hint_stage (exercise) == TTT_HINT_SQUARE)
    /* Translators: a puzzle’s hint, after its goal. */
    return _ ("Try the dashed square.");
  if (hint->point == TTT_POINT_SENDS)
    /* Translators: a puzzle’s hint, after its goal. */
    return _ ("Look at the arrow.");
  /* Nothing else says why a trap's hint shows the player's own line. */
  if (puzzle->goal == TTT_GOAL_DODGE && hint->point == TTT_POINT_THREATENS &&
      ttt_position_get_traits (puzzle->position)->run == 3)
    return _ ("Make two in a row.");
  if (hint->lines.count == 1)
    /* Translators: a puzzle’s hint, after its goal. A line is drawn on the board. */
    return _ ("Look at this line.");

  /* Translators: a puzzle’s hint, after its goal. Several lines are drawn on the board. */
  return _ ("Look at these lines.");
}

static char *
describe_task (TttExercise *exercise, const char *name)
{
  const TttPuzzle *puzzle = ttt_exercise_get_puzzle (exercise);
  const char *hint = point_to_hint (exercise);
  g_autofree char *goal = describe_goal (puzzle, name);

  /* These goals can be two sentences already. */
  if (hint != NULL && puzzle->goal == TTT_GOAL_WIN)
    return ttt_phrases_join (_ ("Win now."), hint);
  if (hint != NULL && puzzle->goal == TTT_GOAL_HOLD)
    return g_strdup (hint);

  return ttt_phrases_join (goal, hint);
}

char *
ttt_tutor_describe (TttTutor *tutor)
{
  TttCourse *course = ttt_tutor_get_course (tutor);
  TttExercise *exercise = ttt_course_get_exercise (course);
  TttPhase phase = ttt_tutor_get_phase (tutor);
  g_autofree char *name = name_opponent (course);
  int stars = ttt_course_get_stars (course);
  TttLesson lesson;

  if (phase == TTT_PHASE_DEMONSTRATING && ttt_course_get_lesson (course, &lesson))
    return g_strdup (ttt_lesson_get_idea (lesson));
  if (phase == TTT_PHASE_REWINDING)
    return describe_slip (ttt_exercise_get_puzzle (exercise)->slip.kind, name);
  if (ttt_tutor_is_commenting (tutor))
    return describe_frame (tutor, name);
  if (phase == TTT_PHASE_REFUTING)
    return describe_miss (ttt_exercise_get_puzzle (exercise)->goal, name);
  if (ttt_tutor_can_try (tutor))
    return describe_task (exercise, name);
  if (phase != TTT_PHASE_SOLVED)
    return describe_goal (ttt_exercise_get_puzzle (exercise), name);
  if (stars == 0)
    return describe_success (exercise, name);

  /* Translators: at the end of a lesson. %d is 1, 2 or 3. */
  return g_strdup_printf (ngettext ("You earned %d star!", "You earned %d stars!", stars), stars);
}

char *
ttt_exercise_describe_target (TttExercise *exercise)
{
  const TttPuzzle *puzzle = ttt_exercise_get_puzzle (exercise);
  int across = ttt_position_get_block_size (puzzle->position);
  int target = ttt_puzzle_get_target (puzzle);

  if (target == TTT_NO_TARGET)
    return NULL;

  /* Translators: for a screen reader. The nine small boards of Ultimate lie in three rows. */
  return g_strdup_printf (_ ("The flag is on small board %d of row %d."), target % across + 1,
                          target / across + 1);
}

char *
ttt_exercise_describe_hint (TttExercise *exercise)
{
  const TttClue *hint = ttt_exercise_get_hint (exercise);
  int size = ttt_position_get_size (ttt_exercise_get_puzzle (exercise)->position);
  char *text = NULL;

  if (ttt_exercise_get_hint_stage (exercise) == TTT_HINT_SQUARE)
    /* Translators: a hint, for a screen reader. */
    return g_strdup_printf (_ ("Try row %d, column %d."), hint->cell / size + 1,
                            hint->cell % size + 1);

  if (hint->point == TTT_POINT_SENDS)
    /* Translators: for a screen reader, on the Ultimate board. */
    return g_strdup_printf (_ ("An arrow leads from row %d, column %d to its small board."),
                            hint->cell / size + 1, hint->cell % size + 1);

  for (int i = 0; i < hint->lines.count; i++)
    {
      TttLine line = hint->lines.lines[i];
      g_autofree char *earlier = text;
      g_autofree char *sentence = g_strdup_printf (
          /* Translators: for a screen reader. */
          _ ("Look at the line from row %d, column %d to row %d, column %d."), line.from / size + 1,
          line.from % size + 1, line.to / size + 1, line.to % size + 1);

      text = ttt_phrases_join (earlier, sentence);
    }

  return text;
}
