"""A question as it is being put together. Buttons and typed lines make the same draft."""

from msgspec import Struct

from phases import Refusal
from phases.state import Value

MOST_SEATS, MOST_LINES, MOST_PHASES = 12, 30, 7


class Draft(Struct, omit_defaults=True):
    ruleset: str = ""
    options: dict[str, Value] = {}
    """The house rules that differ from those of the asker's game."""
    roles: list[str] = []
    phases: list[list[str]] = []
    """Script lines from night 1 on, in which a seat's name is its number."""
    picking: list[str] = []
    """The words so far of the line that is being picked."""
    revision: int = 0
    """Counts the changes, so that an old button or a second tap does nothing."""

    @property
    def at_night(self) -> bool:
        return len(self.phases) % 2 == 1

    def start(self, ruleset: str) -> None:
        self.ruleset, self.options, self.picking = ruleset, {}, []
        self.roles, self.phases = [], [[]]

    def add_seat(self, role: str) -> int:
        if len(self.roles) >= MOST_SEATS:
            raise Refusal("whatif-full")
        self.roles.append(role)
        return len(self.roles)

    def add_line(self, words: list[str]) -> None:
        if sum(map(len, self.phases)) >= MOST_LINES:
            raise Refusal("whatif-full")
        self.phases[-1].append(" ".join(words))
        self.picking = []

    def add_phase(self) -> None:
        if len(self.phases) >= MOST_PHASES:
            raise Refusal("whatif-full")
        self.phases.append([])

    def step_back(self) -> None:
        if self.picking:
            self.picking = []
        elif self.phases[-1]:
            self.phases[-1].pop()
        elif len(self.phases) > 1:
            self.phases.pop()
        elif self.roles:
            self.roles.pop()
