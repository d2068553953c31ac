"""Playing with no pointer, and with a screen reader."""

import re

from accessibility import Listener
from case import (CURRENT, DRAW, ENTRY, LAST, MENU_ITEM, TRAP, X_WINS, WindowTest, board_after,
                  containing, main)
from desktop import wait_for
from driver import BUTTON, SQUARE, make_match
from grown_ups import do_task
from pixels import Picture, contrast

CONTROLS = (*BUTTON, *ENTRY, "slider", *MENU_ITEM, "list item", "radio button", "check box",
            "page tab", "frame", "dialog")


class Keyboard(WindowTest):
    def test_the_dialog_a_match_and_its_replay(self):
        self.game.launch()
        self.see_focus("Your name")
        self.write("Ann")
        self.tab_to(re.compile("^(One Player|Two Players)$"), "shift+Tab")
        self.tab_to("Two Players", "Right")
        self.press("space")
        self.see("Player two", ENTRY)
        self.tab_to("Player two")
        self.write("Ben")
        self.tab_to(re.compile("^(Coin Toss|Take Turns)$"))
        self.tab_to("Take Turns", "Right")
        self.press("space")
        wait_for(lambda: "Take Turns" in self.chosen(), "Take Turns to be chosen")
        self.tab_to("Start")
        self.press("Return")
        self.see_windows("Tic-Tac-Toe")
        self.see("Ann goes first")

        self.see_focus("Row 2, column 2: empty")
        moves = []
        for keys, move in [("Return", "22"), ("Up Up space", "12"), ("Left Left Return", "11"),
                           ("Down space", "21"), ("Down Down Right Right Right Return", "33")]:
            self.press(*keys.split())
            moves.append(move)
            self.see_marks(board_after(" ".join(moves)))
        self.see("Ann wins!")

        self.tab_to("Replay")
        self.press("Return")
        self.see_focus("Move")
        self.press("Right", "Right")
        self.see_marks(board_after("22 12"))
        self.tab_to("Next Move")
        self.press("space")
        self.see_step(3)
        self.press("Escape")
        self.see("Ann wins!")
        self.tab_to("Play Again")
        self.press("Return")
        self.see("Ben goes first")
        self.assertRegex(self.focus().name, SQUARE)

    def go_round(self, key):
        """The controls that this key reaches, which must lead back to where they began."""
        stops = [self.focus()]
        while len(stops) < 2 or stops[-1].path not in [stop.path for stop in stops[:-1]]:
            stops.append(self.move_focus(stops[-1], key))
        self.assertEqual(stops[-1].name, stops[0].name)
        return {stop.name for stop in stops}

    def test_tab_goes_round_every_page_both_ways(self):
        self.game.store(LAST, make_match(TRAP))
        self.resume("11")
        for keys, sign, wanted in [
                ("Up", "Hint", {"Undo", "Hint", "New Game"}),
                ("ctrl+r", "Go to Deciding Move", {"Move", "Next Move", "Back"}),
                ("ctrl+l", "Choose player", {"Choose player", "Win the Match, 0 of 3 stars"}),
                ("Return", "Your move", {"Hint", "Back"})]:
            self.press(keys)
            self.see(sign)
            forwards = self.go_round("Tab")
            self.assertLessEqual(wanted | {"Main Menu"}, forwards)
            self.assertEqual(self.go_round("shift+Tab"), forwards)

    def test_digits_play_as_they_sit_on_a_number_pad(self):
        self.resume()
        self.press("5", "7", "9", "1", "KP_4", "KP_6", "8", "2", "3")
        self.see_stored(CURRENT, DRAW)

    def test_the_focus_is_seen_to_move(self):
        def ringed():
            picture = Picture(self.game.geometry(self.game.window()))
            return [name for name, (x, y, width, height) in squares.items()
                    if contrast(picture.at(x + width // 2, y + 1),
                                picture.at(x + width // 2, y + 8)) >= 3]

        self.resume()
        squares = dict(zip(self.squares(), self.boxes(self.game.widgets(SQUARE, BUTTON))))
        for key, square in [("Up", "12"), ("Right", "13"), ("Down", "23")]:
            self.press(key)
            self.eventually(ringed, [square])


class ScreenReader(WindowTest):
    def hear(self, listener, text):
        """As an announcement or, where GTK has none, as the focused widget's new description."""
        def heard():
            focus = self.focus().path
            return [event for event in listener.events() if text in event.text
                    and (event.is_announcement or event.path == focus)]

        try:
            wait_for(heard, f"{text!r} to be spoken")
        except AssertionError as error:
            self.fail(f"{error}; the events were {listener.events()}")
        listener.forget()

    def test_it_hears_moves_hints_the_result_and_each_step_of_the_replay(self):
        listener = self.enterContext(Listener())
        self.resume("11 22", o="hard")
        self.see_focus("Row 2, column 2: O")
        self.press("Return")
        self.hear(listener, "That square is taken")
        self.press("8")
        self.hear(listener, "Hard Computer played row 1, column 3. Ann’s turn")
        self.press("ctrl+z")
        self.hear(listener, "Move taken back.")
        self.press("8")
        self.hear(listener, "Hard Computer played row 1, column 3.")
        self.press("ctrl+h")
        self.hear(listener, "Stop Hard’s line here. Row 3, column 1")
        self.press("3")
        self.hear(listener, "Hard Computer played row 3, column 1. Hard Computer wins!")

        self.press("ctrl+r")
        self.see_focus("Move")
        for key, news in [("Right", "Move 1 of 6: Ann. Ann played row 1, column 1."),
                          ("Right", "Hard Computer takes the middle"),
                          ("End", "Hard Computer wins!")]:
            self.press(key)
            self.hear(listener, news)

    def check_names(self, roles=CONTROLS):
        controls = self.game.widgets(role=roles)
        # With no name of its own, GTK 4.8 gives the name of the widget's type.
        unnamed = [(each.role, each.name, [child.name for child in each.descendants()])
                   for each in controls if re.match(r"$|Gtk[A-Z]|Ttt[A-Z]", each.name)]
        self.assertEqual(unnamed, [])
        # A screen reader takes no news from a window that has no role.
        self.assertEqual([(each.name, each.role) for each in self.game.look().children
                          if each.role not in ("frame", "dialog", "alert")], [])

    def test_every_control_everywhere_has_a_name(self):
        self.game.store(LAST, make_match(TRAP))
        self.game.store("matches/1.json", make_match(TRAP))
        self.game.store("matches/2.json", make_match(X_WINS, x="Cleo"))
        self.resume(TRAP, x="hard", streak=2)
        self.check_names()

        for keys, sign in [("ctrl+n", "Start"), ("F1", containing("Three in a row wins")),
                           ("ctrl+question", "Keyboard Shortcuts"), ("F10", "Copy as Text")]:
            self.press(keys)
            self.see(sign)
            self.check_names()
            self.press("Escape")
            self.game.wait_until_gone(sign)

        self.press("ctrl+r")
        self.see("Go to Deciding Move")
        self.check_names()
        self.game.click("Try From Here")
        self.see("Hint")
        self.check_names()

        self.press("ctrl+l")
        self.see("Block, 0 of 3 stars")
        self.check_names()
        self.press("Return")
        self.see("Your move")
        self.check_names()

        self.choose_from_menu("For Grown-Ups")
        self.see("Show Files")
        self.check_names()
        do_task(self, "Edit History")
        self.see(containing("Record: Ann 1, Ben 0"))
        self.game.click("Delete Match")
        self.see("Dismiss")
        self.game.click("Clear History…")
        self.see("Cancel")
        self.check_names()

    def test_so_does_every_button_of_about(self):
        self.resume()
        self.choose_from_menu("About Tic-Tac-Toe")
        self.see(containing("learn not to lose"))
        self.check_names(BUTTON)


if __name__ == "__main__":
    main()
