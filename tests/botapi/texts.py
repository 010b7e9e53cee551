"""Passes what the bot sends through Telegram's own parser, which needs no client or network."""

import json
from functools import lru_cache

import tdjson


def _execute(request):
    return json.loads(tdjson.td_execute(json.dumps(request).encode()))


_execute({"@type": "setLogVerbosityLevel", "new_verbosity_level": 0})


@lru_cache(4096)
def complaint(html):
    """Telegram's words for why it would refuse this text. None if it would take it."""
    mode = {"@type": "textParseModeHTML"}
    answer = _execute({"@type": "parseTextEntities", "text": html, "parse_mode": mode})
    return answer["message"] if answer["@type"] == "error" else None


def violations(call):
    html = call.params.get("text") or call.params.get("caption")
    if call.params.get("parse_mode") == "HTML" and html and (words := complaint(html)):
        return [f"{call.method}: Telegram's parser says {words!r} of {html!r}"]
    return []
