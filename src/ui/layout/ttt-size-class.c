#include "ui/layout/ttt-size-class.h"

#include "ui/layout/ttt-layout.h"
#include "ui/paint/ttt-style.h"

#define WIDE_MIN_WIDTH 680
#define WIDE_MIN_RATIO 1.3
#define BROAD_MIN_EMS 44
#define HANDY_MIN_WIDTH 360
#define HANDY_MIN_HEIGHT 640

/* In ems, so that large text is not enlarged again. Each is well above the smallest size that its
 * class's content needs. */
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
static const Steps wide_steps = { { 46, 38 }, { 68, 42 }, { 96, 60 } };

static gboolean
reaches (Size size, Size step)
{
  return size.width >= step.width && size.height >= step.height;
}

/* Returns whether that was a change. */
static gboolean
set_class (GtkWindow *window, const char *css_class, gboolean on)
{
  gboolean was_on = gtk_widget_has_css_class (GTK_WIDGET (window), css_class);

  ttt_widget_set_class (window, css_class, on);
  return on != was_on;
}

gboolean
ttt_size_class_apply (GtkWindow *window, int width, int height)
{
  gboolean wide = width >= WIDE_MIN_WIDTH && width >= WIDE_MIN_RATIO * height;
  const Steps *steps = wide ? &wide_steps : &narrow_steps;
  double em = ttt_widget_get_em (window);
  Size size = { width / em, height / em };
  gboolean changed = FALSE;

  changed |= set_class (window, "wide", wide);
  changed |= set_class (window, "broad", wide && size.width >= BROAD_MIN_EMS);
  changed |= set_class (window, "compact", !reaches (size, steps->ordinary));
  changed |= set_class (window, "handy", width >= HANDY_MIN_WIDTH && height >= HANDY_MIN_HEIGHT);
  changed |= set_class (window, "roomy", reaches (size, steps->roomy));
  changed |= set_class (window, "vast", reaches (size, steps->vast));
  return changed;
}

int
ttt_size_class_get_least (GtkWindow *window, GtkOrientation orientation)
{
  GtkWidget *widget = GTK_WIDGET (window);
  gboolean wide = gtk_widget_has_css_class (widget, "wide");
  gboolean handy = gtk_widget_has_css_class (widget, "handy");
  const Steps *steps = wide ? &wide_steps : &narrow_steps;
  double em = ttt_widget_get_em (window);
  int least_width = handy ? HANDY_MIN_WIDTH : 0;
  Size least = steps->ordinary;

  if (gtk_widget_has_css_class (widget, "vast"))
    least = steps->vast;
  else if (gtk_widget_has_css_class (widget, "roomy"))
    least = steps->roomy;
  else if (gtk_widget_has_css_class (widget, "compact"))
    least = (Size){ 0, 0 };

  if (orientation == GTK_ORIENTATION_VERTICAL)
    return MAX ((int) (least.height * em), handy ? HANDY_MIN_HEIGHT : 0);

  return MAX ((int) (least.width * em), wide ? WIDE_MIN_WIDTH : least_width);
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
