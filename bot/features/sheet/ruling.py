"""Making rulings and taking them back. Each leads straight on to the next move that needs one."""

from bot.core.access import SEEING_DIRECTOR, Where
from bot.core.declarations import Menu
from bot.core.override_text import ruling_words
from bot.core.play import play
from bot.core.prompts import prompt
from bot.core.request import Request
from bot.core.room import Room
from bot.core.typed_names import seat_meant
from bot.features.desk.overrides import decoded
from bot.features.desk.table import require_seat
from bot.features.muting import bans
from bot.features.sheet import answers, buttons, feature, screens, tonight
from bot.features.sheet.tonight import Sheet, code_of
from bot.text.layout import lines
from bot.text.names import Glossary
from phases import Refusal
from phases.commands import AddRuling, DropRuling
from phases.state import Ruling, RulingKind

_TYPED_KINDS: tuple[RulingKind, ...] = ("tell", "strike", "spare", "label", "announce")
_USAGE = "/sheet, /sheet strike 3, /sheet tell 3 TEXT, /sheet label 3 TEXT, /sheet announce TEXT"


@feature.command(
    "sheet",
    Where.PRIVATE,
    SEEING_DIRECTOR,
    menu=Menu.DIRECTORS_IN_PRIVATE,
    one_window=True,
    passes_on_text=True,
)
async def open_or_rule(request: Request, room: Room) -> None:
    """A prompt puts `#CODE` first, for the move that the text is about."""
    sheet, text, move = await tonight.load(room), request.text, None
    if not text:
        request.show(screens.sheet_page(room, sheet))
        return
    if text.startswith("#"):
        move, text = _first_word(text[1:])
    word, text = _first_word(text)
    if move and word == "answer":
        if not text:
            raise Refusal("ruling-needs-words")
        await _answer(request, room, sheet, move, text)
        return
    named = Glossary(room.library, "", "directive", _TYPED_KINDS).find(word)
    kind = next((one for one in _TYPED_KINDS if one == named), None)
    if kind is None or not text:
        raise Refusal("usage", literal=_USAGE)
    if kind in ("announce", "label"):
        await bans.require_voice(room, request.user.id)
    if kind == "announce":
        ruling = Ruling(kind, None, text)
    elif kind in ("strike", "spare"):
        ruling = Ruling(kind, seat_meant(room, text))
    else:
        who, text = _first_word(text)
        ruling = Ruling(kind, seat_meant(room, who), text)
    await _rule(request, room, sheet, move, [ruling])


@feature.button(buttons.OpenSheetButton, Where.PRIVATE, SEEING_DIRECTOR)
async def show_sheet(request: Request, room: Room, button: buttons.OpenSheetButton) -> None:
    request.show(screens.sheet_page(room, await tonight.load(room)))


@feature.button(buttons.MoveButton, Where.PRIVATE, SEEING_DIRECTOR)
async def show_move(request: Request, room: Room, button: buttons.MoveButton) -> None:
    sheet = await tonight.load(room)
    if move := next((one for one in sheet.moves if one.code == button.move), None):
        request.show(screens.move_page(room, sheet, move))
    else:
        request.show(screens.sheet_page(room, sheet, room.say("refusal-sheet-move-gone")))


@feature.button(buttons.SeatsButton, Where.PRIVATE, SEEING_DIRECTOR)
async def show_seats(request: Request, room: Room, button: buttons.SeatsButton) -> None:
    request.show(screens.seats_page(room, await tonight.load(room), button.move))


@feature.button(buttons.SeatButton, Where.PRIVATE, SEEING_DIRECTOR)
async def show_seat(request: Request, room: Room, button: buttons.SeatButton) -> None:
    require_seat(room, button.seat)
    request.show(screens.seat_page(room, await tonight.load(room), button))


@feature.button(buttons.AnswerButton, Where.PRIVATE, SEEING_DIRECTOR)
async def answer_in_a_tap(request: Request, room: Room, button: buttons.AnswerButton) -> None:
    sheet = await tonight.load(room)
    move = sheet.move(button.move or "")
    if (words := answers.on_offer(room, move).get(button.answer)) is None:
        raise Refusal("stale")
    await _answer(request, room, sheet, move.code, words)


@feature.button(buttons.RuleButton, Where.PRIVATE, SEEING_DIRECTOR)
async def rule_in_a_tap(request: Request, room: Room, button: buttons.RuleButton) -> None:
    names = {"camp": room.book.ruleset.camps, "role": tuple(room.book.roles)}.get(button.kind)
    ruling = Ruling(button.kind, button.seat, decoded(button.name or "", names) if names else "")
    await _rule(request, room, await tonight.load(room), button.move, [ruling])


