"""What Telegram does to a game's chats: blocks, removals, new rights and upgrades."""

from bot.hosting import bans, lobby, play, silence, stats
from bot.hosting.table import Table
from bot.hosting.work import Work
from bot.screens import boards
from bot.store import keys
from bot.store.mail import Chore, Lane, Rank, RightsCheck, Screen
from bot.store.records import Rights
from phases import Window
from phases.commands import Pause, Resume, SeePosts


async def set_reachable(work: Work, user: int, *, reachable: bool, publicly: bool = False) -> None:
    """A host hears of it only `publicly`: which letter bounced could tell him who has a skill."""
    person = await work.person(user)
    if person.reachable == reachable:
        return
    person.reachable = reachable
    if reachable:
        # After a move to a new bot, his letters have been waiting for this.
        work.write.reopen(user)
    for table in await work.tables_of(person):
        number = table.number_of(user)
        if number and not table.match.closed:
            player = table.match.players[number - 1]
            player.unreachable = not reachable
            player.leaving &= table.masked
            if not (reachable or table.in_lobby):
                _report(table, number, table.say("unreachable", seat=table.label(number)), publicly)


async def member_left(work: Work, chat: int, user: int) -> None:
    await bans.note_presence(work, chat, user, is_in=False)
    for table in await work.tables_in(chat):
        number = table.number_of(user)
        table.match.waiting = [one for one in table.match.waiting if one.id != user]
        if number and table.in_lobby:
            lobby.leave(table, user)
        # Telegram reports one departure twice to a bot that is an admin.
        elif number and table.running and not table.match.players[number - 1].leaving:
            _report(table, number, table.say("left-group", seat=table.label(number)), True)


async def member_came(work: Work, chat: int, user: int) -> None:
    await bans.note_presence(work, chat, user, is_in=True)
    for table in await work.tables_in(chat):
        # Behind masks, a host would see whose request for a substitute goes as this account comes.
        if table.running and not table.masked and (number := table.number_of(user)):
            player = table.match.players[number - 1]
            player.leaving &= player.unreachable
    if await work.host.store.redis.hexists(keys.rights_before(chat), user):
        silence.look_again(work, chat, user)


async def bot_removed(work: Work, chat: int) -> bool:
    """Also when it may stay but cannot post. True if a game waits for its return."""
    running = [table for table in await work.tables_in(chat) if table.running]
    for table in running:
        if not table.game.paused:
            await play.play(table, Pause())
            table.match.paused_by_bot = True
            table.tell_directors(table.say("bot-removed"), secret=False)
    return bool(running)


async def pass_on(work: Work, chat: int, topic: int | None, post: str) -> None:
    """Telegram will not take this one post, so the directors get it."""
    for table in await work.tables_in(chat):
        if table.match.topic == topic:
            table.tell_directors(f"{table.say('not-posted')}\n\n{post}", secret=False)


async def topic_in_play(work: Work, chat: int, preferred: int | None) -> int | None:
    """Where the bot must be able to post for the group's games to go on."""
    topics = [table.match.topic for table in await work.tables_in(chat) if table.running]
    return topics[0] if topics and preferred not in topics else preferred


async def bot_present(work: Work, chat: int, rights: Rights) -> None:
    work.write.reopen(chat)
    await silence.look_again_at_all(work, chat)
    for table in await work.tables_in(chat):
        match = table.match
        before, match.rights = match.rights, rights
        if table.in_lobby:
            table.redraw(boards.LOBBY)
        if not table.running:
            continue
        if rights.pin and not before.pin:
            await pin_boards(table)
        if before.read != rights.read and not table.masked:
            await play.play(table, SeePosts(rights.read))
        await _go_on(table)
        await play.changed(table)


async def bot_posted(work: Work, chat: int) -> None:
    """No update tells of a change in what all members may do, but a post that gets through does."""
    work.write.redis("DEL", keys.shut_out(chat))
    await silence.look_again_at_all(work, chat)
    for table in await work.tables_in(chat):
        if table.running:
            await _go_on(table)


async def migrate(work: Work, old: int, new: int) -> None:
    """A group has become a supergroup. Its messages do not come along, so boards go up anew."""
    work.write.forward(old, new)
    before, after = await work.group(old), await work.group(new)
    if before.moved_to:
        return
    tables = await work.tables_in(old)
    after.settings = after.settings or before.settings
    after.matches = before.matches | after.matches
    after.interested += before.interested
    before.matches, before.moved_to, after.upgraded = {}, new, True
    await stats.move(work, old, new)
    if tables:
        work.mail(new, RightsCheck(), Lane.ANNOUNCEMENT, Rank.GROUP, merge="rights")
    for table in tables:
        table.match.chat = new
        await put_boards_up(table)


async def put_boards_up(table: Table) -> None:
    """For a game that has moved."""
    if table.in_lobby:
        table.put_up(boards.LOBBY)
    elif table.running:
        table.put_up(boards.STATUS)
        if table.game.window is Window.DAY:
            table.put_up(boards.day_name(table))
        await play.changed(table)


async def _go_on(table: Table) -> None:
    if table.match.paused_by_bot and table.game.paused:
        await play.play(table, Resume())
    table.match.paused_by_bot = False


async def pin_boards(table: Table) -> None:
    """For boards that are up, but may not be pinned."""
    work, match = table.work, table.match
    for board in boards.STATUS, boards.day_name(table):
        if shown := await work.host.store.redis.hget(keys.boards(match.id), board):
            chat, message = map(int, shown.decode().split(":")[:2])
            if chat == match.chat:
                pin = Chore("pin", message)
                work.mail(chat, pin, Lane.REPLY, Rank.COSMETIC, merge=f"pin:{message}")


def _report(table: Table, number: int, text: str, publicly: bool) -> None:
    # Behind masks, even a public fact about an account would tell a host whose seat it is.
    secret = table.masked or not publicly
    rows = []
    if table.running:
        table.match.players[number - 1].leaving |= not secret
        rows = [[table.button(table.say("button-replace"), "desk", "replace", number)]]
    table.tell_directors(Screen(text, rows), secret=secret)
