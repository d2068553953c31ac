"""The history: every finished match, and the records."""

import re

from case import DRAW, LAST, O_WINS, X_WINS, WindowTest, board_after, containing, main
from desktop import run
from driver import make_match

ROW = ("list item",)

# Oldest first.
MATCHES = [
    make_match(X_WINS, x="Ann", o="Ben", started="2020-03-01T10:00:00Z"),
    make_match(O_WINS, x="BEN", o="ann", started="2020-03-02T10:00:00Z"),
    make_match("33 11 34 12 32 13 35", "five", x="Ann", o="easy", started="2020-03-03T10:00:00Z"),
    make_match(DRAW, x="Ann", o="Ben", started="2020-03-04T10:00:00Z"),
]
ROWS = ["Ann and Ben drew, 4 Mar 2020, 10:00",
        "Ann beat Easy Computer, 3 Mar 2020, 10:00, 5×5",
        "ann beat BEN, 2 Mar 2020, 10:00",
        "Ann beat Ben, 1 Mar 2020, 10:00"]


class History(WindowTest):
    def setUp(self):
        super().setUp()
        self.game.env["TZ"] = "UTC"
        self.game.set_preferences(window_height=800)

    def open_history(self):
        for day, match in enumerate(MATCHES, 1):
            self.game.store(f"matches/2020030{day}.json", match)
        self.game.store(LAST, MATCHES[-1])
        self.resume("22")
        self.press("ctrl+y")
        self.eventually(self.rows, ROWS)

    def rows(self, pattern=" beat | drew,"):
        rows = self.game.widgets(re.compile(pattern), ROW)
        return [row.name for row in rows]

    def records(self):
        return self.rows(" vs ")

    def delete(self, row):
        button, = [widget for widget in self.see(row, ROW).descendants()
                   if widget.name == "Delete Match"]
        self.game.click(button)

    def test_it_starts_empty_and_gains_a_finished_match(self):
        self.resume("11 21 12 22")
        self.choose_from_menu("History")
        self.see("No matches yet")
        self.see_no("Clear History…")
        self.game.click("Back")
        self.game.play("13")
        self.press("ctrl+y")
        self.eventually(self.records, ["Ann vs Ben, Classic, 1 won · 0 drawn · 0 lost"])
        self.see(re.compile("^Ann beat Ben, "), ROW)
        self.see_no("No matches yet")

    def test_records_the_damaged_note_and_a_click_that_opens_the_replay(self):
        damaged = self.game.store("matches/damaged.json", {"version": 1})
        self.open_history()
        self.eventually(lambda: sorted(self.records()),
                        ["Ann vs Ben, Classic, 2 won · 1 drawn · 0 lost",
                         "Ann vs Easy Computer, 5×5, 1 won · 0 drawn · 0 lost"])
        self.see("1 damaged file was skipped.")

        self.game.click(ROWS[2], ROW)
        self.see("BEN is X and ann is O.")
        self.press("End")
        self.see_marks(board_after(O_WINS))
        self.press("Escape")
        self.eventually(self.rows, ROWS)
        self.press("Escape")
        self.see("Ben’s turn")
        self.assertEqual(damaged.read_text(), '{"version": 1}')

    def test_a_deletion_can_be_undone_and_otherwise_lasts(self):
        self.open_history()
        self.delete(ROWS[2])
        self.see("Match deleted.")
        self.game.click("Undo")
        self.eventually(self.rows, ROWS)
        self.see("Ann vs Ben, Classic, 2 won · 1 drawn · 0 lost")

        self.press("Home")
        self.see_focus("Head to head")
        self.tab_to(ROWS[0], "Down")
        self.press("Delete")
        self.eventually(self.rows, ROWS[1:])
        self.see(containing("Classic, 2 won · 0 drawn · 0 lost"))

        self.restart()
        self.press("ctrl+y")
        self.eventually(self.rows, ROWS[1:])
        self.assertNotIn(DRAW, self.history())
        self.press("ctrl+r")
        self.see("Ann is X and Easy Computer is O.")

    def test_the_keyboard_keeps_its_place_and_a_held_key_deletes_one(self):
        self.open_history()
        self.tab_to(ROWS[1], "Down")
        for _ in range(2):
            self.press("Return")
            self.see("Ann is X and Easy Computer is O.")
            self.press("Escape")
            self.see_focus(ROWS[1])

        run("xdotool", "keydown", "Delete", "sleep", 1, "keyup", "Delete")
        self.see("Match deleted.")
        self.game.quit()
        self.assertEqual(self.history(), [X_WINS, O_WINS, DRAW])

    def test_clearing_asks_first(self):
        self.open_history()
        self.game.click("Clear History…")
        self.see_windows("Tic-Tac-Toe", "Clear History?")
        self.see_focus("Cancel")
        self.game.click("Cancel")
        self.see_windows("Tic-Tac-Toe")
        self.assertEqual(self.rows(), ROWS)
        self.assertEqual(len(self.history()), len(MATCHES))

        self.game.click("Clear History…")
        self.game.click("Clear")
        self.see("No matches yet")
        self.see_windows("Tic-Tac-Toe")
        self.restart()
        self.press("ctrl+r")
        self.see("No match found.")
        self.assertEqual(self.history(), [])
        self.assertEqual(self.game.marks(), "....X....")


if __name__ == "__main__":
    main()
