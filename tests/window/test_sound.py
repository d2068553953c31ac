"""What the game sounds like through a private server, and that it is unharmed without one."""

import os
import time
import unittest
from pathlib import Path
from unittest import mock

from case import APP_ID, WindowTest, board_after, main
from desktop import wait_for
from listener import Listener, find_server

MARK_X, MARK_O = "G5", "C5"


@unittest.skipUnless(find_server(), "no PipeWire or PulseAudio is installed, with pactl and parec")
class Sounds(WindowTest):
    def setUp(self):
        self.listener = self.enterContext(Listener())
        super().setUp()
        self.game.env.update(PULSE_SERVER=self.listener.address, HOME=str(self.game.home))
        self.give_stickers("first-win", "blocker")

    def give_stickers(self, *keys):
        """So that no chime follows a match."""
        self.game.store("players.json", {"version": 2, "players": [
            {"name": name, "stickers": {key: {} for key in keys}} for name in ("Ann", "Ben")]})

    def configure_client(self, text):
        """Gives the game this client.conf, and no PULSE_SERVER."""
        config = self.game.home / "client.conf"
        config.write_text(text)
        self.game.env["PULSE_CLIENTCONFIG"] = str(config)
        self.enterContext(mock.patch.dict(os.environ))
        del os.environ["PULSE_SERVER"], self.game.env["PULSE_SERVER"]

    def hear(self, *notes):
        sound = self.listener.hear()
        self.assertEqual(sound.notes(), set(notes))
        self.assertTrue(0.1 < sound.peak < 0.5, f"The peak is {sound.peak}")
        return sound

    def has_sound_thread(self):
        def name(task):
            try:
                return (task / "comm").read_text()
            except OSError:
                return ""

        return "ttt-sound\n" in map(name, Path(f"/proc/{self.game.process.pid}/task").iterdir())

    def has_library(self):
        return "libpulse" in Path(f"/proc/{self.game.process.pid}/maps").read_text()

    def test_each_event_of_a_match_has_its_sound(self):
        # Where a desktop's own server is, and nothing names it.
        self.configure_client("")
        self.game.env["XDG_RUNTIME_DIR"] = str(self.listener.folder)
        self.listener.start()
        self.resume("11 21")
        self.assertFalse(self.has_library())

        self.game.play("12")
        mark = self.hear(MARK_X)
        self.assertTrue(self.has_library())
        self.game.play("33")
        self.hear(MARK_O)
        self.game.click_square(1, 1)
        self.hear("D4")
        self.game.click("Undo")
        self.hear("A5", "E5", "A4")

        self.press("5")
        self.hear(MARK_O)
        self.press("9")
        win = self.hear(MARK_X, "C5", "E5", "C6", "E6")
        self.assertGreater(win.seconds, 5 * mark.seconds)

    def test_one_stream_with_the_game_s_id_lasts_between_moves_and_until_sound_is_off(self):
        self.listener.start()
        self.resume()
        self.game.play("11")
        self.hear(MARK_X)
        [(number, properties)] = self.listener.streams().items()
        self.assertEqual([properties.get(key) for key in (
            "application.id", "application.icon_name", "application.name", "media.role")],
            [APP_ID, APP_ID, "Tic-Tac-Toe", None])

        self.assertTrue(self.listener.hears_nothing(1.2))
        self.game.play("21")
        self.hear(MARK_O)
        self.assertEqual(list(self.listener.streams()), [number])

        self.choose_from_menu("Sound")
        self.eventually(self.listener.streams, {})
        wait_for(lambda: not self.has_sound_thread(), "the sound's thread to end")

    def test_a_draw_a_loss_and_a_small_board(self):
        self.listener.start()
        for moves, keys, move, notes in (
                ("22 11 13 31 21 23 12 32", {}, "33", (MARK_X, "D5", "G4")),
                ("11 22 12 13", {"o": "hard"}, "33", (MARK_X, MARK_O, "E5")),
                ("12 14 13 17", {"board": "ultimate"}, "11", (MARK_X, "C6", "E6"))):
            with self.subTest(notes=notes):
                self.resume(moves, **keys)
                self.game.play(move)
                heard = set()
                while not heard.issuperset(notes):
                    heard |= self.listener.hear().notes()
                self.assertEqual(heard, set(notes))
                self.game.quit()

    def test_a_new_sticker_chimes(self):
        self.listener.start()
        self.give_stickers()
        self.resume("22 11 13 31 21 23 12 32")
        self.game.play("33")
        heard = set()
        while "G6" not in heard:
            heard |= self.listener.hear().notes()
        self.assertEqual(heard, {MARK_X, "D5", "G4", "C6", "D6", "E6", "G6"})

    def test_the_switch_is_remembered(self):
        self.listener.start()
        self.resume()
        self.choose_from_menu("Sound")
        self.game.play("11")
        self.assertTrue(self.listener.hears_nothing())

        self.restart()
        self.game.play("21")
        self.assertTrue(self.listener.hears_nothing())
        self.assertFalse(self.has_library())

        self.choose_from_menu("Sound")
        self.game.play("12")
        self.hear(MARK_X)

    def test_a_server_in_client_conf_that_is_missing_starts_restarts_and_freezes(self):
        # A set-up in which the library would start a server by itself.
        spawned = self.game.home / "spawned"
        spawner = self.game.home / "spawner"
        spawner.write_text(f"#!/bin/sh\ntouch '{spawned}'\nexit 1\n")
        spawner.chmod(0o700)
        self.configure_client(f"default-server = {self.listener.address}\n"
                              f"autospawn = yes\ndaemon-binary = {spawner}\n")

        self.resume()
        self.game.play("11")
        wait_for(lambda: self.has_library() and not self.has_sound_thread(), "the attempt to end")
        self.assertFalse(spawned.exists())

        self.listener.start()
        self.game.play("21")
        self.hear(MARK_O)

        self.listener.stop()
        self.listener.start()
        self.game.play("12")
        self.hear(MARK_X)

        self.listener.freeze()
        self.game.play("22 13")
        self.see("Play Again")
        self.assertTrue(self.has_sound_thread())
        # The library itself gives a frozen server 30 seconds.
        start = time.monotonic()
        self.game.quit("ctrl+q")
        self.assertLess(time.monotonic() - start, 15)

    def test_a_library_that_cannot_be_loaded(self):
        (self.game.home / "libpulse.so.0").write_bytes(b"")
        self.game.env["LD_LIBRARY_PATH"] = ":".join(
            filter(None, (str(self.game.home), os.environ.get("LD_LIBRARY_PATH"))))
        self.listener.start()
        self.resume()
        self.game.play("11 21")
        self.see_marks(board_after("11 21"))
        self.assertTrue(self.listener.hears_nothing())
        self.assertFalse(self.has_library())


if __name__ == "__main__":
    main()
