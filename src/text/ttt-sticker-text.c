#include "text/ttt-sticker-text.h"

#include <glib/gi18n.h>

static const char *const names[TTT_N_STICKERS] = {
  /* Translators: a sticker's name. It is for this: Win a match. */
  [TTT_STICKER_FIRST_WIN] = NC_ ("sticker", "First Win"),
  /* Translators: a sticker's name. It is for this: Stop a line just before it wins. */
  [TTT_STICKER_BLOCKER] = NC_ ("sticker", "Blocker"),
  /* Translators: a sticker's name. It is for this: Make two ways to win, then win. */
  [TTT_STICKER_TWO_WAYS] = NC_ ("sticker", "Two Ways"),
  /* Translators: a sticker's name. It is for this: Find a better move with no hint. */
  [TTT_STICKER_BETTER_MOVE] = NC_ ("sticker", "Better Move"),
  /* Translators: a sticker's name. It is for this: Win against Easy. */
  [TTT_STICKER_BEAT_EASY] = NC_ ("sticker", "Beat Easy"),
  /* Translators: a sticker's name. It is for this: Win against Medium. */
  [TTT_STICKER_BEAT_MEDIUM] = NC_ ("sticker", "Beat Medium"),
  /* Translators: a sticker's name. It is for this: Draw or win against Hard. */
  [TTT_STICKER_HELD_HARD] = NC_ ("sticker", "Held Hard"),
  /* Translators: a sticker's name. It is for this: Keep playing after two lost matches. */
  [TTT_STICKER_GOOD_SPORT] = NC_ ("sticker", "Good Sport"),
  /* Translators: a sticker's name. It is for this: Win on the 5×5 board. */
  [TTT_STICKER_FIVE_WIN] = NC_ ("sticker", "5×5 Win"),
  /* Translators: a sticker's name. It is for this: Win on the Ultimate board. */
  [TTT_STICKER_ULTIMATE_WIN] = NC_ ("sticker", "Ultimate Win"),
  /* Translators: a sticker's name. It is for this: Win a series of matches. */
  [TTT_STICKER_SERIES_WIN] = NC_ ("sticker", "Series Win"),
  /* Translators: a sticker's name. It is for this: Reach six stars with Buddy. */
  [TTT_STICKER_SIX_STARS] = NC_ ("sticker", "Six Stars"),
  /* Translators: a sticker's name. It is for this: Get a star in every Classic lesson. */
  [TTT_STICKER_CLASSIC_LESSONS] = NC_ ("sticker", "Classic Lessons"),
  /* Translators: a sticker's name. It is for this: Get a star in every 5×5 lesson. */
  [TTT_STICKER_FIVE_LESSONS] = NC_ ("sticker", "5×5 Lessons"),
  /* Translators: a sticker's name. It is for this: Get a star in every Ultimate lesson. */
  [TTT_STICKER_ULTIMATE_LESSONS] = NC_ ("sticker", "Ultimate Lessons"),
  /* Translators: a sticker's name. It is for this: Reach twelve stars with Buddy. */
  [TTT_STICKER_TWELVE_STARS] = NC_ ("sticker", "Twelve Stars"),
};

