/* The words of an exercise, each with its picture: whose move it is, how things stand, and what to
 * do. */

#pragma once

#include <gtk/gtk.h>

#include "model/learn/ttt-tutor.h"
#include "model/players/ttt-people.h"

G_BEGIN_DECLS

#define TTT_TYPE_PROMPT (ttt_prompt_get_type ())
G_DECLARE_FINAL_TYPE (TttPrompt, ttt_prompt, TTT, PROMPT, GtkBox)

/* Shows how things stand with @tutor, from now on. */
void ttt_prompt_follow (TttPrompt *self, TttTutor *tutor, TttPeople *people);
/* Puts @remark in the place of the goal for a moment. */
void ttt_prompt_remark (TttPrompt *self, const char *remark);

G_END_DECLS
