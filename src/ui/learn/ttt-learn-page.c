#include "ui/learn/ttt-learn-page.h"

#include <glib/gi18n.h>

#include "model/learn/ttt-mistake-run.h"
#include "text/ttt-phrases.h"
#include "ui/layout/ttt-clamp.h"
#include "ui/layout/ttt-size-class.h"
#include "ui/learn/ttt-lesson-button.h"
#include "ui/learn/ttt-mistakes-card.h"
#include "ui/learn/ttt-trail.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-compat.h"
#include "ui/platform/ttt-follow.h"
#include "ui/platform/ttt-resources.h"
#include "ui/players/ttt-player-button.h"
#include "ui/widgets/ttt-fit-label.h"
#include "ui/widgets/ttt-icon.h"

struct _TttLearnPage
{
  TttPage parent_instance;

  TttPeople *people;
  TttPlayer *player;
  TttPlaces *places;
  TttMistakes *mistakes;
  TttNextLesson *next_lesson;
  TttLesson ringed;
  gboolean is_on_path; /* a lesson has been opened from here */

  TttPlayerButton *player_button;
  TttFitLabel *name;
  GtkLabel *total;
  GtkScrollable *viewport;
  GtkWidget *trails;
  TttLessonButton *lessons[TTT_N_LESSONS];
  TttMistakesCard *mistakes_card;
};

G_DEFINE_FINAL_TYPE (TttLearnPage, ttt_learn_page, TTT_TYPE_PAGE)

static guint course_signal;

static int
get_stars (TttLearnPage *self, TttLesson lesson)
{
  return ttt_people_get_stars (self->people, self->player, ttt_lesson_get_key (lesson));
}

static TttLesson
find_offered_lesson (TttLearnPage *self)
{
  TttLesson lesson;

  ttt_next_lesson_find (self->next_lesson, self->player, &lesson);
  return lesson;
}

/* Somebody who comes back from a lesson goes on along the path, whatever they once slipped on. */
static TttLesson
find_next_lesson (TttLearnPage *self)
{
  return self->is_on_path ? ttt_next_lesson_find_on_path (self->next_lesson, self->player)
                          : find_offered_lesson (self);
}

static void
update (TttLearnPage *self)
{
  TttPlayer *player = ttt_people_resolve (self->people, self->player);
  TttLesson next;
  gboolean is_for_slip = ttt_next_lesson_find (self->next_lesson, player, &next);
  g_autofree char *name = ttt_phrases_name (player);
  g_autofree char *count = NULL;
  g_autofree char *spoken_count = NULL;
  int total = 0;

  for (TttLesson lesson = 0; lesson < TTT_N_LESSONS; lesson++)
    {
      int stars = get_stars (self, lesson);

      ttt_lesson_button_set_progress (self->lessons[lesson], stars,
                                      lesson == next && (is_for_slip || stars < TTT_MAX_STARS));
      total += stars;
    }

  /* The history may move the ring after the page has opened. */
  if (!self->is_on_path && next != self->ringed &&
      gtk_widget_is_focus (GTK_WIDGET (self->lessons[self->ringed])))
    gtk_widget_grab_focus (GTK_WIDGET (self->lessons[next]));
  self->ringed = next;

  count = g_strdup_printf ("%d", total);
  /* Translators: for a screen reader: the stars earned in all lessons. */
  spoken_count = g_strdup_printf (ngettext ("%d star", "%d stars", total), total);
  gtk_label_set_text (self->total, count);
  ttt_widget_set_accessible_name (self->total, spoken_count);
  ttt_player_button_set_player (self->player_button, player);
  ttt_fit_label_set_phrase (self->name, name);
  g_object_set (self, "owner", player, NULL);
}

/* The history is looked through only while the result can be seen. */
static void
update_search (TttLearnPage *self)
{
  if (ttt_page_get_active (TTT_PAGE (self)))
    ttt_mistakes_search (self->mistakes, self->player, ttt_mistakes_get_today ());
  else
    ttt_mistakes_stop (self->mistakes);
}

