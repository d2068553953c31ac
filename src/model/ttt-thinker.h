/* Puts the engine's searches on a worker thread.
 *
 * Once a question is cancelled, its finish function returns NULL even if the answer was ready. So a
 * caller that cancels when it is disposed need hold no reference to itself meanwhile.
 */

#pragma once

#include <gio/gio.h>

#include "engine/coach/ttt-coach.h"
#include "engine/search/ttt-computer.h"

G_BEGIN_DECLS

typedef enum
{
  TTT_ASK_MOVE,
  TTT_ASK_HINT,
} TttAsk;

typedef struct
{
  TttAsk ask;
  TttPosition *position;

  /* For a move. A hint is bounded by work, so that it is the same at every asking. */
  TttLevel level;
  int step; /* Buddy's */
  int think_ms;
  guint32 seed;
  TttMemory *memory; /* may be NULL */
} TttQuestion;

typedef union
{
  int move;
  TttAdvice hint;
} TttAnswer;

void ttt_thinker_ask_async (const TttQuestion *question,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);
/* Free the answer with g_free(). */
TttAnswer *ttt_thinker_ask_finish (GAsyncResult *result);

/* For a worker that calls the engine itself: so many expansions, cut short by @cancellable. */
TttEffort ttt_thinker_make_effort (int work, GCancellable *cancellable);

/* Cancels *@cancellable if there is one, and clears it. */
void ttt_thinker_cancel (GCancellable **cancellable);

G_END_DECLS
