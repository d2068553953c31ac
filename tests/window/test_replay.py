"""The replay, and what it teaches."""

import re

from case import CURRENT, DRAW, LAST, TRAP, X_WINS, WindowTest, board_after, containing, main
from desktop import run
from driver import make_match

# Ben's last move allows Ann to win at once, where the match was about even.
ULTIMATE_SLIP = "97 91 82 64 71 22 65 96 87 43 17 13 28 55 46 39 77 31 93 38 74 37 84 63"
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
        self.see(containing("Nobody made a single mistake"))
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

    def test_play_runs_to_the_end_and_pause_stops_it(self):
        self.game.launch(self.write_match("draw.json", DRAW))
        button = self.game.centre(self.see("Play"))
        run("xdotool", "mousemove", *button, "click", 1)
        self.see("Pause")
        slider = self.game.find("Move", ["slider"]).queryValue()
        run("xdotool", "click", 1)
        self.see("Play")
        step = slider.currentValue
        self.assertGreater(step, 0)
        self.let_time_pass(1.5)
        self.assertEqual(slider.currentValue, step)

        self.press("End", "Left", "Left")
        self.see_step(7)
        run("xdotool", "click", 1)
        self.see_position(DRAW, 9)
        self.see("Play")

    def test_the_graph_has_words_and_a_click_on_it_goes_there(self):
        self.game.launch(self.write_match("match.json", "11 21 12 22 33 23"))
        self.see("Ann vs Ben")
        graph = self.game.find(GRAPH, ["image"])
        self.eventually(lambda: graph.description,
                        "The match is even. Move 2: Ben had a better move. Ann is ahead. "
                        "Move 5: Ann had a better move. Ben is ahead.")

        x, y, width, height = self.game.extents(graph)
        for step in (3, 6, 0, 2):
            run("xdotool", "mousemove", x + 1 + (width - 2) * step // 6, y + height // 2,
                "click", 1)
            self.see_step(step)

    def test_with_no_finished_match_there_is_nothing_to_replay(self):
        self.resume("22")
        self.press("ctrl+r")
        self.see("No match found.")
        self.see_no("Back")
        self.game.play("11")


class Coach(WindowTest):
    def test_a_hint_shows_a_square_and_says_why_without_playing_it(self):
        self.resume()
        for moves, square, reason in [("", "22", "The centre is part of the most lines."),
                                      ("11 22 12", "13", "Block their line here."),
                                      ("33", "13", "You can win here!")]:
            self.game.play(moves)
            self.see_no(re.compile("suggested$"))
            marks = self.game.marks()
            self.game.click("Hint")
            self.see(reason)
            self.assertEqual(self.squares_called("suggested"), [square])
            self.assertEqual(self.game.marks(), marks)

    def test_a_click_or_a_key_jumps_to_the_deciding_move(self):
        def see_the_mistake():
            self.see_step(2)
            self.see("This opens a way for Hard Computer to win. The dashed square was safe.")
            self.assertEqual(self.squares_called("suggested"), ["22"])

        self.resume(TRAP, x="hard")
        self.see("Good try!")
        self.game.click("Replay")
        self.see(GRAPH)
        self.press("d")
        see_the_mistake()
        self.press("Right", "Right", "Right")
        self.see("Hard Computer sets a trap: two ways to win!")
        self.game.click("Go to Deciding Move")
        see_the_mistake()
        self.press("Home")
        self.see_step(0)
        self.press("d")
        see_the_mistake()

    def test_a_mistake_on_ultimate_is_found_and_explained(self):
        self.game.launch(self.write_match("match.json", ULTIMATE_SLIP, board="ultimate"))
        self.see(GRAPH)
        self.press("d")
        self.see("Move 24 of 24: Ben")
        self.see(re.compile("^This lets Ann win the match. The dashed square "))
        self.assertEqual(len(self.squares_called("suggested")), 1)
        self.see("Find a Better Move")

    def test_only_a_persons_mistake_offers_a_better_move_and_they_keep_their_side(self):
        self.game.launch(self.write_match("match.json", "11 21 12 22 33 23", o="easy"))
        self.see("Play")
        self.press("Right", "Right")
        self.eventually(lambda: self.squares_called("suggested"), ["22"])
        self.see_no("Find a Better Move")

        self.press("d")
        self.see_step(5)
        self.game.click("Find a Better Move")
        self.see("Your move")
        self.see_marks("XX.OO....")
        self.game.click("Back")
        self.game.click("Try From Here")
        self.see("Ann is X and Hard Computer is O.")
        self.see_marks("XX.OO....")

    def test_practice_is_against_hard_and_leaves_no_trace(self):
        self.game.store(LAST, make_match(TRAP))
        self.game.store("matches/1.json", make_match(TRAP))
        self.resume("23", score={"x": 4, "o": 0, "draws": 0})
        self.press("ctrl+r", "Right")
        self.see_step(1)
        before = self.files()

        self.game.click("Try From Here")
        self.see("You are O. This is practice, so nothing is counted.")
        self.see("Hard Computer is X and Ben is O.")
        self.see_marks("X........")
        self.play_out()
        self.see("Hard Computer wins!")

        self.game.click("Back")
        self.see("Move 1 of 7: Ann")
        self.press("Escape")
        self.see("Score: Ann 4, Ben 0, draws 0")
        self.see_marks(board_after("23"))
        self.game.quit()
        self.assertEqual(self.files(), before)

    def test_the_dashed_square_leads_to_practice_from_before_the_mistake(self):
        self.resume("11 21 12 22 33 23", o="medium")
        self.game.click("Replay")
        self.see(GRAPH)
        self.press("d")
        self.eventually(lambda: self.squares_called("suggested"), ["13"])
        self.game.click_square(1, 3)
        self.see("Ann is X and Hard Computer is O.")
        self.see_marks("XX.OO....")

    def test_a_third_win_in_a_row_offers_the_next_level(self):
        self.resume("11 21 12 22", o="easy", streak=2, score={"x": 2, "o": 0, "draws": 0})
        self.see_no(re.compile("^Try "))
        self.game.play("13")
        self.see("Try Medium")
        self.see_windows("Tic-Tac-Toe")
        self.game.click("Try Medium")
        self.see("Score: Ann 0, Medium Computer 0, draws 0")

    def test_a_third_loss_offers_the_easier_level_and_a_second_does_not(self):
        self.resume(TRAP, x="hard", streak=2)
        self.see("Try Medium")
        self.see("Find a Better Move")
        self.game.quit()
        self.resume(TRAP, x="hard", streak=1)
        self.see("Find a Better Move")
        self.see_no(re.compile("^Try "))

    def test_a_draw_against_hard_is_praised(self):
        self.resume(DRAW, o="hard")
        self.see("A draw against Hard is the best there is. Well played!")
        self.see_no("See Where It Turned")
        self.see_no("Find a Better Move")


if __name__ == "__main__":
    main()