static const char *const hows[TTT_N_STICKERS] = {
  /* Translators: tells a child how to earn the sticker "First Win". */
  [TTT_STICKER_FIRST_WIN] = N_ ("Win a match."),
  /* Translators: tells a child how to earn the sticker "Blocker". */
  [TTT_STICKER_BLOCKER] = N_ ("Stop a line just before it wins."),
  /* Translators: tells a child how to earn the sticker "Two Ways". */
  [TTT_STICKER_TWO_WAYS] = N_ ("Make two ways to win, then win."),
  /* Translators: tells a child how to earn the sticker "Better Move". */
  [TTT_STICKER_BETTER_MOVE] = N_ ("Find a better move with no hint."),
  /* Translators: tells a child how to earn the sticker "Beat Easy". */
  [TTT_STICKER_BEAT_EASY] = N_ ("Win against Easy."),
  /* Translators: tells a child how to earn the sticker "Beat Medium". */
  [TTT_STICKER_BEAT_MEDIUM] = N_ ("Win against Medium."),
  /* Translators: tells a child how to earn the sticker "Held Hard". */
  [TTT_STICKER_HELD_HARD] = N_ ("Draw or win against Hard."),
  /* Translators: tells a child how to earn the sticker "Good Sport". */
  [TTT_STICKER_GOOD_SPORT] = N_ ("Keep playing after two lost matches."),
  /* Translators: tells a child how to earn the sticker "5×5 Win". */
  [TTT_STICKER_FIVE_WIN] = N_ ("Win on the 5×5 board."),
  /* Translators: tells a child how to earn the sticker "Ultimate Win". */
  [TTT_STICKER_ULTIMATE_WIN] = N_ ("Win on the Ultimate board."),
  /* Translators: tells a child how to earn the sticker "Series Win". */
  [TTT_STICKER_SERIES_WIN] = N_ ("Win a series of matches."),
  /* Translators: tells a child how to earn the sticker "Six Stars". */
  [TTT_STICKER_SIX_STARS] = N_ ("Reach six stars with Buddy."),
  /* Translators: tells a child how to earn the sticker "Classic Lessons". */
  [TTT_STICKER_CLASSIC_LESSONS] = N_ ("Get a star in every Classic lesson."),
  /* Translators: tells a child how to earn the sticker "5×5 Lessons". */
  [TTT_STICKER_FIVE_LESSONS] = N_ ("Get a star in every 5×5 lesson."),
  /* Translators: tells a child how to earn the sticker "Ultimate Lessons". */
  [TTT_STICKER_ULTIMATE_LESSONS] = N_ ("Get a star in every Ultimate lesson."),
  /* Translators: tells a child how to earn the sticker "Twelve Stars". */
  [TTT_STICKER_TWELVE_STARS] = N_ ("Reach twelve stars with Buddy."),
};

static const char *const hats[TTT_N_HATS] = {
  /* Translators: what a player's animal wears on its head. */
  [TTT_HAT_NONE] = NC_ ("hat", "No Hat"),
  /* Translators: what a player's animal wears on its head. */
  [TTT_HAT_PARTY] = NC_ ("hat", "Party Hat"),
  /* Translators: what a player's animal wears on its head. */
  [TTT_HAT_CAP] = NC_ ("hat", "Cap"),
  /* Translators: what a player's animal wears on its head. */
  [TTT_HAT_WIZARD] = NC_ ("hat", "Wizard Hat"),
  /* Translators: what a player's animal wears on its head. */
  [TTT_HAT_CROWN] = NC_ ("hat", "Crown"),
};

const char *
ttt_sticker_text_name (TttSticker sticker)
{
  return g_dpgettext2 (NULL, "sticker", names[sticker]);
}

const char *
ttt_sticker_text_how (TttSticker sticker)
{
  return _ (hows[sticker]);
}

char *
ttt_sticker_text_state (TttSticker sticker, gboolean earned)
{
  if (earned)
    /* Translators: for a screen reader. %s is the name of a sticker that the player has, so no word
     * can agree with it. */
    return g_strdup_printf (_ ("%s, earned"), ttt_sticker_text_name (sticker));

  /* Translators: for a screen reader. %s is the name of a sticker that is still to be earned. */
  return g_strdup_printf (_ ("%s, not yet"), ttt_sticker_text_name (sticker));
}

char *
ttt_sticker_text_new (TttSticker sticker)
{
  /* Translators: %s is the name of a sticker that was just earned. */
  return g_strdup_printf (_ ("New sticker: %s"), ttt_sticker_text_name (sticker));
}

const char *
ttt_hat_text_name (TttHat hat)
{
  return g_dpgettext2 (NULL, "hat", hats[hat]);
}

char *
ttt_hat_text_how (TttHat hat)
{
  int price = ttt_hat_get_price (hat);

  return g_strdup_printf (
      /* Translators: tells a child how to earn a hat. */
      ngettext ("Collect %d sticker for this hat.", "Collect %d stickers for this hat.", price),
      price);
}

char *
ttt_hat_text_new (TttHat hat)
{
  /* Translators: %s is the name of a hat that was just earned. */
  return g_strdup_printf (_ ("New hat: %s"), ttt_hat_text_name (hat));
}

const char *
ttt_growth_text_new (TttGrowth growth)
{
  static const char *const news[TTT_N_GROWTHS] = {
    /* Translators: Buddy, the robot, gains things to wear as a player earns stars. */
    [TTT_GROWTH_BOW] = N_ ("Buddy has a bow tie now!"),
    [TTT_GROWTH_GLASSES] = N_ ("Buddy has glasses now!"),
    [TTT_GROWTH_CAPE] = N_ ("Buddy has a cape now!"),
    [TTT_GROWTH_CROWN] = N_ ("Buddy has a crown now!"),
  };

  g_return_val_if_fail (growth != TTT_GROWTH_NONE, NULL);

  return _ (news[growth]);
}
