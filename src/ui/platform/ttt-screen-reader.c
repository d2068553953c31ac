#include "ui/platform/ttt-screen-reader.h"

#include "text/ttt-phrases.h"
#include "ui/platform/ttt-compat.h"
#include "ui/platform/ttt-follow.h"
#include "ui/platform/ttt-input.h"

/* A window's own name and focus are read first. */
#define ACTIVATION_MS 500
/* Orca 48 loses news that comes before it has begun to read a new focus. */
#define AFTER_FOCUS_MS 1200
#define REPORTED_KEY "ttt-focus-reported"

typedef struct
{
  GtkWidget *widget;
  char *text;
} News;

struct _TttScreenReader
{
  GObject parent_instance;

  GPtrArray *waiting;
  guint turn_id;
  gint64 focus_time;
  GtkWidget *first_focus; /* in the main window; weak */
};

G_DEFINE_FINAL_TYPE (TttScreenReader, ttt_screen_reader, G_TYPE_OBJECT)

static void
news_free (gpointer data)
{
  News *news = data;

  g_clear_weak_pointer (&news->widget);
  g_free (news->text);
  g_free (news);
}

static void
drop_stale (TttScreenReader *self, GtkWidget *replaced)
{
  for (guint i = self->waiting->len; i-- > 0;)
    {
      GtkWidget *widget = ((News *) g_ptr_array_index (self->waiting, i))->widget;

      if (widget == NULL || widget == replaced || !gtk_widget_get_mapped (widget))
        g_ptr_array_remove_index (self->waiting, i);
    }
}

static void
announce (TttScreenReader *self, GtkWidget *window)
{
  g_autofree char *text = NULL;

  for (guint i = 0; i < self->waiting->len; i++)
    {
      g_autofree char *before = text;

      text = ttt_phrases_join (before, ((News *) g_ptr_array_index (self->waiting, i))->text);
    }

  g_ptr_array_set_size (self->waiting, 0);
  ttt_compat_announce (window, text);
}

static void
on_turn (gpointer user_data)
{
  TttScreenReader *self = user_data;
  g_autoptr (TttInput) input = ttt_input_dup ();
  gint64 since_focus = (g_get_monotonic_time () - self->focus_time) / G_TIME_SPAN_MILLISECOND;
  const News *newest;
  GtkWidget *window;

  self->turn_id = 0;
  drop_stale (self, NULL);
  if (self->waiting->len == 0)
    return;

  newest = g_ptr_array_index (self->waiting, self->waiting->len - 1);
  window = GTK_WIDGET (gtk_widget_get_root (newest->widget));

  if (!gtk_window_is_active (GTK_WINDOW (window)))
    return;

  if (ttt_input_awaits_lull (input))
    self->turn_id = ttt_input_add_lull (input, on_turn, self);
  else if (since_focus < AFTER_FOCUS_MS)
    self->turn_id = g_timeout_add_once ((guint) (AFTER_FOCUS_MS - since_focus), on_turn, self);
  else
    announce (self, window);
}

/* GTK tells of the focus only when it moves, and so not of where it is in a new window. */
static void
report_focus (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  gtk_window_set_focus (window, NULL);
  if (GTK_IS_TEXT (focus))
    gtk_text_grab_focus_without_selecting (GTK_TEXT (focus));
  else
    gtk_window_set_focus (window, focus);
}

/* While the game starts it may be too busy to answer, and a screen reader then drops all that it is
 * told. So the first focus is reported again. One that has heard it does not repeat it. */
static void
on_settled (gpointer user_data)
{
  TttScreenReader *self = user_data;

  if (self->first_focus != NULL && gtk_widget_has_focus (self->first_focus))
    report_focus (GTK_WINDOW (gtk_widget_get_root (self->first_focus)));

  g_clear_weak_pointer (&self->first_focus);
  on_turn (self);
}

static void
on_drawn (gpointer user_data)
{
  TttScreenReader *self = user_data;

  self->turn_id = g_timeout_add_once (ACTIVATION_MS, on_settled, self);
}

static void
on_focus_moved (TttScreenReader *self)
{
  self->focus_time = g_get_monotonic_time ();
}

static void
on_active_changed (TttScreenReader *self, GParamSpec *pspec, GtkWindow *window)
{
  if (!gtk_window_is_active (window))
    return;

  on_focus_moved (self);
  g_clear_handle_id (&self->turn_id, g_source_remove);
  self->turn_id = g_idle_add_once (on_drawn, self);
  if (g_object_get_data (G_OBJECT (window), REPORTED_KEY) != NULL)
    return;

  g_object_set_data (G_OBJECT (window), REPORTED_KEY, window);
  report_focus (window);
  if (gtk_window_get_transient_for (window) == NULL)
    g_set_weak_pointer (&self->first_focus, gtk_window_get_focus (window));
}

static void
on_windows_changed (TttScreenReader *self,
                    guint first,
                    guint removed,
                    guint added,
                    GListModel *windows)
{
  for (guint i = first; i < first + added; i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      ttt_follow (self, window, "notify::is-active", G_CALLBACK (on_active_changed));
      ttt_follow (self, window, "notify::focus-widget", G_CALLBACK (on_focus_moved));
    }
}

static void
ttt_screen_reader_finalize (GObject *object)
{
  TttScreenReader *self = TTT_SCREEN_READER (object);

  g_clear_handle_id (&self->turn_id, g_source_remove);
  g_clear_weak_pointer (&self->first_focus);
  g_ptr_array_unref (self->waiting);

  G_OBJECT_CLASS (ttt_screen_reader_parent_class)->finalize (object);
}

static void
ttt_screen_reader_class_init (TttScreenReaderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_screen_reader_finalize;
}

static void
ttt_screen_reader_init (TttScreenReader *self)
{
  self->waiting = g_ptr_array_new_with_free_func (news_free);
  ttt_follow (self, gtk_window_get_toplevels (), "items-changed", G_CALLBACK (on_windows_changed));
}

TttScreenReader *
ttt_screen_reader_new (void)
{
  return g_object_new (TTT_TYPE_SCREEN_READER, NULL);
}

void
ttt_screen_reader_tell (TttScreenReader *self, GtkWidget *widget, const char *text)
{
  News *news;

  drop_stale (self, widget);
  if (text == NULL)
    return;

  news = g_new0 (News, 1);
  g_set_weak_pointer (&news->widget, widget);
  news->text = g_strdup (text);
  g_ptr_array_add (self->waiting, news);

  if (self->turn_id == 0)
    self->turn_id = g_idle_add_once (on_turn, self);
}
