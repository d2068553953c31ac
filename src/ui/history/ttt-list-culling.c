#include "ui/history/ttt-list-culling.h"

#define ON_NEAR "ttt-on-near"

/* A transparent row is not drawn, but the keyboard and a screen reader still find it. */
static void
on_laid_out (GtkWidget *list)
{
  float height = (float) gtk_widget_get_height (list);
  TttNearFunc on_near = g_object_get_data (G_OBJECT (list), ON_NEAR);
  graphene_rect_t bounds;

  for (GtkWidget *row = gtk_widget_get_first_child (list); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    {
      if (!gtk_widget_compute_bounds (row, list, &bounds))
        continue;

      gtk_widget_set_opacity (row, bounds.origin.y + 2 * bounds.size.height > 0 &&
                                       bounds.origin.y - bounds.size.height < height);
      if (gtk_widget_get_child_visible (row) && bounds.origin.y + bounds.size.height > -height &&
          bounds.origin.y < 2 * height)
        on_near (row);
    }
}

static void
on_realize (GtkWidget *list)
{
  g_signal_connect_object (gtk_widget_get_frame_clock (list), "layout", G_CALLBACK (on_laid_out),
                           list, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
ttt_list_culling_enable (GtkListView *list, TttNearFunc on_near)
{
  g_object_set_data (G_OBJECT (list), ON_NEAR, on_near);
  g_signal_connect (list, "realize", G_CALLBACK (on_realize), NULL);
}
