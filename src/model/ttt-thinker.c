#include "model/ttt-thinker.h"

#include "engine/coach/ttt-coach.h"

typedef struct
{
  const TttSearchKind *kind;
  gpointer job;
} Work;

static void
work_free (gpointer data)
{
  Work *work = data;

  work->kind->free (work->job);
  g_free (work);
}

static gboolean
is_cancelled (gpointer cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

static void
think (GTask *task, gpointer source_object, gpointer task_data, GCancellable *cancellable)
{
  const Work *work = task_data;
  TttEffort effort = {
    .n_expansions = TTT_COACH_WORK,
    .should_stop = is_cancelled,
    .stop_data = cancellable,
  };

  work->kind->think (work->job, &effort);
  g_task_return_boolean (task, TRUE);
}

/* A search stops early only when cancelled, and then GTask gives FALSE for its result. */
static void
on_thought (GObject *source_object, GAsyncResult *result, gpointer owner)
{
  const Work *work = g_task_get_task_data (G_TASK (result));

  if (g_task_propagate_boolean (G_TASK (result), NULL))
    work->kind->report (owner, work->job);
}

void
ttt_thinker_start (const TttSearchKind *kind,
                   gpointer job,
                   gpointer owner,
                   GCancellable *cancellable)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_thought, owner);
  const Work work = { kind, job };

  g_task_set_source_tag (task, ttt_thinker_start);
  g_task_set_task_data (task, g_memdup2 (&work, sizeof work), work_free);
  g_task_run_in_thread (task, think);
}

void
ttt_thinker_cancel (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
}
