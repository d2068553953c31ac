#include "ui/help/ttt-rules-window.h"

#include <glib/gi18n.h>

#include "ui/board/ttt-board.h"
#include "ui/frame/ttt-dialog.h"
#include "ui/layout/ttt-layout.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-resources.h"
#include "ui/widgets/ttt-choice.h"

/* In ems. The picture gives way on a low screen, so that the words are in sight. */
#define WIDTH 26
#define WORDS_HEIGHT 17
#define MIN_PICTURE 5
#define MAX_PICTURE 19.5

typedef struct
{
  const char *text;
  const char *picture; /* the moves that lead to it, each a row and a column */
} Rules;

static const Rules all_rules[] = {
  [TTT_VARIANT_CLASSIC] = {
    N_ ("Take turns to put your mark in an empty square. Three in a row wins: across, down or "
        "corner to corner. If the board fills up first, it’s a draw."),
    "22 12 11 31 33",
  },
  [TTT_VARIANT_FIVE] = {
    N_ ("Take turns to put your mark in an empty square. Four in a row wins: across, down or "
        "slanting. If the board fills up first, it’s a draw."),
    "33 23 24 34 42 22 51",
  },
  [TTT_VARIANT_ULTIMATE] = {
    N_ ("Three in a row wins a small board, and three small boards in a row win the match. The "
        "square you pick sends the other player to the small board in the same place. If that "
        "one is won or full, they may choose any open board."),
    "12 14 22 44 32 74 55 46",
  },
};
TTT_ASSERT_EACH_VARIANT (all_rules);

struct _TttRulesWindow
{
  GtkWindow parent_instance;

  TttChoice *choice;
  TttBoard *board;
  GtkLabel *text;
};

G_DEFINE_FINAL_TYPE (TttRulesWindow, ttt_rules_window, GTK_TYPE_WINDOW)

static void
update (TttRulesWindow *self)
{
  TttVariant variant = ttt_choice_get_selected (self->choice);
  g_autoptr (TttPosition) position = ttt_scene_make_sample (variant, all_rules[variant].picture);

  ttt_board_show (self->board, &(TttScene){ .position = position, .show_last_move = TRUE });
  ttt_board_animate_move (self->board);
  ttt_label_set_phrase (self->text, _ (all_rules[variant].text));
}

static void
ttt_rules_window_class_init (TttRulesWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TTT_TYPE_BOARD);
  g_type_ensure (TTT_TYPE_CHOICE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("help/ttt-rules-window"));
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_DIALOG);
  gtk_widget_class_bind_template_child (widget_class, TttRulesWindow, choice);
  gtk_widget_class_bind_template_child (widget_class, TttRulesWindow, board);
  gtk_widget_class_bind_template_child (widget_class, TttRulesWindow, text);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
ttt_rules_window_init (TttRulesWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
ttt_rules_window_new (GtkWindow *parent, TttVariant variant)
{
  TttRulesWindow *self = g_object_new (TTT_TYPE_RULES_WINDOW, "transient-for", parent, NULL);
  double em = ttt_widget_get_em (parent);
  double room = ttt_dialog_get_room (GTK_WINDOW (self)).height / em;

  gtk_widget_set_size_request (GTK_WIDGET (self->board), -1,
                               (int) (CLAMP (room - WORDS_HEIGHT, MIN_PICTURE, MAX_PICTURE) * em));

  /* Sized for the longest rules, so that no choice resizes it. */
  ttt_choice_set_selected (self->choice, TTT_VARIANT_ULTIMATE);
  ttt_dialog_fit_to_screen (GTK_WINDOW (self), (int) (WIDTH * em));
  ttt_choice_set_selected (self->choice, (int) variant);
  gtk_widget_grab_focus (GTK_WIDGET (self->choice));
  return GTK_WINDOW (self);
}
