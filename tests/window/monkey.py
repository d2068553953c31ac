"""A seeded monkey for the real window.

Chance alone seldom finishes a match, so the monkey runs errands in a shuffled order, and mashes
buttons wherever each one leaves it. See docs/soak.md.
"""

import json
import os
import random
import re
import signal
import subprocess
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Callable, Optional

from gi.repository import GLib

from desktop import Desktop, run, wait_for
from driver import BUTTON, Game, Node, atspi, make_match
from referee import SIZES, Match, Position, check_files

BOARD_NAMES = {"classic": "Classic", "five": "5×5", "ultimate": "Ultimate"}
MAIN = "Tic-Tac-Toe"
CHOOSERS = ("Open a Match", "Save a Copy")

KEYS = ("Tab Tab shift+Tab Up Down Left Right Home End Prior Next Return Return space space "
        "Delete BackSpace 1 2 3 4 5 6 7 8 9 KP_5 d percent less ampersand").split()
SHORTCUTS = ("Escape Escape F1 F10 ctrl+n ctrl+z ctrl+z ctrl+h ctrl+h ctrl+r ctrl+y ctrl+c ctrl+v "
             "ctrl+a ctrl+question").split()
NAMES = ("Ann", "ann", "Ben", " ", "<b>%s&_", "../a/b", "W" * 40, "m" * 41)

# With no menus and no key bindings, a click that misses a closing window can start nothing.
OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <desktops><number>1</number></desktops>
  <keyboard/>
  <mouse><context name="Client">
    <mousebind button="Left" action="Press"><action name="Focus"/></mousebind>
  </context></mouse>
