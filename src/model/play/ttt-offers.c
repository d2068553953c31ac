#include "model/play/ttt-offers.h"

#include "model/play/ttt-options.h"
#include "model/play/ttt-series.h"
#include "model/ttt-keywords.h"

#define LOSSES_FOR_HELPER 2

enum
{
  PROP_RULES = 1,
  PROP_LESSON,
  PROP_FINISH,
  PROP_REPLAY,
  PROP_BETTER_MOVE,
  PROP_TURNING_POINT,
  PROP_OTHER_LEVEL,
  PROP_BUDDY,
  PROP_HELPER,
  PROP_STARS,
  N_PROPS
};

struct _TttOffers
{
  GObject parent_instance;

  TttGame *game;
  GSettings *settings;
  TttReview *review;
  GError *refusal;
  gboolean is_new_board;  /* as of when the match began */
  gboolean is_helper_due; /* this is the match after which it is offered */

  gboolean offered[N_PROPS]; /* as last notified */
};

G_DEFINE_FINAL_TYPE (TttOffers, ttt_offers, G_TYPE_OBJECT)

static GParamSpec *props[N_PROPS];
static guint changed_signal;

static const char *
get_known_key (TttOffers *self)
{
  return ttt_variant_known_keys[ttt_position_get_variant (ttt_game_get_position (self->game))];
}

/* A board's rules are offered until they are read, or a match on it has been played out. */
static gboolean
are_rules_unknown (TttOffers *self)
{
  return ttt_game_get_record (self->game) != NULL && get_known_key (self) != NULL &&
         !g_settings_get_boolean (self->settings, get_known_key (self));
}

void
ttt_offers_note_rules_read (GSettings *settings, TttVariant variant)
{
  if (ttt_variant_known_keys[variant] != NULL)
    g_settings_set_boolean (settings, ttt_variant_known_keys[variant], TRUE);
}

/* Buddy's side in a match that can earn a star, else TTT_SIDE_NONE. */
static TttSide
find_buddy (TttOffers *self)
{
  TttMatch *record = ttt_game_get_record (self->game);
  TttSide side = record != NULL ? ttt_match_get_computer_side (record) : TTT_SIDE_NONE;

  return side != TTT_SIDE_NONE && ttt_player_is_buddy (ttt_match_get_player (record, side))
             ? side
             : TTT_SIDE_NONE;
}

/* The record, if a person has lost it. */
static TttMatch *
find_loss (TttOffers *self)
{
  TttMatch *record = ttt_game_get_record (self->game);
  TttSide loser = record != NULL ? ttt_side_other (ttt_match_get_winner (record)) : TTT_SIDE_NONE;

  return loser != TTT_SIDE_NONE && !ttt_player_is_computer (ttt_match_get_player (record, loser))
             ? record
             : NULL;
}

/* Who has just lost twice running to another person, and has no Helper; or NULL. */
static TttPlayer *
find_helpless (TttOffers *self)
{
  TttMatch *loss = find_loss (self);
  TttPlayer *loser;

  if (loss == NULL || ttt_match_get_computer_side (loss) != TTT_SIDE_NONE ||
      ABS (ttt_match_get_streak (loss)) < LOSSES_FOR_HELPER)
    return NULL;

  loser = ttt_match_get_player (loss, ttt_side_other (ttt_match_get_winner (loss)));
  return ttt_people_get_helper (ttt_game_get_people (self->game), loser) ? NULL : loser;
}

static void
offer (TttOffers *self, int prop_id, gboolean offered)
{
  if (self->offered[prop_id] == offered)
    return;

  self->offered[prop_id] = offered;
  g_object_notify_by_pspec (G_OBJECT (self), props[prop_id]);
}

static void update (TttOffers *self);

/* A person's loss is looked through at once, but only as far as it takes to know where it turned,
 * and what to set them.
 */
static void
offer_review (TttOffers *self)
{
  TttMatch *loss = find_loss (self);
  TttTeachings chosen = { 0 };
  gboolean is_settled;

  if (loss != NULL && (self->review == NULL || !ttt_review_is_of (self->review, loss)))
    {
      g_clear_object (&self->review);
      self->review = ttt_review_new (loss);
      g_signal_connect_object (self->review, "changed", G_CALLBACK (update), self,
                               G_CONNECT_SWAPPED);
    }

  if (loss != NULL)
    {
      chosen = ttt_review_choose_teachings (self->review);
      ttt_review_prefer (self->review, chosen.waits_for);
    }

  is_settled = loss != NULL && chosen.waits_for == 0;
  if (self->review != NULL)
    ttt_review_set_paused (self->review, loss == NULL ||
                                             (is_settled && ttt_review_is_settled (self->review)) ||
                                             ttt_game_get_paused (self->game));

  offer (self, PROP_BETTER_MOVE, is_settled && chosen.count > 0);
  offer (self, PROP_TURNING_POINT, is_settled && !self->offered[PROP_BETTER_MOVE]);
}

