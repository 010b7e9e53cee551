"""The data of the editor's buttons. A name may be too long for a button, so they hold places."""

from typing import Annotated, Literal, TypeAlias, TypeVar

from msgspec import Meta

from bot.core.buttons import ButtonData
from bot.store.mail import Button
from bot.text import markup

SetupId: TypeAlias = Annotated[str, Meta(pattern="^[0-9a-f]{8}$")]
Token: TypeAlias = Annotated[str, Meta(pattern="^[0-9a-f]{24}$")]
Place: TypeAlias = Annotated[int, Meta(ge=0, le=999)]
Part: TypeAlias = Literal["setup", "role", "team", "camp", "table", "rule"]
TypedKey: TypeAlias = Literal["title", "about", "settings", "name", "text"]
Action: TypeAlias = Literal[
    "cards", "rules", "whatif", "file", "copy", "share", "unshare", "forget", "add-table"
]

_S = TypeVar("_S", bound="Spot")


class ListButton(ButtonData, tag="setups:list"):
    start: Place = 0


class NewButton(ButtonData, tag="setups:new"):
    """Without a `choice`, it shows what there is to choose from."""

    source: Literal["base", "shipped", "own"] = "base"
    choice: Place | None = None
    start: Place = 0


class AddButton(ButtonData, tag="setups:add"):
    """A pasted text was meant as a set-up, and not as talk."""

    message: int


class ActionButton(ButtonData, tag="setups:do"):
    setup: SetupId
    action: Action


class TrialButton(ButtonData, tag="setups:trial"):
    setup: SetupId
    seats: Place | None = None


class SharedButton(ButtonData, tag="setups:shared"):
    setup: SetupId
    token: Token
    action: Literal["read", "save"]


class Spot(ButtonData):
    """A part of a set-up. Without an `index`, the list of all parts of its kind."""

    setup: SetupId
    revision: int
    part: Part = "setup"
    index: Place | None = None
    ability: Place | None = None
    """One of the role's or the team's."""

    def to(self, kind: type[_S], *more: object) -> _S:
        """A button of another kind for the same part."""
        return kind(self.setup, self.revision, self.part, self.index, self.ability, *more)


class PageButton(Spot, tag="setups:page"):
    start: Place = 0


class OptionsButton(Spot, tag="setups:options"):
    key: str = ""
    start: Place = 0


class ChooseButton(Spot, tag="setups:choose"):
    key: str = ""
    option: Place = 0


class CountButton(Spot, tag="setups:count"):
    role: Place = 0
    change: Literal[-1, 1] = 1


class AskButton(Spot, tag="setups:ask"):
    key: TypedKey = "name"


class CancelButton(AskButton, tag="setups:cancel"):
    """It also marks its message as a question, so that a reply to it finds its way."""


class ClearButton(AskButton, tag="setups:clear"):
    pass


class RemoveButton(Spot, tag="setups:remove"):
    sure: bool = False


def button(label: str, data: ButtonData) -> Button:
    return Button(markup.to_plain(label), data.pack())
