#include "model/play/ttt-series-game.h"

#include "model/play/ttt-game-private.h"
#include "model/play/ttt-series.h"

struct _TttSeriesGame
{
  TttGame parent_instance;

  TttSeries *series;
  TttWaiting *waiting;
  TttMatch *replaced;
};

G_DEFINE_FINAL_TYPE (TttSeriesGame, ttt_series_game, TTT_TYPE_GAME)

static GParamSpec *replaced_property;
static guint continued_signal;

static TttPeople *
get_people (TttSeriesGame *self)
{
  return ttt_game_get_people (TTT_GAME (self));
}

static void
set_replaced (TttSeriesGame *self, TttMatch *match)
{
  if (!g_set_object (&self->replaced, match))
    return;

  ttt_game_update_can_undo (TTT_GAME (self));
  g_object_notify_by_pspec (G_OBJECT (self), replaced_property);
}

static gboolean
is_under_way (TttSeriesGame *self)
{
  TttMatch *match = ttt_game_get_match (TTT_GAME (self));

  return match != NULL && ttt_match_is_under_way (match);
}

/* What is on the board as it would wait, owned by the caller; or NULL where it would not. */
static TttMatch *
copy_board (TttSeriesGame *self)
{
  TttMatch *match = ttt_game_get_match (TTT_GAME (self));

  if (!is_under_way (self))
    return NULL;

  return ttt_match_is_over (match) ? ttt_series_sketch_next (match) : ttt_match_copy (match);
}

static gboolean
is_on_board (TttSeriesGame *self, TttMatch *match)
{
  g_autoptr (TttMatch) board = copy_board (self);

  return board != NULL && ttt_match_supersedes (board, match);
}

/* Comes before the board changes, so that the match is never nowhere. */
static void
leave_board (TttSeriesGame *self)
{
  g_autoptr (TttMatch) board = copy_board (self);

  set_replaced (self, NULL);
  if (board != NULL)
    {
      ttt_series_catch_up (self->series, ttt_game_get_match (TTT_GAME (self)));
      ttt_waiting_add (self->waiting, board);
    }
}

static void
start_match (TttSeriesGame *self, TttMatch *match)
{
  /* The very first is only what a launch puts on the board: nobody has sat down to it yet. */
  if (ttt_game_get_match (TTT_GAME (self)) != NULL)
    ttt_series_count (self->series, match);

  ttt_game_start_match (TTT_GAME (self), match);
}

static void
begin (TttSeriesGame *self, const TttSetup *choices, TttMatch *replaced)
{
  g_autoptr (TttMatch) shown =
      replaced != NULL ? ttt_people_resolve_match (get_people (self), replaced) : NULL;

  /* Wins in a row outlast a series that has been won, and a match that nobody has moved in. */
  if (shown == NULL && !is_under_way (self))
    g_set_object (&shown, ttt_game_get_shown (TTT_GAME (self)));

  leave_board (self);
  start_match (self, ttt_series_begin (self->series, choices, shown));
  set_replaced (self, replaced);
}

static void
ttt_series_game_play_again (TttGame *game)
{
  TttSeriesGame *self = TTT_SERIES_GAME (game);

  start_match (self, ttt_series_follow (self->series, ttt_game_get_shown (game)));
}

static gboolean
ttt_series_game_count (TttGame *game)
{
  return ttt_series_count (TTT_SERIES_GAME (game)->series, ttt_game_get_match (game));
}

static TttEnding
ttt_series_game_get_ending (TttGame *game)
{
  TttMatch *match = ttt_game_get_match (game);
  TttSide computer = ttt_match_get_computer_side (match);

  if (ttt_match_is_over (match) && ttt_match_get_winner (match) == TTT_SIDE_NONE &&
      computer != TTT_SIDE_NONE &&
      ttt_player_get_level (ttt_match_get_player (match, computer)) == TTT_LEVEL_HARD)
    return TTT_ENDING_HELD_HARD;

  return TTT_GAME_CLASS (ttt_series_game_parent_class)->get_ending (game);
}

static gboolean
ttt_series_game_can_go_back (TttGame *game)
{
  return TTT_SERIES_GAME (game)->replaced != NULL;
}

static void
ttt_series_game_go_back (TttGame *game)
{
  TttSeriesGame *self = TTT_SERIES_GAME (game);
  g_autoptr (TttMatch) match = g_object_ref (self->replaced);

  ttt_series_game_continue (self, match);
}

