<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/tictactoe_gtk/TicTacToe/ui">
    <file>ttt-edit-player-dialog.ui</file>
    <file>ttt-player-button.ui</file>
    <file>ttt-player-chooser.ui</file>
    <file>ttt-player-form.ui</file>
  </gresource>
</gresources>
