/* Turns what is on the screen into what a voice is given. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* @text as one line, in which nothing is a command to a voice. It may be empty. */
char *ttt_speech_text_prepare (const char *text);

/* The language of the catalogue in use, such as "pt-BR". Without one it is "en". */
char *ttt_speech_text_get_language (void);

G_END_DECLS
