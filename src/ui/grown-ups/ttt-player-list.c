#include "ui/grown-ups/ttt-player-list.h"

#include <glib/gi18n.h>

#include "model/players/ttt-name.h"
#include "ui/paint/ttt-style.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-resources.h"
#include "ui/players/ttt-player-face.h"
#include "ui/widgets/ttt-fit-label.h"

#define MAX_TILES 12

typedef struct
{
  GtkWidget *button; /* NULL until it is needed */
  GtkWidget *face;
  GtkWidget *name;
  GtkWidget *hidden_note;
  TttPlayer *player;
} Tile;

struct _TttPlayerList
{
  GtkBox parent_instance;

  TttPeople *people;
  TttPlayer *chosen;
  Tile tiles[MAX_TILES];

  GtkEditable *search;
  GtkFlowBox *box;
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (TttPlayerList, ttt_player_list, GTK_TYPE_BOX)

static guint changed_signal;

static void
on_tile_clicked (TttPlayerList *self, GtkWidget *button)
{
  for (int i = 0; i < MAX_TILES; i++)
    if (self->tiles[i].button == button)
      ttt_player_list_choose (self, self->tiles[i].player);
}

static void
make_tile (TttPlayerList *self, Tile *tile)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  tile->face = g_object_new (TTT_TYPE_PLAYER_FACE, "people", self->people, NULL);
  tile->name = g_object_new (TTT_TYPE_FIT_LABEL, NULL);
  /* Translators: under the face of a player who is left out of the lists. Use a form that suits a
   * boy and a girl, such as "Not shown". */
  tile->hidden_note = g_object_new (TTT_TYPE_FIT_LABEL, "phrase", C_ ("player", "Hidden"), NULL);
  gtk_widget_add_css_class (tile->hidden_note, "quiet");
  gtk_widget_set_valign (content, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (content), tile->face);
  gtk_box_append (GTK_BOX (content), tile->name);
  gtk_box_append (GTK_BOX (content), tile->hidden_note);

  tile->button = g_object_new (GTK_TYPE_BUTTON, "child", content, NULL);
  gtk_widget_add_css_class (tile->button, "tile");
  g_signal_connect_swapped (tile->button, "clicked", G_CALLBACK (on_tile_clicked), self);
  gtk_flow_box_append (self->box, tile->button);
  gtk_widget_set_focusable (gtk_widget_get_parent (tile->button), FALSE);
}

/* Tiles are reused, so that the focus stays where it is. A NULL @player hides the tile. */
static void
show_tile (TttPlayerList *self, Tile *tile, TttPlayer *player)
{
  gboolean is_hidden = ttt_people_get_hidden (self->people, player);

  if (tile->button == NULL && player != NULL)
    make_tile (self, tile);
  if (tile->button != NULL)
    gtk_widget_set_visible (gtk_widget_get_parent (tile->button), player != NULL);

  g_set_object (&tile->player, player);
  if (player == NULL)
    return;

  ttt_player_face_set_player (TTT_PLAYER_FACE (tile->face), player);
  ttt_fit_label_set_phrase (TTT_FIT_LABEL (tile->name), ttt_player_get_name (player));
  gtk_widget_set_visible (tile->hidden_note, is_hidden);
  ttt_widget_set_class (tile->button, "chosen", ttt_player_equal (player, self->chosen));
  ttt_widget_set_accessible_name (tile->button, ttt_player_get_name (player));
  gtk_accessible_update_property (GTK_ACCESSIBLE (tile->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  is_hidden ? C_ ("player", "Hidden") : "", -1);
}

static void
show_players (TttPlayerList *self, GListModel *everyone)
{
  guint n_players = g_list_model_get_n_items (everyone);
  const char *search = n_players > MAX_TILES ? gtk_editable_get_text (self->search) : "";
  guint n_found = 0;

  for (guint i = 0; i < n_players && n_found <= MAX_TILES; i++)
    {
      g_autoptr (TttPlayer) player = g_list_model_get_item (everyone, i);

      if (ttt_name_is_found_by (player, search) && n_found++ < MAX_TILES)
        show_tile (self, &self->tiles[n_found - 1], player);
    }
  for (guint i = n_found; i < MAX_TILES; i++)
    show_tile (self, &self->tiles[i], NULL);

  gtk_widget_set_visible (GTK_WIDGET (self->search), n_players > MAX_TILES);
  gtk_widget_set_visible (GTK_WIDGET (self->box), n_found > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->note), n_found == 0 || n_found > MAX_TILES);
  if (n_players == 0)
    gtk_label_set_text (self->note, _ ("There are no players yet."));
  else if (n_found == 0)
    gtk_label_set_text (self->note, _ ("No player has that name"));
  else
    gtk_label_set_text (self->note, _ ("There are more players. Type a name to find one."));
}

