"""One atomic write, gathered step by step and carried out by commit.lua."""

from typing import TypeAlias

import msgspec

from bot.store import keys
from bot.store.mail import Claim, Lane, Mail, Rank

STAMP_LENGTH = 16
# Telegram keeps an update for 24 hours, and may deliver it again for that long.
_REMEMBER_SECONDS = 25 * 3600
# Far longer than is needed, since Redis expires keys by a clock that may jump ahead.
_PANELS_KEPT_SECONDS = 30 * 24 * 3600

Value: TypeAlias = str | float | bytes


class Write:
    def __init__(self) -> None:
        self.guards: list[tuple[str, str]] = []
        self.steps: list[tuple[object, ...]] = []
        self.has_mail = False
        self.has_job = False
        self._values: list[bytes] = []

    def redis(self, *words: str | float | bytes) -> None:
        """For this package alone. Everything else uses the named operations below."""
        step = [self._value(word) if isinstance(word, bytes) else str(word) for word in words]
        self.steps.append(("redis", *step))

    # Plain values, for a feature's own keys. `Store` has the readers.

    def put(self, key: str, value: Value, *, keep_seconds: int | None = None) -> None:
        self.redis("SET", key, value, *(("EX", keep_seconds) if keep_seconds else ()))

    def delete(self, key: str, *more: str) -> None:
        self.redis("DEL", key, *more)

    def expire(self, key: str, seconds: int) -> None:
        self.redis("EXPIRE", key, seconds)

    def put_field(self, key: str, field: str | int, value: Value) -> None:
        self.redis("HSET", key, field, value)

    def delete_field(self, key: str, field: str | int) -> None:
        self.redis("HDEL", key, field)

    def append(self, key: str, line: msgspec.Struct, *, keep_last: int | None = None) -> None:
        self.redis("RPUSH", key, msgspec.json.encode(line))
        if keep_last:
            self.redis("LTRIM", key, -keep_last, -1)

    # The index of games, and when each needs attention.

    def list_match(self, match_id: str, created: float) -> None:
        self.redis("ZADD", keys.MATCHES, created, match_id)

    def unlist_match(self, match_id: str) -> None:
        self.redis("ZREM", keys.MATCHES, match_id)
        self.unschedule(match_id)
        self.delete_field(keys.ASIDE, keys.match(match_id))

    def schedule(self, match_id: str, due: float) -> None:
        self.redis("ZADD", keys.DUE, due, match_id)

    def unschedule(self, match_id: str) -> None:
        self.redis("ZREM", keys.DUE, match_id)

    def mark_unreadable(self, match_id: str) -> None:
        """Its clock stops, and it is tried again at each start."""
        self.unschedule(match_id)
        self.redis("SADD", keys.UNREADABLE, match_id)

    def mark_readable(self, match_id: str) -> None:
        self.redis("SREM", keys.UNREADABLE, match_id)
        self.delete_field(keys.ASIDE, keys.match(match_id))

    # The outbox.

    def expect_panel(self, panel: tuple[str, int], chat: int) -> None:
        """The game's turn does not close until this chat has its panel (C9)."""
        self.redis("SADD", keys.panels(*panel), keys.reader(chat))
        self.expire(keys.panels(*panel), _PANELS_KEPT_SECONDS)

    def stop_expecting_panel(self, panel: tuple[str, int], chat: int) -> None:
        self.redis("SREM", keys.panels(*panel), keys.reader(chat))

    def post(self, chat: int, mail: Mail, lane: Lane, rank: Rank, *, merge: str = "") -> None:
        """Mail with the same `merge` key that is still waiting is replaced."""
        body = self._value(msgspec.json.encode(mail))
        self._outbox("post", str(chat), merge, int(lane), int(rank), body)

    def release(
        self, claim: Claim, *, sent_at: float | None, retry_at: float | None, lead: float = 0
    ) -> None:
        """Among the 30 a second, the call counts from `lead` seconds before `sent_at`."""
        which = str(claim.chat), claim.holder, claim.key, claim.stamp
        times = ("", "") if sent_at is None else (repr(sent_at), repr(sent_at - lead))
        self._outbox("release", *which, retry_at is None, *times, repr(retry_at))

    def reopen(self, chat: int) -> None:
        """Stop waiting before the chat's next try."""
        self._outbox("reopen", str(chat))

    def forward(self, old: int, new: int) -> None:
        self._outbox("forward", str(old), str(new))

    def arguments(self, once: str, note: str) -> list[bytes]:
        plan = {
            "once": once,
            "note": note,
            "remember": _REMEMBER_SECONDS,
            "stamp": STAMP_LENGTH,
            "guards": self.guards,
            "steps": self.steps,
            "values": len(self._values),
        }
        return [msgspec.json.encode(plan), *self._values]

    def _outbox(self, *step: object) -> None:
        self.has_mail = True
        self.steps.append(step)

    def _value(self, value: bytes) -> int:
        self._values.append(value)
        return len(self._values)
