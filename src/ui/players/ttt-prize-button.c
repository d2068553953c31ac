#include "ui/players/ttt-prize-button.h"

#include <math.h>

#include "text/ttt-sticker-text.h"
#include "ui/frame/ttt-narrator.h"
#include "ui/frame/ttt-page.h"
#include "ui/paint/ttt-animation.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-follow.h"
#include "ui/platform/ttt-resources.h"
#include "ui/players/ttt-costume.h"
#include "ui/players/ttt-player-face.h"
#include "ui/players/ttt-sticker-view.h"
#include "ui/widgets/ttt-face.h"
#include "ui/widgets/ttt-fit-label.h"

/* The result has the first moment, and each prize has time to be read slowly. */
#define FIRST_PAUSE_MS 1200
#define PAUSE_MS 3200
#define POP_MS 450

struct _TttPrizeButton
{
  GtkButton parent_instance;

  TttAwards *awards;
  TttSound *sound;
  TttNarrator *narrator;
  TttPlayer *players[3]; /* ends with NULL */
  TttPrize *prize;
  guint pause_id;
  TttAnimation pop;

  TttStickerView *sticker;
  TttFace *face;
  TttFitLabel *label;
  TttPlayerFace *owner;
};

G_DEFINE_FINAL_TYPE (TttPrizeButton, ttt_prize_button, GTK_TYPE_BUTTON)

static guint changed_signal;

static void show_next (TttPrizeButton *self);

static TttPage *
get_page (TttPrizeButton *self)
{
  return TTT_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (self), TTT_TYPE_PAGE));
}

static void
end_pause (gpointer data)
{
  TTT_PRIZE_BUTTON (data)->pause_id = 0;
  show_next (data);
}

static void
pause_for (TttPrizeButton *self, guint ms)
{
  g_clear_handle_id (&self->pause_id, g_source_remove);
  self->pause_id = g_timeout_add_once (ms, end_pause, self);
}

/* Returns its words. */
static char *
show_picture (TttPrizeButton *self, const TttPrize *prize)
{
  TttPeople *people = ttt_awards_get_people (self->awards);

  gtk_widget_set_visible (GTK_WIDGET (self->sticker), prize->kind == TTT_PRIZE_STICKER);

  if (prize->kind == TTT_PRIZE_STICKER)
    {
      ttt_sticker_view_set_sticker (self->sticker, prize->which);
      return ttt_sticker_text_new (prize->which);
    }
  if (prize->kind == TTT_PRIZE_HAT)
    {
      ttt_face_set_face (
          self->face,
          ttt_animal_get_picture (ttt_people_get_animal (people, prize->person), prize->which));
      return ttt_hat_text_new (prize->which);
    }

  ttt_face_set_face (self->face, ttt_growth_get_picture (prize->which));
  return g_strdup (ttt_growth_text_new (prize->which));
}

static void
show_prize (TttPrizeButton *self)
{
  gboolean is_shared = self->players[1] != NULL;
  const char *whose = is_shared ? ttt_player_get_name (ttt_prize_button_get_person (self)) : NULL;
  g_autofree char *words = show_picture (self, self->prize);

  ttt_fit_label_set_phrase (self->label, words);
  ttt_widget_set_accessible_name (self, words);
  ttt_widget_set_accessible_description (self, whose != NULL ? whose : "");
  g_object_set (self->owner, "player", self->prize->person, "visible",
                is_shared && self->prize->kind == TTT_PRIZE_STICKER, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  g_signal_emit (self, changed_signal, 0);

  ttt_animation_start (&self->pop, GTK_WIDGET (self), 0, POP_MS);
  ttt_sound_play (self->sound, TTT_CUE_PRIZE);
  ttt_narrate (self, &(TttNews){ .headline = whose, .words = words });
}

static void
show_next (TttPrizeButton *self)
{
  if (self->pause_id != 0 || ttt_awards_peek (self->awards, self->players) == NULL ||
      !ttt_page_get_active (get_page (self)) || ttt_narrator_is_speaking (self->narrator))
    return;

  g_clear_pointer (&self->prize, ttt_prize_free);
  self->prize = ttt_awards_take (self->awards, self->players);
  pause_for (self, PAUSE_MS);
  show_prize (self);
}

/* The page has its own say first. */
static void
on_active_changed (TttPrizeButton *self)
{
  if (self->players[0] != NULL)
    pause_for (self, FIRST_PAUSE_MS);
}

static void
drop_prize (TttPrizeButton *self)
{
  if (self->prize == NULL)
    return;

  g_clear_pointer (&self->prize, ttt_prize_free);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_people_changed (TttPrizeButton *self, TttPeople *people)
{
  if (self->prize != NULL && !ttt_prize_is_kept (self->prize, people))
    drop_prize (self);
}

static void
ttt_prize_button_clicked (GtkButton *button)
{
  TttPlayer *person = ttt_prize_button_get_person (TTT_PRIZE_BUTTON (button));

  if (person != NULL)
    gtk_widget_activate_action (GTK_WIDGET (button), "win.player", "s",
                                ttt_player_get_stored_name (person));
}

/* It lands like a sticker that is pressed on: a little too large, and askew. */
static void
ttt_prize_button_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TttPrizeButton *self = TTT_PRIZE_BUTTON (widget);
  double time = ttt_animation_get_time (&self->pop);
  float swell = (float) (sin (G_PI * time) * (1 - time));
  float x = (float) gtk_widget_get_width (widget) / 2;
  float y = (float) gtk_widget_get_height (widget) / 2;

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
  gtk_snapshot_scale (snapshot, 1 + swell / 4, 1 + swell / 4);
  gtk_snapshot_rotate (snapshot, -6 * swell);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-x, -y));
  GTK_WIDGET_CLASS (ttt_prize_button_parent_class)->snapshot (widget, snapshot);
}

