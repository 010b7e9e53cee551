"""变脸者: three roles that were not dealt, each to wear for a night and a day (M39)."""

from phases import (
    Act,
    Aim,
    Briefing,
    Choice,
    DayEnds,
    Dealt,
    Foresee,
    Refusal,
    Role,
    Seat,
    Shifted,
    Window,
)
from roles.m202.rules import VILLAGE, Step, is_spare

face_changer = Role("face-changer", camp=VILLAGE, clause="M39")
CARD = Choice("role", among=lambda _, seat: seat.hand)


@face_changer.on(Dealt)
def draw_cards(dealt: Dealt, seat: Seat) -> None:
    in_play = {other.role for other in dealt.seats}
    left = [r.name for r in dealt.book.roles.values() if is_spare(r) and r.name not in in_play]
    drawn = dealt.lots.shuffled(left, "cards")[:3]
    seat.hand = drawn if dealt.hand is None else list(dealt.hand)
    if not len(seat.hand) == len(set(seat.hand) & set(left)) == len(drawn):
        raise Refusal("bad-cards", count=len(drawn))


@face_changer.move(
    "wear", CARD, window=Window.DUSK, step=Step.FACE_CHANGER, always=True, aim=Aim.HELPS
)
def wear(act: Act, card: str) -> None:
    act.actor.hand.remove(card)
    act.actor.worn = card
    act.tell(act.actor, "wearing", role=card)
    act.fire(Shifted())


@face_changer.on(DayEnds, always=True)
def take_off(day: DayEnds, seat: Seat) -> None:
    if seat.worn:
        seat.worn = None
        day.fire(Shifted())


@face_changer.on(Foresee, always=True)
def plan_for_tonight(foresee: Foresee, seat: Seat) -> None:
    for order in foresee.game.drafts + foresee.game.orders:
        if (order.seat, order.move) == (seat.number, "wear"):
            foresee.worn = str(order.args[0])


@face_changer.on(Briefing, always=True)
def show_cards(briefing: Briefing, seat: Seat) -> None:
    for card in seat.hand:
        briefing.add("card-held", role=card)
