#include "ui/players/ttt-hat-row.h"

#include <glib/gi18n.h>

#include "text/ttt-sticker-text.h"
#include "ui/paint/ttt-style.h"
#include "ui/platform/ttt-access.h"
#include "ui/players/ttt-costume.h"
#include "ui/widgets/ttt-face.h"

typedef struct
{
  GtkWidget *button;
  GtkWidget *price;
  gboolean is_earned;
} Tile;

struct _TttHatRow
{
  GtkBox parent_instance;

  Tile tiles[TTT_N_HATS]; /* with none for TTT_HAT_NONE */
  TttHat worn;
};

G_DEFINE_FINAL_TYPE (TttHatRow, ttt_hat_row, GTK_TYPE_BOX)

static guint chosen_signal;
static guint wanted_signal;

static void
mark_worn (TttHatRow *self)
{
  for (TttHat hat = TTT_HAT_PARTY; hat < TTT_N_HATS; hat++)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->tiles[hat].button), hat == self->worn);
}

static void
on_clicked (TttHatRow *self, GtkWidget *button)
{
  TttHat hat = TTT_HAT_PARTY;

  while (self->tiles[hat].button != button)
    hat++;

  if (self->tiles[hat].is_earned)
    g_signal_emit (self, chosen_signal, 0, hat != self->worn ? hat : TTT_HAT_NONE);
  else
    g_signal_emit (self, wanted_signal, 0, hat);

  mark_worn (self);
}

static void
add_tile (TttHatRow *self, TttHat hat)
{
  Tile *tile = &self->tiles[hat];
  GtkWidget *content = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "valign", GTK_ALIGN_CENTER, NULL);
  g_autofree char *price = g_strdup_printf ("%d", ttt_hat_get_price (hat));

  tile->price = gtk_label_new (price);
  gtk_box_append (GTK_BOX (content), ttt_face_new (ttt_hat_get_picture (hat)));
  gtk_box_append (GTK_BOX (content), tile->price);

  tile->button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, NULL);
  gtk_widget_add_css_class (tile->button, "tile");
  g_signal_connect_data (tile->button, "clicked", G_CALLBACK (on_clicked), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_box_append (GTK_BOX (self), tile->button);
}

static void
ttt_hat_row_class_init (TttHatRowClass *klass)
{
  chosen_signal = g_signal_new ("chosen", TTT_TYPE_HAT_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_INT);
  wanted_signal = g_signal_new ("wanted", TTT_TYPE_HAT_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_INT);

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "hats");
}

static void
ttt_hat_row_init (TttHatRow *self)
{
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
  for (TttHat hat = TTT_HAT_PARTY; hat < TTT_N_HATS; hat++)
    add_tile (self, hat);
}

static void
show_tile (Tile *tile, TttHat hat, gboolean is_earned)
{
  /* Translators: %s may be a hat's name, too, so no word can agree with it. */
  g_autofree char *awaited = g_strdup_printf (_ ("%s, not yet"), ttt_hat_text_name (hat));
  g_autofree char *how = ttt_hat_text_how (hat);

  tile->is_earned = is_earned;
  gtk_widget_set_visible (tile->price, !is_earned);
  ttt_widget_set_class (tile->button, "awaited", !is_earned);
  ttt_widget_set_accessible_name (tile->button, is_earned ? ttt_hat_text_name (hat) : awaited);
  gtk_accessible_update_property (GTK_ACCESSIBLE (tile->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, is_earned ? "" : how, -1);
}

void
ttt_hat_row_show (TttHatRow *self, TttPeople *people, TttPlayer *person, TttHat worn)
{
  g_return_if_fail (TTT_IS_HAT_ROW (self));

  for (TttHat hat = TTT_HAT_PARTY; hat < TTT_N_HATS; hat++)
    show_tile (&self->tiles[hat], hat, ttt_people_has_hat (people, person, hat));

  self->worn = worn;
  mark_worn (self);
}
