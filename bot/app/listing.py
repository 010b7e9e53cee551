"""`bansha games`: the stored games, with nothing in it that a bystander could not know."""

import asyncio
import json
import sys
from datetime import datetime

from bot.runtime.config import Config
from bot.store.connection import open_store
from bot.store.documents import Unreadable
from bot.store.matches import Match
from bot.text.library import RuleLibrary
from phases import Window


def run(config: Config, *, as_json: bool) -> int:
    asyncio.run(_list(config, as_json))
    return 0


def summary(match: Match, library: RuleLibrary) -> dict[str, object]:
    game, settings = match.game, match.settings
    is_installed = settings.ruleset in library.bases
    book = library.book(settings.ruleset, settings.setup) if is_installed else None
    if game is None or game.over:
        phase = "over" if game else "cancelled" if match.closed else "lobby"
    elif game.window is not Window.DAY:
        phase = "night"
    else:
        phase = book.phase_of(game).word if book else "day"
    ticking = game and game.clock and not game.over and not game.paused
    return {
        "id": match.id,
        "chat": match.chat,
        "ruleset": match.settings.ruleset,
        "phase": phase,
        "day": game.day if game else 0,
        "window": str(game.window) if game and not game.over else None,
        "paused": bool(game and game.paused),
        "living": sum(seat.seems_alive for seat in game.seats) if game else len(match.players),
        "deadline": game.clock.deadline if ticking and game and game.clock else None,
        "winner": game.winner if game else None,
    }


async def _list(config: Config, as_json: bool) -> None:
    library, count = RuleLibrary(), 0
    async with open_store(config) as store:
        async for match in store.matches():
            count += 1
            if isinstance(match, Unreadable):
                print(f"Cannot read {match}", file=sys.stderr)
            else:
                row = summary(match, library)
                print(json.dumps(row) if as_json else _line(row))
    if not (count or as_json):
        print("No games are stored.")


def _line(row: dict[str, object]) -> str:
    state = "paused" if row["paused"] else f"won by {row['winner']}" if row["winner"] else ""
    if isinstance(deadline := row["deadline"], float):
        state = f"closes {datetime.fromtimestamp(deadline).astimezone():%Y-%m-%d %H:%M %Z}"
    phase = f"{row['phase']} {row['day']}" if row["phase"] in ("day", "night") else row["phase"]
    which = f"{row['id']}  {row['chat']:>15}  {row['ruleset']:<11}"
    return f"{which} {phase:<10} {row['living']:>2} living  {state}".rstrip()
