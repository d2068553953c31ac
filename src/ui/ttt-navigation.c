#include "ui/ttt-navigation.h"

#include "ui/history/ttt-history-page.h"
#include "ui/play/ttt-play-page.h"
#include "ui/replay/ttt-replay-page.h"
#include "ui/widgets/ttt-layout.h"

#define N_PAGES (TTT_PAGE_HISTORY + 1)

/* A bin whose other children are hidden. A GtkStack would show a screen reader all of them. */
struct _TttPages
{
  GtkWidget parent_instance;

  TttGame *game;
  TttGame *practice;
  TttStore *store;

  GtkWidget *views[N_PAGES];
  TttPage page;
  TttPage before_replay;
  gboolean held;
};

G_DEFINE_FINAL_TYPE (TttPages, ttt_pages, GTK_TYPE_WIDGET)

enum
{
  SIGNAL_CHANGED,
  SIGNAL_DELETIONS_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
emit_changed (TttPages *self)
{
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
update_pauses (TttPages *self)
{
  ttt_game_set_paused (self->game, self->held || self->page != TTT_PAGE_PLAY);
  ttt_game_set_paused (self->practice, self->held || self->page != TTT_PAGE_PRACTICE);
}

static void
add_view (TttPages *self, TttPage page, GtkWidget *view)
{
  self->views[page] = view;
  gtk_widget_set_visible (view, page == self->page);
  gtk_widget_set_parent (view, GTK_WIDGET (self));
}

static void
show_page (TttPages *self, TttPage page)
{
  GtkWidget *old = self->views[self->page];

  self->page = page;
  if (old != self->views[page])
    {
      gtk_widget_set_visible (old, FALSE);
      gtk_widget_set_visible (self->views[page], TRUE);
    }

  update_pauses (self);
  emit_changed (self);
  gtk_widget_grab_focus (self->views[page]);
}

static void
on_practise (TttPages *self, TttMatch *match, int step)
{
  ttt_game_practise (self->practice, match, step);

  if (self->views[TTT_PAGE_PRACTICE] == NULL)
    add_view (self, TTT_PAGE_PRACTICE, ttt_play_page_new (self->practice));

  show_page (self, TTT_PAGE_PRACTICE);
}

static void
on_history_open (TttPages *self, TttMatch *match)
{
  ttt_pages_show_replay (self, match, FALSE);
}

static void
on_deletions_changed (TttPages *self, TttHistoryPage *view)
{
  emit_changed (self);
  g_signal_emit (self, signals[SIGNAL_DELETIONS_CHANGED], 0, ttt_history_page_can_undo (view));
}

static gboolean
ttt_pages_grab_focus (GtkWidget *widget)
{
  TttPages *self = TTT_PAGES (widget);

  return gtk_widget_grab_focus (self->views[self->page]);
}

static void
ttt_pages_dispose (GObject *object)
{
  TttPages *self = TTT_PAGES (object);

  ttt_widget_unparent_children (self);
  g_clear_object (&self->game);
  g_clear_object (&self->practice);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (ttt_pages_parent_class)->dispose (object);
}

static void
ttt_pages_class_init (TttPagesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_pages_dispose;
  widget_class->grab_focus = ttt_pages_grab_focus;

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", TTT_TYPE_PAGES, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_DELETIONS_CHANGED] =
      g_signal_new ("deletions-changed", TTT_TYPE_PAGES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 1, G_TYPE_BOOLEAN);

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
}

static void
ttt_pages_init (TttPages *self)
{
}

GtkWidget *
ttt_pages_new (TttGame *game, TttStore *store)
{
  TttPages *self = g_object_new (TTT_TYPE_PAGES, NULL);

  self->game = g_object_ref (game);
  self->practice = ttt_game_new (g_rand_new ());
  self->store = g_object_ref (store);

  g_signal_connect_object (self->game, "changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->practice, "changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);

  add_view (self, TTT_PAGE_PLAY, ttt_play_page_new (game));
  return GTK_WIDGET (self);
}

TttPage
ttt_pages_get_page (TttPages *self)
{
  g_return_val_if_fail (TTT_IS_PAGES (self), TTT_PAGE_PLAY);

  return self->page;
}

TttGame *
ttt_pages_get_game (TttPages *self)
{
  g_return_val_if_fail (TTT_IS_PAGES (self), NULL);

  if (self->page == TTT_PAGE_PLAY)
    return self->game;
  return self->page == TTT_PAGE_PRACTICE ? self->practice : NULL;
}

TttMatch *
ttt_pages_get_match (TttPages *self)
{
  g_return_val_if_fail (TTT_IS_PAGES (self), NULL);

  if (self->page == TTT_PAGE_REPLAY)
    return ttt_replay_page_get_match (TTT_REPLAY_PAGE (self->views[TTT_PAGE_REPLAY]));
  return self->page == TTT_PAGE_PLAY ? ttt_game_get_match (self->game) : NULL;
}

void
ttt_pages_show_play (TttPages *self)
{
  g_return_if_fail (TTT_IS_PAGES (self));

  show_page (self, TTT_PAGE_PLAY);
}

void
ttt_pages_show_replay (TttPages *self, TttMatch *match, gboolean at_deciding_move)
{
  TttReplayPage *view;

  g_return_if_fail (TTT_IS_PAGES (self));

  if (self->views[TTT_PAGE_REPLAY] == NULL)
    {
      add_view (self, TTT_PAGE_REPLAY, ttt_replay_page_new ());
      g_signal_connect_swapped (self->views[TTT_PAGE_REPLAY], "practise", G_CALLBACK (on_practise),
                                self);
    }

  if (self->page == TTT_PAGE_PLAY || self->page == TTT_PAGE_HISTORY)
    self->before_replay = self->page;

  view = TTT_REPLAY_PAGE (self->views[TTT_PAGE_REPLAY]);
  ttt_replay_page_open (view, match);
  show_page (self, TTT_PAGE_REPLAY);
  if (at_deciding_move)
    ttt_replay_page_seek_deciding_move (view);
}

void
ttt_pages_show_history (TttPages *self)
{
  g_return_if_fail (TTT_IS_PAGES (self));

  if (self->views[TTT_PAGE_HISTORY] == NULL)
    {
      GtkWidget *view = ttt_history_page_new (self->store);

      add_view (self, TTT_PAGE_HISTORY, view);
      g_signal_connect_swapped (view, "open", G_CALLBACK (on_history_open), self);
      g_signal_connect_swapped (view, "deletions-changed", G_CALLBACK (on_deletions_changed), self);
    }

  ttt_history_page_scroll_to_top (TTT_HISTORY_PAGE (self->views[TTT_PAGE_HISTORY]));
  show_page (self, TTT_PAGE_HISTORY);
}

void
ttt_pages_go_back (TttPages *self)
{
  g_return_if_fail (TTT_IS_PAGES (self));

  if (self->page == TTT_PAGE_PRACTICE)
    show_page (self, TTT_PAGE_REPLAY);
  else
    show_page (self, self->page == TTT_PAGE_REPLAY ? self->before_replay : TTT_PAGE_PLAY);
}

gboolean
ttt_pages_can_undo (TttPages *self)
{
  TttGame *game = ttt_pages_get_game (self);

  if (self->page == TTT_PAGE_HISTORY)
    return ttt_history_page_can_undo (TTT_HISTORY_PAGE (self->views[TTT_PAGE_HISTORY]));
  return game != NULL && ttt_game_can_undo (game);
}

void
ttt_pages_undo (TttPages *self)
{
  g_return_if_fail (ttt_pages_can_undo (self));

  if (self->page == TTT_PAGE_HISTORY)
    ttt_history_page_undo (TTT_HISTORY_PAGE (self->views[TTT_PAGE_HISTORY]));
  else
    ttt_game_undo (ttt_pages_get_game (self));
}

void
ttt_pages_set_held (TttPages *self, gboolean held)
{
  g_return_if_fail (TTT_IS_PAGES (self));

  self->held = held;
  update_pauses (self);
}

void
ttt_pages_set_offer_rules (TttPages *self, gboolean offer_rules)
{
  g_return_if_fail (TTT_IS_PAGES (self));

  ttt_play_page_set_offer_rules (TTT_PLAY_PAGE (self->views[TTT_PAGE_PLAY]), offer_rules);
}
