"""Runs clang-tidy over many files, and reads the system's headers far fewer times.

Those headers are most of its work. So files that are compiled alike, and of which none mentions
what another defines, are read as one unit. Whatever is found there is looked for again in each file
alone, and only that is reported.
"""

import json
import os
import re
import shlex
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PRELUDE = ROOT / "tests/lint/prelude.h"
# A unit's files, and the project's headers by whichever way they were reached.
OWN_FILES = rf"\.c$|(^{re.escape(str(ROOT))}|(^|/)\.\.)/(src|tests)/"
# Few enough that the cores end together, and that a finding is soon traced.
MOST_FILES = 20

OPTIONS = (
    # The commands are GCC's, and GCC has already judged the warnings.
    "-Wno-unknown-warning-option",
    "-Wno-error",
    # Bounds the paths explored in each function. The default takes minutes over the tests.
    "-Xclang", "-analyzer-config", "-Xclang", "max-nodes=10000",
)

# As clang-format lays them out: functions, macros, variables, enumerators and types.
DEFINITION = re.compile(r"^(\w*[a-z]\w*) \(|^#define (\w+)|^static [^(=;\n]*?(\w+) ?[\[=;]"
                        r"|^  ([A-Z][A-Z0-9_]*)(?:,| =|$)|^\} (\w+);", re.MULTILINE)
# The body of a header's macro or inline function.
BODY = re.compile(r"^#define \w+(?:\\\n|[^\n])*|\)\n\{\n.*?^\}", re.DOTALL | re.MULTILINE)
NOT_CODE = re.compile(r'/\*.*?\*/|"(?:\\.|[^"\\\n])*"|^#include[^\n]*', re.DOTALL | re.MULTILINE)


@dataclass
class Unit:
    files: list[Path]
    flags: tuple[str, ...]
    defined: set[str]
    mentioned: set[str]

    def take(self, other: "Unit") -> bool:
        if (self.flags != other.flags or len(self.files) == MOST_FILES
                or self.defined & other.mentioned or other.defined & self.mentioned):
            return False
        self.files += other.files
        self.defined |= other.defined
        self.mentioned |= other.mentioned
        return True


def read_flags(build: Path) -> dict[Path, tuple[str, ...]]:
    """Each file's, less the compiler's name, the output's, and a program's folder of objects."""
    flags = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        first = next(place for place, word in enumerate(words) if word.startswith("-"))
        flags[(build / entry["file"]).resolve()] = tuple(
            word for word in words[first:words.index("-MD")] if not word.endswith(".p"))
    return flags


def read_hidden_calls(files: list[Path]) -> set[str]:
    """The functions that any file may call without naming them."""
    folders = {ROOT / "src", *(path.parent for path in files)}
    headers = {header for folder in folders for header in folder.rglob("*.h")}
    return {name for header in headers
            for body in BODY.findall(NOT_CODE.sub("", header.read_text()))
            for name in re.findall(r"(\w+) \(", body)}


def read_unit(path: Path, flags: tuple[str, ...], hidden_calls: set[str]) -> Unit:
    code = NOT_CODE.sub("", path.read_text())
    # No header may come before a feature macro.
    prelude = () if "_GNU_SOURCE" in code else ("-include", str(PRELUDE))
    return Unit([path], (*prelude, *flags, *OPTIONS),
                {"".join(groups) for groups in DEFINITION.findall(code)} - {"main"},
                set(re.findall(r"\w+", code)) | hidden_calls)


def gather(build: Path, files: list[Path]) -> list[Unit]:
    flags = read_flags(build)
    hidden_calls = read_hidden_calls(files)
    units: list[Unit] = []
    for path in files:
        if path not in flags:
            raise LookupError(f"{path} is in no meson.build")
        alone = read_unit(path, flags[path], hidden_calls)
        if not any(unit.take(alone) for unit in units):
            units.append(alone)
    return units


def run(build: Path, path: Path, flags: tuple[str, ...]) -> str:
    done = subprocess.run(
        ["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}",
         f"--header-filter={OWN_FILES}", path, "--", *flags],
        cwd=build, capture_output=True, text=True, errors="replace")
    if done.returncode == 0:
        return ""
    report = re.sub(r"(?m)^\d+ warnings? generated\.\n", "", done.stdout + done.stderr)
    return report or f"clang-tidy exited with {done.returncode} on {path}\n"


def is_clean_together(build: Path, unit: Unit) -> bool:
    # By this name, the analyser knows that the files which it includes are no headers.
    with tempfile.NamedTemporaryFile("w", prefix="UnifiedSource", suffix=".c") as source:
        for number, path in enumerate(unit.files):
            source.write(f"#undef main\n#define main main{number}\n"
                         f'#include "{path}" /* NOLINT(bugprone-suspicious-include) */\n')
        source.flush()
        return not run(build, Path(source.name), unit.flags)


def check(build: Path, files: list[Path]) -> str:
    """Returns the findings. The paths are absolute."""
    def check_unit(unit: Unit) -> str:
        if len(unit.files) > 1 and is_clean_together(build, unit):
            return ""
        return "".join(run(build, path, unit.flags) for path in unit.files)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return "".join(pool.map(check_unit, gather(build, files)))
