"""From a lobby to a game: the line-up, the seats and the role cards."""

from msgspec.structs import replace

from bot.core import boards, play
from bot.core.room import Room
from bot.core.settings_text import option_value
from bot.features.lobby import feature, screens, signup
from bot.features.masks.aliases import draw_aliases
from bot.features.moves import panel
from bot.features.moves.role_card import role_card
from bot.store.mail import Button, Screen
from bot.store.records import Account, Entry
from bot.text.layout import lines, paragraphs
from bot.text.markup import bold, name
from phases import Lots, Refusal, engine
from phases.commands import SeePosts

COUNTDOWN_SECONDS = 60


async def begin(room: Room, *, unattended: bool = False) -> None:
    """Deal, or first show a secret line-up to a director who may see it."""
    signup.require_open(room)
    match, count = room.match, len(room.match.players)
    sizes = room.book.ruleset.default_sizes
    if roles := match.settings.table:
        await deal(room, roles)
    elif len(match.line_up) == count > 0:
        await deal(room, match.line_up)
    elif count not in sizes:
        raise Refusal("no-table-for", count=count, least=sizes[0], most=sizes[-1])
    elif room.book.ruleset.secret_line_up and room.seeing_directors and not unattended:
        match.line_up = draw(room)
        signup.touch(room)
        room.tell_directors(screens.line_up(room), secret=True)
    else:
        await deal(room, draw(room))


def draw(room: Room) -> list[str]:
    return room.book.line_up(screens.expected_size(room), Lots(room.tx.services.new_seed()))


@feature.timer("begin")
async def begin_by_countdown(room: Room) -> None:
    try:
        await begin(room, unattended=True)
    except Refusal as refusal:
        room.post(room.say("countdown-failed", why=room.say.refusal(refusal)))
        signup.touch(room)


async def out_of_reach(room: Room) -> Account | None:
    """The first who could not be sent his role."""
    for player in room.match.players:
        if not (player.computer or (await room.tx.person(player.account.id)).reachable):
            return player.account
    return None


async def deal(room: Room, roles: list[str]) -> None:
    match, book, settings = room.match, room.book, room.match.settings
    book.check_table(roles)
    if len(roles) != len(match.players):
        raise Refusal("table-mismatch", count=len(match.players), most=len(roles))
    if absent := await out_of_reach(room):
        raise Refusal("cannot-reach", typed=absent.name)
    people = [player for player in match.players if not player.computer]

    seed = room.tx.services.new_seed()
    lots = Lots(seed, "deal")
    aliases = draw_aliases(room, lots) if settings.masked else []
    options = {name: option_value(settings, option) for name, option in book.options.items()}
    pace = settings.pace if room.seeing_directors else replace(settings.pace, hold=0)
    match.game, events = engine.deal(
        book, lots.shuffled(roles, "roles"), seed=seed, options=options, pace=pace, now=room.now
    )
    # Where neighbours matter or names are hidden, nobody may choose his place by when he joins.
    if settings.masked or book.ruleset.secret_line_up:
        match.players = lots.shuffled(match.players, "seats")
    for player, alias in zip(match.players, aliases, strict=False):
        player.alias = alias
    match.line_up, match.timers, match.outages_until = [], {}, room.now
    match.insiders = [*(player.account.id for player in people), *room.seeing_directors]
    for seat in match.game.seats:
        seat.excused = room.player(seat).computer

    room.put_up(boards.LOBBY, final=screens.closed_lobby(room))
    for seat in match.game.seats:
        buttons = [[room.button(room.say("button-panel"), "panel", seat.number, "new")]]
        text = paragraphs(role_card(room, seat), room.say.maybe("card-masked") * settings.masked)
        # Behind masks a panel follows at once, with these same buttons.
        tools = [] if settings.masked else panel.tool_rows(room, seat)
        room.write_seat(seat, Screen(text, buttons + tools))
    _brief_directors(room, roles)
    await play.publish(room, Entry(room.now, None, events), None)
    await _call_absent_directors(room)
    if not (match.rights.read or settings.masked):
        await play.play(room, SeePosts(False))


def _brief_directors(room: Room, roles: list[str]) -> None:
    say = room.say
    seats = [
        say("status-seat-role", seat=say.seat(seat.number), role=say.role(seat.role))
        for seat in room.game.seats
    ]
    remarks = [say.event(event) for event in engine.review(room.book, roles)]
    text = paragraphs(bold(say("dealt-title")), lines(seats), lines(remarks), say("dealt-hint"))
    room.tell_directors(Screen(text, [[room.button(say("button-desk"), "desk")]]), secret=True)


async def _call_absent_directors(room: Room) -> None:
    """Questions and held results go to a private chat that the director may never have opened."""
    say = room.say
    for director in room.match.directors:
        if not (await room.tx.person(director.id)).reachable:
            button = Button(say("button-private"), url=room.link("desk"))
            room.post(Screen(say("director-unreachable", name=name(director.name)), [[button]]))
