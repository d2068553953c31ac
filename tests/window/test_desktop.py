"""The game among other things: keyboard layouts, themes, double clicks and the browser."""

import shutil

from case import APP_ID, CURRENT, LAST, MENU_ITEM, TRAP, WindowTest, harness, main
from desktop import run, wait_for
from driver import BUTTON, SQUARE, make_match
from pixels import Picture, contrast, luminance

# Keys by their place on a US keyboard, whatever the layout makes of them.
CTRL, SHIFT, FIVE, SEVEN, W, R, D, Z, N = 37, 50, 14, 16, 25, 27, 40, 52, 57
Q, SLASH = 24, 61


class Layouts(WindowTest):
    def use_layout(self, layout):
        self.addCleanup(run, "setxkbmap", "us")
        run("setxkbmap", layout)

    def test_letters_work_where_russian_is_the_only_layout(self):
        self.use_layout("ru")
        self.game.store(LAST, make_match(TRAP))
        self.resume("22 11")
        self.press(f"{CTRL}+{Z}")
        self.see_marks("....X....")
        self.press(f"{CTRL}+{SHIFT}+{Z}")
        self.see_marks("O...X....")
        self.press(f"{CTRL}+{N}")
        self.see_windows("Tic-Tac-Toe", "New Game")
        self.press(f"{CTRL}+{W}")
        self.see_windows("Tic-Tac-Toe")
        self.press(f"{CTRL}+{R}")
        self.see_step(0)
        self.press(f"{D}")
        self.see_step(2)

    def test_shortcuts_work_where_a_layout_has_punctuation_in_their_place(self):
        self.use_layout("gr")
        self.resume()
        self.game.quit(f"{CTRL}+{Q}")

        self.use_layout("il")
        self.resume()
        self.press(f"{CTRL}+{N}")
        self.see_windows("Tic-Tac-Toe", "New Game")
        self.press(f"{CTRL}+{W}")
        self.see_windows("Tic-Tac-Toe")
        self.use_layout("ara")
        self.press(f"{CTRL}+{SHIFT}+{SLASH}")
        self.see_windows("Tic-Tac-Toe", "Keyboard Shortcuts")
        self.use_layout("il")
        self.wait_for_keyboard()
        self.game.quit(f"{CTRL}+{Q}")

    def test_a_latin_layout_keeps_its_letters_where_it_has_them(self):
        self.use_layout("us(dvorak)")
        self.resume("22")
        self.press(f"{CTRL}+{Q}", f"{CTRL}+{W}", f"{CTRL}+{SLASH}")  # Ctrl+' Ctrl+, Ctrl+Z
        self.see_marks(".........")

    def test_shortcuts_work_while_the_menu_is_open(self):
        self.resume()
        self.press("F10")
        self.see("History", MENU_ITEM)
        self.press("F1")
        self.see_windows("Tic-Tac-Toe", "How to Play")
        self.see_no("History", MENU_ITEM)
        self.press("Escape")
        self.see_windows("Tic-Tac-Toe")
        self.press("F10")
        self.see("History", MENU_ITEM)
        self.game.quit("ctrl+q")

    def test_the_top_row_plays_with_or_without_shift(self):
        for layout in ("fr", "cz"):
            with self.subTest(layout):
                self.use_layout(layout)
                self.resume()
                self.press(f"{FIVE}", f"{SHIFT}+{SEVEN}")
                self.see_stored(CURRENT, "22 11")
                self.game.quit()

    def test_the_shortcuts_window_lists_closing_and_redo(self):
        self.resume()
        self.press("ctrl+question")
        self.see("Ctrl+W")
        self.see("Shift+Ctrl+Z")


