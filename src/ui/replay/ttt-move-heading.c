#include "ui/replay/ttt-move-heading.h"

#include <glib/gi18n.h>

#include "text/ttt-phrases.h"
#include "ui/board/ttt-mark.h"
#include "ui/layout/ttt-flex-box.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-resources.h"
#include "ui/players/ttt-player-face.h"
#include "ui/widgets/ttt-fit-label.h"

struct _TttMoveHeading
{
  GtkBox parent_instance;

  TttPlayerFace *face;
  TttFitLabel *number;
  TttMark *mark;
  TttFitLabel *name;
};

G_DEFINE_FINAL_TYPE (TttMoveHeading, ttt_move_heading, GTK_TYPE_BOX)

static void
ttt_move_heading_class_init (TttMoveHeadingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TTT_TYPE_FIT_LABEL);
  g_type_ensure (TTT_TYPE_FLEX_BOX);
  g_type_ensure (TTT_TYPE_MARK);
  g_type_ensure (TTT_TYPE_PLAYER_FACE);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("replay/ttt-move-heading"));
  gtk_widget_class_bind_template_child (widget_class, TttMoveHeading, face);
  gtk_widget_class_bind_template_child (widget_class, TttMoveHeading, number);
  gtk_widget_class_bind_template_child (widget_class, TttMoveHeading, mark);
  gtk_widget_class_bind_template_child (widget_class, TttMoveHeading, name);
}

static void
ttt_move_heading_init (TttMoveHeading *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ttt_move_heading_set_players (TttMoveHeading *self, TttPeople *people)
{
  g_return_if_fail (TTT_IS_MOVE_HEADING (self));

  ttt_player_face_set_people (self->face, people);
}

static char *
describe_number (TttMatch *match, int step)
{
  if (step == 0)
    return ttt_phrases_status (match, 0);

  /* Translators: the move's number, and the number of moves in the match. */
  return g_strdup_printf (_ ("Move %d of %d"), step, ttt_match_get_n_moves (match));
}

void
ttt_move_heading_show (TttMoveHeading *self, TttMatch *match, int step)
{
  TttSide side = step > 0 ? ttt_match_get_mover (match, step) : ttt_match_get_setup (match)->first;
  TttPlayer *player = ttt_match_get_player (match, side);
  g_autofree char *number = describe_number (match, step);
  g_autofree char *name = step > 0 ? ttt_phrases_name (player) : NULL;
  g_autofree char *whole = ttt_phrases_step (match, step);

  g_return_if_fail (TTT_IS_MOVE_HEADING (self));

  ttt_player_face_set_side (self->face, ttt_match_get_setup (match), side);
  ttt_player_face_set_glad (
      self->face, ttt_position_get_winner (ttt_match_get_position_at (match, step)) == side);
  ttt_fit_label_set_phrase (self->number, number);
  g_object_set (self->mark, "side", side, NULL);
  ttt_fit_label_set_phrase (self->name, name);
  ttt_widget_set_accessible_name (self, whole);
}
