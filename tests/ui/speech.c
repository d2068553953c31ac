#include "speech.h"

#include <glib/gstdio.h>

#include "harness.h"

typedef struct
{
  GSocket *socket;
  GSource *source;
  GString *input;
  GString *message; /* while one is being received */
} Client;

static struct
{
  SpeechManner manner;
  char *path;
  Client listener;
  GPtrArray *clients;
  GPtrArray *sentences;
  GPtrArray *commands;
  Client *speaker;
  gboolean is_speaking;
} service;

static void
unwatch (Client *client)
{
  if (client->source != NULL)
    g_source_destroy (client->source);
  g_clear_pointer (&client->source, g_source_unref);
}

static void
watch (Client *client, GSocketSourceFunc func)
{
  unwatch (client);
  if (service.manner == SPEECH_FROZEN)
    return;

  client->source = g_socket_create_source (client->socket, G_IO_IN, NULL);
  g_source_set_callback (client->source, G_SOURCE_FUNC (func), client, NULL);
  g_source_attach (client->source, NULL);
}

static void
free_client (gpointer data)
{
  Client *client = data;

  if (service.speaker == client)
    service.speaker = NULL;
  unwatch (client);
  g_object_unref (client->socket);
  g_string_free (client->input, TRUE);
  if (client->message != NULL)
    g_string_free (client->message, TRUE);
  g_free (client);
}

static void
answer (Client *client, const char *bytes)
{
  if (client != NULL)
    g_socket_send (client->socket, bytes, strlen (bytes), NULL, NULL);
}

static void
end_sentence (int code)
{
  if (service.is_speaking)
    answer (service.speaker, keep (g_strdup_printf ("%d-%u\r\n%d-1\r\n%d OVER\r\n", code,
                                                    service.sentences->len, code, code)));
  service.is_speaking = FALSE;
}

static void
take_message (Client *client)
{
  char *text = g_string_free (g_steal_pointer (&client->message), FALSE);

  if (*keep (text) == '\0')
    {
      answer (client, "227 OK MESSAGE CANCELED\r\n");
      return;
    }

  end_sentence (703);
  g_ptr_array_add (service.sentences, g_strdup (text));
  service.speaker = client;
  service.is_speaking = TRUE;
  answer (client,
          keep (g_strdup_printf ("225-%u\r\n225 OK MESSAGE QUEUED\r\n", service.sentences->len)));

  if (service.manner == SPEECH_QUICK)
    finish_sentence ();
}

static void
take_command (Client *client, const char *line)
{
  g_ptr_array_add (service.commands, g_strdup (line));

  if (g_str_equal (line, "SPEAK"))
    {
      client->message = g_string_new (NULL);
      answer (client, "230 OK RECEIVING DATA\r\n");
    }
  else if (g_str_equal (line, "CANCEL self"))
    {
      answer (client, "213 OK CANCELED\r\n");
      if (service.speaker == client)
        end_sentence (703);
    }
  else if (g_str_equal (line, "LIST OUTPUT_MODULES"))
    {
      answer (client, service.manner == SPEECH_NO_VOICE ? "" : "250-espeak-ng\r\n");
      answer (client, "250-dummy\r\n250 OK MODULE LIST SENT\r\n");
    }
  else
    answer (client, g_str_has_prefix (line, "SET self ") ? "200 OK\r\n" : "500 ERR\r\n");
}

static gboolean
on_input (GSocket *socket, GIOCondition condition, gpointer user_data)
{
  Client *client = user_data;
  char bytes[4096];
  gssize length = g_socket_receive (socket, bytes, sizeof bytes, NULL, NULL);
  const char *end;

  if (length <= 0)
    {
      g_ptr_array_remove (service.clients, client);
      return G_SOURCE_REMOVE;
    }

  g_string_append_len (client->input, bytes, length);
  while ((end = strstr (client->input->str, "\r\n")) != NULL)
    {
      g_autofree char *line = g_strndup (client->input->str, end - client->input->str);

      g_string_erase (client->input, 0, end + 2 - client->input->str);
      if (client->message == NULL)
        take_command (client, line);
      else if (g_str_equal (line, "."))
        take_message (client);
      else
        g_string_append (client->message, line + g_str_has_prefix (line, ".."));
    }

  return G_SOURCE_CONTINUE;
}

static gboolean
on_caller (GSocket *socket, GIOCondition condition, gpointer user_data)
{
  Client *client = g_new0 (Client, 1);

  client->socket = g_socket_accept (socket, NULL, NULL);
  client->input = g_string_new (NULL);
  g_socket_set_blocking (client->socket, FALSE);
  g_ptr_array_add (service.clients, client);
  watch (client, on_input);
  return G_SOURCE_CONTINUE;
}

static void
open_socket (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_runtime_dir (), "speech-dispatcher", NULL);
  g_autoptr (GSocketAddress) address = NULL;

  service.path = g_build_filename (folder, "speechd.sock", NULL);
  service.clients = g_ptr_array_new_with_free_func (free_client);
  service.sentences = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  service.commands = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  service.listener.socket = g_socket_new (G_SOCKET_FAMILY_UNIX, G_SOCKET_TYPE_STREAM, 0, NULL);

  address = g_unix_socket_address_new (service.path);
  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_socket_bind (service.listener.socket, address, FALSE, NULL));
  g_assert_true (g_socket_listen (service.listener.socket, NULL));
}

void
start_speech (SpeechManner manner)
{
  if (service.path == NULL)
    open_socket ();

  service.manner = manner;
  watch (&service.listener, on_caller);
  for (guint i = 0; i < service.clients->len; i++)
    watch (service.clients->pdata[i], on_input);
}

void
stop_speech (void)
{
  if (service.path == NULL)
    return;

  unwatch (&service.listener);
  g_clear_object (&service.listener.socket);
  g_remove (service.path);
  g_clear_pointer (&service.path, g_free);
  g_clear_pointer (&service.clients, g_ptr_array_unref);
  g_clear_pointer (&service.sentences, g_ptr_array_unref);
  g_clear_pointer (&service.commands, g_ptr_array_unref);
  service.is_speaking = FALSE;
}

const char *
spoken (void)
{
  return keep (g_strjoinv (" | ", (char **) service.sentences->pdata));
}

const char *
last_spoken (void)
{
  guint n = service.sentences->len;

  return n > 0 ? keep (g_strdup (service.sentences->pdata[n - 1])) : "";
}

const char *
being_spoken (void)
{
  return service.is_speaking ? last_spoken () : "";
}

void
finish_sentence (void)
{
  g_assert_true (service.is_speaking);
  end_sentence (702);
}

const char *
speech_commands (void)
{
  return keep (g_strjoinv (" | ", (char **) service.commands->pdata));
}

int
count_speech_clients (void)
{
  return (int) service.clients->len;
}

void
send_from_speech (const char *bytes)
{
  g_assert_cmpint (count_speech_clients (), >, 0);
  answer (service.clients->pdata[service.clients->len - 1], bytes);
}
