"""A finished game's record as a timed script, with what happened as its expects."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import yaml

from bot.script import directives
from bot.script.directives import DIRECTOR, OPEN
from bot.script.lexicon import ABSTAIN, UNVOTE, VOTE, Lexicon, Table
from bot.script.lines import RANK_FOR, TAKE_BACK
from bot.script.notices import ALL
from bot.script.options import option_names
from bot.script.script import NIGHT
from bot.store.records import Entry
from bot.text.names import fold
from phases import commands as do
from phases.state import Event, Game, Order, Window
from roles.documents.values import written
from roles.setups.format import from_text, to_yaml

_LONGEST_NAME = 24
_PLAIN = re.compile(r"\w[\w .-]*")


@dataclass
class _Phase:
    name: str
    lines: list[str] = field(default_factory=list)


def write_script(
    lexicon: Lexicon, dealt: Game, entries: Iterable[Entry], names: Sequence[str], title: str
) -> str:
    """`dealt` is the game as it began, and `entries` are those that have not been undone."""
    table = Table(_seat_names(lexicon, names), [seat.title for seat in dealt.seats])
    writer = _Writer(lexicon, table)
    for entry in entries:
        writer.take(entry)
    options = [
        f"{name}: {written(dealt.options[name])}"
        for name in option_names(lexicon.book)
        if name in dealt.options
    ]
    aside = [_scalar(card) for seat in dealt.seats for card in seat.hand]
    head = [
        f"name: {_scalar(title)}",
        *(_setup_lines(dealt.setup) if dealt.setup else [f"ruleset: {dealt.ruleset}"]),
        "timed: true",
        f"options: {{{', '.join(options)}}}",
        f"seed: {dealt.seed}",
        *([f"cards: [{', '.join(aside)}]"] if aside and lexicon.book.ruleset.set_aside else []),
        "seats:",
        *(
            f"  {name}: {_scalar(role)}"
            for name, role in zip(table.names, table.roles, strict=True)
        ),
    ]
    return "\n".join([*head, "phases:", *writer.phases()]) + "\n"


def _setup_lines(text: str) -> list[str]:
    return ["setup:", *(f"  {line}" for line in to_yaml(from_text(text)).rstrip().split("\n"))]


class _Writer:
    def __init__(self, lexicon: Lexicon, table: Table) -> None:
        self._book = lexicon.book
        self._table = table
        self._phases: list[_Phase] = []
        self._outs: dict[int, list[int]] = defaultdict(list)
        self._winner: tuple[int, str] | None = None
        self._window = self._opened = Window.DAY
        """The game's open window, and the last one that the script has opened."""

    def take(self, entry: Entry) -> None:
        if entry.command:
            self._write(_as_taken(entry.command, entry.events))
        lurked = []
        for event in entry.events:
            details = event.details
            if event.kind == "window-opens":
                self._open(event)
            elif event.kind == "fell":
                self._outs[self._place(event)].append(_seat(event))
            elif event.kind == "won":
                self._winner = self._place(event), str(details["winner"])
            elif event.kind == "lurked":
                lurked.append(f"{self._table.name(_seat(event))} {details['fault']}")
            elif event.kind == "drawn" and isinstance(lot := details["order"], Order):
                move = self._move(do.Send(lot.seat, lot.move, lot.args))
                self._phases[-1].lines.append(f"# 🎲 {move}")
            elif event.kind == "cards-make-red" and _ran_out(entry, event):
                self._write(do.RuleOnCard(_seat(event), give=True))
        for fault in lurked:
            self._add(f"{DIRECTOR} lurking {fault}")

    def phases(self) -> list[str]:
        won_in, winner = self._winner or (len(self._phases), None)
        text = []
        for place, phase in enumerate(self._phases):
            if place > won_in and not phase.lines:
                continue
            out = ", ".join(map(self._table.name, self._outs[place]))
            result = written(winner if place >= won_in else None)
            text += [
                f"  - {phase.name}:",
                *(f"      {line}" for line in phase.lines),
                f"    expect: {{out: [{out}], refused: [], winner: {result}}}",
            ]
        return text

    def _open(self, opening: Event) -> None:
        window, after_a_vote = opening.window, self._window is Window.DAY
        self._window = window
        if window is Window.DAY or (after_a_vote and window is not Window.DAWN):
            name = self._book.phase_of(opening).word if window is Window.DAY else NIGHT
            self._phases.append(_Phase(name))
            self._opened = window

    def _place(self, event: Event) -> int:
        """Of the phase that reports it. A parting blow at dusk is the day's."""
        return len(self._phases) - 1 - ((self._window, event.window) == (Window.DUSK, Window.DAY))

    def _write(self, command: do.Command) -> None:
        """The clock's commands, posts and last words have no part in any ruling."""
        name = self._table.name
        match command:
            case do.Send():
                self._add(self._move(command))
            case do.Withdraw():
                self._add(f"{name(command.seat)} {TAKE_BACK} {command.move}")
            case do.Cast(seat=seat, target=target):
                self._add(f"{name(seat)} " + (f"{VOTE} {name(target)}" if target else ABSTAIN))
            case do.Unvote():
                self._add(f"{name(command.seat)} {UNVOTE}")
            case _ if line := directives.write(command, self._table):
                self._add(line)

    def _move(self, send: do.Send) -> str:
        name = self._table.name
        if send.ranked is not None:
            words = [RANK_FOR, send.move, *map(name, send.ranked)]
        else:
            words = [name(arg) if isinstance(arg, int) else arg for arg in send.args]
            # Only the last argument of a line can hold spaces.
            words = [send.move, *("_".join(word.split()) for word in words[:-1]), *words[-1:]]
        lead = send.lead
        if len(words[-1].split()) > 2 and any(
            m.has_lead for m in self._book.moves_named(send.move)
        ):
            lead = lead or send.seat  # Or a text that ends in "by B" would be read as naming one.
        return " ".join([name(send.seat), *words, *(["by", name(lead)] if lead else [])])

    def _add(self, line: str) -> None:
        lines = self._phases[-1].lines
        if self._opened is not self._window:
            self._opened = self._window
            lines.append(f"- {DIRECTOR} {OPEN} {self._window}")
        lines.append(f"- {_scalar(line)}")


def _as_taken(command: do.Command, events: list[Event]) -> do.Command:
    """The engine takes the seats of a late move's draft for a ranking, however they were sent."""
    for event in events:
        if event.kind == "draft-taken" and isinstance(order := event.details["order"], Order):
            return do.Send(order.seat, order.move, order.args, order.lead, order.ranked)
    return command


def _ran_out(entry: Entry, carded: Event) -> bool:
    """A waiting red was given by the clock. One that waited for dusk falls in a script too."""
    return isinstance(entry.command, do.Tick) and carded.window is not Window.DUSK


def _seat(event: Event) -> int:
    seats = event.details["seat"]
    assert isinstance(seats, list)
    return seats[0]


def _seat_names(lexicon: Lexicon, names: Sequence[str]) -> list[str]:
    """Letters and digits only. One that could be misread gets its seat's number, after a dot."""
    plain = [
        "_".join("".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in name).split())[
            :_LONGEST_NAME
        ]
        for name in names
    ]
    alike = Counter(map(fold, plain))
    return [
        name
        if name
        and alike[fold(name)] == 1
        and not any(lexicon.means(name, word) for word in (ALL, DIRECTOR, "by"))
        else f"{name or 'seat'}.{number}"
        for number, name in enumerate(plain, 1)
    ]


def _scalar(text: str) -> str:
    if _PLAIN.fullmatch(text):
        return text
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=10**9).strip()
