#include "storage/ttt-store.h"

#include "model/play/ttt-waiting.h"
#include "storage/ttt-archive.h"
#include "storage/ttt-file.h"
#include "storage/ttt-match-id.h"

struct _TttStore
{
  GObject parent_instance;

  TttFolder *folder;
  TttQueue *queue;
  TttHistory *history;
  TttArchive *archive;
  TttHandover *handover; /* what has yet to reach the disk */
  char *problem;
  guint launched_id;

  gboolean is_opening;   /* the stored match could not be opened, and nobody has played since */
  gboolean has_finished; /* a match, since the launch */
  char *finished_id;     /* the match on the board, once it is over and has been queued */
  TttMatch *latest;      /* the match that finished last, even if it has been deleted since */
  TttMatch *last;        /* that, or what stands in for it */
};

G_DEFINE_FINAL_TYPE (TttStore, ttt_store, G_TYPE_OBJECT)

static GParamSpec *problem_property;

enum
{
  SIGNAL_NOTICE,
  SIGNAL_FOUND,
  SIGNAL_TRIED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* What a job on the board's files is given. */
typedef struct
{
  TttStore *store;
  TttMatch *match;
  TttHandover *handover;
} Write;

static void
write_free (gpointer data)
{
  Write *write = data;

  g_clear_object (&write->match);
  g_clear_pointer (&write->handover, ttt_handover_free);
  g_free (write);
}

static gboolean
hand_over (gpointer data, GError **error)
{
  Write *write = data;

  return ttt_folder_hand_over (write->store->folder, write->handover, error);
}

static void
on_handed_over (gpointer data)
{
  Write *write = data;

  ttt_handover_subtract (write->store->handover, write->handover);
}

static gboolean
write_last (gpointer data, GError **error)
{
  Write *write = data;

  return ttt_folder_write_last (write->store->folder, write->match, error);
}

static void
list_handover (gpointer data, GPtrArray *list)
{
  const TttHandover *handover = ((Write *) data)->handover;

  if (handover->board != NULL)
    ttt_unsaved_list_add_match (list, handover->board);
  for (guint i = 0; i < handover->to_keep->len; i++)
    ttt_unsaved_list_add_match (list, handover->to_keep->pdata[i]);
}

static const TttJobKind saving_move = { hand_over,          on_handed_over,
                                        write_free,         TTT_TROUBLE_MATCH,
                                        TTT_FOLDER_CURRENT, .list_unsaved = list_handover };
/* The write that commits a finished match: see docs/storage.md. */
static const TttJobKind saving_end = { hand_over,
                                       on_handed_over,
                                       write_free,
                                       TTT_TROUBLE_MATCH,
                                       TTT_FOLDER_CURRENT,
                                       .is_essential = TRUE,
                                       .list_unsaved = list_handover };
static const TttJobKind saving_last = { write_last, NULL, write_free, TTT_TROUBLE_MATCH,
                                        TTT_FOLDER_LAST };
/* Nothing is lost while this fails, since the history holds the match too. */
static const TttJobKind mending_last = { write_last, NULL, write_free, TTT_TROUBLE_NONE,
                                         TTT_FOLDER_LAST };

static void
push (TttStore *self, const TttJobKind *kind, TttMatch *match)
{
  Write *write = g_new0 (Write, 1);

  write->store = self;
  g_set_object (&write->match, match);
  ttt_queue_push (self->queue, kind, write);
}

/* It takes the place of any that is still waiting or has failed, so it holds all that they did. */
static void
push_handover (TttStore *self, const TttJobKind *kind)
{
  Write *write = g_new0 (Write, 1);

  write->store = self;
  write->handover = ttt_handover_copy (self->handover);
  ttt_queue_push (self->queue, kind, write);
}

/* The last match is the one that finished last or, while that is deleted, the newest that is left.
 */
static void
choose_last (TttStore *self, const TttJobKind *kind)
{
  g_autoptr (TttHistoryEntry) newest = g_list_model_get_item (G_LIST_MODEL (self->history), 0);

  g_clear_object (&self->last);
  if (self->latest != NULL && !ttt_folder_is_deleted (self->folder, self->latest))
    self->last = g_object_ref (self->latest);
  else if (newest != NULL)
    self->last = ttt_history_entry_dup_match (newest);

  if (self->last != NULL)
    push (self, kind, self->last);
}

/* The last file changes first, so that no kill leaves a match there that the history has lost. */
static void
on_deleted (TttStore *self, GPtrArray *entries)
{
  for (guint i = 0; i < entries->len; i++)
    ttt_folder_set_deleted (self->folder, ttt_history_entry_get_id (entries->pdata[i]), TRUE);

  choose_last (self, &mending_last);
  ttt_archive_delete (self->archive, entries);
}

static void
on_restored (TttStore *self, TttHistoryEntry *entry)
{
  ttt_folder_set_deleted (self->folder, ttt_history_entry_get_id (entry), FALSE);
  choose_last (self, &mending_last);
  ttt_archive_write (self->archive, entry);
}

static gboolean
recover (gpointer data, GError **error)
{
  Write *write = data;

  g_clear_object (&write->match);
  return ttt_folder_recover (write->store->folder, &write->match, error);
}

static void
on_recovered (gpointer data)
{
  Write *write = data;

  if (!write->store->has_finished)
    g_set_object (&write->store->latest, write->match);

  choose_last (write->store, &mending_last);
}

/* @match is the stored one, and is now on the board. */
static void
adopt (TttStore *self, TttMatch *match)
{
  ttt_folder_adopt_current (self->folder, match);
  if (ttt_match_is_over (match))
    self->finished_id = ttt_match_id_new (match);
}

static gboolean
open_current (gpointer data, GError **error)
{
  Write *write = data;

  return ttt_folder_read_current (write->store->folder, &write->match, error);
}

static void
on_current_opened (gpointer data)
{
  Write *write = data;
  TttStore *self = write->store;
  gboolean is_wanted = self->is_opening && write->match != NULL;

  self->is_opening = FALSE;
  if (is_wanted)
    {
      adopt (self, write->match);
      g_signal_emit (self, signals[SIGNAL_FOUND], 0, write->match);
    }
}

static gboolean
keep_displaced (gpointer data, GError **error)
{
  return ttt_folder_keep_displaced (((Write *) data)->store->folder, error);
}

static gboolean
do_nothing (gpointer data, GError **error)
{
  return TRUE;
}

/* A reply of the computer's may have joined the queue meanwhile, and has its try too. */
static void
on_tried (gpointer data)
{
  TttStore *self = ((Write *) data)->store;
  g_autoptr (GPtrArray) unsaved = ttt_unsaved_list_new ();

  if (ttt_queue_list_unsaved (self->queue, unsaved) || unsaved->len == 0)
    g_signal_emit (self, signals[SIGNAL_TRIED], 0);
  else
    ttt_store_try_again (self);
}

/* Notices wait for a listener, since a launch may flush before it has a window. */
static void
tell_notices (TttStore *self)
{
  char *notice;

  while (g_signal_has_handler_pending (self, signals[SIGNAL_NOTICE], 0, FALSE) &&
         (notice = ttt_folder_take_notice (self->folder)) != NULL)
    {
      g_signal_emit (self, signals[SIGNAL_NOTICE], 0, notice);
      g_free (notice);
    }
}

static void
on_launched (gpointer user_data)
{
  TttStore *self = user_data;

  self->launched_id = 0;
  tell_notices (self);
}

static void
on_rest (const char *problem, gpointer user_data)
{
  TttStore *self = user_data;

  if (g_strcmp0 (problem, self->problem) != 0)
    {
      g_free (self->problem);
      self->problem = g_strdup (problem);
      g_object_notify_by_pspec (G_OBJECT (self), problem_property);
    }

  tell_notices (self);
}

static void
ttt_store_finalize (GObject *object)
{
  TttStore *self = TTT_STORE (object);

  g_clear_handle_id (&self->launched_id, g_source_remove);
  ttt_archive_stop_loading (self->archive);
  ttt_queue_free (self->queue);
  ttt_archive_free (self->archive);
  ttt_folder_free (self->folder);
  ttt_handover_free (self->handover);
  g_object_unref (self->history);
  g_clear_object (&self->latest);
  g_clear_object (&self->last);
  g_free (self->problem);
  g_free (self->finished_id);

  G_OBJECT_CLASS (ttt_store_parent_class)->finalize (object);
}

static void
ttt_store_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (pspec == problem_property)
    g_value_set_string (value, TTT_STORE (object)->problem);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ttt_store_class_init (TttStoreClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = ttt_store_finalize;
  object_class->get_property = ttt_store_get_property;

  problem_property =
      g_param_spec_string ("problem", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, problem_property);

  signals[SIGNAL_NOTICE] = g_signal_new ("notice", TTT_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                         NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SIGNAL_FOUND] = g_signal_new ("found", TTT_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                        NULL, G_TYPE_NONE, 1, TTT_TYPE_MATCH);
  signals[SIGNAL_TRIED] = g_signal_new ("tried", TTT_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                        NULL, G_TYPE_NONE, 0);
}

static void
ttt_store_init (TttStore *self)
{
  self->queue = ttt_queue_new (on_rest, self);
  self->history = ttt_history_new ();
  self->handover = ttt_handover_new ();
}

TttStore *
ttt_store_new (const char *directory)
{
  TttStore *self = g_object_new (TTT_TYPE_STORE, NULL);

  self->folder = ttt_folder_new (directory);
  self->archive = ttt_archive_new (self->history, self->folder, self->queue);
  g_signal_connect_object (self->history, "deleted", G_CALLBACK (on_deleted), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->history, "restored", G_CALLBACK (on_restored), self,
                           G_CONNECT_SWAPPED);

  return self;
}

gboolean
ttt_store_is_unused (TttStore *self)
{
  g_autofree char *current = ttt_folder_build_path (self->folder, TTT_FOLDER_CURRENT);
  g_autofree char *last = ttt_folder_build_path (self->folder, TTT_FOLDER_LAST);

  return ttt_file_is_missing (current) && ttt_file_is_missing (last);
}

TttMatch *
ttt_store_resume (TttStore *self)
{
  static const TttJobKind opening = { open_current, on_current_opened, write_free,
                                      TTT_TROUBLE_OPENING };
  static const TttJobKind recovering = { recover, on_recovered, write_free, TTT_TROUBLE_MATCH };
  TttMatch *current;

  g_return_val_if_fail (TTT_IS_STORE (self), NULL);

  self->is_opening = !ttt_folder_read_current (self->folder, &current, NULL);
  if (self->is_opening)
    push (self, &opening, NULL);
  else if (current != NULL)
    adopt (self, current);

  self->latest = ttt_folder_find_last (self->folder, FALSE, NULL);
  g_set_object (&self->last, self->latest);
  push (self, &recovering, NULL);
  self->launched_id = g_idle_add_once (on_launched, self);

  return current;
}

void
ttt_store_save (TttStore *self, TttMatch *match)
{
  g_autoptr (TttMatch) copy = NULL;

  g_return_if_fail (TTT_IS_STORE (self));
  g_return_if_fail (TTT_IS_MATCH (match));

  /* To record it twice could bring it back from a deletion. */
  if (ttt_match_id_matches (match, self->finished_id))
    return;

  /* What only stands in for the stored match must not take its place. */
  if (self->is_opening && !ttt_match_is_under_way (match) && !ttt_match_is_over (match))
    return;

  self->is_opening = FALSE;
  copy = ttt_match_copy (match);
  g_set_object (&self->handover->board, copy);
  g_clear_pointer (&self->finished_id, g_free);
  if (!ttt_match_is_over (copy))
    {
      push_handover (self, &saving_move);
      return;
    }

  self->finished_id = ttt_match_id_new (copy);
  self->has_finished = TRUE;
  g_set_object (&self->latest, copy);
  ttt_folder_set_deleted (self->folder, self->finished_id, FALSE);
  push_handover (self, &saving_end);
  ttt_archive_record (self->archive, copy);
  choose_last (self, &saving_last);
}

void
ttt_store_save_handover (TttStore *self)
{
  g_return_if_fail (TTT_IS_STORE (self));

  push_handover (self, &saving_move);
}

void
ttt_store_try_again (TttStore *self)
{
  /* Pushing any job puts the failed ones back in line, ahead of it. */
  static const TttJobKind following = { do_nothing, on_tried, write_free };

  g_return_if_fail (TTT_IS_STORE (self));

  push (self, &following, NULL);
}

GPtrArray *
ttt_store_list_unsaved (TttStore *self)
{
  GPtrArray *list;

  g_return_val_if_fail (TTT_IS_STORE (self), NULL);

  list = ttt_unsaved_list_new ();
  ttt_queue_list_unsaved (self->queue, list);
  return list;
}

void
ttt_store_flush (TttStore *self)
{
  g_return_if_fail (TTT_IS_STORE (self));

  ttt_queue_flush (self->queue);
}

void
ttt_store_close (TttStore *self)
{
  static const TttJobKind leaving = { keep_displaced, NULL, write_free };

  g_return_if_fail (TTT_IS_STORE (self));

  ttt_archive_stop_loading (self->archive);
  push (self, &leaving, NULL);
  ttt_queue_flush (self->queue);
}

void
ttt_store_wait (TttStore *self)
{
  g_return_if_fail (TTT_IS_STORE (self));

  ttt_archive_interrupt_loading (self->archive);
  ttt_queue_wait (self->queue);
}

const char *
ttt_store_get_problem (TttStore *self)
{
  g_return_val_if_fail (TTT_IS_STORE (self), NULL);

  return self->problem;
}

TttHistory *
ttt_store_get_history (TttStore *self)
{
  g_return_val_if_fail (TTT_IS_STORE (self), NULL);

  return self->history;
}

TttMatch *
ttt_store_get_last_match (TttStore *self)
{
  g_return_val_if_fail (TTT_IS_STORE (self), NULL);

  return self->last;
}

TttFolder *
ttt_store_get_folder (TttStore *self)
{
  g_return_val_if_fail (TTT_IS_STORE (self), NULL);

  return self->folder;
}

TttQueue *
ttt_store_get_queue (TttStore *self)
{
  g_return_val_if_fail (TTT_IS_STORE (self), NULL);

  return self->queue;
}

TttHandover *
ttt_store_get_handover (TttStore *self)
{
  g_return_val_if_fail (TTT_IS_STORE (self), NULL);

  return self->handover;
}
