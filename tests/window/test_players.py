"""Choosing, renaming and merging players, and their file."""

from case import CURRENT, ENTRY, X_WINS, WindowTest, containing, main
from driver import BUTTON, make_match
from grown_ups import do_task
from pixels import Picture, contrast

PLAYERS = "players.json"
CHANGE = "Change Name or Picture…"
CHOOSER = "Choose a Player"


class Players(WindowTest):
    def record(self, *matches):
        """Each is the two names and the moves; the last is the latest."""
        for minute, (x, o, moves) in enumerate(matches):
            self.game.store(f"matches/{minute}.json",
                            make_match(moves, x=x, o=o, started=f"2026-01-01T10:{minute:02}:00Z"))

    def open_chooser(self, button):
        self.game.click(button)
        self.see_windows("Tic-Tac-Toe", "New Game", CHOOSER)

    def offered(self):
        lists = [widget for widget in self.game.widgets("Players")
                 if widget.window().name == CHOOSER]
        return [widget.name for each in lists for widget in each.descendants()
                if widget.role in BUTTON]

    def change(self, player):
        do_task(self, CHANGE, player)
        self.see("Name", ENTRY)

    def test_a_stray_key_and_enter_make_no_player_and_rename_none(self):
        self.record(("Mia", "easy", X_WINS))
        self.game.set_preferences(name_solo="'Mia'")
        self.resume(x="Mia", o="easy")
        self.press("ctrl+n")
        self.see_windows("Tic-Tac-Toe", "New Game")
        self.write("m\n")
        self.see_windows("Tic-Tac-Toe")

        self.change("Mia")
        self.write("m\n")
        self.see_windows("Tic-Tac-Toe")
        self.game.quit()
        self.assertEqual([person["name"] for person in self.game.stored(PLAYERS)["players"]],
                         ["Mia"])

    def test_the_faces_that_others_have_are_pale_but_can_be_chosen(self):
        def is_pale(animal):
            box = self.game.extents(self.see(animal, BUTTON))
            return all(contrast(colour, (255, 255, 255)) < 3
                       for colour, _ in Picture(box).colours(box))

        self.game.store(PLAYERS, {"version": 1, "players": [
            {"name": "Mia", "face": "panda"}, {"name": "Leo", "face": "frog"}]})
        self.record(("Mia", "Leo", X_WINS))
        self.resume(x="Mia", o="Leo")
        self.change("Leo")
        self.eventually(lambda: [is_pale(name) for name in ("Panda", "Frog", "Penguin")],
                        [True, False, False])
        self.choose("Panda")
        self.eventually(lambda: is_pale("Panda"), False)

    def test_one_of_two_thousand_is_found_by_typing(self):
        self.game.store(PLAYERS, {"version": 1, "players": [
            {"name": f"Guest {number}", "played": number + 1} for number in range(2000)]})
        self.game.launch()
        self.open_chooser("Choose player")
        self.see_focus("Find a player")
        self.write("t 123")
        self.eventually(lambda: self.offered()[:2], ["Guest 1239", "Guest 1238"])
        self.write("4\n")
        self.see_windows("Tic-Tac-Toe", "New Game")
        self.assertEqual(self.text_of("Your name"), "Guest 1234")

        self.open_chooser("Choose player")
        self.wait_for_keyboard()
        self.game.quit("ctrl+q")

    def test_a_damaged_file_is_set_aside_and_the_match_goes_on(self):
        damaged = '{"version": 1, "players": [{"name": "An'
        self.game.store(PLAYERS, {}).write_text(damaged)
        self.resume("22 11")
        self.see(containing("The list of players could not be read"))
        self.game.play("13")
        self.see_stored(CURRENT, "22 11 13")
        self.assertEqual([path.read_text() for path in self.game.data.glob("set-aside-*")],
                         [damaged])


if __name__ == "__main__":
    main()
