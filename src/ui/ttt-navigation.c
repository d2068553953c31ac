#include "ui/ttt-navigation.h"

#include <glib/gi18n.h>

#include "ui/history/ttt-history-page.h"
#include "ui/play/ttt-play-page.h"
#include "ui/replay/ttt-replay-page.h"

struct _TttNavigation
{
  GObject parent_instance;

  TttPageStack *stack;
  TttToast *toast;
  const TttContext *context;
};

G_DEFINE_FINAL_TYPE (TttNavigation, ttt_navigation, G_TYPE_OBJECT)

static void
follow (TttNavigation *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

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

static void
show_practice (TttNavigation *self, TttMatch *match, int step)
{
  g_autoptr (TttGame) game = ttt_game_new_practice (g_rand_new (), self->context->players, match,
                                                    step, TTT_SIDE_NONE, TTT_NO_CELL);

  push (self, create_play_page (self, game));
}

void
ttt_navigation_show_replay (TttNavigation *self, TttMatch *match)
{
  TttPage *page = ttt_replay_page_new (match, self->context->players);

  follow (self, page, "practise", G_CALLBACK (show_practice));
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
show_history (TttNavigation *self)
{
  TttPage *page;

  ttt_page_stack_go_home (self->stack);
  page = ttt_history_page_new (ttt_store_get_history (self->context->store));
  follow (self, page, "replay", G_CALLBACK (ttt_navigation_show_replay));
  push (self, page);
}

static void
add_action (TttNavigation *self, const char *name, GCallback callback)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (name, NULL);

  follow (self, action, "activate", callback);
  g_action_map_add_action (G_ACTION_MAP (gtk_widget_get_root (GTK_WIDGET (self->stack))),
                           G_ACTION (action));
}

static void
ttt_navigation_class_init (TttNavigationClass *klass)
{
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

  add_action (self, "replay", G_CALLBACK (show_last_match));
  add_action (self, "history", G_CALLBACK (show_history));

  page = create_play_page (self, context->game);
  follow (self, page, "replay", G_CALLBACK (ttt_navigation_show_replay));
  follow (self, page, "turning-point", G_CALLBACK (show_turning_point));
  push (self, page);
  return self;
}
