/* What it costs to refuse a players' file, or a name, that is made to be costly. */

#include <sys/resource.h>

#include "storage/ttt-folder.h"
#include "storage/ttt-players-json.h"

#define MAX_SECONDS 1.0
#define MAX_MIB 150
#define N_ACCENTS 200000

/* Memory is the peak of the whole run so far. Returns whether the targets were met. */
static gboolean
report (const char *what, gboolean is_refused, clock_t start)
{
  double seconds = (double) (clock () - start) / CLOCKS_PER_SEC;
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  g_print ("%s: %s in %.3f s of CPU, at a peak of %ld MiB\n", what,
           is_refused ? "refused" : "accepted", seconds, usage.ru_maxrss / 1024);
  return is_refused && seconds <= MAX_SECONDS && usage.ru_maxrss / 1024 <= MAX_MIB;
}

static gboolean
measure_name (void)
{
  g_autoptr (GString) name = g_string_new ("a");
  g_autoptr (TttPlayer) player = NULL;
  clock_t start;

  /* Composing has to sort these two kinds. */
  for (int i = 0; i < N_ACCENTS; i++)
    g_string_append_unichar (name, i < N_ACCENTS / 2 ? 0x0301 : 0x0323);

  start = clock ();
  player = ttt_player_new_person (name->str, NULL);
  return report ("A name of 200,000 accents", player == NULL, start);
}

static gboolean
measure_file (const char *filling)
{
  g_autoptr (GString) text = g_string_new ("{\"version\": 1, \"players\": [");
  g_autofree char *what = g_strconcat ("8 MiB of ", filling, NULL);
  g_autofree char *flaws = NULL;
  g_autoptr (TttRoster) roster = NULL;
  clock_t start;

  while (text->len < TTT_MAX_PLAYERS_SIZE - 20)
    g_string_append (text, filling);
  g_string_append (text, "{}]}");

  start = clock ();
  roster = ttt_players_json_read (text->str, text->len, &flaws, NULL);
  return report (what, roster == NULL, start);
}

int
main (void)
{
  static const char *const fillings[] = { "{},", "[],", "0,", "\"\",", "{\"a\":0},", "\"\":" };
  gboolean ok = measure_name ();

  for (gsize i = 0; i < G_N_ELEMENTS (fillings); i++)
    ok &= measure_file (fillings[i]);

  return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
