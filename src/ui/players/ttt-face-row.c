#include "ui/players/ttt-face-row.h"

#include "text/ttt-phrases.h"
#include "ui/frame/ttt-dialog.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-resources.h"
#include "ui/players/ttt-player-chooser.h"
#include "ui/players/ttt-player-face.h"
#include "ui/widgets/ttt-face.h"
#include "ui/widgets/ttt-icon.h"

#define MAX_FACES 12

typedef struct
{
  GtkWidget *button; /* NULL until it is needed */
  GtkWidget *face;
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

  GtkBox *box;
  GtkToggleButton *everyone;
  TttFace *first_face;
  TttFace *second_face;
  GtkWidget *find_button;
};

G_DEFINE_FINAL_TYPE (TttFaceRow, ttt_face_row, GTK_TYPE_BOX)

static guint changed_signal;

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

  choose (self, player);
}

static void
make_tile (TttFaceRow *self, Tile *tile)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  tile->face = ttt_face_new (NULL);
  tile->name = g_object_new (GTK_TYPE_LABEL, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  gtk_box_append (GTK_BOX (content), tile->face);
  gtk_box_append (GTK_BOX (content), tile->name);

  tile->button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "group", self->everyone, "child", content, NULL);
  gtk_widget_set_hexpand (tile->button, TRUE);
  gtk_widget_add_css_class (tile->button, "tile");
  g_signal_connect_swapped (tile->button, "clicked", G_CALLBACK (on_tile_clicked), self);
  gtk_box_append (self->box, tile->button);
}

/* Tiles are reused, so that the focus stays where it is. A NULL @player hides the tile. */
static void
show_tile (TttFaceRow *self, Tile *tile, TttPlayer *player)
{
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
  if (self->chosen != NULL && ttt_player_equal (player, self->chosen))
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
    choose (self, ttt_people_get_hidden (self->people, self->picked) ? NULL : self->picked);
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
  choose (self, player);
  update (self);

  /* The focus scrolls it into sight. */
  for (int i = 0; i < MAX_FACES; i++)
    if (self->tiles[i].player != NULL && ttt_player_equal (self->tiles[i].player, player))
      gtk_widget_grab_focus (self->tiles[i].button);
}

static void
on_find_clicked (TttFaceRow *self)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWindow *chooser = ttt_player_chooser_new (window, self->people, self->chosen);

  g_signal_connect_object (chooser, "chosen", G_CALLBACK (on_found), self, G_CONNECT_SWAPPED);
  ttt_dialog_present (chooser);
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

  G_OBJECT_CLASS (klass)->finalize = ttt_face_row_finalize;

  changed_signal = g_signal_new ("changed", TTT_TYPE_FACE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  g_type_ensure (TTT_TYPE_FACE);
  g_type_ensure (TTT_TYPE_ICON);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("players/ttt-face-row"));
  gtk_widget_class_set_css_name (widget_class, "faces");
  gtk_widget_class_bind_template_child (widget_class, TttFaceRow, box);
  gtk_widget_class_bind_template_child (widget_class, TttFaceRow, everyone);
  gtk_widget_class_bind_template_child (widget_class, TttFaceRow, first_face);
  gtk_widget_class_bind_template_child (widget_class, TttFaceRow, second_face);
  gtk_widget_class_bind_template_child (widget_class, TttFaceRow, find_button);
  gtk_widget_class_bind_template_callback (widget_class, on_find_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_tile_clicked);
}

static void
ttt_face_row_init (TttFaceRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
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
