<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/tictactoe_gtk/TicTacToe">
    <file>gschemas.compiled</file>
    <file>style/style-dark.css</file>
    <file>style/style-hc.css</file>
    <file>style/style.css</file>
  </gresource>
  <gresource prefix="/io/github/tictactoe_gtk/TicTacToe/icons/scalable/apps">
    <file alias="io.github.tictactoe_gtk.TicTacToe.svg">icons/io.github.tictactoe_gtk.TicTacToe.svg</file>
  </gresource>
</gresources>
