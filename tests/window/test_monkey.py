"""A short run of the monkey. Usage: test_monkey.py BINARY"""

import sys
from pathlib import Path

from case import skip_without_tools

SEED = 1
EVENTS = 300


def main(binary: Path) -> int:
    skip_without_tools()
    from cage import CagedGame, bare_desktop
    from monkey import Monkey

    print("1..2", flush=True)
    failure = ""
    with bare_desktop(), CagedGame(binary) as game:
        monkey = Monkey(game, SEED)
        try:
            monkey.run(EVENTS, longest=25)
        except AssertionError as error:
            failure = str(error)

    for line in monkey.report():
        print("#", line)
    missed = ", ".join(monkey.missed())
    cases = {"no crash, no warning, and sound files": failure,
             "every board, view and dialog is reached": missed and f"Not reached: {missed}"}
    for number, (name, problem) in enumerate(cases.items(), 1):
        if problem:
            print(problem, file=sys.stderr, flush=True)
        print(f"{'not ok' if problem else 'ok'} {number} - {name}", flush=True)
    return 1 if any(cases.values()) else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
