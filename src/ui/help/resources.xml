<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/tictactoe_gtk/TicTacToe/ui">
    <file>ttt-rules-window.ui</file>
    <file>ttt-shortcuts-window.ui</file>
  </gresource>
</gresources>
