#include "ui/new-game/ttt-new-game-footer.h"

#include <glib/gi18n.h>

#include "text/ttt-phrases.h"
#include "ui/board/ttt-thumbnail.h"
#include "ui/frame/ttt-narrator.h"
#include "ui/paint/ttt-style.h"
#include "ui/platform/ttt-resources.h"
#include "ui/widgets/ttt-button.h"
#include "ui/widgets/ttt-fit-label.h"

struct _TttNewGameFooter
{
  GtkBox parent_instance;

  GtkLabel *warning;
  GtkWidget *buttons;
  GtkWidget *start_button;
  GtkWidget *continue_button;
  TttThumbnail *thumbnail;
};

G_DEFINE_FINAL_TYPE (TttNewGameFooter, ttt_new_game_footer, GTK_TYPE_BOX)

static guint start_signal;
static guint continue_signal;

static void
on_clicked (TttNewGameFooter *self, GtkWidget *button)
{
  g_signal_emit (self, button == self->start_button ? start_signal : continue_signal, 0);
}

static guint
add_signal (const char *name)
{
  return g_signal_new (name, TTT_TYPE_NEW_GAME_FOOTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 0);
}

static void
ttt_new_game_footer_class_init (TttNewGameFooterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  start_signal = add_signal ("start");
  continue_signal = add_signal ("continue");

  g_type_ensure (TTT_TYPE_BUTTON);
  g_type_ensure (TTT_TYPE_FIT_LABEL);
  g_type_ensure (TTT_TYPE_THUMBNAIL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("new-game/ttt-new-game-footer"));
  gtk_widget_class_bind_template_child (widget_class, TttNewGameFooter, warning);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameFooter, buttons);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameFooter, start_button);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameFooter, continue_button);
  gtk_widget_class_bind_template_child (widget_class, TttNewGameFooter, thumbnail);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
ttt_new_game_footer_init (TttNewGameFooter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
describe_loss (TttMatch *match)
{
  TttScore score = ttt_match_get_score (match);

  if (score.x + score.o == 0)
    return g_strdup (
        ttt_match_has_person_moved (match)
            ? _ ("Start ends the match that is under way.")
            /* Translators: a series of matches, all drawn so far. Start is a button. */
            : _ ("Start ends the series that is under way."));

  /* Translators: the wins of X, then of O, in a series of matches. Start is a button. */
  return g_strdup_printf (_ ("Start ends the series. It stands at %d–%d."), score.x, score.o);
}

static void
describe (GtkWidget *button, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
}

void
ttt_new_game_footer_show (TttNewGameFooter *self, TttMatch *match, gboolean is_preferred)
{
  GtkWidget *main_button =
      match != NULL && is_preferred ? self->continue_button : self->start_button;
  g_autofree char *loss = match != NULL ? describe_loss (match) : g_strdup ("");

  if (match != NULL)
    {
      g_autofree char *score = ttt_phrases_score (match);
      g_autofree char *spoken = ttt_phrases_spoken (score);

      ttt_thumbnail_set_position (self->thumbnail, ttt_match_get_position (match));
      describe (self->continue_button, spoken);
    }

  /* The green button is pressed unread. */
  if (match != NULL && !is_preferred && !gtk_widget_has_css_class (self->start_button, "primary"))
    ttt_narrate (self, &(TttNews){ .words = loss });

  gtk_label_set_text (self->warning, loss);
  describe (self->start_button, loss);
  gtk_widget_set_visible (GTK_WIDGET (self->warning), match != NULL);
  gtk_widget_set_visible (self->continue_button, match != NULL);
  ttt_widget_set_class (self->buttons, "both", match != NULL);
  ttt_widget_set_class (self->start_button, "primary", main_button == self->start_button);
  ttt_widget_set_class (self->continue_button, "primary", main_button == self->continue_button);
  gtk_window_set_default_widget (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), main_button);
}
