#include "ui/frame/ttt-narrator.h"

#include "text/ttt-phrases.h"
#include "ui/platform/ttt-follow.h"
#include "ui/platform/ttt-screen-reader.h"
#include "ui/speech/ttt-voice.h"

#define REST_MS 350

typedef struct
{
  GtkWidget *widget;
  char *text;
  TttVoicing voicing;
} Item;

struct _TttNarrator
{
  GObject parent_instance;

  GSimpleAction *action;
  TttScreenReader *screen_reader;
  TttVoice *voice;
  gboolean read_aloud;

  GPtrArray *untold; /* to the voice */
  guint tell_id;
  char *resting; /* what the voice says when rest_id fires */
  guint rest_id;
  GSignalGroup *speaker_signals; /* of the widget whose news the voice has */
};

G_DEFINE_FINAL_TYPE (TttNarrator, ttt_narrator, G_TYPE_OBJECT)

enum
{
  PROP_READ_ALOUD = 1,
  PROP_SPEAKING,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint repeat_signal;
static guint failed_signal;

static void
item_free (gpointer data)
{
  Item *item = data;

  g_clear_weak_pointer (&item->widget);
  g_free (item->text);
  g_free (item);
}

static gboolean
is_from (gconstpointer item, gconstpointer widget)
{
  return ((const Item *) item)->widget == widget;
}

static void
append (char **text, const char *sentence)
{
  g_autofree char *before = *text;

  *text = ttt_phrases_join_spoken (before, sentence);
}

static void
notify_speaking (TttNarrator *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SPEAKING]);
}

static void
forget_resting (TttNarrator *self)
{
  g_clear_handle_id (&self->rest_id, g_source_remove);
  g_clear_pointer (&self->resting, g_free);
}

static void
on_rested (gpointer user_data)
{
  TttNarrator *self = user_data;
  g_autofree char *text = g_steal_pointer (&self->resting);

  self->rest_id = 0;
  ttt_voice_say (self->voice, text);
}

static gboolean
is_on_screen (const Item *item)
{
  return item->widget != NULL && gtk_widget_get_mapped (item->widget);
}

static void
tell_voice (TttNarrator *self, GPtrArray *items)
{
  g_autofree char *text = NULL;
  gboolean rests = FALSE;

  for (guint i = 0; i < items->len; i++)
    {
      const Item *item = g_ptr_array_index (items, i);

      if (is_on_screen (item) && item->text != NULL)
        {
          append (&text, item->text);
          g_signal_group_set_target (self->speaker_signals, item->widget);
        }
      rests = rests || item->voicing == TTT_VOICING_AT_REST;
    }

  forget_resting (self);
  if (text != NULL && !rests)
    {
      ttt_voice_say (self->voice, text);
      return;
    }

  self->resting = g_steal_pointer (&text);
  if (self->resting != NULL)
    self->rest_id = g_timeout_add_once (REST_MS, on_rested, self);
  ttt_voice_stop (self->voice);
}

static gboolean
tell (gpointer user_data)
{
  TttNarrator *self = user_data;
  g_autoptr (GPtrArray) items = self->untold;

  self->untold = g_ptr_array_new_with_free_func (item_free);
  self->tell_id = 0;

  if (self->read_aloud)
    tell_voice (self, items);
  return G_SOURCE_REMOVE;
}

static void
queue_telling (TttNarrator *self)
{
  if (self->tell_id == 0)
    self->tell_id = g_idle_add_full (G_PRIORITY_HIGH_IDLE, tell, self, NULL);
}

static void
set_read_aloud (TttNarrator *self, gboolean read_aloud)
{
  if (self->read_aloud == read_aloud)
    return;

  self->read_aloud = read_aloud;
  if (self->action != NULL)
    g_simple_action_set_state (self->action, g_variant_new_boolean (read_aloud));

  if (read_aloud)
    {
      g_signal_emit (self, repeat_signal, 0);
    }
  else
    {
      forget_resting (self);
      ttt_voice_close (self->voice);
    }
}

static void
on_checked (GObject *voice, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TttNarrator) self = user_data;
  g_autoptr (GError) error = NULL;

  if (ttt_voice_check_finish (TTT_VOICE (voice), result, &error))
    g_object_set (self, "read-aloud", self->action != NULL, NULL);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_signal_emit (self, failed_signal, 0, error->message);
}

static void
on_switched (TttNarrator *self, GVariant *state)
{
  if (g_variant_get_boolean (state))
    ttt_voice_check_async (self->voice, NULL, on_checked, g_object_ref (self));
  else
    g_object_set (self, "read-aloud", FALSE, NULL);
}

