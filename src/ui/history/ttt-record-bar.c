#include "ui/history/ttt-record-bar.h"

#include "ui/layout/ttt-layout.h"

#define N_PARTS 3
#define GAP 2
/* So that one match among thousands still shows. */
#define MIN_PART 8

struct _TttRecordBar
{
  GtkWidget parent_instance;

  GtkWidget *parts[N_PARTS];
  guint counts[N_PARTS];
};

G_DEFINE_FINAL_TYPE (TttRecordBar, ttt_record_bar, GTK_TYPE_WIDGET)

static void
ttt_record_bar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TttRecordBar *self = TTT_RECORD_BAR (widget);
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  gint64 remaining = 0;
  int room = width + GAP;
  int x = 0;

  for (int i = 0; i < N_PARTS; i++)
    {
      remaining += self->counts[i];
      room -= self->counts[i] > 0 ? MIN_PART + GAP : 0;
    }

  for (int i = 0; i < N_PARTS && remaining > 0; i++)
    {
      int share = (int) (MAX (room, 0) * (gint64) self->counts[i] / remaining);
      int length = MIN_PART + share;

      if (self->counts[i] == 0)
        continue;

      ttt_widget_place (self->parts[i], mirrored ? width - x - length : x, 0, length, height);
      x += length + GAP;
      room -= share;
      remaining -= self->counts[i];
    }
}

static void
ttt_record_bar_dispose (GObject *object)
{
  ttt_widget_unparent_children (object);

  G_OBJECT_CLASS (ttt_record_bar_parent_class)->dispose (object);
}

static void
ttt_record_bar_class_init (TttRecordBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_record_bar_dispose;
  widget_class->size_allocate = ttt_record_bar_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "recordbar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ttt_record_bar_init (TttRecordBar *self)
{
  for (int i = 0; i < N_PARTS; i++)
    {
      self->parts[i] = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
      gtk_widget_set_parent (self->parts[i], GTK_WIDGET (self));
    }

  gtk_widget_add_css_class (self->parts[1], "drawn");
}

void
ttt_record_bar_set_counts (TttRecordBar *self, guint won, guint drawn, guint lost)
{
  const guint counts[N_PARTS] = { won, drawn, lost };

  g_return_if_fail (TTT_IS_RECORD_BAR (self));

  for (int i = 0; i < N_PARTS; i++)
    {
      self->counts[i] = counts[i];
      gtk_widget_set_visible (self->parts[i], counts[i] > 0);
    }

  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
ttt_record_bar_set_colours (TttRecordBar *self, const char *won, const char *lost)
{
  gtk_widget_set_css_classes (self->parts[0], (const char *[]){ won, NULL });
  gtk_widget_set_css_classes (self->parts[2], (const char *[]){ lost, NULL });
}
