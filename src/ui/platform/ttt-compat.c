#include "ui/platform/ttt-compat.h"

#include <glib/gi18n.h>

#include "text/ttt-phrases.h"
#include "ui/platform/ttt-access.h"

/* Values of enums that came with GTK 4.20 and 4.22, whose settings are looked up at run time. */
#define COLOR_SCHEME_DARK 2
#define COLOR_SCHEME_LIGHT 3
#define CONTRAST_MORE 2
#define REDUCED_MOTION_REDUCE 1

void
ttt_compat_expose_dialog (GtkWindow *dialog)
{
#if !GTK_CHECK_VERSION(4, 10, 0)
  g_object_set (dialog, "accessible-role", GTK_ACCESSIBLE_ROLE_WINDOW, NULL);
#endif
}

gboolean
ttt_compat_is_hidden (GdkToplevel *toplevel)
{
  GdkToplevelState hidden = GDK_TOPLEVEL_STATE_MINIMIZED;

#if GTK_CHECK_VERSION(4, 12, 0)
  hidden |= GDK_TOPLEVEL_STATE_SUSPENDED;
#endif
  return (gdk_toplevel_get_state (toplevel) & hidden) != 0;
}

void
ttt_compat_get_color (GtkWidget *widget, GdkRGBA *color)
{
#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), color);
#endif
}

#if GTK_CHECK_VERSION(4, 14, 0)

