"""A stand-in for the desktop portal, with its settings, its file chooser and its opener."""

import os
import queue
import threading
from pathlib import Path
from typing import Any, Optional

from accessibility import call, connect

PATH = "/org/freedesktop/portal/desktop"
INTERFACE = "org.gnome.desktop.interface"
APPEARANCE = "org.freedesktop.appearance"
CHOOSER_METHOD = """<method name="{}">
  <arg type="s"/><arg type="s"/><arg type="a{{sv}}"/><arg type="o" direction="out"/>
</method>"""
INTERFACES = f"""<node>
  <interface name="org.freedesktop.portal.Settings">
    <method name="ReadAll"><arg type="as"/><arg type="a{{sa{{sv}}}}" direction="out"/></method>
    <property name="version" type="u" access="read"/>
  </interface>
  <interface name="org.freedesktop.portal.FileChooser">
    {CHOOSER_METHOD.format("OpenFile")}
    {CHOOSER_METHOD.format("SaveFile")}
    <property name="version" type="u" access="read"/>
  </interface>
  <interface name="org.freedesktop.portal.OpenURI">
    <method name="OpenFile">
      <arg type="s"/><arg type="h"/><arg type="a{{sv}}"/><arg type="o" direction="out"/>
    </method>
    <property name="version" type="u" access="read"/>
  </interface>
  <interface name="org.freedesktop.portal.Inhibit">
    <method name="CreateMonitor">
      <arg type="s"/><arg type="a{{sv}}"/><arg type="o" direction="out"/>
    </method>
  </interface>
</node>"""


class Portal:
    """Serves the private desktop's session bus, from a thread, for as long as it is entered."""

    def __init__(self, clock_format: Optional[str] = None, **appearance: int) -> None:
        """color_scheme stands for color-scheme."""
        from gi.repository import GLib
        self._variant = GLib.Variant
        self._appearance = {key.replace("_", "-"): value for key, value in appearance.items()}
        self._clock_format = clock_format
        self._requests: queue.Queue[tuple[str, str, str, dict[str, Any]]] = queue.Queue()
        self._loop = GLib.MainLoop(GLib.MainContext())
        self._thread = threading.Thread(target=self._loop.run, daemon=True)
        self._bus = connect(os.environ["DBUS_SESSION_BUS_ADDRESS"])

    def __enter__(self) -> "Portal":
        from gi.repository import Gio
        self._loop.get_context().push_thread_default()
        for interface in Gio.DBusNodeInfo.new_for_xml(INTERFACES).interfaces:
            self._bus.register_object(PATH, interface, self._on_call,
                                      lambda *_: self._variant("u", 3))
        self._loop.get_context().pop_thread_default()
        self._thread.start()
        call(self._bus, "org.freedesktop.DBus", "/", "org.freedesktop.DBus.RequestName",
             self._variant("(su)", ("org.freedesktop.portal.Desktop", 0)))
        return self

    def __exit__(self, *_: object) -> None:
        self._bus.close_sync()
        self._loop.quit()
        self._thread.join()

    def _on_call(self, _bus: Any, sender: str, _path: str, interface: str, method: str,
                 arguments: Any, invocation: Any) -> None:
        if method == "ReadAll":
            values = {key: self._variant("u", value) for key, value in self._appearance.items()}
            settings = {APPEARANCE: values}
            if self._clock_format is not None and INTERFACE in arguments.unpack()[0]:
                settings[INTERFACE] = {"clock-format": self._variant("s", self._clock_format)}
            invocation.return_value(self._variant("(a{sa{sv}})", (settings,)))
            return
        options = arguments.unpack()[-1]
        if interface.endswith("OpenURI"):
            descriptor = invocation.get_message().get_unix_fd_list().get(0)
            options["path"] = Path(f"/proc/self/fd/{descriptor}").readlink()
            os.close(descriptor)
        token = options.get("handle_token", "none")
        handle = f"{PATH}/request/{sender[1:].replace('.', '_')}/{token}"
        invocation.return_value(self._variant("(o)", (handle,)))
        # New GTK watches for a logout through the portal, and warns where it cannot.
        if method != "CreateMonitor":
            self._requests.put((method, sender, handle, options))

    def set(self, key: str, value: int) -> None:
        self._appearance[key] = value
        self._bus.emit_signal(None, PATH, "org.freedesktop.portal.Settings", "SettingChanged",
                              self._variant("(ssv)", (APPEARANCE, key, self._variant("u", value))))

    def choose(self, expected_method: str, path: Optional[Path]) -> dict[str, Any]:
        """Waits for a file chooser, picks the path in it or cancels, and returns its options."""
        method, sender, handle, options = self._requests.get(timeout=30)
        assert method == expected_method, method
        uris = self._variant("as", [path.as_uri()] if path else [])
        self._bus.emit_signal(sender, handle, "org.freedesktop.portal.Request", "Response",
                              self._variant("(ua{sv})", (0 if path else 1, {"uris": uris})))
        return options

    def opened(self) -> Path:
        """Waits until a file or folder is handed over to be opened, and returns which."""
        _, sender, handle, options = self._requests.get(timeout=30)
        self._bus.emit_signal(sender, handle, "org.freedesktop.portal.Request", "Response",
                              self._variant("(ua{sv})", (0, {})))
        return Path(options["path"])
