/* What differs between the versions of GTK, from 4.8 on, behind one set of calls. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void ttt_compat_get_color (GtkWidget *widget, GdkRGBA *color);

/* Has a screen reader speak @text at once, if @widget is on screen. News goes by the narrator. */
void ttt_compat_announce (GtkWidget *widget, const char *text);
/* Before GTK 4.10 a toggle button is a push button to a screen reader, which gives no state for
 * one. This puts the state in its description. One that is no switch is one of a choice. */
void ttt_compat_expose_state (GtkToggleButton *button, gboolean is_switch);
/* Before GTK 4.10 a dialog loses its role, and is then not showing to a screen reader, which takes
 * no news from it. Call in its instance init. */
void ttt_compat_expose_dialog (GtkWindow *dialog);

/* Whether the window is minimised, or the desktop says that it is out of sight. */
gboolean ttt_compat_is_hidden (GdkToplevel *toplevel);

gboolean ttt_compat_get_dark (GtkSettings *settings);
void ttt_compat_set_dark (GtkSettings *settings, gboolean dark);
gboolean ttt_compat_get_high_contrast (GtkSettings *settings);
gboolean ttt_compat_wants_animation (GtkSettings *settings);

/* For an older GTK, which fails to open @popover while its parent is off the screen. Call each time
 * before it is shown. */
void ttt_compat_keep_on_screen (GtkPopover *popover);

/* From right to left, GTK 4.8 puts a scrollbar that takes room beyond its window's left edge. This
 * moves those within @widget to the right. */
void ttt_compat_keep_scrollbars_in_sight (GtkWidget *widget);

/* Keeps GDK from loading the GL and Vulkan libraries. Call before GTK is initialised. */
void ttt_compat_disable_gl (void);

/* Not called if the chooser is dismissed, or its parent is gone. */
typedef void (*TttFileChosenFunc) (gpointer user_data, GFile *file);

/* For ttt_dialog_choose_file (). Cancelling @closed closes the chooser, and closing the chooser
 * cancels @closed. */
void ttt_compat_choose_file (GtkWindow *parent,
                             const char *title,
                             const char *save_name,
                             GtkFileFilter *filter,
                             GCancellable *closed,
                             TttFileChosenFunc callback,
                             gpointer user_data);
void ttt_compat_choose_folder (GtkWindow *parent,
                               const char *title,
                               GCancellable *closed,
                               TttFileChosenFunc callback,
                               gpointer user_data);

G_END_DECLS
