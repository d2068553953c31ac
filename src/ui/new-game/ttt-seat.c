#include "ui/new-game/ttt-seat.h"

#include <glib/gi18n.h>

#include "model/players/ttt-animal-name.h"
#include "model/players/ttt-name.h"
#include "ui/board/ttt-mark.h"
#include "ui/frame/ttt-dialog.h"
#include "ui/new-game/ttt-tile.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-follow.h"
#include "ui/platform/ttt-resources.h"
#include "ui/players/ttt-name-problem.h"
#include "ui/players/ttt-player-button.h"
#include "ui/players/ttt-progress-question.h"
#include "ui/widgets/ttt-icon.h"

struct _TttSeat
{
  GtkBox parent_instance;

  TttPeople *people;
  TttPlayer *unnamed; /* who sits here while the name is blank */
  TttSeat *neighbour;
  TttPlayer *former;   /* who sat here before any name was typed */
  TttPlayer *answered; /* the newcomer who has said whether the former's progress is theirs, */
  gboolean is_theirs;  /* and what they said */

  TttPlayer *person; /* either this, */
  GError *error;     /* or why there is none */
  TttAnimal animal;
  gboolean is_newcomer;
  gboolean switched_on;    /* how the Helper was last switched here, */
  TttPlayer *switched_for; /* and for whom */

  TttPlayerButton *face_button;
  GtkEntry *entry;
  GtkWidget *mark;
  GtkToggleButton *helper;
  GtkLabel *problem;
};

G_DEFINE_FINAL_TYPE (TttSeat, ttt_seat, GTK_TYPE_BOX)

static guint changed_signal;
static guint chosen_signal;
static guint answered_signal;

static gboolean
is_known (TttSeat *self)
{
  return self->person != NULL && ttt_people_knows (self->people, self->person);
}

static gboolean
is_somebodys (TttSeat *self, TttAnimal animal)
{
  return ttt_people_count_animal (self->people, animal) > 0;
}

static void
update_face (TttSeat *self, gboolean was_newcomer)
{
  int taken = self->neighbour != NULL ? (int) self->neighbour->animal : -1;

  /* A newcomer keeps one face while their name is being typed. */
  if (!self->is_newcomer)
    self->animal = is_known (self) ? ttt_people_get_animal (self->people, self->person)
                                   : ttt_animal_guess (self->person);
  if ((self->is_newcomer && !was_newcomer) ||
      (!is_known (self) && ((int) self->animal == taken || is_somebodys (self, self->animal))))
    self->animal = ttt_people_suggest_animal (self->people, taken);

  /* Somebody who played with no name keeps their animal. */
  if (self->is_newcomer && ttt_people_is_unnamed_at_play (self->people, self->former) &&
      (int) ttt_people_get_animal (self->people, self->former) != taken)
    self->animal = ttt_people_get_animal (self->people, self->former);

  ttt_player_button_set_player (self->face_button, is_known (self) ? self->person : NULL);
  ttt_player_button_set_animal (self->face_button, self->animal);

  /* Of two with one face, a stranger gives way. */
  if (self->neighbour != NULL && self->animal == self->neighbour->animal &&
      !is_known (self->neighbour))
    update_face (self->neighbour, self->neighbour->is_newcomer);
}

/* A switch that was made here holds for that player, and for anybody new. */
static void
update_helper (TttSeat *self)
{
  gboolean on = self->switched_on;

  if (is_known (self) &&
      (self->switched_for == NULL || !ttt_player_equal (self->switched_for, self->person)))
    on = ttt_people_get_helper (self->people, self->person);

  gtk_toggle_button_set_active (self->helper, on);
}

/* Takes @person, who is NULL for a name that is no good. A newcomer is one whose name was typed
 * here, and is nobody's yet. */
