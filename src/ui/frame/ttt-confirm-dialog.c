#include "ui/frame/ttt-confirm-dialog.h"

#include "ui/layout/ttt-layout.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-resources.h"
#include "ui/widgets/ttt-button.h"

#define WIDTH_EM 26
/* In pixels: the sheet's margins, the window's frame and a scrollbar. */
#define AROUND_WORDS 56

struct _TttConfirmDialog
{
  TttDialog parent_instance;

  GtkWidget *scroller;
  GtkWidget *words;
  GtkBox *subject;
  GtkLabel *name;
  GtkLabel *question;
  GtkWidget *cancel_button;
  GtkWidget *answer_button;
};

G_DEFINE_FINAL_TYPE (TttConfirmDialog, ttt_confirm_dialog, TTT_TYPE_DIALOG)

static guint confirmed_signal;

static void
on_answer_clicked (TttConfirmDialog *self)
{
  g_signal_emit (self, confirmed_signal, 0);
  gtk_window_destroy (GTK_WINDOW (self));
}

/* A scrolled window does not know how tall its wrapped text is, so that is measured here. */
static void
ttt_confirm_dialog_show (GtkWidget *widget)
{
  TttConfirmDialog *self = TTT_CONFIRM_DIALOG (widget);
  GtkRequisition room = ttt_dialog_get_room (GTK_WINDOW (self));
  int width = MIN ((int) (WIDTH_EM * ttt_widget_get_em (self)), room.width);
  int height;

  ttt_dialog_begin_sizing (GTK_WINDOW (self));
  height = ttt_dialog_measure_height (self, width) -
           ttt_dialog_measure_height (self->scroller, width) +
           ttt_dialog_measure_height (self->words, width - AROUND_WORDS);
  ttt_dialog_set_size (GTK_WINDOW (self), (GtkRequisition){ width, height });
  GTK_WIDGET_CLASS (ttt_confirm_dialog_parent_class)->show (widget);
}

static void
ttt_confirm_dialog_class_init (TttConfirmDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->show = ttt_confirm_dialog_show;

  confirmed_signal = g_signal_new ("confirmed", TTT_TYPE_CONFIRM_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (TTT_TYPE_BUTTON);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("frame/ttt-confirm-dialog"));
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT_DIALOG);
  gtk_widget_class_bind_template_child (widget_class, TttConfirmDialog, scroller);
  gtk_widget_class_bind_template_child (widget_class, TttConfirmDialog, words);
  gtk_widget_class_bind_template_child (widget_class, TttConfirmDialog, subject);
  gtk_widget_class_bind_template_child (widget_class, TttConfirmDialog, name);
  gtk_widget_class_bind_template_child (widget_class, TttConfirmDialog, question);
  gtk_widget_class_bind_template_child (widget_class, TttConfirmDialog, answer_button);
  gtk_widget_class_bind_template_child (widget_class, TttConfirmDialog, cancel_button);
  gtk_widget_class_bind_template_callback (widget_class, on_answer_clicked);
}

static void
ttt_confirm_dialog_init (TttConfirmDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
ttt_confirm_dialog_new (GtkWindow *parent, const char *text)
{
  TttConfirmDialog *self = g_object_new (TTT_TYPE_CONFIRM_DIALOG, "transient-for", parent, NULL);

  gtk_label_set_text (self->question, text);
  gtk_widget_grab_focus (self->cancel_button);
  return GTK_WINDOW (self);
}

void
ttt_confirm_dialog_set_answer (TttConfirmDialog *self, const char *text, const char *icon)
{
  g_object_set (self->answer_button, "text", text, "icon", icon, NULL);
}

void
ttt_confirm_dialog_set_subject (TttConfirmDialog *self, GtkWidget *picture, const char *name)
{
  gtk_box_prepend (self->subject, picture);
  ttt_label_set_phrase (self->name, name);
  gtk_widget_set_visible (GTK_WIDGET (self->subject), TRUE);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                  self->name, self->question, NULL, -1);
}
