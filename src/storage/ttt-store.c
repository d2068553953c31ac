#include "storage/ttt-store-private.h"

#include <glib/gi18n.h>

#include "storage/ttt-folder.h"
#include "storage/ttt-match-id.h"
#include "storage/ttt-writer.h"

#define RETRY_SECONDS 2
/* Listing a long history would compete with the launch for the processor. */
#define SWEEP_DELAY_MS 200

struct _TttStore
{
  GObject parent_instance;

  char *folder;
  TttWriter *writer;

  char *problem;
  guint retry_id;
  guint sweep_id;

  TttMatch *last_match;
  char *finished_id; /* the match on the board, once it is over and has been recorded */
  char *deposed_id;  /* the match that would be the last one, had it not been deleted */
};

G_DEFINE_FINAL_TYPE (TttStore, ttt_store, G_TYPE_OBJECT)

enum
{
  PROP_PROBLEM = 1,
  N_PROPS,
};

enum
{
  NOTICE,
  RECORDED,
  DELETED,
  CLEARED,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static gboolean
retry (gpointer user_data)
{
  TttStore *self = user_data;

  if (ttt_writer_is_idle (self->writer))
    ttt_writer_push (self->writer, TTT_JOB_RETRY, NULL, NULL);

  return G_SOURCE_CONTINUE;
}

static void
sweep_history (gpointer user_data)
{
  TttStore *self = user_data;

  g_clear_handle_id (&self->sweep_id, g_source_remove);
  ttt_writer_push (self->writer, TTT_JOB_SWEEP_HISTORY, NULL, NULL);
}

/* The first cause stands until saving works again, so that the player is told once. */
static void
set_problem (TttStore *self, const GError *error)
{
  if ((error != NULL) == (self->problem != NULL))
    return;

  g_clear_pointer (&self->problem, g_free);
  g_clear_handle_id (&self->retry_id, g_source_remove);

  if (error != NULL)
    {
      /* Translators: %s is a cause, such as "the disk is full". */
      self->problem = g_strdup_printf (_ ("This match is not being saved: %s."), error->message);
      self->retry_id = g_timeout_add_seconds (RETRY_SECONDS, retry, self);
    }

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROBLEM]);
}

static void
on_report (const TttReport *report, gpointer user_data)
{
  g_autoptr (TttStore) self = g_object_ref (user_data);

  /* While jobs are waiting, this side knows better which match is the last. */
  if (ttt_writer_is_idle (self->writer))
    g_set_object (&self->last_match, report->last);

  set_problem (self, report->error);
  for (char **notice = report->notices; *notice != NULL; notice++)
    g_signal_emit (self, signals[NOTICE], 0, *notice);
}

static void
ttt_store_finalize (GObject *object)
{
  TttStore *self = TTT_STORE (object);

  g_clear_handle_id (&self->retry_id, g_source_remove);
  g_clear_handle_id (&self->sweep_id, g_source_remove);
  g_clear_pointer (&self->writer, ttt_writer_free);
  g_clear_object (&self->last_match);
  g_free (self->folder);
  g_free (self->problem);
  g_free (self->finished_id);
  g_free (self->deposed_id);

  G_OBJECT_CLASS (ttt_store_parent_class)->finalize (object);
}

