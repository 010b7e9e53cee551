"""What Telegram does to a game's chats: blocks, removals, new rights and upgrades."""

from bot.core import boards, chat_hooks, play
from bot.core.reachability import report_absence
from bot.core.room import Room
from bot.core.transaction import Transaction
from bot.core.updates import BotMembership, Membership, Migration
from bot.features.groups import feature
from bot.features.lobby import signup
from bot.features.muting import bans, silence
from bot.features.stats import counting
from bot.store import keys
from bot.store.mail import Lane, MessageAction, Rank, RightsCheck
from bot.store.matches import Rights
from phases.commands import Pause, Resume, SeePosts


@feature.on(chat_hooks.ON_MEMBERSHIP)
async def follow_member(tx: Transaction, change: Membership) -> None:
    follow = member_came if change.present else member_left
    await follow(tx, change.chat, change.user)


@feature.on(chat_hooks.ON_BOT_MEMBERSHIP)
async def follow_bot(tx: Transaction, change: BotMembership) -> None:
    if change.present:
        await bot_present(tx, change.place.chat, change.rights)
    else:
        await bot_removed(tx, change.place.chat)


@feature.on(chat_hooks.ON_MIGRATION)
async def follow_upgrade(tx: Transaction, upgrade: Migration) -> None:
    await migrate(tx, upgrade.old, upgrade.new)


async def member_left(tx: Transaction, chat: int, user: int) -> None:
    was_gone = user in (await tx.group(chat)).gone
    await bans.note_presence(tx, chat, user, is_in=False)
    for room in await tx.rooms_in(chat):
        number = room.number_of(user)
        room.match.waiting = [one for one in room.match.waiting if one.id != user]
        if number and room.in_lobby:
            signup.leave(room, user)
        elif number and room.running:
            # Telegram reports one departure twice to a bot that is an admin.
            is_known = room.player(number).leaving or (room.masked and was_gone)
            if not is_known:
                report_absence(room, number, room.say("left-group", seat=room.label(number)), True)


async def member_came(tx: Transaction, chat: int, user: int) -> None:
    await bans.note_presence(tx, chat, user, is_in=True)
    rooms = await tx.rooms_in(chat)
    for room in rooms:
        # Behind masks, a host would see whose request for a substitute goes as this account comes.
        if room.running and not room.masked and (number := room.number_of(user)):
            player = room.player(number)
            player.leaving &= player.unreachable
    # While he was banned, he could be neither muted nor given his rights back.
    is_to_be_muted = any(user in room.match.muted for room in rooms)
    if is_to_be_muted or await tx.services.store.field(keys.rights_before(chat), user):
        silence.look_again(tx, chat, user)


@feature.on(chat_hooks.ON_SHUT_OUT)
async def bot_removed(tx: Transaction, chat: int) -> bool:
    """Also when it may stay but cannot post. True if a game waits for its return."""
    running = [room for room in await tx.rooms_in(chat) if room.running]
    for room in running:
        if not room.view().paused:
            await play.play(room, Pause())
            room.match.paused_by_bot = True
            room.tell_directors(room.say("bot-removed"), secret=False)
    return bool(running)


@feature.on(chat_hooks.ON_POST_REJECTED)
async def pass_on(tx: Transaction, chat: int, topic: int | None, post: str) -> None:
    """Telegram will not take this one post, so the directors get it."""
    for room in await tx.rooms_in(chat):
        if room.match.topic == topic:
            room.tell_directors(f"{room.say('not-posted')}\n\n{post}", secret=False)


@feature.on(chat_hooks.TOPIC_IN_PLAY)
async def topic_in_play(tx: Transaction, chat: int, preferred: int | None) -> int | None:
    """Where the bot must be able to post for the group's games to go on."""
    topics = [room.match.topic for room in await tx.rooms_in(chat) if room.running]
    return topics[0] if topics and preferred not in topics else preferred


async def bot_present(tx: Transaction, chat: int, rights: Rights) -> None:
    tx.write.reopen(chat)
    await silence.look_again_at_all(tx, chat)
    for room in await tx.rooms_in(chat):
        match = room.match
        before, match.rights = match.rights, rights
        if room.in_lobby:
            room.redraw(boards.LOBBY)
        if not room.running:
            continue
        if rights.pin and not before.pin:
            await pin_boards(room)
        if before.read != rights.read and not room.masked:
            await play.play(room, SeePosts(rights.read))
        await _go_on(room)
        await play.changed(room)


@feature.on(chat_hooks.ON_LET_IN)
async def bot_posted(tx: Transaction, chat: int) -> None:
    """No update tells of a change in what all members may do, but a post that gets through does."""
    tx.write.delete(keys.shut_out(chat))
    await silence.look_again_at_all(tx, chat)
    for room in await tx.rooms_in(chat):
        if room.running:
            await _go_on(room)


async def migrate(tx: Transaction, old: int, new: int) -> None:
    """A group has become a supergroup. Its messages do not come along, so boards go up anew."""
    tx.write.forward(old, new)
    before, after = await tx.group(old), await tx.group(new)
    if before.moved_to:
        return
    rooms = await tx.rooms_in(old)
    after.settings = after.settings or before.settings
    after.matches = before.matches | after.matches
    after.interested += before.interested
    before.matches, before.moved_to, after.upgraded = {}, new, True
    await counting.move(tx, old, new)
    if rooms:
        tx.mail(new, RightsCheck(), Lane.ANNOUNCEMENT, Rank.GROUP, merge="rights")
    for room in rooms:
        room.match.chat = new
        await put_boards_up(room)


async def put_boards_up(room: Room) -> None:
    """For a game that has moved."""
    if room.in_lobby:
        room.put_up(boards.LOBBY)
    elif room.running:
        room.put_up(boards.STATUS)
        if room.view().vote:
            room.put_up(boards.day_name(room))
        await play.changed(room)


async def _go_on(room: Room) -> None:
    if room.match.paused_by_bot and room.view().paused:
        await play.play(room, Resume())
    room.match.paused_by_bot = False


async def pin_boards(room: Room) -> None:
    """For boards that are up, but may not be pinned."""
    tx, match = room.tx, room.match
    for board in boards.STATUS, boards.day_name(room):
        if shown := await tx.services.store.field(keys.boards(match.id), board):
            chat, message = map(int, shown.decode().split(":")[:2])
            if chat == match.chat:
                pin = MessageAction("pin", message)
                tx.mail(chat, pin, Lane.REPLY, Rank.COSMETIC, merge=f"pin:{message}")
