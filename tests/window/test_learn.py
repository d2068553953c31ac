"""Learning by doing: Find a Better Move, the lessons, and puzzles from a player's own matches."""

from case import CURRENT, TRAP, WindowTest, board_after, containing, main
from desktop import run, wait_for
from driver import BUTTON, make_match

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))
DIGITS = "789456123"


def finishing_cell(marks, mark):
    """The one empty cell with which this mark would have three in a row."""
    cell, = {cell for line in LINES for cell in line
             if marks[cell] == "." and [marks[each] for each in line].count(mark) == 2}
    return cell


def with_mark(marks, cell, mark):
    return marks[:cell] + mark + marks[cell + 1:]


class Learn(WindowTest):
    def click_cell(self, cell):
        self.game.click_square(cell // 3 + 1, cell % 3 + 1)

    def press_cell(self, cell):
        self.press(DIGITS[cell])

    def match_files(self):
        return {path: text for path, text in self.files().items() if path.name != "players.json"}

    def see_puzzle(self, number):
        self.see(f"Puzzle {number} of 5")
        self.see("Your move")
        return self.game.marks()

    def test_a_loss_leads_to_the_better_move_and_on_to_practice(self):
        self.resume(TRAP, x="hard", o="Ben")
        score = self.see(containing("Score:")).name
        wait_for(self.history, "the match to be recorded")
        self.game.click("Find a Better Move")
        self.game.click("Skip")
        self.see("Your move")
        self.see("You are O")
        self.see_marks(board_after("11"))
        files = self.match_files()

        # A wrong move is played out to Hard's win, and then taken back.
        self.game.click_square(1, 2)
        wait_for(lambda: any(all(marks[cell] == "X" for cell in line)
                             for marks in [self.game.marks()] for line in LINES), "X to win")
        self.see("Try again")
        self.see_marks(board_after("11"))

        self.game.click_square(2, 2)
        self.see("You found it!")
        self.see_marks(board_after("11 22"))
        self.game.click("Play On")
        self.see("Practice")
        wait_for(lambda: self.game.marks().count("X") == 2, "the computer's reply")
        self.game.play(self.wait_for_turn()[0])
        self.assertEqual(self.game.marks().count("O"), 2)

        self.game.click("Back")
        self.see(score)
        self.see_marks(board_after(TRAP))
        self.game.quit()
        self.assertEqual(self.match_files(), files)

    def test_a_lesson_earns_stars_that_outlast_a_restart(self):
        self.game.set_preferences(name_solo="'Ann'", name_one="'Ann'")
        self.resume("22 11")
        stored = self.game.stored(CURRENT)
        self.game.click("Learn")
        self.see(containing("No puzzles now"))
        self.assertEqual(len(self.game.widgets(containing(", 0 of 3 stars"), BUTTON)), 12)

        # The demonstration ends by itself.
        self.game.click("Block, 0 of 3 stars")
        seen = []
        for number in range(1, 6):
            marks = self.see_puzzle(number)
            block = finishing_cell(marks, "O")
            seen.append(marks)

            if number == 1:
                self.click_cell(next(cell for cell in range(9)
                                     if marks[cell] == "." and cell != block))
                wait_for(lambda: self.game.marks()[block] == "O", "O to take the win")
                self.see("Try again")
                self.see_marks(marks)
                self.click_cell(marks.index("O"))
                self.see("That square is taken")
                self.see("Stop Buddy’s line.")
            if number == 2:
                self.game.click("Hint")

            self.click_cell(block)
            self.see("You found it!")
            self.see_marks(with_mark(marks, block, "X"))
            self.game.click("Next")

        self.assertEqual(len(set(seen)), 5)
        self.see("Block, 2 of 3 stars", BUTTON)
        self.game.click("Back")
        self.see_marks(board_after("22 11"))

        self.restart()
        self.game.click("Learn")
        self.see("Block, 2 of 3 stars", BUTTON)
        self.assertEqual((self.game.stored(CURRENT), self.history()), (stored, []))

        # The stars are Ann's alone.
        self.game.click("Choose player")
        self.tab_to(containing("Ben"), "Right")
        self.press("Return")
        self.see("Block, 0 of 3 stars", BUTTON)

    def test_the_keyboard_is_enough_and_a_double_click_only_skips(self):
        self.set_gtk_settings(gtk_double_click_time=400)
        self.resume()
        self.game.click("Learn")
        self.see_focus("Three in a Row, 0 of 3 stars")
        self.press("Return", "space")

        # A key that repeats does not go on to press Next.
        run("xdotool", "key", DIGITS[finishing_cell(self.see_puzzle(1), "X")],
            "key", "--repeat", 30, "--repeat-delay", 40, "Return")
        self.see_focus("Next")
        self.see("Puzzle 1 of 5")
        self.press("Return")

        for number in range(2, 6):
            self.press_cell(finishing_cell(self.see_puzzle(number), "X"))
            self.see_focus("Next")
            self.press("Return")

        self.see("Three in a Row, 3 of 3 stars", BUTTON)
        self.see_focus("Block, 0 of 3 stars")

        # This lesson starts on the empty board, where any click would be a move.
        self.tab_to("Hold Hard to a Draw, 0 of 3 stars")
        self.press("Return")
        run("xdotool", "mousemove", *self.game.centre(self.game.square(3, 3)),
            "click", "--repeat", 2, "--delay", 60, 1)
        self.see("Your move")
        self.catch_up()
        self.assertEqual(self.game.marks(), ".........")

    def test_the_rules_are_those_of_the_lessons_board(self):
        self.resume()
        self.game.click("Learn")
        self.tab_to(containing("Four in a Row"))
        self.press("Return")
        self.see("Your move")
        self.press("F1")
        self.see(containing("Four in a row wins"))

    def test_own_mistakes_become_puzzles_until_they_are_found(self):
        self.game.set_preferences(name_solo="'Ben'", name_one="'Ben'")
        for number, moves in enumerate([TRAP, "22 12 11 33 31 21 13"], 1):
            self.game.store(f"matches/{number}.json",
                            make_match(moves, started=f"2025-01-0{number}T10:00:00Z"))
        self.resume()
        self.game.click("Learn")
        self.see("2 puzzles to try")
        self.game.click("From Your Matches")
        self.game.click("Skip")
        self.see_marks(board_after("22"))
        self.game.click("Hint")
        self.game.click("Hint")
        self.see(containing("Row 1, column 1: empty, suggested"))
        self.game.click_square(1, 1)
        self.game.click("Next")
        self.game.click("Skip")
        self.see_marks(board_after("11"))
        self.game.click("Back")
        self.see("1 puzzle to try")

        self.restart()
        self.game.click("Learn")
        self.see("1 puzzle to try")
        self.game.click("From Your Matches")
        self.game.click("Skip")
        self.see_marks(board_after("11"))
        self.game.click_square(2, 2)
        self.game.click("Next")
        self.see(containing("No puzzles now"))


if __name__ == "__main__":
    main()
