/* How to Play: each board's rules, in three sentences and a picture. */

#pragma once

#include "engine/rules/ttt-position.h"
#include "ui/frame/ttt-dialog.h"

G_BEGIN_DECLS

#define TTT_TYPE_RULES_WINDOW (ttt_rules_window_get_type ())
G_DECLARE_FINAL_TYPE (TttRulesWindow, ttt_rules_window, TTT, RULES_WINDOW, TttDialog)

GtkWindow *ttt_rules_window_new (GtkWindow *parent, TttVariant variant);

G_END_DECLS
