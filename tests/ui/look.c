#include "harness.h"

#define SQUARE "Row ?, column ?: *"
#define ROW_AT 4
#define COLUMN_AT 14
#define CONTENT_AT 17

GtkWindow *
get_top_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i-- > 0;)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (gtk_widget_get_visible (GTK_WIDGET (window)))
        return window;
    }

  g_error ("No window is open");
}

static void
append_word (GString *list, const char *separator, const char *word)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? separator : "", word);
}

const char *
window_titles (void)
{
  GListModel *windows = gtk_window_get_toplevels ();
  GString *titles = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (gtk_widget_get_visible (GTK_WIDGET (window)))
        append_word (titles, ", ", gtk_window_get_title (window));
    }

  return keep (g_string_free (titles, FALSE));
}

void
see_windows (const char *titles)
{
  WAIT_FOR (g_str_equal (window_titles (), titles), titles);
}

static gboolean
count_frame (GtkWidget *window, GdkFrameClock *clock, gpointer frames_left)
{
  return --*(int *) frames_left > 0;
}

void
wait_for_frame (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);
      /* A tick comes before its frame's layout, and a size class follows one frame later. */
      int frames_left = 3;
      guint tick = gtk_widget_add_tick_callback (window, count_frame, &frames_left, NULL);

      WAIT_UNTIL (frames_left == 0 || !gtk_widget_get_visible (window));
      gtk_widget_remove_tick_callback (window, tick);
    }
}

/* GTK has no getter, but tells the value when asked to check for another. */
static const char *
read_property (GtkAccessible *widget, GtkAccessibleProperty property)
{
  char *value = NULL;

  if (gtk_test_accessible_has_property (widget, property))
    value = gtk_test_accessible_check_property (widget, property, "\n");

  return value != NULL ? keep (value) : "";
}

const char *
name_of (gpointer widget)
{
  const char *name = read_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL);

  if (*name == '\0' && GTK_IS_LABEL (widget))
    name = gtk_label_get_text (widget);
  else if (*name == '\0' && GTK_IS_BUTTON (widget))
    name = gtk_button_get_label (widget);

  return name != NULL ? name : "";
}

const char *
description_of (gpointer widget)
{
  return read_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

static void
collect (GtkWidget *widget, GType type, const char *name, GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type) && g_pattern_match_simple (name, name_of (widget)))
    g_ptr_array_add (found, widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, type, name, found);
}

GPtrArray *
find_all (GType type, const char *name)
{
  GListModel *windows = gtk_window_get_toplevels ();
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);

      collect (window, type, name, found);
    }

  return found;
}

gpointer
find_a (GType type, const char *name)
{
  g_autoptr (GPtrArray) found = find_all (type, name);

  return found->len > 0 ? found->pdata[found->len - 1] : NULL;
}

gpointer
see_a (GType type, const char *name)
{
  WAIT_FOR (find_a (type, name) != NULL, name);
  return find_a (type, name);
}

void
see_no (const char *name)
{
  g_assert_cmpstr (names_of (GTK_TYPE_WIDGET, name), ==, "");
}

void
see_gone (const char *name)
{
  WAIT_FOR (find (name) == NULL, keep (g_strdup_printf ("%s to go", name)));
}

const char *
names_of (GType type, const char *name)
{
  g_autoptr (GPtrArray) found = find_all (type, name);
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < found->len; i++)
    append_word (names, ", ", name_of (found->pdata[i]));

  return keep (g_string_free (names, FALSE));
}

static gboolean
has_focus (const char *name)
{
  GtkWidget *focus = gtk_window_get_focus (get_top_window ());

  if (GTK_IS_TEXT (focus))
    focus = gtk_widget_get_parent (focus);

  return focus != NULL && g_pattern_match_simple (name, name_of (focus));
}

void
see_focus (const char *name)
{
  WAIT_FOR (has_focus (name), keep (g_strdup_printf ("the focus on %s", name)));
}

