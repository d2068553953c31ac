/* Answers questions about the engine, one a line, for tests and benchmarks in any language.
 * docs/coach.md describes them. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/coach/ttt-debrief.h"
#include "engine/search/ttt-buddy.h"
#include "engine/search/ttt-computer.h"

/* Each is indexed by its enum. */
static const char *const board_words[] = { "classic", "five", "ultimate", NULL };
G_STATIC_ASSERT (G_N_ELEMENTS (board_words) == TTT_N_VARIANTS + 1);
static const char *const result_words[] = { "draw", "x", "o", NULL };
static const char *const verdict_words[] = { "ok", "delays-win", "misses-win", "loses", "mistake" };
static const char *const reason_words[TTT_N_REASONS] = {
  [TTT_REASON_WIN] = "win",
  [TTT_REASON_BLOCK] = "block",
  [TTT_REASON_ONLY_MOVE] = "only-move",
  [TTT_REASON_DEAD] = "nobody-can-win",
  [TTT_REASON_FORK] = "fork",
  [TTT_REASON_LEADS_TO_WIN] = "leads-to-win",
  [TTT_REASON_STOP_FORK] = "stop-fork",
  [TTT_REASON_WINS_BOARD] = "wins-board",
  [TTT_REASON_SAVES_BOARD] = "saves-board",
  [TTT_REASON_TWO_IN_BOARD] = "two-in-board",
  [TTT_REASON_THREAT] = "threat",
  [TTT_REASON_LOST] = "lost",
  [TTT_REASON_SAFE_SEND] = "safe-send",
  [TTT_REASON_NO_CHOICE] = "no-free-choice",
  [TTT_REASON_QUIET_SEND] = "quiet-send",
  [TTT_REASON_CENTRE] = "centre",
  [TTT_REASON_CORNER] = "corner",
  [TTT_REASON_OPEN_LINE] = "open-line",
  [TTT_REASON_OTHER] = "other",
};
static const char *const slip_words[TTT_N_SLIP_KINDS] = {
  "ok", "missed-win", "missed-block", "trap", "missed-board", "gave-board",
};
static const char *const ask_words[] = {
  "easy",  "medium", "hard",    "legal", "hint",  "why",
  "judge", "review", "chances", "slips", "teach", NULL,
};

/* The fixed levels come first, with the values of TttLevel. */
enum
{
  ASK_LEGAL = TTT_LEVEL_HARD + 1,
  ASK_HINT,
  ASK_WHY,
  ASK_JUDGE,
  ASK_REVIEW,
  ASK_CHANCES,
  ASK_SLIPS,
  ASK_TEACH,
  ASK_PERFT,
  ASK_BUDDY,
};

typedef struct
{
  int ask;
  int number;           /* that ends the ask: a depth, or Buddy's step */
  GPtrArray *positions; /* the empty board, then one for each move */
} Question;

static int
find_word (const char *const *words, const char *word)
{
  for (int i = 0; words[i] != NULL; i++)
    if (g_str_equal (words[i], word))
      return i;

  return -1;
}

static gboolean
parse_numbered (const char *word, const char *prefix, int min, int max, int *number)
{
  guint64 value;

  if (!g_str_has_prefix (word, prefix) ||
      !g_ascii_string_to_unsigned (word + strlen (prefix), 10, min, max, &value, NULL))
    return FALSE;

  *number = (int) value;
  return TRUE;
}

static gboolean
parse_ask (const char *word, Question *question)
{
  if (parse_numbered (word, "perft", 0, G_MAXINT, &question->number))
    question->ask = ASK_PERFT;
  else if (parse_numbered (word, "buddy", TTT_BUDDY_FIRST_STEP, TTT_BUDDY_LAST_STEP,
                           &question->number))
    question->ask = ASK_BUDDY;
  else
    question->ask = find_word (ask_words, word);

  return question->ask >= 0;
}

/* A well-formed move that lies outside the board gives TTT_NO_CELL. */
static gboolean
parse_move (const char *word, int size, int *cell)
{
  g_auto (GStrv) parts = g_strsplit (word, ",", -1);
  gint64 numbers[2] = { 0 };

  if (g_strv_length (parts) != 2)
    return FALSE;

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (GError) error = NULL;

      if (!g_ascii_string_to_signed (parts[i], 10, 1, size, &numbers[i], &error) &&
          !g_error_matches (error, G_NUMBER_PARSER_ERROR, G_NUMBER_PARSER_ERROR_OUT_OF_BOUNDS))
        return FALSE;
    }

  *cell = numbers[0] > 0 && numbers[1] > 0 ? (int) ((numbers[0] - 1) * size + numbers[1] - 1)
                                           : TTT_NO_CELL;
  return TRUE;
}

