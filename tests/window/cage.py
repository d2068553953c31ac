"""A game that a monkey can do no harm with, and a quick way to see its windows."""

import os
import signal
import subprocess
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Optional

from gi.repository import GLib

from accessibility import Rectangle, Widget, atspi, read_extents, read_tree
from desktop import Desktop
from driver import BUTTON, SQUARE, Game

MAIN = "Tic-Tac-Toe"
SCREEN = (1280, 1024)
UNMAXIMISE = "F12"

# With no menus and no other key binding, a click that misses a closing window can start nothing.
OPENBOX_CONFIG = f"""<openbox_config xmlns="http://openbox.org/3.4/rc">
  <desktops><number>1</number></desktops>
  <keyboard><keybind key="{UNMAXIMISE}"><action name="Unmaximize"/></keybind></keyboard>
  <mouse><context name="Client">
    <mousebind button="Left" action="Press"><action name="Focus"/></mousebind>
  </context></mouse>
</openbox_config>
"""


def bare_desktop() -> Desktop:
    # libatspi warns in this process at each launch, of a cache that the game does not have yet.
    GLib.log_set_always_fatal(GLib.LogLevelFlags.LEVEL_ERROR)
    GLib.log_set_handler("dbind", GLib.LogLevelFlags.LEVEL_WARNING, lambda *_: None)
    # The desktop's programs have sessions of their own, and would outlive a plain SIGTERM.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    desktop = Desktop(*SCREEN)
    (desktop.folder / "config/openbox").mkdir(parents=True)
    (desktop.folder / "config/openbox/rc.xml").write_text(OPENBOX_CONFIG)
    return desktop


@dataclass
class Sight:
    """What a screen reader found in one window, at one moment."""
    buttons: list[tuple[str, Widget]] = field(default_factory=list)
    others: dict[str, Widget] = field(default_factory=dict)
    squares: list[Widget] = field(default_factory=list)
    content: Rectangle = (0, 0, 0, 0)  # the extents of the window's child

    def add_children(self, parent: Widget) -> None:
        for widget in parent.children:
            if SQUARE.match(widget.name):
                self.squares.append(widget)
            elif widget.name and widget.role in BUTTON and not widget.name.startswith("Main Menu"):
                self.buttons.append((widget.name, widget))
            else:
                self.others[widget.name] = widget
                self.add_children(widget)

    def has(self, start: str) -> bool:
        return any(name.startswith(start) for name in (*dict(self.buttons), *self.others))

    def square_called(self, words: str) -> Optional[Widget]:
        return next((square for square in self.squares if words in square.name), None)


def hide_programs(home: Path) -> None:
    """So that a game with this home can start no browser and no file manager."""
    for shared in (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":"):
        folder = Path(shared, "applications")
        for entry in folder.rglob("*.desktop"):
            mask = home / "data/applications" / entry.relative_to(folder)
            mask.parent.mkdir(parents=True, exist_ok=True)
            mask.write_text("[Desktop Entry]\nType=Application\nName=Hidden\nHidden=true\n")


class CagedGame(Game):
    """A game whose warnings are fatal, and that knows of no other home and no other program."""

    def __init__(self, binary: Path) -> None:
        super().__init__(binary)
        # So that a burst of clicks is a double click, and an errand's next press is not.
        self.set_gtk_settings(gtk_double_click_time=10)
        self.env.update(
            HOME=str(self.home), XDG_CACHE_HOME=str(self.home / "cache"), GIO_USE_VFS="local",
            XDG_STATE_HOME=str(self.home / "state"), G_DEBUG="fatal-warnings",
            G_SLICE="always-malloc", UBSAN_OPTIONS="halt_on_error=1:print_stacktrace=1",
            # A fatal warning is a trap, which then gets a backtrace like any crash.
            ASAN_OPTIONS="detect_leaks=0:handle_abort=1:handle_sigtrap=1")
        hide_programs(self.home)
        atspi().setTimeout(30000, 30000)

    def __enter__(self) -> "CagedGame":
        return self

    def spawn(self, *arguments: object) -> "subprocess.Popen[bytes]":
        # A file chooser opens in the working folder.
        with open(self.home / "stderr", "ab") as errors:
            return subprocess.Popen([str(word) for word in (self.binary, *arguments)],
                                    env={**os.environ, **self.env}, stderr=errors, cwd=self.home)

    def catch_up(self) -> None:
        """Waits for a turn of the game's main loop, so that events do not pile up unread."""
        with suppress(Exception):
            self._application.getChildAtIndex(0)

    def survey(self, title: str = MAIN) -> Optional[Sight]:
        """Gives None if the window is not there, or changed while it was being read."""
        sight = Sight()
        with suppress(IndexError, GLib.Error):
            window = [top for top in read_tree(self.bus_name).children if top.name == title][-1]
            sight.add_children(window)
            sight.content = read_extents(self.bus_name, window.children[0].path)
            return sight
        return None
