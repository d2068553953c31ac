#include "ui/frame/ttt-dialog.h"

#include <math.h>

#include "ui/frame/ttt-dialog-stack.h"
#include "ui/layout/ttt-layout.h"
#include "ui/layout/ttt-zoom.h"
#include "ui/paint/ttt-style.h"
#include "ui/platform/ttt-input.h"
#include "ui/platform/ttt-keys.h"
#include "ui/widgets/ttt-fit-label.h"

#define ROOM_FOR_PANELS 48
/* As the pages' text grows. */
#define ROOMY_SCALE 1.3
#define VAST_SCALE 1.7
/* How much of the game's height a dialog may grow to cover. */
#define MOST_COVER 0.94

G_DEFINE_TYPE (TttDialog, ttt_dialog, GTK_TYPE_WINDOW)

GtkRequisition
ttt_dialog_get_room (GtkWindow *dialog)
{
  GtkRequisition screen = ttt_widget_get_screen_size (gtk_window_get_transient_for (dialog));

  return (GtkRequisition){ screen.width, screen.height - ROOM_FOR_PANELS };
}

static GtkRequestedSize
measure (gpointer widget, GtkOrientation orientation, int for_size)
{
  GtkRequestedSize size = { 0 };

  gtk_widget_measure (widget, orientation, for_size, &size.minimum_size, &size.natural_size, NULL,
                      NULL);
  return size;
}

int
ttt_dialog_measure_height (gpointer widget, int width)
{
  int least = measure (widget, GTK_ORIENTATION_HORIZONTAL, -1).minimum_size;

  return measure (widget, GTK_ORIENTATION_VERTICAL, MAX (width, least)).natural_size;
}

/* The game's, however many dialogs lie between. */
static GtkWidget *
find_main_window (GtkWindow *window)
{
  while (gtk_window_get_transient_for (window) != NULL)
    window = gtk_window_get_transient_for (window);

  return GTK_WIDGET (window);
}

static double
choose_growth (GtkWindow *dialog, int content_height, int title_height)
{
  GtkWidget *game = find_main_window (dialog);
  double most = gtk_widget_has_css_class (game, "vast")    ? VAST_SCALE
                : gtk_widget_has_css_class (game, "roomy") ? ROOMY_SCALE
                                                           : 1;

  return CLAMP ((MOST_COVER * gtk_widget_get_height (game) - title_height) / content_height, 1,
                most);
}

/* GTK's own title would be cut short. */
static GtkWidget *
create_title (GtkWindow *dialog)
{
  GtkWidget *title = g_object_new (TTT_TYPE_FIT_LABEL, "max-lines", 2, NULL);

  gtk_widget_add_css_class (title, "title");
  g_object_bind_property (dialog, "title", title, "phrase", G_BINDING_SYNC_CREATE);
  return title;
}

static TttZoom *
ensure_zoom (GtkWindow *dialog)
{
  g_autoptr (GtkWidget) content = g_object_ref (gtk_window_get_child (dialog));
  GtkWidget *focus = gtk_window_get_focus (dialog);
  GtkWidget *default_widget = gtk_window_get_default_widget (dialog);

  if (!TTT_IS_ZOOM (content))
    {
      gtk_window_set_focus (dialog, NULL);
      gtk_window_set_default_widget (dialog, NULL);
      gtk_window_set_child (dialog, NULL);
      gtk_window_set_child (dialog, ttt_zoom_new (content));
      gtk_window_set_default_widget (dialog, default_widget);
      gtk_window_set_focus (dialog, focus);
      gtk_header_bar_set_title_widget (GTK_HEADER_BAR (gtk_window_get_titlebar (dialog)),
                                       create_title (dialog));
    }

  return TTT_ZOOM (gtk_window_get_child (dialog));
}

void
ttt_dialog_begin_sizing (GtkWindow *dialog)
{
  ttt_zoom_set (ensure_zoom (dialog), 1, (GtkRequisition){ G_MAXINT, G_MAXINT });
}

