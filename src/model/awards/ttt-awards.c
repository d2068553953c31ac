#include "model/awards/ttt-awards.h"

#include "model/awards/ttt-catch-up.h"
#include "model/learn/ttt-better-move.h"
#include "model/players/ttt-people-stickers.h"
#include "model/players/ttt-sticker-rules.h"

/* Few enough that no frame is late for them. */
#define MATCHES_AT_A_TIME 25

/* A match that has ended, and is yet to be counted. */
typedef struct
{
  TttMatch *match;
  int new_stars; /* how many of Buddy's it brought its person to, or 0 if it brought none */
} Result;

struct _TttAwards
{
  GObject parent_instance;

  TttPeople *people;
  TttHistory *history;
  GQueue results;
  GQueue prizes;

  TttCatchUp *catch_up; /* while one is under way */
  gboolean has_history; /* a load has ended */
  guint work_id;

  TttCourse *course;    /* weak */
  gboolean awaits_star; /* the course is a lesson in which its player has none */
  gboolean has_graduated;
};

G_DEFINE_FINAL_TYPE (TttAwards, ttt_awards, G_TYPE_OBJECT)

static guint earned_signal;

static void
result_free (Result *result)
{
  g_object_unref (result->match);
  g_free (result);
}

static gint64
get_start (const TttSetup *setup)
{
  return ttt_stamp_from_time (setup->started);
}

/* Prizes */

static void
add_prize (TttAwards *self, TttPrizeKind kind, int which, TttPlayer *person)
{
  g_queue_push_tail (&self->prizes, ttt_prize_new (kind, which, person));
}

static void
add_any_hat (TttAwards *self, TttPlayer *person, int n_new_stickers)
{
  int count = ttt_people_count_stickers (self->people, person);

  for (TttHat hat = ttt_hat_for_stickers (count - n_new_stickers) + 1;
       hat <= ttt_hat_for_stickers (count); hat++)
    add_prize (self, TTT_PRIZE_HAT, (int) hat, person);
}

static void
award (TttAwards *self, TttPlayer *person, TttSticker sticker, TttMoment moment)
{
  ttt_people_give_sticker (self->people, person, sticker, moment);
  add_prize (self, TTT_PRIZE_STICKER, (int) sticker, person);
  add_any_hat (self, person, 1);
  g_signal_emit (self, earned_signal, 0);
}

static void
drop_lost_prizes (TttAwards *self)
{
  for (GList *link = self->prizes.head, *next; link != NULL; link = next)
    {
      next = link->next;
      if (!ttt_prize_is_kept (link->data, self->people))
        {
          ttt_prize_free (link->data);
          g_queue_delete_link (&self->prizes, link);
        }
    }
}

/* Matches */

static gboolean
is_waiting (TttAwards *self, TttHistoryEntry *entry)
{
  const TttSetup *setup = ttt_history_entry_get_setup (entry);

  for (GList *link = self->results.head; link != NULL; link = link->next)
    {
      const TttSetup *other = ttt_match_get_setup (((Result *) link->data)->match);

      if (get_start (setup) == get_start (other) && ttt_player_equal (setup->x, other->x) &&
          ttt_player_equal (setup->o, other->o))
        return TRUE;
    }

  return FALSE;
}

static int
count_losses_in_history (TttAwards *self, TttPlayer *person)
{
  TttPlayer *player = ttt_people_resolve (self->people, person);
  g_autoptr (GPtrArray) entries = ttt_history_list_matches_of (
      self->history, self->people, player, TTT_GOOD_SPORT_LOSSES + self->results.length);
  int losses = 0;

  for (guint i = entries->len; i > 0; i--)
    {
      TttHistoryEntry *entry = g_ptr_array_index (entries, i - 1);
      TttSide side = ttt_history_entry_has_player (entry, TTT_SIDE_X, self->people, player)
                         ? TTT_SIDE_X
                         : TTT_SIDE_O;

      if (!is_waiting (self, entry) &&
          ttt_catch_up_counts (self->people, ttt_history_entry_get_setup (entry), side))
        losses = ttt_sticker_count_losses (ttt_history_entry_get_winner (entry), side, losses);
    }

  return losses;
}

/* Whoever has the stars has their sticker, so it is new only with the star that no board had. */
static gboolean
is_new (TttAwards *self, const Result *result, TttPlayer *person, TttSticker sticker)
{
  int stars = ttt_sticker_get_stars (sticker);
  int n_boards = 0;

  if (stars == 0)
    return !ttt_people_has_sticker (self->people, person, sticker);

  for (TttVariant variant = 0; variant < TTT_N_VARIANTS; variant++)
    n_boards += ttt_people_get_highest_step (self->people, person, variant) >= stars;

  return result->new_stars == stars && n_boards == 1;
}

