"""The places on the desk that other features fill. Its pages come by `core.hooks.DESK_PAGES`."""

from bot.core.hooks import Check, Parts
from bot.store.mail import Button

NOTICES: Parts[[], str] = Parts()
"""Lines on the front page, about whatever waits for the director."""
SEAT_BUTTONS: Parts[[int], Button] = Parts()
"""Buttons on the page of the seat with this number."""
HOST_ROWS: Parts[[], list[Button]] = Parts()
"""All that a host's desk holds. He sees no secrets (C17)."""
HAS_OWN_HOLD: Check[[]] = Check()
"""Does a feature send the director its own page for the held result, in place of the preview?"""
