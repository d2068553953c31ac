<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/tictactoe_gtk/TicTacToe/ui">
    <file>ttt-header.ui</file>
    <file>ttt-window.ui</file>
  </gresource>
</gresources>
