"""Launch time, memory, response and idle cost, beside two GNOME games and an empty window.

Usage: speed.py BUILD_FOLDER. docs/performance.md gives the method.
"""

import os
import shutil
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median

from meter import Desktop, Game, Meter, Report, StandIn, cpu_seconds, frame_rate, make_match

LAUNCHES = 21
# GTK's clock sleeps in whole milliseconds, so 60 frames a second read as 58.8 to 62.5.
FULL_RATE = 58.5

CLASSIC_WIN = "11 22 21 31 13 23 12"
ULTIMATE_OPENING = "55 44 11 12 14 21 41 13 17 22 45 15 24 42 16 18"
# What GTK 4.8 picks by itself. Naming it makes the game leave the renderer alone.
GTK_DEFAULT = {"GSK_RENDERER": "gl"}
NO_GL = {"GSK_RENDERER": "cairo", "GDK_DEBUG": "gl-disable"}


def find_peer(name: str) -> str:
    return shutil.which(name, path=os.environ["PATH"] + os.pathsep + "/usr/games") or name


def compare_launches(meter: Meter, report: Report, build: Path) -> None:
    with Game(build / "src/tic-tac-toe") as game:
        game.store("current-match.json", make_match("11 22 21"))
        empty = str(build / "tests/empty-window")
        programs: dict[str, tuple[str, dict[str, str]]] = {
            "Tic-Tac-Toe": (str(game.binary), {}),
            "Tic-Tac-Toe, GTK's default renderer": (str(game.binary), GTK_DEFAULT),
            "Four-in-a-row": (find_peer("four-in-a-row"), {}),
            "Reversi": (find_peer("iagno"), {}),
            "Empty GTK 4 window, no GL": (empty, NO_GL),
            "Empty GTK 4 window, GTK's default renderer": (empty, GTK_DEFAULT),
        }
        # In turns, so that a busy moment hits all alike. The first round only warms the caches.
        rounds = [{name: meter.launch([program], {**game.env, **env})
                   for name, (program, env) in programs.items()} for _ in range(LAUNCHES + 1)][1:]

    times = {name: median(each[name][0] for each in rounds) for name in programs}
    sizes = {name: median(each[name][1] for each in rounds) for name in programs}
    for name in programs:
        print(f"{name:<52}{times[name]:>9.0f} ms{sizes[name]:>9.1f} MiB")

    for what, figures, target in (("Launch, to the faster peer's", times, 0.6),
                                  ("Memory, to the smaller peer's", sizes, 0.9)):
        ratio = figures["Tic-Tac-Toe"] / min(figures["Four-in-a-row"], figures["Reversi"])
        report.check(what, f"{ratio:.2f}", f"{target}", ratio <= target)


