#include "ui/paint/ttt-palette.h"

#include "ui/platform/ttt-compat.h"

/* The colours that have been asked for, by name. */
static GHashTable *colors;

/* GTK tells only a widget's own colour, so this asks one that is never shown. */
static GdkRGBA *
read_color (const char *name)
{
  g_autoptr (GtkWidget) swatch =
      g_object_ref_sink (g_object_new (GTK_TYPE_BOX, "css-name", "swatch", NULL));
  GdkRGBA *color = g_new (GdkRGBA, 1);

  gtk_widget_add_css_class (swatch, name);
  ttt_compat_get_color (swatch, color);
  return color;
}

const GdkRGBA *
ttt_palette_get (const char *name)
{
  if (colors == NULL)
    colors = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  if (!g_hash_table_contains (colors, name))
    g_hash_table_insert (colors, g_strdup (name), read_color (name));

  return g_hash_table_lookup (colors, name);
}

static void
redraw (GtkWidget *widget)
{
  gtk_widget_queue_draw (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    redraw (child);
}

void
ttt_palette_reload (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  g_clear_pointer (&colors, g_hash_table_unref);
  for (GList *each = windows; each != NULL; each = each->next)
    redraw (each->data);
}
