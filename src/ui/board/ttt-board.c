#include "ui/board/ttt-board.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/board/ttt-bands.h"
#include "ui/board/ttt-geometry.h"
#include "ui/board/ttt-loupe.h"
#include "ui/board/ttt-mark.h"
#include "ui/board/ttt-signs.h"
#include "ui/board/ttt-square.h"
#include "ui/layout/ttt-layout.h"
#include "ui/paint/ttt-animation.h"
#include "ui/paint/ttt-style.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-follow.h"
#include "ui/platform/ttt-input.h"
#include "ui/platform/ttt-touch.h"

#define NUMBER_PAD_SIZE 3

/* On a square this wide, the faint mark shows all round a finger. */
#define WIDER_THAN_A_FINGER 96

#define SHAKE_MS 360
#define SHAKES 2
/* As a fraction of a square. */
#define SHAKE_REACH 0.07

#define SMALL_PERCENT 80

struct _TttBoard
{
  GtkWidget parent_instance;

  gboolean may_be_small;
  TttScene scene;
  TttInput *input;
  TttTouch *touch;
  int cursor; /* the square that takes the focus */
  gboolean using_keyboard;
  int hovered;
  int refused;
  TttAnimation shake;

  /* The children, from back to front. Only a board of many blocks has widgets for them. */
  GtkWidget *tray;
  GPtrArray *blocks;
  GPtrArray *squares;
  GtkWidget *bands;
  GPtrArray *marks; /* of the squares, and then of the blocks */
  GtkWidget *signs;
  GtkWidget *loupe;
};

G_DEFINE_FINAL_TYPE (TttBoard, ttt_board, GTK_TYPE_WIDGET)

static guint cell_activated_signal;

static gboolean
is_playable (TttBoard *self, int cell)
{
  return self->scene.playable &&
         ttt_position_check_move (self->scene.position, cell) == TTT_MOVE_LEGAL;
}

static int
find_cell (TttBoard *self, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  return TTT_IS_SQUARE (picked) ? ttt_square_get_cell (TTT_SQUARE (picked)) : TTT_NO_CELL;
}

static int
get_touched (TttBoard *self)
{
  graphene_point_t finger;

  return ttt_touch_get_aim (self->touch, &finger) ? find_cell (self, finger.x, finger.y)
                                                  : TTT_NO_CELL;
}

