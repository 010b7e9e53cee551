"""From a lobby to a game: the line-up, the seats and the role cards."""

from msgspec.structs import replace

from bot.hosting import extensions, lobby, play
from bot.hosting.table import Table
from bot.screens import boards, panel
from bot.screens import lobby as screens
from bot.screens.seat import role_card
from bot.screens.settings import option_value
from bot.screens.view import lines, paragraphs
from bot.store.mail import Button, Screen
from bot.store.records import Account, Entry
from bot.words.markup import bold, name
from phases import Lots, Refusal, engine
from phases.commands import SeePosts

COUNTDOWN_SECONDS = 60


async def begin(table: Table, *, unattended: bool = False) -> None:
    """Deal, or first show a secret line-up to a director who may see it."""
    lobby.require_open(table)
    match, count = table.match, len(table.match.players)
    sizes = table.book.ruleset.default_sizes
    if roles := match.settings.table:
        await deal(table, roles)
    elif len(match.line_up) == count > 0:
        await deal(table, match.line_up)
    elif count not in sizes:
        raise Refusal("no-table-for", count=count, least=sizes[0], most=sizes[-1])
    elif table.book.ruleset.secret_line_up and table.seeing_directors and not unattended:
        match.line_up = draw(table)
        lobby.touch(table)
        table.tell_directors(screens.line_up(table), secret=True)
    else:
        await deal(table, draw(table))


def draw(table: Table) -> list[str]:
    return table.book.line_up(screens.expected_size(table), Lots(table.work.host.new_seed()))


@extensions.timer("begin")
async def begin_by_countdown(table: Table) -> None:
    try:
        await begin(table, unattended=True)
    except Refusal as refusal:
        table.post(table.say("countdown-failed", why=table.say.refusal(refusal)))
        lobby.touch(table)


async def out_of_reach(table: Table) -> Account | None:
    """The first who could not be sent his role."""
    for player in table.match.players:
        if not (player.computer or (await table.work.person(player.account.id)).reachable):
            return player.account
    return None


async def deal(table: Table, roles: list[str]) -> None:
    match, book, settings = table.match, table.book, table.match.settings
    book.check_table(roles)
    if len(roles) != len(match.players):
        raise Refusal("table-mismatch", count=len(match.players), most=len(roles))
    if absent := await out_of_reach(table):
        raise Refusal("cannot-reach", typed=absent.name)
    people = [player for player in match.players if not player.computer]

    seed = table.work.host.new_seed()
    lots = Lots(seed, "deal")
    aliases = _aliases(table, lots) if settings.masked else []
    options = {name: option_value(settings, option) for name, option in book.options.items()}
    pace = settings.pace if table.seeing_directors else replace(settings.pace, hold=0)
    match.game, events = engine.deal(
        book, lots.shuffled(roles, "roles"), seed=seed, options=options, pace=pace, now=table.now
    )
    # Where neighbours matter or names are hidden, nobody may choose his place by when he joins.
    if settings.masked or book.ruleset.secret_line_up:
        match.players = lots.shuffled(match.players, "seats")
    for player, alias in zip(match.players, aliases, strict=False):
        player.alias = alias
    match.line_up, match.timers, match.outages_until = [], {}, table.now
    match.insiders = [*(player.account.id for player in people), *table.seeing_directors]
    for seat in match.game.seats:
        seat.excused = table.player(seat).computer

    table.put_up(boards.LOBBY, final=screens.closed_lobby(table))
    for seat in match.game.seats:
        buttons = [[table.button(table.say("button-panel"), "panel", seat.number, "new")]]
        text = paragraphs(role_card(table, seat), table.say.maybe("card-masked") * settings.masked)
        # Behind masks a panel follows at once, with these same buttons.
        tools = [] if settings.masked else panel.tool_rows(table, seat)
        table.write_seat(seat, Screen(text, buttons + tools))
    _brief_directors(table, roles)
    await play.publish(table, Entry(table.now, None, events), None)
    await _call_absent_directors(table)
    if not (match.rights.read or settings.masked):
        await play.play(table, SeePosts(False))


def _aliases(table: Table, lots: Lots) -> list[str]:
    match = table.match
    names = match.aliases or [name.strip() for name in table.say("aliases").split(",")]
    if len(names) < len(match.players):
        raise Refusal("too-few-aliases", count=len(names), least=len(match.players))
    return lots.shuffled(names, "aliases")


def _brief_directors(table: Table, roles: list[str]) -> None:
    say = table.say
    seats = [
        say("status-seat-role", seat=say.seat(seat.number), role=say.role(seat.role))
        for seat in table.game.seats
    ]
    remarks = [say.event(event) for event in engine.review(table.book, roles)]
    text = paragraphs(bold(say("dealt-title")), lines(seats), lines(remarks), say("dealt-hint"))
    table.tell_directors(Screen(text, [[table.button(say("button-desk"), "desk")]]), secret=True)


async def _call_absent_directors(table: Table) -> None:
    """Questions and held results go to a private chat that the director may never have opened."""
    say = table.say
    for director in table.match.directors:
        if not (await table.work.person(director.id)).reachable:
            button = Button(say("button-private"), url=table.link("desk"))
            table.post(Screen(say("director-unreachable", name=name(director.name)), [[button]]))
