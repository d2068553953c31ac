/* What the New Game dialog asks for, and how that is remembered and becomes a series. */

#pragma once

#include <gio/gio.h>

#include "model/play/ttt-game.h"
#include "model/players/ttt-people.h"

G_BEGIN_DECLS

/* The places that a person can take. */
typedef enum
{
  TTT_PLACE_SOLO, /* against the computer */
  TTT_PLACE_ONE,
  TTT_PLACE_TWO,
} TttPlace;

#define TTT_N_PLACES 3

typedef struct
{
  gboolean two_players;
  TttPlayer *people[TTT_N_PLACES]; /* NULL for a name that is no good, in a place not in use */
  TttLevel level;
  TttVariant variant;
  TttStarter starter;     /* by coin or by turns, unless one of these two applies */
  gboolean person_starts; /* against the computer */
  gboolean loser_starts;  /* between two people */
  TttSide side;           /* the person's, against the computer */
  int goal;               /* between two people */
} TttOptions;

/* The last options chosen, with the people under today's names. They can always be started: a name
 * that is no good gives way to the default. */
TttOptions ttt_options_load (GSettings *settings, TttPeople *people);
/* Of the people, only those who play are remembered. */
void ttt_options_save (const TttOptions *self, GSettings *settings, TttPeople *people);
void ttt_options_clear (TttOptions *self);
/* Begins a series. */
void ttt_options_start (const TttOptions *self, TttGame *game);
/* The same for people who have not asked for a fresh start: a match of theirs goes on instead. */
void ttt_options_go_on (const TttOptions *self, TttGame *game);
/* Begins one like that on the board, against the computer at @level, and remembers the choice. */
void ttt_options_change_level (GSettings *settings, TttGame *game, TttLevel level);

/* How @person plays alone: their own set-up. One who has none yet starts from the settings, but a
 * stranger starts against Buddy. */
TttSoloSetup ttt_options_get_solo_setup (GSettings *settings, TttPeople *people, TttPlayer *person);
/* Takes that into the options. */
void ttt_options_apply_solo_setup (TttOptions *self, TttSoloSetup setup);
/* Takes in all that @match fixes but its people, as if it had been chosen. */
void ttt_options_apply_match (TttOptions *self, TttMatch *match);

/* What Play would do for @person: the opponent and board of their match against the computer, or
 * else their set-up. It may change with the next `changed` of the game's TttWaiting. */
TttSoloSetup ttt_options_foresee_alone (GSettings *settings, TttGame *game, TttPlayer *person);
/* Does it, and makes them the one who is playing alone. Anybody else's match waits. While the
 * waiting matches are being read, it is done as soon as they have been. */
void ttt_options_play_alone (GSettings *settings, TttGame *game, TttPlayer *person);

/* Who is playing alone: TttPeople:solo, or until that is chosen the person in the setting
 * name-solo. Owned by the caller. */
TttPlayer *ttt_options_get_solo (GSettings *settings, TttPeople *people);
/* Whether they have no part in the match on the board, under any of their names. To go on from
 * their page or from Learn is then to play alone. */
gboolean ttt_options_is_others_match (GSettings *settings, TttGame *game);
/* Keeps name-solo in step with TttPeople:solo from now on. Call once, before the rest. */
void ttt_options_keep_solo (GSettings *settings, TttPeople *people);
/* Until somebody is chosen, only the settings say who is playing alone, and how. This gives both to
 * @people, so that they move with the data folder. */
void ttt_options_pass_to_people (GSettings *settings, TttPeople *people);

/* Who takes @place when no name is given; owned by the caller. */
TttPlayer *ttt_place_new_unnamed (TttPlace place);
/* Whether the scoreboard would show @person and the computer at @level under one name. */
gboolean ttt_options_clashes_with_level (TttPlayer *person, TttLevel level);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TttOptions, ttt_options_clear)

G_END_DECLS
