#include <gio/gio.h>
#include <string.h>

static GSubprocess *
start_probe (const char *option)
{
  g_autoptr (GError) error = NULL;
  GSubprocess *probe = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
          G_SUBPROCESS_FLAGS_STDERR_MERGE,
      &error, g_test_get_filename (G_TEST_BUILT, "..", "engine-probe", NULL), option, NULL);

  g_assert_no_error (error);

  return probe;
}

/* Each answer is read before the next question is sent, which shows that it was flushed. */
static void
test_conversation (void)
{
  static const char *const exchanges[][2] = {
    { "classic hard x 1,1 2,2 3,3", "1,2" },
    { "classic medium o 1,1 2,2 1,2", "1,3" },
    { "classic legal x 1,1 2,2 3,3", "1,2 1,3 2,1 2,3 3,1 3,2" },
    { "classic legal x 1,1 1,2 1,3 2,1 2,2 2,3", "3,1 3,2 3,3" },
    { "ultimate legal x 1,1", "1,2 1,3 2,1 2,2 2,3 3,1 3,2 3,3" },
    { "ultimate perft3 x", "6336" },
    { "five perft2 o", "600" },
    { "classic perft0 x", "1" },
    { "classic perft10 x 1,1 2,2 3,3", "0" },
    { "classic hint x 1,1 2,2 1,2", "1,3 block" },
    { "classic hint x 1,1 2,2 3,3", "1,2 stop-fork" },
    { " classic\thint  o\r", "2,2 centre" },
    { "classic judge x 1,1 1,2 2,2", "ok loses ok" },
    { "classic judge x 1,1 2,1 1,2 2,2 1,3", "ok loses ok ok ok" },
    { "classic judge x", "" },
    { "classic hint x 1,1 1,3", "3,1 corner" },
    { "classic why x 1,1 1,3", "3,1 leads-to-win" },
    { "classic why x 1,1 2,1 1,2 2,2 1,3", "x" },
    { "five hint x 3,3 2,3 3,4 3,1", "2,4 strong" },
    { "classic review x 1,1 2,1 1,2 2,2 3,3 2,3", "ok loses:2,2 ok ok loses:1,3 ok" },
    { "classic review x 1,1 1,2 2,2", "ok loses:2,2 ok" },
    { "classic review x", "" },
    { "classic chances o 1,1 2,1 1,2 2,2 3,3 2,3", "50 50 0 0 0 100 100" },
    { "classic chances x 1,1 1,2", "50 50 100" },
    { "classic chances x", "50" },
    { "classic slips x 1,1 2,1 1,2 2,2 1,3", "ok ok ok missed-block:1,3 ok" },
    { "classic slips x 1,1 2,1 1,2 2,2 3,3", "ok ok ok missed-block:1,3 missed-win:1,3" },
    { "classic slips x", "" },
    { "classic teach x 1,1 2,2 3,3 1,3 3,1 2,1 3,2", "4:trap" },
    { "classic teach x 1,1 2,1 1,2 2,2 1,3", "4:missed-block" },
    { "classic teach x 1,1 2,1 1,2 2,2 3,3 2,3", "5:missed-win" },
    { "classic teach x 1,1 1,2 2,2 3,3 3,1 2,1 1,3", "2:deciding" },
    { "classic teach x 1,1 2,2 3,3 1,2 3,2 3,1 1,3 2,3 2,1", "none" },
    { "classic teach x 1,1 2,1 1,2 2,2", "none" },
    { "five teach x 3,3 1,2 2,2 5,1 4,4 1,5 5,5", "4:trap" },
    { "classic buddy12 x", "2,2" },
    { "classic buddy12 x 1,1 2,2 3,3", "1,2" },
    { "classic buddy1 x 1,1 2,2 3,3 1,2 3,2 3,1 1,3 2,3", "2,1" },
    { "classic buddy0 x", "error" },
    { "classic buddy13 x", "error" },
    { "classic buddy x", "error" },
    { "classic easy o 1,1 2,1 1,2 2,2 1,3", "o" },
    { "classic perft1 x 1,1 2,2 3,3 1,2 3,2 3,1 1,3 2,3 2,1", "draw" },
    { "classic legal x 1,1 1,1", "illegal" },
    { "classic judge x 1,4", "illegal" },
    { "classic legal x 0,1", "illegal" },
    { "classic legal x 1,-1", "illegal" },
    { "classic legal x 1,18446744073709551617", "illegal" },
    { "classic legal x 1,1 2,1 1,2 2,2 1,3 3,3", "illegal" },
    { "ultimate hard x 1,1 9,9", "illegal" },
    { "", "error" },
    { "classic legal", "error" },
    { "chess legal x", "error" },
    { "classic perft x", "error" },
    { "classic perft-1 x", "error" },
    { "classic legal draw", "error" },
    { "classic legal x 1", "error" },
    { "classic legal x 1,", "error" },
    { "classic legal x 1,1,1", "error" },
    { "classic legal x 1,\xff", "error" },
  };
  g_autoptr (GSubprocess) probe = start_probe (NULL);
  g_autoptr (GDataInputStream) answers =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (probe));
  GOutputStream *questions = g_subprocess_get_stdin_pipe (probe);

  for (gsize i = 0; i < G_N_ELEMENTS (exchanges); i++)
    {
      g_autofree char *answer = NULL;

      g_assert_true (g_output_stream_printf (questions, NULL, NULL, NULL, "%s\n", exchanges[i][0]));
      answer = g_data_input_stream_read_line (answers, NULL, NULL, NULL);
      g_assert_cmpstr (answer, ==, exchanges[i][1]);
    }

  g_assert_true (g_output_stream_close (questions, NULL, NULL));
  g_assert_true (g_subprocess_wait_check (probe, NULL, NULL));
}

