"""Reads the accessibility bus: all of a program's widgets at once, and the events it sends.

libatspi asks several questions about every widget, one after another, which takes seconds on a busy
machine. The program's cache gives most of the answers at once.
"""

import functools
import os
import re
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any, Iterator, NamedTuple, Optional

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


class Item(NamedTuple):
    """What the program's cache says of a widget."""

    path: str
    parent: str
    place: int
    n_children: int
    name: str
    role: str
    description: str
    states: int


# Little changes from one look to the next, so these spare most of the unpacking and the questions.
_items: dict[bytes, Item] = {}
_families: dict[str, tuple[object, list[str]]] = {}


@functools.cache
def _watch_families() -> None:
    """GTK 4.8's cache does not show that one child has been hidden and another shown."""
    bus().signal_subscribe(None, "org.a11y.atspi.Event.Object", "ChildrenChanged", None, None, 0,
                           lambda _bus, _sender, path, *_: _families.pop(path, None))


def _unpack(variant: Any) -> Item:
    key = variant.get_data_as_bytes().get_data()
    if key not in _items:
        # Field by field, which is three times as fast as unpack().
        part = variant.get_child_value
        _items[key] = Item(
            part(0).get_child_value(1).get_string(), part(2).get_child_value(1).get_string(),
            part(3).get_int32(), part(4).get_int32(), part(6).get_string(),
            role_name(part(7).get_uint32()), part(8).get_string(),
            part(9).get_child_value(0).get_uint32())
    return _items[key]


def _read_cache(program: str) -> list[Item]:
    from gi.repository import GLib

    _watch_families()
    items = call(bus(), program, "/org/a11y/atspi/cache",
                 "org.a11y.atspi.Cache.GetItems").get_child_value(0)
    while GLib.MainContext.default().iteration(False):
        pass
    return [_unpack(items.get_child_value(number)) for number in range(items.n_children())]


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


def _find_children(program: str, items: list[Item], known: dict[str, list[str]]) -> list[str]:
    """Adds to what is known, and returns the children that it added. A parent is asked only if it
    or what names it as its parent has changed."""
    claims = defaultdict(list)
    for item in items:
        claims[item.parent].append(item)
    states = {item.path: (item, frozenset(claims[item.path]))
              for item in items if item.n_children and item.path not in known}
    found = {path: children for path, (state, children) in _families.items()
             if path in states and state == states[path]}
    asked = [path for path in (*states, ROOT_PATH) if path not in found and path not in known]

    # One that changes while it is being asked loses its entry, and is not remembered.
    _families.update((path, (None, [])) for path in asked)
    for path, children in _read_children(program, asked).items():
        found[path] = children
        if path in _families and path in states and len(children) == states[path][0].n_children:
            _families[path] = (states[path], children)
    known.update(found)
    return [child for children in found.values() for child in children]


def read_tree(program: str) -> Widget:
    """Returns the application with this name on the bus, and under it all its visible widgets."""
    def link(parent: Widget) -> Widget:
        for index, path in enumerate(children.get(parent.path, [])):
            if item := items.get(path):
                child = Widget(path, item.name, item.role, item.description, item.states, index,
                               parent)
                if child.has("visible"):
                    parent.children.append(link(child))
        return parent

    # The cache keeps widgets that have been hidden, and lacks those that nobody has asked their
    # parent for. So the parents have the last word, and what they add is read in a further round.
    children: dict[str, list[str]] = {}
    while True:
        items = {item.path: item for item in _read_cache(program) if item.path != ROOT_PATH}
        if all(path in items for path in _find_children(program, [*items.values()], children)):
            return link(Widget(ROOT_PATH))


def read_titles(program: str) -> list[str]:
    """Of its windows, oldest first, at a small part of the cost of read_tree()."""
    from gi.repository import GLib

    titles = []
    for path in _read_children(program, [ROOT_PATH])[ROOT_PATH]:
        try:
            titles += call(bus(), program, path, "org.freedesktop.DBus.Properties.Get",
                           GLib.Variant("(ss)", ("org.a11y.atspi.Accessible", "Name")))
        except GLib.Error:
            # It may just have gone.
            if path in _read_children(program, [ROOT_PATH])[ROOT_PATH]:
                raise
    return titles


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
