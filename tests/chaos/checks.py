"""Each check reads the evidence and yields what is wrong with it."""

from collections import Counter
from itertools import groupby, zip_longest

import msgspec

from phases import Lots, Refusal, engine
from phases.commands import Cast, Send, Withdraw
from roles.discovery import discover

BY_PLAYERS = (Cast, Send, Withdraw)


def moves(evidence):
    """Every confirmed move is stored exactly once, in the order of sending."""
    for story in evidence.stories:
        sent = [move.what for move in story.moves if not isinstance(move.what, str)]
        kept = [one.command for one in story.record if isinstance(one.command, BY_PLAYERS)]
        yield from _difference(f"{story.id}: move", sent, kept)
        said = [(move.seat, move.what) for move in story.moves if isinstance(move.what, str)]
        noted = [(note.seat, note.text) for note in story.notes]
        yield from _difference(f"{story.id}: team message", said, noted)


def windows(evidence):
    """No window closes twice, and none goes by without its players' having seen it open."""
    for story in evidence.stories:
        events = [event for entry in story.record for event in entry.events]
        opened = [(one.day, one.window) for one in events if one.kind == "window-opens"]
        yield from _difference(f"{story.id}: window", story.windows, opened)
        closed = Counter(one.day for one in events if one.kind == "day-closes")
        yield from (f"{story.id}: day {day} closed twice" for day in closed if closed[day] > 1)


def endings(evidence):
    """The bare engine, given the players' own list of moves, gives the same events and end."""
    books = discover().books
    for story in evidence.stories:
        try:
            yield from _replay(books[story.end.ruleset], story)
        except Refusal as refusal:
            yield f"{story.id}: the engine refuses a command: {refusal.reason}"


def messages(evidence):
    """Every chat has all that it was owed, in order, and nothing else."""
    owed = evidence.owed
    yield from owed.refusals
    for chat in owed.letters.keys() | evidence.arrived.keys():
        due, got = _runs(evidence, chat)
        yield from _difference(f"chat {chat}: message", [c for c, _ in due], [c for c, _ in got])
        for (content, wanted), (other, copies) in zip(due, got, strict=False):
            if content == other and len(copies) < len(wanted):
                yield f"chat {chat}: {len(copies)} of {len(wanted)} copies of {content}"
    for place, text in owed.edits.items():
        if evidence.shown.get(place) != text:
            yield f"chat {place[0]}: message {place[1]} lacks its last edit"


def repeats(evidence):
    """A message comes again only after a copy of which the bot could not know."""
    for chat, content, doubt in _extra_copies(evidence):
        if not doubt:
            yield f"chat {chat}: repeated for no reason: {content}"


def leftovers(evidence):
    yield from evidence.leftovers


CHECKS = (moves, windows, endings, messages, repeats, leftovers)


def findings(evidence):
    """By the name of each check that fails."""
    return {check.__name__: found for check in CHECKS if (found := list(check(evidence)))}


def count_repeats(evidence):
    return Counter(doubt or "no reason" for _, _, doubt in _extra_copies(evidence))


def _replay(book, story):
    end, (deal, *entries) = story.end, story.record
    roles = Lots(end.seed, "deal").shuffled(story.table, "roles")
    how = {"seed": end.seed, "options": end.options, "pace": end.clock.pace, "now": deal.at}
    game, events = engine.deal(book, roles, **how)
    sent = (move for move in story.moves if not isinstance(move.what, str))
    for entry in entries:
        command = entry.command
        if isinstance(command, BY_PLAYERS) and (move := next(sent, None)):
            command = move.what
            if move.turn != game.turn:
                yield f"{story.id}: {command} counted in another window"
        events += engine.apply(book, game, command, entry.at)
    recorded = [event for entry in story.record for event in entry.events]
    yield from _difference(f"{story.id}: event", _plain(events), _plain(recorded))
    # A reminder that finds nobody to remind leaves no entry.
    game.clock.remind_at = end.clock.remind_at
    if not end.over or _plain(game) != _plain(end):
        yield f"{story.id}: ends with {end.winner}, and not as the replay, with {game.winner}"


def _runs(evidence, chat):
    """Equal neighbours together, since the same words can be owed twice running."""
    due = groupby(evidence.owed.letters.get(chat, ()))
    got = groupby(evidence.arrived.get(chat, ()), lambda arrival: arrival.content)
    return [(c, list(run)) for c, run in due], [(c, list(run)) for c, run in got]


def _extra_copies(evidence):
    for chat in evidence.arrived:
        due, got = _runs(evidence, chat)
        for (content, wanted), (other, copies) in zip(due, got, strict=False):
            if content != other:
                break
            doubts = sorted((copy.doubt for copy in copies[:-1]), reverse=True)
            for doubt in doubts[: max(0, len(copies) - len(wanted))]:
                yield chat, content, doubt


def _difference(what, wanted, found):
    for place, (one, other) in enumerate(zip_longest(wanted, found)):
        if one != other:
            yield f"{what} {place} should be {one!r}, but is {other!r}"
            return


def _plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))
