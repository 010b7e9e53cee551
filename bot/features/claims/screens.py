"""The page of claims, and the steps of making one by buttons."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.core.read_only_room import ReadOnlyRoom
from bot.features.claims import roles
from bot.features.claims.buttons import MOST_RESULTS, ClaimsButton, DraftButton
from bot.store.mail import Screen
from bot.text import markup
from bot.text.layout import fitted, lines, paragraphs
from phases.resolve.claims import LONGEST_ROLE, VERDICTS, stories
from phases.state import Claim, Finding


def claims_page(room: ReadOnlyRoom) -> str:
    """Those who claim one role stand together, each with all that it has ever claimed."""
    say, view = room.say, room.view()
    parts = []
    for story in sorted(stories(view.claims).values(), key=lambda one: (one.role, one.seat)):
        known = view.seat(story.seat)
        head = say("claims-seat", seat=room.label(story.seat), role=_role(room, story))
        fate = "" if known.alive else say("claims-out")
        if known.role:
            fate = say("claims-revealed", role=say.role(known.role))
        history = [claim for claim in view.claims if claim.seat == story.seat]
        parts.append(lines(markup.bold(head), fate, _history(room, history)))
    foot = say("claims-may-lie") if parts else say("claims-none")
    return paragraphs(markup.bold(say("claims-title")), *parts, foot)


def role_picker(room: ReadOnlyRoom, seat: int) -> Screen:
    say, turn = room.say, room.view().turn
    buttons = [
        room.button(label, DraftButton(turn, "draft", code))
        for code, label in roles.on_offer(room, seat).items()
    ]
    how = say("claim-pick-secret") if room.has_secret_setup else say("claim-pick")
    return Screen(paragraphs(claims_page(room), how), fitted(buttons))


def draft(room: ReadOnlyRoom, claim: Claim, button: DraftButton) -> Screen:
    say = room.say
    back = room.button(say("button-back"), replace(button, step="draft", seat=0))
    text = lines(
        markup.bold(say("claim-draft", role=_role(room, claim))),
        (_finding(room, one) for one in claim.findings),
    )
    if button.step == "seat":
        named = {claim.seat, *(one.seat for one in claim.findings)}
        seats = [
            room.seat_button(seat.number, replace(button, step="what", seat=seat.number))
            for seat in room.view().seats
            if seat.number not in named
        ]
        return Screen(paragraphs(text, say("claim-which-seat")), [*fitted(seats), [back]])
    if button.step == "what" and button.seat:
        verdicts = [room.button(say.word(one), button.with_result(one)) for one in VERDICTS]
        question = say("claim-which-result", seat=room.label(button.seat))
        return Screen(paragraphs(text, question), [verdicts, [back]])
    tools = [room.button(say("button-claim-anew"), ClaimsButton(in_place=True))]
    if len(claim.findings) < MOST_RESULTS:
        tools.insert(0, room.button(say("button-claim-result"), replace(button, step="seat")))
    send = room.button(say("button-claim-send"), replace(button, step="send"), style="primary")
    return Screen(paragraphs(text, say("claim-not-sent")), [tools, [send]])


def _history(room: ReadOnlyRoom, claims: list[Claim]) -> Iterable[str]:
    say, role = room.say, None
    for claim in claims:
        day = room.day_or_night(claim.day)
        if claim.role != role:
            message = "claims-changed" if role else "claims-first"
            yield say(message, day=day, role=_role(room, claim))
        role = claim.role
        yield from (
            say("claims-result", day=day, result=_finding(room, one)) for one in claim.findings
        )


def _role(room: ReadOnlyRoom, claim: Claim) -> str:
    if claim.own_words:
        return room.say("claims-own-words", typed=markup.cited(claim.role, LONGEST_ROLE))
    return room.say.role(claim.role)


def _finding(room: ReadOnlyRoom, finding: Finding) -> str:
    say = room.say
    return say(
        "claims-finding", seat=room.short_label(finding.seat), result=say.word(finding.result)
    )
