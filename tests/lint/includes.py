"""Checks the layers of the sources. Usage: includes.py SRC

Includes run one way, no two files include each other, and no name stands for two types.
"""

import re
import sys
from collections import defaultdict
from pathlib import Path
from typing import Iterator, Optional

# From the bottom up. A folder includes itself and those on earlier lines, but none beside it.
LAYERS = [
    ["engine/rules"],
    ["engine/search"],
    ["engine/coach"],
    ["engine/lessons", "engine/training"],
    ["model", "model/precompiled"],
    ["model/players"],
    ["model/history"],
    ["model/play"],
    ["model/learn"],
    ["model/awards"],
    ["text"],
    ["storage"],
    ["ui/platform"],
    ["ui/paint"],
    ["ui/layout"],
    ["ui/widgets"],
    ["ui/speech"],
    ["ui/frame"],
    ["ui/sound"],
    ["ui/board"],
    ["ui/players"],
    ["ui/grown-ups", "ui/help", "ui/history", "ui/home", "ui/learn",
     "ui/new-game", "ui/play", "ui/replay"],
    ["ui"],
    ["app"],
]
HEIGHTS = {folder: height for height, folders in enumerate(LAYERS) for folder in folders}

# The lowest folder that may use each library.
LIBRARIES = {
    "glib-object.h": "model",
    "glib/gi18n.h": "model",
    "gio/": "model",
    "json-glib/": "storage",
    "gdk/": "ui/platform",
    "gtk/": "ui/platform",
}

INCLUDE = re.compile(r'\s*#\s*include\s*(["<])([^">]+)')
TYPE_NAME = re.compile(r"^(?:} |typedef .*\b|G_DECLARE_\w+ \(\s*)(Ttt\w+)(?:;|,|\) \()", re.M)


def folder_of(path: Path, src: Path) -> str:
    return path.parent.relative_to(src).as_posix()


def unit_of(path: Path, src: Path) -> str:
    """A source, its header and its private header count as one file."""
    return path.relative_to(src.parent).with_suffix("").as_posix().removesuffix("-private")


def includes_of(path: Path, src: Path) -> Iterator[tuple[int, str, Optional[Path]]]:
    """Yields each include's line, its name, and its file if that is one of the sources."""
    for number, line in enumerate(path.read_text().splitlines(), 1):
        if match := INCLUDE.match(line):
            folders = [path.parent, src] if match[1] == '"' else [src]
            found = [(folder / match[2]).resolve() for folder in folders]
            yield number, match[2], next((each for each in found if each.exists()
                                          and each.is_relative_to(src)), None)


def may_include(folder: str, name: str, header: Optional[Path], src: Path) -> bool:
    if header is None:
        return all(HEIGHTS[lowest] <= HEIGHTS[folder]
                   for library, lowest in LIBRARIES.items() if name.startswith(library))
    other = folder_of(header, src)
    return other == folder or HEIGHTS.get(other, len(LAYERS)) < HEIGHTS[folder]


def find_violations(src: Path) -> Iterator[str]:
    included: set[tuple[str, str]] = set()
    definers: dict[str, set[str]] = defaultdict(set)

    for path in sorted(src.rglob("*.[ch]")):
        folder = folder_of(path, src)
        shown = path.relative_to(src.parent)
        if folder not in HEIGHTS:
            yield f"{shown}: {folder}/ is not one of the layers"
            continue
        for name in TYPE_NAME.findall(path.read_text()):
            definers[name].add(unit_of(path, src))
        for number, name, header in includes_of(path, src):
            if not may_include(folder, name, header, src):
                yield f"{shown}:{number}: {folder}/ may not include {name}"
            if header is not None:
                included.add((unit_of(path, src), unit_of(header, src)))

    for one, other in sorted(included):
        if one < other and (other, one) in included:
            yield f"{one} and {other} include each other"
    for name, files in sorted(definers.items()):
        if len(files) > 1:
            yield f"{name} names a type in each of {', '.join(sorted(files))}"


if __name__ == "__main__":
    found = list(find_violations(Path(sys.argv[1]).resolve()))
    for violation in found:
        print(violation)
    sys.exit(1 if found else 0)
