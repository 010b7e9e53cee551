"""A remark in words. Each message has several wordings, and each temperament its own asides."""

from string import ascii_lowercase

from bot.features.computers.thinking.hunches import Hunches
from bot.features.computers.thinking.remarks import Remark
from bot.features.computers.thinking.temperament import temperament_of
from bot.text import markup
from bot.text.translator import Translator
from phases.resolve.claims import LONGEST_ROLE

_ADDS_AN_ASIDE = 0.35
_SAID_PLAINLY = ("elect", "greet", "hunch", "bandwagon", "agree")
_SURE_POINTS = ("proved", "my-result", "my-rival", "accused-me", "role-is-gone", "wrong-result")


class Wording:
    def __init__(
        self, say: Translator, hunches: Hunches, used: dict[str, int], *, own_words: bool
    ) -> None:
        """`used` counts the uses of each message. With `own_words`, a role is a player's text."""
        self._say, self._hunches, self._used, self._own_words = say, hunches, used, own_words

    def __call__(self, remark: Remark) -> str:
        role = remark.role and self._role(remark.role)
        move = self._say.move(remark.move) if remark.move else ""
        words = self._next_wording(
            f"talk-{remark.point}", seat=remark.seat, other=remark.other, role=role, move=move
        )
        if remark.is_a_switch:
            return self._next_wording("talk-switch", words=words)
        if not self._has_an_aside(remark):
            return words
        temperament = temperament_of(self._hunches, remark.speaker).name
        aside = self._next_wording(f"talk-aside-{temperament}")
        return self._say("talk-with-aside", words=words, aside=aside)

    def _role(self, role: str) -> str:
        return markup.cited(role, LONGEST_ROLE) if self._own_words else self._say.role(role)

    def _next_wording(self, message: str, **args: str | int) -> str:
        keys = [message, *(f"{message}.{letter}" for letter in ascii_lowercase[1:8])]
        keys = list(filter(self._say.catalog.has, keys))
        uses = self._used[message] = self._used.get(message, 0) + 1
        return self._say(keys[(uses + self._hunches.place(message, len(keys))) % len(keys)], **args)

    def _has_an_aside(self, remark: Remark) -> bool:
        """They say how sure it is of its vote, so they follow only a reason with room for doubt."""
        if remark.purpose != "ballot" or remark.point.startswith(_SAID_PLAINLY + _SURE_POINTS):
            return False
        occasion = f"aside/{remark.speaker}/{self._used[f'talk-{remark.point}']}/{remark.point}"
        return self._hunches.chance(occasion, _ADDS_AN_ASIDE)
