"""The few lines that the group reads before it opens the page."""

from collections.abc import Sequence

from bot.chronicle.chapters import Chapter
from bot.screens.view import View, lines, paragraphs
from bot.store.mail import Screen
from bot.words.markup import bold

_MOST_CHAPTERS = 10


def result(view: View) -> str:
    say, winner = view.say, view.game.winner
    if winner is None:
        return say("chronicle-aborted")
    return say("judge-step-won", winner=say.word(winner), winner_id=winner)


def summary(view: View, chapters: Sequence[Chapter]) -> Screen:
    say = view.say
    outs = [
        say(
            "chronicle-summary-outs",
            phase=view.phase_name(chapter.day, at_night=chapter.at_night),
            seats=say.seats(fell),
        )
        for chapter in chapters
        if (fell := chapter.lasting_outs(view.game))
    ]
    if len(outs) > _MOST_CHAPTERS:
        outs = [*outs[: _MOST_CHAPTERS // 2], "…", *outs[-_MOST_CHAPTERS // 2 :]]
    text = paragraphs(lines(bold(say("chronicle-summary-title")), result(view)), lines(outs))
    return Screen(text, [[view.button(say("chronicle-button-script"), "script")]])
