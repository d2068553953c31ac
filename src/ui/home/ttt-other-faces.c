#include "ui/home/ttt-other-faces.h"

#include <glib/gi18n.h>

#include "text/ttt-home-text.h"
#include "ui/layout/ttt-layout.h"
#include "ui/platform/ttt-follow.h"
#include "ui/players/ttt-player-face.h"
#include "ui/widgets/ttt-button.h"

#define MAX_FACES 5

struct _TttOtherFaces
{
  GtkWidget parent_instance;

  TttGame *game;                 /* borrowed; NULL once a person has moved */
  GtkWidget *buttons[MAX_FACES]; /* each NULL until it is needed */
  GtkWidget *more_button;
  int n_others;
};

G_DEFINE_FINAL_TYPE (TttOtherFaces, ttt_other_faces, GTK_TYPE_WIDGET)

static GParamSpec *empty_property;

static GtkWidget *
add_button (TttOtherFaces *self)
{
  GtkWidget *button =
      g_object_new (TTT_TYPE_BUTTON, "icon-only", TRUE, "focus-on-click", FALSE, NULL);

  gtk_widget_insert_before (button, GTK_WIDGET (self), self->more_button);
  return button;
}

static void
show_face (TttOtherFaces *self, int index, TttPlayer *person)
{
  g_autofree char *title = ttt_home_text_title (person);
  GtkWidget *button;

  if (self->buttons[index] == NULL)
    self->buttons[index] = add_button (self);

  button = self->buttons[index];
  g_object_set (button, "text", title, "face",
                ttt_player_face_lookup (ttt_game_get_people (self->game), person), NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", ttt_player_get_name (person));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.player");
}

static void
set_count (TttOtherFaces *self, int n_others)
{
  if (self->n_others == n_others)
    return;

  if (n_others > 1 && self->more_button == NULL)
    {
      self->more_button = add_button (self);
      g_object_set (self->more_button, "text", _ ("More Players"), "icon", "people", "action-name",
                    "win.players", NULL);
    }

  self->n_others = n_others;
  for (int i = 0; i < MAX_FACES && self->buttons[i] != NULL; i++)
    gtk_widget_set_visible (self->buttons[i], i < n_others);
  if (self->more_button != NULL)
    gtk_widget_set_visible (self->more_button, n_others > 1);

  gtk_widget_queue_resize (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), empty_property);
}

static void
update (TttOtherFaces *self)
{
  TttMatch *match = ttt_game_get_shown (self->game);
  g_autoptr (GListModel) listed = ttt_people_list (ttt_game_get_people (self->game));
  int n_others = 0;

  for (guint i = 0; i < g_list_model_get_n_items (listed) && n_others <= MAX_FACES; i++)
    {
      g_autoptr (TttPlayer) person = g_list_model_get_item (listed, i);

      if (ttt_player_equal (person, ttt_match_get_player (match, TTT_SIDE_X)) ||
          ttt_player_equal (person, ttt_match_get_player (match, TTT_SIDE_O)))
        continue;

      if (n_others < MAX_FACES)
        show_face (self, n_others, person);
      n_others++;
    }

  set_count (self, n_others);
}

static void
on_moved (TttOtherFaces *self)
{
  TttMatch *match = ttt_game_get_match (self->game);

  if (ttt_match_get_mover (match, ttt_match_get_n_moves (match)) ==
      ttt_match_get_computer_side (match))
    return;

  g_signal_handlers_disconnect_by_data (ttt_game_get_people (self->game), self);
  g_signal_handlers_disconnect_by_data (self->game, self);
  self->game = NULL;
  set_count (self, 0);
}

/* The style sheet makes every button the same size. */
static int
get_side (TttOtherFaces *self, GtkOrientation orientation)
{
  int side = 0;

  if (self->n_others > 0)
    gtk_widget_measure (self->buttons[0], orientation, -1, &side, NULL, NULL, NULL);

  return side;
}

static void
ttt_other_faces_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  TttOtherFaces *self = TTT_OTHER_FACES (widget);

  *minimum = *natural = get_side (self, orientation);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *natural *= MIN (self->n_others, MAX_FACES);
}

static void
place (TttOtherFaces *self, GtkWidget *button, int index, gboolean is_shown)
{
  GtkWidget *widget = GTK_WIDGET (self);
  int side = get_side (self, GTK_ORIENTATION_HORIZONTAL);
  int x = index * side;

  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    x = gtk_widget_get_width (widget) - x - side;

  gtk_widget_set_child_visible (button, is_shown);
  gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_HIDDEN, !is_shown, -1);
  if (is_shown)
    ttt_widget_place (button, x, 0, side, gtk_widget_get_height (widget));
}

static void
ttt_other_faces_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TttOtherFaces *self = TTT_OTHER_FACES (widget);
  int side = MAX (get_side (self, GTK_ORIENTATION_HORIZONTAL), 1);
  int n_places = CLAMP (width / side, 1, MAX_FACES);
  int n_faces = self->n_others <= n_places ? self->n_others : n_places - 1;

  for (int i = 0; i < MIN (self->n_others, MAX_FACES); i++)
    place (self, self->buttons[i], i, i < n_faces);
  if (self->more_button != NULL)
    place (self, self->more_button, n_faces, n_faces < self->n_others);
}

static void
ttt_other_faces_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, ttt_other_faces_is_empty (TTT_OTHER_FACES (object)));
}

static void
ttt_other_faces_dispose (GObject *object)
{
  ttt_widget_unparent_children (object);

  G_OBJECT_CLASS (ttt_other_faces_parent_class)->dispose (object);
}

static void
ttt_other_faces_class_init (TttOtherFacesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ttt_other_faces_get_property;
  object_class->dispose = ttt_other_faces_dispose;
  widget_class->measure = ttt_other_faces_measure;
  widget_class->size_allocate = ttt_other_faces_size_allocate;

  empty_property =
      g_param_spec_boolean ("empty", NULL, NULL, TRUE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, empty_property);

  gtk_widget_class_set_css_name (widget_class, "others");
}

static void
ttt_other_faces_init (TttOtherFaces *self)
{
}

void
ttt_other_faces_follow (TttOtherFaces *self, TttGame *game)
{
  self->game = game;
  ttt_follow (self, game, "changed::moved", G_CALLBACK (on_moved));
  ttt_follow (self, game, "changed::replaced", G_CALLBACK (update));
  ttt_follow (self, ttt_game_get_people (game), "changed", G_CALLBACK (update));
  update (self);
}

gboolean
ttt_other_faces_is_empty (TttOtherFaces *self)
{
  return self->n_others == 0;
}
