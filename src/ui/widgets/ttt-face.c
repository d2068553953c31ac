#include "ui/widgets/ttt-face.h"

#include <math.h>

#include "ui/paint/ttt-animation.h"
#include "ui/paint/ttt-portrait.h"

#define HOP_MS 700
#define HOPS 2
/* As a fraction of its height. */
#define HOP_HEIGHT 0.1

struct _TttFace
{
  GtkWidget parent_instance;

  const char *face; /* interned */
  gboolean glad;
  TttAnimation hop;
};

G_DEFINE_FINAL_TYPE (TttFace, ttt_face, GTK_TYPE_WIDGET)

enum
{
  PROP_FACE = 1,
  PROP_GLAD,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
ttt_face_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TttFace *self = TTT_FACE (widget);
  double time = ttt_animation_get_time (&self->hop);
  double lift = fabs (sin (HOPS * G_PI * time)) * (1 - time / 2) * HOP_HEIGHT;
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  int size = MIN (width, height);
  int x = (width - size) / 2;
  int y = (height - size) / 2 - (int) round (lift * height);
  cairo_t *cr;

  if (self->face == NULL || size == 0)
    return;

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (x, y, size, size));
  cairo_translate (cr, x, y);
  ttt_portrait_paint (cr, self->face, self->glad, size);
  cairo_destroy (cr);
}

static void
ttt_face_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  TttFace *self = TTT_FACE (object);

  switch (prop_id)
    {
    case PROP_FACE:
      ttt_face_set_face (self, g_value_get_string (value));
      break;
    case PROP_GLAD:
      ttt_face_set_glad (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
ttt_face_class_init (TttFaceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = ttt_face_set_property;
  widget_class->snapshot = ttt_face_snapshot;

  properties[PROP_FACE] = g_param_spec_string ("face", NULL, NULL, NULL, flags);
  properties[PROP_GLAD] = g_param_spec_boolean ("glad", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "face");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ttt_face_init (TttFace *self)
{
}

GtkWidget *
ttt_face_new (const char *face)
{
  return g_object_new (TTT_TYPE_FACE, "face", face, NULL);
}

void
ttt_face_set_face (TttFace *self, const char *face)
{
  g_return_if_fail (TTT_IS_FACE (self));

  if (g_strcmp0 (self->face, face) == 0)
    return;

  self->face = g_intern_string (face);
  ttt_animation_stop (&self->hop);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ttt_face_set_glad (TttFace *self, gboolean glad)
{
  g_return_if_fail (TTT_IS_FACE (self));

  if (self->glad == !!glad)
    return;

  self->glad = !!glad;
  if (glad)
    ttt_animation_start (&self->hop, GTK_WIDGET (self), 0, HOP_MS);
  else
    ttt_animation_stop (&self->hop);

  gtk_widget_queue_draw (GTK_WIDGET (self));
}
