"""The sheet's pages: the whole night, one move, and one seat."""

from collections import Counter
from itertools import pairwise

from bot.core.captions import clock_line
from bot.core.desk_buttons import DeskButton
from bot.core.override_text import ruling_words
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.desk.accounts_of_rulings import public_outcome
from bot.features.desk.buttons import ApproveButton, PreviewButton, back
from bot.features.desk.table import seat_summary
from bot.features.sheet import answers, buttons
from bot.features.sheet.tonight import Sheet, SheetMove, code_of
from bot.features.timekeeping.clock_page import ClockButton
from bot.features.timekeeping.closing_early import CloseNowButton
from bot.store.mail import Button, Screen
from bot.text import markup
from bot.text.layout import fitted, grid, lines, paragraphs
from bot.text.reasons import explain
from phases.state import Order, Ruling
from phases.view import Viewer
from roles.abilities.declaring import MANUAL_CLAUSE

_IN_A_LIST, _ON_A_BUTTON = 80, 32
# A message takes 100 buttons. Further moves are reached by paging, and earlier rulings in turn.
_MOST_MOVES, _MOST_RULINGS = 60, 10


def sheet_page(room: ReadOnlyRoom, sheet: Sheet, news: str = "") -> Screen:
    say, view = room.say, room.view()
    held_until = view.clock.held_until if view.clock else None
    if view.paused:
        time = clock_line(room)
    elif held_until:
        time = say("sheet-held", at=say.time(held_until))
    else:
        time = lines(clock_line(room), say("sheet-early"))
    done = len(sheet.moves) - len(sheet.open_moves)
    text = paragraphs(
        news,
        lines(markup.bold(say("sheet-title", phase=room.phase())), time),
        _section(
            say("sheet-progress", done=done, count=len(sheet.moves)),
            [_listed(room, move) for move in sheet.moves],
        )
        or say("sheet-no-moves"),
        _section(say("sheet-worked-out"), _worked_out(room, sheet)),
        _section(say("sheet-others"), [f"• {ruling_words(room, r)}" for r in sheet.other_rulings]),
        say("sheet-orphans") if sheet.has_orphans else "",
        _section(say("sheet-outcome"), [public_outcome(room, sheet.events)]),
    )
    return Screen(text, _sheet_rows(room, sheet, is_held=bool(held_until)))


def move_page(room: ReadOnlyRoom, sheet: Sheet, move: SheetMove, news: str = "") -> Screen:
    say, order, place = room.say, move.order, sheet.moves.index(move)
    involved = {order.actor, *move.targets}
    others = [one for one in sheet.moves if one is not move and involved & set(one.targets)]
    nearby = [_listed(room, one) for one in others] + _automatic(room, sheet, involved)
    fallen = [event.details["seat"] for event in sheet.events if event.kind == "fell"]
    out = [seat.number for seat in room.view().seats if [seat.number] in fallen]
    text = paragraphs(
        news,
        lines(
            markup.bold(say("sheet-move-title", place=place + 1, count=len(sheet.moves))),
            seat_summary(room, order.actor),
            markup.bold(say.order(order)),
            fate(room, move.void, move.turned_onto),
            (seat_summary(room, number) for number in dict.fromkeys(move.targets)),
        ),
        _section(say("sheet-nearby"), nearby),
        _section(say("sheet-ruled"), _ruled(room, move)),
        lines(say("sheet-out-so-far", seats=say.seats(out)) if out else "", say("sheet-legend")),
    )
    return Screen(text, _move_rows(room, sheet, move))


def seats_page(room: ReadOnlyRoom, sheet: Sheet, move: str | None) -> Screen:
    say, view = room.say, room.view(Viewer.DIRECTOR)
    seats = [room.seat_button(one, buttons.SeatButton(view.day, move, one)) for one in view.living]
    announce = room.button(say("desk-announce"), buttons.TypeButton(view.day, move, "announce"))
    announcements = [[_take_back(room, one)] for one in sheet.rulings if one.seat is None]
    rows = [*fitted(seats), [announce], *announcements[-_MOST_RULINGS:], _back_to(room, move)]
    return Screen(say("sheet-which-seat"), rows)


