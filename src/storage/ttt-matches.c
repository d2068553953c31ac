#include "storage/ttt-matches.h"

#include <glib/gi18n.h>
#include <string.h>

#include "storage/ttt-match-file.h"
#include "storage/ttt-match-id.h"

/* What a file named by hand holds is known only by reading it, and saving waits meanwhile. */
#define MAX_FOREIGN_READS 100

static int
compare_falling (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) b, *(const char *const *) a);
}

/* In History's order: the newest first, and last those that a wrong clock dated in the future. */
static void
sort_ids (GPtrArray *ids)
{
  guint n_ahead = 0;

  g_ptr_array_sort (ids, compare_falling);
  while (n_ahead < ids->len && ttt_match_id_is_ahead (ids->pdata[n_ahead]))
    n_ahead++;

  for (guint i = 0; i < n_ahead; i++)
    g_ptr_array_add (ids, g_strdup (ids->pdata[i]));
  if (n_ahead > 0)
    g_ptr_array_remove_range (ids, 0, n_ahead);
}

/* Whether @path is missing because it, or a folder above it, is a link to an absent drive. */
static gboolean
is_out_of_reach (const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);

  if (g_file_test (path, G_FILE_TEST_EXISTS) || g_str_equal (parent, path))
    return FALSE;

  return g_file_test (path, G_FILE_TEST_IS_SYMLINK) || is_out_of_reach (parent);
}

GPtrArray *
ttt_matches_list (const char *folder, GError **error)
{
  g_autofree char *inside = g_build_filename (folder, ".", NULL);
  g_autoptr (GError) cause = NULL;
  /* By way of ".", so that a folder whose names can be read, but not its files, fails too. */
  g_autoptr (GDir) dir = g_dir_open (inside, 0, &cause);
  GPtrArray *own;
  GPtrArray *foreign;
  const char *name;

  if (dir == NULL &&
      (!g_error_matches (cause, G_FILE_ERROR, G_FILE_ERROR_NOENT) || is_out_of_reach (folder)))
    {
      ttt_file_error_from_glib (error, cause);
      return NULL;
    }

  own = g_ptr_array_new_with_free_func (g_free);
  foreign = g_ptr_array_new_with_free_func (g_free);
  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      const char *ending = strrchr (name, '.');

      if (name[0] != '.' && ending != NULL && g_ascii_strcasecmp (ending, ".json") == 0)
        g_ptr_array_add (ttt_match_id_is_valid (name) ? own : foreign, g_strdup (name));
    }

  sort_ids (own);
  g_ptr_array_sort (foreign, compare_falling);
  g_ptr_array_extend_and_steal (own, foreign);

  return own;
}

TttMatch *
ttt_matches_read (const char *folder, const char *name, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (TttMatch) match = ttt_match_file_load_path (path, error);

  if (match == NULL || ttt_match_is_over (match))
    return g_steal_pointer (&match);

  ttt_file_error_invalid (error, _ ("the match in it is not finished"));
  return NULL;
}

/* A table from id to match, of the newest file that the game named and those named by hand. */
static GHashTable *
read_some (const char *folder)
{
  g_autoptr (GPtrArray) names = ttt_matches_list (folder, NULL);
  GHashTable *found = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);

  for (guint i = 0; names != NULL && i < names->len; i++)
    {
      guint n_found = g_hash_table_size (found);
      TttMatch *match = NULL;

      if (ttt_match_id_is_valid (names->pdata[i]) ? n_found == 0 : n_found <= MAX_FOREIGN_READS)
        match = ttt_matches_read (folder, names->pdata[i], NULL);
      if (match != NULL)
        g_hash_table_replace (found, ttt_match_id_new (match), match);
    }

  return found;
}

gboolean
ttt_matches_contain (const char *folder, const char *id)
{
  g_autoptr (TttMatch) own = ttt_matches_read (folder, id, NULL);
  g_autoptr (GHashTable) others = own == NULL ? read_some (folder) : NULL;

  return own != NULL || g_hash_table_contains (others, id);
}

GPtrArray *
ttt_matches_find_alike (const char *folder, GPtrArray *matches)
{
  g_autoptr (GPtrArray) names = matches->len > 0 ? ttt_matches_list (folder, NULL) : NULL;
  g_autoptr (GPtrArray) ids = g_ptr_array_new_with_free_func (g_free);
  GPtrArray *found = g_ptr_array_new_with_free_func (g_object_unref);
  int n_foreign = 0;

  for (guint i = 0; i < matches->len; i++)
    g_ptr_array_add (ids, ttt_match_id_new (matches->pdata[i]));

  for (guint i = 0; names != NULL && i < names->len; i++)
    {
      const char *name = names->pdata[i];
      gboolean may_be = ttt_match_id_is_valid (name)
                            ? g_ptr_array_find_with_equal_func (
                                  ids, name, (GEqualFunc) ttt_match_id_has_same_start, NULL)
                            : n_foreign++ < MAX_FOREIGN_READS;
      TttMatch *match = may_be ? ttt_matches_read (folder, name, NULL) : NULL;

      if (match != NULL)
        g_ptr_array_add (found, match);
    }

  return found;
}

TttMatch *
ttt_matches_find_newest (const char *folder)
{
  g_autoptr (GHashTable) found = read_some (folder);
  g_autoptr (GList) keys = g_hash_table_get_keys (found);
  g_autoptr (GPtrArray) ids = g_ptr_array_new_with_free_func (g_free);

  for (GList *key = keys; key != NULL; key = key->next)
    g_ptr_array_add (ids, g_strdup (key->data));
  sort_ids (ids);

  return ids->len > 0 ? g_object_ref (g_hash_table_lookup (found, ids->pdata[0])) : NULL;
}
