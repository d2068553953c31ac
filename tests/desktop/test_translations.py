"""Every string reaches the translators, and every catalogue is sound.

With --releasing, every string must also have come back in every language. Until then a missing one
is shown in English, so that anybody can change a sentence.
"""

import re
import sys

import harness
from harness import ROOT, attempt, run

# The markers of Meson's "glib" preset, which is what ./dev pot extracts with.
KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2", "g_dcgettext:2", "g_dngettext:2,3",
            "g_dpgettext2:2c,3"]
SOURCE_SUFFIXES = (".c", ".h", ".ui", ".desktop.in", ".metainfo.xml.in", ".gschema.xml")


def read_list(path):
    text = path.read_text() if path.exists() else ""
    return re.sub("#.*", "", text).split()


def extract(root, sources):
    keywords = [f"--keyword={keyword}" for keyword in KEYWORDS]
    return run("xgettext", "--from-code=UTF-8", "--output=-", *keywords, *sources, cwd=root)


def sources_with_strings(root):
    sources = [
        path.relative_to(root)
        for folder in ("data", "src")
        for path in (root / folder).rglob("*")
        if path.name.endswith(SOURCE_SUFFIXES)
    ]
    return {str(source) for source in sources if extract(root, [source])}


class Checks(harness.TestCase):
    def catalogue_faults(self, root, language, releasing):
        """Returns what gettext has against one language, given today's sources."""
        template = extract(root, read_list(root / "po" / "POTFILES"))
        folder = self.folder_with({"now.pot": template.replace("charset=CHARSET", "charset=UTF-8")})
        catalogue = root / "po" / f"{language}.po"
        checks = [
            attempt("msgfmt", "--check", f"--output-file={folder / 'out.mo'}", catalogue),
        ] + releasing * [
            # Fails on a string that is missing, untranslated or fuzzy.
            attempt("msgcmp", "--no-fuzzy-matching", catalogue, folder / "now.pot"),
            # Fails on a string that the sources no longer have.
            attempt("msgcmp", "--no-fuzzy-matching", "--use-untranslated", folder / "now.pot",
                    catalogue),
        ]
        return "".join(check.stderr for check in checks if check.returncode != 0)


class Project(Checks):
    def test_potfiles_lists_every_source_with_strings(self):
        listed = set(read_list(ROOT / "po" / "POTFILES"))
        self.assertEqual(sources_with_strings(ROOT) - listed, set(), "missing from po/POTFILES")
        self.assertEqual([name for name in listed if not (ROOT / name).exists()], [])

    def test_linguas_lists_every_catalogue(self):
        catalogues = [path.stem for path in (ROOT / "po").glob("*.po")]
        self.assertCountEqual(read_list(ROOT / "po" / "LINGUAS"), catalogues)

    def test_every_catalogue_is_sound_and_complete_for_a_release(self):
        for language in read_list(ROOT / "po" / "LINGUAS"):
            with self.subTest(language):
                faults = self.catalogue_faults(ROOT, language, "--releasing" in sys.argv)
                self.assertFalse(faults, "run ./dev pot, then translate what it marks")


class FaultsAreFound(Checks):
    HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n'
    GOOD = '#, c-format\nmsgid "%s wins"\nmsgstr "%s gewinnt"\n'

    def faults_of(self, entries, releasing=True):
        root = self.folder_with({
            "src/a.c": 'printf (_ ("%s wins"), name);',
            "po/POTFILES": "src/a.c",
            "po/de.po": f"{self.HEADER}\n{entries}",
        })
        return self.catalogue_faults(root, "de", releasing)

    def test_in_a_catalogue(self):
        self.assertEqual(self.faults_of(self.GOOD), "")
        for fault, entries in {
            "missing": "",
            "untranslated": self.GOOD.replace("%s gewinnt", ""),
            "fuzzy": self.GOOD.replace("c-format", "fuzzy, c-format"),
            "wrong placeholder": self.GOOD.replace("%s gewinnt", "%d gewinnt"),
            "left over": self.GOOD + '\nmsgid "Gone"\nmsgstr "Weg"\n',
        }.items():
            with self.subTest(fault):
                self.assertNotEqual(self.faults_of(entries), "")
                self.assertEqual(bool(self.faults_of(entries, releasing=False)),
                                 fault == "wrong placeholder")

    def test_in_every_kind_of_source(self):
        with_strings = {
            "src/a.c": 'f (_ ("a"));',
            "src/b.c": 'f (ngettext ("b", "bs", n));',
            "src/c.h": '#define C NC_ ("context", "c")',
            "src/d.ui": '<interface><requires lib="gtk" version="4.0"/><object class="GtkLabel">'
                        '<property name="label" translatable="yes">d</property>'
                        "</object></interface>",
            "data/e.desktop.in": "[Desktop Entry]\nName=e\n",
            "data/f.metainfo.xml.in": "<component><name>f</name></component>",
        }
        root = self.folder_with({**with_strings, "src/plain.c": 'f ("plain");'})
        self.assertEqual(sources_with_strings(root), set(with_strings))


if __name__ == "__main__":
    harness.main()