def seat_page(room: ReadOnlyRoom, sheet: Sheet, at: buttons.SeatButton) -> Screen:
    say, book, (night, move, number) = room.say, room.book, (at.night, at.move, at.seat)
    known = room.view(Viewer.DIRECTOR).seat(number)
    own = [one for one in sheet.rulings if one.seat == number]
    text = paragraphs(
        seat_summary(room, number),
        _section(say("sheet-ruled"), [f"• {ruling_words(room, one)}" for one in own]),
        say("sheet-seat-hint"),
    )
    if kind := at.choosing:
        roles = {role: say.role(role) for role in book.roles if role != known.role}
        names = roles if kind == "role" else {camp: say.word(camp) for camp in book.ruleset.camps}
        choices = [
            room.button(label, buttons.RuleButton(night, move, number, kind, book.code(name)))
            for name, label in names.items()
        ]
        return Screen(text, [*fitted(choices), back(room, buttons.SeatButton(night, move, number))])
    actions = [
        room.button(say("sheet-strike"), buttons.RuleButton(night, move, number, "strike")),
        room.button(say("desk-spare"), buttons.RuleButton(night, move, number, "spare")),
        room.button(say("sheet-tell"), buttons.TypeButton(night, move, "tell", number)),
        room.button(say("sheet-label"), buttons.TypeButton(night, move, "label", number)),
        room.button(say("sheet-camp"), buttons.SeatButton(night, move, number, "camp")),
        room.button(say("sheet-role"), buttons.SeatButton(night, move, number, "role")),
    ]
    if known.label:
        unlabel = buttons.RuleButton(night, move, number, "label")
        actions.append(room.button(say("sheet-unlabel"), unlabel))
    taking_back = [[_take_back(room, one)] for one in own[-_MOST_RULINGS:]]
    return Screen(text, [*grid(actions, 2), *taking_back, _back_to(room, move)])


def fate(room: ReadOnlyRoom, void: str | None, turned_onto: list[int] | None) -> str:
    if void:
        return room.say("sheet-void", why=room.say.word(void))
    return room.say("sheet-turned", seats=room.say.seats(turned_onto)) if turned_onto else ""


def _sheet_rows(room: ReadOnlyRoom, sheet: Sheet, *, is_held: bool) -> list[list[Button]]:
    say, view, rows = room.say, room.view(), []
    if sheet.open_moves:
        start = buttons.MoveButton(view.day, sheet.open_moves[0].code)
        rows.append([room.button(say("sheet-next"), start, style="primary")])
    owned, moves = Counter(move.order.actor for move in sheet.moves), []
    for move in sheet.moves[:_MOST_MOVES]:
        actor, key = move.order.actor, move.order.key
        name = f"{actor} {say.move(room.book.moves[key])}"
        label = f"{_tick(move)} {name if owned[actor] > 1 else room.short_label(actor)}"
        moves.append(room.button(label, buttons.MoveButton(view.day, move.code)))
    rows += fitted(moves)
    rows += [[_take_back(room, last)] for last in sheet.rulings[-1:]]
    tools = [
        room.button(say("sheet-add"), buttons.SeatsButton(view.day, None)),
        room.button(say("desk-preview"), PreviewButton()),
        room.button(say("desk-clock"), ClockButton()),
        room.button(say("button-desk"), DeskButton()),
    ]
    # With moves left open, or time left for more, he is asked once more.
    close = ApproveButton(view.turn) if is_held and not sheet.open_moves else CloseNowButton()
    label = say("button-approve") if is_held else say("button-close-now")
    return [*rows, *grid(tools, 2), [room.button(label, close, style="success")]]