static char *
run_probe (const char *option, const char *questions, gboolean succeeds)
{
  g_autoptr (GSubprocess) probe = start_probe (option);
  char *output = NULL;

  g_assert_true (g_subprocess_communicate_utf8 (probe, questions, NULL, &output, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_successful (probe), ==, succeeds);

  return output;
}

static void
test_seed (void)
{
  const char *questions = "ultimate easy x\nultimate easy x\nultimate easy x\nultimate easy x";
  g_autofree char *first = run_probe ("--seed=7", questions, TRUE);
  g_autofree char *again = run_probe ("--seed=7", questions, TRUE);
  g_autofree char *other = run_probe ("--seed=8", questions, TRUE);

  g_assert_cmpstr (first, ==, again);
  g_assert_cmpstr (first, !=, other);
}

static void
test_bad_option (void)
{
  g_autofree char *output = run_probe ("--think-ms=-1", "", FALSE);
  g_autofree char *threads = run_probe ("--threads=-1", "", FALSE);

  g_assert_nonnull (strstr (output, "--think-ms cannot be negative"));
  g_assert_nonnull (strstr (threads, "--threads cannot be negative"));
}

/* The last move allows a win in one, but nothing is proved of the position before it. */
static void
test_unproved_mistake (void)
{
#define MOVES                                                                                      \
  " x 9,7 9,1 8,2 6,4 7,1 2,2 6,5 9,6 8,7 4,3 1,7 1,3 2,8 5,5 4,6 3,9 7,7 3,1 9,3 3,8 7,4 3,7 "    \
  "8,4 6,3\n"
  g_autofree char *output =
      run_probe ("--think-ms=2",
                 "ultimate judge" MOVES "ultimate review" MOVES "ultimate chances" MOVES, TRUE);

  g_assert_true (g_regex_match_simple ("^(ok ){23}ok\n"
                                       "(\\S+ ){23}mistake:\\d,\\d\n"
                                       "([1-9]\\d? ){24}100\n$",
                                       output, 0, 0));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/probe/conversation", test_conversation);
  g_test_add_func ("/probe/seed", test_seed);
  g_test_add_func ("/probe/bad-option", test_bad_option);
  g_test_add_func ("/probe/unproved-mistake", test_unproved_mistake);

  return g_test_run ();
}
