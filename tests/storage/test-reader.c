/* Match files: what is read, what is refused and in which words, and what is written. */

#include <json-glib/json-glib.h>
#include <string.h>
#include <sys/stat.h>

#include "fixtures.h"
#include "storage/ttt-match-file.h"
#include "storage/ttt-match-id.h"
#include "storage/ttt-match-json.h"
#include "text/ttt-transcript.h"

/* In the tables, ` stands for a double quotation mark. */
#define PLAYERS "`players`:{`x`:{`name`:`Ann`},`o`:{`name`:`Ben`}},`first`:`x`"
#define MOVES(moves) "{`version`:1," PLAYERS ",`moves`:[" moves "]}"
#define WITH(more) "{`version`:1," PLAYERS ",`moves`:[[2,2]]," more "}"
#define NAMED(name) "{`version`:1,`players`:{`x`:{`name`:" name "}}}"
#define BUDDY(more) "{`version`:2,`players`:{`x`:{`computer`:`buddy`" more "}}}"
#define NOT_UTF8 "this file is not UTF-8 text; save it as UTF-8"

static const char *const same_as_clean[] = {
  MOVES ("[20e-1,0.2E+1]"),
  MOVES ("[` 2 `,`2.000000000000000000000`]"),
  MOVES ("/* ]]] ` */[2,// [[[\r2]# }\r\n"),
  "{` VERSION `:1," PLAYERS ",`\\u006doves`:[[2,2]]} // end",
  WITH ("`board`:`\\tCLASSIC\\u00a0`,`score`:{}"),
  WITH ("`note`:`[[[[[[[[[[[[[[[[[[[[ // \\` /*`"),
  WITH ("`note`:[`\\ud800\\u0000`,1e999,-0,null],`note`:{`x`:1,`x`:2},``:1"),
  WITH ("\n// `goal`: 2, a/b `moves`: [],\n`note`:{`moves`:1}"),
  WITH ("`moves\\u0000`:0,`REPEATED moves`:0"),
  WITH ("`note`:[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]"),
  WITH ("`moves@`:0,`moves@1`:0,`@`:`:`,`\\\\` /**/\r\n: 0"),
  "/***/" MOVES ("[2,/*/ */2]") "/**/",
};

