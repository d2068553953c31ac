#include "ui/paint/ttt-drawing.h"

#include "ui/platform/ttt-compat.h"
#include "ui/platform/ttt-resources.h"

typedef struct
{
  const char **names;
  const char **values;
} Attributes;

/* What an element inherits, besides what cairo saves. A colour of "none" is transparent. */
typedef struct
{
  GdkRGBA fill;
  GdkRGBA stroke;
} Paints;

typedef struct
{
  cairo_t *cr;
  double size;
  const GdkRGBA *color;
  GArray *paints; /* of each open element, the innermost last */
} Painter;

static const char *
get_text (const Attributes *attributes, const char *name)
{
  for (int i = 0; attributes->names[i] != NULL; i++)
    if (g_str_equal (attributes->names[i], name))
      return attributes->values[i];

  return NULL;
}

static double
get_number (const Attributes *attributes, const char *name, double fallback)
{
  const char *text = get_text (attributes, name);

  return text != NULL ? g_ascii_strtod (text, NULL) : fallback;
}

/* Returns the text that follows them. */
static const char *
read_numbers (const char *text, double *numbers, int count)
{
  for (int i = 0; i < count; i++)
    {
      char *end;

      numbers[i] = g_ascii_strtod (text, &end);
      text = end;
    }

  return text;
}

/* Reads @count points, which are offsets from the pen if @relative. */
static const char *
read_points (cairo_t *cr, const char *text, gboolean relative, double *points, int count)
{
  double pen[2];

  cairo_get_current_point (cr, &pen[0], &pen[1]);
  text = read_numbers (text, points, 2 * count);
  for (int i = 0; relative && i < 2 * count; i++)
    points[i] += pen[i % 2];

  return text;
}

/* Traces one command of a path, and returns the text that follows it. */
static const char *
trace_command (cairo_t *cr, char command, const char *text)
{
  gboolean relative = g_ascii_islower (command);
  double p[6];
  double x;
  double y;

  cairo_get_current_point (cr, &x, &y);

  switch (g_ascii_toupper (command))
    {
    case 'M':
      text = read_points (cr, text, relative, p, 1);
      cairo_move_to (cr, p[0], p[1]);
      break;
    case 'L':
      text = read_points (cr, text, relative, p, 1);
      cairo_line_to (cr, p[0], p[1]);
      break;
    case 'H':
      text = read_numbers (text, p, 1);
      cairo_line_to (cr, relative ? x + p[0] : p[0], y);
      break;
    case 'V':
      text = read_numbers (text, p, 1);
      cairo_line_to (cr, x, relative ? y + p[0] : p[0]);
      break;
    case 'C':
      text = read_points (cr, text, relative, p, 3);
      cairo_curve_to (cr, p[0], p[1], p[2], p[3], p[4], p[5]);
      break;
    case 'Q':
      text = read_points (cr, text, relative, p, 2);
      cairo_curve_to (cr, (x + 2 * p[0]) / 3, (y + 2 * p[1]) / 3, (p[2] + 2 * p[0]) / 3,
                      (p[3] + 2 * p[1]) / 3, p[2], p[3]);
      break;
    case 'Z':
      cairo_close_path (cr);
      break;
    default:
      g_critical ("A picture has the unknown path command “%c”", command);
    }

  return text;
}

static void
trace_ellipse (cairo_t *cr, const Attributes *attributes)
{
  double radius = get_number (attributes, "r", 0);

  cairo_save (cr);
  cairo_translate (cr, get_number (attributes, "cx", 0), get_number (attributes, "cy", 0));
  cairo_scale (cr, get_number (attributes, "rx", radius), get_number (attributes, "ry", radius));
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_restore (cr);
}

static void
trace_shape (cairo_t *cr, const char *element, const Attributes *attributes)
{
  if (g_str_equal (element, "path"))
    for (const char *text = get_text (attributes, "d"); *text != '\0';)
      text = trace_command (cr, text[0], text + 1);
  else if (g_str_equal (element, "circle") || g_str_equal (element, "ellipse"))
    trace_ellipse (cr, attributes);
  else if (g_str_equal (element, "rect"))
    ttt_drawing_trace_rounded (cr, get_number (attributes, "x", 0), get_number (attributes, "y", 0),
                               get_number (attributes, "width", 0),
                               get_number (attributes, "height", 0),
                               get_number (attributes, "rx", 0));
}

