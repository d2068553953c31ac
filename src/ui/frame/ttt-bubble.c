#include "ui/frame/ttt-bubble.h"

#include "ui/frame/ttt-page.h"
#include "ui/paint/ttt-style.h"
#include "ui/platform/ttt-compat.h"
#include "ui/platform/ttt-follow.h"
#include "ui/platform/ttt-resources.h"
#include "ui/widgets/ttt-fit-label.h"
#include "ui/widgets/ttt-icon.h"

struct _TttBubble
{
  GtkBox parent_instance;

  TttNarrator *narrator;
  GSignalGroup *page_signals;
  char *headline;
  char *words;
  char *detail;
  TttVoicing voicing;
  gboolean folded;

  TttIcon *icon;
  TttFitLabel *label;
  GtkToggleButton *button;
  GtkWidget *popover;
};

static void ttt_bubble_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (TttBubble,
                               ttt_bubble,
                               GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      ttt_bubble_buildable_init))

enum
{
  PROP_HEADLINE = 1,
  PROP_HEADING,
  PROP_ICON,
  PROP_LINES,
  PROP_WIDE_LINES,
  PROP_FOLDED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static GtkBuildableIface *parent_buildable;

static TttPage *
find_page (TttBubble *self)
{
  return TTT_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (self), TTT_TYPE_PAGE));
}

static gboolean
is_in_front (TttBubble *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self)) &&
         (find_page (self) == NULL || ttt_page_get_active (find_page (self)));
}

static void
on_front_changed (TttBubble *self)
{
  TttNews news = ttt_bubble_get_news (self);

  ttt_narrate (self, is_in_front (self) ? &news : &(TttNews){ .voicing = TTT_VOICING_HUSH });
}

static void
read_again (TttBubble *self)
{
  TttNews news = ttt_bubble_get_news (self);

  news.voicing = TTT_VOICING_ONLY;
  if (is_in_front (self))
    ttt_narrate (self, &news);
}

static void
read_again_on_click (TttBubble *self, GtkWidget *widget)
{
  GtkGesture *click = gtk_gesture_click_new ();

  ttt_follow (self, click, "released", G_CALLBACK (read_again));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
}

/* On a page, the window shows this as it does any message. */
static void
on_voice_failed (TttBubble *self, const char *advice)
{
  GtkWidget *label;

  if (!is_in_front (self) || find_page (self) != NULL)
    return;

  label = g_object_new (GTK_TYPE_LABEL, "label", advice, "wrap", TRUE, "max-width-chars", 32, NULL);
  g_clear_pointer (&self->popover, gtk_widget_unparent);
  self->popover = g_object_new (GTK_TYPE_POPOVER, "child", label, "position", GTK_POS_TOP,
                                "has-arrow", FALSE, NULL);
  gtk_widget_set_parent (self->popover, GTK_WIDGET (self));
  gtk_popover_popup (GTK_POPOVER (self->popover));
  ttt_narrate (self, &(TttNews){ .words = advice, .voicing = TTT_VOICING_NONE });
}

static void
update_label (TttBubble *self)
{
  const char *shown = self->folded ? NULL : self->words;

  ttt_fit_label_set_phrase (self->label, shown);
  ttt_widget_set_class (self, "blank", shown == NULL || *shown == '\0');
}

static void
ttt_bubble_map (GtkWidget *widget)
{
  TttBubble *self = TTT_BUBBLE (widget);

  GTK_WIDGET_CLASS (ttt_bubble_parent_class)->map (widget);

  g_signal_group_set_target (self->page_signals, find_page (self));
  on_front_changed (self);
}

static void
ttt_bubble_unmap (GtkWidget *widget)
{
  g_signal_group_set_target (TTT_BUBBLE (widget)->page_signals, NULL);

  GTK_WIDGET_CLASS (ttt_bubble_parent_class)->unmap (widget);
  on_front_changed (TTT_BUBBLE (widget));
}

static void
ttt_bubble_add_child (GtkBuildable *buildable,
                      GtkBuilder *builder,
                      GObject *child,
                      const char *type)
{
  if (g_strcmp0 (type, "picture") == 0)
    gtk_box_prepend (GTK_BOX (buildable), GTK_WIDGET (child));
  else
    parent_buildable->add_child (buildable, builder, child, type);
}

static void
ttt_bubble_buildable_init (GtkBuildableIface *iface)
{
  parent_buildable = g_type_interface_peek_parent (iface);
  iface->add_child = ttt_bubble_add_child;
}

