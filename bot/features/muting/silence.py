"""Who may not talk in the game's chat (C14), and how that is brought about."""

from bot.core import hooks
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.room import Room
from bot.core.transaction import Transaction
from bot.features.muting import MUTE, QUIET_NIGHTS, feature
from bot.store import keys
from bot.store.mail import Lane, MessageAction, Muting, Rank
from phases import Window

GIVE_BACK = "give-back"


@feature.on(hooks.IS_SILENCED)
def _is_out_or_asleep(room: ReadOnlyRoom, user: int) -> bool:
    """By what the table knows, so that no mute shows a night's out before the day opens."""
    match, number = room.match, room.number_of(user)
    if number is None or not room.running or match.freed or room.masked:
        return False
    game, settings = room.game, match.settings
    quiet_night = QUIET_NIGHTS.of(settings) and game.window is not Window.DAY and not game.paused
    return quiet_night or (MUTE.of(settings) and not game.seat(number).seems_alive)


@feature.on(hooks.AFTER_CHANGE)
@feature.on(hooks.ON_FORUM_CHANGE)
async def review(room: Room) -> None:
    match = room.match
    # A mute covers every topic, and behind masks a change of mutes would show a substitution.
    players = [] if match.forum or match.settings.masked else match.players
    users = [player.account.id for player in players if not player.computer]
    wanted = [
        user
        for user in users
        if (match.rights.restrict or user in match.muted) and hooks.IS_SILENCED(room, user)
    ]
    for user in sorted(set(wanted) ^ set(match.muted)):
        look_again(room.tx, match.chat, user)
    match.muted = wanted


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


@feature.on(hooks.ON_GAME_LOST)
async def look_again_at_all(tx: Transaction, chat: int) -> int:
    users = await tx.services.store.redis.hkeys(keys.rights_before(chat))
    for user in users:
        look_again(tx, chat, int(user))
    return len(users)


def hush(room: Room, user: int, message: int) -> None:
    """A silenced player has talked all the same: he could not be muted, or not yet."""
    match, say = room.match, room.say
    if match.freed:
        return
    if match.rights.delete:
        room.tx.mail(match.chat, MessageAction("delete", message), Lane.REPLY, Rank.URGENT)
    if user in match.unmutable:
        return
    match.unmutable.append(user)
    number = room.number_of(user)
    if number is None:
        room.write(user, say("hushed-standing-by"))
    else:
        seat = room.label(number)
        room.write(user, say("hushed-masked") if room.masked else say("hushed"))
        told = say("talked-deleted", seat=seat) if match.rights.delete else say("talked", seat=seat)
        room.tell_directors(told, secret=room.masked)
