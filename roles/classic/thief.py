"""盗贼: takes one of two spare cards at the first dusk, and is that role from then on (W32)."""

from collections.abc import Sequence
from itertools import permutations

from phases import (
    DUSK,
    Act,
    Aim,
    Briefing,
    Choice,
    Dealt,
    Lots,
    Missing,
    Refusal,
    Role,
    Scene,
    Seat,
)
from roles.classic.rules import UNDECIDED, VILLAGE, WOLVES, Step

thief = Role("thief", camp=VILLAGE, clause="W32", traits={UNDECIDED})
SPARE = ("werewolf", "villager", "seer", "witch", "hunter", "idiot", "guard")


def may_lie_spare(cards: Sequence[Role], seated: Sequence[Role]) -> bool:
    names = [card.in_the_rules.name for card in cards]
    in_play = [role.in_the_rules.name for role in (*cards, *seated)]
    return (
        len(cards) == 2
        and all(name in SPARE for name in names)
        and names.count("werewolf") < 2
        and all(in_play.count(card.in_the_rules.name) == 1 for card in cards if card.unique)
        and any(role.camp == WOLVES for role in seated)
    )


def spare_cards(table: Sequence[Role], lots: Lots) -> list[str]:
    if not any(role.in_the_rules is thief for role in table):
        return []
    for places in lots.shuffled(permutations(range(len(table)), 2), "cards"):
        cards = [table[place] for place in places]
        if may_lie_spare(cards, [role for at, role in enumerate(table) if at not in places]):
            return [card.name for card in cards]
    raise Refusal("bad-cards")


@thief.on(Dealt)
def see_the_cards(dealt: Dealt, seat: Seat) -> None:
    seat.hand, roles = list(dealt.hand or ()), dealt.book.roles
    seated = [roles[other.role] for other in dealt.seats]
    if not may_lie_spare([roles[card] for card in seat.hand], seated):
        raise Refusal("bad-cards")


@thief.on(Briefing)
def show_the_cards(briefing: Briefing, seat: Seat) -> None:
    for card in seat.hand:
        briefing.add("spare-card", role=card)


def takable(scene: Scene, seat: Seat) -> list[str]:
    return [card for card in seat.hand if scene.book.roles[card].camp == WOLVES] or seat.hand


def turn_into(scene: Scene, seat: Seat, card: str) -> None:
    seat.hand = []
    scene.become(seat, scene.book.roles[card])
    scene.tell(seat, "took", role=card)


CARD = Choice("role", among=takable)


@thief.move("take", CARD, window=DUSK, step=Step.THIEF, compulsory=True, aim=Aim.HELPS)
def take(act: Act, card: str) -> None:
    turn_into(act, act.actor, card)


@thief.on(Missing)
def take_the_first(missing: Missing, seat: Seat) -> None:
    if missing.move is take:
        turn_into(missing, seat, takable(missing, seat)[0])
