"""Installs the last commit from a tarball and from a clone, and runs what is left without them."""

import os
import re
import shutil
import tempfile
from pathlib import Path

import harness
from harness import APP_ID, ROOT, run
from session import MATCH, InstalledGame, Session, wait_for

LANGUAGES = [path.stem for path in (ROOT / "po").glob("*.po")]


def install(source, prefix):
    run("meson", "setup", "build", f"--prefix={prefix}", "--buildtype=release", cwd=source)
    run("meson", "install", "-C", "build", cwd=source)
    shutil.rmtree(source)


def install_from_clone(work, prefix):
    run("git", "clone", ROOT.as_uri(), work / "clone")
    install(work / "clone", prefix)


def install_from_tarball(work, prefix):
    run("git", "clone", ROOT.as_uri(), work / "release")
    run("meson", "setup", "build", cwd=work / "release")
    run("meson", "dist", "--no-tests", "-C", "build", cwd=work / "release")
    [tarball] = (work / "release" / "build" / "meson-dist").glob("*.tar.xz")
    run("tar", "-xf", tarball, "-C", work)
    shutil.rmtree(work / "release")
    install(work / tarball.name.removesuffix(".tar.xz"), prefix)


class Installed:
    def setUp(self):
        os.environ["PATH"] = f"{self.prefix / 'bin'}:{PATH}"
        self.game = self.enterContext(InstalledGame(session, self.prefix / "share"))
        self.file = self.folder_with({"a match.json": MATCH}) / "a match.json"

    def test_holds_these_files_and_no_others(self):
        files = {str(p.relative_to(self.prefix)) for p in self.prefix.rglob("*") if p.is_file()}
        [speaker] = self.prefix.glob("lib*/**/tic-tac-toe/libttt-speaker.so")
        self.assertEqual(files - {"share/icons/hicolor/icon-theme.cache"}, {
            "bin/tic-tac-toe",
            str(speaker.relative_to(self.prefix)),
            f"share/applications/{APP_ID}.desktop",
            f"share/dbus-1/services/{APP_ID}.service",
            f"share/glib-2.0/schemas/{APP_ID}.gschema.xml",
            "share/glib-2.0/schemas/gschemas.compiled",
            f"share/icons/hicolor/scalable/apps/{APP_ID}.svg",
            f"share/icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg",
            f"share/metainfo/{APP_ID}.metainfo.xml",
            *(f"share/locale/{language}/LC_MESSAGES/tic-tac-toe.mo" for language in LANGUAGES),
        })

    def test_prints_a_match(self):
        self.assertIn("Cleo wins", run("tic-tac-toe", "--print", self.file))

    def test_speaks_each_language(self):
        locales = self.folder_with({})
        run("localedef", "-i", "en_GB", "-f", "UTF-8", locales / "en_GB.UTF-8")
        entry = self.game.desktop_file.read_text()
        metainfo = (self.prefix / "share" / "metainfo" / f"{APP_ID}.metainfo.xml").read_text()
        self.assertNotEqual(LANGUAGES, [])
        for language in LANGUAGES:
            env = {**os.environ, "LOCPATH": locales, "LC_ALL": "en_GB.UTF-8", "LANGUAGE": language}
            self.assertNotIn("Show the version", run("tic-tac-toe", "--help", env=env))
            self.assertIn(f"Comment[{language}]=", entry)
            self.assertIn(f'<summary xml:lang="{language}">', metainfo)

    def test_starts_from_the_menu_and_keeps_its_preferences(self):
        self.game.open_from_menu()
        self.game.click("Two Players")
        self.game.click("Start")
        self.game.wait_until_gone("Start")
        self.game.play("22")
        maps = Path(f"/proc/{int(run('xdotool', 'getwindowpid', self.game.window()))}/maps")
        speaker = re.compile(f"{re.escape(str(self.prefix))}/.*/libttt-speaker.so")
        wait_for(lambda: speaker.search(maps.read_text()), "the speaker to be loaded")
        self.game.close()
        self.assertEqual(self.game.stored("current-match.json")["moves"], [[2, 2]])
        self.assertTrue((self.game.home / "config/glib-2.0/settings/keyfile").read_text())

    def test_opens_a_file_and_offers_a_new_game(self):
        self.game.open_from_menu(self.file)
        self.game.find(re.compile("Cleo"))
        self.game.find("Move", ["slider"])
        self.game.open_from_menu(action="new-game")
        self.game.find("Start")
        self.assertEqual(self.game.errors(), "")


class FromTarball(Installed, harness.TestCase):
    pass


class FromClone(Installed, harness.TestCase):
    pass


if __name__ == "__main__":
    PATH = os.environ["PATH"]
    os.environ.update(LANGUAGE="en", LC_ALL="C.UTF-8")
    with tempfile.TemporaryDirectory(prefix="ttt-install-") as folder:
        FromTarball.prefix = Path(folder) / "prefix"
        FromClone.prefix = Path(folder) / "Zoë's games"
        install_from_tarball(Path(folder), FromTarball.prefix)
        install_from_clone(Path(folder), FromClone.prefix)
        with Session() as session:
            harness.main()
