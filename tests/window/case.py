"""What the real-window tests share. Each is run as: test_NAME.py GAME [WORD_IN_A_TEST_NAME...]"""

import importlib.util
import json
import os
import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path
from typing import Any, Callable, NoReturn, Optional

from accessibility import Rectangle, Widget, read_extents
from desktop import Desktop, find_helper, run, wait_for
from driver import BUTTON, SQUARE, Game, Name, make_match

sys.path.append(str(Path(__file__).resolve().parents[1] / "desktop"))
import harness  # noqa: E402

APP_ID = harness.APP_ID
WINDOW_PATH = "/" + APP_ID.replace(".", "/") + "/window/1"
SAMPLES = harness.ROOT / "tests" / "matches"
TOOLS = ("Xvfb", "openbox", "dbus-daemon", "dbus-send", "xdotool", "xprop", "xwininfo", "import",
         "xclip", "localedef", "setxkbmap", "addr2line")

CURRENT = "current-match.json"
LAST = "last-match.json"

ENTRY = ("text", "entry")
LABEL = ("label",)
MENU_ITEM = ("menu item", "check menu item")

# Whole matches on the classic board, with X first.
X_WINS = "11 21 12 22 13"
O_WINS = "11 21 12 22 33 23"
DRAW = "22 11 13 31 21 23 12 32 33"
# O's first move loses, to the trap that X sets with its third.
TRAP = "11 12 22 33 31 21 13"


def containing(text: str) -> "re.Pattern[str]":
    return re.compile(re.escape(text))


def board_after(moves: str, size: int = 3, first: str = "X") -> str:
    """What Game.marks() gives after these moves."""
    cells = ["."] * size * size
    for number, move in enumerate(moves.split()):
        cells[(int(move[0]) - 1) * size + int(move[1]) - 1] = "XO"[(number + (first == "O")) % 2]
    return "".join(cells)


def moves_of(match: Optional[dict[str, Any]]) -> Optional[str]:
    return None if match is None else " ".join(f"{row}{column}" for row, column in match["moves"])


