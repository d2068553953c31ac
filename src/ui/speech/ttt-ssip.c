#include "ui/speech/ttt-ssip.h"

/* A service that has just been started loads its voices before it answers. */
#define PATIENCE_MS 5000
/* The bytes that may come before the next request, so that no flood keeps the game busy. */
#define ALLOWANCE 32768

#define IS_SUCCESS(code) ((code) / 100 == 2)
#define IS_EVENT(code) ((code) / 100 == 7)

struct _TttSsip
{
  GObject parent_instance;

  GSocket *socket;
  GSource *input;
  TttSsipReader reader;
  GArray *callbacks; /* one for each request that awaits its reply, oldest first */
  gpointer user_data;
  gssize allowance;
  guint deadline;
};

G_DEFINE_FINAL_TYPE (TttSsip, ttt_ssip, G_TYPE_OBJECT)

enum
{
  SIGNAL_EVENT,
  SIGNAL_BROKEN,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
break_off (TttSsip *self)
{
  g_signal_emit (self, signals[SIGNAL_BROKEN], 0);
  ttt_ssip_close (self);
}

static gboolean
on_deadline (gpointer user_data)
{
  g_autoptr (TttSsip) self = g_object_ref (user_data);

  self->deadline = 0;
  break_off (self);
  return G_SOURCE_REMOVE;
}

/* Returns whether @reply made sense. */
static gboolean
dispatch (TttSsip *self, const TttSsipReply *reply)
{
  TttSsipCallback callback;

  if (IS_EVENT (reply->code))
    {
      g_signal_emit (self, signals[SIGNAL_EVENT], 0, reply);
      return TRUE;
    }

  if (!IS_SUCCESS (reply->code) || self->callbacks->len == 0)
    return FALSE;

  callback = g_array_index (self->callbacks, TttSsipCallback, 0);
  g_array_remove_index (self->callbacks, 0);
  if (self->callbacks->len == 0)
    g_clear_handle_id (&self->deadline, g_source_remove);

  if (callback != NULL)
    callback (reply, self->user_data);
  return TRUE;
}

static gboolean
on_input (GSocket *socket, GIOCondition condition, gpointer user_data)
{
  g_autoptr (TttSsip) self = g_object_ref (user_data);
  char bytes[4096];
  gssize length = g_socket_receive (socket, bytes, sizeof bytes, NULL, NULL);
  gboolean is_sound = length > 0 && length <= self->allowance;

  self->allowance -= length;
  for (gssize i = 0; i < length && is_sound && self->socket != NULL; i++)
    {
      TttSsipRead read = ttt_ssip_reader_take (&self->reader, bytes[i]);

      is_sound = read == TTT_SSIP_READ_MORE ||
                 (read == TTT_SSIP_READ_REPLY && dispatch (self, &self->reader.reply));
    }

  if (!is_sound)
    break_off (self);
  return G_SOURCE_CONTINUE;
}

static void
ttt_ssip_finalize (GObject *object)
{
  TttSsip *self = TTT_SSIP (object);

  ttt_ssip_close (self);
  g_array_unref (self->callbacks);

  G_OBJECT_CLASS (ttt_ssip_parent_class)->finalize (object);
}

static void
ttt_ssip_class_init (TttSsipClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_ssip_finalize;

  signals[SIGNAL_EVENT] = g_signal_new ("event", TTT_TYPE_SSIP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                        NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SIGNAL_BROKEN] = g_signal_new ("broken", TTT_TYPE_SSIP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                         NULL, G_TYPE_NONE, 0);
}

static void
ttt_ssip_init (TttSsip *self)
{
  self->callbacks = g_array_new (FALSE, FALSE, sizeof (TttSsipCallback));
}

TttSsip *
ttt_ssip_new (const char *path, gpointer user_data, GError **error)
{
  g_autoptr (GSocketAddress) address = g_unix_socket_address_new (path);
  g_autoptr (GSocket) socket =
      g_socket_new (G_SOCKET_FAMILY_UNIX, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_DEFAULT, error);
  TttSsip *self;

  if (socket == NULL)
    return NULL;

  /* A Unix socket connects at once, or not at all. */
  g_socket_set_blocking (socket, FALSE);
  if (!g_socket_connect (socket, address, NULL, error))
    return NULL;

  self = g_object_new (TTT_TYPE_SSIP, NULL);
  self->user_data = user_data;
  self->socket = g_steal_pointer (&socket);
  self->input = g_socket_create_source (self->socket, G_IO_IN, NULL);
  g_source_set_callback (self->input, G_SOURCE_FUNC (on_input), self, NULL);
  g_source_attach (self->input, NULL);
  return self;
}

void
ttt_ssip_send (TttSsip *self, const char *request, TttSsipCallback callback)
{
  g_autofree char *line = g_strconcat (request, "\r\n", NULL);
  gsize length = strlen (line);

  g_return_if_fail (TTT_IS_SSIP (self) && self->socket != NULL);

  /* At a low priority, so that a reply that came while the game was busy is read first. */
  if (self->deadline == 0)
    self->deadline =
        g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, PATIENCE_MS, on_deadline, self, NULL);
  g_array_append_val (self->callbacks, callback);
  self->allowance = ALLOWANCE;

  /* Only a service that has stopped reading leaves no room. Nothing may follow half a request, and
   * the shutdown also wakes on_input (), which reports the fault. */
  if (g_socket_send (self->socket, line, length, NULL, NULL) != (gssize) length)
    g_socket_shutdown (self->socket, TRUE, TRUE, NULL);
}

void
ttt_ssip_close (TttSsip *self)
{
  g_return_if_fail (TTT_IS_SSIP (self));

  if (self->input != NULL)
    g_source_destroy (self->input);
  g_clear_pointer (&self->input, g_source_unref);
  g_clear_object (&self->socket);
  g_clear_handle_id (&self->deadline, g_source_remove);
}
