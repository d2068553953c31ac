"""Measures programs from the outside: through the X server, and through /proc."""

import os
import select
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, Callable, Iterator, Optional

from Xlib import X, XK, display  # type: ignore
from Xlib.ext import damage, xtest  # type: ignore

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "window"))

from desktop import Desktop  # noqa: E402
from driver import Game, Rectangle, make_match  # noqa: E402
from speech import StandIn  # noqa: E402

__all__ = ["Desktop", "Game", "Meter", "Report", "StandIn", "cpu_seconds", "frame_rate",
           "make_match", "resident_mib"]

# The drawing requests of one frame follow each other more closely than this.
FRAME_GAP = 0.004


def resident_mib(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


def cpu_seconds(pid: int) -> float:
    """Of all its threads, past and present. The clock's id is as clock_getcpuclockid makes it."""
    return time.clock_gettime((~pid << 3) | 2)


def frame_rate(frames: list[float]) -> float:
    return 1 / statistics.median(b - a for a, b in zip(frames, frames[1:]))


class Report:
    """Prints figures against their targets, and remembers whether one was missed."""

    def __init__(self) -> None:
        self.status = 0
        print(f"Load average at the start: {os.getloadavg()[0]:.2f}, on {os.cpu_count()} cores")

    def check(self, what: str, figure: str, target: str, met: bool) -> None:
        print(f"{what:<52}{figure:>12}   {'meets' if met else 'MISSES'} {target}", flush=True)
        self.status = self.status if met else 1


class Meter:
    def __init__(self) -> None:
        self.x = display.Display()
        self.root = self.x.screen().root
        self.root.change_attributes(event_mask=X.SubstructureNotifyMask)
        self.x.damage_query_version()

    def _events(self, timeout: float) -> Iterator[Any]:
        """Ends when nothing has come for so long."""
        while self.x.pending_events() or select.select([self.x], [], [], timeout)[0]:
            if self.x.pending_events():
                yield self.x.next_event()

    def _forget_events(self) -> None:
        self.x.sync()
        for _ in self._events(0):
            pass

    def launch(self, command: list[str], env: dict[str, str],
               settle: float = 0.8) -> tuple[float, float]:
        """Returns the milliseconds until its window is mapped, and its MiB once it has settled."""
        self._forget_events()
        start = time.monotonic()
        process = subprocess.Popen(command, env={**os.environ, **env}, stderr=subprocess.DEVNULL)
        try:
            next(event for event in self._events(20) if event.type == X.MapNotify)
            elapsed = time.monotonic() - start
            time.sleep(settle)
            return elapsed * 1000, resident_mib(process.pid)
        finally:
            process.kill()
            process.wait()
            time.sleep(0.1)

    def watch(self, window: str) -> None:
        """From now on, frames are those painted in this window."""
        self.x.create_resource_object("window", int(window)).damage_create(
            damage.DamageReportRawRectangles)

    def pixels(self, area: Rectangle) -> bytes:
        return bytes(self.root.get_image(*area, X.ZPixmap, 0xffffffff).data)

    def frames(self, act: Callable[[], None], quiet: float = 0.25,
               each: Optional[Callable[[], None]] = None) -> list[float]:
        """Returns when each frame was complete, in seconds from the act, until all is quiet."""
        self._forget_events()
        frames: list[float] = []
        start = time.monotonic()
        act()
        for event in self._events(quiet):
            if event.type == self.x.extension_event.DamageNotify:
                now = time.monotonic() - start
                if frames and now - frames[-1] < FRAME_GAP:
                    frames[-1] = now
                else:
                    frames.append(now)
                    if each is not None:
                        each()
        return frames

    def move(self, x: int, y: int) -> None:
        xtest.fake_input(self.x, X.MotionNotify, x=x, y=y)
        self.x.flush()

    def button(self, press: bool, number: int = 1) -> None:
        xtest.fake_input(self.x, X.ButtonPress if press else X.ButtonRelease, number)
        self.x.flush()

    def click(self, number: int = 1) -> None:
        self.button(True, number)
        self.button(False, number)

    def key(self, *names: str) -> None:
        """Presses the keys together."""
        codes = [self.x.keysym_to_keycode(XK.string_to_keysym(name)) for name in names]
        for code in codes:
            xtest.fake_input(self.x, X.KeyPress, code)
        for code in reversed(codes):
            xtest.fake_input(self.x, X.KeyRelease, code)
        self.x.flush()
