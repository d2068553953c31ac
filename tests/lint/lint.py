"""Runs every linter over the project, and reports one TAP case for each.

Usage: lint.py BUILD_FOLDER [--only FILE...]

The project must have been built in that folder, for clang-tidy's sake.
"""

import re
import subprocess
import sys
from pathlib import Path
from typing import Callable

import tidy

ROOT = Path(__file__).resolve().parents[2]
FILES = [Path("dev")] + sorted(
    path.relative_to(ROOT)
    for folder in (".ci", "data", "docs", "flatpak", "po", "src", "tests")
    for path in (ROOT / folder).rglob("*")
    if path.is_file()
)
chosen = list(FILES)


def sources(*suffixes: str, interpreter: bytes | None = None,
            among: list[Path] = chosen) -> list[Path]:
    """Returns the files that have one of the suffixes, or whose #! line names the interpreter."""

    def is_script(path: Path) -> bool:
        if interpreter is None or path.suffix:
            return False
        return re.match(rb"#!.*" + interpreter, (ROOT / path).read_bytes()) is not None

    return [path for path in among if path.suffix in suffixes or is_script(path)]


def lint(files: list[Path], *command: str | Path) -> str:
    return findings(*command, *files) if files else ""


def findings(*command: str | Path) -> str:
    """Returns what the command printed if it failed, and otherwise nothing."""
    try:
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    except FileNotFoundError:
        return f"{command[0]} is not installed\n"
    if done.returncode == 0:
        return ""
    return done.stdout + done.stderr or f"{command[0]} exited with {done.returncode}\n"


def clang_tidy(build: Path) -> str:
    try:
        return tidy.check(build, [ROOT / path for path in sources(".c")])
    except (FileNotFoundError, LookupError) as error:
        return f"{error}\n"


def mypy(build: Path) -> str:
    """The tools import each other, so a change to one is checked with them all."""
    tools = [p for p in sources(".py", interpreter=b"python", among=FILES)
             if not p.name.startswith("test_")]
    if not set(tools) & set(chosen):
        return ""
    return findings("mypy", "--cache-dir", build / "mypy", "--scripts-are-modules", *tools)


def main(build: Path) -> int:
    checks: dict[str, Callable[[], str]] = {
        "layers": lambda: findings(sys.executable, "tests/lint/includes.py", "src"),
        "clang-format": lambda: lint(sources(".c", ".h"), "clang-format", "--dry-run", "--Werror"),
        "shellcheck": lambda: lint(sources(".sh", interpreter=rb"sh\b"), "shellcheck"),
        "flake8": lambda: lint(sources(".py", interpreter=b"python"), "flake8"),
        "mypy": lambda: mypy(build),
        "clang-tidy": lambda: clang_tidy(build),
    }

    print(f"1..{len(checks)}")
    clean = True
    for number, (name, check) in enumerate(checks.items(), 1):
        report = check()
        clean = clean and not report
        for line in report.splitlines():
            print(f"# {line}")
        print(f"{'not ok' if report else 'ok'} {number} - {name}", flush=True)
    return 0 if clean else 1


if __name__ == "__main__":
    if sys.argv[2:3] == ["--only"]:
        chosen[:] = [path for path in FILES if str(path) in sys.argv[3:]]
    sys.exit(main(Path(sys.argv[1]).resolve()))
