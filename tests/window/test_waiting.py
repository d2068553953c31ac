"""Two children take turns at one computer, alone and together, and nobody's match is lost."""

import json

from case import CURRENT, ENTRY, X_WINS, WindowTest, board_after, main, moves_of
from driver import make_match

ULTIMATE = "55 44 11 22"


class TakingTurns(WindowTest):
    def waiting(self):
        return sorted(moves_of(json.loads(path.read_text()))
                      for path in self.game.data.glob("waiting/*.json"))

    def sit_down(self, mode, **names):
        self.press("ctrl+n")
        self.see_windows("Tic-Tac-Toe", "New Game")
        self.choose(mode)
        for entry, name in names.items():
            entry = entry.replace("_", " ")
            self.game.click(entry, ENTRY)
            self.press("ctrl+a")
            self.write(name)
            self.eventually(lambda: self.text_of(entry), name)

    def press_the_green_button(self):
        self.press("Return")
        self.see_windows("Tic-Tac-Toe")

    def test_each_match_and_the_series_wait_across_a_restart_and_a_kill(self):
        self.game.set_preferences(name_solo="'Leo'", level="'hard'", board="'ultimate'",
                                  name_one="'Leo'", name_two="'Mia'")
        self.game.store("waiting/theirs.json", make_match(
            x="Leo", o="Mia", goal=5, starter="turns", score={"x": 3, "o": 4}))
        self.resume(ULTIMATE, board="ultimate", x="Leo", o="hard")

        self.sit_down("Two Players")
        self.see("Start ends the series. It stands at 3–4.")
        self.press_the_green_button()
        self.game.play(X_WINS)
        self.see("Score: Leo 4, Mia 4, draws 0")

        self.sit_down("One Player", Your_name="Mia")
        self.choose("Medium", "Classic", "I Go First")
        self.start()
        self.game.play("11")
        self.eventually(lambda: len(self.game.stored(CURRENT)["moves"]), 2)
        mias = moves_of(self.game.stored(CURRENT))

        self.restart()
        self.sit_down("One Player", Your_name="Leo")
        self.see("Continue")
        self.assertLessEqual({"Hard", "Ultimate"}, set(self.chosen()))
        self.game.click("Continue")
        self.see_marks(board_after(ULTIMATE, 9))
        self.eventually(self.waiting, ["", mias])

        self.game.kill()
        self.game.launch()
        self.see_marks(board_after(ULTIMATE, 9))
        self.sit_down("Two Players")
        self.see("Start ends the series. It stands at 4–4.")
        self.press_the_green_button()
        self.see("Score: Leo 4, Mia 4, draws 0")
        self.see("Mia goes first")
        self.eventually(self.waiting, sorted([mias, ULTIMATE]))
        self.assertEqual(self.history(), [X_WINS])

    def test_a_fresh_start_can_be_undone_after_a_kill_until_somebody_moves(self):
        self.game.set_preferences(two_players="true", name_one="'Ann'", name_two="'Ben'")
        self.resume("22 11", score={"x": 4, "o": 4}, goal=5, started="2026-01-02T10:00:00Z")
        self.sit_down("Two Players")
        self.start()
        self.eventually((self.game.data / "replaced-match").exists, True)

        self.game.kill()
        self.game.launch()
        self.see("Score: Ann 0, Ben 0, draws 0")
        self.eventually(lambda: self.is_enabled("Undo"), True)
        self.press("ctrl+z")
        self.see("Score: Ann 4, Ben 4, draws 0")
        self.see_marks(board_after("22 11"))

        self.sit_down("Two Players")
        self.start()
        self.eventually(self.waiting, ["22 11"])
        self.game.play("33")
        self.eventually(self.waiting, [])


if __name__ == "__main__":
    main()
