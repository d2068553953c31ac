#include "ui/play/ttt-play-board.h"

#include "text/ttt-news.h"
#include "text/ttt-phrases.h"
#include "ui/platform/ttt-follow.h"
#include "ui/platform/ttt-lull.h"

struct _TttPlayBoard
{
  GObject parent_instance;

  TttGame *game;
  TttBoard *board;
  GtkWidget *play_again;
  TttLull *ending;

  gint64 last_click;
  guint key_down; /* its code, or 0 */
};

G_DEFINE_FINAL_TYPE (TttPlayBoard, ttt_play_board, G_TYPE_OBJECT)

static gint64
now_ms (void)
{
  return g_get_monotonic_time () / G_TIME_SPAN_MILLISECOND;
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
    {
      scene.suggested_side = ttt_position_get_turn (position);
      scene.suggested_cell = hint->cell;
      scene.guides = hint->lines;
      scene.guide_side = hint->lines_side;
    }
  else if (slip != NULL)
    {
      scene.held_side = ttt_position_get_turn (position);
      scene.held_cell = ttt_adviser_get_held_cell (adviser);
      scene.guides = slip->lines;
      scene.guide_side = slip->side;
    }

  ttt_board_show (self->board, &scene);
}

static void
on_cell_activated (TttPlayBoard *self, int cell)
{
  g_autoptr (GError) error = NULL;
  gboolean is_held = cell == ttt_adviser_get_held_cell (ttt_game_get_adviser (self->game));
  int double_click_ms;

  /* A click during the computer's turn, or on a finished board, is not worth a telling-off. */
  if (!ttt_game_can_play (self->game))
    return;

  /* A move that the Helper holds is played by choosing it again, which a double click is not. */
  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self->board)), "gtk-double-click-time",
                &double_click_ms, NULL);
  if (!is_held || now_ms () - self->last_click > double_click_ms)
    ttt_game_play (self->game, cell, &error);

  if (error != NULL)
    ttt_board_refuse (self->board, cell);

  self->last_click = now_ms ();
}

/* A key that repeats counts as one long double click, and so does not overrule the Helper. */
static gboolean
on_key_pressed (TttPlayBoard *self, guint keyval, guint keycode)
{
  if (keycode == self->key_down)
    self->last_click = now_ms ();

  self->key_down = keycode;
  return GDK_EVENT_PROPAGATE;
}

static void
on_key_released (TttPlayBoard *self)
{
  self->key_down = 0;
}

static void
on_ending_seen (TttPlayBoard *self)
{
  g_autofree char *headline = ttt_news_headline (ttt_game_get_shown (self->game));
  g_autofree char *result = ttt_phrases_spoken (headline);

  /* A screen reader breaks off to name the new focus, so that has to tell the result as well. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->play_again),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, result, -1);

  /* Somebody who has moved the focus themselves keeps it. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->board)) != NULL)
    gtk_widget_grab_focus (self->play_again);
}

static void
on_started (TttPlayBoard *self)
{
  ttt_lull_cancel (self->ending);
  gtk_accessible_reset_property (GTK_ACCESSIBLE (self->play_again),
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

static void
ttt_play_board_finalize (GObject *object)
{
  g_object_unref (TTT_PLAY_BOARD (object)->ending);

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
ttt_play_board_new (TttGame *game, TttBoard *board, GtkWidget *play_again)
{
  TttPlayBoard *self = g_object_new (TTT_TYPE_PLAY_BOARD, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->game = game;
  self->board = board;
  self->play_again = play_again;
  self->ending = ttt_lull_new (GTK_WIDGET (board));

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (board), keys);

  ttt_follow (self, keys, "key-pressed", G_CALLBACK (on_key_pressed));
  ttt_follow (self, keys, "key-released", G_CALLBACK (on_key_released));
  ttt_follow (self, board, "cell-activated", G_CALLBACK (on_cell_activated));
  ttt_follow (self, game, "notify::position", G_CALLBACK (update));
  ttt_follow (self, game, "notify::can-play", G_CALLBACK (update));
  ttt_follow (self, game, "started", G_CALLBACK (on_started));
  ttt_follow (self->ending, game, "ended", G_CALLBACK (ttt_lull_wait));
  ttt_follow (self, self->ending, "reached", G_CALLBACK (on_ending_seen));
  ttt_follow (self, ttt_game_get_adviser (game), "notify", G_CALLBACK (update));

  update (self);
  return self;
}

gboolean
ttt_play_board_grab_focus (TttPlayBoard *self)
{
  g_return_val_if_fail (TTT_IS_PLAY_BOARD (self), FALSE);

  if (ttt_match_is_over (ttt_game_get_match (self->game)) && !ttt_lull_is_waiting (self->ending))
    return gtk_widget_grab_focus (self->play_again);

  return gtk_widget_grab_focus (GTK_WIDGET (self->board));
}