/* A person's move is what makes a fresh start final. */
static void
on_moved (TttSeriesGame *self)
{
  g_autoptr (TttMatch) match = NULL;

  if (self->replaced == NULL || !ttt_match_has_person_moved (ttt_game_get_match (TTT_GAME (self))))
    return;

  match = g_object_ref (self->replaced);
  ttt_series_give_up (self->series, match);
  ttt_waiting_remove (self->waiting, match);
  set_replaced (self, NULL);
}

/* New Game pauses the match that it may be about to end. */
static void
on_paused_changed (TttSeriesGame *self)
{
  TttMatch *match = ttt_game_get_match (TTT_GAME (self));

  if (match != NULL && ttt_game_get_paused (TTT_GAME (self)))
    ttt_series_foresee (self->series, match);
}

/* In this order, so that the match is never nowhere. */
static void
take_from_waiting (TttSeriesGame *self, TttMatch *match)
{
  ttt_game_take_match (TTT_GAME (self), ttt_match_copy (match), 0);
  ttt_waiting_remove (self->waiting, match);
}

static TttMatch *
begin_alone (TttSeriesGame *self, TttPlayer *person)
{
  g_autoptr (TttPlayer) computer = NULL;
  TttSoloSetup own = TTT_FIRST_SOLO_SETUP;

  ttt_people_get_solo_setup (get_people (self), person, &own);
  computer = ttt_player_new_computer (own.level);
  return ttt_series_begin (self->series,
                           &(TttSetup){ .variant = own.variant,
                                        .starter = own.starter,
                                        .x = own.side == TTT_SIDE_X ? person : computer,
                                        .o = own.side == TTT_SIDE_X ? computer : person },
                           NULL);
}

/* Who is left of @setup, or else who stands in, plays alone. A new match would hide their own. */
static void
go_on_without_removed (TttSeriesGame *self, const TttSetup *setup)
{
  TttPeople *people = get_people (self);
  TttPlayer *other = ttt_people_is_removed (people, setup->x) ? setup->o : setup->x;
  g_autoptr (TttPlayer) person =
      ttt_player_is_computer (other) || ttt_people_is_removed (people, other)
          ? ttt_people_dup_stand_in (people)
          : g_object_ref (ttt_people_resolve (people, other));
  g_autoptr (TttMatch) theirs = ttt_series_game_find (self, person, NULL);

  if (theirs != NULL)
    take_from_waiting (self, theirs);
  else
    ttt_game_take_match (TTT_GAME (self), begin_alone (self, person), 0);
}

/* A reset or a removal, here or in another copy of the game, takes a match off the board. */
static void
drop_ended_match (TttSeriesGame *self)
{
  TttPeople *people = get_people (self);
  TttMatch *match = ttt_game_get_match (TTT_GAME (self));
  const TttSetup *setup = match != NULL ? ttt_match_get_setup (match) : NULL;

  if (setup == NULL || !ttt_people_has_ended_match (people, setup))
    return;

  set_replaced (self, NULL);
  if (ttt_people_is_removed (people, setup->x) || ttt_people_is_removed (people, setup->o))
    go_on_without_removed (self, setup);
  else
    ttt_game_take_match (TTT_GAME (self), ttt_series_begin (self->series, setup, NULL), 0);
}

/* Somebody whose match was put there by hand needs a face to be chosen by. */
static void
meet_waiting (TttSeriesGame *self)
{
  GPtrArray *waiting = ttt_waiting_get_matches (self->waiting);
  g_autoptr (GPtrArray) setups = g_ptr_array_new ();

  for (guint i = 0; i < waiting->len; i++)
    {
      const TttSetup *setup = ttt_match_get_setup (waiting->pdata[i]);

      if (!ttt_people_has_ended_match (get_people (self), setup))
        g_ptr_array_add (setups, (gpointer) setup);
    }

  ttt_people_meet_all (get_people (self), setups);
}

static void
ttt_series_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, TTT_SERIES_GAME (object)->replaced);
}

static void
ttt_series_game_finalize (GObject *object)
{
  TttSeriesGame *self = TTT_SERIES_GAME (object);

  g_object_unref (self->series);
  g_object_unref (self->waiting);
  g_clear_object (&self->replaced);

  G_OBJECT_CLASS (ttt_series_game_parent_class)->finalize (object);
}

