"""A window to drag a file from, as a file manager would offer it. Usage: drag_source.py FILE"""

import sys
from pathlib import Path

import gi

gi.require_version("Gdk", "4.0")
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, GLib, Gtk  # noqa: E402


def main(path: Path) -> None:
    uris = GLib.Bytes.new(path.as_uri().encode() + b"\r\n")
    label = Gtk.Label(label=path.name)
    label.add_controller(Gtk.DragSource(
        content=Gdk.ContentProvider.new_for_bytes("text/uri-list", uris)))
    Gtk.Window(title="Files", child=label, default_width=150, default_height=150).present()
    GLib.MainLoop().run()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
