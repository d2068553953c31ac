/* A GIO module that names, as the game exits, each of its objects that was never finalised.
 *
 * LeakSanitizer misses a leaked widget, which GObject's own tables still point to, and
 * distributions build GObject without its instance counts.
 */

#include <gio/gio.h>
#include <stdlib.h>

/* Kept so that LeakSanitizer sees that it is still in use. */
static GIOModule *volatile loaded_module;

static void (*plain_constructed) (GObject *object);

static GHashTable *living;
G_LOCK_DEFINE_STATIC (living);

static void
on_finalised (gpointer object)
{
  G_LOCK (living);
  g_hash_table_remove (living, object);
  G_UNLOCK (living);
}

static void
counting_constructed (GObject *object)
{
  plain_constructed (object);

  if (!g_str_has_prefix (G_OBJECT_TYPE_NAME (object), "Ttt"))
    return;

  G_LOCK (living);
  g_hash_table_add (living, object);
  G_UNLOCK (living);
  g_object_set_data_full (object, "census", object, on_finalised);
}

static void
report (void)
{
  GHashTableIter iter;
  gpointer object;

  G_LOCK (living);
  g_hash_table_iter_init (&iter, living);
  while (g_hash_table_iter_next (&iter, &object, NULL))
    g_printerr ("Never finalised: a %s\n", G_OBJECT_TYPE_NAME (object));
  if (g_hash_table_size (living) > 0)
    _Exit (EXIT_FAILURE);
  G_UNLOCK (living);
}

/* GIO loads its modules as GTK starts, before the game's classes inherit from these two. */
void
g_io_module_load (GIOModule *module)
{
  GObjectClass *object_class = g_type_class_ref (G_TYPE_OBJECT);
  GObjectClass *unowned_class = g_type_class_ref (G_TYPE_INITIALLY_UNOWNED);

  /* GIO would unload a module that offers it nothing. */
  g_type_module_use (G_TYPE_MODULE (module));
  loaded_module = module;

  living = g_hash_table_new (NULL, NULL);
  plain_constructed = object_class->constructed;
  object_class->constructed = unowned_class->constructed = counting_constructed;

  if (atexit (report) != 0)
    g_error ("The census could not be registered");
}

void
g_io_module_unload (GIOModule *module)
{
}
