#include "ui/players/ttt-face-row.h"

#include <glib/gi18n.h>

#include "text/ttt-phrases.h"
#include "ui/frame/ttt-dialog.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-follow.h"
#include "ui/platform/ttt-input.h"
#include "ui/platform/ttt-resources.h"
#include "ui/players/ttt-player-chooser.h"
#include "ui/players/ttt-player-face.h"
#include "ui/widgets/ttt-face.h"
#include "ui/widgets/ttt-icon.h"

#define MAX_FACES 12
/* How far the arrow scrolls, as a part of what is in sight. */
#define STRIDE 0.8

typedef struct
{
  GtkWidget *button; /* NULL until it is needed */
  GtkWidget *face;
  GtkWidget *pencil;
  GtkWidget *name;
  TttPlayer *player;
} Tile;

struct _TttFaceRow
{
  GtkBox parent_instance;

  TttPeople *people;
  TttPlayer *picked; /* by the name of that moment, which undoing a rename comes back to */
  TttPlayer *chosen; /* the same, by the name of today */
  Tile tiles[MAX_FACES];

  GtkAdjustment *scroll;
  GtkBox *box;
  GtkToggleButton *everyone;
  TttFace *first_face;
  TttFace *second_face;
  GtkWidget *add_button;
  GtkWidget *more_button;
  TttIcon *arrow;
  GtkWidget *find_button;
};

G_DEFINE_FINAL_TYPE (TttFaceRow, ttt_face_row, GTK_TYPE_BOX)

static guint changed_signal;
static guint chosen_again_signal;

static gboolean
has_everyone (TttFaceRow *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->everyone));
}

static gboolean
is_chosen (TttFaceRow *self, TttPlayer *player)
{
  return player != NULL && self->chosen != NULL && ttt_player_equal (player, self->chosen);
}

static GtkWidget *
find_chosen_tile (TttFaceRow *self)
{
  for (int i = 0; i < MAX_FACES; i++)
    if (is_chosen (self, self->tiles[i].player))
      return self->tiles[i].button;

  return GTK_WIDGET (self->everyone);
}

/* What is out of sight */

static gboolean
is_mirrored (TttFaceRow *self)
{
  return gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
}

/* The arrow leads on to the last face, and from there back to the first. */
static gboolean
is_at_last (TttFaceRow *self)
{
  double left = gtk_adjustment_get_value (self->scroll);
  double right =
      gtk_adjustment_get_upper (self->scroll) - gtk_adjustment_get_page_size (self->scroll) - left;

  return (is_mirrored (self) ? left : right) < 1;
}

static void
turn_arrow (TttFaceRow *self)
{
  ttt_icon_set_icon (self->arrow, is_at_last (self) ? "back" : "next");
}

static void
on_more_clicked (TttFaceRow *self)
{
  double way = is_at_last (self) ? -gtk_adjustment_get_upper (self->scroll)
                                 : STRIDE * gtk_adjustment_get_page_size (self->scroll);

  gtk_adjustment_set_value (self->scroll, gtk_adjustment_get_value (self->scroll) +
                                              (is_mirrored (self) ? -way : way));
}

static gboolean
fit (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  TttFaceRow *self = TTT_FACE_ROW (widget);
  double room = gtk_adjustment_get_page_size (self->scroll);
  graphene_rect_t bounds;
  int needed;

  if (gtk_widget_get_visible (self->more_button) &&
      gtk_widget_compute_bounds (self->more_button, widget, &bounds))
    room += (double) bounds.size.width;

  gtk_widget_measure (GTK_WIDGET (self->box), GTK_ORIENTATION_HORIZONTAL, -1, &needed, NULL, NULL,
                      NULL);
  gtk_widget_set_visible (self->more_button, room > 0 && needed > room);

  if (gtk_widget_compute_bounds (find_chosen_tile (self), GTK_WIDGET (self->box), &bounds))
    gtk_adjustment_clamp_page (self->scroll, bounds.origin.x - bounds.size.width / 2,
                               bounds.origin.x + 1.5f * bounds.size.width);

  turn_arrow (self);
  return G_SOURCE_REMOVE;
}

/* This may run in the middle of a layout, so the work waits for the next frame. */
static void
queue_fit (TttFaceRow *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), fit, NULL, NULL);
}

/* The faces */

