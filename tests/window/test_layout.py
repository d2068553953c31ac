"""Sizes of window, names of every kind, and languages."""

import re
import subprocess

from case import CURRENT, LABEL, LAST, X_WINS, WindowTest, board_after, containing, main
from desktop import run
from driver import BUTTON, make_match
from fitting import FitTest
from pixels import Picture


class Sizes(FitTest):
    def test_the_smallest_window_holds_every_view_and_is_remembered(self):
        self.resume("11 21 12 22", x="W" * 40, o="easy", streak=2)
        self.game.resize(320, 420)
        self.eventually(self.size, (320, 420))
        self.see_board(at_least=150)
        self.game.play("13")
        self.see("Try Medium")
        self.see_board(at_least=150)
        self.game.click("Replay")
        self.move_pointer_away()
        self.see_step(0)
        self.see_board(at_least=150)
        self.press("ctrl+y")
        self.see(containing(" beat Easy Computer"))
        self.assertEqual(self.size(), (320, 420))

        self.restart()
        self.assertEqual(self.size(), (320, 420))

    def test_every_page_goes_from_large_to_small_in_one_step(self):
        def jump(small=(320, 440)):
            for size in ((1400, 980), small, (820, 1000), (700, 400), (518, 593), small):
                self.game.resize(*size)
                self.let_time_pass(0.15)
                self.eventually(self.size, size)

        self.resume("11 21 12 22")
        self.game.play("13")
        self.see("Play Again")
        jump()
        self.press("ctrl+r")
        self.see_step(0)
        jump()
        self.see_board(at_least=150)
        self.press("ctrl+y")
        self.see(containing("Ann beat Ben"))
        jump()
        self.press("Escape", "Escape")
        self.game.click("Learn")
        self.tab_to(containing("Win a Small Board"))
        jump()
        self.press("Return")
        self.see("Your move")
        jump(small=(320, 540))  # Ultimate's squares keep 28 px.
        self.see_board(at_least=150)
        self.game.quit()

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

    def test_in_a_wide_window_all_else_is_beside_the_board_and_larger(self):
        def box(name, role=()):
            return self.game.extents(self.see(name, role))

        self.resume("22")
        self.game.resize(320, 640)
        self.eventually(self.size, (320, 640))
        small = box("Ben’s turn")
        self.game.resize(1366, 728)
        self.see_board(at_least=560)

        first, last = box("Row 1, column 1: empty"), box("Row 3, column 3: empty")
        for name in ("Ann", "Ben’s turn"):
            self.assertLessEqual(box(name, LABEL)[0] + box(name, LABEL)[2], first[0])
        for name in ("Ben", "Undo", "Hint"):
            self.assertGreaterEqual(box(name, LABEL)[0], last[0] + last[2])
        self.assertGreater(box("Ben’s turn")[3], 1.3 * small[3])

        self.game.click("Hint")
        self.see(containing("suggested"))
        self.assertEqual(self.game.extents(self.game.square(1, 1)), first)

    def test_at_scale_two_the_dialog_scrolls_on_a_screen_that_is_too_low(self):
        self.game.env["GDK_SCALE"] = "2"
        self.game.set_preferences(window_width=320, window_height=420, name_one="'Ann'")
        self.game.launch()
        _, y, _, height = self.game.geometry(self.game.window("New Game"))
        self.assertLessEqual(y + height, 1024)
        self.tab_to(re.compile("^Play as"))
        self.choose("Play as O")
        self.start()
        self.see("Score: Easy Computer 0, Ann 0, draws 0")
        self.assertEqual(self.size(), (640, 840))
        self.see_board(at_least=300)
        self.game.play(self.wait_for_turn()[-1])

    def test_large_text_leaves_the_game_playable(self):
        self.set_gtk_settings(gtk_font_name="Cantarell 17")
        self.resume("11 21 12 22")
        self.see_board(at_least=150)
        self.game.play("13")
        self.see("Play Again")
        self.see_board(at_least=150)


class Names(WindowTest):
    def layouts(self, x, o):
        def layout():
            buttons = self.boxes(self.game.widgets(role=BUTTON))
            return self.game.geometry(self.game.window()), buttons

        self.game.store(LAST, make_match(X_WINS, x=x, o=o))
        self.resume("22", x=x, o=o)
        playing = layout()
        self.press("ctrl+r", "End")
        self.see(containing("wins!"))
        self.see("Go to Deciding Move")
        replaying = layout()
        self.game.quit()
        return playing, replaying

    def test_forty_characters_move_nothing(self):
        self.assertEqual(self.layouts("W" * 40, "Mm " * 13 + "M"), self.layouts("A", "B"))

    def test_stacked_accents_draw_over_nothing_else(self):
        def around_the_words(name):
            """The pixels above the cards, and those below the line that says whose turn it is."""
            self.resume("11 22", x=name)
            left, top, width, height = self.game.geometry(self.game.window())
            _, y, _, line = self.game.extents(self.see(containing("’s turn"), LABEL))
            card_top = min(box[1] for box in self.boxes(self.game.widgets(containing("Q"), LABEL)))
            self.let_time_pass(0.3)
            below = y + line + 2
            pictures = [Picture((left, top, width, card_top - top - 2)).data,
                        Picture((left, below, width, top + height - below)).data]
            self.game.quit()
            return pictures

        self.assertTrue(around_the_words("Q" + "\u0301\u0323" * 19) == around_the_words("Q"))

    def see_drawn(self, text):
        """The label's own text, which is what is drawn, and not only its accessible name."""
        label = self.game.find(text, LABEL).queryText()
        self.assertEqual(re.sub("[\u200e\u2068\u2069]", "", label.getText(0, label.characterCount)),
                         text)

    def test_names_stay_text(self):
        x, o = "<b>_A</b> &amp; %s%n", "שרה/🙂"
        self.resume("11 21 12 22", x=x, o=o)
        self.see_drawn(x)
        self.see_drawn(o)
        self.game.play("13")
        self.see_drawn(f"{x} wins!")
        self.see(f"Score: {x} 1, {o} 0, draws 0")
        self.press("ctrl+r")
        self.see_drawn(f"{x} is X and {o} is O.")
        self.see_drawn(f"{x} vs {o}")
        self.press("Right")
        self.see_drawn(x)
        self.press("ctrl+y")
        self.see_drawn(f"{x} beat {o}")
        self.see_drawn(x)
        self.see_drawn(o)
        self.game.quit()
        self.assertEqual(self.game.stored(LAST)["players"], {"x": {"name": x}, "o": {"name": o}})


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
        self.choose("Schwer", "Abwechselnd", "Als O spielen")
        self.start()
        self.see("Zeile 2, Spalte 2: X")
        self.game.click("Zeile 1, Spalte 1: leer")
        self.see("Zeile 1, Spalte 3: X")
        self.game.click("Zeile 1, Spalte 2: leer")
        self.see("Computer (schwer) gewinnt!")
        self.see("Spielstand: Computer (schwer) 1, Spieler 1 0, unentschieden 0")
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