/* Where @player is nobody, the first in the list is chosen. */
void
ttt_player_list_choose (TttPlayerList *self, TttPlayer *player)
{
  g_autoptr (GListModel) everyone = ttt_people_list_with_hidden (self->people);
  g_autoptr (TttPlayer) chosen = ttt_people_knows (self->people, player)
                                     ? g_object_ref (ttt_people_resolve (self->people, player))
                                     : g_list_model_get_item (everyone, 0);
  gboolean is_news = g_set_object (&self->chosen, chosen);

  show_players (self, everyone);
  if (is_news)
    g_signal_emit (self, changed_signal, 0);
}

static void
update (TttPlayerList *self)
{
  ttt_player_list_choose (self, self->chosen);
}

static void
on_search_activated (TttPlayerList *self)
{
  if (self->tiles[0].player != NULL)
    ttt_player_list_choose (self, self->tiles[0].player);
}

/* The entry takes Escape for itself. */
static void
on_search_stopped (TttPlayerList *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
}

static gboolean
ttt_player_list_grab_focus (GtkWidget *widget)
{
  TttPlayerList *self = TTT_PLAYER_LIST (widget);
  Tile *tile = &self->tiles[0];

  for (int i = 0; i < MAX_TILES; i++)
    if (self->tiles[i].player != NULL && ttt_player_equal (self->tiles[i].player, self->chosen))
      tile = &self->tiles[i];

  return tile->player != NULL && gtk_widget_grab_focus (tile->button);
}

static void
ttt_player_list_finalize (GObject *object)
{
  TttPlayerList *self = TTT_PLAYER_LIST (object);

  for (int i = 0; i < MAX_TILES; i++)
    g_clear_object (&self->tiles[i].player);
  g_clear_object (&self->chosen);
  g_clear_object (&self->people);

  G_OBJECT_CLASS (ttt_player_list_parent_class)->finalize (object);
}

static void
ttt_player_list_class_init (TttPlayerListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_player_list_finalize;
  widget_class->grab_focus = ttt_player_list_grab_focus;

  changed_signal = g_signal_new ("changed", TTT_TYPE_PLAYER_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("grown-ups/ttt-player-list"));
  gtk_widget_class_set_css_name (widget_class, "playerlist");
  gtk_widget_class_bind_template_child (widget_class, TttPlayerList, search);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerList, box);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerList, note);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
}

static void
ttt_player_list_init (TttPlayerList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ttt_player_list_set_people (TttPlayerList *self, TttPeople *people)
{
  g_return_if_fail (TTT_IS_PLAYER_LIST (self) && self->people == NULL);

  self->people = g_object_ref (people);
  g_signal_connect_object (people, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  ttt_player_list_choose (self, ttt_people_get_solo (people));
}

TttPlayer *
ttt_player_list_get_chosen (TttPlayerList *self)
{
  g_return_val_if_fail (TTT_IS_PLAYER_LIST (self), NULL);

  return self->chosen;
}
