/* What a search finds out about a position. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The best result still possible for one side. Only Ultimate leaves it unknown. */
typedef enum
{
  TTT_OUTLOOK_UNKNOWN,
  TTT_OUTLOOK_LOSS,
  TTT_OUTLOOK_DRAW,
  TTT_OUTLOOK_WIN,
} TttOutlook;

/* The same outlook, as the other side sees it. */
static inline TttOutlook
ttt_outlook_reverse (TttOutlook outlook)
{
  if (outlook == TTT_OUTLOOK_WIN)
    return TTT_OUTLOOK_LOSS;

  return outlook == TTT_OUTLOOK_LOSS ? TTT_OUTLOOK_WIN : outlook;
}

G_END_DECLS
