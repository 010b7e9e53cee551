"""A card for each seat: who it is as far as the reader knows, and "why did I die?"."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.core.captions import card_signs, signs
from bot.core.known_record import KnownRecord
from bot.core.past_names import as_of
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.chronicle.chapters import Chapter, last_outs, seats_in
from bot.features.chronicle.story import Line, steps
from bot.text import markup
from phases import Seat
from phases.declare.holders import team_name
from phases.state import Blow, Event, Out
from phases.view import KnownSeat

_TELLS_NO_CAUSE = ("out", "out-revealed", "will", "fell")


@dataclass
class SeatCard:
    number: int
    signs: str
    identity: str
    """Its role and camp, or what is known of them."""
    remarks: list[str]
    fate: str
    alive: bool
    has_won: bool
    anchor: str = ""
    causes: list[str] = field(default_factory=list)
    steps: list[Line] = field(default_factory=list)
    """Those of its last day or night that bear on it."""


def seat_cards(room: ReadOnlyRoom, known: KnownRecord, chapters: list[Chapter]) -> list[SeatCard]:
    say, view, fell_in = room.say, known.view, last_outs(known, chapters)
    cards = []
    for seat in view.seats:
        card = SeatCard(
            seat.number,
            signs(room, seat) + card_signs(seat),
            _identity(room, known, seat),
            [*_holders(room, seat), *_ties(room, known, seat.number)],
            say("chronicle-survived" if view.over else "chronicle-still-in"),
            seat.alive,
            seat.number in view.winners,
        )
        if seat.went_out:
            day, at_night = seat.went_out
            last = fell_in.get(seat.number)
            when = (
                last.title(room)
                if last and not at_night
                else room.day_or_night(day, at_night=at_night)
            )
            card.fate, card.anchor = say("chronicle-fell", when=when), last.anchor if last else ""
            if known.sees_all and last:
                _say_why(room, known, card, last, chapters)
        cards.append(card)
    return cards


def _identity(room: ReadOnlyRoom, known: KnownRecord, seat: KnownSeat) -> str:
    role, camp = seat.role, seat.camp
    if seat.number == known.seat and not known.sees_all:
        role, camp = known.view.own.role, known.view.own.camp
    return _role_and_camp(room, role, camp) if role else ""


def _role_and_camp(room: ReadOnlyRoom, role: str, camp: str | None) -> str:
    return f"{room.say.role(role)} · {room.say.word(camp)}" if camp else room.say.role(role)


def _holders(room: ReadOnlyRoom, seat: KnownSeat) -> Iterator[str]:
    say, player = room.say, room.player(seat.number)
    if seat.label:
        yield f"🏷 {markup.name(seat.label)}"
    if room.masked:
        return
    if player.alias:
        yield f"🎭 {markup.name(player.alias)}"
    for earlier in player.predecessors:
        name = markup.name(earlier.account.name)
        yield say("chronicle-predecessor", name=name, at=say.moment(earlier.until))


def _ties(room: ReadOnlyRoom, known: KnownRecord, number: int) -> Iterator[str]:
    """What it was dealt, if that has changed; and its lovers, or the reader's own teams."""
    say, view, teams = room.say, known.view, {}
    if known.sees_all:
        seats = view.everything.seats
        seat, dealt = seats[number - 1], known.dealt and known.dealt.seat(number)
        if dealt and (dealt.title, dealt.camp) != (seat.title, seat.camp):
            yield say("chronicle-dealt", role=_role_and_camp(room, dealt.title, dealt.camp))
        lasting = [team for team in seat.teams if view.book.teams[team_name(team)].lasting]
        teams = {team: [one.number for one in seats if team in one.teams] for team in lasting}
    elif number == known.seat:
        teams = view.own.teams
    for team, members in teams.items():
        if mates := [one for one in members if one != number]:
            yield say("chronicle-team", team=say(f"team-{team_name(team)}"), seats=say.seats(mates))


def _say_why(
    room: ReadOnlyRoom, known: KnownRecord, card: SeatCard, last: Chapter, chapters: list[Chapter]
) -> None:
    seat = known.view.everything.game.seat(card.number)
    out = seat.out
    assert out
    if out.blows[0].kind == "red-card":
        cards = [told for one in chapters for told in one.of_kind("carded", "lurked")]
        told = [one for one in cards if seat.number in seats_in(one.event)]
    else:
        # An election may have come between a night's blows and its outs.
        of_its_day = [one for one in chapters if one.day == out.day]
        blows_fell_in = [one for one in of_its_day if one is last or one.at_night == out.at_night]
        told = [one for chapter in blows_fell_in for one in chapter.of_kind()]
        told = [one for one in told if _bears_on(one.event, seat, out)]
    then = as_of(room, max((one.at for one in told), default=room.now))
    card.causes = [_cause(then, known, blow) for blow in out.blows]
    card.steps = steps(room, told)


def _cause(room: ReadOnlyRoom, known: KnownRecord, blow: Blow) -> str:
    say, what = room.say, room.say(f"blow-{blow.kind}")
    if blow.by is None or blow.by == blow.target:
        cause = say("chronicle-cause", blow=what)
    else:
        role = say.role(known.view.everything.game.seat(blow.by).title)
        cause = say("chronicle-cause-by", blow=what, seat=say.seat(blow.by), role=role)
    return say("judge-step-clause", step=cause, clause=blow.clause) if blow.clause else cause


def _bears_on(event: Event, seat: Seat, out: Out) -> bool:
    if event.audience == "seats" or event.kind in _TELLS_NO_CAUSE or event.kind.startswith("claim"):
        return False
    if order := event.cause:
        fatal = any(order == blow.cause for blow in out.blows)
        if fatal or seat.number in (order.actor, *order.args):
            return True
    return seat.number in seats_in(event)