static const char *const refusals[][2] = {
  { " \n// nothing\n", "empty" },
  { "[]", "list" },
  { "var match = {};", "line 1: the file should begin" },
  { "{\r`a`:1,\r\n`b` 2}", "line 3: a colon" },
  { "{\n`a`:1,\n\n}", "line 2: there is a comma too many" },
  { "{\n\n`a`:1 `b`:2\n}", "line 3: a comma" },
  { "{\n`a`:`b\n}", "line 2: a closing quotation mark" },
  { "{\n`a`:[1,\n\n", "line 2: the file stops" },
  { "{`a`:`\\", "the file stops" },
  { "{\n/* open\n}", "line 2: a comment" },
  { "{'a':1}", "straight double" },
  { "{“a”:1}", "straight double" },
  { "{\xc2\xa0}", "<U+00A0>" },
  { "{\n`a`:`\x81`}", "line 2: " NOT_UTF8 },
  { "\xef\xbb\xbf{\n\n`a`:`\xe9`}", "line 3: " NOT_UTF8 },
  { "// caf\xe9\r" MOVES (""), "line 1: " NOT_UTF8 },
  { "{\r\r\n`a`:`Micha\xb3`}", "line 3: " NOT_UTF8 },
  { MOVES ("") "\n{}", "line 2: the file should end" },
  { WITH ("`note`:`\\x`"), "backslash" },
  { WITH ("`note`:[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]"), "nested" },
  { WITH ("`moves`:[]"), "“moves”: this is given more than once" },
  { WITH ("`\\u006doves` /* again */ :[]"), "“moves”: this is given more than once" },
  { WITH ("`goal`:1,`goal`:2,`goal`:3"), "“goal”: this is given more than once" },
  { "{::}", "line 1" },
  { "{a:1}", "“a”" },
  { "{`a` 1:1}", "line 1" },
  { "{`a`:`b`:1}", "line 1" },
  { "{`a`:`\\ud83d\\u12", "backslash" },
  { "{`a`:`\t`}", "control character" },
  { "{/*\r\r\n*/ // a\r`a` 1}", "line 4: a colon" },
  { "{}}", "the file should end" },
  { MOVES ("[1 2]"), "line 1: a comma" },
  { MOVES ("[1/**/2]"), "line 1: a comma" },
  { MOVES ("[`0x1`,1]"), "move 1: a move is two whole numbers" },
  { WITH ("`First`:`o`"), "“first”: this is given more than once" },
  { WITH ("`note`:`\\``,`score`:{`x`:1,`x`:2}"), "“score.x”: this is given more than once" },
  { WITH ("`board`:`a\\nb\\u001b`"), "“a<U+000A>b<U+001B>”" },
  { WITH ("`board`:`five\\u0000`"), "“board”" },
  { WITH ("`started`:`2026-02-30T10:00:00Z`"), "“started”" },
  { WITH ("`score`:{`draws`:1000001}"), "“score.draws”" },
  { WITH ("`score`:{`x`:18446744073709551617}"), "“score.x”" },
  { WITH ("`score`:{`x`:1e-9}"), "“score.x”" },
  { WITH ("`streak`:-1000001"), "“streak”" },
  { "{`version`:1e99,`moves`:0}", "newer" },
  { "{`version`:3}", "newer" },
  { WITH ("`goal`:0"), "“goal”: this must be a whole number from 1 to 99" },
  { WITH ("`goal`:100"), "“goal”" },
  { WITH ("`starter`:`winner`"), "“winner” is not one of: coin, turns, person, loser" },
  { BUDDY (""), "“players.x.step”: this is missing" },
  { BUDDY (",`step`:0"), "“players.x.step”: this must be a whole number from 1 to 12" },
  { BUDDY (",`step`:13"), "“players.x.step”" },
  { "{`name`:`Zoë`,\n`note`:`caf\xe9`}", "line 2: " NOT_UTF8 },
  { "{`version`:0}", "“version”" },
  { NAMED ("`A\\ud800`"), "“players.x.name”" },
  { NAMED ("7"), "“players.x.name”" },
  { NAMED ("`Ann`,`computer`:`easy`"), "either" },
  { MOVES ("[1.000000000001,1]"), "move 1: a move is two whole numbers" },
  { MOVES ("[1,1,1]"), "move 1: a move is two whole numbers" },
  { MOVES ("[4294967297,1]"), "move 1: it is outside the board" },
  { MOVES ("[1,4]"), "move 1: it is outside the board" },
  { MOVES ("[0x1,1]"), "“0x1”" },
  { MOVES ("[01,1]"), "“01”" },
  { "{`version`:1,`board`:`ultimate`," PLAYERS ",`moves`:[[5,5],[1,1]]}",
    "move 2: row 1, column 1 is in the wrong small board" },
};

static TttMatch *
read_text (const char *text, GError **error)
{
  g_autofree char *json = g_strdelimit (g_strdup (text), "`", '"');

  return ttt_match_json_read (json, strlen (json), error);
}

static void
assert_refused (TttMatch *match, GError **error, const char *words)
{
  g_assert_null (match);
  g_assert_true ((*error)->domain == TTT_FILE_ERROR);
  if (strstr ((*error)->message, words) == NULL)
    g_error ("“%s” lacks “%s”", (*error)->message, words);
  g_assert_null (strchr ((*error)->message, '\n'));
  g_clear_error (error);
}

static TttMatch *
load_sample (const char *folder, const char *name, GError **error)
{
  g_autofree char *path = sample_path (folder, name);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return ttt_match_file_load (file, error);
}

