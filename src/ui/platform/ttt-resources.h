/* Where the compiled-in files are. */

#pragma once

#define TTT_RESOURCE_PATH "/io/github/tictactoe_gtk/TicTacToe"
#define TTT_TEMPLATE(name) TTT_RESOURCE_PATH "/ui/" name ".ui"
