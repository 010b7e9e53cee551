"""What a table of diligent people would send in the open window, chosen by lot."""

from collections.abc import Iterator
from random import Random

from phases import Scene, Seat, Text, Timing, Window
from phases.commands import Cast, Send
from phases.resolve import ballots
from phases.resolve.offers import Offer, choices, offers, params_now


def votes(scene: Scene, lots: Random) -> Iterator[Cast]:
    """One ballot each, most of them on one seat, so that days end in an exile."""
    suspect = lots.choice(scene.living)
    for voter in ballots.not_voted(scene):
        candidates = scene.phase.vote.candidates(scene, voter)
        target = suspect if suspect in candidates and lots.random() < 0.8 else None
        yield Cast(voter.number, (target or lots.choice(candidates)).number if candidates else None)


def moves(scene: Scene, lots: Random) -> Iterator[Send]:
    """Apply each before taking the next: one seat's move may change what another can send."""
    for seat in scene.living if scene.game.window is not Window.DAY else ():
        if due := moves_due(scene, seat):
            move, args = lots.choice(due).move, list[int | str]()
            for param in params_now(scene, seat, move)[: move.least_args]:
                if isinstance(param, Text):
                    args.append("字")
                elif legal := choices(scene, seat, move, args, seat, draft=False):
                    args.append(lots.choice(legal))
            yield Send(seat.number, move.name, args)


def moves_due(scene: Scene, seat: Seat) -> list[Offer]:
    waiting = [one for one in offers(scene, seat) if one.move.timing is Timing.AT_ITS_STEP]
    due = [offer for offer in waiting if not offer.draft]
    return [] if any(offer.order for offer in due) else due
