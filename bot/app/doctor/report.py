"""A line for each thing that was tried: what works, or what to do."""

from urllib.parse import unquote, urlsplit

from bot.runtime.config import Config
from bot.runtime.logs import blank_token


class Report:
    """Each line is printed as soon as it is known, since a check may wait for seconds."""

    def __init__(self, config: Config) -> None:
        self.to_fix = 0
        self._token = config.token
        self._secrets = _secrets_in(config)

    def ok(self, subject: str, text: str) -> None:
        self._print("ok", subject, text)

    def fix(self, subject: str, text: str) -> None:
        self.to_fix += 1
        self._print("FIX", subject, text)

    def skip(self, subject: str, text: str) -> None:
        self._print("skip", subject, text)

    def _print(self, verdict: str, subject: str, text: str) -> None:
        # What a server or a proxy says is quoted, and may hold whatever was sent to it.
        text = blank_token(text, self._token)
        for secret in self._secrets:
            text = text.replace(secret, "<secret>")
        print(f"{verdict:<5}{subject:<14}{' '.join(text.split())}", flush=True)


def _secrets_in(config: Config) -> list[str]:
    """The longest first, so that one which holds another is hidden whole."""
    found = [(config.token or "").partition(":")[2]]
    if config.webhook:
        found += [config.webhook.secret, config.webhook.url]
    for url in config.redis_url, config.proxy, config.api_url:
        password = urlsplit(url or "").password or ""
        found += [password, unquote(password)]
    return sorted(filter(None, found), key=len, reverse=True)
