"""The chats among seats: one for each team, and one for those who are out."""

from hashlib import blake2b

from bot.core.access import PLAYER, Where
from bot.core.declarations import Menu
from bot.core.hooks import Signal
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.talk import feature, relay, threads, writing
from bot.features.talk.channels import CHANNELS, Channel
from bot.features.talk.drafts import Draft
from bot.store.mail import Screen
from bot.store.people import Destination
from bot.store.record import Note
from phases.declare.holders import team_name
from phases.view import View

# What a button has left for a team, out of its 64 bytes.
_KEY_BYTES = 24

ON_TEAM_MESSAGE: Signal[[int, str]] = Signal()
"""The person in this seat has written to this team."""


class TeamChat(Channel):
    command = "team"

    def refusal(self, room: ReadOnlyRoom, view: View) -> str | None:
        return None if _teams(view) else "no-team"

    def places(self, room: ReadOnlyRoom, view: View) -> dict[str, str]:
        teams = _teams(view)
        if len(teams) == 1:
            return dict.fromkeys(teams, room.say("write-team"))
        return {key: self.full_name(room, view, key) for key in teams}

    def full_name(self, room: ReadOnlyRoom, view: View, about: str) -> str:
        return room.say("write-team-named", team=_team_label(room, view, _teams(view)[about]))

    async def send(self, request: Request, room: Room, to: Destination, draft: Draft) -> str:
        seat = room.seat_of(request.user.id)
        view = room.view(seat)
        team = _teams(view)[to.about]
        await relay.throttle(request, draft, self.command)
        await tell_team(room, seat, team, draft)
        await ON_TEAM_MESSAGE(room, seat, team)
        return room.say("team-sent", team=_team_label(room, view, team))


async def tell_team(room: Room, seat: int, team: str, draft: Draft) -> None:
    """`team` is one of the seat's `view.own.teams`."""
    say, members = room.say, room.view(seat).own.teams[team]
    note, key = relay.new_note(room, "team", seat, draft), _key(team, members)
    # The writer still counts a mate who has gone out tonight, but that mate reads no more.
    note.readers = [one for one in members if team in room.view(one).own.teams]
    note.about = team
    for reader in note.readers:
        room.player(reader).latest_chat = key
    text = relay.quoted(room, draft.attachment, relay.words_of(draft))
    words = say("team-message", team=say(f"team-{team_name(team)}"), seat=say.seat(seat), text=text)
    await _pass_on(room, note, relay.answerable(room, words, TeamChat.command, key), draft)


class ChatOfTheOut(Channel):
    command = "dead"

    def refusal(self, room: ReadOnlyRoom, view: View) -> str | None:
        if view.own.number not in view.living:
            return "solo-no-company" if room.is_solo else None
        return "not-out-yet" if view.own.alive else "out-chat-opens-later"

    async def send(self, request: Request, room: Room, to: Destination, draft: Draft) -> str:
        say, seat = room.say, room.seat_of(request.user.id)
        note = relay.new_note(room, "out-chat", seat, draft)
        await relay.throttle(request, draft, self.command)
        note.readers = [one.number for one in room.view().seats if not one.alive]
        text = relay.quoted(room, draft.attachment, relay.words_of(draft))
        words = say("dead-message", seat=say.seat(seat), text=text)
        await _pass_on(room, note, relay.answerable(room, words, self.command), draft)
        return say("dead-sent")


async def _pass_on(room: Room, note: Note, screen: Screen, draft: Draft) -> None:
    players = [room.player(one) for one in note.readers if one != note.seat]
    accounts = [player.account.id for player in players if not player.computer]
    line = room.keep(note)
    if not room.is_solo:
        await threads.pass_on(room, note.author.id, accounts, line, screen, draft)
    elif accounts:
        # In its place among the night's news, and not as a message of its own.
        room.post(screen)


def _teams(view: View) -> dict[str, str]:
    """The viewer's teams that have someone else in them, by the key that buttons carry."""
    teams = view.own.teams.items()
    return {_key(team, members): team for team, members in teams if len(members) > 1}


def _key(team: str, members: list[int]) -> str:
    """The number in `lovers.2` would tell that there is another pair, so members stand for it."""
    kind = team_name(team)
    key = kind if kind == team else ".".join([kind, *map(str, members)])
    if len(key.encode()) <= _KEY_BYTES and ":" not in key:
        return key
    return blake2b(key.encode(), digest_size=6).hexdigest()


def _team_label(room: ReadOnlyRoom, view: View, team: str) -> str:
    """With its other members, if the viewer has two teams of the kind."""
    kind, own = team_name(team), view.own
    name = room.say(f"team-{kind}")
    if sum(team_name(one) == kind for one in own.teams) == 1:
        return name
    others = [one for one in own.teams[team] if one != own.number]
    return room.say("team-with", team=name, seats=room.say.seats(others))


_TEAM, _OUT = TeamChat(), ChatOfTheOut()


@feature.on(CHANNELS)
def _channels(room: ReadOnlyRoom) -> list[Channel]:
    return [_TEAM, _OUT]


@feature.command("team", Where.PRIVATE, PLAYER, menu=Menu.PRIVATE)
async def team(request: Request, room: Room) -> None:
    await writing.by_command(request, room, _TEAM)


@feature.command("dead", Where.PRIVATE, PLAYER, menu=Menu.PRIVATE)
async def among_the_out(request: Request, room: Room) -> None:
    await writing.by_command(request, room, _OUT)
