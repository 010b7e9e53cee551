"""Building a line with buttons, from the declarations of a role's moves."""

from bot.features.whatif.draft import Draft
from bot.script.lexicon import VOTE
from bot.script.script import DAY, NIGHT
from phases import Choice, Refusal, Target, Text, Timing, Window
from phases.declare.holders import Holder
from phases.declare.moves import Move, Param
from phases.declare.scene import Scene
from phases.resolve.offers import vocabulary
from phases.rulebook import Rulebook
from phases.state import Game

NEW, DONE = "+", "."
"""A choice is a seat's number, `NEW` and a role, a move, a word, or `DONE`."""

_ANY_TEXT = "…"


def choices(book: Rulebook, draft: Draft) -> list[str]:
    words = draft.picking
    if len(words) == 1:
        return list(_moves(book, draft))
    param = _next_param(book, draft) if words else Target(itself=True)
    if isinstance(param, Choice):
        return list(vocabulary(Scene.of(book, Game(book.name, {}, 0, [])), param))
    assert isinstance(param, Target)
    barred = words[2:] if param.itself else [*words[2:], *words[:1]]
    seats = [str(number) for number in range(1, len(draft.roles) + 1) if str(number) not in barred]
    free = [name for name, role in book.roles.items() if not (role.unique and name in draft.roles)]
    offered = seats + [NEW + role for role in free]
    return [*offered, DONE] if param.only_if or param.optional else offered


def pick(book: Rulebook, draft: Draft, choice: str) -> None:
    if choice not in choices(book, draft):
        raise Refusal("stale")
    if choice == DONE:
        draft.add_line(draft.picking)
        return
    is_new = choice.startswith(NEW)
    draft.picking.append(str(draft.add_seat(choice[1:])) if is_new else choice)
    if len(draft.picking) == 1:
        moves = list(_moves(book, draft))
        if not moves and not is_new:
            raise Refusal("whatif-no-move")
        if not moves:
            draft.picking = []
        elif len(moves) == 1:
            draft.picking += moves
    while len(draft.picking) > 1 and isinstance(_next_param(book, draft), Text):
        draft.picking.append(_ANY_TEXT)
    if len(draft.picking) > 1 and _next_param(book, draft) is None:
        draft.add_line(draft.picking)


def _moves(book: Rulebook, draft: Draft) -> dict[str, tuple[Param, ...]]:
    """Whatever the seat's role may ever send in such a phase. The engine says if it may now."""
    seat = draft.picking[0]
    role = book.roles[draft.roles[int(seat) - 1]]
    holders: list[Holder] = [*role.holders]
    if draft.phase not in (DAY, NIGHT):
        # An election has moves that come with the table, or with standing in it.
        holders += [*book.rules, *(mark for mark in book.marks.values() if mark.public)]
    moves = {
        move.name: move.params
        for holder in holders
        for move in holder.moves
        if _belongs_to(book, move, draft.phase)
    }
    return moves if draft.phase == NIGHT else moves | {VOTE: (Target(itself=True),)}


def _belongs_to(book: Rulebook, move: Move, phase: str) -> bool:
    if move.timing is Timing.STANDING or move.window is None:
        return True
    if move.window is not Window.DAY:
        return phase == NIGHT
    return phase == book.phases[move.phase].word if move.phase else phase != NIGHT


def _next_param(book: Rulebook, draft: Draft) -> Param | None:
    params = _moves(book, draft)[draft.picking[1]][len(draft.picking) - 2 :]
    return params[0] if params else None
