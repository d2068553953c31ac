#include "model/learn/ttt-mistakes.h"

#include "engine/coach/ttt-coach.h"
#include "model/ttt-thinker.h"

#define ID_LENGTH 16
/* Few enough that the window never waits for them. */
#define MATCHES_AT_A_TIME 100
/* Most moves are sound, and a glance is enough to pass over them. */
#define GLANCE_WORK (TTT_COACH_WORK / 20)

struct _TttMistakes
{
  GObject parent_instance;

  TttHistory *history;
  TttPeople *people;
  TttPlayer *player; /* NULL while stopped */
  int today;

  guint n_read;      /* matches, from the top of the history */
  GQueue suspects;   /* a TttPuzzle with no better move for each move of theirs still to judge */
  GHashTable *sound; /* the moves that were no mistake, for whoever made them */
  GPtrArray *found;  /* of TttPuzzle */
  gboolean searching;

  guint idle_id;
  GCancellable *judging;
};

/* What the worker is given, and fills in. */
typedef struct
{
  TttPuzzle *suspect;
  gboolean is_mistake;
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

static TttPuzzle *
puzzle_dup (const TttPuzzle *puzzle)
{
  TttPuzzle copy = ttt_puzzle_copy (puzzle);

  return g_memdup2 (&copy, sizeof copy);
}

static void
puzzle_free (gpointer puzzle)
{
  ttt_puzzle_clear (puzzle);
  g_free (puzzle);
}

static char *
identify_move (const TttPuzzle *suspect)
{
  g_autofree char *id = ttt_mistakes_identify (suspect->position);

  return g_strdup_printf ("%s %d", id, suspect->mistake);
}

static gboolean
is_worth_judging (TttMistakes *self, const TttPuzzle *suspect)
{
  g_autofree char *move = identify_move (suspect);
  g_autofree char *id = g_strndup (move, ID_LENGTH);

  if (g_hash_table_contains (self->sound, move) ||
      !ttt_people_is_puzzle_due (self->people, self->player, id, self->today))
    return FALSE;

  for (int i = 0; i < ttt_mistakes_get_count (self); i++)
    {
      g_autofree char *other = ttt_mistakes_identify (ttt_mistakes_get_puzzle (self, i)->position);

      if (g_str_equal (id, other))
        return FALSE;
    }

  return TRUE;
}

static gboolean
is_player (TttMistakes *self, TttPlayer *player)
{
  return ttt_player_equal (ttt_people_resolve (self->people, player),
                           ttt_people_resolve (self->people, self->player));
}

/* Queues the player's moves in the next match, the last first. */
static void
read_match (TttMistakes *self)
{
  g_autoptr (TttHistoryEntry) entry =
      g_list_model_get_item (G_LIST_MODEL (self->history), self->n_read++);
  const TttSetup *setup = ttt_history_entry_get_setup (entry);
  gboolean has_x = is_player (self, setup->x);
  gboolean has_o = is_player (self, setup->o);
  int n_skipped = ttt_variant_get_traits (setup->variant)->n_opening_moves;
  g_autoptr (TttMatch) match = NULL;

  if (!has_x && !has_o)
    return;

  match = ttt_history_entry_dup_match (entry);
  for (int step = ttt_match_get_n_moves (match); step > n_skipped; step--)
    {
      const TttPuzzle suspect = {
        .goal = TTT_GOAL_IMPROVE,
        .position = ttt_match_get_position_at (match, step - 1),
        .mistake = ttt_position_get_last_move (ttt_match_get_position_at (match, step)),
      };

      if ((ttt_match_get_mover (match, step) == TTT_SIDE_X ? has_x : has_o) &&
          is_worth_judging (self, &suspect))
        g_queue_push_tail (&self->suspects, puzzle_dup (&suspect));
    }
}

/* A slow win is still a win, and makes no puzzle. */
static gboolean
find_better_move (TttPuzzle *suspect, const TttEffort *effort)
{
  TttJudgement judgement;

  if (!ttt_coach_judge (suspect->position, suspect->mistake, effort, &judgement))
    return FALSE;

  suspect->better = judgement.better.cell;
  return judgement.verdict != TTT_VERDICT_OK && judgement.verdict != TTT_VERDICT_DELAYS_WIN;
}

static void
inquiry_free (gpointer data)
{
  Inquiry *inquiry = data;

  puzzle_free (inquiry->suspect);
  g_free (inquiry);
}

static void
judge (gpointer data, TttEffort *effort)
{
  Inquiry *inquiry = data;
  TttEffort glance = *effort;

  glance.n_expansions = GLANCE_WORK;
  inquiry->is_mistake =
      find_better_move (inquiry->suspect, &glance) && find_better_move (inquiry->suspect, effort);
}

static void
on_judged (gpointer owner, gpointer data)
{
  TttMistakes *self = owner;
  const Inquiry *inquiry = data;

  if (inquiry->is_mistake)
    g_ptr_array_add (self->found, puzzle_dup (inquiry->suspect));
  else
    g_hash_table_add (self->sound, identify_move (inquiry->suspect));

  g_clear_object (&self->judging);
  go_on (self);
  if (inquiry->is_mistake)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_COUNT]);
}