static void
apply_transform (cairo_t *cr, const char *text)
{
  double n[6];

  if (g_str_has_prefix (text, "rotate("))
    {
      read_numbers (text + strlen ("rotate("), n, 3);
      cairo_translate (cr, n[1], n[2]);
      cairo_rotate (cr, n[0] * G_PI / 180);
      cairo_translate (cr, -n[1], -n[2]);
    }
  else
    {
      read_numbers (text + strlen ("matrix("), n, 6);
      cairo_transform (cr, &(cairo_matrix_t){ n[0], n[1], n[2], n[3], n[4], n[5] });
    }
}

static void
read_paint (const Painter *painter, const Attributes *attributes, const char *name, GdkRGBA *paint)
{
  const char *text = get_text (attributes, name);

  if (g_strcmp0 (text, "currentColor") == 0)
    *paint = *painter->color;
  else if (text != NULL && !gdk_rgba_parse (paint, text))
    paint->alpha = 0;

  paint->alpha *= (float) get_number (attributes, "opacity", 1);
}

static void
on_element_start (GMarkupParseContext *context,
                  const char *element,
                  const char **names,
                  const char **values,
                  gpointer user_data,
                  GError **error)
{
  Painter *painter = user_data;
  cairo_t *cr = painter->cr;
  const Attributes attributes = { names, values };
  const char *transform = get_text (&attributes, "transform");
  Paints paints = g_array_index (painter->paints, Paints, painter->paints->len - 1);

  read_paint (painter, &attributes, "fill", &paints.fill);
  read_paint (painter, &attributes, "stroke", &paints.stroke);
  g_array_append_val (painter->paints, paints);

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, get_number (&attributes, "stroke-width", cairo_get_line_width (cr)));
  if (transform != NULL)
    apply_transform (cr, transform);

  if (g_str_equal (element, "svg"))
    {
      double scale = painter->size / get_number (&attributes, "width", 1);

      cairo_scale (cr, scale, scale);
    }

  trace_shape (cr, element, &attributes);
  gdk_cairo_set_source_rgba (cr, &paints.fill);
  cairo_fill_preserve (cr);
  gdk_cairo_set_source_rgba (cr, &paints.stroke);
  cairo_stroke (cr);
}

static void
on_element_end (GMarkupParseContext *context,
                const char *element,
                gpointer user_data,
                GError **error)
{
  Painter *painter = user_data;

  cairo_restore (painter->cr);
  g_array_set_size (painter->paints, painter->paints->len - 1);
}

void
ttt_drawing_paint (cairo_t *cr, const char *name, double size, const GdkRGBA *color)
{
  static const GMarkupParser parser = { on_element_start, on_element_end };
  const Paints initial = { .fill.alpha = 1 };
  g_autofree char *path = g_strconcat (TTT_RESOURCE_PATH "/", name, ".svg", NULL);
  g_autoptr (GArray) paints = g_array_new (FALSE, FALSE, sizeof (Paints));
  Painter painter = { cr, size, color, paints };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, &painter, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) svg = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);

  g_array_append_val (paints, initial);
  if (svg == NULL || !g_markup_parse_context_parse (context, g_bytes_get_data (svg, NULL),
                                                    (gssize) g_bytes_get_size (svg), &error))
    g_critical ("Cannot paint “%s”: %s", name, error->message);
}

void
ttt_drawing_snapshot (GtkWidget *widget, GtkSnapshot *snapshot, const char *name)
{
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  int size = MIN (width, height);
  int x = (width - size) / 2;
  int y = (height - size) / 2;
  GdkRGBA color;
  cairo_t *cr;

  if (size == 0)
    return;

  ttt_compat_get_color (widget, &color);
  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (x, y, size, size));
  cairo_translate (cr, x, y);
  ttt_drawing_paint (cr, name, size, &color);
  cairo_destroy (cr);
}

void
ttt_drawing_trace_rounded (cairo_t *cr,
                           double x,
                           double y,
                           double width,
                           double height,
                           double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}
