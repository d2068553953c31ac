#include "ui/ttt-header.h"

#include "text/ttt-phrases.h"
#include "ui/board/ttt-mark.h"
#include "ui/widgets/ttt-access.h"
#include "ui/widgets/ttt-layout.h"
#include "ui/widgets/ttt-resources.h"

struct _TttHeader
{
  GtkWidget parent_instance;

  GtkWidget *new_game_button;
  GtkWidget *back_button;
  GtkLabel *title;
  GtkWidget *players;
  TttMark *x_mark;
  GtkLabel *x_name;
  TttMark *o_mark;
  GtkLabel *o_name;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
};

G_DEFINE_FINAL_TYPE (TttHeader, ttt_header, GTK_TYPE_WIDGET)

/* Some versions of GTK leave a menu's items without names for a screen reader. */
static void
name_menu_items (GtkWidget *widget)
{
  if (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) == GTK_ACCESSIBLE_ROLE_MENU_ITEM)
    {
      g_autofree char *text = NULL;

      g_object_get (widget, "text", &text, NULL);
      gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      ttt_widget_set_accessible_name (widget, text);
      return;
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    name_menu_items (child);
}

/* Built when first opened, which keeps it out of the launch. */
static void
create_menu (GtkMenuButton *button, gpointer user_data)
{
  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  gtk_menu_button_set_menu_model (button, TTT_HEADER (user_data)->menu);
  name_menu_items (GTK_WIDGET (gtk_menu_button_get_popover (button)));

  /* With no compositor, the corners beside the arrow would be black. */
  gtk_popover_set_has_arrow (gtk_menu_button_get_popover (button),
                             gdk_display_is_composited (gtk_widget_get_display (user_data)));
}

static void
ttt_header_dispose (GObject *object)
{
  ttt_widget_unparent_children (object);

  G_OBJECT_CLASS (ttt_header_parent_class)->dispose (object);
}

static void
ttt_header_class_init (TttHeaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_header_dispose;

  g_type_ensure (TTT_TYPE_MARK);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("ttt-header"));
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, new_game_button);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, back_button);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, title);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, players);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, x_mark);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, x_name);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, o_mark);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, o_name);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, menu_button);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, menu);
}

static void
ttt_header_init (TttHeader *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  ttt_mark_set (self->x_mark, TTT_SIDE_X, TTT_MARK_PLAYED, FALSE);
  ttt_mark_set (self->o_mark, TTT_SIDE_O, TTT_MARK_PLAYED, FALSE);
  gtk_menu_button_set_create_popup_func (self->menu_button, create_menu, self, NULL);
}

static void
show_parts (TttHeader *self, gboolean can_go_back, gboolean players)
{
  gtk_widget_set_visible (self->new_game_button, !can_go_back);
  gtk_widget_set_visible (self->back_button, can_go_back);
  gtk_widget_set_visible (GTK_WIDGET (self->title), !players);
  gtk_widget_set_visible (self->players, players);
}

void
ttt_header_show_title (TttHeader *self, const char *title, gboolean can_go_back)
{
  g_return_if_fail (TTT_IS_HEADER (self));

  ttt_label_set_phrase (self->title, title);
  show_parts (self, can_go_back, FALSE);
}

void
ttt_header_show_players (TttHeader *self, TttMatch *match)
{
  g_autofree char *x = ttt_phrases_name (ttt_match_get_player (match, TTT_SIDE_X));
  g_autofree char *o = ttt_phrases_name (ttt_match_get_player (match, TTT_SIDE_O));

  g_return_if_fail (TTT_IS_HEADER (self));

  ttt_label_set_phrase (self->x_name, x);
  ttt_label_set_phrase (self->o_name, o);
  show_parts (self, TRUE, TRUE);
}
