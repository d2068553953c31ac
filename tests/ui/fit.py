"""Runs the check of fit in every language, for ./dev test-fit. fit.h describes the check."""

import argparse
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOURS = ("tour", "long-tour")
PICTURED = "* 3-buttons Cantarell 100%"
# The menu of the widest window has to open on it.
SCREEN = "3600x1200"
# Where the country's code is not the language's.
COUNTRIES = {"en": "US", "ar": "EG", "ja": "JP"}
# A tour often waits for the game's own pauses.
TOURS_FOR_EACH_CORE = 2


def read_languages() -> list[str]:
    return ["en", *re.sub("#.*", "", (ROOT / "po" / "LINGUAS").read_text()).split()]


def make_locale(folder: Path, language: str) -> str:
    """The language's own where the system has its source, so that dates are in it too."""
    name = language
    if "_" not in language:
        name += "_" + COUNTRIES.get(language, language.upper())
    source = name if Path("/usr/share/i18n/locales", name).exists() else "C"
    locale = folder / f"{name}.UTF-8"
    if not locale.exists():
        folder.mkdir(exist_ok=True)
        subprocess.run(["localedef", "-i", source, "-f", "UTF-8", locale], check=True)
    return locale.name


def walk(options: argparse.Namespace, language: str) -> list[str]:
    """Returns what went wrong."""
    tests = json.loads((options.build / "meson-info" / "intro-tests.json").read_text())
    test = next(test for test in tests if test["name"] == "ui-tour")
    locales = options.build.resolve() / "locales"
    env = {**os.environ, **test["env"], "G_DEBUG": "fatal-warnings", "LANGUAGE": language,
           "LOCPATH": str(locales), "LC_ALL": make_locale(locales, language),
           "TTT_TEST_SCREEN": SCREEN}
    if options.only or options.pictures:
        env["TTT_FIT_ONLY"] = options.only or PICTURED
    if options.pictures:
        folder = options.pictures.resolve() / language
        folder.mkdir(parents=True, exist_ok=True)
        env["TTT_FIT_PICTURES"] = str(folder)

    selection = [word for tour in TOURS for word in ("-p", f"/{tour}/{options.tour}".rstrip("/"))]
    run = subprocess.run([test["cmd"][0], "-k", "-m", "thorough", *selection],
                         env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                         errors="replace", check=False)

    # The same words may be a misfit on several tours.
    findings: dict[str, str] = {}
    for line in re.findall("^# misfit: (.*)", run.stdout, re.MULTILINE):
        findings.setdefault(line[line.index(": "):line.rindex("”")], line)
    faults = list(findings.values())
    if run.returncode not in (0, 1) or not re.search("^(not )?ok ", run.stdout, re.MULTILINE):
        faults += ["the tour did not end:", *run.stdout.splitlines()[-5:]]
    elif run.returncode != 0 and not faults:
        faults += run.stdout.splitlines()
    return faults


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev test-fit")
    parser.add_argument("--build", type=Path, default=ROOT / "build", help=argparse.SUPPRESS)
    parser.add_argument("languages", nargs="*", metavar="LANGUAGE",
                        help="such as de; by default English and all of po/LINGUAS")
    parser.add_argument("--only", metavar="PATTERN",
                        help="only the settings that match, such as '360x640 * DejaVu 150%%'")
    parser.add_argument("--tour", metavar="NAME", default="", help="only one tour, such as lessons")
    parser.add_argument("--pictures", type=Path, metavar="FOLDER",
                        help="write a picture of every page there, at each size")
    options = parser.parse_args()

    languages = options.languages or read_languages()
    for language in languages:
        if language not in read_languages():
            parser.error(f"po/LINGUAS has no language '{language}'")

    has_failed = False
    print(f"1..{len(languages)}", flush=True)
    with ThreadPoolExecutor(TOURS_FOR_EACH_CORE * len(os.sched_getaffinity(0))) as pool:
        results = pool.map(lambda language: walk(options, language), languages)
        for number, (language, faults) in enumerate(zip(languages, results), 1):
            for fault in faults:
                print(f"# {language}: {fault}")
            print(f"{'not ok' if faults else 'ok'} {number} - {language}", flush=True)
            has_failed |= bool(faults)
    return int(has_failed)


if __name__ == "__main__":
    sys.exit(main())
