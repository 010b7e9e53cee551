"""What has been written to a seat and by it, for its substitute. Its diary stays shut."""

from bot.core.past_names import as_of
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.room import Room
from bot.store.record import Note
from bot.text import markup
from bot.text.layout import lines
from phases.declare.holders import team_name

_MOST_HANDED_ON = 100


async def of_seat(room: Room, number: int) -> str:
    say, joined = room.say, await _teams_joined(room, number)

    def is_the_seats(note: Note) -> bool:
        if note.kind != "team":
            return note.kind in ("question", "answer") and note.seat == number
        if note.about not in room.view(number).own.teams:
            return False
        # Format 1 did not store who got a message.
        return (
            number in note.readers if note.readers else note.at >= joined.get(note.about, room.now)
        )

    notes = list(filter(is_the_seats, await room.tx.services.store.notes(room.match.id)))
    earlier = len(notes) - _MOST_HANDED_ON
    more = say("undo-more", count=earlier) if earlier > 0 else ""
    shown = [f"{say.moment(note.at)} {_letter(room, note)}" for note in notes[-_MOST_HANDED_ON:]]
    return lines(markup.bold(say("seat-letters")), more, shown) if notes else ""


async def _teams_joined(room: Room, number: int) -> dict[str, float]:
    """For each of the seat's teams, the first of the snapshots since which it has been a member."""
    joined: dict[str, float] = {}
    for snapshot in await room.tx.services.store.snapshots(room.match.id):
        then = snapshot.game.seat(number)
        joined = {team: joined.get(team, snapshot.at) for team in then.teams if then.alive}
    return joined


def _letter(room: ReadOnlyRoom, note: Note) -> str:
    say = room.say
    seat, text = as_of(room, note.at).label(note.seat), markup.quote(note.text)
    if note.kind == "team":
        return say("team-message", team=say(f"team-{team_name(note.about)}"), seat=seat, text=text)
    if note.kind == "question":
        return say("question", seat=seat, text=text)
    return say("director-writes", text=text)
