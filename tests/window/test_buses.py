"""A whole match where there is no accessibility bus, or no session bus. A Flatpak can start so."""

import os
import re
from unittest import mock

from case import CURRENT, LAST, X_WINS, WindowTest, main
from desktop import run, wait_for
from driver import make_match

# GTK's own advice on such a desktop, which the game leaves to it.
NO_BUS = re.compile(r"\n\(.*Gtk-WARNING.*the address of the accessibility bus.*\n")


class MissingBus(WindowTest):
    def play_a_match(self):
        self.game.env["G_DEBUG"] = "fatal-criticals"
        self.game.store(CURRENT, make_match())
        self.game.process = self.game.spawn()
        self.game.key("7", "4", "8", "5", "9")
        self.see_stored(LAST, X_WINS)
        self.game.key("ctrl+r", "End", "ctrl+q")
        status, self.game.process = self.game.process.wait(30), None
        errors = self.game.errors()
        (self.game.home / "stderr").unlink()
        self.assertEqual(status, 0, errors)
        return errors

    def test_with_no_accessibility_bus(self):
        self.assertNotIn("unix:", run("xprop", "-root", "AT_SPI_BUS"))
        self.assertEqual(NO_BUS.sub("", self.play_a_match()), "")

    def test_with_no_session_bus(self):
        self.game.env["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={self.game.home}/no-bus"
        self.assertEqual(self.play_a_match(), "")

    def test_with_no_session_bus_a_choice_is_remembered_where_dconf_is_installed(self):
        self.game.env.update(DBUS_SESSION_BUS_ADDRESS=f"unix:path={self.game.home}/no-bus",
                             GIO_USE_VFS="local")
        del self.game.env["GIO_MODULE_DIR"]
        with mock.patch.dict(os.environ):
            del os.environ["GSETTINGS_BACKEND"]
            self.game.process = self.game.spawn()
        settings = self.game.home / "config/glib-2.0/settings/keyfile"
        dialog = self.game.window("New Game")
        wait_for(lambda: self.game.window() == dialog, "the dialog to have the keyboard")
        self.game.key("A", "n", "n", "Return")
        wait_for(lambda: settings.exists() and "name-solo='Ann'" in settings.read_text(),
                 "the name to be stored")


class Driver(WindowTest):
    """With no accessibility bus, only the wait for the window keeps a key from coming too soon."""

    def test_a_window_that_is_off_the_screen_is_not_taken_for_the_active_one(self):
        self.game.env["GTK_A11Y"] = "none"
        self.game.store(CURRENT, make_match())
        self.game.process = self.game.spawn()
        window = self.game.window()
        run("xdotool", "windowunmap", "--sync", window)
        self.assertIsNone(self.game._active_window())
        run("xdotool", "windowmap", window)
        self.game.key("5")
        self.see_stored(CURRENT, "22")


if __name__ == "__main__":
    main(accessible=False)
