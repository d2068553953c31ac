#include "ui/widgets/ttt-fit-label.h"

#include "ui/layout/ttt-layout.h"
#include "ui/layout/ttt-size-class.h"
#include "ui/paint/ttt-style.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-compat.h"

/* Text shrinks this far before it is cut short, and this far rather than spill over. */
#define MIN_PERCENT 75
#define LAST_PERCENT 50
#define PERCENT_STEP 5

struct _TttFitLabel
{
  GtkWidget parent_instance;

  GtkLabel *label;
  int lines;
  int max_lines;
  int wide_lines;
  gboolean wide;
};

G_DEFINE_FINAL_TYPE (TttFitLabel, ttt_fit_label, GTK_TYPE_WIDGET)

enum
{
  PROP_PHRASE = 1,
  PROP_LINES,
  PROP_MAX_LINES,
  PROP_WIDE_LINES,
  PROP_XALIGN,
  PROP_ELLIPSIZE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static int
get_max_lines (TttFitLabel *self)
{
  return MAX (self->max_lines, self->wide ? self->wide_lines : 1);
}

static gboolean
can_grow (TttFitLabel *self)
{
  return get_max_lines (self) > self->lines;
}

static void
update_wrapping (TttFitLabel *self)
{
  /* Shrunk, there is room for one line more. */
  int most = can_grow (self) ? get_max_lines (self) : self->lines + (self->lines > 1);

  gtk_label_set_wrap (self->label, most > 1);
  gtk_label_set_lines (self->label, most > 1 ? most : -1);
}

static void
on_wide_changed (GtkWidget *widget, gboolean wide)
{
  TTT_FIT_LABEL (widget)->wide = wide;
  update_wrapping (TTT_FIT_LABEL (widget));
}

static int
get_line_height (TttFitLabel *self)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), "");
  int height;

  pango_layout_get_pixel_size (layout, NULL, &height);
  return height;
}

static int
get_text_width (TttFitLabel *self)
{
  int natural;

  gtk_widget_measure (GTK_WIDGET (self->label), GTK_ORIENTATION_HORIZONTAL, -1, NULL, &natural,
                      NULL, NULL);
  return natural;
}

/* The width that the label is laid out at, so that shrunk to @percent it fills @width. */
static int
get_label_width (TttFitLabel *self, int width, int percent)
{
  int minimum;

  gtk_widget_measure (GTK_WIDGET (self->label), GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL,
                      NULL, NULL);
  return MAX (width * 100 / percent, minimum);
}

static int
get_label_height (TttFitLabel *self, int width, int percent)
{
  int natural;

  gtk_widget_measure (GTK_WIDGET (self->label), GTK_ORIENTATION_VERTICAL,
                      get_label_width (self, width, percent), NULL, &natural, NULL, NULL);
  return natural;
}

static int
get_widest_word (TttFitLabel *self)
{
  g_autoptr (PangoLayout) layout =
      gtk_widget_create_pango_layout (GTK_WIDGET (self->label), gtk_label_get_text (self->label));
  int width;

  pango_layout_set_width (layout, 0);
  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

/* The largest size at which each word fits on a line, or 0 if that is below @least. */
static int
find_percent_for_words (TttFitLabel *self, int width, int least)
{
  int widest = get_text_width (self) > width ? get_widest_word (self) : 0;

  for (int percent = 100; percent >= least; percent -= PERCENT_STEP)
    if (widest <= width * 100 / percent)
      return percent;

  return 0;
}

/* The size at which wrapping may begin. What fits at none is no word but such as a file's name,
 * which is better broken than lost. */
static int
get_wrapping_percent (TttFitLabel *self, int width)
{
  int percent = find_percent_for_words (self, width, LAST_PERCENT);

  return percent > 0 ? percent : 100;
}

/* A name or a heading is cut short where a second line would break its word. */
static gboolean
would_break_word (TttFitLabel *self, int width)
{
  return self->lines == 1 && gtk_label_get_wrap (self->label) &&
         !ttt_fit_label_has_room (self, width);
}

/* The words on their lines, for drawing at MIN_PERCENT, with any that is too wide cut short. A
 * GtkLabel can cut only its last line. */
static PangoLayout *
create_cut_layout (TttFitLabel *self, int width)
{
  const char *text = gtk_label_get_text (self->label);
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self->label), text);
  g_autoptr (GString) lines = g_string_new (text);

  pango_layout_set_width (layout, width * 100 / MIN_PERCENT * PANGO_SCALE);
  for (int i = MIN (pango_layout_get_line_count (layout), get_max_lines (self)) - 1; i > 0; i--)
    {
      int start = pango_layout_get_line_readonly (layout, i)->start_index;

      if (text[start - 1] == ' ')
        lines->str[start - 1] = '\n';
    }

  pango_layout_set_text (layout, lines->str, -1);
  pango_layout_set_ellipsize (layout, gtk_label_get_ellipsize (self->label));
  if (gtk_label_get_xalign (self->label) > 0)
    pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  return layout;
}