/* With no accessibility bus, GTK falls back on a context that crashes when asked to announce. */
static void
announce (GtkRoot *root, const char *text)
{
  g_autoptr (GtkATContext) context = gtk_accessible_get_at_context (GTK_ACCESSIBLE (root));

  if (context == NULL || g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext"))
    return;

  gtk_accessible_announce (GTK_ACCESSIBLE (root), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

#else

/* Orca skips a change that is undone by the time it gets to it, and it can be seconds behind. */
#define DESCRIPTION_MS 3000
#define ANNOUNCED_KEY "ttt-announced"

static gboolean
forget_announcement (gpointer root)
{
  gtk_accessible_update_property (root, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "", -1);
  return G_SOURCE_REMOVE;
}

static void
end_source (gpointer source)
{
  g_source_destroy (source);
  g_source_unref (source);
}

/* There are no announcements yet, but Orca 43 reads a change in the focused widget's description,
 * and Orca 48 one in the window's. Neither reads both. */
static void
announce (GtkRoot *root, const char *text)
{
  GSource *source = g_timeout_source_new (DESCRIPTION_MS);
  /* The same news again must be a change too. */
  gboolean is_same = g_strcmp0 (text, g_object_get_data (G_OBJECT (root), ANNOUNCED_KEY)) == 0;
  char *description = g_strconcat (text, is_same ? " " : "", NULL);

  if (gtk_root_get_focus (root) != NULL)
    ttt_widget_flash_description (gtk_root_get_focus (root), text);

  gtk_accessible_update_property (GTK_ACCESSIBLE (root), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  g_object_set_data_full (G_OBJECT (root), ANNOUNCED_KEY, description, g_free);
  g_source_set_callback (source, forget_announcement, root, NULL);
  g_source_attach (source, NULL);
  g_object_set_data_full (G_OBJECT (root), "ttt-announcement", source, end_source);
}

#endif

void
ttt_compat_announce (GtkWidget *widget, const char *text)
{
  g_autofree char *spoken = ttt_phrases_spoken (text);

  if (gtk_widget_get_mapped (widget))
    announce (gtk_widget_get_root (widget), spoken);
}

#if !GTK_CHECK_VERSION(4, 10, 0)

static void
describe_state (GtkToggleButton *button, GParamSpec *pspec, gpointer is_switch)
{
  const char *meaning = gtk_widget_get_tooltip_text (GTK_WIDGET (button));
  gboolean is_on = gtk_toggle_button_get_active (button);
  g_autofree char *description = NULL;

  /* A choice that is left must say nothing: it still has the focus, and so would be heard. */
  if (is_switch != NULL)
    /* Translators: read out by a screen reader, after the name of a switch. */
    description = g_strdup (is_on ? C_ ("switch", "On.") : C_ ("switch", "Off."));
  else if (is_on)
    /* Translators: read out by a screen reader, after the name of a choice. */
    description = ttt_phrases_join (_ ("Selected."), meaning);

  ttt_widget_set_accessible_description (button, description != NULL ? description : "");
}

#endif

void
ttt_compat_expose_state (GtkToggleButton *button, gboolean is_switch)
{
#if !GTK_CHECK_VERSION(4, 10, 0)
  gpointer data = GINT_TO_POINTER (is_switch);

  g_signal_connect (button, "notify::active", G_CALLBACK (describe_state), data);
  g_signal_connect (button, "notify::tooltip-text", G_CALLBACK (describe_state), data);
  describe_state (button, NULL, data);
#endif
}

static gboolean
has_setting (GtkSettings *settings, const char *name)
{
  return g_object_class_find_property (G_OBJECT_GET_CLASS (settings), name) != NULL;
}

/* A setting that this GTK lacks reads as 0. */
static int
get_int_setting (GtkSettings *settings, const char *name)
{
  int value = 0;

  if (has_setting (settings, name))
    g_object_get (settings, name, &value, NULL);
  return value;
}

gboolean
ttt_compat_get_dark (GtkSettings *settings)
{
  return get_int_setting (settings, "gtk-interface-color-scheme") == COLOR_SCHEME_DARK ||
         get_int_setting (settings, "gtk-application-prefer-dark-theme");
}

void
ttt_compat_set_dark (GtkSettings *settings, gboolean dark)
{
  /* Setting it reloads the whole theme, even to the value that it has. */
  if (ttt_compat_get_dark (settings) == dark)
    return;

  if (has_setting (settings, "gtk-interface-color-scheme"))
    g_object_set (settings, "gtk-interface-color-scheme",
                  dark ? COLOR_SCHEME_DARK : COLOR_SCHEME_LIGHT, NULL);
  if (ttt_compat_get_dark (settings) != dark)
    g_object_set (settings, "gtk-application-prefer-dark-theme", dark, NULL);
}

gboolean
ttt_compat_get_high_contrast (GtkSettings *settings)
{
  return get_int_setting (settings, "gtk-interface-contrast") == CONTRAST_MORE;
}

gboolean
ttt_compat_wants_animation (GtkSettings *settings)
{
  return get_int_setting (settings, "gtk-enable-animations") &&
         get_int_setting (settings, "gtk-interface-reduced-motion") != REDUCED_MOTION_REDUCE;
}

#if defined(GDK_WINDOWING_X11) && !GTK_CHECK_VERSION(4, 18, 0)

#include <gdk/x11/gdkx.h>

/* On X11, GTK 4.8 finds no monitor for a popover that points outside them all. It then prints
 * criticals and gives the popover no width. So this one points at the nearest place on a monitor.
 * GTK 4.18 finds one, and deprecates these calls. */
void
ttt_compat_keep_on_screen (GtkPopover *popover)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (popover));
  GtkNative *native = gtk_widget_get_native (parent);
  GdkSurface *surface = gtk_native_get_surface (native);
  GListModel *monitors = gdk_display_get_monitors (gtk_widget_get_display (parent));
  GdkRectangle target = { 0, 0, gtk_widget_get_width (parent), gtk_widget_get_height (parent) };
  int nearest = G_MAXINT;
  double frame_x, frame_y;
  graphene_rect_t bounds;
  Window child;
  int x, y;

  if (!GDK_IS_X11_SURFACE (surface) ||
      !gtk_widget_compute_bounds (parent, GTK_WIDGET (native), &bounds))
    return;

  XTranslateCoordinates (GDK_SURFACE_XDISPLAY (surface), GDK_SURFACE_XID (surface),
                         DefaultRootWindow (GDK_SURFACE_XDISPLAY (surface)), 0, 0, &x, &y, &child);
  gtk_native_get_surface_transform (native, &frame_x, &frame_y);
  x = x / gdk_surface_get_scale_factor (surface) + (int) frame_x + (int) bounds.origin.x;
  y = y / gdk_surface_get_scale_factor (surface) + (int) frame_y + (int) bounds.origin.y;

  for (guint i = 0; i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);
      GdkRectangle area;
      int dx, dy;

      gdk_monitor_get_geometry (monitor, &area);
      dx = CLAMP (x, area.x, area.x + area.width - target.width) - x;
      dy = CLAMP (y, area.y, area.y + area.height - target.height) - y;
      if (ABS (dx) + ABS (dy) < nearest)
        {
          nearest = ABS (dx) + ABS (dy);
          target.x = dx;
          target.y = dy;
        }
    }

  gtk_popover_set_pointing_to (popover, nearest > 0 ? &target : NULL);
}

#else

void
ttt_compat_keep_on_screen (GtkPopover *popover)
{
}

#endif

void
ttt_compat_keep_scrollbars_in_sight (GtkWidget *widget)
{
  if (gtk_widget_get_default_direction () != GTK_TEXT_DIR_RTL)
    return;

  if (GTK_IS_SCROLLED_WINDOW (widget) &&
      !gtk_scrolled_window_get_overlay_scrolling (GTK_SCROLLED_WINDOW (widget)))
    gtk_scrolled_window_set_placement (GTK_SCROLLED_WINDOW (widget), GTK_CORNER_TOP_RIGHT);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    ttt_compat_keep_scrollbars_in_sight (child);
}

static void
add_to_variable (const char *variable, const char *flags)
{
  const char *old = g_getenv (variable);
  g_autofree char *value = g_strjoin (",", flags, old != NULL && *old != '\0' ? old : NULL, NULL);

  g_setenv (variable, value, TRUE);
}

void
ttt_compat_disable_gl (void)
{
  if (gtk_check_version (4, 16, 0) == NULL)
    add_to_variable ("GDK_DISABLE", "gl,vulkan");
  else
    add_to_variable ("GDK_DEBUG", "gl-disable,vulkan-disable");
}

typedef struct
{
  GtkWindow *parent;
  GCancellable *closed;
  TttFileChosenFunc callback;
  gpointer user_data;
  GtkFileChooserAction action;
} FileRequest;

static void
finish_request (FileRequest *request, GFile *file)
{
  gboolean is_wanted = !g_cancellable_is_cancelled (request->closed);

  g_cancellable_cancel (request->closed);
  if (file != NULL && is_wanted)
    request->callback (request->user_data, file);

  g_object_unref (request->closed);
  g_object_unref (request->parent);
  g_free (request);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_file_chosen (GObject *dialog, GAsyncResult *result, gpointer user_data)
{
  FileRequest *request = user_data;
  g_autoptr (GFile) file = NULL;

  if (request->action == GTK_FILE_CHOOSER_ACTION_SAVE)
    file = gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, NULL);
  else if (request->action == GTK_FILE_CHOOSER_ACTION_OPEN)
    file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, NULL);
  else
    file = gtk_file_dialog_select_folder_finish (GTK_FILE_DIALOG (dialog), result, NULL);

  finish_request (request, file);
}

