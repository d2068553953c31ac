/* The part of TttFolder that has the waiting matches, and moves them to and from the board. */

#include "model/play/ttt-series.h"
#include "model/play/ttt-waiting.h"
#include "storage/ttt-file.h"
#include "storage/ttt-folder-private.h"
#include "storage/ttt-match-file.h"
#include "storage/ttt-match-id.h"
#include "storage/ttt-matches.h"

/* The ids of the match on the board and of the waiting one that it is about to end, a line each. */
#define REPLACED_NOTE "replaced-match"
#define MAX_NOTE_SIZE 128

static char *
build_file (const char *name)
{
  return g_build_filename (TTT_FOLDER_WAITING, name, NULL);
}

static char *
build_file_for (TttMatch *match)
{
  g_autofree char *id = ttt_match_id_new (match);

  return build_file (id);
}

static TttMatch *
read_file (TttFolder *self, const char *file, GError **error)
{
  g_autofree char *path = ttt_folder_build_path (self, file);

  return ttt_match_file_load_path (path, error);
}

/* A table from file to match. Sets @error for the first that cannot be opened, and goes on. */
static GHashTable *
read_all (TttFolder *self, GError **error)
{
  g_autofree char *path = ttt_folder_build_path (self, TTT_FOLDER_WAITING);
  g_autoptr (GError) failure = NULL;
  g_autoptr (GPtrArray) names = ttt_matches_list (path, &failure);
  GHashTable *files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);

  for (guint i = 0; names != NULL && i < names->len; i++)
    {
      g_autofree char *file = build_file (names->pdata[i]);
      g_autoptr (GError) cause = NULL;
      TttMatch *match = read_file (self, file, &cause);

      if (match != NULL)
        g_hash_table_insert (files, g_steal_pointer (&file), match);
      else if (!is_missing (cause) && !could_not_open (cause, failure == NULL ? &failure : NULL))
        ttt_folder_set_aside (self, file, cause, NULL);
    }

  if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return files;
}

static gboolean
is_superseded (TttMatch *match, GPtrArray *others)
{
  return g_ptr_array_find_with_equal_func (others, match, (GEqualFunc) ttt_match_supersedes, NULL);
}

/* What @current, found in the current file, leaves to wait: owned by the caller, or NULL. */
static TttMatch *
make_waiting (TttFolder *self, TttMatch *current)
{
  if (current == NULL || !ttt_match_is_under_way (current) || ttt_folder_is_own (self, current))
    return NULL;

  return ttt_match_is_over (current) ? ttt_series_sketch_next (current) : g_object_ref (current);
}

static gboolean
keep (TttFolder *self, TttMatch *match, GError **error)
{
  g_autofree char *file = build_file_for (match);

  return ttt_folder_write_match (self, file, match, error);
}

/* Somebody else's match in the current file, put there by hand or by another copy of the game. */
static gboolean
keep_stranger (TttFolder *self, TttMatch *old, TttMatch *board, GError **error)
{
  g_autoptr (TttMatch) match = make_waiting (self, old);

  /* Nobody could be offered a match between two computers. */
  if (old != NULL && !ttt_match_is_over (old) && !ttt_match_has_person_moved (old) &&
      ttt_match_get_n_moves (old) > 1 && !ttt_folder_is_own (self, old))
    return ttt_folder_set_aside (self, TTT_FOLDER_CURRENT, NULL, error);

  return match == NULL || ttt_match_supersedes (board, match) || keep (self, match, error);
}

/* Removes the files that the board, the changes in @handover or another file leave needless. One
 * that cannot be opened is left for the next time. */
static gboolean
sweep (TttFolder *self, const TttHandover *handover, TttMatch *old, GError **error)
{
  g_autoptr (GHashTable) files = read_all (self, NULL);
  g_autoptr (GHashTable) kept = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) others = g_ptr_array_new ();
  GHashTableIter iter;
  const char *file;
  TttMatch *match;

  g_ptr_array_extend (others, handover->to_keep, NULL, NULL);
  g_ptr_array_extend (others, handover->to_drop, NULL, NULL);
  if (handover->board != NULL)
    g_ptr_array_add (others, handover->board);
  if (old != NULL && ttt_match_is_over (old))
    g_ptr_array_add (others, old);

  for (guint i = 0; i < handover->to_keep->len; i++)
    g_hash_table_add (kept, build_file_for (handover->to_keep->pdata[i]));

  for (guint i = 0; i < handover->to_drop->len; i++)
    {
      g_autofree char *dropped = build_file_for (handover->to_drop->pdata[i]);

      if (!g_hash_table_contains (kept, dropped) && !ttt_folder_remove_file (self, dropped, error))
        return FALSE;
    }

  g_hash_table_iter_init (&iter, files);
  while (g_hash_table_iter_next (&iter, (gpointer *) &file, (gpointer *) &match))
    if (!g_hash_table_contains (kept, file) && !ttt_match_is_over (match) &&
        is_superseded (match, others) && !ttt_folder_remove_file (self, file, error))
      return FALSE;

  return TRUE;
}

