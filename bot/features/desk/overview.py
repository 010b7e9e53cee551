"""The desk's front page, the whole table, the clock, and who directs."""

from bot.core import hooks
from bot.core.captions import card_signs, clock_line
from bot.core.read_only_room import ReadOnlyRoom
from bot.store.mail import Button, Screen
from bot.text.layout import grid, lines, paragraphs
from bot.text.markup import bold, name
from phases import Seat, Window
from phases.clock import motions, timetable
from phases.conduct import lurking
from phases.resolve import ballots
from phases.resolve.offers import owed

_EXTENSIONS = (600, 3600, 3 * 3600, 24 * 3600)
_LIVE_EXTENSIONS = (30, 60, 180, 600)


def back(room: ReadOnlyRoom, *page: str | int) -> list[Button]:
    return [room.button(room.say("button-back"), "desk", *page)]


def home(room: ReadOnlyRoom) -> Screen:
    say, game = room.say, room.game

    def page(which: str) -> Button:
        return room.button(say(f"desk-{which}"), "desk", which)

    title = lines(bold(say("desk-title", phase=room.phase())), clock_line(room))
    if game.over:
        closes = say("ended-for-director", at=say.time(room.match.timers.get("close", room.now)))
        closing = room.button(say("button-close-for-good"), "ask", "finish", style="danger")
        pages = [page(one) for one in ("table", "diaries", "undo")]
        pages += [page("inbox")] * bool(room.match.unanswered)
        return Screen(
            paragraphs(bold(say("desk-title", phase=room.phase())), closes),
            [*grid(pages + hooks.DESK_PAGES(room), 2), [closing]],
        )
    pages = [page(one) for one in ("preview", "table", "clock", "undo", "inbox", "diaries")]
    pages += [room.button(say("desk-announce"), "type", "announce"), page("people"), page("end")]
    seats = [
        room.seat_button(seat.number, "desk", "seat", seat.number, sign="💀" * (not seat.alive))
        for seat in game.seats
    ]
    text = paragraphs(title, lines(_needing_attention(room)), say("desk-hint"))
    return Screen(text, grid(pages + hooks.DESK_PAGES(room)) + grid(seats))


def whole_table(room: ReadOnlyRoom) -> Screen:
    say = room.say
    camps = [
        lines(bold(say.word(camp)), (seat_summary(room, seat, with_camp=False) for seat in seats))
        for camp in room.book.ruleset.camps
        if (seats := [seat for seat in room.game.seats if seat.camp == camp])
    ]
    return Screen(paragraphs(bold(say("desk-table")), *camps), [back(room)])


def seat_summary(room: ReadOnlyRoom, seat: Seat, *, with_camp: bool = True) -> str:
    say, scene = room.say, room.scene
    role = say.role(seat.role) + (f" ({say.role(seat.worn)})" if seat.worn else "")
    marks = [room.book.marks[mark] for mark in sorted(seat.marks)]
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
    if room.masked:
        who += f" ({name(room.player(seat).account.name, 24)})"
    return f"{'🙂' if seat.alive else '💀'} {who} — {' · '.join(filter(None, facts))}"


def clock(room: ReadOnlyRoom, *, for_host: bool) -> Screen:
    say, game = room.say, room.game
    live = timetable.is_live(room.match.settings.pace)
    stop = "resume" if game.paused else "pause"
    rows = [
        [
            room.button(say("button-close-now"), "ask", "close"),
            room.button(say(f"button-{stop}"), "ask", stop),
        ],
        [
            room.button(f"+{say.duration(more)}", "ask", "extend", more)
            for more in (_LIVE_EXTENSIONS if live else _EXTENSIONS)
        ],
    ]
    text = lines(bold(say("desk-title", phase=room.phase())), clock_line(room))
    if for_host:
        rows += [
            [room.seat_button(number, "desk", "replace", number, sign="🔁 ")]
            for number, player in enumerate(room.match.players, 1)
            if player.leaving
        ]
        rows.append([room.button(say("button-abort"), "ask", "abort")])
        return Screen(paragraphs(text, say("desk-for-host")), rows)
    rows.append([room.button(say("button-set-deadline"), "type", "deadline")])
    for motion in motions.MOTIONS if game.window is Window.DAY else ():
        word = say.word(motion)
        grant = room.button(say("button-grant", motion=word), "ask", "motion", motion, 1)
        veto = room.button(say("button-veto", motion=word), "ask", "motion", motion, 0)
        rows.append([grant, veto] if motions.would_matter(room.scene, motion) else [veto])
    hint = say("desk-motion-hint") if game.window is Window.DAY else ""
    return Screen(paragraphs(text, hint), [*rows, back(room)])


def people(room: ReadOnlyRoom) -> Screen:
    say, match = room.say, room.match
    text = paragraphs(
        say("status-directors", names=say.listed([name(one.name) for one in match.directors])),
        say("desk-waiting", names=say.listed([name(one.name) for one in match.waiting])),
        say("desk-invite", link=room.link("direct")),
    )
    rows = [
        [
            room.button(
                f"{say('button-co-direct')}: {name(one.name, 12)}", "ask", "codirector", one.id
            ),
            room.button(say("button-hand-over"), "ask", "handover", one.id),
        ]
        for one in match.applicants
    ]
    step_down = [room.button(say("button-step-down"), "ask", "stepdown")]
    return Screen(text, [*rows, step_down * (len(match.directors) > 1), back(room)])


def ending(room: ReadOnlyRoom) -> Screen:
    say = room.say
    winners = [
        room.button(say("button-winner", camp=say.word(camp)), "ask", "win", camp)
        for camp in room.book.ruleset.camps
    ]
    last = [
        room.button(say.word("draw"), "ask", "win", "draw"),
        room.button(say("button-abort"), "ask", "abort"),
    ]
    return Screen(say("desk-end-about"), [*grid(winners, 2), last, back(room)])


def _needing_attention(room: ReadOnlyRoom) -> list[str]:
    say, scene, match = room.say, room.scene, room.match
    lists = {
        "moves": [seat for seat in scene.living if scene.at_night and owed(scene, seat)],
        "ballots": ballots.not_voted(scene),
        "posts": [
            seat for seat in scene.living if not scene.at_night and lurking.posts_owed(scene, seat)
        ],
        "reds": [room.game.seat(card.seat) for card in room.game.held_cards],
        "wills": [seat for seat in scene.seats if seat.last_words == "due" and seat.will],
        "unreachable": [seat for seat in scene.seats if room.player(seat).unreachable],
        "leaving": [seat for seat in scene.living if room.player(seat).leaving],
    }
    rows = [
        say(f"desk-owed-{what}", seats=say.seats([seat.number for seat in seats]))
        for what, seats in lists.items()
        if seats
    ]
    return rows + [say("desk-questions", count=len(match.unanswered))] * bool(match.unanswered)