static void
forget_players (TttPrizeButton *self)
{
  g_clear_handle_id (&self->pause_id, g_source_remove);
  g_clear_object (&self->players[0]);
  g_clear_object (&self->players[1]);
}

static void
ttt_prize_button_dispose (GObject *object)
{
  TttPrizeButton *self = TTT_PRIZE_BUTTON (object);

  forget_players (self);
  g_clear_pointer (&self->prize, ttt_prize_free);
  g_clear_object (&self->awards);
  g_clear_object (&self->sound);
  g_clear_object (&self->narrator);

  G_OBJECT_CLASS (ttt_prize_button_parent_class)->dispose (object);
}

static void
ttt_prize_button_class_init (TttPrizeButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_prize_button_dispose;
  GTK_BUTTON_CLASS (klass)->clicked = ttt_prize_button_clicked;
  widget_class->snapshot = ttt_prize_button_snapshot;

  changed_signal = g_signal_new ("changed", TTT_TYPE_PRIZE_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  g_type_ensure (TTT_TYPE_FACE);
  g_type_ensure (TTT_TYPE_FIT_LABEL);
  g_type_ensure (TTT_TYPE_PLAYER_FACE);
  g_type_ensure (TTT_TYPE_STICKER_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("players/ttt-prize-button"));
  gtk_widget_class_bind_template_child (widget_class, TttPrizeButton, sticker);
  gtk_widget_class_bind_template_child (widget_class, TttPrizeButton, face);
  gtk_widget_class_bind_template_child (widget_class, TttPrizeButton, label);
  gtk_widget_class_bind_template_child (widget_class, TttPrizeButton, owner);
}

static void
ttt_prize_button_init (TttPrizeButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ttt_sticker_view_set_earned (self->sticker, TRUE);
}

void
ttt_prize_button_follow (TttPrizeButton *self, TttAwards *awards, TttSound *sound)
{
  g_return_if_fail (TTT_IS_PRIZE_BUTTON (self) && self->awards == NULL);

  self->awards = g_object_ref (awards);
  self->sound = g_object_ref (sound);
  self->narrator = ttt_narrator_dup ();
  ttt_player_face_set_people (self->owner, ttt_awards_get_people (awards));

  ttt_follow (self, awards, "earned", G_CALLBACK (show_next));
  ttt_follow (self, ttt_awards_get_people (awards), "changed", G_CALLBACK (on_people_changed));
  ttt_follow (self, self->narrator, "notify::speaking", G_CALLBACK (show_next));
  ttt_follow (self, get_page (self), "notify::active", G_CALLBACK (on_active_changed));
}

void
ttt_prize_button_open (TttPrizeButton *self, TttPlayer *one, TttPlayer *other)
{
  int n_people = 0;

  g_return_if_fail (TTT_IS_PRIZE_BUTTON (self) && self->awards != NULL);

  forget_players (self);
  if (!ttt_player_is_computer (one))
    self->players[n_people++] = g_object_ref (one);
  if (other != NULL && !ttt_player_is_computer (other))
    self->players[n_people] = g_object_ref (other);

  pause_for (self, FIRST_PAUSE_MS);
}

void
ttt_prize_button_close (TttPrizeButton *self)
{
  g_return_if_fail (TTT_IS_PRIZE_BUTTON (self));

  forget_players (self);
  drop_prize (self);
}

TttPlayer *
ttt_prize_button_get_person (TttPrizeButton *self)
{
  g_return_val_if_fail (TTT_IS_PRIZE_BUTTON (self), NULL);

  return self->prize != NULL
             ? ttt_people_resolve (ttt_awards_get_people (self->awards), self->prize->person)
             : NULL;
}
