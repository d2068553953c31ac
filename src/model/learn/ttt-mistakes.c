#include "model/learn/ttt-mistakes.h"

#include "model/learn/ttt-puzzle-id.h"
#include "model/learn/ttt-shortlist.h"
#include "model/learn/ttt-survey.h"
#include "model/ttt-thinker.h"

/* Few enough that the window never waits for them. */
#define ENTRIES_AT_A_TIME 500
#define MATCHES_AT_A_TIME 50

struct _TttMistakes
{
  GObject parent_instance;

  TttHistory *history;
  TttPeople *people;
  TttPlayer *player; /* NULL while stopped */
  int today;
  gboolean paused;
  gboolean searching;

  /* These outlast a search. */
  GHashTable *surveys; /* by name_survey () */
  GHashTable *sound;   /* the moves that were no mistake, since many come up again */
  guint n_judged;

  guint n_read;  /* entries, from the top of the history */
  GArray *leads; /* of Lead: the player's matches among those, the newest first */
  TttShortlist *shortlist;
  GCancellable *working;
};

/* The player's side of one match. */
typedef struct
{
  TttHistoryEntry *entry;
  TttSide side;
  TttSurvey *survey; /* borrowed from the table; NULL until there is one */
  int n_offered;
} Lead;

/* For the worker: some matches to survey. */
typedef struct
{
  int count;
  Lead leads[MATCHES_AT_A_TIME + 1];
  TttSurvey *made[MATCHES_AT_A_TIME + 1];
} Reading;

/* For the worker: one move to judge. */
typedef struct
{
  guint lead;
  TttDoubt doubt;
  TttPosition *position;
  int step;
  int cell;
  gboolean is_known; /* to be sound, so that there is nothing to do */

  gboolean is_mistake;
  TttTeaching teaching;
} Inquiry;

G_DEFINE_FINAL_TYPE (TttMistakes, ttt_mistakes, G_TYPE_OBJECT)

enum
{
  PROP_COUNT = 1,
  PROP_SEARCHING,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static void go_on (TttMistakes *self);

static void
lead_clear (gpointer lead)
{
  g_clear_object (&((Lead *) lead)->entry);
}

static char *
name_survey (const Lead *lead)
{
  return g_strdup_printf ("%d %s", lead->side, ttt_history_entry_get_id (lead->entry));
}

/* Offers the teachings of lead number @index, from the @first on, that are due. */
static void
offer (TttMistakes *self, guint index, guint first)
{
  Lead *lead = &g_array_index (self->leads, Lead, index);
  GArray *teachings = lead->survey->teachings;
  g_autoptr (TttMatch) stored = NULL;
  g_autoptr (TttMatch) match = NULL;

  if (first == teachings->len)
    return;

  stored = ttt_history_entry_dup_match (lead->entry);
  match = ttt_people_resolve_match (self->people, stored);
  for (guint i = first; i < teachings->len; i++)
    {
      const TttTeaching *teaching = &g_array_index (teachings, TttTeaching, i);

      if (!ttt_puzzle_id_is_due (ttt_match_get_position_at (match, teaching->step - 1),
                                 self->people, self->player, self->today))
        continue;

      ttt_shortlist_offer (self->shortlist, match, index, teaching);
      lead->n_offered++;
    }
}

static void
finish_work (TttMistakes *self, gboolean has_news)
{
  g_clear_object (&self->working);
  go_on (self);
  if (has_news)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_COUNT]);
}

static void
read_matches (gpointer data, TttEffort *effort)
{
  Reading *reading = data;

  for (int i = 0; i < reading->count; i++)
    if (reading->leads[i].survey == NULL)
      reading->made[i] = ttt_survey_new (reading->leads[i].entry, reading->leads[i].side);
}

static void
on_read (gpointer owner, gpointer data)
{
  TttMistakes *self = owner;
  Reading *reading = data;

  for (int i = 0; i < reading->count; i++)
    {
      Lead lead = reading->leads[i];

      if (lead.survey == NULL)
        {
          lead.survey = g_steal_pointer (&reading->made[i]);
          g_hash_table_insert (self->surveys, name_survey (&lead), lead.survey);
        }

      g_object_ref (lead.entry);
      g_array_append_val (self->leads, lead);
      offer (self, self->leads->len - 1, 0);
    }

  finish_work (self, reading->count > 0);
}

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  for (int i = 0; i < reading->count; i++)
    {
      lead_clear (&reading->leads[i]);
      g_clear_pointer (&reading->made[i], ttt_survey_free);
    }
  g_free (reading);
}

