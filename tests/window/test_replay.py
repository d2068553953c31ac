"""The replay, and what it teaches."""

from case import CURRENT, DRAW, LAST, TRAP, X_WINS, WindowTest, board_after, containing, main
from desktop import run
from driver import make_match

GRAPH = "Graph of who was ahead"


def board_at(moves, step):
    return board_after(" ".join(moves.split()[:step]))


class Replay(WindowTest):
    def see_position(self, moves, step):
        self.see_step(step)
        self.see_marks(board_at(moves, step))

    def test_dragging_the_slider_scrubs_before_the_button_is_let_go(self):
        self.resume(DRAW)
        self.game.click("Replay")
        self.see_position(DRAW, 0)
        self.see("Ann is X and Ben is O.")
        self.assertEqual(self.playable(), [])

        x, y, width, height = self.game.extents(self.see("Move", ["slider"]))
        middle = x + width // 2
        run("xdotool", "mousemove", middle - 20, y + height // 2, "mousedown", 1)
        try:
            self.see_position(DRAW, 4)
            for pointer, step in [(middle + 20, 5), (x + width + 20, 9), (x - 20, 0)]:
                run("xdotool", "mousemove", pointer, y + height // 2)
                self.see_position(DRAW, step)
        finally:
            run("xdotool", "mouseup", 1)

        self.press("End")
        self.see(containing("Nobody made a mistake"))
        self.see(containing("It’s a draw!"))
        self.see_no("Go to Deciding Move")

    def test_the_slider_keeps_up_after_it_was_held_still(self):
        self.set_gtk_settings(gtk_long_press_time=100)
        self.resume(DRAW)
        self.game.click("Replay")
        x, y, width, height = self.game.extents(self.see("Move", ["slider"]))
        run("xdotool", "mousemove", x + width // 9 + 12, y + height // 2, "mousedown", 1)
        try:
            self.see_step(1)
            run("xdotool", "sleep", 0.6, "mousemove", x + width - 5, y + height // 2)
            self.see_step(9)
        finally:
            run("xdotool", "mouseup", 1)

    def test_buttons_and_keys_step_and_back_finds_the_match_untouched(self):
        self.game.store(LAST, make_match(X_WINS, x="Cleo", o="Dan"))
        self.resume("33 31")
        self.press("ctrl+r")
        self.see("Cleo is X and Dan is O.")
        before = self.game.stored(CURRENT)
        self.assertFalse(self.is_enabled("Previous Move"))

        self.game.click("Next Move")
        self.see("Move 1 of 5: Cleo")
        self.game.click("Next Move")
        self.see("Move 2 of 5: Dan")
        self.assertEqual(self.squares_called("last move"), ["21"])
        self.game.click("Previous Move")
        self.see_position(X_WINS, 1)
        for key, step in [("Right", 2), ("End", 5), ("Left", 4), ("Home", 0), ("End", 5)]:
            self.press(key)
            self.see_position(X_WINS, step)
        self.see(containing("Cleo wins!"))
        self.assertFalse(self.is_enabled("Next Move"))
        self.assertFalse(self.is_enabled("Try From Here"))

        self.game.click_square(3, 2)
        self.press("5")
        self.game.click("Back")
        self.see("Ann’s turn")
        self.see_marks(board_after("33 31"))
        self.assertEqual(self.game.stored(CURRENT), before)

    def test_the_graph_has_words_and_a_click_on_it_goes_there(self):
        self.game.launch(self.write_match("match.json", "11 21 12 22 33 23"))
        self.see("Ann vs Ben")
        graph = self.game.find(GRAPH, ["image"])
        self.eventually(lambda: graph.description,
                        "The match is even. Move 2: Ben had a better move. Ann is ahead. "
                        "Move 4: Ben had a better move. "
                        "Move 5: Ann had a better move. Ben is ahead.")

        x, y, width, height = self.game.extents(graph)
        for step in (3, 6, 0, 2):
            run("xdotool", "mousemove", x + 1 + (width - 2) * step // 6, y + height // 2,
                "click", 1)
            self.see_step(step)


class Coach(WindowTest):
    def test_a_click_or_a_key_jumps_to_the_deciding_move(self):
        def see_the_mistake():
            self.see_step(2)
            self.press("ctrl+h")
            self.see("Now Hard Computer has a way to win. The dashed square was better.")
            self.assertEqual(self.squares_called("suggested"), ["22"])

        self.resume(TRAP, x="hard")
        self.see("Good try!")
        self.game.click("Replay")
        self.see(GRAPH)
        self.press("d")
        see_the_mistake()
        self.press("Right", "Right", "Right")
        self.see("Now Hard Computer has two ways to win!")
        self.game.click("Go to Deciding Move")
        see_the_mistake()
        self.press("Home")
        self.see_step(0)
        self.press("d")
        see_the_mistake()


if __name__ == "__main__":
    main()
