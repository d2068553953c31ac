#include "ui/frame/ttt-toast.h"

#include "ui/frame/ttt-narrator.h"
#include "ui/platform/ttt-resources.h"
#include "ui/widgets/ttt-button.h"
#include "ui/widgets/ttt-fit-label.h"

static const guint seconds_shown[] = {
  [TTT_TOAST_BRIEF] = 4,
  [TTT_TOAST_UNDOABLE] = 10,
  [TTT_TOAST_LONG] = 20,
};

struct _TttToast
{
  GtkBox parent_instance;

  char *brief; /* shown in front of the lasting ones */
  gboolean undoable;
  guint timeout;
  GPtrArray *lasting; /* the newest last */
  GHashTable *topics; /* the last text on each */

  TttFitLabel *label;
  GtkWidget *undo_button;
};

G_DEFINE_FINAL_TYPE (TttToast, ttt_toast, GTK_TYPE_BOX)

static const char *
get_shown (TttToast *self)
{
  if (self->brief != NULL || self->lasting->len == 0)
    return self->brief;

  return g_ptr_array_index (self->lasting, self->lasting->len - 1);
}

static void
update (TttToast *self)
{
  const char *text = get_shown (self);

  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
  gtk_widget_set_visible (self->undo_button, self->brief != NULL && self->undoable);
  ttt_fit_label_set_phrase (self->label, text);
}

/* In a small window a long message is small print. Any other would only cover the page twice. */
static gboolean
on_query_tooltip (TttToast *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  GtkWidget *label = GTK_WIDGET (self->label);
  g_autoptr (PangoLayout) full_size = gtk_widget_create_pango_layout (label, get_shown (self));
  int width, height;

  pango_layout_set_width (full_size, gtk_widget_get_width (label) * PANGO_SCALE);
  pango_layout_get_pixel_size (full_size, &width, &height);
  if (width <= gtk_widget_get_width (label) && height <= gtk_widget_get_height (label))
    return FALSE;

  gtk_tooltip_set_text (tooltip, get_shown (self));
  return TRUE;
}

static void
drop_brief (TttToast *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_pointer (&self->brief, g_free);
}

static void
drop_lasting (TttToast *self, const char *text)
{
  guint index;

  if (g_ptr_array_find_with_equal_func (self->lasting, text, g_str_equal, &index))
    g_ptr_array_remove_index (self->lasting, index);
}

static void
withdraw (TttToast *self, const char *text)
{
  if (g_strcmp0 (self->brief, text) == 0)
    drop_brief (self);

  drop_lasting (self, text);
  update (self);
}

static void
on_close_clicked (TttToast *self)
{
  g_autofree char *text = g_strdup (get_shown (self));

  if (text != NULL)
    withdraw (self, text);
}

static gboolean
on_timeout (gpointer user_data)
{
  drop_brief (user_data);
  update (user_data);
  return G_SOURCE_REMOVE;
}

static void
announce (TttToast *self)
{
  if (get_shown (self) != NULL)
    ttt_narrate (self, &(TttNews){ .words = get_shown (self), .voicing = TTT_VOICING_NONE });
}

static void
ttt_toast_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ttt_toast_parent_class)->map (widget);

  announce (TTT_TOAST (widget));
}

static void
ttt_toast_dispose (GObject *object)
{
  TttToast *self = TTT_TOAST (object);

  drop_brief (self);
  g_clear_pointer (&self->lasting, g_ptr_array_unref);
  g_clear_pointer (&self->topics, g_hash_table_unref);

  G_OBJECT_CLASS (ttt_toast_parent_class)->dispose (object);
}

static void
ttt_toast_class_init (TttToastClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_toast_dispose;
  widget_class->map = ttt_toast_map;

  g_type_ensure (TTT_TYPE_BUTTON);
  g_type_ensure (TTT_TYPE_FIT_LABEL);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("frame/ttt-toast"));
  gtk_widget_class_set_css_name (widget_class, "toast");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_bind_template_child (widget_class, TttToast, label);
  gtk_widget_class_bind_template_child (widget_class, TttToast, undo_button);
  gtk_widget_class_bind_template_callback (widget_class, on_close_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_query_tooltip);
}

static void
ttt_toast_init (TttToast *self)
{
  self->lasting = g_ptr_array_new_with_free_func (g_free);
  self->topics = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ttt_toast_show (TttToast *self, TttToastKind kind, const char *text)
{
  gboolean was_mapped;

  g_return_if_fail (TTT_IS_TOAST (self));

  drop_brief (self);

  if (kind == TTT_TOAST_LASTING)
    {
      drop_lasting (self, text);
      g_ptr_array_add (self->lasting, g_strdup (text));
    }
  else
    {
      self->brief = g_strdup (text);
      self->undoable = kind == TTT_TOAST_UNDOABLE;
      self->timeout = g_timeout_add_seconds (seconds_shown[kind], on_timeout, self);
    }

  was_mapped = gtk_widget_get_mapped (GTK_WIDGET (self));
  update (self);
  if (was_mapped)
    announce (self);
}

void
ttt_toast_replace (TttToast *self, const char *topic, TttToastKind kind, const char *text)
{
  const char *old = g_hash_table_lookup (self->topics, topic);

  if (old != NULL)
    withdraw (self, old);
  if (text != NULL)
    ttt_toast_show (self, kind, text);

  g_hash_table_insert (self->topics, (gpointer) topic, g_strdup (text));
}
