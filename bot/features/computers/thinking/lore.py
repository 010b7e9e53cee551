"""What anyone can read in the rules and on the public table, worked out from declarations alone.

Every game is taken to be one of a *crowd*, its largest camp, against *outsiders* hidden in it.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from phases import Aim, Inspects, Looked, Lots, Move, Role, Timing
from phases.rulebook import Rulebook
from roles.setups.format import from_text

_DRAWS = 24


@dataclass(frozen=True, eq=False)
class Lore:
    book: Rulebook
    size: int
    crowd: str
    outsiders: range
    """How many there may be at the deal."""
    copies: dict[str, int]
    """The most seats that can hold each role. Empty in a secret set-up."""
    certain: frozenset[str]
    """The roles that are sure to have been dealt."""
    is_secret: bool

    def is_outsider(self, role: str) -> bool:
        return self.book.roles[role].camp != self.crowd

    def most_of(self, role: str) -> int:
        """Of a secret line-up, it cannot say that a role is not in it."""
        return self.copies.get(role, self.size if self.book.ruleset.secret_line_up else 0)

    @cached_property
    def goals(self) -> dict[str, str]:
        """A set-up's `wins`, by role. A seat reads only its own, which is on its card."""
        written = from_text(self.book.setup).roles if self.book.setup else {}
        return {name: role.wins for name, role in written.items() if role.wins}

    @cached_property
    def inspectors(self) -> list[str]:
        """The crowd's roles that get results."""
        return [role for role in self.crowd_roles if inspects(self.book.roles[role])]

    @cached_property
    def plain(self) -> list[str]:
        """The crowd's roles that have nothing but a ballot."""
        roles = (self.book.roles[name] for name in self.crowd_roles)
        return [role.name for role in roles if not (role.unique or any(moves_of(role)))]

    @cached_property
    def crowd_roles(self) -> list[str]:
        return [role for role in self.copies if not self.is_outsider(role)]

    @cached_property
    def outsider_roles(self) -> list[Role]:
        return [self.book.roles[role] for role in self.copies if self.is_outsider(role)]

    @cached_property
    def is_one_team(self) -> bool:
        """All the outsiders know each other."""
        teams = [set(role.teams) for role in self.outsider_roles]
        return not teams or bool(set.intersection(*teams))

    @cached_property
    def has_disguises(self) -> bool:
        """A check may pass an outsider for one of the crowd."""
        holders = (holder for role in self.outsider_roles for holder in role.holders)
        return self.is_secret or any(Looked in holder.handlers for holder in holders)

    @cached_property
    def has_recruits(self) -> bool:
        return any(map(recruits, self.outsider_roles))

    @cached_property
    def has_elections(self) -> bool:
        return any(move.aim is Aim.STANDS for move in self.book.moves.values())

    @cached_property
    def instant_blows(self) -> set[str]:
        """One that announces a `result=` under its own name is a public test, as a duel is."""
        moves = (move for role in self.crowd_roles for move in moves_of(self.book.roles[role]))
        return {one.name for one in moves if one.timing is Timing.INSTANT and one.aim is Aim.HARMS}

    @cached_property
    def proofs(self) -> dict[str, list[str]]:
        """For a kind of public event, the roles of which it shows its seat to hold one."""
        proved: dict[str, list[str]] = {}
        for name in self.copies:
            for kind in {kind for one in self.book.roles[name].holders for kind in one.proofs}:
                proved.setdefault(kind, []).append(name)
        return proved


def inspects(role: Role) -> bool:
    return any(isinstance(move.aim, Inspects) for move in moves_of(role))


def recruits(role: Role) -> bool:
    return any(move.aim is Aim.RECRUITS for move in moves_of(role))


def moves_of(role: Role) -> Iterator[Move]:
    return (move for holder in role.holders for move in holder.moves)


@lru_cache(64)
def lore_of(book: Rulebook, size: int, table: tuple[str, ...] = ()) -> Lore:
    """`table` is one that the host chose. Where that is a secret, only the book's own are read."""
    tables = _likely_tables(book, size, () if book.ruleset.secret_line_up else table)
    camps = Counter(book.roles[role].camp for one in tables or [list(table)] for role in one)
    crowd = max(camps, key=camps.__getitem__)
    is_secret = bool(book.setup) and from_text(book.setup).secret
    guess = range(max(1, size // 5), max(1, size // 3) + 1)
    if is_secret or not tables:
        copies = {} if is_secret else {r.name: 1 if r.unique else size for r in book.roles.values()}
        return Lore(book, size, crowd, guess, copies, frozenset(), is_secret)

    counts = [sum(book.roles[role].camp != crowd for role in one) for one in tables]
    dealt = [Counter(one) for one in tables]
    roles = sorted({role for one in tables for role in one})
    return Lore(
        book=book,
        size=size,
        crowd=crowd,
        outsiders=range(min(counts), max(counts) + 1) if len(tables[0]) == size else guess,
        copies={role: max(one[role] for one in dealt) for role in roles},
        certain=frozenset(role for role in roles if all(one[role] for one in dealt)),
        is_secret=False,
    )


def _likely_tables(book: Rulebook, size: int, table: tuple[str, ...]) -> list[list[str]]:
    """Roles as they might be seated. They come from lots of its own, never from the game's."""
    sizes = book.ruleset.default_sizes
    if not (table or sizes):
        return []
    nearest = min(sizes, key=lambda one: abs(one - size), default=size)
    draws = map(Lots, range(_DRAWS))
    return [book.deal(table or book.line_up(nearest, lots), lots)[0] for lots in draws]
