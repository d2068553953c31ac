#include "ui/paint/ttt-portrait.h"

#include "ui/paint/ttt-drawing.h"

/* The pictures are drawn in a square of this size. */
#define UNITS 100.0
/* The middle of a hat's brim, and how much larger a hat is shown by itself. */
#define BRIM_X 50.0
#define BRIM_Y 28.0
#define ALONE_SCALE 1.45
#define ALONE_Y 69.0

typedef struct
{
  const char *face;
  double x;
  double y;
  double scale;
} Head;

/* Where the brim goes, for heads that differ from the fox's. */
static const Head heads[] = {
  { "", BRIM_X, ALONE_Y, ALONE_SCALE },
  { "buddy", BRIM_X, 31, 0.95 },
};

static void
paint_picture (cairo_t *cr, const char *folder, const char *name, const char *suffix)
{
  g_autofree char *path = g_strconcat (folder, name, suffix, NULL);

  ttt_drawing_paint (cr, path, UNITS, &(GdkRGBA){ .alpha = 1 });
}

static void
move_to_head (cairo_t *cr, const char *face)
{
  for (gsize i = 0; i < G_N_ELEMENTS (heads); i++)
    if (g_str_equal (heads[i].face, face))
      {
        cairo_translate (cr, heads[i].x, heads[i].y);
        cairo_scale (cr, heads[i].scale, heads[i].scale);
        cairo_translate (cr, -BRIM_X, -BRIM_Y);
      }
}

static void
paint_costumes (cairo_t *cr, char **parts, gboolean behind)
{
  for (int i = 1; parts[i] != NULL; i++)
    if (g_str_has_suffix (parts[i], "-cape") == behind)
      {
        cairo_save (cr);
        if (g_str_has_prefix (parts[i], "hat-"))
          move_to_head (cr, parts[0]);
        paint_picture (cr, "costumes/", parts[i], NULL);
        cairo_restore (cr);
      }
}

void
ttt_portrait_paint (cairo_t *cr, const char *name, gboolean glad, double size)
{
  g_auto (GStrv) parts = g_strsplit (name, "+", -1);

  cairo_save (cr);
  cairo_scale (cr, size / UNITS, size / UNITS);
  paint_costumes (cr, parts, TRUE);
  if (*parts[0] != '\0')
    paint_picture (cr, "faces/", parts[0], glad ? "-glad" : NULL);
  paint_costumes (cr, parts, FALSE);
  cairo_restore (cr);
}
