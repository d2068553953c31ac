#include "storage/ttt-queue.h"

#include <glib/gi18n.h>

#define RETRY_SECONDS 2

typedef struct
{
  const TttJobKind *kind;
  gpointer data;
  gboolean has_worked;
  gboolean has_failed;
  GError *error; /* from its last try */
} Job;

struct _TttQueue
{
  GThreadPool *pool;
  TttRestFunc on_rest;
  gpointer user_data;
  guint retry_id;

  GMutex lock; /* guards all below */
  GCond rested;
  gboolean is_busy;
  Job *running;
  GQueue waiting;
  GQueue background;
  GQueue failed;
  GQueue ended; /* for the main context to report and free */
  guint report_id;
};

static gboolean on_report_due (gpointer user_data);

static void
job_free (gpointer data)
{
  Job *job = data;

  job->kind->free (job->data);
  g_clear_error (&job->error);
  g_free (job);
}

static GList *
find_job_for (GQueue *jobs, const char *file)
{
  for (GList *link = jobs->head; file != NULL && link != NULL; link = link->next)
    if (g_strcmp0 (((Job *) link->data)->kind->file, file) == 0)
      return link;

  return NULL;
}

/* Called with the lock, which it lets go of meanwhile. Returns where the job belongs now. */
static GQueue *
try_job (TttQueue *self, Job *job)
{
  GList *older = find_job_for (&self->failed, job->kind->file);

  if (older != NULL)
    {
      g_queue_unlink (&self->failed, older);
      g_queue_push_tail_link (&self->ended, older);
    }

  if (find_job_for (&self->waiting, job->kind->file) != NULL &&
      (!job->kind->is_essential || job->error != NULL))
    return &self->ended;

  self->running = job;
  g_mutex_unlock (&self->lock);
  g_clear_error (&job->error);
  job->has_worked = job->kind->run (job->data, &job->error);
  g_mutex_lock (&self->lock);
  self->running = NULL;
  job->has_failed = !job->has_worked;

  return job->has_worked ? &self->ended : &self->failed;
}

static void
work (gpointer data, gpointer user_data)
{
  TttQueue *self = data;
  Job *job;

  g_mutex_lock (&self->lock);
  while ((job = g_queue_pop_head (self->waiting.length > 0 ? &self->waiting : &self->background)))
    {
      g_queue_push_tail (try_job (self, job), job);
      if (self->report_id == 0)
        self->report_id = g_idle_add (on_report_due, self);
    }

  self->is_busy = FALSE;
  g_cond_signal (&self->rested);
  g_mutex_unlock (&self->lock);
}

static GQueue *
get_line (TttQueue *self, Job *job)
{
  return job->kind->is_background ? &self->background : &self->waiting;
}

/* Called with the lock. Failed jobs are older than any that wait, so they go to the front. */
static void
start (TttQueue *self, gboolean with_failed)
{
  Job *job;

  while (with_failed && (job = g_queue_pop_tail (&self->failed)) != NULL)
    g_queue_push_head (get_line (self, job), job);

  if (!self->is_busy && self->waiting.length + self->background.length > 0)
    {
      self->is_busy = TRUE;
      g_thread_pool_push (self->pool, self, NULL);
    }
}

static void
retry (gpointer user_data)
{
  TttQueue *self = user_data;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  self->retry_id = 0;
  start (self, TRUE);
}

/* Called with the lock. */
static char *
describe_problem (TttQueue *self)
{
  const char *causes[TTT_N_TROUBLES] = { NULL };
  GString *text = g_string_new (NULL);

  for (GList *link = self->failed.tail; link != NULL; link = link->prev)
    causes[((Job *) link->data)->kind->trouble] = ((Job *) link->data)->error->message;

  if (causes[TTT_TROUBLE_DELETION] != NULL)
    /* Translators: %s is a cause, such as "the disk is read-only". */
    g_string_printf (text, _ ("A match could not be deleted: %s."), causes[TTT_TROUBLE_DELETION]);
  if (text->len > 0)
    g_string_append_c (text, '\n');

  if (causes[TTT_TROUBLE_OPENING] == NULL && causes[TTT_TROUBLE_MATCH] == NULL &&
      causes[TTT_TROUBLE_PLAYERS] == NULL)
    causes[TTT_TROUBLE_OPENING] = causes[TTT_TROUBLE_WAITING];

  if (causes[TTT_TROUBLE_OPENING] != NULL)
    /* Translators: %s is a cause, such as "the disk reported a fault". */
    g_string_append_printf (text, _ ("The saved match could not be opened: %s."),
                            causes[TTT_TROUBLE_OPENING]);
  else if (causes[TTT_TROUBLE_MATCH] != NULL)
    /* Translators: %s is a cause, such as "the disk is full". */
    g_string_append_printf (text, _ ("This match is not being saved: %s."),
                            causes[TTT_TROUBLE_MATCH]);
  else if (causes[TTT_TROUBLE_PLAYERS] != NULL)
    /* Translators: %s is a cause, such as "the disk is full". */
    g_string_append_printf (text, _ ("The players are not being saved: %s."),
                            causes[TTT_TROUBLE_PLAYERS]);

  g_strchomp (text->str);
  return g_string_free (text, text->len == 0);
}

