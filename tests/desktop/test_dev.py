"""./dev and flatpak/build, on a make-believe machine whose tools only record how they are used."""

import shutil

import harness
from harness import APP_ID, ROOT, attempt

REAL_TOOLS = ["bash", "cat", "dirname", "env", "mkdir", "readlink", "realpath", "rm", "sed", "sort",
              "xargs", "echo"]


def having_all_but(package, answer=""):
    return f'case " $* " in *" {package} "*) exit 1;; esac; echo "{answer}"'


APT = {"apt-get": "", "dpkg-query": having_all_but("meson", " installed")}
DNF = {"dnf": "", "rpm": having_all_but("meson")}
PACMAN = {"pacman": f'[ "$1" = --deptest ] || exit 0; {having_all_but("meson")}'}


class Machine(harness.TestCase):
    def dev(self, *arguments, tools, uid=1000):
        """Runs a copy of ./dev from another folder. `tools` maps a command to its shell code."""
        tools = {"id": f"echo {uid}", "sudo": '"$@"', "meson": "", **tools}
        scripts = {
            f"bin/{name}": f'#!/bin/sh\necho "{name} $*" >> "$HOME/calls"\n{code}\n'
            for name, code in tools.items()
            if code is not None
        }
        scripts["checkout/build/src/tic-tac-toe"] = '#!/bin/sh\nprintf "%s\\n" "$PWD" "$@"\n'
        for name in ("dev", "flatpak/build", f"flatpak/{APP_ID}.json"):
            scripts[f"checkout/{name}"] = (ROOT / name).read_text()
        self.home = self.folder_with({**scripts, "calls": ""})
        for name in scripts:
            (self.home / name).chmod(0o755)
        for name in REAL_TOOLS:
            (self.home / "bin" / name).symlink_to(shutil.which(name))

        self.done = attempt(self.home / "checkout" / "dev", *arguments, cwd=self.home,
                            env={"HOME": self.home, "PATH": self.home / "bin"})
        return self.done.returncode

    def calls(self, start):
        lines = (self.home / "calls").read_text().splitlines()
        return [line for line in lines if line.startswith(start)]


class Commands(Machine):
    def test_a_mistake_is_named_and_nothing_is_done(self):
        for arguments, word in (["rnu"], "rnu"), (["bench", "x"], "'x'"), (["test", "x"], "test"):
            self.assertEqual(self.dev(*arguments, tools=APT), 2)
            self.assertIn(word, self.done.stderr)
            self.assertEqual(self.calls(""), [])

    def test_run_leaves_the_game_its_arguments_its_folder_and_both_streams(self):
        tools = {**APT, "dpkg-query": "echo ' installed'", "meson": "echo noise; echo noise >&2"}
        self.assertEqual(self.dev("run", "--print", "a match.json", tools=tools), 0)
        self.assertEqual(self.done.stdout, f"{self.home}\n--print\na match.json\n")
        self.assertEqual(self.done.stderr, "")
        self.assertEqual(self.calls("apt-get") + self.calls("sudo"), [])

    def test_a_failed_build_is_shown_and_starts_no_old_game(self):
        self.assertEqual(self.dev("run", "ran", tools={**APT, "meson": "echo oops; exit 1"}), 1)
        self.assertIn("oops", self.done.stderr)
        self.assertNotIn("ran", self.done.stdout.split())

    def test_test_latest_asks_for_micromamba(self):
        self.assertEqual(self.dev("test-latest", tools=APT), 1)
        self.assertIn("install micromamba", self.done.stderr)