graphene_rect_t
bounds_of (gpointer widget)
{
  graphene_rect_t bounds;

  wait_for_frame ();
  g_assert_true (
      gtk_widget_compute_bounds (widget, GTK_WIDGET (gtk_widget_get_root (widget)), &bounds));
  return bounds;
}

/* A square that cannot be played stays sensitive, and only says that it is disabled. */
static gboolean
can_be_used (GtkWidget *widget)
{
  g_autofree char *other = gtk_test_accessible_check_state (GTK_ACCESSIBLE (widget),
                                                            GTK_ACCESSIBLE_STATE_DISABLED, TRUE);

  return gtk_widget_is_sensitive (widget) && other != NULL;
}

gboolean
is_enabled (const char *button)
{
  return can_be_used (see_a (GTK_TYPE_BUTTON, button));
}

gboolean
is_chosen (const char *button)
{
  GtkCheckButton *check = find_a (GTK_TYPE_CHECK_BUTTON, button);

  return check != NULL ? gtk_check_button_get_active (check)
                       : gtk_toggle_button_get_active (see_a (GTK_TYPE_TOGGLE_BUTTON, button));
}

const char *
chosen (void)
{
  g_autoptr (GPtrArray) buttons = find_all (GTK_TYPE_TOGGLE_BUTTON, "*");
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < buttons->len; i++)
    if (gtk_toggle_button_get_active (buttons->pdata[i]))
      append_word (names, ", ", name_of (buttons->pdata[i]));

  return keep (g_string_free (names, FALSE));
}

const char *
text_of (const char *entry)
{
  return keep (g_strdup (gtk_editable_get_text (see_a (GTK_TYPE_EDITABLE, entry))));
}

int
get_step (void)
{
  return (int) gtk_range_get_value (see_a (GTK_TYPE_RANGE, "Move"));
}

const char *
marks (void)
{
  g_autoptr (GPtrArray) squares = find_all (GTK_TYPE_BUTTON, SQUARE);
  char *board = g_malloc0 (squares->len + 1);

  for (guint i = 0; i < squares->len; i++)
    board[i] = name_of (squares->pdata[i])[CONTENT_AT];

  return keep (g_strdelimit (board, "e", '.'));
}

void
see_marks (const char *expected)
{
  WAIT_FOR (g_str_equal (marks (), expected), expected);
}

static const char *
list_squares (const char *words, gboolean only_playable)
{
  g_autoptr (GPtrArray) squares = find_all (GTK_TYPE_BUTTON, SQUARE);
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < squares->len; i++)
    {
      const char *name = name_of (squares->pdata[i]);

      if (strstr (name, words) != NULL && (!only_playable || can_be_used (squares->pdata[i])))
        append_word (list, " ", (char[]){ name[ROW_AT], name[COLUMN_AT], '\0' });
    }

  return keep (g_string_free (list, FALSE));
}

const char *
squares_called (const char *words)
{
  return list_squares (words, FALSE);
}

const char *
playable_squares (void)
{
  return list_squares ("", TRUE);
}

int
count_marks (char mark)
{
  int count = 0;

  for (const char *each = marks (); *each != '\0'; each++)
    count += *each == mark;

  return count;
}

const char *
board_after (const char *moves, int size)
{
  g_auto (GStrv) squares = g_strsplit (moves, " ", -1);
  char *board = g_strnfill (size * size, '.');

  for (int i = 0; squares[i] != NULL; i++)
    board[(squares[i][0] - '1') * size + squares[i][1] - '1'] = "XO"[i % 2];

  return keep (board);
}

graphene_rect_t
board_bounds (void)
{
  g_autoptr (GPtrArray) squares = find_all (GTK_TYPE_BUTTON, SQUARE);
  graphene_rect_t first = bounds_of (squares->pdata[0]);
  graphene_rect_t last = bounds_of (squares->pdata[squares->len - 1]);

  graphene_rect_union (&first, &last, &first);
  return first;
}
