"""The history: every finished match, and the records."""

import re

from case import DRAW, ENTRY, LAST, O_WINS, X_WINS, WindowTest, board_after, main
from desktop import run
from driver import BUTTON, make_match
from grown_ups import do_task
from pixels import Picture, contrast
from portal import Portal

ROW = ("list item",)

# Oldest first.
MATCHES = [
    make_match(X_WINS, x="Ann", o="Ben", started="2020-03-01T10:00:00Z"),
    make_match(O_WINS, x="BEN", o="ann", started="2020-03-02T10:00:00Z"),
    make_match("33 11 34 12 32 13 35", "five", x="Ann", o="easy", started="2020-03-03T10:00:00Z"),
    make_match(DRAW, x="Ann", o="Ben", started="2020-03-04T10:00:00Z"),
]
ROWS = ["Ann and Ben drew, 4 Mar 2020, 10:00",
        "Ann beat Easy Computer, 3 Mar 2020, 10:00, 5×5",
        "Ann beat Ben, 2 Mar 2020, 10:00",
        "Ann beat Ben, 1 Mar 2020, 10:00"]


class HistoryTest(WindowTest):
    def setUp(self):
        super().setUp()
        self.game.env["TZ"] = "UTC"
        self.game.set_preferences(window_height=800)

    def open_history(self, to_edit=False):
        for day, match in enumerate(MATCHES, 1):
            self.game.store(f"matches/2020030{day}.json", match)
        self.game.store(LAST, MATCHES[-1])
        self.resume("22")
        if to_edit:
            do_task(self, "Edit History")
        else:
            self.press("ctrl+y")
        self.eventually(self.rows, ROWS)

    def rows(self, pattern=" beat | drew,"):
        rows = self.game.widgets(re.compile(pattern), ROW)
        return [row.name for row in rows]

    def records(self):
        return self.rows("^Record: ")

    def delete(self, row):
        button, = [widget for widget in self.see(row, ROW).descendants()
                   if widget.name == "Delete Match"]
        self.game.click(button)


class History(HistoryTest):
    def test_records_the_damaged_note_and_a_click_that_opens_the_replay(self):
        damaged = self.game.store("matches/damaged.json", {"version": 1})
        self.open_history()
        self.eventually(self.records,
                        ["Record: Ann 2, Ben 0, draws 1, Classic",
                         "Record: Ann 1, Easy Computer 0, draws 0, 5×5"])
        self.see("1 damaged file was skipped.")

        # A count has a ground of its own, or "Player 1" with no wins would read as "Player 10".
        def contrast_of_grounds():
            count, name = self.boxes([self.see(text, ("label",))
                                      for text in ("2", "Easy")])
            # Newer GTK places a label some pixels off, so this takes any colour that covers more
            # than a digit could.
            return max(contrast(colour, Picture(name).colours(name)[0][0])
                       for colour, pixels in Picture(count).colours(count) if pixels > 100)

        self.eventually(lambda: contrast_of_grounds() > 3, True)

        self.game.click(ROWS[2], ROW)
        self.see("Ben is X and Ann is O.")
        self.press("End")
        self.see_marks(board_after(O_WINS))
        self.press("Escape")
        self.eventually(self.rows, ROWS)
        self.press("Escape")
        self.see("Ben’s turn")
        self.assertEqual(damaged.read_text(), '{"version": 1}')

    def test_a_deletion_can_be_undone_and_otherwise_lasts(self):
        self.open_history(to_edit=True)
        self.delete(ROWS[2])
        self.see("Match deleted.")
        self.game.click("Undo")
        self.eventually(self.rows, ROWS)
        self.see("Record: Ann 2, Ben 0, draws 1, Classic")

        self.press("Home")
        self.see_focus("Head to head")
        self.tab_to(ROWS[0], "Down")
        self.press("Delete")
        self.eventually(self.rows, ROWS[1:])
        self.see("Record: Ann 2, Ben 0, draws 0, Classic")

        self.restart()
        self.press("ctrl+y")
        self.eventually(self.rows, ROWS[1:])
        self.assertNotIn(DRAW, self.history())
        self.press("ctrl+r")
        self.see("Ann is X and Easy Computer is O.")

    def test_the_keyboard_keeps_its_place_and_a_held_key_deletes_one(self):
        self.open_history()
        self.tab_to(ROWS[1], "Down")
        for _ in range(2):
            self.press("Return")
            self.see("Ann is X and Easy Computer is O.")
            self.press("Escape")
            self.see_focus(ROWS[1])

        run("xdotool", "keydown", "Delete", "sleep", 1, "keyup", "Delete")
        self.see("Match deleted.")
        self.game.quit()
        self.assertEqual(self.history(), [X_WINS, O_WINS, DRAW])

    def test_a_double_click_on_a_bin_deletes_one(self):
        self.set_gtk_settings(gtk_double_click_time=1000)
        self.open_history(to_edit=True)
        self.game.point_at(self.game.widgets("Delete Match")[1])
        run("xdotool", "click", "--repeat", 2, "--delay", 200, 1)
        self.see("Match deleted.")
        self.game.quit()
        self.assertEqual(self.history(), [X_WINS, O_WINS, DRAW])


