#include "ui/board/ttt-square.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/ttt-keywords.h"
#include "text/ttt-phrases.h"
#include "ui/board/ttt-scene.h"
#include "ui/paint/ttt-style.h"
#include "ui/platform/ttt-access.h"

struct _TttSquare
{
  GtkButton parent_instance;

  int cell;
  TttMark *mark;
  GdkRectangle reach;

  /* What the screen reader was last told. */
  char *name;
  gboolean disabled;
};

G_DEFINE_FINAL_TYPE (TttSquare, ttt_square, GTK_TYPE_BUTTON)

static gboolean
ttt_square_contains (GtkWidget *widget, double x, double y)
{
  return gdk_rectangle_contains_point (&TTT_SQUARE (widget)->reach, (int) floor (x),
                                       (int) floor (y));
}

static void
ttt_square_finalize (GObject *object)
{
  g_free (TTT_SQUARE (object)->name);

  G_OBJECT_CLASS (ttt_square_parent_class)->finalize (object);
}

static void
ttt_square_class_init (TttSquareClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_square_finalize;
  GTK_WIDGET_CLASS (klass)->contains = ttt_square_contains;

  /* Its own name keeps the theme's rules for buttons away from it. */
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "square");
}

static void
ttt_square_init (TttSquare *self)
{
}

GtkWidget *
ttt_square_new (int cell, TttMark *mark)
{
  TttSquare *self = g_object_new (TTT_TYPE_SQUARE, NULL);

  self->cell = cell;
  self->mark = mark;
  return GTK_WIDGET (self);
}

int
ttt_square_get_cell (TttSquare *self)
{
  g_return_val_if_fail (TTT_IS_SQUARE (self), TTT_NO_CELL);

  return self->cell;
}

void
ttt_square_set_reach (TttSquare *self, GdkRectangle reach)
{
  g_return_if_fail (TTT_IS_SQUARE (self));

  self->reach = reach;
}

/* Whether the match goes on, but not in this square's small board. */
static gboolean
is_dim (TttSquare *self, const TttPosition *position)
{
  return !ttt_position_is_over (position) &&
         !ttt_position_is_block_playable (position,
                                          ttt_position_get_block_of (position, self->cell));
}

static void
add_to_name (char **name, const char *part)
{
  g_autofree char *earlier = *name;

  *name = ttt_phrases_list (earlier, part);
}

static void
update_accessible (TttSquare *self, const TttPosition *position, const TttSquareState *state)
{
  g_autofree char *name = ttt_phrases_square (position, self->cell);
  TttSide cover = ttt_scene_get_cover (position, self->cell);

  if (cover != TTT_SIDE_NONE)
    {
      /* Translators: follows a square's name for a screen reader. %s is X or O. */
      g_autofree char *won = g_strdup_printf (_ ("small board won by %s"), ttt_side_symbols[cover]);

      add_to_name (&name, won);
    }
  if (state->winning)
    /* Translators: follows a square's name for a screen reader. */
    add_to_name (&name, _ ("winning line"));
  if (state->highlighted)
    /* Translators: follows a square's name for a screen reader. */
    add_to_name (&name, _ ("last move"));
  if (state->suggested != TTT_SIDE_NONE)
    /* Translators: follows a square's name for a screen reader. */
    add_to_name (&name, _ ("suggested"));
  if (state->taken_back != TTT_SIDE_NONE)
    /* Translators: follows a square's name for a screen reader. A move there has been undone. */
    add_to_name (&name, _ ("move taken back"));
  if (state->in_danger)
    /* Translators: follows a square's name for a screen reader. The opponent wants this square. */
    add_to_name (&name, _ ("danger"));

  if (g_strcmp0 (name, self->name) != 0)
    {
      g_free (self->name);
      self->name = g_steal_pointer (&name);
      ttt_widget_set_accessible_name (self, self->name);
    }

  /* It stays sensitive all the same: it has to keep the focus, and to say why it refuses. */
  if (self->disabled != !state->playable)
    {
      self->disabled = !state->playable;
      gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_DISABLED,
                                   self->disabled, -1);
    }
}

void
ttt_square_show (TttSquare *self, const TttPosition *position, const TttSquareState *state)
{
  TttSide played = ttt_position_get_cell (position, self->cell);
  gboolean covered = ttt_scene_get_cover (position, self->cell) != TTT_SIDE_NONE;
  gboolean inviting = state->playable && state->pointed;
  gboolean hinted = state->playable && state->suggested != TTT_SIDE_NONE;
  TttSide tint = TTT_SIDE_NONE;

  if (state->suggested != TTT_SIDE_NONE)
    ttt_mark_set (self->mark, state->suggested, TTT_MARK_DASHED);
  else if (state->held != TTT_SIDE_NONE)
    ttt_mark_set (self->mark, state->held, TTT_MARK_FAINT);
  else if (state->taken_back != TTT_SIDE_NONE)
    ttt_mark_set (self->mark, state->taken_back, TTT_MARK_FAINT);
  else if (inviting || state->example)
    ttt_mark_set (self->mark, ttt_position_get_turn (position), TTT_MARK_FAINT);
  else
    ttt_mark_set (self->mark, covered ? TTT_SIDE_NONE : played,
                  state->winning && state->gold ? TTT_MARK_ON_GOLD : TTT_MARK_PLAYED);

  if (hinted)
    tint = state->suggested;
  else if (state->highlighted && !covered && !state->winning)
    tint = played;

  ttt_widget_set_side (self, tint);
  ttt_widget_set_class (self, "dim", is_dim (self, position));
  ttt_widget_set_class (self, "covered", covered);
  ttt_widget_set_class (self, "hinted", hinted);
  ttt_widget_set_class (self, "inviting", inviting);
  update_accessible (self, position, state);
}