@feature.button(buttons.NoEffectButton, Where.PRIVATE, SEEING_DIRECTOR)
async def pass_over(request: Request, room: Room, button: buttons.NoEffectButton) -> None:
    sheet = await tonight.load(room)
    await _rule(request, room, sheet, sheet.move(button.move or "").code, [])


@feature.button(buttons.TypeButton, Where.PRIVATE, SEEING_DIRECTOR)
async def ask_for_words(request: Request, room: Room, button: buttons.TypeButton) -> None:
    say, sheet, number = room.say, await tonight.load(room), button.seat
    prefix = [f"#{sheet.move(button.move).code}"] if button.move else []
    prefix.append(button.kind)
    if button.kind == "answer":
        number = sheet.move(button.move or "").order.actor
    elif button.kind != "announce":
        require_seat(room, number or 0)
        prefix.append(str(number))
    seat = room.label(number) if number and button.kind != "announce" else ""
    await prompt(
        request, room, "sheet", " ".join(prefix), say(f"sheet-ask-{button.kind}", seat=seat)
    )


@feature.button(buttons.ClearButton, Where.PRIVATE, SEEING_DIRECTOR)
async def clear_move(request: Request, room: Room, button: buttons.ClearButton) -> None:
    sheet = await tonight.load(room)
    move = sheet.move(button.move or "")
    sheet.marks.made_for.pop(move.code, None)
    for ruling in move.rulings:
        # Two moves may have struck one seat, which is a single ruling.
        if all(ruling not in other.rulings for other in sheet.moves if other is not move):
            await _take_back(request, room, ruling)
    sheet = await tonight.load(room)
    request.show(screens.move_page(room, sheet, sheet.move(move.code)))


@feature.button(buttons.TakeBackButton, Where.PRIVATE, SEEING_DIRECTOR)
async def take_back(request: Request, room: Room, button: buttons.TakeBackButton) -> None:
    news = ""
    for ruling in tonight.waiting_rulings(room):
        if code_of(ruling) == button.ruling:
            await _take_back(request, room, ruling)
            news = room.say("sheet-taken-back", ruling=ruling_words(room, ruling))
            break
    request.show(screens.sheet_page(room, await tonight.load(room), news))


async def _answer(request: Request, room: Room, sheet: Sheet, code: str, words: str) -> None:
    """A move has one answer, so a second takes the place of the first."""
    move = sheet.move(code)
    rulings = answers.as_rulings(room, move, words)
    for earlier in move.rulings:
        if answers.is_answer(room, move, earlier) and earlier not in rulings:
            await _take_back(request, room, earlier)
    await _rule(request, room, sheet, code, rulings)


async def _rule(
    request: Request, room: Room, sheet: Sheet, code: str | None, rulings: list[Ruling]
) -> None:
    move = sheet.move(code) if code else None
    for ruling in rulings:
        # A second tap must not tell anyone the same thing twice.
        if ruling not in tonight.waiting_rulings(room):
            await play(room, AddRuling(ruling.kind, ruling.seat, ruling.text), by=request.user)
    if move is None:
        news = lines(f"✅ {ruling_words(room, one)}" for one in rulings)
        request.show(screens.sheet_page(room, await tonight.load(room), news))
        return
    earlier = [one for one in move.rulings if one not in rulings]
    sheet.marks.made_for[move.code] = earlier + rulings
    news = lines(f"✅ {answers.in_short(room, move, one)}" for one in rulings)
    sheet = await tonight.load(room)
    if following := sheet.next_open(after=move.code):
        request.show(screens.move_page(room, sheet, following, news))
    else:
        request.show(screens.sheet_page(room, sheet))


async def _take_back(request: Request, room: Room, ruling: Ruling) -> None:
    """The engine drops a seat's latest message, so later ones are dropped and then made again."""
    kind, seat = ruling.kind, ruling.seat
    alike = [one for one in tonight.waiting_rulings(room) if (one.kind, one.seat) == (kind, seat)]
    later = alike[alike.index(ruling) + 1 :]
    for _ in range(len(later) + 1):
        await play(room, DropRuling(kind, seat), by=request.user)
    for one in later:
        await play(room, AddRuling(kind, seat, one.text), by=request.user)


def _first_word(text: str) -> tuple[str, str]:
    word, rest = [*text.split(maxsplit=1), "", ""][:2]
    return word, rest.strip()
