#include "ui/widgets/ttt-fit-label.h"

#include "ui/widgets/ttt-access.h"
#include "ui/widgets/ttt-layout.h"

#define MIN_PERCENT 80
#define PERCENT_STEP 5

struct _TttFitLabel
{
  GtkWidget parent_instance;

  GtkLabel *label;
  int lines;
};

G_DEFINE_FINAL_TYPE (TttFitLabel, ttt_fit_label, GTK_TYPE_WIDGET)

enum
{
  PROP_LINES = 1,
  PROP_ELLIPSIZE,
};

static int
get_line_height (TttFitLabel *self)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), "");
  int height;

  pango_layout_get_pixel_size (layout, NULL, &height);
  return height;
}

static int
get_natural (TttFitLabel *self, GtkOrientation orientation, int for_size)
{
  int natural;

  gtk_widget_measure (GTK_WIDGET (self->label), orientation, for_size, NULL, &natural, NULL, NULL);
  return natural;
}

static void
ttt_fit_label_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  TttFitLabel *self = TTT_FIT_LABEL (widget);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *minimum = *natural = self->lines * get_line_height (self);
      return;
    }

  *minimum = 0;
  *natural = get_natural (self, orientation, -1);
}

static gboolean
fits (TttFitLabel *self, int width)
{
  if (get_natural (self, GTK_ORIENTATION_HORIZONTAL, -1) <= width)
    return TRUE;

  /* The half line allows for the taller fonts of emoji and other scripts. */
  return self->lines > 1 && 2 * get_natural (self, GTK_ORIENTATION_VERTICAL, width) <
                                (2 * self->lines + 1) * get_line_height (self);
}

static void
ttt_fit_label_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TttFitLabel *self = TTT_FIT_LABEL (widget);
  GskTransform *transform;
  int percent = 100;
  int min_width;
  int label_width;
  int label_height;
  int y;

  gtk_widget_measure (GTK_WIDGET (self->label), GTK_ORIENTATION_HORIZONTAL, -1, &min_width, NULL,
                      NULL, NULL);
  width = MAX (width, min_width);

  while (percent > MIN_PERCENT && !fits (self, width * 100 / percent))
    percent -= PERCENT_STEP;

  label_width = width * 100 / percent;
  label_height = get_natural (self, GTK_ORIENTATION_VERTICAL, label_width);
  y = (height - label_height * percent / 100) / 2;

  transform = gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT (0, (float) y));
  transform = gsk_transform_scale (transform, (float) percent / 100, (float) percent / 100);
  gtk_widget_allocate (GTK_WIDGET (self->label), label_width, label_height, -1, transform);
}

static void
ttt_fit_label_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                               (float) gtk_widget_get_height (widget));

  /* Hinted letters can overshoot the area that GTK's cairo renderer repaints for them, and leave
   * specks. An empty drawing has it repaint the whole label. */
  graphene_rect_inset (&bounds, -2, -2);
  cairo_destroy (gtk_snapshot_append_cairo (snapshot, &bounds));

  GTK_WIDGET_CLASS (ttt_fit_label_parent_class)->snapshot (widget, snapshot);
}

static void
ttt_fit_label_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  TttFitLabel *self = TTT_FIT_LABEL (object);

  switch (prop_id)
    {
    case PROP_LINES:
      self->lines = g_value_get_int (value);
      gtk_label_set_wrap (self->label, self->lines > 1);
      /* Shrunk, there is room for one line more. */
      gtk_label_set_lines (self->label, self->lines > 1 ? self->lines + 1 : -1);
      break;
    case PROP_ELLIPSIZE:
      gtk_label_set_ellipsize (self->label, g_value_get_enum (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
ttt_fit_label_dispose (GObject *object)
{
  ttt_widget_unparent_children (object);

  G_OBJECT_CLASS (ttt_fit_label_parent_class)->dispose (object);
}

static void
ttt_fit_label_class_init (TttFitLabelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;

  object_class->set_property = ttt_fit_label_set_property;
  object_class->dispose = ttt_fit_label_dispose;
  widget_class->measure = ttt_fit_label_measure;
  widget_class->size_allocate = ttt_fit_label_size_allocate;
  widget_class->snapshot = ttt_fit_label_snapshot;

  g_object_class_install_property (object_class, PROP_LINES,
                                   g_param_spec_int ("lines", NULL, NULL, 1, G_MAXINT16, 1, flags));
  g_object_class_install_property (object_class, PROP_ELLIPSIZE,
                                   g_param_spec_enum ("ellipsize", NULL, NULL,
                                                      PANGO_TYPE_ELLIPSIZE_MODE,
                                                      PANGO_ELLIPSIZE_END, flags));

  gtk_widget_class_set_css_name (widget_class, "fitlabel");
}

static void
ttt_fit_label_init (TttFitLabel *self)
{
  self->label = GTK_LABEL (gtk_label_new (NULL));
  ttt_widget_set_accessible_name (self->label, "");
  gtk_label_set_justify (self->label, GTK_JUSTIFY_CENTER);
  gtk_label_set_wrap_mode (self->label, PANGO_WRAP_WORD_CHAR);
  gtk_widget_set_parent (GTK_WIDGET (self->label), GTK_WIDGET (self));
}

void
ttt_fit_label_set_phrase (TttFitLabel *self, const char *phrase)
{
  g_return_if_fail (TTT_IS_FIT_LABEL (self));

  ttt_label_set_phrase (self->label, phrase);
}
