#include "ui/home/ttt-sticker-words.h"

#include "text/ttt-home-text.h"
#include "ui/frame/ttt-bubble.h"
#include "ui/platform/ttt-resources.h"
#include "ui/players/ttt-costume.h"
#include "ui/players/ttt-sticker-view.h"
#include "ui/widgets/ttt-face.h"

struct _TttStickerWords
{
  GtkBox parent_instance;

  TttPeople *people;
  TttPlayer *person;
  int n_stickers;

  TttBubble *bubble;
  GtkWidget *face;
  TttStickerView *sticker;
};

G_DEFINE_FINAL_TYPE (TttStickerWords, ttt_sticker_words, GTK_TYPE_BOX)

static void
show_face (TttStickerWords *self, const char *picture)
{
  ttt_face_set_face (TTT_FACE (self->face), picture);
  gtk_widget_set_visible (self->face, picture != NULL);
}

static void
ttt_sticker_words_finalize (GObject *object)
{
  g_clear_object (&TTT_STICKER_WORDS (object)->people);
  g_clear_object (&TTT_STICKER_WORDS (object)->person);

  G_OBJECT_CLASS (ttt_sticker_words_parent_class)->finalize (object);
}

static void
ttt_sticker_words_class_init (TttStickerWordsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_sticker_words_finalize;

  g_type_ensure (TTT_TYPE_BUBBLE);
  g_type_ensure (TTT_TYPE_FACE);
  g_type_ensure (TTT_TYPE_STICKER_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("home/ttt-sticker-words"));
  gtk_widget_class_bind_template_child (widget_class, TttStickerWords, bubble);
  gtk_widget_class_bind_template_child (widget_class, TttStickerWords, face);
  gtk_widget_class_bind_template_child (widget_class, TttStickerWords, sticker);
}

static void
ttt_sticker_words_init (TttStickerWords *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ttt_sticker_words_show (TttStickerWords *self, TttPeople *people, TttPlayer *person)
{
  gboolean is_other = self->person == NULL || !ttt_player_equal (self->person, person);
  int n_stickers = ttt_people_count_stickers (people, person);
  TttHat next = ttt_hat_for_stickers (n_stickers) + 1;
  gboolean has_every_hat = next == TTT_N_HATS;
  g_autofree char *title = NULL;
  g_autofree char *words = NULL;

  if (!is_other && n_stickers == self->n_stickers)
    return;

  g_set_object (&self->people, people);
  g_set_object (&self->person, person);
  self->n_stickers = n_stickers;

  title = ttt_home_text_title (person);
  words =
      has_every_hat ? ttt_home_text_count (n_stickers) : ttt_home_text_next_hat (next, n_stickers);
  show_face (self, ttt_hat_get_picture (has_every_hat ? TTT_HAT_CROWN : next));

  /* Stickers that turn up in the history are not announced. */
  if (is_other)
    ttt_bubble_tell (self->bubble, &(TttNews){ .headline = title, .words = words });
  else
    ttt_bubble_show (self->bubble, &(TttNews){ .headline = title, .words = words });
}

void
ttt_sticker_words_tell_sticker (TttStickerWords *self, TttSticker sticker, TttVoicing voicing)
{
  gboolean earned = ttt_people_has_sticker (self->people, self->person, sticker);
  g_autofree char *words = ttt_home_text_sticker (sticker, earned);

  show_face (self, NULL);
  ttt_sticker_view_set_sticker (self->sticker, sticker);
  ttt_sticker_view_set_earned (self->sticker, earned);
  ttt_bubble_tell (self->bubble, &(TttNews){ .words = words, .voicing = voicing });
}

void
ttt_sticker_words_tell_hat (TttStickerWords *self, TttHat hat)
{
  g_autofree char *words = ttt_home_text_next_hat (hat, self->n_stickers);

  show_face (self, ttt_hat_get_picture (hat));
  ttt_bubble_tell (self->bubble, &(TttNews){ .words = words });
}
