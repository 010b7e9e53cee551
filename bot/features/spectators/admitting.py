"""Asking to watch, and the director's answer. Whoever is let in never gets a seat in this game."""

from bot.core import hooks, play
from bot.core.access import SEEING_DIRECTOR, Where
from bot.core.desk_buttons import DeskPage
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.desk.buttons import back
from bot.features.desk.confirming import Action, Confirmable, asks_first
from bot.features.desk.hooks import NOTICES
from bot.features.lobby import signup
from bot.features.spectators import feature, following, silencing
from bot.store.mail import Button, Screen
from bot.store.matches import Spectator
from bot.store.people import Account
from bot.text.layout import lines, paragraphs
from bot.text.markup import bold, name
from phases import Refusal

MOST_WATCHING, MOST_ASKING = 20, 10


class SpectatorsButton(DeskPage, tag="desk:spectators"):
    pass


class AdmitButton(Confirmable, tag="ask:admit"):
    user: int


class TurnAwayButton(DeskPage, tag="turn-away"):
    """Declines a request, or shows a spectator nothing more."""

    user: int


async def ask(room: Room, account: Account) -> None:
    match, say = room.match, room.say
    _require_no_part(room, account.id)
    if not room.seeing_directors:
        raise Refusal("watch-needs-director")
    if len(_in_state(room, "asking")) >= MOST_ASKING:
        raise Refusal("watch-too-many-ask")
    await signup.enrol(room, account.id)
    match.spectators.append(Spectator(account))
    who = name(account.name) + (f" @{account.username}" if account.username else "")
    buttons = [
        room.button(say("watch-admit"), AdmitButton(account.id)),
        room.button(say("watch-decline"), TurnAwayButton(account.id)),
    ]
    room.tell_directors(Screen(say("watch-request", name=who), [buttons]), secret=True)


@feature.on(hooks.DESK_PAGES)
def desk_page(room: ReadOnlyRoom) -> list[Button]:
    if not (room.running and room.match.spectators):
        return []
    return [room.button(room.say("watch-desk"), SpectatorsButton())]


@feature.on(NOTICES)
def those_who_ask(room: ReadOnlyRoom) -> list[str]:
    return [_names(room, "asking")] if _in_state(room, "asking") else []


@feature.button(SpectatorsButton, Where.PRIVATE, SEEING_DIRECTOR)
async def list_spectators(request: Request, room: Room, button: SpectatorsButton) -> None:
    say, rows = room.say, []
    for state in "asking", "watching", "declined":
        for one in _in_state(room, state)[-MOST_WATCHING:]:
            user, who = one.account.id, name(one.account.name, 12)
            row = [room.button(f"✅ {who}", AdmitButton(user))] if state != "watching" else []
            if state != "declined":
                row.append(room.button(f"🚫 {who}", TurnAwayButton(user)))
            rows.append(row)
    lists = [_names(room, state) for state in ("asking", "watching") if _in_state(room, state)]
    text = paragraphs(lines(bold(say("watch-desk")), lists), say("watch-desk.about"))
    request.show(Screen(text, [*rows, back(room)]))


@feature.button(AdmitButton, Where.PRIVATE, SEEING_DIRECTOR)
@asks_first
async def admit(request: Request, room: Room, button: AdmitButton) -> Action:
    match, say, spectator = room.match, room.say, _spectator(room, button.user)
    if spectator.state in ("watching", "stopped"):
        raise Refusal("no-change")
    # He may have been given a seat since he asked.
    _require_no_part(room, button.user)
    if len(_in_state(room, "watching")) + len(_in_state(room, "stopped")) >= MOST_WATCHING:
        raise Refusal("watch-full", most=MOST_WATCHING)

    async def run() -> None:
        spectator.state, spectator.admitted = "watching", True
        match.insiders = list(dict.fromkeys([*match.insiders, button.user]))
        match.waiting = [one for one in match.waiting if one.id != button.user]
        following.welcome(room, button.user)
        await play.changed(room)

    warning = "" if silencing.can_be_enforced(room) else say("watch-cannot-silence")
    words = say("action-admit", name=name(spectator.account.name))
    return Action(words, run, paragraphs(say("action-admit.about"), warning))


@feature.button(TurnAwayButton, Where.PRIVATE, SEEING_DIRECTOR)
async def turn_away(request: Request, room: Room, button: TurnAwayButton) -> None:
    spectator = _spectator(room, button.user)
    if spectator.state != "declined":
        spectator.state = "declined"
        room.write(button.user, room.say("watch-ended" if spectator.admitted else "watch-declined"))
    await list_spectators(request, room, SpectatorsButton())


def _require_no_part(room: ReadOnlyRoom, user: int) -> None:
    """Nor may a player who is out: he may have a shot left, or be brought back."""
    if room.sees_secrets(user):
        raise Refusal("watch-has-desk")
    if room.number_of(user) or room.directs(user):
        raise Refusal("watch-has-part")


def _spectator(room: ReadOnlyRoom, user: int) -> Spectator:
    if (spectator := following.entry_of(room, user)) is None:
        raise Refusal("stale")
    return spectator


def _in_state(room: ReadOnlyRoom, state: str) -> list[Spectator]:
    return [one for one in room.match.spectators if one.state == state]


def _names(room: ReadOnlyRoom, state: str) -> str:
    names = [name(one.account.name, 24) for one in _in_state(room, state)]
    return room.say(f"watch-names-{state}", names=room.say.listed(names))