static void
ttt_series_game_class_init (TttSeriesGameClass *klass)
{
  TttGameClass *game_class = TTT_GAME_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_series_game_finalize;
  G_OBJECT_CLASS (klass)->get_property = ttt_series_game_get_property;
  game_class->play_again = ttt_series_game_play_again;
  game_class->count = ttt_series_game_count;
  game_class->get_record = ttt_game_get_match;
  game_class->get_ending = ttt_series_game_get_ending;
  game_class->can_go_back = ttt_series_game_can_go_back;
  game_class->go_back = ttt_series_game_go_back;

  replaced_property = g_param_spec_object ("replaced", NULL, NULL, TTT_TYPE_MATCH,
                                           G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, replaced_property);

  continued_signal = g_signal_new ("continued", TTT_TYPE_SERIES_GAME, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
ttt_series_game_init (TttSeriesGame *self)
{
  self->waiting = ttt_waiting_new ();
  g_signal_connect_object (self->waiting, "changed", G_CALLBACK (meet_waiting), self,
                           G_CONNECT_SWAPPED);
  /* After the others, so that the move is on its way to the disk before the match leaves it. */
  g_signal_connect_after (self, "changed::moved", G_CALLBACK (on_moved), NULL);
  g_signal_connect (self, "notify::paused", G_CALLBACK (on_paused_changed), NULL);
}

TttGame *
ttt_series_game_new (GRand *rand, TttPeople *people)
{
  TttSeriesGame *self = ttt_game_create (TTT_TYPE_SERIES_GAME, rand, people);

  self->series = ttt_series_new (people, g_rand_int (rand));
  g_signal_connect_object (people, "changed", G_CALLBACK (drop_ended_match), self,
                           G_CONNECT_SWAPPED);
  return TTT_GAME (self);
}

void
ttt_series_game_begin (TttSeriesGame *self, const TttSetup *choices)
{
  gboolean x_is_person = !ttt_player_is_computer (choices->x);
  TttPlayer *other = x_is_person ? choices->o : choices->x;
  g_autoptr (TttMatch) replaced = NULL;

  g_return_if_fail (TTT_IS_SERIES_GAME (self));

  replaced = ttt_series_game_find (self, x_is_person ? choices->x : choices->o,
                                   ttt_player_is_computer (other) ? NULL : other);
  begin (self, choices, replaced);
}

void
ttt_series_game_change_level (TttSeriesGame *self, TttLevel level)
{
  g_autoptr (TttPlayer) computer = ttt_player_new_computer (level);
  g_autoptr (TttMatch) replaced = copy_board (self);
  TttSetup choices = *ttt_match_get_setup (ttt_game_get_shown (TTT_GAME (self)));

  if (ttt_player_is_computer (choices.x))
    choices.x = computer;
  else
    choices.o = computer;

  begin (self, &choices, replaced);
}

void
ttt_series_game_resume (TttSeriesGame *self, TttMatch *match)
{
  g_return_if_fail (TTT_IS_SERIES_GAME (self));

  set_replaced (self, NULL);
  ttt_game_take_match (TTT_GAME (self), ttt_match_copy (match), 0);
  drop_ended_match (self);
}

/* Whose matches there are */

TttWaiting *
ttt_series_game_get_waiting (TttSeriesGame *self)
{
  g_return_val_if_fail (TTT_IS_SERIES_GAME (self), NULL);

  return self->waiting;
}

/* A NULL @person stands for the computer. */
static gboolean
plays (TttSeriesGame *self, TttPlayer *person, TttMatch *match, TttSide side)
{
  TttPlayer *player = ttt_match_get_player (match, side);

  if (person == NULL)
    return ttt_player_is_computer (player);

  return ttt_player_equal (ttt_people_resolve (get_people (self), person),
                           ttt_people_resolve (get_people (self), player));
}

static void
list_if_theirs (TttSeriesGame *self, GPtrArray *list, TttPlayer *person, TttMatch *match)
{
  if ((plays (self, person, match, TTT_SIDE_X) || plays (self, person, match, TTT_SIDE_O)) &&
      !ttt_people_has_ended_match (get_people (self), ttt_match_get_setup (match)))
    g_ptr_array_add (list, ttt_match_copy (match));
}

GPtrArray *
ttt_series_game_list (TttSeriesGame *self, TttPlayer *person)
{
  GPtrArray *list = g_ptr_array_new_with_free_func (g_object_unref);
  GPtrArray *waiting = ttt_waiting_get_matches (self->waiting);
  TttMatch *current = ttt_game_get_match (TTT_GAME (self));
  g_autoptr (TttMatch) board = copy_board (self);
  gboolean is_outgrown = FALSE; /* another copy of the game has played on from the board */

  for (guint i = 0; i < waiting->len; i++)
    {
      TttMatch *match = waiting->pdata[i];

      if ((current != NULL && ttt_match_supersedes (current, match)) ||
          (board != NULL && ttt_match_supersedes (board, match)))
        continue;

      is_outgrown |= board != NULL && ttt_match_supersedes (match, board);
      list_if_theirs (self, list, person, match);
    }

  if (board != NULL && !is_outgrown)
    list_if_theirs (self, list, person, board);

  return list;
}

/* A series can go on for ever, so it must not keep a match that was begun from being offered. */
static gboolean
comes_before (TttMatch *match, TttMatch *other)
{
  if (ttt_match_has_person_moved (match) != ttt_match_has_person_moved (other))
    return ttt_match_has_person_moved (match);

  return ttt_match_compare_starts (match, other) >= 0;
}

TttMatch *
ttt_series_game_find (TttSeriesGame *self, TttPlayer *person, TttPlayer *other)
{
  g_autoptr (GPtrArray) theirs = ttt_series_game_list (self, person);
  TttMatch *first = NULL;

  for (guint i = 0; i < theirs->len; i++)
    {
      TttMatch *match = theirs->pdata[i];
      TttSide others = plays (self, person, match, TTT_SIDE_X) ? TTT_SIDE_O : TTT_SIDE_X;

      if (plays (self, other, match, others) && (first == NULL || comes_before (match, first)))
        first = match;
    }

  return first != NULL ? g_object_ref (first) : NULL;
}

void
ttt_series_game_continue (TttSeriesGame *self, TttMatch *match)
{
  g_autoptr (TttMatch) shown = NULL;

  g_return_if_fail (TTT_IS_SERIES_GAME (self));

  if (is_on_board (self, match))
    {
      if (ttt_match_is_over (ttt_game_get_match (TTT_GAME (self))))
        ttt_game_play_again (TTT_GAME (self));
      else
        g_signal_emit (self, continued_signal, 0);
      return;
    }

  leave_board (self);
  if (ttt_match_get_n_moves (match) > 0)
    {
      ttt_series_count (self->series, match);
      take_from_waiting (self, match);
      g_signal_emit (self, continued_signal, 0);
      return;
    }

  shown = ttt_people_resolve_match (get_people (self), match);
  start_match (self, ttt_series_renew (self->series, shown));
  /* Only now that its series is on the board. */
  ttt_waiting_remove (self->waiting, match);
}

void
ttt_series_game_end (TttSeriesGame *self, TttMatch *match)
{
  g_autoptr (TttMatch) board = copy_board (self);

  g_return_if_fail (TTT_IS_SERIES_GAME (self));

  if (board != NULL && (ttt_match_supersedes (board, match) || ttt_match_supersedes (match, board)))
    ttt_game_take_match (TTT_GAME (self),
                         ttt_series_begin (self->series, ttt_match_get_setup (board), NULL), 0);

  if (self->replaced != NULL && ttt_match_supersedes (match, self->replaced))
    set_replaced (self, NULL);
  ttt_waiting_remove (self->waiting, match);
}

void
ttt_series_game_bring_back (TttSeriesGame *self, TttMatch *match)
{
  g_return_if_fail (TTT_IS_SERIES_GAME (self));

  leave_board (self);
  take_from_waiting (self, match);
  drop_ended_match (self);
}

TttMatch *
ttt_series_game_get_replaced (TttSeriesGame *self)
{
  g_return_val_if_fail (TTT_IS_SERIES_GAME (self), NULL);

  return self->replaced;
}

void
ttt_series_game_recall_replaced (TttSeriesGame *self, TttMatch *match)
{
  g_return_if_fail (TTT_IS_SERIES_GAME (self));

  set_replaced (self, match);
  on_moved (self);
}
