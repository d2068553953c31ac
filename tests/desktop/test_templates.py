"""The .ui templates use nothing that GTK has deprecated, which the compiler cannot see.

Usage: test_templates.py GTK_GIR

GTK's introspection data is the judge, since gtk4-builder-tool stops at the game's own widgets.
"""

import functools
import sys
import unittest
from pathlib import Path
from xml.etree import ElementTree

import harness
from harness import ROOT

CORE = "{http://www.gtk.org/introspection/core/1.0}"
GLIB = "{http://www.gtk.org/introspection/glib/1.0}"


@functools.cache
def gtk_types():
    gir = Path(sys.argv[1])
    if not gir.exists():
        raise unittest.SkipTest(f"{gir} is not installed")
    namespace = ElementTree.parse(gir).find(f"{CORE}namespace")
    return {
        f"Gtk{node.get('name')}": node
        for node in namespace
        if node.tag in (f"{CORE}class", f"{CORE}interface")
    }


def ancestry(type_name):
    """Yields a GTK type, its interfaces and its ancestors."""
    while (node := gtk_types().get(type_name)) is not None:
        yield node
        for interface in node.findall(f"{CORE}implements"):
            yield from ancestry(f"Gtk{interface.get('name')}")
        type_name = f"Gtk{node.get('parent')}"


def deprecations(interface):
    for instance in [*interface.iter("template"), *interface.iter("object")]:
        type_name = instance.get("parent") or instance.get("class")
        type_name = "GtkWindow" if type_name == "TttDialog" else type_name
        # Of the game's own types, all that GTK's data can judge is what every widget has.
        lineage = list(ancestry(type_name)) or list(ancestry("GtkWidget"))
        if lineage[0].get("deprecated"):
            yield type_name
        for child in instance:
            tag = f"{GLIB}signal" if child.tag == "signal" else f"{CORE}property"
            name = child.get("name", "").replace("_", "-")
            members = (node.find(f"{tag}[@name='{name}']") for node in lineage)
            member = next((member for member in members if member is not None), None)
            if member is not None and member.get("deprecated"):
                yield f"{type_name}:{name}"


class Templates(harness.TestCase):
    def test_use_nothing_deprecated(self):
        for path in sorted((ROOT / "src").rglob("*.ui")):
            with self.subTest(path.name):
                self.assertEqual(list(deprecations(ElementTree.parse(path))), [])

    def test_a_deprecation_would_be_found(self):
        # Deprecated in GTK 4.8, so in every version that the game supports.
        interface = ElementTree.fromstring("""
            <interface>
              <template class="TttExample" parent="GtkPicture">
                <property name="can-shrink">True</property>
                <property name="keep_aspect_ratio">True</property>
              </template>
            </interface>""")
        self.assertEqual(list(deprecations(interface)), ["GtkPicture:keep-aspect-ratio"])


if __name__ == "__main__":
    harness.main()
