"""The draw that ends a game in which nothing happens any more (W8)."""

from phases import Scene, Window

QUIET_NIGHTS = 5


def is_stalemate(scene: Scene) -> bool:
    """Has the fifth night running just ended with no out, in them or in the days between?"""
    last_out = max((seat.out.day for seat in scene.seats if seat.out), default=0)
    return scene.game.window is Window.DAWN and scene.game.day - last_out >= QUIET_NIGHTS
