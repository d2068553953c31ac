#include "ui/widgets/ttt-fit-label.h"

#include <math.h>

#include "ui/layout/ttt-layout.h"
#include "ui/layout/ttt-size-class.h"
#include "ui/paint/ttt-style.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-compat.h"
#include "ui/widgets/ttt-kana.h"

/* Text shrinks this far before it takes another line, and what is cut short has this size. */
#define EASY_PERCENT 75
/* A heading shrinks this far to stay whole, and a sentence this far, at the ordinary size of text.
 * Larger text may become as small as that would. */
#define LEAST_PERCENT 65
#define LEAST_SENTENCE_PERCENT 50
#define ORDINARY_EM 14.7
#define PERCENT_STEP 5

struct _TttFitLabel
{
  GtkWidget parent_instance;

  GtkLabel *label;
  int lines;
  int max_lines;
  int wide_lines;
  gboolean wide;
  PangoEllipsizeMode ellipsize;
};

typedef struct
{
  int percent; /* 0 where the text has to be cut short */
  int height;  /* 0 for one line, so that a taller font moves nothing */
} Fit;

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
  return MAX (MAX (self->lines, self->max_lines), self->wide ? self->wide_lines : 1);
}

static gboolean
can_grow (TttFitLabel *self)
{
  return get_max_lines (self) > self->lines;
}

static void
on_wide_changed (GtkWidget *widget, gboolean wide)
{
  if (TTT_FIT_LABEL (widget)->wide == wide)
    return;

  TTT_FIT_LABEL (widget)->wide = wide;
  gtk_widget_queue_resize (widget);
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

static int
get_least_percent (TttFitLabel *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  double largeness = root != NULL ? MAX (ttt_widget_get_em (root) / ORDINARY_EM, 1) : 1;

  return (int) ((self->lines > 1 ? LEAST_SENTENCE_PERCENT : LEAST_PERCENT) / largeness);
}

/* A sentence has a little extra, for the taller fonts of emoji and other scripts. */
static double
get_extra_lines (TttFitLabel *self)
{
  return self->lines > 1 ? 0.25 : 0;
}

/* The largest size down to @least at which @layout fits on @most_lines of the full size. */
static Fit
shrink (TttFitLabel *self, PangoLayout *layout, GtkRequisition room, double most_lines, int least)
{
  int most_height = room.height + (int) (get_extra_lines (self) * get_line_height (self));

  for (int percent = 100; percent >= least; percent -= PERCENT_STEP)
    {
      int width, height, n_lines;

      pango_layout_set_width (layout, room.width * 100 / percent * PANGO_SCALE);
      pango_layout_get_pixel_size (layout, &width, &height);
      n_lines = pango_layout_get_line_count (layout);
      height = height * percent / 100;

      if (width <= room.width * 100 / percent &&
          (n_lines == 1 || (n_lines * percent <= 100 * most_lines && height <= most_height)))
        return (Fit){ percent, n_lines > 1 ? height : 0 };
    }

  return (Fit){ 0 };
}

static PangoLayout *
create_layout (TttFitLabel *self)
{
  PangoLayout *layout =
      gtk_widget_create_pango_layout (GTK_WIDGET (self->label), gtk_label_get_text (self->label));

  pango_layout_set_attributes (layout, gtk_label_get_attributes (self->label));
  return layout;
}

static Fit
find_fit (TttFitLabel *self, int width, int height)
{
  g_autoptr (PangoLayout) layout = NULL;
  GtkRequisition room = { width, height };
  double most_lines = get_max_lines (self) + get_extra_lines (self);
  Fit fit = { 0 };

  /* Most text fits as it is, and the label has that measured already. */
  if (get_text_width (self) <= width && strchr (gtk_label_get_text (self->label), '\n') == NULL)
    return (Fit){ 100, 0 };

  layout = create_layout (self);

  /* A heading or a button would rather shrink than take a second line. */
  if (self->lines == 1)
    fit = shrink (self, layout, room, 1, EASY_PERCENT);
  if (fit.percent == 0)
    fit = shrink (self, layout, room, most_lines, get_least_percent (self));

  /* What fits at no size is no word but such as a file's name, which is better broken than lost. */
  if (fit.percent == 0 && self->lines > 1)
    {
      pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
      fit = shrink (self, layout, room, most_lines, get_least_percent (self));
    }

  return fit;
}

/* The words on their lines, for drawing at EASY_PERCENT, with any that is too wide cut short. A
 * GtkLabel can cut only its last line. */
static PangoLayout *
create_cut_layout (TttFitLabel *self, int width)
{
  const char *text = gtk_label_get_text (self->label);
  PangoLayout *layout = create_layout (self);
  g_autoptr (GString) lines = g_string_new (text);

  pango_layout_set_width (layout, width * 100 / EASY_PERCENT * PANGO_SCALE);
  for (int i = MIN (pango_layout_get_line_count (layout), get_max_lines (self)) - 1; i > 0; i--)
    {
      int start = pango_layout_get_line_readonly (layout, i)->start_index;

      if (text[start - 1] == ' ')
        lines->str[start - 1] = '\n';
    }

  pango_layout_set_text (layout, lines->str, -1);
  pango_layout_set_ellipsize (layout, self->ellipsize);
  if (gtk_label_get_xalign (self->label) > 0)
    pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  return layout;
}

static int
get_cut_height (PangoLayout *layout)
{
  int height;

  pango_layout_get_pixel_size (layout, NULL, &height);
  return height * EASY_PERCENT / 100;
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
  Fit fit;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = 0;
      *natural = get_text_width (self);
      return;
    }

  *minimum = *natural = self->lines * get_line_height (self);
  if (!can_grow (self) || for_size < 0)
    return;

  fit = find_fit (self, for_size, G_MAXINT16);
  if (fit.percent == 0)
    {
      g_autoptr (PangoLayout) layout = create_cut_layout (self, for_size);

      fit.height = get_cut_height (layout);
    }

  *natural = MAX (*minimum, fit.height);
}

