#include "app/ttt-print.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

#include "storage/ttt-folder.h"
#include "storage/ttt-match-file.h"
#include "text/ttt-transcript.h"

/* Not g_print(), which would convert to the locale's character set. */
static gboolean
write_utf8 (FILE *stream, const char *text)
{
  return fputs (text, stream) != EOF && fflush (stream) != EOF;
}

static int
fail (const char *prefix, const char *message)
{
  g_autofree char *valid = g_utf8_make_valid (message, -1);
  g_autoptr (GString) line = g_string_new (prefix);

  /* A file's name may hold line breaks or a terminal's escape codes. */
  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    g_string_append_unichar (line,
                             g_unichar_iscntrl (g_utf8_get_char (p)) ? '?' : g_utf8_get_char (p));

  g_string_append_c (line, '\n');
  write_utf8 (stderr, line->str);
  return EXIT_FAILURE;
}

int
ttt_print_failure (const char *message)
{
  return fail ("tic-tac-toe: ", message);
}

static TttMatch *
load (const char *argument, GError **error)
{
  g_autoptr (GFile) file = NULL;
  TttMatch *match;

  if (argument == NULL)
    {
      g_autoptr (TttFolder) folder = ttt_folder_new (NULL);

      return ttt_folder_find_last (folder, TRUE, error);
    }

  /* GIO takes an empty path for a kind of file that it does not support. */
  if (*argument == '\0')
    {
      ttt_file_error_from_errno (error, ENOENT);
      return NULL;
    }

  /* The local VFS, since the default one would look for a session bus. */
  file = g_str_has_prefix (argument, "file://")
             ? g_vfs_get_file_for_uri (g_vfs_get_local (), argument)
             : g_vfs_get_file_for_path (g_vfs_get_local (), argument);
  match = ttt_match_file_load (file, error);
  g_prefix_error (error, "%s: ", argument);
  return match;
}

int
ttt_print_match (const char *argument)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TttMatch) match = load (argument, &error);
  g_autofree char *text = NULL;

  if (error != NULL)
    return ttt_print_failure (error->message);
  if (match == NULL)
    return fail ("", _ ("No match found."));

  text = ttt_transcript_write (match);
  return write_utf8 (stdout, text) ? EXIT_SUCCESS : ttt_print_failure (g_strerror (errno));
}
