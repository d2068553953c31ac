"""Builds, bundles, installs and plays the Flatpak, on a runtime that stands in for GNOME's.

Usage: test_flatpak.py INSTALLATION, a folder that keeps the stand-in from one run to the next.
"""

import configparser
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests" / "desktop"))
import harness  # noqa: E402
from harness import APP_ID, ROOT, attempt, run  # noqa: E402
from session import MATCH, InstalledGame, Session  # noqa: E402
from desktop import wait_for  # noqa: E402
from driver import make_match  # noqa: E402
from listener import Listener  # noqa: E402
from speech import StandIn  # noqa: E402

INSTALLATION = Path(sys.argv[1]).resolve()
EXPORTS = INSTALLATION / "exports" / "share"
MANIFEST = ROOT / "flatpak" / f"{APP_ID}.json"
WORK = ROOT / "build-flatpak-stand-in"
STAND_IN = {
    "runtime": "test.StandIn.Platform", "sdk": "test.StandIn.Sdk", "runtime-version": "trixie",
}
SERVICES = ["org.freedesktop.Flatpak", "org.freedesktop.portal.Flatpak",
            "org.freedesktop.portal.Documents", "org.freedesktop.impl.portal.PermissionStore"]


def build_and_install():
    run(ROOT / "flatpak" / "stand-in-runtime", *STAND_IN.values())

    # Beside the original, because the paths of its sources are relative.
    copy = MANIFEST.with_suffix(".stand-in.json")
    copy.write_text(json.dumps({**json.loads(MANIFEST.read_text()), **STAND_IN}, indent=2))
    try:
        run(ROOT / "flatpak" / "build", copy, WORK, WORK / "for-testing-only.flatpak",
            env={**os.environ, "FLATPAK_BUILDER": "flatpak-builder"})
    finally:
        copy.unlink()


class Sandbox(harness.TestCase):
    def setUp(self):
        # Flatpak keeps this until logout, and warns of what a launch with no sound server left.
        shutil.rmtree(session.folder / ".flatpak" / APP_ID / "xdg-run", ignore_errors=True)
        self.game = self.enterContext(InstalledGame(session, EXPORTS))
        self.game.env.update(HOME=str(self.game.home), PULSE_SERVER=os.environ["PULSE_SERVER"])
        self.game.data = self.game.home / ".var" / "app" / APP_ID / "data" / "tic-tac-toe"
        self.file = self.game.home / "a match.json"
        self.file.write_text(MATCH)

    def flatpak_run(self, *arguments):
        return attempt("flatpak", "run", *arguments, env={**os.environ, **self.game.env})

    def test_has_a_screen_sound_and_speech_and_no_other_permission(self):
        permissions = configparser.ConfigParser()
        permissions.read_string(run("flatpak", "info", "--show-permissions", APP_ID))
        self.assertEqual(permissions.sections(), ["Context"])
        granted = {key: set(value.split(";")) - {""}
                   for key, value in permissions["Context"].items()}
        # Flatpak records fallback-x11 together with x11, for the sake of its older versions.
        granted["sockets"].discard("x11")
        self.assertEqual(granted, {
            "shared": {"ipc"}, "sockets": {"wayland", "fallback-x11", "pulseaudio"},
            "devices": {"dri"}, "filesystems": {"xdg-run/speech-dispatcher:ro"},
        })

    def test_has_a_network_of_its_own(self):
        inside = self.flatpak_run("--command=readlink", APP_ID, "/proc/self/ns/net").stdout.strip()
        self.assertRegex(inside, "^net:")
        self.assertNotEqual(inside, os.readlink("/proc/self/ns/net"))

    def test_reads_a_file_only_when_it_is_forwarded(self):
        refused = self.flatpak_run(APP_ID, "--print", self.file)
        self.assertEqual((refused.returncode, refused.stdout), (1, ""))
        self.assertIn(f"tic-tac-toe: {self.file}: ", refused.stderr)

        forwarded = self.flatpak_run("--file-forwarding", APP_ID, "--print", "@@", self.file, "@@")
        self.assertIn("Cleo wins", forwarded.stdout, forwarded.stderr)

    def test_replays_a_file_given_to_the_exported_desktop_file(self):
        self.game.open_from_menu(self.file)
        self.game.find(re.compile("Cleo"))
        self.game.key("End")
        self.game.square(1, 3, "X")
        self.game.close()

    def test_keeps_a_match_for_the_replay_after_a_relaunch(self):
        self.game.open_from_menu()
        for name in ("Two Players", "Take Turns", "Start"):
            self.game.click(name)
        self.game.wait_until_gone("Start")
        self.game.play("11 21 12 22 13")
        self.game.find(re.compile("Player 1 wins!"))
        self.game.click("Play Again")
        self.game.square(1, 1, "empty")
        self.game.close()
        self.assertEqual(len(self.game.stored("last-match.json")["moves"]), 5)

        self.game.open_from_menu()
        self.game.find("Score: Player 1 1, Player 2 0, draws 0")
        self.game.key("ctrl+r")
        self.game.find("Move", ["slider"])
        self.game.key("End")
        self.game.square(1, 3, "X")
        self.assertEqual(self.game.marks(), "XXXOO....")
        self.game.close()

    def test_reads_aloud_once_the_service_runs_outside(self):
        self.game.store("current-match.json", make_match("11 21 12 22"))
        self.game.open_from_menu()
        self.game.click("Read Aloud")
        self.game.find(re.compile("speech-dispatcher -t 0.* open the game again"))
        self.game.close()

        with StandIn(session.folder) as service:
            self.game.open_from_menu()
            self.game.click("Read Aloud")
            wait_for(lambda: service.sentences, "the first words")
            self.game.play("13")
            wait_for(lambda: "Ann wins!" in service.sentences[-1], "the result to be read")
            self.game.close()

    def test_the_documented_commands_take_sound_and_speech_away_and_give_them_back(self):
        def reachable():
            return self.flatpak_run("--command=ls", APP_ID, "/run/flatpak/pulse/native",
                                    service.path).stdout.split()

        listener = self.enterContext(Listener())
        listener.start()
        self.game.env["PULSE_SERVER"] = listener.address
        service = self.enterContext(StandIn(session.folder))
        self.addCleanup(run, "flatpak", "override", "--user", "--reset", APP_ID)
        commands = re.findall("^flatpak override .*", (ROOT / "docs/install.md").read_text(), re.M)
        both = ["/run/flatpak/pulse/native", str(service.path)]
        for command, left in zip(commands, (both[1:], [], both), strict=True):
            run(*command.split())
            self.assertEqual(reachable(), left)

    def test_plays_its_sounds(self):
        listener = self.enterContext(Listener())
        listener.start()
        self.game.env["PULSE_SERVER"] = listener.address
        self.game.store("current-match.json", make_match())
        self.game.open_from_menu()
        self.game.play("11")
        self.assertEqual(listener.hear().notes(), {"G5"})
        self.game.close()


