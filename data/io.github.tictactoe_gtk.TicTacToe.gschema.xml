<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="tic-tac-toe">
  <schema id="io.github.tictactoe_gtk.TicTacToe" path="/io/github/tictactoe_gtk/TicTacToe/">
  </schema>
</schemalist>
