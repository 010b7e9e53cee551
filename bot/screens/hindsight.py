"""Naming seats in what is past: a substitute is not answerable for what was done before him."""

from msgspec.structs import replace

from bot.screens.view import View
from bot.store.records import Player


def as_of(view: View, moment: float) -> View:
    """The same game, with each seat under the name of whoever had it at that moment."""
    players = [_holder(player, moment) for player in view.match.players]
    if players == view.match.players:
        return view
    return View(replace(view.match, players=players), view.shelf, view.bot_name, view.now)


def _holder(player: Player, moment: float) -> Player:
    for earlier in player.predecessors:
        if moment <= earlier.until:
            return Player(earlier.account, player.alias)
    return player