static void
ttt_narrator_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TttNarrator *self = TTT_NARRATOR (object);

  g_value_set_boolean (value,
                       id == PROP_SPEAKING ? ttt_narrator_is_speaking (self) : self->read_aloud);
}

static void
ttt_narrator_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  set_read_aloud (TTT_NARRATOR (object), g_value_get_boolean (value));
}

static void
ttt_narrator_finalize (GObject *object)
{
  TttNarrator *self = TTT_NARRATOR (object);

  forget_resting (self);
  g_clear_handle_id (&self->tell_id, g_source_remove);
  g_ptr_array_unref (self->untold);
  g_object_unref (self->speaker_signals);
  g_object_unref (self->screen_reader);
  g_object_unref (self->voice);

  G_OBJECT_CLASS (ttt_narrator_parent_class)->finalize (object);
}

static void
ttt_narrator_class_init (TttNarratorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ttt_narrator_get_property;
  object_class->set_property = ttt_narrator_set_property;
  object_class->finalize = ttt_narrator_finalize;

  properties[PROP_READ_ALOUD] = g_param_spec_boolean ("read-aloud", NULL, NULL, FALSE,
                                                      G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_SPEAKING] = g_param_spec_boolean ("speaking", NULL, NULL, FALSE,
                                                    G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  repeat_signal = g_signal_new ("repeat", TTT_TYPE_NARRATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  failed_signal = g_signal_new ("failed", TTT_TYPE_NARRATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ttt_narrator_init (TttNarrator *self)
{
  self->untold = g_ptr_array_new_with_free_func (item_free);
  self->screen_reader = ttt_screen_reader_new ();
  self->voice = ttt_voice_new ();
  ttt_follow (self, self->voice, "notify::speaking", G_CALLBACK (notify_speaking));

  /* Telling nothing stops the voice. */
  self->speaker_signals = g_signal_group_new (GTK_TYPE_WIDGET);
  g_signal_group_connect_swapped (self->speaker_signals, "unmap", G_CALLBACK (queue_telling), self);
}

TttNarrator *
ttt_narrator_dup (void)
{
  static TttNarrator *only;

  if (only != NULL)
    return g_object_ref (only);

  g_set_weak_pointer (&only, g_object_new (TTT_TYPE_NARRATOR, NULL));
  return only;
}

GAction *
ttt_narrator_open (TttNarrator *self, GSettings *settings)
{
  self->action = g_simple_action_new_stateful ("read-aloud", NULL, g_variant_new_boolean (FALSE));
  ttt_follow (self, self->action, "change-state", G_CALLBACK (on_switched));
  g_settings_bind (settings, "read-aloud", self, "read-aloud",
                   G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_NO_SENSITIVITY);
  return G_ACTION (self->action);
}

void
ttt_narrator_close (TttNarrator *self)
{
  g_settings_unbind (self, "read-aloud");
  g_clear_object (&self->action);
  self->read_aloud = FALSE;
  forget_resting (self);
  ttt_voice_close (self->voice);
}

gboolean
ttt_narrator_is_speaking (TttNarrator *self)
{
  return ttt_voice_get_speaking (self->voice);
}

static void
queue_for_voice (TttNarrator *self, GtkWidget *widget, const TttNews *news)
{
  Item *item = g_new0 (Item, 1);
  guint older;

  g_set_weak_pointer (&item->widget, widget);
  item->voicing = news->voicing;
  if (news->voicing != TTT_VOICING_HUSH)
    {
      append (&item->text, news->headline);
      append (&item->text, news->words);
    }

  if (g_ptr_array_find_with_equal_func (self->untold, widget, is_from, &older))
    g_ptr_array_remove_index (self->untold, older);
  g_ptr_array_add (self->untold, item);
  queue_telling (self);
}

void
ttt_narrate (gpointer widget, const TttNews *news)
{
  g_autoptr (TttNarrator) self = ttt_narrator_dup ();
  g_autofree char *in_full = NULL;

  if (self->read_aloud && news->voicing != TTT_VOICING_NONE)
    queue_for_voice (self, widget, news);
  if (news->voicing == TTT_VOICING_ONLY)
    return;

  append (&in_full, news->event);
  append (&in_full, news->headline);
  append (&in_full, news->words);
  append (&in_full, news->detail);
  ttt_screen_reader_tell (self->screen_reader, widget, in_full);
}
