"""A seat's role card, and all that it knows (`/me`)."""

from collections.abc import Iterator

from bot.core.captions import card_signs
from bot.core.read_only_room import ReadOnlyRoom
from bot.text.layout import lines, paragraphs
from bot.text.markup import bold, quote
from bot.text.translator import Translator
from phases.declare.holders import team_name
from phases.view import OwnView, View


def role_text(say: Translator, role: str) -> str:
    trap = say.maybe(f"role-{role}.trap")
    return lines(say(f"role-{role}.skill"), say("card-trap", trap=trap) if trap else "")


def role_card(room: ReadOnlyRoom, seat: int) -> str:
    say, own = room.say, room.view(seat).own
    title = say("card-title", seat=say.seat(own.number), role=say.role(own.role))
    # A role with a goal of its own says so in its text, and does not win with its camp.
    goal = "" if say.maybe(f"role-{own.role}.goal") else say(f"word-{own.camp}.goal")
    return paragraphs(
        lines(bold(title), role_text(say, own.role)),
        lines(bold(say("card-worn", role=say.role(own.worn))), role_text(say, own.worn))
        if own.worn
        else "",
        say("card-goal", camp=say.word(own.camp), goal=goal).strip(),
        lines(_company(say, own)) if own.alive else say("card-out"),
    )


def dossier(room: ReadOnlyRoom, seat: int) -> str:
    """What changes comes first, and the card that he has read before comes last."""
    say, view = room.say, room.view(seat)
    told = view.own.told
    results = [say("me-result", when=room.phase(one), result=say.event(one)) for one in told]
    return paragraphs(
        lines(bold(say("me-results")), results) if results else "",
        lines(_standing(say, view)),
        role_card(room, seat),
    )


def _standing(say: Translator, view: View) -> Iterator[str]:
    own = view.own
    moves = {move.name: move for move in own.moves}
    for name, left in own.uses.items() if own.alive else ():
        yield say("me-uses", move=say.move(moves.get(name, name)), count=left)
    if held := card_signs(view.seat(own.number)):
        yield say("me-cards", cards=held)
    if view.vote and own.posts_owed:
        yield say("me-posts", posts=own.posts, least=own.posts + own.posts_owed)
    if own.will:
        yield say("me-will", text=quote(own.will))


def _company(say: Translator, own: OwnView) -> Iterator[str]:
    for team, members in own.teams.items():
        if mates := [number for number in members if number != own.number]:
            yield say("card-team", team=say(f"team-{team_name(team)}"), seats=say.seats(mates))
    yield from map(say.event, own.briefing)