def _move_rows(room: ReadOnlyRoom, sheet: Sheet, move: SheetMove) -> list[list[Button]]:
    say, night, code = room.say, room.view().day, move.code
    choices = [
        room.button(f"💬 {words}", buttons.AnswerButton(night, code, answer))
        for answer, words in answers.on_offer(room, move).items()
    ]
    for number in dict.fromkeys(move.targets):
        choices += [
            room.seat_button(number, buttons.RuleButton(night, code, number, "strike"), sign="💀 "),
            room.seat_button(number, buttons.RuleButton(night, code, number, "spare"), sign="🛡 "),
        ]
    choices += [
        room.button(say("sheet-write"), buttons.TypeButton(night, code, "answer")),
        room.button(say("sheet-more"), buttons.SeatsButton(night, code)),
        room.button(say("sheet-clear"), buttons.ClearButton(night, code))
        if move.is_done
        else room.button(say("sheet-no-effect"), buttons.NoEffectButton(night, code)),
    ]
    place, count = sheet.moves.index(move), len(sheet.moves)
    before, after = (sheet.moves[(place + step) % count].code for step in (-1, 1))
    paging = [room.button(say("sheet-button"), buttons.OpenSheetButton())]
    if count > 1:
        paging.insert(0, room.button(say("sheet-previous"), buttons.MoveButton(night, before)))
        paging.append(room.button(say("sheet-skip"), buttons.MoveButton(night, after)))
    return [*grid(choices, 2), paging]


def _line(room: ReadOnlyRoom, order: Order) -> str:
    say, role = room.say, room.view(Viewer.DIRECTOR).behind(order.actor).role
    words = markup.name(say.order(order), _IN_A_LIST)
    return say("sheet-line", seat=say.seat(order.actor), role=say.role(role), order=words)


def _automatic(room: ReadOnlyRoom, sheet: Sheet, seats: set[int]) -> list[str]:
    """The bot's own moves on these seats. A protection among them does not stop his strike."""
    manual = [move.order for move in sheet.moves]
    found = []
    for event, following in pairwise([*sheet.events, None]):
        if event and event.kind == "moved" and event.cause and event.cause not in manual:
            turned = (
                following.details["seats"] if following and following.kind == "turned" else None
            )
            if seats.intersection(turned if isinstance(turned, list) else event.cause.seats):
                found.append(f"🤖 {_line(room, event.cause)}")
    return found


def _listed(room: ReadOnlyRoom, move: SheetMove) -> str:
    line, turned_onto = _line(room, move.order), move.turned_onto
    notes = filter(None, [fate(room, move.void, turned_onto), *_ruled(room, move)])
    return lines(f"{_tick(move)} {line}", (f"\u3000{note}" for note in notes))


def _ruled(room: ReadOnlyRoom, move: SheetMove) -> list[str]:
    if move.is_done and not move.rulings:
        return [f"↳ {room.say('sheet-has-no-effect')}"]
    return [f"↳ {answers.in_short(room, move, one)}" for one in move.rulings]


def _worked_out(room: ReadOnlyRoom, sheet: Sheet) -> list[str]:
    """The steps of the night that are neither manual moves nor the director's own doing."""
    manual = [move.order for move in sheet.moves]
    steps = [
        event
        for event in sheet.events
        if event.audience != "all" and event.cause not in manual and event.clause != MANUAL_CLAUSE
    ]
    return explain(room.say, steps)


def _take_back(room: ReadOnlyRoom, ruling: Ruling) -> Button:
    label = markup.name(f"↩️ {ruling_words(room, ruling)}", _ON_A_BUTTON)
    return room.button(label, buttons.TakeBackButton(room.view().day, None, code_of(ruling)))


def _back_to(room: ReadOnlyRoom, move: str | None) -> list[Button]:
    night = room.view().day
    return back(room, buttons.MoveButton(night, move) if move else buttons.OpenSheetButton())


def _tick(move: SheetMove) -> str:
    return "✅" if move.is_done else "⬜"


def _section(title: str, parts: list[str]) -> str:
    return lines(markup.bold(title), parts) if any(parts) else ""
