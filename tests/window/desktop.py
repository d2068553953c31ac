"""A private desktop to run the game on: an X server, a window manager and the buses."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any, Callable, Optional, TypeVar

T = TypeVar("T")

# No service is activated on this bus, so nothing installed on the machine can change a result.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:dir={folder}</listen>
  <policy context="default">
    <allow send_destination="*" eavesdrop="true"/>
    <allow eavesdrop="true"/>
    <allow own="*"/>
  </policy>
</busconfig>
"""

# Variables that would tie the game to the desktop of whoever runs the tests.
FOREIGN = ("WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "GTK_THEME", "GTK_A11Y", "NO_AT_BRIDGE",
           "GDK_SCALE", "GDK_BACKEND", "GTK_IM_MODULE", "XAUTHORITY", "XDG_CURRENT_DESKTOP",
           "SPEECHD_ADDRESS")


def wait_for(probe: Callable[[], Optional[T]], what: str, timeout: float = 20) -> T:
    """Returns the first true value that probe gives."""
    deadline = time.monotonic() + timeout
    pause = 0.03
    while True:
        value = probe()
        if value:
            return value
        if time.monotonic() > deadline:
            raise AssertionError(f"Timed out waiting for {what}")
        time.sleep(pause)
        pause = min(pause * 1.5, 0.2)


def run(*command: object) -> str:
    return subprocess.run([str(word) for word in command], check=True, text=True,
                          stdout=subprocess.PIPE).stdout


def find_helper(name: str) -> str:
    folders = ["/usr/libexec", "/usr/lib", "/usr/lib/at-spi2-core"]
    path = shutil.which(name, path=os.pathsep.join(folders))
    if path is None:
        raise FileNotFoundError(name)
    return path


class Desktop:
    """Points this process's environment at the new desktop, so there is one to a process."""

    def __init__(self, width: int = 1280, height: int = 1024, accessible: bool = True) -> None:
        self.accessible = accessible
        self.size = (width, height)
        self.folder = Path(tempfile.mkdtemp(prefix="ttt-desktop-"))
        self.processes: list[subprocess.Popen[str]] = []

    def __enter__(self) -> "Desktop":
        try:
            self._start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        for process in reversed(self.processes):
            try:
                os.killpg(process.pid, signal.SIGTERM)
            except ProcessLookupError:
                pass
            process.communicate()
        shutil.rmtree(self.folder, ignore_errors=True)

    def spawn(self, *command: str, **options: Any) -> "subprocess.Popen[str]":
        """Starts a program that is ended with the desktop."""
        options.setdefault("stdout", subprocess.DEVNULL)
        options.setdefault("stderr", subprocess.DEVNULL)
        options.setdefault("env", {k: v for k, v in os.environ.items() if k != "G_DEBUG"})
        process = subprocess.Popen(command, text=True, start_new_session=True, **options)
        self.processes.append(process)
        return process

    def _spawn_and_ask(self, *command: str) -> str:
        output = self.spawn(*command, stdout=subprocess.PIPE).stdout
        assert output is not None
        return output.readline().strip()

    def _start_x_server(self) -> str:
        """Returns the display's number."""
        return self._spawn_and_ask(
            "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-dpi", "96",
            "-screen", "0", "{}x{}x24".format(*self.size))

    def _start(self) -> None:
        for name in FOREIGN:
            os.environ.pop(name, None)
        os.environ["XDG_RUNTIME_DIR"] = str(self.folder)
        # Nothing listens here, so no test sounds on the speakers of whoever runs it.
        os.environ["PULSE_SERVER"] = f"unix:{self.folder}/no-sound"
        os.environ["SPEECHD_CMD"] = f"{self.folder}/no-speech"
        os.environ["GSETTINGS_BACKEND"] = "keyfile"
        os.environ["XDG_CONFIG_HOME"] = str(self.folder / "config")

        os.environ["DISPLAY"] = ":" + self._start_x_server()

        config = self.folder / "bus.conf"
        config.write_text(BUS_CONFIG.format(folder=self.folder))
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = self._spawn_and_ask(
            "dbus-daemon", "--nofork", "--print-address", f"--config-file={config}")

        self.spawn("openbox", "--sm-disable")
        wait_for(lambda: "window id" in run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"),
                 "the window manager")
        if self.accessible:
            self._start_accessibility_bus()

    def _start_accessibility_bus(self) -> None:
        self.spawn(find_helper("at-spi-bus-launcher"), "--launch-immediately")
        wait_for(lambda: "true" in run(
            "dbus-send", "--print-reply", "--dest=org.freedesktop.DBus", "/",
            "org.freedesktop.DBus.NameHasOwner", "string:org.a11y.Bus"), "the accessibility bus")
