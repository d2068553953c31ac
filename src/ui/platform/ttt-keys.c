#include "ui/platform/ttt-keys.h"

/* The code of each row's first key, which is the same under X11 and Wayland. */
static const struct
{
  guint first_keycode;
  const char *keys;
} us_rows[] = {
  { 10, "1234567890" },
  { 24, "qwertyuiop" },
  { 38, "asdfghjkl" },
  { 52, "zxcvbnm" },
};

static char
find_us_key (guint keycode)
{
  for (gsize i = 0; i < G_N_ELEMENTS (us_rows); i++)
    if (keycode - us_rows[i].first_keycode < strlen (us_rows[i].keys))
      return us_rows[i].keys[keycode - us_rows[i].first_keycode];

  return '\0';
}

static gboolean
on_key_pressed (GtkEventController *controller,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                TttKeyFunc func)
{
  GtkWindow *window = GTK_WINDOW (gtk_event_controller_get_widget (controller));
  GdkModifierType modifiers = state & gtk_accelerator_get_default_mod_mask ();
  gunichar typed = g_unichar_tolower (gdk_keyval_to_unicode (keyval));
  gboolean is_ascii = typed < 0x80;
  char in_its_place = find_us_key (keycode);

  /* Where a digit needs Shift, that is no modifier. */
  if (is_ascii && g_ascii_isdigit (typed))
    return func (window, (char) typed, modifiers & ~GDK_SHIFT_MASK);
  if (is_ascii && g_ascii_isalpha (typed))
    return func (window, (char) typed, modifiers);

  /* A Latin layout with punctuation in a letter's place has that letter elsewhere. */
  if (g_ascii_isdigit (in_its_place) || (in_its_place != '\0' && !is_ascii))
    return func (window, in_its_place, modifiers);

  return GDK_EVENT_PROPAGATE;
}

void
ttt_keys_connect (GtkWindow *window, TttKeyFunc func)
{
  GtkEventController *controller = gtk_event_controller_key_new ();

  g_signal_connect (controller, "key-pressed", G_CALLBACK (on_key_pressed), func);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}
