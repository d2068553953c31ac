/* Where Speech Dispatcher is, how it is started, and what to tell a grown-up when it is no use. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef enum
{
  TTT_SPEECH_FAULT_NOT_INSTALLED,
  TTT_SPEECH_FAULT_NOT_RUNNING,
  TTT_SPEECH_FAULT_OUT_OF_REACH, /* of the sandbox */
  TTT_SPEECH_FAULT_NO_VOICE,
  TTT_SPEECH_FAULT_NO_ANSWER,
} TttSpeechFault;

const char *ttt_speech_fault_describe (TttSpeechFault fault);

/* The path of its Unix socket. */
char *ttt_speech_service_find (void);

/* Returns a process that exits once the service listens or has failed to, or NULL and @fault. */
GSubprocess *ttt_speech_service_start (TttSpeechFault *fault);

G_END_DECLS
