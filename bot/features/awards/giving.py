"""Awards (C19), limited by cards (C10), and the tree holes: both come out at the closing."""

from collections import Counter

from bot.core import announcements, hooks, ordering, override_text
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.room import Room
from bot.features.awards import feature
from bot.features.desk.papers import diary_entry
from bot.features.muting import bans
from bot.store.mail import Screen
from bot.store.records import Account, Award, Entry
from bot.text import markup
from bot.text.layout import grid, lines
from phases import Refusal, Seat
from phases.commands import TakeCard
from phases.conduct import cards
from phases.resolve.offers import seat_numbered

MOST_AWARDS = 12
_LONGEST_NAME = 30
_TREE_HOLE_PAGES = 2


def may_have(seat: Seat, award: Award) -> bool:
    _, yellow, red = seat.cards.held
    return not red and (award.honorary or not yellow)


def require_open(room: ReadOnlyRoom) -> None:
    if room.match.closed:
        raise Refusal("closed-for-good")
    if not room.game.over:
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


def give(room: Room, award: Award, seat: Seat) -> None:
    require_open(room)
    if award.votes is not None:
        raise Refusal("award-in-vote")
    if not may_have(seat, award):
        raise Refusal("cards-bar-award", seat=seat)
    award.seats = sorted({*award.seats, seat.number})


def take_back(room: Room, award: Award, seat: Seat) -> None:
    require_open(room)
    award.seats = [number for number in award.seats if number != seat.number]


async def take_card_back(room: Room, command: TakeCard, by: Account) -> None:
    """Once the game is over a card only bars awards, so the result stands.

    It is recorded as a deed and not as a command, which no finished game would take.
    """
    require_open(room)
    scene = room.scene
    cards.take_back(scene, seat_numbered(scene, command.seat), command.colour)
    room.post(announcements.post(room, scene.run.events))
    room.record(Entry(room.now, None, scene.run.events, by, override_text.describe(room, command)))


def put_to_vote(room: Room, place: int) -> None:
    require_open(room)
    say, award = room.say, at(room, place)
    if award.votes is not None:
        raise Refusal("already-asked")
    if award.seats:
        raise Refusal("award-given")
    award.votes = {}
    nominees = [seat.number for seat in room.game.seats if may_have(seat, award)]
    buttons = [room.seat_button(number, "nominate", place, number) for number in nominees]
    room.post(Screen(say("award-vote", name=markup.name(award.name)), grid(buttons)))


def nominate(room: Room, award: Award, voter: Seat, nominee: Seat) -> None:
    require_open(room)
    if award.votes is None:
        raise Refusal("stale")
    if nominee is voter:
        raise Refusal("not-yourself")
    if not may_have(nominee, award):
        raise Refusal("cards-bar-award", seat=nominee)
    ordering.claim(room, f"award:{award.name}")
    award.votes[voter.number] = nominee.number


def holders(award: Award) -> list[int]:
    """A tied vote shares the award."""
    if not award.votes:
        return award.seats
    counts = Counter(award.votes.values())
    return sorted(seat for seat, count in counts.items() if count == max(counts.values()))


async def end_vote(award: Award) -> None:
    award.seats, award.votes = holders(award), None


def settle(room: Room) -> None:
    for award in room.match.awards:
        award.seats, award.votes = holders(award), None


def _checked(name: str) -> str:
    name = " ".join(markup.clean(name).split())
    if not name:
        raise Refusal("nothing-written")
    if len(name) > _LONGEST_NAME:
        raise Refusal("too-long", count=len(name), most=_LONGEST_NAME)
    return name


@feature.on(hooks.ON_CLOSE)
async def hand_out(room: Room) -> None:
    say = room.say
    given = [
        say("award-given", name=markup.name(award.name), seats=say.seats(award.seats))
        for award in room.match.awards
        if award.seats
    ]
    if given:
        room.post(lines(markup.bold(say("awards-title")), given))


@feature.on(hooks.ON_CLOSE)
async def open_tree_holes(room: Room) -> None:
    say, notes = room.say, await room.tx.services.store.notes(room.match.id)
    diaries = await bans.without_barred_notes(room, [one for one in notes if one.kind == "diary"])
    pages = [diary_entry(room, note) for note in sorted(diaries, key=lambda note: note.seat)]
    if pages:
        text = lines(markup.bold(say("tree-holes-title")), pages)
        fits = len(list(markup.pages(text))) <= _TREE_HOLE_PAGES
        room.post(text if fits else say("tree-holes-in-chronicle"))
