/* The store's thread. It takes jobs in order, settles the backlog after each, and reports back. */

#pragma once

#include <gio/gio.h>

#include "storage/ttt-backlog.h"

G_BEGIN_DECLS

typedef enum
{
  TTT_JOB_RECOVER = 1 << 0,
  TTT_JOB_SET_CURRENT = 1 << 1,
  TTT_JOB_RECORD = 1 << 2,
  TTT_JOB_SET_LAST = 1 << 3,
  TTT_JOB_DELETE = 1 << 4,
  TTT_JOB_DELETE_ALL = 1 << 5,
  TTT_JOB_SWEEP_HISTORY = 1 << 6,
} TttJobFlags;

/* A job that only tries the backlog again. */
#define TTT_JOB_RETRY ((TttJobFlags) 0)

typedef struct
{
  GError *error; /* why something is still unwritten, or NULL */
  GStrv notices;
  TttMatch *last;
} TttReport;

typedef void (*TttReportFunc) (const TttReport *report, gpointer user_data);
typedef void (*TttQueryFunc) (TttBacklog *backlog, GTask *task);

typedef struct _TttWriter TttWriter;

/* @func is called once for each job, on the calling thread's main context. */
TttWriter *ttt_writer_new (const char *folder, TttReportFunc func, gpointer user_data);
/* Waits for the jobs that are left, and does not report them. */
void ttt_writer_free (TttWriter *self);

/* @name and @match are for the backlog's functions of the same names as @flags. */
void ttt_writer_push (TttWriter *self, TttJobFlags flags, const char *name, TttMatch *match);
/* Calls @func on the thread, after the jobs pushed so far. */
void ttt_writer_query (TttWriter *self, TttQueryFunc func, GTask *task);

/* Whether every job has been reported, counting a report that is being made. */
gboolean ttt_writer_is_idle (TttWriter *self);
/* Blocks until that is so. */
void ttt_writer_wait (TttWriter *self);

G_END_DECLS
