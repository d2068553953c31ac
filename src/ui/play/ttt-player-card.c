#include "ui/play/ttt-player-card.h"

#include <glib/gi18n.h>

#include "text/ttt-home-text.h"
#include "text/ttt-phrases.h"
#include "ui/board/ttt-mark.h"
#include "ui/layout/ttt-flex-box.h"
#include "ui/layout/ttt-size-class.h"
#include "ui/paint/ttt-style.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-resources.h"
#include "ui/players/ttt-player-face.h"
#include "ui/widgets/ttt-fit-label.h"
#include "ui/widgets/ttt-icon.h"
#include "ui/widgets/ttt-pips.h"

/* A file may give a longer goal than there is room to draw. */
#define MAX_PIPS 5

struct _TttPlayerCard
{
  GtkBox parent_instance;

  TttPlayerFace *face;
  GtkWidget *details;
  TttFitLabel *name;
  TttMark *mark;
  GtkLabel *wins;
  TttPips *pips;
  GtkWidget *lifebuoy;
  GtkWidget *page_button;
};

G_DEFINE_FINAL_TYPE (TttPlayerCard, ttt_player_card, GTK_TYPE_BOX)

/* The details stand beside the face in a narrow window, and under it in a wide one. */
static void
align_details (GtkWidget *widget, gboolean wide)
{
  for (GtkWidget *child = gtk_widget_get_first_child (TTT_PLAYER_CARD (widget)->details);
       child != NULL; child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_halign (child, wide ? GTK_ALIGN_CENTER : GTK_ALIGN_START);
}

static void
ttt_player_card_class_init (TttPlayerCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TTT_TYPE_FIT_LABEL);
  g_type_ensure (TTT_TYPE_FLEX_BOX);
  g_type_ensure (TTT_TYPE_ICON);
  g_type_ensure (TTT_TYPE_MARK);
  g_type_ensure (TTT_TYPE_PIPS);
  g_type_ensure (TTT_TYPE_PLAYER_FACE);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("play/ttt-player-card"));
  gtk_widget_class_set_css_name (widget_class, "playercard");
  gtk_widget_class_bind_template_child (widget_class, TttPlayerCard, face);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerCard, details);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerCard, name);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerCard, mark);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerCard, wins);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerCard, pips);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerCard, lifebuoy);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerCard, page_button);
}

static void
ttt_player_card_init (TttPlayerCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ttt_size_class_watch (GTK_WIDGET (self), align_details);
}

static void
lead_to_page (TttPlayerCard *self, TttPlayer *player)
{
  g_autofree char *title = ttt_home_text_title (player);

  gtk_widget_set_visible (self->page_button, !ttt_player_is_computer (player));
  ttt_widget_set_accessible_name (self->page_button, title);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->page_button), "s",
                                    ttt_player_get_name (player));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->page_button), "win.player");
}

void
ttt_player_card_show (TttPlayerCard *self, TttGame *game, TttSide side, const TttScore *score)
{
  TttMatch *match = ttt_game_get_shown (game);
  TttPlayer *player = ttt_match_get_player (match, side);
  int goal = ttt_match_get_setup (match)->goal;
  int wins = score != NULL ? ttt_score_get_wins (*score, side) : 0;
  gboolean has_won = side == ttt_match_get_winner (match);
  gboolean is_lit = has_won || side == ttt_position_get_turn (ttt_match_get_position (match));
  g_autofree char *name = ttt_phrases_caption (player);
  g_autofree char *count = g_strdup_printf ("%d", wins);
  gboolean has_helper = ttt_people_get_helper (ttt_game_get_people (game), player);
  /* Translators: the name of a lifebuoy, for a screen reader. %s is a player's name. */
  g_autofree char *helper = g_strdup_printf (_ ("%s has the Helper on"), name);

  ttt_player_face_set_people (self->face, ttt_game_get_people (game));
  ttt_player_face_set_side (self->face, ttt_match_get_setup (match), side);
  g_object_set (self->face, "glad", has_won && ttt_match_is_won_by_person (match), NULL);
  ttt_fit_label_set_phrase (self->name, name);
  ttt_mark_set (self->mark, side, TTT_MARK_PLAYED);
  ttt_label_set_phrase (self->wins, count);
  gtk_widget_set_visible (GTK_WIDGET (self->wins), score != NULL);

  gtk_widget_set_visible (GTK_WIDGET (self->pips), goal > 0 && goal <= MAX_PIPS);
  if (gtk_widget_get_visible (GTK_WIDGET (self->pips)))
    g_object_set (self->pips, "total", goal, "count", MIN (wins, goal), NULL);

  gtk_widget_set_visible (self->lifebuoy, has_helper);
  if (has_helper)
    ttt_widget_set_accessible_name (self->lifebuoy, helper);

  lead_to_page (self, player);
  ttt_widget_set_class (self, "unscored", score == NULL);
  ttt_widget_set_side (self, is_lit ? side : TTT_SIDE_NONE);
}
