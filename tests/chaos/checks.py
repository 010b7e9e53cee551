"""Each check reads the evidence and yields what is wrong with it."""

from collections import Counter
from itertools import combinations, groupby, pairwise, zip_longest

import msgspec

from phases import Lots, Refusal, Window, engine
from phases.clock.timetable import HOUR, MINUTE, least_length
from phases.commands import Withdraw
from roles.discovery import discover
from tests.chaos.storm import JUMPS


def moves(evidence):
    """Every move is stored once, in its own window, unless its sender's next one overtook it."""
    for story in evidence.stories:
        kept = []
        for entry, move in story.stored_moves():
            if move:
                kept.append(move)
            else:
                yield f"{story.id}: stored, but not sent in that window: {entry.command}"
        for move in story.commands:
            if move not in kept and not _may_be_dropped(move, story.commands, kept):
                yield f"{story.id}: lost: {move.what}"
        said = Counter((move.seat, move.what) for move in story.talk)
        noted = Counter((note.seat, note.text) for note in story.notes)
        if said != noted:
            yield f"{story.id}: team messages lost: {said - noted}, extra: {noted - said}"


def order(evidence):
    """Only moves that were on their way together change places, and never two on one subject."""
    for story in evidence.stories:
        kept = [move for _, move in story.stored_moves() if move]
        for first, second in combinations(kept, 2):
            is_swapped = first.update["update_id"] > second.update["update_id"]
            if is_swapped and (first.volley != second.volley or first.subject == second.subject):
                yield f"{story.id}: {second.what} is stored after the newer {first.what}"


def outages(evidence):
    """A window that the bot was down in is told so, and then has what C9 owes it."""
    books = discover().books
    for story in evidence.stories:
        for down in story.downtimes:
            where, (_, window) = f"{story.id}: window {down.window}", story.windows[down.window - 1]
            later = [e for n, e in story.entries() if n == down.window and e.at >= down.until]
            if not any(event.kind == "outage" for entry in later for event in entry.events):
                yield f"{where} was not told of the outage"
            most = 6 * HOUR
            if window != Window.DAY:
                windows = books[story.end.ruleset].windows
                most = least_length(story.end.clock.pace, Window(window), windows)
            owed = max(10 * MINUTE, min(down.until - down.since, most))
            if (had := later[-1].at - down.until if later else 0) < owed:
                yield f"{where} had {had:.0f} s after the outage, and was owed {owed:.0f}"


def clocks(evidence):
    """Whatever the machine's clock showed, all was done at the true time, and jumps are logged."""
    for story in evidence.stories:
        for (start, earliest), (end, latest) in pairwise(story.looks):
            for entry in story.record[start:end]:
                if not earliest - MINUTE <= entry.at <= latest + MINUTE:
                    yield f"{story.id}: {entry.command} is {entry.at - latest:.0f} s off the time"
    has_jumped = any(fault in evidence.faults for fault in JUMPS)
    if has_jumped and not any("clock has jumped" in line for line in evidence.warnings):
        yield "no jump of the clock was logged"


def windows(evidence):
    """No window closes twice, and none goes by without its players' having seen it open."""
    for story in evidence.stories:
        events = [event for entry in story.record for event in entry.events]
        opened = [(one.day, one.window) for one in events if one.kind == "window-opens"]
        yield from _difference(f"{story.id}: window", story.windows, opened)
        closed = Counter(one.day for one in events if one.kind == "day-closes")
        # An election and a run-off are votes of the same day.
        votes = Counter(day for day, window in story.windows if window == Window.DAY)
        yield from (f"{story.id}: a vote of day {day} closed twice" for day in closed - votes)


def endings(evidence):
    """The bare engine, given the stored commands, gives the same events and end."""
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


CHECKS = (moves, order, outages, clocks, windows, endings, messages, repeats, leftovers)


def findings(evidence):
    """By the name of each check that fails."""
    return {check.__name__: found for check in CHECKS if (found := list(check(evidence)))}


def count_repeats(evidence):
    return Counter(doubt or "no reason" for _, _, doubt in _extra_copies(evidence))


def _may_be_dropped(move, sent, kept):
    rivals = [one for one in sent if one.subject == move.subject]
    if move is not rivals[-1]:
        return True
    # A withdrawal that overtook its move had nothing to withdraw.
    is_undoing = isinstance(move.what, Withdraw) and len(rivals) > 1
    return is_undoing and not any(one in kept for one in rivals)


def _replay(book, story):
    end, (deal, *entries) = story.end, story.record
    roles = Lots(end.seed, "deal").shuffled(story.table, "roles")
    how = {"seed": end.seed, "options": end.options, "pace": end.clock.pace, "now": deal.at}
    game, events = engine.deal(book, roles, **how)
    for entry in entries:
        events += engine.apply(book, game, entry.command, entry.at)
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