class WindowTest(harness.TestCase):
    """Gives each test a new home, and at its end quits the game and checks that it said nothing."""

    desktop: Desktop

    def setUp(self) -> None:
        self.game = self.enterContext(Game(Path(sys.argv[1])))
        self.set_gtk_settings()
        suppressions = Path(__file__).resolve().with_name("leaks.supp")
        # To match a suppression, LeakSanitizer would read every library's symbols at each quit.
        # Game.errors() names the functions instead, when there is a report.
        self.game.env["LSAN_OPTIONS"] = (
            f"suppressions='{suppressions}':print_suppressions=0:symbolize=0")
        # The folder that census.c is built in.
        self.game.env["GIO_MODULE_DIR"] = str(self.game.binary.parents[1] / "tests" / "window")
        if "DISPLAY" in os.environ:
            self.move_pointer_away()

    def tearDown(self) -> None:
        if self.game.process is not None:
            self.game.quit()
        self.assertFalse(self.game.errors(), "Standard error is not empty")

    # Setting the scene

    def set_gtk_settings(self, **settings: object) -> None:
        """Animations are off unless asked for: drawing them is most of a test's work. So are
        double clicks, since a script means a second press sooner than any person could.
        """
        settings.setdefault("gtk_double_click_time", 0)
        settings.setdefault("gtk_enable_animations", 0)
        self.game.set_gtk_settings(**settings)

    def ignore_leaks(self, _what_gtk_leaks: str) -> None:
        """For GTK's own leaks, whose stacks end in g_malloc() and so cannot go in leaks.supp."""
        self.game.env["LSAN_OPTIONS"] = "detect_leaks=0"

    def resume(self, moves: str = "", **keys: Any) -> None:
        """Launches the game with this match on the board."""
        self.game.store(CURRENT, make_match(moves, **keys))
        self.game.launch()
        self.see("Main Menu")

    def restart(self) -> None:
        self.game.quit("ctrl+q")
        self.game.launch()

    def write_match(self, name: str, moves: str, **keys: Any) -> Path:
        """Writes a match outside the game's own folder."""
        path = self.game.home / name
        path.write_text(json.dumps(make_match(moves, **keys)))
        return path

    def hand_over(self, *arguments: object) -> None:
        """Launches a second copy, which must leave the work to the first."""
        self.assertEqual(self.game.spawn(*arguments).wait(30), 0)

    def command(self, *arguments: object, **env: str) -> "subprocess.CompletedProcess[str]":
        """Runs the game with no display and no bus."""
        inherited = {name: value for name, value in os.environ.items() if name not in
                     ("DISPLAY", "WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR")}
        env = {**inherited, **self.game.env, "HOME": str(self.game.home), **env}
        return subprocess.run([str(word) for word in (self.game.binary, *arguments)], env=env,
                              cwd=self.game.home, capture_output=True, encoding="utf-8", timeout=30)

    # Acting

    def move_pointer_away(self) -> None:
        """Whatever appears under the pointer would react to it."""
        run("xdotool", "mousemove", 0, 0)

    def press(self, *keys: str) -> None:
        """Waits until the game's newest window has the keyboard, and then presses the keys."""
        self.wait_for_keyboard()
        run("xdotool", "key", *keys)

    def write(self, text: str) -> None:
        self.wait_for_keyboard()
        self.game.type(text)

    def wait_for_keyboard(self) -> None:
        def has_keyboard() -> bool:
            title = subprocess.run(["xdotool", "getwindowfocus", "getwindowname"], text=True,
                                   capture_output=True).stdout.strip()
            return [title] == self.game.titles()[-1:]

        wait_for(has_keyboard, "the newest window to have the keyboard")

    def tab_to(self, name: Name, key: str = "Tab") -> None:
        focus = self.focus()
        for _ in range(20):
            if focus.name == name if isinstance(name, str) else name.search(focus.name):
                return
            focus = self.move_focus(focus, key)
        self.fail(f"{key} does not reach {name!r}")

    def move_focus(self, before: Widget, key: str) -> Widget:
        """Returns the widget that the key takes it to."""
        self.press(key)
        return wait_for(lambda: now if (now := self.focus()).path != before.path else None,
                        f"{key} to leave {before.name}")

    def choose(self, *options: str) -> None:
        for option in options:
            self.game.click(option)
            wait_for(lambda: option in self.chosen(), f"{option} to be chosen")

    def start(self) -> None:
        self.game.click("Start")
        self.see_windows("Tic-Tac-Toe")

    def choose_from_menu(self, item: str) -> None:
        """By keys, since GTK 4.8 does not know where on the screen a menu's items are."""
        self.move_pointer_away()
        self.press("F10")
        self.see(item, MENU_ITEM)
        self.tab_to(item, "Down")
        self.press("Return")
        self.game.wait_until_gone(item, MENU_ITEM)

    def play_out(self) -> None:
        """Takes the first playable square, turn after turn, until the match ends."""
        while True:
            wait_for(lambda: self.playable() or self.game.widgets("Play Again"), "a turn")
            if self.game.widgets("Play Again"):
                return
            self.game.play(self.wait_for_turn()[0])

    def catch_up(self) -> None:
        """Opens and closes a dialog, by when the game has acted on all earlier input."""
        self.press("ctrl+question")
        self.see_windows("Tic-Tac-Toe", "Keyboard Shortcuts")
        self.press("Escape")
        self.see_windows("Tic-Tac-Toe")

    # Looking

    def eventually(self, probe: Callable[[], object], expected: object) -> None:
        try:
            wait_for(lambda: probe() == expected, repr(expected))
        except AssertionError:
            self.assertEqual(probe(), expected)

    def see(self, name: Name, role: tuple[str, ...] | list[str] = ()) -> Widget:
        return self.game.widget(name, role)

    def see_no(self, name: Name, role: tuple[str, ...] = ()) -> None:
        """Does not wait: see something else first."""
        self.assertEqual([widget.name for widget in self.game.widgets(name, role)], [])

    def see_marks(self, marks: str) -> None:
        self.eventually(self.game.marks, marks)

    def see_windows(self, *titles: str) -> None:
        self.eventually(lambda: tuple(self.game.titles()), titles)

    def see_stored(self, name: str, moves: Optional[str]) -> None:
        self.eventually(lambda: moves_of(self.game.stored(name)), moves)

    def see_step(self, step: int) -> None:
        slider = self.game.find("Move", ["slider"]).queryValue()
        self.eventually(lambda: slider.currentValue, step)

    def see_focus(self, name: str) -> None:
        self.eventually(lambda: self.focus().name, name)

    def focus(self) -> Widget:
        return wait_for(lambda: [widget for window in self.game.look().children[-1:]
                                 for widget in window.descendants() if widget.has("focused")],
                        "a widget to have the focus")[-1]

    def is_enabled(self, button: str) -> bool:
        return self.see(button, BUTTON).has("sensitive")

    def chosen(self) -> list[str]:
        return [widget.name for widget in self.game.widgets()
                if widget.has("pressed") or widget.has("checked")]

    def text_of(self, entry: str) -> str:
        text = self.game.find(entry, ENTRY).queryText()
        return str(text.getText(0, text.characterCount))

    def squares(self, that_are: Callable[[Widget], object] = bool) -> list[str]:
        """Such as ["11", "12"]."""
        return [widget.name[4] + widget.name[14] for widget in self.game.widgets(SQUARE, BUTTON)
                if that_are(widget)]

    def playable(self) -> list[str]:
        return self.squares(lambda square: square.has("sensitive"))

    def wait_for_turn(self) -> list[str]:
        return wait_for(self.playable, "the player's turn")

    def squares_called(self, words: str) -> list[str]:
        return self.squares(lambda square: words in square.name)

    def boxes(self, widgets: list[Widget]) -> list[Rectangle]:
        """As Game.extents() for each of these widgets, which share a window, but faster."""
        left, top, _, _ = self.game.extents(widgets[0])
        scale = int(self.game.env.get("GDK_SCALE", 1))
        inside = [read_extents(self.game.bus_name, widget.path) for widget in widgets]
        return [(left + (x - inside[0][0]) * scale, top + (y - inside[0][1]) * scale,
                 width * scale, height * scale) for x, y, width, height in inside]

    def history(self) -> list[Optional[str]]:
        """The moves of each match in the history's folder."""
        try:
            return [moves_of(json.loads(path.read_text()))
                    for path in sorted(self.game.data.glob("matches/*.json"))]
        except FileNotFoundError:  # The game has just deleted one.
            return self.history()

    def files(self) -> dict[Path, bytes]:
        return {path: path.read_bytes() for path in self.game.data.rglob("*") if path.is_file()}


