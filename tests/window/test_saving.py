"""Coming back tomorrow: after a quit, a kill, or damage to the files."""

import re

from case import CURRENT, DRAW, LAST, X_WINS, WindowTest, board_after, containing, main
from desktop import run
from driver import make_match

SCORE = {"x": 2, "o": 1, "draws": 3}


class Resuming(WindowTest):
    def test_a_restart_finds_the_match_the_score_and_the_last_replay(self):
        self.resume("11 21 12 22", score=SCORE, starter="turns")
        self.game.play("13")
        self.game.click("Play Again")
        self.see("Ben goes first")
        self.game.play("22 31")
        self.restart()
        self.see("Ben’s turn")
        self.see("Score: Ann 3, Ben 1, draws 3")
        self.see_marks("....O.X..")
        self.see_windows("Tic-Tac-Toe")
        self.press("ctrl+r", "End")
        self.see_marks(board_after(X_WINS))

    def test_a_kill_loses_nothing_and_the_computer_takes_its_turn(self):
        self.resume(o="hard", score=SCORE)
        self.game.play("11")
        self.eventually(lambda: self.game.stored(CURRENT)["moves"][:1], [[1, 1]])
        self.game.kill()
        self.game.launch()
        self.see_marks("X...O....")
        self.see("Score: Ann 2, Hard Computer 1, draws 3")

    def test_a_kill_at_the_end_counts_the_match_once(self):
        self.resume("11 21 12 22", score=SCORE)
        self.game.play("13")
        self.see_stored(CURRENT, X_WINS)
        self.game.kill()
        self.game.launch()
        self.see("Ann wins!")
        self.see("Score: Ann 3, Ben 1, draws 3")
        self.see_stored(LAST, X_WINS)
        self.game.quit()
        self.assertEqual(self.history(), [X_WINS])


class Faults(WindowTest):
    def test_damaged_files_are_set_aside_and_told_once(self):
        damaged = {CURRENT: b'{"version": 1, "pla', LAST: b'{"version": 99}'}
        self.game.store("matches/1.json", make_match(DRAW))
        for name, content in damaged.items():
            (self.game.data / name).write_bytes(content)
        self.game.set_preferences(two_players="true")
        self.game.launch()

        notices = ""
        for _ in damaged:
            notice = self.see(containing("set aside"), ["label"]).name
            aside = self.game.data / re.search("“(.*)”", notice)[1]
            self.assertEqual(aside.read_bytes(), damaged[LAST if "newer" in notice else CURRENT])
            notices += notice
            self.see_windows("Tic-Tac-Toe")
            self.game.click("Dismiss")
            self.game.wait_until_gone(notice)
        self.assertIn("could not be read", notices)
        self.assertIn("newer version", notices)
        self.game.play("22")

        self.restart()
        self.press("ctrl+r", "End")
        self.see_marks(board_after(DRAW))
        self.see_no(containing("set aside"))

    def test_play_goes_on_where_nothing_can_be_saved_and_saving_resumes(self):
        # Permissions would not stop the root user, but a file in the folder's place stops anyone.
        self.game.data.parent.mkdir()
        self.game.data.write_text("in the way")
        self.game.set_preferences(two_players="true")
        self.game.launch()
        self.start()
        self.see("This match is not being saved: a file is in the way of the folder.")
        self.see_windows("Tic-Tac-Toe")
        self.game.click("Dismiss")
        self.game.wait_until_gone(containing("not being saved"))

        self.game.play(X_WINS)
        self.see(re.compile("^Player [12] wins!$"))
        self.see_no(containing("not being saved"))

        self.assertEqual(self.game.data.read_text(), "in the way")
        self.game.data.unlink()
        self.game.click("Play Again")
        self.see_stored(CURRENT, "")
        self.see_stored(LAST, X_WINS)
        self.eventually(self.history, [X_WINS])

    def test_two_copies_with_no_session_bus_both_keep_their_matches(self):
        self.game.env["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"
        self.game.store(CURRENT, make_match("11 21 12 22"))
        copies = [self.game.spawn() for _ in range(2)]
        for copy in copies:
            self.addCleanup(copy.kill)
        windows = [run("xdotool", "search", "--sync", "--all", "--onlyvisible", "--pid", copy.pid,
                       "--name", "Tic-Tac-Toe").split()[0] for copy in copies]

        for count, (window, digits) in enumerate(zip(windows, ("9", "36")), 1):
            run("xdotool", "windowactivate", "--sync", window, "type", digits)
            self.eventually(lambda: len(self.history()), count)
        for copy in copies:
            copy.terminate()
            self.assertEqual(copy.wait(30), 0)
        self.assertCountEqual(self.history(), ["11 21 12 22 13", "11 21 12 22 33 23"])


if __name__ == "__main__":
    main()
