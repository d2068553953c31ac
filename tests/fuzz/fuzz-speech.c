/* A libFuzzer target for the reader of Speech Dispatcher's replies. It holds a bounded number of
 * bytes before it decides, and a reply that it accepts is what those bytes say. */

#include <stdint.h>
#include <string.h>

#include "ui/speech/ttt-ssip-reader.h"

#define MAX_REPLY ((gsize) (TTT_SSIP_MAX_VALUES + 1) * (TTT_SSIP_MAX_LINE + 1))

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static void
check_reply (const TttSsipReply *reply, const char *bytes, gsize length)
{
  g_autoptr (GString) start = g_string_new (NULL);

  for (guint i = 0; i < reply->n_values; i++)
    g_string_append_printf (start, "%03d-%s\r\n", reply->code, reply->values[i]);
  g_string_append_printf (start, "%03d ", reply->code);

  g_assert_cmpuint (length, >=, start->len + 2);
  g_assert_cmpmem (bytes, start->len, start->str, start->len);
  g_assert_true (memchr (bytes + start->len, '\n', length - start->len) == bytes + length - 1);
  g_assert_true (bytes[length - 2] == '\r');
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree TttSsipReader *reader = g_new0 (TttSsipReader, 1);
  const char *bytes = (const char *) data;
  gsize start = 0;

  for (gsize i = 0; i < size; i++)
    {
      TttSsipRead read = ttt_ssip_reader_take (reader, bytes[i]);

      if (read == TTT_SSIP_READ_NONSENSE)
        break;

      g_assert_cmpuint (i - start, <, MAX_REPLY);
      if (read == TTT_SSIP_READ_REPLY)
        {
          check_reply (&reader->reply, bytes + start, i + 1 - start);
          start = i + 1;
        }
    }

  return 0;
}
