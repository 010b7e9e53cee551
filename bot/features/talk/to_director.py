"""What only the director reads while the game runs: a seat's diary and its questions."""

from bot.core.access import PLAYER, Where
from bot.core.declarations import Menu
from bot.core.desk_buttons import AnswerButton
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.talk import feature, relay, threads, writing
from bot.features.talk.channels import CHANNELS, Channel
from bot.features.talk.drafts import Draft
from bot.store.mail import Screen
from bot.store.people import Destination
from bot.store.record import Note
from phases import Refusal
from phases.view import View

LONGEST_DIARY = 100_000
MOST_QUESTIONS = 20


class Diary(Channel):
    command = "diary"
    takes_media = False

    def refusal(self, room: ReadOnlyRoom, view: View) -> str | None:
        return None

    async def send(self, request: Request, room: Room, to: Destination, draft: Draft) -> str:
        write_in_diary(room, room.seat_of(request.user.id), draft.text)
        return room.say("diary-kept")


def write_in_diary(room: Room, seat: int, text: str) -> None:
    note = relay.new_note(room, "diary", seat, Draft(text))
    sizes, writer = room.match.diary_sizes, note.author.id
    if sizes.get(writer, 0) + len(note.text) > LONGEST_DIARY:
        raise Refusal("diary-full", most=LONGEST_DIARY)
    sizes[writer] = sizes.get(writer, 0) + len(note.text)
    room.keep(note)


class Questions(Channel):
    command = "ask"
    reaches_players = False

    def refusal(self, room: ReadOnlyRoom, view: View) -> str | None:
        return None if room.seeing_directors else "nobody-to-ask"

    async def send(self, request: Request, room: Room, to: Destination, draft: Draft) -> str:
        say, seat = room.say, room.seat_of(request.user.id)
        note, waiting = relay.new_note(room, "question", seat, draft), await _waiting(room, seat)
        if draft.continues and waiting:
            place = waiting[-1]
        elif len(waiting) >= MOST_QUESTIONS:
            raise Refusal("inbox-full")
        else:
            place = room.keep(note)
            room.match.unanswered.append(place)
        text = relay.quoted(room, draft.attachment, relay.words_of(draft))
        buttons = [
            room.button(say("button-answer"), AnswerButton(place, "private")),
            room.button(say("button-answer-all"), AnswerButton(place, "public")),
        ]
        screen = Screen(say("question", seat=say.seat(seat), text=text), [buttons])
        await threads.pass_on(room, request.user.id, room.seeing_directors, place, screen, draft)
        return say("question-sent")


async def _waiting(room: Room, seat: int) -> list[int]:
    """The seat's open questions. A limit for all would let one player shut the others out."""
    places = room.match.unanswered
    first = min(places, default=0)
    notes: list[Note] = await room.tx.services.store.notes(room.match.id, first) if places else []
    # One that is not stored yet was asked just now, by this seat.
    return [one for one in places if one - first >= len(notes) or notes[one - first].seat == seat]


_DIARY, _QUESTIONS = Diary(), Questions()


@feature.on(CHANNELS)
def _channels(room: ReadOnlyRoom) -> list[Channel]:
    return [_DIARY, _QUESTIONS]


@feature.command("diary", Where.PRIVATE, PLAYER, menu=Menu.PRIVATE)
async def diary(request: Request, room: Room) -> None:
    await writing.by_command(request, room, _DIARY)


@feature.command("ask", Where.PRIVATE, PLAYER, menu=Menu.PRIVATE)
async def question(request: Request, room: Room) -> None:
    await writing.by_command(request, room, _QUESTIONS)
