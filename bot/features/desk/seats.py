"""One seat on the desk, and the choices for each thing that can be changed about it."""

from collections.abc import Callable

from bot.core import hooks
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.desk import feature
from bot.features.desk.overview import back, seat_summary
from bot.features.moves import panel
from bot.store.mail import Button, Screen, Source
from bot.text.layout import grid, lines, paragraphs
from bot.text.markup import name, quote
from phases import Seat, Window
from phases.resolve import ballots
from phases.resolve.offers import offers
from phases.state import COLOURS

_USES_OFFERED = 5


@feature.on(hooks.REDRAW_PAGE)
def redraw_seat_page(room: ReadOnlyRoom, source: Source) -> Screen | None:
    return seat_page(room, room.game.seat(source.seat)) if source.page == "desk" else None


def seat_page(room: ReadOnlyRoom, seat: Seat) -> Screen:
    say, scene, number = room.say, room.scene, seat.number

    def page(which: str) -> Button:
        return room.button(say(f"desk-{which}"), "desk", which, number)

    def typed(what: str) -> Button:
        return room.button(say(f"desk-{what}"), "type", "for", number, what)

    found = offers(scene, seat)
    queued = [one.text for one in room.match.queued_posts if one.seat == number]
    ballot = ballots.ballot_by(scene, seat) if not scene.at_night else None
    text = paragraphs(
        seat_summary(room, seat),
        lines(
            (say("panel-sent", order=say.order(offer.order)) for offer in found if offer.order),
            say(
                "desk-ballot-on",
                target=say.seat(ballot.target) if ballot.target else say("move-abstain"),
            )
            if ballot
            else "",
            say("desk-posts", count=seat.posts) if room.game.options["lurking"] else "",
            say("desk-will-text", text=quote(seat.will)) if seat.will else "",
            (say("desk-queued", text=quote(words)) for words in queued),
        ),
    )
    acting = [panel.move_button(room, seat, offer) for offer in found]
    acting += [panel.withdraw_button(room, seat, offer) for offer in found if offer.order]
    if seat.alive and room.game.window is Window.DAY:
        acting.append(page("ballot"))
    writing = [typed("post")] * seat.alive + [typed("write")]
    writing += [room.button(say("button-unqueue"), "ask", "unqueue", number)] * bool(queued)
    if seat.last_words == "due" or (seat.alive and seat.will):
        writing.append(typed("will"))
        writing += [room.button(say("desk-reject-will"), "ask", "nowill", number)] * bool(seat.will)
    changes = ["role", "camp", *(["uses", "marks"] * seat.alive), "cards"]
    changing = [page(one) for one in changes if any(CHOICES[one](room, seat))]
    # What ends or restores a life has a row of its own, away from the routine buttons.
    if seat.alive:
        fate = [
            room.button(say("desk-spare"), "ask", "spare", number),
            room.button(say("desk-out"), "ask", "out", number, 0, style="danger"),
            room.button(say("desk-out-quietly"), "ask", "out", number, 1, style="danger"),
        ]
    else:
        fate = [room.button(say("desk-bring-back"), "ask", "back", number)]
    rows = [*grid(acting, 2), *grid(writing, 2), *grid([*changing, page("replace")])]
    source = panel.source_of(room, seat, found, "desk")
    return Screen(text, [*rows, fate, back(room)], source=source)


def _ballot(room: ReadOnlyRoom, seat: Seat) -> list[list[Button]]:
    say, scene = room.say, room.scene
    targets = [
        room.seat_button(other.number, "ask", "vote", seat.number, other.number)
        for other in scene.phase.vote.candidates(scene, seat)
    ]
    abstain = room.button(say("move-abstain"), "ask", "vote", seat.number, 0)
    return [
        *grid(targets),
        [abstain, room.button(say("desk-clear-ballot"), "ask", "unvote", seat.number)],
    ]


def _role(room: ReadOnlyRoom, seat: Seat) -> list[list[Button]]:
    others = [role for role in room.book.roles if role != seat.role]
    return grid(
        [room.button(room.say.role(one), "ask", "role", seat.number, one) for one in others]
    )


def _camp(room: ReadOnlyRoom, seat: Seat) -> list[list[Button]]:
    others = [camp for camp in room.book.ruleset.camps if camp != seat.camp]
    return grid(
        [room.button(room.say.word(one), "ask", "camp", seat.number, one) for one in others]
    )


def _uses(room: ReadOnlyRoom, seat: Seat) -> list[list[Button]]:
    scene = room.scene
    return [
        row
        for move in scene.moves_of(seat)
        if (left := scene.uses_left(seat, move)) is not None
        for row in grid(
            [
                room.button(
                    f"{room.say.move(move.name)} ×{count}",
                    "ask",
                    "uses",
                    seat.number,
                    move.name,
                    count,
                )
                for count in range(_USES_OFFERED)
                if count != left
            ],
            2,
        )
    ]


def _marks(room: ReadOnlyRoom, seat: Seat) -> list[list[Button]]:
    buttons = [
        room.button(
            ("➖ " if seat in mark else "➕ ") + room.say(f"mark-{mark.name}"),
            "ask",
            "mark",
            seat.number,
            mark.name,
            int(seat not in mark),
        )
        for mark in room.book.settable_marks
    ]
    return grid(buttons, 2)


def _cards(room: ReadOnlyRoom, seat: Seat) -> list[list[Button]]:
    say, number = room.say, seat.number
    give = [room.button(f"➕ {say.word(one)}", "ask", "card", number, one) for one in COLOURS]
    given = [one for one in COLOURS if getattr(seat.cards, one)]
    rows = [
        give,
        [room.button(f"➖ {say.word(one)}", "ask", "uncard", number, one) for one in given],
    ]
    if any(card.seat == number for card in room.game.held_cards):
        rows.append(
            [
                room.button(say("button-give-red"), "ask", "red", number, 1, style="danger"),
                room.button(say("button-waive-red"), "ask", "red", number, 0),
            ]
        )
    return rows


CHOICES: dict[str, Callable[[ReadOnlyRoom, Seat], list[list[Button]]]] = {
    "ballot": _ballot,
    "role": _role,
    "camp": _camp,
    "uses": _uses,
    "marks": _marks,
    "cards": _cards,
}


def choices(room: ReadOnlyRoom, seat: Seat, what: str) -> Screen:
    rows = CHOICES[what](room, seat)
    note = room.say(f"desk-{what}") if any(rows) else room.say("desk-nothing-to-change")
    return Screen(
        paragraphs(seat_summary(room, seat), note), [*rows, back(room, "seat", seat.number)]
    )


def replacements(room: ReadOnlyRoom, seat: Seat, *, for_host: bool) -> Screen:
    """Holds no secret, since a host may see it."""
    say = room.say
    rows = [
        [room.button(name(one.name, 24), "ask", "replace", seat.number, one.id)]
        for one in room.match.waiting
    ]
    if rows and for_host and room.masked:
        rows = [[room.button(say("button-first-in-line"), "ask", "replace", seat.number, 1)]]
    rows.append([room.button(say("button-give-to-computer"), "ask", "replace", seat.number, 0)])
    return Screen(say("desk-replace-about", seat=say.seat(seat.number)), [*rows, back(room)])
