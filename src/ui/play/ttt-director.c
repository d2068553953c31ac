#include "ui/play/ttt-director.h"

#include "ui/paint/ttt-style.h"
#include "ui/platform/ttt-follow.h"

struct _TttDirector
{
  GObject parent_instance;

  TttOffers *offers;
  TttGame *game;
  TttStage *stage;
  TttPlayWords *words;
  TttPrizeButton *prize;
};

G_DEFINE_FINAL_TYPE (TttDirector, ttt_director, G_TYPE_OBJECT)

/* Whom the headline names, or TTT_SIDE_NONE for a draw. */
static TttSide
find_subject (TttMatch *match)
{
  return ttt_match_is_over (match) ? ttt_match_get_winner (match)
                                   : ttt_position_get_turn (ttt_match_get_position (match));
}

/* Whom the note and the offers are for, or TTT_SIDE_NONE for both. */
static TttSide
find_listener (TttDirector *self, TttMatch *match)
{
  TttNote note = ttt_offers_get_note (self->offers);

  if (ttt_match_get_computer_side (match) != TTT_SIDE_NONE)
    return ttt_side_other (ttt_match_get_computer_side (match));
  if (ttt_match_is_over (match))
    return ttt_side_other (ttt_match_get_winner (match));

  return note == TTT_NOTE_HINT || note == TTT_NOTE_SLIP || note == TTT_NOTE_WHERE_TO_PLAY
             ? find_subject (match)
             : TTT_SIDE_NONE;
}

static void
arrange (TttDirector *self)
{
  TttMatch *match = ttt_game_get_shown (self->game);
  TttPlayer *owner = ttt_prize_button_get_person (self->prize);
  /* A prize may take the place of a note, but not of an offer or a new star. */
  gboolean is_crowded = ttt_offers_count (self->offers) > 0 || ttt_game_has_climbed (self->game);

  ttt_play_words_give_way (self->words, owner != NULL && !is_crowded);
  ttt_widget_set_class (self->prize, "small", is_crowded);
  ttt_stage_arrange (
      self->stage,
      (TttArrangement){
          .heading_at_end = find_subject (match) == TTT_SIDE_O,
          .words_at_end = find_listener (self, match) == TTT_SIDE_O,
          .prize_at_end =
              owner != NULL && ttt_player_equal (owner, ttt_match_get_player (match, TTT_SIDE_O)),
          .prize_by_heading = is_crowded,
      });
}

static void
on_replaced (TttDirector *self)
{
  ttt_stage_celebrate (self->stage, TTT_CELEBRATION_NONE);
  ttt_prize_button_close (self->prize);
}

static void
on_ended (TttDirector *self)
{
  TttMatch *record = ttt_game_get_record (self->game);

  if (ttt_game_is_triumph (self->game))
    ttt_stage_celebrate (self->stage, TTT_CELEBRATION_GRAND);
  else if (ttt_match_is_won_by_person (ttt_game_get_match (self->game)))
    ttt_stage_celebrate (self->stage, TTT_CELEBRATION_SMALL);

  if (record != NULL)
    ttt_prize_button_open (self->prize, ttt_match_get_player (record, TTT_SIDE_X),
                           ttt_match_get_player (record, TTT_SIDE_O));
}

static void
ttt_director_class_init (TttDirectorClass *klass)
{
}

static void
ttt_director_init (TttDirector *self)
{
}

TttDirector *
ttt_director_new (TttOffers *offers, TttStage *stage, TttPlayWords *words, TttPrizeButton *prize)
{
  TttDirector *self = g_object_new (TTT_TYPE_DIRECTOR, NULL);

  self->offers = offers;
  self->game = ttt_offers_get_game (offers);
  self->stage = stage;
  self->words = words;
  self->prize = prize;

  ttt_follow (self, offers, "changed", G_CALLBACK (arrange));
  ttt_follow (self, prize, "changed", G_CALLBACK (arrange));
  ttt_follow (self, self->game, "changed::replaced", G_CALLBACK (on_replaced));
  ttt_follow (self, self->game, "ended", G_CALLBACK (on_ended));
  arrange (self);
  return self;
}
