"""What the real Orca says to its end. TTT_ORCA_ROOT names another Orca than the system's."""

import os
import re
import sys
import unittest
from pathlib import Path

from case import LAST, TRAP, WindowTest, harness, skip_without_tools
from desktop import Desktop
from driver import SQUARE, make_match
from listener import Listener
from screen_reader import Orca
from test_learn import DIGITS, finishing_cell


class Heard(WindowTest):
    orca: Orca

    def setUp(self):
        super().setUp()
        self.orca.forget()

    def tearDown(self):
        """An older Orca asks where things are on the screen, and GTK warns that it cannot say."""
        errors = self.game.errors
        self.game.errors = lambda: re.sub(r"\n.*Screen coordinates not supported.*\n", "", errors())
        super().tearDown()

    def hear(self, *phrases):
        """Each of these is heard once, in this order, and then nothing more is said."""
        heard = self.orca.listen(phrases[-1])
        print("# heard:", heard, flush=True)
        self.assertEqual([heard.count(phrase) for phrase in phrases], [1] * len(phrases), heard)
        self.assertEqual(sorted(phrases, key=heard.index), list(phrases), heard)
        return heard

    def test_a_launch_a_move_and_the_computers_win(self):
        self.resume("11 22 12 13", o="hard")
        self.hear("Row 2, column 2", "Ann’s turn.")
        for _ in range(2):
            self.press("5")
            self.hear("That square is taken.")
        self.press("3")
        self.hear("Play Again", "Hard Computer played row 3, column 1. Hard Computer wins!")

    def test_a_new_star(self):
        players = {"x": {"name": "Ann"}, "o": {"computer": "buddy", "step": 1}}
        self.resume("11 21 12 22", version=2, players=players)
        self.orca.listen("Ann’s turn.")
        self.press("9")
        self.hear("Play Again", "Ann wins!", "new star")

    def test_a_lessons_idea_and_verdict(self):
        self.resume()
        self.game.click("Learn")
        lesson = self.see("Three in a Row, 0 of 3 stars")
        self.orca.forget()
        self.game.click(lesson)
        self.see("Your move")
        self.hear("Watch.", "Your move.")
        mark = "X" if self.game.widgets("You are X") else "O"
        self.press(DIGITS[finishing_cell(self.game.marks(), mark)])
        self.hear("Next", "You found it!")

    def test_the_replay_names_its_squares_and_lets_tab_reach_them(self):
        self.game.store(LAST, make_match(TRAP, x="Ann", o="easy"))
        self.resume("22", x="Cy", o="Di")
        self.orca.listen()
        self.press("ctrl+r")
        self.hear("Ann is X")
        self.press("Right", "Right")
        self.hear("The dashed square is row 2, column 2.")
        self.tab_to(SQUARE, "shift+Tab")
        self.press("Up", "Up", "Left", "Left", "Right")
        self.hear("Row 1, column 2: O")
        self.see_step(2)

    def test_how_to_play_and_a_choice_of_board(self):
        self.resume()
        self.orca.listen()
        self.press("F1")
        self.hear("Next", "Three in a row wins.")
        self.press("Return")
        self.hear("Take turns")
        self.game.click("Ultimate")
        self.hear("small board")

    def test_a_choice_in_new_game_has_a_state(self):
        self.resume()
        self.press("ctrl+n")
        self.tab_to("Classic")
        self.orca.listen()
        self.press("Right")
        heard = self.hear("Four in a row")
        self.assertRegex(heard, r"Selected|(?<!not )pressed")


if __name__ == "__main__":
    skip_without_tools()
    root = os.environ.get("TTT_ORCA_ROOT")
    unittest.defaultTestLoader.testNamePatterns = [f"*{w}*" for w in sys.argv[2:]] or None
    with Desktop() as desktop, Listener() as listener:
        listener.start()
        with Orca(desktop, listener, Path(root) if root else None) as Heard.orca:
            harness.main()
