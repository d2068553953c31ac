#include "ui/play/ttt-play-board.h"

#include "text/ttt-coaching.h"
#include "ui/platform/ttt-follow.h"
#include "ui/platform/ttt-input.h"

struct _TttPlayBoard
{
  GObject parent_instance;

  TttOffers *offers;
  TttGame *game;
  TttBoard *board;
  GtkWidget *play_again;
  TttInput *input;
  guint lull_id; /* keeps the focus from Play Again */
};

G_DEFINE_FINAL_TYPE (TttPlayBoard, ttt_play_board, G_TYPE_OBJECT)

/* A winning line through the middle, clear of the computer's opening move. */
static TttLines
find_examples (const TttPosition *position)
{
  const TttTraits *traits = ttt_position_get_traits (position);
  int row = traits->size / 2;

  if (ttt_position_get_last_move (position) / traits->size == row)
    row--;

  return (TttLines){ 1, { { row * traits->size, row * traits->size + traits->run - 1 } } };
}

static void
show_hint (TttScene *scene, const TttAdvice *hint)
{
  g_autoptr (TttPosition) next = ttt_position_play (scene->position, hint->cell);

  scene->suggested_side = ttt_position_get_turn (scene->position);
  scene->suggested_cell = hint->cell;
  scene->guides = hint->lines;
  scene->guide_side = hint->lines_side;

  scene->link_cell = hint->cell;
  scene->link_block = ttt_coaching_find_destination (next);
  if (scene->link_block != TTT_NO_BLOCK)
    scene->link_side = scene->suggested_side;
}

static void
show_warning (TttScene *scene, const TttSlip *slip, int held_cell)
{
  scene->held_side = ttt_position_get_turn (scene->position);
  scene->held_cell = held_cell;
  scene->guides = slip->lines;
  scene->guide_side = slip->side;
  if (slip->side == scene->held_side)
    return;

  ttt_scene_frame_gaps (scene, &slip->lines, slip->side);

  /* A child plays on the frame, so a trap's crossing has one only where that would stop it. */
  if (slip->kind == TTT_SLIP_TRAP &&
      ttt_slip_kind_is_met_by (slip->kind, scene->position, slip->cell))
    scene->dangers[scene->n_dangers++] = slip->cell;
}

static void
update (TttPlayBoard *self)
{
  TttPosition *position = ttt_game_get_position (self->game);
  TttAdviser *adviser = ttt_game_get_adviser (self->game);
  const TttAdvice *hint = ttt_adviser_get_hint (adviser);
  const TttSlip *slip = ttt_adviser_get_slip (adviser);
  TttScene scene = {
    .position = position,
    .playable = ttt_game_can_play (self->game),
    /* Among many marks, the newest is easy to miss. */
    .show_last_move =
        !ttt_position_get_traits (position)->is_small && !ttt_position_is_over (position),
    .gold = ttt_match_is_won_by_person (ttt_game_get_match (self->game)),
  };

  if (hint != NULL)
    show_hint (&scene, hint);
  else if (slip != NULL)
    show_warning (&scene, slip, ttt_adviser_get_held_cell (adviser));
  else if (ttt_offers_wants_example (self->offers))
    scene.examples = find_examples (position);

  ttt_board_show (self->board, &scene);
}

static void
on_changed (TttPlayBoard *self)
{
  update (self);
  ttt_board_begin_turn (self->board);
}

static void
on_cell_activated (TttPlayBoard *self, int cell)
{
  /* A click during the computer's turn, or on a finished board, is not worth a telling-off. */
  if (!ttt_game_can_play (self->game))
    return;

  ttt_game_play (self->game, cell, NULL);

  /* A move that the Helper holds is played by choosing it again, which a double click is not. */
  if (cell == ttt_adviser_get_held_cell (ttt_game_get_adviser (self->game)))
    ttt_input_spend_press (self->input);
}

static void
on_ending_seen (gpointer user_data)
{
  TttPlayBoard *self = user_data;

  self->lull_id = 0;

  /* Somebody who has moved the focus themselves keeps it. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->board)) != NULL)
    gtk_widget_grab_focus (self->play_again);
}

static void
on_ended (TttPlayBoard *self)
{
  g_clear_handle_id (&self->lull_id, g_source_remove);
  self->lull_id = ttt_input_add_lull (self->input, on_ending_seen, self);
}

static void
on_started (TttPlayBoard *self)
{
  g_clear_handle_id (&self->lull_id, g_source_remove);
  ttt_input_spend_press (self->input);
}

static void
ttt_play_board_finalize (GObject *object)
{
  TttPlayBoard *self = TTT_PLAY_BOARD (object);

  g_clear_handle_id (&self->lull_id, g_source_remove);
  g_object_unref (self->input);

  G_OBJECT_CLASS (ttt_play_board_parent_class)->finalize (object);
}

static void
ttt_play_board_class_init (TttPlayBoardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_play_board_finalize;
}

static void
ttt_play_board_init (TttPlayBoard *self)
{
}

TttPlayBoard *
ttt_play_board_new (TttOffers *offers, TttBoard *board, GtkWidget *play_again)
{
  TttGame *game = ttt_offers_get_game (offers);
  TttPlayBoard *self = g_object_new (TTT_TYPE_PLAY_BOARD, NULL);

  self->offers = offers;
  self->game = game;
  self->board = board;
  self->play_again = play_again;
  self->input = ttt_input_dup ();

  ttt_follow (self, board, "cell-activated", G_CALLBACK (on_cell_activated));
  ttt_follow (self, game, "changed", G_CALLBACK (on_changed));
  ttt_follow (board, game, "changed::moved", G_CALLBACK (ttt_board_animate_move));
  ttt_follow (board, game, "changed::redone", G_CALLBACK (ttt_board_animate_move));
  ttt_follow (board, game, "refused", G_CALLBACK (ttt_board_refuse));
  ttt_follow (self, game, "started", G_CALLBACK (on_started));
  ttt_follow (self, game, "ended", G_CALLBACK (on_ended));
  ttt_follow (self, ttt_game_get_adviser (game), "hinted", G_CALLBACK (update));
  ttt_follow (self, ttt_game_get_adviser (game), "held", G_CALLBACK (update));

  on_changed (self);
  return self;
}

gboolean
ttt_play_board_grab_focus (TttPlayBoard *self)
{
  g_return_val_if_fail (TTT_IS_PLAY_BOARD (self), FALSE);

  if (ttt_match_is_over (ttt_game_get_match (self->game)) && self->lull_id == 0)
    return gtk_widget_grab_focus (self->play_again);

  return gtk_widget_grab_focus (GTK_WIDGET (self->board));
}