static void
update (TttOffers *self)
{
  TttMatch *record = ttt_game_get_record (self->game);
  gboolean is_over = ttt_match_is_over (ttt_game_get_match (self->game));
  gboolean has_room = ttt_offers_get_note (self) == TTT_NOTE_NONE;
  TttLevel level;

  g_object_freeze_notify (G_OBJECT (self));

  offer (self, PROP_LESSON, has_room && self->is_new_board && !is_over);
  offer (self, PROP_RULES, self->offered[PROP_LESSON] && are_rules_unknown (self));
  offer (self, PROP_FINISH, ttt_game_is_dead (self->game));
  offer (self, PROP_REPLAY, record != NULL && is_over);
  offer_review (self);
  offer (self, PROP_OTHER_LEVEL, ttt_offers_get_level (self, &level));
  offer (self, PROP_BUDDY, record != NULL && ttt_series_suggests_buddy (record));
  offer (self, PROP_HELPER, self->is_helper_due && find_helpless (self) != NULL);
  offer (self, PROP_STARS,
         has_room && ttt_offers_count (self) == 0 && find_buddy (self) != TTT_SIDE_NONE);

  g_object_thaw_notify (G_OBJECT (self));
  g_signal_emit (self, changed_signal, 0);
}

static void
on_news (TttOffers *self)
{
  g_clear_error (&self->refusal);
  update (self);
}

static void
on_replaced (TttOffers *self)
{
  self->is_new_board = are_rules_unknown (self);
  self->is_helper_due = FALSE;
}

static void
on_refused (TttOffers *self, int cell, const GError *error)
{
  g_clear_error (&self->refusal);
  self->refusal = g_error_copy (error);
  update (self);
}

static void
on_ended (TttOffers *self)
{
  if (are_rules_unknown (self))
    g_settings_set_boolean (self->settings, get_known_key (self), TRUE);

  /* New Game clears the key. */
  if (find_helpless (self) != NULL && !g_settings_get_boolean (self->settings, "helper-offered"))
    {
      self->is_helper_due = TRUE;
      g_settings_set_boolean (self->settings, "helper-offered", TRUE);
      update (self);
    }
}

static void
ttt_offers_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, TTT_OFFERS (object)->offered[prop_id]);
}

static void
ttt_offers_finalize (GObject *object)
{
  TttOffers *self = TTT_OFFERS (object);

  g_object_unref (self->game);
  g_object_unref (self->settings);
  g_clear_object (&self->review);
  g_clear_error (&self->refusal);

  G_OBJECT_CLASS (ttt_offers_parent_class)->finalize (object);
}

