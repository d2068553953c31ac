#include "ui/platform/ttt-clock.h"

#include <langinfo.h>
#include <string.h>

#include "text/ttt-phrases.h"

#define SCHEMA "org.gnome.desktop.interface"
#define KEY "clock-format"

struct _TttClock
{
  GObject parent_instance;

  GTimeZone *zone;
  TttHours hours;
};

G_DEFINE_FINAL_TYPE (TttClock, ttt_clock, G_TYPE_OBJECT)

static GParamSpec *twelve_hour_property;

static TttHours
get_locale_hours (void)
{
  const char *format = nl_langinfo (T_FMT);

  return strpbrk (format, "Ilr") != NULL ? TTT_HOURS_12 : TTT_HOURS_24;
}

/* Other desktops have GNOME's key too, but there its default of 24 hours is nobody's choice. */
static gboolean
is_gnome (void)
{
  const char *desktops = g_getenv ("XDG_CURRENT_DESKTOP");

  return desktops != NULL && strstr (desktops, "GNOME") != NULL;
}

static TttHours
parse_hours (const char *format)
{
  return g_str_equal (format, "12h") ? TTT_HOURS_12 : TTT_HOURS_24;
}

static TttHours
read_hours (void)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettings) settings = NULL;
  g_autoptr (GVariant) format = NULL;
  GSettingsSchemaSource *source = g_settings_schema_source_get_default ();

  if (source != NULL)
    schema = g_settings_schema_source_lookup (source, SCHEMA, TRUE);
  if (schema == NULL)
    return get_locale_hours ();

  settings = g_settings_new_full (schema, NULL, NULL);
  format = (is_gnome () ? g_settings_get_value : g_settings_get_user_value) (settings, KEY);
  return format != NULL ? parse_hours (g_variant_get_string (format, NULL)) : get_locale_hours ();
}

static void
on_portal_read (GObject *bus, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TttClock) self = user_data;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);
  g_autoptr (GVariant) schemas = reply != NULL ? g_variant_get_child_value (reply, 0) : NULL;
  g_autoptr (GVariant) keys =
      schemas != NULL ? g_variant_lookup_value (schemas, SCHEMA, G_VARIANT_TYPE_VARDICT) : NULL;
  const char *format;
  TttHours hours;

  /* Many desktops have no portal. */
  if (keys == NULL || !g_variant_lookup (keys, KEY, "&s", &format))
    return;

  hours = parse_hours (format);
  if (hours != self->hours && (hours == TTT_HOURS_12 || is_gnome ()))
    {
      self->hours = hours;
      g_object_notify_by_pspec (G_OBJECT (self), twelve_hour_property);
    }
}

/* In a sandbox, only the portal knows the desktop's settings. */
static void
ask_portal (TttClock *self, GDBusConnection *bus)
{
  g_dbus_connection_call (bus, "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                          "org.freedesktop.portal.Settings", "ReadAll",
                          g_variant_new_parsed ("([%s],)", SCHEMA), G_VARIANT_TYPE ("(a{sa{sv}})"),
                          G_DBUS_CALL_FLAGS_NONE, -1, NULL, on_portal_read, g_object_ref (self));
}

static void
ttt_clock_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (pspec == twelve_hour_property)
    g_value_set_boolean (value, TTT_CLOCK (object)->hours == TTT_HOURS_12);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ttt_clock_finalize (GObject *object)
{
  g_time_zone_unref (TTT_CLOCK (object)->zone);

  G_OBJECT_CLASS (ttt_clock_parent_class)->finalize (object);
}

static void
ttt_clock_class_init (TttClockClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ttt_clock_get_property;
  object_class->finalize = ttt_clock_finalize;

  twelve_hour_property = g_param_spec_boolean ("twelve-hour", NULL, NULL, FALSE,
                                               G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, twelve_hour_property);
}

static void
ttt_clock_init (TttClock *self)
{
  self->zone = g_time_zone_new_local ();
  self->hours = read_hours ();
}

TttClock *
ttt_clock_new (void)
{
  TttClock *self = g_object_new (TTT_TYPE_CLOCK, NULL);
  GDBusConnection *bus = g_application_get_dbus_connection (g_application_get_default ());

  if (bus != NULL)
    ask_portal (self, bus);

  return self;
}

char *
ttt_clock_describe (TttClock *self, GDateTime *time)
{
  g_autoptr (GDateTime) now = g_date_time_new_now (self->zone);

  return ttt_phrases_when (time, now, self->hours);
}
