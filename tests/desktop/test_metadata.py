"""The files through which the desktop knows the game. Usage: test_metadata.py BUILD_FOLDER"""

import configparser
import json
import re
import sys
from pathlib import Path
from xml.etree import ElementTree

import harness
from harness import APP_ID, ROOT, attempt, run

BUILD = Path(sys.argv[1])
DESKTOP_FILE = BUILD / "data" / f"{APP_ID}.desktop"
METAINFO = BUILD / "data" / f"{APP_ID}.metainfo.xml"


def read_key_file(path):
    keys = configparser.ConfigParser(interpolation=None)
    keys.read_string(path.read_text(encoding="utf-8"))
    return keys


def appstream_findings(path):
    done = attempt("appstreamcli", "validate", "--no-net", "--no-color", path)
    findings = set(re.findall(r"(?m)^[EWI]: \S+ (\S+)", done.stdout))
    assert findings or done.returncode == 0, done.stdout + done.stderr
    # The game has no homepage. The other two are AppStream 1.0 asking for <developer> in place of
    # <developer_name>, which is the only form that both it and Debian 12's AppStream can read.
    return findings - {
        "url-homepage-missing", "developer-name-tag-deprecated", "developer-info-missing",
    }


class DesktopFile(harness.TestCase):
    def test_validates_without_even_a_hint(self):
        self.assertEqual(run("desktop-file-validate", DESKTOP_FILE), "")

    def test_ties_the_window_the_icon_and_the_service_to_the_application_id(self):
        entry = read_key_file(DESKTOP_FILE)["Desktop Entry"]
        service = read_key_file(BUILD / "data" / f"{APP_ID}.service")["D-BUS Service"]
        self.assertEqual({entry["Icon"], entry["StartupWMClass"], service["Name"]}, {APP_ID})
        self.assertEqual(entry["DBusActivatable"], "true")

    def test_does_not_claim_every_json_file(self):
        self.assertNotIn("MimeType", read_key_file(DESKTOP_FILE)["Desktop Entry"])


class Metainfo(harness.TestCase):
    def test_validates(self):
        self.assertEqual(appstream_findings(METAINFO), set())

    def test_a_fault_would_be_found(self):
        text = METAINFO.read_text(encoding="utf-8").replace(">keyboard<", ">piano<")
        broken = self.folder_with({METAINFO.name: text}) / METAINFO.name
        self.assertNotEqual(appstream_findings(broken), set())

    def test_names_the_desktop_file_and_this_release(self):
        component = ElementTree.parse(METAINFO)
        project = json.loads((BUILD / "meson-info" / "intro-projectinfo.json").read_text())
        self.assertEqual(component.findtext("launchable"), DESKTOP_FILE.name)
        self.assertEqual(component.find("releases/release").get("version"), project["version"])


class Icons(harness.TestCase):
    def test_have_gnomes_canvas_sizes(self):
        for suffix, size in (("", 128), ("-symbolic", 16)):
            icon = ElementTree.parse(ROOT / "data" / "icons" / f"{APP_ID}{suffix}.svg")
            self.assertEqual(icon.getroot().get("viewBox"), f"0 0 {size} {size}")


class Schema(harness.TestCase):
    def test_validates(self):
        self.assertEqual(run("glib-compile-schemas", "--strict", "--dry-run", ROOT / "data"), "")


class Manifest(harness.TestCase):
    def test_asks_for_a_screen_sound_and_the_voice_and_nothing_else(self):
        manifest = json.loads((ROOT / "flatpak" / f"{APP_ID}.json").read_text())
        self.assertEqual(manifest["id"], APP_ID)
        self.assertCountEqual(
            manifest["finish-args"],
            ["--socket=wayland", "--socket=fallback-x11", "--share=ipc", "--device=dri",
             "--socket=pulseaudio", "--filesystem=xdg-run/speech-dispatcher:ro"],
        )


if __name__ == "__main__":
    harness.main()