static GParamSpec *
new_offer (const char *name)
{
  return g_param_spec_boolean (name, NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
}

static void
ttt_offers_class_init (TttOffersClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ttt_offers_get_property;
  object_class->finalize = ttt_offers_finalize;

  props[PROP_RULES] = new_offer ("rules");
  props[PROP_LESSON] = new_offer ("lesson");
  props[PROP_FINISH] = new_offer ("finish");
  props[PROP_REPLAY] = new_offer ("replay");
  props[PROP_BETTER_MOVE] = new_offer ("better-move");
  props[PROP_TURNING_POINT] = new_offer ("turning-point");
  props[PROP_OTHER_LEVEL] = new_offer ("other-level");
  props[PROP_BUDDY] = new_offer ("buddy");
  props[PROP_HELPER] = new_offer ("helper");
  props[PROP_STARS] = new_offer ("stars");
  g_object_class_install_properties (object_class, N_PROPS, props);

  changed_signal = g_signal_new ("changed", TTT_TYPE_OFFERS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
ttt_offers_init (TttOffers *self)
{
}

static void
follow (TttOffers *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

TttOffers *
ttt_offers_new (TttGame *game, GSettings *settings)
{
  TttOffers *self = g_object_new (TTT_TYPE_OFFERS, NULL);

  self->game = g_object_ref (game);
  self->settings = g_object_ref (settings);

  follow (self, game, "notify::record", G_CALLBACK (on_replaced));
  follow (self, game, "notify::paused", G_CALLBACK (update));
  follow (self, game, "changed", G_CALLBACK (on_news));
  follow (self, game, "renamed", G_CALLBACK (on_news));
  follow (self, game, "refused", G_CALLBACK (on_refused));
  follow (self, game, "ended", G_CALLBACK (on_ended));
  follow (self, ttt_game_get_adviser (game), "hinted", G_CALLBACK (on_news));
  follow (self, ttt_game_get_adviser (game), "held", G_CALLBACK (on_news));
  follow (self, settings, "changed", G_CALLBACK (update));

  on_replaced (self);
  update (self);
  return self;
}

TttGame *
ttt_offers_get_game (TttOffers *self)
{
  g_return_val_if_fail (TTT_IS_OFFERS (self), NULL);

  return self->game;
}

TttNote
ttt_offers_get_note (TttOffers *self)
{
  TttMatch *match = ttt_game_get_match (self->game);
  TttAdviser *adviser = ttt_game_get_adviser (self->game);
  TttSide buddy = find_buddy (self);

  if (g_error_matches (self->refusal, TTT_MOVE_ERROR, TTT_MOVE_ERROR_WRONG_BLOCK))
    return TTT_NOTE_WHERE_TO_PLAY;
  if (ttt_game_is_dead (self->game))
    return TTT_NOTE_DEAD;
  if (ttt_adviser_get_slip (adviser) != NULL)
    return TTT_NOTE_SLIP;
  if (ttt_adviser_get_hint (adviser) != NULL)
    return TTT_NOTE_HINT;

  /* Against Buddy the stars have the row, but for a kind word after a loss. */
  if (buddy != TTT_SIDE_NONE && buddy != ttt_match_get_winner (match))
    return TTT_NOTE_NONE;
  if (ttt_match_is_over (match))
    return ttt_game_get_ending (self->game) != TTT_ENDING_NONE ? TTT_NOTE_ENDING : TTT_NOTE_NONE;
  if (ttt_offers_wants_example (self) && !self->is_new_board)
    return TTT_NOTE_RUN;

  /* A small board's answers come at once. */
  if (ttt_game_get_thinking (self->game) &&
      !ttt_position_get_traits (ttt_match_get_position (match))->is_small)
    return TTT_NOTE_THINKING;

  return ttt_game_get_standing_note (self->game);
}

gboolean
ttt_offers_wants_example (TttOffers *self)
{
  const TttTraits *traits = ttt_position_get_traits (ttt_game_get_position (self->game));
  TttMatch *record = ttt_game_get_record (self->game);

  return traits->run < traits->block_size && record != NULL && !ttt_match_has_person_moved (record);
}

const GError *
ttt_offers_get_refusal (TttOffers *self)
{
  g_return_val_if_fail (TTT_IS_OFFERS (self), NULL);

  return self->refusal;
}

int
ttt_offers_count (TttOffers *self)
{
  g_return_val_if_fail (TTT_IS_OFFERS (self), 0);

  return self->offered[PROP_RULES] + self->offered[PROP_LESSON] + self->offered[PROP_FINISH] +
         (find_loss (self) != NULL) + self->offered[PROP_OTHER_LEVEL] + self->offered[PROP_BUDDY] +
         self->offered[PROP_HELPER];
}

int
ttt_offers_get_n_stars (TttOffers *self)
{
  TttMatch *match = ttt_game_get_match (self->game);
  TttSide buddy = find_buddy (self);
  int stars;

  if (buddy == TTT_SIDE_NONE)
    return 0;

  stars = ttt_people_get_highest_step (ttt_game_get_people (self->game),
                                       ttt_match_get_player (match, ttt_side_other (buddy)),
                                       ttt_match_get_setup (match)->variant);
  return MAX (stars, ttt_player_get_step (ttt_match_get_player (match, buddy)));
}

TttReview *
ttt_offers_get_review (TttOffers *self)
{
  g_return_val_if_fail (TTT_IS_OFFERS (self), NULL);

  return self->review;
}

gboolean
ttt_offers_get_level (TttOffers *self, TttLevel *level)
{
  TttMatch *record = ttt_game_get_record (self->game);

  return record != NULL && ttt_series_suggest_level (record, level);
}

void
ttt_offers_accept_level (TttOffers *self)
{
  TttLevel level;

  g_return_if_fail (TTT_IS_OFFERS (self));

  if (ttt_offers_get_level (self, &level))
    ttt_options_change_level (self->settings, self->game, level);
}

void
ttt_offers_accept_buddy (TttOffers *self)
{
  g_return_if_fail (TTT_IS_OFFERS (self));

  if (self->offered[PROP_BUDDY])
    ttt_options_change_level (self->settings, self->game, TTT_LEVEL_BUDDY);
}

void
ttt_offers_accept_helper (TttOffers *self)
{
  g_return_if_fail (TTT_IS_OFFERS (self));

  if (self->offered[PROP_HELPER] && find_helpless (self) != NULL)
    ttt_people_set_helper (ttt_game_get_people (self->game), find_helpless (self), TRUE);
  update (self);
}
