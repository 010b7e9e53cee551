"""How much each person has been asking of the bot. docs/limits.md gives the rates."""

from bot.core.flood import MOST_GROUP_REPLIES_A_MINUTE, UNHURRIED_A_MINUTE, FloodGuard
from bot.core.updates import UserUpdate
from bot.runtime.clock import Clock

# Beyond this many over the limit, presses get no toast: toasts too take their share of the line.
_MOST_FLOOD_TOASTS = 30


class RequestRates:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._flood = FloodGuard()
        self._replies = FloodGuard(MOST_GROUP_REPLIES_A_MINUTE)
        self._throttle = FloodGuard(UNHURRIED_A_MINUTE)

    def is_flood(self, update: UserUpdate) -> bool:
        """So far over the limit that it gets no answer, or the answers would be a flood too."""
        return self.excess(update) > (_MOST_FLOOD_TOASTS if update.press else 1)

    def excess(self, update: UserUpdate) -> int:
        if not is_for_the_bot(update):
            return 0
        return self._flood.excess(update.user.id, _identity(update), update.sent, self._clock.now())

    def is_throttled(self, update: UserUpdate) -> bool:
        # A press in a group gets only a toast, and talk there gets nothing.
        if not (update.place.private or (update.is_command and not update.press)):
            return False
        return bool(
            self._throttle.excess(update.user.id, _identity(update), update.sent, self._clock.now())
        )

    def is_insistent(self, update: UserUpdate) -> bool:
        if update.press or update.place.private or not update.is_command:
            return False
        who = update.user.id, update.place.chat
        return bool(self._replies.excess(who, update.message, update.sent, self._clock.now()))


def is_for_the_bot(update: UserUpdate) -> bool:
    """As against people's talk among themselves."""
    return bool(update.press) or update.place.private or update.is_command


def _identity(update: UserUpdate) -> tuple[int, int, str]:
    return update.place.chat, update.message, update.press
