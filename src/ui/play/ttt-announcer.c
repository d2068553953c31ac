#include "ui/play/ttt-announcer.h"

#include <glib/gi18n.h>

#include "text/ttt-coaching.h"
#include "text/ttt-news.h"
#include "text/ttt-phrases.h"
#include "ui/platform/ttt-compat.h"
#include "ui/platform/ttt-follow.h"

struct _TttAnnouncer
{
  GObject parent_instance;

  TttGame *game;
  GtkWidget *widget;
};

G_DEFINE_FINAL_TYPE (TttAnnouncer, ttt_announcer, G_TYPE_OBJECT)

/* Says @event, then how things stand, and then @postscript. Either may be NULL. */
static void
tell (TttAnnouncer *self, const char *event, const char *postscript)
{
  TttMatch *match = ttt_game_get_shown (self->game);
  g_autoptr (GString) news = g_string_new (NULL);
  g_autofree char *headline = ttt_news_headline (match);
  g_autofree char *where = ttt_news_where_to_play (match);
  g_autofree char *ending = ttt_news_ending (self->game);
  const char *dead = ttt_game_is_dead (self->game) ? ttt_news_dead_match () : NULL;
  const char *const parts[] = { event, headline, where, dead, ending, postscript };

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      g_string_append_printf (news, "%s ", parts[i]);

  ttt_compat_announce (self->widget, g_strchomp (news->str));
}

static void
on_started (TttAnnouncer *self)
{
  tell (self, NULL, NULL);
}

static void
on_moved (TttAnnouncer *self)
{
  g_autofree char *move = ttt_news_move (ttt_game_get_shown (self->game));

  tell (self, move, NULL);
}

static void
on_undone (TttAnnouncer *self)
{
  tell (self, _ ("Move taken back."), NULL);
}

static void
on_redone (TttAnnouncer *self)
{
  g_autofree char *move = ttt_news_move (ttt_game_get_shown (self->game));
  g_autofree char *event = g_strjoin (" ", _ ("Move brought back."), move, NULL);

  tell (self, event, NULL);
}

/* An announcement cuts the last one short, so this one gives the result again. */
static void
on_climbed (TttAnnouncer *self)
{
  g_autofree char *move = ttt_news_move (ttt_game_get_shown (self->game));

  tell (self, move, _ ("You earned a new star!"));
}

static void
on_refused (TttAnnouncer *self, int cell, const GError *error)
{
  g_autofree char *where = NULL;
  g_autofree char *news = NULL;

  if (error->code == TTT_MOVE_ERROR_WRONG_BLOCK)
    where = ttt_news_where_to_play (ttt_game_get_shown (self->game));

  news = g_strjoin (". ", error->message, where, NULL);
  ttt_compat_announce (self->widget, news);
}

static void
on_hinted (TttAnnouncer *self, TttAdviser *adviser)
{
  const TttAdvice *hint = ttt_adviser_get_hint (adviser);
  g_autofree char *square = ttt_phrases_square (ttt_game_get_position (self->game), hint->cell);
  g_autofree char *news = g_strjoin (" ", ttt_coaching_hint (hint), square, NULL);

  ttt_compat_announce (self->widget, news);
}

static void
on_held (TttAnnouncer *self, TttAdviser *adviser)
{
  const TttSlip *slip = ttt_adviser_get_slip (adviser);
  g_autofree char *warning = ttt_news_slip (ttt_game_get_shown (self->game), slip);
  g_autofree char *square = ttt_phrases_square (ttt_game_get_position (self->game), slip->cell);
  g_autofree char *news = g_strjoin (" ", warning, square, NULL);

  ttt_compat_announce (self->widget, news);
}

static void
ttt_announcer_class_init (TttAnnouncerClass *klass)
{
}

static void
ttt_announcer_init (TttAnnouncer *self)
{
}

TttAnnouncer *
ttt_announcer_new (TttGame *game, GtkWidget *widget)
{
  TttAnnouncer *self = g_object_new (TTT_TYPE_ANNOUNCER, NULL);

  self->game = game;
  self->widget = widget;

  ttt_follow (self, game, "started", G_CALLBACK (on_started));
  ttt_follow (self, game, "changed::moved", G_CALLBACK (on_moved));
  ttt_follow (self, game, "changed::undone", G_CALLBACK (on_undone));
  ttt_follow (self, game, "changed::redone", G_CALLBACK (on_redone));
  ttt_follow (self, game, "climbed", G_CALLBACK (on_climbed));
  ttt_follow (self, game, "refused", G_CALLBACK (on_refused));
  ttt_follow (self, ttt_game_get_adviser (game), "hinted", G_CALLBACK (on_hinted));
  ttt_follow (self, ttt_game_get_adviser (game), "held", G_CALLBACK (on_held));
  return self;
}
