#include "storage/ttt-archive.h"

#include "storage/ttt-file-error.h"
#include "storage/ttt-match-cache.h"
#include "storage/ttt-match-id.h"
#include "storage/ttt-unsaved.h"

/* The first batch fills a window. The others are small enough to add between two frames, and for a
 * move to wait behind. */
#define FIRST_BATCH_SIZE 32
#define BATCH_SIZE 128

/* One reading of the folder, shared by its jobs. */
typedef struct
{
  TttArchive *archive;
  GPtrArray *names;
  GError *error; /* why there are none, or why one could not be opened */
  guint n_damaged;

  int is_cancelled;    /* atomic */
  gboolean is_cleared; /* what it has yet to read is to be deleted, not shown */
  GHashTable *deleted; /* ids deleted meanwhile, which it may still bring */
} Load;

/* Some matches to read, write or delete. */
typedef struct
{
  TttArchive *archive;
  GPtrArray *entries;
  Load *load; /* only for reading, as are the places of its names */
  guint start;
  guint end;
} Batch;

struct _TttArchive
{
  TttHistory *history;
  TttFolder *folder;
  TttQueue *queue;
  TttMatchCache *cache; /* only for the queue's thread */

  GPtrArray *unwritten; /* entries that have not reached the disk, which a load would miss */
  Load *load;           /* NULL while none is running */
  guint reload_source;
};

static void
load_clear (gpointer data)
{
  Load *load = data;

  g_clear_pointer (&load->names, g_ptr_array_unref);
  g_clear_error (&load->error);
  g_hash_table_unref (load->deleted);
}

static void
load_unref (gpointer load)
{
  g_rc_box_release_full (load, load_clear);
}

static Batch *
batch_new (TttArchive *self)
{
  Batch *batch = g_new0 (Batch, 1);

  batch->archive = self;
  batch->entries = g_ptr_array_new_with_free_func (g_object_unref);
  return batch;
}

static void
batch_free (gpointer data)
{
  Batch *batch = data;

  g_ptr_array_unref (batch->entries);
  g_clear_pointer (&batch->load, load_unref);
  g_free (batch);
}

static gboolean
write_batch (gpointer data, GError **error)
{
  Batch *batch = data;
  TttHistoryEntry *entry = batch->entries->pdata[0];
  g_autoptr (TttMatch) match = ttt_history_entry_dup_match (entry);

  return ttt_folder_record (batch->archive->folder, ttt_history_entry_get_file (entry), match,
                            error);
}

static void
on_batch_written (gpointer data)
{
  Batch *batch = data;

  g_ptr_array_remove (batch->archive->unwritten, batch->entries->pdata[0]);
}

static void
list_batch (gpointer data, GPtrArray *list)
{
  Batch *batch = data;
  g_autoptr (TttMatch) match = ttt_history_entry_dup_match (batch->entries->pdata[0]);

  if (!ttt_folder_is_deleted (batch->archive->folder, match))
    ttt_unsaved_list_add_match (list, match);
}

void
ttt_archive_write (TttArchive *self, TttHistoryEntry *entry)
{
  static const TttJobKind writing = { write_batch, on_batch_written, batch_free, TTT_TROUBLE_MATCH,
                                      .list_unsaved = list_batch };
  Batch *batch = batch_new (self);

  if (self->load != NULL)
    g_hash_table_remove (self->load->deleted, ttt_history_entry_get_id (entry));

  g_ptr_array_add (self->unwritten, g_object_ref (entry));
  g_ptr_array_add (batch->entries, g_object_ref (entry));
  ttt_queue_push (self->queue, &writing, batch);
}

static gboolean
delete_batch (gpointer data, GError **error)
{
  Batch *batch = data;

  return ttt_folder_delete (batch->archive->folder, batch->entries, error);
}

void
ttt_archive_delete (TttArchive *self, GPtrArray *entries)
{
  static const TttJobKind deleting = { delete_batch, NULL, batch_free, TTT_TROUBLE_DELETION };
  static const TttJobKind clearing = { delete_batch, NULL, batch_free, TTT_TROUBLE_DELETION,
                                       .is_background = TRUE };
  /* The first batch holds the newest matches, which a launch would look for, and goes at once. */
  gboolean is_urgent = self->load == NULL || !self->load->is_cleared;

  for (guint start = 0; start < entries->len; start += BATCH_SIZE)
    {
      Batch *batch = batch_new (self);

      for (guint i = start; i < MIN (entries->len, start + BATCH_SIZE); i++)
        {
          const char *id = ttt_history_entry_get_id (entries->pdata[i]);

          if (self->load != NULL)
            g_hash_table_add (self->load->deleted, g_strdup (id));
          g_ptr_array_remove (self->unwritten, entries->pdata[i]);
          g_ptr_array_add (batch->entries, g_object_ref (entries->pdata[i]));
        }

      ttt_queue_push (self->queue, is_urgent && start == 0 ? &deleting : &clearing, batch);
    }
}

static void
on_cleared (TttArchive *self)
{
  if (self->load != NULL)
    self->load->is_cleared = TRUE;
}

static void
note_skipped (Load *load, const GError *cause)
{
  if (cause->code == TTT_FILE_ERROR_INVALID || cause->code == TTT_FILE_ERROR_NEWER)
    load->n_damaged++;
  else if (cause->code != TTT_FILE_ERROR_MISSING && load->error == NULL)
    load->error = g_error_copy (cause);
}

