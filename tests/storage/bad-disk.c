/* Preloaded into the game, makes its disk as bad as TTT_BAD_DISK says: "slow", "full", or "locked"
 * where no file can be deleted. */

#define _GNU_SOURCE

#include <dlfcn.h>
#include <errno.h>
#include <glib.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#define FSYNC_MS 700

static gboolean
is (const char *fault)
{
  return g_strcmp0 (g_getenv ("TTT_BAD_DISK"), fault) == 0;
}

int
fsync (int fd)
{
  if (is ("slow"))
    g_usleep (FSYNC_MS * G_TIME_SPAN_MILLISECOND);

  return 0;
}

gboolean
g_file_set_contents_full (const char *filename,
                          const char *contents,
                          gssize length,
                          GFileSetContentsFlags flags,
                          int mode,
                          GError **error)
{
  __typeof__ (&g_file_set_contents_full) real = dlsym (RTLD_NEXT, __func__);

  if (!is ("full") || strstr (filename, "/tic-tac-toe/") == NULL)
    return real (filename, contents, length, flags, mode, error);

  g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_NOSPC, "injected");
  return FALSE;
}

int
g_unlink (const char *filename)
{
  errno = EACCES;
  return is ("locked") ? -1 : unlink (filename);
}
