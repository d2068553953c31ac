"""The larger boards: 5×5 and Ultimate."""

from accessibility import Listener
from case import CURRENT, WindowTest, main, moves_of
from desktop import run, wait_for
from pixels import Picture

X_BLUE = (0x1c, 0x71, 0xd8)


class Boards(WindowTest):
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
        news = ("Medium Computer played row 1, column 1. Medium Computer wins a small board! "
                "Ben’s turn. Play in any lit board.")
        wait_for(lambda: [event for event in listener.events() if news in event.text], news)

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

    def test_quitting_while_hard_is_thinking_leaves_no_stray_move(self):
        self.resume(board="ultimate", o="hard")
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
