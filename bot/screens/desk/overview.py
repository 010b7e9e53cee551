"""The desk's front page, the whole table, the clock, and who directs."""

from bot.screens.boards import card_signs, clock_line
from bot.screens.view import View, grid, lines, paragraphs
from bot.store.mail import Button, Screen
from bot.words.markup import bold, name
from phases import Seat, Window
from phases.clock import motions, timetable
from phases.conduct import lurking
from phases.resolve import ballots
from phases.resolve.offers import owed

_EXTENSIONS = (600, 3600, 3 * 3600, 24 * 3600)
_LIVE_EXTENSIONS = (30, 60, 180, 600)


def back(view: View, *page: str | int) -> list[Button]:
    return [view.button(view.say("button-back"), "desk", *page)]


def home(view: View) -> Screen:
    say, game = view.say, view.game

    def page(which: str) -> Button:
        return view.button(say(f"desk-{which}"), "desk", which)

    title = lines(bold(say("desk-title", phase=view.phase())), clock_line(view))
    if game.over:
        closes = say("ended-for-director", at=say.time(view.match.timers.get("close", view.now)))
        closing = view.button(say("button-close-for-good"), "ask", "finish", style="danger")
        pages = [page(one) for one in ("table", "awards", "diaries", "undo")]
        pages += [page("inbox")] * bool(view.match.unanswered)
        return Screen(
            paragraphs(bold(say("desk-title", phase=view.phase())), closes),
            [*grid(pages, 2), [closing]],
        )
    pages = [page(one) for one in ("preview", "table", "clock", "undo", "inbox", "diaries")]
    pages += [view.button(say("desk-announce"), "type", "announce"), page("people"), page("end")]
    seats = [
        view.seat_button(seat.number, "desk", "seat", seat.number, sign="💀" * (not seat.alive))
        for seat in game.seats
    ]
    text = paragraphs(title, lines(_needing_attention(view)), say("desk-hint"))
    return Screen(text, grid(pages) + grid(seats))


def whole_table(view: View) -> Screen:
    say = view.say
    camps = [
        lines(bold(say.word(camp)), (seat_summary(view, seat, with_camp=False) for seat in seats))
        for camp in view.book.ruleset.camps
        if (seats := [seat for seat in view.game.seats if seat.camp == camp])
    ]
    return Screen(paragraphs(bold(say("desk-table")), *camps), [back(view)])


def seat_summary(view: View, seat: Seat, *, with_camp: bool = True) -> str:
    say, scene = view.say, view.scene
    role = say.role(seat.role) + (f" ({say.role(seat.worn)})" if seat.worn else "")
    marks = [view.book.marks[mark] for mark in sorted(seat.marks)]
    facts = [
        role,
        say.word(seat.camp) if with_camp else "",
        *(
            f"{say.move(move.name)} ×{max(0, left)}"
            for move in scene.moves_of(seat)
            if (left := scene.uses_left(seat, move)) is not None
        ),
        *(say(f"mark-{mark.name}") for mark in marks if mark.debuff or mark.public),
        "🎭 " + say.listed([say.role(one) for one in seat.hand]) if seat.hand else "",
        card_signs(seat),
        say("desk-dying") if scene.blows_on(seat) else "",
        say("desk-spared") if seat.spared else "",
    ]
    who = say.seat(seat.number)
    if view.masked:
        who += f" ({name(view.player(seat).account.name, 24)})"
    return f"{'🙂' if seat.alive else '💀'} {who} — {' · '.join(filter(None, facts))}"


def clock(view: View, *, for_host: bool) -> Screen:
    say, game = view.say, view.game
    live = timetable.is_live(view.match.settings.pace)
    stop = "resume" if game.paused else "pause"
    rows = [
        [
            view.button(say("button-close-now"), "ask", "close"),
            view.button(say(f"button-{stop}"), "ask", stop),
        ],
        [
            view.button(f"+{say.duration(more)}", "ask", "extend", more)
            for more in (_LIVE_EXTENSIONS if live else _EXTENSIONS)
        ],
    ]
    text = lines(bold(say("desk-title", phase=view.phase())), clock_line(view))
    if for_host:
        rows += [
            [view.seat_button(number, "desk", "replace", number, sign="🔁 ")]
            for number, player in enumerate(view.match.players, 1)
            if player.leaving
        ]
        rows.append([view.button(say("button-abort"), "ask", "abort")])
        return Screen(paragraphs(text, say("desk-for-host")), rows)
    rows.append([view.button(say("button-set-deadline"), "type", "deadline")])
    for motion in motions.MOTIONS if game.window is Window.DAY else ():
        word = say.word(motion)
        grant = view.button(say("button-grant", motion=word), "ask", "motion", motion, 1)
        veto = view.button(say("button-veto", motion=word), "ask", "motion", motion, 0)
        rows.append([grant, veto] if motions.would_matter(view.scene, motion) else [veto])
    hint = say("desk-motion-hint") if game.window is Window.DAY else ""
    return Screen(paragraphs(text, hint), [*rows, back(view)])


def people(view: View) -> Screen:
    say, match = view.say, view.match
    text = paragraphs(
        say("status-directors", names=say.listed([name(one.name) for one in match.directors])),
        say("desk-waiting", names=say.listed([name(one.name) for one in match.waiting])),
        say("desk-invite", link=view.link("direct")),
    )
    rows = [
        [
            view.button(
                f"{say('button-co-direct')}: {name(one.name, 12)}", "ask", "codirector", one.id
            ),
            view.button(say("button-hand-over"), "ask", "handover", one.id),
        ]
        for one in match.applicants
    ]
    step_down = [view.button(say("button-step-down"), "ask", "stepdown")]
    return Screen(text, [*rows, step_down * (len(match.directors) > 1), back(view)])


def ending(view: View) -> Screen:
    say = view.say
    winners = [
        view.button(say("button-winner", camp=say.word(camp)), "ask", "win", camp)
        for camp in view.book.ruleset.camps
    ]
    last = [
        view.button(say.word("draw"), "ask", "win", "draw"),
        view.button(say("button-abort"), "ask", "abort"),
    ]
    return Screen(say("desk-end-about"), [*grid(winners, 2), last, back(view)])


def _needing_attention(view: View) -> list[str]:
    say, scene, match = view.say, view.scene, view.match
    lists = {
        "moves": [seat for seat in scene.living if scene.at_night and owed(scene, seat)],
        "ballots": ballots.not_voted(scene),
        "posts": [
            seat for seat in scene.living if not scene.at_night and lurking.posts_owed(scene, seat)
        ],
        "reds": [view.game.seat(card.seat) for card in view.game.held_cards],
        "wills": [seat for seat in scene.seats if seat.last_words == "due" and seat.will],
        "unreachable": [seat for seat in scene.seats if view.player(seat).unreachable],
        "leaving": [seat for seat in scene.living if view.player(seat).leaving],
    }
    rows = [
        say(f"desk-owed-{what}", seats=say.seats([seat.number for seat in seats]))
        for what, seats in lists.items()
        if seats
    ]
    return rows + [say("desk-questions", count=len(match.unanswered))] * bool(match.unanswered)
