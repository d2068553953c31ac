"""A player's page, by real clicks and keys."""

from case import CURRENT, WindowTest, main
from desktop import run, wait_for
from driver import BUTTON, make_match
from pixels import Picture

FOX = (0xf0, 0x80, 0x30)
MAIN_BUTTON = (0x1e, 0x7f, 0x4f)
NO_WORDS = "label, fitlabel { opacity: 0; }"


class Home(WindowTest):
    def store_family(self):
        self.game.store("players.json", {"version": 2, "players": [
            {"name": "Leo", "face": "frog", "played": 3},
            {"name": "Mia", "face": "fox", "played": 2},
            {"name": "Sam", "face": "panda", "played": 1}]})

    def click_colour(self, colour):
        """In the midst of the window's pixels of that colour, as one who cannot read would."""
        def find():
            left, top, width, height = area = self.game.geometry(self.game.window())
            picture = Picture(area)
            found = [(x, y) for y in range(top, top + height, 2)
                     for x in range(left, left + width, 2) if picture.at(x, y) == colour]
            return found if len(found) > 30 else None

        found = wait_for(find, f"something of the colour {colour}")
        run("xdotool", "mousemove", *(sum(axis) // len(found) for axis in zip(*found)), "click", 1)

    def test_with_no_words_a_second_child_reaches_their_own_match_in_two_clicks(self):
        self.store_family()
        self.game.store("waiting/mia.json", make_match("22 13", x="Mia", o="medium",
                                                       started="2026-01-01T10:00:00Z"))
        (self.game.home / "config/gtk-4.0/gtk.css").write_text(NO_WORDS)
        self.resume("11 22", x="Leo", o="easy", started="2026-01-02T10:00:00Z")
        self.see_marks("X...O....")

        self.click_colour(FOX)
        self.click_colour(MAIN_BUTTON)
        self.see_marks("..O.X....")
        self.see_stored(CURRENT, "22 13")
        self.assertEqual(self.game.stored(CURRENT)["players"]["x"], {"name": "Mia"})

    def test_keys_alone_reach_the_page_and_a_stickers_moment(self):
        self.store_family()
        # Mia blocks with the fourth move.
        self.game.store("matches/1.json", make_match("11 22 12 13 31 21 23 33 32", x="Leo", o="Mia",
                                                     started="2026-01-01T10:00:00Z"))
        self.resume("11 22", x="Leo", o="easy")
        self.choose_from_menu("Players")
        self.see_focus("Play")
        self.tab_to("Mia", "shift+Tab")
        self.press("space")
        self.see("Blocker, earned")
        self.tab_to("First Win, not yet")
        self.see("First Win: Win a match.")
        self.press("Right")
        self.see_focus("Blocker, earned")
        self.press("Return")
        self.see_step(4)
        self.press("Escape")
        self.see_focus("Blocker, earned")

    def test_a_new_players_name_can_be_typed_at_once(self):
        self.store_family()
        self.resume("11 22", x="Leo", o="easy")
        self.choose_from_menu("Players")
        self.see_focus("Play")
        self.tab_to("Add", "shift+Tab")
        self.press("Return")
        self.see_windows("Tic-Tac-Toe", "Add Player")
        self.write("Tom\n")
        self.see_windows("Tic-Tac-Toe")
        self.eventually(lambda: "Tom" in self.chosen(), True)

    def test_a_double_click_on_a_face_only_chooses_it(self):
        self.store_family()
        self.set_gtk_settings(gtk_double_click_time=1000)
        self.resume("11 22", x="Leo", o="easy")
        self.choose_from_menu("Players")
        self.game.point_at(self.game.find("Sam", BUTTON))
        run("xdotool", "click", "--repeat", 2, "--delay", 40, 1)
        self.game.click("Matches")
        self.see("No matches yet")


if __name__ == "__main__":
    main()
