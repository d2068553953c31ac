<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/tictactoe_gtk/TicTacToe/ui">
    <file>ttt-move-heading.ui</file>
    <file>ttt-replay-page.ui</file>
    <file>ttt-timeline.ui</file>
  </gresource>
</gresources>
