"""Behind masks no player talks in the group under his own name, and each is told so."""

from bot.core import hooks
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.masks import MASKED, feature


@feature.on(hooks.HIDES_ACCOUNTS)
def _has_masks(room: ReadOnlyRoom) -> bool:
    return bool(MASKED.of(room.match.settings))


@feature.on(hooks.IS_SILENCED)
def _speaks_only_through_the_bot(room: ReadOnlyRoom, user: int) -> bool:
    if not room.masked:
        return False
    match = room.match
    # Alike before and after a substitution, or the deletions would show whose it was.
    concerned = {*match.insiders, *(account.id for account in match.waiting)}
    return user in concerned and not room.sees_secrets(user)


@feature.on(hooks.WHY_SILENCED)
def _why(room: ReadOnlyRoom, user: int) -> str | None:
    if not room.masked:
        return None
    return room.say("hushed-masked") if room.number_of(user) else room.say("hushed-standing-by")


@feature.on(hooks.FIRST_CARD_LINES)
def _on_the_role_card(room: ReadOnlyRoom) -> list[str]:
    return [room.say("card-masked")] if room.masked else []


@feature.on(hooks.DAY_ADVICE)
def _on_the_panel(room: ReadOnlyRoom) -> str | None:
    return room.say("panel-masked-day") if room.masked else None
