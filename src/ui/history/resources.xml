<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/tictactoe_gtk/TicTacToe/ui">
    <file>ttt-clear-dialog.ui</file>
    <file>ttt-face-row.ui</file>
    <file>ttt-history-page.ui</file>
    <file>ttt-history-row.ui</file>
    <file>ttt-record-row.ui</file>
  </gresource>
</gresources>
