#include "model/ttt-player.h"

#include <glib/gi18n.h>

#include "model/ttt-keywords.h"
#include "model/ttt-trim.h"

struct _TttPlayer
{
  GObject parent_instance;

  gboolean is_computer;
  TttLevel level;
  int step;
  char *name;
  const char *default_name; /* what to show instead of a name that nobody chose */
  char *key;
};

G_DEFINE_FINAL_TYPE (TttPlayer, ttt_player, G_TYPE_OBJECT)

/* Stored in English and translated for show, so that no file depends on the language. */
static const char *const default_names[] = { N_ ("Player 1"), N_ ("Player 2") };

GQuark
ttt_name_error_quark (void)
{
  return g_quark_from_static_string ("ttt-name-error");
}

static void
ttt_player_finalize (GObject *object)
{
  TttPlayer *self = TTT_PLAYER (object);

  g_free (self->name);
  g_free (self->key);

  G_OBJECT_CLASS (ttt_player_parent_class)->finalize (object);
}

static void
ttt_player_class_init (TttPlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_player_finalize;
}

static void
ttt_player_init (TttPlayer *self)
{
}

static gboolean
has_type (const char *text, GUnicodeType type)
{
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if (g_unichar_type (g_utf8_get_char (p)) == type)
      return TRUE;

  return FALSE;
}

static char *
clean_name (const char *name, GError **error)
{
  g_autofree char *trimmed = NULL;
  g_autofree char *clean = NULL;

  if (g_utf8_validate (name, -1, NULL))
    {
      trimmed = ttt_trim (name);
      /* Composing takes quadratic time, and cannot bring so long a name within the limit. */
      if (g_utf8_strlen (trimmed, -1) >
          (glong) TTT_MAX_NAME_LENGTH * G_UNICHAR_MAX_DECOMPOSITION_LENGTH)
        clean = g_steal_pointer (&trimmed);
      else
        clean = g_utf8_normalize (trimmed, -1, G_NORMALIZE_NFC);
    }

  if (clean == NULL || has_type (clean, G_UNICODE_CONTROL) ||
      has_type (clean, G_UNICODE_LINE_SEPARATOR) || has_type (clean, G_UNICODE_PARAGRAPH_SEPARATOR))
    g_set_error_literal (error, TTT_NAME_ERROR, TTT_NAME_ERROR_NOT_TEXT,
                         _ ("A name cannot hold line breaks or control characters"));
  else if (*clean == '\0')
    g_set_error_literal (error, TTT_NAME_ERROR, TTT_NAME_ERROR_BLANK, _ ("A name cannot be blank"));
  else if (g_utf8_strlen (clean, -1) > TTT_MAX_NAME_LENGTH)
    g_set_error (error, TTT_NAME_ERROR, TTT_NAME_ERROR_TOO_LONG,
                 ngettext ("A name can have at most %d character",
                           "A name can have at most %d characters", TTT_MAX_NAME_LENGTH),
                 TTT_MAX_NAME_LENGTH);
  else
    return g_steal_pointer (&clean);

  return NULL;
}

TttPlayer *
ttt_player_new_person (const char *name, GError **error)
{
  g_autofree char *folded = NULL;
  g_autofree char *composed = NULL;
  TttPlayer *self;
  char *clean;

  g_return_val_if_fail (name != NULL, NULL);

  clean = clean_name (name, error);
  if (clean == NULL)
    return NULL;

  folded = g_utf8_casefold (clean, -1);
  composed = g_utf8_normalize (folded, -1, G_NORMALIZE_NFC);

  self = g_object_new (TTT_TYPE_PLAYER, NULL);
  self->name = clean;
  self->key = g_strconcat ("person:", composed, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (default_names); i++)
    if (g_str_equal (clean, default_names[i]))
      self->default_name = _ (default_names[i]);

  return self;
}

TttPlayer *
ttt_player_new_unnamed (int number)
{
  g_return_val_if_fail (number == 1 || number == 2, NULL);

  return ttt_player_new_person (default_names[number - 1], NULL);
}

gboolean
ttt_player_is_unnamed (TttPlayer *self)
{
  for (gsize i = 0; !ttt_player_is_computer (self) && i < G_N_ELEMENTS (default_names); i++)
    if (g_ascii_strcasecmp (self->name, default_names[i]) == 0)
      return TRUE;

  return FALSE;
}

TttPlayer *
ttt_player_new_computer (TttLevel level)
{
  static const char *const names[] = {
    /* Translators: the name of a computer player. It stands in sentences, like any name. */
    N_ ("Easy Computer"),
    N_ ("Medium Computer"),
    N_ ("Hard Computer"),
    /* Translators: the name of the friendly robot that grows with the player. */
    N_ ("Buddy"),
  };
  TttPlayer *self;

  g_return_val_if_fail (level < G_N_ELEMENTS (names), NULL);

  self = g_object_new (TTT_TYPE_PLAYER, NULL);
  self->is_computer = TRUE;
  self->level = level;
  self->step = level == TTT_LEVEL_BUDDY ? TTT_BUDDY_FIRST_STEP : 0;
  self->name = g_strdup (_ (names[level]));
  self->key = g_strconcat ("computer:", ttt_level_keywords[level], NULL);
  return self;
}

TttPlayer *
ttt_player_new_buddy (int step)
{
  TttPlayer *self;

  g_return_val_if_fail (step >= TTT_BUDDY_FIRST_STEP && step <= TTT_BUDDY_LAST_STEP, NULL);

  self = ttt_player_new_computer (TTT_LEVEL_BUDDY);
  self->step = step;
  return self;
}

gboolean
ttt_player_is_computer (TttPlayer *self)
{
  g_return_val_if_fail (TTT_IS_PLAYER (self), FALSE);

  return self->is_computer;
}

TttLevel
ttt_player_get_level (TttPlayer *self)
{
  g_return_val_if_fail (ttt_player_is_computer (self), TTT_LEVEL_EASY);

  return self->level;
}

gboolean
ttt_player_is_buddy (TttPlayer *self)
{
  return ttt_player_is_computer (self) && self->level == TTT_LEVEL_BUDDY;
}

int
ttt_player_get_step (TttPlayer *self)
{
  g_return_val_if_fail (TTT_IS_PLAYER (self), 0);

  return self->step;
}

const char *
ttt_player_get_name (TttPlayer *self)
{
  g_return_val_if_fail (TTT_IS_PLAYER (self), "");

  return self->default_name != NULL ? self->default_name : self->name;
}

const char *
ttt_player_get_full_name (TttPlayer *self)
{
  /* Translators: Buddy's name in plain text, and where a person is called Buddy too. */
  return ttt_player_is_buddy (self) ? _ ("Buddy Computer") : ttt_player_get_name (self);
}

const char *
ttt_player_get_stored_name (TttPlayer *self)
{
  g_return_val_if_fail (!ttt_player_is_computer (self), "");

  return self->name;
}

const char *
ttt_player_get_key (TttPlayer *self)
{
  g_return_val_if_fail (TTT_IS_PLAYER (self), "");

  return self->key;
}

gboolean
ttt_player_equal (TttPlayer *self, TttPlayer *other)
{
  return g_str_equal (ttt_player_get_key (self), ttt_player_get_key (other));
}
