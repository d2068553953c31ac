"""Drives the real game on a Desktop: finds widgets as a screen reader would, and clicks them.

    with Desktop(), Game(Path("build/src/tic-tac-toe")) as game:
        game.launch()
        game.click("Start")
        game.click_square(2, 2)
"""

import json
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any, Callable, Iterator, Optional, Sequence, TypeVar, Union

from accessibility import ROOT_PATH, Rectangle, Widget, atspi, read_extents, read_titles, read_tree
from desktop import run, wait_for

T = TypeVar("T")
Name = Union[str, "re.Pattern[str]"]
Node = Any  # an Atspi.Accessible

BUTTON = ("push button", "button", "toggle button")
SQUARE = re.compile(r"^Row (\d), column (\d): (.)")


def has_state(node: Node, state: str) -> bool:
    return bool(node.getState().contains(getattr(atspi(), "STATE_" + state.upper())))


def walk(node: Node) -> Iterator[Node]:
    yield node
    for index in range(node.childCount):
        child = node.getChildAtIndex(index)
        if child is not None:
            yield from walk(child)


def name_frames(report: str) -> str:
    """Adds the function and the line to each (FILE+OFFSET) of a sanitizer's report."""
    def name(frame: "re.Match[str]") -> str:
        place = subprocess.run(
            ["addr2line", "--functions", "--pretty-print", "--exe", frame[1], frame[2]],
            capture_output=True, text=True).stdout.strip()
        # With no line, the function is only the nearest one that a stripped library exports.
        return f"{frame[0]} {place}" if place and "??" not in place else frame[0]

    return re.sub(r"\((/[^()\n]+)\+(0x\w+)\)", name, report)


def make_match(moves: str = "", board: str = "classic", x: str = "Ann", o: str = "Ben",
               **keys: Any) -> dict[str, Any]:
    """Moves are written "11 22". A player called easy, medium or hard is the computer."""
    def player(name: str) -> dict[str, str]:
        return {"computer" if name in ("easy", "medium", "hard") else "name": name}

    return {"version": 1, "board": board, "players": {"x": player(x), "o": player(o)},
            "first": "x", "moves": [[int(move[0]), int(move[1])] for move in moves.split()], **keys}


