/* What the files of TttFolder share. A @file is a path within the folder. */

#pragma once

#include "storage/ttt-folder.h"

G_BEGIN_DECLS

struct _TttFolder
{
  char *path;
  char *matches;
  GAsyncQueue *notices;

  GMutex lock;         /* guards the next two */
  GHashTable *deleted; /* ids */
  TttMatch *current;   /* what the game last took from the current file or put there, or NULL */

  GHashTable *removed; /* the text of each file that a deletion took from the history, for Undo */
  /* Whether the last file has been read or written since the launch. If not, the folder may have
   * been out of reach then, and what is there now is not the game's to replace. */
  gboolean knows_last;
  /* Whether the waiting matches have been cleared of what the one on the board supersedes. */
  gboolean is_swept;
};

gboolean
ttt_folder_write_text (TttFolder *self, const char *file, const char *text, GError **error);
gboolean
ttt_folder_write_match (TttFolder *self, const char *file, TttMatch *match, GError **error);
gboolean ttt_folder_remove_file (TttFolder *self, const char *file, GError **error);
gboolean
ttt_folder_move_file (TttFolder *self, const char *file, const char *new_name, GError **error);
char *ttt_folder_make_set_aside_name (const char *file);
/* Moves @file to a name that nothing has had, and tells the player. A NULL @cause means that the
 * file is sound, but was never loaded. Fails for a file that merely could not be opened. */
gboolean
ttt_folder_set_aside (TttFolder *self, const char *file, const GError *cause, GError **error);

/* Whether @current is what the game itself last found or left in the current file. */
gboolean ttt_folder_is_own (TttFolder *self, TttMatch *current);
/* Gives what is in the current file, or NULL, once that is fit to be replaced: a damaged file is
 * set aside, and a finished match is in the history. */
gboolean ttt_folder_secure_current (TttFolder *self, TttMatch **current, GError **error);
gboolean ttt_folder_write_current (TttFolder *self, TttMatch *match, GError **error);

static inline gboolean
is_missing (const GError *error)
{
  return g_error_matches (error, TTT_FILE_ERROR, TTT_FILE_ERROR_MISSING);
}

/* Such a file is not damaged: the work fails, and is tried again. Sets @error if it returns TRUE.
 */
static inline gboolean
could_not_open (const GError *cause, GError **error)
{
  if (!g_error_matches (cause, TTT_FILE_ERROR, TTT_FILE_ERROR_SYSTEM))
    return FALSE;

  g_propagate_error (error, g_error_copy (cause));
  return TRUE;
}

G_END_DECLS
