#include "ui/ttt-appearance.h"

#include "ui/widgets/ttt-compat.h"
#include "ui/widgets/ttt-resources.h"

#define PORTAL_NAME "org.freedesktop.portal.Desktop"
#define PORTAL_PATH "/org/freedesktop/portal/desktop"
#define PORTAL_INTERFACE "org.freedesktop.portal.Settings"
#define PORTAL_NAMESPACE "org.freedesktop.appearance"

#define PORTAL_SCHEME_DARK 1
#define PORTAL_SCHEME_LIGHT 2
#define PORTAL_CONTRAST_HIGH 1

/* Later sheets override earlier ones. */
typedef enum
{
  SHEET_BASE,
  SHEET_DARK,
  SHEET_HIGH_CONTRAST,
  N_SHEETS
} Sheet;

static const char *const sheet_paths[N_SHEETS] = {
  TTT_RESOURCE_PATH "/style/style.css",
  TTT_RESOURCE_PATH "/style/style-dark.css",
  TTT_RESOURCE_PATH "/style/style-hc.css",
};

struct _TttAppearance
{
  GObject parent_instance;

  GtkCssProvider *sheets[N_SHEETS]; /* NULL while not in use */

  gboolean dark_by_default; /* where the portal has no preference, or there is no portal */
  gboolean portal_high_contrast;

  GDBusConnection *bus;
  GCancellable *cancellable;
  guint subscription;
};

G_DEFINE_FINAL_TYPE (TttAppearance, ttt_appearance, G_TYPE_OBJECT)

static void
use_sheet (TttAppearance *self, Sheet sheet, gboolean use)
{
  GdkDisplay *display = gdk_display_get_default ();

  if (use && self->sheets[sheet] == NULL)
    {
      self->sheets[sheet] = gtk_css_provider_new ();
      gtk_css_provider_load_from_resource (self->sheets[sheet], sheet_paths[sheet]);
      gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (self->sheets[sheet]),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + sheet);
    }
  else if (!use && self->sheets[sheet] != NULL)
    {
      gtk_style_context_remove_provider_for_display (display,
                                                     GTK_STYLE_PROVIDER (self->sheets[sheet]));
      g_clear_object (&self->sheets[sheet]);
    }
}

static void
update_sheets (TttAppearance *self)
{
  GtkSettings *settings = gtk_settings_get_default ();
  const char *forced_theme = g_getenv ("GTK_THEME");
  g_autofree char *chosen_theme = NULL;
  g_autofree char *theme = NULL;

  g_object_get (settings, "gtk-theme-name", &chosen_theme, NULL);
  theme = g_ascii_strdown (forced_theme != NULL   ? forced_theme
                           : chosen_theme != NULL ? chosen_theme
                                                  : "",
                           -1);

  /* Desktops without a portal say both things through the theme's name. */
  use_sheet (self, SHEET_DARK,
             ttt_compat_get_dark (settings) || strstr (theme, "dark") != NULL ||
                 strstr (theme, "inverse") != NULL);
  use_sheet (self, SHEET_HIGH_CONTRAST,
             self->portal_high_contrast || strstr (theme, "highcontrast") != NULL ||
                 strstr (theme, "-hc") != NULL || strstr (theme, ":hc") != NULL);
}

static void
apply_portal_setting (TttAppearance *self, const char *key, GVariant *value)
{
  guint32 choice;

  if (!g_variant_is_of_type (value, G_VARIANT_TYPE_UINT32))
    return;

  choice = g_variant_get_uint32 (value);

  if (g_str_equal (key, "color-scheme"))
    {
      /* GTK may have had its dark start from this same portal, which is then no default. */
      if (choice == PORTAL_SCHEME_DARK)
        self->dark_by_default = FALSE;

      ttt_compat_set_dark (gtk_settings_get_default (),
                           choice == PORTAL_SCHEME_DARK ||
                               (choice != PORTAL_SCHEME_LIGHT && self->dark_by_default));
    }
  else if (g_str_equal (key, "contrast"))
    {
      self->portal_high_contrast = choice == PORTAL_CONTRAST_HIGH;
      update_sheets (self);
    }
}

static void
on_portal_changed (GDBusConnection *bus,
                   const char *sender,
                   const char *path,
                   const char *interface,
                   const char *signal,
                   GVariant *parameters,
                   gpointer user_data)
{
  g_autoptr (GVariant) value = NULL;
  const char *key;

  if (!g_variant_is_of_type (parameters, G_VARIANT_TYPE ("(ssv)")))
    return;

  g_variant_get (parameters, "(&s&sv)", NULL, &key, &value);
  apply_portal_setting (user_data, key, value);
}

static void
on_portal_read (GObject *bus, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);
  g_autoptr (GVariant) namespaces = NULL;
  g_autoptr (GVariantIter) settings = NULL;
  const char *key;
  GVariant *value;

  /* Many desktops have no portal. */
  if (reply == NULL)
    return;

  namespaces = g_variant_get_child_value (reply, 0);
  if (!g_variant_lookup (namespaces, PORTAL_NAMESPACE, "a{sv}", &settings))
    return;

  while (g_variant_iter_loop (settings, "{&sv}", &key, &value))
    apply_portal_setting (user_data, key, value);
}

static void
watch_portal (TttAppearance *self, GDBusConnection *bus)
{
  self->bus = g_object_ref (bus);
  self->cancellable = g_cancellable_new ();
  self->subscription = g_dbus_connection_signal_subscribe (
      bus, PORTAL_NAME, PORTAL_INTERFACE, "SettingChanged", PORTAL_PATH, PORTAL_NAMESPACE,
      G_DBUS_SIGNAL_FLAGS_NONE, on_portal_changed, self, NULL);

  g_dbus_connection_call (bus, PORTAL_NAME, PORTAL_PATH, PORTAL_INTERFACE, "ReadAll",
                          g_variant_new_parsed ("([%s],)", PORTAL_NAMESPACE),
                          G_VARIANT_TYPE ("(a{sa{sv}})"), G_DBUS_CALL_FLAGS_NONE, -1,
                          self->cancellable, on_portal_read, self);
}

static void
ttt_appearance_finalize (GObject *object)
{
  TttAppearance *self = TTT_APPEARANCE (object);

  if (self->bus != NULL)
    {
      g_cancellable_cancel (self->cancellable);
      g_dbus_connection_signal_unsubscribe (self->bus, self->subscription);
      g_clear_object (&self->cancellable);
      g_clear_object (&self->bus);
    }

  for (Sheet sheet = 0; sheet < N_SHEETS; sheet++)
    use_sheet (self, sheet, FALSE);

  G_OBJECT_CLASS (ttt_appearance_parent_class)->finalize (object);
}

static void
ttt_appearance_class_init (TttAppearanceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_appearance_finalize;
}

static void
ttt_appearance_init (TttAppearance *self)
{
}

TttAppearance *
ttt_appearance_new (GDBusConnection *bus)
{
  TttAppearance *self = g_object_new (TTT_TYPE_APPEARANCE, NULL);
  GtkSettings *settings = gtk_settings_get_default ();

  self->dark_by_default = ttt_compat_get_dark (settings);
  if (bus != NULL)
    watch_portal (self, bus);

  g_signal_connect_object (settings, "notify", G_CALLBACK (update_sheets), self, G_CONNECT_SWAPPED);
  use_sheet (self, SHEET_BASE, TRUE);
  update_sheets (self);
  return self;
}
