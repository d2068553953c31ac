"""The project's own checks can fail: the include rule, and the count that ends ./dev test."""

import json
import sys

import harness
from harness import ROOT, attempt


class IncludeRule(harness.TestCase):
    def violations(self, layer, header):
        root = self.folder_with({
            "src/app.h": "",
            "src/engine/rules.h": "",
            "src/storage/store.h": "",
            f"src/{layer}/file.c": f"#include {header}\n",
        })
        done = attempt(sys.executable, ROOT / "tests" / "lint" / "includes.py", root / "src")
        self.assertEqual(done.returncode != 0, bool(done.stdout), done.stderr)
        return done.stdout

    def test_downwards_is_allowed(self):
        for layer, header in (("model", '"engine/rules.h"'), ("engine", '"rules.h"'),
                              ("engine", "<glib.h>"), ("ui", "<gtk/gtk.h>")):
            self.assertEqual(self.violations(layer, header), "")

    def test_upwards_is_refused(self):
        for layer, header in (("model", '"storage/store.h"'), ("model", '"../storage/store.h"'),
                              ("ui", '"app.h"'), ("storage", "<gtk/gtk.h>"),
                              ("engine", "<gio/gio.h>")):
            self.assertIn(f"src/{layer}/file.c:1:", self.violations(layer, header))


class Summary(harness.TestCase):
    def assert_counts(self, name, text, passed, failed):
        report = self.folder_with({name: text}) / name
        done = attempt(sys.executable, ROOT / "tests" / "summarise.py", report)
        self.assertEqual(done.stdout.splitlines()[-1], f"{passed} passed, {failed} failed")
        self.assertEqual(done.returncode, 1 if failed else 0)

    def test_of_a_meson_log(self):
        for result, output, passed, failed in (
            ("OK", "1..2\nok 1 /a\nok 2 /b\n", 2, 0),
            ("OK", "no TAP", 1, 0),
            ("FAIL", "1..2\nok 1 /a\nnot ok 2 /b\n", 1, 1),
            ("ERROR", "1..1\nok 1 /leaks-at-exit\n", 1, 1),
            ("TIMEOUT", "", 0, 1),
            ("SKIP", "1..0 # SKIP no tool\n", 0, 1),
            ("OK", "1..2\nok 1 /a\nok 2 /b # SKIP no tool\n", 1, 1),
        ):
            entry = json.dumps({"name": "t", "result": result, "stdout": output})
            self.assert_counts("testlog.json", entry + "\n", passed, failed)

    def test_of_a_report_that_is_cut_short(self):
        self.assert_counts("lint.tap", "1..2\nok 1 - a\n", 1, 1)
        self.assert_counts("testlog.json", "", 0, 1)


if __name__ == "__main__":
    harness.main()
