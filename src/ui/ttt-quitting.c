#include "ui/ttt-quitting.h"

#include "ui/frame/ttt-dialog-stack.h"
#include "ui/frame/ttt-dialog.h"
#include "ui/ttt-unsaved-dialog.h"

/* A disk that never answers must not keep the window open with no word. */
#define PATIENCE_SECONDS 5

struct _TttQuitting
{
  GObject parent_instance;

  GtkWindow *window;
  TttStore *store;
  guint patience_id; /* set while a request to close waits for the disk */
};

G_DEFINE_FINAL_TYPE (TttQuitting, ttt_quitting, G_TYPE_OBJECT)

static gboolean
is_all_saved (TttQuitting *self)
{
  g_autoptr (GPtrArray) unsaved = ttt_store_list_unsaved (self->store);

  return unsaved->len == 0;
}

static GtkWindow *
find_question (TttQuitting *self)
{
  return ttt_dialog_stack_find (ttt_dialog_stack_get (self->window), TTT_TYPE_UNSAVED_DIALOG);
}

static void
quit (TttQuitting *self)
{
  gtk_window_destroy (self->window);
}

/* Over any dialog that is open, so that Cancel leaves all as it was. */
static void
ask (TttQuitting *self)
{
  GtkWindow *top = ttt_dialog_stack_get_top (ttt_dialog_stack_get (self->window));
  GtkWindow *question = ttt_unsaved_dialog_new (top != NULL ? top : self->window, self->store);

  g_signal_connect_object (question, "confirmed", G_CALLBACK (quit), self, G_CONNECT_SWAPPED);
  ttt_dialog_present (question);
}

/* The question goes away with its cause. */
static void
on_store_changed (TttQuitting *self)
{
  if (find_question (self) != NULL && is_all_saved (self))
    quit (self);
}

static void
decide (TttQuitting *self)
{
  if (is_all_saved (self))
    quit (self);
  else
    ask (self);
}

static void
on_patience_over (gpointer user_data)
{
  TttQuitting *self = user_data;

  self->patience_id = 0;
  decide (self);
}

static void
on_tried (TttQuitting *self)
{
  if (self->patience_id == 0)
    {
      on_store_changed (self);
      return;
    }

  g_clear_handle_id (&self->patience_id, g_source_remove);
  decide (self);
}

static gboolean
on_close_request (TttQuitting *self)
{
  if (is_all_saved (self))
    return GDK_EVENT_PROPAGATE;

  if (self->patience_id == 0 && find_question (self) == NULL)
    self->patience_id = g_timeout_add_once (PATIENCE_SECONDS * 1000, on_patience_over, self);

  ttt_store_try_again (self->store);
  return GDK_EVENT_STOP;
}

static void
ttt_quitting_finalize (GObject *object)
{
  g_clear_handle_id (&TTT_QUITTING (object)->patience_id, g_source_remove);

  G_OBJECT_CLASS (ttt_quitting_parent_class)->finalize (object);
}

static void
ttt_quitting_class_init (TttQuittingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_quitting_finalize;
}

static void
ttt_quitting_init (TttQuitting *self)
{
}

TttQuitting *
ttt_quitting_new (GtkWindow *window, TttStore *store)
{
  TttQuitting *self = g_object_new (TTT_TYPE_QUITTING, NULL);

  self->window = window;
  self->store = store;

  g_signal_connect_object (window, "close-request", G_CALLBACK (on_close_request), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (store, "tried", G_CALLBACK (on_tried), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (store, "notify::problem", G_CALLBACK (on_store_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
