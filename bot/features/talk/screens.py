"""Naming the place where a person's text goes."""

from bot.core.read_only_room import ReadOnlyRoom
from bot.store.records import Destination


def destination(room: ReadOnlyRoom, to: Destination) -> str:
    say = room.say
    if to.command == "team":
        return say("write-team-named", team=say(f"team-{to.about}"))
    return say(f"write-{to.command}")
