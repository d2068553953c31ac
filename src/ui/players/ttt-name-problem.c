#include "ui/players/ttt-name-problem.h"

#include "ui/paint/ttt-style.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-compat.h"

void
ttt_name_problem_show (GtkEntry *entry, GtkLabel *label, const char *problem)
{
  const char *text = problem != NULL ? problem : "";

  if (g_str_equal (text, gtk_label_get_text (label)))
    return;

  ttt_label_set_phrase (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), problem != NULL);
  ttt_widget_set_class (entry, "error", problem != NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
  gtk_accessible_update_state (
      GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_STATE_INVALID,
      problem != NULL ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
  if (problem != NULL)
    ttt_compat_announce (GTK_WIDGET (entry), problem);
}
