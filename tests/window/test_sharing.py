"""How matches get in and out, and how the desktop starts and knows the game."""

import os
import subprocess
import sys
from pathlib import Path

from case import APP_ID, DRAW, SAMPLES, X_WINS, WindowTest, board_after, containing, main
from desktop import run, wait_for
from portal import Portal


class Launching(WindowTest):
    def test_a_file_opens_in_the_replay_and_changes_nothing(self):
        self.resume("22", score={"x": 1, "o": 0, "draws": 0})
        self.game.quit()
        before = self.files()
        self.game.launch(self.write_match("a match.json", X_WINS, x="Cleo", o="hard"))
        self.see("Cleo is X and Hard Computer is O.")
        self.press("End")
        self.see_marks(board_after(X_WINS))
        self.game.click("Back")
        self.see("Score: Ann 1, Ben 0, draws 0")
        self.see_marks("....X....")
        self.game.quit()
        self.assertEqual(self.files(), before)

    def test_a_bad_file_shows_the_cause_that_print_gives(self):
        def see_the_cause(path):
            cause = self.command("--print", path).stderr.removeprefix(f"tic-tac-toe: {path}: ")
            self.see(f"{path.name}: {cause.strip()}")

        self.game.set_preferences(two_players="true")
        self.game.launch(SAMPLES / "bad/square-taken.json")
        see_the_cause(SAMPLES / "bad/square-taken.json")
        os.mkfifo(self.game.home / "<b>%s_pipe")
        for path in (SAMPLES / "bad/trailing-comma.json", self.game.home / "<b>%s_pipe"):
            self.hand_over(path)
            see_the_cause(path)
        self.assertEqual(self.files(), {})
        self.game.play("22")

        self.hand_over(self.write_match("good.json", X_WINS))
        self.see_step(0)
        self.see_no(containing("_pipe: "))

    def test_practice_works_when_the_very_first_launch_is_with_a_file(self):
        self.game.launch(self.write_match("a match.json", X_WINS))
        self.game.click("Try From Here")
        self.see("Hint")
        self.game.play("11")
        self.see_marks("X...O....")

    def test_a_second_launch_hands_over_to_the_one_window(self):
        self.resume("22")
        window = self.game.window("Tic-Tac-Toe")
        self.assertEqual(run("xprop", "-notype", "-id", window, "WM_CLASS", "_GTK_APPLICATION_ID"),
                         f'WM_CLASS = "{APP_ID}", "{APP_ID}"\n_GTK_APPLICATION_ID = "{APP_ID}"\n')
        # The window manager gives every window an icon, but only ours has X's blue in it.
        icon = ("xprop", "-id", window, "-len", 10**6, "-f", "_NET_WM_ICON", "32x", "_NET_WM_ICON")
        self.eventually(lambda: "0xff1c71d8" in run(*icon), True)

        run("xdotool", "windowminimize", window)
        wait_for(lambda: "Iconic" in run("xprop", "-id", window, "WM_STATE"), "it to be minimised")
        self.hand_over()
        self.assertEqual(self.game.window("Tic-Tac-Toe"), window)

        self.hand_over(self.write_match("draw.json", DRAW, x="Cleo"))
        self.see("Cleo is X and Ben is O.")
        self.see_windows("Tic-Tac-Toe")
        for _ in range(2):
            self.hand_over("--new-game")
            self.see_windows("Tic-Tac-Toe", "New Game")
        self.wait_for_keyboard()
        self.game.quit("ctrl+q")


class Sharing(WindowTest):
    def test_save_a_copy_and_open_go_through_the_portal(self):
        self.ignore_leaks("in the file chooser of 4.8")
        portal = self.enterContext(Portal())
        self.game.env["GDK_DEBUG"] = "portals"
        self.resume("22 11", x="../A/n", o="%s", started="2020-03-01T10:00:00Z")
        copy = self.game.home / "copy.json"

        self.press("ctrl+s")
        self.assertEqual(portal.choose("SaveFile", copy)["current_name"],
                         "_._A_n vs %s 2020-03-01.json")
        self.see("A copy was saved.")
        self.press("ctrl+s")
        portal.choose("SaveFile", self.game.home / "missing" / "copy.json")
        self.see("copy.json: there is no such file or folder")
        self.game.click("Dismiss")

        self.press("ctrl+o")
        portal.choose("OpenFile", None)
        self.eventually(lambda: self.press("3") or self.game.marks(), "O...X...X")
        self.choose_from_menu("Open…")
        portal.choose("OpenFile", copy)
        self.see("../A/n is X and %s is O.")
        self.press("End")
        self.see_marks("O...X....")

    def test_the_file_chooser_gives_way_to_another_dialog(self):
        self.ignore_leaks("in the file chooser of 4.8")
        self.resume()
        self.press("ctrl+o")
        self.see_windows("Tic-Tac-Toe", "Open a Match")
        self.hand_over("--new-game")
        self.see_windows("Tic-Tac-Toe", "New Game")

    def test_copy_as_text_gives_the_transcript(self):
        sample = SAMPLES / "good/accents.json"
        self.game.launch(sample)
        self.see_step(0)
        self.choose_from_menu("Copy as Text")
        self.see(containing("copied as text"))
        self.assertEqual(run("xclip", "-out", "-selection", "clipboard"),
                         sample.with_suffix(".txt").read_text())

    def test_a_dropped_file_opens_in_the_replay(self):
        self.ignore_leaks("the stream that a drop is read from, in 4.8")
        self.resume()
        target = self.game.centre(self.game.square(2, 2))
        source = subprocess.Popen(
            [sys.executable, Path(__file__).with_name("drag_source.py"),
             self.write_match("dropped match.json", X_WINS, x="Cleo")],
            env={**os.environ, "GSK_RENDERER": "cairo", "GDK_DEBUG": "gl-disable", "G_DEBUG": "",
                 "GTK_A11Y": "none"})
        self.addCleanup(source.wait)
        self.addCleanup(source.terminate)
        window = run("timeout", 30, "xdotool", "search", "--sync", "--onlyvisible",
                     "--name", "^Files$").strip()
        run("xdotool", "windowmove", window, 20, 20)
        wait_for(lambda: self.game.geometry(window)[0] < 50, "the window to move aside")

        # Nothing tells when the two programs have agreed on the drop, so a miss is tried again.
        def drag():
            path = [(80, 100), (110, 110), (140, 120), (target[0] - 9, target[1]), target]
            steps = [word for point in path for word in ("mousemove", *point, "sleep", 0.1)]
            run("xdotool", "mousemove", 70, 100, "mousedown", 1, *steps, "mouseup", 1, "sleep", 0.3)
            return self.game.widgets("Cleo is X and Ben is O.")

        wait_for(drag, "the replay of the dropped file")


if __name__ == "__main__":
    main()
