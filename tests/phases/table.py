"""A game with a clock that the test turns. Times read as `Tue 21:00`, in the game's zone."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import msgspec
import pytest

from phases import Refusal, Scene, Window, engine
from phases import commands as do
from phases.clock import deadlines, motions
from phases.resolve.offers import offers
from phases.state import Pace
from roles.discovery import discover

BOOKS = discover().books
MINUTE, HOUR = 60, 3600
WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]

LINE_UPS = {
    "m202": "whisperer fox-spirit seer witch hunter knight doctor crow penguin official general "
    "stalker taichi",
    "three-body": "killer killer killer loner angel mine police police sniper butterfly sapper "
    "doctor civilian civilian civilian civilian civilian civilian",
}


class Table:
    """A seat is given by its number, or by its role if it is the first with that role."""

    def __init__(
        self,
        ruleset="m202",
        pace="forum",
        *,
        roles=None,
        begin="Mon 09:00",
        monday=date(2027, 1, 4),
        options=None,
        hand=None,
        books=BOOKS,
        **settings,
    ):
        self.book = books[ruleset]
        self.roles = (roles or LINE_UPS[ruleset]).split()
        self.monday, self.zone = monday, ZoneInfo(settings.get("zone", "Asia/Shanghai"))
        self.now = self.moment(begin)
        quiet_nights = {"missed_skill": "skip"} if ruleset == "three-body" else {}
        self.game, self.events = engine.deal(
            self.book,
            self.roles,
            seed=1,
            options=quiet_nights | (options or {}),
            pace=Pace(pace, **settings) if pace else None,
            now=self.now,
            hand=hand,
        )

    def moment(self, text):
        weekday, hour = text.split()
        day = self.monday + timedelta(days=WEEKDAYS.index(weekday))
        return datetime.combine(day, time.fromisoformat(hour), self.zone).timestamp()

    def reading(self, moment):
        local = datetime.fromtimestamp(moment, self.zone)
        return f"{WEEKDAYS[local.weekday()]} {local:%H:%M:%S}".removesuffix(":00")

    def number(self, who):
        return who if isinstance(who, int) else self.roles.index(who) + 1

    def seat(self, who):
        return self.game.seat(self.number(who))

    @property
    def closes(self):
        return self.reading(self.game.clock.deadline)

    @property
    def left(self):
        return self.game.clock.deadline - self.now

    @property
    def scene(self):
        return Scene.of(self.book, self.game, self.now)

    @property
    def living(self):
        return [seat.number for seat in self.game.seats if seat.alive]

    @property
    def out(self):
        return [seat.role for seat in self.game.seats if not seat.alive]

    @property
    def motions(self):
        return motions.on_offer(self.scene)

    def offered(self, who):
        return {offer.move.name for offer in offers(self.scene, self.seat(who))}

    def do(self, command, sent=None):
        events = engine.apply(self.book, self.game, command, self.now, sent)
        self.events += events
        return events

    def refusal(self, command, sent=None):
        before = msgspec.json.encode(self.game)
        with pytest.raises(Refusal) as refused:
            self.do(command, sent)
        assert msgspec.json.encode(self.game) == before
        return refused.value.reason

    def move(self, who, name, *targets, words=(), **more):
        return do.Send(self.number(who), name, [*map(self.number, targets), *words], **more)

    def send(self, *args, **more):
        return self.do(self.move(*args, **more))

    def vote(self, target, voters=None):
        """By default everyone votes, and the target abstains."""
        target = target and self.number(target)
        for voter in self.living if voters is None else voters:
            self.do(do.Cast(voter, None if voter == target else target))
        return self

    def carry(self, motion):
        for number in self.living[: (len(self.living) + 1) // 2]:
            self.do(do.Request(number, motion))
        return self

    def talk(self, but=()):
        for number in self.living:
            for _ in range(0 if number in but else 5):
                self.do(do.Post(number))
        return self

    def wait(self, seconds):
        """Let time pass, with a tick whenever the game asks for one."""
        until = self.now + seconds
        while (due := deadlines.next_due(self.game)) is not None and due <= until:
            self.now = max(self.now, due)
            self.do(do.Tick())
        self.now = until
        return self

    def at(self, text):
        assert self.moment(text) >= self.now
        return self.wait(self.moment(text) - self.now)

    def close(self):
        """Let the open window run out, and return what happened meanwhile."""
        start, turn = len(self.events), self.game.turn
        if self.game.clock is None:
            self.do(do.Close())
        while self.game.turn == turn and not self.game.over:
            self.wait(max(0, deadlines.next_due(self.game) - self.now))
        return self.events[start:]

    def until(self, window):
        """Play on until a window of that name opens."""
        self.close()
        while self.game.window is not Window(window) and not self.game.over:
            self.close()
        return self

    def night_hours(self):
        """Close the day, and list when each window of the night closes."""
        hours = []
        self.close()
        while self.game.window is not Window.DAY:
            hours.append(self.closes)
            self.close()
        return hours

    def heard(self, who, kind, events=None):
        """The details of the events of a kind that were sent to a seat, `all` or the `director`."""
        return [
            event.details
            for event in (self.events if events is None else events)
            if event.kind == kind
            and (
                event.audience == who
                if who in ("all", "director")
                else self.number(who) in event.seats
            )
        ]

    def named(self, kind, events=None):
        """The roles of the seats that public events of a kind have named."""
        return [self.seat(said["seat"][0]).role for said in self.heard("all", kind, events)]


def first_day(ruleset="m202", pace="forum", *, sheriff="general", **more):
    """A table on day 1, after a night in which nothing happened."""
    more["options"] = {"lurking": False} | more.get("options", {})
    table = Table(ruleset, pace, **more)
    if ruleset == "m202":
        table.send(sheriff, "run")
    return table.talk().vote(None).until("day")
