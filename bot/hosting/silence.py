"""Who may not talk in the game's chat (C14), and how that is brought about."""

from bot.hosting import extensions
from bot.hosting.table import Table
from bot.hosting.work import Work
from bot.store import keys
from bot.store.mail import Chore, Lane, Muting, Rank
from phases import Window

GIVE_BACK = "give-back"


def is_silenced(table: Table, user: int) -> bool:
    """By what the table knows, so that no mute shows a night's out before the day opens."""
    match, number = table.match, table.number_of(user)
    if table.masked:
        # Alike before and after a substitution, or the deletions would show whose it was.
        concerned = {*match.insiders, *(account.id for account in match.waiting)}
        return user in concerned and not table.sees_secrets(user)
    if number is None or not table.running or match.freed:
        return False
    game, settings = table.game, match.settings
    quiet_night = settings.quiet_nights and game.window is not Window.DAY and not game.paused
    return quiet_night or (settings.mute and not game.seat(number).seems_alive)


@extensions.after_change
async def review(table: Table) -> None:
    match = table.match
    # A mute covers every topic, and behind masks a change of mutes would show a substitution.
    players = [] if match.forum or match.settings.masked else match.players
    users = [player.account.id for player in players if not player.computer]
    wanted = [
        user
        for user in users
        if (match.rights.restrict or user in match.muted) and is_silenced(table, user)
    ]
    for user in sorted(set(wanted) ^ set(match.muted)):
        look_again(table.work, match.chat, user)
    match.muted = wanted


@extensions.timer(GIVE_BACK)
@extensions.on_end
@extensions.on_close
async def give_back_what_is_owed(table: Table) -> None:
    """Ending and closing clear a game's timers, so each tries again in the timer's place."""
    await look_again_at_all(table.work, table.match.chat)
    look_again_at_muted(table)


def look_again_at_muted(table: Table) -> None:
    for user in table.match.muted:
        look_again(table.work, table.match.chat, user)


def look_again(work: Work, chat: int, user: int) -> None:
    work.mail(chat, Muting(user), Lane.REPLY, Rank.GROUP, merge=f"mute:{user}")


async def look_again_at_all(work: Work, chat: int) -> int:
    users = await work.host.store.redis.hkeys(keys.rights_before(chat))
    for user in users:
        look_again(work, chat, int(user))
    return len(users)


def hush(table: Table, user: int, message: int) -> None:
    """A silenced player has talked all the same: he could not be muted, or not yet."""
    match, say = table.match, table.say
    if match.freed:
        return
    if match.rights.delete:
        table.work.mail(match.chat, Chore("delete", message), Lane.REPLY, Rank.URGENT)
    if user in match.unmutable:
        return
    match.unmutable.append(user)
    number = table.number_of(user)
    if number is None:
        table.write(user, say("hushed-standing-by"))
    else:
        seat = table.label(number)
        table.write(user, say("hushed-masked") if table.masked else say("hushed"))
        told = say("talked-deleted", seat=seat) if match.rights.delete else say("talked", seat=seat)
        table.tell_directors(told, secret=table.masked)
