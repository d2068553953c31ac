"""A fair match: Buddy across restarts, and the Helper under real clicks and keys."""

from case import CURRENT, DRAW, X_WINS, WindowTest, containing, main
from desktop import run
from driver import make_match
from pixels import Picture


def but_last(moves):
    return moves.rsplit(" ", 1)[0]


class Buddy(WindowTest):
    def come_back_to(self, moves, step, day):
        """Launches with Ann against Buddy on the board. Each day is another match."""
        match = make_match(moves, version=2, starter="person", started=f"2026-01-0{day}T10:00:00Z")
        match["players"]["o"] = {"computer": "buddy", "step": step}
        if self.game.process is not None:
            self.game.quit()
        self.game.store(CURRENT, match)
        self.game.launch()

    def see_next_step(self, step):
        self.see("Ann goes first")
        self.see_stored(CURRENT, "")
        self.assertEqual(self.game.stored(CURRENT)["players"]["o"],
                         {"computer": "buddy", "step": step})

    def test_it_climbs_once_for_a_win_and_no_star_is_taken_away(self):
        self.come_back_to(but_last(X_WINS), step=4, day=1)
        self.see("4 of 12 stars")
        self.game.play("13")
        self.see("5 of 12 stars")
        self.see("Score: Ann 1, Buddy 0, draws 0")
        self.restart()
        self.game.click("Play Again")
        self.see_next_step(5)

        self.come_back_to(but_last(DRAW), step=5, day=2)
        self.game.play("33")
        self.game.click("Play Again")
        self.see_next_step(5)

        self.come_back_to(but_last(DRAW), step=5, day=3)
        self.game.play("33")
        self.see("It’s a draw!")
        self.game.click("New Game")
        self.game.click("Your name", ["text", "entry"])
        self.press("ctrl+a")
        self.write("Ann")
        self.choose("Buddy", "I Go First")
        self.start()
        self.see_next_step(4)
        self.see("5 of 12 stars")

        self.game.play("22")
        self.eventually(lambda: self.game.marks().count("O"), 1)


class TwoPeople(WindowTest):
    def test_the_helper_holds_one_players_slips_and_is_remembered(self):
        self.set_gtk_settings(gtk_double_click_time=1000)
        self.game.set_preferences(two_players="true", starter="'turns'", name_one="'Ann'",
                                  name_two="'Ben'")
        self.game.launch()
        self.choose("Helper for player two")
        self.start()
        self.game.play("11 22 12")
        self.restart()

        threat = self.game.extents(self.game.square(1, 3))
        middle = self.game.centre(self.game.square(1, 3))

        def shows_blue_band():
            red, _, blue = Picture(threat).at(*middle)
            return blue - red > 20

        self.move_pointer_away()
        self.eventually(shows_blue_band, False)
        square = self.game.centre(self.game.square(3, 1))
        run("xdotool", "mousemove", *square, "click", "--repeat", 2, "--delay", 60, 1)
        self.see("Look again! Stop Ann’s line.")
        self.eventually(shows_blue_band, True)
        self.press("Up")
        self.see_focus("Row 2, column 1: empty")
        self.assertEqual(self.game.marks(), "XX..O....")
        run("xdotool", "sleep", 1)  # Any sooner, and this would be the double click's third.
        self.game.play("31")
        self.see_no(containing("Look again"))

        # Ann has no Helper, so she may miss her win. Then Ben is about to miss his.
        self.game.play("21")
        self.game.click_square(3, 3)
        self.see("Look again! You can win right now.")
        self.game.play("13")
        self.see("Ben wins!")

    def test_a_key_that_is_kept_down_does_not_overrule_the_helper(self):
        self.game.set_preferences(two_players="true", starter="'turns'")
        self.game.launch()
        self.choose("Helper for player two")
        self.start()
        self.game.play("11 22 12")

        self.wait_for_keyboard()
        for key in ("3", "Return"):
            run("xdotool", "key", "Left", "keydown", key, "sleep", 1.1, "keyup", key)
            self.see(containing("Look again"))
            self.assertEqual(self.game.marks(), "XX..O....")

        self.press("Return")
        self.see_marks("XX..O..O.")


if __name__ == "__main__":
    main()
