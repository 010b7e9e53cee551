"""One seat on the desk, and the choices for each thing that can be changed about it."""

from collections.abc import Callable

from bot.screens import panel
from bot.screens.desk.overview import back, seat_summary
from bot.screens.view import View, grid, lines, paragraphs
from bot.store.mail import Button, Screen
from bot.words.markup import name, quote
from phases import Seat, Window
from phases.resolve import ballots
from phases.resolve.offers import offers
from phases.state import COLOURS

_USES_OFFERED = 5


def seat_page(view: View, seat: Seat) -> Screen:
    say, scene, number = view.say, view.scene, seat.number

    def page(which: str) -> Button:
        return view.button(say(f"desk-{which}"), "desk", which, number)

    def typed(what: str) -> Button:
        return view.button(say(f"desk-{what}"), "type", "for", number, what)

    found = offers(scene, seat)
    queued = [one.text for one in view.match.queued_posts if one.seat == number]
    ballot = ballots.ballot_by(scene, seat) if not scene.at_night else None
    text = paragraphs(
        seat_summary(view, seat),
        lines(
            (say("panel-sent", order=say.order(offer.order)) for offer in found if offer.order),
            say(
                "desk-ballot-on",
                target=say.seat(ballot.target) if ballot.target else say("move-abstain"),
            )
            if ballot
            else "",
            say("desk-posts", count=seat.posts) if view.game.options["lurking"] else "",
            say("desk-will-text", text=quote(seat.will)) if seat.will else "",
            (say("desk-queued", text=quote(words)) for words in queued),
        ),
    )
    acting = [panel.move_button(view, seat, offer) for offer in found]
    acting += [panel.withdraw_button(view, seat, offer) for offer in found if offer.order]
    if seat.alive and view.game.window is Window.DAY:
        acting.append(page("ballot"))
    writing = [typed("post")] * seat.alive + [typed("write")]
    writing += [view.button(say("button-unqueue"), "ask", "unqueue", number)] * bool(queued)
    if seat.last_words == "due" or (seat.alive and seat.will):
        writing.append(typed("will"))
        writing += [view.button(say("desk-reject-will"), "ask", "nowill", number)] * bool(seat.will)
    changes = ["role", "camp", *(["uses", "marks"] * seat.alive), "cards"]
    changing = [page(one) for one in changes if any(CHOICES[one](view, seat))]
    # What ends or restores a life has a row of its own, away from the routine buttons.
    if seat.alive:
        fate = [
            view.button(say("desk-spare"), "ask", "spare", number),
            view.button(say("desk-out"), "ask", "out", number, 0, style="danger"),
            view.button(say("desk-out-quietly"), "ask", "out", number, 1, style="danger"),
        ]
    else:
        fate = [view.button(say("desk-bring-back"), "ask", "back", number)]
    rows = [*grid(acting, 2), *grid(writing, 2), *grid([*changing, page("replace")])]
    source = panel.source_of(view, seat, found, "desk")
    return Screen(text, [*rows, fate, back(view)], source=source)


def _ballot(view: View, seat: Seat) -> list[list[Button]]:
    say, scene = view.say, view.scene
    targets = [
        view.seat_button(other.number, "ask", "vote", seat.number, other.number)
        for other in scene.phase.vote.candidates(scene, seat)
    ]
    abstain = view.button(say("move-abstain"), "ask", "vote", seat.number, 0)
    return [
        *grid(targets),
        [abstain, view.button(say("desk-clear-ballot"), "ask", "unvote", seat.number)],
    ]


def _role(view: View, seat: Seat) -> list[list[Button]]:
    others = [role for role in view.book.roles if role != seat.role]
    return grid(
        [view.button(view.say.role(one), "ask", "role", seat.number, one) for one in others]
    )


def _camp(view: View, seat: Seat) -> list[list[Button]]:
    others = [camp for camp in view.book.ruleset.camps if camp != seat.camp]
    return grid(
        [view.button(view.say.word(one), "ask", "camp", seat.number, one) for one in others]
    )


def _uses(view: View, seat: Seat) -> list[list[Button]]:
    scene = view.scene
    return [
        row
        for move in scene.moves_of(seat)
        if (left := scene.uses_left(seat, move)) is not None
        for row in grid(
            [
                view.button(
                    f"{view.say.move(move.name)} ×{count}",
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


def _marks(view: View, seat: Seat) -> list[list[Button]]:
    buttons = [
        view.button(
            ("➖ " if seat in mark else "➕ ") + view.say(f"mark-{mark.name}"),
            "ask",
            "mark",
            seat.number,
            mark.name,
            int(seat not in mark),
        )
        for mark in view.book.settable_marks
    ]
    return grid(buttons, 2)


def _cards(view: View, seat: Seat) -> list[list[Button]]:
    say, number = view.say, seat.number
    give = [view.button(f"➕ {say.word(one)}", "ask", "card", number, one) for one in COLOURS]
    given = [one for one in COLOURS if getattr(seat.cards, one)]
    rows = [
        give,
        [view.button(f"➖ {say.word(one)}", "ask", "uncard", number, one) for one in given],
    ]
    if any(card.seat == number for card in view.game.held_cards):
        rows.append(
            [
                view.button(say("button-give-red"), "ask", "red", number, 1, style="danger"),
                view.button(say("button-waive-red"), "ask", "red", number, 0),
            ]
        )
    return rows


CHOICES: dict[str, Callable[[View, Seat], list[list[Button]]]] = {
    "ballot": _ballot,
    "role": _role,
    "camp": _camp,
    "uses": _uses,
    "marks": _marks,
    "cards": _cards,
}


def choices(view: View, seat: Seat, what: str) -> Screen:
    rows = CHOICES[what](view, seat)
    note = view.say(f"desk-{what}") if any(rows) else view.say("desk-nothing-to-change")
    return Screen(
        paragraphs(seat_summary(view, seat), note), [*rows, back(view, "seat", seat.number)]
    )


def replacements(view: View, seat: Seat, *, for_host: bool) -> Screen:
    """Holds no secret, since a host may see it."""
    say = view.say
    rows = [
        [view.button(name(one.name, 24), "ask", "replace", seat.number, one.id)]
        for one in view.match.waiting
    ]
    if rows and for_host and view.masked:
        rows = [[view.button(say("button-first-in-line"), "ask", "replace", seat.number, 1)]]
    rows.append([view.button(say("button-give-to-computer"), "ask", "replace", seat.number, 0)])
    return Screen(say("desk-replace-about", seat=say.seat(seat.number)), [*rows, back(view)])
