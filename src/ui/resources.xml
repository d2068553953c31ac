<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/tictactoe_gtk/TicTacToe/ui">
    <file>style-dark.css</file>
    <file>style-hc.css</file>
    <file>style.css</file>
    <file>ttt-clear-dialog.ui</file>
    <file>ttt-header.ui</file>
    <file>ttt-history-row.ui</file>
    <file>ttt-history-view.ui</file>
    <file>ttt-name-field.ui</file>
    <file>ttt-new-game-dialog.ui</file>
    <file>ttt-play-view.ui</file>
    <file>ttt-player-card.ui</file>
    <file>ttt-record-row.ui</file>
    <file>ttt-replay-view.ui</file>
    <file>ttt-rules-window.ui</file>
    <file>ttt-scoreboard.ui</file>
    <file>ttt-shortcuts-window.ui</file>
    <file>ttt-timeline.ui</file>
    <file>ttt-toast.ui</file>
    <file>ttt-window.ui</file>
  </gresource>
  <gresource prefix="/io/github/tictactoe_gtk/TicTacToe/icons/scalable/apps">
    <file>io.github.tictactoe_gtk.TicTacToe.svg</file>
  </gresource>
</gresources>
