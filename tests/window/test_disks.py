"""Slow, full and absent disks, a logout, and files that the game did not make."""

import json
import os
import re
import shutil
import subprocess

from case import CURRENT, DRAW, LAST, O_WINS, X_WINS, WindowTest, containing, main, moves_of
from desktop import run, wait_for
from driver import make_match
from grown_ups import do_task
from portal import Portal

NEARLY_WON = "11 21 12 22"
WON = make_match(X_WINS, started="2020-03-02T10:00:00Z")
LOST = make_match(O_WINS, started="2020-03-01T10:00:00Z")


class DiskTest(WindowTest):
    def make_disk(self, fault):
        self.game.env.update(
            TTT_BAD_DISK=fault,
            LD_PRELOAD=str(self.game.binary.parents[1] / "tests/storage/libbad-disk.so"),
            ASAN_OPTIONS=os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0",
            # Settings are saved too, and would only make the test slower.
            GSETTINGS_BACKEND="memory")

    def results(self):
        return [label.name for label in self.game.widgets(re.compile(" beat | drew$"), ["label"])]

    def open_history(self, *results):
        do_task(self, "Edit History")
        self.eventually(self.results, list(results))

    def delete_newest(self):
        self.game.click(self.game.widgets("Delete Match")[0])

    def clear(self):
        self.game.click("Clear History…")
        self.game.click("Clear")


class OtherPeoplesFiles(DiskTest):
    def test_a_launch_deletes_nothing(self):
        for name in (LAST + ".copy01", "matches/final.json.2026v1", CURRENT + ".A1B2C3"):
            self.game.store(name, WON)
        self.game.store(CURRENT, make_match("22"))
        before = self.files()
        self.game.launch()
        self.game.quit()
        self.assertEqual(self.files(), before)

    def test_a_match_that_was_out_of_reach_at_the_launch_waits(self):
        drive = self.game.home / "drive"
        saved = make_match("22", score={"x": 7, "o": 4, "draws": 0})
        self.game.store(CURRENT, saved)
        self.game.data.rename(self.game.home / "unplugged")
        self.game.data.symlink_to(drive)
        self.game.set_preferences(two_players="true")
        self.game.launch()
        self.start()
        self.see(containing("not being saved"))

        (self.game.home / "unplugged").rename(drive)
        self.see_stored(CURRENT, "")
        waiting, = drive.glob("waiting/*.json")
        for key in ("players", "score", "moves"):
            self.assertEqual(self.game.stored(f"waiting/{waiting.name}")[key], saved[key])

    def test_each_opening_shows_the_folder_and_clear_removes_only_what_it_listed(self):
        self.game.store("matches/won.json", WON)
        self.resume("22")
        self.open_history("Ann beat Ben")
        self.press("Escape")
        self.see("Show Files")
        self.game.store("matches/lost.json", LOST)
        self.open_history("Ann beat Ben", "Ben beat Ann")

        self.game.store("matches/unseen.json", make_match(DRAW))
        self.clear()
        self.see("No matches yet")
        self.game.quit()
        self.assertEqual(self.history(), [DRAW])

    def test_copies_of_a_match_count_once_and_are_deleted_together(self):
        for name, match in {"won": WON, "won (copy)": WON, "lost": LOST}.items():
            self.game.store(f"matches/{name}.json", match)
        self.resume("22")
        self.open_history("Ann beat Ben", "Ben beat Ann")
        self.see("Record: Ann 1, Ben 1, draws 0, Classic")
        self.delete_newest()
        self.eventually(self.history, [O_WINS])

    def test_a_history_that_cannot_be_read_names_the_cause(self):
        # Permissions would not stop the root user, but a file in the folder's place stops anyone.
        self.game.store("matches", WON)
        self.resume("22")
        self.press("ctrl+y")
        self.see(containing("a file is in the way of the folder"))
        self.see_no("No matches yet")


class BadDisks(DiskTest):
    def test_delete_and_clear_work_on_a_full_disk(self):
        for name in (CURRENT, LAST, "matches/won.json"):
            self.game.store(name, WON)
        self.game.store("matches/lost.json", LOST)
        self.make_disk("full")
        self.game.launch()
        self.open_history("Ann beat Ben", "Ben beat Ann")
        self.delete_newest()
        self.eventually(self.history, [O_WINS])
        self.clear()
        self.eventually(self.history, [])
        self.see_no(containing("could not be deleted"))
        self.game.quit()

        self.make_disk("sound")
        self.game.launch()
        self.see("Ann wins!")
        self.press("ctrl+y")
        self.see("No matches yet")
        self.assertEqual(self.command("--print").stderr, "No match found.\n")

    def test_a_deletion_that_fails_says_so(self):
        self.game.store("matches/won.json", WON)
        self.make_disk("locked")
        self.resume("22")
        self.open_history("Ann beat Ben")
        self.game.click("Delete Match")
        self.see("A match could not be deleted: permission was denied.")
        self.press("Escape")
        self.see("Show Files")
        self.open_history("Ann beat Ben")

    def test_a_launch_while_the_last_copy_is_still_saving_ends_in_a_window(self):
        self.make_disk("slow")
        self.resume(NEARLY_WON)
        self.game.play("13")
        quitting = self.game.process
        self.addCleanup(quitting.wait, 30)
        quitting.terminate()
        self.game.launch()
        self.see("Ann wins!")
        self.assertEqual(self.history(), [X_WINS])