class Clock(HistoryTest):
    def see_time(self, time):
        self.game.store("matches/1.json", make_match(X_WINS, started="2020-03-01T15:20:00Z"))
        self.resume("22")
        self.choose_from_menu("History")
        self.eventually(self.rows, [f"Ann beat Ben, 1 Mar 2020, {time}"])

    def live_in_america(self):
        folder = self.game.home / "locales"
        folder.mkdir()
        run("localedef", "-i", "en_US", "-f", "UTF-8", folder / "en_US.UTF-8")
        self.game.env.update(LOCPATH=str(folder), LC_ALL="en_US.UTF-8")

    def test_the_portal_gives_twelve_hours(self):
        self.enterContext(Portal(clock_format="12h"))
        self.see_time("3:20 PM")

    def test_the_locale_beats_gnomes_default_except_on_gnome(self):
        self.live_in_america()
        self.enterContext(Portal(clock_format="24h"))
        self.see_time("3:20 PM")
        self.game.quit()
        self.game.env["XDG_CURRENT_DESKTOP"] = "ubuntu:GNOME"
        self.see_time("15:20")


def against_buddy(moves, name, step):
    match = make_match(moves, x=name, version=2)
    match["players"]["o"] = {"computer": "buddy", "step": step}
    return match


class Players(HistoryTest):
    def open_with(self, *matches):
        for minute, match in enumerate(matches):
            started = f"2020-03-01T{minute // 60:02}:{minute % 60:02}:00Z"
            self.game.store(f"matches/{minute}.json", {**match, "started": started})
        self.resume("22", x="Mia", o="Sam")
        self.press("ctrl+y")

    def results(self):
        return [row.split(",")[0] for row in self.rows()]

    def test_a_face_shows_that_players_records_and_matches_with_them_first(self):
        self.open_with(against_buddy(X_WINS, "Mia", 1), against_buddy(O_WINS, "Mia", 2),
                       make_match(DRAW, x="Mia", o="Buddy"), against_buddy(X_WINS, "Buddy", 1),
                       make_match(X_WINS, x="Sam", o="Mia"))
        everyone = ["Record: Mia 0, Sam 1, draws 0, Classic",
                    "Record: Buddy 1, Buddy Computer 0, draws 0, Classic",
                    "Record: Buddy 0, Mia 0, draws 1, Classic",
                    "Record: Mia 1, Buddy 1, draws 0, Classic"]
        self.eventually(self.records, everyone[:3])
        self.assertEqual(self.chosen(), ["Everyone"])
        self.see_no("Change Name or Picture…")
        self.choose("Show All")
        self.eventually(self.records, everyone)

        self.choose("Sam")
        self.eventually(self.records, ["Record: Sam 1, Mia 0, draws 0, Classic"])
        self.assertEqual(self.results(), ["Sam beat Mia"])
        self.see_no("Clear History…")

        self.tab_to("Mia", "Left" if self.faces().index("Mia") < self.faces().index("Sam")
                    else "Right")
        self.press("space")
        self.eventually(self.records, [everyone[0], "Record: Mia 0, Buddy 0, draws 1, Classic",
                                       everyone[3]])
        self.choose("Everyone")
        self.eventually(self.records, everyone)

    def faces(self):
        return [face.name for face in self.see("Everyone", BUTTON).parent.children]

    def test_a_player_with_no_face_in_the_row_is_found_by_name(self):
        self.open_with(*(make_match(X_WINS, x=f"Guest {n}", o="Mia") for n in range(20)))
        self.see("Find a Player")
        self.assertIn("Guest 19", self.faces())
        self.assertNotIn("Guest 3", self.faces())

        self.game.click("Find a Player")
        self.game.click("Find a player", ENTRY)
        self.write("guest 3\n")
        self.eventually(self.records, ["Record: Guest 3 1, Mia 0, draws 0, Classic"])
        self.assertEqual(self.chosen(), ["Guest 3"])


if __name__ == "__main__":
    main()
