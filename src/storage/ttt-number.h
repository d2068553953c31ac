/* JSON numbers, judged by their digits: a double would take 1.00000000000000001 for 1. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Beyond every range in the format. A number further from zero reads as this, with its sign. */
#define TTT_NUMBER_HUGE 1000000000

typedef enum
{
  TTT_NUMBER_MALFORMED,
  TTT_NUMBER_FRACTION,
  TTT_NUMBER_WHOLE,
} TttNumberKind;

/* Reads the whole of @text. Sets @value only for a whole number, such as 2, 2.0 or 20e-1. */
TttNumberKind ttt_number_parse (const char *text, int *value);

G_END_DECLS
