#include "ui/new-game/ttt-new-game-dialog.h"

#include <glib/gi18n.h>

#include "model/play/ttt-series-game.h"
#include "ui/board/ttt-mark.h"
#include "ui/board/ttt-thumbnail.h"
#include "ui/frame/ttt-bubble.h"
#include "ui/new-game/ttt-new-game-footer.h"
#include "ui/new-game/ttt-seats.h"
#include "ui/new-game/ttt-tile.h"
#include "ui/platform/ttt-follow.h"
#include "ui/platform/ttt-resources.h"
#include "ui/players/ttt-columns.h"
#include "ui/widgets/ttt-choice.h"
#include "ui/widgets/ttt-face.h"
#include "ui/widgets/ttt-icon.h"
#include "ui/widgets/ttt-pips.h"

struct _TttNewGameDialog
{
  TttDialog parent_instance;

  TttGame *game;
  TttPeople *people;
  GSettings *settings;

  /* The third starter is another rule in each mode, and so each remembers whether it is chosen. */
  TttStarter common_starter;
  gboolean has_third_starter[2]; /* by mode */

  TttPlayer *seated[2];  /* whose choices are shown; the second is NULL against the computer */
  TttMatch *match;       /* theirs that is under way, or NULL */
  TttSoloSetup newcomer; /* for somebody new: the first set-up, and whatever is picked here */
  gboolean is_edited;    /* something has been picked since those people sat down */
  gboolean is_showing;   /* the dialog is making the choices, and not the player */

  GtkWidget *columns;
  GtkWidget *who;
  TttChoice *mode;
  TttSeats *seats;
  TttChoice *level;
  GtkWidget *hard_tile;
  TttChoice *board;
  TttThumbnail *classic_picture;
  TttThumbnail *five_picture;
  TttThumbnail *ultimate_picture;
  TttChoice *starter;
  TttTile *third_starter;
  GtkWidget *third_starter_icon;
  TttChoice *mark;
  TttChoice *goal;
  TttBubble *bubble;
  TttNewGameFooter *footer;
};

G_DEFINE_FINAL_TYPE (TttNewGameDialog, ttt_new_game_dialog, TTT_TYPE_DIALOG)

/* What the options of a choice stand for, where that is not the order of an enum. */
static const int levels[] = { TTT_LEVEL_BUDDY, TTT_LEVEL_EASY, TTT_LEVEL_MEDIUM, TTT_LEVEL_HARD };
static const int goals[] = { 0, 3, 5 };
#define THIRD_STARTER 2

static void
select_value (TttChoice *choice, const int *values, int count, int value)
{
  for (int i = 0; i < count; i++)
    if (values[i] == value)
      ttt_choice_set_selected (choice, i);
}

/* All but the people. */
static TttOptions
read_options (TttNewGameDialog *self)
{
  return (TttOptions){
    .two_players = ttt_choice_get_selected (self->mode) == 1,
    .level = levels[ttt_choice_get_selected (self->level)],
    .variant = ttt_choice_get_selected (self->board),
    .starter = self->common_starter,
    .person_starts = self->has_third_starter[0],
    .loser_starts = self->has_third_starter[1],
    .side = TTT_SIDE_X + ttt_choice_get_selected (self->mark),
    .goal = goals[ttt_choice_get_selected (self->goal)],
  };
}

static void
show_starter (TttNewGameDialog *self)
{
  gboolean is_third = self->has_third_starter[ttt_choice_get_selected (self->mode)];

  ttt_choice_set_selected (self->starter, is_third ? THIRD_STARTER : (int) self->common_starter);
}

static void
show_options (TttNewGameDialog *self, const TttOptions *options)
{
  self->is_showing = TRUE;
  self->common_starter = options->starter;
  self->has_third_starter[0] = options->person_starts;
  self->has_third_starter[1] = options->loser_starts;

  ttt_choice_set_selected (self->mode, options->two_players ? 1 : 0);
  select_value (self->level, levels, G_N_ELEMENTS (levels), (int) options->level);
  ttt_choice_set_selected (self->board, (int) options->variant);
  show_starter (self);
  ttt_choice_set_selected (self->mark, (int) options->side - TTT_SIDE_X);
  select_value (self->goal, goals, G_N_ELEMENTS (goals), options->goal);
  self->is_showing = FALSE;
}

