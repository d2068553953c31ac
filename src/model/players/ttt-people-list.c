/* The part of TttPeople that lists the players, and puts them in order. */

#include "model/players/ttt-people-private.h"

gint64
ttt_people_get_last_played (TttPeople *self, TttPlayer *name)
{
  GPtrArray *family = ttt_people_get_family (self, name);
  gint64 played = TTT_STAMP_NEVER;

  for (guint i = 0; i < family->len; i++)
    played = ttt_stamp_latest (played, ((TttPerson *) g_ptr_array_index (family, i))->played);

  return played;
}

static int
compare_latest_first (gconstpointer a, gconstpointer b, gpointer self)
{
  TttPlayer *one = *(TttPlayer **) a;
  TttPlayer *other = *(TttPlayer **) b;
  gint64 played = ttt_people_get_last_played (self, one);
  gint64 other_played = ttt_people_get_last_played (self, other);

  if (played == other_played)
    return strcmp (ttt_player_get_key (one), ttt_player_get_key (other));
  return ttt_stamp_is_later (played, other_played) ? -1 : 1;
}

static int
compare_added (const TttPerson *one, const TttPerson *other)
{
  if (one->added != other->added)
    return one->added < other->added ? -1 : 1;

  return strcmp (ttt_player_get_key (one->name), ttt_player_get_key (other->name));
}

/* The first of a player's names fixes their place, so that a new name does not move them. */
static const TttPerson *
get_first_name (TttPeople *self, TttPlayer *name)
{
  GPtrArray *family = ttt_people_get_family (self, name);
  const TttPerson *first = g_ptr_array_index (family, 0);

  for (guint i = 1; i < family->len; i++)
    if (compare_added (g_ptr_array_index (family, i), first) < 0)
      first = g_ptr_array_index (family, i);

  return first;
}

static int
compare_places (gconstpointer a, gconstpointer b, gpointer self)
{
  return compare_added (get_first_name (self, *(TttPlayer **) a),
                        get_first_name (self, *(TttPlayer **) b));
}

static void
append_players (TttPeople *self, GListStore *list, gboolean hidden)
{
  g_autoptr (GPtrArray) persons = ttt_people_get_current (self);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; i < persons->len; i++)
    {
      TttPlayer *name = ((TttPerson *) g_ptr_array_index (persons, i))->name;

      if (ttt_people_knows (self, name) && ttt_people_get_hidden (self, name) == hidden)
        g_ptr_array_add (names, name);
    }

  g_ptr_array_sort_with_data (
      names, names->len <= TTT_FEW_PLAYERS ? compare_places : compare_latest_first, self);
  g_list_store_splice (list, g_list_model_get_n_items (G_LIST_MODEL (list)), 0, names->pdata,
                       names->len);
}

GListModel *
ttt_people_list (TttPeople *self)
{
  GListStore *list = g_list_store_new (TTT_TYPE_PLAYER);

  append_players (self, list, FALSE);
  return G_LIST_MODEL (list);
}

GListModel *
ttt_people_list_with_hidden (TttPeople *self)
{
  GListModel *list = ttt_people_list (self);

  append_players (self, G_LIST_STORE (list), TRUE);
  return list;
}

TttPlayer *
ttt_people_dup_stand_in (TttPeople *self)
{
  TttPlayer *solo = ttt_people_get_solo (self);
  g_autoptr (GListModel) list = NULL;
  g_autoptr (TttPlayer) unnamed = NULL;

  if (solo != NULL && !ttt_people_is_removed (self, ttt_people_resolve (self, solo)))
    return g_object_ref (ttt_people_resolve (self, solo));

  list = ttt_people_list (self);
  if (g_list_model_get_n_items (list) > 0)
    return g_list_model_get_item (list, 0);

  unnamed = ttt_player_new_unnamed (1);
  return g_object_ref (ttt_people_resolve (self, unnamed));
}

gboolean
ttt_people_is_unnamed_at_play (TttPeople *self, TttPlayer *person)
{
  g_autoptr (GPtrArray) everyone = NULL;
  TttPlayer *today = ttt_people_resolve (self, person);
  TttPlayer *solo = ttt_people_get_solo (self);

  if (!ttt_people_knows (self, person) || !ttt_player_is_unnamed (today))
    return FALSE;
  if (solo != NULL && ttt_player_equal (today, solo))
    return TRUE;

  everyone = ttt_people_get_current (self);
  for (guint i = 0; i < everyone->len; i++)
    if (ttt_stamp_is_later (((TttPerson *) everyone->pdata[i])->played,
                            ttt_people_get_last_played (self, today)))
      return FALSE;

  return TRUE;
}
