"""The monkey's senses and hands, and the mashing that it does with them."""

import random
import re
import subprocess
import time
from collections import Counter
from contextlib import suppress
from functools import partial
from typing import Callable, Optional

from accessibility import Widget, read_extents
from cage import MAIN, SCREEN, UNMAXIMISE, CagedGame, Sight
from desktop import run, wait_for
from referee import check_files

# How many seconds an errand waits for what it expects.
PATIENCE = 6

CHOOSERS = ("Open a Match", "Save a Copy")

KEYS = ("Tab Tab shift+Tab Up Down Left Right Home End Prior Next Return Return space space "
        "Delete BackSpace 1 2 3 4 5 6 7 8 9 KP_5 d percent less ampersand").split()
SHORTCUTS = ("Escape Escape F1 F10 ctrl+n ctrl+z ctrl+z ctrl+h ctrl+h ctrl+r ctrl+y ctrl+c ctrl+v "
             "ctrl+a ctrl+question ctrl+shift+z ctrl+shift+z ctrl+l").split()
# As X numbers them: 4 and 5 are the wheel, and 8 is Back.
BUTTONS = (1, 1, 1, 1, 1, 1, 1, 2, 3, 4, 5, 8)


class Astray(Exception):
    """The window is not as an errand expected, which the mashing before it may well cause."""


class Masher:
    def __init__(self, game: CagedGame, seed: int, verbose: bool = False) -> None:
        self.game, self.seed, self.verbose = game, seed, verbose
        self.random = random.Random(seed)
        self.events: Counter[str] = Counter()
        self.reached: Counter[str] = Counter()
        self.log: list[str] = []
        self.window, self.title, self.size, self.frame = "", "", (0, 0), 0
        self.place = (0, 0)

    def note(self, text: str) -> None:
        self.log.append(text)
        if self.verbose:
            print("#", time.strftime("%X"), text, flush=True)

    # Senses

    def xdotool(self, *words: object) -> None:
        """Also learns which window is active afterwards."""
        command = ["xdotool", *map(str, words), "getwindowfocus", "getwindowpid",
                   "getwindowname", "getwindowgeometry"]
        output = subprocess.run(command, capture_output=True, text=True).stdout
        found = re.match(r"(\d+)\n(.*)\nWindow (\d+)\n *Position: (-?\d+),(-?\d+).*\n"
                         r" *Geometry: (\d+)x(\d+)", output)
        self.window = self.title = ""
        if found and self.game.process and int(found[1]) == self.game.process.pid:
            x, y, width, height = map(int, found.groups()[3:])
            self.title, self.window = found[2], found[3]
            self.place, self.size = (x, y), (width, height)

    def is_on_screen(self) -> bool:
        """A drag on the title bar can take most of the window out of the pointer's reach."""
        return all(0 <= start <= limit - length
                   for start, length, limit in zip(self.place, self.size, SCREEN))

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
        x, _, width, _ = sight.content
        if width > 0:
            # Each GTK allows for the frame in its own way, but the content is in the middle.
            self.frame = (self.size[0] - width) // 2 - x
        if self.title != MAIN:
            return "About" if self.title.startswith("About") else self.title or "message", sight
        signs = {"Copy as Text": "menu", "Try From Here": "replay", "Practice": "practice",
                 "Score: ": "play", "Three in a Row, ": "learn",
                 "Show Files": "grown-ups", "First Win, ": "home"}
        other = "exercise" if sight.squares else "history"
        return next((view for sign, view in signs.items() if sight.has(sign)), other), sight

    def expect(self, view: str, test: Callable[[Sight], object] = bool,
               meanwhile: Optional[Callable[[str, Sight], None]] = None) -> Sight:
        deadline = time.monotonic() + PATIENCE
        pause = 0.01
        while True:
            shown, sight = self.look()
            if shown == view and test(sight):
                return sight
            if time.monotonic() > deadline:
                raise Astray(f"in {shown}, and wanted {view}")
            if meanwhile:
                meanwhile(shown, sight)
            time.sleep(pause)
            pause = min(pause * 2, 0.2)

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
        self.send("scroll" if button in (4, 5) else "click", *self.to(point),
                  "click", "--delay", 0, "--repeat", times, button)

    def drag(self, *points: tuple[int, int], button: int = 1) -> None:
        try:
            self.send("drag", *self.to(points[0]), "mousedown", button,
                      *(word for point in points[1:] for word in (*self.to(point), "sleep", 0.005)))
        finally:
            self.xdotool("mouseup", button)

    def middle(self, node: Widget) -> Optional[tuple[int, int]]:
        """Within its window. A new widget has none until the next frame."""
        x, y, width, height = read_extents(self.game.bus_name, node.path)
        return (self.frame + x + width // 2, self.frame + y + height // 2) if width > 0 else None

    def locate(self, node: Widget) -> tuple[int, int]:
        try:
            return wait_for(partial(self.middle, node), "a place", 2)
        except Exception:
            raise Astray("a widget has gone") from None

    def press(self, sight: Sight, name: str) -> None:
        nodes = [node for other, node in sight.buttons if other == name]
        if not nodes:
            raise Astray(f"there is no {name}")
        self.click(self.locate(nodes[0]))

    def fill(self, sight: Sight, name: str, text: str) -> None:
        if name not in sight.others:
            raise Astray(f"there is no {name}")
        self.click(self.locate(sight.others[name]))
        self.key("ctrl+a")
        self.type(text)

    def resize(self, width: int, height: int) -> None:
        """A double click on the title bar may have maximised it, and then it would stay so."""
        self.send("resize", "key", "--delay", 0, UNMAXIMISE, "windowmove", "WINDOW", 20, 20,
                  "windowsize", "WINDOW", width, height)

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
                self.click(self.anywhere(), pick(BUTTONS), pick((1, 1, 2)))
            elif chance < 0.94:
                self.drag(*(self.anywhere() for _ in range(4)), button=pick((1, 1, 3)))
            else:
                self.resize(self.random.randint(200, 1200), self.random.randint(300, 900))