static void
seat (TttSeat *self, TttPlayer *person, gboolean is_newcomer)
{
  gboolean was_newcomer = self->is_newcomer;

  g_clear_object (&self->person);
  self->person = person;
  self->is_newcomer = is_newcomer;

  update_face (self, was_newcomer);
  update_helper (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
read_name (TttSeat *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->entry));
  g_autoptr (TttPlayer) typed = NULL;
  TttPlayer *known = NULL;

  g_clear_error (&self->error);
  typed = ttt_name_parse (text, &self->error);

  if (typed != NULL)
    known = ttt_people_recognise (self->people, typed);
  else if (g_error_matches (self->error, TTT_NAME_ERROR, TTT_NAME_ERROR_BLANK))
    known = ttt_people_resolve (self->people, self->unnamed);

  if (known != NULL)
    seat (self, g_object_ref (known), FALSE);
  else
    seat (self, g_steal_pointer (&typed), TRUE);
}

static void
on_entry_changed (TttSeat *self)
{
  /* The name may be that of somebody whom only the history knows. */
  ttt_people_want_everyone (self->people);
  read_name (self);
}

static void
on_people_changed (TttSeat *self)
{
  if (self->is_newcomer)
    read_name (self);
  else
    seat (self, g_object_ref (ttt_people_resolve (self->people, self->person)), FALSE);
}

static void
on_helper_clicked (TttSeat *self)
{
  self->switched_on = gtk_toggle_button_get_active (self->helper);
  g_set_object (&self->switched_for, self->person);
}

static void
on_chosen (TttSeat *self, TttPlayer *player)
{
  g_signal_emit (self, chosen_signal, 0, player);
}

static gboolean
ttt_seat_grab_focus (GtkWidget *widget)
{
  return gtk_entry_grab_focus_without_selecting (TTT_SEAT (widget)->entry);
}

static void
ttt_seat_finalize (GObject *object)
{
  TttSeat *self = TTT_SEAT (object);

  g_clear_object (&self->people);
  g_clear_object (&self->unnamed);
  g_clear_object (&self->former);
  g_clear_object (&self->answered);
  g_clear_object (&self->person);
  g_clear_object (&self->switched_for);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (ttt_seat_parent_class)->finalize (object);
}

static void
ttt_seat_class_init (TttSeatClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_seat_finalize;
  widget_class->grab_focus = ttt_seat_grab_focus;

  changed_signal = g_signal_new ("changed", TTT_TYPE_SEAT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  chosen_signal = g_signal_new ("chosen", TTT_TYPE_SEAT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, TTT_TYPE_PLAYER);
  answered_signal = g_signal_new ("answered", TTT_TYPE_SEAT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);

  g_type_ensure (TTT_TYPE_ICON);
  g_type_ensure (TTT_TYPE_MARK);
  g_type_ensure (TTT_TYPE_PLAYER_BUTTON);
  g_type_ensure (TTT_TYPE_TILE);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("new-game/ttt-seat"));
  gtk_widget_class_set_css_name (widget_class, "seat");
  gtk_widget_class_bind_template_child (widget_class, TttSeat, face_button);
  gtk_widget_class_bind_template_child (widget_class, TttSeat, entry);
  gtk_widget_class_bind_template_child (widget_class, TttSeat, mark);
  gtk_widget_class_bind_template_child (widget_class, TttSeat, helper);
  gtk_widget_class_bind_template_child (widget_class, TttSeat, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_helper_clicked);
}

