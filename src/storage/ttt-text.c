#include "storage/ttt-text.h"

#include <glib/gi18n.h>
#include <string.h>

#include "storage/ttt-file-error.h"

typedef struct
{
  const char *mark;
  const char *charset;
} Encoding;

static const Encoding marked_encodings[] = {
  { "\xef\xbb\xbf", "UTF-8" },
  { "\xff\xfe", "UTF-16LE" },
  { "\xfe\xff", "UTF-16BE" },
};
static const Encoding utf_8 = { "", "UTF-8" };
static const Encoding windows_1252 = { "", "WINDOWS-1252" };

static const Encoding *
detect_encoding (const char *bytes, gsize length)
{
  for (gsize i = 0; i < G_N_ELEMENTS (marked_encodings); i++)
    {
      const char *mark = marked_encodings[i].mark;

      if (length >= strlen (mark) && memcmp (bytes, mark, strlen (mark)) == 0)
        return &marked_encodings[i];
    }

  return g_utf8_validate_len (bytes, length, NULL) ? &utf_8 : &windows_1252;
}

/* Returns the text as far as it can be read, so that a fault can be given its line. */
static char *
convert (const char *bytes, gsize length, const char *charset, gboolean *whole)
{
  gsize n_read = 0;
  gsize n_written = 0;
  char *text;

  if (g_str_equal (charset, utf_8.charset))
    {
      const char *end;

      *whole = g_utf8_validate_len (bytes, length, &end);
      return g_strndup (bytes, end - bytes);
    }

  text = g_convert (bytes, (gssize) length, "UTF-8", charset, &n_read, &n_written, NULL);
  *whole = text != NULL && n_read == length && strlen (text) == n_written;
  if (text == NULL)
    text = g_convert (bytes, (gssize) n_read, "UTF-8", charset, NULL, NULL, NULL);

  return text != NULL ? text : g_strdup ("");
}

static void
unify_line_ends (char *text)
{
  char *to = text;

  for (const char *from = text; *from != '\0'; from++)
    {
      if (*from != '\r')
        *to++ = *from;
      else if (from[1] != '\n')
        *to++ = '\n';
    }

  *to = '\0';
}

char *
ttt_text_decode (const char *bytes, gsize length, GError **error)
{
  const Encoding *encoding = detect_encoding (bytes, length);
  gsize mark_length = strlen (encoding->mark);
  gboolean whole;
  g_autofree char *text =
      convert (bytes + mark_length, length - mark_length, encoding->charset, &whole);

  unify_line_ends (text);

  if (!whole)
    {
      ttt_file_error_at (error, text, text + strlen (text),
                         _ ("this is not readable text; a match file is plain text in UTF-8"));
      return NULL;
    }

  return g_steal_pointer (&text);
}
