<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/tictactoe_gtk/TicTacToe/ui">
    <file>ttt-new-game-dialog.ui</file>
    <file>ttt-seat.ui</file>
    <file>ttt-tile.ui</file>
  </gresource>
</gresources>