/* Whether the opponent and the board are still those of the match under way. */
static gboolean
fits_match (TttNewGameDialog *self)
{
  TttOptions chosen = read_options (self);
  TttOptions under_way = chosen;

  if (self->match != NULL)
    ttt_options_apply_match (&under_way, self->match);

  return chosen.level == under_way.level && chosen.variant == under_way.variant;
}

static void
show_match (TttNewGameDialog *self)
{
  g_autoptr (TttMatch) shown =
      self->match != NULL ? ttt_people_resolve_match (self->people, self->match) : NULL;

  ttt_new_game_footer_show (self->footer, shown, fits_match (self));
}

static void
on_changed (TttNewGameDialog *self)
{
  TttOptions options = read_options (self);
  gboolean two = options.two_players;

  ttt_seats_arrange (self->seats, two, options.level);
  gtk_widget_set_visible (GTK_WIDGET (self->level), !two);
  gtk_widget_set_visible (GTK_WIDGET (self->mark), !two);
  gtk_widget_set_visible (GTK_WIDGET (self->goal), two);
  /* Translators: choices of who starts. */
  ttt_tile_set_text (self->third_starter, two ? _ ("Loser Starts") : _ ("I Go First"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->third_starter),
                               two ? _ ("Whoever lost starts the next match.")
                                   : _ ("You start every match."));
  g_object_set (self->third_starter_icon, "icon", two ? "comeback" : "first", NULL);
  gtk_widget_set_tooltip_text (self->hard_tile, !ttt_variant_get_traits (options.variant)->is_solved
                                                    ? _ ("Thinks far ahead. Very hard to beat.")
                                                    : _ ("Never loses. Can you get a draw?"));
}

static gboolean
is_same_person (TttPlayer *person, TttPlayer *other)
{
  return person == other || (person != NULL && other != NULL && ttt_player_equal (person, other));
}

static TttSoloSetup
get_solo_setup (TttNewGameDialog *self, TttPlayer *person)
{
  g_autoptr (TttPlayer) solo = ttt_options_get_solo (self->settings, self->people);

  if (ttt_people_knows (self->people, person) || ttt_player_equal (person, solo))
    return ttt_options_get_solo_setup (self->settings, self->people, person);

  return self->newcomer;
}

/* The first line, until a choice is made. */
static void
explain_opponent (TttNewGameDialog *self)
{
  TttChoice *choice = read_options (self).two_players ? self->mode : self->level;
  GtkWidget *tile = gtk_grid_get_child_at (GTK_GRID (choice), ttt_choice_get_selected (choice), 0);

  ttt_tile_explain (TTT_TILE (tile));
}

/* Shows what belongs to those who are seated: their match if they have one, or else their set-up.
 * Their match may be read only later, and then leaves alone what they have picked meanwhile. */
static void
follow_people (TttNewGameDialog *self)
{
  TttOptions options = read_options (self);
  gboolean two = options.two_players;
  TttPlayer *person = ttt_seats_get_person (self->seats, two ? TTT_PLACE_ONE : TTT_PLACE_SOLO);
  TttPlayer *other = two ? ttt_seats_get_person (self->seats, TTT_PLACE_TWO) : NULL;
  TttLevel level = options.level;

  g_clear_object (&self->match);
  if (person == NULL || (two && other == NULL))
    {
      show_match (self);
      return;
    }

  if (!is_same_person (person, self->seated[0]) || !is_same_person (other, self->seated[1]))
    {
      if (!two)
        ttt_options_apply_solo_setup (&options, get_solo_setup (self, person));
      g_set_object (&self->seated[0], person);
      g_set_object (&self->seated[1], other);
      self->is_edited = FALSE;
    }

  self->match = ttt_series_game_find (TTT_SERIES_GAME (self->game), person, other);
  if (self->match != NULL && !self->is_edited)
    ttt_options_apply_match (&options, self->match);

  show_options (self, &options);
  show_match (self);
  if (options.level != level)
    explain_opponent (self);
}

