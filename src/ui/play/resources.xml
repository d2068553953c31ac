<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/tictactoe_gtk/TicTacToe/ui">
    <file>ttt-play-page.ui</file>
    <file>ttt-play-words.ui</file>
    <file>ttt-player-card.ui</file>
  </gresource>
</gresources>
