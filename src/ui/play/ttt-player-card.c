#include "ui/play/ttt-player-card.h"

#include "text/ttt-phrases.h"
#include "ui/board/ttt-mark.h"
#include "ui/widgets/ttt-access.h"
#include "ui/widgets/ttt-fit-label.h"
#include "ui/widgets/ttt-resources.h"
#include "ui/widgets/ttt-style.h"

struct _TttPlayerCard
{
  GtkBox parent_instance;

  TttMark *mark;
  TttFitLabel *name;
  GtkLabel *wins;
};

G_DEFINE_FINAL_TYPE (TttPlayerCard, ttt_player_card, GTK_TYPE_BOX)

static void
ttt_player_card_class_init (TttPlayerCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TTT_TYPE_FIT_LABEL);
  g_type_ensure (TTT_TYPE_MARK);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("ttt-player-card"));
  gtk_widget_class_set_css_name (widget_class, "card");
  gtk_widget_class_bind_template_child (widget_class, TttPlayerCard, mark);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerCard, name);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerCard, wins);
}

static void
ttt_player_card_init (TttPlayerCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ttt_player_card_show (TttPlayerCard *self, TttMatch *match, TttSide side, gboolean counted)
{
  TttPosition *position = ttt_match_get_position (match);
  TttScore score = ttt_match_get_score (match);
  g_autofree char *name = ttt_phrases_name (ttt_match_get_player (match, side));
  g_autofree char *wins = g_strdup_printf ("%d", side == TTT_SIDE_X ? score.x : score.o);
  gboolean lit =
      side == ttt_position_get_turn (position) || side == ttt_position_get_winner (position);

  ttt_mark_set (self->mark, side, TTT_MARK_PLAYED, FALSE);
  ttt_fit_label_set_phrase (self->name, name);
  ttt_label_set_phrase (self->wins, wins);
  gtk_widget_set_visible (GTK_WIDGET (self->wins), counted);
  ttt_widget_set_side (self, lit ? side : TTT_SIDE_NONE);
}
