#include "ui/ttt-navigation.h"

#include <glib/gi18n.h>

#include "model/learn/ttt-better-move.h"
#include "model/play/ttt-options.h"
#include "model/play/ttt-practice.h"
#include "ui/grown-ups/ttt-grown-ups-page.h"
#include "ui/history/ttt-history-page.h"
#include "ui/home/ttt-home-page.h"
#include "ui/learn/ttt-exercise-page.h"
#include "ui/learn/ttt-learn-page.h"
#include "ui/platform/ttt-follow.h"
#include "ui/play/ttt-play-page.h"
#include "ui/replay/ttt-replay-page.h"

struct _TttNavigation
{
  GObject parent_instance;

  TttPageStack *stack;
  TttToast *toast;
  const TttContext *context;
  TttPlaces *places;
  TttNextLesson *next_lesson;
  TttMistakes *mistakes;
  TttPlayPage *home; /* stays at the bottom of the stack */
};

G_DEFINE_FINAL_TYPE (TttNavigation, ttt_navigation, G_TYPE_OBJECT)

static void
push (TttNavigation *self, TttPage *page)
{
  ttt_page_set_toast (page, self->toast);
  ttt_page_stack_push (self->stack, page);
}

static TttPage *
create_play_page (TttNavigation *self, TttGame *game)
{
  TttPage *page = ttt_play_page_new (game, self->context->settings);

  ttt_play_page_set_sound (TTT_PLAY_PAGE (page), self->context->sound);
  return page;
}

static TttPlayer *
dup_solo (TttNavigation *self)
{
  return ttt_options_get_solo (self->context->settings, self->context->people);
}

static void
play_alone (TttNavigation *self)
{
  g_autoptr (TttPlayer) solo = dup_solo (self);

  ttt_options_play_alone (self->context->settings, self->context->game, solo);
  ttt_page_stack_go_home (self->stack);
}

/* Goes on with the match on the board, or starts the next if that is over. A child who came by
 * their own page or by Learn gets their own match instead of somebody else's. */
static void
play_for_real (TttNavigation *self)
{
  if ((ttt_page_stack_holds (self->stack, TTT_TYPE_HOME_PAGE) ||
       ttt_page_stack_holds (self->stack, TTT_TYPE_LEARN_PAGE)) &&
      ttt_options_is_others_match (self->context->settings, self->context->game))
    {
      play_alone (self);
      return;
    }

  ttt_page_stack_go_home (self->stack);
  g_action_group_activate_action (ttt_page_get_actions (TTT_PAGE (self->home)), "play-again", NULL);
}

static void
practise (TttNavigation *self, TttMatch *match, int step, TttSide side)
{
  g_autoptr (TttGame) game =
      ttt_practice_new (g_rand_new (), self->context->people, match, step, side);
  TttPage *page = create_play_page (self, game);

  /* Translators: a noun: the title over a match that does not count. */
  g_object_set (page, "title", _ ("Practice"), NULL);
  ttt_follow (self, game, "done", G_CALLBACK (play_for_real));
  push (self, page);
}

static void
try_from_here (TttNavigation *self, TttMatch *match, int step)
{
  practise (self, match, step, TTT_SIDE_NONE);
}

/* Practice takes the exercise's place, so that Back skips what is solved. */
static void
play_on (TttNavigation *self, TttMatch *match, int step, int side)
{
  ttt_page_stack_pop (self->stack);
  practise (self, match, step, side);
}

static void show_course (TttNavigation *self, TttCourse *course);

/* The lesson takes the place of the exercise that offered it. */
static void
take_lesson (TttNavigation *self, TttPlayer *player, int lesson)
{
  ttt_next_lesson_note_opened (self->next_lesson, player, lesson);
  show_course (self, ttt_places_open_lesson (self->places, player, lesson));
}

static void
show_course (TttNavigation *self, TttCourse *course)
{
  TttPage *page = ttt_exercise_page_new (course, self->context->awards, self->context->sound);

  if (TTT_COURSE_GET_CLASS (course)->leads_to_match)
    ttt_follow (self, page, "done", G_CALLBACK (play_for_real));
  else
    g_signal_connect_swapped (page, "done", G_CALLBACK (ttt_page_stack_pop), self->stack);

  ttt_follow (self, page, "lesson", G_CALLBACK (take_lesson));
  ttt_follow (self, page, "practise", G_CALLBACK (play_on));
  push (self, page);
}

