#include "ui/home/ttt-play-button.h"

#include <glib/gi18n.h>

#include "model/play/ttt-options.h"
#include "model/play/ttt-series-game.h"
#include "model/ttt-keywords.h"
#include "text/ttt-phrases.h"
#include "ui/board/ttt-thumbnail.h"
#include "ui/platform/ttt-resources.h"
#include "ui/players/ttt-player-face.h"
#include "ui/widgets/ttt-face.h"
#include "ui/widgets/ttt-fit-label.h"
#include "ui/widgets/ttt-icon.h"

struct _TttPlayButton
{
  GtkButton parent_instance;

  TttFace *opponent;
  TttThumbnail *board;
};

G_DEFINE_FINAL_TYPE (TttPlayButton, ttt_play_button, GTK_TYPE_BUTTON)

static void
ttt_play_button_class_init (TttPlayButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TTT_TYPE_FACE);
  g_type_ensure (TTT_TYPE_FIT_LABEL);
  g_type_ensure (TTT_TYPE_ICON);
  g_type_ensure (TTT_TYPE_THUMBNAIL);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("home/ttt-play-button"));
  gtk_widget_class_bind_template_child (widget_class, TttPlayButton, opponent);
  gtk_widget_class_bind_template_child (widget_class, TttPlayButton, board);
}

static void
ttt_play_button_init (TttPlayButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
describe (TttSoloSetup setup, gboolean goes_on)
{
  g_autoptr (TttPlayer) computer = ttt_player_new_computer (setup.level);
  g_autofree char *opponent = ttt_phrases_caption (computer);
  const char *board = ttt_phrases_variant (setup.variant);

  if (goes_on)
    /* Translators: for a screen reader: what Play does. An opponent such as "Buddy", and a board.
     */
    return g_strdup_printf (_ ("Continue your match: %s, %s"), opponent, board);

  /* Translators: for a screen reader: what Play does. An opponent such as "Buddy", and a board. */
  return g_strdup_printf (_ ("New match: %s, %s"), opponent, board);
}

void
ttt_play_button_show (TttPlayButton *self, GSettings *settings, TttGame *game, TttPlayer *person)
{
  TttSoloSetup setup = ttt_options_foresee_alone (settings, game, person);
  g_autoptr (TttMatch) match = ttt_series_game_find (TTT_SERIES_GAME (game), person, NULL);
  g_autoptr (TttPosition) empty = ttt_position_new (setup.variant, TTT_SIDE_X);
  g_autofree char *description = describe (setup, match != NULL);

  ttt_face_set_face (self->opponent,
                     setup.level == TTT_LEVEL_BUDDY
                         ? ttt_buddy_face_lookup (ttt_game_get_people (game), person, setup.variant)
                         : ttt_level_keywords[setup.level]);
  ttt_thumbnail_set_position (self->board, match != NULL ? ttt_match_get_position (match) : empty);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}
