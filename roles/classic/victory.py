"""When the game is over, and who has won it (W8, W9)."""

from phases import DRAW, Rule, Scene, Seat, Victory
from roles.abilities.stalemate import is_stalemate
from roles.classic.cupid import couple, cupid, mixed_couple
from roles.classic.half_blood import half_blood
from roles.classic.idols import idol_of
from roles.classic.piper import has_enchanted_all
from roles.classic.rules import GOD, PIPER, UNDECIDED, VILLAGE, WOLVES, is_wolf

LOVERS = "lovers"
winners = Rule("winners", clause="W9")


def winner(scene: Scene) -> str | None:
    # W1 allows any table, and W8 first tests it after night 1. Only a set-up's is tried at once.
    if scene.game.day == 0 and not scene.book.setup:
        return None
    mixed = [seat for seat in mixed_couple(scene) if seat.alive]
    if len(mixed) == 2 and all(seat in mixed or seat in cupid for seat in scene.living):
        return LOVERS
    if has_enchanted_all(scene):
        return PIPER
    if scene.sent_off(WOLVES):
        return VILLAGE
    if scene.sent_off(VILLAGE) or (len(mixed) < 2 and wolves_have_enough(scene)):
        return WOLVES
    if not scene.of_camp(WOLVES):
        return VILLAGE
    return DRAW if is_stalemate(scene) else None


def wolves_have_enough(scene: Scene) -> bool:
    need, wolves = scene.option("wolves_need"), len(scene.of_camp(WOLVES))
    if need == "parity":
        return wolves > 0 and 2 * wolves >= len(scene.living)
    village = [seat for seat in scene.seats if is_god_or_villager(scene, seat)]
    dealt = {scene.has_trait(seat, GOD) for seat in village}
    left = {scene.has_trait(seat, GOD) for seat in village if seat.alive}
    return not left or (need == "one-side" and left != dealt)


def is_god_or_villager(scene: Scene, seat: Seat) -> bool:
    return seat.camp == VILLAGE and not scene.has_trait(seat, UNDECIDED)


@winners.on(Victory)
def name_the_winners(victory: Victory) -> None:
    def wins(seats: list[Seat], *, only_if: bool) -> None:
        victory.winners = victory.winners.difference(seats).union(seats if only_if else ())

    won, lovers, mixed = victory.winner, couple(victory), mixed_couple(victory)
    cupids = [seat for seat in victory.seats if seat in cupid]
    wins([seat for seat in victory.seats if victory.has_trait(seat, UNDECIDED)], only_if=False)
    if mixed:
        bound = [seat for seat in mixed + cupids if not seat.camp == won == PIPER]
        wins(bound, only_if=won == LOVERS)
    elif lovers and all(map(is_wolf, lovers)):
        wins(cupids, only_if=won == WOLVES)
    for seat in victory.seats:
        if seat in half_blood and seat not in mixed and (idol := idol_of(victory, seat)):
            wins([seat], only_if=idol in victory.winners)
    if not victory.winners:
        victory.winner = DRAW