static void
find_better_move (TttNavigation *self, TttMatch *match, const TttTeaching *teachings, int count)
{
  g_autoptr (TttCourse) course = ttt_better_move_new (match, teachings, count);

  show_course (self, course);
}

/* The replay shows the answer once they have tried to find it. */
static void
retry_from_replay (TttNavigation *self,
                   TttMatch *match,
                   const TttTeaching *teaching,
                   int count,
                   TttReplayPage *replay)
{
  g_autoptr (TttCourse) course = ttt_better_move_new (match, teaching, count);
  TttExercise *exercise = ttt_course_get_exercise (course);

  if (ttt_replay_page_shows_answer (replay))
    ttt_exercise_count_as_hinted (exercise);

  ttt_follow (replay, exercise, "missed", G_CALLBACK (ttt_replay_page_show_answer));
  ttt_follow (replay, exercise, "solved", G_CALLBACK (ttt_replay_page_show_answer));
  show_course (self, course);
}

static void
show_learn (TttNavigation *self)
{
  const TttContext *context = self->context;
  g_autoptr (TttPlayer) player = ttt_options_get_solo (context->settings, context->people);
  TttPage *page;

  ttt_page_stack_go_home (self->stack);
  page =
      ttt_learn_page_new (context->people, player, self->mistakes, self->places, self->next_lesson);
  ttt_follow (self, page, "course", G_CALLBACK (show_course));
  push (self, page);
}

static void
show_first_lesson (TttNavigation *self, int variant)
{
  show_learn (self);
  ttt_learn_page_open_lesson (TTT_LEARN_PAGE (ttt_page_stack_get_top (self->stack)),
                              ttt_lesson_get_first (variant));
}

void
ttt_navigation_show_replay (TttNavigation *self, TttMatch *match)
{
  TttReview *earlier = ttt_offers_get_review (ttt_play_page_get_offers (self->home));
  TttPage *page = ttt_replay_page_new (match, self->context->people, earlier);

  ttt_follow (self, page, "practise", G_CALLBACK (try_from_here));
  ttt_follow (self, page, "find-better-move", G_CALLBACK (retry_from_replay));
  push (self, page);
}

static void
show_turning_point (TttNavigation *self, TttMatch *match)
{
  ttt_navigation_show_replay (self, match);
  ttt_replay_page_seek_deciding_move (TTT_REPLAY_PAGE (ttt_page_stack_get_top (self->stack)));
}

static void
show_last_match (TttNavigation *self)
{
  TttMatch *match = ttt_store_get_last_match (self->context->store);

  if (match != NULL)
    ttt_navigation_show_replay (self, match);
  else
    ttt_toast_show (self->toast, TTT_TOAST_BRIEF, _ ("No match found."));
}

static void
update_history_owner (TttNavigation *self, TttFaceRow *faces)
{
  g_autoptr (TttPlayer) solo = dup_solo (self);
  TttPlayer *chosen = ttt_face_row_get_chosen (faces);

  g_object_set (gtk_widget_get_ancestor (GTK_WIDGET (faces), TTT_TYPE_PAGE), "owner",
                chosen != NULL ? chosen : solo, NULL);
}

/* @player is NULL for everyone. */
static void
push_history (TttNavigation *self, TttPlayer *player)
{
  TttPage *page =
      ttt_history_page_new (ttt_store_get_history (self->context->store), self->context->people);
  TttFaceRow *faces = ttt_history_page_get_faces (TTT_HISTORY_PAGE (page));

  if (player != NULL)
    ttt_face_row_choose (faces, player);

  update_history_owner (self, faces);
  ttt_follow (self, faces, "changed", G_CALLBACK (update_history_owner));
  ttt_follow (self, page, "replay", G_CALLBACK (ttt_navigation_show_replay));
  push (self, page);
}

static void
edit_history (TttNavigation *self)
{
  TttPage *page = ttt_history_page_new_for_grown_up (ttt_store_get_history (self->context->store),
                                                     self->context->people);

  ttt_follow (self, page, "replay", G_CALLBACK (ttt_navigation_show_replay));
  push (self, page);
}

static void
show_grown_ups (TttNavigation *self)
{
  const TttContext *context = self->context;
  TttPage *page;

  /* A new page would have nothing to undo. */
  if (TTT_IS_GROWN_UPS_PAGE (ttt_page_stack_get_top (self->stack)))
    return;

  ttt_page_stack_go_home (self->stack);
  ttt_options_pass_to_people (context->settings, context->people);
  page = ttt_grown_ups_page_new (context->store, context->game, context->launcher);
  ttt_follow (self, page, "edit-history", G_CALLBACK (edit_history));
  push (self, page);
}

