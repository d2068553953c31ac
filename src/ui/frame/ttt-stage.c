#include "ui/frame/ttt-stage.h"

#include "ui/layout/ttt-layout.h"
#include "ui/layout/ttt-size-class.h"

/* In ems. */
#define TIGHT_GAP 0.5
#define LOOSE_GAP 0.9
#define HEADING_GAP 0.2
#define BOARD_LIP 0.4
/* Around a small board the other children still have this much room, if the window allows. */
#define MIN_EXTENT 26

/* The part of a column that goes to controls that expand. */
#define CONTROLS_SHARE 0.6
/* The part of a row that a prize may take from a long heading. */
#define PRIZE_SHARE 0.48

typedef enum
{
  START,
  MIDDLE,
  END,
  HEADING,
  WORDS,
  PRIZE,
  BOARD,
  CONTROLS,
  N_PLACES
} Place;

static const char *const place_names[N_PLACES] = {
  "start", "middle", "end", "heading", "words", "prize", "board", "controls",
};

/* The widths that a column beside the board would like to keep between, in ems. */
typedef struct
{
  double least;
  double most;
  double share; /* of the stage's width, past which large text takes no more from the board */
} Range;

static const Range one_column = { 17, 22, 0.48 };
static const Range two_columns = { 11, 15, 0.26 };

struct _TttStage
{
  GtkWidget parent_instance;

  gboolean wide;
  TttArrangement arrangement;
  GtkWidget *children[N_PLACES];
  GtkWidget *confetti;
  GdkRectangle message_area;
};

static void ttt_stage_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (TttStage,
                               ttt_stage,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, ttt_stage_buildable_init))

static GtkBuildableIface *parent_buildable;
static GParamSpec *wide_property;

static gboolean
has (TttStage *self, Place place)
{
  return self->children[place] != NULL && gtk_widget_should_layout (self->children[place]);
}

static int
from_ems (TttStage *self, double ems)
{
  return (int) (ems * ttt_widget_get_em (self));
}

static int
get_gap (TttStage *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
  gboolean loose = self->wide && !gtk_widget_has_css_class (window, "compact");

  return from_ems (self, loose ? LOOSE_GAP : TIGHT_GAP);
}

static GtkRequestedSize
measure_child (TttStage *self, Place place, GtkOrientation orientation, int for_size)
{
  GtkRequestedSize size = { 0 };

  if (has (self, place))
    gtk_widget_measure (self->children[place], orientation, for_size, &size.minimum_size,
                        &size.natural_size, NULL, NULL);

  return size;
}

static int
min_width (TttStage *self, Place place)
{
  return measure_child (self, place, GTK_ORIENTATION_HORIZONTAL, -1).minimum_size;
}

static int
min_height (TttStage *self, Place place)
{
  return measure_child (self, place, GTK_ORIENTATION_VERTICAL, -1).minimum_size;
}

/* A size and the gap after it, or nothing for a place that is empty. */
static int
with_gap (TttStage *self, int size)
{
  return size > 0 ? size + get_gap (self) : 0;
}

/* For a right-to-left language. */
static GdkRectangle
mirror (TttStage *self, GdkRectangle area)
{
  if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
    area.x = gtk_widget_get_width (GTK_WIDGET (self)) - area.x - area.width;

  return area;
}

static void
place_child (TttStage *self, Place place, GdkRectangle area)
{
  area = mirror (self, area);
  if (has (self, place))
    ttt_widget_place (self->children[place], area.x, area.y, area.width, area.height);
}

/* The narrow arrangement */

static int
get_cards_height (TttStage *self)
{
  int start = min_height (self, START);
  int middle = min_height (self, MIDDLE);
  int end = min_height (self, END);

  return MAX (MAX (start, middle), end);
}

static int
get_heading_height (TttStage *self)
{
  return has (self, HEADING) ? min_height (self, HEADING) + from_ems (self, HEADING_GAP) : 0;
}

static int
get_height_around_board (TttStage *self)
{
  return with_gap (self, get_cards_height (self)) + get_heading_height (self) +
         with_gap (self, min_height (self, WORDS)) + from_ems (self, BOARD_LIP) +
         with_gap (self, min_height (self, CONTROLS));
}

static int
get_card_width (TttStage *self)
{
  int start = min_width (self, START);
  int end = min_width (self, END);

  return MAX (start, end);
}

