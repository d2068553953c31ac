#include "ui/layout/ttt-flex-box.h"

#include "ui/layout/ttt-size-class.h"

struct _TttFlexBox
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (TttFlexBox, ttt_flex_box, GTK_TYPE_BOX)

static void
on_wide_changed (GtkWidget *widget, gboolean wide)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (widget),
                                  wide ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
}

static void
ttt_flex_box_class_init (TttFlexBoxClass *klass)
{
}

static void
ttt_flex_box_init (TttFlexBox *self)
{
  ttt_size_class_watch (GTK_WIDGET (self), on_wide_changed);
}
