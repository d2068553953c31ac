/* A libFuzzer target for the readers of matches and of players. Any bytes give either a one-line
 * refusal, or something that survives being written and read again. */

#include <stdint.h>
#include <string.h>

#include "../storage/players-check.h"
#include "storage/ttt-match-file.h"
#include "storage/ttt-match-id.h"
#include "storage/ttt-match-json.h"
#include "text/ttt-transcript.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static void
check_refusal (const GError *error)
{
  /* An error of json-glib's own would not be worded for a player. */
  g_assert_true (error != NULL && error->domain == TTT_FILE_ERROR);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));

  for (const char *p = error->message; *p != '\0'; p = g_utf8_next_char (p))
    g_assert_false (g_unichar_iscntrl (g_utf8_get_char (p)));
}

static void
check_match (TttMatch *match)
{
  g_autofree char *json = ttt_match_json_write (match);
  g_autofree char *id = ttt_match_id_new (match);
  g_autofree char *transcript = ttt_transcript_write (match);
  g_autofree char *name = ttt_match_file_suggest_name (match);
  g_autoptr (GError) error = NULL;
  g_autoptr (TttMatch) again = ttt_match_json_read (json, strlen (json), &error);

  g_assert_no_error (error);
  g_assert_true (ttt_match_id_is_valid (id));
  g_assert_true (ttt_match_id_matches (again, id));
  g_assert_true (g_utf8_validate (transcript, -1, NULL));
  g_assert_true (name[0] != '.' && strchr (name, '/') == NULL && strlen (name) <= 255);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TttMatch) match = ttt_match_json_read ((const char *) data, size, &error);

  if (match != NULL)
    check_match (match);
  else
    check_refusal (error);

  check_players_bytes ((const char *) data, size);
  return 0;
}
