#include "model/learn/ttt-shortlist.h"

#include "engine/rules/ttt-shape.h"

typedef struct
{
  TttRetry retry;
  guint age;
  TttShape shape;
} Candidate;

struct _TttShortlist
{
  GPtrArray *candidates;
  GPtrArray *chosen; /* borrowed from those */
  gboolean is_stale;
};

static void
candidate_free (gpointer data)
{
  Candidate *candidate = data;

  ttt_retry_clear (&candidate->retry);
  g_free (candidate);
}

static gboolean
is_slip (const Candidate *candidate)
{
  return candidate->retry.puzzle.slip.kind != TTT_SLIP_NONE;
}

static int
get_difficulty (const Candidate *candidate)
{
  return is_slip (candidate) ? (int) candidate->retry.puzzle.slip.kind : TTT_N_SLIP_KINDS;
}

/* The simplest first, then the newest. */
static int
compare (const Candidate *a, const Candidate *b)
{
  if (get_difficulty (a) != get_difficulty (b))
    return get_difficulty (a) - get_difficulty (b);
  if (a->age != b->age)
    return a->age < b->age ? -1 : 1;

  return b->retry.step - a->retry.step;
}

static int
compare_elements (gconstpointer a, gconstpointer b)
{
  return compare (*(const Candidate *const *) a, *(const Candidate *const *) b);
}

/* What counts against @candidate, given those already chosen. G_MAXINT rules it out. */
static int
get_penalty (TttShortlist *self, const Candidate *candidate)
{
  int penalty = is_slip (candidate) ? 0 : TTT_MAX_PUZZLES;

  for (guint i = 0; i < self->chosen->len; i++)
    {
      const Candidate *other = g_ptr_array_index (self->chosen, i);

      if (g_str_equal (other->shape.key, candidate->shape.key))
        return G_MAXINT;

      penalty += other->age == candidate->age;
    }

  return penalty;
}

static Candidate *
find_next (TttShortlist *self)
{
  Candidate *best = NULL;
  int least = G_MAXINT;

  for (guint i = 0; i < self->candidates->len; i++)
    {
      Candidate *candidate = g_ptr_array_index (self->candidates, i);
      int penalty = get_penalty (self, candidate);

      if (penalty < least || (penalty == least && best != NULL && compare (candidate, best) < 0))
        {
          best = candidate;
          least = penalty;
        }
    }

  return best;
}

static GPtrArray *
get_chosen (TttShortlist *self)
{
  Candidate *next;

  if (!self->is_stale)
    return self->chosen;

  g_ptr_array_set_size (self->chosen, 0);
  while (self->chosen->len < TTT_MAX_PUZZLES && (next = find_next (self)) != NULL)
    g_ptr_array_add (self->chosen, next);

  g_ptr_array_sort (self->chosen, compare_elements);
  self->is_stale = FALSE;
  return self->chosen;
}

TttShortlist *
ttt_shortlist_new (void)
{
  TttShortlist *self = g_new0 (TttShortlist, 1);

  self->candidates = g_ptr_array_new_with_free_func (candidate_free);
  self->chosen = g_ptr_array_new ();
  return self;
}

void
ttt_shortlist_free (TttShortlist *self)
{
  g_ptr_array_unref (self->chosen);
  g_ptr_array_unref (self->candidates);
  g_free (self);
}

void
ttt_shortlist_offer (TttShortlist *self, TttMatch *match, guint age, const TttTeaching *move)
{
  Candidate *candidate = g_new (Candidate, 1);

  candidate->retry = ttt_retry_new (match, move);
  candidate->age = age;
  candidate->shape = ttt_position_get_shape (candidate->retry.puzzle.position);
  g_ptr_array_add (self->candidates, candidate);
  self->is_stale = TRUE;
}

int
ttt_shortlist_count (TttShortlist *self)
{
  return (int) get_chosen (self)->len;
}

int
ttt_shortlist_count_slips (TttShortlist *self)
{
  int count = 0;

  while (count < ttt_shortlist_count (self) && is_slip (self->chosen->pdata[count]))
    count++;

  return count;
}

int
ttt_shortlist_count_matches_with_slips (TttShortlist *self)
{
  int count = 0;

  for (int i = 0; i < ttt_shortlist_count_slips (self); i++)
    {
      const Candidate *candidate = self->chosen->pdata[i];
      gboolean is_new = TRUE;

      for (int j = 0; j < i; j++)
        is_new &= ((const Candidate *) self->chosen->pdata[j])->age != candidate->age;

      count += is_new;
    }

  return count;
}

const TttRetry *
ttt_shortlist_get (TttShortlist *self, int index)
{
  g_return_val_if_fail (index >= 0 && index < ttt_shortlist_count (self), NULL);

  return &((const Candidate *) self->chosen->pdata[index])->retry;
}
