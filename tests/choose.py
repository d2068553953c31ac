"""Prints the tests that ./dev check runs: the quick ones, each changed page's, and any named.

Usage: choose.py BUILD_FOLDER [--name NAME] [CHANGED_FILE...]
"""

import argparse
import json
import re
import sys
from pathlib import Path

TESTS = Path(__file__).resolve().parent
QUICK_SUITES = {"engine", "model", "text", "storage"}
PAGE = re.compile(r"src/ui/([\w-]+)/|tests/ui/test-([\w-]+)\.c")
CASE = re.compile(r"^(?: +def test_|UI_TEST \()(\w+)", re.MULTILINE)


def read_suites(build: Path) -> dict[str, set[str]]:
    """Returns the suites of each test."""
    tests = json.loads((build / "meson-info" / "intro-tests.json").read_text())
    return {test["name"]: {suite.partition(":")[2] for suite in test["suite"]} for test in tests}


def tests_with_case(word: str) -> set[str]:
    return {f"{path.parent.name}-{path.stem[5:].replace('_', '-')}"
            for path in [*TESTS.glob("ui/test-*.c"), *TESTS.glob("window/test_*.py")]
            if any(word in f"test_{case}" for case in CASE.findall(path.read_text()))}


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("build", type=Path)
    parser.add_argument("--name", default="")
    parser.add_argument("changed", nargs="*")
    options = parser.parse_intermixed_args()
    tests = read_suites(options.build)

    chosen = {name for name, suites in tests.items() if suites & QUICK_SUITES
              and "slow" not in suites}
    pages = tuple(f"ui-{page[1] or page[2]}-" for page in map(PAGE.match, options.changed) if page)
    chosen |= {name for name in tests if f"{name}-".startswith(pages)}

    if options.name:
        named = ({name for name, suites in tests.items() if options.name in {name, *suites}}
                 or tests_with_case(options.name))
        if not named:
            sys.exit(f"dev: no test, suite or case is called '{options.name}'")
        chosen |= named

    print(*sorted(chosen & set(tests)))


if __name__ == "__main__":
    main()
