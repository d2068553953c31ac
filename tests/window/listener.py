"""A private sound server, and an ear on what is played through it."""

import array
import cmath
import json
import math
import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path
from typing import Optional

from desktop import wait_for

SERVERS = {"PipeWire": ("pipewire", "wireplumber", "pipewire-pulse"), "PulseAudio": ("pulseaudio",)}
CLIENTS = ("pactl", "parec")
# Keeps WirePlumber 0.4, and 0.5, off the sound cards and cameras of whoever runs the tests.
NO_DEVICES = {
    "main.lua.d/89-no-devices.lua": "".join(
        f"function {kind}_monitor.enable() end\n" for kind in ("alsa", "v4l2", "libcamera"))
    + 'default_access.properties["enable-flatpak-portal"] = false\n',
    "bluetooth.lua.d/90-enable-all.lua": "",
    "wireplumber.conf.d/no-devices.conf": "wireplumber.profiles = { main = { %s } }" % " ".join(
        f"hardware.{kind} = disabled" for kind in ("audio", "bluetooth", "video-capture")),
}

RATE = 48000
FORMAT = ("rate=48000", "channels=1", "format=s16le")
FULL_SCALE = 32768

# A sound is over after this long without a sample: longer than any rest within one.
SILENCE = 0.3

NOTES = {"D4": -7, "G4": -2, "A4": 0, "C5": 3, "D5": 5, "E5": 7, "G5": 10, "A5": 12, "C6": 15,
         "D6": 17, "E6": 19, "G6": 22}


def find_server() -> Optional[str]:
    """The first that is installed. TTT_SOUND_SERVER chooses where both are."""
    return next((name for name, programs in SERVERS.items()
                 if all(map(shutil.which, programs + CLIENTS))
                 and name == os.environ.get("TTT_SOUND_SERVER", name)), None)


class Sound:
    def __init__(self, samples: "array.array[int]") -> None:
        self.samples = samples
        self.seconds = len(samples) / RATE
        self.peak = max(max(samples), -min(samples)) / FULL_SCALE

    def notes(self) -> set[str]:
        """Those that are clearly there in some twentieth of a second."""
        width, stride = RATE // 20, 4
        found = set()
        for name, semitones in NOTES.items():
            turn = -2j * math.pi * 440 * 2 ** (semitones / 12) / RATE
            wave = [cmath.exp(turn * n) * math.sin(math.pi * n / width) ** 2
                    for n in range(0, width, stride)]
            for start in range(0, len(self.samples), width // 2):
                part = self.samples[start:start + width:stride]
                level = abs(sum(a * b for a, b in zip(part, wave))) * 4 / len(wave) / FULL_SCALE
                if level > 0.035:
                    found.add(name)
        return found


class Listener:
    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="ttt-sound-"))
        # Where a desktop's own server would be, if the folder were XDG_RUNTIME_DIR.
        self.socket = self.folder / "pulse" / "native"
        self.address = f"unix:{self.socket}"
        self._recording = self.folder / "recording"
        self._env = {"PATH": os.environ["PATH"], "HOME": str(self.folder),
                     "XDG_RUNTIME_DIR": str(self.folder), "PULSE_SERVER": self.address,
                     "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.folder}/no-bus",
                     "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={self.folder}/no-bus"}
        self._processes: list[subprocess.Popen[bytes]] = []
        self._heard = 0

    def __enter__(self) -> "Listener":
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self.folder)

    def start(self) -> None:
        self.socket.parent.mkdir(mode=0o700, exist_ok=True)
        self.socket.unlink(missing_ok=True)
        if find_server() == "PipeWire":
            self._start_pipewire()
        else:
            self._spawn("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1",
                        "--realtime=no", "--high-priority=no", "--use-pid-file=no", "--disable-shm",
                        "-L", f"module-native-protocol-unix auth-anonymous=1 socket={self.socket}")
        self._server = self._processes[-1]
        wait_for(lambda: self._ask("load-module", "module-null-sink", "sink_name=ear",
                                   "norewinds=1", *FORMAT), "the sound server")
        self._recording.write_bytes(b"")
        self._heard = 0
        self._spawn("parec", "--server", self.address, "--device=ear.monitor", "--raw",
                    "--latency-msec=20", *(f"--{option}" for option in FORMAT))
        wait_for(lambda: self._recording.stat().st_size, "the recording to begin")

    def _start_pipewire(self) -> None:
        (self.folder / "pipewire-0").unlink(missing_ok=True)
        self._spawn("pipewire")
        wait_for((self.folder / "pipewire-0").exists, "PipeWire")
        for name, text in NO_DEVICES.items():
            path = self.folder / ".config" / "wireplumber" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        self._spawn("wireplumber")
        self._spawn("pipewire-pulse")

    def stop(self) -> None:
        while self._processes:
            process = self._processes.pop()
            process.kill()
            process.wait()

    def freeze(self) -> None:
        self._server.send_signal(signal.SIGSTOP)

    def streams(self) -> dict[int, dict[str, str]]:
        """The properties of each stream that plays, by its number."""
        return {stream["index"]: stream["properties"]
                for stream in json.loads(self._ask("--format=json", "list", "sink-inputs"))}

    def _spawn(self, *command: str) -> None:
        with open(self._recording, "ab") as output:
            self._processes.append(subprocess.Popen(command, env=self._env, stdout=output,
                                                    stderr=subprocess.DEVNULL))

    def _ask(self, *words: str) -> str:
        """Empty if the server does not answer."""
        return subprocess.run(("pactl", *words), env=self._env, capture_output=True, text=True,
                              timeout=30).stdout

    def _unheard(self) -> bytes:
        data = self._recording.read_bytes()[self._heard:]
        return data[:len(data) // 2 * 2]

    def hear(self, silence: float = SILENCE) -> Sound:
        """Waits for a sound and the silence after it, and gives all since the last one."""
        def complete() -> bytes:
            data = self._unheard()
            rest = len(data) - len(data.rstrip(b"\0"))
            return data if silence * RATE * 2 < rest < len(data) else b""

        data = wait_for(complete, "a sound")
        self._heard += len(data)
        start, end = len(data) - len(data.lstrip(b"\0")), len(data.rstrip(b"\0"))
        return Sound(array.array("h", data[start // 2 * 2:(end + 1) // 2 * 2]))

    def hears_nothing(self, seconds: float = 0.5) -> bool:
        """Since the last sound, and for so much more of the recording."""
        enough = len(self._unheard()) + seconds * RATE * 2
        wait_for(lambda: len(self._unheard()) > enough, "the recording to go on")
        return not self._unheard().strip(b"\0")
