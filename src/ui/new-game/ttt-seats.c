#include "ui/new-game/ttt-seats.h"

#include "model/players/ttt-name.h"
#include "ui/new-game/ttt-seat.h"

struct _TttSeats
{
  GtkBox parent_instance;

  TttSeat *seats[TTT_N_PLACES];
  gboolean two_players;
  TttLevel level;
  TttPlayer *left_out; /* who played alone, if the last match was between two people */
};

G_DEFINE_FINAL_TYPE (TttSeats, ttt_seats, GTK_TYPE_BOX)

static guint changed_signal;
static guint answered_signal;

static gboolean
is_in_use (TttSeats *self, TttPlace place)
{
  return (place != TTT_PLACE_SOLO) == self->two_players;
}

static gboolean
is_sitting (TttSeats *self, TttPlace place, TttPlayer *person)
{
  TttPlayer *sitter = ttt_seat_get_person (self->seats[place]);

  return person != NULL && sitter != NULL && ttt_name_looks_like (person, sitter);
}

/* A clash between two people is told once, at the second. */
static gboolean
clashes (TttSeats *self, TttPlace place)
{
  TttPlayer *person = ttt_seat_get_person (self->seats[place]);

  if (place == TTT_PLACE_SOLO)
    return person != NULL && ttt_options_clashes_with_level (person, self->level);

  return place == TTT_PLACE_TWO && is_sitting (self, TTT_PLACE_ONE, person);
}

/* Returns the first seat in use whose name is no good, or NULL. */
static TttSeat *
check (TttSeats *self)
{
  TttSeat *faulty = NULL;

  for (TttPlace place = 0; place < TTT_N_PLACES; place++)
    if (is_in_use (self, place) && !ttt_seat_check (self->seats[place], clashes (self, place)) &&
        faulty == NULL)
      faulty = self->seats[place];

  return faulty;
}

static void
on_seat_changed (TttSeats *self)
{
  check (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_answered (TttSeats *self)
{
  g_signal_emit (self, answered_signal, 0);
}

static void
on_chosen (TttSeats *self, TttPlayer *player, TttSeat *seat)
{
  TttPlace other = seat == self->seats[TTT_PLACE_ONE] ? TTT_PLACE_TWO : TTT_PLACE_ONE;

  /* Choosing the player in the other seat changes places with them. */
  if (self->two_players && is_sitting (self, other, player))
    ttt_seat_set_person (self->seats[other], ttt_seat_get_person (seat));

  ttt_seat_set_person (seat, player);
}

/* Tab goes down the faces, then the names, then the Helpers, so that two names can be typed with
 * one Tab between them. */
static gboolean
ttt_seats_focus (GtkWidget *widget, GtkDirectionType direction)
{
  TttSeats *self = TTT_SEATS (widget);
  GtkWidget *stops[TTT_SEAT_N_PARTS * TTT_N_PLACES];
  int step = direction == GTK_DIR_TAB_FORWARD ? 1 : -1;
  int count = 0;
  int next;

  if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (ttt_seats_parent_class)->focus (widget, direction);

  for (TttSeatPart part = 0; part < TTT_SEAT_N_PARTS; part++)
    for (TttPlace place = 0; place < TTT_N_PLACES; place++)
      if (is_in_use (self, place))
        stops[count++] = ttt_seat_get_part (self->seats[place], part);

  next = step > 0 ? 0 : count - 1;
  for (int i = 0; i < count; i++)
    if (gtk_widget_is_focus (stops[i]) || gtk_widget_get_focus_child (stops[i]) != NULL)
      next = i + step;

  return next >= 0 && next < count && gtk_widget_grab_focus (stops[next]);
}

static TttSeat *
get_first_seat (TttSeats *self)
{
  return self->seats[self->two_players ? TTT_PLACE_ONE : TTT_PLACE_SOLO];
}

static gboolean
ttt_seats_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (get_first_seat (TTT_SEATS (widget))));
}

