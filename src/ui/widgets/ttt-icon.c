#include "ui/widgets/ttt-icon.h"

#include "ui/paint/ttt-drawing.h"

struct _TttIcon
{
  GtkWidget parent_instance;

  const char *icon; /* interned */
};

G_DEFINE_FINAL_TYPE (TttIcon, ttt_icon, GTK_TYPE_WIDGET)

/* These point along the line of text. */
static const char *const arrows[] = { "back", "next", "undo", "redo", NULL };

static void
ttt_icon_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TttIcon *self = TTT_ICON (widget);
  g_autofree char *name = NULL;

  if (self->icon == NULL)
    return;

  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL && g_strv_contains (arrows, self->icon))
    {
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (gtk_widget_get_width (widget), 0));
      gtk_snapshot_scale (snapshot, -1, 1);
    }

  name = g_strconcat ("icons/actions/", self->icon, NULL);
  ttt_drawing_snapshot (widget, snapshot, name);
}

static void
ttt_icon_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  ttt_icon_set_icon (TTT_ICON (object), g_value_get_string (value));
}

static void
ttt_icon_class_init (TttIconClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ttt_icon_set_property;
  widget_class->snapshot = ttt_icon_snapshot;

  g_object_class_install_property (
      object_class, 1,
      g_param_spec_string ("icon", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "icon");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ttt_icon_init (TttIcon *self)
{
}

GtkWidget *
ttt_icon_new (const char *icon)
{
  return g_object_new (TTT_TYPE_ICON, "icon", icon, NULL);
}

void
ttt_icon_set_icon (TttIcon *self, const char *icon)
{
  g_return_if_fail (TTT_IS_ICON (self));

  if (g_strcmp0 (self->icon, icon) == 0)
    return;

  self->icon = g_intern_string (icon);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