static GPtrArray *
split_words (const char *line)
{
  g_auto (GStrv) parts = g_strsplit_set (line, " \t\r\n", -1);
  GPtrArray *words = g_ptr_array_new_with_free_func (g_free);

  for (int i = 0; parts[i] != NULL; i++)
    if (parts[i][0] != '\0')
      g_ptr_array_add (words, g_strdup (parts[i]));

  return words;
}

/* Returns NULL, or the word that refuses the question. */
static const char *
parse_question (const char *line, Question *question)
{
  g_autoptr (GPtrArray) words = split_words (line);
  const char *refusal = NULL;
  TttPosition *position;
  int variant;
  int first;

  if (words->len < 3)
    return "error";

  variant = find_word (board_words, words->pdata[0]);
  first = find_word (result_words, words->pdata[2]);
  if (variant < 0 || first < TTT_SIDE_X || !parse_ask (words->pdata[1], question))
    return "error";

  position = ttt_position_new (variant, first);
  g_ptr_array_add (question->positions, position);

  for (guint i = 3; i < words->len; i++)
    {
      int cell;

      if (!parse_move (words->pdata[i], ttt_position_get_size (position), &cell))
        return "error";

      if (ttt_position_check_move (position, cell) != TTT_MOVE_LEGAL)
        {
          refusal = "illegal";
          continue;
        }

      position = ttt_position_play (position, cell);
      g_ptr_array_add (question->positions, position);
    }

  return refusal;
}

static guint64
count_sequences (const TttPosition *position, int depth)
{
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_position_get_legal_moves (position, moves);
  guint64 count = 0;

  if (depth <= 1)
    return depth == 1 ? n_moves : 1;

  for (int i = 0; i < n_moves; i++)
    {
      g_autoptr (TttPosition) next = ttt_position_play (position, moves[i]);

      count += count_sequences (next, depth - 1);
    }

  return count;
}

static void
start_word (GString *answer)
{
  if (answer->len > 0)
    g_string_append_c (answer, ' ');
}

static void
append_word (GString *answer, const char *word)
{
  start_word (answer);
  g_string_append (answer, word);
}

static void
append_cell (GString *answer, const TttPosition *position, int cell)
{
  int size = ttt_position_get_size (position);

  g_string_append_printf (answer, "%d,%d", cell / size + 1, cell % size + 1);
}

static void
append_move (GString *answer, const TttPosition *position, int cell)
{
  start_word (answer);
  append_cell (answer, position, cell);
}

/* `hint` has fewer words than `why`, and gives the first that is true. */
static const char *
get_hint_word (const TttPosition *position, const TttAdvice *hint)
{
  if (hint->reason == TTT_REASON_WIN || hint->reason == TTT_REASON_BLOCK)
    return reason_words[hint->reason];
  if (hint->forks)
    return "fork";
  if (hint->stops_fork)
    return "stop-fork";
  if (!ttt_position_get_traits (position)->has_named_squares)
    return "strong";
  if (hint->cell == 4)
    return "centre";

  return hint->cell % 2 == 0 ? "corner" : "edge";
}

static void
append_verdicts (GString *answer, const Question *question, const TttEffort *effort)
{
  GPtrArray *positions = question->positions;

  for (guint i = 1; i < positions->len; i++)
    {
      const TttPosition *before = positions->pdata[i - 1];
      TttJudgement judgement;

      ttt_coach_judge (before, ttt_position_get_last_move (positions->pdata[i]), effort,
                       &judgement);

      /* `judge` gives only what is proved. */
      if (question->ask == ASK_JUDGE && judgement.verdict == TTT_VERDICT_MISTAKE)
        judgement.verdict = TTT_VERDICT_OK;
      append_word (answer, verdict_words[judgement.verdict]);

      if (question->ask == ASK_REVIEW && judgement.verdict != TTT_VERDICT_OK)
        {
          g_string_append_c (answer, ':');
          append_cell (answer, before, judgement.better.cell);
        }
    }
}

static void
append_chances (GString *answer, const Question *question, const TttEffort *effort)
{
  for (guint i = 0; i < question->positions->len; i++)
    {
      int chances;

      ttt_coach_weigh (question->positions->pdata[i], effort, &chances);
      start_word (answer);
      g_string_append_printf (answer, "%d", chances);
    }
}

static void
append_slips (GString *answer, const Question *question, const TttEffort *effort)
{
  GPtrArray *positions = question->positions;

  for (guint i = 1; i < positions->len; i++)
    {
      const TttPosition *before = positions->pdata[i - 1];
      int cell = ttt_position_get_last_move (positions->pdata[i]);
      TttJudgement judgement;
      gboolean is_judged = ttt_slip_needs_judgement (before, cell) &&
                           ttt_coach_judge (before, cell, effort, &judgement);
      TttSlip slip;
      gboolean is_slip = ttt_slip_find (before, cell, is_judged ? &judgement : NULL, &slip);

      append_word (answer, slip_words[slip.kind]);
      if (is_slip)
        {
          g_string_append_c (answer, ':');
          append_cell (answer, before, slip.answer);
        }
    }
}

