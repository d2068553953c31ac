"""No key or click carries over into a new puzzle, match or page, and none that was meant is lost.

After an echo, each case does something else and waits for that, by when the echo has been heard.
"""

import signal
from contextlib import contextmanager

from case import APP_ID, CURRENT, MENU_ITEM, WINDOW_PATH, X_WINS, WindowTest, containing, main
from desktop import run, wait_for
from driver import BUTTON
from test_learn import DIGITS, finishing_cell

TWICE = ("--repeat", 2, "--delay", 100)
# Longer than a double click.
PAUSE = ("sleep", 0.5)


class Input(WindowTest):
    def setUp(self):
        super().setUp()
        self.set_gtk_settings(gtk_double_click_time=400)

    def hold(self, key):
        self.wait_for_keyboard()
        run("xdotool", "keydown", key, "sleep", 1, "keyup", key)

    def point_at(self, button):
        self.game.point_at(self.game.widget(button, BUTTON))

    @contextmanager
    def busy(self):
        """The game hears of all that is done meanwhile only afterwards, and at once."""
        self.game.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.game.process.send_signal(signal.SIGCONT)

    def open_first_lesson(self):
        self.press("ctrl+l")
        self.see_focus("Three in a Row, 0 of 3 stars")
        self.press("Return", "space")
        self.see("Your move")

    def solve(self, number):
        self.see(f"Puzzle {number} of 5")
        self.see("Your move")
        self.press(DIGITS[finishing_cell(self.game.marks(), "X")])
        self.see_focus("Next")

    def test_enter_twice_or_held_answers_no_puzzle(self):
        self.resume()
        self.open_first_lesson()
        for number in range(1, 5):
            self.solve(number)
            if number % 2:
                run("xdotool", "key", *TWICE, "Return")
            else:
                self.hold("Return")
            self.see(f"Puzzle {number + 1} of 5")
            self.press("F1")
            self.see_windows("Tic-Tac-Toe", "How to Play")
            self.see_no(containing("That square is taken"))
            self.see("Your move")
            self.press("Escape")
            self.see_windows("Tic-Tac-Toe")

        self.solve(5)
        self.see("You earned 3 stars!")

    def test_a_double_click_is_one_hint_and_two_clicks_are_two(self):
        self.resume()
        self.open_first_lesson()
        self.point_at("Hint")
        run("xdotool", "click", *TWICE, 1)
        self.press("F1")
        self.see_windows("Tic-Tac-Toe", "How to Play")
        self.assertEqual(self.squares_called("suggested"), [])
        self.press("Escape")
        self.see_windows("Tic-Tac-Toe")

        self.solve(1)
        self.press("Return")
        self.see("Puzzle 2 of 5")
        self.point_at("Hint")
        with self.busy():
            run("xdotool", "click", 1, *PAUSE, "click", 1)
        self.see(containing("suggested"))

    def test_play_again_makes_no_move_but_a_quick_player_does(self):
        self.resume(X_WINS, starter="turns")
        self.see_focus("Play Again")
        run("xdotool", "key", *TWICE, "Return", "key", "Up", "Up", "Left", "Left", "Return")
        self.see_marks("O........")

        self.press("4", "8", "5", "9")
        self.see_focus("Play Again")
        self.hold("Return")
        self.press("1")
        self.see_stored(CURRENT, "31")

    def test_back_leaves_one_page_or_dialog(self):
        self.resume()
        self.open_first_lesson()
        self.press("F1")
        self.see_windows("Tic-Tac-Toe", "How to Play")
        self.hold("Escape")
        self.press("ctrl+h", "Tab")
        self.see_focus("Hint")
        self.see("Puzzle 1 of 5")

        self.point_at("Back")
        run("xdotool", "click", *TWICE, 1)
        self.press("Down")
        self.see_focus("Block, 0 of 3 stars")

        self.press("Return")
        self.see("Puzzle 1 of 5")
        self.hold("Escape")
        self.tab_to("Choose player", "shift+Tab")

    def test_a_key_whose_release_went_elsewhere_still_works(self):
        self.resume()
        self.open_first_lesson()
        window = self.game.window()
        run("xdotool", "keydown", "Escape", "windowminimize", "--sync", window, "sleep", 0.1,
            "keyup", "Escape", "windowactivate", "--sync", window, *PAUSE, "key", "Escape")
        self.see("Ann goes first")

    def test_a_busy_game_hears_that_the_helper_was_overruled(self):
        self.game.set_preferences(two_players="true", starter="'turns'")
        self.game.launch()
        self.choose("Helper for player two")
        self.tab_to("Start")
        self.hold("Return")
        self.see_windows("Tic-Tac-Toe")
        self.game.play("11 22 12")

        self.game.point_at(self.game.square(3, 1))
        with self.busy():
            run("xdotool", "click", 1, *PAUSE, "click", 1)
        self.see_marks("XX..O.O..")

    def test_enter_held_on_the_menu_button_chooses_nothing(self):
        self.resume()
        self.tab_to("Main Menu", "shift+Tab")
        self.hold("Return")
        self.tab_to("Copy as Text", "Down")
        self.see_windows("Tic-Tac-Toe")

    def test_the_mouses_further_buttons_cost_no_click(self):
        self.resume()
        for button, move in ((8, "11"), (9, "33")):
            self.game.point_at(self.game.square(2, 2))
            run("xdotool", "click", button)
            self.game.play(move)

    def test_a_menu_that_opens_under_a_held_button_leaves_nothing_amiss(self):
        self.resume()
        hint = self.see("Hint", BUTTON)
        at_rest = self.game.extents(hint)
        elsewhere = self.game.centre(self.game.square(3, 1))
        for button in (1, 8):
            self.game.point_at(hint)
            run("xdotool", "mousedown", button)
            try:
                # The window manager delays the first button, and a key could overtake it.
                wait_for(lambda: button != 1 or self.game.extents(hint) != at_rest, "Hint to sink")
                self.press("F10")
                self.see("Copy as Text", MENU_ITEM)
            finally:
                run("xdotool", "mousemove", *elsewhere, "mouseup", button, *PAUSE, "key", "Escape")
            self.game.wait_until_gone("Copy as Text", MENU_ITEM)

        self.game.play("13")
        self.see_marks("..X......")
        self.eventually(lambda: self.game.extents(hint), at_rest)

    def test_a_click_on_the_desktop_ends_the_title_bars_menu_in_silence(self):
        self.ignore_leaks("the title bar's menu")
        self.resume()
        left, top, width, _ = self.game.geometry(self.game.window())
        run("xdotool", "mousemove", left + width // 2, top + 20, "click", 3)
        self.see(containing(""), ("menu",))
        run("xdotool", "mousemove", 5, 5, "sleep", 0.1, "click", 1)
        self.game.wait_until_gone(containing(""), ("menu",))

        # A message outlasts GTK's wait for a tooltip, which any key or motion would end.
        run("gdbus", "call", "--session", "--dest", APP_ID, "--object-path", WINDOW_PATH,
            "--method", "org.gtk.Actions.Activate", "replay", "[]", "{}")
        self.see("No match found.")
        self.game.wait_until_gone("No match found.")


if __name__ == "__main__":
    main()
