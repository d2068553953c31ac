#include "storage/ttt-file-error.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>

G_DEFINE_QUARK (ttt_file_error, ttt_file_error)

static const struct
{
  int number;
  const char *cause;
} plain_causes[] = {
  /* Translators: a cause, for a grown-up. Each string that begins in lower case follows a colon or
   * stands in brackets: "This match is not being saved: the disk is full." */
  { ENOENT, N_ ("there is no such file or folder") },
  { ENOTDIR, N_ ("a file is in the way of the folder") },
  { EISDIR, N_ ("this is a folder, not a file") },
  { EACCES, N_ ("permission was denied") },
  { EPERM, N_ ("permission was denied") },
  { ENOSPC, N_ ("the disk is full") },
  { EROFS, N_ ("the disk is read-only") },
  { EIO, N_ ("the disk reported a fault") },
  { ENAMETOOLONG, N_ ("the file name is too long") },
};

gboolean
ttt_file_error_invalid (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (
      error, g_error_new_valist (TTT_FILE_ERROR, TTT_FILE_ERROR_INVALID, format, arguments));
  va_end (arguments);

  return FALSE;
}

gboolean
ttt_file_error_at_line (GError **error, int line, const char *cause)
{
  /* Translators: a line of a file, and what is wrong there. */
  return ttt_file_error_invalid (error, _ ("line %d: %s"), line, cause);
}

gboolean
ttt_file_is_line_end (const char *p)
{
  return p[0] == '\n' || (p[0] == '\r' && p[1] != '\n');
}

gboolean
ttt_file_error_at (GError **error, const char *text, const char *place, const char *cause)
{
  int line = 1;

  for (const char *p = text; p < place; p++)
    line += ttt_file_is_line_end (p);

  return ttt_file_error_at_line (error, line, cause);
}

gboolean
ttt_file_error_from_errno (GError **error, int number)
{
  gboolean missing = number == ENOENT || number == ENOTDIR;
  const char *cause = g_strerror (number);

  for (gsize i = 0; i < G_N_ELEMENTS (plain_causes); i++)
    if (plain_causes[i].number == number)
      cause = _ (plain_causes[i].cause);

  g_set_error_literal (error, TTT_FILE_ERROR,
                       missing ? TTT_FILE_ERROR_MISSING : TTT_FILE_ERROR_SYSTEM, cause);
  return FALSE;
}

gboolean
ttt_file_error_from_glib (GError **error, const GError *cause)
{
  g_autofree char *message = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (plain_causes); i++)
    {
      int number = plain_causes[i].number;
      GIOErrorEnum io_code = g_io_error_from_errno (number);

      if (g_error_matches (cause, G_FILE_ERROR, g_file_error_from_errno (number)) ||
          (io_code != G_IO_ERROR_FAILED && g_error_matches (cause, G_IO_ERROR, io_code)))
        return ttt_file_error_from_errno (error, number);
    }

  message = ttt_file_error_quote (cause->message, G_MAXINT);
  g_set_error_literal (error, TTT_FILE_ERROR, TTT_FILE_ERROR_SYSTEM, message);
  return FALSE;
}

static gboolean
is_visible (gunichar character)
{
  GUnicodeType type = g_unichar_type (character);

  return character == ' ' ||
         (type != G_UNICODE_CONTROL && type != G_UNICODE_FORMAT && !g_unichar_isspace (character));
}

char *
ttt_file_error_quote (const char *text, int max_length)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *quoted = g_string_new (NULL);
  const char *p = valid;

  for (int i = 0; *p != '\0' && i < max_length; i++, p = g_utf8_next_char (p))
    {
      gunichar character = g_utf8_get_char (p);

      if (is_visible (character))
        g_string_append_unichar (quoted, character);
      else
        g_string_append_printf (quoted, "<U+%04X>", character);
    }

  if (*p != '\0')
    g_string_append (quoted, "…");

  return g_string_free (quoted, FALSE);
}