static void
append_teachings (GString *answer, const Question *question, const TttEffort *effort)
{
  TttDebrief debrief = { .n_moves = (int) question->positions->len - 1 };
  TttTeachings found;

  for (int step = 0; step <= debrief.n_moves; step++)
    debrief.positions[step] = question->positions->pdata[step];
  found = ttt_debrief_search_teachings (&debrief, effort);

  if (found.count == 0)
    append_word (answer, "none");

  for (int i = 0; i < found.count; i++)
    {
      TttSlipKind kind = found.teachings[i].slip.kind;

      start_word (answer);
      g_string_append_printf (answer, "%d:%s", found.teachings[i].step,
                              kind != TTT_SLIP_NONE ? slip_words[kind] : "deciding");
    }
}

/* Nothing tells the probe's searches to stop, so each of them gives an answer. */
static void
append_answer (GString *answer, const Question *question, const TttEffort *effort)
{
  const TttPosition *position = question->positions->pdata[question->positions->len - 1];

  if (question->ask == ASK_JUDGE || question->ask == ASK_REVIEW)
    {
      append_verdicts (answer, question, effort);
    }
  else if (question->ask == ASK_CHANCES)
    {
      append_chances (answer, question, effort);
    }
  else if (question->ask == ASK_SLIPS)
    {
      append_slips (answer, question, effort);
    }
  else if (question->ask == ASK_TEACH)
    {
      append_teachings (answer, question, effort);
    }
  else if (ttt_position_is_over (position))
    {
      append_word (answer, result_words[ttt_position_get_winner (position)]);
    }
  else if (question->ask == ASK_PERFT)
    {
      g_string_append_printf (answer, "%" G_GUINT64_FORMAT,
                              count_sequences (position, question->number));
    }
  else if (question->ask == ASK_LEGAL)
    {
      int moves[TTT_MAX_CELLS];
      int n_moves = ttt_position_get_legal_moves (position, moves);

      for (int i = 0; i < n_moves; i++)
        append_move (answer, position, moves[i]);
    }
  else if (question->ask == ASK_HINT || question->ask == ASK_WHY)
    {
      TttAdvice hint;

      ttt_coach_hint (position, effort, &hint);
      append_move (answer, position, hint.cell);
      append_word (answer, question->ask == ASK_WHY ? reason_words[hint.reason]
                                                    : get_hint_word (position, &hint));
    }
  else if (question->ask == ASK_BUDDY)
    {
      append_move (answer, position, ttt_buddy_choose (position, question->number, effort));
    }
  else
    {
      append_move (answer, position, ttt_computer_choose (position, question->ask, effort));
    }
}

static void
answer_line (const char *line, gsize length, const TttEffort *effort)
{
  g_autoptr (GPtrArray) positions =
      g_ptr_array_new_with_free_func ((GDestroyNotify) ttt_position_unref);
  g_autoptr (GString) answer = g_string_new (NULL);
  Question question = { .positions = positions };
  /* A NUL byte would hide the rest of the line. */
  const char *refusal = strlen (line) == length ? parse_question (line, &question) : "error";

  if (refusal != NULL)
    append_word (answer, refusal);
  else
    append_answer (answer, &question, effort);

  /* Unlike puts, this flushes. */
  g_print ("%s\n", answer->str);
}

int
main (int argc, char **argv)
{
  gint64 seed = g_random_int ();
  TttEffort effort = { .think_ms = 1000 };
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT64, &seed, "Seed for the random choices", "N" },
    { "think-ms", 0, 0, G_OPTION_ARG_INT, &effort.think_ms, "Time for a search of Ultimate", "N" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &effort.n_threads, "Threads for that search", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("< QUESTIONS");
  g_autoptr (GError) error = NULL;
  g_autoptr (GRand) rand = NULL;
  g_autofree char *line = NULL;
  size_t capacity = 0;
  ssize_t length;

  g_option_context_set_summary (context,
                                "Each line is a question: BOARD ASK FIRST [ROW,COLUMN ...]");
  g_option_context_add_main_entries (context, entries, NULL);

  if (!g_option_context_parse (context, &argc, &argv, &error))
    {
      g_printerr ("engine-probe: %s\n", error->message);
      return EXIT_FAILURE;
    }
  if (argc > 1)
    {
      g_printerr ("engine-probe: questions go on standard input, not in arguments\n");
      return EXIT_FAILURE;
    }
  if (effort.think_ms < 0 || effort.n_threads < 0)
    {
      g_printerr ("engine-probe: %s cannot be negative\n",
                  effort.think_ms < 0 ? "--think-ms" : "--threads");
      return EXIT_FAILURE;
    }

  rand = g_rand_new_with_seed ((guint32) seed);
  effort.rand = rand;

  while ((length = getline (&line, &capacity, stdin)) >= 0)
    answer_line (line, length, &effort);

  return EXIT_SUCCESS;
}