static char *
read_sample (const char *folder, const char *name)
{
  g_autofree char *path = sample_path (folder, name);
  char *text;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
test_transcripts (gconstpointer folder)
{
  g_autofree char *path = sample_path (folder, NULL);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  const char *name;
  int count = 0;

  while ((name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_suffix (name, ".json"))
      {
        g_autoptr (TttMatch) match = load_sample (folder, name, NULL);
        g_autofree char *own = g_strdup_printf ("%.*stxt", (int) strlen (name) - 4, name);
        g_autofree char *expected =
            read_sample ("good", g_str_equal (folder, "good") ? own : "accents.txt");
        g_autofree char *transcript = ttt_transcript_write (match);

        g_assert_cmpstr (transcript, ==, expected);
        count++;
      }

  g_assert_cmpint (count, >=, 8);
}

static void
test_bad_samples (void)
{
  g_autofree char *table = read_sample ("bad", "expected.tsv");
  g_auto (GStrv) rows = g_strsplit (g_strchomp (table), "\n", -1);
  GError *error = NULL;

  g_assert_cmpuint (g_strv_length (rows), >=, 22);
  for (char **row = rows; *row != NULL; row++)
    {
      g_auto (GStrv) fields = g_strsplit (*row, "\t", -1);

      for (char **words = fields + 1; *words != NULL; words++)
        assert_refused (load_sample ("bad", fields[0], &error), &error,
                        g_str_equal (*words, "utf-8") ? NOT_UTF8 : *words);
    }
}

/* Every release must read these files and name them the same, and writes them in its own version.
 */
static void
test_kept_files (void)
{
  static const char *const files[][4] = {
    { "version-1", "classic.json", "4106b142cc3a7384.json", "X X X\nO O .\n. . .\n\nZoë wins!\n" },
    { "version-1", "five.json", "5f75e0fa9fdf314a.json", "\nX O O O O\n\nBen wins!\n" },
    { "version-1", "ultimate.json", "0a6fb0ff31c13ba2.json",
      ". . . . . . . . O\n\nNot finished: Ben to move.\n" },
    { "version-1", "goal.json", "996582c6daf88098.json", "\nAnn wins!\n" },
    { "version-2", "buddy.json", "a78c2b2d1e33bae7.json", "\nBuddy Computer wins!\n" },
    { "version-2", "person-starts.json", "8bf84f957a35df79.json",
      "\nNot finished: Hard Computer to move.\n" },
    { "version-2", "loser-starts.json", "414854dfc78f3e1a.json",
      "\nNot finished: Buddy to move.\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (TttMatch) match = load_sample (files[i][0], files[i][1], NULL);
      g_autofree char *kept = read_sample (files[i][0], files[i][1]);
      g_autofree char *written = ttt_match_json_write (match);
      g_autoptr (JsonNode) expected = json_from_string (kept, NULL);
      g_autoptr (JsonNode) actual = json_from_string (written, NULL);
      g_autofree char *id = ttt_match_id_new (match);
      g_autofree char *transcript = ttt_transcript_write (match);

      json_object_set_int_member (json_node_get_object (expected), "version", 2);
      g_assert_true (json_node_equal (actual, expected));
      g_assert_cmpstr (strchr (id, '-') + 1, ==, files[i][2]);
      g_assert_true (g_str_has_suffix (transcript, files[i][3]));
    }
}

/* A release named each of its files by the id, which must hold when the match is written afresh. */
static void
test_released_ids (void)
{
  g_autofree char *releases = sample_path ("..", "releases");
  g_autoptr (GDir) dir = g_dir_open (releases, 0, NULL);
  const char *release;
  guint count = 0;

  while ((release = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *folder = g_build_filename (releases, release, "data", "matches", NULL);
      g_autoptr (GDir) matches = g_dir_open (folder, 0, NULL);
      const char *name;

      while (matches != NULL && (name = g_dir_read_name (matches)) != NULL)
        {
          g_autofree char *path = g_build_filename (folder, name, NULL);
          g_autoptr (TttMatch) match = ttt_match_file_load_path (path, NULL);
          g_autofree char *written = ttt_match_json_write (match);
          g_autoptr (TttMatch) again = ttt_match_json_read (written, strlen (written), NULL);

          g_assert_true (ttt_match_id_matches (match, name));
          g_assert_true (ttt_match_id_matches (again, name));
          count++;
        }
    }

  g_assert_cmpuint (count, >=, 6);
}

static void
test_forms (void)
{
  g_autoptr (TttMatch) clean = make_match ("Ann", "Ben", -1, "4");

  for (gsize i = 0; i < G_N_ELEMENTS (same_as_clean); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (TttMatch) match = read_text (same_as_clean[i], &error);

      g_assert_no_error (error);
      assert_same_match (match, clean);
    }
}

static void
test_refusals (void)
{
  GError *error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    assert_refused (read_text (refusals[i][0], &error), &error, refusals[i][1]);

  assert_refused (ttt_match_json_read ("{\n}\0x", 5, &error), &error, "line 2: " NOT_UTF8);
  assert_refused (ttt_match_json_read ("\xfe\xff\0{\0\n\xd8\0\0}", 10, &error), &error, NOT_UTF8);
}

static void
test_limits (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autofree char *path = g_build_filename (folder, "match", NULL);
  g_autofree char *full = g_strdup_printf ("%65536s", MOVES (""));
  g_autofree char *over = g_strconcat (g_strdelimit (full, "`", '"'), " ", NULL);
  g_autoptr (TttMatch) match = read_text (full, NULL);
  GError *error = NULL;

  g_assert_nonnull (match);
  assert_refused (ttt_match_file_load_path (folder, &error), &error, "folder");
  assert_refused (ttt_match_file_load_path (path, &error), &error, "no such file");
  assert_refused (ttt_match_file_load_path ("/dev/zero", &error), &error, "device");

  g_assert_no_errno (mkfifo (path, 0600));
  assert_refused (ttt_match_file_load_path (path, &error), &error, "pipe");
  g_assert_no_errno (unlink (path));

  put_text (folder, "match", over);
  assert_refused (ttt_match_file_load_path (path, &error), &error, "too large");
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  g_set_object ((GAsyncResult **) kept, result);
}

static void
test_copy (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttMatch) match = make_match ("../%s", "a\\b:\xe2\x80\xae", 0, X_WINS);
  g_autofree char *name = ttt_match_file_suggest_name (match);
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
  g_autoptr (GAsyncResult) saved = NULL;
  g_autoptr (GAsyncResult) loaded = NULL;
  g_autoptr (TttMatch) copy = NULL;

  g_assert_cmpstr (name, ==, "_._%s vs a_b_ 2026-12-25.json");

  ttt_match_file_save_async (file, match, NULL, keep_result, &saved);
  while (saved == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (ttt_match_file_save_finish (file, saved, NULL));

  ttt_match_file_load_async (file, NULL, keep_result, &loaded);
  while (loaded == NULL)
    g_main_context_iteration (NULL, TRUE);
  copy = ttt_match_file_load_finish (file, loaded, NULL);
  assert_same_match (copy, match);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/reader/good", "good", test_transcripts);
  g_test_add_data_func ("/reader/ordinary", "ordinary", test_transcripts);
  g_test_add_func ("/reader/bad", test_bad_samples);
  g_test_add_func ("/reader/kept-files", test_kept_files);
  g_test_add_func ("/reader/released-ids", test_released_ids);
  g_test_add_func ("/reader/forms", test_forms);
  g_test_add_func ("/reader/refusals", test_refusals);
  g_test_add_func ("/reader/limits", test_limits);
  g_test_add_func ("/reader/copy", test_copy);

  return g_test_run ();
}
