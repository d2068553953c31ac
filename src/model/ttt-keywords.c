#include "model/ttt-keywords.h"

#include "engine/rules/ttt-types.h"

const char *const ttt_variant_keywords[] = { "classic", "five", "ultimate", NULL };
const char *const ttt_level_keywords[] = { "easy", "medium", "hard", "buddy", NULL };
const char *const ttt_starter_keywords[] = { "coin", "turns", "person", "loser", NULL };
const char *const ttt_side_keywords[] = { "", "x", "o", NULL };
const char *const ttt_side_symbols[] = { "", "X", "O", NULL };
const char *const ttt_variant_known_keys[] = { NULL, "knows-five", "knows-ultimate" };

G_STATIC_ASSERT (G_N_ELEMENTS (ttt_variant_keywords) == TTT_N_VARIANTS + 1);
TTT_ASSERT_EACH_VARIANT (ttt_variant_known_keys);

int
ttt_keywords_find (const char *const *keywords, const char *word)
{
  if (*word == '\0')
    return -1;

  for (int i = 0; keywords[i] != NULL; i++)
    if (g_ascii_strcasecmp (keywords[i], word) == 0)
      return i;

  return -1;
}
