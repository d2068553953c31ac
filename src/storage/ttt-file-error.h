/* Why a file could not be read or written. Every message is one translated line that names the
 * cause, and its place where it has one, but not the file. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define TTT_FILE_ERROR (ttt_file_error_quark ())

typedef enum
{
  TTT_FILE_ERROR_MISSING, /* there is no such file or folder */
  TTT_FILE_ERROR_SYSTEM,  /* the system would not read or write it */
  TTT_FILE_ERROR_INVALID, /* it does not hold what it should */
  TTT_FILE_ERROR_NEWER,   /* a newer release wrote it */
  TTT_FILE_ERROR_LOCKED,  /* another process is changing it */
} TttFileError;

GQuark ttt_file_error_quark (void);

/* These set @error and return FALSE, so that a check can end in one statement. */
gboolean ttt_file_error_invalid (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean ttt_file_error_at_line (GError **error, int line, const char *cause);
/* Names the line of @text that @place points into. */
gboolean ttt_file_error_at (GError **error, const char *text, const char *place, const char *cause);
gboolean ttt_file_error_from_errno (GError **error, int number);
/* Rewords a G_FILE_ERROR or a G_IO_ERROR, whose own message would name the file. */
gboolean ttt_file_error_from_glib (GError **error, const GError *cause);

/* Whether @p is the last byte of an LF, a CRLF or a CR. */
gboolean ttt_file_is_line_end (const char *p);

/* Makes any bytes fit to stand in a message: valid UTF-8 on one line, with nothing that a terminal
 * would obey, and ending in "…" if there were more than @max_length characters. */
char *ttt_file_error_quote (const char *text, int max_length);

G_END_DECLS
