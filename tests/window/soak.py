"""Mashes the game, kills it and plays it for a long time. See docs/development.md."""

import argparse
import copy
import json
import random
import re
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from typing import Callable

from cage import CagedGame, bare_desktop
from desktop import run, wait_for
from driver import BUTTON, SQUARE, Node, make_match
from masher import Astray, Masher
from monkey import Monkey
from referee import SIZES, Cell, Match, Position, check_files, list_waiting

# Caches fill during the first matches, which therefore do not count.
WARM_UP = 100
# Over 1,000 matches, a leak of 300 bytes a match is more than this.
MAX_GROWTH_KIB = 256

GUEST = "Cy"


def essence(match: Match) -> Match:
    return {key: match[key] for key in ("board", "players", "first", "score", "moves")}


def digit(cell: Cell) -> str:
    return str(7 - 3 * cell[0] + cell[1])


class Series:
    """Two people who take turns to open, and what the game should hold after each of their steps.

    A step is a move, or Play Again.
    """

    def __init__(self, game: CagedGame, board: str, chance: random.Random) -> None:
        self.game, self.board, self.random = game, board, chance
        first = make_match(board=board, starter="turns", started="2020-01-01T00:00:00Z",
                           score={"x": 0, "o": 0, "draws": 0})
        game.store("current-match.json", first)
        self.states = [essence(first)]
        self.finished: list[Match] = []
        self.position = Position(first)
        self.squares: list[Node] = []
        self.window = ""
        self.points: dict[str, tuple[int, int]] = {}
        # Tuned kill by kill to how long a step takes to reach the disk on this machine.
        self.kill_delay = 0.005

    def launch(self) -> None:
        self.game.launch()
        self.find_board()

    def find_board(self) -> None:
        self.squares = wait_for(lambda: self.game.nodes(SQUARE, BUTTON), "the board")
        self.window = self.game.window()

    def score(self) -> dict[str, int]:
        return {key: count + (key == self.position.result)
                for key, count in self.states[-1]["score"].items()}

    def click(self, name: str, find: Callable[[], Node]) -> list[str]:
        if name not in self.points:
            (x, y), (left, top, _, _) = self.game.centre(find()), self.game.geometry(self.window)
            self.points[name] = x - left, y - top
        return ["mousemove", "--window", self.window, *map(str, self.points[name]),
                "click", "--delay", "0", "1"]

    def plan_step(self) -> list[str]:
        """Takes a step in the model, and returns the words for xdotool that take it in the game."""
        state = copy.deepcopy(self.states[-1])
        if self.position.result:
            state.update(moves=[], score=self.score(), first="o" if state["first"] == "x" else "x")
            self.states.append(state)
            self.position = Position(state)
            return self.click("Play Again", lambda: self.game.find("Play Again", BUTTON))

        cell = self.random.choice(self.position.legal)
        self.position.play(cell)
        state["moves"].append([cell[0] + 1, cell[1] + 1])
        self.states.append(state)
        if self.position.result:
            self.finished.append(state)
        if self.board == "classic":
            return ["key", "--delay", "0", digit(cell)]
        return self.click(str(cell), lambda: self.square(*state["moves"][-1]))

    def square(self, row: int, column: int) -> Node:
        return self.squares[(row - 1) * SIZES[self.board] + column - 1]

    def step(self) -> None:
        """Returns as soon as the window shows the step, whether or not it has been written."""
        moves = self.states[-1]["moves"]
        again = self.position.result is not None
        words = self.plan_step()
        square = self.square(*(moves if again else self.states[-1]["moves"])[-1])

        def is_shown() -> bool:
            # Play Again takes no click until it has been laid out, so that one is repeated.
            if again:
                run("xdotool", *words)
            return any(("empty" in square.name) == again for _ in range(20))

        if not again:
            run("xdotool", *words)
        wait_for(is_shown, "the step to be shown")

    def take_back(self, steps: int) -> None:
        for _ in range(steps):
            if self.finished[-1:] == [self.states.pop()]:
                self.finished.pop()
        self.position = Position(self.states[-1])

    def check_window(self) -> None:
        shown = "".join(square.name.split(": ")[1][0].lower() for square in self.squares)
        expected = "".join(self.position.marks.get(cell, "e") for cell in self.position.cells)
        assert shown == expected, f"The board shows {shown}, not {expected}"
        score = "Score: Ann {x}, Ben {o}, draws {draws}".format(**self.score())
        sight = wait_for(self.game.survey, "the window")
        assert score in sight.others, f"Wanted {score!r} among {list(sight.others)}"

    def check_history(self) -> None:
        history = [essence(match) for match in check_files(self.game)]
        assert history == self.finished, (
            f"{len(self.finished)} matches were finished, and {len(history)} are kept. They differ "
            f"in {[m for m in history + self.finished if (m in history) != (m in self.finished)]}")


