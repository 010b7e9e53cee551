"""Refusals, of the bot and of people."""

from http import HTTPStatus

from bot.tools.botapi.wire import Json, present


class ApiError(Exception):
    """A call that Telegram would refuse, in Telegram's words."""

    def __init__(self, status: int, reason: str = "", **parameters: int) -> None:
        phrase = HTTPStatus(status).phrase
        self.status = status
        self.description = f"{phrase}: {reason}" if reason else phrase
        self.parameters = parameters
        super().__init__(self.description)

    def to_json(self) -> Json:
        body = {"ok": False, "error_code": self.status, "description": self.description}
        return body | present(parameters=self.parameters)


class BadRequest(ApiError):
    def __init__(self, reason: str, **parameters: int) -> None:
        super().__init__(400, reason, **parameters)


class Forbidden(ApiError):
    def __init__(self, reason: str) -> None:
        super().__init__(403, reason)


class Conflict(ApiError):
    def __init__(self, reason: str) -> None:
        super().__init__(409, reason)


class TooManyRequests(ApiError):
    def __init__(self, retry_after: int) -> None:
        super().__init__(429, f"retry after {retry_after}", retry_after=retry_after)


class NotPossible(Exception):
    """Something that a person's Telegram app would not let them do."""
