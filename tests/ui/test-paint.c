/* The pictures keep to the part of SVG that ttt-drawing.c paints, as docs/look.md lists it. The
 * game takes that on trust, so that no frame pays for the check. */

#include "harness.h"
#include "ui/platform/ttt-resources.h"

#define NUMBER "-?(\\d+\\.?\\d*|\\.\\d+)"
#define NUMBERS(more) NUMBER "( " NUMBER "){" #more "}"
#define PAINT "#[[:xdigit:]]{3}|#[[:xdigit:]]{6}|none|currentColor"
#define SHAPES "path|circle|ellipse|rect"
#define ELEMENTS "svg|g|" SHAPES
#define PATH_COMMAND                                                                               \
  "[Zz]|[HhVv]" NUMBER "|[MmLl]" NUMBERS (1) "|[Qq]" NUMBERS (3) "|[Cc]" NUMBERS (5)

/* Each of the three is a pattern. */
static const struct
{
  const char *elements;
  const char *attributes;
  const char *values;
} subset[] = {
  { "svg", "xmlns", ".*" },
  { "svg", "width|height", NUMBER },
  { "svg", "viewBox", "0 0 " NUMBERS (1) },
  { "path", "d", ".*" },
  { "circle", "cx|cy|r", NUMBER },
  { "ellipse", "cx|cy|rx|ry", NUMBER },
  { "rect", "x|y|width|height|rx", NUMBER },
  { SHAPES, "opacity", NUMBER },
  { ELEMENTS, "fill|stroke", PAINT },
  { ELEMENTS, "stroke-width", NUMBER },
  { ELEMENTS, "stroke-linecap|stroke-linejoin", "round" },
  { "g|" SHAPES, "transform", "matrix\\(" NUMBERS (5) "\\)|rotate\\(" NUMBERS (2) "\\)" },
};

static gboolean
matches (const char *pattern, const char *text)
{
  return g_regex_match_simple (keep (g_strdup_printf ("^(%s)$", pattern)), text, 0, 0);
}

static const char *
get_value (const char **names, const char **values, const char *name)
{
  for (int i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], name))
      return values[i];

  return "";
}

#define CAUSE(...) keep (g_strdup_printf (__VA_ARGS__))

static const char *
check_attribute (const char *element, const char *name, const char *value)
{
  for (gsize i = 0; i < G_N_ELEMENTS (subset); i++)
    if (matches (subset[i].elements, element) && matches (subset[i].attributes, name))
      return matches (subset[i].values, value) ? NULL : CAUSE ("%s cannot be “%s”", name, value);

  return CAUSE ("<%s> cannot have %s", element, name);
}

static const char *
check_path (const char *path)
{
  if (*path == '\0')
    return "a path has no d";

  while (*path != '\0')
    {
      const char *command = keep (g_strndup (path, 1 + strspn (path + 1, "0123456789 .,+-")));

      if (!matches (PATH_COMMAND, command))
        return CAUSE ("a path cannot have “%s”", command);
      path += strlen (command);
    }

  return NULL;
}

/* The reader scales by the width alone. */
static const char *
check_size (const char *width, const char *height, const char *view_box)
{
  if (*width == '\0' || !g_str_equal (width, height))
    return "<svg> needs a width, and the same height";
  if (*view_box != '\0' && !g_str_equal (view_box, CAUSE ("0 0 %s %s", width, width)))
    return "viewBox must repeat the width and the height";

  return NULL;
}

static const char *
check_element (const char *element, const char **names, const char **values)
{
  const char *cause = matches (ELEMENTS, element) ? NULL : CAUSE ("<%s> is not painted", element);

  for (int i = 0; cause == NULL && names[i] != NULL; i++)
    cause = check_attribute (element, names[i], values[i]);

  if (cause == NULL && g_str_equal (element, "path"))
    return check_path (get_value (names, values, "d"));
  if (cause == NULL && g_str_equal (element, "svg"))
    return check_size (get_value (names, values, "width"), get_value (names, values, "height"),
                       get_value (names, values, "viewBox"));

  return cause;
}

static void
on_element (GMarkupParseContext *context,
            const char *element,
            const char **names,
            const char **values,
            gpointer user_data,
            GError **error)
{
  const char *cause = check_element (element, names, values);

  if (cause != NULL)
    g_set_error_literal (error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, cause);
}

/* NULL for a picture that can be painted. */
static const char *
find_cause (const char *svg)
{
  static const GMarkupParser parser = { on_element };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, NULL, NULL);
  g_autoptr (GError) error = NULL;

  if (g_markup_parse_context_parse (context, svg, -1, &error) &&
      g_markup_parse_context_end_parse (context, &error))
    return NULL;

  return keep (g_strdup (error->message));
}

/* Returns how many pictures there are in the resources under @folder. */
static int
check_pictures (const char *folder)
{
  g_auto (GStrv) names = g_resources_enumerate_children (folder, 0, NULL);
  int count = 0;

  for (char **name = names; *name != NULL; name++)
    {
      const char *path = keep (g_strconcat (folder, *name, NULL));

      if (g_str_has_suffix (path, "/"))
        {
          count += check_pictures (path);
        }
      /* The desktop paints the application's own icons. */
      else if (g_str_has_suffix (path, ".svg") && !g_str_has_prefix (*name, "io.github."))
        {
          g_autoptr (GBytes) svg = g_resources_lookup_data (path, 0, NULL);
          const char *cause = find_cause (g_bytes_get_data (svg, NULL));

          if (cause != NULL)
            g_test_fail_printf ("%s: %s", path, cause);
          count++;
        }
    }

  return count;
}

UI_TEST (every_picture_can_be_painted)
{
  g_assert_cmpint (check_pictures (TTT_RESOURCE_PATH "/"), >=, 59);
}

#define SVG(inside) "<svg width='9' height='9'>" inside "</svg>"

UI_TEST (any_other_picture_is_refused_with_the_cause)
{
  static const char *const cases[][2] = {
    { SVG ("<path d='M1 2l-3 .5z' fill='#fff'/>"), NULL },
    { SVG ("<polygon points='1 2'/>"), "<polygon> is not painted" },
    { SVG ("<path d='M1 2a1 1 0 0 1 3 4'/>"), "a path cannot have “a1 1 0 0 1 3 4”" },
    { SVG ("<path d='M1,2'/>"), "a path cannot have “M1,2”" },
    { SVG ("<path d='M1 2 3 4'/>"), "a path cannot have “M1 2 3 4”" },
    { SVG ("<path/>"), "a path has no d" },
    { SVG ("<circle r='2' style='fill:red'/>"), "<circle> cannot have style" },
    { SVG ("<rect ry='2'/>"), "<rect> cannot have ry" },
    { SVG ("<g opacity='0.5'/>"), "<g> cannot have opacity" },
    { SVG ("<g fill='url(#a)'/>"), "fill cannot be “url(#a)”" },
    { SVG ("<g stroke-linecap='butt'/>"), "stroke-linecap cannot be “butt”" },
    { SVG ("<g transform='scale(2)'/>"), "transform cannot be “scale(2)”" },
    { "<svg viewBox='0 0 9 9'/>", "<svg> needs a width, and the same height" },
    { "<svg width='9' height='9' viewBox='0 0 18 18'/>",
      "viewBox must repeat the width and the height" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (find_cause (cases[i][0]), ==, cases[i][1]);
}
