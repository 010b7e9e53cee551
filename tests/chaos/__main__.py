"""The long chaos run: waves of games, until enough faults have struck."""

import argparse
import asyncio
import logging
import random
import shutil
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from bot.text.library import RuleLibrary
from phases.commands import Cast
from tests.chaos import checks
from tests.chaos.storm import JUMPS, KILLS, OUTAGES
from tests.chaos.wave import play_wave


def tally(evidence):
    stories = evidence.stories
    moves = [move.what for story in stories for move in story.moves]
    kinds = Counter(e.kind for story in stories for entry in story.record for e in entry.events)
    ballots, talk = (sum(isinstance(one, kind) for one in moves) for kind in (Cast, str))
    return {
        **Counter(f"games of {story.end.ruleset}" for story in stories),
        "windows": kinds["window-opens"],
        "run-offs": sum("runoff" in phase for story in stories for phase in story.phases),
        "windows told of an outage": kinds["outage"],
        "ballots": ballots,
        "moves, drafts and withdrawals": len(moves) - ballots - talk,
        "drafts": kinds["draft-taken"],
        "team messages": talk,
        "messages owed": sum(map(len, evidence.owed.letters.values())),
        "messages received": sum(map(len, evidence.arrived.values())),
    }


async def run(options, folder):
    rng, library, began = random.Random(options.seed), RuleLibrary(), time.monotonic()
    played, faults, repeats, found, waves = Counter(), Counter(), Counter(), {}, 0
    while faults.total() < options.faults and not found:
        waves += 1
        (here := folder / str(waves)).mkdir()
        weather = {
            "kills": rng.sample(KILLS * 2, len(KILLS) * 2),
            "outages": rng.sample(OUTAGES, len(OUTAGES)),
            "jumps": list(JUMPS) * 2,
        }
        how = {"games": options.games, "seats": range(7, 13), "workers": options.workers}
        try:
            async with asyncio.timeout(options.minutes * 60 - (time.monotonic() - began)):
                evidence = await play_wave(
                    here, library, rng.getrandbits(32), **how, **weather, lull=8, time_outs=8
                )
        except (TimeoutError, AssertionError) as error:
            found = {"unfinished": [str(error) or "the time is up"]}
            break
        found = checks.findings(evidence)
        played.update(tally(evidence))
        faults += evidence.faults
        repeats += checks.count_repeats(evidence)
        print(f"Wave {waves}: {faults.total()} faults so far.", file=sys.stderr)

    print(f"Seed {options.seed}, {waves} waves, {time.monotonic() - began:.0f} s")
    _print_counts("Played", played)
    _print_counts(f"Faults: {faults.total()}", faults)
    _print_counts(f"Repeated messages: {repeats.total()}", repeats)
    for check, lines in found.items():
        print(f"\nFAILED, {check}: {len(lines)}", *lines[:10], sep="\n  ")
    return not found


def _print_counts(title, counts):
    print(f"\n{title}", *(f"{counts[name]:7}  {name}" for name in sorted(counts)), sep="\n")


def _positive(typed):
    if (number := int(typed)) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return number


def main():
    parser = argparse.ArgumentParser(prog="scripts/chaos", description=__doc__)
    parser.add_argument("--faults", type=_positive, default=1000, help="at least (1000)")
    parser.add_argument("--seed", type=int, default=1, help="of the faults and the players (1)")
    parser.add_argument("--games", type=_positive, default=12, help="at once (12)")
    parser.add_argument("--workers", type=_positive, help="behind a webhook (one bot, polling)")
    parser.add_argument("--minutes", type=_positive, default=15, help="then it fails (15)")
    options = parser.parse_args()
    # This process brings Redis back too, and would say so after each kill.
    logging.getLogger("bot.store.embedded").setLevel(logging.ERROR)
    folder = Path(tempfile.mkdtemp(prefix="bansha-chaos-"))
    if not asyncio.run(run(options, folder)):
        sys.exit(f"\nThe logs and the Redis files are in {folder}")
    shutil.rmtree(folder)
    print("\nEvery check holds.")


if __name__ == "__main__":
    main()
