#include "text/ttt-home-text.h"

#include <glib/gi18n.h>

#include "text/ttt-phrases.h"
#include "text/ttt-sticker-text.h"

char *
ttt_home_text_title (TttPlayer *person)
{
  g_autofree char *name = ttt_phrases_name (person);

  /* Translators: %s is a player's name, which cannot be inflected: "Page: Mia" will do. */
  return g_strdup_printf (_ ("%s’s page"), name);
}

char *
ttt_home_text_sticker (TttSticker sticker, gboolean earned)
{
  const char *name = ttt_sticker_text_name (sticker);

  if (earned)
    /* Translators: %s is a sticker's name. */
    return g_strdup_printf (_ ("%s: you have this sticker!"), name);

  /* Translators: a sticker's name, and a sentence that says how to earn it. */
  return g_strdup_printf (C_ ("sticker", "%s: %s"), name, ttt_sticker_text_how (sticker));
}

char *
ttt_home_text_next_hat (TttHat hat, int n_stickers)
{
  int missing = ttt_hat_get_price (hat) - n_stickers;

  if (n_stickers == 0)
    return ttt_hat_text_how (hat);

  return g_strdup_printf (
      /* Translators: stands beside the picture of the next hat that a child can earn. */
      ngettext ("%d more sticker for this hat!", "%d more stickers for this hat!", missing),
      missing);
}

char *
ttt_home_text_count (int n_stickers)
{
  if (n_stickers == TTT_N_STICKERS)
    /* Translators: said to a child. */
    return g_strdup (_ ("You have every sticker!"));

  return g_strdup_printf (
      /* Translators: said to a child. */
      ngettext ("You have %d sticker.", "You have %d stickers.", n_stickers), n_stickers);
}
