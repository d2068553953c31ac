#include "storage/ttt-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

gboolean
ttt_file_require_regular (gboolean is_regular, gboolean is_folder, GError **error)
{
  if (is_folder)
    return ttt_file_error_from_errno (error, EISDIR);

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

GBytes *
ttt_file_read (const char *path, gsize limit, GError **error)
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

gboolean
ttt_file_write (const char *path, const char *text, GError **error)
{
  /* The file is replaced by renaming. A link must stay a link, and a private file private. */
  g_autofree char *target = realpath (path, NULL);
  g_autoptr (GError) cause = NULL;
  GStatBuf status;
  int mode = 0666;

  if (g_stat (path, &status) == 0)
    {
      if (!ttt_file_require_regular (S_ISREG (status.st_mode), S_ISDIR (status.st_mode), error))
        return FALSE;
      mode = (int) status.st_mode & 0777;
    }

  /* Not g_file_replace_contents(): on a full disk, that can destroy the old file. */
  return g_file_set_contents_full (target != NULL ? target : path, text, -1,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   mode, &cause) ||
         ttt_file_error_from_glib (error, cause);
}

gboolean
ttt_file_remove (const char *path, GError **error)
{
  /* On a read-only disk, unlinking fails even where there is nothing to unlink. */
  return !g_file_test (path, G_FILE_TEST_EXISTS) || g_unlink (path) == 0 || errno == ENOENT ||
         ttt_file_error_from_errno (error, errno);
}

gboolean
ttt_file_make_folder (const char *path, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (path);
  int fd;

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return TRUE;

  /* What exists, and yet is not there, is a link to an absent drive. */
  if (g_mkdir_with_parents (path, 0700) != 0 || !g_file_test (path, G_FILE_TEST_IS_DIR))
    return ttt_file_error_from_errno (error, errno == EEXIST ? ENOENT : errno);

  /* A new folder would not outlast a power cut unless its parent were synced. */
  fd = g_open (parent, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  if (fd >= 0)
    {
      g_fsync (fd);
      close (fd);
    }

  return TRUE;
}
