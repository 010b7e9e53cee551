"""A seat's role card, and all that it knows (`/me`)."""

from bot.core.captions import card_signs
from bot.core.read_only_room import ReadOnlyRoom
from bot.text.layout import lines, paragraphs
from bot.text.markup import bold, quote
from bot.text.translator import Translator
from phases import Seat, Window, engine
from phases.conduct import lurking
from phases.declare.holders import team_name
from phases.resolve.teams import members
from phases.state import Event


def role_text(say: Translator, role: str) -> str:
    trap = say.maybe(f"role-{role}.trap")
    return lines(say(f"role-{role}.skill"), say("card-trap", trap=trap) if trap else "")


def role_card(room: ReadOnlyRoom, seat: Seat) -> str:
    say = room.say
    return paragraphs(
        lines(
            bold(say("card-title", seat=say.seat(seat.number), role=say.role(seat.role))),
            role_text(say, seat.role),
        ),
        lines(bold(say("card-worn", role=say.role(seat.worn))), role_text(say, seat.worn))
        if seat.worn
        else "",
        say("card-goal", camp=say.word(seat.camp), goal=say(f"word-{seat.camp}.goal")),
        lines(_company(room, seat)) if seat.alive else say("card-out"),
    )


def dossier(room: ReadOnlyRoom, seat: Seat) -> str:
    say, scene = room.say, room.scene
    uses = [
        say("me-uses", move=say.move(move.name), count=max(0, left))
        for move in scene.moves_of(seat)
        if (left := scene.uses_left(seat, move)) is not None
    ]
    held = card_signs(seat)
    counting = seat.alive and not scene.at_night and lurking.posts_owed(scene, seat)
    results = [say("me-result", when=when(room, one), result=say.event(one)) for one in seat.told]
    return paragraphs(
        role_card(room, seat),
        lines(
            uses if seat.alive else [],
            say("me-cards", cards=held) if held else "",
            say("me-posts", posts=seat.posts, least=lurking.posts_asked(scene)) if counting else "",
            say("me-will", text=quote(seat.will)) if seat.will else "",
        ),
        lines(bold(say("me-results")), results) if results else "",
    )


def when(room: ReadOnlyRoom, event: Event) -> str:
    return room.phase_name(event.day, at_night=event.window is not Window.DAY)


def _company(room: ReadOnlyRoom, seat: Seat) -> list[str]:
    say = room.say
    known = [say.event(fact) for fact in engine.briefing(room.book, room.game, seat)]
    teams = [
        say("card-team", team=say(f"team-{team_name(team)}"), seats=say.seats(mates))
        for team in seat.teams
        if (mates := [mate.number for mate in members(room.scene, team) if mate is not seat])
    ]
    return [*teams, *known]
