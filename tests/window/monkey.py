"""A seeded monkey for the real window.

Chance alone seldom finishes a match, so the monkey runs errands in a shuffled order, and mashes
buttons wherever each one leaves it. See docs/soak.md.
"""

import json
import random
import subprocess
import time
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Callable, Optional

from cage import CagedGame, Sight
from desktop import wait_for
from driver import make_match
from masher import CHOOSERS, Astray, Masher
from referee import SIZES, Match, Position, check_files

BOARD_NAMES = {"classic": "Classic", "five": "5×5", "ultimate": "Ultimate"}
NAMES = ("Ann", "ann", "Ben", " ", "<b>%s&_", "../a/b", "W" * 40, "m" * 41)


class Monkey(Masher):
    def __init__(self, game: CagedGame, seed: int, verbose: bool = False) -> None:
        super().__init__(game, seed, verbose)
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
