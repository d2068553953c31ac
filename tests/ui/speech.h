/* A stand-in for Speech Dispatcher, on the test's own main loop and at the usual socket. Until a
 * case starts it there is no service, and none is installed. The harness stops it after each case.
 */

#pragma once

#include <glib.h>

typedef enum
{
  SPEECH_QUICK,    /* every sentence ends at once */
  SPEECH_SLOW,     /* a sentence lasts until finish_sentence (), or until it is cancelled */
  SPEECH_NO_VOICE, /* it has only the dummy module */
  SPEECH_FROZEN,   /* it reads nothing, until it is given another manner */
} SpeechManner;

/* Starts the service, or changes the manner of the one that runs. */
void start_speech (SpeechManner manner);
/* As if it had died. What it heard is forgotten. */
void stop_speech (void);

/* Every sentence so far, as in "Ann goes first | Ann wins!". Use these with EVENTUALLY (). */
const char *spoken (void);
/* The newest, or "". */
const char *last_spoken (void);
/* The one that has neither ended nor been cancelled, or "". */
const char *being_spoken (void);
void finish_sentence (void);

/* Every line that was not a sentence, as in "SPEAK | CANCEL self". */
const char *speech_commands (void);
int count_speech_clients (void);
/* Sends @bytes to the newest client, whatever the manner. */
void send_from_speech (const char *bytes);
