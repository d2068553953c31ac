#include "ui/board/ttt-story-board.h"

#include "ui/board/ttt-story-scene.h"
#include "ui/layout/ttt-layout.h"
#include "ui/platform/ttt-compat.h"
#include "ui/platform/ttt-resources.h"
#include "ui/widgets/ttt-icon.h"

#define DEMONSTRATION_MS 2700
#define ANSWER_MS 600
#define LINGER_MS 1100
#define COMMENT_MS 1700
/* A rewind rests at each end, and hurries between them. */
#define REWIND_REST_MS 700
#define REWIND_MS 900
#define LONGEST_STRIDE_MS 300

/* The hand's size as a part of the board's, and where its fingertip is as a part of that. */
#define HAND_SIZE 0.2
#define FINGERTIP_X 0.41f
#define FINGERTIP_Y 0.06f

typedef enum
{
  DEMONSTRATION,
  ANSWER,
  REWIND,
} Manner;

struct _TttStoryBoard
{
  GtkWidget parent_instance;

  TttStory story;
  int frame;
  Manner manner;
  int frame_ms;
  int last_frame_ms;
  gboolean telling;
  gboolean paused;
  guint timeout_id;
  int pointed_cell;

  TttBoard *board;
  GtkWidget *hand;
};

G_DEFINE_FINAL_TYPE (TttStoryBoard, ttt_story_board, GTK_TYPE_WIDGET)

enum
{
  SIGNAL_CELL_ACTIVATED,
  SIGNAL_MOVED,
  SIGNAL_TOLD,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static gboolean on_timeout (gpointer user_data);

static gboolean
is_at_last_frame (TttStoryBoard *self)
{
  return self->frame == self->story.n_frames - 1;
}

static int
get_frame_ms (TttStoryBoard *self)
{
  if (self->manner == REWIND && self->frame == 0 && !is_at_last_frame (self))
    return REWIND_REST_MS;

  return is_at_last_frame (self) ? self->last_frame_ms : self->frame_ms;
}

static void
update_timeout (TttStoryBoard *self)
{
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  if (!self->telling || self->paused)
    return;

  /* On a busy machine, a press that was made during this frame is heard before the next. */
  self->timeout_id =
      g_timeout_add_full (GDK_PRIORITY_EVENTS + 1, get_frame_ms (self), on_timeout, self, NULL);
}

static void
stop (TttStoryBoard *self)
{
  self->telling = FALSE;
  update_timeout (self);
  ttt_story_clear (&self->story);
}

static void
show_frame (TttStoryBoard *self, int frame)
{
  TttScene scene = ttt_scene_of_frame (&self->story, frame);
  gboolean points;

  self->frame = frame;
  points = self->manner == DEMONSTRATION && frame % 2 == 0 && !is_at_last_frame (self);
  if (points)
    self->pointed_cell = self->story.frames[frame + 1].clue.cell;

  scene.show_last_move = self->manner == REWIND
                             ? is_at_last_frame (self)
                             : frame > 0 && ttt_position_has_many_blocks (scene.position);
  ttt_board_show (self->board, &scene);
  gtk_widget_set_visible (self->hand, points);
  gtk_widget_queue_allocate (gtk_widget_get_parent (self->hand));

  self->telling = TRUE;
  update_timeout (self);
}

static gboolean
on_timeout (gpointer user_data)
{
  TttStoryBoard *self = user_data;

  self->timeout_id = 0;

  if (is_at_last_frame (self))
    {
      self->telling = FALSE;
      g_signal_emit (self, signals[SIGNAL_TOLD], 0);
    }
  else if (self->manner == REWIND)
    {
      show_frame (self, self->frame + 1);
    }
  else
    {
      show_frame (self, self->frame + 1);
      ttt_board_animate_move (self->board);
      g_signal_emit (self, signals[SIGNAL_MOVED], 0, self->story.frames[self->frame].position);
    }

  return G_SOURCE_REMOVE;
}

static gboolean
place_hand (TttStoryBoard *self, GtkWidget *hand, GdkRectangle *area, GtkWidget *overlay)
{
  GtkWidget *square = ttt_board_get_square (self->board, self->pointed_cell);
  int size =
      (int) (HAND_SIZE * MIN (gtk_widget_get_width (overlay), gtk_widget_get_height (overlay)));
  graphene_rect_t bounds;
  graphene_point_t centre;

  if (!gtk_widget_compute_bounds (square, overlay, &bounds))
    return FALSE;

  graphene_rect_get_center (&bounds, &centre);
  *area = (GdkRectangle){ (int) (centre.x - FINGERTIP_X * size),
                          (int) (centre.y - FINGERTIP_Y * size), size, size };
  return TRUE;
}

static void
on_cell_activated (TttStoryBoard *self, int cell)
{
  g_signal_emit (self, signals[SIGNAL_CELL_ACTIVATED], 0, cell);
}

static void
ttt_story_board_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TttStoryBoard *self = TTT_STORY_BOARD (object);

