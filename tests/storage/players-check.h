/* What must hold for any bytes in players.json. The fuzzer and the tests both ask. */

#pragma once

#include <glib.h>

/* Asserts that they give either a one-line refusal, or players who can be listed and who survive
 * being written and read again. Returns whether they were accepted. */
gboolean check_players_bytes (const char *bytes, gsize length);