static void
ttt_seats_finalize (GObject *object)
{
  g_clear_object (&TTT_SEATS (object)->left_out);

  G_OBJECT_CLASS (ttt_seats_parent_class)->finalize (object);
}

static void
ttt_seats_class_init (TttSeatsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_seats_finalize;
  widget_class->focus = ttt_seats_focus;
  widget_class->grab_focus = ttt_seats_grab_focus;

  answered_signal = g_signal_new ("answered", TTT_TYPE_SEATS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  changed_signal = g_signal_new ("changed", TTT_TYPE_SEATS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "seats");
}

static void
ttt_seats_init (TttSeats *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}

void
ttt_seats_fill (TttSeats *self, TttPeople *people, const TttOptions *options)
{
  for (TttPlace place = 0; place < TTT_N_PLACES; place++)
    {
      TttSeat *seat = ttt_seat_new (people, place);

      g_signal_connect_swapped (seat, "changed", G_CALLBACK (on_seat_changed), self);
      g_signal_connect_swapped (seat, "chosen", G_CALLBACK (on_chosen), self);
      g_signal_connect_swapped (seat, "answered", G_CALLBACK (on_answered), self);
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (seat));
      self->seats[place] = seat;
    }

  /* In this order, so that player one keeps their face where two strangers have the same. */
  ttt_seat_set_neighbour (self->seats[TTT_PLACE_TWO], self->seats[TTT_PLACE_ONE]);
  for (TttPlace place = 0; place < TTT_N_PLACES; place++)
    ttt_seat_set_person (self->seats[place], options->people[place]);
  ttt_seat_set_neighbour (self->seats[TTT_PLACE_ONE], self->seats[TTT_PLACE_TWO]);

  if (options->two_players)
    self->left_out = g_object_ref (ttt_seat_get_person (self->seats[TTT_PLACE_SOLO]));
}

/* Whoever plays alone and then asks for two players need not give their name again. */
static void
bring_solo_along (TttSeats *self)
{
  TttSeat *solo = self->seats[TTT_PLACE_SOLO];
  TttSeat *one = self->seats[TTT_PLACE_ONE];

  if (ttt_seat_is_blank (one) && !is_sitting (self, TTT_PLACE_SOLO, self->left_out) &&
      !is_sitting (self, TTT_PLACE_TWO, ttt_seat_get_person (solo)))
    gtk_editable_set_text (
        GTK_EDITABLE (ttt_seat_get_part (one, TTT_SEAT_NAME)),
        gtk_editable_get_text (GTK_EDITABLE (ttt_seat_get_part (solo, TTT_SEAT_NAME))));
}

void
ttt_seats_arrange (TttSeats *self, gboolean two_players, TttLevel level)
{
  if (two_players && !self->two_players)
    bring_solo_along (self);

  self->two_players = two_players;
  self->level = level;
  for (TttPlace place = 0; place < TTT_N_PLACES; place++)
    gtk_widget_set_visible (GTK_WIDGET (self->seats[place]), is_in_use (self, place));

  check (self);
}

TttPlayer *
ttt_seats_get_person (TttSeats *self, TttPlace place)
{
  return ttt_seat_get_person (self->seats[place]);
}

gboolean
ttt_seats_needs_name (TttSeats *self)
{
  return ttt_seat_is_empty (get_first_seat (self));
}

gboolean
ttt_seats_commit (TttSeats *self, TttOptions *options)
{
  TttSeat *faulty = check (self);

  if (faulty != NULL)
    {
      gtk_widget_grab_focus (GTK_WIDGET (faulty));
      return FALSE;
    }

  for (TttPlace place = 0; place < TTT_N_PLACES; place++)
    if (is_in_use (self, place) && ttt_seat_ask (self->seats[place]))
      return FALSE;

  for (TttPlace place = 0; place < TTT_N_PLACES; place++)
    {
      if (is_in_use (self, place))
        ttt_seat_commit (self->seats[place]);
      g_set_object (&options->people[place], ttt_seat_get_person (self->seats[place]));
    }

  return TRUE;
}
