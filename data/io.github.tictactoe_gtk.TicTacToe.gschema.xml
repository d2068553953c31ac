<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="tic-tac-toe">
  <!-- The values are those of the enums in the code. -->
  <enum id="io.github.tictactoe_gtk.TicTacToe.Level">
    <value nick="easy" value="0"/>
    <value nick="medium" value="1"/>
    <value nick="hard" value="2"/>
    <value nick="buddy" value="3"/>
  </enum>
  <enum id="io.github.tictactoe_gtk.TicTacToe.Board">
    <value nick="classic" value="0"/>
    <value nick="five" value="1"/>
    <value nick="ultimate" value="2"/>
  </enum>
  <enum id="io.github.tictactoe_gtk.TicTacToe.Starter">
    <value nick="coin" value="0"/>
    <value nick="turns" value="1"/>
  </enum>
  <schema id="io.github.tictactoe_gtk.TicTacToe" path="/io/github/tictactoe_gtk/TicTacToe/">
    <key name="two-players" type="b">
      <default>false</default>
      <summary>Whether two people play, and not one against the computer</summary>
    </key>
    <key name="name-solo" type="s">
      <default>""</default>
      <summary>The name of whoever is playing alone, or blank for the default</summary>
      <description>It follows the players’ file, and is used where that names nobody.</description>
    </key>
    <key name="name-one" type="s">
      <default>""</default>
      <summary>Player one’s name, or blank for the default</summary>
    </key>
    <key name="name-two" type="s">
      <default>""</default>
      <summary>Player two’s name, or blank for the default</summary>
    </key>
    <key name="level" enum="io.github.tictactoe_gtk.TicTacToe.Level">
      <default>"buddy"</default>
      <summary>The computer’s level</summary>
    </key>
    <key name="board" enum="io.github.tictactoe_gtk.TicTacToe.Board">
      <default>"classic"</default>
      <summary>The board</summary>
    </key>
    <key name="starter" enum="io.github.tictactoe_gtk.TicTacToe.Starter">
      <default>"coin"</default>
      <summary>Who opens each match</summary>
    </key>
    <key name="person-starts" type="b">
      <default>false</default>
      <summary>Whether the person always opens against the computer, whatever the starter</summary>
    </key>
    <key name="loser-starts" type="b">
      <default>false</default>
      <summary>Whether the loser opens the next match between two people, whatever the starter</summary>
    </key>
    <!-- An enum's nicks cannot be one letter long. -->
    <key name="mark" type="s">
      <choices>
        <choice value="x"/>
        <choice value="o"/>
      </choices>
      <default>"x"</default>
      <summary>The player’s mark against the computer</summary>
    </key>
    <key name="goal" type="i">
      <range min="0" max="99"/>
      <default>0</default>
      <summary>The wins that end a series between two people, or 0 to keep playing</summary>
    </key>
    <key name="sound" type="b">
      <default>true</default>
      <summary>Whether the game makes sounds</summary>
    </key>
    <key name="read-aloud" type="b">
      <default>false</default>
      <summary>Whether the game speaks its words</summary>
    </key>
    <key name="knows-five" type="b">
      <default>false</default>
      <summary>Whether the rules of the 5×5 board need no longer be offered</summary>
    </key>
    <key name="knows-ultimate" type="b">
      <default>false</default>
      <summary>Whether the rules of Ultimate need no longer be offered</summary>
    </key>
    <key name="helper-offered" type="b">
      <default>false</default>
      <summary>Whether the Helper has been offered since the last New Game</summary>
    </key>
    <key name="window-width" type="i">
      <range min="100" max="8192"/>
      <default>400</default>
      <summary>The window’s width when it is not maximised</summary>
    </key>
    <key name="window-height" type="i">
      <range min="100" max="8192"/>
      <default>640</default>
      <summary>The window’s height when it is not maximised</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>
  </schema>
</schemalist>
