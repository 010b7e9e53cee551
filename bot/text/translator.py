"""One language, one rule set and one table's names: all it takes to word an event."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Protocol
from zoneinfo import ZoneInfo

from bot.text import markup
from locales import Catalog
from locales.overlay import Overlay
from phases.declare.moves import Move, Target, Text
from phases.refusal import Refusal
from phases.rulebook import Rulebook
from phases.state import Detail, Event, Order


class SeatNames(Protocol):
    def __getitem__(self, place: int, /) -> str: ...


def zone_message(zone: str) -> str:
    """The name of its city, which only the zones that the lobby offers have."""
    return "zone-" + zone.rpartition("/")[2].lower()


class Translator:
    def __init__(
        self,
        catalog: Catalog,
        book: Rulebook | None = None,
        seats: SeatNames = (),
        zone: str = "UTC",
        *,
        live: bool = False,
    ) -> None:
        """`seats` holds what each seat is called, in seat order."""
        self.catalog = catalog
        self.language = catalog.language
        self._book = book
        self._seats = seats
        self._zone = zone
        self._live = live

    def __call__(self, key: str, /, **args: str | int) -> str:
        return self.catalog.say(key, args)

    def maybe(self, key: str) -> str:
        """A message that a rule set is free to leave out."""
        return self(key) if self.catalog.has(key) else ""

    def event(self, event: Event) -> str:
        return self.as_message(f"event-{event.kind}", event)

    def as_message(self, key: str, event: Event) -> str:
        """The event in the words of any message. A receipt goes on to say what it replaced."""
        arguments = self._arguments(event.details)
        text = self(key, **arguments)
        if "replaced" in arguments:
            return self("receipt-replaced", receipt=text, replaced=arguments["replaced"])
        return text

    def refusal(self, refusal: Refusal) -> str:
        if refusal.reason == "no-such-skill" and (one_answer := self.maybe("secret-no-move")):
            return one_answer
        return self(f"refusal-{refusal.reason}", **self._arguments(refusal.details)).strip()

    def seat(self, number: int) -> str:
        return self._seats[number - 1]

    def seats(self, numbers: Sequence[int]) -> str:
        return self.listed([self.seat(number) for number in numbers])

    def listed(self, things: Sequence[str]) -> str:
        return self("list-separator").join(things) or self("list-empty")

    def role(self, name: str) -> str:
        return self(f"role-{name}")

    def move(self, move: str | Move) -> str:
        return self(self.move_message(move))

    def hint(self, move: str | Move) -> str:
        return self.maybe(f"{self.move_message(move)}.hint")

    def move_message(self, move: str | Move) -> str:
        """In a set-up, two moves of one name may differ, so each has a message of its own."""
        if isinstance(move, str):
            return f"move-{move}"
        return f"move-{move.key}" if self._book and self._book.setup else f"move-{move.name}"

    def word(self, name: str) -> str:
        """A camp, a result, a role: whatever a move takes or a check gives."""
        return self(f"word-{name}") if self.catalog.has(f"word-{name}") else self.role(name)

    def colour(self, name: str) -> str:
        """Of a card. A set-up may have a camp that is called `red` too."""
        catalog = self.catalog.under if isinstance(self.catalog, Overlay) else self.catalog
        return catalog.say(f"word-{name}", {})

    def argument(self, value: int | str) -> str:
        return self.seat(value) if isinstance(value, int) else self.word(value)

    def order(self, order: Order) -> str:
        assert self._book
        params = self._book.moves[order.key].params
        parts = []
        if order.ranked is not None:
            anyone = self.maybe(f"move-{order.move}.whoever") or self("order-whoever")
            parts = [" › ".join(map(self.seat, order.ranked)) or anyone]
            params = tuple(param for param in params if not isinstance(param, Target))
        parts += [
            f"“{markup.cited(str(arg), param.limit)}”"
            if isinstance(param, Text)
            else self.argument(arg)
            for param, arg in zip(params, order.args, strict=False)
        ]
        text = self.move(self._book.moves[order.key])
        if parts:
            text = self("order", move=text, arguments=self.listed(parts))
        if self._book.moves[order.key].has_lead:
            lead = self.maybe(f"move-{order.move}.lead") or self("order-lead")
            text = self("order-led", order=text, lead=lead, seat=self.seat(order.actor))
        return text

    def time(self, moment: float) -> str:
        local = datetime.fromtimestamp(moment, ZoneInfo(self._zone))
        if self._live:
            relative = markup.countdown(moment, self.zone(moment))
            return self("time-live", clock=f"{local:%H:%M:%S}", relative=relative)
        # Most apps show the countdown in place of its words, so the offset stands outside it.
        city = self.maybe(zone_message(self._zone))
        relative = markup.countdown(moment, self("time-of-city", city=city) if city else "⏰")
        return self(
            "time",
            month=local.month,
            day=local.day,
            weekday=local.isoweekday(),
            clock=f"{local:%H:%M}",
            zone=self.zone(moment),
            relative=relative,
        )

    def zone(self, moment: float) -> str:
        """Such as `UTC+8`."""
        offset = f"{datetime.fromtimestamp(moment, ZoneInfo(self._zone)):%z}"
        sign, hours, minutes = offset[0], int(offset[1:3]), offset[3:]
        return f"UTC{sign}{hours}" if minutes == "00" else f"UTC{sign}{hours}:{minutes}"

    def moment(self, moment: float) -> str:
        """A time in few characters, for lists and buttons."""
        return f"{datetime.fromtimestamp(moment, ZoneInfo(self._zone)):%m-%d %H:%M}"

    def duration(self, seconds: float) -> str:
        minutes, seconds = divmod(round(seconds), 60)
        hours, minutes = divmod(minutes, 60)
        parts = {"hours": hours, "minutes": minutes, "seconds": 0 if hours else seconds}
        said = [self(f"duration-{unit}", count=count) for unit, count in parts.items() if count]
        return " ".join(said) or self("duration-seconds", count=0)

    def _arguments(self, details: Mapping[str, Detail]) -> dict[str, str | int]:
        """Each detail in words as `$name`; a word of the game also as it is, as `$name_id`."""
        args: dict[str, str | int] = {}
        for name, value in details.items():
            if name != "refusal":
                args[name] = self._detail(name, value)
            if isinstance(value, str) and name != "text":
                args[f"{name}_id"] = value
        if "move" in details:
            args["hint"] = self.maybe(f"move-{details['move']}.hint")
        if "refusal" in details:
            args["refusal"] = self(f"refusal-{details['refusal']}", **args).strip()
        return args

    def _detail(self, name: str, value: Detail) -> str | int:
        if isinstance(value, list):
            return self.seats(value)
        if isinstance(value, Order):
            return self.order(value)
        if isinstance(value, int):
            return value
        if isinstance(value, float):
            kinds = {"at": self.time, "left": self.duration}
            return kinds.get(name, "{:g}".format)(value)
        if name == "text":
            return markup.quote(value)
        if name == "literal":
            return value
        if name == "typed":
            return markup.cited(value, 40)
        if name == "colour":
            return self.colour(value)
        return self(f"{name}-{value}") if name in _PREFIXED else self.word(value)


_PREFIXED = ("role", "move", "mark", "blow", "option")
