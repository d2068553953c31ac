"""Takes the screenshots of docs/, and a wider set to look over after a change to the interface.

Usage: screenshots.py BUILD_FOLDER [SET...]. The wider sets go to BUILD_FOLDER/screenshots.
"""

import sys
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, Iterator

from case import APP_ID
from desktop import Desktop, run
from driver import Game, make_match

DOCS = Path(__file__).resolve().parents[2] / "docs" / "images"

TRAP = "11 22 33 13 31 21 32"
DRAW = "11 22 12 13 31 21 23 33 32"
FIVE = "33 23 24 34 42 22 51"
ULTIMATE = "81 52 44 12 35 86 67 83 58 55 46 28 45 15 36 97 91 71 32 84 51 41 33 99 98 85 31"
LONG_X = "Wilhelmina Wolkenstein-Wittgenstein-West"
LONG_O = "אלכסנדרה מרים בת אברהם יצחק ויעקב הכהנים"

# Each is GTK's settings, the game's preferences, variables, and the two names.
Look = tuple[dict[str, Any], dict[str, Any], dict[str, str], tuple[str, str]]
DARK = {"gtk_theme_name": "Adwaita-dark", "gtk_application_prefer_dark_theme": 1}
SMALLEST = {"window_width": 320, "window_height": 420}
NAMES = ("Mia", "Leo")
LOOKS: dict[str, Look] = {
    "light": ({}, {}, {}, NAMES),
    "dark": (DARK, {}, {}, NAMES),
    "contrast": ({"gtk_theme_name": "HighContrast"}, {}, {}, NAMES),
    "smallest": ({}, SMALLEST, {}, (LONG_X, LONG_O)),
    "maximised": ({}, {"window_maximized": "true"}, {}, NAMES),
    "large-text": ({"gtk_font_name": "Cantarell 16.5"}, {}, {}, NAMES),
    "scale-2": (DARK, SMALLEST, {"GDK_SCALE": "2"}, NAMES),
    "german": ({}, SMALLEST, {"LANGUAGE": "de", "LC_ALL": "de_DE.UTF-8"}, NAMES),
    "french": ({}, {}, {"LANGUAGE": "fr", "LC_ALL": "fr_FR.UTF-8"}, NAMES),
    "spanish": ({}, {}, {"LANGUAGE": "es", "LC_ALL": "es_ES.UTF-8"}, NAMES),
    "arabic": ({}, {}, {"LANGUAGE": "ar", "LC_ALL": "ar_EG.UTF-8"}, ("ليلى", "Leo")),
    "japanese": ({}, {}, {"LANGUAGE": "ja", "LC_ALL": "ja_JP.UTF-8"}, ("はな", "Leo")),
}


@contextmanager
def playing(build: Path, look: Look, moves: str, board: str = "classic") -> Iterator[Game]:
    settings, preferences, env, (x, o) = look
    with Game(build / "src/tic-tac-toe") as game:
        game.set_gtk_settings(**settings)
        game.set_preferences(name_one=repr(x), **preferences)
        game.env.update(env)
        if "LC_ALL" in env:
            locales = build / "screenshots" / "locales"
            locales.mkdir(exist_ok=True)
            game.env["LOCPATH"] = str(locales)
            if not (locales / env["LC_ALL"]).exists():
                run("localedef", "-f", "UTF-8", "-i", env["LC_ALL"][:5], locales / env["LC_ALL"])

        past = [(TRAP, x, o), (DRAW, x, o), (TRAP, x, "medium"), (TRAP, o, x), (TRAP, x, o)]
        for number, (played, first, second) in enumerate(past):
            started = datetime.now().astimezone() - timedelta(hours=5 * number + 1)
            game.store(f"matches/{number}.json",
                       make_match(played, x=first, o=second, started=started.isoformat()))
        game.store("players.json", {"version": 2, "solo": {"name": x}, "players": [
            {"name": x, "face": "fox", "stars": {"three-in-a-row": 3, "block": 2},
             "buddy": {"classic": {"step": 6}}}, {"name": o, "face": "frog"}]})
        game.store("current-match.json",
                   make_match(moves, board, x, o, score={"x": 2, "o": 1, "draws": 1}))
        run("xdotool", "mousemove", 0, 0)
        game.launch()
        yield game
        game.quit()


def take_set(build: Path, name: str) -> None:
    """Goes by keys alone, which are the same in every language."""
    def shoot(game: Game, scene: str, *keys: str, settle: float = 1.5) -> None:
        if keys:
            game.key(*keys)
        game.screenshot(build / "screenshots" / f"{name}-{scene}.png", settle=settle)

    with playing(build, LOOKS[name], "11 22 33 13") as game:
        shoot(game, "1-hint", "ctrl+h")
        shoot(game, "2-end", "1", "4", "2")
        shoot(game, "3-replay", "ctrl+r", "d")
        shoot(game, "4-history", "Escape", "ctrl+y")
        shoot(game, "5-learn", "ctrl+l")
        shoot(game, "6-exercise", "Return", settle=4)
        shoot(game, "7-dialog", "ctrl+n")
        game.key("Escape")
        run("gdbus", "call", "--session", "--dest", APP_ID, "--object-path",
            f"/{APP_ID.replace('.', '/')}/window/1", "--method", "org.gtk.Actions.Activate",
            "players", "[]", "{}")
        shoot(game, "11-player")
    with playing(build, LOOKS[name], FIVE, "five") as game:
        shoot(game, "8-five")
    with playing(build, LOOKS[name], ULTIMATE, "ultimate") as game:
        shoot(game, "9-ultimate")
        shoot(game, "10-rules", "F1")


def main(build: Path, names: list[str]) -> None:
    folder = build / "screenshots"
    folder.mkdir(exist_ok=True)
    with Desktop(1920, 1080):
        for name in names or LOOKS:
            take_set(build, name)

    if not names or {"light", "dark"} <= set(names):
        DOCS.mkdir(exist_ok=True)
        scenes = ("light-2-end", "light-3-replay", "light-11-player", "dark-9-ultimate")
        run("montage", *(folder / f"{scene}.png" for scene in scenes), "-tile", "x1",
            "-geometry", "+8+0", "-background", "none", "-depth", "8", "-strip", DOCS / "game.png")
    print(f"The screenshots are in {folder}")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2:])
