"""A sticker is earned with real clicks, and is still there after a restart."""

from case import WindowTest, main


class Stickers(WindowTest):
    def test_a_sticker_is_earned_once_and_kept_across_a_restart(self):
        self.resume("11 21 12 22", starter="turns")
        self.game.play("13")
        self.see("New sticker: First Win")

        self.restart()
        self.see("Ann wins!")
        self.see_no("New sticker: First Win")
        self.game.click("Ann’s page")
        self.see("Blocker, not yet")
        self.game.click("First Win, earned")
        self.see_step(5)

    def test_a_new_sticker_opens_its_owners_page_by_keyboard(self):
        self.resume("11 21 12 22 33")
        self.game.play("23")
        self.see("New sticker: First Win")
        self.tab_to("New sticker: First Win")
        self.press("Return")
        self.see("First Win, earned")
        self.assertIn("Ben", self.chosen())


if __name__ == "__main__":
    main()