static int
get_pointed (TttBoard *self)
{
  if (self->using_keyboard && gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    return self->cursor;

  return ttt_input_get_device (self->input) == TTT_DEVICE_TOUCH ? get_touched (self)
                                                                : self->hovered;
}

static void
update_blocks (TttBoard *self, const TttGeometry *geometry)
{
  TttPosition *position = self->scene.position;
  g_autoptr (TttPosition) next = NULL;

  if (self->blocks->len > 0 && is_playable (self, get_pointed (self)))
    next = ttt_position_play (position, get_pointed (self));

  for (int i = 0; i < (int) self->blocks->len; i++)
    {
      GtkWidget *block = g_ptr_array_index (self->blocks, i);
      TttSide winner = ttt_position_get_block_winner (position, i);
      gboolean lit = ttt_position_is_block_playable (position, i);
      gboolean is_linked = self->scene.link_side != TTT_SIDE_NONE && self->scene.link_block == i;
      gboolean is_next = next != NULL && ttt_position_is_block_playable (next, i);
      gboolean is_target = (self->scene.target_blocks >> i & 1) != 0;
      gboolean on_gold =
          ttt_scene_is_on_gold (&self->scene, ttt_geometry_get_middle_cell (geometry, i));
      TttSide turn = ttt_position_get_turn (position);
      TttSide side = lit ? turn : winner;

      if (is_next)
        side = ttt_side_other (turn);
      if (is_linked)
        side = ttt_side_other (self->scene.link_side);
      if (is_target)
        side = TTT_SIDE_O;

      ttt_mark_set (g_ptr_array_index (self->marks, self->squares->len + i), winner,
                    on_gold ? TTT_MARK_ON_GOLD : TTT_MARK_PLAYED);
      ttt_widget_set_side (block, side);
      ttt_widget_set_class (block, "won", winner != TTT_SIDE_NONE);
      ttt_widget_set_class (block, "lit", lit);
      ttt_widget_set_class (block, "next", is_next || is_linked);
      ttt_widget_set_class (block, "target", is_target);
    }
}

static void
update_loupe (TttBoard *self)
{
  int cell = get_touched (self);
  gboolean is_hidden = is_playable (self, cell) &&
                       gtk_widget_get_width (self->squares->pdata[cell]) < WIDER_THAN_A_FINGER;

  ttt_loupe_show (TTT_LOUPE (self->loupe), self->scene.position, is_hidden ? cell : TTT_NO_CELL);
  if (is_hidden)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
update (TttBoard *self)
{
  const TttScene *scene = &self->scene;
  TttGeometry geometry = ttt_geometry_new (scene->position, 0);
  TttLines winning = ttt_position_get_winning_lines (scene->position);
  int last_move = ttt_position_get_last_move (scene->position);
  int pointed = get_pointed (self);

  for (int cell = 0; cell < (int) self->squares->len; cell++)
    {
      const TttSquareState state = {
        .playable = is_playable (self, cell),
        .pointed = cell == pointed,
        .highlighted = scene->show_last_move && cell == last_move,
        .winning = ttt_geometry_lines_cross (&geometry, &winning, cell),
        .gold = scene->gold,
        .suggested = cell == scene->suggested_cell ? scene->suggested_side : TTT_SIDE_NONE,
        .held = cell == scene->held_cell ? scene->held_side : TTT_SIDE_NONE,
        .taken_back = cell == scene->taken_back_cell ? scene->taken_back_side : TTT_SIDE_NONE,
        .example = ttt_geometry_lines_cross (&geometry, &scene->examples, cell),
        .in_danger = ttt_scene_is_danger (scene, cell),
      };

      ttt_square_show (g_ptr_array_index (self->squares, cell), scene->position, &state);
    }

  update_blocks (self, &geometry);
  update_loupe (self);
}

static int
get_distance (int size, int from, int to)
{
  return abs (from / size - to / size) + abs (from % size - to % size);
}

/* Moves the cursor to the middle of the nearest lit board, or as near to that as can be played. */
static void
follow_lit_board (TttBoard *self)
{
  const TttPosition *position = self->scene.position;
  TttGeometry geometry = ttt_geometry_new (position, 0);
  int size = geometry.size;
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_position_get_legal_moves (position, moves);
  int from = self->cursor;
  int best = G_MAXINT;

  for (int i = 0; i < n_moves; i++)
    {
      int block = ttt_position_get_block_of (position, moves[i]);
      int middle = ttt_geometry_get_middle_cell (&geometry, block);
      int cost = size * get_distance (size, from, middle) + get_distance (size, middle, moves[i]);

      if (cost < best)
        {
          best = cost;
          self->cursor = moves[i];
        }
    }

  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* GTK hides its own focus ring a few seconds after a key, which is too soon for a child who is
 * thinking. This one stays until another device is used. */
static void
set_using_keyboard (TttBoard *self, gboolean using_keyboard)
{
  self->using_keyboard = using_keyboard;
  ttt_widget_set_class (self, "keyboard", using_keyboard);
}

static void
on_input_changed (TttBoard *self)
{
  if (ttt_input_get_device (self->input) != TTT_DEVICE_KEY)
    set_using_keyboard (self, FALSE);
  if (self->squares->len > 0)
    update (self);
}

static void
on_square_clicked (TttSquare *square, TttBoard *self)
{
  set_using_keyboard (self, ttt_input_get_device (self->input) == TTT_DEVICE_KEY);
  g_signal_emit (self, cell_activated_signal, 0, ttt_square_get_cell (square));
}

static void
on_tapped (TttBoard *self, double x, double y)
{
  int cell = find_cell (self, x, y);

  if (cell == TTT_NO_CELL)
    return;

  gtk_widget_grab_focus (g_ptr_array_index (self->squares, cell));
  g_signal_emit (self, cell_activated_signal, 0, cell);
}

static void
on_square_flags_changed (TttSquare *square, GtkStateFlags old_flags, TttBoard *self)
{
  GtkStateFlags flags = gtk_widget_get_state_flags (GTK_WIDGET (square));
  GtkStateFlags changed = flags ^ old_flags;
  int cell = ttt_square_get_cell (square);

  if (changed & flags & GTK_STATE_FLAG_FOCUSED)
    self->cursor = cell;

  if (changed & flags & GTK_STATE_FLAG_PRELIGHT)
    self->hovered = cell;
  else if ((changed & GTK_STATE_FLAG_PRELIGHT) && self->hovered == cell)
    self->hovered = TTT_NO_CELL;

  if (changed & (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUSED))
    update (self);
}

/* The old squares may not fit the new position, so nothing that they say is heard any more. */
static void
disconnect_squares (TttBoard *self)
{
  for (guint i = 0; i < self->squares->len; i++)
    g_signal_handlers_disconnect_by_data (g_ptr_array_index (self->squares, i), self);
}

static void
remove_children (TttBoard *self)
{
  g_ptr_array_set_size (self->blocks, 0);
  g_ptr_array_set_size (self->squares, 0);
  g_ptr_array_set_size (self->marks, 0);
  ttt_animation_stop (&self->shake);
  ttt_widget_unparent_children (self);
}

static GtkWidget *
add_child (TttBoard *self, GtkWidget *child)
{
  gtk_widget_set_parent (child, GTK_WIDGET (self));
  return child;
}

/* A child that is nothing but what the style sheet paints for it. */
static GtkWidget *
add_surface (TttBoard *self, const char *css_name)
{
  return add_child (self, g_object_new (GTK_TYPE_BOX, "css-name", css_name, "accessible-role",
                                        GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
}

static void
build_children (TttBoard *self)
{
  TttGeometry geometry = ttt_geometry_new (self->scene.position, 0);
  int n_blocks = ttt_geometry_count_blocks (&geometry);
  int n_cells = geometry.size * geometry.size;
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  disconnect_squares (self);
  if (had_focus)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);

  remove_children (self);
  self->cursor = n_cells / 2;
  self->hovered = TTT_NO_CELL;
  self->refused = 0;

  ttt_widget_set_class (self, "many", n_blocks > 1);
  self->tray = add_surface (self, "tray");
  for (int i = 0; n_blocks > 1 && i < n_blocks; i++)
    g_ptr_array_add (self->blocks, add_surface (self, "block"));
  for (guint i = 0; i < n_cells + self->blocks->len; i++)
    g_ptr_array_add (self->marks, ttt_mark_new ());

  for (int cell = 0; cell < n_cells; cell++)
    {
      GtkWidget *square =
          add_child (self, ttt_square_new (cell, g_ptr_array_index (self->marks, cell)));

      g_signal_connect (square, "clicked", G_CALLBACK (on_square_clicked), self);
      g_signal_connect (square, "state-flags-changed", G_CALLBACK (on_square_flags_changed), self);
      g_ptr_array_add (self->squares, square);
    }

  self->bands = add_child (self, ttt_bands_new ());
  for (guint i = 0; i < self->marks->len; i++)
    add_child (self, g_ptr_array_index (self->marks, i));
  self->signs = add_child (self, ttt_signs_new ());
  self->loupe = add_child (self, ttt_loupe_new ());

  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
ttt_board_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  TttPosition *position = TTT_BOARD (widget)->scene.position;

  *minimum = *natural = position != NULL ? ttt_geometry_get_min_side (position) : 0;
  if (TTT_BOARD (widget)->may_be_small)
    *minimum = *minimum * SMALL_PERCENT / 100;
}

/* Places a square or a block at @area within @tray, and its mark on it. */
static void
place_with_mark (gpointer child, gpointer mark, GdkRectangle area, const GdkRectangle *tray)
{
  area.x += tray->x;
  area.y += tray->y;
  ttt_widget_place (child, area.x, area.y, area.width, area.height);

  area = ttt_geometry_get_mark (area);
  ttt_widget_place (mark, area.x, area.y, area.width, area.height);
}

static void
place_square (TttBoard *self, const TttGeometry *geometry, int cell, const GdkRectangle *tray)
{
  GdkRectangle area = ttt_geometry_get_square (geometry, cell);
  GdkRectangle reach = ttt_geometry_get_reach (geometry, cell, tray->width);

  reach.x -= area.x;
  reach.y -= area.y;
  ttt_square_set_reach (self->squares->pdata[cell], reach);
  place_with_mark (self->squares->pdata[cell], self->marks->pdata[cell], area, tray);
}

/* It may stand out over the board's neighbours. */
static void
place_loupe (TttBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  graphene_point_t finger;
  graphene_rect_t room;

  if (ttt_touch_get_aim (self->touch, &finger) &&
      gtk_widget_compute_bounds (gtk_widget_get_parent (widget), widget, &room))
    ttt_loupe_place (TTT_LOUPE (self->loupe), finger, &room);
}

static void
ttt_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TttBoard *self = TTT_BOARD (widget);
  int side = MIN (width, height);
  const GdkRectangle tray = { (width - side) / 2, (height - side) / 2, side, side };
  int n_cells = (int) self->squares->len;
  TttGeometry geometry;

  if (self->scene.position == NULL)
    return;

  geometry = ttt_geometry_new (self->scene.position, side);
  for (int i = 0; i < n_cells; i++)
    place_square (self, &geometry, i, &tray);
  for (int i = 0; i < (int) self->blocks->len; i++)
    place_with_mark (self->blocks->pdata[i], self->marks->pdata[n_cells + i],
                     ttt_geometry_get_block (&geometry, i), &tray);

  ttt_widget_place (self->tray, tray.x, tray.y, side, side);
  ttt_widget_place (self->bands, tray.x, tray.y, side, side);
  ttt_widget_place (self->signs, tray.x, tray.y, side, side);
  place_loupe (self);
}

static float
get_shake (TttBoard *self, GtkWidget *child)
{
  double time = ttt_animation_get_time (&self->shake);
  GtkWidget *square = self->squares->pdata[self->refused];

  if (time >= 1 || (child != square && child != self->marks->pdata[self->refused]))
    return 0;

  return (float) round (SHAKE_REACH * gtk_widget_get_width (square) * (1 - time) *
                        sin (2 * G_PI * SHAKES * time));
}

static void
ttt_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot,
                              &GRAPHENE_POINT_INIT (get_shake (TTT_BOARD (widget), child), 0));
      gtk_widget_snapshot_child (widget, child, snapshot);
      gtk_snapshot_restore (snapshot);
    }
}