/* Returns whether the choice that has just changed was made by the player. */
static gboolean
note_pick (TttNewGameDialog *self)
{
  if (self->is_showing)
    return FALSE;

  self->is_edited = TRUE;
  show_match (self);
  return TRUE;
}

static void
on_level_changed (TttNewGameDialog *self)
{
  if (note_pick (self))
    self->newcomer.level = read_options (self).level;
  on_changed (self);
}

static void
on_board_changed (TttNewGameDialog *self)
{
  if (note_pick (self))
    self->newcomer.variant = read_options (self).variant;
  on_changed (self);
}

static void
on_mark_changed (TttNewGameDialog *self)
{
  if (note_pick (self))
    self->newcomer.side = read_options (self).side;
}

static void
on_goal_changed (TttNewGameDialog *self)
{
  note_pick (self);
}

static void
on_mode_changed (TttNewGameDialog *self)
{
  if (self->is_showing)
    return;

  self->is_showing = TRUE;
  show_starter (self);
  self->is_showing = FALSE;
  on_changed (self);
  follow_people (self);
}

static void
on_starter_changed (TttNewGameDialog *self)
{
  int selected = ttt_choice_get_selected (self->starter);
  gboolean is_alone = ttt_choice_get_selected (self->mode) == 0;

  if (!note_pick (self))
    return;

  self->has_third_starter[ttt_choice_get_selected (self->mode)] = selected == THIRD_STARTER;
  if (selected != THIRD_STARTER)
    self->common_starter = selected;
  if (is_alone || selected != THIRD_STARTER)
    self->newcomer.starter = selected == THIRD_STARTER ? TTT_STARTER_PERSON : self->common_starter;
}

static void
on_start (TttNewGameDialog *self)
{
  g_auto (TttOptions) options = read_options (self);

  if (!ttt_seats_commit (self->seats, &options))
    return;

  ttt_options_save (&options, self->settings, self->people);
  ttt_options_start (&options, self->game);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
on_continue (TttNewGameDialog *self)
{
  g_auto (TttOptions) options = read_options (self);
  g_autoptr (TttMatch) match = NULL;

  /* A key presses a button a moment late, by when somebody else may be seated. */
  if (!g_set_object (&match, self->match))
    return;

  /* A name can clash with an opponent that was picked here, and is now passed over. */
  ttt_options_apply_match (&options, match);
  show_options (self, &options);
  if (!ttt_seats_commit (self->seats, &options))
    return;

  ttt_options_save (&options, self->settings, self->people);
  ttt_series_game_continue (TTT_SERIES_GAME (self->game), match);
  gtk_window_destroy (GTK_WINDOW (self));
}

/* A screen reader has both from the tile itself. */
static void
explain_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TttNewGameDialog *self = TTT_NEW_GAME_DIALOG (widget);
  TttNews news = { .voicing = TTT_VOICING_ONLY };

  g_variant_get (parameter, "(&s&s)", &news.headline, &news.words);
  if (g_strcmp0 (news.words, ttt_bubble_get_news (self->bubble).words) != 0)
    ttt_bubble_tell (self->bubble, &news);
}

static void
show_sample (TttThumbnail *picture, TttVariant variant, const char *moves)
{
  g_autoptr (TttPosition) position = ttt_scene_make_sample (variant, moves);

  ttt_thumbnail_set_position (picture, position);
}

/* Sized in its tallest form, with one player and a match under way, so that no choice moves
 * anything. */
