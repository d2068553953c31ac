#include "ui/widgets/ttt-size-class.h"

#include "ui/widgets/ttt-layout.h"
#include "ui/widgets/ttt-style.h"

#define WIDE_MIN_WIDTH 680
#define WIDE_MIN_RATIO 1.3

/* In ems, so that large text is not enlarged again. Each is well above the smallest size that its
 * class allows, so that the class cannot hold the window's size up. */
typedef struct
{
  double width;
  double height;
} Size;

typedef struct
{
  Size ordinary;
  Size roomy;
  Size vast;
} Steps;

static const Steps narrow_steps = { { 25, 42.5 }, { 40, 56 }, { 54, 76 } };
static const Steps wide_steps = { { 46, 32 }, { 68, 42 }, { 96, 60 } };

static gboolean
reaches (Size size, Size step)
{
  return size.width >= step.width && size.height >= step.height;
}

void
ttt_size_class_apply (GtkWindow *window, int width, int height)
{
  gboolean wide = width >= WIDE_MIN_WIDTH && width >= WIDE_MIN_RATIO * height;
  const Steps *steps = wide ? &wide_steps : &narrow_steps;
  double em = ttt_widget_get_em (window);
  Size size = { width / em, height / em };

  ttt_widget_set_class (window, "wide", wide);
  ttt_widget_set_class (window, "compact", !reaches (size, steps->ordinary));
  ttt_widget_set_class (window, "roomy", reaches (size, steps->roomy));
  ttt_widget_set_class (window, "vast", reaches (size, steps->vast));
}

typedef struct
{
  GtkWidget *widget;
  TttWideFunc func;
} Watch;

static void
on_classes_changed (gpointer user_data)
{
  Watch *watch = user_data;
  GtkRoot *root = gtk_widget_get_root (watch->widget);

  if (root != NULL)
    watch->func (watch->widget, gtk_widget_has_css_class (GTK_WIDGET (root), "wide"));
}

void
ttt_size_class_watch (GtkWidget *widget, TttWideFunc func)
{
  GtkExpression *root = gtk_property_expression_new (GTK_TYPE_WIDGET, NULL, "root");
  g_autoptr (GtkExpression) classes =
      gtk_property_expression_new (GTK_TYPE_WIDGET, root, "css-classes");
  Watch *watch = g_new (Watch, 1);

  /* The watch ends with the widget. */
  *watch = (Watch){ widget, func };
  gtk_expression_watch (classes, widget, on_classes_changed, watch, g_free);
}
