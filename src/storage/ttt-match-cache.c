#include "storage/ttt-match-cache.h"

#include <glib/gstdio.h>
#include <string.h>

#include "storage/ttt-file-error.h"
#include "storage/ttt-match-id.h"
#include "storage/ttt-matches.h"

/* A file can change twice and keep its times, which FAT counts in steps of two seconds. So what was
 * read from a file younger than this is not kept. */
#define SETTLING_TIME (3 * G_TIME_SPAN_SECOND)

/* What tells one state of a file from another. A program can put back the time of modification,
 * but not that of the change. */
typedef struct
{
  guint64 inode;
  gint64 size;
  guint64 modified;
  guint64 changed;
} Stamp;

/* It has either an entry or an error. */
typedef struct
{
  Stamp stamp;
  TttHistoryEntry *entry;
  GError *error;
  char name[]; /* only beside an error, since an entry knows its own */
} Reading;

struct _TttMatchCache
{
  char *folder;
  GHashTable *readings; /* by the file's name, which is borrowed from the reading */
  GHashTable *players;
};

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  g_clear_object (&reading->entry);
  g_clear_error (&reading->error);
  g_free (reading);
}

TttMatchCache *
ttt_match_cache_new (const char *folder)
{
  TttMatchCache *self = g_new (TttMatchCache, 1);

  self->folder = g_strdup (folder);
  self->readings = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, reading_free);
  self->players = ttt_history_entry_new_player_table ();

  return self;
}

void
ttt_match_cache_free (TttMatchCache *self)
{
  g_hash_table_unref (self->readings);
  g_hash_table_unref (self->players);
  g_free (self->folder);
  g_free (self);
}

GPtrArray *
ttt_match_cache_list (TttMatchCache *self, GError **error)
{
  GPtrArray *names = ttt_matches_list (self->folder, error);
  g_autoptr (GHashTable) before = self->readings;

  self->readings = g_hash_table_new_similar (before);
  for (guint i = 0; names != NULL && i < names->len; i++)
    {
      gpointer name;
      gpointer reading;

      if (g_hash_table_steal_extended (before, names->pdata[i], &name, &reading))
        g_hash_table_insert (self->readings, name, reading);
    }

  return names;
}

static guint64
count_nanoseconds (struct timespec time)
{
  return (guint64) time.tv_sec * 1000000000 + (guint64) time.tv_nsec;
}

/* Returns whether any later change to the file is sure to change its stamp. */
static gboolean
take_stamp (TttMatchCache *self, const char *name, gint64 now, Stamp *stamp)
{
  g_autofree char *path = g_strconcat (self->folder, G_DIR_SEPARATOR_S, name, NULL);
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return FALSE;

  *stamp = (Stamp){ status.st_ino, status.st_size, count_nanoseconds (status.st_mtim),
                    count_nanoseconds (status.st_ctim) };
  return stamp->changed / 1000 < (guint64) (now - SETTLING_TIME);
}

static TttHistoryEntry *
read_entry (TttMatchCache *self, const char *name, GError **error)
{
  g_autoptr (TttMatch) match = ttt_matches_read (self->folder, name, error);
  g_autofree char *id = match != NULL ? ttt_match_id_new (match) : NULL;

  return match != NULL ? ttt_history_entry_new (match, id, name, self->players) : NULL;
}

static void
keep_entry (TttMatchCache *self, const Stamp *stamp, TttHistoryEntry *entry)
{
  Reading *reading = g_new0 (Reading, 1);

  reading->stamp = *stamp;
  reading->entry = g_object_ref (entry);
  g_hash_table_insert (self->readings, (gpointer) ttt_history_entry_get_file (entry), reading);
}

static void
keep_error (TttMatchCache *self, const Stamp *stamp, const char *name, const GError *error)
{
  gsize size = strlen (name) + 1;
  Reading *reading = g_malloc0 (sizeof (Reading) + size);

  reading->stamp = *stamp;
  reading->error = g_error_copy (error);
  g_strlcpy (reading->name, name, size);
  g_hash_table_insert (self->readings, reading->name, reading);
}

TttHistoryEntry *
ttt_match_cache_read (TttMatchCache *self, const char *name, gint64 now, GError **error)
{
  Reading *known = g_hash_table_lookup (self->readings, name);
  GError *cause = NULL;
  TttHistoryEntry *entry;
  Stamp stamp;
  /* The stamp comes first, so that a change during the reading shows next time. */
  gboolean has_settled = take_stamp (self, name, now, &stamp);

  if (known != NULL && has_settled && memcmp (&known->stamp, &stamp, sizeof stamp) == 0)
    {
      if (known->entry != NULL)
        return g_object_ref (known->entry);

      g_propagate_error (error, g_error_copy (known->error));
      return NULL;
    }

  g_hash_table_remove (self->readings, name);
  entry = read_entry (self, name, &cause);
  if (entry != NULL)
    {
      if (has_settled)
        keep_entry (self, &stamp, entry);
      return entry;
    }

  /* The system's refusal may pass with no change to the file. */
  if (has_settled && cause->code != TTT_FILE_ERROR_SYSTEM && cause->code != TTT_FILE_ERROR_MISSING)
    keep_error (self, &stamp, name, cause);
  g_propagate_error (error, cause);
  return NULL;
}
