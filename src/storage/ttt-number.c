#include "storage/ttt-number.h"

#include <string.h>

#define DIGITS "0123456789"

static gint64
append_digit (gint64 number, char digit)
{
  return MIN (number * 10 + (digit - '0'), TTT_NUMBER_HUGE);
}

/* Reads what follows the last digit of the fraction: nothing, or an exponent. */
static gboolean
parse_exponent (const char *p, gint64 *exponent)
{
  gboolean negative;

  *exponent = 0;
  if (*p != 'e' && *p != 'E')
    return *p == '\0';

  p++;
  negative = *p == '-';
  if (*p == '-' || *p == '+')
    p++;
  if (!g_ascii_isdigit (*p))
    return FALSE;

  for (; g_ascii_isdigit (*p); p++)
    *exponent = append_digit (*exponent, *p);
  if (negative)
    *exponent = -*exponent;

  return *p == '\0';
}

TttNumberKind
ttt_number_parse (const char *text, int *value)
{
  gboolean negative = *text == '-';
  const char *digits = negative ? text + 1 : text;
  const char *end = digits + strspn (digits, DIGITS);
  gint64 n_whole = end - digits; /* how many digits stand before the point */
  gint64 exponent;
  gint64 number = 0;

  if (n_whole == 0 || (n_whole > 1 && *digits == '0'))
    return TTT_NUMBER_MALFORMED;
  if (*end == '.' && g_ascii_isdigit (end[1]))
    end += 1 + strspn (end + 1, DIGITS);
  if (!parse_exponent (end, &exponent))
    return TTT_NUMBER_MALFORMED;

  n_whole += exponent;
  for (const char *p = digits; p < end; p++)
    {
      if (*p == '.')
        continue;

      if (n_whole-- > 0)
        number = append_digit (number, *p);
      else if (*p != '0')
        return TTT_NUMBER_FRACTION;
    }

  for (; n_whole > 0 && number != 0 && number != TTT_NUMBER_HUGE; n_whole--)
    number = append_digit (number, '0');

  *value = (int) (negative ? -number : number);
  return TTT_NUMBER_WHOLE;
}
