#include "ui/replay/ttt-replay-page.h"

#include <glib/gi18n.h>
#include <math.h>

#include "text/ttt-commentary.h"
#include "text/ttt-phrases.h"
#include "ui/board/ttt-board.h"
#include "ui/frame/ttt-bubble.h"
#include "ui/frame/ttt-stage.h"
#include "ui/layout/ttt-flex-box.h"
#include "ui/paint/ttt-style.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-follow.h"
#include "ui/platform/ttt-input.h"
#include "ui/platform/ttt-resources.h"
#include "ui/replay/ttt-autoplay.h"
#include "ui/replay/ttt-move-heading.h"
#include "ui/replay/ttt-timeline.h"
#include "ui/widgets/ttt-button.h"

struct _TttReplayPage
{
  TttPage parent_instance;

  TttReview *review; /* of the match under today's names */
  int step;
  int told_step;
  gboolean has_asked[TTT_MAX_CELLS + 1]; /* for the better move at that step, or has tried it */
  gboolean seeking;                      /* waiting for the deciding move to be found */
  TttAutoplay *autoplay;

  TttMoveHeading *heading;
  TttBubble *bubble;
  TttBoard *board;
  TttTimeline *timeline;
  GtkWidget *transport;
  GtkWidget *play_button;
  GtkWidget *practise_button;
  GtkWidget *better_button;
  GtkWidget *hint_button;
};

G_DEFINE_FINAL_TYPE (TttReplayPage, ttt_replay_page, TTT_TYPE_PAGE)

static guint practise_signal;
static guint find_better_move_signal;

static int
get_n_moves (TttReplayPage *self)
{
  return ttt_match_get_n_moves (ttt_review_get_match (self->review));
}

static void
set_step (TttReplayPage *self, int step)
{
  gtk_adjustment_set_value (ttt_timeline_get_adjustment (self->timeline), step);
}

static gboolean
is_playing (TttReplayPage *self)
{
  return ttt_autoplay_get_playing (self->autoplay);
}

static gboolean
is_person (TttReplayPage *self, TttSide side)
{
  TttMatch *match = ttt_review_get_match (self->review);

  return side != TTT_SIDE_NONE && !ttt_player_is_computer (ttt_match_get_player (match, side));
}

static const TttTeaching *
get_teaching (TttReplayPage *self)
{
  return ttt_review_get_teaching (self->review, self->step);
}

static gboolean
is_at_persons_mistake (TttReplayPage *self)
{
  return get_teaching (self) != NULL &&
         is_person (self, ttt_match_get_mover (ttt_review_get_match (self->review), self->step));
}

static gboolean
is_answer_hidden (TttReplayPage *self)
{
  return is_at_persons_mistake (self) && !self->has_asked[self->step];
}

/* The dashed square, or TTT_NO_CELL. */
static int
get_answer (TttReplayPage *self)
{
  return get_teaching (self) != NULL && !is_answer_hidden (self) ? get_teaching (self)->better
                                                                 : TTT_NO_CELL;
}

/* At a person's mistake, practice begins just before it, so that they keep their own marks. */
static int
get_practice_step (TttReplayPage *self)
{
  return is_at_persons_mistake (self) ? self->step - 1 : self->step;
}

static void
update_board (TttReplayPage *self, const TttComment *comment)
{
  TttMatch *match = ttt_review_get_match (self->review);
  TttPosition *position = ttt_match_get_position_at (match, self->step);
  TttScene scene = {
    .position = position,
    .show_last_move = TRUE,
    .gold = is_person (self, ttt_position_get_winner (position)),
    .suggested_cell = get_answer (self),
    .guide_side = comment->lines_side,
  };

  if (scene.suggested_cell != TTT_NO_CELL)
    scene.suggested_side = ttt_match_get_mover (match, self->step);

  if (comment->role == TTT_LINES_STOPPED)
    {
      scene.stopped = comment->lines;
      scene.stopper = ttt_position_get_last_move (position);
    }
  else
    {
      scene.guides = comment->lines;
    }

  if (comment->role == TTT_LINES_WAYS)
    ttt_scene_frame_gaps (&scene, &comment->lines, comment->lines_side);

  ttt_board_show (self->board, &scene);
}

