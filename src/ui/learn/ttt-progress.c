#include "ui/learn/ttt-progress.h"

#include <glib/gi18n.h>

#include "text/ttt-lesson-text.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-resources.h"
#include "ui/widgets/ttt-pips.h"

struct _TttProgress
{
  GtkBox parent_instance;

  GtkStack *stack;
  TttPips *dots;
  TttPips *stars;
};

G_DEFINE_FINAL_TYPE (TttProgress, ttt_progress, GTK_TYPE_BOX)

static void
ttt_progress_class_init (TttProgressClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TTT_TYPE_PIPS);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("learn/ttt-progress"));
  gtk_widget_class_bind_template_child (widget_class, TttProgress, stack);
  gtk_widget_class_bind_template_child (widget_class, TttProgress, dots);
  gtk_widget_class_bind_template_child (widget_class, TttProgress, stars);
}

static void
ttt_progress_init (TttProgress *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_stars (TttProgress *self, TttLesson lesson, int stars)
{
  g_autofree char *name = ttt_lesson_describe (lesson, stars);

  g_object_set (self->stars, "count", stars, NULL);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->stars));
  ttt_pips_climb (self->stars);
  ttt_widget_set_accessible_name (self, name);
}

static void
show_dots (TttProgress *self, TttCourse *course)
{
  int total = ttt_course_get_n_puzzles (course);
  g_autofree char *name =
      /* Translators: for a screen reader: the puzzle's number, and how many the lesson has. */
      g_strdup_printf (_ ("Puzzle %d of %d"), ttt_course_get_index (course) + 1, total);

  g_object_set (self->dots, "total", total, "count", ttt_course_get_n_solved (course), NULL);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->dots));
  gtk_widget_set_visible (GTK_WIDGET (self), total > 1);
  ttt_widget_set_accessible_name (self, name);
}

void
ttt_progress_show (TttProgress *self, TttCourse *course)
{
  int stars = ttt_course_get_stars (course);
  TttLesson lesson;

  if (stars > 0 && ttt_course_get_lesson (course, &lesson))
    show_stars (self, lesson, stars);
  else
    show_dots (self, course);
}