static gboolean
has_unread_matches (TttMistakes *self)
{
  return self->n_read < g_list_model_get_n_items (G_LIST_MODEL (self->history));
}

static void
read_entry (TttMistakes *self, Reading *reading)
{
  g_autoptr (TttHistoryEntry) entry =
      g_list_model_get_item (G_LIST_MODEL (self->history), self->n_read++);

  for (TttSide side = TTT_SIDE_X; side <= TTT_SIDE_O; side++)
    if (ttt_history_entry_has_player (entry, side, self->people, self->player))
      {
        Lead *lead = &reading->leads[reading->count++];
        g_autofree char *name = NULL;

        *lead = (Lead){ g_object_ref (entry), side };
        name = name_survey (lead);
        lead->survey = g_hash_table_lookup (self->surveys, name);
      }
}

static void
start_reading (TttMistakes *self)
{
  static const TttSearchKind kind = { read_matches, on_read, reading_free };
  Reading *reading = g_new0 (Reading, 1);

  for (int i = 0; i < ENTRIES_AT_A_TIME; i++)
    if (reading->count < MATCHES_AT_A_TIME && has_unread_matches (self))
      read_entry (self, reading);

  self->working = g_cancellable_new ();
  ttt_thinker_start (&kind, reading, self, self->working);
}

static char *
name_move (const Inquiry *inquiry)
{
  g_autofree char *id = ttt_puzzle_id_new (inquiry->position);

  return g_strdup_printf ("%s %d", id, inquiry->cell);
}

static void
judge (gpointer data, TttEffort *effort)
{
  Inquiry *inquiry = data;

  inquiry->is_mistake =
      !inquiry->is_known && ttt_survey_judge (inquiry->position, inquiry->step, inquiry->cell,
                                              effort, &inquiry->teaching);
}

static void
on_judged (gpointer owner, gpointer data)
{
  TttMistakes *self = owner;
  const Inquiry *inquiry = data;
  TttSurvey *survey = g_array_index (self->leads, Lead, inquiry->lead).survey;

  self->n_judged += !inquiry->is_known;
  ttt_survey_settle (survey, inquiry->doubt, inquiry->is_mistake ? &inquiry->teaching : NULL);
  if (inquiry->is_mistake)
    offer (self, inquiry->lead, survey->teachings->len - 1);
  else
    g_hash_table_add (self->sound, name_move (inquiry));

  finish_work (self, inquiry->is_mistake);
}

static void
inquiry_free (gpointer data)
{
  Inquiry *inquiry = data;

  ttt_position_unref (inquiry->position);
  g_free (inquiry);
}

/* Judges a move in @doubt, from the newest of the matches that have given fewest puzzles. Returns
 * FALSE if there is none. */
static gboolean
start_judging (TttMistakes *self, TttDoubt doubt)
{
  static const TttSearchKind kind = { judge, on_judged, inquiry_free };
  const Lead *best = NULL;
  g_autoptr (TttMatch) match = NULL;
  g_autofree char *name = NULL;
  Inquiry *inquiry;

  for (guint i = 0; i < self->leads->len && (best == NULL || best->n_offered > 0); i++)
    {
      const Lead *lead = &g_array_index (self->leads, Lead, i);

      if (ttt_survey_get_next_step (lead->survey, doubt) > 0 &&
          (best == NULL || lead->n_offered < best->n_offered))
        best = lead;
    }
  if (best == NULL)
    return FALSE;

  match = ttt_history_entry_dup_match (best->entry);
  inquiry = g_new0 (Inquiry, 1);
  inquiry->lead = best - &g_array_index (self->leads, Lead, 0);
  inquiry->doubt = doubt;
  inquiry->step = ttt_survey_get_next_step (best->survey, doubt);
  inquiry->position = ttt_position_ref (ttt_match_get_position_at (match, inquiry->step - 1));
  inquiry->cell = ttt_position_get_last_move (ttt_match_get_position_at (match, inquiry->step));
  name = name_move (inquiry);
  inquiry->is_known = g_hash_table_contains (self->sound, name);

  self->working = g_cancellable_new ();
  ttt_thinker_start (&kind, inquiry, self, self->working);
  return TRUE;
}