static void
update_buttons (TttReplayPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  TttMatch *match = ttt_review_get_match (self->review);
  gboolean at_mistake = is_at_persons_mistake (self);

  gtk_widget_action_set_enabled (widget, "replay.previous", self->step > 0);
  gtk_widget_action_set_enabled (widget, "replay.next", self->step < get_n_moves (self));
  gtk_widget_action_set_enabled (widget, "replay.toggle", get_n_moves (self) > 0);
  gtk_widget_action_set_enabled (widget, "replay.find-better-move", at_mistake);
  gtk_widget_action_set_enabled (
      widget, "replay.practise",
      !ttt_position_is_over (ttt_match_get_position_at (match, get_practice_step (self))));

  /* Try From Here gives up its words to make room. */
  gtk_widget_set_visible (self->better_button, at_mistake);
  g_object_set (self->practise_button, "icon-only", at_mistake, "hexpand", !at_mistake, NULL);
  ttt_widget_set_class (self->practise_button, "round", at_mistake);

  ttt_page_enable_action (TTT_PAGE (self), "hint", is_answer_hidden (self));
  gtk_widget_set_visible (self->hint_button, is_answer_hidden (self));

  ttt_widget_rescue_focus (self);
}

/* What a slip passed over, or that it let a danger in. A shield would say that it stopped one. */
static const char *
find_icon (TttReplayPage *self)
{
  const TttTeaching *teaching = get_teaching (self);

  if (teaching == NULL)
    return NULL;
  if (teaching->slip.kind == TTT_SLIP_NONE)
    return "search";

  return teaching->slip.side ==
                 ttt_match_get_mover (ttt_review_get_match (self->review), self->step)
             ? "trophy"
             : "warning";
}

/* @comment is NULL while the move is being judged. */
static void
tell (TttReplayPage *self, const char *comment)
{
  TttMatch *match = ttt_review_get_match (self->review);
  TttNews shown = ttt_bubble_get_news (self->bubble);
  g_autofree char *heading = ttt_phrases_step (match, self->step);
  g_autofree char *move = self->step > 0 ? ttt_phrases_move (match, self->step) : NULL;
  g_autofree char *event = ttt_phrases_join_spoken (heading, move);
  g_autofree char *square = NULL;
  TttNews news = { .event = event, .words = _ ("Thinking…"), .voicing = TTT_VOICING_HUSH };

  if (comment != NULL && get_answer (self) != TTT_NO_CELL)
    {
      int size = ttt_position_get_size (ttt_match_get_position (match));
      int cell = get_answer (self);

      /* Translators: for a screen reader, after words that point to a better move. */
      square = g_strdup_printf (_ ("The dashed square is row %d, column %d."), cell / size + 1,
                                cell % size + 1);
    }

  if (comment != NULL)
    news = (TttNews){ event, NULL, comment, square,
                      is_playing (self) ? TTT_VOICING_NOW : TTT_VOICING_AT_REST };

  if (self->step != self->told_step || g_strcmp0 (news.words, shown.words) != 0)
    ttt_bubble_tell (self->bubble, &news);
  self->told_step = self->step;
}

static void
update (TttReplayPage *self)
{
  g_auto (TttComment) comment = is_answer_hidden (self)
                                    ? ttt_commentary_comment (self->review, self->step)
                                    : ttt_commentary_answer (self->review, self->step);

  ttt_move_heading_show (self->heading, ttt_review_get_match (self->review), self->step);
  update_board (self, &comment);
  update_buttons (self);
  g_object_set (self->bubble, "icon", find_icon (self), NULL);
  tell (self, self->seeking ? NULL : comment.text);
}

static void
update_play_button (TttReplayPage *self)
{
  /* Translators: a button that stops the replay. */
  const char *pause = _ ("Pause");
  /* Translators: a button that runs through the replay, as on a video. Not to play a game. */
  const char *name = is_playing (self) ? pause : _ ("Play");

  g_object_set (self->play_button, "icon", is_playing (self) ? "pause" : "start", "text", name,
                NULL);
}

static void
stop_autoplay (TttReplayPage *self)
{
  ttt_autoplay_set_playing (self->autoplay, FALSE);
}

static void
play_next_move (TttReplayPage *self)
{
  /* Setting the step first tells this move of the slider from one by the player. */
  self->step++;
  set_step (self, self->step);
  ttt_board_animate_move (self->board);

  ttt_autoplay_set_playing (self->autoplay, self->step < get_n_moves (self));
}

static void
on_slider_moved (TttReplayPage *self, GtkAdjustment *adjustment)
{
  int step = (int) lround (gtk_adjustment_get_value (adjustment));
  gboolean is_forward = step > self->step;

  if (step != self->step)
    stop_autoplay (self);

  self->step = step;
  self->seeking = FALSE;
  ttt_review_prefer (self->review, step);
  update (self);
  if (is_forward)
    ttt_board_animate_move (self->board);
}

static void
on_review_changed (TttReplayPage *self)
{
  if (self->seeking && ttt_review_is_settled (self->review))
    {
      self->seeking = FALSE;
      set_step (self, ttt_review_get_turning_step (self->review));
    }

  update (self);
}

