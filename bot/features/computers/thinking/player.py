"""The computers' turns: the same in a group and in a simulation."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from bot.features.computers.thinking import remarks
from bot.features.computers.thinking.beliefs import Mind, mind_of
from bot.features.computers.thinking.claiming import claim
from bot.features.computers.thinking.history import History
from bot.features.computers.thinking.hunches import Hunches
from bot.features.computers.thinking.knowledge import Public, knowledge_of, public_knowledge
from bot.features.computers.thinking.moving import moves
from bot.features.computers.thinking.remarks import Remark
from bot.features.computers.thinking.voting import ROUNDS, ballot
from phases import Window
from phases.commands import Cast, MakeClaim, Send
from phases.view import View, Viewer

Decision: TypeAlias = MakeClaim | Send | Cast | Remark


def rounds_in(window: Window) -> int:
    return ROUNDS if window is Window.DAY else 1


def decide(mind: Mind, round_: int, *, explains: bool = True) -> list[Decision]:
    """What a seat sends and says in this round of the open phase, once the claims are in."""
    knows = mind.knows
    sent, cast = moves(mind, round_), ballot(mind, round_)
    said: list[Remark | None] = []
    if explains:
        shared = {one.move.name: one.move for one in knows.openings if one.move.shared}
        said += [
            remarks.proposal(mind, shared[one.move], one) for one in sent if one.move in shared
        ]
        said += [remarks.last_words(mind)] if knows.has_last_words else []
    if explains and knows.seat in knows.public.voiced:
        said += [remarks.answer(mind)]
        standing = cast or knows.ballot
        target = standing.target if standing and standing.target != knows.seat else None
        # An election is not worth a word from everyone.
        if target and not (round_ and knows.public.elects):
            said += [remarks.on_its_ballot(mind, target)]
    return [one for one in (*sent, cast, *said) if one]


@dataclass
class Computers:
    """The computer players of one game."""

    look: Callable[[int | Viewer], View]
    """Gives a view of the game as it is now."""
    history: History
    seats: Collection[int]
    hunches: Hunches
    people: Collection[int] = ()
    explains: bool = True
    """Remarks change no play, so a simulation leaves them out."""
    plain_camp: str = ""
    """Its seats hear no claims and make none, for comparison."""
    _public: dict[bool, Public] = field(default_factory=dict)

    def play_round(self, round_: int) -> Iterator[Decision]:
        """First the claims, and then all else, by seats in an order that no role affects.

        The caller applies each command before it asks for the next, and passes over a refusal.
        """
        table = self.look(Viewer.ANYONE)
        at_first = len(table.living)
        self._public.clear()
        occasion = f"order/{table.day}/{table.phase.name}/{round_}"
        places = self.hunches.numbers(occasion, self.history.lore.size + 1)
        order = sorted(self.seats, key=places.__getitem__)
        yield from self._claims(order)
        yield from self._turns(order, round_, table.turn)
        now = self.look(Viewer.ANYONE)
        if round_ < ROUNDS - 1 or now.turn != table.turn or not now.vote:
            return
        # Whoever the last ballots fell on may still answer, and a ballot may have lost its seat.
        heard, living = len(now.claims), now.living
        votes = Counter(one.target for one in now.vote.ballots if one.target)
        leaders = [seat for seat in order if votes[seat] == max(votes.values(), default=None)]
        yield from self._claims(leaders)
        if len(self.look(Viewer.ANYONE).claims) > heard or len(living) < at_first:
            yield from self._claims(order)
            yield from self._turns(order, round_, table.turn)

    def reply(self, seat: int, team: str) -> Remark:
        return remarks.reply(self._mind(self.look(seat), with_moves=True), team)

    def _turns(self, order: list[int], round_: int, turn: int) -> Iterator[Decision]:
        for number in order:
            seen = self.look(number)
            if not (_has_a_say(seen) or seen.own.may_move_now):
                continue
            mind = self._mind(seen, with_moves=True)
            for decision in decide(mind, round_, explains=self.explains):
                yield decision
                now = self.look(Viewer.ANYONE)
                if now.over or now.turn != turn:
                    return
                if isinstance(decision, Send):
                    self._public.clear()

    def _claims(self, order: list[int]) -> Iterator[MakeClaim]:
        """Those who spoke before a claim get one chance to answer it."""
        heard_by = dict.fromkeys(order, -1)
        for number in (*order, *order):
            seen = self.look(number)
            if heard_by[number] == len(seen.claims) or not _has_a_say(seen):
                continue
            may_claim = seen.own.camp != self.plain_camp and not seen.own.parting_claims
            if may_claim and (made := claim(self._mind(seen, with_moves=False))):
                yield made
                self._public.clear()
            heard_by[number] = len(self.look(Viewer.ANYONE).claims)

    def _mind(self, seen: View, *, with_moves: bool) -> Mind:
        hears_talk = seen.own.camp != self.plain_camp
        if hears_talk not in self._public:
            table = self.look(Viewer.ANYONE)
            self._public[hears_talk] = public_knowledge(
                table, self.history, self.people, hears_talk=hears_talk
            )
        knows = knowledge_of(seen, self._public[hears_talk], with_moves=with_moves)
        return mind_of(knows, self.hunches)


def _has_a_say(seen: View) -> bool:
    return (seen.own.alive and not seen.at_night) or seen.own.last_words == "due"
