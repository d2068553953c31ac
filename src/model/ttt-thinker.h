/* The one way in which the model puts the engine's searches on a worker thread.
 *
 * A job is a struct of the caller's, which holds a question and has room for its answer. Once it is
 * cancelled it never reports, even if the answer was ready. So an owner that cancels when it is
 * finalized need hold no reference to itself meanwhile.
 */

#pragma once

#include <gio/gio.h>

#include "engine/search/ttt-effort.h"

G_BEGIN_DECLS

typedef struct
{
  /* On the worker: fills in the answer, and touches nothing but @job. @effort is a hint's work, and
   * stops a search when the job is cancelled. It may be changed. */
  void (*think) (gpointer job, TttEffort *effort);
  /* Back on the main thread. */
  void (*report) (gpointer owner, gpointer job);
  /* On either thread, whether or not the job reported. */
  GDestroyNotify free;
} TttSearchKind;

/* Takes @job. @kind must outlive it. Several jobs may share @cancellable. */
void ttt_thinker_start (const TttSearchKind *kind,
                        gpointer job,
                        gpointer owner,
                        GCancellable *cancellable);

/* Cancels *@cancellable if there is one, and clears it. */
void ttt_thinker_cancel (GCancellable **cancellable);

G_END_DECLS
