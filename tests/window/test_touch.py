"""Real touches, on a screen of 360×720. ./dev test-touch runs these, since they need Xorg."""

import time

from accessibility import read_extents
from case import (CURRENT, ENTRY, LABEL, MENU_ITEM, TRAP, X_WINS, WindowTest, board_after,
                  containing, main)
from desktop import run, wait_for
from driver import BUTTON
from pixels import Picture
from test_learn import finishing_cell
from touchscreen import Touchscreen

SCREEN = (360, 720)
X_BLUE = (0x1C, 0x71, 0xD8)
O_ORANGE = (0xC6, 0x46, 0x00)
# How far from its middle a finger hides the screen. The hand hides all that lies below.
FINGER = 22
# Longer than a finger takes to count as resting.
REST = 2.2


class Touch(WindowTest):
    def setUp(self):
        super().setUp()
        self.game.set_preferences(window_maximized="true")

    def tearDown(self):
        for finger in list(self.desktop.down):
            self.desktop.lift(finger)
        super().tearDown()

    def box(self, square):
        return self.game.extents(self.game.square(int(square[0]), int(square[1])))

    def middle(self, square):
        x, y, width, height = self.box(square)
        return x + width // 2, y + height // 2

    def tap(self, button, role=BUTTON):
        self.desktop.tap(self.game.centre(self.see(button, role)))

    def tap_item(self, item):
        """GTK 4.8 knows where an item is within its menu, but not where the menu is."""
        _, item_y, _, item_height = read_extents(self.game.bus_name, self.see(item, MENU_ITEM).path)
        _, menu_y, _, menu_height = read_extents(self.game.bus_name,
                                                 self.see(containing(""), ["menu"]).path)
        main_window = self.game.window("Tic-Tac-Toe")
        popup = wait_for(lambda: set(run("xdotool", "search", "--onlyvisible", "--pid",
                                         self.game.process.pid).split()) - {main_window},
                         "the menu's window").pop()
        x, y, width, height = self.game.geometry(popup)
        top = y + (height - menu_height) // 2
        self.desktop.tap((x + width // 2, top + item_y - menu_y + item_height // 2))

    def play(self, moves):
        for move in moves.split():
            wait_for(lambda: move in self.playable(), f"{move} to be playable")
            self.desktop.tap(self.middle(move))
            wait_for(lambda: move not in self.squares_called(": empty"), f"a mark on {move}")

    def see_no_entry_focused(self):
        """A focused entry is what calls up the on-screen keyboard."""
        self.wait_for_keyboard()
        self.assertEqual([each.name for each in self.game.widgets(role=ENTRY)
                          if each.has("focused")], [])

    def is_bare(self, square):
        """Whether it has no ring and no mark, however faint."""
        x, y, width, height = self.box(square)
        across = (x + 1, y + height // 3, width - 2, height // 3)
        return len(Picture(across).colours(across)) == 1

    def count_above(self, point, colour):
        """The pixels of this colour that a finger at this point leaves in sight."""
        area = (0, 0, SCREEN[0], point[1] - FINGER)
        return dict(Picture(area).colours(area)).get(colour, 0)


class Board(Touch):
    def test_a_tap_leaves_no_ring_and_no_faint_mark(self):
        self.resume()
        self.play("22")
        self.tap("Undo")
        self.see_marks(board_after(""))
        wait_for(lambda: self.is_bare("22"), "a bare square")

        self.play(X_WINS)
        self.see_focus("Play Again")
        self.tap("Play Again")
        self.see_marks(board_after(""))
        wait_for(lambda: all(map(self.is_bare, ("13", "22"))), "a bare board")

    def test_a_tap_puts_the_keyboards_ring_away(self):
        self.resume()
        self.press("Left")
        wait_for(lambda: not self.is_bare("21"), "the ring")
        self.play("33")
        self.tap("Undo")
        self.see_marks(board_after(""))
        wait_for(lambda: all(map(self.is_bare, ("21", "33"))), "a bare board")

    def test_fingers_that_are_down_together_make_one_move(self):
        self.resume()
        for finger, point in enumerate([self.middle(each) for each in ("11", "12", "13")], 1):
            self.desktop.land(point, finger)
        for finger in (1, 2, 3):
            self.desktop.lift(finger)
        self.play("33")
        self.see_stored(CURRENT, "11 33")

    def test_a_resting_finger_neither_plays_nor_blocks(self):
        self.resume()
        self.desktop.land(self.middle("31"), finger=2)
        time.sleep(REST)
        self.desktop.lift(finger=2)
        self.play("11")
        self.see_stored(CURRENT, "11")

        self.desktop.land(self.middle("33"), finger=2)
        wait_for(lambda: not self.is_bare("33"), "the preview")
        wait_for(lambda: self.is_bare("33"), "the finger to rest")
        self.play("22 33")
        self.desktop.lift(finger=2)
        self.play("12")
        self.see_stored(CURRENT, "11 22 33 12")

    def test_a_resting_finger_blocks_nothing_across_the_boards_edge(self):
        self.resume("11")
        self.desktop.land(self.middle("33"), finger=2)
        time.sleep(REST)
        self.tap("Undo")
        self.see_stored(CURRENT, "")
        self.desktop.lift(finger=2)

        self.desktop.land((2, self.middle("21")[1]), finger=2)
        time.sleep(REST)
        self.play("22")
        self.tap("Undo")
        self.see_marks(board_after(""))
        self.play("12")
        self.desktop.lift(finger=2)
        self.play("33")
        self.see_stored(CURRENT, "12 33")

    def test_the_mark_and_its_destination_show_clear_of_the_finger(self):
        # X is to play in the middle board. Its bottom row sends O to where the hand is.
        self.resume("11 22", board="ultimate")
        point = self.middle("65")
        blue, orange = (self.count_above(point, colour) for colour in (X_BLUE, O_ORANGE))

        def is_shown():
            # A slow machine must not let the finger rest.
            self.desktop.slide((point[0] + 14, point[1]))
            self.desktop.slide(point)
            return (self.count_above(point, X_BLUE) > blue + 100
                    and self.count_above(point, O_ORANGE) > orange + 50)

        self.desktop.land(point)
        wait_for(is_shown, "the preview")
        self.assertTrue(is_shown())
        self.desktop.slide(self.middle("44"))
        self.desktop.lift()
        self.see_stored(CURRENT, "11 22 44")

    def test_sliding_changes_the_square_and_off_the_board_nothing_is_played(self):
        self.resume(board="ultimate")
        start, end, corner = map(self.middle, ("55", "56", "91"))
        self.desktop.land(corner)
        self.desktop.slide((corner[0], corner[1] + 45))
        self.desktop.lift()

        self.desktop.land(start)
        self.desktop.slide(end)
        self.desktop.lift()
        self.see_stored(CURRENT, "56")

    def test_a_gap_belongs_to_the_nearest_square(self):
        self.resume(board="ultimate")
        x, y, width, height = self.box("53")
        self.desktop.tap((x + width + 2, y + height // 2))
        self.see_stored(CURRENT, "53")


class Controls(Touch):
    def test_a_button_of_the_replay_is_44_px_to_hit(self):
        self.resume(TRAP)
        self.tap("Replay")
        x, y = self.game.centre(self.see("Next Move", BUTTON))
        for step, point in enumerate([(x - 21, y), (x + 21, y), (x, y - 21), (x, y + 21)], 1):
            self.desktop.tap(point)
            self.see_step(step)

    def test_the_nearest_triangle_wins(self):
        self.resume(TRAP, x="hard")
        self.tap("Replay")
        self.see("Go to Deciding Move")
        x, y, width, height = self.game.extents(self.see("Graph of who was ahead"))
        for point in [(x + width * 2 // 7 + 30, y + height - 6), (x, y + height + 10)]:
            self.desktop.tap(point)
            self.see_step(2)
            self.tap("Previous Move")
            self.see_step(1)

    def test_new_game_explains_the_level_and_the_helper_in_sight(self):
        self.game.launch()
        self.tap("Easy")
        self.see("Plays anywhere. Good for learning.", LABEL)
        self.tap(containing("Helper"))
        self.see(containing("Look again"), LABEL)

    def test_a_dialog_that_a_finger_opened_focuses_no_entry(self):
        self.resume(x="Player 1", o="Player 2")
        self.tap("New Game")
        self.see("Start")
        self.see_no_entry_focused()
        self.tap("Two Players")
        self.tap("Choose player two")
        self.see("Add Player", BUTTON)
        self.see_no_entry_focused()
        self.tap("Add Player")
        self.see_windows("Tic-Tac-Toe", "New Game")
        self.see_no_entry_focused()

        self.tap("Player one", ENTRY)
        self.see_focus("Player one")

    def test_the_first_launch_focuses_no_entry(self):
        self.game.launch()
        self.see("Start")
        self.see_no_entry_focused()


class ByTouchAlone(Touch):
    def play_a_match(self, board):
        self.game.launch()
        self.tap("Easy")
        self.tap(containing(board))
        self.tap("Start")
        self.see_windows("Tic-Tac-Toe")
        while True:
            wait_for(lambda: self.playable() or self.game.widgets("Play Again"), "a turn")
            if self.game.widgets("Play Again"):
                break
            self.play(self.wait_for_turn()[0])
        wait_for(self.history, "the match to be recorded")

    def test_a_classic_match_and_its_replay(self):
        self.play_a_match("Classic")
        marks, last = self.game.marks(), len(self.history()[0].split())
        self.tap("Replay")
        self.tap("Next Move")
        self.see_step(1)

        x, y, width, height = self.game.extents(self.see("Move", ["slider"]))
        self.desktop.land((x + width // 2, y + height // 2))
        self.desktop.slide((x + width * 3 // 4, y + height // 2))
        self.desktop.slide((x + width - 2, y + height // 2))
        self.see_step(last)
        self.desktop.lift()
        self.see_marks(marks)
        self.tap("Previous Move")
        self.see_step(last - 1)
        self.tap("Back")
        self.see("Play Again")

    def test_a_match_on_five_by_five(self):
        self.play_a_match("5")
        self.assertEqual(len(self.game.marks()), 25)

    def test_an_ultimate_match(self):
        self.play_a_match("Ultimate")
        self.assertEqual(len(self.game.marks()), 81)

    def test_a_lesson(self):
        self.resume()
        self.tap("Learn")
        self.tap("Block, 0 of 3 stars")
        self.tap("Skip")
        for number in range(1, 6):
            self.see(f"Puzzle {number} of 5")
            self.see("Your move")
            cell = finishing_cell(self.game.marks(), "O")
            self.play(f"{cell // 3 + 1}{cell % 3 + 1}")
            self.see("You found it!")
            self.tap("Next")
        self.see("Block, 3 of 3 stars", BUTTON)

    def test_a_players_page_and_the_match_that_waits(self):
        self.resume("11 22", x="Leo", o="easy")
        self.tap("Leo’s page")
        self.tap("Blocker, not yet")
        self.see(containing("Blocker"), LABEL)
        self.tap("Add")
        self.see("Add Player", BUTTON)
        self.see_no_entry_focused()
        self.tap("Owl")
        self.tap("Add Player")
        self.see_windows("Tic-Tac-Toe")
        self.tap("Play")
        self.see(containing("Score: Owl 0"))

        self.tap("Owl’s page")
        self.tap("Leo")
        self.tap("Play")
        self.see_marks(board_after("11 22"))
        self.tap("New Game")
        self.tap("Continue")
        self.see_windows("Tic-Tac-Toe")
        self.play("33")

    def test_the_menu_and_for_grown_ups(self):
        self.resume(X_WINS)
        self.tap("Main Menu")
        self.tap_item("For Grown-Ups")
        self.tap("Ben")
        self.tap("Change Name or Picture…")
        self.see("Save", BUTTON)
        self.see_no_entry_focused()
        self.tap("Close")
        self.see_windows("Tic-Tac-Toe")
        self.tap("Remove Player…")
        self.tap("Remove")
        self.see(containing("Player removed: Ben"))
        self.tap("Undo")
        self.see("Ben", BUTTON)

    def test_a_finger_scrolls_learn_without_opening_a_lesson(self):
        self.resume()
        self.tap("Learn")
        first = self.see("Block, 0 of 3 stars", BUTTON)
        x, y = self.game.centre(first)
        self.desktop.land((x, y))
        for up in range(20, 120, 20):
            self.desktop.slide((x, y - up))
        wait_for(lambda: self.game.centre(first)[1] < y - 40, "the path to scroll")
        self.desktop.lift()
        self.tap("Back")
        self.see("Hint", BUTTON)


if __name__ == "__main__":
    main(screen=SCREEN, kind=Touchscreen)
