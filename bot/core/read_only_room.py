"""A stored match, with its rules and its words at hand."""

from functools import cached_property
from typing import Literal

from bot.core import hooks
from bot.core.buttons import ButtonData
from bot.core.registry import Features
from bot.store.mail import Button
from bot.store.matches import Match, Player
from bot.text import markup
from bot.text.layout import columns
from bot.text.library import RuleLibrary
from bot.text.translator import Translator
from phases import Refusal, Scene, Window
from phases.clock import timetable
from phases.declare.phase import Phase
from phases.rulebook import Rulebook
from phases.state import Event, Game
from phases.view import View, Viewer, view

_NAME_IN_TEXT, _SHORT_NAME = 24, 12


class ReadOnlyRoom:
    def __init__(
        self, match: Match, library: RuleLibrary, features: Features, bot_name: str, now: float
    ) -> None:
        self.match = match
        self.library = library
        self.features = features
        self.bot_name = bot_name
        self.now = now
        self._labels: dict[tuple[int, int, str, bool], str] = {}

    @property
    def book(self) -> Rulebook:
        return self.library.book(self.match.settings.ruleset, self.match.settings.setup)

    def view(self, viewer: int | Viewer = Viewer.ANYONE) -> View:
        """What a seat, the director or anyone may know. It is good until the game changes."""
        return view(self.book, self.game, viewer, secret_ballots=self.match.settings.secret_ballots)

    @property
    def game(self) -> Game:
        if self.match.game is None:
            raise Refusal("not-begun")
        return self.match.game

    @property
    def scene(self) -> Scene:
        return Scene.of(self.book, self.game, self.now)

    @property
    def has_begun(self) -> bool:
        """It has been dealt, and may be over."""
        return self.match.game is not None

    @property
    def running(self) -> bool:
        return self.match.game is not None and not self.match.game.over

    @property
    def in_lobby(self) -> bool:
        return self.match.game is None and not self.match.closed

    @property
    def is_solo(self) -> bool:
        """It has no group: its chat is the private one of its only person."""
        return self.match.chat > 0

    @property
    def hides_accounts(self) -> bool:
        """It is, was or will be played with nothing that ties an account to its seat."""
        return hooks.HIDES_ACCOUNTS(self)

    @property
    def masked(self) -> bool:
        """Accounts are hidden now. They are shown when the game ends."""
        return self.running and self.hides_accounts

    @property
    def has_secret_setup(self) -> bool:
        """Players may know of no role or move of it but their own."""
        setup = self.match.settings.setup
        return bool(setup) and self.library.is_secret(setup)

    def is_before_this_phase(self, date: float) -> bool:
        clock = self.game.clock
        return clock is not None and date < int(clock.opened)

    # People

    def player(self, seat: int) -> Player:
        return self.match.players[seat - 1]

    def number_of(self, user: int) -> int | None:
        for number, player in enumerate(self.match.players, 1):
            if player.account.id == user:
                return number
        return None

    def is_playing(self, user: int) -> bool:
        return self.running and self.number_of(user) is not None

    def seat_of(self, user: int) -> int:
        """As `number_of`, but it refuses anyone who has no seat in a game that has begun."""
        if not self.has_begun:
            raise Refusal("not-begun")
        if (number := self.number_of(user)) is None:
            raise Refusal("not-playing")
        return number

    def directs(self, user: int) -> bool:
        return any(director.id == user for director in self.match.directors)

    def sees_secrets(self, user: int) -> bool:
        """A director with a seat is only a host (C17)."""
        has_played = self.number_of(user) is not None or user in self.match.seatless_hosts
        return self.directs(user) and not has_played

    def watches(self, user: int) -> bool:
        """A spectator sees the game's secrets, but neither diaries nor who wears a mask."""
        spectators = self.match.spectators
        return any(one.account.id == user and one.state == "watching" for one in spectators)

    @property
    def seeing_directors(self) -> list[int]:
        return [one.id for one in self.match.directors if self.sees_secrets(one.id)]

    def name_at(self, number: int) -> str:
        """The name by which the table knows a seat."""
        shown = hooks.SEAT_NAME(self, number)
        return self.player(number).account.name if shown is None else shown

    # Words

    @cached_property
    def say(self) -> Translator:
        settings = self.match.settings
        catalog = self.library.catalog(settings.language, self.book, settings.options)
        live = timetable.is_live(settings.pace)
        return Translator(catalog, self.book, _Labels(self), settings.pace.zone, live=live)

    def reword(self) -> None:
        """After a change of language, rule set or zone."""
        self.__dict__.pop("say", None)
        self._labels.clear()

    def label(self, number: int, most: int = _NAME_IN_TEXT) -> str:
        """Worded once, since a close names every seat on every panel."""
        name, computer = self.name_at(number), self.player(number).computer
        if (key := (number, most, name, computer)) not in self._labels:
            shown = ("🤖" if computer else "") + markup.name(name, most)
            self._labels[key] = self.say("seat", number=number, name=shown)
        return self._labels[key]

    def short_label(self, number: int) -> str:
        """For a button, or a line of a table."""
        name = self.name_at(number)
        is_wide = columns(name) > len(name) + 2
        return self.label(number, _SHORT_NAME // 2 if is_wide else _SHORT_NAME)

    def mention(self, number: int) -> str:
        """Behind masks it is only the alias, since a mention leads to the account."""
        user, label = self.player(number).account.id, self.short_label(number)
        return markup.mention(user, label) if user and not self.hides_accounts else label

    def phase(self, when: Game | Event | None = None) -> str:
        """The name of the open phase, or of the one in which an event happened."""
        when = when or self.game
        return self.phase_name(when.day, self.book.phase_of(when))

    def day_or_night(self, day: int, *, at_night: bool = False) -> str:
        """The name of that day's usual vote, or of the night before it."""
        if at_night:
            return self.say("phase-night", day=day)
        return self.phase_name(day, self.book.phase_at(day, Window.DAY))

    def phase_name(self, day: int, phase: Phase) -> str:
        """`day` counts nights, as the engine does."""
        say, book = self.say, self.book
        if phase.window is not Window.DAY:
            return self.day_or_night(day, at_night=True)
        today = say("phase-day", day=book.day_number(day, self.game.options))
        if phase.word == Window.DAY:
            return today
        own = say.maybe(f"word-{phase.name}") or say.word(phase.word)
        # One that exiles may come every day, so its own word does not say which it is.
        return say("phase-of-day", day=today, phase=own) if phase.exiles else own

    def heading(self) -> str:
        """Says which game a private message belongs to. A tap on the tag finds the others."""
        return f"{markup.bold(markup.name(self.match.title, 32))} #{self.match.id}"

    # Buttons

    def button(
        self, label: str, data: ButtonData, style: Literal["", "primary", "success", "danger"] = ""
    ) -> Button:
        return Button(label, data.pack(self.match.id), style=style)

    def seat_button(self, number: int, data: ButtonData, sign: str = "") -> Button:
        return self.button(sign + self.short_label(number), data)

    def link(self, purpose: str) -> str:
        return f"https://t.me/{self.bot_name}?start={purpose}_{self.match.id}"


class _Labels:
    """Worded on demand, since most updates name one seat or none."""

    def __init__(self, room: ReadOnlyRoom) -> None:
        self._room = room

    def __getitem__(self, place: int, /) -> str:
        return self._room.label(place + 1)
