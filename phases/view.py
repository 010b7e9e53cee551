"""What one viewer may know. Screens, pages and computer players read a game here and nowhere else.

Each part is worked out when it is first asked for, since most screens need few of them.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from msgspec.structs import replace

from phases.clock import motions, timetable
from phases.conduct import lurking
from phases.declare.holders import Mark
from phases.declare.hooks import Briefing
from phases.declare.moves import Move, Param, Timing
from phases.declare.scene import Scene
from phases.resolve import ballots, claims, offers, teams
from phases.resolve.offers import Offer
from phases.round import schedule
from phases.rulebook import Rulebook
from phases.state import Ballot, Claim, Event, Game, Motion, Order, Seat


class Viewer(Enum):
    """Those who have no seat."""

    ANYONE = auto()
    DIRECTOR = auto()


def view(
    book: Rulebook,
    game: Game,
    viewer: int | Viewer = Viewer.ANYONE,
    *,
    secret_ballots: bool = False,
) -> "View":
    """`viewer` is a seat's number, or someone with no seat. It is good until the game changes."""
    return View(Scene.of(book, game), viewer, secret_ballots)


@dataclass(slots=True)
class KnownSeat:
    """A seat as the viewer knows it. What he may not know is None."""

    number: int
    alive: bool
    in_play: bool
    """It may yet move, if only to leave a parting order."""
    may_talk: bool
    marks: list[Mark]
    cards: tuple[int, int, int]
    """Blue, yellow and red."""
    went_out: tuple[int, bool] | None
    """The day, and whether in the night before it."""
    role: str | None
    camp: str | None
    cause: str | None
    """The kind of blow that put it out."""
    label: str
    away_until: float
    """The end of its latest leave, which may be past."""


class View:
    def __init__(self, scene: Scene, viewer: int | Viewer, secret_ballots: bool) -> None:
        game = scene.game
        self._scene, self._viewer, self._secret_ballots = scene, viewer, secret_ballots
        self.book, self.options, self.clock = scene.book, game.options, game.clock
        self.day, self.window, self.turn = game.day, game.window, game.turn
        self.phase, self.at_night, self.tonight = scene.phase, scene.at_night, scene.tonight
        self.paused, self.over = game.paused, game.over
        self.winner, self.winners = game.winner, game.winners
        self._sees_all = game.over or viewer is Viewer.DIRECTOR
        self._seats: dict[int, KnownSeat] = {}

    @cached_property
    def seats(self) -> list[KnownSeat]:
        return [self.seat(seat.number) for seat in self._scene.seats]

    @cached_property
    def living(self) -> list[int]:
        return [seat.number for seat in self._scene.seats if self._is_alive(seat)]

    def seat(self, number: int) -> KnownSeat:
        if number not in self._seats:
            self._seats[number] = self._known(self._scene.game.seat(number))
        return self._seats[number]

    @property
    def voiceless(self) -> list[int]:
        """The seats that may not talk: those that are out, and those that a mark silences."""
        seats = self._scene.seats
        return [seat.number for seat in seats if not self._may_talk(seat)]

    @cached_property
    def vote(self) -> "VoteView | None":
        """None at night, and once the game is over."""
        if self.at_night or self.over:
            return None
        return VoteView(self._scene, self._secret_ballots and not self._sees_all)

    @property
    def daybreak(self) -> float | None:
        """When the next vote is to open, in a live night whose clock is running."""
        clock = self.clock
        if not (clock and self.at_night and timetable.is_live(clock.pace)):
            return None
        if self.over or self.paused or clock.held_until:
            return None
        return schedule.end_of_live_night(self._scene)

    @property
    def counted_ballots(self) -> list[Ballot]:
        """Those of the vote that has just closed, which are secret no longer."""
        game = self._scene.game
        return game.ballots if self.at_night or self.over else game.counted

    @property
    def vote_was_called_off(self) -> bool:
        """Of the vote that has just closed."""
        return self._scene.game.vote_called_off

    @property
    def claims(self) -> list[Claim]:
        """All that have been made in public, the earliest first."""
        return self._scene.game.claims

    @property
    def has_last_words_left(self) -> bool:
        """For a seat that has yet to go out. A count of tonight's outs would tell too much."""
        scene, slots = self._scene, self.options.get("last_words")
        taken = sum(seat.last_words != "none" and not self._is_alive(seat) for seat in scene.seats)
        if type(slots) is int:
            return taken < slots
        return not 0 < scene.game.will_slots <= taken

    @cached_property
    def own(self) -> "OwnView":
        """The viewer's seat, which he must have."""
        assert isinstance(self._viewer, int)
        return OwnView(self._scene, self._scene.game.seat(self._viewer))

    def behind(self, number: int) -> "OwnView":
        """For the director: what any seat knows and may do."""
        return OwnView(self.everything, self.everything.game.seat(number))

    @property
    def everything(self) -> Scene:
        """For the director, and for anyone once the game is over."""
        assert self._sees_all
        return self._scene

    def _is_alive(self, seat: Seat) -> bool:
        return seat.alive if self._sees_all else seat.seems_alive

    def _may_talk(self, seat: Seat) -> bool:
        return self._is_alive(seat) and self._scene.may_talk(seat)

    def _known(self, seat: Seat) -> KnownSeat:
        alive, sees_all = self._is_alive(seat), self._sees_all
        out = None if alive else seat.out
        is_revealed = sees_all or bool(out and self.options["reveal"])
        return KnownSeat(
            number=seat.number,
            alive=alive,
            in_play=seat.seems_in_play,
            may_talk=self._may_talk(seat),
            marks=self._public_marks(seat) if seat.marks else [],
            cards=seat.cards.held if sees_all else self._announced_cards(seat),
            went_out=(out.day, out.at_night) if out else None,
            role=seat.title if is_revealed else None,
            camp=seat.camp if sees_all else None,
            cause=out.blows[0].kind if out and sees_all else None,
            label=seat.label,
            away_until=seat.away_until,
        )

    def _public_marks(self, seat: Seat) -> list[Mark]:
        by_day = self._is_alive(seat) and self._scene.day_has_opened
        marks = [self.book.marks[name] for name in sorted(seat.marks)]
        return [one for one in marks if one.public == "always" or (one.public and by_day)]

    def _announced_cards(self, seat: Seat) -> tuple[int, int, int]:
        """Without those of this dawn, which are announced as the day opens (C10)."""
        cards = seat.cards
        for event in self._scene.game.held_events:
            change = {"carded": -1, "card-taken-back": 1}.get(event.kind)
            if change and event.details["seat"] == [seat.number]:
                colour = str(event.details["colour"])
                cards = replace(cards, **{colour: getattr(cards, colour) + change})
        blue, yellow, red = cards.held
        return blue, yellow, 0 if seat.seems_alive else red


