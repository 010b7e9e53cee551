"""Statistics: counted as a game closes for good, kept for each person and for each group."""

import contextlib

from msgspec import Struct, field

from bot.core import hooks
from bot.core.room import Room
from bot.core.transaction import Transaction
from bot.features.stats import feature
from bot.store import keys
from bot.store.documents import Unreadable
from bot.text.setup_words import in_language
from locales import DEFAULT_LANGUAGE
from roles.setups.format import from_text


class Score(Struct, omit_defaults=True):
    games: int = 0
    wins: int = 0

    def add(self, other: "Score") -> None:
        self.games += other.games
        self.wins += other.wins


class Scores(Struct, omit_defaults=True):
    """Those of one rule set, or of one set-up."""

    games: int = 0
    camps: dict[str, Score] = {}
    roles: dict[str, Score] = {}
    words: dict[str, str] = {}
    """A set-up's title and names as text, by message, since the set-up may be deleted."""


class PersonStats(Struct, omit_defaults=True):
    rulesets: dict[str, Scores] = {}
    awards: dict[str, int] = {}
    groups: list[int] = []
    """Those whose statistics name him."""
    solo: Score = field(default_factory=Score)
    """His games against computers in private, which count nowhere else."""


class Member(Score, omit_defaults=True):
    name: str = ""
    awards: int = 0


class GroupStats(Struct, omit_defaults=True):
    rulesets: dict[str, Scores] = {}
    members: dict[int, Member] = {}


async def of_person(tx: Transaction, user: int) -> PersonStats:
    return await tx.document(_person_key(user), PersonStats)


async def of_group(tx: Transaction, chat: int) -> GroupStats:
    return await tx.document(f"{keys.PREFIX}stats:group:{chat}", GroupStats)


@feature.on(hooks.ON_CLOSE)
async def count(room: Room) -> None:
    if not room.has_begun or (view := room.view()).winner is None:
        return
    match, all_seats = room.match, view.everything.seats
    seats = [seat for seat in all_seats if not room.player(seat.number).computer]
    if room.is_solo:
        with contextlib.suppress(Unreadable):
            score = Score(1, int(seats[0].number in view.winners))
            (await of_person(room.tx, match.chat)).solo.add(score)
        return
    group, key = GroupStats(), _counted_under(room)
    for seat in seats:
        account = room.player(seat.number).account
        score = Score(1, int(seat.number in view.winners))
        awards = [award.name for award in match.awards if seat.number in award.seats]
        own = _worded(room, Scores(1, {seat.camp: score}, {seat.title: score}))
        _add(group.rulesets, {key: Scores(roles=own.roles, words=own.words)})
        group.members[account.id] = Member(score.games, score.wins, account.name, len(awards))
        # Statistics that cannot be read must not keep a game from closing.
        with contextlib.suppress(Unreadable):
            person = await of_person(room.tx, account.id)
            _add(person.rulesets, {key: own})
            for name in awards:
                person.awards[name] = person.awards.get(name, 0) + 1
            person.groups = list(dict.fromkeys([*person.groups, match.chat]))
    if seats:
        sides = [seat.camp for seat in all_seats]
        sides += [side for side in room.book.ruleset.other_winners if side == view.winner]
        camps = {side: Score(1, int(side == view.winner)) for side in sides}
        _add(group.rulesets, {key: _worded(room, Scores(1, camps))})
        with contextlib.suppress(Unreadable):
            _merge(await of_group(room.tx, match.chat), group)


def _counted_under(room: Room) -> str:
    """A board counts with its rule set. A set-up with roles of its own is a game apart."""
    name = room.book.name
    if not (room.book.setup and (setup := from_text(room.book.setup)).roles):
        return name
    return f"{name}/{in_language(setup.title, DEFAULT_LANGUAGE)}"


def _worded(room: Room, scores: Scores) -> Scores:
    if _counted_under(room) != room.book.name:
        keys = [f"word-{camp}" for camp in scores.camps] + [f"role-{one}" for one in scores.roles]
        scores.words = {key: room.say(key) for key in ("ruleset", *keys)}
    return scores


async def move(tx: Transaction, old: int, new: int) -> None:
    """A group has become a supergroup."""
    with contextlib.suppress(Unreadable):
        before = await of_group(tx, old)
        _merge(await of_group(tx, new), before)
        before.rulesets, before.members = {}, {}


async def erase(tx: Transaction, user: int) -> None:
    """A group keeps its totals by camp and role, which name nobody."""
    for chat in (await of_person(tx, user)).groups:
        for known_as in filter(None, (chat, (await tx.group(chat)).moved_to)):
            (await of_group(tx, known_as)).members.pop(user, None)
    tx.write.delete(_person_key(user))


def _person_key(user: int) -> str:
    return f"{keys.PREFIX}stats:person:{user}"


def _merge(group: GroupStats, more: GroupStats) -> None:
    _add(group.rulesets, more.rulesets)
    for user, theirs in more.members.items():
        member = group.members.setdefault(user, Member())
        member.add(theirs)
        member.name, member.awards = theirs.name, member.awards + theirs.awards


def _add(rulesets: dict[str, Scores], more: dict[str, Scores]) -> None:
    for ruleset, theirs in more.items():
        # The one that was played last goes to the end.
        ours = rulesets[ruleset] = rulesets.pop(ruleset, Scores())
        ours.games += theirs.games
        ours.words |= theirs.words
        for scores, added in (ours.camps, theirs.camps), (ours.roles, theirs.roles):
            for name, score in added.items():
                scores.setdefault(name, Score()).add(score)
