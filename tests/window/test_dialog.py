"""The New Game dialog."""

import re

from case import ENTRY, WindowTest, main

DEFAULTS = ["One Player", "Buddy", "Classic", "Coin Toss", "Play as X"]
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
        self.see("Score: Player 1 0, Buddy 0, draws 0")
        self.game.play(self.wait_for_turn()[0])

        self.restart()
        self.see("Score: Player 1 0, Buddy 0, draws 0")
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

    def test_the_choice_follows_the_focus(self):
        self.game.set_preferences(level="'medium'")
        self.game.launch()
        self.tab_to(re.compile("^(Buddy|Easy|Medium|Hard)$"))
        self.tab_to("Hard", "Right")
        self.tab_to("Easy", "Left")
        self.press("Return")
        self.see_windows("Tic-Tac-Toe")
        self.see("Score: Player 1 0, Easy Computer 0, draws 0")

    def test_invalid_settings_give_the_defaults(self):
        self.game.set_preferences(two_players="'maybe'", level="'impossible'", board=7, mark="'z'",
                                  starter="((", window_width=-5, window_height="'x'")
        self.game.launch()
        self.see("Start")
        self.assertEqual(self.chosen(), DEFAULTS)
        self.assertEqual(self.game.geometry(self.game.window("Tic-Tac-Toe"))[2:], (400, 640))
        self.start()
        self.see("Score: Player 1 0, Buddy 0, draws 0")


if __name__ == "__main__":
    main()