/* The least width of all that is not the board, whether above and below it or in one column. */
static int
get_column_width (TttStage *self)
{
  int card = get_card_width (self);
  int middle = min_width (self, MIDDLE);
  int cards = self->wide ? MAX (card, middle) : 2 * with_gap (self, card) + middle;
  int heading = min_width (self, HEADING);
  int words = min_width (self, WORDS);
  int controls = min_width (self, CONTROLS);

  return MAX (MAX (cards, controls), MAX (heading, words));
}

static void
allocate_cards (TttStage *self, GdkRectangle row)
{
  GtkRequestedSize size = measure_child (self, MIDDLE, GTK_ORIENTATION_HORIZONTAL, -1);
  int gap = get_gap (self);
  int room = row.width - 2 * (get_card_width (self) + gap);
  int middle = MAX (MIN (size.natural_size, MIN (room, row.width / 5)), size.minimum_size);
  int card = (row.width - middle) / 2 - gap;

  place_child (self, START, (GdkRectangle){ row.x, row.y, card, row.height });
  place_child (self, MIDDLE, (GdkRectangle){ row.x + card + gap, row.y, middle, row.height });
  place_child (self, END, (GdkRectangle){ row.x + row.width - card, row.y, card, row.height });
}

static int
natural_width (TttStage *self, Place place)
{
  return measure_child (self, place, GTK_ORIENTATION_HORIZONTAL, -1).natural_size;
}

/* The prize has no room of its own, so that nothing moves for it. It lies on the middle of @area,
 * and may reach into the gaps above and below. */
static void
lay_prize (TttStage *self, GdkRectangle area)
{
  GtkRequestedSize size = measure_child (self, PRIZE, GTK_ORIENTATION_VERTICAL,
                                         MAX (area.width, min_width (self, PRIZE)));
  int height = MAX (MIN (size.natural_size, area.height + get_gap (self)), size.minimum_size);

  area.y += (area.height - height) / 2;
  area.height = height;
  place_child (self, PRIZE, area);
}

static void
allocate_words (TttStage *self, GdkRectangle heading, GdkRectangle words)
{
  GdkRectangle prize = self->arrangement.prize_by_heading ? heading : words;
  int room = prize.width - get_gap (self);

  if (has (self, PRIZE) && self->arrangement.prize_by_heading)
    {
      int spare = MAX (room - natural_width (self, HEADING), (int) (PRIZE_SHARE * room));

      prize.width = MIN (natural_width (self, PRIZE), spare);
      heading.width = MIN (natural_width (self, HEADING), room - prize.width);
      heading.x += (room - heading.width - prize.width) / 2;
      prize.x = heading.x + heading.width + get_gap (self);
    }
  else if (has (self, PRIZE))
    {
      prize.width = MIN (natural_width (self, PRIZE), room - 2 * natural_width (self, WORDS));
      prize.x += (words.width - prize.width) / 2;
    }

  place_child (self, HEADING, heading);
  place_child (self, WORDS, words);
  lay_prize (self, prize);
}

static void
allocate_narrow (TttStage *self, int width, int height)
{
  int around = get_height_around_board (self);
  int side = MIN (width, height - around);
  int least = MAX (get_column_width (self), from_ems (self, MIN_EXTENT));
  int column = MIN (MAX (side, least), width);
  GdkRectangle row = { (width - column) / 2, (height - around - side) / 2, column, 0 };

  row.height = get_cards_height (self);
  allocate_cards (self, row);
  row.y += with_gap (self, row.height);

  row.height = get_heading_height (self) + min_height (self, WORDS);
  self->message_area = row;
  allocate_words (self, (GdkRectangle){ row.x, row.y, row.width, min_height (self, HEADING) },
                  (GdkRectangle){ row.x, row.y + get_heading_height (self), row.width,
                                  min_height (self, WORDS) });
  row.y += with_gap (self, row.height);

  place_child (self, BOARD, (GdkRectangle){ (width - side) / 2, row.y, side, side });
  row.y += with_gap (self, side) + from_ems (self, BOARD_LIP);

  row.height = min_height (self, CONTROLS);
  place_child (self, CONTROLS, row);
}

/* The wide arrangement */

static int
count_columns (TttStage *self)
{
  return has (self, START) ? 2 : 1;
}

