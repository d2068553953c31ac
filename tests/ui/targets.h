#pragma once

#include <gtk/gtk.h>

/* Whether it is pressed, dragged or typed into. */
gboolean is_control (GtkWidget *widget);