static void
count_side (TttAwards *self, const Result *result, TttSide side)
{
  TttMatch *match = result->match;
  TttPlayer *person = ttt_match_get_player (match, side);
  int n_new = 0;
  int losses;

  if (ttt_people_get_counted (self->people, person, &losses) == TTT_STAMP_NEVER)
    losses = count_losses_in_history (self, person);

  for (TttSticker sticker = 0; sticker < TTT_N_STICKERS; sticker++)
    {
      TttMoment moment = { get_start (ttt_match_get_setup (match)),
                           ttt_sticker_find_move (sticker, match, side, losses) };

      if (moment.move == 0)
        continue;

      if (is_new (self, result, person, sticker))
        {
          add_prize (self, TTT_PRIZE_STICKER, (int) sticker, person);
          n_new++;
        }
      ttt_people_give_sticker (self->people, person, sticker, moment);
    }

  add_any_hat (self, person, n_new);
  ttt_people_set_counted (self->people, person,
                          ttt_sticker_count_losses (ttt_match_get_winner (match), side, losses));
}

static gboolean
needs_history (TttAwards *self, TttMatch *match)
{
  for (TttSide side = TTT_SIDE_X; side <= TTT_SIDE_O; side++)
    if (ttt_catch_up_counts (self->people, ttt_match_get_setup (match), side) &&
        ttt_people_get_counted (self->people, ttt_match_get_player (match, side), NULL) ==
            TTT_STAMP_NEVER)
      return TRUE;

  return FALSE;
}

/* Returns FALSE where it has to wait for the history. */
static gboolean
count_next_result (TttAwards *self)
{
  Result *result = g_queue_peek_head (&self->results);
  guint n_prizes = self->prizes.length;

  if (needs_history (self, result->match) && !self->has_history)
    {
      ttt_history_ensure_loaded (self->history);
      return self->has_history;
    }

  /* The winner's come first. */
  for (int i = 0; i < 2; i++)
    {
      TttSide side = (ttt_match_get_winner (result->match) == TTT_SIDE_O) == (i == 0) ? TTT_SIDE_O
                                                                                      : TTT_SIDE_X;

      if (ttt_catch_up_counts (self->people, ttt_match_get_setup (result->match), side))
        count_side (self, result, side);
    }

  result_free (g_queue_pop_head (&self->results));
  if (self->prizes.length > n_prizes)
    g_signal_emit (self, earned_signal, 0);
  return TRUE;
}

static gboolean
work (gpointer data)
{
  TttAwards *self = data;

  if (self->catch_up != NULL)
    {
      if (!ttt_catch_up_advance (self->catch_up, MATCHES_AT_A_TIME))
        g_clear_pointer (&self->catch_up, ttt_catch_up_free);
      return G_SOURCE_CONTINUE;
    }

  if (!g_queue_is_empty (&self->results) && count_next_result (self))
    return G_SOURCE_CONTINUE;

  self->work_id = 0;
  return G_SOURCE_REMOVE;
}

static void
start_work (TttAwards *self)
{
  if (self->work_id == 0)
    self->work_id = g_idle_add (work, self);
}

static void
on_ended (TttAwards *self, TttGame *game)
{
  Result *result = g_new0 (Result, 1);

  result->match = ttt_match_copy (ttt_game_get_record (game));
  result->new_stars = ttt_game_has_climbed (game) ? ttt_game_count_winner_stars (game) : 0;
  g_queue_push_tail (&self->results, result);
  start_work (self);

  /* Buddy is wearing it already, so this goes before any prize that is left from earlier. */
  if (ttt_growth_comes_at (result->new_stars))
    {
      TttPlayer *winner =
          ttt_match_get_player (result->match, ttt_match_get_winner (result->match));

      g_queue_push_head (
          &self->prizes,
          ttt_prize_new (TTT_PRIZE_GROWTH, (int) ttt_growth_for_stars (result->new_stars), winner));
      g_signal_emit (self, earned_signal, 0);
    }
}

/* The history */

static void
catch_up (TttAwards *self)
{
  GListModel *history = G_LIST_MODEL (self->history);
  GPtrArray *entries;

  if (!self->has_history)
    return;

  entries = g_ptr_array_new_full (g_list_model_get_n_items (history), g_object_unref);
  for (guint i = 0; i < g_list_model_get_n_items (history); i++)
    {
      g_autoptr (TttHistoryEntry) entry = g_list_model_get_item (history, i);

      if (!is_waiting (self, entry))
        g_ptr_array_add (entries, g_steal_pointer (&entry));
    }

  g_clear_pointer (&self->catch_up, ttt_catch_up_free);
  self->catch_up = ttt_catch_up_new (self->people, entries);
  start_work (self);
}

static void
on_loading_changed (TttAwards *self)
{
  if (ttt_history_get_loading (self->history))
    return;

  self->has_history = TRUE;
  catch_up (self);
}

/* This is the last chance for them. */
static void
on_deleted (TttAwards *self, GPtrArray *entries)
{
  g_autoptr (TttCatchUp) last = g_steal_pointer (&self->catch_up);

  if (last == NULL && !self->has_history)
    last = ttt_catch_up_new (self->people, g_ptr_array_ref (entries));
  if (last != NULL)
    ttt_catch_up_advance (last, G_MAXUINT);
}

