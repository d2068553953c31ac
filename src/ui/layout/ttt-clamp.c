#include "ui/layout/ttt-clamp.h"

#include "ui/layout/ttt-layout.h"

#define MAX_WIDTH_EM 42

struct _TttClamp
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (TttClamp, ttt_clamp, GTK_TYPE_WIDGET)

static void
ttt_clamp_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, -1, minimum, natural, NULL,
                      NULL);
}

static void
ttt_clamp_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  int child_width = MIN (width, (int) (MAX_WIDTH_EM * ttt_widget_get_em (widget)));

  ttt_widget_place (gtk_widget_get_first_child (widget), (width - child_width) / 2, 0, child_width,
                    height);
}

static void
ttt_clamp_dispose (GObject *object)
{
  ttt_widget_unparent_children (object);

  G_OBJECT_CLASS (ttt_clamp_parent_class)->dispose (object);
}

static void
ttt_clamp_class_init (TttClampClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ttt_clamp_dispose;
  GTK_WIDGET_CLASS (klass)->measure = ttt_clamp_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = ttt_clamp_size_allocate;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "clamp");
}

static void
ttt_clamp_init (TttClamp *self)
{
}
