#include "storage/ttt-folder.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "storage/ttt-match-file.h"
#include "storage/ttt-match-id.h"

#define ENDING ".json"
/* What a file named by hand holds is known only by reading it, and saving waits meanwhile. */
#define MAX_FOREIGN_READS 100
/* A temporary file is named after its target, with a dot and this many letters and digits. */
#define TEMPORARY_LENGTH 6

/* Writers share a lock on the folder, so that they never wait for each other; only the sweep takes
 * it alone. It ends with the process, however that ends. */
typedef int Lock;

#define NO_LOCK (-1)
G_DEFINE_AUTO_CLEANUP_FREE_FUNC (Lock, close, NO_LOCK)

/* Where the file system has no locks, work goes on without: a write that loses its temporary file
 * to the sweep fails, and is tried again. */
static Lock
take_lock (const char *folder, int operation)
{
  int fd = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (fd >= 0 && flock (fd, operation) != 0 && errno == EWOULDBLOCK)
    {
      close (fd);
      return NO_LOCK;
    }

  return fd;
}

/* A new folder would not outlast a power cut unless its parent were synced. */
static gboolean
make_folder (const char *path, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (path);
  int fd;

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return TRUE;
  if (g_mkdir_with_parents (path, 0700) != 0)
    return ttt_file_error_from_errno (error, errno);

  fd = g_open (parent, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  if (fd >= 0)
    {
      g_fsync (fd);
      close (fd);
    }

  return TRUE;
}

gboolean
ttt_folder_has (const char *folder, const char *file)
{
  g_autofree char *path = g_build_filename (folder, file, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

TttMatch *
ttt_folder_read (const char *folder, const char *file, GError **error)
{
  g_autofree char *path = g_build_filename (folder, file, NULL);
  g_autoptr (TttMatch) match = ttt_match_file_load_path (path, error);

  if (match != NULL && !ttt_match_is_over (match) && !g_str_equal (file, TTT_FOLDER_CURRENT))
    {
      ttt_file_error_invalid (error, _ ("the match in it is not finished"));
      return NULL;
    }

  return g_steal_pointer (&match);
}

gboolean
ttt_folder_write (const char *folder, const char *file, TttMatch *match, GError **error)
{
  g_autofree char *path = g_build_filename (folder, file, NULL);
  g_autofree char *parent = g_path_get_dirname (path);
  G_GNUC_UNUSED g_auto (Lock) lock = NO_LOCK;

  if (!make_folder (parent, error))
    return FALSE;

  lock = take_lock (folder, LOCK_SH);
  return ttt_match_file_save_path (path, match, error);
}

gboolean
ttt_folder_remove (const char *folder, const char *file, GError **error)
{
  g_autofree char *path = g_build_filename (folder, file, NULL);

  /* On a read-only disk, unlinking fails even where there is nothing to unlink. */
  return !g_file_test (path, G_FILE_TEST_EXISTS) || g_unlink (path) == 0 || errno == ENOENT ||
         ttt_file_error_from_errno (error, errno);
}

char *
ttt_folder_set_aside (const char *folder, const char *file, GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *day = g_date_time_format (now, "%F");
  g_autofree char *base = g_path_get_basename (file);
  g_autofree char *unique = g_uuid_string_random ();
  g_autofree char *name = g_strdup_printf ("set-aside-%s-%.13s-%.100s", day, unique, base);
  g_autofree char *from = g_build_filename (folder, file, NULL);
  g_autofree char *to = g_build_filename (folder, name, NULL);

  if (g_rename (from, to) != 0)
    {
      ttt_file_error_from_errno (error, errno);
      return NULL;
    }

  return g_steal_pointer (&name);
}

gboolean
ttt_folder_is_marked_deleted (const char *folder, const char *id)
{
  g_autofree char *path = g_build_filename (folder, TTT_FOLDER_DELETED, NULL);
  g_autofree char *marked = NULL;
  GStatBuf status;

  return g_stat (path, &status) == 0 && S_ISREG (status.st_mode) &&
         (gsize) status.st_size == strlen (id) && g_file_get_contents (path, &marked, NULL, NULL) &&
         g_str_equal (marked, id);
}

gboolean
ttt_folder_mark_deleted (const char *folder, const char *id, GError **error)
{
  g_autofree char *path = g_build_filename (folder, TTT_FOLDER_DELETED, NULL);
  g_autoptr (GError) cause = NULL;
  G_GNUC_UNUSED g_auto (Lock) lock = NO_LOCK;

  if (ttt_folder_is_marked_deleted (folder, id))
    return TRUE;
  if (!make_folder (folder, error))
    return FALSE;

  lock = take_lock (folder, LOCK_SH);
  return g_file_set_contents_full (path, id, -1,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   0666, &cause) ||
         ttt_file_error_from_glib (error, cause);
}

static gboolean
is_temporary (const char *name, gboolean in_matches)
{
  static const char *const targets[] = { TTT_FOLDER_CURRENT, TTT_FOLDER_LAST, TTT_FOLDER_DELETED,
                                         NULL };
  const char *dot = strrchr (name, '.');
  g_autofree char *target = NULL;

  if (dot == NULL || strlen (dot + 1) != TEMPORARY_LENGTH ||
      strspn (dot + 1, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS) != TEMPORARY_LENGTH)
    return FALSE;

  /* A word or a date, as in ".backup", ".bak001" or ".261225", marks somebody's own copy. */
  if (g_ascii_strcasecmp (dot + 1, "backup") == 0 || g_str_has_prefix (dot + 1, "bak") ||
      g_str_has_prefix (dot + 1, "old") || strspn (dot + 2, G_CSET_a_2_z) == TEMPORARY_LENGTH - 1 ||
      strspn (dot + 1, G_CSET_DIGITS) == TEMPORARY_LENGTH)
    return FALSE;

  target = g_strndup (name, dot - name);
  return in_matches ? g_str_has_suffix (target, ENDING) : g_strv_contains (targets, target);
}

static void
find_temporaries (const char *path, gboolean in_matches, GPtrArray *found)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (is_temporary (name, in_matches))
      g_ptr_array_add (found, g_build_filename (path, name, NULL));
}

void
ttt_folder_sweep (const char *folder, gboolean in_matches)
{
  g_autofree char *matches = g_build_filename (folder, TTT_FOLDER_MATCHES, NULL);
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);
  g_auto (Lock) lock = NO_LOCK;

  find_temporaries (in_matches ? matches : folder, in_matches, found);
  if (found->len == 0)
    return;

  /* Whichever of them is still there while nobody writes has been abandoned. */
  lock = take_lock (folder, LOCK_EX | LOCK_NB);
  for (guint i = 0; lock != NO_LOCK && i < found->len; i++)
    g_unlink (found->pdata[i]);
}

static int
compare_falling (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) b, *(const char *const *) a);
}