static void
on_window_state_changed (TttLearnPage *self, GParamSpec *pspec, GdkToplevel *toplevel)
{
  ttt_mistakes_set_paused (self->mistakes, ttt_compat_is_hidden (toplevel));
}

static void
set_player (TttLearnPage *self, TttPlayer *player)
{
  g_set_object (&self->player, player);
  self->is_on_path = FALSE;
  update (self);
  update_search (self);
}

static void
on_chosen (TttLearnPage *self, TttPlayer *player)
{
  set_player (self, player);
  ttt_people_set_solo (self->people, player);
}

static void
start_course (TttLearnPage *self, TttCourse *course)
{
  ttt_people_set_solo (self->people, self->player);
  g_signal_emit (self, course_signal, 0, course);
}

static gboolean
scroll_to_next_lesson (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  TttLearnPage *self = TTT_LEARN_PAGE (widget);
  GtkWidget *next = GTK_WIDGET (self->lessons[find_next_lesson (self)]);
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (next, self->trails, &bounds))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (self->viewport),
                               bounds.origin.y - bounds.size.height / 2,
                               bounds.origin.y + 1.5f * bounds.size.height);

  return G_SOURCE_REMOVE;
}

/* GTK scrolls to the focus only if that already has a place, which it lacks as the page opens. This
 * runs in the middle of a layout, so the scrolling has to wait for the next frame. */
static void
on_path_resized (TttLearnPage *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_next_lesson, NULL, NULL);
}

/* Each board has a column of its own, unless the text is too large for three. */
static void
arrange_trails (GtkWidget *trails, gboolean wide)
{
  gboolean has_columns =
      gtk_widget_has_css_class (GTK_WIDGET (gtk_widget_get_root (trails)), "broad");

  gtk_orientable_set_orientation (GTK_ORIENTABLE (trails), has_columns ? GTK_ORIENTATION_HORIZONTAL
                                                                       : GTK_ORIENTATION_VERTICAL);
  gtk_box_set_homogeneous (GTK_BOX (trails), has_columns);
  gtk_widget_set_halign (trails, has_columns ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);
}

static void
on_lesson_clicked (TttLessonButton *button, TttLearnPage *self)
{
  ttt_learn_page_open_lesson (self, ttt_lesson_button_get_lesson (button));
}

static void
add_trail (TttLearnPage *self, TttVariant variant)
{
  GtkWidget *trail = ttt_trail_new (ttt_phrases_variant (variant));

  for (TttLesson lesson = 0; lesson < TTT_N_LESSONS; lesson++)
    if (ttt_lesson_get_variant (lesson) == variant)
      {
        self->lessons[lesson] = ttt_lesson_button_new (lesson);
        g_signal_connect (self->lessons[lesson], "clicked", G_CALLBACK (on_lesson_clicked), self);
        gtk_box_append (GTK_BOX (trail), GTK_WIDGET (self->lessons[lesson]));
      }

  gtk_box_append (GTK_BOX (self->trails), trail);
}

static void
own_puzzles_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TttLearnPage *self = user_data;
  g_autoptr (TttCourse) course = NULL;

  if (ttt_mistakes_get_count (self->mistakes) == 0)
    return;

  course = ttt_mistake_run_new (self->mistakes, self->people, self->player);
  start_course (self, course);
}

static gboolean
ttt_learn_page_grab_focus (GtkWidget *widget)
{
  TttLearnPage *self = TTT_LEARN_PAGE (widget);

  return gtk_widget_grab_focus (GTK_WIDGET (self->lessons[find_next_lesson (self)]));
}

static GdkSurface *
get_surface (GtkWidget *widget)
{
  return gtk_native_get_surface (gtk_widget_get_native (widget));
}

static void
ttt_learn_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ttt_learn_page_parent_class)->map (widget);

  g_signal_connect_swapped (get_surface (widget), "notify::state",
                            G_CALLBACK (on_window_state_changed), widget);
  on_window_state_changed (TTT_LEARN_PAGE (widget), NULL, GDK_TOPLEVEL (get_surface (widget)));
}

