"""A Desktop with a touch screen: Xorg with no hardware, whose inputtest driver takes touches."""

import shutil
import socket
import struct

from desktop import Desktop

# The server leaves the machine's own screens and devices alone.
CONFIG = """
Section "ServerFlags"
  Option "AutoAddDevices" "off"
  Option "AutoEnableDevices" "off"
  Option "AutoAddGPU" "off"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 16384
EndSection
Section "Monitor"
  Identifier "monitor"
  HorizSync 1-200
  VertRefresh 1-200
  Modeline "only" 30 {width} 1000 1010 1020 {height} 1000 1010 1020
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  Monitor "monitor"
  DefaultDepth 24
  SubSection "Display"
    Modes "only"
    Virtual {width} {height}
  EndSubSection
EndSection
Section "InputDevice"
  Identifier "fingers"
  Driver "inputtest"
  Option "DeviceType" "Touch"
  Option "TouchCount" "10"
  Option "SocketPath" "{folder}/fingers"
EndSection
Section "ServerLayout"
  Identifier "layout"
  Screen "screen"
  InputDevice "fingers"
EndSection
"""

# From xf86-input-inputtest-protocol.h, and XI2.h.
CLIENT_VERSION, WAIT_FOR_SYNC, TOUCH = 0, 1, 6
BEGIN, UPDATE, END = 18, 19, 20
N_VALUATORS = 64
AXIS_MAX = 0xFFFF

# The Xorg on PATH may be a wrapper that wants a console.
SERVER_FOLDERS = "/usr/lib/xorg:/usr/libexec:/usr/lib"

Point = tuple[int, int]


class Touchscreen(Desktop):
    def _start_x_server(self) -> str:
        config = self.folder / "xorg.conf"
        config.write_text(
            CONFIG.format(width=self.size[0], height=self.size[1], folder=self.folder))
        (self.folder / "xorg.conf.d").mkdir()
        log = self.folder / "xorg.log"
        display = self._spawn_and_ask(
            shutil.which("Xorg", path=SERVER_FOLDERS) or "Xorg", "-displayfd", "1",
            "-nolisten", "tcp", "-noreset", "-dpi", "96", "-novtswitch", "-sharevts",
            "-config", str(config), "-configdir", f"{config}.d", "-logfile", str(log))
        assert display, f"Xorg did not start:\n{log.read_text()}"

        self._socket = socket.socket(socket.AF_UNIX)
        self._socket.settimeout(20)
        self._socket.connect(str(self.folder / "fingers"))
        self._send(CLIENT_VERSION, struct.pack("=HH", 1, 1))
        self._socket.recv(12, socket.MSG_WAITALL)
        self.down: dict[int, Point] = {}
        return display

    def _send(self, kind: int, body: bytes = b"") -> None:
        self._socket.sendall(struct.pack("=II", 8 + len(body), kind) + body)

    def _touch(self, kind: int, finger: int, point: Point) -> None:
        """Returns once the server has dealt with it."""
        axes = [(place + 0.5) * AXIS_MAX / length for place, length in zip(point, self.size)]
        values = axes + [0] * (2 * N_VALUATORS - len(axes))
        self._send(TOUCH, struct.pack(f"=III8s4x{len(values)}d", finger, kind, 0, b"\3", *values))
        self._send(WAIT_FOR_SYNC)
        self._socket.recv(8, socket.MSG_WAITALL)

    def land(self, point: Point, finger: int = 1) -> None:
        self.down[finger] = point
        self._touch(BEGIN, finger, point)

    def slide(self, point: Point, finger: int = 1) -> None:
        self.down[finger] = point
        self._touch(UPDATE, finger, point)

    def lift(self, finger: int = 1) -> None:
        self._touch(END, finger, self.down.pop(finger))

    def tap(self, point: Point, finger: int = 1) -> None:
        self.land(point, finger)
        self.lift(finger)
