/* Reads what Speech Dispatcher sends, in pieces of any size, and keeps a bounded amount of it.
 *
 * A reply is any number of lines such as "250-espeak-ng", and then one such as "250 OK". All have
 * the same code, and end in CRLF.
 */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define TTT_SSIP_MAX_LINE 256
#define TTT_SSIP_MAX_VALUES 64

typedef struct
{
  int code;
  guint n_values;
  /* What follows the dash in each line but the last. These are bytes, and need not be UTF-8. */
  char values[TTT_SSIP_MAX_VALUES][TTT_SSIP_MAX_LINE];
} TttSsipReply;

/* Starts as zeroes. */
typedef struct
{
  TttSsipReply reply;
  gboolean is_whole;
  char line[TTT_SSIP_MAX_LINE];
  gsize length;
} TttSsipReader;

typedef enum
{
  TTT_SSIP_READ_MORE,
  TTT_SSIP_READ_REPLY,    /* it is in the reader, until the next byte */
  TTT_SSIP_READ_NONSENSE, /* the reader is of no further use */
} TttSsipRead;

TttSsipRead ttt_ssip_reader_take (TttSsipReader *self, char byte);

G_END_DECLS