static void
ttt_learn_page_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data (get_surface (widget), widget);
  ttt_mistakes_set_paused (TTT_LEARN_PAGE (widget)->mistakes, TRUE);

  GTK_WIDGET_CLASS (ttt_learn_page_parent_class)->unmap (widget);
}

static void
ttt_learn_page_dispose (GObject *object)
{
  TttLearnPage *self = TTT_LEARN_PAGE (object);

  if (self->mistakes != NULL)
    ttt_mistakes_stop (self->mistakes);

  g_clear_object (&self->mistakes);
  g_clear_object (&self->places);
  g_clear_object (&self->next_lesson);
  g_clear_object (&self->people);
  g_clear_object (&self->player);

  G_OBJECT_CLASS (ttt_learn_page_parent_class)->dispose (object);
}

static void
ttt_learn_page_class_init (TttLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_learn_page_dispose;
  widget_class->map = ttt_learn_page_map;
  widget_class->unmap = ttt_learn_page_unmap;
  widget_class->grab_focus = ttt_learn_page_grab_focus;

  course_signal = g_signal_new ("course", TTT_TYPE_LEARN_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, TTT_TYPE_COURSE);

  g_type_ensure (TTT_TYPE_CLAMP);
  g_type_ensure (TTT_TYPE_FIT_LABEL);
  g_type_ensure (TTT_TYPE_ICON);
  g_type_ensure (TTT_TYPE_MISTAKES_CARD);
  g_type_ensure (TTT_TYPE_PLAYER_BUTTON);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("learn/ttt-learn-page"));
  gtk_widget_class_bind_template_child (widget_class, TttLearnPage, player_button);
  gtk_widget_class_bind_template_child (widget_class, TttLearnPage, name);
  gtk_widget_class_bind_template_child (widget_class, TttLearnPage, total);
  gtk_widget_class_bind_template_child (widget_class, TttLearnPage, viewport);
  gtk_widget_class_bind_template_child (widget_class, TttLearnPage, trails);
  gtk_widget_class_bind_template_child (widget_class, TttLearnPage, mistakes_card);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void
ttt_learn_page_init (TttLearnPage *self)
{
  static const GActionEntry actions[] = {
    { "own-puzzles", own_puzzles_action },
  };

  ttt_page_add_actions (TTT_PAGE (self), actions, G_N_ELEMENTS (actions));
  gtk_widget_init_template (GTK_WIDGET (self));

  for (TttVariant variant = 0; variant < TTT_N_VARIANTS; variant++)
    add_trail (self, variant);

  ttt_size_class_watch (self->trails, arrange_trails);
  ttt_follow (self, gtk_scrollable_get_vadjustment (self->viewport), "changed",
              G_CALLBACK (on_path_resized));
}

TttPage *
ttt_learn_page_new (TttPeople *people,
                    TttPlayer *player,
                    TttMistakes *mistakes,
                    TttPlaces *places,
                    TttNextLesson *next_lesson)
{
  TttLearnPage *self = g_object_new (TTT_TYPE_LEARN_PAGE, NULL);

  self->people = g_object_ref (people);
  self->places = g_object_ref (places);
  self->next_lesson = g_object_ref (next_lesson);
  self->mistakes = g_object_ref (mistakes);
  g_object_set (self->player_button, "people", people, NULL);
  ttt_mistakes_card_follow (self->mistakes_card, self->mistakes);
  set_player (self, player);

  ttt_follow (self, people, "changed", G_CALLBACK (update));
  ttt_follow (self, next_lesson, "changed", G_CALLBACK (update));
  g_signal_connect (self, "notify::active", G_CALLBACK (update_search), NULL);
  return TTT_PAGE (self);
}

void
ttt_learn_page_open_lesson (TttLearnPage *self, TttLesson lesson)
{
  TttCourse *course = ttt_places_open_lesson (self->places, self->player, lesson);

  self->is_on_path = TRUE;
  ttt_next_lesson_note_opened (self->next_lesson, self->player, lesson);
  start_course (self, course);
}