static void
show_history (TttNavigation *self)
{
  ttt_page_stack_go_home (self->stack);
  push_history (self, NULL);
}

/* A player's page, and where it leads */

static void
show_own_lesson (TttNavigation *self, int lesson)
{
  g_autoptr (TttPlayer) solo = dup_solo (self);

  take_lesson (self, solo, lesson);
}

static void
show_own_matches (TttNavigation *self)
{
  g_autoptr (TttPlayer) solo = dup_solo (self);

  push_history (self, solo);
}

static void
show_moment (TttNavigation *self, TttMatch *match, int step)
{
  ttt_navigation_show_replay (self, match);
  ttt_replay_page_seek (TTT_REPLAY_PAGE (ttt_page_stack_get_top (self->stack)), step);
}

static void
show_solo_page (TttNavigation *self)
{
  const TttContext *context = self->context;
  TttPage *page;

  ttt_page_stack_go_home (self->stack);
  page = ttt_home_page_new (context->settings, context->game,
                            ttt_store_get_history (context->store), self->next_lesson);
  ttt_follow (self, page, "play", G_CALLBACK (play_alone));
  ttt_follow (self, page, "lesson", G_CALLBACK (show_own_lesson));
  ttt_follow (self, page, "matches", G_CALLBACK (show_own_matches));
  ttt_follow (self, page, "moment", G_CALLBACK (show_moment));
  push (self, page);
}

static void
show_page_of (TttNavigation *self, GVariant *name)
{
  g_autoptr (TttPlayer) person = ttt_player_new_person (g_variant_get_string (name, NULL), NULL);

  ttt_people_set_solo (self->context->people, person);
  show_solo_page (self);
}

static void
add_action_with (TttNavigation *self,
                 const char *name,
                 const GVariantType *parameter,
                 GCallback callback)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (name, parameter);

  ttt_follow (self, action, "activate", callback);
  g_action_map_add_action (G_ACTION_MAP (gtk_widget_get_root (GTK_WIDGET (self->stack))),
                           G_ACTION (action));
}

static void
add_action (TttNavigation *self, const char *name, GCallback callback)
{
  add_action_with (self, name, NULL, callback);
}

static void
ttt_navigation_finalize (GObject *object)
{
  g_object_unref (TTT_NAVIGATION (object)->places);
  g_object_unref (TTT_NAVIGATION (object)->mistakes);
  g_object_unref (TTT_NAVIGATION (object)->next_lesson);

  G_OBJECT_CLASS (ttt_navigation_parent_class)->finalize (object);
}

static void
ttt_navigation_class_init (TttNavigationClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_navigation_finalize;
}

static void
ttt_navigation_init (TttNavigation *self)
{
}

TttNavigation *
ttt_navigation_new (TttPageStack *stack, TttToast *toast, const TttContext *context)
{
  TttNavigation *self = g_object_new (TTT_TYPE_NAVIGATION, NULL);
  TttPage *page;

  self->stack = stack;
  self->toast = toast;
  self->context = context;
  self->next_lesson = ttt_next_lesson_new (ttt_store_get_history (context->store), context->people);
  self->places = ttt_places_new (context->people);
  self->mistakes = ttt_mistakes_new (ttt_store_get_history (context->store), context->people);

  add_action (self, "replay", G_CALLBACK (show_last_match));
  add_action (self, "history", G_CALLBACK (show_history));
  add_action (self, "grown-ups", G_CALLBACK (show_grown_ups));
  add_action (self, "learn", G_CALLBACK (show_learn));
  add_action (self, "players", G_CALLBACK (show_solo_page));
  add_action_with (self, "player", G_VARIANT_TYPE_STRING, G_CALLBACK (show_page_of));

  page = create_play_page (self, context->game);
  self->home = TTT_PLAY_PAGE (page);
  ttt_play_page_set_awards (self->home, context->awards, context->sound);
  ttt_follow (self, page, "replay", G_CALLBACK (ttt_navigation_show_replay));
  ttt_follow (self, page, "turning-point", G_CALLBACK (show_turning_point));
  ttt_follow (self, page, "find-better-move", G_CALLBACK (find_better_move));
  ttt_follow (self, page, "lesson", G_CALLBACK (show_first_lesson));
  push (self, page);
  return self;
}
