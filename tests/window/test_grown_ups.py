"""For Grown-Ups: by the keyboard, and its folder, which is shown and moves to another computer."""

import shutil

from cage import hide_programs
from case import CURRENT, X_WINS, WindowTest, containing, main
from desktop import wait_for
from driver import Game, make_match
from grown_ups import do_task
from portal import Portal

FAMILY = {"version": 1, "players": [
    {"name": "Mia", "face": "owl", "played": 1600000000000, "stars": {"block": 2}},
    {"name": "Leo", "face": "frog", "played": 1600000000000}]}


class GrownUps(WindowTest):
    def setUp(self):
        super().setUp()
        hide_programs(self.game.home)

    def test_enter_cancels_a_removal_and_ctrl_z_undoes_one(self):
        self.game.store("players.json", FAMILY)
        self.game.store("matches/1.json", make_match(X_WINS, x="Mia", o="easy"))
        self.resume("22 11", x="Mia", o="easy")
        do_task(self, "Remove Player…", "Mia")
        self.see_focus("Cancel")
        self.press("Return")
        self.see_windows("Tic-Tac-Toe")
        self.assertEqual(self.history(), [X_WINS])

        self.press("Return")
        self.see_focus("Cancel")
        self.press("Tab", "Return")
        self.see("Player removed: Mia")
        self.see_focus("Leo")
        self.eventually(self.history, [])
        self.press("ctrl+z")
        self.eventually(self.history, [X_WINS])
        self.see_stored(CURRENT, "22 11")

    def test_the_file_manager_gets_the_folder_and_none_of_the_games_variables(self):
        seen = self.game.home / "seen"
        program = self.game.home / "files"
        program.write_text(f'#!/bin/sh\n(echo "$1"; env) > {seen}.part; mv {seen}.part {seen}\n')
        program.chmod(0o755)
        self.game.store("../applications/files.desktop", {}).write_text(
            f"[Desktop Entry]\nType=Application\nName=Files\nExec={program} %f\n")
        (self.game.home / "config" / "mimeapps.list").write_text(
            "[Default Applications]\ninode/directory=files.desktop\n")
        self.resume()
        do_task(self, "Show Files")
        wait_for(seen.exists, "the file manager")
        folder, *variables = seen.read_text().splitlines()
        self.assertEqual(folder, str(self.game.data))
        self.assertEqual([line for line in variables
                          if line.startswith(("GSK_RENDERER", "GDK_DEBUG", "GDK_DISABLE"))], [])

    def test_a_sandbox_hands_the_folder_to_the_portal(self):
        portal = self.enterContext(Portal())
        self.game.env.update(GTK_USE_PORTAL="1", GIO_USE_PORTALS="1")
        self.resume()
        do_task(self, "Show Files")
        self.assertEqual(portal.opened(), self.game.data)

    def test_with_no_file_manager_it_says_where_the_folder_is(self):
        self.resume()
        do_task(self, "Show Files")
        self.see(f"No file manager could be started. The folder is {self.game.data}")

    def test_a_copied_folder_plays_on_with_empty_settings(self):
        self.game.store("players.json", FAMILY)
        self.resume("22 11", x="Leo", o="hard")
        self.press("ctrl+n")
        self.game.click("Choose player")
        self.game.click("Mia")
        self.see_windows("Tic-Tac-Toe", "New Game")
        self.choose("Medium", "5×5", "I Go First")
        self.start()
        self.game.play("33")
        self.see(containing("Score: Mia 0, Medium Computer 0"))
        self.game.quit()

        other = self.enterContext(Game(self.game.binary))
        shutil.copytree(self.game.data, other.data)
        other.env["LSAN_OPTIONS"] = self.game.env["LSAN_OPTIONS"]
        self.game = other
        self.game.launch()
        self.see(containing("Score: Mia 0, Medium Computer 0"))
        self.press("ctrl+l")
        self.see("Block, 2 of 3 stars")
        self.press("ctrl+n")
        self.see_windows("Tic-Tac-Toe", "New Game")
        self.assertEqual(self.text_of("Your name"), "Mia")
        self.assertLessEqual({"Medium", "5×5", "I Go First"}, set(self.chosen()))

        self.game.click("Choose player")
        self.game.click("Leo")
        self.game.click("Continue")
        self.see_marks("O...X....")
        self.game.play("33")
        self.eventually(lambda: len(self.game.stored(CURRENT)["moves"]), 4)


if __name__ == "__main__":
    main()
