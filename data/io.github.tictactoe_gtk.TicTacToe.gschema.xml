<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="tic-tac-toe">
  <schema id="io.github.tictactoe_gtk.TicTacToe" path="/io/github/tictactoe_gtk/TicTacToe/">
    <key name="two-players" type="b">
      <default>false</default>
      <summary>Whether two people play, and not one against the computer</summary>
    </key>
    <key name="name-one" type="s">
      <default>""</default>
      <summary>Player one’s name, or blank for the default</summary>
    </key>
    <key name="name-two" type="s">
      <default>""</default>
      <summary>Player two’s name, or blank for the default</summary>
    </key>
    <key name="level" type="s">
      <choices>
        <choice value="easy"/>
        <choice value="medium"/>
        <choice value="hard"/>
      </choices>
      <default>"easy"</default>
      <summary>The computer’s level</summary>
    </key>
    <key name="board" type="s">
      <choices>
        <choice value="classic"/>
        <choice value="five"/>
        <choice value="ultimate"/>
      </choices>
      <default>"classic"</default>
      <summary>The board</summary>
    </key>
    <key name="starter" type="s">
      <choices>
        <choice value="coin"/>
        <choice value="turns"/>
      </choices>
      <default>"coin"</default>
      <summary>Whether a coin decides who starts, or the players take turns</summary>
    </key>
    <key name="mark" type="s">
      <choices>
        <choice value="x"/>
        <choice value="o"/>
      </choices>
      <default>"x"</default>
      <summary>The player’s mark against the computer</summary>
    </key>
    <key name="knows-five" type="b">
      <default>false</default>
      <summary>Whether the rules of the 5×5 board need no longer be offered</summary>
    </key>
    <key name="knows-ultimate" type="b">
      <default>false</default>
      <summary>Whether the rules of Ultimate need no longer be offered</summary>
    </key>
    <key name="window-width" type="i">
      <range min="100" max="8192"/>
      <default>400</default>
      <summary>The window’s width when it is not maximised</summary>
    </key>
    <key name="window-height" type="i">
      <range min="100" max="8192"/>
      <default>600</default>
      <summary>The window’s height when it is not maximised</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>
  </schema>
</schemalist>
