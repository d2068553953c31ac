"""Playing on the classic board, with real clicks."""

from case import (CURRENT, DRAW, LABEL, LAST, X_WINS, WindowTest, board_after, containing, main,
                  moves_of)
from desktop import run
from driver import BUTTON, SQUARE, make_match
from pixels import Picture

MARK_COLOURS = {"Ann": (0x1c, 0x71, 0xd8), "Ben": (0xc6, 0x46, 0x00)}


class TwoPlayers(WindowTest):
    def test_a_series_is_played_counted_and_reset(self):
        game = self.game
        self.set_gtk_settings(gtk_enable_animations=1)
        game.launch()
        self.choose("Two Players", "Take Turns")
        game.click("Player one", ["text", "entry"])
        self.write("Ann\tBen\n")
        self.see_windows("Tic-Tac-Toe")
        self.see("Ann goes first")
        self.see("Score: Ann 0, Ben 0, draws 0")

        game.play(X_WINS)
        self.see("Ann wins!")
        self.see("Score: Ann 1, Ben 0, draws 0")
        self.assertEqual(self.squares_called("winning line"), ["11", "12", "13"])

        game.click("Play Again")
        self.see("Ben goes first")
        self.see("Score: Ann 1, Ben 0, draws 0")
        game.play(DRAW)
        self.see("It’s a draw!")
        self.see("Score: Ann 1, Ben 0, draws 1")
        self.see_marks(board_after(DRAW, first="O"))

        game.click("New Game")
        self.see("Start")
        self.see_no(containing("Start ends"))
        self.start()
        self.see("Score: Ann 0, Ben 0, draws 0")
        self.see_marks(".........")
        self.eventually(self.history, [X_WINS, DRAW])

    def test_a_taken_square_keeps_the_turn_and_undo_gives_it_back(self):
        self.resume()
        self.assertFalse(self.is_enabled("Undo"))
        self.game.play("22")
        self.game.click_square(2, 2)
        self.see("That square is taken")
        self.game.play("11")
        self.see_marks("O...X....")
        self.see("Ann’s turn")

        self.game.click("Undo")
        self.see_marks("....X....")
        self.see("Ben’s turn")
        self.see_stored(CURRENT, "22")
        self.press("ctrl+z")
        self.see("Ann goes first")
        self.assertFalse(self.is_enabled("Undo"))

    def test_a_double_click_on_play_again_asks_for_no_hint(self):
        self.set_gtk_settings(gtk_double_click_time=5000)
        self.resume(X_WINS, starter="turns")
        run("xdotool", "mousemove", *self.game.centre(self.game.find("Play Again", BUTTON)))
        run("xdotool", "click", 1)
        self.see("Ben goes first")
        self.let_time_pass(0.2)
        run("xdotool", "click", 1)
        self.let_time_pass(0.5)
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

    def test_in_a_wide_window_the_status_has_the_face_of_whom_it_names(self):
        def fur(area):
            """The commonest colour that is no pale background."""
            return next((colour for colour, _ in Picture(area).colours(area) if min(colour) < 200),
                        None)

        def faces_agree(name):
            x, y, _, height = self.game.extents(self.see(f"{name}’s turn", LABEL))
            left, top, width, _ = self.game.extents(self.see(name, LABEL))
            on_card = fur((left + width // 2 - 50, top - 110, 100, 100))
            return on_card is not None and fur((x - 60, y, 55, height)) == on_card

        self.game.set_preferences(window_width=1366, window_height=728)
        self.resume("11")
        self.eventually(lambda: faces_agree("Ben"), True)
        self.game.play("22")
        self.eventually(lambda: faces_agree("Ann"), True)

    def test_a_move_during_the_toss_is_played_at_once(self):
        self.set_gtk_settings(gtk_enable_animations=1)
        self.resume(X_WINS)
        self.game.click("Play Again")
        self.see_stored(CURRENT, "")
        run("xdotool", "key", "5", "ctrl+q")
        self.assertEqual(self.game.process.wait(30), 0)
        self.assertEqual(moves_of(self.game.stored(CURRENT)), "22")


class OnePlayer(WindowTest):
    def test_a_match_against_each_level(self):
        self.game.launch()
        for level in ("Easy", "Medium"):
            self.choose(level)
            self.start()
            self.see(f"Score: Player 1 0, {level} Computer 0, draws 0")
            self.play_out()
            results = {"Player 1 wins!": (1, 0, 0), f"{level} Computer wins!": (0, 1, 0),
                       "It’s a draw!": (0, 0, 1)}
            (x, o, draws), = [results[text] for text in results if self.game.widgets(text)]
            self.see(f"Score: Player 1 {x}, {level} Computer {o}, draws {draws}")
            self.game.click("New Game")

        self.choose("Hard", "Take Turns", "Play as O")
        self.start()
        self.play_out()
        self.see("Hard Computer wins!")
        self.see("Score: Hard Computer 1, Player 1 0, draws 0")
        self.see_stored(LAST, "22 11 13 12 31")
        self.eventually(lambda: len(self.history()), 3)

    def test_undo_takes_the_reply_too_but_never_the_opening(self):
        self.resume("22", x="hard")
        self.assertFalse(self.is_enabled("Undo"))
        self.game.play("11")
        self.see_marks("O.X.X....")
        self.game.click("Undo")
        self.see_marks("....X....")
        self.assertFalse(self.is_enabled("Undo"))

        # A move, and Undo during the computer's pause.
        self.press("1", "ctrl+z", "ctrl+z", "ctrl+n")
        self.see("Start")
        self.press("Escape")
        self.see_windows("Tic-Tac-Toe")
        self.let_time_pass()
        self.assertEqual(self.game.marks(), "....X....")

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

    def test_the_computer_waits_for_the_dialog_and_the_replay(self):
        self.game.store(CURRENT, make_match("11", o="hard"))
        self.game.launch("--new-game")
        self.see("Start")
        self.let_time_pass()
        self.assertEqual(self.game.marks(), "X........")
        self.assertEqual(self.playable(), [])

        self.hand_over(self.write_match("other.json", X_WINS))
        self.see_step(0)
        self.see_windows("Tic-Tac-Toe")
        self.let_time_pass()
        self.assertEqual(moves_of(self.game.stored(CURRENT)), "11")

        self.game.click("Back")
        self.see_marks("X...O....")

    def test_a_search_under_way_at_new_game_reaches_neither_match(self):
        self.game.set_preferences(two_players="true", board="'ultimate'")
        self.resume(board="ultimate", o="hard")
        centre = self.game.centre(self.game.square(5, 5))
        self.wait_for_keyboard()
        run("xdotool", "mousemove", *centre, "click", "--delay", 0, 1, "key", "ctrl+n")
        self.see("Start")

        # On a slow machine the search ends before Start, so this match is checked as well.
        self.wait_for_keyboard()
        self.assertEqual(self.game.marks(), board_after("55", 9))
        self.press("Return")
        self.see("Score: Player 1 0, Player 2 0, draws 0")
        self.let_time_pass(1.3)
        self.assertEqual(self.game.marks(), "." * 81)


class Endings(WindowTest):
    def has_gold_band(self):
        """Between the first two marks of the top row."""
        (x, y, width, height), (next_x, _, _, _) = self.boxes(self.game.widgets(SQUARE, BUTTON))[:2]
        point = ((x + width + next_x) // 2 - 8, y + height // 2)
        red, green, blue = Picture((*point, 1, 1)).at(*point)
        return red > 240 and green > 200 and blue < 150

    def test_a_persons_win_is_gold_and_moves_nothing(self):
        self.game.set_preferences(window_width=1366, window_height=728)
        self.resume("11 21 12 22", starter="turns")
        squares = self.boxes(self.game.widgets(SQUARE, BUTTON))
        self.assertGreaterEqual(squares[-1][0] + squares[-1][2] - squares[0][0], 560)
        self.assertFalse(self.has_gold_band())

        self.game.play("13")
        self.see("Good try, Ben!")
        self.see("Find a Better Move")
        self.see_no("See Where It Turned")
        self.eventually(self.has_gold_band, True)
        self.assertEqual(self.boxes(self.game.widgets(SQUARE, BUTTON)), squares)

    def test_a_loss_to_the_computer_is_quiet_and_moves_nothing(self):
        self.resume("11 21 12", x="hard")
        squares = self.boxes(self.game.widgets(SQUARE, BUTTON))
        self.game.play("22")
        self.see("Good try!")
        self.see("Find a Better Move")
        self.assertEqual(self.boxes(self.game.widgets(SQUARE, BUTTON)), squares)
        self.assertFalse(self.has_gold_band())


if __name__ == "__main__":
    main(screen=(1400, 1024))