static const TttSearchKind inquiry_kind = { judge, on_judged, inquiry_free };

static void
judge_next_suspect (TttMistakes *self)
{
  Inquiry *inquiry = g_new0 (Inquiry, 1);

  inquiry->suspect = g_queue_pop_head (&self->suspects);
  self->judging = g_cancellable_new ();
  ttt_thinker_start (&inquiry_kind, inquiry, self, self->judging);
}

static gboolean
has_unread_matches (TttMistakes *self)
{
  return self->n_read < g_list_model_get_n_items (G_LIST_MODEL (self->history));
}

static gboolean
read_matches (gpointer user_data)
{
  TttMistakes *self = user_data;

  for (int i = 0; i < MATCHES_AT_A_TIME; i++)
    if (g_queue_is_empty (&self->suspects) && has_unread_matches (self))
      read_match (self);

  self->idle_id = 0;
  go_on (self);
  return G_SOURCE_REMOVE;
}

/* Starts whatever comes next, unless something is under way. */
static void
go_on (TttMistakes *self)
{
  gboolean wants_more = self->player != NULL && self->found->len < TTT_MAX_PUZZLES;
  gboolean searching;

  if (self->idle_id != 0 || self->judging != NULL)
    return;

  if (wants_more && !g_queue_is_empty (&self->suspects))
    judge_next_suspect (self);
  else if (wants_more && has_unread_matches (self))
    self->idle_id = g_idle_add (read_matches, self);

  searching = self->idle_id != 0 || self->judging != NULL ||
              (wants_more && ttt_history_get_loading (self->history));
  if (self->searching != searching)
    {
      self->searching = searching;
      g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SEARCHING]);
    }
}

static void
drop_work (TttMistakes *self)
{
  g_clear_handle_id (&self->idle_id, g_source_remove);
  ttt_thinker_cancel (&self->judging);
  g_queue_clear_full (&self->suspects, puzzle_free);
}

static void
start_again (TttMistakes *self)
{
  drop_work (self);
  self->n_read = 0;
  g_ptr_array_set_size (self->found, 0);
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

  drop_work (self);
  g_object_unref (self->history);
  g_object_unref (self->people);
  g_clear_object (&self->player);
  g_hash_table_unref (self->sound);
  g_ptr_array_unref (self->found);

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
  self->found = g_ptr_array_new_with_free_func (puzzle_free);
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
  drop_work (self);
  g_clear_object (&self->player);
  go_on (self);
}

int
ttt_mistakes_get_count (TttMistakes *self)
{
  return self->found->len;
}

gboolean
ttt_mistakes_get_searching (TttMistakes *self)
{
  return self->searching;
}

const TttPuzzle *
ttt_mistakes_get_puzzle (TttMistakes *self, int index)
{
  g_return_val_if_fail (index >= 0 && index < ttt_mistakes_get_count (self), NULL);

  return g_ptr_array_index (self->found, index);
}

int
ttt_mistakes_get_today (void)
{
  GDate date = { 0 };

  g_date_set_time_t (&date, time (NULL));
  return g_date_get_julian (&date);
}

/* players.json holds these, so what goes into the digest must never change. */
char *
ttt_mistakes_identify (const TttPosition *position)
{
  int size = ttt_position_get_size (position);
  guchar cells[TTT_MAX_CELLS];
  char *digest;

  /* A cell that can be played holds whose turn it is. */
  for (int cell = 0; cell < size * size; cell++)
    cells[cell] = ttt_position_check_move (position, cell) == TTT_MOVE_LEGAL
                      ? ".xo"[ttt_position_get_turn (position)]
                      : ".XO"[ttt_position_get_cell (position, cell)];

  digest = g_compute_checksum_for_data (G_CHECKSUM_SHA1, cells, size * size);
  digest[ID_LENGTH] = '\0';
  return digest;
}
