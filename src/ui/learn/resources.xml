<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/tictactoe_gtk/TicTacToe/ui">
    <file>ttt-exercise-page.ui</file>
    <file>ttt-learn-page.ui</file>
    <file>ttt-lesson-button.ui</file>
    <file>ttt-mistakes-card.ui</file>
    <file>ttt-progress.ui</file>
    <file>ttt-prompt.ui</file>
    <file>ttt-story-board.ui</file>
  </gresource>
</gresources>
