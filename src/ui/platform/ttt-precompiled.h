/* GTK's headers are most of the work of compiling a file, so the build reads them once. */

#include <gtk/gtk.h>
