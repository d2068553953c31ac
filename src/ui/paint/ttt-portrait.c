#include "ui/paint/ttt-portrait.h"

#include "ui/paint/ttt-drawing.h"

/* The pictures are drawn in a square of this size. */
#define UNITS 100.0
#define MIDDLE 50.0
#define BRIM 28.0
#define CHIN 90.0

/* How a hat is worn: where the middle of its brim goes, its size, and that of the face under it. */
typedef struct
{
  const char *prefix; /* of the portrait's name */
  double x;
  double y;
  double hat_scale;
  double face_scale;
} Fit;

static const Fit fits[] = {
  { "+hat-party", 48, 78, 2.1, 1 },    { "+hat-cap", 38, 66, 1.4, 1 },
  { "+hat-", MIDDLE, 69, 1.6, 1 },     { "buddy+", MIDDLE, 35, 0.78, 1 },
  { "frog+", MIDDLE, 28, 1, 0.84 }, /* its eyes are on top */
  { "penguin+", MIDDLE, 28, 1, 0.93 }, { "", MIDDLE, BRIM, 1, 1 },
};

static const Fit *
find_fit (const char *name)
{
  const Fit *fit = fits;

  while (!g_str_has_prefix (name, fit->prefix))
    fit++;

  return fit;
}

static void
paint_picture (cairo_t *cr, const char *folder, const char *name, const char *suffix)
{
  g_autofree char *path = g_strconcat (folder, name, suffix, NULL);

  ttt_drawing_paint (cr, path, UNITS, &(GdkRGBA){ .alpha = 1 });
}

/* Scales about the picture's point at @height on its middle line, which goes to @x and @y. */
static void
put (cairo_t *cr, double height, double x, double y, double scale)
{
  cairo_translate (cr, x, y);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -MIDDLE, -height);
}

static void
paint_face (cairo_t *cr, const char *face, gboolean glad, const Fit *fit)
{
  cairo_save (cr);
  put (cr, CHIN, MIDDLE, CHIN, fit->face_scale);
  paint_picture (cr, "faces/", face, glad ? "-glad" : NULL);
  cairo_restore (cr);
}

static void
paint_costumes (cairo_t *cr, char **costumes, gboolean behind, const Fit *fit)
{
  for (char **costume = costumes; *costume != NULL; costume++)
    if (g_str_has_suffix (*costume, "-cape") == behind)
      {
        cairo_save (cr);
        if (g_str_has_prefix (*costume, "hat-"))
          put (cr, BRIM, fit->x, fit->y, fit->hat_scale);
        paint_picture (cr, "costumes/", *costume, NULL);
        cairo_restore (cr);
      }
}

void
ttt_portrait_paint (cairo_t *cr, const char *name, gboolean glad, double size)
{
  g_auto (GStrv) parts = g_strsplit (name, "+", -1);
  const Fit *fit = find_fit (name);

  cairo_save (cr);
  cairo_scale (cr, size / UNITS, size / UNITS);
  paint_costumes (cr, parts + 1, TRUE, fit);
  if (*parts[0] != '\0')
    paint_face (cr, parts[0], glad, fit);
  paint_costumes (cr, parts + 1, FALSE, fit);
  cairo_restore (cr);
}
