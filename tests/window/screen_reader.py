"""The real Orca on a test's desktop, speaking through a private Speech Dispatcher."""

import html
import json
import os
import re
import shutil
import time
from pathlib import Path
from typing import Optional

from desktop import Desktop, wait_for
from listener import Listener
from speech import RealService

# The service has said nothing for this long when Orca has nothing more to say.
QUIET_SECONDS = 1.2

QUEUED = re.compile(r"Queueing message \|(.*?)\| with priority", re.S)
ENDED = re.compile(r"REPLY:\|70([23])-(\d+)")


class Orca:
    """With a root, it is the Orca whose packages are unpacked there, and else the system's."""

    def __init__(self, desktop: Desktop, listener: Listener, root: Optional[Path] = None) -> None:
        self._desktop = desktop
        self._prefs = listener.folder / "orca"
        self._service = RealService(listener, listener.folder / "config")
        self._env = {**os.environ, **self._service.env, "LANGUAGE": "en", "LC_ALL": "C.UTF-8",
                     "XDG_DATA_HOME": str(listener.folder), "PYTHONDONTWRITEBYTECODE": "",
                     "SPEECHD_CMD": shutil.which("speech-dispatcher") or ""}
        self._env.pop("G_DEBUG", None)
        self._command = ["/usr/bin/orca"]
        self._forgotten = 0
        if root is not None:
            libraries = next(root.glob("usr/lib/*/libatspi.so.0")).parent
            self._env.update(LD_LIBRARY_PATH=str(libraries),
                             GI_TYPELIB_PATH=str(libraries / "girepository-1.0"))
            self._command = ["/usr/bin/python3", "-c", (
                "import runpy, sys; sys.path.insert(0, sys.argv.pop(1)); import orca; "
                "runpy.run_path(sys.argv.pop(1), run_name='__main__')"),
                str(root / "usr/lib/python3/dist-packages"), str(root / "usr/bin/orca")]

    def __enter__(self) -> "Orca":
        self._prefs.mkdir(exist_ok=True)
        profile = {"profile": ["Default", "default"], "enableKeyEcho": False,
                   "voices": {"default": {"rate": 90}, "system": {"rate": 90}}}
        (self._prefs / "user-settings.conf").write_text(json.dumps({
            "general": profile, "profiles": {"default": profile},
            "pronunciations": {}, "keybindings": {}}))
        self._process = self._desktop.spawn(*self._command, "--user-prefs", str(self._prefs),
                                            env=self._env)
        try:
            wait_for(self._has_spoken, "Orca to speak", 40)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.wait()
        self._service.__exit__()

    def _has_spoken(self) -> bool:
        assert self._process.poll() is None, "Orca has exited. Only one can run for each user."
        return self._service.is_running() and "Queueing message" in self._service.log()

    def _messages(self) -> list[tuple[str, Optional[bool]]]:
        """All that Orca has sent, each with whether it was spoken to its end, once that is known.
        The service numbers them from 1."""
        log = self._service.log()
        ends = {int(number): code == "2" for code, number in ENDED.findall(log)}
        return [(html.unescape(re.sub("<.*?>", "", text)).strip(), ends.get(number))
                for number, text in enumerate(QUEUED.findall(log), 1)][self._forgotten:]

    def heard(self) -> str:
        """What has been spoken to its end. What was queued and then cut short is not."""
        return " ".join(text for text, is_whole in self._messages() if is_whole)

    def listen(self, awaited: str = "") -> str:
        """Waits to hear that, and then for silence. Gives all that was heard since last time."""
        try:
            wait_for(lambda: awaited in self.heard(), f"{awaited!r} to be heard", 15)
        except AssertionError as error:
            raise AssertionError(f"{error}, among {self._messages()}") from None

        messages = None
        while messages != self._messages():
            wait_for(lambda: all(end is not None for _, end in self._messages()[-1:]), "silence")
            messages = self._messages()
            time.sleep(QUIET_SECONDS)

        heard = self.heard()
        self._forgotten += len(messages or [])
        return heard

    def forget(self) -> None:
        self._forgotten += len(self._messages())
