"""A question as it is being put together. Buttons and typed lines make the same draft."""

from msgspec import Struct

from bot.script.script import DAY, NIGHT
from phases import Refusal
from phases.state import Value

MOST_SEATS, MOST_LINES, MOST_PHASES = 12, 30, 9


class Draft(Struct, omit_defaults=True):
    ruleset: str = ""
    setup: str = ""
    """The canonical text of a set-up on that rule set, which the asker was allowed to read."""
    chosen_at: float = 0
    """When he picked these rules himself; 0 if they were guessed."""
    options: dict[str, Value] = {}
    """The house rules that differ from those of the asker's game."""
    roles: list[str] = []
    phases: list[list[str]] = []
    """Script lines, in which a seat's name is its number. Phases left out pass with no lines."""
    phase_names: dict[int, str] = {}
    """By place. Unless named here, nights and days take turns."""
    picking: list[str] = []
    """The words so far of the line that is being picked."""
    revision: int = 0
    """Counts the changes, so that an old button or a second tap does nothing."""

    @property
    def phase(self) -> str:
        """The one that is taking lines."""
        return self.phase_at(len(self.phases) - 1)

    def phase_at(self, place: int) -> str:
        return self.phase_names.get(place, DAY if place % 2 else NIGHT)

    def start(self, ruleset: str, setup: str = "", *, chosen_at: float = 0) -> None:
        if chosen_at or (ruleset, setup) != (self.ruleset, self.setup):
            self.chosen_at = chosen_at
        self.ruleset, self.setup, self.options, self.picking = ruleset, setup, {}, []
        self.roles, self.phases, self.phase_names = [], [[]], {}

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

    def add_phase(self, name: str) -> None:
        if len(self.phases) >= MOST_PHASES:
            raise Refusal("whatif-full")
        self.phase_names[len(self.phases)] = name
        self.phases.append([])
        self.picking = []

    def step_back(self) -> None:
        if self.picking:
            self.picking = []
        elif self.phases[-1]:
            self.phases[-1].pop()
        elif len(self.phases) > 1:
            self.phases.pop()
        elif self.roles:
            self.roles.pop()
