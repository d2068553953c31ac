"""What a release stored still opens whole, and what was written against it still works.

Everything in tests/releases/1.0 was written or printed by release 1.0 itself.
"""

import json
import re
import shutil

from case import APP_ID, CURRENT, WindowTest, harness, main
from desktop import run

RELEASE = harness.ROOT / "tests" / "releases" / "1.0"
SHOWN = json.loads((RELEASE / "shown.json").read_text())

# As History listed them, newest first. A seventh match was deleted.
RESULTS = ["Medium Computer beat Mia", "Mia beat Zoë", "Mia beat Zoë", "Zoë beat Mia",
           "Mia beat Easy Computer", "Mia beat Easy Computer"]


def rows(name):
    return [line.split("\t") for line in (RELEASE / name).read_text().splitlines()]


class Release(WindowTest):
    def setUp(self):
        super().setUp()
        self.build = self.game.binary.parents[1]
        shutil.copytree(RELEASE / "data", self.game.data)
        self.game.set_preferences()
        # Newer GTK shows a screen reader only the rows that are in sight.
        (self.game.home / "config/glib-2.0/settings/keyfile").write_text(
            (RELEASE / "settings.ini").read_text() + "window-height=1200\n")

    def finished(self):
        """A file that is written again gets a new inode, even with the same bytes."""
        return {path.name: (path.stat().st_ino, path.read_bytes())
                for path in [*self.game.data.glob("matches/*"), self.game.data / "last-match.json"]}

    def results(self):
        return [widget.name for widget in self.game.widgets(re.compile(" beat "), ["label"])]

    def test_the_folder_opens_whole_and_no_finished_match_is_touched(self):
        before = self.finished()
        for name, shown in SHOWN.items():
            with self.subTest(name):
                shutil.copy(RELEASE / name, self.game.data / CURRENT)
                self.game.launch()
                self.see_marks(shown["board"])
                self.see(shown["score"])
                self.press("ctrl+y")
                self.eventually(self.results, RESULTS)
                self.game.quit()
                self.assertEqual(self.finished(), before)

    def test_the_settings_are_remembered(self):
        self.game.launch("--new-game")
        self.see("Start")
        self.assertLessEqual({"One Player", "Medium", "Classic", "Take Turns", "Play as O"},
                             set(self.chosen()))
        self.assertEqual(self.text_of("Your name"), "Mia")
        self.choose("Two Players")
        self.assertEqual([self.text_of(f"Player {n}") for n in ("one", "two")], ["Mia", "Zoë"])

    def test_every_action_is_on_the_bus_while_its_page_is_shown(self):
        def listed(prefix, path):
            names = run("gdbus", "call", "--session", "--dest", APP_ID, "--object-path", path,
                        "--method", "org.gtk.Actions.List")
            return {f"{prefix}.{name}" for name in re.findall(r"'([\w-]+)'", names)}

        path = "/" + APP_ID.replace(".", "/")
        self.game.launch()
        of_a_match = {"win.change-level", "win.hint", "win.play-again", "win.replay-match",
                      "win.turning-point", "win.undo"}
        for key, sign, absent in [("Escape", "Play Again", set()),
                                  ("ctrl+y", "Head to head", of_a_match - {"win.undo"}),
                                  ("ctrl+r", "Move", of_a_match - {"win.hint"})]:
            self.press(key)
            self.see(sign)
            self.assertEqual({name for name, in rows("actions.txt")}
                             - listed("app", path) - listed("win", path + "/window/1"), absent)

    def test_every_settings_key_keeps_its_type_and_its_values(self):
        def range_of(key):
            return run("env", "GSETTINGS_BACKEND=memory", "gsettings", "--schemadir",
                       self.build / "data", "range", APP_ID, key).splitlines()

        for key, kind, *choices in rows("settings-keys.tsv"):
            with self.subTest(key):
                allowed = range_of(key)
                self.assertLessEqual({f"'{choice}'" for choice in choices}, set(allowed))
                self.assertTrue(choices or allowed[0].split()[1] == kind, allowed)

    def test_matches_print_as_they_did(self):
        for board in ("last-match", "classic", "five", "ultimate"):
            file = [] if board == "last-match" else [RELEASE / "unfinished" / f"{board}.json"]
            self.assertEqual(self.command("--print", *file).stdout,
                             (RELEASE / "print" / f"{board}.txt").read_text())


if __name__ == "__main__":
    main(screen=(1280, 1300))
