/* The words of an exercise, each with its picture: whose move it is, how things stand, and what to
 * do. */

#pragma once

#include <gtk/gtk.h>

#include "model/learn/ttt-course.h"
#include "model/players/ttt-people.h"
#include "ui/board/ttt-scene.h"

G_BEGIN_DECLS

typedef enum
{
  TTT_PHASE_DEMONSTRATING,
  TTT_PHASE_ASKING,
  TTT_PHASE_ASKING_AGAIN,
  TTT_PHASE_REFUTING,  /* a move was tried, and is being judged or shown to be wrong */
  TTT_PHASE_ANSWERING, /* a right move is getting its answer */
  TTT_PHASE_SOLVED,
} TttPhase;

#define TTT_TYPE_PROMPT (ttt_prompt_get_type ())
G_DECLARE_FINAL_TYPE (TttPrompt, ttt_prompt, TTT, PROMPT, GtkBox)

/* "Your move", or "Try again". */
const char *ttt_phase_get_status (TttPhase phase);

void ttt_prompt_set_players (TttPrompt *self, TttPeople *people);
void ttt_prompt_show (TttPrompt *self, TttCourse *course, TttPhase phase);
void ttt_prompt_set_note (TttPrompt *self, const char *note);
/* It stays beside the note, for a player who cannot read that. */
void ttt_prompt_set_picture (TttPrompt *self, const TttScene *picture);

G_END_DECLS
