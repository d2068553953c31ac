/* What the New Game dialog asks for, and how that is remembered and becomes a series. */

#pragma once

#include <gio/gio.h>

#include "model/ttt-game.h"

G_BEGIN_DECLS

typedef struct
{
  gboolean two_players;
  char *names[2]; /* as typed; blank for the default */
  TttLevel level;
  TttVariant variant;
  TttStarter starter;
  TttSide side; /* the person's, against the computer */
} TttOptions;

/* The last options chosen. Names that are no good are left blank. */
TttOptions ttt_options_load (GSettings *settings);
void ttt_options_save (const TttOptions *self, GSettings *settings);
void ttt_options_clear (TttOptions *self);

/* Returns what is wrong with names[@index] as a sentence, owned by the caller, or NULL. */
char *ttt_options_check_name (const TttOptions *self, int index);
/* Begins a series. Both names must have passed their check. */
void ttt_options_start (const TttOptions *self, TttGame *game);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TttOptions, ttt_options_clear)

G_END_DECLS
