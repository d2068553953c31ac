#include "ui/play/ttt-announcer.h"

#include <glib/gi18n.h>

#include "text/ttt-news.h"
#include "text/ttt-phrases.h"
#include "ui/platform/ttt-follow.h"

struct _TttAnnouncer
{
  GObject parent_instance;

  TttOffers *offers;
  TttGame *game;
  TttBubble *bubble;
  gboolean has_told_dead; /* that nobody can win, which is news only once */
};

G_DEFINE_FINAL_TYPE (TttAnnouncer, ttt_announcer, G_TYPE_OBJECT)

static gboolean
is_mere_turn (TttAnnouncer *self)
{
  TttMatch *match = ttt_game_get_shown (self->game);

  return ttt_match_get_n_moves (match) > 0 && !ttt_match_is_over (match) &&
         !ttt_game_is_dead (self->game);
}

/* On coming back to the page. Nobody needs to hear of their loss again. */
static gboolean
is_worth_repeating (TttAnnouncer *self)
{
  return !is_mere_turn (self) && !ttt_match_is_over (ttt_game_get_shown (self->game));
}

static const char *
find_icon (TttNote note)
{
  if (note == TTT_NOTE_SLIP)
    return "helper";

  return note == TTT_NOTE_HINT ? "hint" : NULL;
}

/* The offers change before any of the events below is heard here, so each finds its words shown. */
static void
show (TttAnnouncer *self)
{
  const GError *refusal = ttt_offers_get_refusal (self->offers);
  g_autofree char *headline = ttt_news_headline (ttt_game_get_shown (self->game));
  g_autofree char *note = ttt_news_note (self->game, ttt_offers_get_note (self->offers));

  g_object_set (self->bubble, "icon", find_icon (ttt_offers_get_note (self->offers)), NULL);
  ttt_bubble_show (self->bubble,
                   &(TttNews){
                       .headline = refusal != NULL ? refusal->message : headline,
                       .words = note,
                       .voicing = is_worth_repeating (self) ? TTT_VOICING_NOW : TTT_VOICING_NONE,
                   });
}

/* Tells @event, and how things stand after it. */
static void
tell_turn (TttAnnouncer *self, const char *event, TttVoicing if_mere_turn)
{
  TttNews news = ttt_bubble_get_news (self->bubble);
  g_autofree char *where = ttt_news_where_to_play (ttt_game_get_shown (self->game));
  gboolean is_still_dead = self->has_told_dead && ttt_game_is_dead (self->game);

  self->has_told_dead = ttt_game_is_dead (self->game);
  news.event = event;
  news.voicing = TTT_VOICING_NOW;
  if (is_mere_turn (self) || is_still_dead)
    {
      news.words = where;
      news.voicing = if_mere_turn;
    }

  ttt_narrate (self->bubble, &news);
}

/* Tells the note alone, and for a screen reader the square that it is about. */
static void
tell_advice (TttAnnouncer *self, int cell)
{
  g_autofree char *square = ttt_phrases_square (ttt_game_get_position (self->game), cell);

  ttt_narrate (self->bubble,
               &(TttNews){ .words = ttt_bubble_get_news (self->bubble).words, .detail = square });
}

static void
on_started (TttAnnouncer *self)
{
  TttNews news = ttt_bubble_get_news (self->bubble);

  self->has_told_dead = ttt_game_is_dead (self->game);
  ttt_bubble_tell (self->bubble, &news);
}

/* Whoever has moved is done with what the voice was saying, but the computer interrupts nobody. */
static void
on_moved (TttAnnouncer *self)
{
  TttMatch *match = ttt_game_get_shown (self->game);
  TttSide mover = ttt_match_get_mover (match, ttt_match_get_n_moves (match));
  g_autofree char *move = ttt_news_move (match);

  tell_turn (self, move,
             mover == ttt_match_get_computer_side (match) ? TTT_VOICING_NONE : TTT_VOICING_HUSH);
}

static void
on_undone (TttAnnouncer *self)
{
  /* Translators: for a screen reader, after Undo. */
  tell_turn (self, _ ("Move taken back."), TTT_VOICING_HUSH);
}

/* A match that begins now is told of when it has started. */
static void
on_replaced (TttAnnouncer *self)
{
  TttMatch *record = ttt_game_get_record (self->game);

  self->has_told_dead = FALSE;
  if (record != NULL && ttt_match_get_n_moves (record) > 0)
    /* Translators: an unfinished match is on the board again. */
    tell_turn (self, _ ("Match brought back."), TTT_VOICING_NOW);
}

static void
on_redone (TttAnnouncer *self)
{
  g_autofree char *move = ttt_news_move (ttt_game_get_shown (self->game));
  /* Translators: for a screen reader, after Redo. */
  g_autofree char *event = ttt_phrases_join (_ ("Move brought back."), move);

  tell_turn (self, event, TTT_VOICING_HUSH);
}

/* This replaces the news of the last move, so it gives that again. */
static void
on_climbed (TttAnnouncer *self)
{
  TttNews news = ttt_bubble_get_news (self->bubble);
  g_autofree char *move = ttt_news_move (ttt_game_get_shown (self->game));

  news.event = move;
  news.voicing = TTT_VOICING_NOW;
  /* Translators: to a child who has done well against Buddy. */
  news.words = _ ("You earned a new star!");
  ttt_narrate (self->bubble, &news);
}

static void
on_refused (TttAnnouncer *self, int cell, const GError *error)
{
  g_autofree char *where = NULL;

  if (error->code == TTT_MOVE_ERROR_WRONG_BLOCK)
    where = ttt_news_where_to_play (ttt_game_get_shown (self->game));

  ttt_narrate (self->bubble, &(TttNews){ .headline = error->message, .words = where });
}

static void
on_hinted (TttAnnouncer *self, TttAdviser *adviser)
{
  tell_advice (self, ttt_adviser_get_hint (adviser)->cell);
}

static void
on_held (TttAnnouncer *self, TttAdviser *adviser)
{
  tell_advice (self, ttt_adviser_get_slip (adviser)->cell);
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
ttt_announcer_new (TttOffers *offers, TttBubble *bubble)
{
  TttGame *game = ttt_offers_get_game (offers);
  TttAnnouncer *self = g_object_new (TTT_TYPE_ANNOUNCER, NULL);

  self->game = game;
  self->offers = offers;
  self->bubble = bubble;

  ttt_follow (self, offers, "changed", G_CALLBACK (show));
  ttt_follow (self, game, "started", G_CALLBACK (on_started));
  ttt_follow (self, game, "changed::moved", G_CALLBACK (on_moved));
  ttt_follow (self, game, "changed::undone", G_CALLBACK (on_undone));
  ttt_follow (self, game, "changed::replaced", G_CALLBACK (on_replaced));
  ttt_follow (self, game, "changed::redone", G_CALLBACK (on_redone));
  ttt_follow (self, game, "climbed", G_CALLBACK (on_climbed));
  ttt_follow (self, game, "refused", G_CALLBACK (on_refused));
  ttt_follow (self, ttt_game_get_adviser (game), "hinted", G_CALLBACK (on_hinted));
  ttt_follow (self, ttt_game_get_adviser (game), "held", G_CALLBACK (on_held));
  show (self);
  self->has_told_dead = ttt_game_is_dead (game);
  return self;
}
