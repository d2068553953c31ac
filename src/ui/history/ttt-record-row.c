#include "ui/history/ttt-record-row.h"

#include "model/ttt-keywords.h"
#include "text/ttt-phrases.h"
#include "text/ttt-record-phrases.h"
#include "ui/history/ttt-record-bar.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-follow.h"
#include "ui/platform/ttt-resources.h"
#include "ui/players/ttt-player-face.h"
#include "ui/widgets/ttt-fit-label.h"

struct _TttRecordRow
{
  GtkBox parent_instance;

  TttPeople *people;
  TttRecord *record;

  TttPlayerFace *player_face;
  TttFitLabel *player;
  GtkLabel *won;
  TttPlayerFace *opponent_face;
  TttFitLabel *opponent;
  GtkLabel *lost;
  TttRecordBar *bar;
  TttFitLabel *details;
};

G_DEFINE_FINAL_TYPE (TttRecordRow, ttt_record_row, GTK_TYPE_BOX)

/* A player has the colour of their face, on whichever side of a record they stand. */
static const char *
get_colour (TttRecordRow *self, TttPlayer *player)
{
  if (ttt_player_is_computer (player))
    return ttt_level_keywords[ttt_player_get_level (player)];

  return ttt_animal_keywords[ttt_people_get_animal (self->people, player)];
}

static void
update_colours (TttRecordRow *self)
{
  const char *won = get_colour (self, ttt_record_get_player (self->record));
  const char *lost = get_colour (self, ttt_record_get_opponent (self->record));

  gtk_widget_set_css_classes (GTK_WIDGET (self->won), (const char *[]){ "wins", won, NULL });
  gtk_widget_set_css_classes (GTK_WIDGET (self->lost), (const char *[]){ "wins", lost, NULL });
  ttt_record_bar_set_colours (self->bar, won, lost);
}

static void
ttt_record_row_finalize (GObject *object)
{
  g_clear_object (&TTT_RECORD_ROW (object)->people);
  g_clear_object (&TTT_RECORD_ROW (object)->record);

  G_OBJECT_CLASS (ttt_record_row_parent_class)->finalize (object);
}

static void
ttt_record_row_class_init (TttRecordRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_record_row_finalize;

  g_type_ensure (TTT_TYPE_FIT_LABEL);
  g_type_ensure (TTT_TYPE_PLAYER_FACE);
  g_type_ensure (TTT_TYPE_RECORD_BAR);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("history/ttt-record-row"));
  gtk_widget_class_set_css_name (widget_class, "record");
  gtk_widget_class_bind_template_child (widget_class, TttRecordRow, player_face);
  gtk_widget_class_bind_template_child (widget_class, TttRecordRow, player);
  gtk_widget_class_bind_template_child (widget_class, TttRecordRow, won);
  gtk_widget_class_bind_template_child (widget_class, TttRecordRow, opponent_face);
  gtk_widget_class_bind_template_child (widget_class, TttRecordRow, opponent);
  gtk_widget_class_bind_template_child (widget_class, TttRecordRow, lost);
  gtk_widget_class_bind_template_child (widget_class, TttRecordRow, bar);
  gtk_widget_class_bind_template_child (widget_class, TttRecordRow, details);
}

static void
ttt_record_row_init (TttRecordRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
ttt_record_row_new (TttPeople *people)
{
  TttRecordRow *self = g_object_new (TTT_TYPE_RECORD_ROW, NULL);

  self->people = g_object_ref (people);
  ttt_follow (self, people, "changed", G_CALLBACK (update_colours));
  ttt_player_face_set_people (self->player_face, people);
  ttt_player_face_set_people (self->opponent_face, people);
  return GTK_WIDGET (self);
}

/* The wins have a label of their own, so that a long name cannot push them out. */
static void
show_side (TttFitLabel *name, GtkLabel *count, TttPlayer *player, guint wins)
{
  g_autofree char *phrase = ttt_phrases_caption (player);
  g_autofree char *number = g_strdup_printf ("%u", wins);

  ttt_fit_label_set_phrase (name, phrase);
  gtk_label_set_text (count, number);
}

void
ttt_record_row_set_record (TttRecordRow *self, TttRecord *record)
{
  guint won = ttt_record_get_won (record);
  guint lost = ttt_record_get_lost (record);
  g_autofree char *details = ttt_record_phrases_details (record);
  g_autofree char *whole = ttt_record_phrases_whole (record);

  g_set_object (&self->record, record);
  update_colours (self);
  TttSetup pair = { ttt_record_get_variant (record), ttt_record_get_player (record),
                    ttt_record_get_opponent (record) };

  ttt_player_face_set_side (self->player_face, &pair, TTT_SIDE_X);
  ttt_player_face_set_side (self->opponent_face, &pair, TTT_SIDE_O);
  show_side (self->player, self->won, ttt_record_get_player (record), won);
  show_side (self->opponent, self->lost, ttt_record_get_opponent (record), lost);
  ttt_record_bar_set_counts (self->bar, won, ttt_record_get_drawn (record), lost);
  ttt_fit_label_set_phrase (self->details, details);
  ttt_widget_set_accessible_name (gtk_widget_get_parent (GTK_WIDGET (self)), whole);
}
