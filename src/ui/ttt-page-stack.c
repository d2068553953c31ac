#include "ui/ttt-page-stack.h"

#include "ui/layout/ttt-layout.h"
#include "ui/platform/ttt-compat.h"

/* The pages are its children, all hidden but the last. A GtkStack would show a screen reader all of
 * them. */
struct _TttPageStack
{
  GtkWidget parent_instance;

  gboolean held;
};

G_DEFINE_FINAL_TYPE (TttPageStack, ttt_page_stack, GTK_TYPE_WIDGET)

static GParamSpec *top_property;

static void
lend_actions (TttPageStack *self, gboolean lend)
{
  GActionMap *window = G_ACTION_MAP (gtk_widget_get_root (GTK_WIDGET (self)));
  GActionGroup *actions = ttt_page_get_actions (ttt_page_stack_get_top (self));
  g_auto (GStrv) names = g_action_group_list_actions (actions);

  for (char **name = names; *name != NULL; name++)
    if (lend)
      g_action_map_add_action (window, g_action_map_lookup_action (G_ACTION_MAP (actions), *name));
    else
      g_action_map_remove_action (window, *name);
}

static void
set_top_active (TttPageStack *self, gboolean active)
{
  TttPage *top = ttt_page_stack_get_top (self);

  if (top != NULL && ttt_page_get_active (top) != active)
    g_object_set (top, "active", active, NULL);
}

/* Keeps the pages up to @last, which may be NULL, and shows @page or else @last. */
static void
change_top (TttPageStack *self, GtkWidget *last, GtkWidget *page)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (GtkWidget) old = NULL;

  /* The old page lives until nothing shows its title or has its focus. */
  if (g_set_object (&old, gtk_widget_get_last_child (widget)))
    {
      set_top_active (self, FALSE);
      /* GTK 4.8 leaks a widget that is hidden and removed while it holds the focus. */
      gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
      gtk_widget_set_visible (old, FALSE);
      lend_actions (self, FALSE);
    }

  while (gtk_widget_get_last_child (widget) != last)
    gtk_widget_unparent (gtk_widget_get_last_child (widget));

  if (page != NULL)
    gtk_widget_set_parent (page, widget);

  lend_actions (self, TRUE);
  gtk_widget_set_visible (gtk_widget_get_last_child (widget), TRUE);
  g_object_notify_by_pspec (G_OBJECT (self), top_property);
  set_top_active (self, !self->held);
  gtk_widget_grab_focus (widget);
}

static gboolean
ttt_page_stack_grab_focus (GtkWidget *widget)
{
  GtkWidget *top = gtk_widget_get_last_child (widget);

  return top != NULL && gtk_widget_grab_focus (top);
}

/* GTK's own would call grab_focus, and so have Tab skip controls or never leave the page. */
static gboolean
ttt_page_stack_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *top = gtk_widget_get_last_child (widget);

  return top != NULL && gtk_widget_child_focus (top, direction);
}

static void
ttt_page_stack_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, ttt_page_stack_get_top (TTT_PAGE_STACK (object)));
}

static void
ttt_page_stack_dispose (GObject *object)
{
  ttt_widget_unparent_children (object);

  G_OBJECT_CLASS (ttt_page_stack_parent_class)->dispose (object);
}

static void
ttt_page_stack_class_init (TttPageStackClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ttt_page_stack_get_property;
  object_class->dispose = ttt_page_stack_dispose;
  widget_class->grab_focus = ttt_page_stack_grab_focus;
  widget_class->focus = ttt_page_stack_focus;

  top_property = g_param_spec_object ("top", NULL, NULL, TTT_TYPE_PAGE,
                                      G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, top_property);

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
}

static void
ttt_page_stack_init (TttPageStack *self)
{
}

TttPage *
ttt_page_stack_get_top (TttPageStack *self)
{
  return TTT_PAGE (gtk_widget_get_last_child (GTK_WIDGET (self)));
}

gboolean
ttt_page_stack_holds (TttPageStack *self, GType type)
{
  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (self)); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    if (G_OBJECT_TYPE (page) == type)
      return TRUE;

  return FALSE;
}

gboolean
ttt_page_stack_is_home (TttPageStack *self)
{
  return gtk_widget_get_first_child (GTK_WIDGET (self)) ==
         gtk_widget_get_last_child (GTK_WIDGET (self));
}

const TttPosition *
ttt_page_stack_find_position (TttPageStack *self)
{
  for (GtkWidget *page = gtk_widget_get_last_child (GTK_WIDGET (self)); page != NULL;
       page = gtk_widget_get_prev_sibling (page))
    if (ttt_page_get_position (TTT_PAGE (page)) != NULL)
      return ttt_page_get_position (TTT_PAGE (page));

  return NULL;
}

void
ttt_page_stack_push (TttPageStack *self, TttPage *page)
{
  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (self));
  GtkWidget *last = gtk_widget_get_last_child (GTK_WIDGET (self));

  for (GtkWidget *each = last; each != first; each = gtk_widget_get_prev_sibling (each))
    if (G_OBJECT_TYPE (each) == G_OBJECT_TYPE (page))
      last = gtk_widget_get_prev_sibling (each);

  ttt_compat_keep_scrollbars_in_sight (GTK_WIDGET (page));
  change_top (self, last, GTK_WIDGET (page));
}

void
ttt_page_stack_pop (TttPageStack *self)
{
  g_return_if_fail (!ttt_page_stack_is_home (self));

  change_top (self, gtk_widget_get_prev_sibling (GTK_WIDGET (ttt_page_stack_get_top (self))), NULL);
}

void
ttt_page_stack_go_home (TttPageStack *self)
{
  if (!ttt_page_stack_is_home (self))
    change_top (self, gtk_widget_get_first_child (GTK_WIDGET (self)), NULL);
}

void
ttt_page_stack_set_held (TttPageStack *self, gboolean held)
{
  self->held = held;
  set_top_active (self, !held);
}