static gboolean
ttt_board_grab_focus (GtkWidget *widget)
{
  TttBoard *self = TTT_BOARD (widget);

  return self->squares->len > 0 &&
         gtk_widget_grab_focus (g_ptr_array_index (self->squares, self->cursor));
}

/* The board is one stop for Tab. The arrows move within it, and stop at its edges. */
static gboolean
ttt_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  TttBoard *self = TTT_BOARD (widget);
  gboolean has_focus = gtk_widget_get_focus_child (widget) != NULL;

  if (self->squares->len == 0 ||
      (has_focus && (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)))
    return FALSE;

  if (has_focus)
    {
      int size = ttt_position_get_size (self->scene.position);
      int row = self->cursor / size + (direction == GTK_DIR_DOWN) - (direction == GTK_DIR_UP);
      int column = self->cursor % size + (direction == GTK_DIR_RIGHT) - (direction == GTK_DIR_LEFT);

      self->cursor = CLAMP (row, 0, size - 1) * size + CLAMP (column, 0, size - 1);
    }

  /* GTK also comes here when the focused widget goes, whatever made it go. */
  set_using_keyboard (self, ttt_input_get_device (self->input) == TTT_DEVICE_KEY);
  gtk_widget_grab_focus (widget);
  update (self);
  return TRUE;
}

