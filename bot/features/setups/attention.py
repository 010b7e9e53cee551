"""Whether a person's plain messages are for the editor, or for his games."""

from bot.core import hooks
from bot.core.request import Request
from bot.features.setups import feature
from bot.features.setups.buttons import AskButton, CancelButton
from bot.store.people import Editing

_ANSWER_SECONDS = 15 * 60


async def attend(request: Request, question: AskButton | None = None) -> None:
    """He is at the editor, so nothing that he types goes to a game unless he says so again."""
    await hooks.ON_TEXT_ELSEWHERE(request)
    person, origin = await request.tx.person(request.user.id), request.tx.origin
    asked = question.to(CancelButton, question.key).pack() if question else ""
    person.editing = Editing(asked, request.tx.now, origin.order if origin else None)


@feature.on(hooks.ON_PRIVATE_COMMAND)
async def turn_away(request: Request) -> None:
    """Any press or command does that. The editor's own turn back to it."""
    (await request.tx.person(request.user.id)).editing = None


@feature.on(hooks.ON_PRIVATE_REFUSAL)
async def turn_away_despite_refusal(request: Request) -> None:
    """An answer that the editor has refused is the exception: he will try again."""
    update = request.update
    is_for_a_game = (update.reply or update.replies_elsewhere) and not question_replied_to(request)
    if request.is_press or update.is_command or is_for_a_game:
        await turn_away(request)


def question_replied_to(request: Request) -> AskButton | None:
    reply = request.update.reply
    if reply is None or reply.author != request.tx.services.bot_id:
        return None
    return next(filter(None, map(question_in, reply.buttons)), None)


def question_in(data: str) -> AskButton | None:
    match data.split(":"):
        case [verb, "", member, *words] if f"{verb}:{member}" == CancelButton.verb():
            return CancelButton.unpack(words)
    return None


def is_surely_for_editor(request: Request, editing: Editing) -> bool:
    """For one who is in a game, where a message may as well be meant for his team."""
    origin, sent = request.tx.origin, request.update.sent
    if origin and editing.order and origin.order.is_before(editing.order):
        return False
    # A press on one of the game's chats may be on its way still, or have been lost.
    if origin and origin.may_have_overtaken:
        return False
    if any(one.since <= sent < one.until for one in request.tx.services.outages):
        return False
    return sent <= editing.since + _ANSWER_SECONDS
