"""What a long history costs: at launch, to open, to open again, to scroll, and on a
player's page.

Usage: history.py BUILD_FOLDER. docs/performance.md gives the method.
"""

import random
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import NamedTuple

from meter import Desktop, Game, Meter, Report, cpu_seconds, frame_rate, make_match, resident_mib

LAUNCHES = 21
# How many times History is opened, by the number of matches. A long load varies less.
OPENINGS = {1000: 3, 10000: 5, 100000: 3}
# Longer than a new file is read again for, whether or not it has changed.
SETTLING_SECONDS = 3.5
O_COLOUR = bytes.fromhex("c64600")[::-1]
PLAY_COLOUR = bytes.fromhex("1e7f4f")[::-1]


class Cost(NamedTuple):
    first_rows: float  # ms
    cpu: float  # ms
    mib: float
    cpu_again: float  # ms


def make_home(build: Path, files: list[Path], by_hand: bool = False) -> Game:
    """The files are linked, under the game's own names or under names in no order."""
    game = Game(build / "src/tic-tac-toe")
    game.store("current-match.json", make_match("11 22 21"))
    (game.data / "matches").mkdir()
    numbers = random.Random(1).sample(range(len(files)), len(files))
    for file, number in zip(files, numbers):
        name = f"match {number}.json" if by_hand else file.name
        (game.data / "matches" / name).hardlink_to(file)
    if files:
        (game.data / "last-match.json").write_bytes(files[-1].read_bytes())
    return game


def wait_until_idle(pid: int) -> None:
    before = -1.0
    while cpu_seconds(pid) - before > 0.001:
        before = cpu_seconds(pid)
        time.sleep(0.2)


def launch(meter: Meter, game: Game) -> int:
    game.launch()
    assert game.process is not None
    wait_until_idle(game.process.pid)
    meter.watch(game.window())
    return game.process.pid


def open_history(meter: Meter, game: Game, pid: int) -> tuple[float, float, float]:
    """Returns the milliseconds to the first rows, then the CPU time and MiB of the whole load."""
    x, y, _, height = game.geometry(game.window())
    # The match on the board has no O where the thumbnails will stand.
    column = (x + 20, y + 60, 50, height - 80)
    assert O_COLOUR not in meter.pixels(column)
    cpu, size = cpu_seconds(pid), resident_mib(pid)

    start = time.monotonic()
    meter.key("Control_L", "y")
    while O_COLOUR not in meter.pixels(column):
        assert time.monotonic() < start + 20, "No row was shown"
        time.sleep(0.002)
    first_rows = time.monotonic() - start

    wait_until_idle(pid)
    return first_rows * 1000, (cpu_seconds(pid) - cpu) * 1000, resident_mib(pid) - size


