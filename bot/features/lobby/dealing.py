"""From a lobby to a game: the line-up, the seats and the role cards."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.core import boards, hooks, play
from bot.core.desk_buttons import DeskButton
from bot.core.room import Room
from bot.core.settings_text import option_values
from bot.features.lobby import line_up, screens, signup, tables
from bot.features.lobby.settings.rules import is_secret, setup_of
from bot.features.moves import panel
from bot.features.moves.role_card import role_card
from bot.store.mail import Button, Screen
from bot.store.people import Account
from bot.store.record import Entry
from bot.text.layout import lines, paragraphs
from bot.text.markup import bold, name
from phases import Lots, Refusal, engine
from phases.commands import SeePosts

COUNTDOWN_SECONDS = 60
_MOST_SHUFFLES = 600


async def begin(room: Room, *, unattended: bool = False) -> None:
    """Deal, or first show a secret line-up to a director who may see it."""
    signup.require_open(room)
    match = room.match
    if match.settings.table:
        await deal(room, match.settings.table)
    elif line_up.fits(room):
        _require_sound_line_up(room)
        await deal(room, match.line_up)
    elif room.book.ruleset.secret_line_up and room.seeing_directors and not unattended:
        _require_players_for(room, tables.sizes(room))
        match.line_up = draw(room)
        signup.touch(room)
        room.tell_directors(line_up.line_up(room), secret=True)
    else:
        _require_players_for(room, tables.sizes(room))
        await deal(room, draw(room))


def draw(room: Room) -> list[str]:
    return room.book.line_up(tables.expected_size(room), Lots(room.tx.services.new_seed()))


def _require_sound_line_up(room: Room) -> None:
    """The reason would name its roles, and this may be answered in the group."""
    try:
        room.book.check_table(room.match.line_up)
    except Refusal:
        raise Refusal("line-up-unsound") from None


def _require_players_for(room: Room, sizes: Sequence[int]) -> None:
    count, fits = len(room.match.players), tables.sizes_text(room.say, sizes)
    if count > sizes[-1]:
        raise Refusal("too-many-players", count=count, most=sizes[-1])
    if count not in sizes:
        raise Refusal("no-table-for", count=count, literal=fits)


async def out_of_reach(room: Room) -> Account | None:
    """The first who could not be sent his role."""
    for player in room.match.players:
        if not (player.computer or (await room.tx.person(player.account.id)).reachable):
            return player.account
    return None


async def deal(room: Room, roles: list[str], *, wanted: str = "") -> None:
    """`wanted` is one of the roles, which the only person at the table has asked for."""
    match, book, settings = room.match, room.book, room.match.settings
    await _require_ready(room, roles)
    people = [player for player in match.players if not player.computer]

    seed = _seed_that_deals(room, roles, wanted) if wanted else room.tx.services.new_seed()
    lots = Lots(seed, "deal")
    match.players = lots.shuffled(match.players, "seats")
    await hooks.ON_DEAL(room, lots)
    pace = settings.pace if room.seeing_directors else replace(settings.pace, hold=0)
    seated, hand = book.deal(roles, lots)
    match.game, events = engine.deal(
        book, seated, seed=seed, options=option_values(room), pace=pace, now=room.now, hand=hand
    )
    match.line_up, match.timers, match.outages_until = [], {}, room.now
    match.settings, match.offered_setups = signup.for_another_game(settings), {}
    readers = match.insiders if is_secret(settings) else []
    insiders = [*readers, *(player.account.id for player in people), *room.seeing_directors]
    match.insiders = list(dict.fromkeys(insiders))
    for seat in match.game.seats:
        seat.excused = room.player(seat.number).computer

    room.put_up(boards.LOBBY, final=screens.closed_lobby(room))
    for number in range(1, len(match.players) + 1):
        buttons = [[panel.open_button(room, number)]]
        text = paragraphs(role_card(room, number), *hooks.FIRST_CARD_LINES(room))
        # Behind masks a panel follows at once, with these same buttons.
        tools = [] if room.hides_accounts else panel.tool_rows(room, number)
        room.write_seat(number, Screen(text, buttons + tools))
    _brief_directors(room, roles)
    await play.publish(room, Entry(room.now, None, events), None)
    await _call_absent_directors(room)
    if not (match.rights.read or room.hides_accounts):
        await play.play(room, SeePosts(False))


def _seed_that_deals(room: Room, roles: list[str], wanted: str) -> int:
    for _ in range(_MOST_SHUFFLES):
        seed = room.tx.services.new_seed()
        lots = Lots(seed, "deal")
        players, seated = lots.shuffled(room.match.players, "seats"), room.book.deal(roles, lots)[0]
        if any(not one.computer and seated[place] == wanted for place, one in enumerate(players)):
            return seed
    raise Refusal("solo-role-not-dealt", typed=room.say.role(wanted))


async def _require_ready(room: Room, roles: list[str]) -> None:
    match = room.match
    room.book.check_table(roles)
    if (seats := room.book.seats_at(roles)) != len(match.players):
        raise Refusal("table-mismatch", count=len(match.players), most=seats)
    if setup_of(match.settings).needs_director and not room.seeing_directors:
        raise Refusal("needs-director")
    for player in match.players:
        if await signup.can_read_secret_setup(room, player.account.id):
            raise Refusal("player-has-read-setup", typed=player.account.name)
    if absent := await out_of_reach(room):
        raise Refusal("cannot-reach", typed=absent.name)


def _brief_directors(room: Room, roles: list[str]) -> None:
    say = room.say
    seats = [
        say("status-seat-role", seat=say.seat(seat.number), role=say.role(seat.title))
        for seat in room.game.seats
    ]
    remarks = [say.event(event) for event in engine.review(room.book, roles)]
    text = paragraphs(bold(say("dealt-title")), lines(seats), lines(remarks), say("dealt-hint"))
    room.tell_directors(
        Screen(text, [[room.button(say("button-desk"), DeskButton())]]), secret=True
    )


async def _call_absent_directors(room: Room) -> None:
    """Questions and held results go to a private chat that the director may never have opened."""
    say = room.say
    for director in room.match.directors:
        if not (await room.tx.person(director.id)).reachable:
            button = Button(say("button-private"), url=room.link("desk"))
            room.post(Screen(say("director-unreachable", name=name(director.name)), [[button]]))