</openbox_config>
"""


# The cage

def bare_desktop() -> Desktop:
    # libatspi warns in this process at each launch, of a cache that the game does not have yet.
    GLib.log_set_always_fatal(GLib.LogLevelFlags.LEVEL_ERROR)
    GLib.log_set_handler("dbind", GLib.LogLevelFlags.LEVEL_WARNING, lambda *_: None)
    # The desktop's programs have sessions of their own, and would outlive a plain SIGTERM.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    desktop = Desktop()
    (desktop.folder / "config/openbox").mkdir(parents=True)
    (desktop.folder / "config/openbox/rc.xml").write_text(OPENBOX_CONFIG)
    return desktop


@dataclass
class Sight:
    """What a screen reader finds in one window. Of the squares, only their parent is kept."""
    buttons: list[tuple[str, Node]] = field(default_factory=list)
    others: dict[str, Node] = field(default_factory=dict)
    board: Node = None
    content: Any = None  # the extents of the window's child

    def add_children(self, parent: Node) -> None:
        for index in range(parent.childCount):
            node = parent.getChildAtIndex(index)
            name = node.name
            if name.startswith("Row 1, column 1: "):
                self.board = parent
                return
            if name and node.getRoleName() in BUTTON and not name.startswith("Main Menu"):
                self.buttons.append((name, node))
            else:
                self.others[name] = node
                self.add_children(node)

    def has(self, start: str) -> bool:
        return any(name.startswith(start) for name in (*dict(self.buttons), *self.others))

    def squares(self) -> list[Node]:
        return [node for node in self.board if node.name.startswith("Row ")]


class CagedGame(Game):
    """A game whose warnings are fatal, and that knows of no other home and no other program."""

    def __init__(self, binary: Path) -> None:
        super().__init__(binary)
        self.env.update(
            HOME=str(self.home), XDG_CACHE_HOME=str(self.home / "cache"), GIO_USE_VFS="local",
            XDG_STATE_HOME=str(self.home / "state"), G_DEBUG="fatal-warnings",
            G_SLICE="always-malloc", UBSAN_OPTIONS="halt_on_error=1:print_stacktrace=1",
            # A fatal warning is a trap, which then gets a backtrace like any crash.
            ASAN_OPTIONS="detect_leaks=0:handle_abort=1:handle_sigtrap=1")
        for shared in (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":"):
            folder = Path(shared, "applications")
            for entry in folder.rglob("*.desktop"):
                self._write(self.home / "data/applications" / entry.relative_to(folder),
                            "[Desktop Entry]\nType=Application\nName=Hidden\nHidden=true\n")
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
        with suppress(Exception):
            window = [top for top in self._application if top.name == title][-1]
            sight.add_children(window)
            sight.content = extents(window[0])
            return sight
        return None


def extents(node: Node) -> Any:
    return node.queryComponent().getExtents(atspi().WINDOW_COORDS)


# The monkey

class Astray(Exception):
    """The window is not as an errand expected, which the mashing before it may well cause."""


class Monkey:
    def __init__(self, game: CagedGame, seed: int, verbose: bool = False) -> None:
        self.game, self.seed, self.verbose = game, seed, verbose
        self.random = random.Random(seed)
        self.events: Counter[str] = Counter()
        self.reached: Counter[str] = Counter()
        self.log: list[str] = []
        self.window, self.title, self.size, self.frame = "", "", (0, 0), 0
        # Each is named after what must be seen for it to count.
        self.errands: dict[str, Callable[[], object]] = {
            **{f"finished {board}": partial(self.finish_match, board) for board in SIZES},
            "computer's reply": self.face_computer, "hint": self.ask_hint, "replay": self.scrub,
            "practice": self.practise, "history": partial(self.go, "ctrl+y", "history"),
            "deletion undone": self.delete, "history cleared": self.clear, "menu": self.open_menu,
            "New Game": self.fill_in, "How to Play": partial(self.go, "F1", "How to Play"),
            "Keyboard Shortcuts": partial(self.go, "ctrl+question", "Keyboard Shortcuts"),
            "About": self.open_about, "copy opened": self.share, "relaunch": self.relaunch}

    def run(self, events: int, longest: int, rounds: int = 8) -> None:
        """Sends at least so many events, in bouts of mashing up to the longest. Then it tries
        what it has missed, for so many more rounds."""
        try:
            self.game.launch()
            number = 0
            while self.events.total() < events or (self.missed() and (rounds := rounds - 1) >= 0):
                number += 1
                names = list(self.errands) if self.events.total() < events else self.missed()
                random.Random(f"{self.seed} {number}").shuffle(names)
                for name in names:
                    # Seeded afresh, so that a difference in timing does not change all the rest.
                    self.random.seed(f"{self.seed} {number} {name}")
                    self.note(f"round {number}: {name}")
                    self.attempt(self.errands[name])
                    self.attempt(partial(self.mash, longest))
            self.game.quit()
            check_files(self.game)
        except (AssertionError, subprocess.SubprocessError) as error:
            raise AssertionError("\n".join([
                f"Seed {self.seed}, after {self.events.total()} events. The last were:",
                *self.log[-40:], str(error)])) from error

    def attempt(self, step: Callable[[], object]) -> None:
        try:
            step()
        except Astray as error:
            self.note(f"astray: {error}")

    def missed(self) -> list[str]:
        return [name for name in self.errands if not self.reached[name]]

    def report(self) -> list[str]:
        def listing(counts: Counter[str]) -> str:
            return ", ".join(f"{name} {count}" for name, count in sorted(counts.items()))

        return [f"seed {self.seed}, {self.events.total()} events: {listing(self.events)}",
                f"reached: {listing(self.reached)}"]

    def note(self, text: str) -> None:
        self.log.append(text)
        if self.verbose:
            print("#", time.strftime("%X"), text, flush=True)

    # Senses

    def xdotool(self, *words: object) -> None:
        """Also learns which window is active afterwards."""
        command = ["xdotool", *map(str, words), "getactivewindow", "getwindowpid",
                   "getwindowname", "getwindowgeometry"]
        output = subprocess.run(command, capture_output=True, text=True).stdout
        found = re.match(r"(\d+)\n(.*)\nWindow (\d+)\n.*\n *Geometry: (\d+)x(\d+)", output)
        self.window = self.title = ""
        if found and self.game.process and int(found[1]) == self.game.process.pid:
            self.title, self.window, self.size = found[2], found[3], (int(found[4]), int(found[5]))

    def revive(self) -> bool:
        """The monkey may close the window, or minimise it. Any other end is a failure."""
        assert self.game.process is not None
        status = self.game.process.poll()
        if status is not None:
            assert (status, self.game.errors()) == (0, ""), f"Exit {status}:\n{self.game.errors()}"
            if self.game.data.exists():
                check_files(self.game)
            self.game.launch()
            self.reached["relaunch"] += 1
        self.xdotool()
        if not self.window:
            for window in re.findall(r"0x\w+", run("xprop", "-root", "_NET_CLIENT_LIST")):
                self.xdotool("windowactivate", window)
        return bool(self.window)

    def look(self) -> tuple[str, Sight]:
        sight = wait_for(lambda: self.revive() and (
            Sight() if self.title in CHOOSERS else self.game.survey(self.title)) or None,
            "the game to answer", 60)
        if sight.content is not None and sight.content.width > 0:
            # Each GTK allows for the frame in its own way, but the content is in the middle.
            self.frame = (self.size[0] - sight.content.width) // 2 - sight.content.x
        if self.title != MAIN:
            return "About" if self.title.startswith("About") else self.title or "message", sight
        signs = {"Copy as Text": "menu", "Try From Here": "replay", "Practice": "practice",
                 "Score: ": "play"}
        return next((view for sign, view in signs.items() if sight.has(sign)), "history"), sight

    def expect(self, view: str, test: Callable[[Sight], object] = bool) -> Sight:
        deadline = time.monotonic() + 4
        while True:
            shown, sight = self.look()
            if shown == view and test(sight):
                return sight
            if time.monotonic() > deadline:
                raise Astray(f"in {shown}, and wanted {view}")

    # Hands

    def send(self, kind: str, *words: object) -> None:
        """A file chooser could be walked out of the home, so it gets only what is meant for it."""
        if not self.window:
            wait_for(self.revive, "a window", 60)
        if self.title in CHOOSERS and kind != "chooser":
            raise Astray("in a file chooser")
        self.events[kind] += 1
        self.note(f"  {self.title}: " + " ".join(map(str, words)))
        self.xdotool(*(self.window if word == "WINDOW" else word for word in words))
        self.game.catch_up()

    def key(self, key: str, kind: str = "key") -> None:
        self.send(kind, "key", "--delay", 0, key)

    def type(self, text: str, kind: str = "key") -> None:
        self.send(kind, "type", "--delay", 1, "--args", 1, text)

    def to(self, point: tuple[int, int]) -> list[object]:
        return ["mousemove", "--window", "WINDOW",
                *(max(0, min(value, limit - 1)) for value, limit in zip(point, self.size))]

    def click(self, point: tuple[int, int], button: int = 1, times: int = 1) -> None:
        self.send("scroll" if button > 3 else "click", *self.to(point),
                  "click", "--delay", 0, "--repeat", times, button)

    def drag(self, *points: tuple[int, int]) -> None:
        try:
            self.send("drag", *self.to(points[0]), "mousedown", 1,
                      *(word for point in points[1:] for word in (*self.to(point), "sleep", 0.005)))
        finally:
            self.xdotool("mouseup", 1)

    def middle(self, node: Node) -> Optional[tuple[int, int]]:
        """Within its window. A new widget has none until the next frame."""
        box = extents(node)
        return (self.frame + box.x + box.width // 2,
                self.frame + box.y + box.height // 2) if box.width > 0 else None

    def locate(self, node: Node) -> tuple[int, int]:
        try:
            return wait_for(partial(self.middle, node), "a place", 2)
        except Exception:
            raise Astray("a widget has gone") from None

    def press(self, sight: Sight, name: str) -> None:
        nodes = [node for other, node in sight.buttons if other == name]
        if not nodes:
            raise Astray(f"there is no {name}")
        self.click(self.locate(nodes[0]))

    def anywhere(self) -> tuple[int, int]:
        return self.random.randint(0, self.size[0]), self.random.randint(0, self.size[1])

    def mash(self, longest: int) -> None:
        """Waits for no animation, so a click is often meant for a view that has just gone."""
        pick = self.random.choice
        buttons = [node for name, node in self.look()[1].buttons if name != "Close"]
        for _ in range(self.random.randint(5, longest)):
            chance = self.random.random()
            if chance < 0.3:
                self.key(pick(KEYS))
            elif chance < 0.4:
                self.key(pick(SHORTCUTS))
            elif chance < 0.6 and buttons:
                point, times = self.anywhere(), pick((1, 1, 2, 5))
                with suppress(Exception):
                    point = self.middle(pick(buttons)) or point
                self.click(point, 1, times)
            elif chance < 0.87:
                self.click(self.anywhere(), pick((1, 1, 1, 1, 1, 1, 2, 3, 4, 5)), pick((1, 1, 2)))
            elif chance < 0.94:
                self.drag(*(self.anywhere() for _ in range(4)))
            else:
                self.send("resize", "windowmove", "WINDOW", 20, 20, "windowsize", "WINDOW",
                          self.random.randint(200, 900), self.random.randint(300, 900))

    # Errands

    def back_to(self, *views: str) -> Sight:
        for _ in range(12):
            view, sight = self.look()
            if view in views:
                return sight
            self.key("Escape", "chooser" if view in CHOOSERS else "key")
            time.sleep(0.05)
        raise Astray(f"Escape does not leave {view}")

    def go(self, key: str, view: str) -> Sight:
        self.back_to("play", "replay", "practice", "history")
        # For a popover that the accessibility tree does not show.
        self.key("Escape")
        self.key(key)
        sight = self.expect(view)
        self.reached[view] += 1
        return sight

    def fill_in(self) -> None:
        sight = self.go("ctrl+n", "New Game")
        for name in ("Your name", "Player one", "Player two"):
            if name in sight.others:
                self.click(self.locate(sight.others[name]))
                self.key("ctrl+a")
                self.type(self.random.choice(NAMES))
        self.key(self.random.choice(("Return", "Tab")))

    def start(self, board: str, *choices: str) -> Sight:
        before = self.game.stored("current-match.json")
        self.go("ctrl+n", "New Game")
        for choice in (*choices, BOARD_NAMES[board], "Start"):
            time.sleep(0.03)  # The last choice may be moving this one.
            self.press(self.expect("New Game"), choice)
        return self.expect("play", lambda _: self.game.stored("current-match.json") != before)

    def play(self, sight: Sight, moves: int) -> Position:
        """Clicks on from the stored match, with a stray click now and then."""
        match = self.game.stored("current-match.json")
        if match is None or sight.board is None:
            raise Astray("there is no match")
        position = Position(match)
        last = SIZES[position.board] - 1
        try:
            left, top = self.locate(sight.board[0])
            right, bottom = self.locate(sight.board[len(position.cells) - 1])
        except IndexError:
            raise Astray("the board has changed") from None
        while position.legal and (moves := moves - 1) >= 0:
            cell = self.random.choice(position.legal if self.random.random() < 0.9
                                      else position.cells)
            self.click((left + (right - left) * cell[1] // last,
                        top + (bottom - top) * cell[0] // last))
            if cell in position.legal:
                position.play(cell)
        return position

    def finish_match(self, board: str) -> None:
        self.play(self.start(board, "Two Players"), 1000)
        self.expect("play", lambda sight: sight.has("Play Again"))
        match = wait_for(self.recorded_match, "the finished match to be recorded")
        self.reached[f"finished {match['board']}"] += 1

    def recorded_match(self) -> Optional[Match]:
        match = self.game.stored("current-match.json")
        return match if match == self.game.stored("last-match.json") else None

    def face_computer(self) -> None:
        """Leaves the computer thinking, unless the match is over."""
        def moves() -> int:
            return len((self.game.stored("current-match.json") or make_match())["moves"])

        board = self.random.choice(("classic", *SIZES))
        sight = self.start(board, "One Player", self.random.choice(("Easy", "Medium", "Hard")))
        for _ in range(5 if board == "classic" and self.reached["computer's reply"] else 1):
            before = moves()
            self.play(sight, 1)
            if self.expect("play", lambda sight: sight.has("Play Again") or (
                    moves() > before and not any("Computer" in name and name.endswith(
                        ("turn", "first")) for name in sight.others))).has("Play Again"):
                self.reached["finished against the computer"] += 1
                break
            self.reached["computer's reply"] += 1
        self.play(sight, 1)

    def ask_hint(self) -> None:
        sight = self.back_to("play", "practice")
        if sight.has("Play Again"):
            self.press(sight, "Play Again")

        def is_hinting(sight: Sight) -> bool:
            self.key("ctrl+h")
            with suppress(Exception):
                return any("suggested" in square.name for square in sight.squares())
            return False

        self.expect(self.look()[0], is_hinting)
        self.reached["hint"] += 1

    def need_history(self) -> None:
        if self.game.stored("last-match.json") is None:
            self.finish_match("classic")

    def scrub(self) -> None:
        self.need_history()
        slider = self.go("ctrl+r", "replay").others.get("Move")
        height = self.locate(slider)[1]
        self.drag(*((self.anywhere()[0], height) for _ in range(8)))

    def practise(self) -> None:
        self.need_history()
        sight = self.go("ctrl+r", "replay")
        for _ in range(self.random.randint(0, 4)):
            self.key("Right")
        self.press(sight, "Try From Here")
        self.expect("practice")
        self.reached["practice"] += 1

    def kept(self) -> set[Path]:
        return set(self.game.data.glob("matches/*.json"))

    def delete(self) -> None:
        self.need_history()
        self.go("ctrl+y", "history")
        before = self.kept()
        self.press(self.expect("history", lambda sight: sight.has("Delete Match")), "Delete Match")
        self.expect("history", lambda _: self.kept() < before)
        self.key("ctrl+z")
        self.expect("history", lambda _: self.kept() == before)
        self.reached["deletion undone"] += 1

    def clear(self) -> None:
        self.need_history()
        self.go("ctrl+y", "history")
        self.press(self.expect("history", lambda sight: sight.has("Clear")), "Clear History…")
        sight = self.expect("Clear History?")
        # Mostly the mashing answers, so that the history has time to grow.
        if not self.reached["history cleared"] or self.random.random() < 0.2:
            self.press(sight, "Clear")
            self.expect("history", lambda _: not self.kept())
            self.reached["history cleared"] += 1

    def open_menu(self) -> None:
        self.go("F10", "menu")

    def open_about(self) -> None:
        self.open_menu()
        self.key("Up")
        self.key("Return")
        self.expect("About")
        self.reached["About"] += 1

    def share(self) -> None:
        path = self.game.home / f"copy-{len(self.log)}.json"
        self.back_to("play", "replay")
        for key, title, view in (("ctrl+s", "Save a Copy", self.look()[0]),
                                 ("ctrl+o", "Open a Match", "replay")):
            self.key(key)
            self.expect(title)
            self.key("ctrl+a" if key == "ctrl+s" else "ctrl+l", "chooser")
            self.type(str(path), "chooser")
            time.sleep(0.3)  # The chooser ignores Enter until it has read the folder.
            self.key("Return", "chooser")
            self.expect(view, lambda _: path.exists())
        Position(json.loads(path.read_text()))
        self.reached["copy opened"] += 1

    def relaunch(self) -> None:
        """Quits in the middle of whatever is going on."""
        assert self.game.process is not None
        self.game.process.terminate()
        self.game.process.wait(60)
        self.revive()