static int
get_columns_height (TttStage *self)
{
  int heading = with_gap (self, min_height (self, HEADING));
  int words = min_height (self, WORDS);
  int first = with_gap (self, min_height (self, START)) + heading + words;
  int last = with_gap (self, min_height (self, END)) + heading +
             with_gap (self, min_height (self, MIDDLE)) + min_height (self, CONTROLS);

  return has (self, START) ? MAX (first, last) : with_gap (self, words) + last;
}

/* The child's natural height in @column, as far as that leaves @reserved for the others. */
static int
choose_height (TttStage *self, Place place, const GdkRectangle *column, int reserved)
{
  GtkRequestedSize size = measure_child (self, place, GTK_ORIENTATION_VERTICAL, column->width);

  if (has (self, place) &&
      gtk_widget_compute_expand (self->children[place], GTK_ORIENTATION_VERTICAL))
    size.natural_size =
        place == CONTROLS ? (int) (CONTROLS_SHARE * column->height) : column->height;

  return MAX (MIN (size.natural_size, column->height - reserved), size.minimum_size);
}

/* Takes the child's room from the top of @column, or for the controls and the middle from its foot.
 */
static void
take_from_column (TttStage *self, Place place, GdkRectangle *column, int reserved)
{
  GdkRectangle area = *column;
  int taken;

  area.height = choose_height (self, place, column, reserved);
  taken = with_gap (self, area.height);

  if (place == CONTROLS || place == MIDDLE)
    area.y += column->height - area.height;
  else
    column->y += taken;

  column->height -= taken;
  place_child (self, place, area);
}

/* Both columns leave room for the heading, so that nothing moves as it goes from one to the other.
 * Returns the room that it does not use. */
static GdkRectangle
allocate_heading (TttStage *self, GdkRectangle *columns)
{
  gboolean at_end = self->arrangement.heading_at_end;
  int reserved = at_end && !self->arrangement.words_at_end ? 0 : min_height (self, WORDS);
  GdkRectangle vacant = columns[!at_end];

  take_from_column (self, HEADING, &columns[at_end], with_gap (self, reserved));
  vacant.height = min_height (self, HEADING);
  columns[!at_end].y += with_gap (self, vacant.height);
  columns[!at_end].height -= with_gap (self, vacant.height);
  return vacant;
}

static void
allocate_two_columns (TttStage *self, GdkRectangle first, GdkRectangle last)
{
  const TttArrangement *wish = &self->arrangement;
  GdkRectangle columns[] = { first, last };
  int heading = with_gap (self, min_height (self, HEADING));
  int middle = with_gap (self, min_height (self, MIDDLE));
  GdkRectangle vacant;
  gboolean words_at_end;
  int spare;

  take_from_column (self, CONTROLS, &columns[1],
                    with_gap (self, min_height (self, END)) + heading + middle);
  take_from_column (self, START, &columns[0], heading + with_gap (self, min_height (self, WORDS)));
  take_from_column (self, END, &columns[1], heading + middle);

  /* The middle is nobody's, so it crosses over where that makes room for the words. */
  spare = columns[1].height - heading - min_height (self, WORDS);
  words_at_end = wish->words_at_end && spare >= 0;
  take_from_column (self, MIDDLE, &columns[!words_at_end || spare >= middle], heading);

  self->message_area = mirror (self, columns[0]);
  vacant = allocate_heading (self, columns);
  take_from_column (self, WORDS, &columns[words_at_end], 0);

  if (wish->prize_at_end == wish->heading_at_end &&
      columns[wish->prize_at_end].height >= min_height (self, PRIZE))
    take_from_column (self, PRIZE, &columns[wish->prize_at_end], 0);
  else
    lay_prize (self, vacant);
}

static void
allocate_one_column (TttStage *self, GdkRectangle column)
{
  take_from_column (self, CONTROLS, &column, with_gap (self, min_height (self, WORDS)));
  take_from_column (self, END, &column, with_gap (self, min_height (self, MIDDLE)));
  take_from_column (self, MIDDLE, &column, 0);

  self->message_area = mirror (self, column);
  take_from_column (self, WORDS, &column, 0);
}

