"""The larger boards: 5×5 and Ultimate."""

from accessibility import Listener
from case import CURRENT, LAST, WindowTest, board_after, containing, main, moves_of
from desktop import run, wait_for
from driver import BUTTON, SQUARE
from pixels import Picture

X_BLUE = (0x1c, 0x71, 0xd8)
RULES_OFFER = "New board! See the rules"
LESSON_OFFER = "Try a Lesson"

FIVE = "33 11 34 12 32 13 35"
# X takes the small boards on the diagonal, in as few moves as the rules allow.
ULTIMATE = "45 25 65 85 55 39 87 52 31 82 89 69 88 93 33 17 32"
# O's chances ebb away, and never fall far in one move.
SLOW_LOSS = "55 44 11 22 54 52 56 47 21 41 31 71 87 61 83 69 89 58 88"


class Boards(WindowTest):
    def play_resume_and_replay(self, board, size, moves):
        self.game.set_preferences(two_players="true", starter="'turns'")
        self.game.launch()
        self.choose(board)
        self.start()
        self.see_marks("." * size * size)
        self.see(RULES_OFFER)

        *opening, last_but_one, last = moves.split()
        self.game.play(" ".join(opening))
        self.restart()
        self.see_marks(board_after(" ".join(opening), size))
        self.game.play(f"{last_but_one} {last}")
        self.see("Player 1 wins!")
        self.see("Score: Player 1 1, Player 2 0, draws 0")
        self.see_stored(LAST, moves)

        self.game.click("Replay")
        self.see_marks("." * size * size)
        self.press("End")
        self.see_marks(board_after(moves, size))
        self.see(containing("Player 1 wins!"))
        self.press("Left", "Left")
        self.see_step(len(opening))
        self.see_marks(board_after(" ".join(opening), size))

        self.game.click("Back")
        self.game.click("Play Again")
        self.see("Player 2 goes first")
        self.see_no(RULES_OFFER)
        self.see_no(LESSON_OFFER)

    def ground_of(self, row, column):
        """The colour at the middle of the square's upper edge."""
        x, y, side, _ = self.game.extents(self.game.square(row, column))
        return Picture((x, y, side, side)).at(x + side // 2, y + 1)

    def test_four_bands_of_a_hint_leave_the_squares_in_sight(self):
        self.resume()
        self.move_pointer_away()
        x, y, side, _ = self.game.extents(self.game.square(1, 2))

        def tinted():
            """Whether the square's middle is, and a point halfway to its side."""
            picture = Picture((x, y, side, side))
            return [picture.at(x + across, y + side // 2) != plain
                    for across in (side // 2, side // 4)]

        plain = self.ground_of(1, 2)
        self.game.click("Hint")
        self.eventually(tinted, [True, False])

    def test_a_match_on_five_by_five(self):
        self.play_resume_and_replay("5×5", 5, FIVE)

    def test_a_match_on_ultimate(self):
        self.play_resume_and_replay("Ultimate", 9, ULTIMATE)

    def test_hard_and_the_hint_on_five_by_five(self):
        self.resume("33 11 34 12", board="five", o="hard")
        self.game.click("Hint")
        self.eventually(lambda: self.squares_called("suggested"), ["32"])
        self.game.play("32")
        self.eventually(lambda: self.game.marks().count("O"), 3)
        self.game.click("Hint")
        self.see("You can win here!")
        self.game.play(self.squares_called("suggested")[0])
        self.see("Ann wins!")

    def test_ultimate_says_where_to_play(self):
        self.game.set_preferences(window_width=100, window_height=100)
        self.resume("45", board="ultimate")
        self.assertEqual(self.playable(), [row + column for row in "123" for column in "456"])
        for _, _, width, height in self.boxes(self.game.widgets(SQUARE, BUTTON)):
            self.assertGreaterEqual(min(width, height), 28)

        self.game.click_square(9, 9)
        self.see("Play in the lit small board")
        self.see("The last move sends you to the top middle board.")
        self.game.play("25 65 85 55")
        self.assertEqual(self.squares_called("small board won by X"),
                         [row + column for row in "456" for column in "456"])
        # Nothing sets the last move apart from the rest of the small board that it won.
        self.move_pointer_away()
        self.eventually(lambda: self.ground_of(5, 5) == self.ground_of(5, 4), True)
        self.game.click_square(4, 4)
        self.see("That small board is already won")
        self.see_stored(CURRENT, "45 25 65 85 55")

    def test_the_focus_follows_the_lit_board(self):
        def focused_square():
            return self.focus().name[4] + self.focus().name[14]

        self.resume("55 44", board="ultimate")
        for _ in range(3):
            before = self.game.marks()
            self.eventually(lambda: focused_square() in self.playable(), True)
            self.press("Return")
            wait_for(lambda: self.game.marks() != before, "a mark")

    def test_a_small_board_won_and_a_free_choice_are_announced(self):
        listener = self.enterContext(Listener())
        self.resume("12 14 13", board="ultimate", x="medium")
        self.game.play("17")
        news = ("Medium Computer played row 1, column 1. Medium Computer won the top left small "
                "board. Ben’s turn Free choice: play in any open small board.")
        wait_for(lambda: [event for event in listener.events() if news in event.text], news)

    def test_a_loss_with_no_single_mistake_offers_the_replay(self):
        self.resume(SLOW_LOSS, board="ultimate")
        self.see("See Where It Turned")
        self.see_no("Find a Better Move")
        self.game.click("See Where It Turned")
        self.see("Move", ["slider"])

    def test_pointing_frames_the_small_board_that_the_move_sends_to(self):
        self.resume("55", board="ultimate")

        def frame_of(row, column):
            """The colours just above the small board that begins at this square."""
            x, y, width, _ = self.game.extents(self.game.square(row, column))
            strip = (x + 5, y - 6, 2 * width, 6)
            return {colour for colour, _ in Picture(strip).colours(strip)}

        self.assertNotIn(X_BLUE, frame_of(1, 1))
        self.game.point_at(self.game.square(4, 4))
        self.eventually(lambda: X_BLUE in frame_of(1, 1), True)
        self.game.point_at(self.game.square(4, 6))
        self.eventually(lambda: (X_BLUE in frame_of(1, 1), X_BLUE in frame_of(1, 7)), (False, True))

    def test_the_rules_are_offered_until_they_are_read(self):
        self.resume(board="ultimate")
        self.game.click(RULES_OFFER)
        self.see_windows("Tic-Tac-Toe", "How to Play")
        self.see(containing("three small boards in a row win the match"))
        self.press("Escape")
        self.see_windows("Tic-Tac-Toe")
        self.see_no(RULES_OFFER)
        self.game.click(LESSON_OFFER)
        self.see("Where Does It Send Them")
        self.restart()
        self.see("Ann goes first")
        self.see_no(RULES_OFFER)

    def test_undo_and_quit_while_hard_is_thinking_leave_no_stray_move(self):
        self.resume(board="ultimate", o="hard")
        centre = self.game.centre(self.game.square(5, 5))
        self.wait_for_keyboard()
        run("xdotool", "mousemove", *centre, "click", 1, "sleep", 0.3, "key", "ctrl+z")
        self.see_stored(CURRENT, "")
        self.let_time_pass(1.3)
        self.assertEqual(self.game.marks(), "." * 81)
        self.see_no("Thinking…")

        self.game.play("55")
        self.eventually(lambda: self.game.marks().count("O"), 1)
        move = self.wait_for_turn()[0]
        self.eventually(lambda: len(self.game.stored(CURRENT)["moves"]), 2)
        played = f"{moves_of(self.game.stored(CURRENT))} {move}"
        square = self.game.centre(self.game.square(*map(int, move)))
        run("xdotool", "mousemove", *square, "click", "--delay", 0, 1, "key", "ctrl+q")
        self.assertEqual(self.game.process.wait(30), 0)
        self.assertEqual(moves_of(self.game.stored(CURRENT)), played)

        self.game.launch()
        self.wait_for_turn()
        self.assertEqual([self.game.marks().count(mark) for mark in "XO"], [2, 2])


if __name__ == "__main__":
    main()
