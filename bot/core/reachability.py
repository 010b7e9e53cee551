"""Whether the bot can write to a person, and who is told when it cannot."""

from bot.core.desk_buttons import ReplacementsButton
from bot.core.room import Room
from bot.core.transaction import Transaction
from bot.store.mail import Screen


async def set_reachable(
    tx: Transaction, user: int, *, reachable: bool, publicly: bool = False
) -> None:
    """A host hears of it only `publicly`: which message bounced could tell him who has a skill."""
    person = await tx.person(user)
    if person.reachable == reachable:
        return
    person.reachable = reachable
    if reachable:
        # After a move to a new bot, his messages have been waiting for this.
        tx.write.reopen(user)
    for room in await tx.rooms_of(person):
        number = room.number_of(user)
        if number and not room.match.closed:
            player = room.player(number)
            player.unreachable = not reachable
            player.leaving &= room.masked
            if not (reachable or room.in_lobby):
                report_absence(
                    room, number, room.say("unreachable", seat=room.label(number)), publicly
                )


def report_absence(room: Room, number: int, text: str, publicly: bool) -> None:
    # Behind masks, even a public fact about an account would tell a host whose seat it is.
    secret = room.masked or not publicly
    rows = []
    if room.running:
        room.player(number).leaving |= not secret
        rows = [[room.button(room.say("button-replace"), ReplacementsButton(number))]]
    room.tell_directors(Screen(text, rows), secret=secret)
