"""Who may have an award (C10), who has it, and announcing them all at the closing (C19)."""

from collections import Counter

from bot.core import hooks, ordering
from bot.core.desk_buttons import require_not_closed
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.room import Room
from bot.features.awards import feature
from bot.features.awards.buttons import NominateButton
from bot.store.mail import Screen
from bot.store.matches import Award
from bot.text import markup
from bot.text.layout import grid, lines
from phases import Refusal

MOST_AWARDS = 12
_LONGEST_NAME = 30


def eligible(room: ReadOnlyRoom, award: Award) -> list[int]:
    numbers = []
    for seat in room.view().seats:
        _, yellow, red = seat.cards
        if not red and (award.honorary or not yellow):
            numbers.append(seat.number)
    return numbers


def require_open(room: ReadOnlyRoom) -> None:
    require_not_closed(room)
    if not room.view().over:
        raise Refusal("awards-after-the-game")


def create(room: Room, name: str, *, honorary: bool) -> int:
    award = Award(_checked(name), honorary)
    if sum(bool(one.name) for one in room.match.awards) >= MOST_AWARDS:
        raise Refusal("too-many-awards", most=MOST_AWARDS)
    room.match.awards.append(award)
    return len(room.match.awards) - 1


def at(room: ReadOnlyRoom, place: int) -> Award:
    known = room.match.awards
    if not (0 <= place < len(known) and known[place].name):
        raise Refusal("stale")
    return known[place]


def rename(award: Award, name: str) -> None:
    award.name = _checked(name)


async def delete(award: Award) -> None:
    award.name, award.seats, award.votes = "", [], None


def give(room: Room, award: Award, seat: int) -> None:
    if award.votes is not None:
        raise Refusal("award-in-vote")
    _require_eligible(room, award, seat)
    award.seats = sorted({*award.seats, seat})


def take_back(room: Room, award: Award, seat: int) -> None:
    award.seats = [number for number in award.seats if number != seat]


def put_to_vote(room: Room, place: int) -> None:
    award = at(room, place)
    if award.votes is not None:
        raise Refusal("already-asked")
    if award.seats:
        raise Refusal("award-given")
    award.votes = {}
    nominees = [room.seat_button(one, NominateButton(place, one)) for one in eligible(room, award)]
    room.post(Screen(room.say("award-vote", name=markup.name(award.name)), grid(nominees)))


def nominate(room: Room, award: Award, voter: int, nominee: int) -> None:
    if award.votes is None:
        raise Refusal("stale")
    if nominee == voter:
        raise Refusal("not-yourself")
    _require_eligible(room, award, nominee)
    ordering.claim(room, f"award:{award.name}")
    award.votes[voter] = nominee


def holders(award: Award) -> list[int]:
    """A tied vote shares the award."""
    if not award.votes:
        return award.seats
    counts = Counter(award.votes.values())
    return sorted(seat for seat, count in counts.items() if count == max(counts.values()))


async def end_vote(award: Award) -> None:
    award.seats, award.votes = holders(award), None


@feature.on(hooks.ON_CLOSE)
async def hand_out(room: Room) -> None:
    say = room.say
    for award in room.match.awards:
        await end_vote(award)
    given = [
        say("award-given", name=markup.name(award.name), seats=say.seats(award.seats))
        for award in room.match.awards
        if award.seats
    ]
    if given:
        room.post(lines(markup.bold(say("awards-title")), given))


def _require_eligible(room: Room, award: Award, seat: int) -> None:
    if seat not in eligible(room, award):
        raise Refusal("cards-bar-award", seat=[seat])


def _checked(name: str) -> str:
    name = " ".join(markup.clean(name).split())
    if not name:
        raise Refusal("nothing-written")
    if len(name) > _LONGEST_NAME:
        raise Refusal("too-long", count=len(name), most=_LONGEST_NAME)
    return name
