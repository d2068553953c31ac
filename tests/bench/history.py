"""What a long history costs: at launch, to open, to load whole and to scroll.

Usage: history.py BUILD_FOLDER. docs/performance.md gives the method.
"""

import random
import sys
import time
from datetime import datetime, timedelta
from pathlib import Path
from statistics import median

from meter import Desktop, Game, Meter, Report, cpu_seconds, frame_rate, make_match, resident_mib

LAUNCHES = 21
OPENINGS = 5
ENDINGS = ["11 21 12 22 13", "11 21 12 22 33 23", "11 22 12 13 31 21 23 33 32"]
OPPONENTS = ["Ben", "Cleo", "easy", "medium", "hard"]
O_COLOUR = bytes.fromhex("c64600")[::-1]


def make_home(build: Path, count: int) -> Game:
    """The files are named in the game's own pattern."""
    game = Game(build / "src/tic-tac-toe")
    rand = random.Random(count)
    game.store("current-match.json", make_match("11 22 21"))
    for number in range(count):
        started = datetime(2026, 1, 1) + timedelta(minutes=number)
        match = make_match(rand.choice(ENDINGS), o=rand.choice(OPPONENTS),
                           started=started.isoformat() + "Z")
        game.store(f"matches/{started:%Y%m%dT%H%M%S.%f}Z-{number:016x}.json", match)
        if number == count - 1:
            game.store("last-match.json", match)
    return game


def wait_until_idle(pid: int) -> None:
    before = -1.0
    while cpu_seconds(pid) - before > 0.001:
        before = cpu_seconds(pid)
        time.sleep(0.2)


def open_history(meter: Meter, game: Game) -> tuple[float, float, float]:
    """Returns the milliseconds to the first rows, then the CPU time and MiB of the whole load."""
    game.launch()
    assert game.process is not None
    pid = game.process.pid
    wait_until_idle(pid)
    meter.watch(game.window())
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


def main(build: Path) -> int:
    report = Report()
    with Desktop(1920, 1080), make_home(build, 0) as none, make_home(build, 1000) as some, \
            make_home(build, 10000) as many:
        meter = Meter()
        rounds = [[meter.launch([str(game.binary)], game.env)[0] for game in (none, many)]
                  for _ in range(LAUNCHES + 1)][1:]
        short, long = (median(times) for times in zip(*rounds))
        report.check("Launch with no matches, and with 10,000", f"{short:.0f}, {long:.0f} ms",
                     "no slower, within 5%", long <= 1.05 * short)

        figures = []
        for game in (some, many):
            runs = []
            for _ in range(OPENINGS):
                runs.append(open_history(meter, game))
                game.kill()
            figures.append([median(values) for values in zip(*runs)])

        (_, few_cpu, few_mib), (first_rows, cpu, mib) = figures
        report.check("First rows of 10,000", f"{first_rows:.0f} ms", "200 ms", first_rows <= 200)
        report.check("CPU to load 1,000, and 10,000", f"{few_cpu:.0f}, {cpu:.0f} ms",
                     "at most tenfold", cpu <= 10 * few_cpu)
        report.check("Memory for 1,000, and 10,000", f"{few_mib:.1f}, {mib:.1f} MiB",
                     "at most tenfold", mib <= 10 * few_mib)

        open_history(meter, many)
        rate = frame_rate(scroll(meter, many))
        report.check("Frames a second, scrolling 10,000", f"{rate:.1f}", "55", rate >= 55)
    return report.status


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
