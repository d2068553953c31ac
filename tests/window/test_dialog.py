"""The New Game dialog."""

import re

from case import CURRENT, ENTRY, LABEL, WindowTest, containing, main
from driver import BUTTON

DEFAULTS = ["One Player", "Easy", "Classic", "Coin Toss", "Play as X"]
OPTIONS = ["Two Players", "Medium", "Ultimate", "Take Turns", "Play as O"]
SAME = "The two players need different names"
UNSEEN = "A name needs a character that can be seen"
WARNING = "Start ends the match that is under way."


class Dialog(WindowTest):
    def test_the_first_launch_asks_and_closing_starts_with_the_defaults(self):
        self.game.launch()
        self.see_windows("Tic-Tac-Toe", "New Game")
        self.assertEqual(self.chosen(), DEFAULTS)
        self.assertEqual(self.text_of("Your name"), "")
        self.see_no(WARNING)

        self.choose("Hard")
        self.press("Escape")
        self.see_windows("Tic-Tac-Toe")
        self.see("Score: Player 1 0, Easy Computer 0, draws 0")
        self.game.play(self.wait_for_turn()[0])

        self.restart()
        self.see("Score: Player 1 0, Easy Computer 0, draws 0")
        self.see_windows("Tic-Tac-Toe")

    def test_choices_are_remembered_over_a_restart(self):
        choices = ["One Player", "Medium", "5×5", "Take Turns", "Play as O"]
        self.game.launch()
        self.choose(*choices[1:])
        self.game.click("Your name", ENTRY)
        self.write("Cleo\n")
        self.see("Score: Medium Computer 0, Cleo 0, draws 0")
        self.see_windows("Tic-Tac-Toe")

        self.game.quit()
        self.game.launch("--new-game")
        self.see("Start")
        self.assertEqual(self.chosen(), choices)
        self.assertEqual(self.text_of("Your name"), "Cleo")

    def see_enter_refused(self):
        """GTK shows the default button pressed for a quarter of a second before it clicks."""
        self.press("Return")
        self.let_time_pass(0.5)
        self.see_windows("Tic-Tac-Toe", "New Game")

    def test_bad_names_are_explained_and_blank_ones_filled_in(self):
        self.game.launch()
        self.choose("Two Players", "Take Turns")
        self.game.click("Player one", ENTRY)
        self.write("Ann\t ann")
        self.see_enter_refused()
        self.see(SAME, LABEL)
        self.assertIn("different names", self.see("Player two", ENTRY).description)

        self.press("ctrl+a")
        self.write("b" * 41)
        self.see_enter_refused()
        self.see("A name can have at most 40 characters", LABEL)
        self.game.click("Start")
        self.see_focus("Player two")
        self.see_windows("Tic-Tac-Toe", "New Game")
        self.assertIsNone(self.game.stored(CURRENT))

        self.press("ctrl+a", "BackSpace", "shift+Tab", "ctrl+a", "space")
        self.game.wait_until_gone(containing("A name can"))
        self.start()
        self.see("Score: Player 1 0, Player 2 0, draws 0")
        self.see("Player 1 goes first")

    def test_invisible_characters_make_no_name_and_no_difference(self):
        self.ignore_leaks("the background of a selection that has no width")
        self.game.set_preferences(two_players="true")
        self.resume("22", x="\u200b", o="Ann\u2060")
        self.see_marks("....X....")
        self.press("ctrl+n")
        self.see_focus("Player one")
        self.write("Ann\t")
        for name, problem in [("\u200b", UNSEEN), ("Ann\u200b", SAME), ("\u00ad", UNSEEN),
                              ("A\u00adnn", SAME), ("\u2060 \u2060", UNSEEN)]:
            self.game.find("Player two", ENTRY).queryEditableText().setTextContents(name)
            self.see(problem, LABEL)
            self.see_enter_refused()
        self.press("Escape")
        self.see_windows("Tic-Tac-Toe")
        self.see_marks("....X....")

    def test_the_choice_follows_the_focus(self):
        self.game.set_preferences(level="'medium'")
        self.game.launch()
        self.tab_to(re.compile("^(Buddy|Easy|Medium|Hard)$"))
        self.tab_to("Hard", "Right")
        self.tab_to("Easy", "Left")
        self.press("Return")
        self.see_windows("Tic-Tac-Toe")
        self.see("Score: Player 1 0, Easy Computer 0, draws 0")

    def test_buddy_the_starters_and_the_goal_reach_the_match(self):
        def stored(*keys):
            match = self.game.stored(CURRENT) or {}
            return [match.get(key) for key in keys]

        self.game.launch()
        self.see_focus("Your name")
        self.write("Buddy")
        self.choose("Buddy", "I Go First", "Play as O")
        self.start()
        self.eventually(lambda: stored("players", "starter", "first", "goal"),
                        [{"x": {"computer": "buddy", "step": 1}, "o": {"name": "Buddy"}},
                         "person", "o", None])

        self.press("ctrl+n")
        self.choose("Two Players")
        self.eventually(lambda: "Coin Toss" in self.chosen(), True)
        self.choose("Loser Starts", "First to 5")
        self.see_no("I Go First")
        self.start()
        self.eventually(lambda: stored("starter", "goal"), ["loser", 5])

        self.game.quit()
        self.game.launch("--new-game")
        self.see("Start")
        self.assertEqual(self.chosen(), ["Two Players", "Classic", "Loser Starts", "First to 5"])

        # Each kind of match keeps the rule that is its own.
        self.choose("One Player")
        self.eventually(lambda: "I Go First" in self.chosen(), True)
        self.choose("Take Turns", "Two Players")
        self.eventually(lambda: "Loser Starts" in self.chosen(), True)

    def test_large_text_gives_every_option_room_in_proportion(self):
        def widths(points):
            self.set_gtk_settings(gtk_font_name=f"Cantarell {points}")
            self.game.launch("--new-game")
            boxes = self.boxes([self.see(option, BUTTON) for option in OPTIONS])
            self.game.quit()
            return [width for _, _, width, _ in boxes]

        for option, ordinary, large in zip(OPTIONS, widths(11), widths(22)):
            self.assertGreaterEqual(large, 1.8 * ordinary, option)

    def test_cancelling_leaves_the_match_that_start_would_end(self):
        self.resume("22 11", score={"x": 1, "o": 2, "draws": 3})
        before = self.files()
        self.game.click("New Game")
        self.see(WARNING)
        self.choose("Ultimate")
        self.game.click("Close")
        self.see_windows("Tic-Tac-Toe")
        self.see("Score: Ann 1, Ben 2, draws 3")
        self.see_marks("O...X....")
        self.assertEqual(self.files(), before)

        self.press("ctrl+n")
        self.see("Start")
        self.assertEqual(self.chosen(), DEFAULTS)
        self.choose("Two Players")
        self.start()
        self.see(re.compile("^Player [12] goes first$"))
        self.see_marks(".........")
        self.see_stored(CURRENT, "")
        self.assertEqual(self.history(), [])

    def test_invalid_settings_give_the_defaults(self):
        self.game.set_preferences(two_players="'maybe'", level="'impossible'", board=7, mark="'z'",
                                  starter="((", window_width=-5, window_height="'x'")
        self.game.launch()
        self.see("Start")
        self.assertEqual(self.chosen(), DEFAULTS)
        self.assertEqual(self.game.geometry(self.game.window("Tic-Tac-Toe"))[2:], (400, 640))
        self.start()
        self.see("Score: Player 1 0, Easy Computer 0, draws 0")


if __name__ == "__main__":
    main()