static int
get_cut_height (PangoLayout *layout)
{
  int height;

  pango_layout_get_pixel_size (layout, NULL, &height);
  return height * MIN_PERCENT / 100;
}

/* A heading or a button would rather shrink than take a second line. */
static gboolean
keeps_to_one_line (TttFitLabel *self, int width)
{
  return !gtk_label_get_wrap (self->label) || would_break_word (self, width) ||
         (self->lines == 1 && get_text_width (self) <= width * 100 / MIN_PERCENT);
}

static int
choose_percent (TttFitLabel *self, int width, int height)
{
  /* The extra allows for the taller fonts of emoji and other scripts. A button has none. */
  int room = height + (self->lines > 1 ? 2 * get_line_height (self) / 5 : 0);
  gboolean one_line = keeps_to_one_line (self, width);
  int percent = one_line ? 100 : get_wrapping_percent (self, width);

  if (one_line)
    while (percent > MIN_PERCENT && get_text_width (self) > width * 100 / percent)
      percent -= PERCENT_STEP;
  else
    while (percent > LAST_PERCENT && get_label_height (self, width, percent) * percent / 100 > room)
      percent -= PERCENT_STEP;

  return percent;
}

static GtkSizeRequestMode
ttt_fit_label_get_request_mode (GtkWidget *widget)
{
  return can_grow (TTT_FIT_LABEL (widget)) ? GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH
                                           : GTK_SIZE_REQUEST_CONSTANT_SIZE;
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

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = 0;
      *natural = get_text_width (self);
      return;
    }

  *minimum = *natural = self->lines * get_line_height (self);
  if (!can_grow (self) || for_size < 0)
    return;

  if (would_break_word (self, for_size))
    {
      g_autoptr (PangoLayout) layout = create_cut_layout (self, for_size);

      *natural = MAX (*minimum, get_cut_height (layout));
    }
  else if (!keeps_to_one_line (self, for_size))
    {
      int percent = get_wrapping_percent (self, for_size);

      *natural = MAX (*minimum, get_label_height (self, for_size, percent) * percent / 100);
    }
}

static void
ttt_fit_label_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TttFitLabel *self = TTT_FIT_LABEL (widget);
  int percent = choose_percent (self, width, height);
  int label_height = get_label_height (self, width, percent);
  int y = (height - label_height * percent / 100) / 2;
  GskTransform *transform = gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT (0, (float) y));

  /* Unseen, it still speaks to a screen reader. */
  gtk_widget_set_opacity (GTK_WIDGET (self->label), would_break_word (self, width) ? 0 : 1);

  transform = gsk_transform_scale (transform, (float) percent / 100, (float) percent / 100);
  gtk_widget_allocate (GTK_WIDGET (self->label), get_label_width (self, width, percent),
                       label_height, -1, transform);
}

