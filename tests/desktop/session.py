"""The real-window tests' desktop and driver, for a game that the session bus starts."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from gi.repository import Gio, GLib

from harness import APP_ID, ROOT

sys.path.append(str(ROOT / "tests" / "window"))
from desktop import Desktop, wait_for  # noqa: E402
from driver import Game, atspi  # noqa: E402

MATCH = """{"version": 1, "players": {"x": {"name": "Cleo"}, "o": {"name": "Dan"}},
            "first": "x", "moves": [[1, 1], [2, 1], [1, 2], [2, 2], [1, 3]]}"""


def ask_bus(method: str, arguments: GLib.Variant | None = None) -> Any:
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    bus.set_exit_on_close(False)
    return bus.call_sync("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus",
                         method, arguments, None, Gio.DBusCallFlags.NONE, -1).unpack()


def is_running() -> bool:
    return bool(ask_bus("NameHasOwner", GLib.Variant("(s)", (APP_ID,)))[0])


class Session(Desktop):
    """A desktop whose bus activates the services that it is offered, and no others."""

    def spawn(self, *command: str, **options: Any) -> "subprocess.Popen[str]":
        if command[0] != "dbus-daemon":
            return super().spawn(*command, **options)

        (self.folder / "services").mkdir()
        config = self.folder / "bus.conf"
        config.write_text(config.read_text().replace(
            "</busconfig>", f"<servicedir>{self.folder}/services</servicedir></busconfig>"))
        with open(self.folder / "services.log", "a") as log:
            return super().spawn(*command, **options, stderr=log)

    def offer(self, service: Path) -> None:
        (self.folder / "services" / service.name).write_text(service.read_text())
        ask_bus("ReloadConfig")

    def take_errors(self) -> list[str]:
        """What the services have written to standard error since the last call."""
        log = self.folder / "services.log"
        lines = log.read_text(errors="replace").splitlines()
        log.write_text("")
        # The bus's own log, and what libfuse says when the document portal starts.
        others = ("dbus-daemon[", "Ignoring invalid max threads value")
        return [line for line in lines if not line.startswith(others)]


class BusProcess:
    """What the driver needs of a process, for one that is no child of ours."""

    def poll(self) -> int | None:
        return None if is_running() else 0

    def kill(self) -> None:
        subprocess.run(["gapplication", "action", APP_ID, "quit"], capture_output=True)

    def wait(self) -> None:
        wait_for(lambda: not is_running(), "the game to quit")


class InstalledGame(Game):
    """Started as a menu starts it: by GIO, from the desktop file, through D-Bus."""

    process: Any

    def __init__(self, session: Session, share: Path) -> None:
        super().__init__(share)
        self.session = session
        self.desktop_file = share / "applications" / f"{APP_ID}.desktop"
        session.offer(share / "dbus-1" / "services" / f"{APP_ID}.service")

    def open_from_menu(self, *files: Path, action: str | None = None) -> None:
        ask_bus("UpdateActivationEnvironment", GLib.Variant("(a{ss})", (self.env,)))
        entry = Gio.DesktopAppInfo.new_from_filename(os.fspath(self.desktop_file))
        if action is None:
            entry.launch([Gio.File.new_for_path(os.fspath(path)) for path in files])
        else:
            assert action in entry.list_actions()
            entry.launch_action(action)
        try:
            self.window()
        except AssertionError as error:
            raise AssertionError(f"{error} of class {APP_ID}\n{self.errors()}") from None
        self.launch()

    def spawn(self, *arguments: object) -> Any:
        """Leaves launch() only to find the game, which the bus has started."""
        return BusProcess()

    def _active_window(self) -> str:
        return self.window()

    def window(self, title: str | None = None) -> str:
        """Goes by the class, as a dock does. A sandboxed window has no process id."""
        def xdotool(*arguments: str) -> set[str]:
            done = subprocess.run(["xdotool", *arguments], capture_output=True, text=True)
            return set(done.stdout.split())

        wanted = ["getwindowfocus"] if title is None else ["search", "--name", f"^{title}$"]
        ours = ["search", "--onlyvisible", "--class", f"^{APP_ID}$"]
        return str(wait_for(lambda: xdotool(*wanted) & xdotool(*ours), "a window").pop())

    def _find_application(self) -> Any:
        # A sandbox reaches the bus through a proxy, so the process id would not match.
        applications = [app for app in atspi().Registry.getDesktop(0) if app and app.childCount > 0]
        return applications[-1] if applications else None

    def errors(self) -> str:
        return "\n".join(self.session.take_errors())

    def close(self) -> None:
        """Quits as a player would, and checks that all went quietly."""
        self.key("ctrl+q")
        self.process.wait()
        self.process = None
        errors = self.errors()
        assert not errors, errors
