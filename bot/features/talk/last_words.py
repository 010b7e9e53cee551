"""Last words, which may be written in advance, changed until they are read, or waived (C15)."""

from collections.abc import Iterator

from bot.core import hooks
from bot.core.access import PLAYER, Where
from bot.core.declarations import Menu
from bot.core.play import play
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.muting import bans
from bot.features.talk import feature, writing
from bot.features.talk.buttons import NeverMindButton, WaiveButton
from bot.features.talk.channels import CHANNELS, Channel
from bot.features.talk.drafts import Draft
from bot.store.mail import Button, Screen
from bot.store.people import Destination
from bot.text import markup
from phases import Refusal
from phases.commands import Will
from phases.view import View


class LastWords(Channel):
    command = "will"
    holds = False
    takes_media = False

    def refusal(self, room: ReadOnlyRoom, view: View) -> str | None:
        if view.own.last_words == "due":
            return None
        if view.own.last_words == "none" and not view.has_last_words_left:
            return "no-slot-left"
        return None if view.own.alive else "no-last-words"

    async def send(self, request: Request, room: Room, to: Destination, draft: Draft) -> str:
        await bans.require_voice(room, request.user.id)
        await play(room, Will(room.seat_of(request.user.id), markup.clean(draft.text)))
        # The rules give the receipt.
        return ""


_LAST_WORDS = LastWords()


@feature.on(CHANNELS)
def _channels(room: ReadOnlyRoom) -> list[Channel]:
    return [_LAST_WORDS]


@feature.command("will", Where.PRIVATE, PLAYER, menu=Menu.PRIVATE)
async def will(request: Request, room: Room) -> None:
    await writing.by_command(request, room, _LAST_WORDS)


@feature.on(hooks.PANEL_TOOLS)
def _waiving_button(room: ReadOnlyRoom, seat: int) -> Iterator[Button]:
    if room.view(seat).own.last_words == "due":
        yield room.button(room.say("button-waive"), WaiveButton())


@feature.button(WaiveButton, Where.PRIVATE, PLAYER)
async def waive(request: Request, room: Room, button: WaiveButton) -> None:
    say, own = room.say, room.view(room.seat_of(request.user.id)).own
    if own.last_words != "due":
        raise Refusal("stale")
    if own.will and not button.confirmed:
        yes = room.button(say("button-confirm"), WaiveButton("sure"), style="danger")
        no = room.button(say("button-cancel"), NeverMindButton())
        request.reply(Screen(say("waive-confirm", text=markup.quote(own.will)), [[yes, no]]))
        return
    await play(room, Will(own.number, ""))
    if button.confirmed:
        request.show(Screen(say("picked")))