def play(meter: Meter, game: Game, moves: str) -> list[list[float]]:
    """Returns the frames that followed each click."""
    clicks = []
    for move in moves.split():
        area = game.extents(game.square(int(move[0]), int(move[1])))
        meter.move(area[0] + area[2] // 2, area[1] + area[3] // 2)
        time.sleep(0.2)
        meter.button(True)
        time.sleep(0.08)  # As a finger would. The click is made when the button comes up.
        before = meter.pixels(area)
        clicks.append(meter.frames(partial(meter.button, False)))
        assert meter.pixels(area) != before, f"The click on {move} drew no mark"
    return clicks


def scrub(meter: Meter, game: Game, n_moves: int) -> list[float]:
    """Drags the slider a step at a time, and returns how long each took to be painted."""
    x, y, width, height = game.extents(game.find("Move", ["slider"]))
    x += 5  # GTK's coordinates leave out the window's frame.
    meter.move(x, y + height // 2)
    meter.button(True)
    time.sleep(0.5)
    stops = [x + width * step // n_moves for step in range(1, n_moves + 1)]
    delays = [meter.frames(partial(meter.move, stop, y + height // 2))[0] for stop in stops]
    meter.button(False)
    game.find(f"Move {n_moves} of {n_moves}: {'Ann' if n_moves % 2 else 'Ben'}")
    return delays


def measure_response(meter: Meter, build: Path, board: str, moves: str,
                     env: dict[str, str]) -> tuple[float, float]:
    with Game(build / "src/tic-tac-toe") as game:
        game.env.update(env)
        game.store("current-match.json", make_match(board=board))
        game.launch()
        meter.watch(game.window())
        clicks = [frames[0] for frames in play(meter, game, moves)]

        game.spawn(game.store("../watched.json", make_match(moves, board))).wait()
        time.sleep(3)  # The coach is done by then.
        steps = scrub(meter, game, len(moves.split()))
    return median(clicks) * 1000, median(steps) * 1000


def measure_animation(meter: Meter, build: Path, env: dict[str, str]) -> dict[str, float]:
    with Game(build / "src/tic-tac-toe") as game:
        game.env.update(env)
        game.store("current-match.json", make_match())
        game.set_preferences(window_maximized="true")
        game.launch()
        time.sleep(1)
        assert game.geometry(game.window())[2:] == (1920, 1080)
        meter.watch(game.window())
        *marks, win = play(meter, game, "11 12 22 13 33")
        game.point_at(game.find("Play Again"))
        time.sleep(0.5)
        return {"a mark": median(frame_rate(frames) for frames in marks),
                "the celebration": frame_rate(win),
                "the coin": frame_rate(meter.frames(meter.click))}


def measure_speech(meter: Meter, build: Path) -> list[float]:
    """Returns the milliseconds from the frame that shows each refusal until the service has it."""
    def release() -> None:
        clicks.append(time.monotonic())
        meter.button(False)

    clicks: list[float] = []
    delays = []
    with (Game(build / "src/tic-tac-toe") as game,
          StandIn(Path(os.environ["XDG_RUNTIME_DIR"])) as service):
        game.store("current-match.json", make_match())
        game.set_preferences(read_aloud="true")
        game.launch()
        meter.watch(game.window())
        for move in CLASSIC_WIN.split()[:-1]:
            play(meter, game, move)
            time.sleep(0.5)  # Or this would be a double click.
            meter.button(True)
            time.sleep(0.08)
            n_heard = len(service.times)
            frame = meter.frames(release)[0]
            delays.append((service.times[n_heard] - clicks[-1] - frame) * 1000)
    return delays


def measure_idle(meter: Meter, build: Path) -> float:
    """Returns the milliseconds of CPU in ten seconds, after a move and the computer's reply."""
    with Game(build / "src/tic-tac-toe") as game:
        game.store("current-match.json", make_match(o="hard"))
        game.launch()
        assert game.process is not None
        game.play("11")
        time.sleep(18)  # GLib keeps a spare worker thread for fifteen seconds.
        before = cpu_seconds(game.process.pid)
        time.sleep(10)
        return (cpu_seconds(game.process.pid) - before) * 1000


def main(build: Path) -> int:
    report = Report()
    with Desktop(1920, 1080):
        meter = Meter()
        compare_launches(meter, report, build)

        for board, moves in (("classic", CLASSIC_WIN), ("ultimate", ULTIMATE_OPENING)):
            click, step = measure_response(meter, build, board, moves, {})
            report.check(f"Click to frame, {board}", f"{click:.1f} ms", "16 ms", click <= 16)
            report.check(f"Slider step to frame, {board}", f"{step:.1f} ms", "16 ms", step <= 16)

        for what, rate in measure_animation(meter, build, {}).items():
            report.check(f"Frames a second, maximised: {what}", f"{rate:.1f}", f"{FULL_RATE}",
                         rate >= FULL_RATE)

        delay = max(measure_speech(meter, build))
        report.check("Words on screen to words sent, slowest of six", f"{delay:.1f} ms", "50 ms",
                     delay <= 50)

        idle = measure_idle(meter, build)
        report.check("CPU in ten idle seconds", f"{idle:.2f} ms", "0 ms", idle < 0.5)

        click, step = measure_response(meter, build, "classic", CLASSIC_WIN, GTK_DEFAULT)
        rates = measure_animation(meter, build, GTK_DEFAULT).values()
        print(f"With GTK's default renderer: click {click:.1f} ms, slider step {step:.1f} ms, "
              f"frames a second {', '.join(f'{rate:.1f}' for rate in rates)}")
    return report.status


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