class VoteView:
    """The open vote, and the pace of its day."""

    def __init__(self, scene: Scene, secret: bool) -> None:
        self._scene = scene
        self.secret = secret
        self.called_off = scene.game.vote_called_off

    @property
    def ballots(self) -> list[Ballot]:
        """In the order of their casting; none while they are secret."""
        return [] if self.secret else self._scene.game.ballots

    @property
    def turnout(self) -> int:
        return ballots.turnout(self._scene)

    @cached_property
    def voters(self) -> list[int]:
        return _numbers(ballots.voters(self._scene))

    @property
    def not_voted(self) -> list[int]:
        """None of them under secret ballots: when a seat goes out, its voters come back here."""
        return [] if self.secret else _numbers(ballots.not_voted(self._scene))

    @property
    def candidates(self) -> list[int]:
        """Those for whom somebody may vote."""
        scene = self._scene
        # Two voters are enough to cover every seat, since each lacks only itself.
        asked = map(scene.game.seat, self.voters[:2])
        named = {seat for voter in asked for seat in scene.phase.vote.candidates(scene, voter)}
        return [seat.number for seat in scene.living if seat in named]

    @property
    def needed(self) -> int | None:
        """None where there is no such line, or where it would give secret ballots away."""
        scene, needed = self._scene, self._scene.phase.vote.needed
        if needed is None:
            return None
        if self.secret:
            # It is shown only if it is the same with no ballots as with everyone's.
            everyone = [Ballot(number, number) for number in self.voters]
            trials = (replace(scene.game, ballots=cast) for cast in ([], everyone))
            if len({needed(Scene.of(scene.book, game)) for game in trials}) > 1:
                return None
        return needed(scene)

    @property
    def open_moves(self) -> list[str]:
        """Harmless moves that come with the table or a public mark, such as standing for office."""
        scene, book = self._scene, self._scene.book
        in_public = [*book.rules, *(mark for mark in book.marks.values() if mark.public)]
        return sorted(
            {
                move.name
                for holder in in_public
                for move in holder.moves
                if move.timing is Timing.ON_THE_SPOT and not move.params
                if offers.is_open(scene, move)
                if any(move in scene.moves_of(seat) for seat in scene.living)
            }
        )

    @cached_property
    def motions(self) -> dict[Motion, list[int]]:
        """Those that can be requested, each with its backers."""
        clock = self._scene.game.clock
        if clock is None:
            return {}
        return {one: motions.backers(clock, one) for one in motions.on_offer(self._scene)}

    @property
    def backers_needed(self) -> int:
        return motions.needed(self._scene)

    @property
    def posts_asked(self) -> int | None:
        """By the lurking rule; None on a day when it does not apply."""
        return lurking.posts_asked(self._scene) if lurking.applies(self._scene) else None


