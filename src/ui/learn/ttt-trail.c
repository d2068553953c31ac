#include "ui/learn/ttt-trail.h"

#include "ui/learn/ttt-lesson-button.h"
#include "ui/paint/ttt-palette.h"

#define DOTS_IN_A_GAP 3
/* As a part of a picture's width. */
#define DOT_RADIUS 0.055f

struct _TttTrail
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (TttTrail, ttt_trail, GTK_TYPE_BOX)

static gboolean
locate_picture (GtkWidget *trail, GtkWidget *child, graphene_rect_t *bounds)
{
  return TTT_IS_LESSON_BUTTON (child) &&
         gtk_widget_compute_bounds (ttt_lesson_button_get_picture (TTT_LESSON_BUTTON (child)),
                                    trail, bounds);
}

static void
draw_dots (GtkSnapshot *snapshot, const graphene_rect_t *above, const graphene_rect_t *below)
{
  graphene_point_t from = { above->origin.x + above->size.width / 2,
                            above->origin.y + above->size.height };
  graphene_point_t to = { below->origin.x + below->size.width / 2, below->origin.y };
  float radius = DOT_RADIUS * above->size.width;

  for (int i = 0; i < DOTS_IN_A_GAP; i++)
    {
      graphene_point_t centre;
      GskRoundedRect dot;

      graphene_point_interpolate (&from, &to, (i + 1.0) / (DOTS_IN_A_GAP + 1), &centre);
      gsk_rounded_rect_init_from_rect (
          &dot, &GRAPHENE_RECT_INIT (centre.x - radius, centre.y - radius, 2 * radius, 2 * radius),
          radius);
      gtk_snapshot_push_rounded_clip (snapshot, &dot);
      gtk_snapshot_append_color (snapshot, ttt_palette_get ("trail"), &dot.bounds);
      gtk_snapshot_pop (snapshot);
    }
}

static void
ttt_trail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      graphene_rect_t above;
      graphene_rect_t below;

      if (locate_picture (widget, child, &above) &&
          locate_picture (widget, gtk_widget_get_next_sibling (child), &below))
        draw_dots (snapshot, &above, &below);
    }

  GTK_WIDGET_CLASS (ttt_trail_parent_class)->snapshot (widget, snapshot);
}

static void
ttt_trail_class_init (TttTrailClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = ttt_trail_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "trail");
}

static void
ttt_trail_init (TttTrail *self)
{
}

GtkWidget *
ttt_trail_new (const char *heading)
{
  GtkWidget *self = g_object_new (TTT_TYPE_TRAIL, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *label = gtk_label_new (heading);

  gtk_label_set_xalign (GTK_LABEL (label), 0);
  gtk_widget_add_css_class (label, "section-title");
  gtk_box_append (GTK_BOX (self), label);
  return self;
}
