/* The words of an exercise, each with its picture: whose move it is, how things stand, and what to
 * do. It tells them to the narrator. At the end of the course, a prize takes the face's place. */

#pragma once

#include <gtk/gtk.h>

#include "model/awards/ttt-awards.h"
#include "model/learn/ttt-tutor.h"
#include "ui/sound/ttt-sound.h"

G_BEGIN_DECLS

#define TTT_TYPE_PROMPT (ttt_prompt_get_type ())
G_DECLARE_FINAL_TYPE (TttPrompt, ttt_prompt, TTT, PROMPT, GtkBox)

/* Shows how things stand with @tutor, from now on. */
void ttt_prompt_follow (TttPrompt *self, TttTutor *tutor, TttAwards *awards, TttSound *sound);
/* Keeps the last move of @position, for a screen reader to hear with the next words. */
void ttt_prompt_note_move (TttPrompt *self, const TttPosition *position);

G_END_DECLS
