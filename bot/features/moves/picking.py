"""A move on its way to being complete, and how it travels in a button."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from bot.core.read_only_room import ReadOnlyRoom
from bot.features.moves.buttons import PickingButton
from phases import Choice, Refusal, Target
from phases.commands import Send
from phases.declare.moves import Param
from phases.resolve.offers import Offer
from phases.view import OwnView

_B = TypeVar("_B", bound=PickingButton)
_MOST_RANKED = 5


@dataclass(frozen=True)
class Picking:
    room: ReadOnlyRoom
    own: OwnView
    offer: Offer
    lead: int
    chosen: Sequence[int | str] = ()
    ranked: Sequence[int] | None = None
    """For a draft that ranks seats. `chosen` then holds only its other arguments."""

    @classmethod
    def begin(cls, room: ReadOnlyRoom, own: OwnView, offer: Offer) -> Self:
        """The sender leads, unless he himself has named another."""
        order = offer.order
        lead = order.actor if order and order.seat == own.number else own.number
        if lead != own.number and lead not in own.leads(offer.move):
            lead = own.number
        ranked = () if offer.draft and offer.move.targets_known_late else None
        return cls(room, own, offer, lead, ranked=ranked)

    @classmethod
    def read(cls, room: ReadOnlyRoom, own: OwnView, offer: Offer, button: PickingButton) -> Self:
        lead = _seat(room, str(button.lead)) if offer.move.has_lead else own.number
        picking, words = cls(room, own, offer, lead), _split(button.chosen)
        if button.ranked is not None:
            picking = replace(picking, ranked=_ranking(room, _split(button.ranked[1:])))
        elif offer.draft and offer.move.targets_known_late:
            return replace(picking, ranked=_ranking(room, words))
        for word, param in zip(words, picking.params, strict=False):
            value = _seat(room, word) if isinstance(param, Target) else picking._word(word)
            picking = picking.then(value)
        if offer.draft and offer.move.targets:
            return picking
        # A ranking that was begun before its window opened goes on as a plain move.
        return replace(picking, chosen=picking._as_arguments(), ranked=None)

    @property
    def params(self) -> list[Param]:
        """Those that `chosen` is for."""
        params = self.own.params(self.offer.move)
        return [one for one in params if self.ranked is None or not isinstance(one, Target)]

    @property
    def next_param(self) -> Param | None:
        return next(iter(self.params[len(self.chosen) :]), None)

    @property
    def has_enough(self) -> bool:
        """Any more seats are optional."""
        move = self.offer.move
        if self.ranked is None:
            return len(self.chosen) >= move.least_args
        return len(self.ranked) >= max(1, move.least_targets)

    def choices(self) -> list[int | str]:
        """The legal values of the next argument."""
        values = self.own.choices(self.offer, self._as_arguments(), self.lead)
        param, room = self.next_param, self.room
        if not (isinstance(param, Choice) and param.of == "role" and not param.among):
            return values
        # A list of every role would show those that a secret set-up has added.
        known = room.library.book(room.book.name) if room.has_secret_setup else room.book
        return [role for role in values if role in known.roles]

    def rankable(self) -> list[int]:
        ranked = self.ranked or ()
        is_full = len(ranked) >= _MOST_RANKED
        return [] if is_full else self.own.rankable(self.offer, ranked, self.lead)

    def then(self, value: int | str) -> Self:
        return replace(self, chosen=[*self.chosen, value])

    def button(self, kind: type[_B]) -> _B:
        book = self.room.book
        chosen = _join(book.code(one) if isinstance(one, str) else one for one in self.chosen)
        ranked = None if self.ranked is None else f">{_join(self.ranked)}"
        move = book.code(self.offer.move.name)
        return kind(self.own.tonight, self.own.number, move, self.lead, chosen or None, ranked)

    def command(self, *, proxy: bool) -> Send:
        seat, ranked = self.own.number, None if self.ranked is None else list(self.ranked)
        lead = None if self.lead == seat else self.lead
        return Send(seat, self.offer.move.name, list(self.chosen), lead, ranked, proxy)

    def _as_arguments(self) -> list[int | str]:
        """In the move's own order, with the best of a ranking as its seats."""
        if self.ranked is None:
            return list(self.chosen)
        seats: list[int | str] = list(self.ranked)
        others, arguments = list(self.chosen), []
        for param in self.own.params(self.offer.move):
            if not (source := seats if isinstance(param, Target) else others):
                break
            arguments.append(source.pop(0))
        return arguments

    def _word(self, code: str) -> str:
        for word in self.choices() if isinstance(self.next_param, Choice) else ():
            if isinstance(word, str) and self.room.book.code(word) == code:
                return word
        raise Refusal("bad-choice", move=self.offer.move.name)


def _seat(room: ReadOnlyRoom, word: str) -> int:
    if not (word.isascii() and word.isdigit()):
        raise Refusal("stale")
    if not 1 <= int(word) <= len(room.match.players):
        raise Refusal("no-such-seat", number=int(word))
    return int(word)


def _ranking(room: ReadOnlyRoom, words: list[str]) -> list[int]:
    return [_seat(room, word) for word in words[:_MOST_RANKED]]


def _split(words: str | None) -> list[str]:
    return [word for word in (words or "").split(",") if word]


def _join(values: Iterable[int | str]) -> str:
    return ",".join(map(str, values))
