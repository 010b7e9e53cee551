"""The command line: run the chosen measurements, one after another."""

import argparse
import asyncio
import importlib
import os
import signal
import sys
import time
from pathlib import Path

from benchmarks.rig.report import NotMeasured, hardware

ROWS = (
    "presses",
    "webhook",
    "toast",
    "rush",
    "drain",
    "calls",
    "engine",
    "idle",
    "record",
    "setups",
    "posts",
    "readings",
)


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="scripts/benchmark",
        description="Measure the bot under load, on loopback.",
        epilog="Exit status: 0, reached or not; 1 if the work behind a figure was not really done.",
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(ROWS)}; default: all")
    parser.add_argument("--quick", action="store_true", help="a small scale, for a first look")
    parser.add_argument(
        "--profile", type=Path, metavar="DIR", help="keep py-spy's stacks of the bot"
    )
    args = parser.parse_args()
    if unknown := [name for name in args.names if name not in ROWS]:
        parser.error(f"no benchmark is called {unknown[0]}; choose from {', '.join(ROWS)}")

    # As Ctrl-C, so that the bot and its Redis are stopped too.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    print(hardware())
    if args.quick or args.profile:
        print("A quick or profiled run: its figures are only indicative.")
    status = 0
    for name in args.names or ROWS:
        if args.profile:
            args.profile.mkdir(parents=True, exist_ok=True)
            os.environ["BENCHMARK_PROFILE"] = str(args.profile.absolute() / name)
        row, started = importlib.import_module(f"benchmarks.rows.{name}"), time.monotonic()
        print(f"\n{name}: {(row.__doc__ or '').splitlines()[0]}", flush=True)
        try:
            for figure in asyncio.run(row.measure(args.quick)):
                print(figure)
        except NotMeasured as error:
            print(f"  NOT MEASURED: {error}")
            status = 1
        print(f"  ({time.monotonic() - started:.0f} s)", flush=True)
    return status


if __name__ == "__main__":
    sys.exit(main())
