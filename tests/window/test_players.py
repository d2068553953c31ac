"""Choosing, renaming and merging players, and their file."""

from case import CURRENT, ENTRY, LABEL, O_WINS, X_WINS, WindowTest, containing, main
from driver import BUTTON, make_match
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

    def person(self, name):
        people = (self.game.stored(PLAYERS) or {}).get("players", [])
        return next((person for person in people if person["name"] == name), {})

    def open_chooser(self, button):
        self.game.click(button)
        self.see_windows("Tic-Tac-Toe", "New Game", CHOOSER)

    def offered(self):
        lists = [widget for widget in self.game.widgets("Players")
                 if widget.window().name == CHOOSER]
        return [widget.name for each in lists for widget in each.descendants()
                if widget.role in BUTTON]

    def pick(self, name):
        self.game.click(name)
        self.see_windows("Tic-Tac-Toe", "New Game")

    def change(self, player, name=None):
        self.choose(player)
        self.game.click(CHANGE)
        self.see("Name", ENTRY)
        if name is not None:
            self.tab_to("Name")
            self.write(name + "\n")

    def test_players_of_the_history_and_a_new_one_are_chosen_and_remembered(self):
        self.record(("Leo", "Sam", X_WINS), ("Mia", "easy", X_WINS))
        self.game.set_preferences(name_one="'Leo'", name_two="'Sam'")
        self.game.launch("--new-game")
        self.assertEqual(self.text_of("Your name"), "Leo")
        self.assertIsNone(self.game.stored(PLAYERS))

        self.open_chooser("Choose player")
        self.eventually(self.offered, ["Mia", "Leo", "Sam"])
        self.pick("Sam")
        self.choose("Helper")
        self.start()
        self.see("Score: Sam 0, Easy Computer 0, draws 0")

        self.game.quit()
        self.game.launch("--new-game")
        self.assertEqual(self.text_of("Your name"), "Sam")
        self.choose("Two Players")
        self.assertEqual([self.text_of("Player one"), self.text_of("Player two")], ["Leo", "Sam"])
        self.assertEqual([name for name in self.chosen() if "Helper" in name],
                         ["Helper for player two"])

        self.open_chooser("Choose player one")
        self.assertEqual(self.offered(), ["Sam", "Mia", "Leo"])
        self.pick("Sam")
        self.assertEqual([self.text_of("Player one"), self.text_of("Player two")], ["Sam", "Leo"])

        self.open_chooser("Choose player two")
        self.choose("Penguin")
        self.pick("Add Player")
        self.game.click("Player one", ENTRY)
        self.press("ctrl+a")
        self.write("mIA\n")
        self.see("Score: Mia 0, Penguin 0, draws 0")
        self.game.quit()
        self.assertEqual({person["name"] for person in self.game.stored(PLAYERS)["players"]},
                         {"Leo", "Mia", "Penguin", "Sam"})
        self.assertEqual(self.person("Penguin")["face"], "penguin")

    def test_a_rename_and_a_merge_outlast_a_restart_and_can_be_undone(self):
        self.record(("Mia", "Leo", X_WINS), ("Mai", "Leo", O_WINS), ("Mia", "Mai", X_WINS))
        self.resume("22", x="Mai", o="Leo")
        matches = {path: path.read_bytes() for path in self.game.data.glob("matches/*")}
        self.press("ctrl+y")

        self.change("Leo")
        self.tab_to("Name")
        self.write("Leon")
        self.choose("Owl")
        self.game.click("Save")
        self.see(containing("Leo is now called Leon"))

        self.change("Mai", "mia")
        self.see(containing("Are Mai and Mia the same person?"), LABEL)
        self.game.click("Merge")
        self.see(containing("Record: Mia 1, Leon 1, draws 0"))
        self.game.click("Undo")
        self.see("Mai", BUTTON)

        self.change("Mai", "Mia")
        self.game.click("Merge")
        self.see_windows("Tic-Tac-Toe")
        self.restart()
        self.see("Score: Mia 0, Leon 0, draws 0")
        self.press("ctrl+y")
        self.choose("Leon")
        self.see(containing("Record: Leon 1, Mia 1, draws 0"))
        self.see_no("Mai", BUTTON)
        self.assertEqual(self.person("Leon")["face"], "owl")

        self.change("Mia")
        self.game.click("Mai", ["check box"])
        self.game.click("Save")
        self.see("Mai", BUTTON)
        self.assertEqual({path: path.read_bytes() for path in matches}, matches)

    def test_a_stray_key_and_enter_make_no_player_and_rename_none(self):
        self.record(("Mia", "easy", X_WINS))
        self.game.set_preferences(name_solo="'Mia'")
        self.resume(x="Mia", o="easy")
        self.press("ctrl+n")
        self.see_windows("Tic-Tac-Toe", "New Game")
        self.write("m\n")
        self.see_windows("Tic-Tac-Toe")

        self.press("ctrl+y")
        self.change("Mia")
        self.write("m\n")
        self.see_windows("Tic-Tac-Toe")
        self.game.quit()
        self.assertEqual([person["name"] for person in self.game.stored(PLAYERS)["players"]],
                         ["Mia"])

    def test_two_who_were_merged_are_not_offered_against_each_other(self):
        self.game.set_preferences(two_players="true", name_one="'Ann'", name_two="'Ben'")
        for earlier, second in [(["Ann"], "Player 2"), (["Ann", "Player 2"], "Frog")]:
            self.game.store(PLAYERS, {"version": 1, "players": [
                {"name": "Ben", "face": "fox"},
                *({"name": name, "became": "Ben"} for name in earlier)]})
            self.game.launch("--new-game")
            self.start()
            self.see(f"Score: Ben 0, {second} 0, draws 0")
            self.game.quit()
        self.assertEqual(self.person("Frog")["face"], "frog")

    def test_play_again_asks_for_another_player_after_the_two_were_merged(self):
        self.game.store(PLAYERS, {"version": 1, "players": [
            {"name": "Ben", "face": "fox"}, {"name": "Ann", "became": "Ben"}]})
        self.resume(X_WINS)
        self.game.click("Play Again")
        self.see_windows("Tic-Tac-Toe", "New Game")

    def test_the_faces_that_others_have_are_pale_but_can_be_chosen(self):
        def is_pale(animal):
            box = self.game.extents(self.see(animal, BUTTON))
            return all(contrast(colour, (255, 255, 255)) < 3
                       for colour, _ in Picture(box).colours(box))

        self.game.store(PLAYERS, {"version": 1, "players": [
            {"name": "Mia", "face": "panda"}, {"name": "Leo", "face": "frog"}]})
        self.record(("Mia", "Leo", X_WINS))
        self.resume(x="Mia", o="Leo")
        self.press("ctrl+y")
        self.change("Leo")
        self.eventually(lambda: [is_pale(name) for name in ("Panda", "Frog", "Penguin")],
                        [True, False, False])
        self.choose("Panda")
        self.eventually(lambda: is_pale("Panda"), False)

    def test_an_unnamed_player_is_not_given_a_known_players_face(self):
        self.game.store(PLAYERS, {"version": 1, "players": [{"name": "Mia", "face": "frog"}]})
        self.game.launch("--new-game")
        self.choose("Two Players")
        self.start()
        self.see("Score: Player 1 0, Player 2 0, draws 0")
        self.game.quit()
        self.assertEqual([self.person(name)["face"] for name in ("Player 1", "Mia", "Player 2")],
                         ["fox", "frog", "panda"])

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