static void
choose (TttFaceRow *self, TttPlayer *player)
{
  TttPlayer *chosen = player != NULL ? ttt_people_resolve (self->people, player) : NULL;

  g_set_object (&self->picked, player);
  if (g_set_object (&self->chosen, chosen))
    g_signal_emit (self, changed_signal, 0);
}

static void
on_tile_clicked (TttFaceRow *self, GtkWidget *button)
{
  TttPlayer *player = NULL;

  for (int i = 0; i < MAX_FACES; i++)
    if (self->tiles[i].button == button)
      player = self->tiles[i].player;

  if (is_chosen (self, player))
    {
      g_signal_emit (self, chosen_again_signal, 0);
    }
  else
    {
      g_autoptr (TttInput) input = ttt_input_dup ();

      /* The rest of a double click would choose it again. */
      ttt_input_spend_press (input);
      choose (self, player);
    }
}

static void
make_tile (TttFaceRow *self, Tile *tile)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *overlay = gtk_overlay_new ();

  tile->face = ttt_face_new (NULL);
  tile->pencil = g_object_new (TTT_TYPE_ICON, "icon", "edit", "halign", GTK_ALIGN_END, "valign",
                               GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class (tile->pencil, "badge");
  gtk_overlay_set_child (GTK_OVERLAY (overlay), tile->face);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), tile->pencil);
  tile->name = g_object_new (GTK_TYPE_LABEL, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  gtk_box_append (GTK_BOX (content), overlay);
  gtk_box_append (GTK_BOX (content), tile->name);

  tile->button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "group", self->everyone, "child", content, NULL);
  gtk_widget_set_hexpand (tile->button, TRUE);
  gtk_widget_add_css_class (tile->button, "tile");
  g_signal_connect_swapped (tile->button, "clicked", G_CALLBACK (on_tile_clicked), self);
  gtk_widget_insert_before (tile->button, GTK_WIDGET (self->box), self->add_button);
}

/* Tiles are reused, so that the focus stays where it is. A NULL @player hides the tile. */
static void
show_tile (TttFaceRow *self, Tile *tile, TttPlayer *player)
{
  gboolean leads_on = is_chosen (self, player) &&
                      g_signal_has_handler_pending (self, chosen_again_signal, 0, FALSE);
  g_autofree char *name = NULL;

  if (tile->button == NULL && player != NULL)
    make_tile (self, tile);
  if (tile->button != NULL)
    gtk_widget_set_visible (tile->button, player != NULL);

  g_set_object (&tile->player, player);
  if (player == NULL)
    return;

  name = ttt_phrases_short_name (player);
  ttt_label_set_phrase (GTK_LABEL (tile->name), name);
  ttt_face_set_face (TTT_FACE (tile->face), ttt_player_face_lookup (self->people, player));
  ttt_widget_set_accessible_name (tile->button, ttt_player_get_name (player));
  gtk_widget_set_visible (tile->pencil, leads_on);
  ttt_widget_set_accessible_description (tile->button,
                                         leads_on ? _ ("Change Name or Picture") : "");
  if (is_chosen (self, player))
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (tile->button), TRUE);
}

/* The latest players; but one who was chosen from further back stands first. */
static GPtrArray *
pick_players (TttFaceRow *self, GListModel *listed)
{
  GPtrArray *shown = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < MIN (g_list_model_get_n_items (listed), MAX_FACES); i++)
    g_ptr_array_add (shown, g_list_model_get_item (listed, i));

  if (self->chosen != NULL &&
      !g_ptr_array_find_with_equal_func (shown, self->chosen, (GEqualFunc) ttt_player_equal, NULL))
    g_ptr_array_insert (shown, 0, g_object_ref (self->chosen));

  return shown;
}

