"""What the tests of window sizes share."""

from case import TRAP, WindowTest, containing
from driver import BUTTON, SQUARE, make_match

TITLE = "Tic-Tac-Toe"


class FitTest(WindowTest):
    def size(self) -> tuple[int, int]:
        return self.game.geometry(self.game.window(TITLE))[2:]

    def board_side(self) -> int:
        """Or nothing, unless the board is square and every button lies within the window."""
        left, top, width, height = self.game.geometry(self.game.window(TITLE))
        if not all(left <= x and x + w <= left + width and top <= y and y + h <= top + height
                   for x, y, w, h in self.boxes(self.game.widgets(role=BUTTON))):
            return 0
        squares = self.boxes(self.game.widgets(SQUARE, BUTTON))
        (x, y, _, _), (last_x, last_y, side, _) = squares[0], squares[-1]
        is_square = last_x - x == last_y - y and all(w == h for _, _, w, h in squares)
        return last_x + side - x if is_square else 0

    def see_board(self, at_least: int) -> None:
        self.eventually(lambda: min(self.board_side(), at_least), at_least)

    def check_every_page(self, width: int, height: int) -> None:
        """On Ultimate, which needs the most room, no page makes the window larger than this."""
        def check(has_board: bool = True) -> None:
            if has_board:
                self.see_board(at_least=270)
            self.assertLessEqual(self.size()[0], width)
            self.assertLessEqual(self.size()[1], height)

        self.game.store("matches/1.json", make_match(TRAP))
        self.resume("55 44", board="ultimate", x="Christopher", o="Alexandria")
        self.see("Hint", BUTTON)
        check()
        self.hand_over(self.write_match("watched.json", "55 44 11 12", board="ultimate"))
        self.see("Try From Here")
        check()
        self.press("ctrl+y")
        self.see(containing("Ann beat Ben"))
        check(has_board=False)
        self.press("Escape", "Escape")
        self.game.click("Learn")
        self.tab_to(containing("Win a Small Board"))
        check(has_board=False)
        self.press("Return")
        self.see("Your move")
        check()