def open_page(meter: Meter, game: Game) -> float:
    """Returns the milliseconds from a click on Ann's card to her page, with nothing read yet."""
    launch(meter, game)
    x, y, width, height = game.geometry(game.window())
    # The match has nothing green where Play will stand.
    column = (x + width // 2, y + 60, 2, height // 3)
    assert PLAY_COLOUR not in meter.pixels(column)
    meter.move(x + width // 4, y + 85)
    time.sleep(0.3)

    start = time.monotonic()
    meter.click()
    while PLAY_COLOUR not in meter.pixels(column):
        assert time.monotonic() < start + 20, "The page was not shown"
        time.sleep(0.002)
    shown = time.monotonic() - start

    game.kill()
    return shown * 1000


def check_page(report: Report, meter: Meter, many: Game) -> None:
    shown = median(open_page(meter, many) for _ in range(OPENINGS[10000]))
    report.check("A player's page with 10,000", f"{shown:.0f} ms", "200 ms", shown <= 200)


def open_twice(meter: Meter, game: Game) -> Cost:
    pid = launch(meter, game)
    first = open_history(meter, game, pid)
    meter.key("Escape")
    wait_until_idle(pid)
    again = open_history(meter, game, pid)
    game.kill()
    return Cost(*first, again[1])


def measure(meter: Meter, games: list[Game], openings: int) -> list[Cost]:
    """The games take turns. Other work only ever adds to a CPU time, so the least one counts."""
    rounds = [[open_twice(meter, game) for game in games] for _ in range(openings)]
    return [Cost(median(run.first_rows for run in runs), min(run.cpu for run in runs),
                 median(run.mib for run in runs), min(run.cpu_again for run in runs))
            for runs in zip(*rounds)]


def scroll(meter: Meter, game: Game) -> list[float]:
    """Turns the wheel a notch for each frame, and returns when the frames came."""
    x, y, width, height = game.geometry(game.window())
    meter.move(x + width // 2, y + height // 2)
    time.sleep(0.3)
    notches = iter(range(300))

    def turn() -> None:
        if next(notches, None) is not None:
            meter.click(5)

    return meter.frames(turn, each=turn)[:300]


def check_launch(report: Report, meter: Meter, none: Game, many: Game) -> None:
    rounds = [[meter.launch([str(game.binary)], game.env, settle=0)[0] for game in (none, many)]
              for _ in range(LAUNCHES + 1)][1:]
    short, long = (median(times) for times in zip(*rounds))
    report.check("Launch with no matches, and with 10,000", f"{short:.0f}, {long:.0f} ms",
                 "no slower, within 5%", long <= 1.05 * short)


def check_growth(report: Report, few: Cost, many: Cost) -> None:
    report.check("First rows of 10,000", f"{many.first_rows:.0f} ms", "200 ms",
                 many.first_rows <= 200)
    report.check("CPU to load 1,000, and 10,000", f"{few.cpu:.0f}, {many.cpu:.0f} ms",
                 "at most tenfold", many.cpu <= 10 * few.cpu)
    report.check("Memory for 1,000, and 10,000", f"{few.mib:.1f}, {many.mib:.1f} MiB",
                 "at most tenfold", many.mib <= 10 * few.mib)


def check_reading(report: Report, count: int, named: Cost, by_hand: Cost) -> None:
    for what, cost in (("the game's", named), ("in any order", by_hand)):
        report.check(f"CPU to open {count:,} {what}, and again",
                     f"{cost.cpu:.0f}, {cost.cpu_again:.0f} ms", "at most a fifth",
                     cost.cpu_again <= cost.cpu / 5)
    report.check(f"CPU for {count:,} in any order, over the game's",
                 f"{by_hand.cpu / named.cpu:.2f}", "1.2", by_hand.cpu <= 1.2 * named.cpu)


def main(build: Path) -> int:
    report = Report()
    with Desktop(1920, 1080), ExitStack() as homes:
        longest = homes.enter_context(make_home(build, []))
        subprocess.run([build / "tests/storage/bench-history", longest.data, "100000"], check=True)
        files = sorted((longest.data / "matches").iterdir())
        none, few, many, many_by_hand, longest_by_hand = (
            homes.enter_context(make_home(build, files[:count], by_hand)) for count, by_hand in
            ((0, False), (1000, False), (10000, False), (10000, True), (100000, True)))
        time.sleep(SETTLING_SECONDS)
        meter = Meter()

        check_launch(report, meter, none, many)
        check_page(report, meter, many)
        named, by_hand = measure(meter, [many, many_by_hand], OPENINGS[10000])
        check_growth(report, measure(meter, [few], OPENINGS[1000])[0], named)
        check_reading(report, 10000, named, by_hand)
        check_reading(report, 100000,
                      *measure(meter, [longest, longest_by_hand], OPENINGS[100000]))

        open_history(meter, many, launch(meter, many))
        rate = frame_rate(scroll(meter, many))
        report.check("Frames a second, scrolling 10,000", f"{rate:.1f}", "55", rate >= 55)
    return report.status


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