static void
step_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TttReplayPage *self = TTT_REPLAY_PAGE (widget);

  stop_autoplay (self);

  if (g_str_equal (name, "replay.first"))
    set_step (self, 0);
  else if (g_str_equal (name, "replay.last"))
    set_step (self, get_n_moves (self));
  else if (g_str_equal (name, "replay.next") || g_str_equal (name, "replay.right"))
    set_step (self, self->step + 1);
  else
    set_step (self, self->step - 1);
}

/* On the board, which Tab reaches, Left and Right go from square to square. */
static void
on_board_focus_changed (TttReplayPage *self, GParamSpec *pspec, GtkEventControllerFocus *focus)
{
  gboolean steps = !gtk_event_controller_focus_contains_focus (focus);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "replay.left", steps);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "replay.right", steps);
}

static void
toggle_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TttReplayPage *self = TTT_REPLAY_PAGE (widget);

  if (is_playing (self))
    {
      stop_autoplay (self);
      return;
    }

  set_step (self, self->step == get_n_moves (self) ? 0 : self->step + 1);
  ttt_autoplay_set_playing (self->autoplay, self->step < get_n_moves (self));
}

static void
deciding_move_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ttt_replay_page_seek_deciding_move (TTT_REPLAY_PAGE (widget));
}

static void
practise_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TttReplayPage *self = TTT_REPLAY_PAGE (widget);

  g_signal_emit (self, practise_signal, 0, ttt_page_get_match (TTT_PAGE (self)),
                 get_practice_step (self));
}

static void
find_better_move_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TttReplayPage *self = TTT_REPLAY_PAGE (widget);

  g_signal_emit (self, find_better_move_signal, 0, ttt_review_get_match (self->review),
                 get_teaching (self), 1);
}

static void
hint_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TttReplayPage *self = user_data;

  stop_autoplay (self);
  ttt_replay_page_show_answer (self);
}

/* A click on the dashed square goes back to before the mistake, to try that move instead. */
static void
on_cell_activated (TttReplayPage *self, int cell)
{
  g_autoptr (TttInput) input = ttt_input_dup ();

  /* After a click the arrows still step through the match. */
  if (ttt_input_get_device (input) != TTT_DEVICE_KEY)
    gtk_widget_grab_focus (GTK_WIDGET (self));

  if (cell == get_answer (self))
    g_signal_emit (self, practise_signal, 0, ttt_page_get_match (TTT_PAGE (self)), self->step - 1);
}

static gboolean
ttt_replay_page_key_pressed (TttPage *page, char key)
{
  if (key != 'd')
    return FALSE;

  ttt_replay_page_seek_deciding_move (TTT_REPLAY_PAGE (page));
  return TRUE;
}

static void
ttt_replay_page_map (GtkWidget *widget)
{
  TttReplayPage *self = TTT_REPLAY_PAGE (widget);

  GTK_WIDGET_CLASS (ttt_replay_page_parent_class)->map (widget);

  ttt_review_set_paused (self->review, FALSE);
  update (self);
}

static void
ttt_replay_page_unmap (GtkWidget *widget)
{
  TttReplayPage *self = TTT_REPLAY_PAGE (widget);

  if (self->review != NULL)
    {
      stop_autoplay (self);
      ttt_review_set_paused (self->review, TRUE);
    }

  GTK_WIDGET_CLASS (ttt_replay_page_parent_class)->unmap (widget);
}

static gboolean
ttt_replay_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TTT_REPLAY_PAGE (widget)->timeline));
}

static void
ttt_replay_page_dispose (GObject *object)
{
  TttReplayPage *self = TTT_REPLAY_PAGE (object);

  g_clear_object (&self->review);
  g_clear_object (&self->autoplay);

  G_OBJECT_CLASS (ttt_replay_page_parent_class)->dispose (object);
}

