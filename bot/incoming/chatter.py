"""Talk in a game's group: counted as a post, deleted, or noticed to be a ballot that went wrong."""

import contextlib
import re

from bot.hosting import play, silence
from bot.hosting.table import Table
from bot.incoming import edits, mentions
from bot.incoming.ask import Ask
from bot.incoming.command_words import command_named, readings
from bot.incoming.seats import seat_meant
from bot.store.mail import Lane, Letter, Rank, Screen
from phases import Refusal, Window
from phases.commands import Post

# The parts of two albums that are sent together can arrive mixed.
_ALBUMS_REMEMBERED = 3
_SLASH_WORD = re.compile(r"(?<![A-Za-z0-9/])[/／]\S+")
_OTHER_PREFIXES = "/／\\、!！.。# "
_LONGEST_BARE_BALLOT = 80


async def hear(ask: Ask, table: Table) -> None:
    said, number = ask.said, table.number_of(ask.user.id)
    if not table.running or said.anonymous:
        return
    if silence.is_silenced(table, ask.user.id):
        silence.hush(table, ask.user.id, said.message)
    elif number and table.game.window is Window.DAY and table.game.seat(number).alive:
        if said.is_edit and edits.is_of_his_ballot(ask, table):
            _hint(ask, table, table.say("edit-keeps-ballot"))
        elif not said.forwarded and _is_meant_for_the_bot(ask, table):
            _hint(ask, table, table.say("not-a-ballot"))
        is_post = starts_a_message(ask, table) and said.is_post and not said.is_command
        if is_post and table.game.options["lurking"]:
            with contextlib.suppress(Refusal):
                await play.play(table, Post(number), sent=said.sent)


def starts_a_message(ask: Ask, table: Table) -> bool:
    """False for the later parts of an album, which Telegram sends as messages of their own."""
    album, number = ask.said.album, table.number_of(ask.user.id)
    if not (album and number):
        return True
    player = table.match.players[number - 1]
    if album in player.albums:
        return False
    player.albums = [*player.albums, album][-_ALBUMS_REMEMBERED:]
    return True


def _is_meant_for_the_bot(ask: Ask, table: Table) -> bool:
    """These are never carried out: "send /vote 3" may as well be advice to someone else."""
    said, host = ask.said, ask.work.host
    if re.match(rf"@{host.bot_name}\b", said.text, re.IGNORECASE | re.ASCII):
        return True
    # "/vote@wolfie" names a player; only a bot's username ends in "bot".
    slashed = [re.sub(r"@(?!\w*bot\b)", " ", word) for word in _SLASH_WORD.findall(said.text)[:5]]
    if any(_ballots_in(ask, word) for word in slashed):
        return True
    if len(said.text) > _LONGEST_BARE_BALLOT:
        return False
    bare = mentions.tagged(said).lstrip(_OTHER_PREFIXES)
    if (said.is_command or said.replies_to == host.bot_id) and _is_a_seat(table, bare):
        return True
    return any(
        _is_a_seat(table, rest) if name == "vote" else not rest
        for name, rest in _ballots_in(ask, f"/{bare}")
    )


def _ballots_in(ask: Ask, typed: str) -> list[tuple[str, str]]:
    host = ask.work.host
    return [
        (name, rest)
        for word, rest, _ in readings(typed, host.bot_name)
        if (name := command_named(host.shelf, word)) and name in edits.BALLOT_COMMANDS
    ]


def _is_a_seat(table: Table, typed: str) -> bool:
    try:
        seat_meant(table, typed)
    except Refusal:
        return False
    return True


def _hint(ask: Ask, table: Table, text: str) -> None:
    """In private, and one at a time, since it may be a false alarm."""
    screen = Screen(text, [[table.button(table.say("button-ballot"), "ballot")]])
    letter, merge = Letter(table.headed(screen)), f"hint:{table.match.id}"
    ask.work.mail(ask.user.id, letter, Lane.ANNOUNCEMENT, table.rank(Rank.PRIVATE), merge=merge)