  if (self->paused == g_value_get_boolean (value))
    return;

  self->paused = g_value_get_boolean (value);
  update_timeout (self);
}

static void
ttt_story_board_dispose (GObject *object)
{
  stop (TTT_STORY_BOARD (object));
  ttt_widget_unparent_children (object);

  G_OBJECT_CLASS (ttt_story_board_parent_class)->dispose (object);
}

static void
ttt_story_board_class_init (TttStoryBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = ttt_story_board_set_property;
  G_OBJECT_CLASS (klass)->dispose = ttt_story_board_dispose;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_boolean ("paused", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  signals[SIGNAL_CELL_ACTIVATED] =
      g_signal_new ("cell-activated", TTT_TYPE_STORY_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 1, G_TYPE_INT);
  signals[SIGNAL_MOVED] = g_signal_new ("moved", TTT_TYPE_STORY_BOARD, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SIGNAL_TOLD] = g_signal_new ("told", TTT_TYPE_STORY_BOARD, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (TTT_TYPE_BOARD);
  g_type_ensure (TTT_TYPE_ICON);

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("board/ttt-story-board"));
  gtk_widget_class_bind_template_child (widget_class, TttStoryBoard, board);
  gtk_widget_class_bind_template_child (widget_class, TttStoryBoard, hand);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_activated);
  gtk_widget_class_bind_template_callback (widget_class, place_hand);
}

static void
ttt_story_board_init (TttStoryBoard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

TttBoard *
ttt_story_board_get_board (TttStoryBoard *self)
{
  return self->board;
}

void
ttt_story_board_show (TttStoryBoard *self, const TttScene *scene)
{
  ttt_board_show (self->board, scene);
  gtk_widget_set_visible (self->hand, FALSE);
  stop (self);
}

static void
tell (TttStoryBoard *self, const TttStory *story, Manner manner, int frame_ms, int last_frame_ms)
{
  stop (self);
  self->story = ttt_story_copy (story);
  self->manner = manner;
  self->frame_ms = frame_ms;
  self->last_frame_ms = last_frame_ms;
  show_frame (self, manner == ANSWER ? 1 : 0);
}

void
ttt_story_board_demonstrate (TttStoryBoard *self, const TttStory *story)
{
  /* The last frame has half as long again as each of the others. */
  int frame_ms = 2 * DEMONSTRATION_MS / (2 * story->n_frames + 1);

  tell (self, story, DEMONSTRATION, frame_ms, 3 * frame_ms / 2);
}

void
ttt_story_board_illustrate (TttStoryBoard *self, const TttStory *story)
{
  TttScene still = ttt_scene_of_frame (story, story->n_frames - 1);

  if (ttt_compat_wants_animation (gtk_widget_get_settings (GTK_WIDGET (self))))
    {
      ttt_story_board_demonstrate (self, story);
      return;
    }

  ttt_story_board_show (self, &still);
  self->pointed_cell = ttt_position_get_last_move (still.position);
  gtk_widget_set_visible (self->hand, TRUE);
}

void
ttt_story_board_answer (TttStoryBoard *self, const TttStory *story, gboolean linger)
{
  tell (self, story, ANSWER, ANSWER_MS, linger ? LINGER_MS : 0);
}

void
ttt_story_board_comment (TttStoryBoard *self, const TttStory *story)
{
  tell (self, story, ANSWER, COMMENT_MS, COMMENT_MS);
}

void
ttt_story_board_rewind (TttStoryBoard *self, const TttStory *story)
{
  gboolean has_lines = story->frames[story->n_frames - 1].clue.lines.count > 0;

  tell (self, story, REWIND, MIN (REWIND_MS / story->n_frames, LONGEST_STRIDE_MS),
        has_lines ? COMMENT_MS : REWIND_REST_MS);
}
