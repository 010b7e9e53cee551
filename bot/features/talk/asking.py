"""Asking where a message should go. Nothing is sent until its writer has answered."""

from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.core.which_game import title
from bot.features.talk import channels, drafts
from bot.features.talk.bare_seats import move_buttons
from bot.features.talk.buttons import SendToButton
from bot.features.talk.drafts import Draft
from bot.store.mail import Button, Screen
from bot.store.people import Person
from bot.text import markup
from bot.text.layout import grid, lines
from bot.text.media import described

_MOST_ROWS = 45


def ask_where(
    request: Request,
    person: Person,
    draft: Draft,
    rooms: list[Room],
    doubt: str = "",
    *,
    only: str = "",
) -> None:
    """`doubt` is the message that says why he is asked. `only` is a command that he has named."""
    rows = []
    for room in rooms:
        moves = [] if only else move_buttons(request, room)
        places = _destination_buttons(request, room, draft, only)
        if len(rooms) > 1:
            for button in *moves, *places:
                button.label = f"{title(room)} · {button.label}"
        rows += grid(moves, 1) + grid(places, 1 if only or len(rooms) > 1 else 2)
    drafts.keep_waiting(request, person, draft)
    # The lines that follow this one most likely belong with it.
    person.in_doubt = bool(person.speaks_at)
    say = rooms[0].say if len(rooms) == 1 else request.say
    excerpt = markup.name(described(say, draft.attachment, draft.text), 80)
    question = lines(say(doubt) if doubt else "", say("where-to", text=markup.quote(excerpt)))
    request.reply(Screen(question, rows[:_MOST_ROWS]), protected=True)


def _destination_buttons(
    request: Request, room: ReadOnlyRoom, draft: Draft, only: str
) -> list[Button]:
    fitting = [one.command for one in channels.CHANNELS(room) if one.takes_media or not draft.media]
    return [
        room.button(label, SendToButton(draft.message, to.command, to.about))
        for to, label in channels.open_to(room, room.seat_of(request.user.id)).items()
        if to.command in fitting and only in ("", to.command)
    ]
