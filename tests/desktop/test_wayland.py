"""The game on a headless Wayland compositor. Usage: test_wayland.py BUILD_FOLDER"""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

import harness
from harness import APP_ID

GAME = Path(sys.argv[1]).resolve() / "src" / "tic-tac-toe"
PROTOCOL_LINE = re.compile(r"\[ *[\d:.,]+\] .*[@#]\d+\..*\)$")
MATCH = """{"version": 1, "players": {"x": {"name": "Ann"}, "o": {"name": "Ben"}},
            "first": "x", "moves": [[2, 2]]}"""


def mapped_windows(trace):
    """Returns the title and the application id of each window that the compositor has shown."""
    windows = []
    for role, surface in re.findall(r"get_xdg_surface\(new id (\S+), (\S+)\)", trace):
        toplevel = re.search(rf"{role}\.get_toplevel\(new id (\S+)\)", trace)
        if toplevel and f"{surface}.enter(" in trace:
            titles = re.findall(rf'{toplevel[1]}\.set_title\("(.*)"\)', trace)
            app_ids = re.findall(rf'{toplevel[1]}\.set_app_id\("(.*)"\)', trace)
            windows.append((*titles[-1:], *app_ids[-1:]))
    return windows


class Wayland(harness.TestCase):
    def start(self, *command, **options):
        process = self.enterContext(subprocess.Popen(command, env=self.environment, **options))
        self.addCleanup(process.terminate)
        return process

    def wait_for(self, condition, explain):
        deadline = time.monotonic() + 30
        while not condition():
            self.assertLess(time.monotonic(), deadline, explain())
            time.sleep(0.1)

    def assert_shows(self, titles, files):
        home = self.folder_with(files)
        # The document portal mounts a folder here, and takes a moment to leave after its bus.
        self.addCleanup(self.wait_for, lambda: str(home) not in Path("/proc/mounts").read_text(),
                        lambda: "the document portal is still mounted")
        self.environment = {
            "PATH": os.environ["PATH"], "HOME": home, "XDG_RUNTIME_DIR": home, "LC_ALL": "C.UTF-8",
        }
        bus = self.start("dbus-daemon", "--session", "--print-address", text=True,
                         stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()

        log = home / "weston.log"
        log.touch()
        self.start("weston", "--backend=headless-backend.so", "--use-pixman", "--no-config",
                   "--socket=wayland-test", f"--log={log}", stderr=subprocess.DEVNULL)
        self.wait_for((home / "wayland-test").exists, log.read_text)

        self.environment.update(WAYLAND_DISPLAY="wayland-test", WAYLAND_DEBUG="client")
        trace = home / "trace"
        game = self.start(GAME, stderr=self.enterContext(trace.open("w")))
        expected = sorted((title, APP_ID) for title in titles)
        self.wait_for(lambda: sorted(mapped_windows(trace.read_text())) == expected,
                      lambda: f"mapped: {mapped_windows(trace.read_text())}")

        game.terminate()
        self.assertEqual(game.wait(30), 0)
        lines = trace.read_text().splitlines()
        self.assertEqual([line for line in lines if not PROTOCOL_LINE.match(line)], [])

    def test_the_first_launch_maps_the_window_and_the_dialog(self):
        self.assert_shows(["Tic-Tac-Toe", "New Game"], {})

    def test_a_resumed_match_maps_one_window(self):
        self.assert_shows(["Tic-Tac-Toe"], {".local/share/tic-tac-toe/current-match.json": MATCH})


if __name__ == "__main__":
    harness.main()
