#include "model/ttt-thinker.h"

#include "engine/search/ttt-buddy.h"

static void
question_free (gpointer data)
{
  TttQuestion *question = data;

  ttt_position_unref (question->position);
  g_clear_pointer (&question->memory, ttt_memory_unref);
  g_free (question);
}

static gboolean
is_cancelled (gpointer cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

TttEffort
ttt_thinker_make_effort (int work, GCancellable *cancellable)
{
  return (TttEffort){ .n_expansions = work, .should_stop = is_cancelled, .stop_data = cancellable };
}

static void
think (GTask *task, gpointer source_object, gpointer task_data, GCancellable *cancellable)
{
  const TttQuestion *question = task_data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (question->seed);
  TttAnswer *answer = g_new0 (TttAnswer, 1);
  TttEffort effort = ttt_thinker_make_effort (0, cancellable);

  effort.rand = rand;
  effort.think_ms = question->think_ms;
  effort.memory = question->memory;

  if (question->ask == TTT_ASK_HINT)
    {
      effort.n_expansions = TTT_COACH_WORK;
      ttt_coach_hint (question->position, &effort, &answer->hint);
    }
  else if (question->level == TTT_LEVEL_BUDDY)
    {
      answer->move = ttt_buddy_choose (question->position, question->step, &effort);
    }
  else
    {
      answer->move = ttt_computer_choose (question->position, question->level, &effort);
    }

  /* A search stops early only when cancelled, and then GTask withholds this answer. */
  g_task_return_pointer (task, answer, g_free);
}

void
ttt_thinker_ask_async (const TttQuestion *question,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  TttQuestion *copy = g_memdup2 (question, sizeof *question);

  ttt_position_ref (copy->position);
  if (copy->memory != NULL)
    ttt_memory_ref (copy->memory);

  g_task_set_source_tag (task, ttt_thinker_ask_async);
  g_task_set_task_data (task, copy, question_free);
  g_task_run_in_thread (task, think);
}

TttAnswer *
ttt_thinker_ask_finish (GAsyncResult *result)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, ttt_thinker_ask_async), NULL);

  return g_task_propagate_pointer (G_TASK (result), NULL);
}

void
ttt_thinker_cancel (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
}
