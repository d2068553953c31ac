"""The rules again, so that the game is not the judge of its own files."""

import json
from typing import Any, Optional

from driver import Game

Match = dict[str, Any]
Cell = tuple[int, int]

SIZES = {"classic": 3, "five": 5, "ultimate": 9}
FACES = ("fox", "frog", "panda", "cat", "owl", "bear", "pig", "penguin")
STEPS = range(1, 13)


def has_line(marks: dict[Cell, str], cell: Cell, length: int) -> bool:
    return any(all(marks.get((cell[0] + down * step, cell[1] + across * step)) == marks[cell]
                   for step in range(start, start + length))
               for down, across in ((0, 1), (1, 0), (1, 1), (1, -1))
               for start in range(1 - length, 1))


class Position:
    def __init__(self, match: Match) -> None:
        self.board, self.turn = match["board"], match["first"]
        self.cells = [divmod(n, SIZES[self.board]) for n in range(SIZES[self.board] ** 2)]
        self.legal = self.cells
        self.marks: dict[Cell, str] = {}
        self.won: dict[Cell, str] = {}  # Ultimate's small boards
        self.result: Optional[str] = None  # a key of the score
        for row, column in match["moves"]:
            self.play((row - 1, column - 1))

    def play(self, cell: Cell) -> None:
        def block(cell: Cell) -> Cell:
            return cell[0] // 3, cell[1] // 3

        assert cell in self.legal, f"Move {len(self.marks) + 1} breaks the rules"
        self.marks[cell] = self.turn
        free = [other for other in self.cells if other not in self.marks]
        if self.board == "ultimate":
            if has_line({k: v for k, v in self.marks.items() if block(k) == block(cell)}, cell, 3):
                self.won[block(cell)] = self.turn
            wins = block(cell) in self.won and has_line(self.won, block(cell), 3)
            free = [other for other in free if block(other) not in self.won]
            free = [other for other in free if block(other) == (cell[0] % 3, cell[1] % 3)] or free
        else:
            wins = has_line(self.marks, cell, 3 if self.board == "classic" else 4)
        self.result = self.turn if wins else None if free else "draws"
        self.legal = [] if self.result else free
        self.turn = "o" if self.turn == "x" else "x"


def check_setup(match: Match) -> None:
    computers = {side: player for side, player in match["players"].items() if "computer" in player}
    buddies = [player for player in computers.values() if player["computer"] == "buddy"]
    starter, goal = match["starter"], match.get("goal")

    assert all(buddy["step"] in STEPS for buddy in buddies), f"No such step: {match}"
    assert starter in ("coin", "turns", "person" if computers else "loser"), f"Starter: {match}"
    assert starter != "person" or match["first"] not in computers, f"The computer opened: {match}"
    assert match["version"] == 2, f"This is not the current version: {match}"
    assert goal is None or (not computers and max(match["score"][side] for side in "xo") < goal), (
        f"This series was already over, or is against the computer: {match}")


def check_players(file: dict[str, Any]) -> None:
    people = {person["name"]: person for person in file["players"]}
    assert file["version"] == 2 and len(people) == len(file["players"]), f"Players: {file}"

    for person in people.values():
        assert person["face"] in FACES, f"No such face: {person}"
        assert all(stars in (1, 2, 3) for stars in person.get("stars", {}).values()), str(person)
        for moment in person.get("stickers", {}).values():
            assert not moment or (moment["match"] > 0 and 1 <= moment["move"] <= 81), str(person)
        for board, ladder in person.get("buddy", {}).items():
            assert board in SIZES and 1 <= ladder["step"] <= ladder["highest"] <= 12, str(person)

        for _ in people:
            person = people.get(person.get("became"), {})
        assert not person, f"Earlier names go round in a circle: {file}"


def list_waiting(game: Game) -> list[Match]:
    return [json.loads(path.read_text()) for path in game.data.glob("waiting/*.json")]


def check_waiting(game: Game, elsewhere: list[Match]) -> None:
    waiting = list_waiting(game)
    starts = [match["started"] for match in (*waiting, *elsewhere)]
    for match in waiting:
        check_setup(match)
        opener = match["players"][match["first"]]
        assert not Position(match).result, f"A finished match waits: {match}"
        assert len(match["moves"]) > ("computer" in opener) or any(match["score"].values()), (
            f"Nothing is under way in a match that waits: {match}")
        assert starts.count(match["started"]) == 1, f"This is somewhere else too: {match}"

    note = game.data / "replaced-match"
    if note.exists():
        assert (game.data / "waiting" / note.read_text().split()[1]).exists(), (
            "The match that Undo would bring back is gone")


def check_files(game: Game) -> list[Match]:
    """Checks the data folder of a game that has quit, and returns its history, oldest first."""
    names = {path.name for path in game.data.iterdir()}
    strays = names - {"current-match.json", "last-match.json", "matches", "deleted-match",
                      "players.json", "waiting", "replaced-match"}
    paths = sorted(game.data.glob("matches/*"))
    strays |= {path.name for path in (*paths, *game.data.glob("waiting/*"))
               if path.suffix != ".json"}
    assert not strays, f"Files were left behind or set aside: {sorted(strays)}"

    history = [json.loads(path.read_text()) for path in paths]
    assert all(Position(match).result for match in history), "An unfinished match is in matches/"
    assert len({match["started"] for match in history}) == len(history), "A match is there twice"

    current, last = game.stored("current-match.json"), game.stored("last-match.json")
    assert last == (history[-1] if history else None), f"last-match.json is not the newest: {last}"
    assert current is not None, "There is no current-match.json"
    for match in (*history, current):
        check_setup(match)
    check_waiting(game, [*history, current])
    if players := game.stored("players.json"):
        check_players(players)
    if Position(current).result:
        assert (current in history) != ("deleted-match" in names), (
            f"The finished match on the board must be either kept or deleted: {current}")
    return history