static void
ttt_store_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TttStore *self = TTT_STORE (object);

  switch (id)
    {
    case PROP_PROBLEM:
      g_value_set_string (value, self->problem);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ttt_store_class_init (TttStoreClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GType type = G_TYPE_FROM_CLASS (klass);

  object_class->finalize = ttt_store_finalize;
  object_class->get_property = ttt_store_get_property;

  properties[PROP_PROBLEM] = g_param_spec_string ("problem", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[NOTICE] = g_signal_new ("notice", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[RECORDED] = g_signal_new ("recorded", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 2, G_TYPE_STRING, TTT_TYPE_MATCH);
  signals[DELETED] = g_signal_new ("deleted", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[CLEARED] =
      g_signal_new ("cleared", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ttt_store_init (TttStore *self)
{
}

TttStore *
ttt_store_new (const char *directory)
{
  TttStore *self = g_object_new (TTT_TYPE_STORE, NULL);

  self->folder = directory != NULL ? g_strdup (directory)
                                   : g_build_filename (g_get_user_data_dir (), "tic-tac-toe", NULL);
  self->writer = ttt_writer_new (self->folder, on_report, self);

  return self;
}

gboolean
ttt_store_is_unused (TttStore *self)
{
  g_return_val_if_fail (TTT_IS_STORE (self), FALSE);

  return !ttt_folder_has (self->folder, TTT_FOLDER_CURRENT) &&
         !ttt_folder_has (self->folder, TTT_FOLDER_LAST);
}

/* A finished match on the board is the last one, even if a kill kept it out of the last file. */
static TttMatch *
read_last_match (TttStore *self, TttMatch *current, GError **error)
{
  if (current != NULL && ttt_match_is_over (current))
    {
      g_autofree char *id = ttt_match_id_new (current);

      if (!ttt_folder_is_marked_deleted (self->folder, id))
        return ttt_match_copy (current);
    }

  return ttt_folder_read (self->folder, TTT_FOLDER_LAST, error);
}

TttMatch *
ttt_store_resume (TttStore *self)
{
  g_autoptr (TttMatch) last = NULL;
  TttMatch *current;

  g_return_val_if_fail (TTT_IS_STORE (self), NULL);

  current = ttt_folder_read (self->folder, TTT_FOLDER_CURRENT, NULL);
  last = read_last_match (self, current, NULL);

  g_clear_pointer (&self->finished_id, g_free);
  if (current != NULL && ttt_match_is_over (current))
    self->finished_id = ttt_match_id_new (current);

  ttt_writer_push (self->writer, TTT_JOB_RECOVER, NULL, NULL);
  self->sweep_id = g_timeout_add_once (SWEEP_DELAY_MS, sweep_history, self);
  g_set_object (&self->last_match, last);

  return current;
}

void
ttt_store_save (TttStore *self, TttMatch *match)
{
  g_autoptr (TttMatch) copy = NULL;
  g_autofree char *id = NULL;
  gboolean just_finished;

  g_return_if_fail (TTT_IS_STORE (self));
  g_return_if_fail (TTT_IS_MATCH (match));

  copy = ttt_match_copy (match);
  id = ttt_match_is_over (copy) ? ttt_match_id_new (copy) : NULL;
  just_finished = id != NULL && g_strcmp0 (id, self->finished_id) != 0;

  g_free (self->finished_id);
  self->finished_id = g_strdup (id);

  if (!just_finished)
    {
      ttt_writer_push (self->writer, TTT_JOB_SET_CURRENT, NULL, copy);
      return;
    }

  ttt_writer_push (self->writer, TTT_JOB_SET_CURRENT | TTT_JOB_RECORD | TTT_JOB_SET_LAST, id, copy);
  g_clear_pointer (&self->deposed_id, g_free);
  g_set_object (&self->last_match, copy);
  g_signal_emit (self, signals[RECORDED], 0, id, copy);
}

void
ttt_store_flush (TttStore *self)
{
  g_return_if_fail (TTT_IS_STORE (self));

  if (self->sweep_id != 0)
    sweep_history (self);
  if (self->problem != NULL || !ttt_writer_is_idle (self->writer))
    ttt_writer_push (self->writer, TTT_JOB_RETRY, NULL, NULL);

  ttt_writer_wait (self->writer);
}

const char *
ttt_store_get_problem (TttStore *self)
{
  g_return_val_if_fail (TTT_IS_STORE (self), NULL);

  return self->problem;
}

TttMatch *
ttt_store_get_last_match (TttStore *self)
{
  g_return_val_if_fail (TTT_IS_STORE (self), NULL);

  return self->last_match;
}

TttMatch *
ttt_store_peek_last_match (TttStore *self, GError **error)
{
  g_autoptr (TttMatch) current = NULL;
  g_autoptr (GError) cause = NULL;
  TttMatch *last;

  g_return_val_if_fail (TTT_IS_STORE (self), NULL);

  current = ttt_folder_read (self->folder, TTT_FOLDER_CURRENT, NULL);
  last = read_last_match (self, current, &cause);
  if (last == NULL)
    last = ttt_folder_find_newest (self->folder, NULL);

  if (last == NULL && !g_error_matches (cause, TTT_FILE_ERROR, TTT_FILE_ERROR_MISSING))
    {
      g_autofree char *path = g_build_filename (self->folder, TTT_FOLDER_LAST, NULL);
      g_autofree char *shown = ttt_file_error_quote (path, G_MAXINT);

      g_propagate_prefixed_error (error, g_steal_pointer (&cause), "%s: ", shown);
    }

  return last;
}

void
ttt_listing_free (TttListing *listing)
{
  g_free (listing->folder);
  g_ptr_array_unref (listing->names);
  g_hash_table_unref (listing->unwritten);
  g_free (listing);
}

static void
list_in_thread (TttBacklog *backlog, GTask *task)
{
  TttListing *listing = g_new (TttListing, 1);

  listing->folder = g_strdup (g_task_get_task_data (task));
  listing->names = ttt_backlog_list_written (backlog);
  listing->unwritten = ttt_backlog_list_unwritten (backlog);

  g_task_return_pointer (task, listing, (GDestroyNotify) ttt_listing_free);
}

void
ttt_store_list_async (TttStore *self,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  /* With the store as its source, the task could finalise the store on the store's own thread. */
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_source_tag (task, ttt_store_list_async);
  g_task_set_task_data (task, g_strdup (self->folder), g_free);
  ttt_writer_query (self->writer, list_in_thread, task);
}

TttListing *
ttt_store_list_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

void
ttt_store_delete (TttStore *self, const char *name, TttMatch *match, TttMatch *successor)
{
  g_autofree char *id = ttt_match_id_new (match);

  ttt_writer_push (self->writer, TTT_JOB_DELETE, name, match);

  if (ttt_match_id_matches (self->last_match, id))
    {
      if (self->deposed_id == NULL)
        self->deposed_id = g_steal_pointer (&id);
      g_set_object (&self->last_match, successor);
    }

  g_signal_emit (self, signals[DELETED], 0, name);
}

static gboolean
should_be_last (TttStore *self, TttMatch *match)
{
  if (self->last_match == NULL || ttt_match_id_matches (match, self->deposed_id))
    return TRUE;

  /* Only a stand-in gives way to a later start: the clock may have been set back. */
  return self->deposed_id != NULL &&
         ttt_match_id_compare_starts (ttt_match_get_setup (match)->started,
                                      ttt_match_get_setup (self->last_match)->started) < 0;
}

void
ttt_store_restore (TttStore *self, const char *name, TttMatch *match)
{
  gboolean is_last = should_be_last (self, match);

  ttt_writer_push (self->writer, TTT_JOB_RECORD | (is_last ? TTT_JOB_SET_LAST : 0), name, match);

  if (ttt_match_id_matches (match, self->deposed_id))
    g_clear_pointer (&self->deposed_id, g_free);
  if (is_last)
    g_set_object (&self->last_match, match);

  g_signal_emit (self, signals[RECORDED], 0, name, match);
}

void
ttt_store_clear (TttStore *self)
{
  ttt_writer_push (self->writer, TTT_JOB_DELETE_ALL, NULL, NULL);
  g_clear_object (&self->last_match);
  g_signal_emit (self, signals[CLEARED], 0);
}
