"""The places on the desk that other features fill. Its pages come by `core.hooks.DESK_PAGES`."""

from bot.core.hooks import Parts, Question
from bot.store.mail import Button

NOTICES: Parts[[], str] = Parts()
"""Lines on the front page, about whatever waits for the director."""
SEAT_BUTTONS: Parts[[int], Button] = Parts()
"""Buttons on the page of the seat with this number."""
HOST_ROWS: Parts[[], list[Button]] = Parts()
"""All that a host's desk holds. He sees no secrets (C17)."""
APPROVAL_PAGE: Question[[], Button] = Question()
"""The way to a feature's own page for approving this phase, which it sends when that is held."""