class OwnView:
    """What a seat knows of itself, and what it may do."""

    def __init__(self, scene: Scene, seat: Seat) -> None:
        self._scene, self._seat = scene, seat
        self.number, self.role, self.camp = seat.number, seat.title, seat.camp
        self.worn, self.alive, self.told = seat.worn, seat.alive, seat.told
        self.will, self.last_words, self.posts = seat.will, seat.last_words, seat.posts
        self.excused, self.tonight = seat.excused, scene.tonight

    @cached_property
    def teams(self) -> dict[str, list[int]]:
        """Each of its teams with the members, itself among them. A seat that is out has none."""
        own = self._seat.teams if self.alive else ()
        return {team: _numbers(teams.members(self._scene, team)) for team in own}

    @cached_property
    def briefing(self) -> list[Event]:
        """What it knows by its role, beyond its teams and what it was told."""
        return self._scene.fire(Briefing(self._seat)).facts if self.alive else []

    @cached_property
    def offers(self) -> list[Offer]:
        return offers.offers(self._scene, self._seat)

    @property
    def moves(self) -> list[Move]:
        """All that it holds or may draft, whether or not they can be sent now."""
        return list(offers.within_reach(self._scene, self._seat).values())

    @property
    def owed(self) -> list[Move]:
        return offers.owed(self._scene, self._seat)

    @property
    def uses(self) -> dict[str, int]:
        """What is left of each move that has a limit."""
        scene, seat = self._scene, self._seat
        left = {move.name: scene.uses_left(seat, move) for move in scene.moves_of(seat)}
        return {name: max(0, count) for name, count in left.items() if count is not None}

    @property
    def may_move_now(self) -> bool:
        """A quick look that spares most seats, in most phases, the work of listing their offers."""
        scene, seat = self._scene, self._seat
        if seat.out and not seat.out.parting:
            return False
        return any(not move.effect or offers.is_open(scene, move) for move in scene.moves_of(seat))

    @property
    def ballot(self) -> Ballot | None:
        return None if self._scene.at_night else ballots.ballot_by(self._scene, self._seat)

    @property
    def candidates(self) -> list[int] | None:
        """Those for whom it may vote; None if it has no ballot to cast."""
        scene = self._scene
        if self._seat not in ballots.voters(scene):
            return None
        return _numbers(scene.phase.vote.candidates(scene, self._seat))

    @property
    def posts_owed(self) -> int:
        return lurking.posts_owed(self._scene, self._seat) if self.alive else 0

    @property
    def parting_claims(self) -> list[Claim]:
        """Its own, which wait for its last words."""
        return [one for one in self._scene.game.parting_claims if one.seat == self.number]

    def check_voice(self) -> None:
        """Raises the refusal that any claim of its would meet."""
        claims.require_voice(self._scene, self._seat)

    def offer(self, name: str) -> Offer:
        """The move of that name, or the refusal that sending it would meet."""
        move, draft = offers.find_move(self._scene, self._seat, name)
        return offers.offer_of(self._scene, self._seat, move, draft=draft)

    def params(self, move: Move) -> list[Param]:
        return offers.params_now(self._scene, self._seat, move)

    def leads(self, move: Move) -> list[int]:
        """Those who could carry it out."""
        sharers = teams.sharers(self._scene, self._seat, move)
        return _numbers(sharers) if move.has_lead else [self.number]

    def choices(
        self, offer: Offer, chosen: Sequence[int | str] = (), lead: int | None = None
    ) -> list[int | str]:
        """The legal values for the argument after those chosen."""
        scene, leading = self._scene, self._scene.game.seat(lead or self.number)
        return offers.choices(scene, self._seat, offer.move, chosen, leading, draft=offer.draft)

    def rankable(
        self, offer: Offer, ranked: Sequence[int] = (), lead: int | None = None
    ) -> list[int]:
        """The seats that may come next in a draft's ranking."""
        if not (offer.draft and offer.move.targets):
            return []
        leading = self._scene.game.seat(lead or self.number)
        return offers.rankable(self._scene, self._seat, offer.move, ranked, leading)

    def replaced_by(self, offer: Offer) -> Order | None:
        """The order that sending it would replace, which may be another move of its skill."""
        return offers.standing_for(self._scene, self._seat, offer.move, draft=offer.draft)

    def check(self, offer: Offer, args: Sequence[int | str]) -> None:
        """Raises the refusal that these arguments would meet."""
        order = Order(self.number, offer.move.name, offer.move.key, list(args))
        offers.check_arguments(self._scene, self._seat, offer.move, order, draft=offer.draft)


def _numbers(seats: Sequence[Seat]) -> list[int]:
    return [seat.number for seat in seats]
