"""Seeded random games as the bot would have recorded them, on rule sets and on set-ups."""

from bot.core.read_only_room import ReadOnlyRoom
from bot.features import load_features
from bot.store.matches import Match, Player, Settings
from bot.store.people import Account
from bot.store.record import Entry
from bot.text.setup_reader import SetupReader
from phases import Refusal, Text
from phases import commands as do
from roles.setups.shipped import shipped_files
from tests.phases.random_play import RandomPlay

AWKWARD = [
    "Ann Lee", "ann lee", "all", "Director", "导演", "by", "由", "", "🐺", "null", "007", "No",
    "a: b", "# c", "[d], e", "张三，李四", "---", "Ａnn Lee", "'\"\\", "محمد", "น้ำ", "*x", "seat.8",
    "x" * 64,
]  # fmt: skip
TEXTS = ["a: b, #c", '"\\\n---\n', " 好，by 1 ", "🐺\u2028x", "plain words", "<u>a / b"]
OWN = """
title: <u>面壁计划
secret: true
camps: {人类: outlast, "No": parity}
labels: {"No": <u>ETO}
teams:
  降临派: {label: <u>Adventists, abilities: [kill, {do: manual, name: 传信, words: true}]}
roles:
  市民: {camp: 人类, label: <u>good citizen}
  红娘: {camp: 人类, abilities: [link, {do: redirect, name: 误导, label: <u>lead astray}]}
  枪手: {camp: 人类, abilities: [shoot, {do: kill, at: day, uses: 1}]}
  信徒: {camp: "No", teams: [降临派], abilities: [{do: convert, uses: 1}]}
  小丑: {camp: 人类, wins: exiled}
table: {市民: 4, 红娘: 1, 枪手: 2, 信徒: 2, 小丑: 1}
"""
RULES = ["three-body", "m202", "classic", "cupid", "mafia", "by-hand", "own"]


def book_of(library, rules):
    if rules in library.books:
        return library.books[rules]
    reader = SetupReader(library)
    return reader.book(reader.read(shipped_files().get(rules, OWN)))


def live_game(book, seed, *, ended=True):
    """The game as dealt, its record, and the game at the record's end, or else in a vote."""
    live = RandomPlay(book, seed, timed=True, overrides=True)
    rng, dealt = live.rng, live.game.copy()
    entries = [Entry(live.now, None, list(live.events))]

    def apply(command):
        if isinstance(command, do.Send) and command.args and takes_text(book, command.move):
            command.args[-1] = rng.choice(TEXTS)
        if isinstance(command, do.Send) and command.ranked and len(entries) % 2:
            command.args, command.ranked = [*command.ranked, *command.args], None
        if not isinstance(events := live.apply(command), Refusal):
            entries.append(Entry(live.now, command, events))

    for command, _ in live.commands(rng.choice([150, 5000, 5000]) if ended else 5000):
        apply(command)
        is_voting = live.game.window == "day" and len(live.game.ballots) > 1
        if not ended and is_voting and len(entries) > 30 * seed:
            break
    if ended:
        apply(do.End(rng.choice([None, *book.ruleset.results])))
    return dealt, entries, live.game


def takes_text(book, name):
    return any(isinstance(one, Text) for move in book.moves_named(name) for one in move.params)


def room_of(library, book, game, language="en", **settings):
    """Seat N is account N."""
    names = ["<u>Ann", *AWKWARD * 2]
    players = [Player(Account(seat.number, names[seat.number - 1])) for seat in game.seats]
    settings = Settings(book.name, language, setup=book.setup, **settings)
    match = Match("abc234", -1, "<u>Club", settings, [], 0, players=players, game=game)
    return ReadOnlyRoom(match, library, load_features(), "bot", game.clock.opened)
