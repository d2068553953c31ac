#include "storage/ttt-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

gboolean
ttt_file_require_regular (gboolean is_regular, gboolean is_folder, GError **error)
{
  if (is_folder)
    return ttt_file_error_invalid (error, _ ("this is a folder, not a file"));

  return is_regular ||
         ttt_file_error_invalid (error, _ ("this is a device or a pipe, not a regular file"));
}

static GBytes *
read_descriptor (int fd, gsize limit, GError **error)
{
  g_autofree char *bytes = g_malloc (limit);
  gsize length = 0;

  while (length < limit)
    {
      gssize n_read = read (fd, bytes + length, limit - length);

      if (n_read == 0)
        break;
      if (n_read < 0 && errno != EINTR)
        {
          ttt_file_error_from_errno (error, errno);
          return NULL;
        }

      length += MAX (n_read, 0);
    }

  return g_bytes_new_take (g_steal_pointer (&bytes), length);
}

static GBytes *
read_once (const char *path, gsize limit, GError **error)
{
  GStatBuf status;
  GBytes *bytes;
  int fd;

  /* Merely opening a device can set it going, so look first. */
  if (g_stat (path, &status) == 0 &&
      !ttt_file_require_regular (S_ISREG (status.st_mode), S_ISDIR (status.st_mode), error))
    return NULL;

  /* GIO cannot open with O_NONBLOCK, and would hang on a pipe put here since that look. */
  fd = g_open (path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC, 0);
  if (fd < 0)
    {
      ttt_file_error_from_errno (error, errno);
      return NULL;
    }

  bytes = read_descriptor (fd, limit, error);
  close (fd);

  return bytes;
}

GBytes *
ttt_file_read (const char *path, gsize limit, GError **error)
{
  g_autoptr (GError) cause = NULL;
  GBytes *bytes = read_once (path, limit, &cause);

  /* A network drive often fails just once, as when another machine has replaced the file. */
  if (g_error_matches (cause, TTT_FILE_ERROR, TTT_FILE_ERROR_SYSTEM))
    return read_once (path, limit, error);
  if (bytes == NULL)
    g_propagate_error (error, g_steal_pointer (&cause));

  return bytes;
}

gboolean
ttt_file_is_missing (const char *path)
{
  return g_access (path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

/* A new name would not outlast a power cut unless its folder were synced. */
static void
sync_parent (const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);
  int fd = g_open (parent, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (fd >= 0)
    {
      g_fsync (fd);
      close (fd);
    }
}

/* GLib's own ways to replace a file will not do: g_file_replace_contents() can destroy the old one
 * on a full disk, and G_FILE_SET_CONTENTS_CONSISTENT fails, from 2.86, where chmod is refused. */
static gboolean
replace (const char *path, const char *text, const GStatBuf *old, GError **error)
{
  g_autofree char *temporary = g_strdup_printf ("%s.%08x", path, g_random_int ());
  g_autoptr (GError) cause = NULL;
  int mode = old != NULL ? (int) old->st_mode & 0777 : 0666;

  if (g_file_set_contents_full (temporary, text, -1, G_FILE_SET_CONTENTS_DURABLE, mode, &cause))
    {
      /* Only gives back what the umask took, so a refusal does no harm. */
      if (old != NULL)
        g_chmod (temporary, mode);
      if (g_rename (temporary, path) == 0)
        {
          sync_parent (path);
          return TRUE;
        }
      ttt_file_error_from_errno (error, errno);
    }
  else
    {
      ttt_file_error_from_glib (error, cause);
    }

  unlink (temporary);
  return FALSE;
}

gboolean
ttt_file_write (const char *path, const char *text, GError **error)
{
  /* A link must stay a link, and a private file private. */
  g_autofree char *target = realpath (path, NULL);
  GStatBuf old;

  if (g_stat (path, &old) != 0)
    return replace (path, text, NULL, error);

  return ttt_file_require_regular (S_ISREG (old.st_mode), S_ISDIR (old.st_mode), error) &&
         replace (target != NULL ? target : path, text, &old, error);
}

gboolean
ttt_file_save (GFile *file, const char *text, GCancellable *cancellable, GError **error)
{
  const char *path = g_file_peek_path (file);
  g_autoptr (GError) cause = NULL;

  if (path != NULL)
    return ttt_file_write (path, text, error);

  return g_file_replace_contents (file, text, strlen (text), NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                  cancellable, &cause) ||
         ttt_file_error_from_glib (error, cause);
}

gboolean
ttt_file_remove (const char *path, GError **error)
{
  /* On a read-only disk, unlinking fails even where there is nothing to unlink. */
  return ttt_file_is_missing (path) || g_unlink (path) == 0 || errno == ENOENT ||
         ttt_file_error_from_errno (error, errno);
}

gboolean
ttt_file_make_folder (const char *path, GError **error)
{
  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return TRUE;

  /* What exists, and yet is not there, is a link to an absent drive. */
  if (g_mkdir_with_parents (path, 0700) != 0 || !g_file_test (path, G_FILE_TEST_IS_DIR))
    return ttt_file_error_from_errno (error, errno == EEXIST ? ENOENT : errno);

  sync_parent (path);
  return TRUE;
}