class Download(harness.TestCase):
    def test_says_so_when_the_remote_is_out_of_reach(self):
        folder = self.folder_with({})
        done = attempt(ROOT / "flatpak" / "build", MANIFEST, folder / "work", folder / "bundle",
                       env={**os.environ, "FLATPAK_USER_DIR": folder / "installation"})
        self.assertEqual(done.returncode, 1)
        self.assertIn("could not be downloaded from Flathub", done.stderr)
        self.assertFalse((folder / "bundle").exists())


def play():
    # Flatpak forwards a file under the name that it has outside the sandbox, which is right inside
    # only if the runtime folder is the usual one. This process has its own mounts, to make it so.
    run("mount", "--types=tmpfs", "tmpfs", "/run")
    session.folder.rmdir()
    session.folder = Path("/run/user/0")
    session.folder.mkdir(mode=0o700, parents=True)
    with session:
        for service in SERVICES:
            session.offer(Path(f"/usr/share/dbus-1/services/{service}.service"))
        harness.main()


if __name__ == "__main__":
    with socket.socket() as closed_port, tempfile.TemporaryDirectory(prefix="ttt-") as empty:
        # Neither Flathub, nor the machine's installations, nor the user's data is ever touched.
        closed_port.bind(("127.0.0.1", 0))
        os.environ.update(
            FLATHUB_REPO=f"http://127.0.0.1:{closed_port.getsockname()[1]}/flathub.flatpakrepo",
            FLATPAK_USER_DIR=str(INSTALLATION), FLATPAK_SYSTEM_DIR=f"{empty}/system",
            XDG_DATA_HOME=f"{empty}/data", LANGUAGE="en", LC_ALL="C.UTF-8",
        )
        if "--play" in sys.argv:
            session = Session()
            play()
        else:
            build_and_install()
            sys.exit(subprocess.call(["unshare", "--map-root-user", "--mount", sys.executable,
                                      __file__, INSTALLATION, "--play"]))
