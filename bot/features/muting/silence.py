"""Who may not talk in the game's chat (C14), and how that is brought about."""

from bot.core import chat_hooks, hooks
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.core.transaction import Transaction
from bot.features.muting import MUTE, QUIET_NIGHTS, feature
from bot.store import keys
from bot.store.mail import Lane, Muting, Rank
from phases.view import View

GIVE_BACK = "give-back"


def is_quiet_night(room: ReadOnlyRoom, view: View) -> bool:
    return bool(QUIET_NIGHTS.of(room.match.settings)) and view.at_night and not view.paused


def _silent_seats(room: ReadOnlyRoom) -> set[int]:
    """By what the table knows, so that no mute shows a night's out before the day opens."""
    if not room.running or room.match.freed or room.masked:
        return set()
    view = room.view()
    if is_quiet_night(room, view):
        return set(range(1, len(room.match.players) + 1))
    voiceless = set(view.voiceless)
    return voiceless if MUTE.of(room.match.settings) else voiceless.intersection(view.living)


@feature.on(hooks.IS_SILENCED)
def _has_a_silent_seat(room: ReadOnlyRoom, user: int) -> bool:
    number = room.number_of(user)
    return number is not None and number in _silent_seats(room)


@feature.on(hooks.ON_FORUM_CHANGE)
@feature.on(hooks.AFTER_CHANGE)
async def review(room: Room) -> None:
    match = room.match
    wanted = [user for user in _to_be_muted(room) if match.rights.restrict or user in match.muted]
    for user in sorted(set(wanted) ^ set(match.muted)):
        look_again(room.tx, match.chat, user)
    match.muted = wanted


def _to_be_muted(room: ReadOnlyRoom) -> list[int]:
    match = room.match
    # A mute covers every topic, and behind masks a change of mutes would show a substitution.
    if match.forum or room.hides_accounts or match.freed:
        return []
    players = [match.players[number - 1] for number in sorted(_silent_seats(room))]
    seated = {player.account.id for player in match.players}
    # Such as a spectator, who has seen secrets.
    others = [one for one in match.insiders if one not in seated and hooks.IS_SILENCED(room, one)]
    return [player.account.id for player in players if not player.computer] + others


@feature.timer(GIVE_BACK)
@feature.on(hooks.ON_END)
@feature.on(hooks.ON_CLOSE)
async def give_back_what_is_owed(room: Room) -> None:
    """Ending and closing clear a game's timers, so each tries again in the timer's place."""
    await look_again_at_all(room.tx, room.match.chat)
    look_again_at_muted(room)


@feature.on(hooks.ON_RETURN)
async def mute_again(room: Room) -> None:
    look_again_at_muted(room)


def look_again_at_muted(room: Room) -> None:
    for user in room.match.muted:
        look_again(room.tx, room.match.chat, user)


def look_again(tx: Transaction, chat: int, user: int) -> None:
    tx.mail(chat, Muting(user), Lane.REPLY, Rank.GROUP, merge=f"mute:{user}")


async def look_again_at_all(tx: Transaction, chat: int) -> int:
    users = await tx.services.store.fields(keys.rights_before(chat))
    for user in users:
        look_again(tx, chat, int(user))
    return len(users)


@feature.on(chat_hooks.ON_GAME_LOST)
async def _let_everyone_talk(tx: Transaction, chat: int) -> None:
    await look_again_at_all(tx, chat)


@feature.on(hooks.ON_GROUP_TALK)
async def delete_silenced_talk(room: Room, request: Request) -> None:
    """Someone who may not talk has done so: he could not be muted, or not yet."""
    match, say, user = room.match, room.say, request.user.id
    if not room.running or match.freed or request.update.anonymous:
        return
    if not hooks.IS_SILENCED(room, user):
        return
    request.delete_from(room)
    if user in match.unmutable:
        return
    match.unmutable.append(user)
    tell_why(room, user)
    if number := room.number_of(user):
        seat = room.label(number)
        told = say("talked-deleted", seat=seat) if match.rights.delete else say("talked", seat=seat)
        room.tell_directors(told, secret=room.masked)


def tell_why(room: Room, user: int) -> None:
    room.write(user, hooks.WHY_SILENCED(room, user) or room.say("hushed"))


@feature.on(hooks.WHY_SILENCED)
def _why(room: ReadOnlyRoom, user: int) -> str | None:
    number = room.number_of(user) if room.running else None
    seat = room.view().seat(number) if number else None
    return room.say("hushed-today") if seat and seat.alive and not seat.may_talk else None
