"""The command line. A subcommand's module is imported only when it runs, to keep starts quick."""

import argparse
import gc
import sys
from collections.abc import Sequence
from pathlib import Path

from bot.runtime.errors import StartupError

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    args, left_over = parser.parse_known_args(argv)
    # argparse takes a list of words only from before the first option.
    words = getattr(args, "settings", getattr(args, "files", None))
    if left_over and (words is None or any(word.startswith("--") for word in left_over)):
        parser.error(f"unrecognized arguments: {' '.join(left_over)}")
    if words is not None:
        words += left_over
    try:
        status: int = args.start(args)
    except StartupError as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="bansha", description="Referee hidden-role games, in Telegram or from a script."
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    commands.add_parser("run", help="serve Telegram").set_defaults(start=_run)

    games = commands.add_parser("games", help="list the stored games, with no secrets")
    games.add_argument("--json", action="store_true", help="print a line of JSON for each game")
    games.set_defaults(start=_games)

    health = commands.add_parser("health", help="ask the bot at BANSHA_LISTEN whether it is well")
    health.set_defaults(start=_health)

    doctor = commands.add_parser(
        "doctor",
        help="try Telegram, Redis and the proxy, and say what works",
        description="Try what the bot needs, and say what works. A running bot is not disturbed.",
        epilog="Exit status: 0; 1 if there is something to fix; 2 for a malformed setting.",
    )
    doctor.add_argument(
        "--chat", type=int, metavar="ID", help="a group for testing, in which to try each call"
    )
    doctor.set_defaults(start=_doctor)

    backup = commands.add_parser("backup", help="write everything stored to a file")
    backup.add_argument("file", type=Path, metavar="FILE")
    backup.set_defaults(start=_backup)

    restore = commands.add_parser("restore", help="load a backup; its games come back paused")
    restore.add_argument("file", type=Path, metavar="FILE")
    restore.add_argument("--force", action="store_true", help="replace what is stored now")
    restore.add_argument(
        "--move", action="store_true", help="hand another bot's backup to BANSHA_TOKEN's bot"
    )
    restore.set_defaults(start=_restore)

    move = commands.add_parser("move", help="hand the stored games to BANSHA_TOKEN's bot, paused")
    move.set_defaults(start=_move)

    judge = commands.add_parser(
        "judge",
        help="play game scripts and print each ruling with its reason",
        description="Play game scripts and print each ruling with its reason.",
        epilog="Exit status: 0; 1 if an expect does not hold; 2 for an error in a script.",
    )
    judge.add_argument("files", nargs="+", metavar="FILE", help="a YAML file, or - for stdin")
    judge.add_argument("--json", action="store_true", help="print a line of JSON for each script")
    judge.add_argument(
        "--language",
        metavar="L",
        help="en, zh-Hans or zh-Hant (default: BANSHA_LANGUAGE, then the system's if Chinese)",
    )
    judge.set_defaults(start=_judge)

    check = commands.add_parser(
        "check",
        help="print a set-up's mistakes, or its rules as players will read them",
        description="Print a set-up's mistakes, or its rules as players will read them.",
        epilog="Exit status: 0; 2 for a mistake in the set-up.",
    )
    wanted = check.add_mutually_exclusive_group(required=True)
    wanted.add_argument("file", nargs="?", metavar="FILE", help="a YAML file, or - for stdin")
    wanted.add_argument("--schema", action="store_true", help="print a JSON Schema for editors")
    check.add_argument("--json", action="store_true", help="print the result as JSON")
    check.add_argument("--language", metavar="L", help="en, zh-Hans or zh-Hant")
    check.set_defaults(start=_check)

    rehearse = commands.add_parser("rehearse", help="try the bot in a browser, with no token")
    rehearse.add_argument("--port", type=int, metavar="N", help="the port of the page")
    rehearse.add_argument("--language", metavar="L", help="en, zh-Hans or zh-Hant")
    rehearse.add_argument("--setup", metavar="FILE", help="a set-up of your own to try")
    rehearse.set_defaults(start=_rehearse)

    simulate = commands.add_parser("simulate", help="let the computer play many games")
    simulate.add_argument("setup", metavar="SETUP", help="a rule set, a set-up's name, or a file")
    simulate.add_argument("settings", nargs="*", metavar="SETTING=VALUE", help="a house rule")
    simulate.add_argument("--seats", type=int, metavar="N", help="the size of the table")
    simulate.add_argument("--games", type=int, metavar="N", help="how many games to play")
    simulate.add_argument("--seed", type=int, metavar="N", help="the same seed, the same games")
    simulate.add_argument("--plain", metavar="CAMP", help="its computers neither talk nor listen")
    simulate.add_argument("--json", action="store_true", help="print the figures as JSON")
    simulate.set_defaults(start=_simulate)

    return parser


def _run(args: argparse.Namespace) -> int:
    gc.disable()  # Until all is loaded: imports leave next to no garbage.
    from bot.app.application import run
    from bot.runtime.config import Config

    return run(Config.load())


def _games(args: argparse.Namespace) -> int:
    from bot.app.listing import run
    from bot.runtime.config import Config

    return run(Config.load(), as_json=args.json)


def _health(args: argparse.Namespace) -> int:
    from bot.app.probe import run
    from bot.runtime.config import Config

    return run(Config.load())


def _doctor(args: argparse.Namespace) -> int:
    from bot.app.doctor.command import run
    from bot.runtime.config import Config

    return run(Config.load(), args.chat)


def _backup(args: argparse.Namespace) -> int:
    from bot.app.backup import run
    from bot.runtime.config import Config

    return run(Config.load(), args.file)


def _restore(args: argparse.Namespace) -> int:
    from bot.app.restore import run
    from bot.runtime.config import Config

    return run(Config.load(), args.file, force=args.force, to_new_bot=args.move)


def _move(args: argparse.Namespace) -> int:
    from bot.app.move import run
    from bot.runtime.config import Config

    return run(Config.load())


def _judge(args: argparse.Namespace) -> int:
    from bot.tools.judge.command import run

    return run(args.files, as_json=args.json, language=args.language)


def _check(args: argparse.Namespace) -> int:
    from bot.tools.check.command import print_schema, run

    if args.schema:
        return print_schema()
    return run(args.file, as_json=args.json, language=args.language)


def _rehearse(args: argparse.Namespace) -> int:
    from bot.tools.rehearse.command import run

    return run(args.port, args.language, args.setup)


def _simulate(args: argparse.Namespace) -> int:
    from bot.tools.simulate.command import run

    return run(
        args.setup,
        args.settings,
        seats=args.seats,
        games=args.games,
        seed=args.seed,
        plain=args.plain,
        as_json=args.json,
    )