def is_true(check: Callable[[], None]) -> bool:
    try:
        check()
    except (AssertionError, OSError):
        return False
    return True


def kill(game: CagedGame, tally: Counter[str]) -> None:
    game.kill()
    assert game.errors() == "", game.errors()

    # The game leaves these, since it cannot tell them from a person's own copies. Here they can
    # only be its own, and any other stray file still fails the check.
    temporaries = list(game.data.rglob("*.json.????????"))
    tally["left a temporary file"] += bool(temporaries)
    for path in temporaries:
        path.unlink()


def await_recovery(series: Series) -> None:
    try:
        wait_for(lambda: is_true(series.check_history), "the recovery", 10)
    except AssertionError:
        series.check_history()


def kill_in_play(series: Series, chance: random.Random, tally: Counter[str]) -> None:
    game = series.game
    # The end of a match takes three writes, so half of the kills on the small boards wait for one.
    to_the_end = series.board != "ultimate" and chance.random() < 0.5
    steps = chance.randint(1, 12)

    def next_move_ends() -> bool:
        trial, position = random.Random(), copy.deepcopy(series.position)
        trial.setstate(series.random.getstate())
        if position.result:
            return False
        position.play(trial.choice(position.legal))
        return position.result is not None

    while (steps := steps - 1) >= 0 or (to_the_end and not next_move_ends()):
        series.step()

    # The last step is either seen in the window, or only sent.
    unseen = chance.randint(0, 1)
    if unseen:
        run("xdotool", *series.plan_step())
        time.sleep(chance.uniform(0, 2) * series.kill_delay)
    else:
        series.step()
        time.sleep(chance.uniform(0, 0.003))
    kill(game, tally)

    stored = essence(json.loads((game.data / "current-match.json").read_text()))
    assert stored in series.states, f"This match was never on the board: {stored}"
    lost = series.states[::-1].index(stored)
    assert lost - unseen <= 1, f"{lost - unseen} steps that the window had shown were lost"
    tally["lost the last step shown" if lost > unseen else "lost nothing shown"] += 1
    if unseen:
        series.kill_delay *= 1.5 if lost else 0.6
    series.take_back(lost)
    tally["left a finished match partly recorded"] += bool(series.position.result) and (
        game.stored("last-match.json") != game.stored("current-match.json"))

    series.launch()
    series.check_window()
    await_recovery(series)


class Turns:
    """A guest, whose match against the computer takes turns at the board with the series."""

    def __init__(self, series: Series) -> None:
        self.series, self.game, self.hands = series, series.game, Masher(series.game, 0)
        self.guests = make_match("11 22", series.board, GUEST, "easy", version=2, starter="turns",
                                 started="2019-01-01T00:00:00Z", score={"x": 3, "o": 0, "draws": 0})
        self.game.store("waiting/guest.json", self.guests)
        self.game.set_preferences(name_solo=f"'{GUEST}'", name_one="'Ann'", name_two="'Ben'")
        # Tuned kill by kill to how long the board takes to change hands on disk.
        self.kill_delay = 0.002

    def on_board(self) -> Match:
        return essence(json.loads((self.game.data / "current-match.json").read_text()))

    def is_seated(self, guest: bool) -> bool:
        return (self.on_board() == essence(self.guests)) == guest

    def press_continue(self, guest: bool) -> None:
        """Returns as soon as the game begins to write to waiting/."""
        self.hands.look()
        self.hands.key("ctrl+n")
        self.hands.press(self.hands.expect("New Game"), "One Player" if guest else "Two Players")
        self.hands.expect("New Game", lambda sight: sight.has("Continue") and sight.has(
            "Your name" if guest else "Player two"))

        folder, deadline = self.game.data / "waiting", time.monotonic() + 30
        before = set(folder.iterdir())
        with subprocess.Popen(["xdotool", "key", "--delay", "0", "Return"]):
            while set(folder.iterdir()) == before:
                assert time.monotonic() < deadline, "Continue wrote nothing"

    def seat(self, guest: bool) -> None:
        if not self.is_seated(guest):
            self.press_continue(guest)
            wait_for(lambda: self.is_seated(guest), "the board to change hands")
            self.hands.expect("play")

    def kill(self, chance: random.Random, tally: Counter[str]) -> None:
        series, guest = self.series, chance.random() < 0.5
        for _ in range(chance.randint(1, 6)):
            series.step()
        wait_for(lambda: self.on_board() == series.states[-1], "the step to be written")
        left = series.states[-1]
        if series.position.result:
            series.plan_step()  # It waits as its next, empty match.

        self.seat(not guest)
        self.press_continue(guest)
        time.sleep(chance.uniform(0, 2) * self.kill_delay)
        kill(self.game, tally)

        kept = [self.on_board(), *map(essence, list_waiting(self.game))]
        assert essence(self.guests) in kept, f"The guest's match is not among {kept}"
        assert left in kept or series.states[-1] in kept, f"The series is not among {kept}"
        self.kill_delay *= 0.6 if self.is_seated(guest) else 1.5
        tally["came as the board changed hands"] += 1
        tally["left a match in two places"] += len(kept) > 2

        self.game.launch()
        self.seat(guest=True)
        self.seat(guest=False)
        series.find_board()
        series.check_window()
        series.step()
        await_recovery(series)


