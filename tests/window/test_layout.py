"""A maximised or scaled window, and languages."""

import re
import subprocess

from case import CURRENT, WindowTest, board_after, main
from desktop import run
from driver import BUTTON
from fitting import FitTest


class Sizes(FitTest):
    def test_maximised_the_board_grows_and_that_is_remembered(self):
        def is_maximised():
            return "MAXIMIZED_VERT" in run("xprop", "-id", self.game.window(), "_NET_WM_STATE")

        self.set_gtk_settings(gtk_decoration_layout=":maximize,close")
        self.resume("11 21 12 22")
        self.game.play("13")
        self.see("Play Again")
        before = self.size()
        self.game.click("Maximize")
        self.see_board(at_least=600)
        self.game.click(re.compile("^(Maximize|Restore)$"))
        self.eventually(self.size, before)
        self.game.click("Play Again")
        self.game.click("Maximize")
        self.eventually(is_maximised, True)
        self.see_board(at_least=600)
        self.game.play("11")
        self.restart()
        self.eventually(is_maximised, True)
        self.see_board(at_least=600)

    def test_at_scale_two_the_dialog_scrolls_on_a_screen_that_is_too_low(self):
        self.game.env["GDK_SCALE"] = "2"
        self.game.set_preferences(window_width=320, window_height=420, name_one="'Ann'")
        self.game.launch()
        _, y, _, height = self.game.geometry(self.game.window("New Game"))
        self.assertLessEqual(y + height, 1024)
        self.tab_to(re.compile("^Play as"))
        self.choose("Play as O")
        self.start()
        self.see("Score: Buddy 0, Ann 0, draws 0")
        self.assertEqual(self.size(), (640, 840))
        self.see_board(at_least=300)
        self.game.play(self.wait_for_turn()[-1])


class Languages(WindowTest):
    def speak(self, locale):
        """Only the locale's name matters, so it is given the C locale's rules, which are small."""
        folder = self.game.home / "locales"
        folder.mkdir()
        subprocess.run(["localedef", "-i", "C", "-f", "UTF-8", folder / f"{locale}.UTF-8"],
                       check=True)
        self.game.env.update(LOCPATH=str(folder), LC_ALL=f"{locale}.UTF-8", LANGUAGE=locale)

    def test_a_match_in_german_is_stored_as_in_english(self):
        english = dict(self.game.env)
        self.speak("de_DE")
        self.game.launch()
        self.see_windows("Tic-Tac-Toe", "Neues Spiel")
        self.choose("Schwer", "Im Wechsel", "Mit O spielen")
        self.game.click("Los")
        self.see_windows("Tic-Tac-Toe")
        self.see("Zeile 2, Spalte 2: X")
        self.game.click("Zeile 1, Spalte 1: leer")
        self.see("Zeile 1, Spalte 3: X")
        self.game.click("Zeile 1, Spalte 2: leer")
        self.see("Computer Schwer gewinnt!")
        self.see("Spielstand: Computer Schwer 1, Spieler 1 0, unentschieden 0")
        self.game.quit()

        stored = self.game.stored(CURRENT)
        self.assertEqual(stored["players"], {"x": {"computer": "hard"}, "o": {"name": "Player 1"}})
        self.assertEqual([stored[key] for key in ("board", "starter", "first")],
                         ["classic", "turns", "x"])
        self.game.env = english
        self.game.launch()
        self.see("Score: Hard Computer 1, Player 1 0, draws 0")

    def test_right_to_left_mirrors_the_window_but_not_the_board(self):
        def x_of(name):
            return self.game.centre(self.see(name, BUTTON))[0]

        self.speak("he_IL")
        self.resume("11 21 12 22")
        self.assertGreater(x_of("Undo"), x_of("Hint"))
        self.assertLess(x_of("Row 1, column 1: X"), x_of("Row 1, column 2: X"))
        self.press("Left")
        self.see_focus("Row 2, column 1: O")
        self.press("Up", "Right", "Right", "Return")
        self.see("Ann wins!")

        self.press("ctrl+r", "Right", "Right", "Left")
        self.see_step(1)
        self.see_marks(board_after("11"))
        self.assertLess(x_of("Previous Move"), x_of("Next Move"))


if __name__ == "__main__":
    main(screen=(1400, 1024))