void
ttt_dialog_set_size (GtkWindow *dialog, GtkRequisition size)
{
  TttZoom *zoom = ensure_zoom (dialog);
  GtkRequisition room = ttt_dialog_get_room (dialog);
  int title = measure (dialog, GTK_ORIENTATION_VERTICAL, -1).natural_size -
              measure (zoom, GTK_ORIENTATION_VERTICAL, -1).natural_size;
  GtkRequisition content = { size.width - TTT_DIALOG_FRAME, size.height - title };
  GtkRequisition limit = { room.width - TTT_DIALOG_FRAME, room.height - title };
  double scale =
      MIN (choose_growth (dialog, content.height, title), (double) limit.width / content.width);

  /* One that is already in the middle of the screen can only grow downwards. */
  if (gtk_widget_get_mapped (GTK_WIDGET (dialog)))
    room.height = (room.height + gtk_widget_get_height (GTK_WIDGET (dialog))) / 2;

  ttt_widget_set_class (dialog, "grown", scale >= ROOMY_SCALE);
  ttt_zoom_set (zoom, scale, limit);
  gtk_window_set_default_size (dialog, (int) lround (scale * content.width) + TTT_DIALOG_FRAME,
                               MIN ((int) ceil (scale * content.height) + title, room.height));
}

void
ttt_dialog_fit_to_screen (GtkWindow *dialog, int width)
{
  ttt_dialog_begin_sizing (dialog);
  width = MAX (MIN (width, ttt_dialog_get_room (dialog).width),
               measure (dialog, GTK_ORIENTATION_HORIZONTAL, -1).minimum_size);
  ttt_dialog_set_size (dialog,
                       (GtkRequisition){ width, ttt_dialog_measure_height (dialog, width) });
}

static gboolean
on_key (GtkWidget *dialog, GdkEvent *event)
{
  if (ttt_keys_match (event, "<Control>w"))
    gtk_window_close (GTK_WINDOW (dialog));
  else if (ttt_keys_match (event, "<Control>q"))
    g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "quit", NULL);
  else
    return GDK_EVENT_PROPAGATE;

  return GDK_EVENT_STOP;
}

static void
ttt_dialog_class_init (TttDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_DIALOG);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
ttt_dialog_init (TttDialog *self)
{
  gtk_window_set_modal (GTK_WINDOW (self), TRUE);
  gtk_window_set_destroy_with_parent (GTK_WINDOW (self), TRUE);
  ttt_compat_expose_dialog (GTK_WINDOW (self));
  ttt_keys_connect (self, on_key);
}

/* An entry with the focus calls up the on-screen keyboard, which would cover the dialog. */
static void
spare_fingers_the_keyboard (GtkWindow *dialog)
{
  g_autoptr (TttInput) input = ttt_input_dup ();

  if (ttt_input_get_device (input) == TTT_DEVICE_TOUCH &&
      GTK_IS_EDITABLE (gtk_window_get_focus (dialog)))
    gtk_window_set_focus (dialog, NULL);
}

void
ttt_dialog_present (GtkWindow *dialog)
{
  g_return_if_fail (TTT_IS_DIALOG (dialog));

  ttt_compat_keep_scrollbars_in_sight (GTK_WIDGET (dialog));
  ttt_dialog_stack_push (ttt_dialog_stack_get (dialog), dialog);
  gtk_window_present (dialog);
  spare_fingers_the_keyboard (dialog);
}

void
ttt_dialog_choose_file (GtkWindow *parent,
                        const char *title,
                        const char *save_name,
                        GtkFileFilter *filter,
                        TttFileChosenFunc callback,
                        gpointer user_data)
{
  g_autoptr (GCancellable) closed = g_cancellable_new ();

  ttt_dialog_stack_push_native (ttt_dialog_stack_get (parent), parent, closed);
  ttt_compat_choose_file (parent, title, save_name, filter, closed, callback, user_data);
}

void
ttt_dialog_choose_folder (GtkWindow *parent,
                          const char *title,
                          TttFileChosenFunc callback,
                          gpointer user_data)
{
  g_autoptr (GCancellable) closed = g_cancellable_new ();

  ttt_dialog_stack_push_native (ttt_dialog_stack_get (parent), parent, closed);
  ttt_compat_choose_folder (parent, title, closed, callback, user_data);
}
