#include "engine/lessons/ttt-lesson.h"

#define N_WHOLE_MATCHES 3

static const struct
{
  const char *key;
  TttVariant variant;
  TttGoal goal;
} lessons[TTT_N_LESSONS] = {
  [TTT_LESSON_THREE_IN_A_ROW] = { "three-in-a-row", TTT_VARIANT_CLASSIC, TTT_GOAL_WIN },
  [TTT_LESSON_BLOCK] = { "block", TTT_VARIANT_CLASSIC, TTT_GOAL_BLOCK },
  [TTT_LESSON_TWO_WAYS] = { "two-ways-to-win", TTT_VARIANT_CLASSIC, TTT_GOAL_FORK },
  [TTT_LESSON_SPOT_THE_TRAP] = { "spot-the-trap", TTT_VARIANT_CLASSIC, TTT_GOAL_DODGE },
  [TTT_LESSON_HOLD_HARD] = { "hold-hard", TTT_VARIANT_CLASSIC, TTT_GOAL_HOLD },
  [TTT_LESSON_FOUR_IN_A_ROW] = { "four-in-a-row", TTT_VARIANT_FIVE, TTT_GOAL_WIN },
  [TTT_LESSON_OPEN_ENDS] = { "open-both-ends", TTT_VARIANT_FIVE, TTT_GOAL_FORK },
  [TTT_LESSON_WIN_IN_THREE] = { "win-in-three", TTT_VARIANT_FIVE, TTT_GOAL_FORCE },
  [TTT_LESSON_WHERE_TO] = { "where-to", TTT_VARIANT_ULTIMATE, TTT_GOAL_SEND },
  [TTT_LESSON_SMALL_BOARD] = { "win-a-small-board", TTT_VARIANT_ULTIMATE, TTT_GOAL_CAPTURE },
  [TTT_LESSON_SEND_SAFELY] = { "send-safely", TTT_VARIANT_ULTIMATE, TTT_GOAL_SEND_SAFELY },
  [TTT_LESSON_WIN_THE_MATCH] = { "win-the-match", TTT_VARIANT_ULTIMATE, TTT_GOAL_FORCE },
};

const char *
ttt_lesson_get_key (TttLesson lesson)
{
  return lessons[lesson].key;
}

TttVariant
ttt_lesson_get_variant (TttLesson lesson)
{
  return lessons[lesson].variant;
}

TttGoal
ttt_lesson_get_goal (TttLesson lesson)
{
  return lessons[lesson].goal;
}

int
ttt_lesson_count_puzzles (TttLesson lesson)
{
  return lesson == TTT_LESSON_HOLD_HARD ? N_WHOLE_MATCHES : TTT_MAX_PUZZLES;
}

TttLesson
ttt_lesson_get_first (TttVariant variant)
{
  static const TttLesson firsts[] = {
    [TTT_VARIANT_CLASSIC] = TTT_LESSON_THREE_IN_A_ROW,
    [TTT_VARIANT_FIVE] = TTT_LESSON_FOUR_IN_A_ROW,
    [TTT_VARIANT_ULTIMATE] = TTT_LESSON_WHERE_TO,
  };
  TTT_ASSERT_EACH_VARIANT (firsts);

  return firsts[variant];
}

TttLesson
ttt_lesson_for_slip (TttSlipKind kind, TttVariant variant)
{
  /* On Ultimate it is where a move sends that allows a win. */
  static const struct
  {
    TttLesson winning;
    TttLesson blocking;
  } by_board[] = {
    [TTT_VARIANT_CLASSIC] = { TTT_LESSON_THREE_IN_A_ROW, TTT_LESSON_BLOCK },
    [TTT_VARIANT_FIVE] = { TTT_LESSON_FOUR_IN_A_ROW, TTT_LESSON_BLOCK },
    [TTT_VARIANT_ULTIMATE] = { TTT_LESSON_WIN_THE_MATCH, TTT_LESSON_SEND_SAFELY },
  };
  TTT_ASSERT_EACH_VARIANT (by_board);

  switch (kind)
    {
    case TTT_SLIP_MISSED_WIN:
      return by_board[variant].winning;
    case TTT_SLIP_MISSED_BLOCK:
      return by_board[variant].blocking;
    case TTT_SLIP_TRAP:
      return TTT_LESSON_SPOT_THE_TRAP;
    case TTT_SLIP_MISSED_BOARD:
      return TTT_LESSON_SMALL_BOARD;
    case TTT_SLIP_GAVE_BOARD:
      return TTT_LESSON_SEND_SAFELY;
    case TTT_SLIP_NONE:
      break;
    }

  g_return_val_if_reached (ttt_lesson_get_first (variant));
}