static gboolean
write_note (TttFolder *self, TttMatch *replaced, GError **error)
{
  g_autoptr (TttMatch) current = read_file (self, TTT_FOLDER_CURRENT, NULL);
  g_autofree char *board_id = current != NULL ? ttt_match_id_new (current) : NULL;
  g_autofree char *id = ttt_match_id_new (replaced);
  g_autofree char *text = g_strconcat (board_id, "\n", id, NULL);

  return current == NULL || !ttt_folder_is_own (self, current) ||
         ttt_folder_write_text (self, REPLACED_NOTE, text, error);
}

gboolean
ttt_folder_hand_over (TttFolder *self, const TttHandover *handover, GError **error)
{
  TttMatch *board = handover->board;
  g_autoptr (TttMatch) old = NULL;

  for (guint i = 0; i < handover->to_keep->len; i++)
    if (!keep (self, handover->to_keep->pdata[i], error))
      return FALSE;

  if (board != NULL && !ttt_folder_secure_current (self, &old, error))
    return FALSE;

  /* One more move in the game's own match is no reason to read the folder. */
  if (old == NULL || !ttt_folder_is_own (self, old) || !ttt_match_is_version_of (board, old) ||
      ttt_match_is_over (board) || handover->to_keep->len + handover->to_drop->len > 0)
    self->is_swept = FALSE;

  if (board != NULL &&
      (!keep_stranger (self, old, board, error) || !ttt_folder_write_current (self, board, error)))
    return FALSE;

  self->is_swept = self->is_swept || sweep (self, handover, old, error);
  if (!self->is_swept)
    return FALSE;

  return handover->replaced != NULL ? write_note (self, handover->replaced, error)
                                    : ttt_folder_remove_file (self, REPLACED_NOTE, error);
}

gboolean
ttt_folder_keep_displaced (TttFolder *self, GError **error)
{
  g_autoptr (TttMatch) own = NULL;
  g_autoptr (TttMatch) current = NULL;

  g_mutex_lock (&self->lock);
  g_set_object (&own, self->current);
  g_mutex_unlock (&self->lock);

  /* Between matches it is not kept, since another copy may have taken the series further. */
  if (own == NULL || ttt_match_is_over (own) || !ttt_match_has_person_moved (own))
    return TRUE;

  current = read_file (self, TTT_FOLDER_CURRENT, NULL);
  return current == NULL || ttt_match_supersedes (current, own) || keep (self, own, error);
}

GPtrArray *
ttt_folder_read_waiting (TttFolder *self, GError **error)
{
  g_autoptr (GHashTable) files = read_all (self, error);
  g_autoptr (TttMatch) current = read_file (self, TTT_FOLDER_CURRENT, NULL);
  g_autoptr (GPtrArray) finished = NULL;
  TttMatch *stranger = make_waiting (self, current);
  GPtrArray *waiting = g_ptr_array_new_with_free_func (g_object_unref);
  GHashTableIter iter;
  const char *file;
  TttMatch *match;

  if (stranger != NULL)
    g_ptr_array_add (waiting, stranger);
  g_hash_table_iter_init (&iter, files);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &match))
    g_ptr_array_add (waiting, g_object_ref (match));

  finished = ttt_matches_find_alike (self->matches, waiting);
  if (current != NULL && ttt_match_is_over (current))
    g_ptr_array_add (finished, g_object_ref (current));
  for (guint i = waiting->len; i-- > 0;)
    if (ttt_match_is_over (waiting->pdata[i]))
      g_ptr_array_add (finished, g_ptr_array_steal_index (waiting, i));
  for (guint i = 0; i < finished->len; i++)
    ttt_match_drop_superseded (finished->pdata[i], waiting);

  /* Left there, they would come back when the finished match is deleted. */
  g_hash_table_iter_init (&iter, files);
  while (g_hash_table_iter_next (&iter, (gpointer *) &file, (gpointer *) &match))
    if (!ttt_match_is_over (match) && is_superseded (match, finished))
      ttt_folder_remove_file (self, file, NULL);

  return waiting;
}

TttMatch *
ttt_folder_read_replaced (TttFolder *self, TttMatch *current)
{
  g_autofree char *path = ttt_folder_build_path (self, REPLACED_NOTE);
  g_autoptr (GBytes) bytes = ttt_file_read (path, MAX_NOTE_SIZE, NULL);
  g_autofree char *id = ttt_match_id_new (current);
  g_autofree char *text = NULL;
  g_autofree char *file = NULL;
  g_auto (GStrv) lines = NULL;

  if (bytes == NULL || g_bytes_get_size (bytes) == 0)
    return NULL;

  text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  lines = g_strsplit (text, "\n", 2);
  if (g_strv_length (lines) != 2 || !ttt_match_id_has_same_start (lines[0], id) ||
      !ttt_match_id_is_valid (lines[1]))
    return NULL;

  file = build_file (lines[1]);
  return read_file (self, file, NULL);
}