class Game:
    """One user's home folder, and the copy of the game that is running in it."""

    def __init__(self, binary: Path) -> None:
        self.binary = binary.resolve()
        self.home = Path(tempfile.mkdtemp(prefix="ttt-home-"))
        self.data = self.home / "data" / "tic-tac-toe"
        self.env = {"XDG_DATA_HOME": str(self.home / "data"),
                    "XDG_CONFIG_HOME": str(self.home / "config"),
                    # With no module, nothing installed on the machine can change a result.
                    "GIO_MODULE_DIR": str(self.home / "no-modules"),
                    "LANGUAGE": "en", "LC_ALL": "C.UTF-8"}
        self.process: Optional[subprocess.Popen[bytes]] = None
        self.bus_name = ""  # on the accessibility bus
        self._application: Node = None
        self._nodes: dict[str, Node] = {}
        self._widgets: dict[str, Widget] = {}
        self.set_gtk_settings()

    def __enter__(self) -> "Game":
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        shutil.rmtree(self.home)

    # Files

    def set_gtk_settings(self, **settings: object) -> None:
        """Takes effect at the next launch. gtk_theme_name stands for gtk-theme-name."""
        settings = {"gtk_font_name": "Cantarell 11", "gtk_decoration_layout": ":close",
                    "gtk_xft_rgba": "none", "gtk_xft_hintstyle": "hintslight", **settings}
        lines = [f"{key.replace('_', '-')}={value}\n" for key, value in settings.items()]
        self._write(self.home / "config/gtk-4.0/settings.ini", "[Settings]\n" + "".join(lines))

    def set_preferences(self, **values: object) -> None:
        """Values are in GVariant's text form."""
        lines = [f"{key.replace('_', '-')}={value}\n" for key, value in values.items()]
        self._write(self.home / "config/glib-2.0/settings/keyfile",
                    "[io/github/tictactoe_gtk/TicTacToe]\n" + "".join(lines))

    def store(self, name: str, match: dict[str, Any]) -> Path:
        return self._write(self.data / name, json.dumps(match))

    def stored(self, name: str) -> Optional[dict[str, Any]]:
        path = self.data / name
        return json.loads(path.read_text()) if path.exists() else None

    @staticmethod
    def _write(path: Path, text: str) -> Path:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    # The process

    def spawn(self, *arguments: object) -> "subprocess.Popen[bytes]":
        with open(self.home / "stderr", "ab") as errors:
            return subprocess.Popen([str(word) for word in (self.binary, *arguments)],
                                    env={**os.environ, **self.env}, stderr=errors)

    def launch(self, *arguments: object) -> None:
        self.process = self.spawn(*arguments)
        found: Node = wait_for(self._find_application, "the game on the accessibility bus")
        self._application, self.bus_name = found, str(found.app.bus_name)
        self._nodes = {ROOT_PATH: self._application}
        self._widgets = {}
        wait_for(self._active_window, "the game's window")

    def errors(self) -> str:
        """All that the game has written to standard error in this home."""
        path = self.home / "stderr"
        return name_frames(path.read_text(errors="replace")) if path.exists() else ""

    def quit(self, keys: Optional[str] = None) -> None:
        """Quits by keys, or as a logout would, and checks that all went quietly."""
        assert self.process is not None
        if keys is None:
            self.process.send_signal(signal.SIGTERM)
        else:
            self.key(keys)
        status = self.process.wait(30)
        self.process = None
        assert (status, self.errors()) == (0, ""), f"Exit status {status}:\n{self.errors()}"

    def kill(self) -> None:
        if self.process is not None:
            self.process.kill()
            self.process.wait()
            self.process = None

    def _find_application(self) -> Node:
        assert self.process is not None
        assert self.process.poll() is None, f"The game has exited:\n{self.errors()}"
        for application in atspi().Registry.getDesktop(0):
            try:
                if application.get_process_id() == self.process.pid and application.childCount:
                    return application
            except Exception:  # Another program has just left the bus.
                continue
        return None

    def _active_window(self) -> Optional[str]:
        """Asks the X server. The window manager goes on naming a window that has gone, and the
        next game's window has that same id well before it is on the screen to take a key."""
        assert self.process is not None
        found = subprocess.run(["xdotool", "getwindowfocus", "getwindowpid", "getwindowfocus"],
                               capture_output=True, text=True).stdout.split()
        return found[-1] if found[:1] == [str(self.process.pid)] else None

    # Looking

    def toolkit_version(self) -> tuple[int, ...]:
        """Such as (4, 8)."""
        return tuple(map(int, self._application.get_toolkit_version().split(".")[:2]))

    def look(self) -> Widget:
        """The application and all its visible widgets, as they are right now."""
        assert self.process is not None
        try:
            return read_tree(self.bus_name)
        finally:
            assert self.process.poll() is None, f"The game has exited:\n{self.errors()}"

    def titles(self) -> list[str]:
        """Of its windows, oldest first."""
        assert self.process is not None
        titles = read_titles(self.bus_name)
        assert self.process.poll() is None, f"The game has exited:\n{self.errors()}"
        return titles

    def widgets(self, name: Name = re.compile(""), role: Sequence[str] = ()) -> list[Widget]:
        """The visible widgets with this name. Unlike nodes, they do not follow later changes."""
        return [widget for widget in self.look().descendants()
                if (widget.name == name if isinstance(name, str) else name.search(widget.name))
                and (not role or widget.role in role)]

    def widget(self, name: Name, role: Sequence[str] = ()) -> Widget:
        """Waits for the widget. Of several, gives the one in the newest window."""
        return self._wait_for_last(lambda: self.widgets(name, role), name)

    def _wait_for_last(self, probe: Callable[[], list[T]], name: Name) -> T:
        try:
            return wait_for(probe, repr(name))[-1]
        except AssertionError as error:
            shown = [widget.name for widget in self.widgets(role=["label"])]
            raise AssertionError(f"{error}; the labels are {shown}") from None

    def _node_of(self, widget: Widget) -> Node:
        """None where the widget has gone or moved since it was seen."""
        if widget.path not in self._nodes:
            assert widget.parent is not None
            parent = self._node_of(widget.parent)
            try:
                node = parent.getChildAtIndex(widget.index)
                self._nodes[node.path] = node
            except Exception:
                return None
        self._widgets[widget.path] = widget
        return self._nodes.get(widget.path)

    def nodes(self, name: Name, role: Sequence[str] = ()) -> list[Node]:
        """The visible widgets with this name, right now."""
        for _ in range(5):
            nodes = [self._node_of(widget) for widget in self.widgets(name, role)]
            if all(node is not None for node in nodes):
                return nodes
        return []

    def find(self, name: Name, role: Sequence[str] = ()) -> Node:
        """As widget(), but gives a node."""
        return self._wait_for_last(lambda: self.nodes(name, role), name)

    def wait_until_gone(self, name: Name, role: Sequence[str] = ()) -> None:
        wait_for(lambda: not self.widgets(name, role), f"{name!r} to go")

    def square(self, row: int, column: int, content: str = "") -> Node:
        return self.find(re.compile(f"^Row {row}, column {column}: {content}"), BUTTON)

    def marks(self) -> str:
        """The board in reading order, such as "X...O...."."""
        return "".join(widget.name.split(": ")[1][0].replace("e", ".")
                       for widget in self.widgets(SQUARE, BUTTON))

    def focused(self) -> Node:
        widgets = [widget for widget in self.widgets() if widget.has("focused")]
        return self._node_of(widgets[-1]) if widgets else None

    def window(self, title: Optional[str] = None) -> str:
        """The X window with this title, or the active one."""
        def search() -> Optional[str]:
            assert self.process is not None
            found = subprocess.run(
                ["xdotool", "search", "--all", "--onlyvisible", "--pid", str(self.process.pid),
                 "--name", f"^{re.escape(title or '')}$".replace("\\ ", " ")],
                capture_output=True, text=True).stdout.split()
            # A tooltip's window bears the game's name too, but the window manager does not list it.
            managed = re.findall(r"0x\w+", run("xprop", "-root", "_NET_CLIENT_LIST"))
            return next((window for window in found if hex(int(window)) in managed), None)

        return wait_for(self._active_window if title is None else search, f"the window {title}")

    @staticmethod
    def geometry(window: str) -> Rectangle:
        text = run("xwininfo", "-id", window)
        x, y, width, height = (int(text.split(key + ":")[1].split()[0]) for key in (
            "Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"))
        return x, y, width, height

    def extents(self, node: Union[Node, Widget]) -> Rectangle:
        """On the screen. GTK 4 knows only where a widget is within its window."""
        def measure() -> Optional[Rectangle]:
            # A change is laid out only in the next frame.
            before = read_extents(self.bus_name, node.path)
            time.sleep(0.025)
            after = read_extents(self.bus_name, node.path)
            return after if after == before and after[2] > 0 else None

        widget = node if isinstance(node, Widget) else self._widgets.get(node.path)
        if widget is None:
            widget = next(each for each in self.widgets() if each.path == node.path)
        window = self.window(widget.window().name)
        x, y, width, height = wait_for(measure, f"{widget.name!r} to be laid out")
        left, upper, window_width, _ = self.geometry(window)
        scale = int(self.env.get("GDK_SCALE", 1))

        # Each GTK allows for the window's frame in its own way, but the content is in the middle.
        content_x, _, content_width, _ = read_extents(self.bus_name,
                                                      widget.window().children[0].path)
        frame = (window_width // scale - content_width) // 2 - content_x
        return (left + (x + frame) * scale, upper + (y + frame) * scale,
                width * scale, height * scale)

    def centre(self, node: Node) -> tuple[int, int]:
        x, y, width, height = self.extents(node)
        return x + width // 2, y + height // 2

    def screenshot(self, path: Path, title: Optional[str] = None, settle: float = 0.7) -> Path:
        """Of a window, with whatever lies over it, once its animations have had time to end."""
        time.sleep(settle)
        x, y, width, height = self.geometry(self.window(title))
        run("import", "-silent", "-window", "root", "-crop", f"{width}x{height}+{x}+{y}",
            "+repage", "-strip", path)
        return path

    # Acting

    def point_at(self, node: Node) -> None:
        run("xdotool", "mousemove", *self.centre(node))

    def click(self, target: Union[Name, Node], role: Sequence[str] = BUTTON) -> None:
        node = self.widget(target, role) if isinstance(target, (str, re.Pattern)) else target
        run("xdotool", "mousemove", *self.centre(node), "click", "--delay", 0, 1)

    def click_square(self, row: int, column: int) -> None:
        self.click(self.square(row, column))

    def play(self, moves: str) -> None:
        """Clicks each of "11 22" when it is playable, and waits for its mark."""
        for move in moves.split():
            node = self.square(int(move[0]), int(move[1]))
            wait_for(lambda: has_state(node, "sensitive"), f"{move} to be playable")
            self.click(node)
            wait_for(lambda: "empty" not in node.name, f"a mark on {move}")

    def key(self, *keys: str) -> None:
        self.window()
        run("xdotool", "key", *keys)

    def type(self, text: str) -> None:
        """A line break stands for Return."""
        for number, line in enumerate(text.split("\n")):
            if number > 0:
                self.key("Return")
            if line:
                self.window()
                run("xdotool", "type", "--", line)

    def resize(self, width: int, height: int) -> None:
        run("xdotool", "windowsize", self.window(), width, height)