/* Reports one job that has ended, and returns TRUE; or else that the queue is at rest, if it is. */
static gboolean
report (TttQueue *self)
{
  g_autofree char *problem = NULL;
  gboolean is_at_rest;
  Job *job;

  g_mutex_lock (&self->lock);
  job = g_queue_pop_head (&self->ended);
  is_at_rest = job == NULL && !self->is_busy;
  if (job == NULL)
    g_clear_handle_id (&self->report_id, g_source_remove);
  if (is_at_rest)
    {
      problem = describe_problem (self);
      g_clear_handle_id (&self->retry_id, g_source_remove);
      if (self->failed.length > 0)
        self->retry_id = g_timeout_add_once (RETRY_SECONDS * 1000, retry, self);
    }
  g_mutex_unlock (&self->lock);

  if (is_at_rest)
    self->on_rest (problem, self->user_data);
  if (job == NULL)
    return FALSE;

  if (job->has_worked && job->kind->done != NULL)
    job->kind->done (job->data);
  job_free (job);
  return TRUE;
}

/* One job at a time, so that input and drawing come between. */
static gboolean
on_report_due (gpointer user_data)
{
  return report (user_data);
}

TttQueue *
ttt_queue_new (TttRestFunc on_rest, gpointer user_data)
{
  TttQueue *self = g_new0 (TttQueue, 1);

  self->pool = g_thread_pool_new (work, NULL, 1, FALSE, NULL);
  self->on_rest = on_rest;
  self->user_data = user_data;
  g_mutex_init (&self->lock);
  g_cond_init (&self->rested);

  return self;
}

void
ttt_queue_free (TttQueue *self)
{
  g_thread_pool_free (self->pool, FALSE, TRUE);
  g_clear_handle_id (&self->retry_id, g_source_remove);
  g_clear_handle_id (&self->report_id, g_source_remove);
  g_queue_clear_full (&self->failed, job_free);
  g_queue_clear_full (&self->ended, job_free);
  g_mutex_clear (&self->lock);
  g_cond_clear (&self->rested);
  g_free (self);
}

void
ttt_queue_push (TttQueue *self, const TttJobKind *kind, gpointer data)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  Job *job = g_new (Job, 1);

  *job = (Job){ .kind = kind, .data = data };
  g_queue_push_tail (get_line (self, job), job);
  start (self, !kind->is_background);
}

gboolean
ttt_queue_list_unsaved (TttQueue *self, GPtrArray *list)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_autoptr (GHashTable) files = g_hash_table_new (g_str_hash, g_str_equal);
  GList running = { .data = self->running };
  GList *newest[] = { self->waiting.tail, self->running != NULL ? &running : NULL,
                      self->failed.tail };
  gboolean has_failed = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (newest); i++)
    for (GList *link = newest[i]; link != NULL; link = link->prev)
      {
        Job *job = link->data;
        const TttJobKind *kind = job->kind;

        if (kind->list_unsaved != NULL &&
            (kind->file == NULL || g_hash_table_add (files, (gpointer) kind->file)))
          {
            kind->list_unsaved (job->data, list);
            has_failed |= job->has_failed;
          }
      }

  return has_failed;
}

gboolean
ttt_queue_has_waiting (TttQueue *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->waiting.length + self->background.length > 0;
}

/* Called with the lock. */
static void
wait_for_rest (TttQueue *self)
{
  while (self->is_busy)
    g_cond_wait (&self->rested, &self->lock);
}

void
ttt_queue_wait (TttQueue *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  wait_for_rest (self);
  start (self, TRUE);
  wait_for_rest (self);
}

void
ttt_queue_flush (TttQueue *self)
{
  for (ttt_queue_wait (self); report (self);)
    {
      g_mutex_lock (&self->lock);
      wait_for_rest (self);
      g_mutex_unlock (&self->lock);
    }
}