static void
ttt_seat_init (TttSeat *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

TttSeat *
ttt_seat_new (TttPeople *people, TttPlace place)
{
  static const char *const names[TTT_N_PLACES][TTT_SEAT_N_PARTS] = {
    { N_ ("Choose player"), N_ ("Your name"), N_ ("Helper") },
    /* Translators: for a screen reader: the field for the first player's name. */
    { N_ ("Choose player one"), N_ ("Player one"), N_ ("Helper for player one") },
    { N_ ("Choose player two"), N_ ("Player two"), N_ ("Helper for player two") },
  };
  TttSeat *self = g_object_new (TTT_TYPE_SEAT, NULL);

  self->people = g_object_ref (people);
  self->unnamed = ttt_place_new_unnamed (place);

  g_object_set (self->face_button, "people", people, "text", _ (names[place][TTT_SEAT_FACE]), NULL);
  ttt_widget_set_accessible_name (self->entry, _ (names[place][TTT_SEAT_NAME]));
  ttt_widget_set_accessible_name (self->helper, _ (names[place][TTT_SEAT_HELPER]));
  gtk_entry_set_placeholder_text (self->entry,
                                  ttt_player_get_name (ttt_people_resolve (people, self->unnamed)));
  g_object_set (self->mark, "visible", place != TTT_PLACE_SOLO, "side",
                place == TTT_PLACE_TWO ? TTT_SIDE_O : TTT_SIDE_X, NULL);

  read_name (self);
  g_signal_connect_object (people, "changed", G_CALLBACK (on_people_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
ttt_seat_set_neighbour (TttSeat *self, TttSeat *neighbour)
{
  self->neighbour = neighbour;
}

GtkWidget *
ttt_seat_get_part (TttSeat *self, TttSeatPart part)
{
  gpointer parts[TTT_SEAT_N_PARTS] = { self->face_button, self->entry, self->helper };

  return parts[part];
}

TttPlayer *
ttt_seat_get_person (TttSeat *self)
{
  return self->person;
}

void
ttt_seat_set_person (TttSeat *self, TttPlayer *person)
{
  gboolean is_blank = person == NULL || ttt_player_equal (person, self->unnamed);
  TttPlayer *former;

  g_signal_handlers_block_by_func (self->entry, on_entry_changed, self);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), is_blank ? "" : ttt_player_get_name (person));
  gtk_editable_set_position (GTK_EDITABLE (self->entry), -1);
  g_signal_handlers_unblock_by_func (self->entry, on_entry_changed, self);

  former = ttt_people_resolve (self->people, is_blank ? self->unnamed : person);
  g_set_object (&self->former, former);
  seat (self, g_object_ref (former), FALSE);
}

gboolean
ttt_seat_is_blank (TttSeat *self)
{
  return gtk_entry_get_text_length (self->entry) == 0;
}

gboolean
ttt_seat_is_empty (TttSeat *self)
{
  return ttt_seat_is_blank (self) && !is_known (self);
}

gboolean
ttt_seat_check (TttSeat *self, gboolean clashes)
{
  const char *problem = NULL;

  if (self->person == NULL)
    problem = self->error->message;
  else if (clashes)
    problem = _ ("The two players need different names");

  ttt_name_problem_show (self->entry, self->problem, problem);
  return problem == NULL;
}

static gboolean
has_answered (TttSeat *self)
{
  return self->answered != NULL && ttt_player_equal (self->answered, self->person);
}

static void
on_answered (TttSeat *self, gboolean is_theirs)
{
  g_set_object (&self->answered, self->person);
  self->is_theirs = is_theirs;
  g_signal_emit (self, answered_signal, 0);
}

gboolean
ttt_seat_ask (TttSeat *self)
{
  GtkWindow *question;

  if (!self->is_newcomer || has_answered (self) ||
      !ttt_progress_question_is_due (self->people, self->former))
    return FALSE;

  question = ttt_progress_question_new (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                                        self->people, self->former);
  ttt_follow (self, question, "answered", G_CALLBACK (on_answered));
  ttt_dialog_present (question);
  return TRUE;
}

void
ttt_seat_commit (TttSeat *self)
{
  g_autoptr (TttPlayer) person = g_object_ref (self->person);
  gboolean helper = gtk_toggle_button_get_active (self->helper);

  if (!is_known (self))
    ttt_people_add (self->people, person, self->animal);
  if (has_answered (self) && self->is_theirs)
    ttt_people_copy_progress (self->people, self->former, person);
  ttt_people_set_helper (self->people, person, helper);
}
