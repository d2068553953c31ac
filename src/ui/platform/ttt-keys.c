#include "ui/platform/ttt-keys.h"

/* GDK finds a shortcut's letter only in another installed layout, and Greek may be the only one.
 * These are the codes of each row's first key, which are the same under X11 and Wayland. */
static const struct
{
  guint first_keycode;
  const char *keys;
} us_rows[] = {
  { 10, "1234567890" }, { 24, "qwertyuiop" }, { 38, "asdfghjkl" }, { 52, "zxcvbnm" }, { 61, "?" },
};

static char
find_us_key (guint keycode)
{
  for (gsize i = 0; i < G_N_ELEMENTS (us_rows); i++)
    if (keycode - us_rows[i].first_keycode < strlen (us_rows[i].keys))
      return us_rows[i].keys[keycode - us_rows[i].first_keycode];

  return '\0';
}

/* Whether a key of the layout in use types @key, with or without Shift. */
static gboolean
layout_has (GdkEvent *event, char key)
{
  g_autofree GdkKeymapKey *places = NULL;
  int n_places = 0;

  gdk_display_map_keyval (gdk_event_get_display (event), gdk_unicode_to_keyval (key), &places,
                          &n_places);
  for (int i = 0; i < n_places; i++)
    if (places[i].group == (int) gdk_key_event_get_layout (event) && places[i].level <= 1)
      return TRUE;

  return FALSE;
}

/* A key that types no Latin letter or digit counts as the one in its place on a US keyboard, unless
 * the layout has that letter elsewhere. */
static char
read_key (GdkEvent *event, GdkModifierType *modifiers)
{
  gunichar typed = gdk_keyval_to_unicode (gdk_key_event_get_keyval (event));
  char key = find_us_key (gdk_key_event_get_keycode (event));
  gboolean is_typed = typed < 0x80 && g_ascii_isalnum (typed);

  *modifiers = gdk_event_get_modifier_state (event) & gtk_accelerator_get_default_mod_mask ();

  if (is_typed)
    key = g_ascii_tolower ((char) typed);
  else if (key == '\0' || (!g_ascii_isdigit (key) && layout_has (event, key)))
    return '\0';

  /* Where a key needs Shift, that is no modifier. */
  if (key == '?' || (is_typed && g_ascii_isdigit (key)))
    *modifiers &= ~GDK_SHIFT_MASK;

  return key;
}

char
ttt_keys_get_plain (GdkEvent *event)
{
  GdkModifierType modifiers;
  char key = read_key (event, &modifiers);

  if (modifiers != 0 || !g_ascii_isalnum (key))
    return '\0';

  return key;
}

gboolean
ttt_keys_match (GdkEvent *event, const char *accelerator)
{
  GdkModifierType wanted;
  GdkModifierType held;
  guint keyval;
  char key = read_key (event, &held);

  gtk_accelerator_parse (accelerator, &keyval, &wanted);
  if (key != '\0')
    return gdk_unicode_to_keyval (key) == keyval && held == wanted;

  return gdk_key_event_matches (event, keyval, wanted) != GDK_KEY_MATCH_NONE;
}

static gboolean
on_key_pressed (GtkEventController *controller,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                TttKeyFunc func)
{
  return func (gtk_event_controller_get_widget (controller),
               gtk_event_controller_get_current_event (controller));
}

void
ttt_keys_connect (gpointer widget, TttKeyFunc func)
{
  GtkEventController *controller = gtk_event_controller_key_new ();

  g_signal_connect (controller, "key-pressed", G_CALLBACK (on_key_pressed), func);
  gtk_widget_add_controller (widget, controller);
}