class Clicks(WindowTest):
    def test_the_mouses_back_button_goes_back(self):
        self.resume(TRAP)
        self.game.click("Replay")
        self.game.point_at(self.see("Move", ["slider"]))
        run("xdotool", "click", 8)
        self.see("Play Again")

    def test_the_back_button_leaves_no_page_that_is_under_a_dialog(self):
        self.game.set_preferences(window_width=1200, window_height=900)
        self.resume(TRAP)
        self.game.click("Replay")
        back = self.game.centre(self.see("Back", BUTTON))
        self.press("F1")
        self.see_windows("Tic-Tac-Toe", "How to Play")
        run("xdotool", "mousemove", *back, "click", 8)
        self.move_focus(self.focus(), "Tab")
        self.see_windows("Tic-Tac-Toe", "How to Play")
        self.see("Move", ["slider"])

    def test_a_double_click_on_start_plays_no_move(self):
        self.set_gtk_settings(gtk_double_click_time=30000)
        self.game.set_preferences(two_players="true", window_width=900, window_height=1000)
        self.game.launch()
        x, y = self.game.centre(self.see("Start", BUTTON))
        squares = self.game.widgets(SQUARE, BUTTON)
        left, top, side, _ = self.boxes(squares)[-2]
        dialog = self.game.window("New Game")
        dialog_x, dialog_y, _, _ = self.game.geometry(dialog)
        run("xdotool", "windowmove", "--sync", dialog,
            dialog_x + left + side // 2 - x, dialog_y + top + side // 2 - y)

        self.start()
        run("xdotool", "click", 1)
        self.game.play("11")
        self.see_stored(CURRENT, "11")


class Themes(WindowTest):
    def check_dark(self, **settings):
        """With the menu open, which is where GTK's own theme shows the most."""
        self.set_gtk_settings(**settings)
        self.resume()
        area = self.game.geometry(self.game.window())
        board = self.game.extents(self.game.square(1, 3))
        closed = Picture(board).data
        self.press("F10")
        self.see("History", ["menu item"])
        wait_for(lambda: Picture(board).data != closed, "the menu to be drawn over the board")
        bright = sum(count for colour, count in Picture(area).colours(area)
                     if luminance(colour) > 0.5)
        self.assertLess(bright / (area[2] * area[3]), 0.08)

    def test_a_dark_theme_that_is_not_installed_makes_everything_dark(self):
        self.check_dark(gtk_theme_name="Mint-Y-Dark")

    def test_so_does_preferring_the_dark_theme(self):
        self.check_dark(gtk_application_prefer_dark_theme=1)

    def test_the_contrast_setting_of_newer_gtk_is_followed(self):
        def squares_have_edges():
            x, y, width, _ = self.game.extents(self.game.square(1, 1))
            picture = Picture(self.game.geometry(self.game.window()))
            return contrast(picture.at(x + width // 2, y), picture.at(x + width // 2, y + 8)) >= 3

        self.resume()
        version = self.game.toolkit_version()
        self.assertFalse(squares_have_edges())
        self.game.quit()
        self.set_gtk_settings(**{"gtk_interface_contrast": "more"} if version >= (4, 20)
                              else {"gtk_theme_name": "HighContrast"})
        self.resume()
        self.eventually(squares_have_edges, True)


class Surroundings(WindowTest):
    def test_the_menu_opens_on_the_screen_while_its_button_is_off_it(self):
        def menu_is_whole_and_on_the_screen():
            windows = run("xdotool", "search", "--onlyvisible", "--pid", self.game.process.pid)
            return any(200 < width <= 1280 - x and 300 < height <= 1024 - y and min(x, y) >= 0
                       for x, y, width, height in map(self.game.geometry,
                                                      set(windows.split()) - {window}))

        self.resume()
        window = self.game.window()
        # From 4.18 on the placing is left to GTK, which cuts short a menu from above the screen.
        above = [(100, -300)] if self.game.toolkit_version() < (4, 18) else []
        for place in ((1100, 100), (-390, 100), *above, (100, 100)):
            run("xdotool", "windowmove", "--sync", "--", window, *place)
            self.press("F10")
            self.see("History", MENU_ITEM)
            self.eventually(menu_is_whole_and_on_the_screen, True)
            self.press("Escape")
            self.game.wait_until_gone("History", MENU_ITEM)

    def test_the_browser_inherits_none_of_the_games_variables(self):
        self.ignore_leaks("the accessible object of a link, in 4.22")
        seen = self.game.home / "environment"
        applications = self.game.home / "data" / "applications"
        applications.mkdir(parents=True)
        (applications / "browser.desktop").write_text(
            "[Desktop Entry]\nType=Application\nName=Browser\n"
            f'Exec=sh -c "env > {seen}.part; mv {seen}.part {seen}" %u\n')
        (self.game.home / "config" / "mimeapps.list").write_text(
            "[Default Applications]\nx-scheme-handler/https=browser.desktop\n"
            "x-scheme-handler/http=browser.desktop\n")
        self.resume()
        self.choose_from_menu("About Tic-Tac-Toe")
        self.game.click("MIT License")
        wait_for(seen.exists, "the browser")
        self.assertEqual([line for line in seen.read_text().splitlines()
                          if line.startswith(("GSK_RENDERER", "GDK_DEBUG", "GDK_DISABLE"))], [])

    def test_the_desktop_file_asks_for_one_file_at_a_time(self):
        entry = (harness.ROOT / "data" / f"{APP_ID}.desktop.in").read_text()
        self.assertIn("\nExec=tic-tac-toe %u\n", entry)

    def test_the_game_runs_where_its_schema_is_not_installed(self):
        self.game.binary = shutil.copy(self.game.binary, self.game.home)
        self.game.launch()
        self.choose("Two Players")
        self.start()
        self.see("Score: Player 1 0, Player 2 0, draws 0")


if __name__ == "__main__":
    main()
