"""A seeded monkey for the real window.

Chance alone seldom finishes a match, so the monkey runs errands in a shuffled order, and mashes
buttons wherever each one leaves it. See docs/development.md.
"""

import json
import random
import subprocess
import time
from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any, Callable, Optional

from cage import SCREEN, CagedGame, Sight
from case import APP_ID, WINDOW_PATH
from desktop import run, wait_for
from driver import make_match
from masher import CHOOSERS, Astray, Masher
from referee import SIZES, Cell, Match, Position, check_files, list_waiting

BOARD_NAMES = {"classic": "Classic", "five": "5×5", "ultimate": "Ultimate"}
NAMES = ("Ann", "ann", "Ben", " ", "<b>%s&_", "../a/b", "W" * 40, "m" * 41, "Buddy", "Player 1")
PAGES = ("play", "replay", "practice", "history", "learn", "exercise", "grown-ups", "home")

# Too narrow for dialogs to grow.
NARROW = 560
CHANGE = "Change Name or Picture"
BETTER_MOVE = "Find a Better Move"
OWN_MISTAKES = "From Your Matches"

# X wins these, by who opens.
X_WINS = {"x": "11 21 12 22 13", "o": "21 11 22 12 33 13"}
EVERY_LINE_BLOCKED = "14 12 22 21 25 23 31 34 33 35 43 42 45 44 54 52"


