#include "ui/speech/ttt-ssip-reader.h"

#define CODE_LENGTH 3

static TttSsipRead
take_line (TttSsipReader *self, const char *line)
{
  TttSsipReply *reply = &self->reply;
  int code = 0;

  for (int i = 0; i < CODE_LENGTH; i++)
    {
      if (!g_ascii_isdigit (line[i]))
        return TTT_SSIP_READ_NONSENSE;
      code = code * 10 + g_ascii_digit_value (line[i]);
    }

  if (self->is_whole)
    reply->n_values = 0;
  if (reply->n_values > 0 && code != reply->code)
    return TTT_SSIP_READ_NONSENSE;

  reply->code = code;
  self->is_whole = line[CODE_LENGTH] == ' ';
  if (self->is_whole)
    return TTT_SSIP_READ_REPLY;

  if (line[CODE_LENGTH] != '-' || reply->n_values == TTT_SSIP_MAX_VALUES)
    return TTT_SSIP_READ_NONSENSE;

  g_strlcpy (reply->values[reply->n_values++], line + CODE_LENGTH + 1, TTT_SSIP_MAX_LINE);
  return TTT_SSIP_READ_MORE;
}

TttSsipRead
ttt_ssip_reader_take (TttSsipReader *self, char byte)
{
  if (byte == '\n')
    {
      if (self->length == 0 || self->line[self->length - 1] != '\r')
        return TTT_SSIP_READ_NONSENSE;

      self->line[self->length - 1] = '\0';
      self->length = 0;
      return take_line (self, self->line);
    }

  if (byte == '\0' || self->length == TTT_SSIP_MAX_LINE)
    return TTT_SSIP_READ_NONSENSE;

  self->line[self->length++] = byte;
  return TTT_SSIP_READ_MORE;
}
