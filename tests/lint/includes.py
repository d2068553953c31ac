"""Checks that includes run one way: ui, storage, model, engine. Usage: includes.py SRC"""

import re
import sys
from pathlib import Path

# From the bottom up. The files directly in src/ stand above them all.
LAYERS = ["engine", "model", "storage", "ui", ""]

# The lowest layer that may use each library.
LIBRARIES = {
    "glib-object.h": "model",
    "glib/gi18n.h": "model",
    "gio/": "model",
    "json-glib/": "storage",
    "gdk/": "ui",
    "gtk/": "ui",
}

INCLUDE = re.compile(r'\s*#\s*include\s*(["<])([^">]+)')


def layer_of(path: Path, src: Path) -> str:
    folders = path.relative_to(src).parts[:-1]
    return folders[0] if folders else ""


def layer_needed(header: str, quoted: bool, includer: Path, src: Path) -> str:
    """Returns the lowest layer that may include `header`."""
    for folder in [includer.parent, src] if quoted else [src]:
        path = (folder / header).resolve()
        if path.exists() and path.is_relative_to(src):
            return layer_of(path, src)
    return next((layer for name, layer in LIBRARIES.items() if header.startswith(name)), LAYERS[0])


def find_violations(src: Path) -> list[str]:
    src = src.resolve()
    violations = []
    for path in sorted(src.rglob("*.[ch]")):
        layer = layer_of(path, src)
        name = path.relative_to(src.parent)
        if layer not in LAYERS:
            violations.append(f"{name}: {layer}/ is not one of the layers")
            continue
        for number, line in enumerate(path.read_text().splitlines(), 1):
            if match := INCLUDE.match(line):
                needed = layer_needed(match[2], match[1] == '"', path, src)
                if needed in LAYERS and LAYERS.index(needed) > LAYERS.index(layer):
                    violations.append(f"{name}:{number}: {layer}/ may not include {match[2]}")
    return violations


if __name__ == "__main__":
    found = find_violations(Path(sys.argv[1]))
    for violation in found:
        print(violation)
    sys.exit(1 if found else 0)
