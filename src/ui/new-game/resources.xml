<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/tictactoe_gtk/TicTacToe/ui">
    <file>ttt-name-field.ui</file>
    <file>ttt-new-game-dialog.ui</file>
  </gresource>
</gresources>
