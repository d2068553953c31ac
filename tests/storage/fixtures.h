/* What the storage tests share. Strings and matches that are returned belong to the caller. */

#pragma once

#include "storage/ttt-store.h"

#define CURRENT "current-match.json"
#define LAST "last-match.json"

/* Moves on the classic board, a digit for each cell, with X first. */
#define X_WINS "03142"
#define O_WINS "031485"
#define DRAW "012435768"

/* A new, empty folder, removed with all that it holds when the variable goes out of scope. */
typedef char Folder;
Folder *folder_new (void);
void folder_free (Folder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Folder, folder_free)

void put_text (const char *folder, const char *file, const char *text);
void put_match (const char *folder, const char *file, TttMatch *match);
/* How many names in @file, a folder within @folder, begin with @prefix. */
int count_files (const char *folder, const char *file, const char *prefix);
/* How many files directly in @folder hold exactly @text. */
int count_copies (const char *folder, const char *text);
/* A NULL @match asserts that there is no such file. */
void assert_file (const char *folder, const char *file, TttMatch *match);
void assert_same_match (TttMatch *a, TttMatch *b);

char *sample_path (const char *folder, const char *file);
/* Began @minute minutes into a fixed day, or at an unknown time if that is negative. A NULL
 * @x is the computer. */
TttMatch *make_match (const char *x, const char *o, int minute, const char *moves);

/* A store that has resumed, and done what that left to do. */
TttStore *launch (const char *folder);
/* Loads the history of @store afresh, whole, and returns it, borrowed. */
TttHistory *load_history (TttStore *store);
void wait_for_history (TttHistory *history);