static void
allocate_wide (TttStage *self, int width, int height)
{
  int n_columns = count_columns (self);
  const Range *range = n_columns == 2 ? &two_columns : &one_column;
  int gap = get_gap (self);
  int needed = get_column_width (self);
  int least = MAX (needed, MIN (from_ems (self, range->least), (int) (range->share * width)));
  int most = MAX (needed, from_ems (self, range->most));
  int side = MAX (MIN (height, width - n_columns * (least + gap)), min_width (self, BOARD));
  int column = MIN ((width - side) / n_columns - gap, most);
  int tall = MAX (get_columns_height (self), from_ems (self, MIN_EXTENT));
  int extent = MIN (MAX (side, tall), height);
  int left = (width - side - n_columns * (column + gap)) / 2;
  int board_x = left + (n_columns - 1) * (column + gap);
  int top = (height - extent) / 2;
  GdkRectangle last = { board_x + side + gap, top, column, extent };

  place_child (self, BOARD, (GdkRectangle){ board_x, (height - side) / 2, side, side });
  if (n_columns == 2)
    allocate_two_columns (self, (GdkRectangle){ left, top, column, extent }, last);
  else
    allocate_one_column (self, last);
}

static void
ttt_stage_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  TttStage *self = TTT_STAGE (widget);
  int board = min_width (self, BOARD);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      int column = get_column_width (self);

      *minimum = self->wide ? board + count_columns (self) * (column + get_gap (self))
                            : MAX (board, column);
    }
  else
    {
      *minimum = self->wide ? MAX (board, get_columns_height (self))
                            : board + get_height_around_board (self);
    }

  *natural = *minimum;
}

static void
ttt_stage_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TttStage *self = TTT_STAGE (widget);

  if (self->wide)
    allocate_wide (self, width, height);
  else
    allocate_narrow (self, width, height);

  /* It has to keep clear of whatever has moved. */
  ttt_widget_place (self->confetti, 0, 0, width, height);
  gtk_widget_queue_draw (self->confetti);
}

static void
on_wide_changed (GtkWidget *widget, gboolean wide)
{
  TttStage *self = TTT_STAGE (widget);

  if (self->wide == wide)
    return;

  self->wide = wide;
  gtk_widget_queue_resize (widget);
  g_object_notify_by_pspec (G_OBJECT (self), wide_property);
}

static void
ttt_stage_add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  TttStage *self = TTT_STAGE (buildable);

  for (Place place = 0; place < N_PLACES; place++)
    if (g_strcmp0 (type, place_names[place]) == 0)
      self->children[place] = GTK_WIDGET (child);

  parent_buildable->add_child (buildable, builder, child, NULL);
}

static void
ttt_stage_buildable_init (GtkBuildableIface *iface)
{
  parent_buildable = g_type_interface_peek_parent (iface);
  iface->add_child = ttt_stage_add_child;
}

static void
ttt_stage_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, TTT_STAGE (object)->wide);
}

static void
ttt_stage_dispose (GObject *object)
{
  ttt_widget_unparent_children (object);

  G_OBJECT_CLASS (ttt_stage_parent_class)->dispose (object);
}

static void
ttt_stage_class_init (TttStageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ttt_stage_get_property;
  object_class->dispose = ttt_stage_dispose;
  widget_class->measure = ttt_stage_measure;
  widget_class->size_allocate = ttt_stage_size_allocate;

  wide_property =
      g_param_spec_boolean ("wide", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, wide_property);

  gtk_widget_class_set_css_name (widget_class, "stage");
}

static void
ttt_stage_init (TttStage *self)
{
  self->confetti = ttt_confetti_new ();
  gtk_widget_set_parent (self->confetti, GTK_WIDGET (self));
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
  ttt_size_class_watch (GTK_WIDGET (self), on_wide_changed);
}

void
ttt_stage_arrange (TttStage *self, TttArrangement arrangement)
{
  g_return_if_fail (TTT_IS_STAGE (self));

  if (memcmp (&self->arrangement, &arrangement, sizeof arrangement) == 0)
    return;

  self->arrangement = arrangement;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
ttt_stage_celebrate (TttStage *self, TttCelebration celebration)
{
  g_return_if_fail (TTT_IS_STAGE (self));

  ttt_confetti_throw (TTT_CONFETTI (self->confetti), celebration, self->children[BOARD]);
}

GdkRectangle
ttt_stage_get_message_area (TttStage *self)
{
  g_return_val_if_fail (TTT_IS_STAGE (self), (GdkRectangle){ 0 });

  return self->message_area;
}