class Packages(Machine):
    def test_only_what_is_missing_is_installed_and_nothing_may_be_removed(self):
        for tools, call in (
            (APT, "apt-get -qq install --no-remove --no-install-recommends"),
            (DNF, "dnf install --assumeyes --setopt=obsoletes=False"),
            (PACMAN, "pacman --sync --needed --noconfirm"),
        ):
            self.assertEqual(self.dev("build", tools=tools), 0)
            self.assertEqual(self.calls(call), [f"{call} meson"])

    def test_a_sound_server_is_installed_only_where_there_is_neither(self):
        def servers_installed(manager, *present):
            tools = {"apt": {"apt-get": "exit 100", "dpkg-query": "exit 1"},
                     "dnf": {"dnf": "exit 1", "rpm": "exit 1"},
                     "pacman": {"pacman": "exit 1"}}[manager]
            self.dev("test", tools={**tools, **dict.fromkeys(present, "")})
            words = self.calls("sudo")[-1].split()
            self.assertIn("xdotool", words)
            return {word for word in words if word == "pulseaudio" or word.startswith("pipewire")}

        for manager in ("apt", "dnf", "pacman"):
            with self.subTest(manager):
                bridge = "pipewire-pulseaudio" if manager == "dnf" else "pipewire-pulse"
                self.assertEqual(servers_installed(manager), {"pulseaudio"})
                self.assertEqual(servers_installed(manager, "pipewire"), {bridge})
                self.assertNotIn(bridge, servers_installed(manager, "pipewire", "pulseaudio"))

    def test_sudo_is_announced_and_not_used_by_root(self):
        self.dev("build", tools=APT)
        self.assertIn("sudo", self.done.stdout)
        self.assertNotEqual(self.calls("sudo"), [])
        self.dev("build", tools=APT, uid=0)
        self.assertEqual(self.calls("sudo"), [])

    def test_without_sudo_the_packages_are_named(self):
        self.assertEqual(self.dev("build", tools={**APT, "sudo": None}), 1)
        self.assertIn("install as root: meson", self.done.stderr)

    def test_a_failed_installation_stops_the_command(self):
        self.assertEqual(self.dev("build", tools={**APT, "apt-get": "exit 100"}), 1)
        self.assertEqual(self.calls("meson"), [])

    def test_run_installs_a_voice(self):
        for tools, call in (
            ({**APT, "dpkg-query": having_all_but("speech-dispatcher-espeak-ng", " installed")},
             "apt-get -qq install --no-remove --no-install-recommends speech-dispatcher-espeak-ng"),
            ({"pacman": f'[ "$1" = --deptest ] || exit 0; {having_all_but("espeak-ng")}'},
             "pacman --sync --needed --noconfirm espeak-ng"),
        ):
            self.assertEqual(self.dev("run", tools=tools), 0)
            self.assertEqual(self.calls(call), [call])

    def test_run_plays_without_a_voice_and_asks_for_it_only_once(self):
        tools = {**APT, "dpkg-query": having_all_but("speech-dispatcher", " installed")}
        for obstacle in {"apt-get": "exit 100"}, {"sudo": None}:
            self.assertEqual(self.dev("run", "ran", tools={**tools, **obstacle}), 0)
            self.assertIn("ran", self.done.stdout.split())
            self.assertIn("Read Aloud", self.done.stderr)

            again = attempt(self.home / "checkout" / "dev", "run", cwd=self.home,
                            env={"HOME": self.home, "PATH": self.home / "bin"})
            self.assertEqual((again.stdout.split(), again.stderr), ([str(self.home)], ""))

    def test_run_installs_no_test_tools(self):
        self.dev("run", tools={**APT, "dpkg-query": "exit 1"})
        installed = set(self.calls("apt-get -qq install")[0].split())
        self.assertIn("libgtk-4-dev", installed)
        self.assertEqual(installed & {"xvfb", "xdotool", "clang-tidy", "appstream"}, set())


class Flatpak(Machine):
    RUNTIMES = "org.gnome.Platform//51 org.gnome.Sdk//51"
    DOWNLOAD = "flatpak install --user --assumeyes flathub"

    def build(self, builder_version, failing="info"):
        return self.dev("flatpak", tools={
            **APT,
            "flatpak": f'case $1 in {failing}) exit 1;; esac',
            "flatpak-builder": builder_version and f"echo {builder_version}",
        })

    def test_an_old_or_absent_builder_gives_way_to_flathubs(self):
        for version in ("flatpak-builder 1.2.3", None):
            self.assertEqual(self.build(version), 0)
            self.assertEqual(self.calls(self.DOWNLOAD),
                             [f"{self.DOWNLOAD} {self.RUNTIMES} org.flatpak.Builder"])
            self.assertIn("org.flatpak.Builder --force-clean", self.calls("flatpak run")[0])

    def test_a_current_builder_is_used(self):
        for version in ("flatpak-builder 1.4.0", "flatpak-builder-1.10.2"):
            self.assertEqual(self.build(version), 0)
            self.assertEqual(self.calls(self.DOWNLOAD), [f"{self.DOWNLOAD} {self.RUNTIMES}"])
            self.assertEqual(len(self.calls("flatpak-builder --force-clean")), 1)

    def test_flathub_is_left_alone_when_nothing_is_missing(self):
        self.assertEqual(self.build(None, failing="remote-add"), 0)
        self.assertEqual(self.calls(self.DOWNLOAD), [])

    def test_a_failed_download_is_explained(self):
        for failing in ("info|remote-add", "info|install"):
            self.assertEqual(self.build(None, failing), 1)
            self.assertIn("could not be downloaded from Flathub", self.done.stderr)
            self.assertEqual(self.calls("flatpak run"), [])


if __name__ == "__main__":
    harness.main()