static void
ttt_fit_label_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TttFitLabel *self = TTT_FIT_LABEL (widget);
  GtkWidget *label = GTK_WIDGET (self->label);
  Fit fit = find_fit (self, width, height);
  int label_width = fit.percent > 0 ? width * 100 / fit.percent : get_text_width (self);
  float scale = (float) fit.percent / 100;
  int least_width, label_height;
  GskTransform *transform;

  /* Unseen, it still speaks to a screen reader. */
  gtk_widget_set_opacity (label, fit.percent > 0 ? 1 : 0);
  if (fit.percent == 0)
    scale = (float) MAX (width, 1) / (float) MAX (get_text_width (self), 1);

  gtk_widget_measure (label, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  label_width = MAX (label_width, least_width);
  gtk_widget_measure (label, GTK_ORIENTATION_VERTICAL, label_width, NULL, &label_height, NULL,
                      NULL);

  transform = gsk_transform_translate (
      NULL, &GRAPHENE_POINT_INIT (0, truncf (((float) height - scale * (float) label_height) / 2)));
  gtk_widget_allocate (label, label_width, label_height, -1,
                       gsk_transform_scale (transform, scale, scale));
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
  gtk_snapshot_scale (snapshot, EASY_PERCENT / 100.0F, EASY_PERCENT / 100.0F);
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
      break;
    case PROP_MAX_LINES:
      self->max_lines = g_value_get_int (value);
      break;
    case PROP_WIDE_LINES:
      self->wide_lines = g_value_get_int (value);
      break;
    case PROP_XALIGN:
      gtk_label_set_xalign (self->label, g_value_get_float (value));
      gtk_label_set_justify (self->label,
                             g_value_get_float (value) > 0 ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT);
      break;
    case PROP_ELLIPSIZE:
      self->ellipsize = g_value_get_enum (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }

  if (prop_id != PROP_PHRASE)
    gtk_widget_queue_resize (GTK_WIDGET (self));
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
  gtk_label_set_wrap (self->label, TRUE);
  gtk_label_set_wrap_mode (self->label, PANGO_WRAP_WORD_CHAR);
  gtk_widget_set_overflow (GTK_WIDGET (self->label), GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_parent (GTK_WIDGET (self->label), GTK_WIDGET (self));
  ttt_size_class_watch (GTK_WIDGET (self), on_wide_changed);
}

void
ttt_fit_label_set_phrase (TttFitLabel *self, const char *phrase)
{
  g_return_if_fail (TTT_IS_FIT_LABEL (self));

  /* New attributes would have the same words laid out again. */
  if (g_strcmp0 (phrase, gtk_label_get_text (self->label)) != 0)
    {
      ttt_label_set_phrase (self->label, phrase != NULL ? phrase : "");
      ttt_kana_keep_whole (self->label);
    }

  ttt_widget_set_class (self, "blank", phrase == NULL || *phrase == '\0');
}

gboolean
ttt_fit_label_has_room (TttFitLabel *self, int width, int height)
{
  g_autoptr (PangoLayout) layout = NULL;
  int widest_word;

  g_return_val_if_fail (TTT_IS_FIT_LABEL (self), FALSE);

  if (get_text_width (self) <= width)
    return TRUE;

  layout = create_layout (self);
  pango_layout_set_width (layout, 0);
  pango_layout_get_pixel_size (layout, &widest_word, NULL);
  return widest_word <= width * 100 / EASY_PERCENT && find_fit (self, width, height).percent > 0;
}