static void
ttt_board_dispose (GObject *object)
{
  disconnect_squares (TTT_BOARD (object));
  remove_children (TTT_BOARD (object));

  G_OBJECT_CLASS (ttt_board_parent_class)->dispose (object);
}

static void
ttt_board_finalize (GObject *object)
{
  TttBoard *self = TTT_BOARD (object);

  g_clear_pointer (&self->scene.position, ttt_position_unref);
  g_object_unref (self->input);
  g_object_unref (self->touch);
  g_ptr_array_unref (self->blocks);
  g_ptr_array_unref (self->squares);
  g_ptr_array_unref (self->marks);

  G_OBJECT_CLASS (ttt_board_parent_class)->finalize (object);
}

static void
ttt_board_class_init (TttBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = ttt_board_dispose;
  object_class->finalize = ttt_board_finalize;
  widget_class->measure = ttt_board_measure;
  widget_class->size_allocate = ttt_board_size_allocate;
  widget_class->snapshot = ttt_board_snapshot;
  widget_class->grab_focus = ttt_board_grab_focus;
  widget_class->focus = ttt_board_focus;

  cell_activated_signal = g_signal_new ("cell-activated", TTT_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ttt_board_init (TttBoard *self)
{
  self->blocks = g_ptr_array_new ();
  self->squares = g_ptr_array_new ();
  self->marks = g_ptr_array_new ();
  self->input = ttt_input_dup ();
  ttt_follow (self, self->input, "notify::device", G_CALLBACK (on_input_changed));
  self->touch = ttt_touch_new (GTK_WIDGET (self));
  ttt_follow (self, self->touch, "aimed", G_CALLBACK (on_input_changed));
  ttt_follow (self, self->touch, "tapped", G_CALLBACK (on_tapped));
  ttt_widget_set_accessible_name (self, _ ("Board"));
}

void
ttt_board_show (TttBoard *self, const TttScene *scene)
{
  g_autoptr (TttPosition) old = NULL;

  g_return_if_fail (TTT_IS_BOARD (self));

  old = self->scene.position;
  self->scene = *scene;
  ttt_position_ref (self->scene.position);

  if (old == NULL || ttt_position_get_variant (old) != ttt_position_get_variant (scene->position))
    build_children (self);

  ttt_bands_show (TTT_BANDS (self->bands), scene);
  ttt_signs_show (TTT_SIGNS (self->signs), scene);
  update (self);
}

void
ttt_board_animate_move (TttBoard *self)
{
  int cell;

  g_return_if_fail (TTT_IS_BOARD (self));

  cell = ttt_position_get_last_move (self->scene.position);
  g_return_if_fail (cell != TTT_NO_CELL);

  gtk_widget_remove_css_class (GTK_WIDGET (self), "refused");
  ttt_mark_draw_in (g_ptr_array_index (self->marks, cell));

  /* A small board takes no move once it is won, so if it has a mark, this move won it. */
  if (self->blocks->len > 0)
    ttt_mark_draw_in (g_ptr_array_index (
        self->marks, self->squares->len + ttt_position_get_block_of (self->scene.position, cell)));

  ttt_bands_draw_in (TTT_BANDS (self->bands));
  for (guint i = 0; i < self->marks->len; i++)
    ttt_mark_darken (g_ptr_array_index (self->marks, i));
}

void
ttt_board_begin_turn (TttBoard *self)
{
  g_return_if_fail (TTT_IS_BOARD (self));

  gtk_widget_remove_css_class (GTK_WIDGET (self), "refused");
  if (self->scene.playable && self->blocks->len > 0 && !is_playable (self, self->cursor))
    follow_lit_board (self);
}

void
ttt_board_refuse (TttBoard *self, int cell)
{
  g_return_if_fail (TTT_IS_BOARD (self));
  g_return_if_fail (cell >= 0 && cell < (int) self->squares->len);

  self->refused = cell;
  gtk_widget_add_css_class (GTK_WIDGET (self), "refused");
  ttt_animation_start (&self->shake, GTK_WIDGET (self), 0, SHAKE_MS);
}

gboolean
ttt_board_activate_digit (TttBoard *self, int digit)
{
  int row = NUMBER_PAD_SIZE - 1 - (digit - 1) / NUMBER_PAD_SIZE;

  g_return_val_if_fail (TTT_IS_BOARD (self), FALSE);
  g_return_val_if_fail (digit >= 1 && digit <= 9, FALSE);

  if (self->squares->len != NUMBER_PAD_SIZE * NUMBER_PAD_SIZE)
    return FALSE;

  self->cursor = row * NUMBER_PAD_SIZE + (digit - 1) % NUMBER_PAD_SIZE;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  g_signal_emit (self, cell_activated_signal, 0, self->cursor);
  return TRUE;
}

GtkWidget *
ttt_board_get_square (TttBoard *self, int cell)
{
  g_return_val_if_fail (TTT_IS_BOARD (self), NULL);
  g_return_val_if_fail (cell >= 0 && cell < (int) self->squares->len, NULL);

  return g_ptr_array_index (self->squares, cell);
}

void
ttt_board_allow_small_squares (TttBoard *self)
{
  g_return_if_fail (TTT_IS_BOARD (self));

  self->may_be_small = TRUE;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
