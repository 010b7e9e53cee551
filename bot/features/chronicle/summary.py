"""The few lines that the group reads before it opens the page."""

from bot.core.buttons import ButtonData
from bot.core.known_record import KnownRecord
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.chronicle.chapters import chapters, last_outs
from bot.store.mail import Screen
from bot.text.layout import lines, paragraphs
from bot.text.markup import bold

_MOST_LINES = 10


class ScriptButton(ButtonData, tag="script"):
    pass


def result(room: ReadOnlyRoom) -> list[str]:
    """Its name, and the seats that have won, who need not be those of a camp."""
    say, view = room.say, room.view()
    if view.winner is None:
        return [say("chronicle-aborted")]
    named = say("judge-step-won", winner=say.word(view.winner), winner_id=view.winner)
    return [named, f"🏆 {say.seats(view.winners)}"] if view.winners else [named]


def summary(room: ReadOnlyRoom, known: KnownRecord) -> Screen:
    say, fell = room.say, dict[tuple[int, bool], list[int]]()
    for number in last_outs(known, chapters(known)):
        if when := known.view.seat(number).went_out:
            fell.setdefault(when, []).append(number)
    outs = [
        say(
            "chronicle-summary-outs",
            phase=room.day_or_night(day, at_night=at_night),
            seats=say.seats(seats),
        )
        for (day, at_night), seats in sorted(
            fell.items(), key=lambda one: (one[0][0], not one[0][1])
        )
    ]
    if len(outs) > _MOST_LINES:
        outs = [*outs[: _MOST_LINES // 2], "…", *outs[-_MOST_LINES // 2 :]]
    text = paragraphs(lines(bold(say("chronicle-summary-title")), result(room)), lines(outs))
    return Screen(text, [[room.button(say("chronicle-button-script"), ScriptButton())]])
