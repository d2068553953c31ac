"""Counts the test cases in TAP reports and in Meson's test logs, for the last line of ./dev test.

Usage: summarise.py REPORT...

A report is Meson's testlog.json, a file of TAP, or - for TAP on standard input. A skipped case
counts as failed: ./dev has installed every tool, so nothing has a reason to skip.
"""

import json
import re
import sys
from dataclasses import dataclass, field
from pathlib import Path

CASE = re.compile(r"^(ok|not ok)\b *\d* *-? *(.*)$", re.MULTILINE)
PLAN = re.compile(r"^1\.\.(\d+)", re.MULTILINE)
SKIP = re.compile(r"# *skip", re.IGNORECASE)


@dataclass
class Tally:
    passed: int = 0
    failures: list[str] = field(default_factory=list)

    def add_program(self, name: str, output: str, result: str | None = None) -> None:
        """Counts the cases in `output`. `result` is Meson's verdict, where Meson ran it."""
        failures_before = len(self.failures)
        cases = CASE.findall(output)
        for status, description in cases:
            if status == "ok" and not SKIP.search(description):
                self.passed += 1
            else:
                self.failures.append(f"{name}: {description}")
        if len(self.failures) > failures_before:
            return

        # A crash, a timeout or a leak at exit fails the program and none of its cases.
        plan = PLAN.search(output)
        if result not in ("OK", None):
            self.failures.append(f"{name}: {result}")
        elif result is None and (not cases or not plan or int(plan[1]) != len(cases)):
            self.failures.append(f"{name}: stopped before its last case")
        elif not cases:
            self.passed += 1

    def add_report(self, path: Path) -> None:
        text = path.read_text(errors="replace") if path.exists() else ""
        if not text:
            self.failures.append(f"{path}: nothing ran")
        elif path.suffix == ".json":
            for line in text.rstrip("\n").split("\n"):
                test = json.loads(line)
                self.add_program(test["name"], test.get("stdout", ""), test["result"])
        else:
            print(text, end="")
            self.add_program(path.stem, text)

    def add_standard_input(self) -> None:
        lines = []
        for line in sys.stdin:
            print(line, end="", flush=True)
            lines.append(line)
        self.add_program("test", "".join(lines))


def main(reports: list[str]) -> int:
    tally = Tally()
    for report in reports:
        if report == "-":
            tally.add_standard_input()
        else:
            tally.add_report(Path(report))

    print()
    for failure in tally.failures:
        print(f"FAILED {failure}")
    print(f"{tally.passed} passed, {len(tally.failures)} failed")
    return 1 if tally.failures else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
