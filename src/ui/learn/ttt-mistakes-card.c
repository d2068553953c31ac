#include "ui/learn/ttt-mistakes-card.h"

#include <glib/gi18n.h>

#include "engine/lessons/ttt-story.h"
#include "ui/board/ttt-thumbnail.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-resources.h"
#include "ui/widgets/ttt-fit-label.h"
#include "ui/widgets/ttt-icon.h"

struct _TttMistakesCard
{
  GtkButton parent_instance;

  TttThumbnail *picture;
  TttFitLabel *note;
  GtkWidget *go;
};

G_DEFINE_FINAL_TYPE (TttMistakesCard, ttt_mistakes_card, GTK_TYPE_BUTTON)

static char *
describe (TttMistakes *mistakes)
{
  int count = ttt_mistakes_get_count (mistakes);

  if (count > 0)
    /* Translators: for a child, under "From Your Matches". */
    return g_strdup_printf (ngettext ("%d puzzle to try", "%d puzzles to try", count), count);
  if (ttt_mistakes_get_searching (mistakes))
    return g_strdup (_ ("Looking for puzzles…"));

  return g_strdup (_ ("No puzzles now. Have fun playing!"));
}

/* The first puzzle or, with none, a board on which nothing is left to do. */
static void
show_picture (TttMistakesCard *self, TttMistakes *mistakes)
{
  g_auto (TttStory) draw = ttt_story_of_lesson (TTT_LESSON_HOLD_HARD);

  ttt_thumbnail_set_position (self->picture,
                              ttt_mistakes_get_count (mistakes) > 0
                                  ? ttt_mistakes_get_retry (mistakes, 0)->puzzle.position
                                  : draw.frames[draw.n_frames - 1].position);
}

static void
update (TttMistakes *mistakes, GParamSpec *pspec, TttMistakesCard *self)
{
  gboolean has_puzzles = ttt_mistakes_get_count (mistakes) > 0;
  g_autofree char *note = describe (mistakes);

  show_picture (self, mistakes);
  ttt_fit_label_set_phrase (self->note, note);
  gtk_widget_set_visible (self->go, has_puzzles);
  ttt_widget_set_accessible_description (self, note);

  /* It stays sensitive, so that the keyboard can reach what it says. */
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_DISABLED, !has_puzzles,
                               -1);
}

static void
ttt_mistakes_card_class_init (TttMistakesCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TTT_TYPE_FIT_LABEL);
  g_type_ensure (TTT_TYPE_ICON);
  g_type_ensure (TTT_TYPE_THUMBNAIL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("learn/ttt-mistakes-card"));
  gtk_widget_class_bind_template_child (widget_class, TttMistakesCard, picture);
  gtk_widget_class_bind_template_child (widget_class, TttMistakesCard, note);
  gtk_widget_class_bind_template_child (widget_class, TttMistakesCard, go);
}

static void
ttt_mistakes_card_init (TttMistakesCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ttt_widget_set_accessible_name (self, _ ("From Your Matches"));
}

void
ttt_mistakes_card_follow (TttMistakesCard *self, TttMistakes *mistakes)
{
  g_signal_connect_object (mistakes, "notify", G_CALLBACK (update), self, 0);
  update (mistakes, NULL, self);
}