def missing_tools() -> list[str]:
    missing = [tool for tool in TOOLS if not shutil.which(tool)]
    missing += [module for module in ("gi", "pyatspi") if not importlib.util.find_spec(module)]
    try:
        find_helper("at-spi-bus-launcher")
    except FileNotFoundError as error:
        missing.append(str(error))
    return missing


def skip_without_tools() -> None:
    if missing := missing_tools():
        print(f"1..0 # SKIP not installed: {', '.join(missing)}")
        sys.exit(0)


def main(needs_desktop: bool = True, screen: tuple[int, int] = (1280, 1024),
         accessible: bool = True, kind: type[Desktop] = Desktop) -> NoReturn:
    # ./dev check passes on its NAME, which may as well be that of a whole file or suite.
    named = os.environ.get("TTT_CASES", "")
    has_case = named and re.search(rf"def (?=test_)\w*{re.escape(named)}",
                                   Path(sys.argv[0]).read_text())
    words = [named] if has_case else sys.argv[2:]
    unittest.defaultTestLoader.testNamePatterns = [f"*{word}*" for word in words] or None
    if not needs_desktop:
        os.environ.pop("DISPLAY", None)
        harness.main()
    skip_without_tools()
    with kind(*screen, accessible) as WindowTest.desktop:
        harness.main()
