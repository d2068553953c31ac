#include "ui/players/ttt-name-problem.h"

#include "ui/frame/ttt-narrator.h"
#include "ui/paint/ttt-style.h"
#include "ui/platform/ttt-access.h"

void
ttt_name_problem_show (GtkEntry *entry, GtkLabel *label, const char *problem)
{
  const char *text = problem != NULL ? problem : "";

  if (g_str_equal (text, gtk_label_get_text (label)))
    return;

  ttt_label_set_phrase (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), problem != NULL);
  ttt_widget_set_class (entry, "error", problem != NULL);

  ttt_widget_set_accessible_description (entry, text);
  gtk_accessible_update_state (
      GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_STATE_INVALID,
      problem != NULL ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
  if (problem != NULL)
    ttt_narrate (entry, &(TttNews){ .words = problem, .voicing = TTT_VOICING_NONE });
}
