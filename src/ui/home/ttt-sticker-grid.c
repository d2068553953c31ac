#include "ui/home/ttt-sticker-grid.h"

#include "text/ttt-sticker-text.h"
#include "ui/layout/ttt-size-class.h"
#include "ui/paint/ttt-style.h"
#include "ui/platform/ttt-access.h"
#include "ui/players/ttt-sticker-view.h"
#include "ui/widgets/ttt-fit-label.h"

#define COLUMNS 4

typedef struct
{
  GtkWidget *button;
  GtkWidget *view;
  GtkWidget *name;
} Place;

struct _TttStickerGrid
{
  GtkGrid parent_instance;

  Place places[TTT_N_STICKERS];
};

G_DEFINE_FINAL_TYPE (TttStickerGrid, ttt_sticker_grid, GTK_TYPE_GRID)

static guint chosen_signal;
static guint reached_signal;

static void
emit_for (TttStickerGrid *self, GtkWidget *button, guint signal)
{
  for (TttSticker sticker = 0; sticker < TTT_N_STICKERS; sticker++)
    if (self->places[sticker].button == button)
      g_signal_emit (self, signal, 0, sticker);
}

static void
on_clicked (TttStickerGrid *self, GtkWidget *button)
{
  emit_for (self, button, chosen_signal);
}

static void
ttt_sticker_grid_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  GTK_WIDGET_CLASS (ttt_sticker_grid_parent_class)->set_focus_child (widget, child);
  emit_for (TTT_STICKER_GRID (widget), child, reached_signal);
}

/* GTK's own arrows go by distance, and would step sideways into another row. */
static gboolean
ttt_sticker_grid_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *child = gtk_widget_get_focus_child (widget);
  gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int column;
  int row;

  if (child == NULL || direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (ttt_sticker_grid_parent_class)->focus (widget, direction);

  gtk_grid_query_child (GTK_GRID (widget), child, &column, &row, NULL, NULL);
  if (direction == GTK_DIR_UP || direction == GTK_DIR_DOWN)
    row += direction == GTK_DIR_DOWN ? 1 : -1;
  else
    column += (direction == GTK_DIR_LEFT) == is_mirrored ? 1 : -1;

  child = gtk_grid_get_child_at (GTK_GRID (widget), column, row);
  return child != NULL && gtk_widget_grab_focus (child);
}

static void
fit_names (GtkWidget *widget, gboolean wide)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  gboolean has_room = gtk_widget_has_css_class (window, "roomy");

  for (TttSticker sticker = 0; sticker < TTT_N_STICKERS; sticker++)
    gtk_widget_set_visible (TTT_STICKER_GRID (widget)->places[sticker].name, has_room);
}

static void
add_place (TttStickerGrid *self, TttSticker sticker)
{
  Place *place = &self->places[sticker];
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  place->view = ttt_sticker_view_new (sticker);
  place->name = g_object_new (TTT_TYPE_FIT_LABEL, "phrase", ttt_sticker_text_name (sticker),
                              "visible", FALSE, NULL);
  gtk_widget_set_vexpand (place->view, TRUE);
  gtk_box_append (GTK_BOX (content), place->view);
  gtk_box_append (GTK_BOX (content), place->name);

  place->button = g_object_new (GTK_TYPE_BUTTON, "child", content, NULL);
  gtk_widget_add_css_class (place->button, "flat");
  g_signal_connect_swapped (place->button, "clicked", G_CALLBACK (on_clicked), self);
  gtk_grid_attach (GTK_GRID (self), place->button, (int) sticker % COLUMNS, (int) sticker / COLUMNS,
                   1, 1);
}

static void
ttt_sticker_grid_class_init (TttStickerGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = ttt_sticker_grid_focus;
  widget_class->set_focus_child = ttt_sticker_grid_set_focus_child;

  chosen_signal = g_signal_new ("chosen", TTT_TYPE_STICKER_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  reached_signal = g_signal_new ("reached", TTT_TYPE_STICKER_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  gtk_widget_class_set_css_name (widget_class, "stickergrid");
}

static void
ttt_sticker_grid_init (TttStickerGrid *self)
{
  gtk_grid_set_column_homogeneous (GTK_GRID (self), TRUE);
  gtk_grid_set_row_homogeneous (GTK_GRID (self), TRUE);

  for (TttSticker sticker = 0; sticker < TTT_N_STICKERS; sticker++)
    add_place (self, sticker);

  ttt_size_class_watch (GTK_WIDGET (self), fit_names);
}

void
ttt_sticker_grid_show (TttStickerGrid *self, TttPeople *people, TttPlayer *person)
{
  g_return_if_fail (TTT_IS_STICKER_GRID (self));

  for (TttSticker sticker = 0; sticker < TTT_N_STICKERS; sticker++)
    {
      Place *place = &self->places[sticker];
      gboolean earned = ttt_people_has_sticker (people, person, sticker);
      g_autofree char *state = ttt_sticker_text_state (sticker, earned);

      ttt_sticker_view_set_earned (TTT_STICKER_VIEW (place->view), earned);
      ttt_widget_set_class (place->name, "quiet", !earned);
      ttt_widget_set_accessible_name (place->button, state);
      gtk_accessible_update_property (GTK_ACCESSIBLE (place->button),
                                      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      earned ? "" : ttt_sticker_text_how (sticker), -1);
    }
}
