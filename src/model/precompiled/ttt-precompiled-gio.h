/* GIO's headers are much of the work of compiling a file, so the build reads them once. */

#include <gio/gio.h>
