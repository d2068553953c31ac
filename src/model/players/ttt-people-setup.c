/* The part of TttPeople that remembers how each plays alone. */

#include "model/players/ttt-people-private.h"

/* Each is stored as one more than its enum, except the mark, so that 0 can say "not chosen". */
static int
get_choice (const TttPerson *person, TttPreference which, int fallback)
{
  int value = person->choices[which].value;

  return value > 0 ? value - 1 : fallback;
}

gboolean
ttt_people_get_solo_setup (TttPeople *self, TttPlayer *person, TttSoloSetup *setup)
{
  GPtrArray *family = ttt_people_get_family (self, person);
  const TttPerson *current = family->len > 0 ? family->pdata[0] : NULL;
  TttSoloSetup first = TTT_FIRST_SOLO_SETUP;

  if (current == NULL || current->choices[TTT_PREFERENCE_OPPONENT].value == 0)
    return FALSE;

  setup->level = get_choice (current, TTT_PREFERENCE_OPPONENT, (int) first.level);
  setup->variant = get_choice (current, TTT_PREFERENCE_BOARD, (int) first.variant);
  setup->starter = get_choice (current, TTT_PREFERENCE_STARTER, (int) first.starter);
  setup->side = current->choices[TTT_PREFERENCE_MARK].value == TTT_SIDE_O ? TTT_SIDE_O : TTT_SIDE_X;
  return TRUE;
}

static gboolean
choose (TttPerson *person, TttSoloSetup setup)
{
  gboolean is_news = ttt_person_choose (person, TTT_PREFERENCE_OPPONENT, (int) setup.level + 1);

  is_news |= ttt_person_choose (person, TTT_PREFERENCE_BOARD, (int) setup.variant + 1);
  is_news |= ttt_person_choose (person, TTT_PREFERENCE_STARTER, (int) setup.starter + 1);
  is_news |= ttt_person_choose (person, TTT_PREFERENCE_MARK, (int) setup.side);
  return is_news;
}

void
ttt_people_set_solo_setup (TttPeople *self, TttPlayer *person, TttSoloSetup setup)
{
  g_return_if_fail (setup.starter != TTT_STARTER_LOSER);

  if (choose (ttt_people_ensure_current (self, person), setup))
    ttt_people_emit_edited (self);
}

void
ttt_people_offer_solo_setup (TttPeople *self, TttSoloSetup setup)
{
  g_autoptr (GListModel) listed = ttt_people_list (self);
  gboolean is_news = FALSE;

  for (guint i = 0; i < g_list_model_get_n_items (listed); i++)
    {
      g_autoptr (TttPlayer) name = g_list_model_get_item (listed, i);
      TttPerson *person = ttt_people_ensure (self, name);

      if (person->choices[TTT_PREFERENCE_OPPONENT].value == 0)
        is_news |= choose (person, setup);
    }

  if (is_news)
    ttt_people_emit_edited (self);
}
