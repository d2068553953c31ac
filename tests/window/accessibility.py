"""Reads the accessibility bus: all of a program's widgets at once, and the events it sends.

libatspi asks several questions about every widget, one after another, which takes seconds on a busy
machine. The program's cache gives most of the answers at once.
"""

import functools
import os
import re
from dataclasses import dataclass, field
from typing import Any, Iterator, Optional

ROOT_PATH = "/org/a11y/atspi/accessible/root"
TIMEOUT_MS = 30000

Rectangle = tuple[int, int, int, int]


@functools.cache
def atspi() -> Any:
    """Imported late, because it connects to whichever bus the environment names at that time."""
    from gi.repository import GLib

    # G_DEBUG is meant for the game. libatspi warns of any program that is still starting.
    GLib.log_set_always_fatal(GLib.LogLevelFlags.LEVEL_ERROR)
    GLib.log_set_handler("dbind", GLib.LogLevelFlags.LEVEL_WARNING, lambda *_: None)

    import pyatspi
    pyatspi.setTimeout(TIMEOUT_MS, TIMEOUT_MS)
    return pyatspi


def connect(address: str) -> Any:
    from gi.repository import Gio
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION)


def call(connection: Any, name: str, path: str, method: str, arguments: Any = None) -> Any:
    interface, _, member = method.rpartition(".")
    return connection.call_sync(name, path, interface, member, arguments, None, 0, TIMEOUT_MS)


@functools.cache
def bus() -> Any:
    atspi()
    session = connect(os.environ["DBUS_SESSION_BUS_ADDRESS"])
    return connect(call(session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress")[0])


@functools.cache
def role_name(role: int) -> str:
    from gi.repository import Atspi
    return str(Atspi.role_get_name(role)) if role < Atspi.Role.LAST_DEFINED else "unknown"


@dataclass(eq=False)
class Widget:
    """A widget as it was at one moment."""

    path: str
    name: str = ""
    role: str = "application"
    description: str = ""
    states: int = 0
    index: int = 0
    n_children: int = 0
    parent: Optional["Widget"] = field(default=None, repr=False)
    children: list["Widget"] = field(default_factory=list, repr=False)

    def has(self, state: str) -> bool:
        return bool(self.states >> int(getattr(atspi(), "STATE_" + state.upper())) & 1)

    def descendants(self) -> Iterator["Widget"]:
        for child in self.children:
            yield child
            yield from child.descendants()

    def window(self) -> "Widget":
        assert self.parent is not None
        return self if self.parent.parent is None else self.parent.window()


def _read_cache(program: str) -> dict[str, Widget]:
    items = call(bus(), program, "/org/a11y/atspi/cache",
                 "org.a11y.atspi.Cache.GetItems").get_child_value(0)
    widgets = {}
    for number in range(items.n_children()):
        # Field by field, which is three times as fast as unpack().
        item = items.get_child_value(number).get_child_value
        path = item(0).get_child_value(1).get_string()
        widgets[path] = Widget(
            path, name=item(6).get_string(), role=role_name(item(7).get_uint32()),
            description=item(8).get_string(), states=item(9).get_child_value(0).get_uint32(),
            n_children=item(4).get_int32())
    return {**widgets, ROOT_PATH: Widget(ROOT_PATH, n_children=1)}


def _read_children(program: str, parents: list[str]) -> dict[str, list[str]]:
    """Sends all the questions before it waits for an answer."""
    from gi.repository import GLib

    def on_answer(connection: Any, result: Any, parent: str) -> None:
        try:
            answer = connection.call_finish(result).print_(False)
        except GLib.Error:  # The widget has just gone.
            answer = ""
        children[parent] = re.findall(r"'(/[^']*)'", answer)

    children: dict[str, list[str]] = {}
    for parent in parents:
        bus().call(program, parent, "org.a11y.atspi.Accessible", "GetChildren", None, None, 0,
                   TIMEOUT_MS, None, on_answer, parent)
    while len(children) < len(parents):
        GLib.MainContext.default().iteration(True)
    return children


def read_tree(program: str) -> Widget:
    """Returns the application with this name on the bus, and under it all its visible widgets."""
    def link(parent: Widget) -> None:
        for index, path in enumerate(children.get(parent.path, [])):
            if path in widgets and widgets[path].has("visible"):
                widgets[path].parent, widgets[path].index = parent, index
                parent.children.append(widgets[path])
                link(widgets[path])

    # The cache keeps widgets that have been hidden, and lacks those that nobody has asked their
    # parent for. So the parents have the last word, and what they add is read in a further round.
    children: dict[str, list[str]] = {}
    while True:
        widgets = _read_cache(program)
        answers = _read_children(program, [path for path, widget in widgets.items()
                                           if widget.n_children and path not in children])
        children.update(answers)
        if all(path in widgets for paths in answers.values() for path in paths):
            link(widgets[ROOT_PATH])
            return widgets[ROOT_PATH]


def read_extents(program: str, path: str) -> Rectangle:
    """Within the widget's window."""
    from gi.repository import GLib
    x, y, width, height = call(bus(), program, path, "org.a11y.atspi.Component.GetExtents",
                               GLib.Variant("(u)", (int(atspi().WINDOW_COORDS),)))[0]
    return x, y, width, height


@dataclass
class Speech:
    path: str
    text: str
    is_announcement: bool


class Listener:
    """Collects announcements and changed descriptions, as a screen reader receives them."""

    KINDS = ("object:announcement", "object:property-change:accessible-description")

    def __init__(self) -> None:
        self._events: list[Speech] = []
        self._callback = lambda event: self._events.append(
            Speech(event.source.path, str(event.any_data), event.type.startswith(self.KINDS[0])))

    def __enter__(self) -> "Listener":
        atspi().Registry.registerEventListener(self._callback, *self.KINDS)
        return self

    def __exit__(self, *_: object) -> None:
        atspi().Registry.deregisterEventListener(self._callback, *self.KINDS)

    def events(self) -> list[Speech]:
        from gi.repository import GLib
        while GLib.MainContext.default().iteration(False):
            pass
        return self._events

    def forget(self) -> None:
        self._events.clear()
