#include "copy.h"

#include "storage/ttt-players-file.h"

Copy *
copy_launch (const char *folder)
{
  Copy *copy = g_new (Copy, 1);

  copy->store = launch (folder);
  copy->notices = g_string_new (NULL);
  g_signal_connect_swapped (copy->store, "notice", G_CALLBACK (g_string_append), copy->notices);
  copy->people = ttt_players_file_load (copy->store, NULL);
  ttt_store_flush (copy->store);
  return copy;
}

void
copy_quit (Copy *copy)
{
  ttt_store_close (copy->store);
  g_object_unref (copy->people);
  g_object_unref (copy->store);
  g_string_free (copy->notices, TRUE);
  g_free (copy);
}

TttPlayer *
person (const char *name)
{
  TttPlayer *player = ttt_player_new_person (name, NULL);

  g_test_queue_unref (player);
  return player;
}

guint
count_players (Copy *copy)
{
  g_autoptr (GListModel) list = ttt_people_list (copy->people);

  return g_list_model_get_n_items (list);
}

void
rename_player (Copy *copy, const char *from, const char *to)
{
  g_autoptr (TttPeopleEdit) edit = ttt_people_edit_new (copy->people);

  ttt_people_edit_rename (edit, person (from), person (to));
}
