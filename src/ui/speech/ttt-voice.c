#include "ui/speech/ttt-voice.h"

#include "ui/speech/ttt-speech-service.h"
#include "ui/speech/ttt-speech-text.h"
#include "ui/speech/ttt-ssip.h"

/* How long a sentence is waited for: until the service takes it, and in all. */
#define TAKING_MS 1500
#define SENTENCE_MS 6000
#define STARTING_MS 5000

#define REPLY_RECEIVING 230
#define EVENT_END 702
#define EVENT_CANCELLED 703

typedef enum
{
  STATE_CLOSED,
  STATE_STARTING, /* the service */
  STATE_GREETING,
  STATE_READY,
  STATE_ASKING,  /* to speak: whatever is sent next is taken as text */
  STATE_TELLING, /* the text is sent, and its id is yet to come */
} State;

struct _TttVoice
{
  GObject parent_instance;

  State state;
  GCancellable *starting;
  guint starting_deadline;
  TttSsip *ssip;
  gboolean has_failed; /* and has not worked since */
  GPtrArray *checks;   /* of GTask */

  char *unsent;
  gboolean may_sound; /* some text was sent, and has not been cancelled */
  char *sentence_id;
  gint64 said_at;
  guint speaking_deadline; /* set for as long as it is speaking */
};

G_DEFINE_FINAL_TYPE (TttVoice, ttt_voice, G_TYPE_OBJECT)

enum
{
  PROP_SPEAKING = 1,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

static void send_unsent (TttVoice *self);
static void fail (TttVoice *self, TttSpeechFault fault);

/* Waiting for a sentence. A listener may say the next one, so these come last in their callers. */

static void
end_wait (TttVoice *self)
{
  if (self->speaking_deadline == 0)
    return;

  g_clear_handle_id (&self->speaking_deadline, g_source_remove);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SPEAKING]);
}

static gboolean
on_speaking_deadline (gpointer user_data)
{
  end_wait (user_data);
  return G_SOURCE_REMOVE;
}

/* Until @ms after the sentence was asked for. */
static void
wait_until (TttVoice *self, int ms)
{
  gint64 left = ms - (g_get_monotonic_time () - self->said_at) / G_TIME_SPAN_MILLISECOND;
  gboolean was_speaking = ttt_voice_get_speaking (self);

  g_clear_handle_id (&self->speaking_deadline, g_source_remove);
  self->speaking_deadline =
      g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, MAX (left, 0), on_speaking_deadline, self, NULL);

  if (!was_speaking)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SPEAKING]);
}

/* Sentences */

static void
cancel_sentence (TttVoice *self)
{
  if (self->may_sound)
    ttt_ssip_send (self->ssip, "CANCEL self", NULL);

  self->may_sound = FALSE;
  g_clear_pointer (&self->unsent, g_free);
  g_clear_pointer (&self->sentence_id, g_free);
}

static void
on_event (TttVoice *self, const TttSsipReply *event)
{
  if ((event->code == EVENT_END || event->code == EVENT_CANCELLED) && event->n_values > 0 &&
      g_strcmp0 (event->values[0], self->sentence_id) == 0)
    end_wait (self);
}

static void
on_told (const TttSsipReply *reply, gpointer user_data)
{
  TttVoice *self = user_data;

  self->state = STATE_READY;
  self->has_failed = FALSE;
  send_unsent (self);

  if (self->may_sound && reply->n_values > 0)
    {
      self->sentence_id = g_strdup (reply->values[0]);
      wait_until (self, SENTENCE_MS);
    }
}

static void
on_asked (const TttSsipReply *reply, gpointer user_data)
{
  TttVoice *self = user_data;
  g_autofree char *text = g_steal_pointer (&self->unsent);
  g_autofree char *message = NULL;

  if (reply->code != REPLY_RECEIVING)
    {
      fail (self, TTT_SPEECH_FAULT_NO_ANSWER);
      return;
    }

  /* A line with one dot ends the message, so a leading dot is doubled. */
  if (text != NULL)
    message = g_strconcat (text[0] == '.' ? "." : "", text, "\r\n.", NULL);

  self->state = STATE_TELLING;
  self->may_sound = text != NULL;
  ttt_ssip_send (self->ssip, text != NULL ? message : ".", on_told);
}

