#include "fit.h"
#include "targets.h"
#include "ui/layout/ttt-layout.h"
#include "ui/widgets/ttt-fit-label.h"

/* Pixels that rounding may cost. */
#define SLACK 1.5f
/* Through less than this, nothing can be read or scrolled. */
#define LEAST_VIEW 24
/* In pixels. */
#define LEAST_EM 8.5

typedef struct
{
  GtkWidget *native;
  graphene_rect_t screen;
  GPtrArray *found;
} Search;

static graphene_rect_t
locate (Search *search, GtkWidget *widget)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, search->native, &bounds));
  return bounds;
}

static gboolean
lies_within (graphene_rect_t inner, graphene_rect_t outer)
{
  graphene_rect_inset (&outer, -SLACK, -SLACK);
  return graphene_rect_contains_rect (&outer, &inner);
}

/* What can be scrolled to is as much in sight as the window that scrolls it. */
static gboolean
is_in_reach (Search *search, GtkWidget *widget)
{
  graphene_rect_t bounds = locate (search, widget);

  for (GtkWidget *each = widget; each != search->native; each = gtk_widget_get_parent (each))
    if (GTK_IS_SCROLLED_WINDOW (each))
      {
        graphene_rect_t view = locate (search, each);
        GtkPolicyType across, down;

        gtk_scrolled_window_get_policy (GTK_SCROLLED_WINDOW (each), &across, &down);
        if (across != GTK_POLICY_NEVER)
          graphene_rect_init (&bounds, view.origin.x, bounds.origin.y, view.size.width,
                              bounds.size.height);
        if (down != GTK_POLICY_NEVER)
          graphene_rect_init (&bounds, bounds.origin.x, view.origin.y, bounds.size.width,
                              view.size.height);

        if (!lies_within (bounds, view) || MIN (view.size.width, view.size.height) < LEAST_VIEW)
          return FALSE;
      }

  return lies_within (bounds, search->screen);
}

static gboolean
breaks_a_word (PangoLayout *layout)
{
  const char *text = pango_layout_get_text (layout);

  for (int i = 1; i < pango_layout_get_line_count (layout); i++)
    {
      glong start = g_utf8_strlen (text, pango_layout_get_line_readonly (layout, i)->start_index);

      if (!pango_layout_get_log_attrs_readonly (layout, NULL)[start].is_line_break)
        return TRUE;
    }

  return FALSE;
}

static gboolean
is_cut_short (Search *search, GtkWidget *label)
{
  PangoLayout *layout = gtk_label_get_layout (GTK_LABEL (label));
  GtkWidget *parent = gtk_widget_get_parent (label);
  int width, height;

  /* A fit label draws the stump in its child's place. */
  if (TTT_IS_FIT_LABEL (parent) && gtk_widget_get_opacity (label) == 0)
    return TRUE;

  pango_layout_get_pixel_size (layout, &width, &height);
  return pango_layout_is_ellipsized (layout) ||
         (float) width > (float) gtk_widget_get_width (label) + SLACK ||
         (float) height > (float) gtk_widget_get_height (label) + SLACK ||
         !is_in_reach (search, label);
}

static gboolean
is_a_name (const char *text)
{
  static const char *const names[] = { CHILD, FRIEND, LONGEST, NULL };
  g_autoptr (GString) seen = g_string_new (NULL);

  for (const char *each = text; *each != '\0'; each = g_utf8_next_char (each))
    if (g_unichar_type (g_utf8_get_char (each)) != G_UNICODE_FORMAT)
      g_string_append_unichar (seen, g_utf8_get_char (each));

  return g_strv_contains (names, seen->str);
}

static void
report (Search *search, const char *fault, const char *text)
{
  g_ptr_array_add (search->found,
                   g_strdelimit (g_strdup_printf ("%s: “%s”", fault, text), "\n", ' '));
}

/* Shrinking would otherwise be a way to pass with anything. */
static double
get_drawn_em (Search *search, GtkLabel *label)
{
  graphene_matrix_t transform;

  g_assert_true (gtk_widget_compute_transform (GTK_WIDGET (label), search->native, &transform));
  return ttt_widget_get_em (label) * (double) graphene_matrix_get_x_scale (&transform);
}

static void
search_label (Search *search, GtkLabel *label)
{
  const char *text = gtk_label_get_text (label);

  if (*text == '\0')
    return;

  if (pango_layout_get_unknown_glyphs_count (gtk_label_get_layout (label)) > 0)
    report (search, "no font has its letters", text);
  else if (is_cut_short (search, GTK_WIDGET (label)) && !is_a_name (text))
    report (search, "cut short", text);
  else if (gtk_widget_get_opacity (GTK_WIDGET (label)) > 0 &&
           breaks_a_word (gtk_label_get_layout (label)))
    report (search, "a word is broken", text);
  else if (gtk_widget_get_opacity (GTK_WIDGET (label)) > 0 &&
           get_drawn_em (search, label) < LEAST_EM)
    report (search, "too small to read", text);
}

static void
search_widget (Search *search, GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    search_label (search, GTK_LABEL (widget));
  else if (is_control (widget) && !is_in_reach (search, widget))
    report (search, "out of reach",
            *name_of (widget) != '\0' ? name_of (widget) : G_OBJECT_TYPE_NAME (widget));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child) && !GTK_IS_NATIVE (child))
      search_widget (search, child);
}

GPtrArray *
find_misfits (GtkWidget *native, int width, int height)
{
  Search search = { native, .found = g_ptr_array_new_with_free_func (g_free) };

  search.screen = locate (&search, native);
  search.screen.size = GRAPHENE_SIZE_INIT ((float) width, (float) height);
  search_widget (&search, native);
  return search.found;
}
