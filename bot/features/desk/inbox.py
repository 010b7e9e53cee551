"""The players' questions, and the director's answers (C17)."""

from collections.abc import Sequence

from bot.core.access import SEEING_DIRECTOR, Where
from bot.core.desk_buttons import AnswerButton
from bot.core.past_names import as_of
from bot.core.prompts import prompt
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.desk import feature
from bot.features.desk.buttons import DismissButton, InboxButton, back
from bot.features.desk.hooks import NOTICES
from bot.features.muting import bans
from bot.features.talk import relay
from bot.store.mail import Screen
from bot.store.record import Entry, Note
from bot.text import markup
from bot.text.layout import lines
from phases import Refusal

_SHOWN = 8
# An answer is filed under this many characters of its question.
_OPENING = 41


@feature.on(NOTICES)
def open_questions(room: ReadOnlyRoom) -> list[str]:
    count = len(room.match.unanswered)
    return [room.say("desk-questions", count=count)] if count else []


@feature.button(InboxButton, Where.PRIVATE, SEEING_DIRECTOR)
async def show_inbox(request: Request, room: Room, button: InboxButton) -> None:
    say, unanswered = room.say, room.match.unanswered
    notes = await request.tx.services.store.notes(room.match.id)
    texts, rows = [], []
    for count, place in enumerate(unanswered[:_SHOWN], 1):
        words = markup.quote(markup.name(notes[place].text, 300))
        asker = as_of(room, notes[place].at).label(notes[place].seat)
        texts.append(f"{count}) " + say("question", seat=asker, text=words))
        rows.append(
            [
                room.button(f"{count}) {say('button-answer')}", AnswerButton(place, "private")),
                room.button(say("button-answer-all"), AnswerButton(place, "public")),
                room.button(say("button-dismiss"), DismissButton(place)),
            ]
        )
    title = markup.bold(say("desk-questions", count=len(unanswered)))
    request.show(Screen(lines(title, texts), [*rows, back(room)]))


@feature.button(DismissButton, Where.PRIVATE, SEEING_DIRECTOR)
async def dismiss(request: Request, room: Room, button: DismissButton) -> None:
    _take_off_the_list(room, button.question)
    await show_inbox(request, room, InboxButton())


@feature.button(AnswerButton, Where.PRIVATE, SEEING_DIRECTOR)
async def ask_for_the_answer(request: Request, room: Room, button: AnswerButton) -> None:
    invitation = room.say("type-answer-public" if button.how == "public" else "type-answer")
    await prompt(request, room, "answer", f"{button.question} {button.how}", invitation)


@feature.command("answer", Where.PRIVATE, SEEING_DIRECTOR, passes_on_text=True)
async def answer(request: Request, room: Room) -> None:
    say, (place, how, text) = room.say, [*request.text.split(maxsplit=2), "", "", ""][:3]
    notes = await request.tx.services.store.notes(room.match.id)
    asked = {str(at): note for at, note in enumerate(notes) if note.kind == "question"}.get(place)
    if asked is None or how not in ("private", "public"):
        raise Refusal("stale")
    if int(place) not in room.match.unanswered:
        _require_no_other_answer(asked, notes[int(place) :], request.user.id)
    text = relay.checked(text)
    both = {"question": markup.quote(asked.text), "text": markup.quote(text)}
    letter = relay.answerable(room, say("director-answers", **both), "ask")
    room.write_seat(asked.seat, letter)
    if how == "public":
        await bans.require_voice(room, request.user.id)
        if await bans.is_barred(room, asked.author.id):
            raise Refusal("asker-barred")
        told = say("director-answers-all", **both)
        room.post(told)
        room.record(Entry(room.now, seen=markup.to_plain(told).splitlines()))
    about = asked.text[:_OPENING]
    room.keep(Note("answer", room.now, room.view().day, asked.seat, request.user, text, about))
    _take_off_the_list(room, int(place))
    request.answer(say("noted"))


def _take_off_the_list(room: Room, question: int) -> None:
    room.match.unanswered = [one for one in room.match.unanswered if one != question]


def _require_no_other_answer(asked: Note, later: Sequence[Note], director: int) -> None:
    """He may add to his own answer, but a second director could contradict it unawares."""
    for note in later:
        if (note.kind, note.seat, note.about) == ("answer", asked.seat, asked.text[:_OPENING]):
            if note.author.id != director:
                raise Refusal("answered-already", typed=note.author.name, text=note.text)
            return
