#include "ui/help/ttt-shortcuts-window.h"

#include <glib/gi18n.h>

#include "ui/help/ttt-shortcuts.h"
#include "ui/layout/ttt-layout.h"
#include "ui/platform/ttt-resources.h"

#define WIDTH_EM 28

struct _TttShortcutsWindow
{
  TttDialog parent_instance;

  GtkBox *list;
};

G_DEFINE_FINAL_TYPE (TttShortcutsWindow, ttt_shortcuts_window, TTT_TYPE_DIALOG)

static GtkWidget *
create_keycap (const char *accelerator)
{
  g_autofree char *text = NULL;
  GdkModifierType modifiers;
  GtkWidget *keycap;
  guint key;

  if (gtk_accelerator_parse (accelerator, &key, &modifiers))
    text = gtk_accelerator_get_label (key, modifiers);

  keycap = gtk_label_new (text != NULL ? text : accelerator);
  gtk_widget_add_css_class (keycap, "key");
  gtk_widget_set_valign (keycap, GTK_ALIGN_CENTER);
  return keycap;
}

static GtkWidget *
create_row (const char *title, const char *keys)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "wrap", TRUE,
                                   "hexpand", TRUE, NULL);
  g_auto (GStrv) accelerators = NULL;
  GtkWidget *row;

  if (keys == NULL)
    {
      gtk_widget_add_css_class (label, "section-title");
      return label;
    }

  row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  gtk_box_append (GTK_BOX (row), label);

  accelerators = g_strsplit (keys, " ", -1);
  for (char **accelerator = accelerators; *accelerator != NULL; accelerator++)
    gtk_box_append (GTK_BOX (row), create_keycap (*accelerator));

  return row;
}

static void
ttt_shortcuts_window_class_init (TttShortcutsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("help/ttt-shortcuts-window"));
  gtk_widget_class_bind_template_child (widget_class, TttShortcutsWindow, list);
}

static void
ttt_shortcuts_window_init (TttShortcutsWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (const TttShortcut *shortcut = ttt_shortcuts; shortcut->title != NULL; shortcut++)
    gtk_box_append (self->list, create_row (_ (shortcut->title), shortcut->keys));
}

GtkWindow *
ttt_shortcuts_window_new (GtkWindow *parent)
{
  GtkWindow *self = g_object_new (TTT_TYPE_SHORTCUTS_WINDOW, "transient-for", parent, NULL);

  ttt_dialog_fit_to_screen (self, (int) (WIDTH_EM * ttt_widget_get_em (parent)));
  return self;
}
