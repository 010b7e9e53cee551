"""Inline keyboards and their limits."""

from dataclasses import dataclass

from bot.tools.botapi.errors import BadRequest
from bot.tools.botapi.params import Params
from bot.tools.botapi.wire import Json, present

MAX_IN_ROW = 8
MAX_BUTTONS = 100
MAX_DATA_BYTES = 64
_STYLES = ("", "danger", "success", "primary")


@dataclass(frozen=True)
class Button:
    text: str
    data: str = ""
    url: str = ""
    style: str = ""

    def to_json(self) -> Json:
        return present(text=self.text, callback_data=self.data, url=self.url, style=self.style)


Keyboard = list[list[Button]]


def read_keyboard(params: Params) -> Keyboard:
    rows = params.nested("reply_markup").get("inline_keyboard", list) or []
    if not all(isinstance(row, list) for row in rows):
        raise BadRequest('field "inline_keyboard" must be an Array of Arrays')
    if sum(map(len, rows)) > MAX_BUTTONS or any(len(row) > MAX_IN_ROW for row in rows):
        raise BadRequest("reply markup is too long")
    return [[_read_button(Params(button)) for button in row] for row in rows if row]


def _read_button(fields: Params) -> Button:
    button = Button(*map(fields.text, ("text", "callback_data", "url", "style")))
    if not button.text:
        raise BadRequest("can't parse inline keyboard button: text is empty")
    if not button.data and not button.url:
        raise BadRequest("text buttons are unallowed in the inline keyboard")
    if len(button.data.encode()) > MAX_DATA_BYTES:
        raise BadRequest("BUTTON_DATA_INVALID")
    if button.url and not button.url.startswith(("http://", "https://", "tg://", "t.me/")):
        raise BadRequest("BUTTON_URL_INVALID")
    if button.style not in _STYLES:
        raise BadRequest("can't parse inline keyboard button: invalid button style specified")
    return button