def soak_kills(binary: Path, kills: int, seed: int) -> None:
    chance = random.Random(seed)
    tally: Counter[str] = Counter()
    finished = 0
    for board, count in (("classic", kills - kills // 4 * 2), ("five", kills // 4),
                         ("ultimate", kills // 4)):
        with CagedGame(binary) as game:
            series = Series(game, board, random.Random(f"{seed} {board}"))
            turns = Turns(series)
            series.launch()
            for number in range(1, count + 1):
                try:
                    if number % 3 == 2:
                        turns.kill(chance, tally)
                    else:
                        kill_in_play(series, chance, tally)
                    waiting = [essence(match) for match in list_waiting(game)]
                    assert waiting == [essence(turns.guests)], f"These wait: {waiting}"
                except (AssertionError, Astray) as error:
                    raise AssertionError(f"Kill {number} on {board}: {error}") from error
            game.quit()
            series.check_history()
            finished += len(series.finished)
    print(f"# {kills} kills over {finished} finished matches:",
          ", ".join(f"{count} {what}" for what, count in sorted(tally.items())))


def soak_memory(binary: Path, matches: int, seed: int) -> None:
    def resident() -> int:
        """In KiB, without the files that are mapped, which the kernel pages in and out at will."""
        assert game.process is not None
        return int(re.findall(r"RssAnon:\s*(\d+)",
                              Path(f"/proc/{game.process.pid}/status").read_text())[0])

    with CagedGame(binary) as game:
        series = Series(game, "classic", random.Random(seed))
        series.launch()
        samples = []
        for number in range(-WARM_UP + 1, matches + 1):
            words = []
            while not series.position.result:
                words += series.plan_step()
            run("xdotool", *words)
            wait_for(lambda: essence(game.stored("last-match.json") or series.states[0])
                     == series.states[-1], "the match to be recorded")
            series.step()
            if number >= 0 and (number % 100 == 0 or number == matches):
                samples.append(resident())
        series.check_window()
        game.quit()
        series.check_history()

    growth = samples[-1] - samples[0]
    print(f"# KiB resident after {WARM_UP} matches, then after each 100 of {matches}:", *samples)
    assert growth <= MAX_GROWTH_KIB, f"Memory grew by {growth} KiB"


def soak_monkey(binary: Path, events: int, seed: int, verbose: bool) -> None:
    with CagedGame(binary) as game:
        monkey = Monkey(game, seed, verbose)
        try:
            monkey.run(events, longest=150)
        finally:
            for line in monkey.report():
                print("#", line)
    assert not monkey.missed(), f"Not reached: {', '.join(monkey.missed())}"


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev soak", description=__doc__,
                                     epilog="A count of 0 leaves that part out.")
    parser.add_argument("sanitized", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--optimised", type=Path, default=Path("build"), help=argparse.SUPPRESS)
    parser.add_argument("--seed", type=int, default=random.randrange(1_000_000),
                        help="a new one each time by default")
    parser.add_argument("--events", type=int, default=10_000, help="of the monkey (%(default)s)")
    parser.add_argument("--kills", type=int, default=200, help="during play (%(default)s)")
    parser.add_argument("--matches", type=int, default=1000, help="for memory (%(default)s)")
    parser.add_argument("--verbose", action="store_true", help="print each event of the monkey")
    options = parser.parse_args()
    if min(options.events, options.kills, options.matches) < 0:
        parser.error("a count cannot be negative")

    seed = options.seed
    sanitized = options.sanitized / "src/tic-tac-toe"
    optimised = options.optimised / "src/tic-tac-toe"
    parts: list[tuple[int, str, Callable[[int], None]]] = [
        (options.events, "events", lambda n: soak_monkey(sanitized, n, seed, options.verbose)),
        (options.kills, "kills", lambda n: soak_kills(sanitized, n, seed)),
        (options.matches, "matches in flat memory", lambda n: soak_memory(optimised, n, seed))]
    parts = [part for part in parts if part[0] > 0]

    print(f"1..{len(parts)}\n# seed {seed}", flush=True)
    failed = False
    with bare_desktop():
        for number, (count, name, part) in enumerate(parts, 1):
            start, status = time.monotonic(), "ok"
            try:
                part(count)
            except AssertionError as error:
                print(error, file=sys.stderr, flush=True)
                failed, status = True, "not ok"
            print(f"{status} {number} - {count} {name} ({time.monotonic() - start:.0f} s)",
                  flush=True)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
