/* Tells ThreadSanitizer of the order that GTask guarantees, which it cannot see for itself because
 * GLib locks with bare futexes: the start comes before the work, the work before the result is
 * read, and every unref before the finalisation. ./dev test-threads preloads this. */

#define _GNU_SOURCE

#include <dlfcn.h>
#include <gio/gio.h>

/* From <sanitizer/tsan_interface.h>, which only some compilers install. */
void __tsan_acquire (void *address);
void __tsan_release (void *address);

#define REAL(function) ((__typeof__ (&(function))) dlsym (RTLD_NEXT, #function))

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GTaskThreadFunc function = g_object_get_data (G_OBJECT (task), "thread-function");

  __tsan_acquire (task);
  function (task, source, data, cancellable);
  __tsan_release (task);
}

static void
on_finalise (gpointer data, GObject *task)
{
  __tsan_acquire (task);
}

void
g_task_run_in_thread (GTask *task, GTaskThreadFunc task_func)
{
  g_object_set_data (G_OBJECT (task), "thread-function", task_func);
  g_object_weak_ref (G_OBJECT (task), on_finalise, NULL);
  __tsan_release (task);
  REAL (g_task_run_in_thread) (task, work);
}

gboolean
g_task_propagate_boolean (GTask *task, GError **error)
{
  __tsan_acquire (task);
  return REAL (g_task_propagate_boolean) (task, error);
}

gpointer
g_task_propagate_pointer (GTask *task, GError **error)
{
  __tsan_acquire (task);
  return REAL (g_task_propagate_pointer) (task, error);
}

void
g_object_unref (gpointer object)
{
  if (G_IS_TASK (object))
    __tsan_release (object);
  REAL (g_object_unref) (object);
}