static void
update (TttFaceRow *self)
{
  g_autoptr (GListModel) listed = ttt_people_list (self->people);
  g_autoptr (GPtrArray) shown = NULL;

  if (self->picked != NULL)
    choose (self, has_everyone (self) && ttt_people_get_hidden (self->people, self->picked)
                      ? NULL
                      : self->picked);
  if (self->chosen == NULL)
    gtk_toggle_button_set_active (self->everyone, TRUE);

  shown = pick_players (self, listed);
  for (guint i = 0; i < MAX_FACES; i++)
    show_tile (self, &self->tiles[i], i < shown->len ? shown->pdata[i] : NULL);

  gtk_widget_set_visible (self->find_button, g_list_model_get_n_items (listed) > MAX_FACES);
  gtk_widget_set_visible (GTK_WIDGET (self), shown->len > 0);
  if (shown->len == 0)
    return;

  ttt_face_set_face (self->first_face, ttt_player_face_lookup (self->people, shown->pdata[0]));
  ttt_face_set_face (self->second_face, shown->len > 1
                                            ? ttt_player_face_lookup (self->people, shown->pdata[1])
                                            : "easy");
}

static void
on_found (TttFaceRow *self, TttPlayer *player)
{
  ttt_face_row_choose (self, player);
  gtk_widget_grab_focus (find_chosen_tile (self));
}

static void
on_chooser_wanted (TttFaceRow *self, GtkWidget *button)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWindow *chooser = ttt_player_chooser_new (window, self->people, self->chosen);

  if (button == self->add_button)
    ttt_player_chooser_offer_only_new (TTT_PLAYER_CHOOSER (chooser));

  ttt_follow (self, chooser, "chosen", G_CALLBACK (on_found));
  ttt_dialog_present (chooser);
}

static void
ttt_face_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gtk_widget_set_visible (GTK_WIDGET (TTT_FACE_ROW (object)->everyone),
                          g_value_get_boolean (value));
}

static void
ttt_face_row_finalize (GObject *object)
{
  TttFaceRow *self = TTT_FACE_ROW (object);

  for (int i = 0; i < MAX_FACES; i++)
    g_clear_object (&self->tiles[i].player);
  g_clear_object (&self->picked);
  g_clear_object (&self->chosen);
  g_clear_object (&self->people);

  G_OBJECT_CLASS (ttt_face_row_parent_class)->finalize (object);
}

static void
ttt_face_row_class_init (TttFaceRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = ttt_face_row_set_property;
  G_OBJECT_CLASS (klass)->finalize = ttt_face_row_finalize;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_boolean ("everyone", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  changed_signal = g_signal_new ("changed", TTT_TYPE_FACE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  chosen_again_signal = g_signal_new ("chosen-again", TTT_TYPE_FACE_ROW, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (TTT_TYPE_FACE);
  g_type_ensure (TTT_TYPE_ICON);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("players/ttt-face-row"));
  gtk_widget_class_set_css_name (widget_class, "faces");
  gtk_widget_class_bind_template_child (widget_class, TttFaceRow, box);
  gtk_widget_class_bind_template_child (widget_class, TttFaceRow, everyone);
  gtk_widget_class_bind_template_child (widget_class, TttFaceRow, first_face);
  gtk_widget_class_bind_template_child (widget_class, TttFaceRow, second_face);
  gtk_widget_class_bind_template_child (widget_class, TttFaceRow, find_button);
  gtk_widget_class_bind_template_child (widget_class, TttFaceRow, scroll);
  gtk_widget_class_bind_template_child (widget_class, TttFaceRow, add_button);
  gtk_widget_class_bind_template_child (widget_class, TttFaceRow, more_button);
  gtk_widget_class_bind_template_child (widget_class, TttFaceRow, arrow);
  gtk_widget_class_bind_template_callback (widget_class, on_chooser_wanted);
  gtk_widget_class_bind_template_callback (widget_class, on_more_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_tile_clicked);
}

static void
ttt_face_row_init (TttFaceRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ttt_follow (self, self->scroll, "changed", G_CALLBACK (queue_fit));
  ttt_follow (self, self->scroll, "value-changed", G_CALLBACK (turn_arrow));
}

void
ttt_face_row_set_people (TttFaceRow *self, TttPeople *people)
{
  g_return_if_fail (TTT_IS_FACE_ROW (self) && self->people == NULL);

  self->people = g_object_ref (people);
  g_signal_connect_object (people, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

TttPlayer *
ttt_face_row_get_chosen (TttFaceRow *self)
{
  g_return_val_if_fail (TTT_IS_FACE_ROW (self), NULL);

  return self->chosen;
}

void
ttt_face_row_choose (TttFaceRow *self, TttPlayer *player)
{
  g_return_if_fail (TTT_IS_FACE_ROW (self));

  choose (self, player);
  update (self);
  queue_fit (self);
}
