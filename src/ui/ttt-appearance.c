#include "ui/ttt-appearance.h"

#include "ui/paint/ttt-palette.h"
#include "ui/platform/ttt-compat.h"
#include "ui/platform/ttt-resources.h"

#define PORTAL_NAME "org.freedesktop.portal.Desktop"
#define PORTAL_PATH "/org/freedesktop/portal/desktop"
#define PORTAL_INTERFACE "org.freedesktop.portal.Settings"
#define PORTAL_NAMESPACE "org.freedesktop.appearance"

#define PORTAL_SCHEME_DARK 1
#define PORTAL_SCHEME_LIGHT 2
#define PORTAL_CONTRAST_HIGH 1
#define PORTAL_MOTION_REDUCED 1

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
  char *theme;              /* the one that the desktop asks for */
  guint32 portal_scheme;
  gboolean portal_high_contrast;
  gboolean stopped_animations;

  GDBusConnection *bus;
  GCancellable *cancellable;
  guint subscription;
};

G_DEFINE_FINAL_TYPE (TttAppearance, ttt_appearance, G_TYPE_OBJECT)

static void
use_sheet (TttAppearance *self, Sheet sheet, gboolean use)
{
  GdkDisplay *display = gdk_display_get_default ();

  if (use == (self->sheets[sheet] != NULL))
    return;

  if (use)
    {
      self->sheets[sheet] = gtk_css_provider_new ();
      gtk_css_provider_load_from_resource (self->sheets[sheet], sheet_paths[sheet]);
      gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (self->sheets[sheet]),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + sheet);
    }
  else
    {
      gtk_style_context_remove_provider_for_display (display,
                                                     GTK_STYLE_PROVIDER (self->sheets[sheet]));
      g_clear_object (&self->sheets[sheet]);
    }

  ttt_palette_reload ();
}

static gboolean
theme_says (TttAppearance *self, const char *pattern)
{
  return g_regex_match_simple (pattern, self->theme, G_REGEX_CASELESS, 0);
}

static void
update_contrast (TttAppearance *self)
{
  use_sheet (self, SHEET_HIGH_CONTRAST,
             self->portal_high_contrast || theme_says (self, "highcontrast|[-:]hc") ||
                 ttt_compat_get_high_contrast (gtk_settings_get_default ()));
}

/* Desktops without a portal ask for the dark style through the theme's name. */
static void
update_scheme (TttAppearance *self)
{
  gboolean dark = self->portal_scheme == PORTAL_SCHEME_DARK ||
                  (self->portal_scheme != PORTAL_SCHEME_LIGHT &&
                   (self->dark_by_default || theme_says (self, "dark|inverse")));

  ttt_compat_set_dark (gtk_settings_get_default (), dark);
  use_sheet (self, SHEET_DARK, dark);
}

/* The game stands on GTK's own theme, the only one that is sure to be there and to have a dark
 * form. The desktop's theme only says which style is wanted. */
static void
follow_theme (TttAppearance *self, const char *theme)
{
  GtkSettings *settings = gtk_settings_get_default ();
  g_autofree char *in_use = NULL;

  g_object_get (settings, "gtk-theme-name", &in_use, NULL);
  g_free (self->theme);
  self->theme = g_strdup (theme != NULL ? theme : in_use != NULL ? in_use : "");

  /* Setting it reloads the whole theme. */
  if (g_strcmp0 (in_use, "Adwaita") != 0 && g_strcmp0 (in_use, "Default") != 0)
    g_object_set (settings, "gtk-theme-name", "Default", NULL);

  update_scheme (self);
  update_contrast (self);
}

static void
on_desktop_setting_changed (TttAppearance *self, const char *name, GdkDisplay *display)
{
  g_auto (GValue) value = G_VALUE_INIT;

  g_value_init (&value, G_TYPE_STRING);
  if (g_str_equal (name, "gtk-theme-name") && gdk_display_get_setting (display, name, &value))
    follow_theme (self, g_value_get_string (&value));
}

/* On X11, GTK does not pass this on by itself. */
static void
reduce_motion (TttAppearance *self, gboolean reduce)
{
  GtkSettings *settings = gtk_settings_get_default ();

  if (reduce && ttt_compat_wants_animation (settings))
    {
      g_object_set (settings, "gtk-enable-animations", FALSE, NULL);
      self->stopped_animations = TRUE;
    }
  else if (!reduce && self->stopped_animations)
    {
      gtk_settings_reset_property (settings, "gtk-enable-animations");
      self->stopped_animations = FALSE;
    }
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

      self->portal_scheme = choice;
      update_scheme (self);
    }
  else if (g_str_equal (key, "contrast"))
    {
      self->portal_high_contrast = choice == PORTAL_CONTRAST_HIGH;
      update_contrast (self);
    }
  else if (g_str_equal (key, "reduced-motion"))
    {
      reduce_motion (self, choice == PORTAL_MOTION_REDUCED);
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
  g_free (self->theme);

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
ttt_appearance_new (GDBusConnection *bus, const char *forced_theme)
{
  TttAppearance *self = g_object_new (TTT_TYPE_APPEARANCE, NULL);
  GtkSettings *settings = gtk_settings_get_default ();

  self->dark_by_default = ttt_compat_get_dark (settings);
  if (bus != NULL)
    watch_portal (self, bus);

  use_sheet (self, SHEET_BASE, TRUE);
  follow_theme (self, forced_theme);

  g_signal_connect_object (settings, "notify", G_CALLBACK (update_contrast), self,
                           G_CONNECT_SWAPPED);
  if (forced_theme == NULL)
    g_signal_connect_object (gdk_display_get_default (), "setting-changed",
                             G_CALLBACK (on_desktop_setting_changed), self, G_CONNECT_SWAPPED);

  return self;
}
