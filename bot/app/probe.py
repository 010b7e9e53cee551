"""`bansha health`: the health check for an image that has no curl."""

from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException

from bot.runtime.config import Config
from bot.runtime.errors import StartupError

_PATIENCE = 5
_OWN_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def run(config: Config) -> int:
    if config.listen is None:
        raise StartupError("BANSHA_LISTEN is not set, so the bot has no health check to ask.")
    host, port = config.listen
    try:
        with closing(HTTPConnection(_OWN_ADDRESS.get(host, host), port, _PATIENCE)) as connection:
            connection.request("GET", "/health")
            answer = connection.getresponse()
            print(answer.read(200).decode(errors="replace").strip())
    except (OSError, HTTPException):
        print("unwell: nothing answers at BANSHA_LISTEN")
        return 1
    return 0 if answer.status == HTTPStatus.OK else 1
