"""What the tests of the packaging share: paths, a way to run tools, and unittest speaking TAP."""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any, Iterator, NoReturn

APP_ID = "io.github.tictactoe_gtk.TicTacToe"
ROOT = Path(__file__).resolve().parents[2]


def attempt(*command: str | Path, **options: Any) -> "subprocess.CompletedProcess[str]":
    """Runs a command that may fail, and skips the test if the command is not installed."""
    if not shutil.which(command[0]):
        raise unittest.SkipTest(f"{command[0]} is not installed")
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def run(*command: str | Path, **options: Any) -> str:
    """Runs a command that must succeed, and returns its standard output."""
    done = attempt(*command, **options)
    if done.returncode != 0:
        line = " ".join(str(word) for word in command)
        raise AssertionError(f"{line} exited with {done.returncode}\n{done.stdout}{done.stderr}")
    return done.stdout


class TestCase(unittest.TestCase):
    maxDiff = None

    def folder_with(self, files: dict[str, str]) -> Path:
        """Returns a folder that holds these texts, and that lasts as long as the test."""
        folder = Path(tempfile.mkdtemp(prefix="ttt-"))
        self.addCleanup(shutil.rmtree, folder)
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
        return folder


def cases_of(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for test in suite:
        if isinstance(test, unittest.TestSuite):
            yield from cases_of(test)
        else:
            yield test


def main() -> NoReturn:
    """Runs the test cases of the main module."""
    cases = list(cases_of(unittest.defaultTestLoader.loadTestsFromModule(sys.modules["__main__"])))
    print(f"1..{len(cases)}", flush=True)
    failed = False
    for number, case in enumerate(cases, 1):
        result = unittest.TestResult()
        case.run(result)
        for culprit, trace in result.errors + result.failures:
            print(culprit, trace, sep="\n", file=sys.stderr, flush=True)
        failed = failed or not result.wasSuccessful()
        status = "ok" if result.wasSuccessful() else "not ok"
        skip = f" # SKIP {result.skipped[0][1]}" if result.skipped else ""
        print(f"{status} {number} - {case.id().removeprefix('__main__.')}{skip}", flush=True)
    sys.exit(1 if failed else 0)