/* The text waits for the service's leave, since it would otherwise be read as a command. */
static void
send_unsent (TttVoice *self)
{
  if (self->state != STATE_READY || self->unsent == NULL)
    return;

  self->state = STATE_ASKING;
  ttt_ssip_send (self->ssip, "SPEAK", on_asked);
}

/* The connection */

static void
answer_checks (TttVoice *self, const GError *error)
{
  g_autoptr (GPtrArray) checks = g_steal_pointer (&self->checks);

  for (guint i = 0; checks != NULL && i < checks->len; i++)
    if (error != NULL)
      g_task_return_error (checks->pdata[i], g_error_copy (error));
    else
      g_task_return_boolean (checks->pdata[i], TRUE);
}

static void
stop_starting (TttVoice *self)
{
  g_cancellable_cancel (self->starting);
  g_clear_object (&self->starting);
  g_clear_handle_id (&self->starting_deadline, g_source_remove);
}

static void
hang_up (TttVoice *self, const GError *reason)
{
  /* Closing the socket does not stop a sentence. */
  cancel_sentence (self);
  stop_starting (self);
  if (self->ssip != NULL)
    ttt_ssip_close (self->ssip);
  g_clear_object (&self->ssip);
  self->state = STATE_CLOSED;

  g_object_freeze_notify (G_OBJECT (self));
  end_wait (self);
  answer_checks (self, reason);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
fail (TttVoice *self, TttSpeechFault fault)
{
  g_autoptr (TttVoice) held = g_object_ref (self);
  g_autoptr (GError) error =
      g_error_new_literal (G_IO_ERROR, G_IO_ERROR_FAILED, ttt_speech_fault_describe (fault));

  held->has_failed = TRUE;
  hang_up (held, error);
}

static void
on_broken (TttVoice *self)
{
  fail (self, TTT_SPEECH_FAULT_NO_ANSWER);
}

static void
on_modules (const TttSsipReply *reply, gpointer user_data)
{
  TttVoice *self = user_data;
  gboolean has_voice = FALSE;

  /* That one only reads out an error, in English. */
  for (guint i = 0; i < reply->n_values; i++)
    has_voice |= !g_str_equal (reply->values[i], "dummy");

  if (!has_voice)
    {
      fail (self, TTT_SPEECH_FAULT_NO_VOICE);
      return;
    }

  self->state = STATE_READY;
  self->has_failed = FALSE;
  send_unsent (self);
  answer_checks (self, NULL);
}

static gboolean
greet (TttVoice *self)
{
  g_autofree char *path = ttt_speech_service_find ();
  g_autofree char *language = ttt_speech_text_get_language ();
  g_autofree char *set_language = g_strconcat ("SET self LANGUAGE ", language, NULL);

  self->ssip = ttt_ssip_new (path, self, NULL);
  if (self->ssip == NULL)
    return FALSE;

  g_signal_connect_swapped (self->ssip, "event", G_CALLBACK (on_event), self);
  g_signal_connect_swapped (self->ssip, "broken", G_CALLBACK (on_broken), self);

  self->state = STATE_GREETING;
  ttt_ssip_send (self->ssip, "SET self CLIENT_NAME user:tic-tac-toe:main", NULL);
  /* This priority waits for a screen reader, and gives way to it. */
  ttt_ssip_send (self->ssip, "SET self PRIORITY text", NULL);
  ttt_ssip_send (self->ssip, set_language, NULL);
  ttt_ssip_send (self->ssip, "SET self RATE -15", NULL);
  ttt_ssip_send (self->ssip, "SET self NOTIFICATION end on", NULL);
  ttt_ssip_send (self->ssip, "SET self NOTIFICATION cancel on", NULL);
  ttt_ssip_send (self->ssip, "LIST OUTPUT_MODULES", on_modules);
  return TRUE;
}

static gboolean
on_starting_over (gpointer user_data)
{
  TttVoice *self = user_data;

  stop_starting (self);
  if (!greet (self))
    fail (self, TTT_SPEECH_FAULT_NOT_RUNNING);
  return G_SOURCE_REMOVE;
}

/* Its status says little: it also fails if another program has just started the service. */
static void
on_starter_exited (GObject *starter, GAsyncResult *result, gpointer user_data)
{
  if (g_subprocess_wait_finish (G_SUBPROCESS (starter), result, NULL))
    on_starting_over (user_data);
}

static void
ensure_connection (TttVoice *self)
{
  g_autoptr (GSubprocess) starter = NULL;
  TttSpeechFault fault;

  if (self->state != STATE_CLOSED || greet (self))
    return;

  starter = ttt_speech_service_start (&fault);
  if (starter == NULL)
    {
      fail (self, fault);
      return;
    }

  self->state = STATE_STARTING;
  self->starting = g_cancellable_new ();
  self->starting_deadline = g_timeout_add (STARTING_MS, on_starting_over, self);
  g_subprocess_wait_async (starter, self->starting, on_starter_exited, self);
}

static void
ttt_voice_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  switch (prop_id)
    {
    case PROP_SPEAKING:
      g_value_set_boolean (value, ttt_voice_get_speaking (TTT_VOICE (object)));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
ttt_voice_dispose (GObject *object)
{
  TttVoice *self = TTT_VOICE (object);

  g_clear_handle_id (&self->speaking_deadline, g_source_remove);
  ttt_voice_close (self);

  G_OBJECT_CLASS (ttt_voice_parent_class)->dispose (object);
}

static void
ttt_voice_class_init (TttVoiceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ttt_voice_get_property;
  object_class->dispose = ttt_voice_dispose;

  props[PROP_SPEAKING] = g_param_spec_boolean ("speaking", NULL, NULL, FALSE,
                                               G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);

  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
ttt_voice_init (TttVoice *self)
{
}

TttVoice *
ttt_voice_new (void)
{
  return g_object_new (TTT_TYPE_VOICE, NULL);
}

void
ttt_voice_say (TttVoice *self, const char *text)
{
  g_autofree char *line = NULL;

  g_return_if_fail (TTT_IS_VOICE (self));
  g_return_if_fail (text != NULL);

  cancel_sentence (self);
  line = ttt_speech_text_prepare (text);
  if (*line != '\0')
    {
      self->unsent = g_steal_pointer (&line);
      self->said_at = g_get_monotonic_time ();
      send_unsent (self);
      ensure_connection (self);
    }

  /* After a fault, nobody waits until the service has shown that it works. */
  if (self->unsent != NULL && !self->has_failed)
    wait_until (self, TAKING_MS);
  else
    end_wait (self);
}

void
ttt_voice_stop (TttVoice *self)
{
  g_return_if_fail (TTT_IS_VOICE (self));

  cancel_sentence (self);
  end_wait (self);
}

void
ttt_voice_close (TttVoice *self)
{
  g_autoptr (GError) reason = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_CANCELLED, "Cancelled");

  g_return_if_fail (TTT_IS_VOICE (self));

  hang_up (self, reason);
}

gboolean
ttt_voice_get_speaking (TttVoice *self)
{
  g_return_val_if_fail (TTT_IS_VOICE (self), FALSE);

  return self->speaking_deadline != 0;
}

void
ttt_voice_check_async (TttVoice *self,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  GTask *task;

  g_return_if_fail (TTT_IS_VOICE (self));

  task = g_task_new (self, cancellable, callback, user_data);
  g_task_set_source_tag (task, ttt_voice_check_async);
  if (self->checks == NULL)
    self->checks = g_ptr_array_new_with_free_func (g_object_unref);
  g_ptr_array_add (self->checks, task);

  if (self->state >= STATE_READY)
    answer_checks (self, NULL);
  else
    ensure_connection (self);
}

gboolean
ttt_voice_check_finish (TttVoice *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
