/* What has not reached the data folder, as files that can be saved somewhere else. */

#pragma once

#include <gio/gio.h>

#include "model/ttt-match.h"

G_BEGIN_DECLS

typedef struct
{
  char *name; /* to offer for the copy, ending in ".json" */
  char *text;
} TttUnsaved;

/* An empty array of TttUnsaved. */
GPtrArray *ttt_unsaved_list_new (void);
/* Both pass over a text that is in @list already. */
void ttt_unsaved_list_add (GPtrArray *list, const char *name, const char *text);
void ttt_unsaved_list_add_match (GPtrArray *list, TttMatch *match);

/* Writes a @list of one to the file @place, and a longer one into the folder @place, under names
 * that are free there. The callback's source object is @place. Errors are TTT_FILE_ERROR. */
void ttt_unsaved_list_save_async (GPtrArray *list,
                                  GFile *place,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data);
gboolean ttt_unsaved_list_save_finish (GFile *place, GAsyncResult *result, GError **error);

G_END_DECLS
