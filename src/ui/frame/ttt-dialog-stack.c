#include "ui/frame/ttt-dialog-stack.h"

#include "ui/paint/ttt-style.h"
#include "ui/platform/ttt-follow.h"

struct _TttDialogStack
{
  GObject parent_instance;

  GPtrArray *dialogs; /* from the lowest up: each a GtkWindow, or a native one's GCancellable */
};

G_DEFINE_FINAL_TYPE (TttDialogStack, ttt_dialog_stack, G_TYPE_OBJECT)

static GParamSpec *empty_property;

static gpointer
pop (TttDialogStack *self)
{
  gpointer dialog = g_ptr_array_steal_index (self->dialogs, self->dialogs->len - 1);

  g_signal_handlers_disconnect_by_data (dialog, self);
  return dialog;
}

/* All are above what is not on the stack. */
static void
close_above (TttDialogStack *self, gpointer lower)
{
  while (self->dialogs->len > 0 && self->dialogs->pdata[self->dialogs->len - 1] != lower)
    {
      g_autoptr (GObject) dialog = pop (self);

      if (G_IS_CANCELLABLE (dialog))
        {
          g_cancellable_cancel (G_CANCELLABLE (dialog));
        }
      else
        {
          gtk_window_destroy (GTK_WINDOW (dialog));
          /* An event that is being handled can keep it alive for longer than its parent. */
          gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
        }
    }
}

/* Only the highest dialog shows a main button. */
static void
mark_covered (TttDialogStack *self)
{
  for (guint i = 0; i < self->dialogs->len; i++)
    if (GTK_IS_WINDOW (self->dialogs->pdata[i]))
      ttt_widget_set_class (self->dialogs->pdata[i], "covered", i + 1 < self->dialogs->len);
}

static void
on_closed (TttDialogStack *self, gpointer dialog)
{
  close_above (self, dialog);
  g_object_unref (pop (self));
  mark_covered (self);
  g_object_notify_by_pspec (G_OBJECT (self), empty_property);
}

static void
push (TttDialogStack *self, GtkWindow *parent, gpointer dialog, const char *closed_signal)
{
  close_above (self, parent);
  g_ptr_array_add (self->dialogs, g_object_ref (dialog));
  ttt_follow (self, dialog, closed_signal, G_CALLBACK (on_closed));
  mark_covered (self);
  g_object_notify_by_pspec (G_OBJECT (self), empty_property);
}

static void
ttt_dialog_stack_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, ttt_dialog_stack_is_empty (TTT_DIALOG_STACK (object)));
}

static void
ttt_dialog_stack_finalize (GObject *object)
{
  g_ptr_array_unref (TTT_DIALOG_STACK (object)->dialogs);

  G_OBJECT_CLASS (ttt_dialog_stack_parent_class)->finalize (object);
}

static void
ttt_dialog_stack_class_init (TttDialogStackClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ttt_dialog_stack_get_property;
  object_class->finalize = ttt_dialog_stack_finalize;

  empty_property =
      g_param_spec_boolean ("empty", NULL, NULL, TRUE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, empty_property);
}

static void
ttt_dialog_stack_init (TttDialogStack *self)
{
  self->dialogs = g_ptr_array_new_with_free_func (g_object_unref);
}

TttDialogStack *
ttt_dialog_stack_get (GtkWindow *window)
{
  static const char key[] = "ttt-dialog-stack";

  while (gtk_window_get_transient_for (window) != NULL)
    window = gtk_window_get_transient_for (window);

  if (g_object_get_data (G_OBJECT (window), key) == NULL)
    g_object_set_data_full (G_OBJECT (window), key, g_object_new (TTT_TYPE_DIALOG_STACK, NULL),
                            g_object_unref);

  return g_object_get_data (G_OBJECT (window), key);
}

void
ttt_dialog_stack_push (TttDialogStack *self, GtkWindow *dialog)
{
  push (self, gtk_window_get_transient_for (dialog), dialog, "unrealize");
}

void
ttt_dialog_stack_push_native (TttDialogStack *self, GtkWindow *parent, GCancellable *cancellable)
{
  push (self, parent, cancellable, "cancelled");
}

void
ttt_dialog_stack_clear (TttDialogStack *self)
{
  if (ttt_dialog_stack_is_empty (self))
    return;

  close_above (self, NULL);
  g_object_notify_by_pspec (G_OBJECT (self), empty_property);
}

gboolean
ttt_dialog_stack_is_empty (TttDialogStack *self)
{
  return self->dialogs->len == 0;
}

GtkWindow *
ttt_dialog_stack_get_top (TttDialogStack *self)
{
  for (guint i = self->dialogs->len; i > 0; i--)
    if (GTK_IS_WINDOW (self->dialogs->pdata[i - 1]))
      return self->dialogs->pdata[i - 1];

  return NULL;
}

GtkWindow *
ttt_dialog_stack_find (TttDialogStack *self, GType type)
{
  for (guint i = 0; i < self->dialogs->len; i++)
    if (G_TYPE_CHECK_INSTANCE_TYPE (self->dialogs->pdata[i], type))
      return self->dialogs->pdata[i];

  return NULL;
}
