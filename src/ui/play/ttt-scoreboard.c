#include "ui/play/ttt-scoreboard.h"

#include "text/ttt-phrases.h"
#include "ui/play/ttt-player-card.h"
#include "ui/widgets/ttt-access.h"
#include "ui/widgets/ttt-resources.h"

struct _TttScoreboard
{
  GtkBox parent_instance;

  TttPlayerCard *x_card;
  TttPlayerCard *o_card;
  GtkWidget *draws_box;
  GtkLabel *draws;
};

G_DEFINE_FINAL_TYPE (TttScoreboard, ttt_scoreboard, GTK_TYPE_BOX)

static void
ttt_scoreboard_class_init (TttScoreboardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TTT_TYPE_PLAYER_CARD);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("ttt-scoreboard"));
  gtk_widget_class_set_css_name (widget_class, "scoreboard");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_bind_template_child (widget_class, TttScoreboard, x_card);
  gtk_widget_class_bind_template_child (widget_class, TttScoreboard, o_card);
  gtk_widget_class_bind_template_child (widget_class, TttScoreboard, draws_box);
  gtk_widget_class_bind_template_child (widget_class, TttScoreboard, draws);
}

static void
ttt_scoreboard_init (TttScoreboard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ttt_scoreboard_show (TttScoreboard *self, TttMatch *match, gboolean counted)
{
  g_autofree char *draws = g_strdup_printf ("%d", ttt_match_get_score (match).draws);
  g_autofree char *name = counted ? ttt_phrases_score (match) : ttt_phrases_marks (match);

  ttt_player_card_show (self->x_card, match, TTT_SIDE_X, counted);
  ttt_player_card_show (self->o_card, match, TTT_SIDE_O, counted);
  ttt_label_set_phrase (self->draws, draws);
  gtk_widget_set_visible (self->draws_box, counted);
  ttt_widget_set_accessible_name (self, name);
}
