"""Playing on the classic board, with real clicks."""

from case import CURRENT, DRAW, LABEL, LAST, X_WINS, WindowTest, containing, main, moves_of
from desktop import run
from driver import BUTTON
from pixels import Picture

MARK_COLOURS = {"Ann": (0x1c, 0x71, 0xd8), "Ben": (0xc6, 0x46, 0x00)}


class TwoPlayers(WindowTest):
    def test_a_double_click_on_play_again_asks_for_no_hint(self):
        self.set_gtk_settings(gtk_double_click_time=5000)
        self.resume(X_WINS, starter="turns")
        run("xdotool", "mousemove", *self.game.centre(self.game.find("Play Again", BUTTON)))
        run("xdotool", "click", 1)
        self.see("Ben goes first")
        run("xdotool", "click", 1)
        self.catch_up()
        self.assertEqual(self.squares_called("suggested"), [])

        # The same spot is Hint, for a click that is not the second of a pair.
        run("xdotool", "mousemove_relative", 10, 0, "click", 1)
        self.eventually(lambda: self.squares_called("suggested"), ["22"])

    def test_a_win_on_the_last_square_counts_once_however_fast_the_clicks(self):
        self.set_gtk_settings(gtk_double_click_time=400)
        moves = "11 12 13 21 22 23 32 31"
        self.resume(moves, score={"x": 2, "o": 1, "draws": 0}, starter="turns")
        last, other = (self.game.centre(self.game.square(*cell)) for cell in [(3, 3), (1, 2)])
        burst = ["click", "--repeat", 10, "--delay", 1, 1]
        run("xdotool", "mousemove", *last, *burst, "mousemove", *other, *burst, "key", "ctrl+z")
        self.see("Ann wins!")
        self.see("Score: Ann 3, Ben 1, draws 0")

        run("xdotool", "mousemove", *self.game.centre(self.see("Play Again")), *burst)
        self.see("Ben goes first")
        self.see("Score: Ann 3, Ben 1, draws 0")
        self.game.quit()
        self.assertEqual(self.history(), [moves + " 33"])
        self.assertEqual(moves_of(self.game.stored(LAST)), moves + " 33")

    def test_play_again_takes_the_focus_once_the_keys_are_still(self):
        self.resume("11 21 12 22", starter="turns")
        self.press("Up", "Right")
        self.see_focus("Row 1, column 3: empty")
        run("xdotool", "key", "--repeat", 25, "--repeat-delay", 40, "Return")
        self.see_focus("Play Again")
        self.see("Ann wins!")
        self.press("Return")
        self.see("Ben goes first")

    def test_the_coin_shows_nobody_but_the_player_whom_the_words_name(self):
        self.set_gtk_settings(gtk_enable_animations=1)
        self.resume(DRAW)
        _, top, _, height = self.game.extents(self.see("It’s a draw!", LABEL))
        left, _, width, _ = self.game.extents(self.game.look().children[0])
        row = (left, top, width, height)

        self.game.click("Play Again")
        frames = [Picture(row) for _ in range(12)]
        opener = self.see(containing("goes first"), LABEL).name.split()[0]
        self.eventually(lambda: MARK_COLOURS[opener] in dict(Picture(row).colours(row)), True)

        seen = {colour for frame in frames for colour, _ in frame.colours(row)}
        self.assertNotIn(MARK_COLOURS["Ben" if opener == "Ann" else "Ann"], seen)

    def test_a_move_during_the_toss_is_played_at_once(self):
        self.set_gtk_settings(gtk_enable_animations=1)
        self.resume(X_WINS)
        self.game.click("Play Again")
        self.see_stored(CURRENT, "")
        run("xdotool", "key", "5", "ctrl+q")
        self.assertEqual(self.game.process.wait(30), 0)
        self.assertEqual(moves_of(self.game.stored(CURRENT)), "22")


class OnePlayer(WindowTest):
    def test_redo_brings_the_reply_back_until_a_new_move(self):
        # Hard would not find this reply again.
        self.resume("11 12", o="hard")
        self.press("ctrl+z")
        self.see_marks(".........")
        self.press("ctrl+shift+z")
        self.see_marks("XO.......")
        self.see_stored(CURRENT, "11 12")

        self.press("ctrl+z", "3")
        self.see_marks("....O...X")
        self.press("ctrl+shift+z", "ctrl+z")
        self.see_marks(".........")


if __name__ == "__main__":
    main(screen=(1400, 1024))