/* Starts the cheapest work that could improve the list. Returns whether more may come. */
static gboolean
start_work (TttMistakes *self)
{
  if (ttt_shortlist_count_matches_with_slips (self->shortlist) == TTT_MAX_PUZZLES)
    return FALSE;

  if (has_unread_matches (self))
    {
      start_reading (self);
      return TRUE;
    }

  return ttt_history_get_loading (self->history) ||
         (ttt_shortlist_count_slips (self->shortlist) < TTT_MAX_PUZZLES &&
          start_judging (self, TTT_DOUBT_SLIP)) ||
         (ttt_shortlist_count (self->shortlist) < TTT_MAX_PUZZLES &&
          start_judging (self, TTT_DOUBT_MISTAKE));
}

static void
go_on (TttMistakes *self)
{
  gboolean searching =
      self->player != NULL && (self->paused || self->working != NULL || start_work (self));

  if (self->searching != searching)
    {
      self->searching = searching;
      g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SEARCHING]);
    }
}

static void
start_again (TttMistakes *self)
{
  ttt_thinker_cancel (&self->working);
  self->n_read = 0;
  g_array_set_size (self->leads, 0);
  ttt_shortlist_free (self->shortlist);
  self->shortlist = ttt_shortlist_new ();
  go_on (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_COUNT]);
}

static void
on_history_changed (TttMistakes *self, guint position)
{
  if (position < self->n_read)
    start_again (self);
  else
    go_on (self);
}

static void
ttt_mistakes_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  if (prop_id == PROP_COUNT)
    g_value_set_int (value, ttt_mistakes_get_count (TTT_MISTAKES (object)));
  else
    g_value_set_boolean (value, ttt_mistakes_get_searching (TTT_MISTAKES (object)));
}

static void
ttt_mistakes_finalize (GObject *object)
{
  TttMistakes *self = TTT_MISTAKES (object);

  ttt_thinker_cancel (&self->working);
  g_object_unref (self->history);
  g_object_unref (self->people);
  g_clear_object (&self->player);
  g_hash_table_unref (self->sound);
  g_hash_table_unref (self->surveys);
  g_array_unref (self->leads);
  ttt_shortlist_free (self->shortlist);

  G_OBJECT_CLASS (ttt_mistakes_parent_class)->finalize (object);
}

static void
ttt_mistakes_class_init (TttMistakesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = ttt_mistakes_get_property;
  object_class->finalize = ttt_mistakes_finalize;

  props[PROP_COUNT] = g_param_spec_int ("count", NULL, NULL, 0, TTT_MAX_PUZZLES, 0, flags);
  props[PROP_SEARCHING] = g_param_spec_boolean ("searching", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
ttt_mistakes_init (TttMistakes *self)
{
  self->sound = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->surveys =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) ttt_survey_free);
  self->leads = g_array_new (FALSE, FALSE, sizeof (Lead));
  g_array_set_clear_func (self->leads, lead_clear);
  self->shortlist = ttt_shortlist_new ();
}

TttMistakes *
ttt_mistakes_new (TttHistory *history, TttPeople *people)
{
  TttMistakes *self = g_object_new (TTT_TYPE_MISTAKES, NULL);

  self->history = g_object_ref (history);
  self->people = g_object_ref (people);
  g_signal_connect_object (history, "items-changed", G_CALLBACK (on_history_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (history, "notify::loading", G_CALLBACK (go_on), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (people, "renamed", G_CALLBACK (start_again), self, G_CONNECT_SWAPPED);
  return self;
}

void
ttt_mistakes_search (TttMistakes *self, TttPlayer *player, int today)
{
  ttt_history_ensure_loaded (self->history);
  g_set_object (&self->player, player);
  self->today = today;
  start_again (self);
}

void
ttt_mistakes_stop (TttMistakes *self)
{
  ttt_thinker_cancel (&self->working);
  g_clear_object (&self->player);
  go_on (self);
}

/* Work in hand is short, and is left to end. */
void
ttt_mistakes_set_paused (TttMistakes *self, gboolean paused)
{
  self->paused = paused;
  go_on (self);
}

int
ttt_mistakes_get_count (TttMistakes *self)
{
  return ttt_shortlist_count (self->shortlist);
}

gboolean
ttt_mistakes_get_searching (TttMistakes *self)
{
  return self->searching;
}

const TttRetry *
ttt_mistakes_get_retry (TttMistakes *self, int index)
{
  return ttt_shortlist_get (self->shortlist, index);
}

guint
ttt_mistakes_get_n_judged (TttMistakes *self)
{
  return self->n_judged;
}

int
ttt_mistakes_get_today (void)
{
  GDate date = { 0 };

  g_date_set_time_t (&date, time (NULL));
  return g_date_get_julian (&date);
}
