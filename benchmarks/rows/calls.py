"""Bot API calls for a whole 13-seat game, and the games that one token can carry.

The floor is one post a phase, and one panel a living player a night. The count runs from /start
to the closing of the game, with a director, one ballot a player a day, and moves by button.
"""

import tempfile
from bisect import bisect_left
from collections import Counter
from pathlib import Path

from benchmarks.rig.distance import LIMIT_A_SECOND, is_limited
from benchmarks.rig.report import SCRATCH, Figure, require
from benchmarks.rig.seeding import RULESETS, StoppedClock
from benchmarks.rig.whole_game import Played, WholeGame
from bot.app.application import assemble
from bot.runtime.config import Config
from bot.store import keys
from bot.text.library import RuleLibrary
from bot.tools.botapi import BotApiServer, Call

_NINE_IN_SHANGHAI = 1_799_024_400
_PEAK_MINUTES = 10
_MOST_AT_LIVE = {"three-body": 190, "m202": 240}


async def measure(quick: bool) -> list[Figure]:
    library, figures = RuleLibrary(), []
    for ruleset in *RULESETS, "classic":
        for pace in ["live"] if quick else ["forum", "daily", "live"]:
            typed = f"{ruleset} {pace} lurking=off"
            seeds = range(2 if pace == "live" and not quick else 1)
            games = [await _play(library, typed, seed) for seed in seeds]
            figures += _figures(ruleset, pace, games)
    return figures


async def _play(library: RuleLibrary, typed: str, seed: int) -> tuple[Played, list[Call]]:
    time = StoppedClock(_NINE_IN_SHANGHAI)
    with tempfile.TemporaryDirectory(dir=SCRATCH) as folder:
        async with BotApiServer(time) as server:
            # The clock stands still, so every poll would count as a repeat.
            server.updates.cuts_repeated_polls = server.updates.holds_repeated_polls = False
            config = Config(token=server.token, api_url=server.url, data_dir=Path(folder))
            async with assemble(config, time, library) as app:
                server.calls.clear()
                played = await WholeGame(server, app, time, seed).play(typed)
                aside = await app.services.store.redis.hvals(keys.ASIDE)
    require(not aside, f"the bot set something aside: {aside[:1]}")
    return played, [call for call in server.calls if call.method != "getUpdates"]


def _figures(ruleset: str, pace: str, games: list[tuple[Played, list[Call]]]) -> list[Figure]:
    count, calls = len(games), [call for _, own in games for call in own]
    limited = sum(map(is_limited, calls)) / count
    floor = sum(played.floor for played, _ in games) / count
    seconds = sum(played.seconds for played, _ in games) / count
    methods = Counter(_kind(call) for call in calls).most_common()
    carried = f"{LIMIT_A_SECOND * seconds / limited:,.0f} on average"
    most = _MOST_AT_LIVE.get(ruleset) if pace == "live" else None
    if pace != "live":
        peak = max(_busiest_minute(own) for _, own in games)
        at_peak = LIMIT_A_SECOND * 60 * _PEAK_MINUTES / peak
        carried += (
            f"; {at_peak:,.0f} if all have their busiest minute ({peak} messages) together "
            f"and may wait {_PEAK_MINUTES} minutes"
        )
    return [
        Figure(
            f"{ruleset}, {pace}",
            f"{len(calls) / count:.0f} calls in {seconds / 3600:.1f} hours; {limited:.0f} of them "
            f"rate-limited, {limited / floor:.1f} × the floor of {floor:.0f}",
            f"at most {most}" if most else "",
            limited <= (most or 0),
        ),
        Figure("  by method", ", ".join(f"{kind} {times / count:g}" for kind, times in methods)),
        Figure("  games at once on one token", carried),
    ]


def _kind(call: Call) -> str:
    if not call.method.startswith(("send", "edit")):
        return call.method
    return f"{call.method} ({'private' if call.chat_id > 0 else 'group'})"


def _busiest_minute(calls: list[Call]) -> int:
    """After its first hour: games do not all sign up and deal together."""
    times = [call.at for call in calls if is_limited(call) and call.at > _NINE_IN_SHANGHAI + 3600]
    return max(bisect_left(times, at + 60) - place for place, at in enumerate(times))