GPtrArray *
ttt_folder_list_matches (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, TTT_FOLDER_MATCHES, NULL);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  GPtrArray *own = g_ptr_array_new_with_free_func (g_free);
  GPtrArray *foreign = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      const char *ending = strrchr (name, '.');

      if (name[0] != '.' && ending != NULL && g_ascii_strcasecmp (ending, ENDING) == 0)
        g_ptr_array_add (ttt_match_id_is_valid (name) ? own : foreign, g_strdup (name));
    }

  g_ptr_array_sort (own, compare_falling);
  g_ptr_array_sort (foreign, compare_falling);
  g_ptr_array_extend_and_steal (own, foreign);

  return own;
}

TttMatch *
ttt_folder_read_match (const char *folder, const char *name)
{
  g_autofree char *file = g_build_filename (TTT_FOLDER_MATCHES, name, NULL);

  return ttt_folder_read (folder, file, NULL);
}

gboolean
ttt_folder_has_match (const char *folder, const char *id)
{
  g_autoptr (TttMatch) own = ttt_folder_read_match (folder, id);
  g_autoptr (GPtrArray) names = NULL;
  int n_read = 0;

  if (own != NULL)
    return TRUE;

  names = ttt_folder_list_matches (folder);
  for (guint i = 0; i < names->len && n_read < MAX_FOREIGN_READS; i++)
    {
      g_autoptr (TttMatch) match = NULL;

      if (ttt_match_id_is_valid (names->pdata[i]))
        continue;

      match = ttt_folder_read_match (folder, names->pdata[i]);
      if (ttt_match_id_matches (match, id))
        return TRUE;
      n_read++;
    }

  return FALSE;
}

TttMatch *
ttt_folder_find_newest (const char *folder, GHashTable *skip)
{
  g_autoptr (GPtrArray) names = ttt_folder_list_matches (folder);
  TttMatch *newest = NULL;
  int n_read = 0;

  for (guint i = 0; i < names->len && n_read < MAX_FOREIGN_READS; i++)
    {
      const char *name = names->pdata[i];
      g_autoptr (TttMatch) match = NULL;

      /* Of the store's own files, the first that can be read is the newest. */
      if ((skip != NULL && g_hash_table_contains (skip, name)) ||
          (newest != NULL && ttt_match_id_is_valid (name)))
        continue;

      match = ttt_folder_read_match (folder, name);
      if (match == NULL)
        continue;

      if (newest == NULL || ttt_match_id_compare_starts (ttt_match_get_setup (match)->started,
                                                         ttt_match_get_setup (newest)->started) < 0)
        g_set_object (&newest, match);
      n_read++;
    }

  return newest;
}
