"""What players say that they are, and have found. Anyone may lie, and no ruling reads a claim."""

from collections.abc import Iterable

from msgspec.structs import replace

from phases.commands import MakeClaim
from phases.declare.scene import Scene
from phases.refusal import Refusal
from phases.state import Claim, Game, Seat

GOOD, BAD, SAVED = "claimed-good", "claimed-bad", "claimed-saved"
VERDICTS = (GOOD, BAD, SAVED)
"""The results that mean the same in every game. A claim may also give a role or a camp."""
MOST_A_DAY = 6
LONGEST_ROLE = 24


def make(scene: Scene, seat: Seat, command: MakeClaim) -> None:
    """A seat that is out may claim with its last words, and is heard when they are read."""
    require_voice(scene, seat)
    game = scene.game
    findings = tuple({finding.seat: finding for finding in command.findings}.values())
    claim = Claim(seat.number, game.day, command.role, findings, command.own_words)
    _check_words(scene, claim)
    earlier = [one for one in (*game.claims, *game.parting_claims) if one.seat == seat.number]
    if earlier and stories([*earlier, claim]) == stories(earlier):
        raise Refusal("claim-made-already")
    if sum(one.day == game.day for one in earlier) >= MOST_A_DAY:
        raise Refusal("too-many-claims", most=MOST_A_DAY)
    if seat.alive:
        _publish(scene, claim)
    else:
        game.parting_claims.append(claim)
        scene.notify(seat, "claim-kept")


def require_voice(scene: Scene, seat: Seat) -> None:
    if not seat.alive:
        if seat.last_words != "due":
            raise Refusal("you-are-out")
    elif scene.at_night:
        raise Refusal("no-claims-at-night")
    elif not scene.may_talk(seat):
        raise Refusal("claim-silenced")


def read_out(scene: Scene, seat: Seat) -> bool:
    """With the seat's last words. False if it has left no claim."""
    own = take_parting(scene, seat)
    for claim in own:
        _publish(scene, claim)
    return bool(own)


def take_parting(scene: Scene, seat: Seat) -> list[Claim]:
    game = scene.game
    own = [claim for claim in game.parting_claims if claim.seat == seat.number]
    game.parting_claims = [claim for claim in game.parting_claims if claim.seat != seat.number]
    return own


def forget_latest(game: Game, seat: int, count: int) -> None:
    """For claims that were read out with last words, and then kept from the table."""
    places = [place for place, claim in enumerate(game.claims) if claim.seat == seat]
    for place in reversed(places[-count:]):
        del game.claims[place]


def stories(claims: Iterable[Claim]) -> dict[int, Claim]:
    """What each seat says now, dated by when it first claimed that role.

    Results add up while the role stays the same, and a later one on a seat replaces the earlier.
    """
    told: dict[int, Claim] = {}
    for claim in claims:
        before = told.get(claim.seat)
        if before and before.role.casefold() == claim.role.casefold():
            findings = {one.seat: one for one in (*before.findings, *claim.findings)}
            told[claim.seat] = replace(before, findings=tuple(findings.values()))
        else:
            told[claim.seat] = claim
    return told


def _check_words(scene: Scene, claim: Claim) -> None:
    """The line-up may be secret, so it is never read. Nor is the book, for a seat's own words."""
    book = scene.book
    if claim.own_words and not 0 < len(claim.role) <= LONGEST_ROLE:
        raise Refusal("too-long", count=len(claim.role), most=LONGEST_ROLE)
    if not claim.own_words and claim.role not in book.roles:
        raise Refusal("unknown-role", typed=claim.role)
    known = VERDICTS if claim.own_words else (*VERDICTS, *book.roles, *book.ruleset.camps)
    for finding in claim.findings:
        if not 1 <= finding.seat <= len(scene.seats):
            raise Refusal("no-such-seat", number=finding.seat)
        if finding.result not in known:
            raise Refusal("claim-result", typed=finding.result)


def _publish(scene: Scene, claim: Claim) -> None:
    game, seat = scene.game, scene.game.seat(claim.seat)
    before = stories(game.claims).get(claim.seat)
    again = int(before is not None and before.role == claim.role)
    game.claims.append(claim)
    if claim.own_words:
        scene.announce("claim-in-own-words", seat=seat, typed=claim.role, again=again)
    else:
        scene.announce("claim", seat=seat, role=claim.role, again=again)
    for finding in claim.findings:
        scene.announce("claim-result", seat=game.seat(finding.seat), result=finding.result)
