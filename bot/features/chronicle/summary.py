"""The few lines that the group reads before it opens the page."""

from collections.abc import Sequence

from bot.core.read_only_room import ReadOnlyRoom
from bot.features.chronicle.chapters import Chapter
from bot.store.mail import Screen
from bot.text.layout import lines, paragraphs
from bot.text.markup import bold

_MOST_CHAPTERS = 10


def result(room: ReadOnlyRoom) -> str:
    say, winner = room.say, room.game.winner
    if winner is None:
        return say("chronicle-aborted")
    return say("judge-step-won", winner=say.word(winner), winner_id=winner)


def summary(room: ReadOnlyRoom, chapters: Sequence[Chapter]) -> Screen:
    say = room.say
    outs = [
        say(
            "chronicle-summary-outs",
            phase=room.phase_name(chapter.day, at_night=chapter.at_night),
            seats=say.seats(fell),
        )
        for chapter in chapters
        if (fell := chapter.lasting_outs(room.game))
    ]
    if len(outs) > _MOST_CHAPTERS:
        outs = [*outs[: _MOST_CHAPTERS // 2], "…", *outs[-_MOST_CHAPTERS // 2 :]]
    text = paragraphs(lines(bold(say("chronicle-summary-title")), result(room)), lines(outs))
    return Screen(text, [[room.button(say("chronicle-button-script"), "script")]])
