#include "ui/widgets/ttt-pips.h"

#include <math.h>

#include "ui/layout/ttt-layout.h"
#include "ui/paint/ttt-animation.h"
#include "ui/paint/ttt-style.h"
#include "ui/widgets/ttt-icon.h"

/* The climb follows the line that earned it. */
#define CLIMB_DELAY_MS 400
#define CLIMB_MS 600
#define NEWEST_SCALE 1.4
#define OVERSHOOT 0.9

/* In ems. Short of room, the pips shrink. */
#define SIZE 1.15
#define PITCH 1.35
#define MIN_PITCH 0.7

#define MAX_PIPS 99

struct _TttPips
{
  GtkWidget parent_instance;

  gboolean stars;
  int total;
  int count;
  gboolean climbed;
  TttAnimation climb;
};

G_DEFINE_FINAL_TYPE (TttPips, ttt_pips, GTK_TYPE_WIDGET)

enum
{
  PROP_STARS = 1,
  PROP_TOTAL,
  PROP_COUNT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
update (TttPips *self)
{
  static const char *const icons[2][2] = { { "dot-empty", "dot" }, { "star-empty", "star" } };

  self->climbed = FALSE;
  ttt_animation_stop (&self->climb);
  ttt_widget_unparent_children (self);

  for (int i = 0; i < self->total; i++)
    {
      GtkWidget *pip = ttt_icon_new (icons[self->stars][i < self->count]);

      ttt_widget_set_class (pip, "earned", i < self->count);
      gtk_widget_set_parent (pip, GTK_WIDGET (self));
    }
}

static void
ttt_pips_measure (GtkWidget *widget,
                  GtkOrientation orientation,
                  int for_size,
                  int *minimum,
                  int *natural,
                  int *minimum_baseline,
                  int *natural_baseline)
{
  int total = TTT_PIPS (widget)->total;
  double em = ttt_widget_get_em (widget);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *minimum = *natural = total > 0 ? (int) (SIZE * em) : 0;
      return;
    }

  *minimum = total * (int) (MIN_PITCH * em);
  *natural = total * (int) (PITCH * em);
}

static void
ttt_pips_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  int total = TTT_PIPS (widget)->total;
  double em = ttt_widget_get_em (widget);
  int pitch = MIN (width / MAX (total, 1), (int) (PITCH * em));
  int size = MIN (pitch, (int) (SIZE * em));
  int x = (width - total * pitch + pitch - size) / 2;
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;

  for (GtkWidget *pip = gtk_widget_get_first_child (widget); pip != NULL;
       pip = gtk_widget_get_next_sibling (pip), x += pitch)
    ttt_widget_place (pip, mirrored ? width - x - size : x, (height - size) / 2, size, size);
}

static void
snapshot_newest (TttPips *self, GtkWidget *pip, GtkSnapshot *snapshot)
{
  double value = ttt_animation_get_value (&self->climb);
  float scale = (float) (NEWEST_SCALE * value + OVERSHOOT * sin (G_PI * value));
  graphene_rect_t bounds;
  graphene_point_t middle;

  if (value <= 0 || !gtk_widget_compute_bounds (pip, GTK_WIDGET (self), &bounds))
    return;

  graphene_rect_get_center (&bounds, &middle);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &middle);
  gtk_snapshot_scale (snapshot, scale, scale);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-middle.x, -middle.y));
  gtk_widget_snapshot_child (GTK_WIDGET (self), pip, snapshot);
  gtk_snapshot_restore (snapshot);
}

static void
ttt_pips_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TttPips *self = TTT_PIPS (widget);
  GtkWidget *newest = NULL;
  int number = 1;

  for (GtkWidget *pip = gtk_widget_get_first_child (widget); pip != NULL;
       pip = gtk_widget_get_next_sibling (pip), number++)
    {
      if (self->climbed && number == self->count)
        newest = pip;
      else
        gtk_widget_snapshot_child (widget, pip, snapshot);
    }

  if (newest != NULL)
    snapshot_newest (self, newest, snapshot);
}

static int *
find_field (GObject *object, guint prop_id)
{
  TttPips *self = TTT_PIPS (object);

  if (prop_id == PROP_STARS)
    return &self->stars;

  return prop_id == PROP_TOTAL ? &self->total : &self->count;
}

static void
ttt_pips_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  int *field = find_field (object, prop_id);
  int number = prop_id == PROP_STARS ? g_value_get_boolean (value) : g_value_get_int (value);

  if (*field == number)
    return;

  *field = number;
  update (TTT_PIPS (object));
}

static void
ttt_pips_dispose (GObject *object)
{
  ttt_widget_unparent_children (object);

  G_OBJECT_CLASS (ttt_pips_parent_class)->dispose (object);
}

static void
ttt_pips_class_init (TttPipsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = ttt_pips_set_property;
  object_class->dispose = ttt_pips_dispose;
  widget_class->measure = ttt_pips_measure;
  widget_class->size_allocate = ttt_pips_size_allocate;
  widget_class->snapshot = ttt_pips_snapshot;

  properties[PROP_STARS] = g_param_spec_boolean ("stars", NULL, NULL, FALSE, flags);
  properties[PROP_TOTAL] = g_param_spec_int ("total", NULL, NULL, 0, MAX_PIPS, 0, flags);
  properties[PROP_COUNT] = g_param_spec_int ("count", NULL, NULL, 0, G_MAXINT, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "pips");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ttt_pips_init (TttPips *self)
{
}

void
ttt_pips_climb (TttPips *self)
{
  g_return_if_fail (TTT_IS_PIPS (self));

  self->climbed = TRUE;
  ttt_animation_start (&self->climb, GTK_WIDGET (self), CLIMB_DELAY_MS, CLIMB_MS);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
