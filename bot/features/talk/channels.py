"""The ways in which a seat can write through the bot, and which of them are open to it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from bot.core import hooks
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.talk import albums, feature
from bot.features.talk.buttons import WriteButton
from bot.features.talk.drafts import Draft
from bot.store.mail import Button
from bot.store.people import Destination
from phases.view import View


class Channel(ABC):
    """It is worded by the message `write-COMMAND` and its `.prompt`."""

    command: str
    holds = True
    """Once it is picked it takes every plain message, and not just the next."""
    takes_media = True
    reaches_players = True

    @abstractmethod
    def refusal(self, room: ReadOnlyRoom, view: View) -> str | None:
        """Why the viewer cannot write here now; None if he can."""

    @abstractmethod
    async def send(self, request: Request, room: Room, to: Destination, draft: Draft) -> str:
        """Passes on a draft. Gives the words of its receipt, if any.

        A refusal must come before anything is changed.
        """

    async def add_to_album(self, room: Room, draft: Draft) -> bool:
        """A later photo joins those that have not gone out yet. If False, it is sent alone."""
        return not draft.text and await albums.add(room, draft)

    def places(self, room: ReadOnlyRoom, view: View) -> dict[str, str]:
        """The label of each destination in it, by that destination's `about`."""
        return {"": room.say(f"write-{self.command}")}

    def full_name(self, room: ReadOnlyRoom, view: View, about: str) -> str:
        """For a receipt, which has more room than a button."""
        return self.places(room, view)[about]


CHANNELS: hooks.Parts[[], Channel] = hooks.Parts()
"""A feature answers with its own, whether or not they are open."""


def named(room: ReadOnlyRoom, command: str) -> Channel | None:
    return next((one for one in CHANNELS(room) if one.command == command), None)


def open_to(room: ReadOnlyRoom, seat: int) -> dict[Destination, str]:
    """Each with its label."""
    view = room.view(seat)
    return {
        Destination(room.match.id, channel.command, about): label
        for channel in CHANNELS(room)
        if channel.refusal(room, view) is None
        for about, label in channel.places(room, view).items()
    }


def matching(room: ReadOnlyRoom, user: int, command: str, about: str = "") -> list[Destination]:
    """The open destinations that could be meant."""
    seat = room.number_of(user) if room.running else None
    places = open_to(room, seat) if seat else {}
    return [to for to in places if to.command == command and about in ("", to.about)]


def full_name(room: ReadOnlyRoom, seat: int, to: Destination) -> str:
    """Of a destination that is open to the seat."""
    channel = named(room, to.command)
    assert channel
    return channel.full_name(room, room.view(seat), to.about)


@feature.on(hooks.PANEL_TOOLS)
def writing_buttons(room: ReadOnlyRoom, seat: int) -> Iterator[Button]:
    for to, words in open_to(room, seat).items():
        yield room.button(words, WriteButton(to.command, to.about))