class Quitting(DiskTest):
    def setUp(self):
        super().setUp()
        self.make_disk("full")
        self.stick = self.game.home / "stick"
        self.stick.mkdir()

    def use_portal(self):
        self.ignore_leaks("in the file chooser of 4.8")
        self.game.env["GDK_DEBUG"] = "portals"
        return self.enterContext(Portal())

    def see_exit(self):
        self.assertEqual(self.game.process.wait(30), 0)

    def test_keys_ask_about_what_is_unsaved_and_a_signal_does_not(self):
        self.resume("22")
        self.game.play("11")
        for keys in ("ctrl+q", "ctrl+w"):
            self.press(keys)
            self.see("Quit Anyway")
            self.press("Escape")
            self.see_windows("Tic-Tac-Toe")
        self.game.quit()

    def test_an_unsaved_match_is_copied_to_a_file(self):
        portal = self.use_portal()
        self.resume("22")
        self.game.play("11")
        self.press("ctrl+q")
        self.game.click("Save a Copy…")
        portal.choose("SaveFile", self.stick / "missing" / "copy.json")
        self.see("The copy could not be saved: there is no such file or folder.")
        self.game.click("Save a Copy…")
        portal.choose("SaveFile", self.stick / "copy.json")
        self.see_exit()
        self.assertEqual(moves_of(json.loads((self.stick / "copy.json").read_text())), "22 11")

    def test_unsaved_matches_and_players_are_copied_to_a_folder(self):
        portal = self.use_portal()
        self.resume(NEARLY_WON)
        self.game.play("13")
        self.game.click("Play Again")
        self.see_marks(".........")
        self.press("ctrl+q")
        self.game.click("Save a Copy…")
        self.assertTrue(portal.choose("OpenFile", self.stick)["directory"])
        self.see_exit()
        copies = {path.name: json.loads(path.read_text()) for path in self.stick.iterdir()}
        self.assertEqual({person["name"] for person in copies.pop("players.json")["players"]},
                         {"Ann", "Ben"})
        self.assertEqual(sorted(map(moves_of, copies.values())), ["", X_WINS])


class Logout(DiskTest):
    def start_server(self, *command, **options):
        server = self.enterContext(subprocess.Popen(command, text=True, stderr=subprocess.DEVNULL,
                                                    **options))
        self.addCleanup(server.terminate)
        return server

    def log_out(self, server, game):
        """Ends the display in the middle of the first write."""
        self.addCleanup(game.kill)
        wait_for(lambda: list(self.game.data.rglob("*.json.*")), "a write to begin")
        server.terminate()
        game.wait(30)
        (self.game.home / "stderr").unlink()
        self.assertEqual(self.history(), [X_WINS])

    def test_the_end_of_the_x_server_loses_no_match(self):
        server = self.start_server("Xvfb", "-displayfd", "1", "-nolisten", "tcp",
                                   stdout=subprocess.PIPE)
        display = ":" + server.stdout.readline().strip()
        self.make_disk("slow")
        self.game.env.update(DISPLAY=display, GTK_A11Y="none")
        self.game.store(CURRENT, make_match(NEARLY_WON))
        game = self.game.spawn()
        run("env", f"DISPLAY={display}", "timeout", 20, "xdotool", "search", "--sync",
            "--onlyvisible", "--name", "Tic-Tac-Toe", "windowfocus", "--sync", "sleep", 0.5,
            "key", "9")
        self.log_out(server, game)

    def test_the_end_of_the_wayland_compositor_loses_no_match(self):
        if not shutil.which("weston"):
            self.skipTest("weston is not installed")
        server = self.start_server("weston", "--backend=headless-backend.so", "--no-config",
                                   "--shell=kiosk-shell.so", "--socket=logout")
        wait_for(lambda: os.path.exists(os.environ["XDG_RUNTIME_DIR"] + "/logout"), "weston")
        self.make_disk("slow")
        self.game.env.update(WAYLAND_DISPLAY="logout", GDK_BACKEND="wayland", GTK_A11Y="none")
        # With no keyboard here, the write is the one that a launch makes after a kill.
        self.game.store(CURRENT, WON)
        self.log_out(server, self.game.spawn())


if __name__ == "__main__":
    main()
