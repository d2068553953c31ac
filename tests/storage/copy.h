/* A running copy of the game, as far as its players go. */

#pragma once

#include "fixtures.h"
#include "model/players/ttt-people-edit.h"

#define PLAYERS "players.json"

typedef struct
{
  TttStore *store;
  TttPeople *people;
  GString *notices;
} Copy;

Copy *copy_launch (const char *folder);
void copy_quit (Copy *copy);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Copy, copy_quit)

/* Lasts until the end of the test. */
TttPlayer *person (const char *name);
guint count_players (Copy *copy);
void rename_player (Copy *copy, const char *from, const char *to);
