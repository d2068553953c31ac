#include "ui/board/ttt-board.h"

#include <glib/gi18n.h>

#include "ui/board/ttt-geometry.h"
#include "ui/board/ttt-line-layer.h"
#include "ui/board/ttt-mark.h"
#include "ui/board/ttt-square.h"
#include "ui/widgets/ttt-access.h"
#include "ui/widgets/ttt-layout.h"
#include "ui/widgets/ttt-style.h"

#define NUMBER_PAD_SIZE 3

struct _TttBoard
{
  GtkWidget parent_instance;

  TttScene scene;
  int cursor; /* the square that takes the focus */
  gboolean using_keyboard;
  int hovered;

  /* The children, from back to front. Only a board of many blocks has widgets for them. */
  GPtrArray *blocks;
  GPtrArray *squares;
  GtkWidget *guides;
  GtkWidget *strike;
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
get_pointed (TttBoard *self)
{
  if (self->using_keyboard && gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    return self->cursor;

  return self->hovered;
}

static gboolean
is_winning (const TttGeometry *geometry, const TttLines *lines, int cell)
{
  for (int i = 0; i < lines->count; i++)
    if (ttt_geometry_line_crosses (geometry, lines->lines[i], cell))
      return TRUE;

  return FALSE;
}

static void
update_blocks (TttBoard *self)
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
      gboolean is_next = next != NULL && ttt_position_is_block_playable (next, i);
      TttSide side = is_next ? ttt_position_get_turn (next)
                     : lit   ? ttt_position_get_turn (position)
                             : winner;

      ttt_mark_set (TTT_MARK (block), winner, TTT_MARK_PLAYED, TRUE);
      ttt_widget_set_side (block, side);
      ttt_widget_set_class (block, "won", winner != TTT_SIDE_NONE);
      ttt_widget_set_class (block, "lit", lit);
      ttt_widget_set_class (block, "next", is_next);
    }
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
        .winning = is_winning (&geometry, &winning, cell),
        .suggested = cell == scene->suggested_cell ? scene->suggested_side : TTT_SIDE_NONE,
      };

      ttt_square_show (g_ptr_array_index (self->squares, cell), scene->position, &state);
    }

  update_blocks (self);
  ttt_line_layer_set (TTT_LINE_LAYER (self->guides), scene->position, &scene->guides);
  ttt_line_layer_set (TTT_LINE_LAYER (self->strike), scene->position, &winning);
}

/* GTK hides its own focus ring a few seconds after a key, which is too soon for a child who is
 * thinking. This one stays until the pointer is used. */
static void
set_using_keyboard (TttBoard *self, gboolean using_keyboard)
{
  self->using_keyboard = using_keyboard;
  ttt_widget_set_class (self, "keyboard", using_keyboard);
}

static void
on_square_clicked (TttSquare *square, TttBoard *self)
{
  /* With the pointer elsewhere, it was Enter or Space. */
  if (ttt_square_get_cell (square) != self->hovered)
    set_using_keyboard (self, TRUE);

  g_signal_emit (self, cell_activated_signal, 0, ttt_square_get_cell (square));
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
    {
      self->hovered = cell;
      set_using_keyboard (self, FALSE);
    }
  else if ((changed & GTK_STATE_FLAG_PRELIGHT) && self->hovered == cell)
    {
      self->hovered = TTT_NO_CELL;
    }

  if (changed & (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUSED))
    update (self);
}

static void
remove_children (TttBoard *self)
{
  for (guint i = 0; i < self->squares->len; i++)
    g_signal_handlers_disconnect_by_data (g_ptr_array_index (self->squares, i), self);

  g_ptr_array_set_size (self->blocks, 0);
  g_ptr_array_set_size (self->squares, 0);
  ttt_widget_unparent_children (self);
}

static GtkWidget *
add_child (TttBoard *self, GtkWidget *child)
{
  gtk_widget_set_parent (child, GTK_WIDGET (self));
  return child;
}

static void
build_children (TttBoard *self)
{
  TttGeometry geometry = ttt_geometry_new (self->scene.position, 0);
  int n_blocks = ttt_geometry_count_blocks (&geometry);
  int n_cells = geometry.size * geometry.size;
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  if (had_focus)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);

  remove_children (self);
  self->cursor = n_cells / 2;
  self->hovered = TTT_NO_CELL;

  for (int i = 0; n_blocks > 1 && i < n_blocks; i++)
    g_ptr_array_add (self->blocks, add_child (self, ttt_mark_new ()));

  for (int cell = 0; cell < n_cells; cell++)
    {
      GtkWidget *square = add_child (self, ttt_square_new (cell));

      g_signal_connect (square, "clicked", G_CALLBACK (on_square_clicked), self);
      g_signal_connect (square, "state-flags-changed", G_CALLBACK (on_square_flags_changed), self);
      g_ptr_array_add (self->squares, square);
    }

  self->guides = add_child (self, ttt_line_layer_new (TTT_LINE_GUIDE));
  self->strike = add_child (self, ttt_line_layer_new (TTT_LINE_STRIKE));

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
}

static void
place_at (gpointer child, GdkRectangle area, int x, int y)
{
  ttt_widget_place (child, x + area.x, y + area.y, area.width, area.height);
}

static void
ttt_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TttBoard *self = TTT_BOARD (widget);
  int side = MIN (width, height);
  int x = (width - side) / 2;
  int y = (height - side) / 2;
  TttGeometry geometry;

  if (self->scene.position == NULL)
    return;

  geometry = ttt_geometry_new (self->scene.position, side);
  for (int i = 0; i < (int) self->blocks->len; i++)
    place_at (g_ptr_array_index (self->blocks, i), ttt_geometry_get_block (&geometry, i), x, y);
  for (int i = 0; i < (int) self->squares->len; i++)
    place_at (g_ptr_array_index (self->squares, i), ttt_geometry_get_square (&geometry, i), x, y);

  ttt_widget_place (self->guides, x, y, side, side);
  ttt_widget_place (self->strike, x, y, side, side);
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

  set_using_keyboard (self, TRUE);
  gtk_widget_grab_focus (widget);
  update (self);
  return TRUE;
}

static void
ttt_board_dispose (GObject *object)
{
  remove_children (TTT_BOARD (object));

  G_OBJECT_CLASS (ttt_board_parent_class)->dispose (object);
}

static void
ttt_board_finalize (GObject *object)
{
  TttBoard *self = TTT_BOARD (object);

  g_clear_pointer (&self->scene.position, ttt_position_unref);
  g_ptr_array_unref (self->blocks);
  g_ptr_array_unref (self->squares);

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

  update (self);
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
