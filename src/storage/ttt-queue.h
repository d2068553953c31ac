/* The one thread that touches the data folder, and the jobs that wait for it, in order.
 * A job that fails is kept, and tried again with each new write and every two seconds. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What the player is told has gone wrong while a job fails. */
typedef enum
{
  TTT_TROUBLE_NONE,
  TTT_TROUBLE_OPENING,
  TTT_TROUBLE_MATCH,
  TTT_TROUBLE_PLAYERS,
  TTT_TROUBLE_WAITING, /* told as an opening, unless something is not being saved */
  TTT_TROUBLE_DELETION,
  TTT_N_TROUBLES,
} TttTrouble;

typedef struct
{
  gboolean (*run) (gpointer data, GError **error); /* on the thread */
  void (*done) (gpointer data);                    /* on the main context, once it has worked */
  GDestroyNotify free;                             /* on the main context, whatever came of it */
  TttTrouble trouble;

  /* The file that it replaces, or NULL. Of the jobs that wait for one file only the newest runs,
   * so a slow disk never falls further behind. */
  const char *file;
  gboolean is_essential;  /* is tried once even so */
  gboolean is_background; /* lets every other kind go first */

  /* Adds what would be lost without the job to a list of TttUnsaved, or is NULL. It is called on
   * the main context, perhaps while the job runs. */
  void (*list_unsaved) (gpointer data, GPtrArray *list);
} TttJobKind;

typedef struct _TttQueue TttQueue;

/* Called on the main context each time that the queue comes to rest. @problem is translated, and
 * NULL while no job is failing. */
typedef void (*TttRestFunc) (const char *problem, gpointer user_data);

TttQueue *ttt_queue_new (TttRestFunc on_rest, gpointer user_data);
/* Waits first. */
void ttt_queue_free (TttQueue *self);

void ttt_queue_push (TttQueue *self, const TttJobKind *kind, gpointer data);
/* Adds what the jobs that have not yet worked hold to a @list of TttUnsaved, the newest first.
 * Returns whether one of those has been tried, and failed. */
gboolean ttt_queue_list_unsaved (TttQueue *self, GPtrArray *list);
/* For a running job, which should not dawdle while others wait their turn. */
gboolean ttt_queue_has_waiting (TttQueue *self);
/* Blocks until every job, failed ones too, has been tried. Calls nothing back. */
void ttt_queue_wait (TttQueue *self);
/* The same, and calls back at once, until no new job comes of it. */
void ttt_queue_flush (TttQueue *self);

G_END_DECLS