static void
snapshot_cut_short (TttFitLabel *self, GtkSnapshot *snapshot)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  int height = gtk_widget_get_height (GTK_WIDGET (self));
  g_autoptr (PangoLayout) layout = create_cut_layout (self, width);
  GdkRGBA color;

  if (get_cut_height (layout) > height)
    pango_layout_set_text (layout, gtk_label_get_text (self->label), -1);

  ttt_compat_get_color (GTK_WIDGET (self->label), &color);
  gtk_snapshot_push_clip (snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height));
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (0, (float) (height - get_cut_height (layout)) / 2));
  gtk_snapshot_scale (snapshot, MIN_PERCENT / 100.0F, MIN_PERCENT / 100.0F);
  gtk_snapshot_append_layout (snapshot, layout, &color);
  gtk_snapshot_pop (snapshot);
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

  if (gtk_widget_get_opacity (GTK_WIDGET (TTT_FIT_LABEL (widget)->label)) == 0)
    snapshot_cut_short (TTT_FIT_LABEL (widget), snapshot);
  else
    GTK_WIDGET_CLASS (ttt_fit_label_parent_class)->snapshot (widget, snapshot);
}

static void
ttt_fit_label_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, gtk_label_get_text (TTT_FIT_LABEL (object)->label));
}

static void
ttt_fit_label_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  TttFitLabel *self = TTT_FIT_LABEL (object);

  switch (prop_id)
    {
    case PROP_PHRASE:
      ttt_fit_label_set_phrase (self, g_value_get_string (value));
      break;
    case PROP_LINES:
      self->lines = g_value_get_int (value);
      update_wrapping (self);
      break;
    case PROP_MAX_LINES:
      self->max_lines = g_value_get_int (value);
      update_wrapping (self);
      break;
    case PROP_WIDE_LINES:
      self->wide_lines = g_value_get_int (value);
      update_wrapping (self);
      break;
    case PROP_XALIGN:
      gtk_label_set_xalign (self->label, g_value_get_float (value));
      gtk_label_set_justify (self->label,
                             g_value_get_float (value) > 0 ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT);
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

  object_class->get_property = ttt_fit_label_get_property;
  object_class->set_property = ttt_fit_label_set_property;
  object_class->dispose = ttt_fit_label_dispose;
  widget_class->get_request_mode = ttt_fit_label_get_request_mode;
  widget_class->measure = ttt_fit_label_measure;
  widget_class->size_allocate = ttt_fit_label_size_allocate;
  widget_class->snapshot = ttt_fit_label_snapshot;

  properties[PROP_PHRASE] =
      g_param_spec_string ("phrase", NULL, NULL, "", flags | G_PARAM_READABLE);
  properties[PROP_LINES] = g_param_spec_int ("lines", NULL, NULL, 1, G_MAXINT16, 1, flags);
  properties[PROP_MAX_LINES] = g_param_spec_int ("max-lines", NULL, NULL, 1, G_MAXINT16, 1, flags);
  properties[PROP_WIDE_LINES] =
      g_param_spec_int ("wide-lines", NULL, NULL, 1, G_MAXINT16, 1, flags);
  properties[PROP_XALIGN] = g_param_spec_float ("xalign", NULL, NULL, 0, 1, 0.5F, flags);
  properties[PROP_ELLIPSIZE] = g_param_spec_enum (
      "ellipsize", NULL, NULL, PANGO_TYPE_ELLIPSIZE_MODE, PANGO_ELLIPSIZE_END, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "fitlabel");
}

static void
ttt_fit_label_init (TttFitLabel *self)
{
  self->label = GTK_LABEL (gtk_label_new (NULL));
  ttt_widget_set_accessible_name (self->label, "");
  gtk_label_set_wrap_mode (self->label, PANGO_WRAP_WORD_CHAR);
  gtk_widget_set_overflow (GTK_WIDGET (self->label), GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_parent (GTK_WIDGET (self->label), GTK_WIDGET (self));
  ttt_size_class_watch (GTK_WIDGET (self), on_wide_changed);
}

void
ttt_fit_label_set_phrase (TttFitLabel *self, const char *phrase)
{
  g_return_if_fail (TTT_IS_FIT_LABEL (self));

  ttt_label_set_phrase (self->label, phrase != NULL ? phrase : "");
  ttt_widget_set_class (self, "blank", phrase == NULL || *phrase == '\0');
}

gboolean
ttt_fit_label_has_room (TttFitLabel *self, int width)
{
  g_return_val_if_fail (TTT_IS_FIT_LABEL (self), FALSE);

  return find_percent_for_words (self, width, MIN_PERCENT) > 0;
}
