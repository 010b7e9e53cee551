"""Who may not talk in the game's chat (C14), and how that is brought about."""

from bot.hosting import extensions
from bot.hosting.table import Table
from bot.hosting.work import Work
from bot.store import keys
from bot.store.mail import Chore, Lane, Muting, Rank
from phases import Window


def is_silenced(table: Table, user: int) -> bool:
    """By what the table knows, so that no mute shows a night's out before the day opens."""
    number, settings = table.number_of(user), table.match.settings
    if number is None or not table.running:
        return False
    game = table.game
    quiet_night = settings.quiet_nights and game.window is not Window.DAY and not game.paused
    return table.masked or quiet_night or (settings.mute and not game.seat(number).seems_alive)


@extensions.after_change
async def review(table: Table) -> None:
    match = table.match
    # A mute covers every topic, and behind masks a change of mutes would show a substitution.
    can_mute = match.rights.restrict and not (match.forum or match.settings.masked or match.freed)
    users = [player.account.id for player in match.players if not player.computer]
    wanted = [user for user in users if can_mute and is_silenced(table, user)]
    for user in sorted(set(wanted) ^ set(match.muted)):
        look_again(table.work, match.chat, user)
    match.muted = wanted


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
    if user not in match.unmutable:
        match.unmutable.append(user)
        seat = table.label(table.seat_of(user).number)
        table.write(user, say("hushed-masked") if table.masked else say("hushed"))
        told = say("talked-deleted", seat=seat) if match.rights.delete else say("talked", seat=seat)
        table.tell_directors(told, secret=table.masked)
