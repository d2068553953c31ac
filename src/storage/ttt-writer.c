#include "storage/ttt-writer.h"

typedef struct
{
  TttJobFlags flags;
  char *name;
  TttMatch *match;
  TttQueryFunc query;
  GTask *task;
  gboolean put_off; /* its write was left to a later job, so it has nothing to report */
  TttReport report;
} Job;

struct _TttWriter
{
  GThreadPool *pool;
  TttBacklog *backlog; /* only the pool's one thread touches it */
  GAsyncQueue *done;
  GSource *source; /* woken when there is something in done */
  int n_waiting;   /* atomic */
  guint n_unreported;

  TttReportFunc func;
  gpointer user_data;
};

static void
job_free (gpointer data)
{
  Job *job = data;

  g_free (job->name);
  g_clear_object (&job->match);
  g_clear_error (&job->report.error);
  g_strfreev (job->report.notices);
  g_clear_object (&job->report.last);
  g_free (job);
}

static void
run_job (gpointer data, gpointer user_data)
{
  TttWriter *self = user_data;
  Job *job = data;
  gboolean more_are_waiting = !g_atomic_int_dec_and_test (&self->n_waiting);

  if (job->flags & TTT_JOB_RECOVER)
    ttt_backlog_recover (self->backlog);
  if (job->flags & TTT_JOB_SWEEP_HISTORY)
    ttt_backlog_sweep_history (self->backlog);
  if (job->flags & TTT_JOB_SET_CURRENT)
    ttt_backlog_set_current (self->backlog, job->match);
  if (job->flags & TTT_JOB_RECORD)
    ttt_backlog_record (self->backlog, job->name, job->match);
  if (job->flags & TTT_JOB_SET_LAST)
    ttt_backlog_set_last (self->backlog, job->match);
  if (job->flags & TTT_JOB_DELETE)
    ttt_backlog_delete (self->backlog, job->name, job->match);
  if (job->flags & TTT_JOB_DELETE_ALL)
    ttt_backlog_delete_all (self->backlog);

  if (job->query != NULL)
    job->query (self->backlog, job->task);
  g_clear_object (&job->task);

  /* On a slow disk, writing each waiting move in turn would fall ever further behind the board. */
  job->put_off = job->flags == TTT_JOB_SET_CURRENT && more_are_waiting;
  if (!job->put_off)
    {
      ttt_backlog_settle (self->backlog, &job->report.error);
      job->report.notices = ttt_backlog_take_notices (self->backlog);
      g_set_object (&job->report.last, ttt_backlog_get_last (self->backlog));
    }

  g_async_queue_push (self->done, job);
  g_source_set_ready_time (self->source, 0);
}

/* The callback may free the writer, so nothing here touches it afterwards. */
static void
report (TttWriter *self, Job *job)
{
  self->n_unreported--;
  if (!job->put_off)
    self->func (&job->report, self->user_data);
  job_free (job);
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  g_source_set_ready_time (source, -1);

  return callback (user_data);
}

static gboolean
report_next (gpointer user_data)
{
  TttWriter *self = user_data;
  Job *job = g_async_queue_try_pop (self->done);

  if (job != NULL)
    {
      g_source_set_ready_time (self->source, 0);
      report (self, job);
    }

  return G_SOURCE_CONTINUE;
}

TttWriter *
ttt_writer_new (const char *folder, TttReportFunc func, gpointer user_data)
{
  static GSourceFuncs source_funcs = { .dispatch = dispatch };
  TttWriter *self = g_new0 (TttWriter, 1);

  self->pool = g_thread_pool_new (run_job, self, 1, FALSE, NULL);
  self->backlog = ttt_backlog_new (folder);
  self->done = g_async_queue_new_full (job_free);
  self->func = func;
  self->user_data = user_data;

  self->source = g_source_new (&source_funcs, sizeof (GSource));
  g_source_set_static_name (self->source, "[tic-tac-toe] store reports");
  g_source_set_callback (self->source, report_next, self, NULL);
  g_source_attach (self->source, g_main_context_get_thread_default ());

  return self;
}

void
ttt_writer_free (TttWriter *self)
{
  g_thread_pool_free (self->pool, FALSE, TRUE);
  g_source_destroy (self->source);
  g_source_unref (self->source);
  g_async_queue_unref (self->done);
  ttt_backlog_free (self->backlog);
  g_free (self);
}

static void
push (TttWriter *self, const Job *job)
{
  self->n_unreported++;
  g_atomic_int_inc (&self->n_waiting);
  g_thread_pool_push (self->pool, g_memdup2 (job, sizeof *job), NULL);
}

void
ttt_writer_push (TttWriter *self, TttJobFlags flags, const char *name, TttMatch *match)
{
  Job job = { .flags = flags, .name = g_strdup (name) };

  g_set_object (&job.match, match);
  push (self, &job);
}

void
ttt_writer_query (TttWriter *self, TttQueryFunc func, GTask *task)
{
  push (self, &(Job){ .query = func, .task = g_object_ref (task) });
}

gboolean
ttt_writer_is_idle (TttWriter *self)
{
  return self->n_unreported == 0;
}

void
ttt_writer_wait (TttWriter *self)
{
  while (!ttt_writer_is_idle (self))
    report (self, g_async_queue_pop (self->done));
}
