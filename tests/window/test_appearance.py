"""Light, dark and high contrast, judged by the pixels on the screen."""

import re

from case import LABEL, LAST, O_WINS, TRAP, X_WINS, WindowTest, containing, main
from driver import BUTTON, SQUARE, make_match
from pixels import Picture, contrast, luminance
from portal import Portal

NO_PREFERENCE, DARK, LIGHT = range(3)
WOOD = (0xe7, 0xc7, 0x9c)
# Those of its colours that no face has.
CONFETTI = {(0x62, 0xa0, 0xea), (0xc0, 0x61, 0xcb)}
SOME_BOARDS_WON = "65 86 67 73 29 59 47 33 87 61 72 25 45 34 92 84 63 88 55 85 57 41 13 37 82 16"


class Style(WindowTest):
    def picture(self):
        return Picture(self.game.geometry(self.game.window()))

    def is_dark(self):
        x, y, _, height = self.game.geometry(self.game.window())
        return luminance(self.picture().at(x + 10, y + height // 2)) < 0.2

    def squares_have_edges(self):
        x, y, width, _ = self.game.extents(self.game.square(1, 1))
        picture = self.picture()
        return contrast(picture.at(x + width // 2, y), picture.at(x + width // 2, y + 8)) >= 3

    def beside_square(self, row, column):
        """The colour between it and the next in its row."""
        x, y, width, height = self.game.extents(self.game.square(row, column))
        return self.picture().at(x + width + 4, y + height // 2)

    def test_it_follows_the_portal_as_that_changes(self):
        portal = self.enterContext(Portal(color_scheme=DARK))
        self.resume()
        self.eventually(self.is_dark, True)
        for scheme in (LIGHT, DARK, NO_PREFERENCE):
            portal.set("color-scheme", scheme)
            self.eventually(self.is_dark, scheme == DARK)
        self.assertFalse(self.squares_have_edges())
        self.assertEqual(self.beside_square(1, 1), WOOD)
        portal.set("contrast", 1)
        self.eventually(self.squares_have_edges, True)
        self.assertGreater(luminance(self.beside_square(1, 1)), 0.9)

    def test_the_lit_board_is_the_brightest_in_both_styles(self):
        def is_brightest():
            boxes = self.boxes(self.game.widgets(SQUARE, BUTTON))
            picture = self.picture()
            side = boxes[2][0] + boxes[2][2] - boxes[0][0]
            light = [luminance(picture.colours((*boxes[row * 9 + column][:2], side, side))[0][0])
                     for row in (0, 3, 6) for column in (0, 3, 6)]
            return light.pop(2) > max(light)

        portal = self.enterContext(Portal(color_scheme=LIGHT))
        self.resume(SOME_BOARDS_WON, board="ultimate")
        self.assertEqual(self.playable()[0], "17")
        self.eventually(is_brightest, True)
        portal.set("color-scheme", DARK)
        self.eventually(self.is_dark, True)
        self.eventually(is_brightest, True)

    def confetti_in(self, areas):
        picture = self.picture()
        return {colour for area in areas for colour, _ in picture.colours(area)} & CONFETTI

    def test_gold_and_confetti_are_for_a_person_and_cover_nothing(self):
        def is_gold(row):
            red, green, blue = self.beside_square(row, 1)
            return red > 240 and green > 210 and blue < 130

        self.resume("11 21 12 22")
        window = [self.game.geometry(self.game.window())]
        self.press("9")
        self.see("Ann wins!")
        self.eventually(lambda: is_gold(1), True)
        self.eventually(lambda: self.confetti_in(window), CONFETTI)
        first, *_, last = self.boxes(self.game.widgets(SQUARE, BUTTON))
        side = last[0] + last[2] - first[0]
        words = self.boxes([self.see("Ann wins!", LABEL)])
        self.assertEqual(self.confetti_in([(*first[:2], side, side), *words]), set())
        self.game.quit()

        self.resume(O_WINS[:-3], o="hard")
        self.see("Hard Computer wins!")
        self.eventually(lambda: self.beside_square(2, 1) == WOOD, False)
        self.assertFalse(is_gold(2))
        self.assertEqual(self.confetti_in(window), set())

    def test_the_faint_mark_follows_the_pointer(self):
        self.resume()
        area = self.game.extents(self.game.square(2, 2))
        x, y = self.game.centre(self.game.square(2, 2))

        def middle():
            return Picture(area).at(x, y)

        empty = middle()
        self.game.point_at(self.game.square(2, 2))
        self.eventually(lambda: middle()[2] - middle()[0] > 20, True)
        self.assertLess(contrast(middle(), empty), 2)

    def faint_text(self):
        """Labels of the newest window that fall short of WCAG AA, which exempts disabled ones."""
        def is_exempt(widget):
            return widget.parent is not None and (
                (widget.role in BUTTON and not widget.has("sensitive")) or is_exempt(widget.parent))

        def is_scrolled_away(box, widget):
            if widget.role == "scroll pane":
                _, y, _, height = panes[widget.path]
                return box[1] + box[3] > y + height
            return widget.parent is not None and is_scrolled_away(box, widget.parent)

        labels = [widget for widget in self.game.look().children[-1].descendants()
                  if widget.role in LABEL and widget.name.strip() and not is_exempt(widget)]
        boxes = self.boxes(labels)
        panes = {pane.path: self.game.extents(pane)
                 for pane in self.game.widgets(role=["scroll pane"])}
        picture = self.picture()
        faint = []
        for label, box in zip(labels, boxes):
            if box[2] > 0 and not is_scrolled_away(box, label):
                (background, _), *others = picture.colours(box)
                best = max([contrast(background, colour) for colour, _ in others], default=1)
                faint += [(label.name, round(best, 2))] if best < 4.5 else []
        return faint

    def faint_marks(self):
        squares = self.game.widgets(re.compile(r"^Row .*: [XO]|suggested$"), BUTTON)
        boxes = self.boxes(squares)
        picture = self.picture()
        faint = []
        for square, (x, y, side, _) in zip(squares, boxes):
            # This holds the mark, and not the edge of a band.
            (background, _), *others = picture.colours_around(x + side // 2, y + side // 2,
                                                              side // 3)
            # The rarer colours are the smoothing at a stroke's edge.
            worst = min([contrast(background, colour) for colour, count in others
                         if count > side * side / 100], default=1)
            faint += [(square.name, round(worst, 2))] if worst < 3 else []
        return faint

    def check(self, sign, marks=True):
        self.see(sign)
        self.eventually(self.faint_text, [])
        if marks:
            self.eventually(self.faint_marks, [])

    def check_every_view(self, scheme):
        self.enterContext(Portal(color_scheme=scheme))
        # At twice the size, even the thinnest letter has pixels of its full colour.
        self.game.env["GDK_SCALE"] = "2"
        self.game.store("matches/1.json", make_match(X_WINS))
        self.game.store(LAST, make_match(TRAP))
        self.resume("11 12 22 33 31 21")
        self.eventually(self.is_dark, scheme == DARK)
        self.check("Ann’s turn")

        self.press("ctrl+n")
        self.see("Start")
        self.write("a" * 41)
        self.check(containing("at most 40"), marks=False)
        self.press("Escape")
        self.see_windows("Tic-Tac-Toe")

        self.press("9")
        self.check("Ann wins!")
        self.press("ctrl+r", "d")
        self.game.click("Hint")
        self.check(containing("The dashed square"))
        self.press("ctrl+y")
        self.check("Record: Ann 2, Ben 0, draws 0, Classic", marks=False)
        self.press("Escape", "Escape", "ctrl+l")
        self.check("Block, 0 of 3 stars", marks=False)
        self.press("Return")
        self.check("Your move")

    def test_contrast_in_the_light_style(self):
        self.check_every_view(LIGHT)

    def test_contrast_in_the_dark_style(self):
        self.check_every_view(DARK)


if __name__ == "__main__":
    main(screen=(1000, 1700))