static void
ttt_bubble_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, TTT_BUBBLE (object)->headline);
}

static void
ttt_bubble_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TttBubble *self = TTT_BUBBLE (object);

  switch (id)
    {
    case PROP_HEADING:
      read_again_on_click (self, g_value_get_object (value));
      break;
    case PROP_ICON:
      ttt_icon_set_icon (self->icon, g_value_get_string (value));
      gtk_widget_set_visible (GTK_WIDGET (self->icon), g_value_get_string (value) != NULL);
      break;
    case PROP_LINES:
    case PROP_WIDE_LINES:
      g_object_set_property (G_OBJECT (self->label), pspec->name, value);
      break;
    case PROP_FOLDED:
      self->folded = g_value_get_boolean (value);
      update_label (self);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ttt_bubble_finalize (GObject *object)
{
  TttBubble *self = TTT_BUBBLE (object);

  g_object_unref (self->narrator);
  g_object_unref (self->page_signals);
  g_free (self->headline);
  g_free (self->words);
  g_free (self->detail);

  G_OBJECT_CLASS (ttt_bubble_parent_class)->finalize (object);
}

static void
ttt_bubble_class_init (TttBubbleClass *klass)
{
  const GParamFlags writable = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ttt_bubble_get_property;
  object_class->set_property = ttt_bubble_set_property;
  object_class->finalize = ttt_bubble_finalize;
  widget_class->map = ttt_bubble_map;
  widget_class->unmap = ttt_bubble_unmap;

  properties[PROP_HEADLINE] =
      g_param_spec_string ("headline", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_HEADING] = g_param_spec_object ("heading", NULL, NULL, GTK_TYPE_WIDGET, writable);
  properties[PROP_ICON] = g_param_spec_string ("icon", NULL, NULL, NULL, writable);
  properties[PROP_LINES] = g_param_spec_int ("lines", NULL, NULL, 1, G_MAXINT, 2, writable);
  properties[PROP_WIDE_LINES] =
      g_param_spec_int ("wide-lines", NULL, NULL, 1, G_MAXINT, 7, writable);
  properties[PROP_FOLDED] = g_param_spec_boolean ("folded", NULL, NULL, FALSE, writable);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (TTT_TYPE_FIT_LABEL);
  g_type_ensure (TTT_TYPE_ICON);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("frame/ttt-bubble"));
  gtk_widget_class_set_css_name (widget_class, "bubble");
  gtk_widget_class_bind_template_child (widget_class, TttBubble, icon);
  gtk_widget_class_bind_template_child (widget_class, TttBubble, label);
  gtk_widget_class_bind_template_child (widget_class, TttBubble, button);
}

static void
ttt_bubble_init (TttBubble *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ttt_compat_expose_state (self->button, TRUE);
  read_again_on_click (self, GTK_WIDGET (self));

  self->narrator = ttt_narrator_dup ();
  ttt_follow (self, self->narrator, "repeat", G_CALLBACK (read_again));
  ttt_follow (self, self->narrator, "failed", G_CALLBACK (on_voice_failed));

  /* A dialog does not inherit the application's actions. */
  gtk_widget_insert_action_group (GTK_WIDGET (self), "app",
                                  G_ACTION_GROUP (g_application_get_default ()));

  self->page_signals = g_signal_group_new (TTT_TYPE_PAGE);
  g_signal_group_connect_swapped (self->page_signals, "notify::active",
                                  G_CALLBACK (on_front_changed), self);
}

/* @text may be the very string that it replaces. */
static void
replace (char **kept, const char *text)
{
  if (*kept == text)
    return;

  g_free (*kept);
  *kept = g_strdup (text);
}

void
ttt_bubble_show (TttBubble *self, const TttNews *news)
{
  g_return_if_fail (TTT_IS_BUBBLE (self));

  replace (&self->headline, news->headline);
  replace (&self->words, news->words);
  replace (&self->detail, news->detail);
  self->voicing = news->voicing;

  update_label (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HEADLINE]);
}

void
ttt_bubble_tell (TttBubble *self, const TttNews *news)
{
  ttt_bubble_show (self, news);
  if (is_in_front (self))
    ttt_narrate (self, news);
}

TttNews
ttt_bubble_get_news (TttBubble *self)
{
  return (TttNews){
    .headline = self->headline,
    .words = self->words,
    .detail = self->detail,
    .voicing = self->voicing,
  };
}