/* Courses */

static void
on_found_unaided (TttAwards *self, TttCourse *course)
{
  const TttRetry *retry = ttt_course_get_retry (course);
  TttPlayer *person = ttt_course_get_player (course);

  /* A match from a file may be a stranger's. */
  if (ttt_people_knows (self->people, person) &&
      !ttt_people_has_sticker (self->people, person, TTT_STICKER_BETTER_MOVE))
    award (self, person, TTT_STICKER_BETTER_MOVE,
           (TttMoment){ get_start (ttt_match_get_setup (retry->match)), retry->step });
}

static void
on_people_edited (TttAwards *self)
{
  TttCourse *course = self->course;
  TttLesson lesson;
  TttSticker sticker;
  gboolean completes_board;

  if (!self->awaits_star || course == NULL || ttt_course_get_stars (course) == 0 ||
      !ttt_course_get_lesson (course, &lesson))
    return;

  self->awaits_star = FALSE;
  sticker = ttt_sticker_for_lessons (ttt_lesson_get_variant (lesson));
  completes_board = ttt_people_has_sticker (self->people, ttt_course_get_player (course), sticker);

  if (completes_board)
    award (self, ttt_course_get_player (course), sticker, TTT_NO_MOMENT);
  self->has_graduated = completes_board || lesson == TTT_N_LESSONS - 1;
}

static void
ttt_awards_finalize (GObject *object)
{
  TttAwards *self = TTT_AWARDS (object);

  g_clear_handle_id (&self->work_id, g_source_remove);
  g_clear_pointer (&self->catch_up, ttt_catch_up_free);
  g_queue_clear_full (&self->results, (GDestroyNotify) result_free);
  g_queue_clear_full (&self->prizes, (GDestroyNotify) ttt_prize_free);
  g_clear_weak_pointer (&self->course);
  g_object_unref (self->history);
  g_object_unref (self->people);

  G_OBJECT_CLASS (ttt_awards_parent_class)->finalize (object);
}

static void
ttt_awards_class_init (TttAwardsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_awards_finalize;

  earned_signal = g_signal_new ("earned", TTT_TYPE_AWARDS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
ttt_awards_init (TttAwards *self)
{
}

static void
follow (TttAwards *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

TttAwards *
ttt_awards_new (TttGame *game, TttHistory *history)
{
  TttAwards *self = g_object_new (TTT_TYPE_AWARDS, NULL);

  self->people = g_object_ref (ttt_game_get_people (game));
  self->history = g_object_ref (history);

  follow (self, game, "ended", G_CALLBACK (on_ended));
  follow (self, history, "notify::loading", G_CALLBACK (on_loading_changed));
  follow (self, history, "deleted", G_CALLBACK (on_deleted));
  follow (self, self->people, "renamed", G_CALLBACK (catch_up));
  follow (self, self->people, "changed", G_CALLBACK (drop_lost_prizes));
  follow (self, self->people, "edited", G_CALLBACK (on_people_edited));
  return self;
}

void
ttt_awards_follow_course (TttAwards *self, TttCourse *course)
{
  TttLesson lesson;

  g_return_if_fail (TTT_IS_AWARDS (self));

  g_set_weak_pointer (&self->course, course);
  if (TTT_IS_BETTER_MOVE (course))
    follow (self, course, "found-unaided", G_CALLBACK (on_found_unaided));

  self->has_graduated = FALSE;
  self->awaits_star = ttt_course_get_lesson (course, &lesson) &&
                      ttt_people_get_stars (self->people, ttt_course_get_player (course),
                                            ttt_lesson_get_key (lesson)) == 0;
}

gboolean
ttt_awards_has_graduated (TttAwards *self)
{
  g_return_val_if_fail (TTT_IS_AWARDS (self), FALSE);

  return self->has_graduated;
}

TttPeople *
ttt_awards_get_people (TttAwards *self)
{
  g_return_val_if_fail (TTT_IS_AWARDS (self), NULL);

  return self->people;
}

gboolean
ttt_awards_is_busy (TttAwards *self)
{
  g_return_val_if_fail (TTT_IS_AWARDS (self), FALSE);

  return self->catch_up != NULL || !g_queue_is_empty (&self->results);
}

const TttPrize *
ttt_awards_peek (TttAwards *self, TttPlayer *const *players)
{
  g_return_val_if_fail (TTT_IS_AWARDS (self), NULL);

  for (GList *link = self->prizes.head; link != NULL; link = link->next)
    for (TttPlayer *const *player = players; *player != NULL; player++)
      if (ttt_prize_belongs_to (link->data, self->people, *player))
        return link->data;

  return NULL;
}

TttPrize *
ttt_awards_take (TttAwards *self, TttPlayer *const *players)
{
  TttPrize *prize = (TttPrize *) ttt_awards_peek (self, players);

  g_queue_remove (&self->prizes, prize);
  return prize;
}
