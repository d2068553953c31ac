#include "ui/ttt-header.h"

#include "text/ttt-home-text.h"
#include "ui/help/ttt-shortcuts.h"
#include "ui/home/ttt-other-faces.h"
#include "ui/layout/ttt-bar.h"
#include "ui/layout/ttt-layout.h"
#include "ui/layout/ttt-size-class.h"
#include "ui/paint/ttt-style.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-compat.h"
#include "ui/platform/ttt-keys.h"
#include "ui/platform/ttt-resources.h"
#include "ui/widgets/ttt-button.h"
#include "ui/widgets/ttt-fit-label.h"
#include "ui/widgets/ttt-icon.h"

/* In a narrow window. */
#define MAX_OWNER_LETTERS 16

/* In pixels: the padding and the border of a popover. */
#define AROUND_MENU 24

struct _TttHeader
{
  GtkWidget parent_instance;

  gboolean wide;

  TttBar *bar;
  GtkWidget *new_game_button;
  GtkWidget *back_button;
  GtkWidget *learn_button;
  GtkWidget *owner_button;
  TttFitLabel *title;
  TttOtherFaces *others;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
};

G_DEFINE_FINAL_TYPE (TttHeader, ttt_header, GTK_TYPE_WIDGET)

static void
wrap_words (GtkWidget *widget, gboolean wrap)
{
  if (GTK_IS_LABEL (widget) && g_str_equal (gtk_widget_get_css_name (widget), "label"))
    g_object_set (widget, "wrap", wrap, "xalign", 0.0, "hexpand", TRUE, NULL);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    wrap_words (child, wrap);
}

/* A menu that is wider than the screen would lose its edge. But one that may wrap is made as narrow
 * as its rows' height allows, so no other may. */
static void
fit_menu_to_screen (GtkPopover *menu)
{
  GtkWidget *items = gtk_popover_get_child (menu);
  int width;

  wrap_words (items, FALSE);
  gtk_widget_measure (items, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
  wrap_words (items, width + AROUND_MENU > ttt_widget_get_screen_size (items).width);
}

/* Some versions of GTK leave a menu's items without names for a screen reader. */
static void
prepare_menu_items (GtkWidget *widget)
{
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));

  /* Or else every item would wrap. */
  if (GTK_IS_SCROLLED_WINDOW (widget))
    gtk_scrolled_window_set_propagate_natural_width (GTK_SCROLLED_WINDOW (widget), TRUE);

  if (role == GTK_ACCESSIBLE_ROLE_MENU_ITEM || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX)
    {
      g_autofree char *text = NULL;

      g_object_get (widget, "text", &text, NULL);
      gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      ttt_widget_set_accessible_name (widget, text);
      return;
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    prepare_menu_items (child);
}

/* An open menu keeps every key from the window. */
static gboolean
on_menu_key (GtkWidget *menu, GdkEvent *event)
{
  const char *action = ttt_shortcuts_find_action (event);

  if (action == NULL)
    return GDK_EVENT_PROPAGATE;

  gtk_popover_popdown (GTK_POPOVER (menu));
  gtk_widget_activate_action (GTK_WIDGET (gtk_widget_get_root (menu)), action, NULL);
  return GDK_EVENT_STOP;
}

/* Built when first opened, which keeps it out of the launch. */
static void
create_menu (TttHeader *self)
{
  GtkMenuButton *button = self->menu_button;

  gtk_menu_button_set_menu_model (button, self->menu);
  prepare_menu_items (GTK_WIDGET (gtk_menu_button_get_popover (button)));
  ttt_keys_connect (gtk_menu_button_get_popover (button), on_menu_key);

  /* With no compositor, the corners beside the arrow would be black. */
  gtk_popover_set_has_arrow (
      gtk_menu_button_get_popover (button),
      gdk_display_is_composited (gtk_widget_get_display (GTK_WIDGET (self))));
}

static void
prepare_menu (GtkMenuButton *button, gpointer user_data)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    create_menu (user_data);

  fit_menu_to_screen (gtk_menu_button_get_popover (button));
  ttt_compat_keep_on_screen (gtk_menu_button_get_popover (button));
}