static void
ttt_replay_page_class_init (TttReplayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_replay_page_dispose;
  widget_class->map = ttt_replay_page_map;
  widget_class->unmap = ttt_replay_page_unmap;
  widget_class->grab_focus = ttt_replay_page_grab_focus;
  TTT_PAGE_CLASS (klass)->key_pressed = ttt_replay_page_key_pressed;

  practise_signal = g_signal_new ("practise", TTT_TYPE_REPLAY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 2, TTT_TYPE_MATCH, G_TYPE_INT);
  find_better_move_signal =
      g_signal_new ("find-better-move", TTT_TYPE_REPLAY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 3, TTT_TYPE_MATCH, G_TYPE_POINTER, G_TYPE_INT);

  gtk_widget_class_install_action (widget_class, "replay.first", NULL, step_action);
  gtk_widget_class_install_action (widget_class, "replay.previous", NULL, step_action);
  gtk_widget_class_install_action (widget_class, "replay.next", NULL, step_action);
  gtk_widget_class_install_action (widget_class, "replay.left", NULL, step_action);
  gtk_widget_class_install_action (widget_class, "replay.right", NULL, step_action);
  gtk_widget_class_install_action (widget_class, "replay.last", NULL, step_action);
  gtk_widget_class_install_action (widget_class, "replay.toggle", NULL, toggle_action);
  gtk_widget_class_install_action (widget_class, "replay.deciding-move", NULL,
                                   deciding_move_action);
  gtk_widget_class_install_action (widget_class, "replay.practise", NULL, practise_action);
  gtk_widget_class_install_action (widget_class, "replay.find-better-move", NULL,
                                   find_better_move_action);

  g_type_ensure (TTT_TYPE_BOARD);
  g_type_ensure (TTT_TYPE_BUBBLE);
  g_type_ensure (TTT_TYPE_BUTTON);
  g_type_ensure (TTT_TYPE_FLEX_BOX);
  g_type_ensure (TTT_TYPE_MOVE_HEADING);
  g_type_ensure (TTT_TYPE_STAGE);
  g_type_ensure (TTT_TYPE_TIMELINE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("replay/ttt-replay-page"));
  gtk_widget_class_bind_template_child (widget_class, TttReplayPage, heading);
  gtk_widget_class_bind_template_child (widget_class, TttReplayPage, bubble);
  gtk_widget_class_bind_template_child (widget_class, TttReplayPage, board);
  gtk_widget_class_bind_template_child (widget_class, TttReplayPage, timeline);
  gtk_widget_class_bind_template_child (widget_class, TttReplayPage, transport);
  gtk_widget_class_bind_template_child (widget_class, TttReplayPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, TttReplayPage, practise_button);
  gtk_widget_class_bind_template_child (widget_class, TttReplayPage, better_button);
  gtk_widget_class_bind_template_child (widget_class, TttReplayPage, hint_button);
  gtk_widget_class_bind_template_callback (widget_class, on_board_focus_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_activated);
}

static void
never_mirror (GtkWidget *widget)
{
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    never_mirror (child);
}

static void
ttt_replay_page_init (TttReplayPage *self)
{
  static const GActionEntry actions[] = { { "hint", hint_action } };

  ttt_page_add_actions (TTT_PAGE (self), actions, G_N_ELEMENTS (actions));
  gtk_widget_init_template (GTK_WIDGET (self));
  ttt_board_allow_small_squares (self->board);

  self->autoplay = ttt_autoplay_new (TTT_PAGE (self));
  ttt_follow (self, self->autoplay, "due", G_CALLBACK (play_next_move));
  ttt_follow (self, self->autoplay, "notify::playing", G_CALLBACK (update_play_button));
  update_play_button (self);

  /* The buttons and their icons follow the slider, which is never mirrored. */
  never_mirror (self->transport);

  g_signal_connect_swapped (ttt_timeline_get_adjustment (self->timeline), "value-changed",
                            G_CALLBACK (on_slider_moved), self);
}

TttPage *
ttt_replay_page_new (TttMatch *match, TttPeople *people, TttReview *earlier)
{
  g_autoptr (TttMatch) copy = ttt_match_copy (match);
  g_autoptr (TttMatch) resolved = ttt_people_resolve_match (people, match);
  g_autofree char *title = ttt_phrases_versus (ttt_match_get_player (resolved, TTT_SIDE_X),
                                               ttt_match_get_player (resolved, TTT_SIDE_O));
  TttReplayPage *self = g_object_new (TTT_TYPE_REPLAY_PAGE, "title", title, "match", copy, NULL);

  self->review = ttt_review_new_sharing (resolved, earlier);
  ttt_move_heading_set_players (self->heading, people);
  ttt_timeline_set_review (self->timeline, self->review, people);

  g_signal_connect_object (self->review, "changed", G_CALLBACK (on_review_changed), self,
                           G_CONNECT_SWAPPED);
  on_review_changed (self);
  return TTT_PAGE (self);
}

void
ttt_replay_page_seek (TttReplayPage *self, int step)
{
  g_return_if_fail (TTT_IS_REPLAY_PAGE (self));

  stop_autoplay (self);
  set_step (self, step);
}

void
ttt_replay_page_seek_deciding_move (TttReplayPage *self)
{
  g_return_if_fail (TTT_IS_REPLAY_PAGE (self));

  stop_autoplay (self);
  self->seeking = TRUE;
  on_review_changed (self);
}

void
ttt_replay_page_show_answer (TttReplayPage *self)
{
  g_return_if_fail (TTT_IS_REPLAY_PAGE (self));

  self->has_asked[self->step] = TRUE;
  update (self);
}

gboolean
ttt_replay_page_shows_answer (TttReplayPage *self)
{
  g_return_val_if_fail (TTT_IS_REPLAY_PAGE (self), FALSE);

  return get_answer (self) != TTT_NO_CELL;
}
