#include "ui/new-game/ttt-new-game-dialog.h"

#include <glib/gi18n.h>

#include "ui/new-game/ttt-name-field.h"
#include "ui/new-game/ttt-options.h"
#include "ui/widgets/ttt-access.h"
#include "ui/widgets/ttt-choice.h"
#include "ui/widgets/ttt-dialog.h"
#include "ui/widgets/ttt-resources.h"

#define WIDTH 380

/* Each choice lists its options in the order of its enum. */
struct _TttNewGameDialog
{
  GtkWindow parent_instance;

  TttGame *game;
  GSettings *settings;

  TttChoice *players;
  TttNameField *first_name;
  TttNameField *second_name;
  GtkWidget *level_box;
  TttChoice *level;
  GtkLabel *opponent_note;
  TttChoice *board;
  GtkLabel *starter_caption;
  TttChoice *starter;
  TttChoice *mark;
  GtkWidget *warning;
};

G_DEFINE_FINAL_TYPE (TttNewGameDialog, ttt_new_game_dialog, GTK_TYPE_WINDOW)

static TttOptions
read_options (TttNewGameDialog *self)
{
  return (TttOptions){
    .two_players = ttt_choice_get_selected (self->players) == 1,
    .names = { g_strdup (ttt_name_field_get_text (self->first_name)),
               g_strdup (ttt_name_field_get_text (self->second_name)) },
    .level = ttt_choice_get_selected (self->level),
    .variant = ttt_choice_get_selected (self->board),
    .starter = ttt_choice_get_selected (self->starter),
    .side = TTT_SIDE_X + ttt_choice_get_selected (self->mark),
  };
}

static void
show_options (TttNewGameDialog *self, const TttOptions *options)
{
  ttt_choice_set_selected (self->players, options->two_players ? 1 : 0);
  ttt_name_field_set_text (self->first_name, options->names[0]);
  ttt_name_field_set_text (self->second_name, options->names[1]);
  ttt_choice_set_selected (self->level, (int) options->level);
  ttt_choice_set_selected (self->board, (int) options->variant);
  ttt_choice_set_selected (self->starter, (int) options->starter);
  ttt_choice_set_selected (self->mark, (int) options->side - TTT_SIDE_X);
}

static const char *
describe_opponent (const TttOptions *options)
{
  if (options->two_players)
    return _ ("Player one is X and player two is O.");
  if (options->level == TTT_LEVEL_EASY)
    return _ ("Plays anywhere. Good for learning.");
  if (options->level == TTT_LEVEL_MEDIUM)
    return _ ("Spots a win or a block, but can be tricked.");
  if (options->variant == TTT_VARIANT_ULTIMATE)
    return _ ("Thinks far ahead. Very hard to beat.");
  return _ ("Never loses. Can you get a draw?");
}

/* Returns the first name that is no good, or NULL. */
static TttNameField *
update (TttNewGameDialog *self)
{
  g_auto (TttOptions) options = read_options (self);
  g_autofree char *first_problem = ttt_options_check_name (&options, 0);
  g_autofree char *second_problem = ttt_options_check_name (&options, 1);
  gboolean two = options.two_players;

  ttt_name_field_describe (self->first_name, two ? _ ("Player one") : _ ("Your name"),
                           first_problem);
  ttt_name_field_describe (self->second_name, _ ("Player two"), second_problem);
  ttt_label_set_phrase (self->opponent_note, describe_opponent (&options));
  ttt_label_set_phrase (self->starter_caption,
                        two ? _ ("Who starts") : _ ("Who starts, and your mark"));

  gtk_widget_set_visible (GTK_WIDGET (self->second_name), two);
  gtk_widget_set_visible (self->level_box, !two);
  gtk_widget_set_visible (GTK_WIDGET (self->mark), !two);

  if (first_problem != NULL)
    return self->first_name;
  return second_problem != NULL ? self->second_name : NULL;
}

static void
on_changed (TttNewGameDialog *self)
{
  update (self);
}

static void
on_start_clicked (TttNewGameDialog *self)
{
  g_auto (TttOptions) options = read_options (self);
  TttNameField *faulty = update (self);

  if (faulty != NULL)
    {
      gtk_widget_grab_focus (GTK_WIDGET (faulty));
      return;
    }

  ttt_options_save (&options, self->settings);
  ttt_options_start (&options, self->game);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
ttt_new_game_dialog_finalize (GObject *object)
{
  TttNewGameDialog *self = TTT_NEW_GAME_DIALOG (object);

  g_clear_object (&self->game);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (ttt_new_game_dialog_parent_class)->finalize (object);
}

static void
ttt_new_game_dialog_class_init (TttNewGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_new_game_dialog_finalize;

  g_type_ensure (TTT_TYPE_CHOICE);
  g_type_ensure (TTT_TYPE_NAME_FIELD);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("ttt-new-game-dialog"));
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_DIALOG);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameDialog, players);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameDialog, first_name);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameDialog, second_name);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameDialog, level_box);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameDialog, level);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameDialog, opponent_note);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameDialog, board);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameDialog, starter_caption);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameDialog, starter);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameDialog, mark);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameDialog, warning);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_start_clicked);
}

static void
ttt_new_game_dialog_init (TttNewGameDialog *self)
{
  g_autoptr (TttPlayer) first = ttt_player_new_unnamed (1);
  g_autoptr (TttPlayer) second = ttt_player_new_unnamed (2);

  gtk_widget_init_template (GTK_WIDGET (self));
  ttt_name_field_set_placeholder (self->first_name, ttt_player_get_name (first));
  ttt_name_field_set_placeholder (self->second_name, ttt_player_get_name (second));
  update (self);
}

GtkWindow *
ttt_new_game_dialog_new (GtkWindow *parent, TttGame *game, GSettings *settings)
{
  TttNewGameDialog *self = g_object_new (TTT_TYPE_NEW_GAME_DIALOG, "transient-for", parent, NULL);
  g_auto (TttOptions) options = ttt_options_load (settings);
  TttMatch *match = ttt_game_get_match (game);

  self->game = g_object_ref (game);
  self->settings = g_object_ref (settings);
  gtk_widget_set_visible (self->warning,
                          ttt_match_get_n_moves (match) > 0 && !ttt_match_is_over (match));

  /* Sized while it shows one player, the taller form, so that no choice ever resizes it. */
  ttt_dialog_fit_to_screen (GTK_WINDOW (self), WIDTH);
  show_options (self, &options);
  gtk_widget_grab_focus (GTK_WIDGET (self->first_name));
  return GTK_WINDOW (self);
}
