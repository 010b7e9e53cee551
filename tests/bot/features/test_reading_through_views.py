"""Features read a game through `room.view`, which holds no secret that its viewer does not."""

import ast
from pathlib import Path

import bot.features

FEATURES = Path(bot.features.__file__).parent
NEED_THE_GAME_ITSELF = {
    "computers/rounds.py": "hands it to the computers, each of which is given only its view",
    "desk/cards.py": "takes a card back from a game that is over",
    "desk/forecast.py": "tries commands on a copy",
    "desk/undo.py": "replaces it with an earlier one",
    "directors/appointments.py": "turns the hold on or off as directors come and go",
    "lobby/dealing.py": "makes it",
    "muting/bans.py": "takes out a banned player's parting claims",
    "sheet/calling.py": "sets how long its nights are held, at the deal",
}


def reaches_the_game(source):
    """By `room.game`, `room.scene` or `match.game`."""
    return any(
        isinstance(node, ast.Attribute)
        and node.attr in ("game", "scene")
        and ast.unparse(node.value).endswith(("room", "match"))
        for node in ast.walk(ast.parse(source))
    )


def test_only_the_listed_files_reach_the_game_itself():
    found = {
        path.relative_to(FEATURES).as_posix()
        for path in FEATURES.rglob("*.py")
        if reaches_the_game(path.read_text(encoding="utf-8"))
    }
    assert found == set(NEED_THE_GAME_ITSELF)


def test_each_way_to_the_game_is_found_and_a_view_is_not():
    for source in "room.game.seats", "self._room.scene", "last.match.game":
        assert reaches_the_game(source)
    assert not reaches_the_game("room.view(Viewer.DIRECTOR).everything.game")
