"""What Read Aloud sounds like through the real Speech Dispatcher and a private sound server."""

import unittest

from case import WindowTest, containing, main
from desktop import wait_for
from listener import Listener, find_server
from speech import RealService

# As markup, this would be nine seconds of silence. As text, it makes a long sentence.
NAME = '<break time="9s"/>'
# In seconds: longer than the voice rests between two sentences.
PAUSE = 0.8


@unittest.skipUnless(find_server() and RealService.is_installed(),
                     "no sound server or no Speech Dispatcher is installed")
class RealVoice(WindowTest):
    def setUp(self):
        self.listener = self.enterContext(Listener())
        super().setUp()
        self.service = self.enterContext(RealService(self.listener, self.game.home / "config"))
        self.game.env.update(self.service.env)
        self.game.set_preferences(sound="false")

    def begin_again(self):
        self.game.click("Read Aloud")
        self.game.click("Read Aloud")
        wait_for(lambda: not self.listener.hears_nothing(0.02), "the voice to begin")

    def test_is_started_reads_a_name_as_text_yields_and_stops_at_quitting(self):
        self.listener.start()
        self.resume("11 21 12 22 13", x=NAME)
        self.see(containing("wins"))
        self.assertFalse(self.service.is_running())

        self.game.click("Read Aloud")
        whole = self.listener.hear(PAUSE)
        self.assertGreater(whole.peak, 0.1)
        self.assertTrue(2 < whole.seconds < 9, f"It lasted {whole.seconds} s")
        self.assertRegex(self.service.log(), "sent to output module: .*&lt;break time=.*wins")

        self.begin_again()
        with self.service.connect() as screen_reader:
            screen_reader.sendall(b"SET self PRIORITY message\r\nSPEAK\r\na\r\n.\r\n")
            self.assertLess(self.listener.hear(PAUSE).seconds, whole.seconds - 0.5)

        self.begin_again()
        self.game.quit()
        self.assertLess(self.listener.hear(PAUSE).seconds, whole.seconds - 0.5)


if __name__ == "__main__":
    main()
