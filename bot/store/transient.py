"""Telling a store that is in trouble from work that can never succeed."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from redis import exceptions

from bot.store.store import Conflict

_T = TypeVar("_T")

STORE_ERRORS = exceptions.RedisError, OSError
"""Whatever a call to the store can raise by no fault of its caller."""

_TRANSIENT = (
    Conflict,
    ConnectionError,
    exceptions.ConnectionError,
    exceptions.TimeoutError,
    exceptions.OutOfMemoryError,
    exceptions.ReadOnlyError,
    exceptions.MasterDownError,
    exceptions.NoPermissionError,
    exceptions.NoScriptError,
)
# From inside a script, these come as plain errors.
_TRANSIENT_CODES = {"MISCONF", "BUSY", "NOREPLICAS", "OOM", "READONLY", "LOADING"}
_PAUSE = 0.2


def is_transient(error: BaseException) -> bool:
    """Is the store at fault, so that the same work must be tried again?"""
    if isinstance(error, exceptions.ResponseError) and not isinstance(error, _TRANSIENT):
        return any(word.lstrip("-") in _TRANSIENT_CODES for word in str(error).split())
    return isinstance(error, _TRANSIENT)


async def retry_transient(attempt: Callable[[], Awaitable[_T]]) -> _T:
    """Try until the store is back."""
    while True:
        try:
            return await attempt()
        except Exception as error:
            if not is_transient(error):
                raise
        await asyncio.sleep(_PAUSE)