static void
show_chooser (FileRequest *request, const char *title, const char *name, GtkFileFilter *filter)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (dialog, title);
  gtk_file_dialog_set_default_filter (dialog, filter);
  gtk_file_dialog_set_initial_name (dialog, name);

  if (request->action == GTK_FILE_CHOOSER_ACTION_SAVE)
    gtk_file_dialog_save (dialog, request->parent, request->closed, on_file_chosen, request);
  else if (request->action == GTK_FILE_CHOOSER_ACTION_OPEN)
    gtk_file_dialog_open (dialog, request->parent, request->closed, on_file_chosen, request);
  else
    gtk_file_dialog_select_folder (dialog, request->parent, request->closed, on_file_chosen,
                                   request);
}

#else

static void
on_file_chosen (GtkFileChooser *chooser, int response, FileRequest *request)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  g_signal_handlers_disconnect_by_data (request->closed, chooser);
  finish_request (request, file);
  g_object_unref (chooser);
}

static void
close_chooser (GtkNativeDialog *chooser)
{
  gtk_native_dialog_hide (chooser);
  g_signal_emit_by_name (chooser, "response", GTK_RESPONSE_CANCEL);
}

static void
show_chooser (FileRequest *request, const char *title, const char *name, GtkFileFilter *filter)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, request->parent, request->action, NULL, NULL);

  if (filter != NULL)
    gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
  if (name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);

  g_signal_connect (chooser, "response", G_CALLBACK (on_file_chosen), request);
  g_signal_connect_swapped (request->closed, "cancelled", G_CALLBACK (close_chooser), chooser);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

#endif

void
ttt_compat_choose_file (GtkWindow *parent,
                        const char *title,
                        const char *save_name,
                        GtkFileFilter *filter,
                        GCancellable *closed,
                        TttFileChosenFunc callback,
                        gpointer user_data)
{
  FileRequest *request = g_new (FileRequest, 1);

  *request = (FileRequest){ g_object_ref (parent), g_object_ref (closed), callback, user_data,
                            save_name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE
                                              : GTK_FILE_CHOOSER_ACTION_OPEN };
  show_chooser (request, title, save_name, filter);
}

void
ttt_compat_choose_folder (GtkWindow *parent,
                          const char *title,
                          GCancellable *closed,
                          TttFileChosenFunc callback,
                          gpointer user_data)
{
  FileRequest *request = g_new (FileRequest, 1);

  *request = (FileRequest){ g_object_ref (parent), g_object_ref (closed), callback, user_data,
                            GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER };
  show_chooser (request, title, NULL, NULL);
}