class Monkey(Masher):
    def __init__(self, game: CagedGame, seed: int, verbose: bool = False) -> None:
        super().__init__(game, seed, verbose)
        # Each is named after what must be seen for it to count.
        self.errands: dict[str, Callable[[], object]] = {
            **{f"finished {board}": partial(self.finish_match, board) for board in SIZES},
            "computer's reply": self.face_computer, "hint": self.ask_hint, "replay": self.scrub,
            "practice": self.practise, "history": partial(self.go, "ctrl+y", "history"),
            "deletion undone": self.delete, "history cleared": self.clear, "menu": self.open_menu,
            "New Game": self.fill_in, "How to Play": partial(self.go, "F1", "How to Play"),
            "Keyboard Shortcuts": partial(self.go, "ctrl+question", "Keyboard Shortcuts"),
            "About": self.open_about, "copy opened": self.share, "relaunch": self.relaunch,
            "redo": self.redo, "Buddy's next step": self.face_buddy, "Look again": self.look_again,
            "series won": self.win_series, "Finish": self.finish_dead_match,
            "player added": self.add_player, "player renamed": self.rename,
            "players merged": self.merge, "lesson finished": self.take_lesson,
            "puzzle of any lesson": self.try_lesson, "better move": self.find_better_move,
            "progress reset": self.reset, "player removed": self.remove,
            "removal undone": self.undo_removal, "files asked for": self.show_files,
            "own mistake": self.try_own_mistake, "match continued": self.take_turns,
            "fresh start undone": self.start_afresh, "own page": self.visit_own_page,
            "new sticker": self.follow_sticker, "reset undone": self.undo_reset}

    def run(self, events: int, longest: int, rounds: int = 8) -> None:
        """Sends at least so many events, in bouts of mashing up to the longest. Then it tries
        what it has missed, for so many more rounds."""
        try:
            self.game.launch()
            number = 0
            while self.events.total() < events or (self.missed() and (rounds := rounds - 1) >= 0):
                number += 1
                names = list(self.errands) if self.events.total() < events else self.missed()
                random.Random(f"{self.seed} {number}").shuffle(names)
                for name in names:
                    # Seeded afresh, so that a difference in timing does not change all the rest.
                    self.random.seed(f"{self.seed} {number} {name}")
                    self.note(f"round {number}: {name}")
                    self.attempt(self.errands[name])
                    self.attempt(partial(self.mash, longest))
            self.game.quit()
            check_files(self.game)
        except (AssertionError, subprocess.SubprocessError) as error:
            raise AssertionError("\n".join([
                f"Seed {self.seed}, after {self.events.total()} events. The last were:",
                *self.log[-40:], str(error)])) from error

    def attempt(self, step: Callable[[], object]) -> None:
        try:
            step()
        except Astray as error:
            self.note(f"astray: {error}")

    def missed(self) -> list[str]:
        return [name for name in self.errands if not self.reached[name]]

    def report(self) -> list[str]:
        def listing(counts: Counter[str]) -> str:
            return ", ".join(f"{name} {count}" for name, count in sorted(counts.items()))

        return [f"seed {self.seed}, {self.events.total()} events: {listing(self.events)}",
                f"reached: {listing(self.reached)}"]

    # Errands

    def back_to(self, *views: str) -> Sight:
        for _ in range(12):
            view, sight = self.look()
            if view in views:
                return sight
            self.key("Escape", "chooser" if view in CHOOSERS else "key")
            time.sleep(0.05)
        raise Astray(f"Escape does not leave {view}")

    def go(self, key: str, view: str) -> Sight:
        self.back_to(*PAGES)
        if not self.is_on_screen() or (self.size[0] > NARROW and self.misplaces_zoomed_widgets()):
            self.make_room()
        # For a popover that the accessibility tree does not show.
        self.key("Escape")
        self.key(key)
        sight = self.expect(view)
        self.reached[view] += 1
        return sight

    def fill_in(self) -> None:
        sight = self.go("ctrl+n", "New Game")
        for name in ("Your name", "Player one", "Player two"):
            if name in sight.others:
                self.fill(sight, name, self.random.choice(NAMES))
        self.key(self.random.choice(("Return", "Tab")))

    def make_room(self) -> None:
        """For a page whose buttons may otherwise be scrolled out of sight."""
        self.back_to(*PAGES)
        least, most = (NARROW, NARROW) if self.misplaces_zoomed_widgets() else (640, SCREEN[0])
        if not (least <= self.size[0] <= most and self.size[1] >= 850 and self.is_on_screen()):
            self.resize(least, 900)
            self.expect(self.look()[0], lambda sight: sight.content[2] <= least)

    def misplaces_zoomed_widgets(self) -> bool:
        """Newer GTK gives places as if a dialog had not grown with the window."""
        return self.game.toolkit_version() > (4, 8)

    def start(self, board: str, *choices: str, helper: bool = False, player_one: str = "") -> Sight:
        before = self.game.stored("current-match.json")
        sight = self.go("ctrl+n", "New Game")
        if player_one:
            self.press(sight, "Two Players")
            self.fill(self.expect("New Game", lambda sight: "Player one" in sight.others),
                      "Player one", player_one)
        for choice in (*choices, BOARD_NAMES[board]):
            time.sleep(0.03)  # The last choice may be moving this one.
            self.press(self.expect("New Game"), choice)
        sight = self.expect("New Game")
        if sight.has("The two players need different names"):
            self.fill(sight, "Player two", self.new_name())
        for name, node in sight.buttons:
            if name.startswith("Helper") and node.has("pressed") != helper:
                self.press(sight, name)

        def is_as_chosen(sight: Sight) -> bool:
            pressed = {name for name, node in sight.buttons if node.has("pressed")}
            return {*choices, BOARD_NAMES[board]} <= pressed and all(
                (name in pressed) == helper
                for name, _ in sight.buttons if name.startswith("Helper"))

        # A click can miss a dialog that is still moving.
        self.press(self.expect("New Game", is_as_chosen), "Start")
        return self.expect("play", lambda _: self.game.stored("current-match.json") != before,
                           partial(self.answer_about_progress, answer="No" if player_one else ""))

    def answer_about_progress(self, view: str, sight: Sight, answer: str = "") -> None:
        if view == "Was That You?":
            self.press(sight, answer or self.random.choice(("Yes", "No")))

    def current(self) -> Match:
        return self.game.stored("current-match.json") or make_match()

    def aim(self, sight: Sight) -> Callable[[Cell], tuple[int, int]]:
        """Finds two corners, and from them any square of the stored match's board."""
        size = SIZES[self.current()["board"]]
        if len(sight.squares) != size * size:
            raise Astray("the board has changed")
        left, top = self.locate(sight.squares[0])
        right, bottom = self.locate(sight.squares[-1])
        return lambda cell: (left + (right - left) * cell[1] // (size - 1),
                             top + (bottom - top) * cell[0] // (size - 1))

    def play_these(self, sight: Sight, moves: str) -> None:
        place = self.aim(sight)
        for move in moves.split():
            self.click(place((int(move[0]) - 1, int(move[1]) - 1)))

    def play(self, sight: Sight, moves: int) -> Position:
        """Clicks on from the stored match, with a stray click now and then."""
        position, place = Position(self.current()), self.aim(sight)
        while position.legal and (moves := moves - 1) >= 0:
            cell = self.random.choice(position.legal if self.random.random() < 0.9
                                      else position.cells)
            self.click(place(cell))
            if cell in position.legal:
                position.play(cell)
        return position

    def finish_match(self, board: str) -> None:
        self.play(self.start(board, "Two Players"), 1000)
        self.expect("play", lambda sight: sight.has("Play Again"))
        match = wait_for(self.recorded_match, "the finished match to be recorded")
        self.reached[f"finished {match['board']}"] += 1

    def recorded_match(self) -> Optional[Match]:
        match = self.game.stored("current-match.json")
        return match if match == self.game.stored("last-match.json") else None

    def face_computer(self) -> None:
        """Leaves the computer thinking, unless the match is over."""
        def moves() -> int:
            return len(self.current()["moves"])

        board = self.random.choice(("classic", *SIZES))
        sight = self.start(board, "One Player",
                           self.random.choice(("Buddy", "Easy", "Medium", "Hard")))
        for _ in range(5 if board == "classic" and self.reached["computer's reply"] else 1):
            before = moves()
            self.play(sight, 1)
            if self.expect("play", lambda sight: sight.has("Play Again") or (
                    moves() > before and not any("Computer" in name and name.endswith(
                        ("turn", "first")) for name in sight.others))).has("Play Again"):
                self.reached["finished against the computer"] += 1
                break
            self.reached["computer's reply"] += 1
        self.play(sight, 1)

    def ask_hint(self) -> None:
        # Play Again would not do: the two on the board may have been merged.
        if self.back_to("play", "practice").has("Play Again"):
            self.start("classic", "Two Players")

        self.expect(self.look()[0], self.is_hinting)
        self.reached["hint"] += 1

    def is_hinting(self, sight: Sight) -> bool:
        if "Skip" in dict(sight.buttons):
            self.press(sight, "Skip")
        if sight.square_called("suggested") is not None:
            return True
        self.key("ctrl+h")
        return False

    def redo(self) -> None:
        self.play_these(self.start("classic", "Two Players"), "22 11")
        for key, count in (("ctrl+z", 1), ("ctrl+z", 0), ("ctrl+shift+z", 1), ("ctrl+shift+z", 2)):
            self.key(key)
            self.expect("play", lambda _: len(self.current()["moves"]) == count)
        self.reached["redo"] += 1

    def begin_match(self) -> Match:
        self.play_these(self.start("classic", "Two Players"), "22 11")
        self.expect("play", lambda _: len(self.current()["moves"]) == 2)
        return self.current()

    def take_turns(self) -> None:
        theirs = self.begin_match()
        self.start("five", "One Player")
        assert theirs in list_waiting(self.game), f"This does not wait: {theirs}"
        self.press(self.go("ctrl+n", "New Game"), "Two Players")
        self.press(self.expect("New Game", lambda sight: sight.has("Player two")
                               and sight.has("Continue")), "Continue")
        self.expect("play", lambda _: self.current() == theirs)
        self.reached["match continued"] += 1

    def start_afresh(self) -> None:
        theirs = self.begin_match()
        self.start("five", "Two Players")
        assert theirs in list_waiting(self.game), f"This is gone too soon: {theirs}"
        self.key("ctrl+z")
        self.expect("play", lambda _: self.current() == theirs)
        self.reached["fresh start undone"] += 1

    def play_computer(self, level: str, order: str) -> Match:
        """A whole classic match as X, always on the first free square of the order."""
        sight = self.start("classic", "One Player", level, "I Go First", "Play as X")
        while not (position := Position(self.current())).result:
            self.play_these(sight, next(move for move in order.split()
                                        if (int(move[0]) - 1, int(move[1]) - 1) in position.legal))
            self.expect("play", lambda _: bool(Position(self.current()).result)
                        or len(self.current()["moves"]) == len(position.marks) + 2)
        return self.current()

    def play_again(self) -> Match:
        self.press(self.expect("play", lambda sight: sight.has("Play Again")), "Play Again")
        self.expect("play", lambda _: not Position(self.current()).result)
        return self.current()

    def face_buddy(self) -> None:
        ended = self.play_computer("Buddy", "22 11 33 13 31 12 21 23 32")
        step = ended["players"]["o"]["step"]
        changes = {"x": [1], "o": [-1], "draws": [0, -1]}[str(Position(ended).result)]
        following = self.play_again()
        assert following["players"]["o"]["step"] in [
            max(1, min(step + change, 12)) for change in changes], f"{ended}, then {following}"
        self.reached["Buddy's next step"] += 1

    def look_again(self) -> None:
        self.play_these(self.start("classic", "Two Players", helper=True), "11 21 12 33")
        self.expect("play", lambda sight: sight.has("Look again"))
        assert len(self.current()["moves"]) <= 3, f"The move was not held back: {self.current()}"
        self.reached["Look again"] += 1

    def win_series(self) -> None:
        self.start("classic", "Two Players", "Loser Starts", "First to 3")
        for wins in (1, 2, 0):
            self.play_these(self.expect("play"), X_WINS[self.current()["first"]])
            self.expect("play", lambda _: Position(self.current()).result == "x")
            if wins == 0:
                self.expect("play", lambda sight: any("wins the series" in n for n in sight.others))
            following = self.play_again()
            assert (following["score"]["x"], following["first"]) == (wins, "o"), str(following)
        self.reached["series won"] += 1

    def finish_dead_match(self) -> None:
        self.play_these(self.start("five", "Two Players"), EVERY_LINE_BLOCKED)
        self.press(self.expect("play", lambda sight: sight.has("Finish")), "Finish")
        # After the first time, the mashing falls on the moves that are being played out.
        if not self.reached["Finish"]:
            self.expect("play", lambda _: Position(self.current()).result == "draws")
        self.reached["Finish"] += 1

    def people(self) -> dict[str, dict[str, Any]]:
        file = self.game.stored("players.json") or {"players": []}
        return {person["name"]: person for person in file["players"]}

    def new_name(self) -> str:
        return f"Kim {len(self.log)}"

    def add_player(self) -> None:
        name = self.new_name()
        self.press(self.go("ctrl+n", "New Game"), "Two Players")
        self.press(self.expect("New Game", lambda sight: sight.has("Choose player two")),
                   self.random.choice(("Choose player one", "Choose player two")))
        sight = self.expect("Choose a Player")
        self.fill(sight, "Name", name)
        self.press(sight, "Add Player")
        self.expect("New Game", lambda _: name in self.people(), self.answer_about_progress)
        self.reached["player added"] += 1

    def do_task(self, task: str, player: str = "") -> None:
        """Of For Grown-Ups, which has no key of its own."""
        self.make_room()
        run("gdbus", "call", "--session", "--dest", APP_ID, "--object-path", WINDOW_PATH,
            "--method", "org.gtk.Actions.Activate", "grown-ups", "[]", "{}")
        self.expect("grown-ups")
        if player:
            sight = self.expect("grown-ups", lambda sight: player in dict(sight.buttons))
            self.press(sight, player)
        self.press(self.expect("grown-ups", lambda sight: any(
            name == task and node.has("sensitive") for name, node in sight.buttons)), task)

    def erase(self, task: str, answer: str) -> str:
        """Of somebody who has just won a match, and has begun the next. Returns their name."""
        self.play_these(self.start("classic", "Two Players"), X_WINS[self.current()["first"]])
        name = str(self.play_again()["players"]["x"]["name"])
        self.play_these(self.expect("play"), "22")
        self.do_task(task + "…", name)
        self.press(self.expect(task + "?"), answer)
        return name

    def reset(self) -> str:
        name = self.erase("Reset Progress", "Reset")
        self.expect("grown-ups", lambda _: "restart" in self.people()[name]
                    and "stickers" not in self.people()[name])
        self.reached["progress reset"] += 1
        return name

    def undo_reset(self) -> None:
        name = self.reset()
        restart = self.people()[name]["restart"]
        self.key("ctrl+z")
        self.expect("grown-ups", lambda _: self.people()[name].get("restart", {}).get("progress")
                    != restart["progress"])
        self.reached["reset undone"] += 1

    def remove(self) -> str:
        name = self.erase("Remove Player", "Remove")
        self.expect("grown-ups", lambda _: "removed" in self.people()[name]
                    and {"name": name} not in self.current()["players"].values())
        self.reached["player removed"] += 1
        return name

    def undo_removal(self) -> None:
        name = self.remove()
        self.key("ctrl+z")
        self.expect("grown-ups", lambda _: "removed" not in self.people()[name]
                    and len(self.current()["moves"]) == 1)
        self.reached["removal undone"] += 1

    def show_files(self) -> None:
        """The cage has no file manager."""
        self.do_task("Show Files")
        self.expect("grown-ups", lambda sight: sight.has("No file manager"))
        self.reached["files asked for"] += 1

    def change_name(self, merges: bool) -> None:
        """Of one of the two who have just played, to the other's or to a new one."""
        self.start("classic", "Two Players")
        old, other = (self.current()["players"][side]["name"] for side in "xo")
        new = other if merges else self.new_name()
        self.play_these(self.expect("play"), X_WINS[self.current()["first"]])
        self.do_task(CHANGE + "…", old)
        self.fill(self.expect(CHANGE), "Name", new)
        self.key("Return")
        if merges:
            self.press(self.expect(CHANGE, lambda sight: sight.has("Merge")), "Merge")
        self.expect("grown-ups", lambda _: self.people().get(old, {}).get("became") == new)

    def rename(self) -> None:
        self.change_name(merges=False)
        self.reached["player renamed"] += 1

    def merge(self) -> None:
        self.change_name(merges=True)
        self.reached["players merged"] += 1

    def open_lesson(self, start: str) -> None:
        self.make_room()
        sight = self.go("ctrl+l", "learn")
        lessons = [self.locate(node) for name, node in sight.buttons
                   if name.startswith(start) and "of 3 stars" in name]
        in_sight = [(x, y) for x, y in lessons if self.size[1] // 8 < y < self.size[1] * 7 // 8]
        self.click(self.random.choice(in_sight or lessons))

    def solve(self, then: str = "Next") -> Sight:
        """Follows the hints, until the button that leads on is there."""
        for _ in range(6):
            sight = self.expect("exercise", lambda sight: then in dict(sight.buttons)
                                or self.is_hinting(sight))
            square = sight.square_called("suggested")
            if then in dict(sight.buttons) or square is None:
                return sight
            self.click(self.locate(square))
        raise Astray("the hints do not solve it")

    def take_lesson(self) -> None:
        self.open_lesson("Block")
        for _ in range(5):
            self.press(self.solve(), "Next")
        self.expect("learn", lambda _: any("stars" in each for each in self.people().values()))
        self.reached["lesson finished"] += 1

    def try_lesson(self) -> None:
        self.open_lesson("")
        self.expect("exercise", self.is_hinting)
        self.reached["puzzle of any lesson"] += 1

    def lose(self) -> None:
        self.play_computer("Hard", "12 21 23 32 11 13 31 33 22")

    def find_better_move(self) -> None:
        self.lose()
        self.press(self.expect("play", lambda sight: sight.has(BETTER_MOVE)), BETTER_MOVE)
        sight = self.solve()
        self.reached["better move"] += 1
        if sight.has("Play On") and self.random.random() < 0.5:
            self.press(sight, "Play On")

    def try_own_mistake(self) -> None:
        """A newcomer's, who has solved none, and as X leaves O's line open."""
        name = self.new_name()
        self.make_room()
        self.play_these(self.start("classic", "Two Players", player_one=name),
                        {"x": "11 21 12 22 33 23", "o": "21 11 22 12 23"}[self.current()["first"]])
        self.press(self.expect("play", lambda sight: sight.has("Play Again")), f"{name}’s page")
        self.expect("home")
        self.go("ctrl+l", "learn")
        self.press(self.expect("learn", lambda sight: any(
            name.startswith(OWN_MISTAKES) and node.has("sensitive")
            for name, node in sight.buttons)), OWN_MISTAKES)
        self.expect("exercise", self.is_hinting)
        self.reached["own mistake"] += 1

    def win_as_newcomer(self) -> str:
        """Anybody else may have every sticker, or have had their first win deleted."""
        name = self.new_name()
        self.make_room()
        self.play_these(self.start("classic", "Two Players", player_one=name),
                        X_WINS[self.current()["first"]])
        return name

    def follow_sticker(self) -> None:
        self.win_as_newcomer()
        sight = self.expect("play", lambda sight: sight.has("New sticker: "))
        self.press(sight, next(name for name, _ in sight.buttons if name.startswith("New sticker")))
        self.expect("home")
        self.reached["new sticker"] += 1

    def visit_own_page(self) -> None:
        name = self.win_as_newcomer()
        self.press(self.expect("play", lambda sight: sight.has("Play Again")), f"{name}’s page")
        sticker = "First Win, earned"
        self.press(self.expect("home", lambda sight: sight.has(sticker)), sticker)
        self.expect("replay")
        self.press(self.back_to("home"), "Play")
        self.expect("play", lambda _: any(
            "computer" in player for player in self.current()["players"].values()))
        self.reached["own page"] += 1

    def need_history(self) -> None:
        if self.game.stored("last-match.json") is None:
            self.finish_match("classic")

    def scrub(self) -> None:
        self.need_history()
        self.go("ctrl+r", "replay")
        slider = self.expect("replay", lambda sight: "Move" in sight.others).others["Move"]
        height = self.locate(slider)[1]
        self.drag(*((self.anywhere()[0], height) for _ in range(8)))

    def practise(self) -> None:
        self.need_history()
        sight = self.go("ctrl+r", "replay")
        for _ in range(self.random.randint(0, 4)):
            self.key("Right")
        self.press(sight, "Try From Here")
        self.expect("practice")
        self.reached["practice"] += 1

    def kept(self) -> set[Path]:
        return set(self.game.data.glob("matches/*.json"))

    def delete(self) -> None:
        self.need_history()
        self.do_task("Edit History")
        before = self.kept()
        self.press(self.expect("history", lambda sight: sight.has("Delete Match")), "Delete Match")
        self.expect("history", lambda _: self.kept() < before)
        self.key("ctrl+z")
        self.expect("history", lambda _: self.kept() == before)
        self.reached["deletion undone"] += 1

    def clear(self) -> None:
        self.need_history()
        self.do_task("Edit History")
        self.press(self.expect("history", lambda sight: sight.has("Clear")), "Clear History…")
        sight = self.expect("Clear History?")
        # Mostly the mashing answers, so that the history has time to grow.
        if not self.reached["history cleared"] or self.random.random() < 0.2:
            self.press(sight, "Clear")
            self.expect("history", lambda _: not self.kept())
            self.reached["history cleared"] += 1

    def open_menu(self) -> None:
        self.go("F10", "menu")

    def open_about(self) -> None:
        self.open_menu()
        self.key("Up")
        self.key("Return")
        self.expect("About")
        self.reached["About"] += 1

    def share(self) -> None:
        path = self.game.home / f"copy-{len(self.log)}.json"
        self.back_to("play", "replay")
        for key, title, view in (("ctrl+s", "Save a Copy", self.look()[0]),
                                 ("ctrl+o", "Open a Match", "replay")):
            self.key(key)
            self.expect(title)
            self.key("ctrl+a" if key == "ctrl+s" else "ctrl+l", "chooser")
            self.type(str(path), "chooser")
            time.sleep(0.3)  # The chooser ignores Enter until it has read the folder.
            self.key("Return", "chooser")
            self.expect(view, lambda _: path.exists())
        Position(json.loads(path.read_text()))
        self.reached["copy opened"] += 1

    def relaunch(self) -> None:
        """Quits in the middle of whatever is going on."""
        assert self.game.process is not None
        self.game.process.terminate()
        self.game.process.wait(60)
        self.revive()
