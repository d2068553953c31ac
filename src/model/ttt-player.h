/* A person with a name, or the computer at a level. Immutable, so safe to share between threads. */

#pragma once

#include <glib-object.h>

#include "engine/search/ttt-buddy.h"
#include "engine/search/ttt-computer.h"

G_BEGIN_DECLS

#define TTT_MAX_NAME_LENGTH 40

#define TTT_NAME_ERROR (ttt_name_error_quark ())

typedef enum
{
  TTT_NAME_ERROR_BLANK,
  TTT_NAME_ERROR_TOO_LONG,
  TTT_NAME_ERROR_NOT_TEXT, /* control characters, or invalid UTF-8 */
} TttNameError;

GQuark ttt_name_error_quark (void);

#define TTT_TYPE_PLAYER (ttt_player_get_type ())
G_DECLARE_FINAL_TYPE (TttPlayer, ttt_player, TTT, PLAYER, GObject)

/* Trims @name and composes its accents. The error is a translated sentence about "a name". */
TttPlayer *ttt_player_new_person (const char *name, GError **error);
/* "Player 1" or "Player 2", for somebody who gave no name. */
TttPlayer *ttt_player_new_unnamed (int number);
/* Buddy is at its first step. */
TttPlayer *ttt_player_new_computer (TttLevel level);
TttPlayer *ttt_player_new_buddy (int step);

/* Whether it is Player 1 or Player 2. */
gboolean ttt_player_is_unnamed (TttPlayer *self);
gboolean ttt_player_is_computer (TttPlayer *self);
/* Only for the computer. */
TttLevel ttt_player_get_level (TttPlayer *self);
gboolean ttt_player_is_buddy (TttPlayer *self);
/* 0 for all but Buddy. */
int ttt_player_get_step (TttPlayer *self);
/* Plain text to show. The computer's name and "Player 1" are translated, so never store this. */
const char *ttt_player_get_name (TttPlayer *self);
/* The same, but "Buddy Computer" for "Buddy": for where no face tells it from a person. */
const char *ttt_player_get_full_name (TttPlayer *self);
/* A person's name for files: the same in every language. */
const char *ttt_player_get_stored_name (TttPlayer *self);
/* Equal for the same person in any letter case, and for the same level in any language. Buddy is
 * one opponent, whatever its step. */
const char *ttt_player_get_key (TttPlayer *self);
gboolean ttt_player_equal (TttPlayer *self, TttPlayer *other);

G_END_DECLS
