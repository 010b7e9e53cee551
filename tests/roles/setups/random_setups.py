"""Seeded set-ups, on every base, that use every key and every ability."""

import random

from phases import Lots, Refusal, engine
from roles.abilities.catalogue import ABILITIES, ONLY_FOR_ROLES
from roles.abilities.declaring import Ability
from roles.discovery import discover
from roles.setups.building import build
from roles.setups.format import OPEN, Setup, SetupRole, SetupTeam, Shows, cards_of

BASES = discover().bases


def random_book(seed):
    """The rulebook of a set-up whose table can be dealt under any house rule."""
    rng = random.Random(seed)
    base = BASES[rng.choice([OPEN, OPEN, *sorted(BASES)])]
    while True:
        setup = _setup(rng, base)
        book = build(setup, base)
        try:
            book.check_table(cards_of(setup.tables[0]))
            for option in book.options.values():
                for value in option.values:
                    engine.deal(
                        book, cards_of(setup.tables[0]), seed=0, options={option.name: value}
                    )
        except Refusal:
            continue
        return book


def _setup(rng, base):
    setup = Setup(title="Random", base=base.name, secret=rng.random() < 0.3)
    table = []
    if base.name == OPEN:
        setup.camps = {"town": "outlast", "mob": "parity"}
        setup.camps["third"] = rng.choice(["outlast", "parity", "bystanders"])
    else:
        table = base.line_up(base.ruleset.default_sizes[0], Lots(rng.randrange(99)))
    camps = list(setup.camps or base.ruleset.camps)
    for name in ["red", "blue"][: rng.randint(0, 2)]:
        setup.teams[name] = SetupTeam(abilities=_abilities(rng, name, of_team=True))
    for number in range(rng.randint(3, 7) if base.name == OPEN else 3):
        name = f"role{number}"
        setup.roles[name] = _role(rng, name, camps, list(setup.teams))
        table += [name] * (rng.randint(1, 2) if base.name == OPEN else 1)
    if base.name != OPEN:
        renamed = setup.roles["role0"]
        renamed.like, renamed.camp = table.pop(rng.randrange(len(table) - 3)), ""
    setup.tables = [{role: table.count(role) for role in table}]
    return setup


def _role(rng, name, camps, teams):
    return SetupRole(
        camp=rng.choice([camps[0], *camps]),
        teams=[team for team in teams if rng.random() < 0.3],
        abilities=_abilities(rng, name),
        immune=rng.choice([False] * 6 + [True, 1]),
        shows=Shows(camp=rng.choice(camps)) if rng.random() < 0.2 else None,
        weight=rng.choice([1] * 5 + [0, 2]),
        wins=rng.choice([""] * 6 + ["survives", "exiled", rng.choice(camps)]),
    )


def _abilities(rng, owner, *, of_team=False):
    kinds = [do for do in ABILITIES if not (of_team and do in ONLY_FOR_ROLES)]
    chosen = dict.fromkeys(rng.choices([*kinds, "kill", "kill"], k=rng.randint(0, 3)))
    return [_ability(rng, do, f"{do}-{owner}") for do in chosen]


def _ability(rng, do, name):
    ability = Ability(do=do, name=name, itself=rng.random() < 0.3)
    if do == "shoot":
        return ability
    ability.uses = rng.choice([None, None, 1, 2])
    ability.nights = rng.choice(["all"] * 4 + ["odd", "even", "first", "later"])
    ability.repeat, ability.unseen = rng.random() < 0.7, rng.random() < 0.2
    ability.compulsory = rng.random() < 0.2
    if do in ("kill", "manual") and rng.random() < 0.3:
        ability.at = "day"
    if do == "inspect":
        ability.tells = rng.choice(["camp", "role"])
    if do == "manual":
        ability.targets, ability.words = rng.randint(0, 3), rng.random() < 0.5
    return ability
