"""A ruling as one line of JSON."""

import json

from bot.script.lexicon import SeatList
from bot.script.playing import PlayedPhase
from bot.script.rulings import Ruling


def json_line(ruling: Ruling, error: str | None, *, ascii_only: bool) -> str:
    script = ruling.script
    report: dict[str, object] = {
        "name": ruling.name,
        "winner": ruling.winner,
        "phases": [_phase(played, script.table) for played in ruling.phases] if script else [],
    }
    if script and ruling.winner:
        report["winners"] = list(map(script.table.name, ruling.phases[-1].outcome.winners))
    if error:
        report["error"] = error
    # JSON leaves these two as they are, and some readers take them for line ends.
    text = json.dumps(report, ensure_ascii=ascii_only)
    return text.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")


def _phase(played: PlayedPhase, table: SeatList) -> dict[str, object]:
    outcome = played.outcome
    winners = {"winners": list(map(table.name, outcome.winners))} if outcome.winner else {}
    return {
        "phase": played.phase.name,
        "out": [table.name(seat) for seat in outcome.out],
        "refused": [line.written for line in outcome.refused],
        "notices": [notice.written(table) for notice in outcome.notices],
        "winner": outcome.winner,
        **winners,
    }
