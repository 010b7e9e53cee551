"""A set-up's names, role cards and hints, worded from its keys as messages of a catalog."""

import sys
from collections.abc import Iterable, Iterator
from functools import reduce

from bot.text import markup
from locales import LANGUAGES, Catalog
from phases.declare.holders import Holder
from phases.declare.moves import Move
from phases.rulebook import Rulebook
from roles.abilities.declaring import Ability, Words
from roles.setups import limits
from roles.setups.format import EXILED, OPEN, SURVIVES, Setup, SetupRole

_OF_A_MOVE = ("", ".hint", ".confirm")


def words_of(setup: Setup, book: Rulebook, under: Catalog) -> dict[str, str]:
    """The messages to lay over `under`, which is the base's catalog."""
    words = _Wording(setup, book, under).words()
    # Most set-ups are changed copies of a few, and can share what they have in common.
    return {sys.intern(key): sys.intern(text) for key, text in words.items()}


def in_language(words: Words, language: str) -> str:
    """A host's words as plain text. If he gave none in this language, the nearest that he gave."""
    if not isinstance(words, str):
        words = next((words[one] for one in (language, *LANGUAGES) if one in words), "")
    return markup.clean(words)


class _Wording:
    def __init__(self, setup: Setup, book: Rulebook, under: Catalog) -> None:
        self._setup, self._book, self._under = setup, book, under
        self._words: dict[str, str] = {}

    def words(self) -> dict[str, str]:
        setup, words = self._setup, self._words
        self._name_things()
        self._word_moves()
        for name, role in setup.roles.items():
            words[f"role-{name}.skill"] = "\n".join(filter(None, self._card(role)))
            words[f"role-{name}.trap"] = self._maybe(f"role-{role.like}.trap") if role.like else ""
            words[f"role-{name}.goal"] = self._goal(role)
        words["ruleset.summary"] = "\n".join(filter(None, self._summary()))
        if setup.title:
            words["ruleset"] = markup.name(self._own(setup.title), limits.TITLE)
        if setup.has("convert"):
            words["event-converted"] = self._say("setup-converted")
        if setup.secret:
            words["secret-no-move"] = self._say("setup-no-such-move")
        return words

    def _name_things(self) -> None:
        setup, words = self._setup, self._words
        for name, role in setup.roles.items():
            words[f"role-{name}"] = self._label(role.label, name)
            # A check's result is looked up as a word first.
            if self._under.has(f"word-{name}") and name not in self._book.ruleset.camps:
                words[f"word-{name}"] = words[f"role-{name}"]
        for name, team in setup.teams.items():
            words[f"team-{name}"] = self._label(team.label, name)
        for name, goal in setup.camps.items():
            words[f"word-{name}"] = self._label("", name)
            words[f"word-{name}.goal"] = self._say(f"goal-{goal}")
        for name, label in setup.labels.items():
            words[f"word-{name}"] = self._label(label, self._say(f"word-{name}"))

    def _word_moves(self) -> None:
        """Each under its key, and under its name as far as all moves of that name agree."""
        book, words = self._book, self._words
        own = dict(self._own_moves())
        for move in book.moves.values():
            texts = self._move_texts(own[move]) if move in own else self._base_texts(move)
            words |= {f"move-{move.key}{part}": texts[part] for part in _OF_A_MOVE}
        for name in {move.name for move in own}:
            keys = [f"move-{move.key}" for move in book.moves_named(name)]
            for part in _OF_A_MOVE:
                versions = {words[key + part] for key in keys}
                # Whether they agree would tell of the other roles of a secret set-up.
                agree = len(versions) == 1 and not (part and self._setup.secret)
                words[f"move-{name}{part}"] = versions.pop() if agree else ""
            is_its_own = any(one.do == name for one in own.values())
            usual = self._maybe(f"move-{name}")
            usual = usual or (self._say(f"ability-{name}") if is_its_own else name)
            words[f"move-{name}"] = words[f"move-{name}"] or usual
            aliases = [usual, *(words[key] for key in keys), self._maybe(f"move-{name}.aliases")]
            if is_its_own:
                aliases.append(self._maybe(f"ability-{name}.aliases"))
            words[f"move-{name}.aliases"] = ",".join(filter(None, aliases))

    def _own_moves(self) -> Iterator[tuple[Move, Ability]]:
        setup, book = self._setup, self._book
        holders: list[tuple[Holder, list[Ability]]] = []
        holders += [(book.roles[name], role.abilities) for name, role in setup.roles.items()]
        holders += [(book.teams[name], team.abilities) for name, team in setup.teams.items()]
        for holder, abilities in holders:
            named = {ability.move_name: ability for ability in abilities}
            yield from ((move, named[move.name]) for move in holder.moves)

    def _base_texts(self, move: Move) -> dict[str, str]:
        return {part: self._maybe(f"move-{move.name}{part}") for part in _OF_A_MOVE}

    def _move_texts(self, ability: Ability) -> dict[str, str]:
        hint = filter(None, [self._own(ability.text), *self._what_it_does(ability)])
        return {
            "": self._label(ability.label, ability.name or self._say(f"ability-{ability.do}")),
            ".hint": reduce(lambda a, b: self._say("setup-sentences", first=a, second=b), hint),
            ".confirm": self._maybe(f"setup-confirm-{ability.do}") if ability.by_day else "",
        }

    def _what_it_does(self, ability: Ability) -> Iterator[str]:
        say, do = self._say, ability.do
        when = "-by-day" if ability.at == "day" else ""
        tells = "-role" if ability.tells == "role" else ""
        yield say(f"does-{do}{when}{tells}")
        targets = ability.targets if do == "manual" else do not in ("autopsy", "confirm")
        if do == "manual" and targets:
            yield say("limit-targets", count=targets)
        if ability.uses and do != "confirm":
            yield say("limit-uses", count=ability.uses)
        if ability.nights != "all":
            yield say("limit-days" if ability.by_day else "limit-nights", which=ability.nights)
        limits_ = {
            "limit-words": ability.words,
            "limit-self": targets and ability.itself,
            "limit-no-repeat": targets and not ability.repeat,
            "limit-unseen": targets and ability.unseen and not ability.by_day,
            "limit-compulsory": ability.compulsory,
        }
        yield from (say(key) for key, holds in limits_.items() if holds)

    def _card(self, role: SetupRole) -> Iterator[str]:
        say, book = self._say, self._book
        yield self._own(role.text)
        if role.like:
            yield say("setup-like", role=say(f"role-{role.like}"))
            yield say(f"role-{role.like}.skill")
        elif not (role.abilities or any(book.teams[team].moves for team in role.teams)):
            yield say("setup-no-ability")
        for ability in role.abilities:
            texts = self._move_texts(ability)
            yield say("setup-move", move=texts[""], does=texts[".hint"])
        for team in role.teams:
            yield say("setup-team", team=say(f"team-{team}"))
            yield from self._team_moves(book.teams[team].moves)
        if role.immune:
            many = role.immune is not True
            yield say("setup-immune-count", count=role.immune) if many else say("setup-immune")
        if (shows := role.shows) and not shows.hidden:
            yield shows.camp and say("setup-shows-camp", camp=say(f"word-{shows.camp}"))
            yield shows.role and say("setup-shows-role", role=say(f"role-{shows.role}"))
        if role.weight != 1:
            yield say("setup-weight", count=role.weight)
        yield self._goal(role)

    def _team_moves(self, moves: Iterable[Move]) -> Iterator[str]:
        for place, key in enumerate(f"move-{move.key}" for move in moves):
            if not place:
                yield self._say("setup-team-moves")
            yield self._say("setup-move", move=self._say(key), does=self._say(f"{key}.hint"))

    def _goal(self, role: SetupRole) -> str:
        """Empty for a role that wins with its camp."""
        if role.wins in (SURVIVES, EXILED):
            return self._say(f"setup-wins-{role.wins}")
        return role.wins and self._say("setup-wins-with", camp=self._say(f"word-{role.wins}"))

    def _summary(self) -> Iterator[str]:
        setup = self._setup
        yield self._own(setup.about)
        if setup.secret:
            yield self._say("setup-is-secret")
            return
        if setup.base != OPEN:
            yield self._say("setup-on-base", ruleset=self._say("ruleset"))
        yield self._say("ruleset.summary")
        if setup.base == OPEN and "manual" not in setup.camps.values():
            yield self._say("setup-stalemate")

    def _label(self, label: Words, otherwise: str) -> str:
        return markup.name(self._own(label) or otherwise, limits.LABEL)

    def _own(self, words: Words) -> str:
        return in_language(words, self._under.language)

    def _say(self, key: str, /, **args: str | int) -> str:
        return self._words[key] if key in self._words else self._under.say(key, args)

    def _maybe(self, key: str) -> str:
        return self._under.say(key, {}) if self._under.has(key) else ""
