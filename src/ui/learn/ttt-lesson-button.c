#include "ui/learn/ttt-lesson-button.h"

#include "text/ttt-lesson-text.h"
#include "ui/board/ttt-story-scene.h"
#include "ui/board/ttt-thumbnail.h"
#include "ui/paint/ttt-style.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-resources.h"
#include "ui/widgets/ttt-pips.h"

struct _TttLessonButton
{
  GtkButton parent_instance;

  TttLesson lesson;

  GtkWidget *halo;
  TttThumbnail *picture;
  GtkLabel *title;
  TttPips *stars;
};

G_DEFINE_FINAL_TYPE (TttLessonButton, ttt_lesson_button, GTK_TYPE_BUTTON)

static void
ttt_lesson_button_class_init (TttLessonButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TTT_TYPE_PIPS);
  g_type_ensure (TTT_TYPE_THUMBNAIL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("learn/ttt-lesson-button"));
  gtk_widget_class_bind_template_child (widget_class, TttLessonButton, halo);
  gtk_widget_class_bind_template_child (widget_class, TttLessonButton, picture);
  gtk_widget_class_bind_template_child (widget_class, TttLessonButton, title);
  gtk_widget_class_bind_template_child (widget_class, TttLessonButton, stars);
}

static void
ttt_lesson_button_init (TttLessonButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

TttLessonButton *
ttt_lesson_button_new (TttLesson lesson)
{
  TttLessonButton *self = g_object_new (TTT_TYPE_LESSON_BUTTON, NULL);
  g_auto (TttStory) story = ttt_story_of_lesson (lesson);
  TttScene scene = ttt_scene_of_frame (&story, story.key_frame);

  self->lesson = lesson;
  ttt_thumbnail_show (self->picture, &scene);
  gtk_label_set_text (self->title, ttt_lesson_get_title (lesson));
  return self;
}

void
ttt_lesson_button_set_progress (TttLessonButton *self, int stars, gboolean is_next)
{
  g_autofree char *name = ttt_lesson_describe (self->lesson, stars);

  g_object_set (self->stars, "count", stars, NULL);
  ttt_widget_set_class (self->halo, "off", !is_next);
  ttt_widget_set_accessible_name (self, name);
}

TttLesson
ttt_lesson_button_get_lesson (TttLessonButton *self)
{
  return self->lesson;
}

GtkWidget *
ttt_lesson_button_get_picture (TttLessonButton *self)
{
  return GTK_WIDGET (self->picture);
}
