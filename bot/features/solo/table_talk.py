"""What he says at the table. It is kept as a post, and the computers take their turn after it."""

import re

from bot.core import hooks
from bot.core.play import play
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.claims.typed import read_claim
from bot.features.posts import keeping
from bot.features.posts.records import Post
from bot.features.solo import feature, flow, seat
from bot.features.talk import channels, destinations, relay, writing
from bot.features.talk.bare_seats import move_buttons
from bot.features.talk.drafts import Draft
from bot.store.people import Destination
from bot.text import markup
from phases import Refusal
from phases.view import View

_OF_HIMSELF = re.compile(r"i ?(?:am|['’]?m|claim)\b|我(?:才|就)?[是跳]", re.IGNORECASE)


class Table(channels.Channel):
    command = "table"
    holds = takes_media = False

    def refusal(self, room: ReadOnlyRoom, view: View) -> str | None:
        if view.own.number not in view.living:
            return "you-are-out"
        if view.at_night:
            return "solo-asleep"
        return None if view.seat(view.own.number).may_talk else "silenced-today"

    async def send(self, request: Request, room: Room, to: Destination, draft: Draft) -> str:
        await relay.throttle(request, draft, self.command)
        post = Post(room.now, seat.number(room), room.view().day, markup.clean(draft.text))
        await keeping.add(room, post)
        if not await _claims(room, post):
            room.post(room.say("solo-heard"))
            await flow.listen(room)
        return ""


_TABLE = Table()


async def _claims(room: Room, post: Post) -> bool:
    """Words such as "I'm the seer, 3 is a wolf" are the claim that they sound like."""
    if not _OF_HIMSELF.match(post.text):
        return False
    try:
        claim = read_claim(room, post.seat, post.text)
    except Refusal:
        return False
    if claim.own_words:
        return False
    await play(room, claim, toasted=post.seat)
    return True


async def say(request: Request, room: Room) -> None:
    await writing.by_command(request, room, _TABLE)


async def hear_answers(room: Room) -> None:
    await flow.listen(room)
    if not room.gathered:
        room.post(room.say("solo-nothing-to-add"))


@feature.on(channels.CHANNELS)
def _channels(room: ReadOnlyRoom) -> list[channels.Channel]:
    return [_TABLE] if room.is_solo else []


@feature.on(hooks.TAKES_PRIVATE_TEXT)
async def take_plain_text(request: Request) -> bool:
    """Only where it can mean nothing else. With another game under way, he is asked as usual."""
    person, update = await request.tx.person(request.user.id), request.update
    rooms = [one for one in await request.tx.rooms_of(person) if one.running]
    if len(rooms) != 1 or not (room := rooms[0]).is_solo or not update.is_text:
        return False
    if update.reply:
        is_for_another = destinations.of_reply(request, person, update.reply) is not None
    else:
        is_for_another = bool(person.prompt or destinations.held(person))
    if is_for_another or move_buttons(request, room):
        return False
    view = room.view(seat.number(room))
    if view.own.last_words == "due":
        command = "will"
    elif view.at_night:
        command = "team"
    else:
        command = _TABLE.command
    if len(places := channels.matching(room, request.user.id, command)) != 1:
        return False
    await writing.send(request, places[0], Draft.of(request, update.text))
    flow.ask_again(room)
    return True
