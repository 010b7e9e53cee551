"""A finished game's record as a timed script, with what happened as its expects."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import yaml

from bot.script import directives
from bot.script.directives import DIRECTOR, OPEN
from bot.script.lexicon import ABSTAIN, UNVOTE, VOTE, Lexicon, SeatList
from bot.script.lines import AFTER_RANKING, RANK_FOR, TAKE_BACK
from bot.script.notices import ALL
from bot.script.options import option_names
from bot.script.script import NIGHT
from bot.store.record import Entry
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
    table = SeatList(_seat_names(lexicon, names), [seat.title for seat in dealt.seats])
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
    def __init__(self, lexicon: Lexicon, table: SeatList) -> None:
        self._book = lexicon.book
        self._table = table
        self._phases: list[_Phase] = []
        self._outs: dict[int, list[int]] = defaultdict(list)
        self._won: tuple[int, Event] | None = None
        self._window = self._opened = Window.DAY
        """The game's open window, and the last one that the script has opened."""
        self._waiting_reds: set[int] = set()
        self._paused = False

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
                self._won = self._place(event), event
            elif event.kind == "lurked":
                lurked.append(f"{self._table.name(_seat(event))} {details['fault']}")
            elif event.kind == "drawn" and isinstance(lot := details["order"], Order):
                move = self._move(do.Send(lot.seat, lot.move, lot.args))
                self._phases[-1].lines.append(f"# 🎲 {move}")
            self._follow_waiting_reds(entry, event)
        for fault in lurked:
            self._add(f"{DIRECTOR} lurking {fault}")

    def phases(self) -> list[str]:
        won_in, won = self._won or (len(self._phases), None)
        text = []
        for place, phase in enumerate(self._phases):
            if place > won_in and not phase.lines:
                continue
            winner = _scalar(str(won.details["winner"])) if won and place >= won_in else "null"
            expect = f"out: {self._listed(self._outs[place])}, refused: [], winner: {winner}"
            if won and place == won_in and isinstance(winners := won.details.get("winners"), list):
                expect += f", winners: {self._listed(winners)}"
            text += [
                f"  - {phase.name}:",
                *(f"      {line}" for line in phase.lines),
                f"    expect: {{{expect}}}",
            ]
        return text

    def _listed(self, seats: list[int]) -> str:
        return f"[{', '.join(map(self._table.name, seats))}]"

    def _follow_waiting_reds(self, entry: Entry, event: Event) -> None:
        """One that the clock gave needs a line. One that waited for dusk falls in a script too."""
        if event.kind == "red-waits":
            self._waiting_reds.add(_seat(event))
        elif _settles_a_red(event) and _seat(event) in self._waiting_reds:
            # The cards give the order, since a seat that is out already does not fall.
            events = sorted(filter(_settles_a_red, entry.events), key=lambda e: e.kind == "fell")
            settled = [seat for seat in map(_seat, events) if seat in self._waiting_reds]
            if isinstance(entry.command, do.Tick) and event.window is not Window.DUSK:
                for seat in dict.fromkeys(settled):
                    self._write(do.RuleOnCard(seat, give=True))
            self._waiting_reds -= set(settled)

    def _open(self, opening: Event) -> None:
        window, after_a_vote = opening.window, self._window is Window.DAY
        self._window = window
        if window is Window.DAY or (after_a_vote and window is not Window.DAWN):
            name = self._book.phase_of(opening).word if window is Window.DAY else NIGHT
            self._phases.append(_Phase(name))
            self._opened = window

    def _place(self, event: Event) -> int:
        """Of the phase that reports it. A parting blow at dusk is the day's, if there was one."""
        is_parting = (self._window, event.window) == (Window.DUSK, Window.DAY)
        return max(0, len(self._phases) - 1 - is_parting)

    def _write(self, command: do.Command) -> None:
        """The clock's commands, leave, posts and last words have no part in any ruling."""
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
            case do.Pause() | do.Resume() if not self._pause_matters(command):
                pass
            case _ if line := directives.write(command, self._table):
                self._add(line)

    def _pause_matters(self, command: do.Pause | do.Resume) -> bool:
        """A majority does not close its vote during a pause."""
        was_paused, self._paused = self._paused, isinstance(command, do.Pause)
        closes_early = any(phase.vote.settled for phase in self._book.phases.values())
        return closes_early and was_paused != self._paused

    def _move(self, send: do.Send) -> str:
        name = self._table.name
        args = [name(arg) if isinstance(arg, int) else arg for arg in send.args]
        # Only the last argument of a line can hold spaces.
        args = [*("_".join(word.split()) for word in args[:-1]), *args[-1:]]
        by = ["by", name(send.lead)] if send.lead else []
        if send.ranked is not None:
            ranking = [RANK_FOR, send.move, *map(name, send.ranked), *by]
            return " ".join([name(send.seat), *ranking, *([AFTER_RANKING, *args] if args else [])])
        has_lead = any(move.has_lead for move in self._book.moves_named(send.move))
        if has_lead and args and len(args[-1].split()) > 2:
            # Or a text that ends in "by B" would be read as naming the lead.
            by = by or ["by", name(send.seat)]
        return " ".join([name(send.seat), send.move, *args, *by])

    def _add(self, line: str) -> None:
        lines = self._phases[-1].lines
        if self._opened is not self._window:
            self._opened = self._window
            lines.append(f"- {DIRECTOR} {OPEN} {self._window}")
        lines.append(f"- {_scalar(line)}")


def _as_taken(command: do.Command, events: list[Event]) -> do.Command:
    """The engine may take the seats of a draft for a ranking, however they were sent."""
    for event in events:
        if event.kind == "draft-taken" and isinstance(order := event.details["order"], Order):
            return do.Send(order.seat, order.move, order.args, order.lead, order.ranked)
    return command


def _settles_a_red(event: Event) -> bool:
    return event.kind in ("cards-make-red", "red-waived") or event.details.get("blow") == "red-card"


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