static void
fit_to_screen (TttNewGameDialog *self)
{
  int height;

  on_changed (self);
  ttt_columns_fit (GTK_WINDOW (self), self->columns);
  gtk_widget_measure (self->who, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  gtk_widget_set_size_request (self->who, -1, height);
}

static void
ttt_new_game_dialog_finalize (GObject *object)
{
  TttNewGameDialog *self = TTT_NEW_GAME_DIALOG (object);

  g_clear_object (&self->game);
  g_clear_object (&self->people);
  g_clear_object (&self->settings);
  g_clear_object (&self->seated[0]);
  g_clear_object (&self->seated[1]);
  g_clear_object (&self->match);

  G_OBJECT_CLASS (ttt_new_game_dialog_parent_class)->finalize (object);
}

static void
ttt_new_game_dialog_class_init (TttNewGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_new_game_dialog_finalize;

  gtk_widget_class_install_action (widget_class, "new-game.explain", "(ss)", explain_action);

  g_type_ensure (TTT_TYPE_BUBBLE);
  g_type_ensure (TTT_TYPE_CHOICE);
  g_type_ensure (TTT_TYPE_FACE);
  g_type_ensure (TTT_TYPE_ICON);
  g_type_ensure (TTT_TYPE_MARK);
  g_type_ensure (TTT_TYPE_NEW_GAME_FOOTER);
  g_type_ensure (TTT_TYPE_PIPS);
  g_type_ensure (TTT_TYPE_SEATS);
  g_type_ensure (TTT_TYPE_THUMBNAIL);
  g_type_ensure (TTT_TYPE_TILE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("new-game/ttt-new-game-dialog"));
  gtk_widget_class_bind_template_child (widget_class, TttNewGameDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameDialog, who);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameDialog, mode);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameDialog, seats);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameDialog, level);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameDialog, hard_tile);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameDialog, board);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameDialog, classic_picture);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameDialog, five_picture);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameDialog, ultimate_picture);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameDialog, starter);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameDialog, third_starter);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameDialog, third_starter_icon);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameDialog, mark);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameDialog, goal);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameDialog, bubble);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameDialog, footer);
  gtk_widget_class_bind_template_callback (widget_class, on_level_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_board_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_mark_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_goal_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_mode_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_starter_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_bind_template_callback (widget_class, on_continue);
}

static void
ttt_new_game_dialog_init (TttNewGameDialog *self)
{
  self->newcomer = TTT_FIRST_SOLO_SETUP;
  gtk_widget_init_template (GTK_WIDGET (self));

  /* The template has a tile for each board. */
  G_STATIC_ASSERT (TTT_N_VARIANTS == 3);
  show_sample (self->classic_picture, TTT_VARIANT_CLASSIC, "22 13 11 31");
  show_sample (self->five_picture, TTT_VARIANT_FIVE, "33 24 22 43");
  show_sample (self->ultimate_picture, TTT_VARIANT_ULTIMATE, "32 85 65 74 12 25 64 82 66 77 22 96");
}

GtkWindow *
ttt_new_game_dialog_new (GtkWindow *parent, TttGame *game, TttPeople *people, GSettings *settings)
{
  TttNewGameDialog *self = g_object_new (TTT_TYPE_NEW_GAME_DIALOG, "transient-for", parent, NULL);
  g_auto (TttOptions) options = ttt_options_load (settings, people);
  TttWaiting *waiting = ttt_series_game_get_waiting (TTT_SERIES_GAME (game));

  self->game = g_object_ref (game);
  self->people = g_object_ref (people);
  self->settings = g_object_ref (settings);
  ttt_seats_fill (self->seats, people, &options);
  fit_to_screen (self);

  show_options (self, &options);
  on_changed (self);
  follow_people (self);
  g_signal_connect_swapped (self->seats, "answered", G_CALLBACK (on_start), self);
  g_signal_connect_swapped (self->seats, "changed", G_CALLBACK (follow_people), self);
  ttt_follow (self, waiting, "changed", G_CALLBACK (follow_people));
  ttt_waiting_want (waiting);
  explain_opponent (self);

  /* Where somebody is seated, a stray key must not turn them into somebody else. */
  gtk_widget_grab_focus (ttt_seats_needs_name (self->seats) ? GTK_WIDGET (self->seats)
                                                            : GTK_WIDGET (self->mode));
  return GTK_WINDOW (self);
}
