#include "model/learn/ttt-next-lesson.h"

#include "engine/coach/ttt-slip.h"

#define N_MATCHES 20

struct _TttNextLesson
{
  GObject parent_instance;

  TttHistory *history;
  TttPeople *people;
  TttPlayer *learner; /* who opened the latest lesson, or NULL */
  TttLesson latest;
};

G_DEFINE_FINAL_TYPE (TttNextLesson, ttt_next_lesson, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct
{
  int all;
  int on[TTT_N_VARIANTS];
} Count;

/* A reset leaves the earlier matches behind. */
static gboolean
counts_for (TttNextLesson *self, TttHistoryEntry *entry, TttSide side, TttPlayer *player)
{
  const TttSetup *setup = ttt_history_entry_get_setup (entry);

  return ttt_history_entry_has_player (entry, side, self->people, player) &&
         ttt_people_counts_match (self->people, side == TTT_SIDE_X ? setup->x : setup->o, setup);
}

static void
count_slips (TttNextLesson *self, TttHistoryEntry *entry, TttPlayer *player, Count *counts)
{
  g_autoptr (TttMatch) match = ttt_history_entry_dup_match (entry);
  gboolean is_x = counts_for (self, entry, TTT_SIDE_X, player);
  gboolean is_o = counts_for (self, entry, TTT_SIDE_O, player);

  for (int step = 1; step <= ttt_match_get_n_moves (match); step++)
    {
      int cell = ttt_position_get_last_move (ttt_match_get_position_at (match, step));
      TttSlip slip;

      if ((ttt_match_get_mover (match, step) == TTT_SIDE_X ? is_x : is_o) &&
          ttt_slip_find (ttt_match_get_position_at (match, step - 1), cell, NULL, &slip))
        {
          counts[slip.kind].all++;
          counts[slip.kind].on[ttt_match_get_setup (match)->variant]++;
        }
    }
}

/* The matches of a load come in no order, so nothing is told until its end. */
static void
on_history_changed (TttNextLesson *self)
{
  if (!ttt_history_get_loading (self->history))
    g_signal_emit (self, changed_signal, 0);
}

static void
ttt_next_lesson_finalize (GObject *object)
{
  TttNextLesson *self = TTT_NEXT_LESSON (object);

  g_object_unref (self->history);
  g_object_unref (self->people);
  g_clear_object (&self->learner);

  G_OBJECT_CLASS (ttt_next_lesson_parent_class)->finalize (object);
}

static void
ttt_next_lesson_class_init (TttNextLessonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_next_lesson_finalize;

  changed_signal = g_signal_new ("changed", TTT_TYPE_NEXT_LESSON, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ttt_next_lesson_init (TttNextLesson *self)
{
}

TttNextLesson *
ttt_next_lesson_new (TttHistory *history, TttPeople *people)
{
  TttNextLesson *self = g_object_new (TTT_TYPE_NEXT_LESSON, NULL);

  self->history = g_object_ref (history);
  self->people = g_object_ref (people);
  g_signal_connect_object (history, "items-changed", G_CALLBACK (on_history_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (history, "notify::loading", G_CALLBACK (on_history_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

gboolean
ttt_next_lesson_find (TttNextLesson *self, TttPlayer *player, TttLesson *lesson)
{
  g_autoptr (GPtrArray) entries =
      ttt_history_list_matches_of (self->history, self->people, player, N_MATCHES);
  Count counts[TTT_N_SLIP_KINDS] = { 0 };
  TttSlipKind most = TTT_SLIP_NONE;
  TttVariant board = TTT_VARIANT_CLASSIC;

  for (guint i = 0; i < entries->len; i++)
    count_slips (self, entries->pdata[i], player, counts);

  /* A tie goes to the simpler slip, and to the smaller board. */
  for (TttSlipKind kind = 0; kind < TTT_N_SLIP_KINDS; kind++)
    if (counts[kind].all > counts[most].all)
      most = kind;
  for (TttVariant variant = 0; variant < TTT_N_VARIANTS; variant++)
    if (counts[most].on[variant] > counts[most].on[board])
      board = variant;

  *lesson = most != TTT_SLIP_NONE ? ttt_lesson_for_slip (most, board)
                                  : ttt_next_lesson_find_on_path (self, player);
  return most != TTT_SLIP_NONE;
}

static int
get_stars (TttNextLesson *self, TttPlayer *player, TttLesson lesson)
{
  return ttt_people_get_stars (self->people, player, ttt_lesson_get_key (lesson));
}

TttLesson
ttt_next_lesson_find_on_path (TttNextLesson *self, TttPlayer *player)
{
  gboolean is_learner =
      self->learner != NULL && ttt_player_equal (ttt_people_resolve (self->people, self->learner),
                                                 ttt_people_resolve (self->people, player));
  TttLesson first = is_learner ? self->latest : 0;
  TttLesson next = first;

  for (int i = 1; i < TTT_N_LESSONS; i++)
    {
      TttLesson lesson = (first + i) % TTT_N_LESSONS;

      if (get_stars (self, player, lesson) < get_stars (self, player, next))
        next = lesson;
    }

  return next;
}

void
ttt_next_lesson_note_opened (TttNextLesson *self, TttPlayer *player, TttLesson lesson)
{
  g_set_object (&self->learner, player);
  self->latest = lesson;
  g_signal_emit (self, changed_signal, 0);
}