static gboolean
read_batch (gpointer data, GError **error)
{
  Batch *batch = data;
  Load *load = batch->load;

  for (guint i = batch->start; i < batch->end && !g_atomic_int_get (&load->is_cancelled); i++)
    {
      g_autoptr (GError) cause = NULL;
      TttHistoryEntry *entry = ttt_match_cache_read (batch->archive->cache, load->names->pdata[i],
                                                     g_get_real_time (), &cause);

      if (entry != NULL)
        g_ptr_array_add (batch->entries, entry);
      else
        note_skipped (load, cause);
    }

  return TRUE;
}

static void
end_load (TttArchive *self)
{
  Load *load = g_steal_pointer (&self->load);

  ttt_history_end_load (self->history, load->n_damaged,
                        load->error != NULL ? load->error->message : NULL);
  load_unref (load);
}

static void
on_batch_read (gpointer data)
{
  Batch *batch = data;
  TttArchive *self = batch->archive;
  Load *load = batch->load;
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();
  g_autoptr (GPtrArray) discarded = g_ptr_array_new ();

  for (guint i = 0; i < batch->entries->len; i++)
    {
      TttHistoryEntry *entry = batch->entries->pdata[i];
      const char *id = ttt_history_entry_get_id (entry);

      if (load->is_cleared || g_hash_table_contains (load->deleted, id))
        {
          g_ptr_array_add (discarded, entry);
        }
      else if (load == self->load)
        {
          /* If it was deleted earlier, that failed or somebody has put it back. */
          ttt_folder_set_deleted (self->folder, id, FALSE);
          g_ptr_array_add (shown, entry);
        }
    }

  ttt_history_discard (self->history, discarded);
  ttt_history_receive (self->history, shown);
  if (load == self->load && batch->end == load->names->len)
    end_load (self);
}

static gboolean
list (gpointer data, GError **error)
{
  Load *load = data;

  load->names = ttt_match_cache_list (load->archive->cache, &load->error);
  return TRUE;
}

static void
on_listed (gpointer data)
{
  static const TttJobKind reading = { read_batch, on_batch_read, batch_free,
                                      .is_background = TRUE };
  Load *load = data;
  TttArchive *self = load->archive;
  guint n_names = load->names != NULL ? load->names->len : 0;

  for (guint start = 0; start < n_names;)
    {
      Batch *batch = batch_new (self);

      batch->load = g_rc_box_acquire (load);
      batch->start = start;
      batch->end = MIN (n_names, start + (start == 0 ? FIRST_BATCH_SIZE : BATCH_SIZE));
      start = batch->end;
      ttt_queue_push (self->queue, &reading, batch);
    }

  if (n_names == 0 && load == self->load)
    end_load (self);
}

void
ttt_archive_stop_loading (TttArchive *self)
{
  g_clear_handle_id (&self->reload_source, g_source_remove);

  if (self->load != NULL && !self->load->is_cleared && g_hash_table_size (self->load->deleted) == 0)
    g_atomic_int_set (&self->load->is_cancelled, TRUE);

  g_clear_pointer (&self->load, load_unref);
}

static gboolean
reload (gpointer data)
{
  TttArchive *self = data;

  self->reload_source = 0;
  ttt_history_load (self->history);
  return G_SOURCE_REMOVE;
}

void
ttt_archive_interrupt_loading (TttArchive *self)
{
  if (self->load == NULL)
    return;

  ttt_archive_stop_loading (self);
  self->reload_source = g_idle_add (reload, self);
}

static void
on_load (TttArchive *self)
{
  static const TttJobKind listing = { list, on_listed, load_unref, .is_background = TRUE };

  ttt_archive_stop_loading (self);
  self->load = g_rc_box_new0 (Load);
  self->load->archive = self;
  self->load->deleted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  ttt_queue_push (self->queue, &listing, g_rc_box_acquire (self->load));
  ttt_history_add (self->history, (TttHistoryEntry **) self->unwritten->pdata,
                   self->unwritten->len);
}

TttArchive *
ttt_archive_new (TttHistory *history, TttFolder *folder, TttQueue *queue)
{
  TttArchive *self = g_new0 (TttArchive, 1);
  g_autofree char *path = ttt_folder_build_path (folder, TTT_FOLDER_MATCHES);

  self->history = history;
  self->folder = folder;
  self->queue = queue;
  self->cache = ttt_match_cache_new (path);
  self->unwritten = g_ptr_array_new_with_free_func (g_object_unref);

  g_signal_connect_swapped (history, "load", G_CALLBACK (on_load), self);
  g_signal_connect_swapped (history, "cleared", G_CALLBACK (on_cleared), self);

  return self;
}

void
ttt_archive_free (TttArchive *self)
{
  g_signal_handlers_disconnect_by_data (self->history, self);
  g_clear_handle_id (&self->reload_source, g_source_remove);
  g_clear_pointer (&self->load, load_unref);
  g_ptr_array_unref (self->unwritten);
  ttt_match_cache_free (self->cache);
  g_free (self);
}

void
ttt_archive_record (TttArchive *self, TttMatch *match)
{
  g_autofree char *id = ttt_match_id_new (match);
  g_autoptr (TttHistoryEntry) entry = ttt_history_entry_new (match, id, id, NULL);

  ttt_archive_write (self, entry);
  ttt_history_add (self->history, &entry, 1);
}
