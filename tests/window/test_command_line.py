"""What the game does with no display and no session bus."""

import re

from case import LAST, SAMPLES, WindowTest, harness, main


class CommandLine(WindowTest):
    def setUp(self):
        super().setUp()
        self.before = self.everything()

    def tearDown(self):
        self.assertEqual(self.everything(), self.before, "A file was written")
        super().tearDown()

    def everything(self):
        return {path: path.stat().st_mtime_ns for path in self.game.home.rglob("*")}

    def output(self, *arguments, **env):
        done = self.command(*arguments, **env)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def refusal(self, *arguments):
        done = self.command(*arguments)
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertRegex(done.stderr, r"\A[^\n]+\n\Z")
        return done.stderr.rstrip("\n")

    def samples(self, folder):
        paths = sorted((SAMPLES / folder).glob("*.json"))
        self.assertTrue(paths)
        return paths

    def test_good_samples_print_their_transcripts_in_any_locale(self):
        for path in self.samples("good"):
            for locale in ("C.UTF-8", "C"):
                with self.subTest(path.name, locale=locale):
                    self.assertEqual(self.output("--print", path, LC_ALL=locale),
                                     path.with_suffix(".txt").read_text())

    def test_files_as_people_save_them_print_as_the_clean_one(self):
        for path in self.samples("ordinary"):
            with self.subTest(path.name):
                self.assertEqual(self.output("--print", path),
                                 (SAMPLES / "good/accents.txt").read_text())

    def test_a_latin_1_byte_in_a_comment_is_refused(self):
        path = self.game.home / "mixed.json"
        path.write_bytes(b"// caf\xe9\n" + (SAMPLES / "good/accents.json").read_bytes())
        self.before = self.everything()
        done = self.command("--print", path)
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("line 1: this file is not UTF-8 text; save it as UTF-8", done.stderr)

    def test_every_board_prints(self):
        for name, size in [("classic", 3), ("five", 5), ("ultimate", 9)]:
            lines = self.output("--print", SAMPLES / "version-1" / f"{name}.json").splitlines()
            rows = [line.split() for line in lines if re.fullmatch(r"[XO. ]+", line)]
            self.assertEqual({len(row) for row in rows}, {size})

    def test_bad_samples_are_refused_with_their_cause(self):
        lines = (SAMPLES / "bad/expected.tsv").read_text().splitlines()
        expected = {name: words for name, *words in (line.split("\t") for line in lines)}
        for path in self.samples("bad"):
            with self.subTest(path.name):
                before, _, cause = self.refusal("--print", path).partition(f"tic-tac-toe: {path}: ")
                self.assertEqual(before, "")
                for word in expected[path.name]:
                    self.assertIn(word, cause.lower())

    def test_what_is_not_a_match_file_is_refused(self):
        for path, cause in [("missing.json", "no such file"), (".", "a folder"),
                            ("/dev/zero", "not a regular file"), ("two\nlines", "no such file")]:
            self.assertIn(cause, self.refusal("--print", path))
        self.assertIn("one file", self.refusal("--print", "a.json", "b.json"))

    def test_with_no_file_the_last_match_is_printed(self):
        self.assertEqual(self.refusal("--print"), "No match found.")
        self.assertEqual(self.everything(), self.before)

        sample = SAMPLES / "good/two-players-win.json"
        self.game.data.mkdir(parents=True)
        (self.game.data / LAST).write_bytes(sample.read_bytes())
        self.before = self.everything()
        self.assertEqual(self.output("--print"), sample.with_suffix(".txt").read_text())

    def test_version(self):
        version = re.search(r" version: '(.*)'", (harness.ROOT / "meson.build").read_text())[1]
        self.assertEqual(self.output("--version"), f"tic-tac-toe {version}\n")

    def test_help_names_every_option_and_an_unknown_one_is_refused(self):
        text = self.output("--help")
        for word in ("tic-tac-toe", "[FILE]", "--new-game", "--print", "--version"):
            self.assertIn(word, text)
        self.assertIn("--prnit", self.refusal("--prnit"))


if __name__ == "__main__":
    main(needs_desktop=False)