/* On the first page the others' faces take the place of the game's name, for which a narrow window
 * has no room. There they keep their own room once they are gone, so that no button moves. */
static void
update_middle (TttHeader *self)
{
  gboolean is_first = !gtk_widget_get_visible (self->back_button);
  gboolean keeps_room = !self->wide && gtk_widget_get_visible (GTK_WIDGET (self->others));
  gboolean has_faces = is_first && (!ttt_other_faces_is_empty (self->others) || keeps_room);

  gtk_widget_set_visible (GTK_WIDGET (self->others), has_faces);
  /* To a child who cannot read, a face is worth more than the buttons' words. */
  ttt_bar_set_has_title (self->bar, !is_first || !ttt_other_faces_is_empty (self->others));
  ttt_widget_set_class (self, "crowded", has_faces && !self->wide);
  gtk_widget_set_visible (GTK_WIDGET (self->title), !is_first || (self->wide && !has_faces));
}

/* Its words give way to the page's title. */
static void
fit_owner_button (TttHeader *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
  g_autofree char *text = NULL;
  gboolean has_room;

  g_object_get (self->owner_button, "text", &text, NULL);
  has_room = self->wide || (!gtk_widget_has_css_class (window, "compact") &&
                            g_utf8_strlen (text, -1) <= MAX_OWNER_LETTERS);
  g_object_set (self->owner_button, "icon-only", !has_room, NULL);
}

static void
on_shape_changed (GtkWidget *widget, gboolean wide)
{
  TTT_HEADER (widget)->wide = wide;
  update_middle (TTT_HEADER (widget));
  fit_owner_button (TTT_HEADER (widget));
}

static void
show_owner (TttHeader *self, TttPlayer *owner)
{
  g_autofree char *text = NULL;

  gtk_widget_set_visible (self->owner_button, owner != NULL);
  if (owner == NULL)
    return;

  text = ttt_home_text_title (owner);
  g_object_set (self->owner_button, "text", text, NULL);
  fit_owner_button (self);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->owner_button), "s",
                                    ttt_player_get_name (owner));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->owner_button), "win.player");
}

/* GTK 4.8 leaves a tooltip's timer running on a menu that is open as its window goes. */
static void
ttt_header_unmap (GtkWidget *widget)
{
  gtk_menu_button_popdown (TTT_HEADER (widget)->menu_button);

  GTK_WIDGET_CLASS (ttt_header_parent_class)->unmap (widget);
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
  widget_class->unmap = ttt_header_unmap;

  g_type_ensure (TTT_TYPE_BAR);
  g_type_ensure (TTT_TYPE_BUTTON);
  g_type_ensure (TTT_TYPE_FIT_LABEL);
  g_type_ensure (TTT_TYPE_ICON);
  g_type_ensure (TTT_TYPE_OTHER_FACES);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("ttt-header"));
  gtk_widget_class_set_css_name (widget_class, "headerbar");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, bar);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, new_game_button);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, back_button);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, learn_button);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, title);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, menu_button);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, menu);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, owner_button);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, others);
  gtk_widget_class_bind_template_callback (widget_class, update_middle);
}

static void
ttt_header_init (TttHeader *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, prepare_menu, self, NULL);
  ttt_size_class_watch (GTK_WIDGET (self), on_shape_changed);
}

void
ttt_header_show_page (TttHeader *self, TttPage *page, gboolean can_go_back)
{
  g_autofree char *title = NULL;
  g_autoptr (TttPlayer) owner = NULL;

  g_object_get (page, "title", &title, "owner", &owner, NULL);
  ttt_fit_label_set_phrase (self->title, title);

  gtk_widget_set_visible (self->new_game_button, !can_go_back);
  gtk_widget_set_visible (self->learn_button, !can_go_back);
  gtk_widget_set_visible (self->back_button, can_go_back);
  show_owner (self, owner);
  update_middle (self);
}

void
ttt_header_follow_game (TttHeader *self, TttGame *game)
{
  ttt_other_faces_follow (self->others, game);
}
