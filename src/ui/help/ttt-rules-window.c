#include "ui/help/ttt-rules-window.h"

#include <glib/gi18n.h>

#include "text/ttt-coaching.h"
#include "text/ttt-rules.h"
#include "ui/board/ttt-story-board.h"
#include "ui/board/ttt-story-scene.h"
#include "ui/frame/ttt-bubble.h"
#include "ui/layout/ttt-layout.h"
#include "ui/platform/ttt-input.h"
#include "ui/platform/ttt-resources.h"
#include "ui/widgets/ttt-button.h"
#include "ui/widgets/ttt-choice.h"
#include "ui/widgets/ttt-pips.h"

/* In ems. The picture gives way on a low screen, and on a lower one stands beside the words. */
#define WIDTH 26
#define WIDTH_BESIDE 48
#define WORDS_HEIGHT 18
#define TITLE_HEIGHT 7
#define MIN_PICTURE 17
#define MAX_PICTURE 21

struct _TttRulesWindow
{
  TttDialog parent_instance;

  int index;

  GtkGrid *grid;
  TttChoice *choice;
  TttBubble *bubble;
  TttStoryBoard *board;
  TttPips *pips;
  GtkWidget *next_button;
};

G_DEFINE_FINAL_TYPE (TttRulesWindow, ttt_rules_window, TTT_TYPE_DIALOG)

static TttStory
make_story (TttVariant variant, const TttRule *rule)
{
  g_auto (GStrv) moves = g_strsplit (rule->shown, " ", -1);
  g_autoptr (GString) played = g_string_new (rule->before);
  TttStory story = { .n_frames = 1, .target = TTT_NO_TARGET };

  story.frames[0].position = ttt_scene_make_sample (variant, rule->before);

  for (char **move = moves; *move != NULL; move++)
    {
      TttFrame *frame = &story.frames[story.n_frames++];

      g_string_append_printf (played, played->len > 0 ? " %s" : "%s", *move);
      frame->position = ttt_scene_make_sample (variant, played->str);
      frame->clue = (TttClue){
        .cell = ttt_position_get_last_move (frame->position),
        .side = ttt_position_get_turn (frame[-1].position),
        .point = rule->sends ? TTT_POINT_SENDS : TTT_POINT_NONE,
        .target = ttt_coaching_find_destination (frame->position),
      };
    }

  return story;
}

static void
show_rule (TttRulesWindow *self, int index)
{
  TttVariant variant = ttt_choice_get_selected (self->choice);
  TttRule rule = ttt_rules_get (variant, index);
  g_auto (TttStory) story = make_story (variant, &rule);
  gboolean is_last = index == TTT_N_RULES - 1;
  /* Translators: a button that closes How to Play, after the last rule. */
  const char *next = is_last ? _ ("Got It") : _ ("Next");

  self->index = index;
  ttt_bubble_tell (self->bubble, &(TttNews){ .words = rule.sentence });
  ttt_story_board_illustrate (self->board, &story);
  g_object_set (self->pips, "total", TTT_N_RULES, "count", index + 1, NULL);
  g_object_set (self->next_button, "text", next, "icon", is_last ? "check" : "next", NULL);

  /* Previous Rule may have the focus, and is about to be disabled. */
  if (index == 0 && gtk_widget_get_focus_child (GTK_WIDGET (self->choice)) == NULL)
    gtk_widget_grab_focus (self->next_button);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "rules.previous", index > 0);
}

static void
on_board_chosen (TttRulesWindow *self)
{
  show_rule (self, 0);
}

static void
previous_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TttRulesWindow *self = TTT_RULES_WINDOW (widget);

  show_rule (self, self->index - 1);
}

static void
next_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TttRulesWindow *self = TTT_RULES_WINDOW (widget);
  g_autoptr (TttInput) input = ttt_input_dup ();

  ttt_input_spend_press (input);
  if (self->index + 1 < TTT_N_RULES)
    show_rule (self, self->index + 1);
  else
    gtk_window_close (GTK_WINDOW (self));
}

static void
ttt_rules_window_class_init (TttRulesWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "rules.previous", NULL, previous_action);
  gtk_widget_class_install_action (widget_class, "rules.next", NULL, next_action);

  g_type_ensure (TTT_TYPE_BUBBLE);
  g_type_ensure (TTT_TYPE_BUTTON);
  g_type_ensure (TTT_TYPE_CHOICE);
  g_type_ensure (TTT_TYPE_PIPS);
  g_type_ensure (TTT_TYPE_STORY_BOARD);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("help/ttt-rules-window"));
  gtk_widget_class_bind_template_child (widget_class, TttRulesWindow, grid);
  gtk_widget_class_bind_template_child (widget_class, TttRulesWindow, choice);
  gtk_widget_class_bind_template_child (widget_class, TttRulesWindow, bubble);
  gtk_widget_class_bind_template_child (widget_class, TttRulesWindow, board);
  gtk_widget_class_bind_template_child (widget_class, TttRulesWindow, pips);
  gtk_widget_class_bind_template_child (widget_class, TttRulesWindow, next_button);
  gtk_widget_class_bind_template_callback (widget_class, on_board_chosen);
}

static void
ttt_rules_window_init (TttRulesWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
put_picture_beside (TttRulesWindow *self)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->grid));

  g_object_set (gtk_layout_manager_get_layout_child (layout, GTK_WIDGET (self->board)), "column",
                -1, "row", 0, "row-span", 4, NULL);
  gtk_widget_set_vexpand (GTK_WIDGET (self->bubble), TRUE);
}

GtkWindow *
ttt_rules_window_new (GtkWindow *parent, TttVariant variant)
{
  TttRulesWindow *self = g_object_new (TTT_TYPE_RULES_WINDOW, "transient-for", parent, NULL);
  double em = ttt_widget_get_em (parent);
  GtkRequisition room = ttt_dialog_get_room (GTK_WINDOW (self));
  gboolean is_beside = room.height < (WORDS_HEIGHT + MIN_PICTURE) * em && room.width > room.height;
  double picture = room.height / em - (is_beside ? TITLE_HEIGHT : WORDS_HEIGHT);

  if (is_beside)
    put_picture_beside (self);
  gtk_widget_set_size_request (GTK_WIDGET (self->board), -1,
                               (int) (CLAMP (picture, 0, MAX_PICTURE) * em));

  /* Sized for the largest board, so that no choice resizes it. */
  ttt_choice_set_selected (self->choice, TTT_VARIANT_ULTIMATE);
  ttt_dialog_fit_to_screen (GTK_WINDOW (self), (int) ((is_beside ? WIDTH_BESIDE : WIDTH) * em));
  ttt_choice_set_selected (self->choice, (int) variant);
  gtk_widget_grab_focus (self->next_button);
  return GTK_WINDOW (self);
}
