"""Speech Dispatcher for a test: a stand-in that notes what it is told, and the real one."""

import contextlib
import os
import shutil
import signal
import socket
import socketserver
import threading
import time
from pathlib import Path

from listener import Listener


def socket_in(runtime_folder: Path) -> Path:
    return runtime_folder / "speech-dispatcher" / "speechd.sock"


class Client(socketserver.StreamRequestHandler):
    server: "StandIn"

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):
            for line in self.rfile:
                if line == b"SPEAK\r\n":
                    self.take_sentence()
                elif line == b"LIST OUTPUT_MODULES\r\n":
                    self.wfile.write(b"250-espeak-ng\r\n250 OK\r\n")
                else:
                    self.server.commands.append(line.decode().strip())
                    self.wfile.write(b"200 OK\r\n")

    def take_sentence(self) -> None:
        self.wfile.write(b"230 OK\r\n")
        lines = []
        for line in self.rfile:
            if line == b".\r\n":
                break
            lines.append(line.decode().strip())
        if lines:
            self.server.times.append(time.monotonic())
            self.server.sentences.append(" ".join(lines))
        number = len(self.server.sentences)
        self.wfile.write(f"225-{number}\r\n225 OK\r\n702-{number}\r\n702-1\r\n702 END\r\n".encode())


class StandIn(socketserver.ThreadingUnixStreamServer):
    """Listens where the service would in that runtime folder. Every sentence ends at once."""

    daemon_threads = True

    def __init__(self, runtime_folder: Path) -> None:
        self.path = socket_in(runtime_folder)
        self.path.parent.mkdir(mode=0o700, exist_ok=True)
        super().__init__(str(self.path), Client)
        self.commands: list[str] = []
        self.sentences: list[str] = []
        self.times: list[float] = []
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()
        self.path.unlink()


class RealService:
    """Set up to speak through the listener's server. A program that is given `env` starts it."""

    def __init__(self, listener: Listener, config_folder: Path) -> None:
        self._folder = socket_in(listener.folder).parent
        self.env = {"XDG_RUNTIME_DIR": str(listener.folder), "HOME": str(listener.folder),
                    "XDG_CACHE_HOME": str(listener.folder), "XDG_CONFIG_HOME": str(config_folder),
                    "PULSE_SERVER": listener.address, "SPEECHD_CMD": "speech-dispatcher"}
        config = config_folder / "speech-dispatcher" / "speechd.conf"
        config.parent.mkdir(parents=True, exist_ok=True)
        config.write_text('LogLevel 5\nAudioOutputMethod "pulse"\n'
                          'AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n')

    @staticmethod
    def is_installed() -> bool:
        return bool(shutil.which("speech-dispatcher"))

    def __enter__(self) -> "RealService":
        return self

    def __exit__(self, *_: object) -> None:
        with contextlib.suppress(FileNotFoundError, ProcessLookupError):
            os.killpg(int((self._folder / "pid" / "speech-dispatcher.pid").read_text()),
                      signal.SIGKILL)

    def is_running(self) -> bool:
        return (self._folder / "speechd.sock").exists()

    def log(self) -> str:
        return (self._folder / "log" / "speech-dispatcher.log").read_text(errors="replace")

    def connect(self) -> socket.socket:
        """As another program, such as a screen reader."""
        connection = socket.socket(socket.AF_UNIX)
        connection.connect(str(self._folder / "speechd.sock"))
        return connection
