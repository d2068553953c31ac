#include "targets.h"

#include "harness.h"
#include "ui/board/ttt-square.h"

#define MIN_TARGET 44

gboolean
is_control (GtkWidget *widget)
{
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));

  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget) ||
         GTK_IS_SCALE (widget) || GTK_IS_EDITABLE (widget) ||
         role == GTK_ACCESSIBLE_ROLE_MENU_ITEM || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX ||
         role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO;
}

static void
add_small_controls (GStrvBuilder *list, GtkWidget *widget)
{
  graphene_rect_t bounds;
  const char *name;

  if (!gtk_widget_get_mapped (widget) || !gtk_widget_get_can_target (widget) ||
      TTT_IS_SQUARE (widget))
    return;

  if (!is_control (widget))
    {
      for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        add_small_controls (list, child);
      return;
    }

  g_assert_true (gtk_widget_compute_bounds (widget, widget, &bounds));
  if (bounds.size.width >= MIN_TARGET && bounds.size.height >= MIN_TARGET)
    return;

  name = name_of (widget);
  g_strv_builder_add (
      list, keep (g_strdup_printf (
                "%s %d×%d", name != NULL && *name != '\0' ? name : G_OBJECT_TYPE_NAME (widget),
                (int) bounds.size.width, (int) bounds.size.height)));
}

const char *
small_controls (void)
{
  g_autoptr (GStrvBuilder) list = g_strv_builder_new ();
  g_auto (GStrv) names = NULL;

  wait_for_frame ();
  add_small_controls (list, GTK_WIDGET (get_top_window ()));
  names = g_strv_builder_end (list);
  return keep (g_strjoinv (", ", names));
}
