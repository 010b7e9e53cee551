"""The buttons that put a claim together. Each carries the whole draft, so nothing is stored."""

from typing import Annotated, Literal

from msgspec import Meta

from bot.core.buttons import ButtonData
from bot.core.read_only_room import ReadOnlyRoom
from phases import Refusal
from phases.resolve.claims import BAD, GOOD, SAVED
from phases.state import Finding

MOST_RESULTS = 4
"""What fits a button's data. More can follow in a second claim, since results add up."""
LETTERS = {GOOD: "g", BAD: "b", SAVED: "s"}


class ClaimsButton(ButtonData, tag="claims"):
    """The claims so far and, for a player who may make one, the roles to pick from."""

    in_place: bool = False


class DraftButton(ButtonData, tag="claim"):
    turn: int
    step: Literal["draft", "seat", "what", "send"]
    role: str
    """A role's code. In a secret set-up, `=SEAT` for what that seat claims, or `=0` for his own."""
    results: Annotated[str, Meta(pattern=r"^([0-9]{2}[gbs]){1,4}$")] | None = None
    seat: Annotated[int, Meta(ge=0, le=99)] = 0
    """The one whose result is being picked."""

    def check(self, room: ReadOnlyRoom) -> None:
        view = room.view()
        if view.over:
            raise Refusal("game-over")
        named = [self.seat or 1, *(finding.seat for finding in self.findings)]
        if self.turn != view.turn or not all(1 <= seat <= len(view.seats) for seat in named):
            raise Refusal("stale")

    @property
    def findings(self) -> list[Finding]:
        verdicts, packed = {letter: one for one, letter in LETTERS.items()}, self.results or ""
        parts = (packed[start : start + 3] for start in range(0, len(packed), 3))
        return [Finding(int(part[:2]), verdicts[part[2]]) for part in parts]

    def with_result(self, verdict: str) -> "DraftButton":
        results = f"{self.results or ''}{self.seat:02}{LETTERS[verdict]}"
        return DraftButton(self.turn, "draft", self.role, results)
