"""The project's own checks can fail: the lint, the choice of tests, and the count at the end."""

import json
import shutil
import sys
import unittest

import harness
from harness import ROOT, attempt

sys.path.append(str(ROOT / "tests" / "lint"))
import tidy  # noqa: E402


class LayerRules(harness.TestCase):
    def violations(self, files):
        headers = ["app/app.h", "engine/rules/rules.h", "storage/store.h", "ui/play/play.h"]
        files = {**dict.fromkeys(headers, ""), **files}
        root = self.folder_with({f"src/{name}": text for name, text in files.items()})
        done = attempt(sys.executable, ROOT / "tests" / "lint" / "includes.py", root / "src")
        self.assertEqual(done.returncode != 0, bool(done.stdout), done.stderr)
        return done.stdout

    def including(self, layer, header):
        return self.violations({f"{layer}/file.c": f"#include {header}\n"})

    def test_downwards_is_allowed(self):
        for layer, header in (("model", '"engine/rules/rules.h"'), ("engine/rules", '"rules.h"'),
                              ("engine/rules", "<glib.h>"), ("ui", "<gtk/gtk.h>")):
            self.assertEqual(self.including(layer, header), "")

    def test_upwards_and_sideways_are_refused(self):
        for layer, header in (("model", '"storage/store.h"'), ("model", '"../storage/store.h"'),
                              ("ui", '"app/app.h"'), ("storage", "<gtk/gtk.h>"),
                              ("engine/search", "<gio/gio.h>"), ("ui/replay", '"ui/play/play.h"')):
            self.assertIn(f"src/{layer}/file.c:1:", self.including(layer, header))

    def test_two_files_that_include_each_other_are_refused(self):
        files = {"ui/a.h": "", "ui/a.c": '#include "ui/a.h"\n#include "ui/b.h"\n', "ui/b.h": ""}
        self.assertEqual(self.violations(files), "")
        self.assertEqual(self.violations({**files, "ui/b.c": '#include "ui/a.h"\n'}),
                         "src/ui/a and src/ui/b include each other\n")

    def test_one_name_for_two_types_is_refused(self):
        for other in ("typedef struct _TttTally TttTally;", "typedef void (*TttTally) (void);",
                      "G_DECLARE_FINAL_TYPE (TttTally, ttt_tally, TTT, TALLY, GObject)"):
            files = {"model/a.h": "typedef struct\n{\n  int n;\n} TttTally;\n", "ui/b.h": other}
            self.assertEqual(self.violations(files),
                             "TttTally names a type in each of src/model/a, src/ui/b\n")


@unittest.skipUnless(shutil.which("clang-tidy"), "clang-tidy is not installed")
class Tidy(harness.TestCase):
    def project(self, **bodies):
        """Each file defines one function, of its own name."""
        flags = attempt("pkg-config", "--cflags", "glib-2.0").stdout.strip()
        commands = [{"file": f"{name}.c", "command": f"cc {flags} -MD -c {name}.c"}
                    for name in bodies]
        folder = self.folder_with({
            "compile_commands.json": json.dumps(commands),
            **{f"{name}.c": f"int\n{name} (int n)\n{{\n  {body}\n}}\n"
               for name, body in bodies.items()}}).resolve()
        return folder, [folder / f"{name}.c" for name in bodies]

    def test_a_fault_in_one_file_of_a_unit_is_reported(self):
        for body, finding in (("int *none = 0; return *none;", "core.NullDereference"),
                              ("return n - n;", "misc-redundant-expression")):
            project = self.project(first="return n;", second=body, third="return n;")
            self.assertEqual(len(tidy.gather(*project)), 1)
            self.assertRegex(tidy.check(*project), rf"second\.c:4:\d+: error: .*{finding}")

    def test_a_clean_unit_needs_no_second_look(self):
        build, files = self.project(first="return n;", second="return -n;")
        self.assertTrue(tidy.is_clean_together(build, *tidy.gather(build, files)))

    def test_a_file_is_not_read_with_one_that_it_calls(self):
        project = self.project(first="return n;", second="return first (n);", third="return n;")
        self.assertEqual([[path.stem for path in unit.files] for unit in tidy.gather(*project)],
                         [["first", "third"], ["second"]])

    def test_nor_with_one_that_it_calls_through_a_header(self):
        for header in ("#define CALL(n) \\\n  first (n)\n",
                       "static inline int\nCALL (int n)\n{\n  return first (n);\n}\n"):
            build, files = self.project(first="return n;", second="return CALL (n);")
            (build / "call.h").write_text(header)
            self.assertEqual(len(tidy.gather(build, files)), 2)


class Choice(harness.TestCase):
    SUITES = {"model-game": ["model"], "engine-coach": ["engine", "slow"], "ui-play": ["ui"],
              "ui-play-more": ["ui"], "ui-players": ["ui"],
              "ui-replay": ["ui"], "window-disks": ["window"], "window-release": ["window"]}

    def choose(self, *arguments):
        tests = [{"name": name, "suite": [f"game:{suite}" for suite in suites]}
                 for name, suites in self.SUITES.items()]
        build = self.folder_with({"meson-info/intro-tests.json": json.dumps(tests)})
        return attempt(sys.executable, ROOT / "tests" / "choose.py", build, *arguments)

    def test_the_quick_tests_are_joined_by_the_changed_page_and_the_named(self):
        for arguments, more in (
            ([], []),
            (["src/ui/replay/a.c", "src/ui/paint/b.c", "README.md"], ["ui-replay"]),
            (["--name", "engine-coach"], ["engine-coach"]),
            (["src/ui/play/a.c"], ["ui-play", "ui-play-more"]),
            (["--name", "ui"], ["ui-play", "ui-play-more", "ui-players", "ui-replay"]),
            (["--name", "matches_print_as_they_did"], ["window-release"]),
        ):
            self.assertCountEqual(self.choose(*arguments).stdout.split(), ["model-game", *more])

    def test_a_name_that_matches_nothing_is_refused(self):
        done = self.choose("--name", "no-such-thing")
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("'no-such-thing'", done.stderr)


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
