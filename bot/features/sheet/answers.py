"""What the owner of a manual move is told, in one tap or in the director's own words."""

from bot.core.override_text import ruling_words
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.sheet.buttons import Answer
from bot.features.sheet.tonight import SheetMove
from bot.text import markup
from phases.state import Ruling
from phases.view import Viewer
from roles.abilities.check import camp_shown, role_shown

_ORDER_QUOTED, _ANSWER_LISTED = 100, 80


def on_offer(room: ReadOnlyRoom, move: SheetMove) -> dict[Answer, str]:
    """A camp or a role is what a check would see on the seat acted on (S6)."""
    say, scene = room.say, room.view(Viewer.DIRECTOR).everything
    usual: tuple[Answer, ...] = ("yes", "no", "worked", "failed")
    offered = {answer: say(f"sheet-answer-{answer}") for answer in usual}
    if len(move.targets) == 1 and not move.void:
        target = scene.game.seat(move.targets[0])
        offered["camp"] = say.word(camp_shown(scene, target))
        offered["role"] = say.role(role_shown(scene, target))
    return offered


def as_rulings(room: ReadOnlyRoom, move: SheetMove, words: str) -> list[Ruling]:
    """It quotes the move as it was sent, so that nothing shows if it was turned.

    A team's answer goes to each of its members (S7).
    """
    order = move.order
    team = room.book.moves[order.key].team
    owners = room.view(Viewer.DIRECTOR).behind(order.actor).teams.get(team or "", [order.actor])
    return [Ruling("tell", number, f"{_quoted(room, move)}{words.strip()}") for number in owners]


def is_answer(room: ReadOnlyRoom, move: SheetMove, ruling: Ruling) -> bool:
    return ruling.kind == "tell" and ruling.text.startswith(_quoted(room, move))


def in_short(room: ReadOnlyRoom, move: SheetMove, ruling: Ruling) -> str:
    """For the line under the move, which need not be quoted again."""
    if not (ruling.seat and is_answer(room, move, ruling)):
        return ruling_words(room, ruling)
    words = markup.cited(ruling.text.removeprefix(_quoted(room, move)), _ANSWER_LISTED)
    return room.say("ruling-tell", seat=room.say.seat(ruling.seat), text=words)


def _quoted(room: ReadOnlyRoom, move: SheetMove) -> str:
    return markup.clean(markup.name(room.say.order(move.order), _ORDER_QUOTED)) + "\n➜ "
